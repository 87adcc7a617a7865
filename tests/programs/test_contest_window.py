"""A class contest in the real windows, from making it to the printed standings."""

import json
import re
import shutil
from pathlib import Path

import pytest
from app import App
from builds import RELEASES, ROOT, Build
from conftest import Start
from desktop import wait_until
from maze_route import SHORT_MAZE, corners
from printer import Printer

pytestmark = [pytest.mark.sanitized, pytest.mark.both]

SAMPLE = ROOT / "tests/samples/spring-cup.formcade-contest"
PARK = "name: Picnic\nTTTTT\nTE.BT\nTTTTT\n"
NAME = "Cup <4b> & %s"


def choose_round(app: App, level: Path) -> None:
    app.desktop.await_active("Choose a Round")
    app.press("More...")
    app.desktop.await_active("More")
    app.press("Open File...")
    app.choose_file("Open Level", level)


def make_contest(app: App, levels: Path, file: Path, pupils: str = "Zoe\nMax\nIda") -> None:
    """Of a home-made maze and a home-made park."""
    app.press("Contests")
    app.desktop.await_active("Contests")
    app.press("New...")
    app.desktop.await_active("New Contest")
    app.desktop.type(NAME)
    app.retype("class", pupils)
    for game, key, level in (("Maze", "Home", "maze.txt"), ("Yogi Bear", "Down", "park.txt")):
        app.pick("game", game, key)
        app.press("Add a Round...")
        choose_round(app, levels / level)
        app.click_back_to("New Contest")
    app.press("Save...")
    app.choose_file("Save the Contest", file)
    app.click_back_to(f"Contest - {NAME}")


def select_pupil(app: App, name: str) -> None:
    app.select_row("scores", [row[1] for row in app.control("scores")["rows"]].index(name))


def sit_down(start: Start, contest: Path, data: Path, name: str) -> App:
    """Starts round 1. A name that is not on the class list is typed."""
    app = start(contest, title="Contest -", data=data)
    app.press("Play the Round")
    app.desktop.await_active("Who Is Playing?")
    app.desktop.keys(*{"Zoe": ["Home"], "Max": ["Home", "Down"]}.get(name, ["End"]))
    app.press("OK")
    if name not in ("Zoe", "Max"):
        app.control("name")
        app.desktop.await_active("Who Is Playing?")
        app.retype("name", name)
        app.press("OK")
    app.click_back_to(f"Maze - {NAME}, round 1")
    return app


def win_maze(app: App, hesitation: float) -> None:
    start, turn, goal = corners(app.state())
    app.drag([start, turn, *[turn] * round(hesitation / 0.07), goal])
    app.result()


def hand_in(app: App) -> str:
    app.press("Contest")
    app.click_back_to("Contest -")
    app.press("Hand In")
    receipt = app.message("Handed In")
    app.desktop.await_active("Contest -")
    return receipt


def leave(app: App) -> None:
    app.desktop.keys("ctrl+w")
    assert app.process.wait(20) == 0


def collect(app: App) -> str:
    app.click_back_to("Contest -")
    app.press("Collect")
    app.desktop.await_active("Collected")
    report: str = app.control("report")["value"]
    app.desktop.keys("Return")
    app.desktop.await_active("Contest -")
    return report


def points(app: App) -> list[list[str]]:
    """The standings without the times, which differ from run to run."""
    return [[cell.split(" (")[0] for cell in row] for row in app.control("scores")["rows"]]


