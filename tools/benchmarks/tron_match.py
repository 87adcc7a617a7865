"""Lets `formcade-cli tournament` play a match from many distinct, fair starts, and gives its score with an interval."""

import math
import random
import subprocess
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from builds import LINUX

Cell = tuple[int, int]
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
PATIENCE_MS = 5000


@dataclass(frozen=True)
class Start:
    width: int
    height: int
    floor: frozenset[Cell]
    riders: tuple[Cell, Cell]

    def text(self) -> str:
        marks = {**dict.fromkeys(self.floor, "."), self.riders[0]: "1", self.riders[1]: "2"}
        return "".join("".join(marks.get((x, y), "#") for x in range(self.width)) + "\n" for y in range(self.height))


def region_of(floor: frozenset[Cell], cell: Cell) -> set[Cell]:
    region, queue = {cell}, deque([cell])
    while queue:
        x, y = queue.popleft()
        fresh = {(x + dx, y + dy) for dx, dy in STEPS} & floor - region
        region |= fresh
        queue.extend(fresh)
    return region


def symmetric_starts(file: Path) -> list[Start]:
    """Pairs of cells that a symmetry of the map swaps; of the pairs that are images of each other, one."""
    rows = [line for line in file.read_text().splitlines() if line.startswith("#")]
    width, height = len(rows[0]), len(rows)
    floor = frozenset((x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != "#")

    def images(cell: Cell) -> list[Cell]:
        flips = [(x, y) for x in (cell[0], width - 1 - cell[0]) for y in (cell[1], height - 1 - cell[1])]
        return flips + [(y, x) for x, y in flips]

    symmetries = [index for index in range(8) if {images(cell)[index] for cell in floor} == floor]
    pairs: set[tuple[Cell, Cell]] = set()
    for cell in floor:
        region = region_of(floor, cell)
        for index in symmetries:
            twin = images(cell)[index]
            is_apart = abs(twin[0] - cell[0]) + abs(twin[1] - cell[1]) > 3
            if images(twin)[index] == cell and is_apart and twin in region:
                pairs.add(min((images(a)[each], images(b)[each]) for each in symmetries for a, b in ((cell, twin), (twin, cell))))
    return [Start(width, height, floor, pair) for pair in sorted(pairs)]


def choose_starts(maps: list[Path], count: int, seed: int) -> Iterator[Start]:
    """Takes the maps in turn, for as long as each has starts left."""
    pools = [symmetric_starts(file) for file in maps]
    if sum(map(len, pools)) < count:
        raise SystemExit(f"these maps have only {sum(map(len, pools))} distinct symmetric starts")
    for pool in pools:
        random.Random(seed).shuffle(pool)
    while count > 0:
        for pool in pools:
            if pool and count > 0:
                count -= 1
                yield pool.pop()


def match(own: str, rival: str, maps: list[Path], games: int, scratch: Path) -> str:
    for number, start in enumerate(choose_starts(maps, games // 2, seed=1)):
        (scratch / f"start-{number:05}.txt").write_text(start.text())
    words = ("tournament", "tron", "--bot", f"own={own}", "--bot", f"rival={rival}", "--level", scratch / "start-*.txt",
             "--games", games // 2 * 2, "--ms", PATIENCE_MS)
    lines = subprocess.run(LINUX.command("formcade-cli") + LINUX.words(words), capture_output=True, text=True).stderr.splitlines()
    if faults := [line for line in lines if " forfeits: " in line or not line.startswith("[")]:
        raise SystemExit(faults[0])
    scores = [1 if line.endswith("own wins") else 0.5 if line.endswith("a draw") else 0 for line in lines]
    mean = sum(scores) / len(scores)
    # The two games from one start are alike, so the interval counts starts and not games.
    pairs = list(zip(scores[::2], scores[1::2]))
    variance = sum((sum(pair) / 2 - mean) ** 2 for pair in pairs) / max(1, len(pairs) - 1)
    margin = 1.96 * math.sqrt(variance / len(pairs))
    return (f"{100 * mean:.1f}% (95% interval {100 * (mean - margin):.1f} to {100 * (mean + margin):.1f}) over {len(scores)} games: "
            f"{scores.count(1)} won, {scores.count(0.5)} drawn, {scores.count(0)} lost")
