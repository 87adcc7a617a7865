"""Checks what each folder includes, and where versions of the rules are compared. docs/structure.md gives the reasons."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# From the bottom up. A folder, with its subfolders, may use its own layer and those before it.
LAYERS = [
    ["games/core"],
    ["games"],
    ["db"],
    ["forms/play", "forms/devices", "forms/files", "forms/programs"],
    ["forms/widgets", "forms/drawing", "forms/input", "forms/bars", "forms/game_form"],
    ["forms/games", "forms/launcher", "forms/scores", "forms/editor", "forms/contest", "forms/bots", "forms/app", "tools/cli"],
]
# Only these put the games together. All other code knows one game, or none.
CATALOGUES = [Path("games"), Path("forms/app"), Path("tools/cli")]

# Beside each game's NAME_rules.cpp. They know that there are versions, but nothing of what any of them means.
VERSION_KEEPERS = ["games/core/rules_history.cpp", "games/core/table_id.cpp"]
OPERATOR = r"(?:[=!<>]=| [<>] )"
VERSION = r"(?:[rR]ulesVersion\b|\.newest\b)"
COMPARISON = re.compile(rf"{VERSION}\)* *{OPERATOR}|{OPERATOR} *[\w.>()*-]*{VERSION}|switch \(.*{VERSION}")


def layer_of(file: Path) -> int | None:
    return next((number for number, folders in enumerate(LAYERS) if any(map(file.is_relative_to, folders))), None)


def game_of(file: Path) -> str | None:
    """The game whose rules or forms it is part of. The catalogue counts as a game of its own."""
    parts = file.parts[1:] if file.is_relative_to("forms/games") else file.parts
    return parts[1] if parts[0] == "games" and parts[1] != "core" else None


def may_include(file: Path, header: Path) -> bool:
    library = header.parts[0]
    if library == "wx":
        return file.parts[0] == "forms" and file.parts[1] not in ("play", "devices", "programs") and "private" not in str(header)
    if library.startswith("SDL"):
        return file.is_relative_to("forms/devices")
    if library in ("SQLiteCpp", "sqlite3.h"):
        return file.parent in (Path("db"), Path("db/exchange"), Path("db/contests"))
    if library not in ("games", "db", "forms", "tools", "tests"):
        return True
    own, other = layer_of(file), layer_of(header)
    if own is None or other is None or other > own:
        return False
    return game_of(header) in (None, game_of(file)) or file.parent in CATALOGUES


def may_compare_versions(file: Path) -> bool:
    return file in (Path(f"games/{game_of(file)}/{game_of(file)}_rules.cpp"), *map(Path, VERSION_KEEPERS))


def faults_in(file: Path, text: str) -> Iterator[str]:
    if layer_of(file) is None:
        yield f"{file}: its folder has no place in LAYERS"
    for header in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', text, re.MULTILINE):
        if not may_include(file, Path(header)):
            yield f"{file}: may not include {header}"
    if not may_compare_versions(file) and COMPARISON.search(text):
        yield f"{file}: compares a version of the rules; add a field to the game's Rules instead"


def faults_under(root: Path) -> Iterator[str]:
    for top in ("games", "db", "forms", "tools/cli"):
        for file in sorted((root / top).rglob("*")):
            if file.suffix in (".h", ".cpp"):
                yield from faults_in(file.relative_to(root), file.read_text("utf-8"))


if __name__ == "__main__":
    sys.exit("\n".join(faults_under(Path(sys.argv[1]))) or None)