def test_a_contest_in_which_everything_goes_wrong_is_put_right(start: Start, build: Build, tmp_path: Path, printer: Printer,
                                                               screens: Path) -> None:
    for name, text in {"maze.txt": SHORT_MAZE, "park.txt": PARK, "other.txt": PARK.replace("Picnic", "Lawn").replace("E.", ".E")}.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "shared").mkdir()
    contest, handed_in = tmp_path / "shared/cup.formcade-contest", tmp_path / "shared/hand-ins"
    teacher = start(title="Formcade")
    make_contest(teacher, tmp_path, contest)

    # Zoe hands in after round 1, and her next score follows by itself.
    zoe = sit_down(start, contest, tmp_path / "pc1", "Zoe")
    win_maze(zoe, 4)
    receipt = hand_in(zoe)
    assert re.search(r"for Zoe:\s+1. Maze: Short – [\d.]+ seconds\s+Unfinished:\s+2. Yogi Bear: Picnic – not played.*hand-ins.*your login",
                     receipt, re.DOTALL)
    zoe.press("Play the Round")
    zoe.desktop.await_active("Maze")
    win_maze(zoe, 4)
    zoe.press("Next Round")
    zoe.click_back_to(f"Yogi Bear - {NAME}, round 2")
    zoe.desktop.do("keydown", "Right")
    zoe.result()
    zoe.desktop.release_everything()
    assert "Your hand-in has been brought up to date." in zoe.control("story")["label"].replace("\n", " ")
    zoe.press("Contest")
    zoe.click_back_to("Contest -")
    zoe.desktop.screenshot().save(screens / "contest.png")
    leave(zoe)

    for data, name, hesitation in (("pc2", "Zoey", 0), ("pc3", "Rude", 1)):
        pupil = sit_down(start, contest, tmp_path / data, name)
        win_maze(pupil, hesitation)
        hand_in(pupil)
        leave(pupil)
    late = sit_down(start, contest, tmp_path / "pc4", "Max")
    win_maze(late, 2)
    late.kill()

    (handed_in / "Broken.formcade-results").write_text("not a database")
    shutil.copy(RELEASES[1] / "handed-in/ida.formcade-results", handed_in)
    report = collect(teacher)
    assert re.match(r"Broken.*refused.*\nNot handed in: Ida, Max.\n1 file is of another contest, Autumn Cup", report), report
    assert re.search(r"\nZoe \(\w+ on \S+\): 3 added\n +round 1: [\d.]+ seconds; round 2: 1 basket", report), report

    teacher.press("Standings")
    teacher.desktop.await_active(f"Standings - {NAME}")
    wait_until(lambda: "Zoe and Zoey are nearly alike" in teacher.control("findings")["value"], "the two spellings to be found")
    select_pupil(teacher, "Zoey")
    teacher.press("Join With...")
    teacher.desktop.await_active("Join With")
    teacher.press("OK")
    teacher.desktop.await_active("Standings")
    teacher.expect("corrections", "items", ["Zoey is joined with Zoe"])
    select_pupil(teacher, "Rude")
    teacher.press("Leave Out")
    wait_until(lambda: [row[1] for row in points(teacher)] == ["Zoe", "Ida", "Max"], "the name to go")
    teacher.press("Undo")
    wait_until(lambda: "Rude" in [row[1] for row in points(teacher)], "the name to come back")
    select_pupil(teacher, "Rude")
    teacher.press("Leave Out")
    teacher.expect("corrections", "items", ["Rude is left out", "Zoey is joined with Zoe"])
    teacher.desktop.keys("ctrl+w")

    teacher.click_back_to("Contest -")
    teacher.press("Edit...")
    teacher.desktop.await_active("Edit the Contest")
    teacher.press("rounds")
    teacher.desktop.keys("End")
    teacher.press("Replace...")
    teacher.desktop.await_active("Replace the Round")
    teacher.press("OK")
    choose_round(teacher, tmp_path / "other.txt")
    teacher.click_back_to("Edit the Contest")
    teacher.press("Save...")
    assert "Round 2 has scores already" in teacher.message("Please Confirm", "alt+s")
    contest.unlink()  # or each system would ask about replacing it in its own way
    teacher.choose_file("Save the Contest", contest)
    teacher.click_back_to("Contest -")

    # Max played before the change, and hands in after it. His copy follows the file.
    late = start(title="Formcade", data=tmp_path / "pc4")
    late.press("Contests")
    late.desktop.await_active("Contest -")
    wait_until(lambda: late.control("rounds")["rows"][1][2] == "Lawn", "the new round")
    late.press("Hand In")
    assert "Handed in for Max" in late.message("Handed In")
    late.kill()
    assert len(list(handed_in.glob("cup-4b-s-*"))) == 4

    assert "also a round that is no longer in the contest" in collect(teacher)
    teacher.press("Standings")
    teacher.desktop.await_active("Standings")
    expected = [["1", "Zoe", "3", "3", "absent"], ["2", "Max", "2", "2", "absent"], ["3", "Ida", "0", "absent", "absent"]]
    wait_until(lambda: points(teacher) == expected, "the corrected standings")
    shown = teacher.control("scores")["rows"]
    teacher.desktop.screenshot().save(screens / "standings.png")
    teacher.desktop.keys("ctrl+p")
    teacher.accept_print_dialog()
    [page] = printer.take_pages(screens / "standings.pdf")
    assert f"Standings - {NAME}" in page and "Not handed in: Ida." in page and "Lawn" in page and "Rude" not in page
    assert [line.split() for line in page.splitlines() if re.match(r" *\d +\w+ +\d", line)] == [" ".join(row).split() for row in shown]

    teacher.desktop.await_active("Standings")
    teacher.menu("f", "e")
    teacher.choose_file("Export", tmp_path / "standings.csv")
    wait_until((tmp_path / "standings.csv").exists, "the export")
    exported = (tmp_path / "standings.csv").read_text("utf-8-sig").splitlines()
    assert exported[0].startswith("Rank,Name,Points,1. Maze: Short,") and exported[3] == "3,Ida,0,0,absent,0,absent"
    assert build.output("standings", NAME, "--format", "csv", "--data-dir", teacher.data).splitlines()[1:] == exported[1:]

    teacher.desktop.await_active("Standings")
    select_pupil(teacher, "Max")
    teacher.press("Runs...")
    teacher.desktop.await_active("Runs")
    teacher.press("Watch")
    teacher.until(lambda form: form["state"]["status"] == "won", "the end of the replay")
    assert "a replay of Max" in teacher.control("hint")["label"]


