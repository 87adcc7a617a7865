"""Choosing a level or a map: what the dialogs show, and the files that they take."""
import time
from pathlib import Path

import pytest

from builds import ROOT
from conftest import Start
from desktop import wait_until

pytestmark = pytest.mark.sanitized

SAMPLES = ROOT / "tests/samples"


def test_random_mazes_are_under_more_in_order_of_size(start: Start) -> None:
    app = start("maze")
    app.open_more()
    for key, side in (("End", 20), ("Up", 15), ("Up", 10), ("Up", 6)):
        app.pick("level", f"Random {side} × {side}", key)
    app.press("OK")
    app.until(lambda form: form["state"]["cell"] == pytest.approx(100 / 6, abs=0.1), "the small maze")


def test_one_click_opens_levels_and_one_more_the_run_or_a_level(start: Start) -> None:
    app = start("yogi")
    app.open_levels()
    app.press("Classic: All Parks in a Row")
    app.desktop.await_active("Yogi Bear - First Picnic")
    app.desktop.keys("Up", "F4")
    app.expect("Table", "value", "All levels")
    app.desktop.await_active("High Scores")
    app.desktop.keys("Escape")
    app.desktop.await_active("Yogi Bear")

    app.open_levels()
    x, y, width, height = app.control("gallery")["rect"]
    app.desktop.click(x + width - 60, y + height - 60)  # with no scrolling
    app.desktop.await_active("Yogi Bear - Winter Fortress")
    app.desktop.keys("F4")
    app.expect("Table", "value", "Winter Fortress")


def test_a_double_click_on_a_level_does_not_start_it(start: Start) -> None:
    app = start("yogi")
    app.open_levels()
    x, y, width, height = app.control("gallery")["rect"]
    app.desktop.do("mousemove", x + width // 2 + 20, y + height // 2, "sleep", 0.1, "click", "--repeat", 2, "--delay", 250, 1)
    app.until(lambda form: "level 13" in form["title"], "the level")
    time.sleep(0.7)
    assert app.form()["phase"] == "ready"


def test_trons_classic_is_one_click_in_levels_which_then_shows_its_empty_arenas(start: Start) -> None:
    app = start("tron")
    app.open_levels()
    app.press("Classic")
    app.desktop.await_active("Tron - ")
    app.open_levels()
    app.desktop.keys("End")
    assert app.control("gallery")["label"].startswith("10. Empty ") and app.controls("Arcade") and not app.controls("Classic")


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
    app.press("More...")
    app.desktop.await_active("More")
    app.press("Open File...")
    app.choose_file("Open Level", SAMPLES / "tron-notch.txt")
    assert "not valid JSON" in app.message("Formcade Problem") and app.look()["owner"] == "More"
    app.desktop.await_active("More")
    app.press("Open File...")
    app.choose_file("Open Level", SAMPLES / "regions-nom.geojson")
    wait_until(lambda: any('named by the property "nom"' in each["label"] for each in app.window("New Game")["controls"]), "the note")
