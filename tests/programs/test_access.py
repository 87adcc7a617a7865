"""What the system tells a screen reader about each window, and that the keyboard reaches everything in it."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from app import App
from builds import RELEASE, Json
from conftest import Start
from desktop import Timeout, awaiting_input, wait_until
from tour import ROUTES, Tour, mnemonic_of, shown

DRAWN_TEXT = {"readout", "stars", "country", "numbers", "prospect", "price", "points"}
DRAWN = DRAWN_TEXT | {"field", "overview", "scoreboard", "levels", "timeline", "upgrades", "chart", "legend"}


def focus_in(app: App, title: str) -> list[list[int]]:
    """The rectangles of the controls that have the focus."""
    return [control["rect"] for control in app.window(title)["controls"] if control["focused"]]


def tab_stops(window: Json) -> list[Json]:
    """Arrow keys, and not Tab, move within a group of radio buttons."""
    return [each for each in shown(window) if each["takes_focus"] and each["enabled"] and each["class"] != "wxRadioButton"]


def mute_controls(window: Json) -> Iterator[str]:
    for control in shown(window):
        is_drawn = control["name"] in DRAWN
        if (is_drawn or control in tab_stops(window)) and not control["spoken"]["name"][:1].isupper():
            yield f"{control['name']} has no name"
        if is_drawn and control["spoken"]["role"] not in ("label", "list", "image", "chart"):
            yield f"{control['name']} has no role"
        if control["name"] in DRAWN_TEXT and control["label"] not in control["spoken"]["value"]:
            yield f"{control['name']} does not say {control['label']!r}"


def unreached_controls(app: App, window: Json) -> Iterator[str]:
    title, controls = window["title"], shown(window)
    for label, control in zip(controls, controls[1:]):
        if label["class"] == "wxStaticText" and (letter := mnemonic_of(label["raw_label"])) and control["enabled"]:
            app.desktop.keys("alt+" + letter)
            try:
                wait_until(lambda: control["rect"] in focus_in(app, title), "the focus", 3)
            except Timeout:
                yield f"Alt+{letter} does not reach {control['name']}"
    left = tab_stops(window)
    for _ in range(2 * len(left) + 4):
        focus = focus_in(app, title)
        left = [control for control in left if control["rect"] not in focus]
        yield from ("Tab stops on a bare panel" for each in controls if each["class"] == "wxPanel" and [each["rect"]] == focus)
        if left:
            app.desktop.keys("Tab")
    yield from (f"Tab does not reach {control['label'] or control['name']}" for control in left)


@pytest.mark.parametrize("route", ROUTES)
def test_each_control_has_a_name_and_is_reached_by_its_label_and_by_tab(start: Start, data: Path, route: str) -> None:
    faults = []
    for name, app, window in ROUTES[route](Tour(start, data, "en")):
        faults += [f"{name}: {fault}" for fault in mute_controls(window)]
        if not name.endswith(("help", "countries", "borders", "virus")):
            faults += [f"{name}: {fault}" for fault in unreached_controls(app, window)]
    assert not faults, "\n".join(faults)


def test_the_launchers_buttons_the_clock_the_gallery_and_cures_totals_say_what_they_are(start: Start, data: Path) -> None:
    def says(name: str) -> list[tuple[str, str]]:
        return [(each["spoken"]["name"], each["spoken"]["value"]) for each in app.controls(name)]

    shutil.copytree(RELEASE / "data", data)
    tour = Tour(start, data, "en")
    app = tour.start("Formcade")
    app.control("continue yogi")
    assert says("continue yogi")[0][0] == "Continue Yogi Bear" and says("daily snake")[0][0] == "Daily Challenge of Snake"
    app.press("continue cure")
    tour.front(app, "Cure - ")
    assert dict(says("readout")).keys() >= {"Infected", "Healed"} and all(value for _, value in says("readout"))

    app = tour.start("Maze", "maze", "--seed", 1)
    assert says("readout") == [("Seconds", "0.0")]
    app.desktop.keys("F2")
    tour.front(app, "New Game")
    app.desktop.keys("Home", "Right")
    with awaiting_input():
        wait_until(lambda: says("levels")[0][1].startswith("2. Switchbacks, "), "the second maze")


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


def test_the_keys_sort_cures_countries_and_zoom_the_editor(start: Start, data: Path) -> None:
    tour = Tour(start, data, "en")
    _, app, _ = next(stop for stop in tour.cure() if stop[0] == "cure countries")
    app.desktop.keys("Left")
    wait_until(lambda: app.control("countries")["rows"][0][0] == "Afghanistan", "the order of names")

    app.desktop.release_everything()  # or the editor's cursor would follow the mouse
    _, app, _ = next(stop for stop in tour.game("yogi", "Yogi Bear") if stop[0] == "yogi editor")
    scale = app.control("field")["scale"]
    app.desktop.keys("Right", "Prior")
    wait_until(lambda: app.control("field")["scale"] > scale, "the zoom")
    assert app.control("field")["spoken"]["value"] == "column 2, row 1"
