"""The score window, printing, and what the player is told when the database fails."""

import re
import shutil
import sqlite3
import time
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from app import App
from builds import LINUX, RELEASES, Build
from conftest import Start
from desktop import wait_until
from maze_route import corners
from printer import Printer

pytestmark = pytest.mark.sanitized

LONG_NAME = "W" * 40


def fill(data: Path, names: list[str]) -> None:
    """Saves one real score, and copies it for each name with a time of 1, 2, 3... seconds."""
    LINUX.output("play", "maze", "--bot", "best", "--quiet", "--name", "seed", "--data-dir", data)
    with closing(sqlite3.connect(data / "formcade.db")) as database, database:
        for rank, name in enumerate(names, 1):
            database.execute("INSERT INTO scores SELECT NULL, ?1, table_id, ?1, lower(?1), ?2, ?2, 0, 0, 0, ?2, 0, played_at, 'person', 0 "
                             "FROM scores WHERE name = 'seed'", (name, rank * 1000))
        database.execute("DELETE FROM scores WHERE name = 'seed'")


def open_scores(start: Start) -> App:
    app = start("maze", "--seed", 1)  # the first maze, even if it is solved
    app.desktop.keys("F4")
    app.desktop.await_active("High Scores")
    return app


def names_in(app: App) -> list[str]:
    return [row[1] for row in app.control("scores")["rows"]]


def test_an_empty_table_says_how_to_get_on_it(start: Start) -> None:
    assert "Reach the goal" in open_scores(start).control("note")["label"]


@pytest.mark.both
def test_it_opens_on_ten_shows_all_sorts_filters_and_copies(start: Start, data: Path) -> None:
    names = [f"{letter} player" for letter in "lkjihgfedcba"]
    fill(data, names)
    app = open_scores(start)
    assert names_in(app) == names[:10]
    app.press("Show all")
    wait_until(lambda: names_in(app) == names, "all rows")
    x, y, width, _ = app.control("scores")["rect"]
    app.desktop.click(x + width * 0.3, y + 10)
    wait_until(lambda: names_in(app) == sorted(names), "the order by name")
    app.menu("s", "3")
    wait_until(lambda: names_in(app) == names, "the order by time, with 9 before 10")

    app.press("Player")
    time.sleep(0.4)
    app.desktop.keys("Down", "Down", "Return")
    wait_until(lambda: [row[:2] for row in app.control("scores")["rows"]] == [["11", "b player"]], "one player's rows")
    app.desktop.keys("ctrl+c")
    wait_until(lambda: app.desktop.run("xclip", "-o", "-selection", "clipboard").startswith("11\tb player\t11.00\t"), "the clipboard")


def test_it_shows_people_unless_asked_and_can_show_each_one_s_best_and_add_tables_up(start: Start, build: Build, data: Path) -> None:
    fill(data, ["Ann", "ANN", "Bo"])
    build.output("play", "maze", "--bot", "best", "--quiet", "--name", "robot", "--data-dir", data)
    app = open_scores(start)
    assert names_in(app) == ["Ann", "ANN", "Bo"]
    app.press("Each player's best only")
    wait_until(lambda: [row[:2] for row in app.control("scores")["rows"]] == [["1", "Ann"], ["2", "Bo"]], "the best only")
    app.press("Include bots and programs")
    wait_until(lambda: ["robot", "bot"] in [[row[1], row[-1]] for row in app.control("scores")["rows"]], "the bot's row")
    app.press("Standings")
    app.desktop.await_active("Standings")
    app.expect("scores", "rows", [["1", "Ann", "2", "2"], ["2", "Bo", "1", "1"]])
    assert "T1 = Maze: First Steps" in app.control("rule")["value"]


