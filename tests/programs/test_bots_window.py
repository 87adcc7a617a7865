"""Somebody's program in the real window."""

import time
import uuid
from pathlib import Path

import pytest
from app import App
from bots import STARTERS, file_of, folder_of, running, sample
from builds import Build
from conftest import Start
from desktop import wait_until
from printer import Printer


def open_bots(start: Start, game: str, env: dict[str, str] | None = None) -> App:
    app = start(game, env=env)
    app.menu("o", "b")
    app.front("Bots")
    return app


def run(app: App, typed: str) -> None:
    app.retype("program", typed)
    app.desktop.keys("F5")


def await_status(app: App, part: str) -> str:
    wait_until(lambda: part in app.control("status")["label"], f"the status to say {part!r}", 40)
    status: str = app.control("status")["label"]
    return status


def resident_mib(app: App) -> float:
    return int(Path(f"/proc/{app.process.pid}/statm").read_text().split()[1]) / 256


@pytest.mark.both
def test_a_program_plays_pauses_steps_and_starts_afresh(start: Start, build: Build, tmp_path: Path) -> None:
    app = open_bots(start, "tron")
    app.retype("program", build.path(file_of(build, tmp_path / "my bots", "rider")))
    app.press("Step")
    app.expect("moves", "rows", [["1", "1 (up)", "thinking about move 1"]])
    log = app.control("log")["value"]
    assert "Sent to the program:\n35 25\n####" in log and log.endswith("It answered:\n1\nIt printed:\nthinking about move 1")
    app.desktop.keys("Right")
    app.expect("moves", "count", 2)
    app.desktop.keys("Left")
    app.expect("moves", "selected", 0)

    app.press("Run")
    wait_until(lambda: app.control("moves")["count"] > 5, "more moves")
    app.press("Pause")
    app.control("Run")
    time.sleep(0.4)
    count = app.control("moves")["count"]
    time.sleep(0.5)
    assert app.control("moves")["count"] == count and running(str(tmp_path.name)) != []

    app.pick("speed", "64 ×", "End")
    app.desktop.keys("F5")
    assert "forfeits" not in await_status(app, "Result: ")
    assert app.control("moves")["count"] > count and app.control("moves")["rows"][0][2] == "thinking about move 1"


@pytest.mark.both
def test_a_crash_shows_its_whole_traceback(start: Start, build: Build) -> None:
    app = open_bots(start, "tron")
    run(app, sample(build, "crash"))
    assert "forfeits: it ended with status 1 (line 12: IndexError: no way is free); Moth wins" in await_status(app, "Result: ")
    assert app.control("moves")["count"] == 4
    assert 'Traceback (most recent call last):\n  File "/home/crash.py", line 30, in <module>\n' in app.control("log")["value"]


@pytest.mark.both
def test_a_program_that_hangs_and_floods_is_ended(start: Start, build: Build, tmp_path: Path) -> None:
    app = open_bots(start, "tron")
    before = resident_mib(app)
    run(app, build.path(file_of(build, tmp_path, "hang")))
    assert "hang forfeits: it gave no answer in time" in await_status(app, "Result: ")
    assert "lines are left out here" in app.control("log")["value"] and resident_mib(app) < before + 100
    wait_until(lambda: not running(f"{tmp_path.name}/hang") + running(f"{tmp_path.name}\\hang"), "the program to end")


@pytest.mark.both
@pytest.mark.parametrize("ending", ["close", "kill"])
def test_no_program_outlives_the_window(start: Start, build: Build, tmp_path: Path, ending: str) -> None:
    app = open_bots(start, "snake")
    marker = uuid.uuid4().hex
    run(app, build.path(file_of(build, tmp_path / marker, "silent")))
    wait_until(lambda: running(marker), "the program")
    if ending == "kill":
        app.kill()
    else:
        app.desktop.keys("ctrl+w")
    wait_until(lambda: not running(marker), "the program to end", 4)  # sooner than its first move's time


@pytest.mark.both
def test_a_person_rides_against_a_program(start: Start, build: Build) -> None:
    app = open_bots(start, "tron")
    app.pick("opponent", "You", "End")
    app.retype("program", sample(build, "rider"))
    app.desktop.keys("alt+d", "Home", "shift+End", "1", "BackSpace", "2", "F5")  # the seed's box is not left first
    await_status(app, "Steer with")
    app.desktop.keys("Down")  # straight on, the person would ride for over 25 cells
    assert "sample-bot wins" in await_status(app, "Result: ") and app.control("moves")["count"] < 15


@pytest.mark.both
def test_a_mouse_and_its_marks_are_drawn(start: Start, build: Build) -> None:
    app = start(title="Formcade")
    app.menu("f", "b")
    app.front("Bots")
    app.expect("game", "value", "Maze")
    corner = app.pixels([(98.2, 1.8)])[0]
    bare = app.desktop.screenshot().getpixel(corner)
    app.retype("program", sample(build, "painter"))
    app.press("Step")
    wait_until(lambda: "wallFront  → false" in app.control("log")["value"], "the mouse's questions")
    wait_until(lambda: app.desktop.screenshot().getpixel(corner)[:3] == (120, 30, 32), "dark red, 14 steps from the goal")
    assert bare[:3] != (120, 30, 32)


