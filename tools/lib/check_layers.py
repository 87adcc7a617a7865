"""Checks that each folder includes only from those below it. docs/structure.md explains the order."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# From the top down. Folders in one row do not use each other, and neither do two that match one *.
LAYERS = [
    ["forms/app", "tools/cli"],
    ["forms/contest"],
    ["forms/launcher", "forms/scores", "forms/editor", "forms/games/*"],
    ["forms/game_form"],
    ["forms/bars"],
    ["forms/drawing"],
    ["forms/input", "forms/context"],
    ["forms/sound"],
    ["forms/widgets", "forms/devices"],
    ["forms/play", "forms/files"],
    ["db/sheets", "db/exchange"],
    ["db"],
    ["games"],
    ["games/*"],
    ["games/core/contest"],
    ["games/core/replay"],
    ["games/core"],
    ["games/core/levels"],
    ["games/core/board"],
    ["games/core/support"],
]
ROWS = {folder: row for row, folders in enumerate(LAYERS) for folder in folders}
MOST_HEADERS = 16

# A large game's rules and forms may have subfolders. These too are listed from the top down; any other lies below them.
PARTS = [["classic", "response", "panels"], ["model", "map"], ["geography"]]


def whole_of(folder: Path) -> Path:
    is_part = folder.match("games/*/*") and folder.parent.name != "core"
    return folder.parent if is_part else folder


def part_row(folder: Path) -> int:
    return -1 if folder == whole_of(folder) else next((row for row, parts in enumerate(PARTS) if folder.name in parts), len(PARTS))


def row_of(folder: Path) -> int | None:
    folder = whole_of(folder)
    return ROWS.get(str(folder), ROWS.get(f"{folder.parent}/*"))


def may_name(folder: Path, rules: Path) -> bool:
    """Whether a folder may use one game's rules, or the list of all games. Shared code may not."""
    return str(folder) in ("games", "forms/app", "tools/cli") or whole_of(folder) == "forms" / whole_of(rules)


def may_include(folder: Path, header: Path) -> bool:
    library = header.parts[0]
    if library == "wx":
        return folder.parts[0] == "forms" and folder != Path("forms/play") and "private" not in str(header)
    if library.startswith("SDL"):
        return folder in (Path("forms/sound"), Path("forms/devices"))
    if library in ("SQLiteCpp", "sqlite3.h"):
        return folder in (Path("db"), Path("db/exchange"))
    if library not in ("games", "db", "forms", "tools", "tests") or folder == header.parent:
        return True
    if whole_of(folder) == whole_of(header.parent):
        return part_row(folder) < part_row(header.parent)
    own, other = row_of(folder), row_of(header.parent)
    if own is None or other is None or other <= own:
        return False
    return other not in (ROWS["games"], ROWS["games/*"]) or may_name(folder, header.parent)


def faults_under(root: Path) -> Iterator[str]:
    files = sorted(file.relative_to(root) for top in ("games", "db", "forms", "tools/cli") for file in (root / top).rglob("*")
                   if file.suffix in (".h", ".cpp"))
    for folder in sorted({file.parent for file in files}):
        if row_of(folder) is None:
            yield f"{folder}: this folder has no place in LAYERS"
        if sum(file.parent == folder and file.suffix == ".h" for file in files) > MOST_HEADERS:
            yield f"{folder}: more than {MOST_HEADERS} headers; split it"
    for file in files:
        for header in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', (root / file).read_text("utf-8"), re.MULTILINE):
            if not may_include(file.parent, Path(header)):
                yield f"{file}: may not include {header}"


if __name__ == "__main__":
    sys.exit("\n".join(faults_under(Path(sys.argv[1]))) or None)
