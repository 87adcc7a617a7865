"""Yogi Bear, Snake, Labyrinth, Tron and Echo in real windows, from the first key to a saved row."""

import math
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pytest

from app import App, Pixel, labels
from builds import LINUX, ROOT, Build
from conftest import Start
from desktop import wait_until

pytestmark = pytest.mark.sanitized


def level(folder: Path, *rows: str) -> Path:
    (folder / "level.txt").write_text("\n".join(rows))
    return folder / "level.txt"


def prefer_classic(data: Path, game: str) -> None:
    LINUX.output("play", "maze", "--bot", "best", "--quiet", "--name", "first", "--data-dir", data)
    with closing(sqlite3.connect(data / "formcade.db")) as database, database:
        database.execute("INSERT INTO settings VALUES (?, 'classic')", (f"{game}.option.mode",))


def await_phase(app: App, phase: str, seconds: float = 20) -> None:
    app.until(lambda form: form["phase"] == phase, phase, seconds)


@pytest.mark.both
def test_yogi_ends_with_a_key_held_and_it_types_nothing(start: Start, build: Build, data: Path, tmp_path: Path) -> None:
    app = start("yogi", "--level", level(tmp_path, "TTTT", "THTT", "T.TT", "TB..", "TE.B"))
    assert labels(app.form()["menus"][0]["items"]) == ["Levels...", "Restart", "Pause", "High Scores", "", "Exit"]
    for lives in (2, 1):
        app.desktop.do("keydown", "w")
        app.until(lambda form: form["state"]["lives"] == lives, "the catch")
        time.sleep(1.5)
        assert (app.state()["lives"], app.state()["player"]) == (lives, [1, 4])  # the key that is still down does nothing
        app.desktop.do("keyup", "w")
    app.desktop.do("keydown", "w")
    app.result()
    time.sleep(0.5)
    assert app.control("name")["value"].startswith("Guest (") and app.state()["lives"] == 0
    app.desktop.do("keyup", "w")
    assert app.save_score("Ann")["rows"][0][:4] == ["1", "Ann", "1", "1"]
    assert len(build.scores(data)) == 1


@pytest.mark.both
def test_snake_is_saved_with_its_place_but_a_score_of_0_is_not(start: Start, data: Path, tmp_path: Path) -> None:
    prefer_classic(data, "snake")
    desert = level(tmp_path, *["." * 8] * 4)

    def seed_that_scores(score: int) -> int:
        return next(seed for seed in range(999)
                    if LINUX.last_state("play", "snake", "--level", desert, "--seed", seed, stdin="\n" * 9)["score"] == score)

    app = start("snake", "--level", desert, "--seed", seed_that_scores(0))
    app.desktop.keys("space")
    app.result()
    assert "edge" in app.control("result")["label"] and app.controls("name") and not app.controls("story")
    app.desktop.keys("Escape")
    app.desktop.await_active("Snake")
    app.exit()

    app = start("snake", "--level", desert, "--seed", seed_that_scores(1))
    app.desktop.keys("x")
    assert app.save_score("Bo")["rows"][0][:3] == ["1", "Bo", "1"]
    app.desktop.keys("Escape")
    app.desktop.await_active("Snake")
    app.desktop.keys("Return")
    await_phase(app, "ready")
    app.desktop.keys("x")
    app.result()
    assert app.control("name")["value"] == "Bo" and "place 2 of 2" in app.control("story")["label"]
    app.desktop.keys("F4")
    app.expect("scores", "selected", 1)  # of two equal scores, the new one is second


@pytest.mark.both
def test_the_classic_labyrinth_is_dark_and_is_escaped(start: Start, data: Path, tmp_path: Path) -> None:
    prefer_classic(data, "labyrinth")
    ring = level(tmp_path, "#" * 9, "#.......#", "#.#####.#", "#.......#", "#" * 9)
    keys = "".join("up\n" * 16 + "right\n" * 60)
    # A seed on which the dragon stays clear of the way even if the player is slow.
    seed = next(seed for seed in range(999) if all(
        LINUX.last_state("play", "labyrinth", "--level", ring, "--seed", seed, stdin="\n" * delay + keys)["status"] == "won"
        for delay in (0, 20, 40)))
    app = start("labyrinth", "--level", ring, "--seed", seed)
    lit, dark = (app.desktop.screenshot().getpixel(pixel) for pixel in app.pixels([(27, 39), (61, 39)]))
    assert dark == (0, 0, 0) != lit
    app.desktop.do("keydown", "Up")
    app.until(lambda form: form["state"]["player"] == [1, 1], "the corner")
    app.desktop.do("keydown", "d", "keyup", "Up")
    await_phase(app, "over")
    app.desktop.do("keyup", "d")
    assert app.save_score("Cy")["rows"][0][:3] == ["1", "Cy", "1"]


