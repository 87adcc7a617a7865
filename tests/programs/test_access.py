"""What the system tells a screen reader, and what the keyboard reaches, beyond what test_tour.py asks of every window."""

import shutil
from pathlib import Path

import pytest
from builds import RELEASE
from conftest import Start
from desktop import wait_until
from faults import unreached_controls
from tour import Tour


@pytest.mark.both
def test_the_stars_the_gallery_and_cures_totals_say_what_they_are(start: Start, data: Path) -> None:
    def says(name: str) -> list[tuple[str, str]]:
        return [(each["spoken"]["name"], each["spoken"]["value"]) for each in app.controls(name)]

    shutil.copytree(RELEASE / "data", data)
    tour = Tour(start, data, "en")
    app = tour.start("Formcade")
    wait_until(lambda: ("Stars of Maze", "3 / 60") in says("star bar"), "the stars")
    app.press("Cure")
    tour.front(app, "Cure")
    app.press("New Game")
    app.press("Continue Last Game")
    tour.front(app, "Cure - ")
    wait_until(lambda: [name for name, value in says("world") if "Susceptible" in value] == ["People"], "the totals")

    app = tour.start("Maze", "maze", "--seed", 1)
    assert says("stars")[0][1].startswith("Reach the flag: earned; ")
    app.desktop.keys("F2")
    tour.front(app, "Levels")
    app.desktop.keys("Home", "Right")
    wait_until(lambda: says("gallery")[0][1].startswith("2. Switchbacks, "), "the second maze")


@pytest.mark.linux
def test_a_list_says_the_row_that_has_the_focus(start: Start, data: Path) -> None:
    _, app, _ = next(Tour(start, data, "en").contest())
    app.desktop.keys("End")
    row = ";".join(app.control("rounds")["rows"][-1])
    wait_until(lambda: {"name": "Rounds", "role": "list", "value": row} in [each["spoken"] for each in app.controls("panel")], "the row")


def test_tab_reaches_what_appears_later(start: Start, data: Path) -> None:
    shutil.copytree(RELEASE / "data", data)
    app = Tour(start, data, "en").start("Yogi Bear", "yogi")
    assert app.control("Continue Last Game")["visible"] and list(unreached_controls(app, app.form())) == []
    app.menu("h", "d")
    wait_until(lambda: not app.controls("Continue Last Game"), "the demo")
    assert list(unreached_controls(app, app.form())) == []


def test_the_keys_zoom_the_editor(start: Start, data: Path) -> None:
    tour = Tour(start, data, "en")
    _, app, _ = next(stop for stop in tour.game("yogi", "Yogi Bear") if stop[0] == "yogi editor")
    scale = app.control("field")["scale"]
    app.desktop.keys("Right", "Prior")
    wait_until(lambda: app.control("field")["scale"] > scale, "the zoom")
    assert app.control("field")["spoken"]["value"] == "column 2, row 1"
