"""A class contest in the real windows, from making it to the printed standings."""

import json
import re
import time
from pathlib import Path

import pytest
from app import App
from builds import ROOT, Build
from conftest import Start
from desktop import wait_until
from maze_route import SHORT_MAZE, corners
from printer import Printer

pytestmark = [pytest.mark.sanitized, pytest.mark.both]

SAMPLE = ROOT / "tests/samples/spring-cup.formcade-contest"
PARK = "name: Picnic\nTTTTT\nTE.BT\nTTTTT\n"
NAME = "Cup <4b> & %s"


def make_contest(app: App, levels: Path, file: Path) -> None:
    """Of a home-made maze, a home-made park, and a shipped maze."""
    app.menu("f", "n")
    app.desktop.await_active("Contests")
    app.press("New...")
    app.desktop.await_active("New Contest")
    app.desktop.type(NAME)
    for game, key, level in (("Maze", "Home", "maze.txt"), ("Yogi Bear", "Down", "park.txt"), ("Maze", "Home", "")):
        app.press("game")
        time.sleep(0.4)
        app.desktop.keys(key, "Return")
        app.expect("game", "value", game)
        app.press("Add a Round...")
        app.desktop.await_active("Choose a Round")
        if level:
            app.press("More...")
            app.desktop.await_active("More")
            app.press("Open File...")
            app.choose_file("Open Level", levels / level)
        else:
            app.desktop.keys("End", "Return")
        app.click_back_to("New Contest")
    app.press("Save...")
    app.choose_file("Save the Contest", file)
    app.click_back_to(f"Contest - {NAME}")


def play_round(app: App, number: int, name: str, hesitation: float = 0) -> None:
    app.desktop.keys("Home", *["Down"] * (number - 1))
    app.expect("rounds", "selected", number - 1)
    app.press("Play the Round")
    app.desktop.await_active(f"{'Maze' if number == 1 else 'Yogi Bear'} - {NAME}, round {number}")
    if number == 1:
        start, turn, goal = corners(app.state())
        app.drag([start, turn, *[turn] * round(hesitation / 0.07), goal])
    else:
        app.desktop.do("keydown", "Right")
        app.until(lambda form: form["state"]["status"] == "won", "the basket")
        app.desktop.release_everything()
    assert [row[1] for row in app.save_score(name)["rows"]] == [name]
    app.desktop.keys("Escape")
    app.desktop.await_active("Maze" if number == 1 else "Yogi Bear")
    app.menu("f", "x")
    app.desktop.await_active("Contest -")
    wait_until(lambda: app.control("rounds")["rows"][number - 1][4].endswith(name), "the result in the list")
    x, y, _, _ = app.control("rounds")["rect"]
    app.desktop.click(x + 20, y + (28 if app.build.is_windows else 40))


