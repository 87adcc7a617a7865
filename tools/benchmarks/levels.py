"""How the bots fare on each shipped level of the games that answer the player."""

import json
import statistics
from pathlib import Path

from builds import LINUX, ROOT, Json

FRESH_SEEDS = range(1000, 1100)  # the games were tuned on those below 100


def levels_of(game: str) -> list[Path]:
    return sorted((ROOT / "levels" / game).glob("*.txt"))


def states(*words: object) -> list[Json]:
    return [json.loads(line) for line in LINUX.output("play", *words).splitlines()]


def hunt() -> None:
    def is_attacking(state: Json) -> bool:
        return state["mood"] in ("roaring", "charging")

    def sees_dragon(state: Json) -> bool:
        return is_attacking(state) or max(abs(a - b) for a, b in zip(state["player"], state["dragon"])) <= 3

    def warning_of(game: list[Json]) -> int:
        return int(game[-1]["ms"] - next(state["ms"] for state in reversed(game) if not is_attacking(state)))

    warnings = []
    for level in levels_of("labyrinth"):
        figures = []
        for bot in ("explorer", "runner"):
            escapes = sightings = 0
            for seed in FRESH_SEEDS:
                game = states("labyrinth", "--option", "mode=hunt", "--level", level, "--bot", bot, "--seed", seed, "--ticks", 9000)
                escapes += game[-1]["status"] == "won"
                sightings += any(map(sees_dragon, game[:-1]))
                warnings += [warning_of(game)] if game[-1]["status"] == "lost" else []
            figures.append(f"{bot} escapes in {escapes}%, and sees the dragon in {sightings}%")
        print(f"{level.stem}: {'; '.join(figures)}")
    print(f"of {len(warnings)} deaths, the shortest warning lasted {min(warnings)} ms")


def parks() -> None:
    for level in levels_of("yogi"):
        game = states("yogi", "--level", level, "--bot", "best")
        lookouts = [state.get("lookouts", []) for state in game]
        was_seen = any(lookout["mood"] == "alarmed" for each in lookouts for lookout in each)
        drops = sum(before.get("has_sandwich", False) > after.get("has_sandwich", False) for before, after in zip(game, game[1:]))
        print(f"{level.stem}: {game[-1]['status']} in {game[-1]['ms'] / 1000:.1f} s with {game[-1]['lives']} lives; "
              f"{len(lookouts[0])} lookouts, {'seen' if was_seen else 'unseen'}, {drops} sandwiches")


def journey() -> None:
    deserts: dict[int, list[list[Json]]] = {}
    for seed in FRESH_SEEDS:
        game = [{**{key: state[key] for key in ("level", "lives", "chain", "ms")}, "length": len(state["snake"])}
                for state in states("snake", "--option", "mode=journey", "--bot", "best", "--seed", seed, "--ticks", 3500)]
        for number in range(1, min(game[-1]["level"], len(levels_of("snake"))) + 1):
            deserts.setdefault(number, []).append([state for state in game if state["level"] == number])
    for (number, visits), level in zip(deserts.items(), levels_of("snake")):
        sand = "".join(LINUX.last_state("play", "snake", "--level", level, "--ticks", 1, "--quiet")["board"]).count(".")
        lengths = [max(state["length"] for state in visit) for visit in visits]
        clean = sum(visit[0]["lives"] == visit[-1]["lives"] for visit in visits)
        chained = sum(max(state["chain"] for state in visit) >= 9 + number for visit in visits)
        seconds = statistics.median(visit[-1]["ms"] - visit[0]["ms"] for visit in visits) / 1000
        print(f"{level.stem}: of {len(visits)} games, {clean} had no crash and {chained} a chain of {9 + number}; median {seconds:.0f} s, "
              f"and {statistics.median(lengths):.0f} cells, {100 * statistics.median(lengths) / sand:.0f}% of the sand")


def mazes() -> None:
    for level in levels_of("maze"):
        ends = {bot: LINUX.last_state("play", "maze", "--level", level, "--bot", bot, "--seed", FRESH_SEEDS[0], "--quiet")
                for bot in ("best", "collector")}
        print(f"{level.stem}: " + "; ".join(f"{bot} {end['status']} in {end['ms'] / 1000:.1f} s, and left {len(end['gems'])} gems"
                                            for bot, end in ends.items()))
