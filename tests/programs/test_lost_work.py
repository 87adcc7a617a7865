"""Nothing that the player has earned goes without a question."""
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from app import App
from builds import LINUX, Build
from conftest import Start
from desktop import wait_until
from test_cure_window import start_cure
from test_game_windows import cell_on_screen, level

pytestmark = pytest.mark.sanitized


def take_a_basket(start: Start) -> App:
    """In the run through all parks, which has a score to lose."""
    app = start("yogi")
    app.open_levels()
    app.press("Classic: All Parks in a Row")
    app.desktop.await_active("Yogi")
    app.desktop.do("mousemove", *cell_on_screen(app, 13, 7), "mousedown", 1)
    app.until(lambda form: form["state"]["score"] == 1, "a basket")
    app.desktop.release_everything()
    return app


def test_restart_asks_before_it_loses_a_score(start: Start) -> None:
    app = take_a_basket(start)
    for answer, score in (("Escape", 1), ("alt+g", 0)):
        app.desktop.keys("F5")
        assert "your stars stay" in app.message("Please Confirm", answer)
        app.desktop.await_active("Yogi")
        app.until(lambda form: not form["held"] and form["state"]["score"] == score, "the answer")


def test_the_tile_continues_a_kept_game_and_a_new_one_asks(start: Start) -> None:
    take_a_basket(start).exit()
    app = start("yogi")
    app.desktop.keys("w")
    assert "unfinished game" in app.message("Please Confirm", "Escape")
    app.until(lambda form: form["paused"] and form["state"]["score"] == 1, "the kept game")
    app.desktop.await_active("Yogi")
    app.exit()

    app = start(title="Formcade")
    app.press("Yogi Bear")
    app.until(lambda form: form["paused"] and form["state"]["score"] == 1, "the kept game")


def test_each_undo_key_brings_back_what_f5_cleared_in_echo(start: Start, tmp_path: Path) -> None:
    app = start("echo", "--level", level(tmp_path, "1.@.A.X"))
    app.desktop.keys("a", "a", "r")
    for key in ("u", "z", "ctrl+z"):
        app.desktop.keys("F5")
        app.until(lambda form: not form["state"]["echoes"], "the restart")
        app.desktop.keys(key)
        app.until(lambda form: form["state"]["echoes"], f"{key} to undo it")


def test_a_new_game_of_cure_asks_before_it_replaces_the_kept_one(start: Start) -> None:
    app = start_cure(start)
    app.press("Normal")
    day = app.until(lambda form: form["state"]["score"] > 0, "a score")["state"]["tick"]
    app.menu("f", "x")
    wait_until(lambda: app.titles() == ["Cure"], "the start menu")
    app.desktop.await_active("Cure")
    app.press("New Game")
    app.desktop.await_active("New Game")
    app.press("Play")
    assert "unfinished game" in app.message("Please Confirm", "Escape")
    app.until(lambda form: form["paused"] and form["state"]["tick"] >= day, "the kept game")


def store_unsaved(data: Path, replay: bytes) -> None:
    """As 1.1.0 left it, when it was killed while it asked for a name."""
    LINUX.output("play", "maze", "--bot", "best", "--quiet", "--name", "first", "--data-dir", data)
    with closing(sqlite3.connect(data / "formcade.db")) as database, database:
        recording = database.execute("INSERT INTO recordings VALUES (NULL, ?, ?)", (len(replay), zlib.compress(replay))).lastrowid
        database.execute("INSERT INTO unsaved_results VALUES ('uid', 0, ?)", (recording,))


def test_a_result_that_cannot_be_read_is_set_aside_once(start: Start, data: Path) -> None:
    store_unsaved(data, b"{spoilt")
    app = start(title="Formcade Problem")
    assert "set aside" in app.message("Formcade Problem")
    app.kill()
    assert (data / "unreadable-result-1.formcade").read_bytes() == b"{spoilt"
    assert start(title="Formcade").look()["messages"] == []


def test_a_match_that_was_left_unsaved_is_saved_for_each_rider_once(start: Start, build: Build, data: Path, tmp_path: Path) -> None:
    rounds = ["up", "p2:up", "up", "up"]  # whoever turns crashes at once
    build.output("play", "tron", "--level", level(tmp_path, "1.......2"), "--option", "match=3", "--difficulty", "person", "--quiet",
                 "--record", tmp_path / "match.formcade", stdin="\n".join(rounds) + "\n")
    store_unsaved(data, (tmp_path / "match.formcade").read_bytes())
    for _ in range(2):
        start(title="Formcade").kill()
        assert [(row["name"], row["wins"]) for row in build.scores(data, "tron")] == [("Player 2", 3), ("Guest", 1)]