def test_a_contest_is_made_played_by_two_merged_and_printed(start: Start, build: Build, tmp_path: Path, printer: Printer,
                                                            screens: Path) -> None:
    (tmp_path / "maze.txt").write_text(SHORT_MAZE)
    (tmp_path / "park.txt").write_text(PARK)
    contest, stick = tmp_path / "cup.formcade-contest", tmp_path / "stick"
    stick.mkdir()
    teacher = start(title="Formcade")
    make_contest(teacher, tmp_path, contest)
    assert [row[1:3] for row in teacher.control("rounds")["rows"]][:2] == [["Maze", "Short"], ["Yogi Bear", "Picnic"]]

    for name, hesitation, rounds in (("Zoe", 0, [1]), ("Max", 3, [1, 2])):
        pupil = start(contest, title="Contest -", data=tmp_path / name)
        for number in rounds:
            play_round(pupil, number, name, hesitation)
        pupil.desktop.screenshot().save(screens / "contest.png")
        pupil.press("Hand In...")
        pupil.choose_file("Save Your Results", stick / f"{name}.formcade-results")
        assert f"{name} in this file: {len(rounds)}." in pupil.message("Results Saved")
        pupil.desktop.await_active("Contest -")
        pupil.press("Close")
        assert pupil.process.wait(20) == 0

    (stick / "Broken.formcade-results").write_text("not a database")
    teacher.click_back_to("Contest -")
    teacher.press("Merge Files...")
    teacher.choose_all_files("Merge Files", stick)
    teacher.desktop.await_active("Merge Report")
    assert teacher.control("summary")["label"] == "Scores added: 3. Files refused: 1 of 3."
    report = teacher.control("report")["value"]
    assert re.match(r"Broken.*refused.*\nMax.*: 2 added; played by Max; contest: .*\nZoe.*: 1 added; .*$", report)
    teacher.desktop.screenshot().save(screens / "merge report.png")
    teacher.desktop.keys("Return")

    teacher.desktop.await_active("Contest -")
    teacher.press("Merge a Folder...")
    teacher.choose_file("Select Folder" if build.is_windows else "Merge a Folder", stick)
    teacher.desktop.await_active("Merge Report")
    assert teacher.control("summary")["label"] == "Scores added: 0. Files refused: 1 of 3."
    teacher.desktop.keys("Return")

    teacher.desktop.await_active("Contest -")
    teacher.press("Standings")
    teacher.desktop.await_active("Standings")
    expected = [["1", "Max", "3", "1", "2", "0"], ["2", "Zoe", "2", "2", "0", "0"]]
    teacher.expect("scores", "rows", expected)
    teacher.desktop.screenshot().save(screens / "standings.png")
    teacher.desktop.keys("ctrl+p")
    teacher.accept_print_dialog()
    [page] = printer.take_pages(screens / "standings.pdf")
    assert f"Standings - {NAME}" in page and "First place earns as many points" in page and "round 2: Picnic" in page
    assert [line.split() for line in page.splitlines() if re.match(r" *\d +\w", line)] == expected

    teacher.desktop.await_active("Standings")
    teacher.menu("f", "e")
    teacher.choose_file("Export", tmp_path / "standings.csv")
    wait_until((tmp_path / "standings.csv").exists, "the export")
    assert [line.split(",") for line in (tmp_path / "standings.csv").read_text("utf-8").splitlines()[1:]] == expected

    teacher.desktop.await_active("Standings")
    x, y, _, _ = teacher.control("scores")["rect"]
    teacher.desktop.click(x + 20, y + (28 if build.is_windows else 40))
    teacher.press("Watch a Run...")
    teacher.desktop.await_active("Watch a Run")
    teacher.press("OK")
    teacher.until(lambda form: form["state"]["status"] == "won", "the end of the replay")
    assert "a replay of Max" in teacher.control("hint")["label"]


@pytest.mark.parametrize("fault, cause", [("cut", "cut short"), ("newer", "newer version"), ("huge", "limit of 8 MiB")])
def test_a_bad_contest_file_is_refused_and_nothing_is_stored(start: Start, data: Path, tmp_path: Path, fault: str, cause: str) -> None:
    text = SAMPLE.read_text("utf-8")
    file = tmp_path / "bad.formcade-contest"
    newer = json.dumps({**json.loads(text), "formcade_contest": 2})
    file.write_text({"cut": text[:200], "newer": newer, "huge": text + " " * 2**23}[fault])
    app = start(file, title="Formcade Problem")
    assert cause in app.message("Formcade Problem")
    app.desktop.await_active("Formcade")
    app.menu("f", "n")
    app.desktop.await_active("Contests")
    assert app.control("rounds")["count"] == 0


def test_a_contest_saved_by_notepad_is_remembered_and_its_duel_starts_at_once_with_no_demo(start: Start, tmp_path: Path) -> None:
    file = tmp_path / "CUP.Formcade-Contest"
    file.write_text(json.dumps(json.loads(SAMPLE.read_text("utf-8")), indent=2), "utf-16", newline="\r\n")
    first = start(file, title="Contest - Spring Cup")
    first.press("Close")
    assert first.process.wait(20) == 0

    app = start(title="Formcade")
    app.menu("f", "n")
    app.desktop.await_active("Contest - Spring Cup")
    app.desktop.keys("End", "Return")
    app.desktop.await_active("Tron - Spring Cup, round 3")
    app.menu("h", "d")
    assert "no demo" in app.message("Formcade Problem")


def test_a_tournament_s_game_opens_with_both_names_and_the_forfeit(start: Start, build: Build, tmp_path: Path) -> None:
    build.output("tournament", "tron", "--bot", "A&B=no-such-program", "--bot", "easy", "--games", 1, "--record", tmp_path / "games")
    app = start(*(tmp_path / "games").iterdir(), title="Tron")
    assert "A&B forfeits" in app.control("hint")["label"]
    app.until(lambda form: form["phase"] == "over", "the end")
    assert app.control("scoreboard")["label"] == "A&B 0; easy 0"
