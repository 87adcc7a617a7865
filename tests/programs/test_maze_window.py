"""The Maze in a real window."""

import math
import statistics
import time
from pathlib import Path

import pytest

from app import App, labels
from builds import ROOT, Build, Json
from conftest import Start
from desktop import Desktop, wait_until
from maze_route import SHORT_MAZE, corners


@pytest.fixture
def short_maze(tmp_path: Path) -> Path:
    file = tmp_path / "short.txt"
    file.write_text(SHORT_MAZE)
    return file


def check_marks(form: Json) -> list[bool]:
    return [form["menus"][0]["items"][0]["checked"], form["context_menu"][0]["checked"]]


def begin(app: App) -> None:
    app.desktop.keys("Right")
    app.until(lambda form: form["phase"] == "playing", "the clock to start")


@pytest.mark.both
def test_dragging_to_the_goal_wins_and_saves_the_time(start: Start, build: Build, data: Path) -> None:
    app = start("maze", "--seed", 1)
    app.drag(corners(app.state()))
    message = app.control("story")["label"]
    ms = app.state()["ms"]
    assert ms > 0 and f"{ms / 1000:.2f} seconds" in message

    table = app.save_score("a'b <&> %s")
    assert [row[1] for row in table["rows"]] == ["a'b <&> %s"] and table["selected"] == 0
    assert [(row["name"], row["score"]) for row in build.scores(data)] == [("a'b <&> %s", ms)]

    app.desktop.keys("Escape")
    app.desktop.await_active("Maze")
    first = app.form()["title"]
    app.desktop.keys("Return")
    app.until(lambda form: form["phase"] == "ready" and form["title"] != first, "the next maze")


def test_keys_alone_win(start: Start, short_maze: Path) -> None:
    app = start("maze", "--level", short_maze, "--seed", 1)
    while app.state()["circle"][1] > 17.5:
        app.desktop.do("keydown", "w", "sleep", 0.03, "keyup", "w")
    app.desktop.do("keydown", "Right")
    assert app.until(lambda form: form["phase"] == "over", "the glide")["state"]["status"] == "won"
    app.desktop.do("keyup", "Right")
    assert "reached the flag" in app.control("result")["label"]


@pytest.mark.both
def test_one_jump_across_a_wall_loses_and_saves_nothing(start: Start, build: Build, data: Path, short_maze: Path) -> None:
    app = start("maze", "--level", short_maze, "--seed", 1)
    app.drag([(50 / 3, 50), (50, 50), (50, 50 / 3)])
    assert "touched a wall" in app.control("result")["label"]
    assert app.state()["contact"] == pytest.approx([50, 35], abs=0.3)
    app.result()
    assert build.scores(data) == []
    app.desktop.keys("Return")
    app.until(lambda form: form["phase"] == "ready", "another try")


def test_a_roadblock_loses(start: Start, short_maze: Path) -> None:
    app = start("maze", "--level", short_maze, "--seed", 1)
    x, y, _ = app.state()["roadblocks"][0]
    app.drag([(50 / 3, 50), (50 / 3, 50 / 3), (50 / 3 if x < 100 / 3 else 50, 50 / 3), (x, y)])
    assert "touched a roadblock" in app.control("result")["label"]


def test_the_circle_never_jumps_to_the_pointer(start: Start, short_maze: Path) -> None:
    app = start("maze", "--level", short_maze, "--seed", 1)
    x, y, radius = app.state()["circle"]
    app.drag([(x + radius + 0.5, y), (x + radius + 3.5, y)])
    assert app.state()["circle"][:2] == pytest.approx([x + 3, y], abs=0.3)
    app.drag([(80, 50), (85, 55)])
    app.drag([(50, -1), (60, 50)])
    assert app.state()["circle"][:2] == pytest.approx([x + 3, y], abs=0.3)


@pytest.mark.both
def test_both_menus_are_exactly_as_specified(start: Start) -> None:
    form = start("maze").form()
    assert labels(form["menus"]) == [
        ("File", ["Pause", "Exit"]),
        ("Color", [("Maze", ["Background", "Foreground"]), ("Circle", ["Center", "Border"])])]
    assert labels(form["context_menu"]) == ["Pause", "Exit"]
    assert [each["label"] for each in form["controls"] if each["name"] == "button"] == ["Levels", "Games", "Help", "More"]


@pytest.mark.both
def test_pause_from_one_menu_and_resume_from_the_other(start: Start, short_maze: Path) -> None:
    app = start("maze", "--level", short_maze)
    begin(app)
    app.menu("f", "p")
    paused = app.until(lambda form: form["paused"] and not form["held"], "the pause")
    assert check_marks(paused) == [True, True]

    app.drag([paused["state"]["circle"], (50, 10)])
    app.desktop.keys("Left")
    assert app.state() == paused["state"]

    app.press("field", button=3)
    time.sleep(0.4)
    app.desktop.keys("p")
    running = app.until(lambda form: form["state"]["tick"] > paused["state"]["tick"], "the clock to go on")
    assert check_marks(running) == [False, False]


