"""Cure in real windows, in both modes."""

import json
from pathlib import Path

import pytest

from app import App
from builds import Build
from conftest import Start
from desktop import wait_until
from test_game_windows import await_phase, level


def start_cure(start: Start, *words: object, is_classic: bool = False) -> App:
    app = start("cure", *words)
    assert [each["label"] for each in app.window("Cure")["controls"] if each["name"] == "button"] == ["New Game", "High Scores", "Exit"]
    app.press("New Game")
    app.desktop.await_active("New Game")
    if is_classic:
        app.press("Mode", 0.1)
        wait_until(lambda: any(each["label"].startswith("One virus") for each in app.window("New Game")["controls"]), "Classic")
    app.press("Play")
    app.desktop.await_active("Cure - ")
    return app


def stripes(tmp_path: Path, population: int) -> Path:
    """Ten countries side by side. The middle of number x is at (10 x + 5, 20)."""
    squares = [{"properties": {"name": f"Land {x}", "population": population},
                "geometry": {"type": "Polygon", "coordinates": [[[x, 0], [x + 1, 0], [x + 1, 4], [x, 4]]]}} for x in range(10)]
    return level(tmp_path, json.dumps({"features": squares}))


def pause(app: App) -> int:
    app.press("Pause")
    day: int = app.until(lambda form: form["paused"], "the pause")["state"]["tick"]
    return day


def buy_first_upgrade(app: App) -> None:
    """It is in the second of the shop's fourteen rows, which are at most 28 pixels high."""
    x, y, width, height = app.control("upgrades")["rect"]
    app.desktop.click(x + width / 4, y + 1.5 * min(height // 14, 28))


def test_classic_from_the_start_menu_to_a_saved_rank(start: Start, tmp_path: Path) -> None:
    # With ten people a country, the outbreak is over in weeks.
    app = start_cure(start, "--level", stripes(tmp_path, 10), "--seed", 1, is_classic=True)
    day = pause(app)
    buy_first_upgrade(app)
    bought = app.until(lambda form: form["state"]["upgrades"][0]["owned"], "the purchase")
    assert bought["paused"] and bought["state"]["tick"] == day and not app.controls("send")
    app.expect("news", "first", f"Day {day}: You bought: Fever clinics")

    app.desktop.click(*app.pixels([(35, 20)])[0])
    app.expect("country", "label", "Land 3")
    app.desktop.keys("b")
    assert "Airline: " in app.control("details")["label"]
    app.press("Fastest")
    await_phase(app, "over", 120)
    assert app.control("story")["label"].startswith("It began in Land")
    state = app.state()
    assert app.save_score("Di")["rows"][0][3:7] == [str(state["score"]), str(state["tick"]), "Normal", state["status"].capitalize()]
    assert app.control("Table")["value"] == "level"


@pytest.mark.both
def test_response_by_mouse(start: Start, tmp_path: Path) -> None:
    app = start_cure(start, "--level", stripes(tmp_path, 1_000_000), "--seed", 1)
    pause(app)
    pixels = app.pixels([(10 * x + 5, 30) for x in range(10)])
    app.press("team 2")
    app.desktop.click(*pixels[9])
    app.until(lambda form: form["state"]["teams"][1]["country"] == 9, "the team in hand")
    app.desktop.click(*pixels[6])
    app.expect("country", "label", "Land 6")
    for button, field, label in (("lock", "locked", "Unlock"), ("close", "closed", "Open Borders")):
        app.press(button)
        app.expect(button, "label", label)
        assert app.state()["countries"][6][field]
    app.desktop.do("mousemove", *pixels[7], "click", "--repeat", 2, "--delay", 60, 1)
    app.until(lambda form: 7 in [team["country"] for team in form["state"]["teams"]], "the nearest free team")

    x, y, _, _ = app.control("news")["rect"]
    place = app.control("news")["first"].split("Land ")[1][0]
    app.desktop.click(x + 30, y + 8)
    app.expect("country", "label", f"Land {place}")

    app.desktop.keys("i")
    infected = {country["name"]: country["infected"] for country in app.state()["countries"]}
    assert [infected[row[0]] for row in app.control("countries")["rows"]] == sorted(infected.values(), reverse=True)
    x, y, _, _ = app.control("countries")["rect"]
    app.desktop.click(x + 30, y + 10)
    wait_until(lambda: [row[0] for row in app.control("countries")["rows"]] == [f"Land {x}" for x in range(10)], "the order of names")


def test_response_by_keys_and_finishing_a_settled_game(start: Start, tmp_path: Path) -> None:
    app = start_cure(start, "--level", stripes(tmp_path, 1_000_000), "--seed", 1)
    app.desktop.keys("p", "n", "3", "l", "u", "Down", "Return", "ctrl+f")
    state = app.until(lambda form: form["state"]["upgrades"][2]["owned"], "the purchase")["state"]
    chosen = state["countries"][state["teams"][2]["country"]]
    assert chosen["name"] == app.control("country")["label"] and chosen["locked"] and chosen["infected"] > 0
    assert state["status"] == "playing" and not app.controls("Finish Now")

    app.desktop.keys("ctrl+3")
    wait_until(lambda: app.controls("Finish Now"), "the offer", 120)
    day = pause(app)
    app.press("Finish Now")
    await_phase(app, "over")
    assert app.state()["tick"] > day + 30 and "The limit was passed on day" in " ".join(app.control("story")["label"].split())
    assert app.save_score("Di")["rows"][0][6] == "Lost" and app.control("Table")["value"] == "level (Response)"


@pytest.mark.both
def test_the_hotkey_abandons_cure_wherever_the_focus_is(start: Start, build: Build, data: Path) -> None:
    app = start_cure(start)
    app.until(lambda form: form["state"]["tick"] >= 1, "a day")
    assert app.control("news")["first"].startswith("Day ")
    for is_over_a_dialog in (False, True):
        app.press("upgrades")
        if is_over_a_dialog:
            app.desktop.keys("F1")
            app.desktop.await_active("How to Play")
        app.desktop.keys("ctrl+shift+q")
        wait_until(lambda: sorted(app.titles()) == ["Cure", "High Scores"], "the start menu and the ranking")
        app.desktop.await_active("High Scores")
        assert app.control("Table")["value"] == "Response ranking" and build.scores(data) == []
        app.desktop.keys("Escape")
        app.desktop.await_active("Cure")
        app.press("New Game")
        app.desktop.await_active("New Game")
        app.press("Play")
        app.desktop.await_active("Cure - ")
