"""Stars, the scoreboard, the Daily Challenges, and the way from one game to the next."""
import shutil
import time
from pathlib import Path

import pytest

from app import App
from builds import RELEASE, ROOT, Build, pass_off_as_people
from conftest import Start
from desktop import wait_until
from maze_route import SHORT_MAZE, corners
from test_game_windows import await_phase, level
from test_shared_features import field_pixels

pytestmark = pytest.mark.sanitized

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", "W": "space", "/": "r"}


def solve_first_room(app: App) -> None:
    lines = (ROOT / "levels/echo/01-hold-the-door.txt").read_text().splitlines()
    app.desktop.keys(*(KEYS[move] for move in next(line for line in lines if line.startswith("solution")).split()[1]))
    app.desktop.await_active("Save Your Score")


def test_a_win_earns_stars_that_the_chooser_and_the_launcher_show_and_the_game_reopens_after_it(start: Start) -> None:
    app = start("echo")
    assert app.control("stars")["label"].startswith("Reach the exit; In ")
    solve_first_room(app)
    assert app.control("stars")["label"].count(": earned") == 3 and "Place 1 of 1" in app.control("place")["label"]
    app.desktop.type("Ann")
    app.desktop.keys("Escape")  # Close saves too
    app.desktop.await_active("Echo - Hold the Door")
    app.desktop.keys("F2")
    app.desktop.await_active("New Game")
    assert app.control("stars")["label"].count(": earned") == 3
    app.desktop.keys("Escape")
    app.desktop.await_active("Echo")
    app.exit()

    app = start(title="Formcade")
    app.control("1 of 28 rooms, 3 stars")
    app.press("Echo")
    app.desktop.await_active("Echo - Three")


def test_one_enter_saves_a_win_in_the_maze_and_starts_the_next(start: Start, build: Build, data: Path) -> None:
    build.output("play", "maze", "--bot", "best", "--quiet", "--name", "Ann", "--data-dir", data)
    app = start("maze", "--seed", 1)
    app.drag(corners(app.state()))
    app.desktop.await_active("You Win")
    app.desktop.keys("Return")
    app.desktop.await_active("Maze - Switchbacks")
    assert [row["name"] for row in build.scores(data)] == ["Ann", "Ann"]


def test_a_released_database_shows_each_players_stars(start: Start, data: Path) -> None:
    shutil.copytree(RELEASE / "data", data)
    app = start(title="Formcade")
    app.control("1 of 20 mazes, 3 stars")
    app.expect("player", "value", "Max")
    app.press("player")
    time.sleep(0.4)
    app.desktop.keys("Home", "Return")
    app.control("0 of 20 mazes, 0 stars")


def test_the_launcher_opens_a_daily_challenge_and_marks_it_done(start: Start) -> None:
    app = start(title="Formcade")
    app.press("daily snake")
    app.desktop.await_active("Snake - Daily")
    app.desktop.keys("x")
    app.save_score("Ann")
    app.kill()
    app = start(title="Formcade")
    app.expect("daily snake", "label", "Daily: done")
    assert app.control("daily echo")["label"] == "Daily"


def test_the_scoreboard_takes_the_instructions_place(start: Start, build: Build, data: Path) -> None:
    park = level(data.parent, "EB.B")
    build.output("play", "yogi", "--bot", "best", "--quiet", "--name", "Ann", "--data-dir", data, "--level", park)
    pass_off_as_people(data)
    app = start("yogi", "--level", park)
    rect = app.control("field")["rect"]
    assert not app.controls("scoreboard")
    app.desktop.keys("x")
    await_phase(app, "playing")
    app.desktop.keys("d")
    wait_until(lambda: app.control("scoreboard")["label"].startswith("Baskets 1; Lives 3; Time 0:0"), "the scoreboard")
    assert app.control("scoreboard")["label"].endswith("Record: Baskets 2")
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
    app.message("You Lose")
    app.desktop.await_active("Maze")
    app.drag([(50 / 3, 50), (25, 50)])
    assert app.until(lambda form: form["phase"] == "playing", "another try")["state"]["circle"][0] > 20
