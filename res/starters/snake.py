"""A bot for Snake. Change choose(), save this file, and press F5 in Formcade's Bots window.

Whatever you print() is shown there, beside the move. F1 there explains the game and its state.
"""

import faulthandler
import io
import json
import random
import sys
from typing import Any

# Leave this first. Formcade needs the input and the output, so print() goes to its log, and input() cannot be used.
incoming, outgoing, sys.stdin, sys.stdout = sys.stdin, sys.stdout, io.StringIO(), sys.stderr

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
random.seed(1)  # the same chances in every run


def choose(state: dict[str, Any]) -> str:
    """Return "up", "right", "down" or "left". A cell is [x, y], counted from 0 at the top left."""
    board = state["board"]  # board[y][x] is "." for sand, or "#" for a rock
    snake = state["snake"]  # its cells, head first
    head_x, head_y = snake[0]
    food_x, food_y = state["food"]

    # This takes the safe step that is nearest to the food. Can you keep it from trapping itself?
    best_way, best_distance = "up", 1000.0
    for way, (dx, dy) in STEPS.items():
        x, y = head_x + dx, head_y + dy
        is_sand = 0 <= y < len(board) and 0 <= x < len(board[y]) and board[y][x] == "."
        distance = abs(food_x - x) + abs(food_y - y) + 2.5 * random.random()  # or it might circle a rock for ever
        if is_sand and [x, y] not in snake and distance < best_distance:
            best_way, best_distance = way, distance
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
