"""A bot for Tron. Change choose(), save this file, and press F5 in Formcade's Bots window.

Whatever you print() is shown there, beside the move.
"""

import faulthandler
import io
import sys

# Leave this first. Formcade needs the input and the output, so print() goes to its log, and input() cannot be used.
incoming, outgoing, sys.stdin, sys.stdout = sys.stdin, sys.stdout, io.StringIO(), sys.stderr

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def choose(board: list[str], me: tuple[int, int], rival: tuple[int, int]) -> str:
    """Return "up", "right", "down" or "left". A cell is (x, y), counted from 0 at the top left."""
    # board[y][x] is " " if the cell is free, or "#" for a wall or a trail.
    # This goes where the straight run is longest. Can you count all the room that each way leads to?
    best_way, longest = "up", 0
    for way, (dx, dy) in STEPS.items():
        x, y, run = me[0] + dx, me[1] + dy, 0
        while 0 <= y < len(board) and 0 <= x < len(board[y]) and board[y][x] == " ":
            x, y, run = x + dx, y + dy, run + 1
        if run > longest:
            best_way, longest = way, run
    return best_way


# The rest talks to Formcade. You need not change it.
for size in incoming:
    rows = [incoming.readline().rstrip("\n") for _ in range(int(size.split()[1]))]
    riders = {symbol: (x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol in "12"}
    faulthandler.dump_traceback_later(0.9)  # a move may take a second; this tells where a slow one is stuck
    chosen = choose(rows, riders["1"], riders["2"])
    faulthandler.cancel_dump_traceback_later()
    if chosen not in ("up", "right", "down", "left"):
        sys.exit("choose() has ended without return" if chosen is None else f"choose() returned {chosen!r}, and not one of {list(STEPS)}")
    print({"up": 1, "right": 2, "down": 3, "left": 4}[chosen], file=outgoing, flush=True)