@pytest.mark.both
def test_export_back_up_delete_clear_and_merge(start: Start, build: Build, data: Path, tmp_path: Path) -> None:
    fill(data, ["=1+1", "Zoë", "Max"])
    app = open_scores(start)
    app.menu("f", "e")
    app.choose_file("Export", tmp_path / "out")
    wait_until((tmp_path / "out.csv").exists, "the export, with its extension")
    assert (tmp_path / "out.csv").read_text("utf-8") == build.output("scores", "--format", "csv", "--data-dir", data)

    app.desktop.await_active("High Scores")
    app.menu("f", "b")
    app.choose_file("Back Up", tmp_path / "copy.db")
    app.message("Backup Made")
    app.desktop.await_active("High Scores")
    x, y, _, _ = app.control("scores")["rect"]
    app.desktop.click(x + 20, y + (28 if build.is_windows else 40))
    for answer, left in (("Return", 3), ("Escape", 3), ("alt+d", 2)):
        app.desktop.keys("Delete")
        assert "=1+1" in app.message("Please Confirm", answer)
        app.desktop.await_active("High Scores")
        app.expect("scores", "count", left)
    app.menu("f", "m")
    app.choose_file("Merge", tmp_path / "copy.db")
    app.desktop.await_active("Merge Report")
    assert app.control("report")["value"] == "copy.db: 0 added, 2 here already, 1 deleted here; played by =1+1, Zoë, Max"
    app.press("Bring the Deleted Scores Back")
    app.expect("report", "value", "copy.db: 1 added (1 unproven), 2 here already; played by =1+1, Zoë, Max")
    app.desktop.await_active("Merge Report")
    app.desktop.keys("Return")
    app.desktop.await_active("High Scores")
    assert app.control("scores")["rows"][0][-1] == "unproven"  # fill() makes no replays
    assert names_in(app) == ["=1+1", "Zoë", "Max"]
    app.menu("e", "l")
    app.message("Please Confirm", "alt+l")
    app.expect("scores", "count", 0)


@pytest.mark.both
def test_120_rows_are_printed_and_read_back(start: Start, data: Path, printer: Printer, screens: Path) -> None:
    names = ["a'b <&> %s", "Zoë Müller", LONG_NAME, *(f"Player {number}" for number in range(4, 121))]
    fill(data, names)
    app = open_scores(start)
    app.press("Show all")
    app.expect("scores", "count", 120)
    app.desktop.keys("ctrl+p")
    app.accept_print_dialog()

    pages = printer.take_pages(screens / "scores.pdf")
    assert len(pages) >= 3
    for number, page in enumerate(pages, 1):
        assert re.search(r"Rank +Name +Seconds +Date", page) and "First Steps" in page and f"Page {number} of {len(pages)}" in page
    rows = re.findall(r"^ *(\d+) +(\S.*?) +(\d+)\.00 +\d+[-/]", "".join(pages), re.MULTILINE)
    assert [(int(rank), int(seconds)) for rank, _, seconds in rows] == [(rank, rank) for rank in range(1, 121)]
    assert [name for _, name, _ in rows if not name.startswith("WW")] == [name for name in names if name != LONG_NAME]
    assert pages[0].count("W") == len(LONG_NAME)

    app.desktop.await_active("High Scores")
    app.menu("f", "u")
    app.desktop.await_active("Setup Page" if app.build.is_windows else "Page Setup")
    app.desktop.keys("Escape")
    app.desktop.await_active("High Scores")
    app.menu("f", "v")
    assert app.window("Print Preview")
    time.sleep(0.5)


@pytest.mark.both
def test_a_busy_database_offers_a_retry_and_the_result_is_kept(start: Start, build: Build, data: Path) -> None:
    fill(data, ["earlier"])
    app = start("maze", "--seed", 1)
    route = corners(app.state())
    app.drag(route[:-1])

    # Wine and Linux do not see each other's locks, so there a folder in the journal's place makes the save fail.
    with closing(sqlite3.connect(data / "formcade.db", isolation_level=None)) as other:
        if build.is_windows:
            (data / "formcade.db-journal").mkdir()
        else:
            other.execute("BEGIN EXCLUSIVE")
        app.drag(route[-2:])
        app.desktop.await_active("Formcade Problem")
        assert "not been saved yet" in app.look()["messages"][0]
        if build.is_windows:
            (data / "formcade.db-journal").rmdir()
    app.desktop.keys("alt+r")
    assert "patient" in [row[1] for row in app.save_score("patient")["rows"]]


@pytest.mark.parametrize("fault", ["damaged", "newer"])
@pytest.mark.both
def test_the_player_is_told_of_a_bad_database_and_can_play(start: Start, data: Path, fault: str) -> None:
    fill(data, [])
    if fault == "damaged":
        (data / "formcade.db").write_text("junk" * 100)
    else:
        with closing(sqlite3.connect(data / "formcade.db")) as database:
            database.execute("PRAGMA user_version = 99")
    before = (data / "formcade.db").read_bytes()
    app = start("maze", title="Formcade Problem")
    assert fault in app.message("Formcade Problem")
    app.desktop.await_active("Maze")
    app.desktop.keys("Right")
    app.until(lambda form: form["state"]["tick"] > 0, "play")
    assert (data / ("formcade-damaged-1.db" if fault == "damaged" else "formcade.db")).read_bytes() == before