@pytest.mark.both
def test_the_hunt_is_won_by_sneaking_and_the_torch_is_covered_by_key_click_button_and_pad(start: Start, tmp_path: Path) -> None:
    app = start("labyrinth", "--level", level(tmp_path, "#" * 15, "#..K.$........#", "#.###########.#", "#....D........#", "#" * 15))
    app.pad("plug")
    time.sleep(1.3)
    ways: list[Callable[[], None]] = [
        lambda: app.press("Torch"), lambda: app.desktop.click(*cell_on_screen(app, 1, 3)), lambda: app.pad("down x"),
        lambda: app.desktop.keys("space"), lambda: app.desktop.keys("space")]
    for covers in ways:
        was_covered = app.state()["covered"]
        covers()
        app.until(lambda form: form["state"]["covered"] != was_covered, "the torch")
    app.desktop.do("keydown", "Up", "sleep", 0.1, "keydown", "Right")  # the turn is pressed early
    app.until(lambda form: form["state"]["key"] is None, "the key")
    app.desktop.keys("space")
    assert app.result()["title"] == "You Win" and app.state()["treasures"] == []


def test_a_large_labyrinth_follows_the_player_and_shows_nothing_beyond_the_torch(start: Start, tmp_path: Path) -> None:
    large = level(tmp_path, LINUX.output("generate", "labyrinth", "--seed", 1, "--size", "31x31"))
    LINUX.output("play", "labyrinth", "--level", large, "--seed", 1, "--bot", "best", "--ticks", 330,
                 "--record", tmp_path / "walk.formcade")
    app = start(tmp_path / "walk.formcade", title="Labyrinth")
    await_phase(app, "over")
    x, y = app.state()["player"]
    time.sleep(0.5)
    side = app.control("field")["scale"] * 100 / 31
    left, top, width, height = app.control("field")["rect"]
    hero = app.pixels([((x + 0.5) * 100 / 31, (y + 0.5) * 100 / 31)])[0]
    assert side >= 60 and left + 3 * side < hero[0] < left + width - 3 * side and top + 3 * side < hero[1] < top + height - 3 * side

    shot = app.desktop.screenshot()
    lit = [math.dist((across, down), hero) / side for across in range(left + 140, left + width, 3) for down in range(top, top + height, 3)
           if shot.getpixel((across, down)) != (0, 0, 0)]
    assert 3 < max(lit) < 4.5  # he may be a step from his cell


@pytest.mark.both
def test_tron_hears_both_riders_and_counts_the_wins(start: Start, tmp_path: Path) -> None:
    arena = level(tmp_path, "#" * 12, "#..........#", "#1........2#", "#..........#", "#..........#", "#" * 12)
    app = start("tron", "--level", arena)
    app.press("Two Players...")
    app.desktop.await_active("Play with Friends")
    for field, name in (("tron.name1", "Ann"), ("tron.name2", "ANN")):
        app.retype(field, name)
    app.press("Play")
    assert "different names" in app.message("Formcade Problem")
    app.desktop.await_active("Play with Friends")
    app.retype("tron.name2", "Bo")
    choose_under_more(app, ("rules", "Classic"))
    app.press("Play")

    for wins in (1, 2):
        app.desktop.await_active("Tron")
        app.desktop.keys("x")
        await_phase(app, "playing")
        app.desktop.do("keydown", "s", "key", "Down", "keydown", "d", "keyup", "s", "key", "Right", "keyup", "d")
        await_phase(app, "over")
        assert app.state()["trails"] == [[[1, 2], [1, 3], [2, 3]], [[10, 2], [10, 3]]]
        app.result()
        assert f"Ann: {wins}\nBo: 0" in app.control("story")["label"] and not app.controls("name")
        app.desktop.keys("F4")
        app.desktop.await_active("High Scores")
        assert [row[:3] for row in app.control("scores")["rows"]] == [["1", "Ann", str(wins)]]
        app.desktop.keys("Escape")
        app.desktop.await_active("Tron")
        app.desktop.keys("Return")


