"""A bot for Echo. Change choose(), save this file, and press F5 in Formcade's Bots window.

Whatever you print() is shown there, beside the move. F1 there explains the game and its state.
"""

import faulthandler
import io
import json
import sys
from typing import Any

# Leave this first. Formcade needs the input and the output, so print() goes to its log, and input() cannot be used.
incoming, outgoing, sys.stdin, sys.stdout = sys.stdin, sys.stdout, io.StringIO(), sys.stderr


def choose(state: dict[str, Any]) -> str:
    """Return "up", "right", "down", "left", "wait" or "rewind". After a rewind, an echo repeats what you did."""
    board = state["board"]  # board[y][x] is "." floor, "#" a wall, "X" the exit, "1" a plate or "A" its door
    my_x, my_y = state["player"]  # counted from 0 at the top left

    # This solves the first room: it leaves an echo on the plate, and walks out. Can you search for a solution?
    if state["echoes"]:
        return "right"
    if board[my_y][my_x] == "1":
        return "rewind"
    return "left"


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
