"""Bots against bots. The entrants are the console program itself and the system's shell, which both builds have."""

import csv
import json
import os
import signal
import subprocess
from pathlib import Path

import pytest
from bots import folder_of, running
from builds import Build, Json
from desktop import wait_until

pytestmark = [pytest.mark.sanitized, pytest.mark.both]

ARENA = "name: Small\n#########\n#.......#\n#.1...2.#\n#.......#\n#########\n"


@pytest.fixture
def arena(tmp_path: Path) -> Path:
    (tmp_path / "small.txt").write_text(ARENA)
    return tmp_path / "small.txt"


def champion(build: Build, ms: int = 5) -> str:
    return f'"{build.path(Path(build.command("formcade-cli")[-1]))}" tron-bot --ms {ms}'


def saying(build: Build, *lines: object) -> str:
    """A command that answers with these lines at once, and then reads for as long as it is let."""
    echoes = [f"echo {line}" for line in lines]
    return "cmd /c " + " & ".join([*echoes, "more >NUL"]) if build.is_windows else "; ".join([*echoes, "cat >/dev/null"])


def play(build: Build, arena: Path, bots: list[str], *words: object) -> tuple[dict[str, Json], list[str]]:
    done = build.cli("tournament", "tron", *(word for bot in bots for word in ("--bot", bot)), "--level", arena, "--format", "json", *words)
    assert done.returncode == 0, done.stderr
    return {row["name"]: row for row in json.loads(done.stdout)}, done.stderr.splitlines()


def test_every_pair_meets_from_both_sides_and_the_games_are_recorded(build: Build, arena: Path, tmp_path: Path) -> None:
    rows, progress = play(build, arena, [f"Zoë/..={champion(build)}", "normal", "easy"], "--games", 4, "--record", tmp_path / "new/games")
    assert {name: (row["won"] + row["drawn"] + row["lost"], row["forfeits"]) for name, row in rows.items()} == \
        {"Zoë/..": (8, 0), "normal": (8, 0), "easy": (8, 0)}
    assert sum(row["won"] for row in rows.values()) == sum(row["lost"] for row in rows.values()) > 0
    assert len(progress) == 12 and progress[-1].startswith("[12/12] easy v normal")

    files = sorted((tmp_path / "new/games").glob("*.formcade"))
    replays = [json.loads(file.read_text("utf-8")) for file in files]
    assert [replay["players"] for replay in replays[:2]] == [["Zoë/..", "normal"], ["normal", "Zoë/.."]]
    winners = [replay["players"][replay["result"]["winner"] - 1] for replay in replays if replay["result"]["winner"]]
    assert {name: winners.count(name) for name in rows} == {name: row["won"] for name, row in rows.items()}
    build.output("verify", *files)
    assert len({replay["levels"][0] for replay in replays}) == 2  # the second pair of games has other starts
    assert files[0].with_suffix(".log").read_text("utf-8").startswith("# move 1, Zoë/..\n> 9 5\n> #########\n")


def test_a_bot_may_start_in_any_direction_and_crashes_if_it_reverses(build: Build, arena: Path, tmp_path: Path) -> None:
    rows, _ = play(build, arena, [f"back={saying(build, 4, 2)}", "normal"], "--games", 1, "--record", tmp_path / "games")
    assert (rows["back"]["lost"], rows["back"]["forfeits"]) == (1, 0)
    end = build.last_state("verify", *(tmp_path / "games").glob("*.formcade"))
    assert (end["tick"], end["trails"][0]) == (2, [[2, 2], [1, 2]])


@pytest.mark.parametrize("fault", ["crash", "nonsense", "silence", "late", "missing"])
def test_a_faulty_bot_forfeits_with_the_reason(build: Build, arena: Path, tmp_path: Path, fault: str) -> None:
    command, reason = {
        "crash": (champion(build, 0), "ended with status 2 (Run with --help"),
        "nonsense": (saying(build, "north"), 'answered "north" instead of 1, 2, 3 or 4'),
        "silence": (saying(build), "gave no answer in time"),
        "late": (saying(build, 1), "gave no answer in time"),
        "missing": ("no-such-program", "could not be started" if build.is_windows else "not found")}[fault]
    games = 1 if fault == "silence" else 2
    rows, progress = play(build, arena, [f"bad={command}", "easy"], "--games", games, "--ms", 50, "--record", tmp_path / "games")
    assert rows["bad"] == {"rank": 2, "name": "bad", "won": 0, "drawn": 0, "lost": games, "forfeits": games}
    assert rows["easy"]["won"] == games and all(reason in line for line in progress)
    assert all(reason in json.loads(file.read_text("utf-8"))["note"] for file in (tmp_path / "games").glob("*.formcade"))


def test_both_may_forfeit_and_the_other_formats_agree(build: Build, arena: Path) -> None:
    words = "tournament", "tron", "--bot", "a=no-such-program", "--bot", "@b=nor-this", "--level", arena, "--games", 2
    assert list(csv.reader(build.output(*words, "--format", "csv").lstrip("\ufeff").splitlines())) == [
        ["rank", "name", "won", "drawn", "lost", "forfeits"], ["1", "a", "0", "0", "2", "2"], ["1", "'@b", "0", "0", "2", "2"]]
    assert build.output(*words).splitlines()[-1].split() == ["1", "@b", "0", "0", "2", "2"]


