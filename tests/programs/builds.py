"""The Linux and the Windows build, behind one interface."""

import json
import os
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
RELEASES = [ROOT / "tests/released/1.0.0", ROOT / "tests/released/1.1.0"]
RELEASE = RELEASES[0]

Json = dict[str, Any]


@dataclass(frozen=True)
class Build:
    folder: Path
    is_windows: bool = False

    def command(self, program: str) -> list[str]:
        if self.is_windows:
            return ["wine", str(self.folder / f"{program}.exe")]
        return [str(self.folder / program)]

    def path(self, path: Path) -> str:
        """A path as the program should be given it."""
        return "Z:" + str(path).replace("/", "\\") if self.is_windows else str(path)

    def words(self, words: tuple[object, ...]) -> list[str]:
        return [self.path(word) if isinstance(word, Path) else str(word) for word in words]

    def cli(self, *words: object, stdin: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(self.command("formcade-cli") + self.words(words), input=stdin, capture_output=True,
                              encoding="utf-8", timeout=300, env={**os.environ, "LC_ALL": "C.UTF-8"})

    def output(self, *words: object, stdin: str = "") -> str:
        """What the console program prints when it succeeds."""
        result = self.cli(*words, stdin=stdin)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def last_state(self, *words: object, stdin: str = "") -> Json:
        state: Json = json.loads(self.output(*words, stdin=stdin).splitlines()[-1])
        return state

    def scores(self, data: Path, *words: str) -> list[Json]:
        rows: list[Json] = json.loads(self.output("scores", *words, "--all", "--format", "json", "--data-dir", data))
        return rows


def pass_off_as_people(data: Path) -> None:
    """Makes the scores that the console has saved count in the window."""
    with closing(sqlite3.connect(data / "formcade.db")) as database, database:
        database.execute("UPDATE scores SET played_by = 'person'")


LINUX = Build(ROOT / "build/release/bin")
SANITIZED = Build(ROOT / "build/sanitize/bin")
WINDOWS = Build(ROOT / "build/windows/bin", is_windows=True)