def choose_under_more(app: App, *options: tuple[str, str]) -> None:
    """Gives each of those options its second value."""
    app.press("More...")
    app.desktop.await_active("More")
    for option, value in options:
        app.pick(option, value, "Down")
    app.press("OK")
    app.desktop.await_active("Play with Friends")


def test_a_tron_match_of_three_adds_each_round_to_its_winners_counter(start: Start, tmp_path: Path) -> None:
    arena = level(tmp_path, "#" * 9, "#1......#", "#" * 9, "#2.....##", "#" * 9, "#3...####", "#" * 9)
    app = start("tron", "--level", arena)
    app.press("Two Players...")
    app.desktop.await_active("Play with Friends")
    choose_under_more(app, ("match", "First to 3"), ("riders", "Three"))
    app.press("Play")
    app.desktop.await_active("Tron")
    app.desktop.keys("x")
    await_phase(app, "over", 90)
    app.result()
    assert app.state()["wins"] == [3, 2, 2]
    app.desktop.keys("F4")
    app.desktop.await_active("High Scores")
    assert [row[1:3] for row in app.control("scores")["rows"]] == [["Guest", "3"], ["Player 2", "2"]]  # the third is the computer


def test_echos_timeline_follows_the_turn_and_the_last_room_has_an_ending(start: Start) -> None:
    room = sorted((ROOT / "levels/echo").iterdir())[-1]
    solution = next(line for line in room.read_text().splitlines() if line.startswith("solution")).split()[1]
    keys = [{"U": "Up", "R": "Right", "D": "Down", "L": "Left", "W": "space", "/": "r"}[move] for move in solution]
    first = solution.index("/") + 1
    app = start("echo", "--level", room)
    app.desktop.keys(*keys[:first + 1])
    app.expect("timeline", "label", "Turn 2. Echo 1: blocked.")  # by the player, as this room wants
    app.desktop.keys(*keys[first + 1:])
    app.result()
    assert "out of the loop" in " ".join(app.control("story")["label"].split())


def cell_on_screen(app: App, x: int, y: int) -> Pixel:
    board = app.state()["board"]
    side = 100 / max(len(board), len(board[0]))
    return app.pixels([((x + 0.5) * side, (y + 0.5) * side)])[0]


def test_yogi_walks_to_a_held_pointer_and_stops_when_it_is_let_go(start: Start, tmp_path: Path) -> None:
    app = start("yogi", "--level", level(tmp_path, "E.T...", "......", ".....B"))
    app.desktop.do("mousemove", *cell_on_screen(app, 4, 1), "mousedown", 1)
    app.until(lambda form: form["state"]["player"] == [4, 1], "the walk past the tree")
    app.desktop.do("mouseup", 1, "mousemove", *cell_on_screen(app, 5, 2), "sleep", 0.5)
    assert app.state()["player"] == [4, 1]
    app.desktop.do("mousedown", 1)
    app.until(lambda form: form["state"]["status"] == "won", "the basket")


@pytest.mark.both
def test_the_sandwich_is_dropped_by_key_click_button_and_pad_and_draws_a_lookout(start: Start, tmp_path: Path) -> None:
    app = start("yogi", "--level", level(tmp_path, "E.BBB.......", "TTTTTTTTTTT.", "B..........L"))
    app.pad("plug")
    time.sleep(1.3)
    ways: list[Callable[[], None]] = [lambda: app.desktop.keys("space"), lambda: app.desktop.click(*cell_on_screen(app, 2, 0)),
                                      lambda: app.press("Sandwich"), lambda: app.pad("down x")]
    for column, drops in enumerate(ways, 1):
        app.desktop.keys("Right")
        app.until(lambda form: form["state"]["player"] == [column, 0] and form["state"]["has_sandwich"], "the step")
        drops()
        app.until(lambda form: form["state"]["sandwich"] == [column, 0], "the sandwich")
    app.until(lambda form: form["state"]["lookouts"][0]["mood"] != "watching", "the lookout to smell it")


@pytest.mark.both
def test_a_second_person_steers_the_cobra_with_the_arrows(start: Start) -> None:
    app = start("snake", "--seed", 1)
    app.open_levels()
    app.press("Two Players")
    app.until(lambda form: form["state"]["rival"], "the cobra")
    app.desktop.await_active("Snake")
    (x, y), (tail_x, _) = app.state()["rival"]
    key, turned = ("Down", [x, y + 1]) if x != tail_x else ("Right", [x + 1, y])
    app.desktop.keys(key)
    app.until(lambda form: turned in form["state"]["rival"], "the cobra's turn")
    assert app.result()["title"] == "Game Over" and not app.controls("name")