@pytest.mark.linux
def test_new_bot_writes_a_starter_that_plays_and_is_remembered(start: Start, tmp_path: Path) -> None:
    app = open_bots(start, "snake")
    app.press("New Bot...")
    app.choose_file("New Bot", tmp_path / "Zoë's bot.py")
    wait_until(lambda: app.control("moves")["count"] > 3, "the starter to play")
    text = (tmp_path / "Zoë's bot.py").read_text()
    assert text == (STARTERS / "snake.py").read_text()

    (tmp_path / "Zoë's bot.py").write_text(text.replace("    return best_way", "    while True:\n        pass"))
    app.desktop.keys("F5")
    line = text[:text.index("    return best_way")].count("\n") + 1
    status = await_status(app, "no answer in time")
    assert any(f"(it was busy at line {stuck})" in status for stuck in (line, line + 1))
    app.press("Edit")
    app.front("Edit Zoë's bot.py")
    app.desktop.keys("ctrl+a")
    app.desktop.type("if True:\nprint('left')\n1 / 0")  # the editor indents
    app.desktop.keys("ctrl+a", "Tab", "Tab", "shift+Tab")
    app.expect("code", "value", "    if True:\n        print('left')\n        1 / 0")
    app.desktop.keys("x", "ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z", "ctrl+y")
    app.desktop.keys("F5")
    app.front("Bots")
    await_status(app, "line 3: ZeroDivisionError")
    assert (tmp_path / "Zoë's bot.py").read_text() == "if True:\n    print('left')\n    1 / 0"
    app.desktop.keys("ctrl+w")
    app.front("Snake")
    app.menu("o", "b")
    app.expect("program", "value", str(tmp_path / "Zoë's bot.py"))


@pytest.mark.linux
def test_edit_goes_to_a_syntax_error_that_is_the_first_line_of_the_log(start: Start, tmp_path: Path) -> None:
    (tmp_path / "mouse.py").write_text("x = 1\n\nif x\n    pass\n")
    app = start(title="Formcade")
    app.press("Bots")
    app.front("Bots")
    run(app, str(tmp_path / "mouse.py"))
    await_status(app, "line 3: SyntaxError")
    app.press("Edit")
    app.front("Edit mouse.py")
    app.desktop.type("mended")
    app.expect("code", "value", "x = 1\n\nmended\n    pass\n")


@pytest.mark.both
def test_a_missing_python_is_explained(start: Start, build: Build, tmp_path: Path) -> None:
    app = open_bots(start, "snake", env=None if build.is_windows else {"PATH": str(tmp_path)})
    run(app, build.path(STARTERS / "snake.py"))
    assert "Python was not found on this computer. Install it from python.org" in app.message("Formcade")


@pytest.mark.both
def test_a_tournament_warns_first_and_can_be_watched_and_printed(start: Start, build: Build, printer: Printer, tmp_path: Path) -> None:
    app = open_bots(start, "tron")
    app.press("Tournament...")
    app.choose_folder("Choose the Folder of Programs", folder_of(build, tmp_path / "class", "rider", "crash"))
    labels = [control.get("label", "") for control in app.front("Start a Tournament")["controls"]]
    assert any("will run with your rights" in label for label in labels)
    assert app.control("programs")["items"] == ["crash", "rider"] and not running(f"{tmp_path.name}/class")
    app.retype("first seed", "1")
    app.press("Start")
    app.front("Tournament - Tron")
    app.expect("games", "count", 10)
    app.expect("scores", "rows", [["1", "rider", "10", "0", "0", "0"], ["2", "crash", "0", "0", "10", "10"]])

    app.select_row("games", 0)
    wait_until(lambda: "line 12, in choose" in app.control("log")["value"], "the traceback")
    app.menu("f", "e")
    app.desktop.await_active("Export to CSV")
    app.desktop.keys("Escape")
    app.front("Tournament - Tron")
    app.press("Close")
    assert "standings are not kept" in app.message("Please Confirm", "Escape")
    app.front("Tournament - Tron")
    app.press("Print...")
    app.accept_print_dialog()
    assert "1 rider 10 0 0 0 2 crash 0 0 10 10" in " ".join(printer.take_pages(tmp_path / "standings.pdf")[0].split())
    app.click_back_to("Tournament - Tron")
    app.press("Watch")
    app.expect("move", "label", "Move 3 of 3")


@pytest.mark.both
@pytest.mark.parametrize("game", ["snake", "echo", "micromouse"])
def test_the_arrows_step_through_a_replay(start: Start, build: Build, tmp_path: Path, game: str) -> None:
    build.output("tournament", game.replace("micromouse", "maze"), "--bot", "best", "--games", 1, "--record", tmp_path / "games")
    app = start(tmp_path / "games/1-best.formcade", title=game.capitalize())
    wait_until(lambda: app.state()["tick"] > 3, "the replay to run")
    app.desktop.keys("Left")
    app.until(lambda form: form["paused"], "the pause")
    _, number, _, count = app.control("move")["label"].split()
    app.desktop.keys("Right")
    app.expect("move", "label", f"Move {int(number) + 1} of {count}")
    assert count == "8" if game == "echo" else app.state()["tick"] == int(number) + 1  # seven steps and a rewind
    app.desktop.keys("Left")
    app.expect("move", "label", f"Move {number} of {count}")
