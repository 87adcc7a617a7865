"""Keys reach what they are meant for, and nothing else."""
import time
from pathlib import Path

import pytest

from builds import Build
from conftest import Start
from test_cure_window import start_cure
from test_game_windows import await_phase, level
from test_score_window import open_scores

pytestmark = pytest.mark.sanitized


@pytest.mark.both
def test_escape_pauses_and_a_turn_tapped_in_the_countdown_is_the_snakes_next(start: Start, tmp_path: Path) -> None:
    app = start("snake", "--level", level(tmp_path, *["." * 40] * 40), "--seed", 1)
    app.desktop.keys("w", "Escape")
    paused = app.until(lambda form: form["paused"], "the pause")["state"]
    app.desktop.keys("Escape", "a")
    assert app.control("hint")["label"].startswith("Get ready")
    assert app.until(lambda form: form["state"]["tick"] > paused["tick"], "a step")["state"]["snake"][0][1] == paused["snake"][0][1]


def test_p_pauses_in_cures_lists_and_on_a_scroll_bar(start: Start) -> None:
    app = start_cure(start)
    for paused in (False, True, False):
        app.press("queue")
        app.desktop.keys("p")
        app.until(lambda form: form["paused"] == paused, "the pause key")
    app.menu("c", "s")
    app.control("red")
    app.desktop.keys("p")
    app.until(lambda form: form["paused"], "the pause key")


def test_a_clash_with_another_game_is_refused_and_help_names_the_new_key(start: Start) -> None:
    app = start("snake")
    app.menu("o", "k")
    app.desktop.await_active("Keys")
    for key, outcome in (("r", "R is already the key for Rewind in Echo."), ("k", "K")):
        app.rebind("Pause", key)
        app.control(outcome)
    app.press("Close")
    app.desktop.await_active("Snake")
    app.desktop.keys("F1")
    text = " ".join(app.control("htmlWindow")["value"].split())
    assert "K, Esc Pause, and go on" in text and "WASD" in text and "{" not in text


@pytest.mark.both
def test_the_keypad_steers_with_num_lock_on(start: Start, tmp_path: Path) -> None:
    app = start("echo", "--level", level(tmp_path, "@..X"))
    app.desktop.keys("Num_Lock")
    try:
        app.desktop.keys("85")  # the keypad's 6
        app.until(lambda form: form["state"]["player"] == [1, 0], "a step")
    finally:
        app.desktop.keys("Num_Lock")


@pytest.mark.both
def test_tapping_on_after_the_end_types_nothing_and_presses_no_button(start: Start, tmp_path: Path) -> None:
    app = start("echo", "--level", level(tmp_path, "@.X"))
    app.desktop.do("key", "--delay", 150, *["d", "d", "Up", "r", "Right", "space", "p", "p"] * 2)
    app.result()
    time.sleep(0.6)
    app.desktop.keys("Up", "p", "p", "r", "l")
    assert app.control("name")["value"].startswith("Guest (") and app.control("Retry")["focused"]
    assert app.save_score("dad")["rows"][0][1] == "dad"


@pytest.mark.both
def test_escape_closes_the_score_windows_menu_before_the_window(start: Start, build: Build) -> None:
    app = open_scores(start)
    app.menu("f")
    time.sleep(0.3)
    app.desktop.keys(*["Escape"] * (2 if build.is_windows else 1))  # there, the menu bar keeps the keys for one more
    time.sleep(0.3)
    assert "High Scores" in app.titles()
    app.desktop.keys("Escape")
    app.desktop.await_active("Maze")


@pytest.mark.windows
@pytest.mark.parametrize("key", ["alt", "F10"])
def test_the_clock_is_held_while_the_menu_bar_has_the_keys(start: Start, key: str) -> None:
    app = start("maze")
    app.desktop.keys("Right")
    await_phase(app, "playing")
    app.desktop.keys(key)
    app.until(lambda form: form["held"], "the hold")
    app.desktop.keys("Escape")
    app.until(lambda form: not form["held"], "the release")
