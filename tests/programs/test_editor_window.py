"""The level editor, and mazes on paper."""

import io
import re
import subprocess
import time
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageFilter

import pytest

from app import App
from builds import Build
from conftest import Start
from desktop import wait_until
from maze_route import corners
from printer import Printer

pytestmark = pytest.mark.sanitized


def open_editor(start: Start, game: str) -> App:
    app = start(game)
    app.desktop.keys("ctrl+e")
    app.desktop.await_active("Level Editor")
    return app


def await_verdict(app: App, start: str) -> None:
    wait_until(lambda: app.control("verdict")["label"].startswith(start), f"the verdict {start!r}")


@pytest.mark.both
def test_a_maze_is_drawn_refused_opened_saved_played_and_won(start: Start, build: Build, data: Path) -> None:
    app = open_editor(start, "maze")
    app.drag([(49, 5), (48, 50), (49, 95)])
    app.desktop.keys("ctrl+3")
    app.desktop.click(*app.pixels([(85, 55)])[0])
    await_verdict(app, "Not playable: the goal at column 9, row 6 is walled off")
    app.desktop.keys("F6")
    assert "walled off" in app.message("Formcade Problem")
    app.desktop.await_active("Level Editor")

    app.desktop.click(*app.pixels([(49, 25)])[0], button=3)
    await_verdict(app, "Playable")
    app.desktop.keys("ctrl+z")
    await_verdict(app, "Not playable")
    app.desktop.keys("ctrl+y", "ctrl+s")
    saved = data / "levels/maze/my-level.txt"
    wait_until(saved.exists, "the saved level")
    assert build.cli("check", "maze", saved).returncode == 0

    app.desktop.keys("F6")
    app.desktop.await_active("Maze - My Level")
    app.drag(corners(app.state()))
    app.result()
    assert "saves no score" in app.control("story")["label"]
    app.desktop.keys("Escape")
    app.desktop.await_active("Maze - My Level")
    app.desktop.keys("F6")
    app.desktop.await_active("Level Editor")

    app.menu("f", "x")
    app.desktop.await_active("Maze")
    app.open_more()
    app.pick("level", "my-level", "End")
    app.press("OK")
    app.click_back_to("Maze - My Level")


def test_the_keyboard_draws_and_unsaved_changes_are_asked_about(start: Start, data: Path) -> None:
    app = open_editor(start, "yogi")
    await_verdict(app, "Not playable: there is no basket")
    app.desktop.keys("ctrl+3", "Down", "space", "shift+Right")
    await_verdict(app, "Playable")
    app.menu("f", "x")
    app.message("Unsaved Changes", "Escape")
    app.desktop.await_active("Level Editor")
    app.menu("f", "x")
    app.message("Unsaved Changes", "alt+s")
    saved = data / "levels/yogi/my-level.txt"
    wait_until(saved.exists, "the saved level")
    assert saved.read_text().splitlines()[2].startswith("BB.")


def test_a_fill_stops_at_other_cells_and_is_one_step(start: Start, data: Path) -> None:
    app = open_editor(start, "labyrinth")
    app.desktop.keys("ctrl+1", "Right", "Right", *["shift+Down"] * 9, "Left")
    app.desktop.keys("ctrl+f", "space", "Right", "Right", "space", "ctrl+z", "ctrl+s")
    saved = data / "levels/labyrinth/my-level.txt"
    wait_until(saved.exists, "the saved level")
    assert saved.read_text().splitlines()[2:-1] == ["###.......#"] * 9


@pytest.mark.both
def test_a_dropped_level_opens_in_the_game_and_in_the_editor_and_a_faulty_one_is_refused(start: Start, tmp_path: Path) -> None:
    good, faulty = tmp_path / "дюна é.txt", tmp_path / "faulty.txt"
    good.write_text("name: Dropped\n" + "......#.\n" * 5)
    faulty.write_text("....\n..?.\n....\n")
    app = start("snake")
    app.drop(good)
    app.desktop.await_active("Snake - Dropped")
    app.drop(faulty)
    assert "faulty.txt:2" in app.message("Formcade Problem")
    app.desktop.await_active("Snake - Dropped")
    assert app.state()["board"] == ["......#."] * 5

    app.desktop.keys("ctrl+e")
    app.desktop.await_active("Level Editor")
    app.drop(good)
    app.desktop.await_active("Level Editor - Snake: Dropped")


