"""Referees two commands that speak the protocol of the 2010 Google AI Challenge."""

import math
import random
import select
import shlex
import subprocess
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

Cell = tuple[int, int]
STEPS = {"1": (0, -1), "2": (1, 0), "3": (0, 1), "4": (-1, 0)}
PATIENCE_SECONDS = 5


@dataclass(frozen=True)
class Start:
    width: int
    height: int
    floor: frozenset[Cell]
    riders: tuple[Cell, Cell]


def region_of(floor: frozenset[Cell], cell: Cell) -> set[Cell]:
    region, queue = {cell}, deque([cell])
    while queue:
        x, y = queue.popleft()
        fresh = {(x + dx, y + dy) for dx, dy in STEPS.values()} & floor - region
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


class Player:
    def __init__(self, command: str) -> None:
        self.command = command
        self.times: list[float] = []

    def begin(self) -> None:
        self._process = subprocess.Popen(shlex.split(self.command), stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                         stderr=subprocess.DEVNULL, text=True)

    def end(self) -> None:
        self._process.kill()
        self._process.communicate()

    def move(self, start: Start, free: set[Cell], own: Cell, other: Cell) -> Cell:
        assert self._process.stdin and self._process.stdout
        marks = {own: "1", other: "2"}
        rows = ("".join(marks.get((x, y), " " if (x, y) in free else "#") for x in range(start.width)) for y in range(start.height))
        self._process.stdin.write(f"{start.width} {start.height}\n" + "\n".join(rows) + "\n")
        self._process.stdin.flush()
        began = time.perf_counter()
        is_ready = select.select([self._process.stdout], [], [], PATIENCE_SECONDS)[0]
        answer = self._process.stdout.readline().strip() if is_ready else "nothing"
        self.times.append(time.perf_counter() - began)
        if answer not in STEPS:
            raise SystemExit(f"{self.command} answered {answer!r} instead of 1, 2, 3 or 4")
        return own[0] + STEPS[answer][0], own[1] + STEPS[answer][1]


def play(players: tuple[Player, Player], start: Start, riders: tuple[Cell, Cell]) -> float:
    """The first player's score. They think in turn, so that neither competes for the processor."""
    free = set(start.floor) - set(riders)
    for player in players:
        player.begin()
    try:
        while True:
            riders = players[0].move(start, free, *riders), players[1].move(start, free, riders[1], riders[0])
            alive = [cell in free and riders[0] != riders[1] for cell in riders]
            if not all(alive):
                return 0.5 + (alive[0] - alive[1]) / 2
            free -= set(riders)
    finally:
        for player in players:
            player.end()


def match(own: str, rival: str, maps: list[Path], games: int, seed: int) -> str:
    players = Player(own), Player(rival)
    pairs = [(play(players, start, start.riders), play(players, start, (start.riders[1], start.riders[0])))
             for start in choose_starts(maps, games // 2, seed)]
    scores = [score for pair in pairs for score in pair]
    mean = sum(scores) / len(scores)
    # The two games from one start are alike, so the interval counts starts and not games.
    variance = sum((sum(pair) / 2 - mean) ** 2 for pair in pairs) / max(1, len(pairs) - 1)
    margin = 1.96 * math.sqrt(variance / len(pairs))
    slow = [f"{1000 * sorted(player.times)[len(player.times) * 99 // 100]:.0f}" for player in players]
    return (f"{100 * mean:.1f}% (95% interval {100 * (mean - margin):.1f} to {100 * (mean + margin):.1f}) over {len(scores)} games: "
            f"{scores.count(1)} won, {scores.count(0.5)} drawn, {scores.count(0)} lost; "
            f"99th percentile of a move {slow[0]} ms, the rival's {slow[1]} ms")