def test_an_export_that_fails_can_be_retried(start: Start, data: Path, tmp_path: Path) -> None:
    fill(data, ["Max"])
    (tmp_path / "out.csv.part/in the way").mkdir(parents=True)
    app = open_scores(start)
    app.menu("f", "e")
    app.choose_file("Export", tmp_path / "out.csv")
    app.desktop.await_active("Formcade Problem")
    shutil.rmtree(tmp_path / "out.csv.part")
    assert "not been exported" in app.message("Formcade Problem", "alt+r")
    wait_until((tmp_path / "out.csv").exists, "the export")


def test_the_filter_reaches_every_player_and_a_name_is_shown_as_typed(start: Start, data: Path) -> None:
    fill(data, ["Tom & Jerry", *(f"Player {number}" for number in range(400))])
    app = open_scores(start)
    app.press("Player")
    time.sleep(0.4)
    app.desktop.keys("End", "Return")
    app.desktop.await_active("Choose a Player")
    app.desktop.keys("End", "Return")
    app.desktop.await_active("High Scores")
    wait_until(lambda: names_in(app) == ["Tom & Jerry"], "the last of 401 players")
    app.press("Standings")
    app.desktop.await_active("Standings")
    app.desktop.keys("Home", "alt+w")
    app.desktop.await_active("Watch a Run")
    assert app.control("The runs of Tom & Jerry, each table's best first:")


@pytest.mark.both
def test_a_results_file_that_is_opened_is_offered_for_merging(start: Start, build: Build, data: Path) -> None:
    app = start(RELEASES[1] / "handed-in/ida.formcade-results", title="Please Confirm")
    assert "ida.formcade-results holds scores" in app.message("Please Confirm", "alt+m")
    app.desktop.await_active("Merge Report")
    assert "played by Ida; contest: Autumn Cup" in app.control("report")["value"]
    assert {row["name"] for row in build.scores(data)} == {"Ida"}


def test_a_merge_that_would_take_long_can_be_cancelled(start: Start, build: Build, data: Path, tmp_path: Path) -> None:
    LINUX.output("play", "maze", "--ticks", 1, "--quiet", "--record", tmp_path / "idle.formcade", stdin="\n")
    replay = (tmp_path / "idle.formcade").read_bytes().replace(b'"ticks":1,', b'"ticks":5000000,')
    fill(tmp_path / "slow", [str(number) for number in range(2000)])
    with closing(sqlite3.connect(tmp_path / "slow/formcade.db")) as database, database:
        database.execute("INSERT INTO recordings SELECT id, ?, ? FROM scores", (len(replay), zlib.compress(replay)))
        database.execute("INSERT INTO replays SELECT id, id FROM scores")
    app = start(tmp_path / "slow/formcade.db", title="Please Confirm")
    app.message("Please Confirm", "alt+m")
    app.desktop.await_active("Merging")
    app.press("Cancel")
    app.desktop.await_active("Merge Report")
    assert app.control("report")["value"] == "formcade.db: refused: the merge was stopped" and build.scores(data) == []


@pytest.mark.linux
def test_names_that_no_font_has_and_a_long_title_fit_the_page(start: Start, data: Path, printer: Printer, screens: Path) -> None:
    fill(data, [chr(0x13000 + number) * 12 + chr(0xE000 + number) * 14 + "\U0010FF00" * 14 for number in range(60)])
    title = " ".join(f"word{number}" for number in range(30))
    with closing(sqlite3.connect(data / "formcade.db")) as database, database:
        database.execute("UPDATE score_tables SET key = 'level:own', level_name = ?", (title,))
    app = start(title="Formcade")
    app.desktop.keys("F4")
    app.desktop.await_active("High Scores")
    app.press("Show all")
    app.expect("scores", "count", 60)
    app.desktop.keys("ctrl+p")
    app.accept_print_dialog()

    pages = printer.take_pages(screens / "odd names.pdf")
    assert re.findall(r"(\d+)\.00 ", "".join(pages)) == [str(number) for number in range(1, 61)]
    for number, page in enumerate(pages, 1):
        assert re.findall(r"word\d+", page) == title.split() and page.strip().splitlines()[-1].strip() == f"Page {number} of {len(pages)}"
