"""A bot for Yogi Bear. Change choose(), save this file, and press F5 in Formcade's Bots window.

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
    """Return "up", "right", "down", "left", or "" to stand still. Yogi takes one step in eight moves."""
    board = state["board"]  # board[y][x] is "." grass, "B" a basket, "T" a tree, "M" a mountain or "W" water
    yogi_x, yogi_y = state["player"]  # counted from 0 at the top left
    baskets = [(x, y) for y, row in enumerate(board) for x, symbol in enumerate(row) if symbol == "B"]
    visits[yogi_x, yogi_y] = visits.get((yogi_x, yogi_y), 0) + 1

    # This heads for the nearest basket, and tires of cells where it has been. Can you dodge state["rangers"]?
    best_way, best_cost = "", 1000000
    for way, (dx, dy) in STEPS.items():
        x, y = yogi_x + dx, yogi_y + dy
        if 0 <= y < len(board) and 0 <= x < len(board[y]) and board[y][x] not in "TMWY":
            distance = min([abs(basket_x - x) + abs(basket_y - y) for basket_x, basket_y in baskets], default=0)
            cost = 8 * distance + visits.get((x, y), 0)
            if cost < best_cost:
                best_way, best_cost = way, cost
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
