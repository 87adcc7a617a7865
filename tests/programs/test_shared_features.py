"""What every game gets from the shared form: replays, resuming, demos, codes, keys and full screen."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from app import App
from builds import ROOT, Build, pass_off_as_people
from conftest import Start
from desktop import wait_until
from maze_route import corners


@pytest.mark.sanitized
@pytest.mark.both
def test_a_saved_score_is_watched_paused_and_sought(start: Start, build: Build, data: Path) -> None:
    end = build.last_state("play", "maze", "--bot", "best", "--quiet", "--name", "Ann", "--data-dir", data)
    pass_off_as_people(data)
    app = start("maze", "--seed", 1)
    app.desktop.keys("F4")
    app.desktop.await_active("High Scores")
    app.desktop.keys("Home", "ctrl+r")
    app.control("position")
    app.until(lambda form: form["state"]["tick"] > 5, "the replay to play")
    app.press("Pause")
    paused = app.until(lambda form: form["paused"], "the pause")["state"]["tick"]
    app.press("position", 0.9)
    app.until(lambda form: form["state"]["tick"] > paused, "the seek")
    app.press("Play")
    assert app.until(lambda form: form["phase"] == "over", "the end")["state"] == end
    time.sleep(0.5)
    assert len(build.scores(data)) == 1 and not app.look()["messages"]


@pytest.mark.parametrize("game", ["yogi", "snake", "labyrinth", "tron", "cure", "echo"])
def test_a_replay_file_opens_in_its_games_form_and_its_help_shows(start: Start, game: str) -> None:
    app = start(ROOT / f"tests/replays/{game}.formcade", title=game.capitalize())
    app.until(lambda form: form["state"]["tick"] > 0, "the replay to play")
    app.desktop.keys("F1")
    app.desktop.await_active("How to Play")
    app.desktop.keys("Escape")
    app.desktop.await_active(game.capitalize())
    app.exit()


def field_pixels(app: App) -> bytes:
    time.sleep(0.5)
    x, y, width, height = app.control("field")["rect"]
    return app.desktop.screenshot().crop((x, y, x + width, y + height)).tobytes()


@pytest.mark.both
def test_a_field_scrolled_away_and_back_looks_as_if_drawn_whole(start: Start, build: Build, tmp_path: Path) -> None:
    maze = tmp_path / "large.txt"
    maze.write_text(build.output("generate", "maze", "--seed", 1, "--size", "40x40"))
    app = start("maze", "--level", maze)
    first = field_pixels(app)
    app.press("field", button=4)
    app.desktop.do("keydown", "shift", "click", "--repeat", 2, 5, "keyup", "shift")
    away = field_pixels(app)
    app.desktop.do("click", 5, "keydown", "shift", "click", "--repeat", 2, 4, "keyup", "shift")
    assert away != first == field_pixels(app)


@pytest.mark.parametrize("game", ["maze", "yogi", "snake", "labyrinth", "tron", "cure", "echo"])
def test_a_field_that_was_redrawn_in_parts_looks_as_if_drawn_whole(start: Start, game: str) -> None:
    app = start(ROOT / f"tests/replays/{game}.formcade", title=game.capitalize())
    rect = app.control("field")["rect"]
    first = field_pixels(app)
    app.until(lambda form: form["state"]["ms"] > 1800 or form["phase"] == "over", "some play")
    app.desktop.keys("p")
    in_parts = field_pixels(app)
    for _ in range(2):
        app.desktop.keys("F11")
        time.sleep(0.6)
    wait_until(lambda: app.control("field")["rect"] == rect, "the window again")
    # Cairo smooths the slanting lines of Cure's routes a little differently when they are clipped.
    assert first != in_parts and max(abs(a - b) for a, b in zip(in_parts, field_pixels(app), strict=True)) <= (16 if game == "cure" else 0)


def test_a_faulty_replay_is_refused(start: Start, tmp_path: Path) -> None:
    (tmp_path / "cut.formcade").write_text((ROOT / "tests/replays/maze.formcade").read_text()[:300])
    assert "cut short" in start(tmp_path / "cut.formcade", title="Formcade Problem").message("Formcade Problem")


@pytest.mark.both
def test_a_killed_game_is_continued_paused(start: Start, data: Path) -> None:
    app = start("yogi")
    app.desktop.do("keydown", "Up")
    moved = app.until(lambda form: form["state"]["tick"] > 20, "a few steps")["state"]
    app.desktop.do("keyup", "Up")
    last = app.until(lambda form: form["state"]["tick"] > 250, "some seconds of play")["state"]
    app.kill()

    app = start(title="Formcade")
    app.press("Yogi Bear")
    form = app.until(lambda form: form["paused"], "the paused game")
    assert moved["tick"] < form["state"]["tick"] and last["ms"] - form["state"]["ms"] <= 3000
    assert form["state"]["player"] == last["player"]


def test_a_closed_game_loses_nothing_and_the_form_offers_it(start: Start) -> None:
    app = start("echo")
    app.desktop.keys("Right", "p")
    left = app.until(lambda form: form["paused"], "the pause")["state"]
    app.exit()
    app = start("echo")
    app.press("Continue Last Game")
    assert app.until(lambda form: form["paused"], "the paused game")["state"] == left


def test_a_demo_gives_the_game_in_progress_back(start: Start) -> None:
    app = start("echo")
    app.desktop.keys("Right")
    app.until(lambda form: form["state"]["tick"] > 0, "play")
    app.menu("h", "d")
    assert "whole solution" in app.message("Please Confirm", "alt+w")
    wait_until(lambda: "computer" in app.control("hint")["label"], "the demo")
    app.desktop.keys("Return")
    assert app.until(lambda form: form["paused"], "the paused game")["state"]["score"] == 1


def test_a_demo_plays_and_earns_nothing(start: Start, data: Path) -> None:
    app = start("maze")
    app.more("e", "d")
    assert app.until(lambda form: form["phase"] == "over", "the demo's end")["state"]["status"] == "won"
    time.sleep(0.6)
    assert len(app.titles()) == 1 and not app.look()["messages"]
    app.exit()
    with closing(sqlite3.connect(data / "formcade.db")) as database:
        assert database.execute("SELECT count(*) FROM scores UNION SELECT count(*) FROM kept_games").fetchall() == [(0,)]


def test_a_ghost_repeats_the_best_run_and_can_be_turned_off(start: Start, build: Build, data: Path) -> None:
    build.output("play", "maze", "--bot", "best", "--quiet", "--name", "Ann", "--data-dir", data)
    pass_off_as_people(data)
    app = start("maze", "--seed", 1)
    route = corners(app.state())
    app.desktop.keys("Right")
    app.until(lambda form: form["state"]["tick"] > 15, "the ghost to set off")
    app.desktop.keys("p")
    app.until(lambda form: form["paused"] and len(route) > 2, "the pause")
    haunted = field_pixels(app)
    app.more("g")
    assert field_pixels(app) != haunted
    app.more("g")
    assert field_pixels(app) == haunted


def test_a_code_gives_the_same_game(start: Start) -> None:
    app = start("maze")
    first = app.state()
    app.desktop.keys("ctrl+c")
    code = app.message("Game Code").split()[0]
    app.desktop.await_active("Maze")
    app.desktop.keys("F2")
    app.desktop.await_active("Levels")
    app.desktop.keys("Return")
    app.until(lambda form: form["state"] != first, "other roadblocks")
    app.desktop.await_active("Maze")
    app.open_more()
    app.retype("code", code.upper())
    app.desktop.keys("Return")
    app.until(lambda form: form["state"] == first, "the first game again")


def test_a_key_is_rebound_and_remembered_and_a_clash_is_refused(start: Start) -> None:
    app = start("maze")
    app.more("o", "k")
    app.desktop.await_active("Keys")
    for key, outcome in (("w", "W is already the key for Up."), ("l", "L")):
        app.rebind("Right", key)
        app.control(outcome)
    app.press("Close")
    app.desktop.await_active("Maze")
    app.exit()

    app = start("maze")
    x = app.state()["circle"][0]
    app.desktop.keys("d")
    assert app.state()["circle"][0] == x
    app.desktop.keys("l")
    app.until(lambda form: form["state"]["circle"][0] > x, "the new key to steer")


@pytest.mark.both
def test_full_screen_comes_and_goes(start: Start) -> None:
    app = start("snake")
    size = app.form()["rect"][2:]
    app.desktop.keys("F11")
    wait_until(lambda: app.control("field")["rect"][2] >= 1360, "full screen")
    app.desktop.keys("Escape")
    app.until(lambda form: form["rect"][2] == size[0], "the window again")
