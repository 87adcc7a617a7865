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
from test_game_windows import await_phase, level

pytestmark = pytest.mark.sanitized


def take_a_basket(start: Start, folder: Path) -> App:
    app = start("yogi", "--level", level(folder, "EB.T", "...B"))
    app.desktop.keys("x")
    await_phase(app, "playing")
    app.desktop.keys("d")
    app.until(lambda form: form["state"]["score"] == 1, "a basket")
    return app


def test_a_result_is_offered_again_after_a_kill_until_it_is_answered(start: Start, build: Build, data: Path, tmp_path: Path) -> None:
    app = start("echo", "--level", level(tmp_path, "@.X"))
    app.desktop.keys("d", "d")
    app.desktop.await_active("Save Your Score")
    app.kill()

    app = start(title="Save Your Score")
    assert any("Echo, level: 2 moves" in control["label"] for control in app.window("Save")["controls"])
    app.desktop.keys("alt+F4")
    app.desktop.await_active("Formcade")
    app.kill()

    app = start(title="Save Your Score")
    assert app.save_score("Gus")["rows"][0][:3] == ["1", "Gus", "2"]
    app.kill()
    assert start(title="Formcade").titles() == ["Formcade"] and len(build.scores(data)) == 1


def test_restart_asks_before_it_loses_a_score(start: Start, tmp_path: Path) -> None:
    app = take_a_basket(start, tmp_path)
    for answer, score in (("Escape", 1), ("alt+g", 0)):
        app.desktop.keys("F5")
        assert "will be lost" in app.message("Please Confirm", answer)
        app.desktop.await_active("Yogi")
        app.until(lambda form: not form["held"] and form["state"]["score"] == score, "the answer")


def test_the_tile_continues_a_kept_game_and_a_new_one_asks(start: Start, tmp_path: Path) -> None:
    take_a_basket(start, tmp_path).exit()
    app = start("yogi")
    app.desktop.keys("w")
    assert "has been kept" in app.message("Please Confirm", "Escape")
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
    day = app.until(lambda form: form["state"]["score"] > 0, "a score")["state"]["tick"]
    app.menu("f", "x")
    wait_until(lambda: app.titles() == ["Cure"], "the start menu")
    app.desktop.await_active("Cure")
    app.press("New Game")
    app.desktop.await_active("New Game")
    app.press("Play")
    assert "has been kept" in app.message("Please Confirm", "Escape")
    app.until(lambda form: form["paused"] and form["state"]["tick"] >= day, "the kept game")


def store_unsaved(data: Path, replay: bytes) -> None:
    """As a kill between the end of that game and its result box leaves it."""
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


def test_after_a_kill_each_rider_of_a_match_is_asked_for_a_name(start: Start, build: Build, data: Path, tmp_path: Path) -> None:
    rounds = ["up", "p2:up", "up", "up"]  # whoever turns crashes at once
    build.output("play", "tron", "--level", level(tmp_path, "1.......2"), "--option", "match=3", "--difficulty", "person", "--quiet",
                 "--record", tmp_path / "match.formcade", stdin="\n".join(rounds) + "\n")
    store_unsaved(data, (tmp_path / "match.formcade").read_bytes())
    app = start(title="Save Your Score")
    assert "player 1" in app.control("place")["label"]
    app.desktop.keys("a", "Return")
    wait_until(lambda: "player 2" in app.control("place")["label"], "the second rider's box")
    assert [row[1:3] for row in app.save_score("b")["rows"]] == [["b", "3"], ["a", "1"]]