def test_a_click_ahead_starts_the_snake_and_the_next_turns_it_once(start: Start, tmp_path: Path) -> None:
    app = start("snake", "--level", level(tmp_path, *["." * 40] * 40), "--seed", 1)
    (column, row), neck = app.state()["snake"]
    assert neck == [column, row + 1]
    app.desktop.click(*cell_on_screen(app, column, 0))
    assert app.until(lambda form: form["state"]["tick"] >= 1, "a step")["state"]["snake"][0][0] == column
    app.desktop.do("mousemove", *cell_on_screen(app, 39, 0), "mousedown", 1)
    x, y = app.until(lambda form: form["state"]["lives"] == 2, "the right edge")["state"]["snake"][0]
    assert x == 39 and y > 0


@pytest.mark.both
def test_an_echo_room_is_won_with_the_mouse_alone(start: Start, tmp_path: Path) -> None:
    app = start("echo", "--level", level(tmp_path, "1.@.A.X"))
    plate, way_out = cell_on_screen(app, 0, 0), cell_on_screen(app, 6, 0)
    app.desktop.click(*way_out)
    wait_until(lambda: "Door A is shut" in app.control("hint")["label"], "the walk to end at the door")
    app.press("Undo")
    app.desktop.click(*plate)
    app.until(lambda form: form["state"]["player"] == [0, 0], "the walk to the plate")
    app.press("Rewind")
    app.desktop.click(*way_out)  # the walk waits for the door
    assert app.save_score("Ed")["rows"][0][:3] == ["1", "Ed", "7"]


@pytest.mark.both
def test_echos_hints_come_on_request_and_its_timeline_mends_a_plan(start: Start) -> None:
    app = start("echo", "--level", ROOT / "levels/echo/05-after-you.txt")
    assert "block the corridor" not in app.control("headline")["label"] + app.control("hint")["label"]
    for text in ("Let it wait until you are ahead", "A ring shows", "Go on like this:  wait  wait  \u2192  \u2192  \u2192  rewind"):
        app.press("Hint")
        wait_until(lambda: text in app.control("hint")["label"], text)

    app.desktop.keys("d", "d", "d", "r")
    x, y, width, _ = app.control("timeline")["rect"]
    app.desktop.click(x + width / 8, y + 12)  # the echo's title
    for button, lines in (("Add Wait", ["WRRR", ""]), ("Add Wait", ["WWRRR", ""]), ("Undo", ["WRRR", ""]), ("Redo", ["WWRRR", ""])):
        app.press(button)
        app.until(lambda form: form["state"]["lines"] == lines, button)
    app.desktop.keys(*["d"] * 8)
    app.result()
    assert app.state()["score"] == 13


def test_a_win_moves_tron_up_its_ladder_for_good(start: Start, tmp_path: Path) -> None:
    app = start("tron")
    assert "Opponent 1 of 6: Moth" in app.control("headline")["label"]
    app.kill()
    trap = level(tmp_path, "#" * 9, "#1......#", "#" * 9, "#2.######", "#" * 9)
    app = start("tron", "--level", trap)
    app.desktop.keys("d")
    app.result()
    app.kill()
    app = start("tron")
    assert "Opponent 2 of 6: Mole" in app.control("headline")["label"]
    app.desktop.keys("d", "space")
    app.until(lambda form: form["state"]["charges"][0] == 0, "the boost")


def test_an_echo_room_is_won(start: Start, tmp_path: Path) -> None:
    app = start("echo", "--level", level(tmp_path, "1.@.A.X"))
    app.desktop.keys("d", "u", "a", "Left", "r", "space", "Right", "d", "d", "d")
    assert app.save_score("Ed")["rows"][0][:3] == ["1", "Ed", "7"]


def test_the_manuals_example_game_is_played_and_saved(start: Start) -> None:
    app = start("coin", env={"FORMCADE_EXAMPLE": "1"})
    x, y = app.state()["coin"]
    app.desktop.keys(*["Right"] * x, *["Down"] * y)
    assert app.save_score("Flo")["rows"][0][:3] == ["1", "Flo", str(x + y)]


def test_a_seed_or_a_level_opens_in_the_windows_own_mode(start: Start) -> None:
    for words in (("--seed", 5), ("--level", ROOT / "levels/snake/03-oasis.txt")):
        assert "lives" in start("snake", *words).state()
