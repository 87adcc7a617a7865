"""What the programs of each release printed and stored, in tests/released, still holds."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from builds import LINUX, RELEASE, Build, Json
from conftest import Start

pytestmark = pytest.mark.both

CASES: list[Json] = json.loads((RELEASE / "console.json").read_text("utf-8"))
KEPT: list[Json] = json.loads((RELEASE / "kept.json").read_text("utf-8"))
CORRECTIONS: list[Json] = json.loads((RELEASE.parent / "corrections.json").read_text("utf-8"))
ADDED_FIELDS = {"danger", "played_by", "unproven", "against"}


def without_added_fields(text: str) -> str:
    return re.sub(rf',"({"|".join(ADDED_FIELDS)})":(\d+|false|"\w*")', "", text)


def corrected(text: str) -> str:
    for correction in CORRECTIONS:
        text = re.sub(correction["was"], correction["now"], text)
    return text


@pytest.mark.parametrize("subcommand", sorted({case["command"].split()[0] for case in CASES}))
def test_the_console_program_prints_the_same(build: Build, subcommand: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(shutil.copytree(RELEASE, tmp_path / "release"))
    monkeypatch.setenv("TZ", "UTC")
    for case in (case for case in CASES if case["command"].split()[0] == subcommand):
        done = build.cli(*case["command"].split(), stdin=case["stdin"])
        expected = case["status"], corrected(case["stdout"]), corrected(case["stderr"])
        assert (done.returncode, without_added_fields(done.stdout), done.stderr) == expected, case["command"]


@pytest.mark.parametrize("kept", KEPT, ids=[kept["game"] for kept in KEPT])
def test_a_kept_game_is_continued_from_the_launcher(start: Start, data: Path, kept: Json) -> None:
    shutil.copytree(RELEASE / "data", data)
    app = start(title="Formcade")
    app.press("continue " + kept["game"])
    state = app.until(lambda form: form["paused"], "the paused game")["state"]
    assert {field: value for field, value in state.items() if field not in ADDED_FIELDS} == kept["state"]


def test_the_colour_keys_and_switches_are_as_they_were_set(start: Start, data: Path) -> None:
    shutil.copytree(RELEASE / "data", data)
    app = start("maze")
    assert (app.control("Ghost")["label"], app.control("Sound")["label"]) == ("Ghost: Off", "Sound: Off")
    assert "W A S L" in app.control("hint")["label"]
    app.menu("c", "m", "b")
    assert [app.control(name)["value"] for name in ("red", "green", "blue")] == [0x40, 0xF4, 0xE2]


@pytest.mark.linux
def test_a_database_in_a_read_only_folder_is_still_listed() -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = shutil.copy(LINUX.folder / "formcade-cli", folder)
        Path(shutil.copy(RELEASE / "data/formcade.db", folder)).chmod(0o444)
        Path(folder).chmod(0o555)
        listed = subprocess.run([program, "scores", "--data-dir", folder], capture_output=True, text=True,
                                user="nobody" if os.geteuid() == 0 else None)
    assert listed.returncode == 0 and "Max" in listed.stdout, listed.stderr
