"""The commands of docs/teachers.md, run as they are written."""

import csv
import os
import re
import subprocess
from pathlib import Path

import pytest
from builds import ROOT, Build

PAGE = (ROOT / "docs/teachers.md").read_text("utf-8")


@pytest.mark.linux
def test_its_commands_work(build: Build, tmp_path: Path) -> None:
    (tmp_path / "handed-in").mkdir()
    for name in ("Ann", "Ann", "Bo"):
        build.output("play", "maze", "--bot", "best", "--seed", 1, "--quiet", "--name", name, "--data-dir", tmp_path / name)
        (tmp_path / f"handed-in/{name}.db").write_bytes((tmp_path / name / "formcade.db").read_bytes())
    [bot] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    (tmp_path / "careful.py").write_text(bot)

    script = "".join(re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL))
    env = {**os.environ, "PATH": f"{build.folder}:{os.environ['PATH']}", "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    done = subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

    ranking = csv.DictReader((tmp_path / "rounds.csv").read_text("utf-8-sig").splitlines())
    assert [(row["Rank"], row["Name"]) for row in ranking] == [("1", "Ann"), ("1", "Bo")]
    counts = re.search(r"\d +careful +(\d+) +(\d+) +(\d+) +0$", done.stdout, re.MULTILINE)
    assert counts and sum(map(int, counts.groups())) == 8 and len(list((tmp_path / "games").iterdir())) == 12
