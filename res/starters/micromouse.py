"""A bot for the Maze: a mouse that must find the middle.

Change choose(), save this file, and press F5 in Formcade's Bots window. Whatever you print() is shown there.
"""

import faulthandler
import io
import sys

# Leave this first. Formcade needs the input and the output, so print() goes to its log, and input() cannot be used.
incoming, outgoing, sys.stdin, sys.stdout = sys.stdin, sys.stdout, io.StringIO(), sys.stderr

STEPS = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}
visits: dict[tuple[int, int], int] = {}  # kept from move to move


def choose(x: int, y: int, open_ways: list[str]) -> str:
    """Return one of open_ways, such as "up", or "stop". The mouse starts in (0, 0), at the bottom left, and y counts upward."""
    if (x, y) in GOAL:
        return "stop"  # a better mouse goes back to the start, and then takes the shortest way that it has found
    visits[x, y] = visits.get((x, y), 0) + 1
    label(x, y, visits[x, y])

    # This goes where it has been least. Can you head for the cells in GOAL? Fewer steps and turns score lower, which is better.
    best_way, fewest = open_ways[0], 1000000
    for way in open_ways:
        dx, dy = STEPS[way]
        if visits.get((x + dx, y + dy), 0) < fewest:
            best_way, fewest = way, visits.get((x + dx, y + dy), 0)
    return best_way


# The rest talks to Formcade, in the protocol of the simulator mms. You need not change it.
def label(x: int, y: int, text: object) -> None:
    print("setText", x, y, text, file=outgoing, flush=True)


def ask(command: str) -> str:
    print(command, file=outgoing, flush=True)
    return incoming.readline().strip()


def run() -> None:
    ways, x, y, facing = ["up", "right", "down", "left"], 0, 0, 0
    while True:
        open_ways = []
        for side, question in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
            if ask(question) == "false":
                open_ways.append(ways[(facing + side) % 4])
            else:
                print("setWall", x, y, "nesw"[(facing + side) % 4], file=outgoing)
        faulthandler.dump_traceback_later(4.9)  # a move may take five seconds; this tells where a slow one is stuck
        way = choose(x, y, open_ways)
        faulthandler.cancel_dump_traceback_later()
        if way == "stop":
            return
        if way not in open_ways:
            sys.exit("choose() has ended without return" if way is None else f"choose() returned {way!r}, but only {open_ways} are open")
        for turn in ["", "turnRight", "turnRight turnRight", "turnLeft"][ways.index(way) - facing].split():
            ask(turn)
        ask("moveForward")
        x, y, facing = x + STEPS[way][0], y + STEPS[way][1], ways.index(way)


WIDTH, HEIGHT = int(ask("mazeWidth")), int(ask("mazeHeight"))
GOAL = [(x, y) for x in {(WIDTH - 1) // 2, WIDTH // 2} for y in {(HEIGHT - 1) // 2, HEIGHT // 2}]
run()
