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


def press_tile(app: App, panel: str, title: str) -> None:
    """The first whose title begins so."""
    def places() -> list[list[int]]:
        return [each["rect"] for each in app.control(panel)["tiles"] if each["title"].startswith(title)]

    wait_until(places, title)
    x, y, width, height = places()[0]
    app.desktop.click(x + width / 2, y + height / 2)


def titles_in(app: App, panel: str) -> set[str]:
    return {tile["title"].rstrip(" 0123456789") for tile in app.control(panel)["tiles"]}


def test_classic_from_the_start_menu_to_a_saved_rank(start: Start, tmp_path: Path) -> None:
    # With ten people a country, the outbreak is over in weeks.
    app = start_cure(start, "--level", stripes(tmp_path, 10), "--seed", 1, is_classic=True)
    press_tile(app, "upgrades", "Fever clinics")
    bought = app.until(lambda form: form["state"]["upgrades"][0]["owned"], "the purchase")
    assert bought["paused"] and bought["state"]["tick"] == 0 and not app.controls("queue")

    app.desktop.click(*app.pixels([(35, 20)])[0])
    wait_until(lambda: "Land 3\n" in app.control("world")["label"], "the country")
    assert "Airline: " in app.control("world")["label"]
    app.press("Normal")
    wait_until(lambda: app.controls("Finish Now"), "the offer", 120)
    app.press("Finish Now")
    await_phase(app, "over")
    assert app.control("story")["label"].startswith("It began in Land")
    state = app.state()
    assert app.save_score("Di")["rows"][0][3:7] == [str(state["score"]), str(state["tick"]), "Normal", state["status"].capitalize()]
    assert app.control("Table")["value"] == "level"


@pytest.mark.both
def test_a_first_game_is_easy_and_brings_in_one_control_at_a_time(start: Start) -> None:
    app = start_cure(start)
    form = app.until(lambda form: form["paused"], "the pause")
    assert (form["state"]["tick"], form["state"]["mark"]) == (0, 95) and "Send a team to" in app.control("hint")["label"]
    assert "Close borders" not in titles_in(app, "queue") and titles_in(app, "teams") == {"Team"} and not titles_in(app, "upgrades")
    worst = app.control("queue")["label"].splitlines()[1]
    press_tile(app, "queue", "Send team")
    app.until(lambda form: worst in [form["state"]["countries"][team["country"]]["name"] for team in form["state"]["teams"]], "the team")

    app.hurry_until(lambda: titles_in(app, "upgrades"), "the third lesson")
    assert "Lock down" in titles_in(app, "queue") and "Close borders" not in titles_in(app, "queue")
    app.hurry_until(lambda: app.state()["tick"] >= 22, "the last lesson")
    wait_until(lambda: app.controls("dilemma"), "a question", 60)
    app.expect("Normal", "value", True)
    app.press("Pause")
    assert "Close borders" in titles_in(app, "queue")
    press_tile(app, "dilemma", app.control("dilemma")["tiles"][1]["title"])
    app.until(lambda form: form["state"]["dilemma"] is None, "the answer")
    assert "Airlift" in titles_in(app, "upgrades")


def test_response_by_mouse(start: Start, tmp_path: Path) -> None:
    app = start_cure(start, "--level", stripes(tmp_path, 1_000_000), "--seed", 1)
    pixels = app.pixels([(10 * x + 5, 30) for x in range(10)])
    press_tile(app, "teams", "Team 2")
    app.desktop.click(*pixels[9])
    app.until(lambda form: form["state"]["teams"][1]["country"] == 9, "the team in hand")
    app.desktop.do("mousemove", *pixels[7], "click", "--repeat", 2, "--delay", 60, 1)
    app.until(lambda form: 7 in [team["country"] for team in form["state"]["teams"]], "the nearest free team")

    worst = int(app.control("queue")["label"].split("Land ")[1][0])
    for title, field, undoing in (("Lock down", "locked", "Unlock"), ("Close borders", "closed", "Open borders")):
        press_tile(app, "queue", title)
        wait_until(lambda: undoing in titles_in(app, "queue"), undoing)
        assert app.state()["countries"][worst][field]  # its row has not moved from under the mouse
    press_tile(app, "teams", "Team 1")
    press_tile(app, "teams", "Send team 1 to the laboratory")
    app.until(lambda form: form["state"]["teams"][0]["in_lab"], "the laboratory")


def test_response_by_keys_to_a_loss(start: Start, tmp_path: Path) -> None:
    app = start_cure(start, "--level", stripes(tmp_path, 1_000_000), "--seed", 1)
    app.desktop.keys("n", "3", "l", "u", "Right", "Right", "Return", "ctrl+f")
    state = app.until(lambda form: form["state"]["upgrades"][2]["owned"], "the purchase")["state"]
    chosen = state["countries"][state["teams"][2]["country"]]
    assert chosen["locked"] and chosen["infected"] > 0 and state["status"] == "playing"

    app.hurry_until(lambda: app.state()["status"] != "playing", "the end", 150)
    await_phase(app, "over")
    assert "The limit was passed on day" in " ".join(app.control("story")["label"].split())
    assert app.save_score("Di")["rows"][0][6] == "Lost" and app.control("Table")["value"] == "level (Response)"


@pytest.mark.both
def test_the_hotkey_abandons_cure_wherever_the_focus_is(start: Start, build: Build, data: Path) -> None:
    app = start_cure(start)
    app.press("Normal")
    app.until(lambda form: form["state"]["tick"] >= 1, "a day")
    for is_over_a_dialog in (False, True):
        app.press("teams")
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