@pytest.mark.both
def test_an_open_menu_holds_the_clock_and_leaves_the_mark(start: Start) -> None:
    app = start("maze")
    begin(app)
    app.menu("f")
    held = app.until(lambda form: form["held"], "the menu")
    time.sleep(0.2)
    assert app.state() == held["state"]
    app.desktop.keys(*["Escape"] * (2 if app.build.is_windows else 1))  # there, the menu bar keeps the keys for one more
    assert check_marks(app.until(lambda form: form["state"]["tick"] > held["state"]["tick"], "the clock")) == [False, False]


def test_holding_p_toggles_once(start: Start) -> None:
    app = start("maze")
    begin(app)
    app.desktop.do("keydown", "p")
    app.until(lambda form: form["paused"], "the pause")
    for _ in range(30):
        time.sleep(0.05)
        assert app.form()["paused"]
    app.desktop.do("keyup", "p")


@pytest.mark.both
def test_another_window_pauses_and_no_key_sticks(start: Start, short_maze: Path) -> None:
    other = start(title="Formcade")
    app = start("maze", "--level", short_maze)
    game = app.desktop.run("xdotool", "getactivewindow").strip()
    launcher = app.desktop.run("xdotool", "search", "--onlyvisible", "--name", "^Formcade$").split()[-1]
    app.desktop.do("keydown", "d", "sleep", 0.05, "windowactivate", launcher, "sleep", 0.2, "keyup", "d")
    stopped = app.until(lambda form: form["paused"], "the pause")["state"]
    app.desktop.do("windowactivate", game)
    app.desktop.await_active("Maze")
    app.desktop.keys("p")
    later = app.until(lambda form: form["state"]["tick"] > stopped["tick"] + 10, "the clock")["state"]
    assert later["circle"] == stopped["circle"] and other.titles() == ["Formcade"]


@pytest.mark.parametrize("layout", ["fr", "ru", "us"])
@pytest.mark.both
def test_wasd_goes_by_position(start: Start, desktop: Desktop, build: Build, short_maze: Path, layout: str) -> None:
    if build.is_windows and layout == "ru":
        pytest.skip("Wine 8 makes up scan codes for a layout with no Latin letters")
    desktop.keys("Shift_L")  # the test keyboard takes a layout only once it has been used
    desktop.run("setxkbmap", layout)
    try:
        app = start("maze", "--level", short_maze)
        assert {"fr": "ZQSD", "ru": "ЦФЫВ", "us": "WASD"}[layout] in app.control("controls")["label"]
        desktop.keys("Caps_Lock")
        for keycode, axis, sign in (("25", 1, -1), ("38", 0, -1), ("39", 1, 1), ("40", 0, 1)):
            before = app.state()["circle"][axis]
            desktop.keys(keycode)
            assert (app.state()["circle"][axis] - before) * sign > 0
    finally:
        desktop.keys("Caps_Lock")
        desktop.run("setxkbmap", "us")


def test_an_arrow_steers_after_a_button_or_a_dialog(start: Start, short_maze: Path) -> None:
    app = start("maze", "--level", short_maze)
    app.more("e", "h")
    app.desktop.await_active("How to Play")
    app.desktop.keys("Escape")
    app.desktop.await_active("Maze")
    begin(app)
    app.more("r")
    app.until(lambda form: form["phase"] == "ready", "the restart")
    app.desktop.keys("Tab")
    begin(app)


COLORS = {"mb": (255, 0, 0), "mf": (0, 255, 0), "cc": (0, 0, 255), "cb": (255, 255, 0)}


def colors_seen(app: App) -> dict[str, object]:
    x, y, radius = app.state()["circle"]
    pixels = app.pixels([(50, 100 / 3), (x, y), (x + radius * 0.86, y)])
    screen = app.desktop.screenshot()
    # Some flagstones are a shade of the background, and most are the colour itself.
    floor = statistics.mode(map(screen.getpixel, app.pixels([(x, y) for x in range(4, 98, 3) for y in range(4, 64, 3)])))
    return dict(zip(COLORS, [floor, *map(screen.getpixel, pixels)]))


@pytest.mark.sanitized
@pytest.mark.both
def test_each_color_is_mixed_seen_and_remembered(start: Start, short_maze: Path) -> None:
    app = start("maze", "--level", short_maze, "--seed", 1)
    for part, color in COLORS.items():
        app.menu("c", *part)
        time.sleep(0.3)
        assert tuple(app.control(name)["value"] for name in ("red", "green", "blue")) == colors_seen(app)[part]
        for name, value in zip(("red", "green", "blue"), color):
            slide_to_end(app, name, value == 255)
            app.expect(name, "value", value)
        wait_until(lambda: colors_seen(app)[part] == color, f"the colour {color}")
    app.press("Close")
    wait_until(lambda: not app.controls("Red") and not app.form()["held"], "the frame to hide")
    app.exit()

    app = start("maze", "--level", short_maze, "--seed", 1)
    wait_until(lambda: colors_seen(app) == COLORS, "the remembered colours")
    app.menu("c", "m", "b")
    time.sleep(0.3)
    app.press("Reset")
    wait_until(lambda: colors_seen(app)["mb"] == (0xFB, 0xF4, 0xE2), "the default colour")


