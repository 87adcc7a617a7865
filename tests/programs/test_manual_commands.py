"""The commands of docs/teachers.md and docs/bots.md, run as they are written."""

import csv
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from bots import STARTERS
from builds import RELEASES, ROOT, Build


def run_commands(page: str, build: Build, folder: Path) -> str:
    script = "".join(re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL))
    env = {**os.environ, "PATH": f"{build.folder}:{os.environ['PATH']}", "HOME": str(folder), "XDG_DATA_HOME": str(folder / "data")}
    done = subprocess.run(["bash", "-ec", script], cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.linux
def test_the_teachers_commands_work(build: Build, tmp_path: Path) -> None:
    shutil.copytree(RELEASES[1] / "handed-in", tmp_path / "handed-in")
    run_commands("teachers.md", build, tmp_path)
    ranking = csv.DictReader((tmp_path / "standings.csv").read_text("utf-8-sig").splitlines())
    assert [(row["rank"], row["name"], row["points"]) for row in ranking] == [("1", "Zoë", "9"), ("2", "Max", "4"), ("3", "Ida", "3")]


@pytest.mark.linux
def test_the_tournaments_commands_work(build: Build, tmp_path: Path) -> None:
    (tmp_path / "class").mkdir()
    for name in ("anna", "ben"):
        shutil.copy(STARTERS / "tron.py", tmp_path / f"class/{name}.py")
    counts = re.search(r"\d +anna +(\d+) +(\d+) +(\d+) +0$", run_commands("bots.md", build, tmp_path), re.MULTILINE)
    assert counts and sum(map(int, counts.groups())) == 8 and len(list((tmp_path / "games").iterdir())) == 24
