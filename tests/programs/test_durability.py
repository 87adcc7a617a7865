"""Real processes that save scores, killed and run side by side."""

import os
import random
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from builds import LINUX, Build


def saver(build: Build, data: Path, name: str) -> list[str]:
    return build.command("formcade-cli") + build.words(("play", "maze", "--bot", "best", "--quiet", "--name", name, "--data-dir", data))


def is_sound(file: Path) -> bool:
    with closing(sqlite3.connect(file)) as database:
        return database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.linux
def test_200_kills_lose_no_acknowledged_score(data: Path) -> None:
    began = time.monotonic()
    subprocess.run(saver(LINUX, data, "first"), check=True, capture_output=True)
    delay = (time.monotonic() - began) / 2
    acknowledged, kills, mid_write, number = {"first"}, 0, 0, 0
    while kills < 200:
        name = f"player {(number := number + 1)}"
        process = subprocess.Popen(saver(LINUX, data, name), stdout=subprocess.PIPE)
        time.sleep(random.uniform(0.3, 1.3) * delay)
        process.kill()
        if b'"won"' in process.communicate()[0]:
            acknowledged.add(name)
        # The delay follows the machine, so that most kills land during a save and some saves get through.
        delay *= 0.85 if name in acknowledged else 1.04
        kills += process.returncode != 0
        mid_write += any(data.glob("*-journal")) or any(data.glob("*.part"))
    assert mid_write > 0 and len(acknowledged) > 10
    assert acknowledged <= {row["name"] for row in LINUX.scores(data)}
    assert is_sound(data / "formcade.db") and is_sound(data / "formcade-backup.db") and not list(data.glob("*damaged*"))


@pytest.mark.both
def test_8_processes_saving_at_once_keep_every_score(build: Build, data: Path) -> None:
    names = [f"player {number}" for number in range(40)]
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda name: subprocess.run(saver(build, data, name), capture_output=True, text=True), names))
    assert [(result.returncode, result.stderr) for result in results] == [(0, "")] * len(names)
    assert sorted(row["name"] for row in build.scores(data)) == sorted(names)
    assert is_sound(data / "formcade.db")


@pytest.mark.linux
def test_90_games_of_cure_take_under_2_mb_and_all_survive_half_the_file(data: Path) -> None:
    for seed in range(90):
        LINUX.output("play", "cure", "--seed", seed, "--bot", "best", "--quiet", "--name", seed, "--data-dir", data)
    size = (data / "formcade.db").stat().st_size
    assert size < 2_000_000
    os.truncate(data / "formcade.db", size // 2)
    assert "It holds 90 scores, from 20" in LINUX.cli("scores", "--data-dir", data).stderr
    assert len(LINUX.scores(data)) == 90