def test_the_editor_closes_in_the_middle_of_a_long_check(start: Start, tmp_path: Path) -> None:
    room = tmp_path / "room.txt"
    rows = ["@" + "." * 27 + "#.", *["..O" * 9 + ".#."] * 6, "1" + "." * 26 + "1A.", "1" + "#" * 28 + "X"]
    room.write_text("\n".join(["echoes: 1", "turns: 200", *rows]))
    app = open_editor(start, "echo")
    app.desktop.keys("ctrl+o")
    app.choose_file("Open", room)
    await_verdict(app, "Checking")
    app.desktop.keys("alt+F4")
    app.desktop.await_active("Echo")
    app.exit()


def test_save_as_writes_elsewhere_and_one_s_own_mazes_are_printed(start: Start, data: Path, printer: Printer, screens: Path,
                                                                  tmp_path: Path) -> None:
    app = open_editor(start, "maze")
    app.desktop.keys("ctrl+g")
    app.retype("name", "For the class")
    app.menu("f", "a")
    app.choose_file("Save As", tmp_path / "stick.txt")
    wait_until((tmp_path / "stick.txt").exists, "the file")
    app.desktop.await_active("Level Editor")
    app.retype("author", "Zoe")
    app.desktop.keys("ctrl+s")
    wait_until(lambda: "author: Zoe" in (tmp_path / "stick.txt").read_text("utf-8"), "the second save")
    assert not (data / "levels").exists()

    (data / "levels/maze").mkdir(parents=True)
    (tmp_path / "stick.txt").rename(data / "levels/maze/stick.txt")
    (data / "levels/maze/broken.txt").write_text("not a maze")
    app.menu("f", "x")
    app.desktop.await_active("Maze")
    app.desktop.keys("ctrl+p")
    app.desktop.await_active("Mazes on Paper")
    app.press("source")
    time.sleep(0.4)
    app.desktop.keys("End", "Return")
    app.expect("source", "value", "Your own, from For the class")
    app.press("Print...")
    app.accept_print_dialog()
    [page] = printer.take_pages(screens / "own mazes.pdf")
    assert re.findall(r"Maze \d+ +(.*)", page) == ["For the class"]


@pytest.mark.both
def test_a_level_is_saved_as_svg_and_printed_with_its_coordinates(start: Start, printer: Printer, screens: Path, tmp_path: Path) -> None:
    app = open_editor(start, "maze")
    app.desktop.keys("ctrl+l")
    app.desktop.await_active("Start from")
    app.desktop.keys("Return")
    app.desktop.await_active("Level Editor - Maze: First Steps")
    app.retype("name", "A <&> B")
    app.menu("f", "e")
    app.choose_file("Export as SVG", tmp_path / "maze.svg")
    wait_until((tmp_path / "maze.svg").exists, "the picture")
    (screens / "level.svg").write_bytes((tmp_path / "maze.svg").read_bytes())
    text = " ".join(ElementTree.parse(tmp_path / "maze.svg").getroot().itertext())
    assert "A <&> B" in text and "(0, 0)-(100, 0)" in text
    assert re.search(r'scale\(0.01 0.01\)">\s*<path d="M0 0 L100000 0"', (tmp_path / "maze.svg").read_text())  # a line on the user scale

    app.desktop.await_active("Level Editor")
    app.desktop.keys("ctrl+p")
    app.accept_print_dialog()
    assert "Start: (10, 10)" in " ".join(printer.take_pages(screens / "level.pdf")[0].split())
    page = subprocess.run(["pdftoppm", "-r", "100", "-gray", "-l", "1", screens / "level.pdf"], capture_output=True, check=True).stdout
    assert Image.open(io.BytesIO(page)).filter(ImageFilter.MaxFilter(7)).histogram()[0] == 0  # no black box around the flag


@pytest.mark.both
def test_six_mazes_and_their_solutions_are_printed(start: Start, printer: Printer, screens: Path) -> None:
    app = start("maze")
    app.more("p")
    app.desktop.await_active("Mazes on Paper")
    app.press("Add solution pages", 0.1)
    time.sleep(0.2)
    app.press("Print...")
    app.accept_print_dialog()
    mazes, solutions = printer.take_pages(screens / "mazes.pdf")
    assert all(f"Maze {number}" in mazes and f"Solution {number}" in solutions for number in range(1, 7))
    assert mazes.count("maze-") == 6


def test_a_parks_landscape_is_chosen_drawn_and_undone(start: Start) -> None:
    app = open_editor(start, "yogi")
    place = app.pixels([(47.5, 30.7)])[0]
    app.press("landscape")
    time.sleep(0.4)
    app.desktop.keys("Down", "Down", "Return")
    app.expect("landscape", "value", "Snow")
    wait_until(lambda: min(app.desktop.screenshot().getpixel(place)) > 180, "the snow")
    app.desktop.keys("ctrl+z")
    app.expect("landscape", "value", "Meadow")
    wait_until(lambda: min(app.desktop.screenshot().getpixel(place)) < 140, "the grass")
