"""From the launcher to a game, from its end to the next try, and the stars and the players on the way."""
import shutil
import time
from collections.abc import Callable
from pathlib import Path

import pytest

from app import App
from builds import RELEASE, ROOT, Build, Json
from conftest import Start
from desktop import wait_until
from maze_route import SHORT_MAZE, corners
from test_game_windows import await_phase, cell_on_screen, level, prefer_classic
from test_packages import rehearse
from test_shared_features import field_pixels

pytestmark = pytest.mark.sanitized

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", "W": "space", "/": "r"}


def solve_first_room(app: App, waits: int = 0) -> None:
    lines = (ROOT / "levels/echo/01-hold-the-door.txt").read_text().splitlines()
    moves = next(line for line in lines if line.startswith("solution")).split()[1]
    app.desktop.keys(*(KEYS[move] for move in moves[:-1] + "W" * waits + moves[-1]))


def star_bars(app: App) -> list[str]:
    """In the order of the launcher's tiles."""
    return [each["label"] for each in app.controls("star bar")]


def covers(box: Json, pixel: tuple[int, int], margin: int = 30) -> bool:
    x, y, width, height = box["rect"]
    return bool(x - margin < pixel[0] < x + width + margin and y - margin < pixel[1] < y + height + margin)


def press_a(app: App) -> None:
    for way in ("down", "up"):
        app.pad(f"{way} a")
        time.sleep(0.08)


ONE_INPUT: dict[str, Callable[[App], None]] = {
    "enter": lambda app: app.desktop.keys("Return"),
    "click": lambda app: app.desktop.click(*(edge + 3 for edge in app.control("field")["rect"][:2])),
    "pad": press_a}


@pytest.mark.parametrize("title", ["Maze", "Yogi Bear", "Snake", "Labyrinth", "Tron", "Echo"])
@pytest.mark.both
def test_from_the_first_start_one_click_brings_a_game_that_waits_for_the_first_move(start: Start, title: str) -> None:
    app = start(title="Formcade")
    app.press(title)
    app.desktop.await_active(title)
    time.sleep(0.5)
    assert len(app.titles()) == 2 and app.state()["tick"] == 0 and app.control("stars")["label"].count(";") == 2
    app.desktop.keys("Right", "Up")  # a snake may be facing away from one of them
    assert app.form()["phase"] == "playing"


@pytest.mark.parametrize("way", ONE_INPUT)
@pytest.mark.both
def test_one_input_leads_from_a_win_to_the_next_level_and_from_a_loss_to_the_same_course(start: Start, way: str) -> None:
    app = start("maze")
    app.pad("plug")
    route = corners(app.state())
    app.drag(route)
    assert not covers(app.result(), app.pixels(route)[-1])
    time.sleep(1 if way == "pad" else 0)
    ONE_INPUT[way](app)
    app.desktop.await_active("Maze - Switchbacks")

    course = app.state()
    x, y, _ = course["circle"]
    app.drag([(x, y), (x, y - 15)])
    assert not covers(app.result(), app.pixels([app.state()["contact"]])[0])
    ONE_INPUT[way](app)
    app.desktop.await_active("Maze - Switchbacks")
    assert app.state() == course and len(app.titles()) == 1
    app.desktop.keys("Left")
    await_phase(app, "playing")


@pytest.mark.both
def test_a_kill_straight_after_a_win_loses_no_star_and_a_name_takes_it_along(start: Start, build: Build, data: Path) -> None:
    app = start("echo")
    solve_first_room(app)
    await_phase(app, "over")
    app.kill()

    app = start(title="Formcade")
    wait_until(lambda: star_bars(app)[6] == "3 / 84", "the guest's stars")
    assert app.control("player")["label"] == "Guest"
    app.press("new player")
    app.desktop.await_active("Who Is Playing?")
    app.desktop.type("Ann")
    app.desktop.keys("Return")
    app.expect("player", "label", "Ann")
    assert star_bars(app)[6] == "3 / 84" and not app.controls("other player")
    assert [row["name"] for row in build.scores(data)] == ["Ann"]
    app.desktop.await_active("Formcade")
    app.press("Echo")
    app.desktop.await_active("Echo - Three")


def test_a_new_name_in_the_box_is_another_players_or_a_correction(start: Start, build: Build, data: Path, tmp_path: Path) -> None:
    app = start("echo", "--level", level(tmp_path, "@X"))
    for name, answer in (("Anna", ""), ("Annie", "alt+s"), ("Bo", "alt+n")):
        app.desktop.keys("d")
        app.result()
        app.press("name")
        time.sleep(0.2)
        app.desktop.type(name)
        app.desktop.keys("Return")
        if answer:
            assert "or a new name for Ann" in app.message("Who Is Playing?", "Escape")
            app.result()
            app.desktop.keys("Return")
            app.message("Who Is Playing?", answer)
        await_phase(app, "ready")
        app.desktop.await_active("Echo")
    assert sorted(row["name"] for row in build.scores(data)) == ["Annie", "Annie", "Bo"]