def slide_to_end(app: App, name: str, right: bool) -> None:
    bar = app.control(name)
    x, y, width, height = bar["rect"]
    end = height + 5 if app.build.is_windows else 20  # from the end of the bar to the middle of a thumb there
    thumb = x + end + (width - 2 * end) * bar["value"] / 255
    middle = y + height // 2
    app.desktop.do("mousemove", round(thumb), middle, "sleep", 0.1, "mousedown", 1, "sleep", 0.05,
                   "mousemove", x + width // 2, middle, "sleep", 0.05,
                   "mousemove", x + width - 2 if right else x + 1, middle, "sleep", 0.1, "mouseup", 1)


def test_a_bad_file_is_named_and_the_game_goes_on(start: Start, tmp_path: Path) -> None:
    bad = tmp_path / "bad.txt"
    bad.write_text(SHORT_MAZE.replace("S", "?"))
    app = start("maze")
    begin(app)
    circle = app.state()["circle"]
    app.desktop.keys("ctrl+o")
    app.choose_file("Open Level", bad)
    assert 'bad.txt:5: unknown symbol "?"' in app.message("Formcade Problem")
    tick = app.state()["tick"]
    assert app.until(lambda form: form["state"]["tick"] > tick, "the clock")["state"]["circle"] == circle


@pytest.mark.both
def test_a_large_maze_is_magnified_and_the_view_keeps_a_dragged_circle_in_sight(start: Start, build: Build, tmp_path: Path) -> None:
    file = tmp_path / "hall.txt"
    file.write_text("\n".join(["o---" * 32 + "o", *["|" + " " * 127 + "|", "o   " * 32 + "o"] * 31,
                               "|" + " " * 127 + "|", "o---" * 32 + "o"]))
    app = start("maze", "--level", file, "--seed", 1)
    field, state = app.control("field"), app.state()
    assert field["scale"] * state["cell"] >= 32
    x, y, _ = state["circle"]

    def color_at_circle() -> object:
        return app.desktop.screenshot().getpixel(app.pixels([app.state()["circle"]])[0])

    time.sleep(0.3)
    color = color_at_circle()
    app.drag([(x, y), (x, y - 8 * state["cell"])], release=False)
    wait_until(lambda: app.state()["circle"][1] < y - 5 * state["cell"], "the drag")
    assert app.pixels([app.state()["circle"]])[0][1] - field["rect"][1] > 2 * state["cell"] * field["scale"]
    held = app.control("field")["origin"]
    app.desktop.do("mouseup", 1)
    wait_until(lambda: math.dist(app.control("field")["origin"], held) > 40, "the view to centre")
    wait_until(lambda: color_at_circle() == color, "the circle to show at its new place")


def test_two_held_keys_go_aslant_through_a_gem_and_a_key_and_its_door(start: Start, tmp_path: Path) -> None:
    (tmp_path / "hall.txt").write_text("o---o---o---o\n| S         |\no   o   o   o\n|     $     |\no   o   o   o\n| J         |\n"
                                       "o   o---o---o\n|     P   G |\no---o---o---o\n")
    app = start("maze", "--level", tmp_path / "hall.txt", "--seed", 1)
    app.desktop.do("keydown", "Right", "keydown", "Down", "sleep", 0.5, "keyup", "Right", "keyup", "Down")
    x, y, _ = app.state()["circle"]
    assert x > 20 and y > 20
    app.drag([(x, y), (37.5, 37.5), (12.5, 62.5), (12.5, 87.5), (62.5, 87.5)])
    assert app.result()["title"] == "You Win" and app.state()["gems"] == app.state()["doors"] == []


def test_the_launcher_opens_a_game_by_key_and_by_click(start: Start) -> None:
    app = start(title="Formcade")
    app.desktop.keys("Return")
    app.desktop.await_active("Maze")
    app.menu("f", "x")
    app.desktop.await_active("Formcade")
    app.press("Maze")
    app.desktop.await_active("Maze")
    app.press("Games")
    app.desktop.await_active("Formcade")
    assert app.titles() == ["Formcade"]


def test_a_command_that_fails_says_so_once(start: Start) -> None:
    app = start("maze", "--level", ROOT / "tests/samples/maze-a-b-tiles.txt")
    app.desktop.keys("ctrl+c")
    assert "has no code" in app.message("Formcade Problem")
    app.desktop.await_active("Maze")
    assert app.look()["messages"] == []
