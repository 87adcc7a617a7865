"""A bot for Labyrinth. Change choose(), save this file, and press F5 in Formcade's Bots window.

Whatever you print() is shown there, beside the move. F1 there explains the game and its state.
"""

import faulthandler
import io
import json
import sys
from typing import Any

# Leave this first. Formcade needs the input and the output, so print() goes to its log, and input() cannot be used.
incoming, outgoing, sys.stdin, sys.stdout = sys.stdin, sys.stdout, io.StringIO(), sys.stderr

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
visits: dict[tuple[int, int], int] = {}  # kept from move to move


def choose(state: dict[str, Any]) -> str:
    """Return "up", "right", "down", "left", or "" to stand still. You take one step in eight moves."""
    board = state["board"]  # board[y][x] is "." for floor, or "#" for a wall
    my_x, my_y = state["player"]  # counted from 0 at the top left; the exit is at the top right
    visits[my_x, my_y] = visits.get((my_x, my_y), 0) + 1

    # This goes where it has been least. Can you find the shortest way, and keep clear of state["dragon"]?
    best_way, fewest = "", 1000000
    for way, (dx, dy) in STEPS.items():
        x, y = my_x + dx, my_y + dy
        if board[y][x] != "#" and visits.get((x, y), 0) < fewest:
            best_way, fewest = way, visits.get((x, y), 0)
    return best_way


# The rest talks to Formcade. You need not change it.
for line in incoming:
    state = json.loads(line)
    if state["status"] == "playing":
        faulthandler.dump_traceback_later(0.9)  # a move may take a second; this tells where a slow one is stuck
        answer = choose(state)
        faulthandler.cancel_dump_traceback_later()
        if not isinstance(answer, str):
            sys.exit("choose() has ended without return" if answer is None else f"choose() returned {answer!r} instead of a text")
        print(answer, file=outgoing, flush=True)