def test_a_pause_ends_with_a_button_and_in_echo_with_a_move(start: Start) -> None:
    app = start("echo")
    app.desktop.keys("a", "Escape")
    app.press("Go On")
    app.until(lambda form: not form["paused"], "the end of the pause")
    app.desktop.keys("p", "a")
    assert not app.until(lambda form: form["state"]["score"] == 2, "the move")["paused"]


def test_the_box_tells_how_a_star_was_missed_and_levels_leads_to_the_next(start: Start) -> None:
    app = start("echo")
    solve_first_room(app, waits=1)
    app.result()
    assert app.control("stars")["label"] == "Reach the exit: earned; Use at most 9 moves: earned; Use at most 7 moves: 1 move too many"
    assert app.control("story")["label"] == "8 moves: the best so far."
    app.open_levels()
    assert app.control("selection")["label"].startswith("Your next star is here: 2. Three")
    app.desktop.keys("Left")
    wait_until(lambda: app.control("stars")["label"].count(": earned") == 2, "the first room's stars")


def test_the_box_leaves_the_revealed_labyrinth_free(start: Start, data: Path, tmp_path: Path) -> None:
    prefer_classic(data, "labyrinth")
    app = start("labyrinth", "--level", level(tmp_path, "#" * 7, "#.....#", *["#.###.#"] * 3, "#.....#", "#" * 7), "--seed", 1)
    app.desktop.do("keydown", "Up", "sleep", 1, "keydown", "Right", "keyup", "Up")
    box = app.result()
    app.desktop.release_everything()
    assert not any(covers(box, cell_on_screen(app, x, y), 0) for x in range(7) for y in range(7))


def test_a_released_database_shows_each_players_stars_one_click_apart(start: Start, data: Path) -> None:
    shutil.copytree(RELEASE / "data", data)
    app = start(title="Formcade")
    app.expect("player", "label", "Max")
    assert star_bars(app)[0] == "3 / 60"
    other = app.control("other player")["label"]
    app.press("other player")
    app.expect("player", "label", other)
    assert star_bars(app)[0] == "0 / 60"


def test_today_opens_a_daily_challenge_with_its_own_table_and_marks_it_done(start: Start) -> None:
    app = start(title="Formcade")
    app.press("Today")
    app.desktop.await_active("Today")
    assert len([each for each in app.window("Today")["controls"] if each["name"].startswith("daily ")]) == 7
    app.press("daily maze")
    app.desktop.await_active("Maze - Daily")
    rehearse(app)
    app.save_score("Ann")
    assert app.control("Table")["value"].startswith("Daily Challenge 20")
    app.kill()
    app = start(title="Formcade")
    wait_until(lambda: star_bars(app)[7] == "1 / 7", "the day's count")
    app.press("Today")
    assert (app.control("daily maze")["label"], app.control("daily echo")["label"]) == ("Maze: done", "Echo")


def test_the_scoreboard_takes_the_instructions_place_and_the_stars_stay(start: Start) -> None:
    app = start("yogi")
    rect = app.control("field")["rect"]
    assert not app.controls("scoreboard")
    app.desktop.keys("d")
    assert app.control("scoreboard")["label"].startswith("Baskets left 4; Lives 3; Seconds ")
    assert app.control("stars")["label"] == "Take every basket; Lose no life; Finish within 15 s"
    assert not app.controls("headline") and app.control("field")["rect"] == rect


def test_a_paused_maze_hides_its_walls_but_not_from_the_colour_frame(start: Start, tmp_path: Path) -> None:
    app = start("maze", "--level", level(tmp_path, SHORT_MAZE), "--seed", 1)

    def wall_shows() -> bool:
        time.sleep(0.4)
        wall, floor = map(app.desktop.screenshot().getpixel, app.pixels([(50, 100 / 3), (50, 50)]))
        return bool(wall != floor)

    app.desktop.keys("Right")
    before = field_pixels(app)
    app.desktop.keys("p")
    assert not wall_shows()
    app.menu("c", "m", "f")
    assert wall_shows()
    app.press("Close")
    assert not wall_shows()
    app.desktop.keys("p")
    assert field_pixels(app) == before


def test_after_a_loss_pressing_on_the_start_begins_again(start: Start, tmp_path: Path) -> None:
    app = start("maze", "--level", level(tmp_path, SHORT_MAZE), "--seed", 1)
    app.drag([(50 / 3, 50), (50, 50), (50, 50 / 3)])
    app.result()
    app.desktop.keys("Escape")
    app.desktop.await_active("Maze")
    app.drag([(50 / 3, 50), (25, 50)])
    assert app.until(lambda form: form["phase"] == "playing", "another try")["state"]["circle"][0] > 20
