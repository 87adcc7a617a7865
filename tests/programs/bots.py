"""The programs that play in the tests. tests/bots/sample_bot.cpp has their manners."""

import shutil
from pathlib import Path

from builds import LINUX, ROOT, Build

STARTERS = ROOT / "res/starters"


def sample_file(build: Build) -> Path:
    return Path((build if build.is_windows else LINUX).command("sample-bot")[-1])


def sample(build: Build, manner: str) -> str:
    """The command that starts it."""
    return f'"{build.path(sample_file(build))}" {manner}'


def file_of(build: Build, folder: Path, manner: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(sample_file(build), folder / (manner + sample_file(build).suffix)))


def folder_of(build: Build, folder: Path, *manners: str) -> Path:
    for manner in manners:
        file_of(build, folder, manner)
    return folder


def running(marker: str) -> list[str]:
    """The command lines that hold the marker."""
    found = []
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found.append(file.read_bytes().replace(b"\0", b" ").decode(errors="replace"))
        except OSError:  # it has just ended
            pass
    return [line for line in found if marker in line]
