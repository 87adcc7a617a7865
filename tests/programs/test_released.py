"""What the programs of each release printed and stored, in tests/released, still holds."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from builds import LINUX, RELEASE, RELEASES, Build, Json
from conftest import Start

pytestmark = pytest.mark.both


def recorded(release: Path, name: str) -> list[Json]:
    entries: list[Json] = json.loads((release / name).read_text("utf-8"))
    return entries


def like(old: object, new: object) -> object:
    """`new` without the fields that `old` lacks, which later releases may add. The forecast is free to improve."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: value if key == "forecast" else like(value, new.get(key)) for key, value in old.items()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [like(*pair) for pair in zip(old, new)]
    return new


def parsed(output: str) -> object:
    return [json.loads(line) for line in output.splitlines()] if output.startswith(("{", "[{")) else output


@pytest.mark.parametrize(("release", "subcommand"), [
    pytest.param(release, subcommand, id=f"{release.name} {subcommand}")
    for release in RELEASES for subcommand in sorted({case["command"].split()[0] for case in recorded(release, "console.json")})])
def test_the_console_program_prints_the_same(build: Build, release: Path, subcommand: str, tmp_path: Path,
                                             monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(shutil.copytree(release, tmp_path / "release"))
    monkeypatch.setenv("TZ", "UTC")
    corrected = {case["command"]: case for case in recorded(release, "corrected.json")}
    for case in (case for case in recorded(release, "console.json") if case["command"].split()[0] == subcommand):
        case.update(corrected.get(case["command"], {}))
        upgrade_step = ["--rules-version", "1"] if subcommand in ("play", "generate") else []
        done = build.cli(*case["command"].split(), *upgrade_step, stdin=case["stdin"])
        expected = parsed(case["stdout"])
        printed = like(expected, parsed(done.stdout))
        assert (done.returncode, printed, done.stderr) == (case["status"], expected, case["stderr"]), case["command"]


@pytest.mark.parametrize("release", RELEASES, ids=[release.name for release in RELEASES])
def test_each_kept_game_is_continued_from_the_launcher(start: Start, data: Path, release: Path) -> None:
    shutil.copytree(release / "data", data)
    for kept in recorded(release, "kept.json"):
        app = start(title="Formcade")
        app.press({"yogi": "Yogi Bear"}.get(kept["game"], kept["game"].capitalize()))
        if kept["game"] == "cure":
            app.desktop.await_active("Cure")
            app.press("New Game")
            app.desktop.await_active("New Game")
            app.press("Continue Last Game")
        assert like(kept["state"], app.until(lambda form: form["paused"], "the paused game")["state"]) == kept["state"]
        app.kill()


def test_a_released_contest_plays_its_own_rules_and_has_its_standings(start: Start, data: Path) -> None:
    shutil.copytree(RELEASES[1] / "data", data)
    app = start(RELEASES[1] / "autumn-cup.formcade-contest", title="Contest - Autumn Cup")
    app.desktop.keys("End", "Return")
    assert "unfinished game" in app.message("Please Confirm", "alt+p")
    app.desktop.await_active("Cure - Autumn Cup: 4b, round one, round 3: The World")
    state = app.state()
    assert state["countries"][state["teams"][0]["country"]]["name"].startswith("Fr. S. Antarctic")
    app.kill()

    app = start(RELEASES[1] / "autumn-cup.formcade-contest", title="Contest - Autumn Cup")
    app.press("Standings")
    app.expect("scores", "count", 3)
    assert [",".join(cell.split(" (")[0].replace("absent", "0") for cell in row) for row in app.control("scores")["rows"]] == \
        (RELEASES[1] / "standings.csv").read_text("utf-8").splitlines()[1:]


def test_the_colour_keys_and_switches_are_as_they_were_set(start: Start, data: Path) -> None:
    shutil.copytree(RELEASE / "data", data)
    app = start("maze")
    assert "W A S L" in app.control("controls")["label"]
    app.menu("c", "m", "b")
    assert [app.control(name)["value"] for name in ("red", "green", "blue")] == [0x40, 0xF4, 0xE2]
    app = start("yogi")
    app.menu("o")
    options = app.until(lambda form: form["held"], "the menu")["menus"][2]["items"]
    assert (options[0]["label"], options[0]["checked"], options[1]["items"][-1]["checked"]) == ("Sound", False, True)


@pytest.mark.linux
def test_a_database_in_a_read_only_folder_is_still_listed() -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = shutil.copy(LINUX.folder / "formcade-cli", folder)
        Path(shutil.copy(RELEASE / "data/formcade.db", folder)).chmod(0o444)
        Path(folder).chmod(0o555)
        listed = subprocess.run([program, "scores", "--data-dir", folder], capture_output=True, text=True,
                                user="nobody" if os.geteuid() == 0 else None)
    assert listed.returncode == 0 and "Max" in listed.stdout, listed.stderr