def test_a_lost_round_is_handed_in_as_failed_to_another_folder_and_leaving_asks_first(start: Start, build: Build, tmp_path: Path) -> None:
    shutil.copy(SAMPLE, tmp_path)
    (tmp_path / "hand-ins").write_text("a file is in the folder's way")
    (tmp_path / "stick").mkdir()
    app = start(tmp_path / SAMPLE.name, title="Contest -")
    app.press("Play the Round")
    app.desktop.await_active("Maze")
    app.desktop.do("keydown", "Left")
    app.result()
    app.desktop.release_everything()
    app.desktop.keys("F2")
    app.desktop.await_active("Levels")
    app.desktop.keys("Return")
    assert "not part of the contest" in app.message("Please Confirm")
    app.click_back_to("Maze - Spring Cup, round 1")

    app.press("Contest")
    app.click_back_to("Contest -")
    app.press("Hand In")
    app.desktop.await_active("Who Is Playing?")
    app.desktop.type("Ann\n")
    assert "Nothing has been handed in" in app.message("Please Confirm", "alt+f")
    app.choose_folder("Choose a Folder to Hand In To", tmp_path / "stick")
    assert "tried, but no result yet" in app.message("Handed In")
    build.output("merge", tmp_path / "stick", "--data-dir", tmp_path / "teacher")
    [row] = json.loads(build.output("standings", "spring", "--format", "json", "--data-dir", tmp_path / "teacher"))
    assert (row["name"], [each["status"] for each in row["rounds"]]) == ("Ann", ["failed", "absent", "absent"])


def test_a_run_that_is_given_to_another_name_leaves_the_first_ones_hand_in(start: Start, build: Build, tmp_path: Path) -> None:
    (tmp_path / "maze.txt").write_text(SHORT_MAZE)
    (tmp_path / "park.txt").write_text(PARK)
    app = start(title="Formcade")
    make_contest(app, tmp_path, tmp_path / "cup.formcade-contest", pupils=" ")
    for name in ("Ann", "Bo"):
        app.press("Play the Round")
        app.desktop.await_active("Maze")
        win_maze(app, 0)
        app.retype("name", name)
        if name == "Ann":
            hand_in(app)
    app.press("Contest")
    assert "a new name for Ann" in app.message("Who Is Playing?", "alt+n")
    app.click_back_to("Contest -")
    assert ": 1 added; played by Ann;" in build.output("merge", tmp_path / "hand-ins", "--data-dir", tmp_path / "teacher")


