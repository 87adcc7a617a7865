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
    tap(app, "a")
    await_phase(app, "playing")
    tap(app, "dpdown")
    app.until(lambda form: form["state"]["player"] == [0, 1], "the step")
    app.pad("unplug")
    app.until(lambda form: form["paused"], "the pause")
    plug_in(app)
    tap(app, "start")
    await_phase(app, "playing")
    app.pad("down dpright")
    app.desktop.await_active("Save Your Score")
    app.pad("up dpright")
    app.desktop.type("Ann")
    tap(app, "a")
    await_phase(app, "ready")
    assert "Ann" in app.build.output("scores", "yogi", "--data-dir", app.data)


def test_a_pad_answers_the_mazes_message_box(start: Start) -> None:
    app = start("maze")
    plug_in(app)
    app.pad("down dpleft")
    app.desktop.await_active("You Lose")
    app.pad("up dpleft")
    app.pad("unwatched a")
    app.desktop.await_active("Maze")
    time.sleep(0.7)  # for that button to come up
    tap(app, "a")
    await_phase(app, "ready")
