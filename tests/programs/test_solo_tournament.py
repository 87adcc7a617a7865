"""Tournaments in which each program plays alone: over lines of JSON, and as a micromouse."""

import json
import re
import shutil
from pathlib import Path

import pytest
from bots import STARTERS, file_of, sample
from builds import Build, Json

pytestmark = [pytest.mark.sanitized, pytest.mark.both]

OPEN_MAZE = "o---o---o---o\n|           |\no   o   o   o\n|           |\no   o   o   o\n|           |\no---o---o---o\n"


def standings(build: Build, game: str, *words: object) -> dict[str, Json]:
    return {row["name"]: row for row in json.loads(build.output("tournament", game, *words, "--format", "json"))}


@pytest.fixture
def maze(tmp_path: Path) -> Path:
    (tmp_path / "open.txt").write_text(OPEN_MAZE)
    return tmp_path / "open.txt"


def test_all_play_the_same_seeds_and_a_built_in_bot_plays_as_in_play(build: Build, tmp_path: Path) -> None:
    rows = standings(build, "cure", "--bot", "idle", "--bot", "best", "--bot", f"none={sample(build, 'script')}", "--games", 2)
    assert [(name, row["rank"]) for name, row in rows.items()] == [("best", 1), ("idle", 2), ("none", 2)]
    assert [run["seed"] for run in rows["none"]["runs"]] == [1, 2]
    assert [run["score"] for run in rows["best"]["runs"]] == \
        [build.last_state("play", "cure", "--bot", "best", "--seed", seed, "--quiet")["score"] for seed in (1, 2)]


def test_a_program_runs_in_its_own_folder_and_hears_the_end(build: Build, tmp_path: Path) -> None:
    file_of(build, tmp_path / "class", "script")
    (tmp_path / "class/moves.txt").write_text("left left rewind right right right right right")
    (tmp_path / "class/moves.txt").chmod(0o777)  # as on a memory stick
    (tmp_path / "class/._script.py").write_bytes(b"\0\5\x16\7")
    rows = standings(build, "echo", "--bots", tmp_path / "class", "--games", 1, "--record", tmp_path / "games")
    assert list(rows) == ["script"] and (rows["script"]["won"], rows["script"]["score"]) == (1, 7)
    log = (tmp_path / "games/1-script.log").read_text()
    assert log.startswith('# move 1, script\n> {"tick":0,') and "\n< rewind\n" in log and "| the game is over\n" in log
    build.output("verify", tmp_path / "games/1-script.formcade")


@pytest.mark.parametrize("game, answer, reason", [("snake", "north", 'it answered "north", but this game has no command "north"'),
                                                  ("cure", "up", 'no command "up"'), ("yogi", "p2:up", 'no command "p2:up"')])
def test_a_command_that_the_game_lacks_forfeits(build: Build, tmp_path: Path, game: str, answer: str, reason: str) -> None:
    file_of(build, tmp_path / "class", "script")
    (tmp_path / "class/moves.txt").write_text(answer)
    rows = standings(build, game, "--bots", tmp_path / "class", "--bot", "best", "--games", 1, "--moves", 60)
    assert rows["script"]["forfeits"] == 1 and reason in rows["script"]["runs"][0]["outcome"]
    assert (rows["script"]["rank"], rows["best"]["runs"][0]["tick"]) == (2, 60)


def test_mice_rank_by_their_mean_score_and_their_replays_verify(build: Build, maze: Path, tmp_path: Path) -> None:
    (tmp_path / "large.txt").write_text(build.output("generate", "maze", "--seed", 1, "--size", "8x8"))
    rows = standings(build, "maze", "--bot", f"flood={sample(build, 'mouse')}", "--bot", "lost=no-such-program", "--bot", "best",
                     "--level", tmp_path / "large.txt", maze, "--record", tmp_path / "games")
    assert [(name, row["rank"]) for name, row in rows.items()] == [("best", 1), ("flood", 2), ("lost", 3)]
    assert [(run["reached"], run["score"]) for run in rows["lost"]["runs"]] == [(False, 2000)] * 2
    small = rows["flood"]["runs"][1]
    assert (small["level"], small["reached"], len(small["stats"])) == ("open", True, 9)
    assert (small["stats"]["best-run-distance"], small["stats"]["best-run-turns"]) == (4, 1)
    build.output("verify", *(tmp_path / "games").glob("*.formcade"))


@pytest.mark.linux
@pytest.mark.parametrize("loop, turns, outcome", [
    ("echo turnLeft; read reply", 6, "stopped after 7 moves"), ("echo wasReset; read reply", 0, "1000 questions in a row"),
    ("echo setColor 0 0 r", 0, "no answer in time"), ("echo moveforward; read reply", 0, '"moveforward", which is no command')])
def test_a_mouse_that_never_ends_is_ended(build: Build, maze: Path, loop: str, turns: int, outcome: str) -> None:
    command = f"echo ackReset; read reply; while true; do {loop}; done"
    [run] = standings(build, "maze", "--bot", f"a={command}", "--level", maze, "--moves", 7, "--ms", 1000)["a"]["runs"]
    assert run["stats"]["total-turns"] == turns and outcome in run["outcome"]


@pytest.mark.linux
@pytest.mark.parametrize("game, least", [("maze", 3), ("yogi", 1), ("snake", 0), ("labyrinth", 1), ("cure", 0), ("echo", 1), ("tron", 1)])
def test_each_starter_plays(build: Build, tmp_path: Path, game: str, least: int) -> None:
    shutil.copy(STARTERS / f"{game.replace('maze', 'micromouse')}.py", tmp_path / "anna.py")
    row = standings(build, game, "--bots", tmp_path, *(["--bot", "easy"] if game == "tron" else []), "--games", 3, "--moves", 2000)["anna"]
    assert row["forfeits"] == 0 and row["won"] >= least and row.get("score", 1) > 0


@pytest.mark.linux
def test_a_crash_in_python_names_its_line_and_the_log_has_the_traceback(build: Build, tmp_path: Path) -> None:
    text = (STARTERS / "snake.py").read_text().replace("    return best_way", "    print('żółw')\n    return random.choice([])")
    (tmp_path / "anna.py").write_text(text)
    [run] = standings(build, "snake", "--bot", f"anna={tmp_path / 'anna.py'}", "--games", 1, "--record", tmp_path)["anna"]["runs"]
    assert f"(line {text[:text.index('random.choice')].count(chr(10)) + 1}: IndexError" in run["outcome"]
    assert re.search(r"\| żółw\n\| Traceback.*in <module>.*in choose.*\| IndexError", (tmp_path / "1-anna.log").read_text(), re.DOTALL)


@pytest.mark.linux
def test_a_python_file_that_may_be_run_by_itself_still_gets_its_interpreter(build: Build, tmp_path: Path) -> None:
    file = tmp_path / "my bot.py"
    file.write_text("#!/usr/bin/env python3\n" + (STARTERS / "snake.py").read_text(), newline="\r\n")
    file.chmod(0o777)
    assert standings(build, "snake", "--bot", f"anna={file}", "--games", 1, "--moves", 5)["anna"]["forfeits"] == 0


def test_long_names_that_begin_alike_are_told_apart_by_their_ends(build: Build, tmp_path: Path) -> None:
    for name in ("Zoë", "Ben"):
        file = file_of(build, tmp_path, "script")
        file.rename(file.with_stem(f"Informatics 9b - a bot for Snake - homework 2 - {name}"))
    names = standings(build, "snake", "--bots", tmp_path, "--games", 1, "--moves", 1)
    assert sorted(name.removesuffix(".exe")[-3:] for name in names) == ["Ben", "Zoë"]


def test_standings_that_cannot_be_written_are_printed(build: Build, tmp_path: Path) -> None:
    ended = build.cli("tournament", "snake", "--bot", "best", "--games", 1, "--format", "csv", "--output", tmp_path / "no/such.csv")
    assert ended.returncode == 2 and "such.csv" in ended.stderr and "1,best," in ended.stdout


@pytest.mark.linux
def test_a_program_that_fails_three_starts_in_a_row_is_left_alone(build: Build, tmp_path: Path) -> None:
    row = standings(build, "snake", "--bot", f"a=echo >> {tmp_path}/starts; exit 3", "--games", 200)["a"]
    assert row["forfeits"] == 200 and "is not started again" in row["runs"][-1]["outcome"]
    assert 3 <= len((tmp_path / "starts").read_text()) < 100  # those of other cores were under way