def test_a_file_that_somebody_has_changed_replaces_the_teachers_contest_only_on_request(start: Start, tmp_path: Path) -> None:
    file = tmp_path / "cup.formcade-contest"
    app = start(SAMPLE, title="Contest -")
    app.press("Duplicate...")
    app.desktop.await_active("New Contest")
    app.press("Save...")
    app.choose_file("Save the Contest", file)
    app.click_back_to("Contest - Spring Cup 2")
    leave(app)
    forged = json.loads(file.read_text("utf-8"))
    file.write_text(json.dumps({**forged, "rounds": forged["rounds"][1:]}))
    for key, rounds in (("Escape", 3), ("alt+t", 2)):
        app = start(file, title="Please Confirm")
        assert "differs from the contest on this PC" in app.message("Please Confirm", key)
        app.expect("rounds", "count", rounds)
        app.click_back_to("Contest -")
        leave(app)


def test_a_duplicate_joins_a_season_whose_standings_fill_the_screen(start: Start, build: Build, data: Path, tmp_path: Path) -> None:
    build.output("merge", RELEASES[1] / "handed-in", "--data-dir", data)
    app = start(RELEASES[1] / "autumn-cup.formcade-contest", title="Contest -")
    app.desktop.keys("F1")
    app.desktop.await_active("Help on Contests")
    app.desktop.keys("Escape")
    app.desktop.await_active("Contest -")
    app.press("Duplicate...")
    app.desktop.await_active("New Contest")
    app.press("Save...")
    app.choose_file("Save the Contest", tmp_path / "next.formcade-contest")
    app.click_back_to("Contest - Autumn Cup: 4b, round one 2")
    app.press("Seasons...")
    app.desktop.await_active("Seasons")
    app.desktop.type("Term\n")
    app.click_back_to("Standings - Term")
    app.expect("scores", "rows", [[str(rank), name, str(total), f"{total} (place {rank})", "absent"]
                                  for rank, name, total in ((1, "Zoë", 9), (2, "Max", 4), (3, "Ida", 3))])
    app.press("Full Screen")
    app.expect("projector", "rect", [0, 0, 1366, 768])
    app.desktop.await_active("Standings on")
    app.desktop.keys("Escape")
    app.desktop.await_active("Standings - Term")
    assert [row["points"] for row in json.loads(build.output("standings", "term", "--format", "json", "--data-dir", data))] == [9, 4, 3]

    app.desktop.do("search", "--name", "^Contest -", "windowactivate", "--sync")
    app.press("Seasons...")
    app.desktop.await_active("Seasons")
    app.press("Delete")
    app.message("Please Confirm", "alt+d")
    app.desktop.await_active("Seasons")
    app.desktop.keys("Escape")
    wait_until(lambda: len(app.titles()) == 1, "the deleted season's standings to close")


@pytest.mark.parametrize("fault, cause", [("cut", "cut short"), ("newer", "newer version"), ("huge", "limit of 8 MiB")])
def test_a_bad_contest_file_is_refused_and_nothing_is_stored(start: Start, data: Path, tmp_path: Path, fault: str, cause: str) -> None:
    text = SAMPLE.read_text("utf-8")
    file = tmp_path / "bad.formcade-contest"
    newer = json.dumps({**json.loads(text), "formcade_contest": 3})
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
    first.desktop.keys("ctrl+w")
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
    app = start(*(tmp_path / "games").glob("*.formcade"), title="Tron")
    assert "A&B forfeits" in app.control("hint")["label"]
    app.until(lambda form: form["phase"] == "over", "the end")
    assert app.control("scoreboard")["label"] == "A&B 0; easy 0"
