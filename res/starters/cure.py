"""A bot for Cure. Change choose(), save this file, and press F5 in Formcade's Bots window.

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
    """Return "buy " and an upgrade's id, or "" to save your points. A move is one day."""
    # state["points"] is what you can spend, and state["infected"] is how many people are ill.
    # Each upgrade has an "id" and a "cost". It is "available" if you can buy it now.

    # This buys the first thing that it can. Which upgrades are worth saving up for?
    for upgrade in state["upgrades"]:
        if upgrade["available"]:
            print("Buying", upgrade["id"], "for", upgrade["cost"])
            return f"buy {upgrade['id']}"
    return ""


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
