"""Virtual game controllers in real windows."""

import time
from pathlib import Path

import pytest

from app import App
from conftest import Start
from test_game_windows import await_phase, level

pytestmark = [pytest.mark.sanitized, pytest.mark.both]


def plug_in(app: App) -> None:
    app.pad("plug")
    time.sleep(1.3)  # the program looks for new ones once a second


def tap(app: App, button: str) -> None:
    for way in ("down", "up"):
        app.pad(f"{way} {button}")
        time.sleep(0.08)


def test_a_pad_starts_steers_pauses_and_confirms_the_result(start: Start, tmp_path: Path) -> None:
    app = start("yogi", "--level", level(tmp_path, "E..", "..B"))
    plug_in(app)
    tap(app, "dpdown")
    app.until(lambda form: form["state"]["player"] == [0, 1], "the step")
    app.pad("unplug")
    app.until(lambda form: form["paused"], "the pause")
    plug_in(app)
    tap(app, "start")
    await_phase(app, "playing")
    app.pad("down dpright")
    app.result()
    app.pad("up dpright")
    tap(app, "a")
    await_phase(app, "ready")
    assert "Guest" in app.build.output("scores", "yogi", "--data-dir", app.data)


def test_a_pad_answers_a_message_box(start: Start) -> None:
    app = start("maze")
    plug_in(app)
    app.desktop.keys("ctrl+c")
    app.desktop.await_active("Game Code")
    app.pad("unwatched a")
    app.desktop.await_active("Maze")


def test_a_pad_alone_goes_from_the_launcher_through_levels_and_the_result_box_and_back(start: Start) -> None:
    app = start(title="Formcade")
    plug_in(app)
    for button, tile in (("dpdown", "Tron"), ("dpright", "Cure"), ("dpleft", "Tron"), ("dpup", "Maze")):
        tap(app, button)
        app.expect(tile, "focused", True)
    tap(app, "a")
    app.desktop.await_active("Maze - First Steps")
    tap(app, "back")
    app.desktop.await_active("Levels")
    tap(app, "dpright")
    tap(app, "a")
    app.desktop.await_active("Maze - Switchbacks")

    app.pad("down dpup")
    app.result()
    app.pad("up dpup")
    time.sleep(0.5)
    tap(app, "dpright")
    app.expect("Levels", "focused", True)
    tap(app, "a")
    app.desktop.await_active("Levels")
    tap(app, "b")
    app.desktop.await_active("Maze - Switchbacks")
    tap(app, "b")
    app.desktop.await_active("Formcade")
