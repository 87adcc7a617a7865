"""The commands of docs/teachers.md, run as they are written."""

import csv
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from builds import RELEASES, ROOT, Build

PAGE = (ROOT / "docs/teachers.md").read_text("utf-8")


@pytest.mark.linux
def test_its_commands_work(build: Build, tmp_path: Path) -> None:
    shutil.copytree(RELEASES[1] / "handed-in", tmp_path / "handed-in")
    [bot] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    (tmp_path / "careful.py").write_text(bot)

    script = "".join(re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL))
    env = {**os.environ, "PATH": f"{build.folder}:{os.environ['PATH']}", "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    done = subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

    ranking = csv.DictReader((tmp_path / "rounds.csv").read_text("utf-8-sig").splitlines())
    assert [(row["Table"].split(", ")[-1], row["Rank"], row["Name"], row.get("Note")) for row in ranking] == [
        ("round 1: Short", "1", "Zoë", None), ("round 1: Short", "2", "Max", None),
        ("round 2: Open Sand", "1", "Zoë", None), ("round 2: Open Sand", "1", "Ida", None),
        ("round 3: The World", "1", "Zoë", None), ("round 3: The World", "2", "Max", None)]
    counts = re.search(r"\d +careful +(\d+) +(\d+) +(\d+) +0$", done.stdout, re.MULTILINE)
    assert counts and sum(map(int, counts.groups())) == 8 and len(list((tmp_path / "games").iterdir())) == 12
