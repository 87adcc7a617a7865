"""Choosing a level or a map: what the dialogs show, and the files that they take."""
import time
from pathlib import Path

import pytest

from builds import ROOT
from conftest import Start
from desktop import wait_until

pytestmark = pytest.mark.sanitized

SAMPLES = ROOT / "tests/samples"


def test_random_mazes_come_in_order_of_size(start: Start) -> None:
    app = start("maze")
    app.desktop.keys("F2")
    app.desktop.await_active("New Game")
    for key, side in (("End", 20), ("Left", 15), ("Left", 10), ("Left", 6)):
        app.desktop.keys(key)
        app.expect("levels", "label", f"Random {side} × {side}")


def test_a_campaign_gives_a_park_its_own_number(start: Start) -> None:
    app = start("yogi")
    app.desktop.keys("F2")
    app.desktop.await_active("New Game")
    app.desktop.keys(*["Right"] * 10, "Return")
    app.until(lambda form: form["status"][0].startswith("Level 11: "), "park 11")


def test_trons_dialog_shows_the_empty_arena_that_classic_plays(start: Start) -> None:
    app = start("tron", title="New Game")
    app.desktop.keys("Right", "Right")
    app.press("rules")
    time.sleep(0.4)
    app.desktop.keys("Down", "Return")
    wait_until(lambda: app.control("levels")["label"].startswith("3. Empty "), "the emptied arena")
    app.press("Play")
    app.desktop.await_active("Tron - Empty ")


def test_mazes_in_other_notations_are_opened_dropped_and_saved_in_our_own(start: Start, data: Path) -> None:
    app = start("maze")
    app.desktop.keys("ctrl+o")
    app.choose_file("Open Level", SAMPLES / "maze-mms.num")
    app.desktop.await_active("Maze - maze-mms")
    app.desktop.keys("ctrl+e")
    app.desktop.await_active("Level Editor")
    app.drop(SAMPLES / "maze-binary.maz")
    app.desktop.await_active("Level Editor - Maze: maze-binary")
    app.desktop.keys("ctrl+s")
    saved = data / "levels/maze/maze-binary.txt"
    wait_until(saved.exists, "the saved level")
    assert saved.read_text().splitlines()[1] == "o---" * 16 + "o"


def test_a_bad_maps_message_belongs_to_its_dialog_and_a_good_one_says_what_names_it(start: Start) -> None:
    app = start(title="Formcade")
    app.press("Cure")
    app.desktop.await_active("Cure")
    app.press("New Game")
    app.desktop.await_active("New Game")
    app.press("Open Map...")
    app.choose_file("Open Level", SAMPLES / "tron-notch.txt")
    assert "not valid JSON" in app.message("Formcade Problem") and app.look()["owner"] == "New Game"
    app.desktop.await_active("New Game")
    app.press("Open Map...")
    app.choose_file("Open Level", SAMPLES / "regions-nom.geojson")
    wait_until(lambda: any('named by the property "nom"' in each["label"] for each in app.window("New Game")["controls"]), "the note")
