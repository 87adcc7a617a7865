"""`standings`, and where the data folder is."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from builds import RELEASES, Build

pytestmark = [pytest.mark.sanitized, pytest.mark.both]

HANDED_IN = RELEASES[1] / "handed-in"


def test_the_released_hand_ins_give_their_old_standings_in_every_format(build: Build, data: Path, tmp_path: Path) -> None:
    build.output("merge", HANDED_IN, "--data-dir", data)
    old = [line.split(",") for line in (RELEASES[1] / "standings.csv").read_text("utf-8-sig").splitlines()[1:]]
    words = "standings", "Autumn Cup", "--data-dir", data
    rows = json.loads(build.output(*words, "--format", "json"))
    figures = [(row["rank"], row["name"], row["points"], *(each["points"] for each in row["rounds"])) for row in rows]
    assert [list(map(str, row)) for row in figures] == old
    assert [line.split()[:3] for line in build.output(*words).splitlines()[2:]] == [row[:3] for row in old]
    assert build.output(*words, "--format", "csv", "--output", tmp_path / "out.csv") == ""
    lines = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert lines[0].startswith("rank,name,points,1. Maze: Short,") and lines[3].startswith("3,Ida,3,0,absent,3,")

    missing = build.cli("standings", "Winter", "--data-dir", data)
    assert (missing.returncode, missing.stdout) == (2, "") and "Autumn Cup" in missing.stderr
    assert build.cli(*words, "--output", data / "formcade.db").returncode == 2


def test_a_deleted_score_comes_back_only_on_request(build: Build, data: Path) -> None:
    build.output("merge", HANDED_IN, "--data-dir", data)
    with closing(sqlite3.connect(data / "formcade.db")) as database, database:
        database.execute("PRAGMA foreign_keys = ON")
        database.execute("DELETE FROM scores WHERE name = 'Ida'")
    assert "0 added, 1 deleted here" in build.output("merge", HANDED_IN, "--data-dir", data)
    assert "Ida" not in {row["name"] for row in build.scores(data)}
    build.output("merge", HANDED_IN, "--with-deleted", "--data-dir", data)
    assert "Ida" in {row["name"] for row in build.scores(data)}


def test_the_environment_names_the_data_folder_and_the_flag_wins(build: Build, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("FORMCADE_DATA_DIR", build.path(tmp_path / "Zoë's drive/scores"))
    words = "play", "echo", "--bot", "best", "--quiet", "--name"
    build.output(*words, "Zoë")
    build.output(*words, "Max", "--data-dir", tmp_path / "other")
    assert [row["name"] for row in build.scores(tmp_path / "Zoë's drive/scores")] == ["Zoë"]