def test_a_bot_and_what_it_started_are_ended(build: Build, arena: Path) -> None:
    thinker = champion(build, 543_210)
    command = f'cmd /c "{thinker}"' if build.is_windows else f"(sleep 543210 &) ; {thinker}"
    (arena.parent / "large.txt").write_text(build.output("generate", "tron", "--seed", 1))
    rows, progress = play(build, arena.parent / "large.txt", [f"slow={command}", "easy"], "--games", 1, "--ms", 1)
    assert rows["slow"]["forfeits"] == 1 and "no answer in time" in progress[0]
    wait_until(lambda: not running(" 543210"), "the bot's processes to end")


@pytest.mark.linux
def test_a_slow_start_and_a_flood_of_errors_are_no_fault_but_an_endless_line_is(build: Build, arena: Path) -> None:
    rows, progress = play(build, arena, [f"slow=sleep 1; head -c 3000000 /dev/zero >&2; exec {champion(build)}", "easy",
                                         "endless=tr '\\0' 1 </dev/zero"], "--games", 1, "--ms", 500)
    assert (rows["slow"]["forfeits"], rows["endless"]["forfeits"]) == (0, 2) and "endless line" in progress[-1]


@pytest.mark.linux
def test_an_interrupted_tournament_prints_its_standings_and_leaves_no_process(build: Build) -> None:
    words = ["tournament", "tron", "--bot", "easy", "--bot", "mole", "--bot", "a=sleep $((654000 + 321))", "--ms", "600000"]
    with subprocess.Popen(build.command("formcade-cli") + words + ["--games", "2", "--format", "json"], stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, text=True) as referee:
        assert referee.stderr and [referee.stderr.readline()[:5] for _ in range(2)] == ["[1/6]", "[2/6]"]
        wait_until(lambda: running("sleep 654321"), "the bot")
        referee.send_signal(signal.SIGINT)
        output, errors = referee.communicate(timeout=20)
    assert "was stopped after 2 of 6 games" in errors and referee.returncode == 2
    assert {row["name"]: row["won"] + row["drawn"] + row["lost"] for row in json.loads(output)} == {"easy": 2, "mole": 2, "a": 0}
    wait_until(lambda: not running("sleep 654321"), "the bot to end")


def test_a_folder_enters_its_programs_by_name(build: Build, arena: Path, tmp_path: Path) -> None:
    rows, _ = play(build, arena, ["best"], "--bots", folder_of(build, tmp_path / "class 7b", "rider", "crash"), "--games", 2)
    assert {name: row["forfeits"] > 0 for name, row in rows.items()} == {"best": False, "rider": False, "crash": True}


@pytest.mark.linux
@pytest.mark.parametrize("answer, told", [("print(way)", None),
                                          ("print(way, end='' if way == 2 else None)", "did not end the line in time"),
                                          ("sys.stdout.write(f'{way}\\n{way}\\n')", "more than one line for a move")])
def test_python_needs_no_flush_and_other_slips_are_named(build: Build, arena: Path, tmp_path: Path, answer: str, told: str | None,
                                                         monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    (tmp_path / "b.py").write_text(f"import sys\nfor way, line in zip([3, 2, 2, 1], (line for line in sys.stdin if '9' in line)):\n"
                                   f"    {answer}\n")
    rows, [outcome] = play(build, arena, [f"b=python3 {tmp_path / 'b.py'}", "easy"], "--games", 1, "--ms", 300)
    assert told in outcome if told else "in time" not in outcome


@pytest.mark.linux
@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="with one core, no game has another beside it")
def test_a_bot_that_was_late_beside_other_games_plays_again_alone(build: Build, arena: Path, tmp_path: Path) -> None:
    late_once = f"mkdir {tmp_path}/once 2>/dev/null && {{ echo 1; sleep 60; }}; exec {champion(build)}"
    rows, _ = play(build, arena, [f"a={late_once}", "easy"], "--games", 2, "--ms", 500)
    assert rows["a"]["forfeits"] == 0 and (tmp_path / "once").exists()


@pytest.mark.parametrize("words, cause", [
    ("tron --bot easy", "at least two"), ("tron --bot easy --bot EASY=x", "two bots are called"),
    ("tron --bot easy --bot hard", "NAME=COMMAND"), ("tron --bot easy --bot a=", "NAME=COMMAND"),
    ("maze --bot easy", "one of best"), ("snake", "needs a bot"),
    ("snake --bots nowhere", "cannot read the folder"),
    ("snake --bot best --option speed=1", "speed"), ("tron --bot easy --bot owl --option riders=3", "3 players"),
    ("tron --bot easy --bot normal --games 0", "--games"),
    ("tron --bot easy --bot normal --level lost.txt", "lost.txt")])
def test_a_bad_command_line_is_refused(build: Build, words: str, cause: str) -> None:
    done = build.cli("tournament", *words.split())
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr
