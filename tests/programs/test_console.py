"""formcade-cli, as a script would use it."""

import csv
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from builds import LINUX, RELEASE, ROOT, WINDOWS, Build
from maze_route import SHORT_MAZE

pytestmark = pytest.mark.both

GAMES = ["maze", "yogi", "snake", "labyrinth", "tron", "cure", "echo"]
FIELDS = {"maze": "circle roadblocks walls wall_width goals", "yogi": "board level player rangers lives",
          "snake": "board snake food", "labyrinth": "board level player dragon visible danger", "tron": "board riders trails winner",
          "cure": "susceptible infected healed prevented points upgrades", "echo": "board player echoes crates"}


@pytest.mark.parametrize("program", ["formcade", "formcade-cli"])
def test_help_version_and_a_mistake(build: Build, program: str) -> None:
    def run(word: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([*build.command(program), word], capture_output=True, text=True, timeout=60)

    assert re.fullmatch(rf"{program} \d+\.\d+\.\d+", run("--version").stdout.strip())
    assert "Usage" in run("--help").stdout
    mistake = run("--nonsense")
    assert (mistake.returncode, mistake.stdout) == (2, "") and "--nonsense" in mistake.stderr


def test_check_gives_a_line_a_file_and_the_worst_status(build: Build, tmp_path: Path) -> None:
    good, shut, bad = (tmp_path / name for name in ("gøød.txt", "shut.txt", "bad.txt"))
    good.write_text(SHORT_MAZE)
    shut.write_text(SHORT_MAZE.replace("o   o", "o---o"))
    bad.write_text(SHORT_MAZE.replace("G", "?"))
    assert [build.cli("check", "maze", *files).returncode for files in ([good], [shut, good], [bad, shut])] == [0, 1, 2]
    lines = build.cli("check", "maze", good, shut, bad).stdout.splitlines()
    assert lines[0] == f"{build.path(good)}: ok"
    assert lines[1].startswith(f"{build.path(shut)}: unplayable: ")
    assert lines[2].startswith(f"{build.path(bad)}:3: unknown symbol")


@pytest.mark.parametrize("game", GAMES)
def test_play_prints_a_state_for_each_line(build: Build, game: str) -> None:
    states = [json.loads(line) for line in build.output("play", game, "--seed", 1, stdin="\n\r\n").splitlines()]
    assert [state["tick"] for state in states] == [0, 1, 2]
    assert set(f"ms score status {FIELDS[game]}".split()) <= set(states[0])


def test_a_bad_command_is_named_and_the_play_so_far_is_recorded(build: Build, tmp_path: Path) -> None:
    replay = tmp_path / "so-far.formcade"
    result = build.cli("play", "maze", "--record", replay, stdin="up\ndrag 1 x\n")
    assert result.returncode == 2 and "line 2" in result.stderr
    assert build.last_state("verify", replay)["tick"] == 1


def test_verify_tells_a_wrong_result_from_a_broken_file(build: Build, tmp_path: Path) -> None:
    replay = json.loads((ROOT / "tests/replays/maze.formcade").read_text())
    replay["result"]["score"] += 1
    (tmp_path / "wrong").write_text(json.dumps(replay, indent=2, sort_keys=True))
    (tmp_path / "short").write_text(json.dumps(replay)[:200])
    assert [build.cli("verify", tmp_path / name).returncode for name in ("wrong", "short")] == [1, 2]


def test_scores_come_in_three_formats(build: Build, data: Path) -> None:
    build.output("play", "maze", "--bot", "best", "--quiet", "--data-dir", data)
    assert not data.exists()
    build.output("play", "maze", "--bot", "best", "--quiet", "--name", "=1+1 Zoë", "--data-dir", data)
    assert [(row["game"], row["name"]) for row in build.scores(data)] == [("maze", "=1+1 Zoë")]
    assert "=1+1 Zoë" in build.output("scores", "maze", "--data-dir", data)
    text = build.output("scores", "--format", "csv", "--data-dir", data)
    assert text.startswith("\ufeff") and next(csv.DictReader(io.StringIO(text)))["Name"] == "'=1+1 Zoë"


def test_scores_say_who_played_and_can_be_cut_down_to_each_one_s_best(build: Build, data: Path, tmp_path: Path) -> None:
    (room := tmp_path / "room.txt").write_text("@X\n")
    for name, words, stdin in (("Ann", "", "wait\nright\n"), ("ann", "", "right\n"), ("Bo", "", "right\n"), ("Cy", "--bot best", "")):
        build.output("play", "echo", "--level", room, *words.split(), "--name", name, "--data-dir", data, "--record", tmp_path / "r",
                     stdin=stdin)
    assert json.loads((tmp_path / "r").read_text())["players"] == ["Cy"]
    assert [(row["rank"], row["played_by"]) for row in build.scores(data)] == [(1, "program"), (2, "program"), (3, "bot"), (4, "program")]
    assert [(row["rank"], row["name"]) for row in build.scores(data, "--best")] == [(1, "ann"), (1, "Bo"), (3, "Cy")]


def test_merge_reports_on_each_file_and_a_bad_one_gives_status_2(build: Build, data: Path, tmp_path: Path) -> None:
    for name in ("Ann", "Bo"):
        build.output("play", "maze", "--bot", "best", "--quiet", "--name", name, "--data-dir", tmp_path / name)
    (tmp_path / "letter.db").write_text("Dear teacher")
    done = build.cli("merge", tmp_path / "Ann/formcade.db", tmp_path / "letter.db", tmp_path / "Bo", "--data-dir", data)
    assert done.returncode == 2 and "[2/4]" in done.stderr and "letter.db is not a Formcade backup" in done.stderr
    assert [line.split(": ")[-1] for line in done.stdout.splitlines()] == [
        "1 added; played by Ann", "1 added; played by Bo", "0 added, 1 here already; played by Bo", "1 other file was passed over."]
    assert [(row["name"], row["played_by"], row["unproven"]) for row in build.scores(data)] == [("Ann", "bot", False), ("Bo", "bot", False)]


def test_play_takes_a_game_code(build: Build) -> None:
    for case in json.loads((RELEASE / "codes.json").read_text("utf-8"))[::3]:
        state = build.last_state("play", case["game"], "--code", case["code"].lower(), "--quiet", stdin="\n" * case["state"]["tick"])
        assert {field: state[field] for field in case["state"]} == case["state"]
    assert "--seed" in build.cli("play", "maze", "--code", "maze-100X4-6R", "--seed", 1).stderr
    assert build.cli("play", "snake", "--code", "maze-100X4-6R").returncode == 2


def test_play_and_generate_take_a_version_of_the_rules(build: Build, tmp_path: Path) -> None:
    def play(*words: object) -> tuple[object, object]:
        state = build.last_state("play", "cure", "--option", "mode=response", "--record", tmp_path / "r", *words)
        return json.loads((tmp_path / "r").read_text("utf-8"))["rules"], state["countries"][state["teams"][0]["country"]]["name"]

    assert [play(), play("--rules-version", 2), play("--rules-version", 1)] == [(2, "China"), (2, "China"), (1, "Fr. S. Antarctic Lands")]
    for words in ("play cure --rules-version 3", "play maze --rules-version 0", "generate tron --seed 1 --rules-version 3",
                  "play maze --rules-version one", "play maze --rules-version 1 --code maze-100X4-6R"):
        done = build.cli(*words.split())
        assert (done.returncode, done.stdout) == (2, "") and re.search("no version . of its rules|--rules-version", done.stderr), words


def test_a_program_cannot_steer_the_champion(build: Build) -> None:
    done = build.cli("play", "tron", "--difficulty", "hard", "--quiet", stdin="\np2:up\n")
    assert done.returncode == 2 and 'line 2 of the input: "p2:up" is for player 2, whom the computer plays' in done.stderr


def test_map_prints_the_derived_world(build: Build) -> None:
    countries = {each["name"]: each for each in json.loads(build.output("map", ROOT / "levels/cure/world.geojson"))}
    assert len(countries) == 177 and countries["Portugal"]["neighbors"] == ["Spain"]
    assert countries["France"]["center"] == pytest.approx([2, 47], abs=2)


def test_tron_bot_answers_each_turn_and_refuses_a_bad_line(build: Build) -> None:
    turn = "5 3\n#####\n#1 2#\n#####\n"
    assert build.output("tron-bot", "--ms", 5, stdin=turn * 2) == "2\n2\n"
    faults = {"five 3\n": "line 1", turn[:-8]: "line 3", turn[:-6]: "middle of a map", turn.replace("2", " "): "no opponent"}
    for bad, cause in faults.items():
        result = build.cli("tron-bot", stdin=bad)
        assert result.returncode == 2 and cause in result.stderr


@pytest.mark.linux
def test_the_manuals_example_bot_eats(tmp_path: Path) -> None:
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/console.md").read_text(), re.DOTALL)
    assert example
    printed = subprocess.run([sys.executable, "-c", example[1]], env={"PATH": str(LINUX.folder)},
                             capture_output=True, text=True, timeout=60)
    assert int(printed.stdout.split()[-1]) >= 3, printed.stderr


@pytest.mark.windows
@pytest.mark.parametrize(("game", "mode"), [*((game, []) for game in GAMES), ("cure", ["--option", "mode=response"])])
def test_a_replay_from_either_build_verifies_in_the_other(build: Build, game: str, mode: list[str], tmp_path: Path) -> None:
    options = ["--ticks", 12, "--bot", "normal"] if game == "tron" else ["--ticks", 4000, "--bot", "best", *mode]
    ends = []
    for recorder, verifier in ((LINUX, WINDOWS), (WINDOWS, LINUX)):
        ends.append(recorder.last_state("play", game, "--seed", 7, "--quiet", "--record", tmp_path / "replay", *options))
        assert verifier.last_state("verify", tmp_path / "replay") == ends[-1]
    assert ends[0] == ends[1]
    if game != "cure":
        assert LINUX.output("generate", game, "--seed", 7) == WINDOWS.output("generate", game, "--seed", 7)


SAMPLES = ROOT / "tests/samples"


def test_levels_as_others_write_them_open_and_a_wildcard_names_them(build: Build) -> None:
    for game, count in (("maze", 9), ("tron", 1), ("labyrinth", 1)):
        assert build.cli("check", game, SAMPLES / f"{game.upper()}-*").stdout.count(": ok\n") == count
    assert "yogi-other-symbols.txt:1: " in build.cli("check", "yogi", SAMPLES / "yogi-?ther-symbols.txt").stdout
    assert "none*:0: cannot open" in build.cli("check", "yogi", SAMPLES / "none*").stdout


@pytest.mark.parametrize(("name", "note"), [
    ("-gadm.geojson", '"NAME_1"'), ("-nom.geojson", '"nom"'), ("-st-nm.geojson", '"ST_NM"'), (".topojson", "area"),
    ("-date-line.geojson", ""), ("-density.geojson", "density")])
def test_maps_as_others_publish_them_open(build: Build, name: str, note: str) -> None:
    done = build.cli("map", SAMPLES / f"regions{name}")
    regions = json.loads(done.stdout)
    assert (len(regions), regions[0]["name"], regions[-1]["name"]) == (12, "Alder", "Maple") and note in done.stderr
    assert regions[1]["neighbors"] == ["Alder", "Cedar", "Fir"]


@pytest.mark.windows
def test_the_data_folder_may_be_on_a_network_share(build: Build, tmp_path: Path) -> None:
    share = Path(os.environ["WINEPREFIX"], "dosdevices/unc/server/share")
    share.parent.mkdir(parents=True, exist_ok=True)
    share.unlink(missing_ok=True)
    share.symlink_to(tmp_path)
    build.output("play", "maze", "--bot", "best", "--quiet", "--name", "Ann", "--data-dir", r"\\server\share\class\ann")
    (tmp_path / "class/ann/formcade.db").write_text("junk")
    assert "Ann" in build.output("scores", "--data-dir", r"\\server\share\class\ann")


def test_play_says_when_it_saves_no_score(build: Build, data: Path) -> None:
    done = build.cli("play", "snake", "--quiet", "--name", "Ann", "--data-dir", data, stdin="\n")
    assert (done.returncode, done.stderr.strip()) == (0, "formcade-cli: no score has been saved, as the game has not ended")


def test_output_writes_the_same_bytes_to_a_file_but_never_over_the_database(build: Build, data: Path, tmp_path: Path) -> None:
    build.output("play", "maze", "--bot", "best", "--quiet", "--name", "Zoë", "--data-dir", data)
    words = ("scores", "--format", "csv", "--data-dir", data)
    assert build.output(*words, "--output", tmp_path / "é.csv") == ""
    assert (tmp_path / "é.csv").read_text("utf-8") == build.output(*words)
    assert "the database itself" in build.cli(*words, "--output", data / "formcade.db").stderr


@pytest.mark.windows
def test_a_file_that_windows_cannot_start_is_told_of_with_its_cause(build: Build, tmp_path: Path) -> None:
    (tmp_path / "careful.exe").write_text("print(1)")
    done = build.cli("tournament", "tron", "--bot", "a=" + build.path(tmp_path / "careful.exe"), "--bot", "easy", "--games", 1)
    assert re.search(r"could not be started \((Bad EXE format for it|it is not a valid Win32 application)\)", done.stderr)
