#!/usr/bin/env python3
"""A small Schafkopf bot to start from. It chooses among the legal moves in each request.

    schafkopf arena "python3 bot.py" beginner --bidding
    schafkopf sit LINK "python3 bot.py" --name Robo

A card is its suit (E, G, H, S) and its rank, such as "EO". protocol.md has the rest.
Standard output is for replies alone: print anything else to sys.stderr.
"""

import json
import signal
import sys
from typing import Any

Json = dict[str, Any]

POINTS = {"A": 11, "Z": 10, "K": 4, "O": 3, "U": 2}


def points(card: str) -> int:
    return POINTS.get(card[1], 0)


def choose_call(calls: list[str], hand: list[str]) -> str:
    """Bid a Rufspiel with five of its trumps. Never knock or double."""
    trumps = [card for card in hand if card[1] in "OU" or card[0] == "H"]
    if "rufspiel" in calls and len(trumps) >= 5:
        return "rufspiel"
    return "pass" if "pass" in calls else calls[0]


def choose_contract(contracts: list[Json], hand: list[str]) -> Json:
    """Call the Sau of the shortest suit."""

    def length(contract: Json) -> int:
        return sum(card[0] == contract.get("suit") and card[1] not in "OU" for card in hand)

    rufspiele = [contract for contract in contracts if contract["kind"] == "rufspiel"]
    return min(rufspiele or contracts, key=length)


def choose_card(cards: list[str], leading: bool) -> str:
    """Lead a Sau. Otherwise give away as few points as possible."""
    saus = [card for card in cards if card[1] == "A"]
    return saus[0] if leading and saus else min(cards, key=points)


def move(game: Json, state: Json) -> Json:
    hand = game["hands"][state["turn"]]  # as dealt; the other hands are None
    if "calls" in state:
        return {"call": choose_call(state["calls"], hand)}
    if "contracts" in state:
        return {"contract": choose_contract(state["contracts"], hand)}
    leading = state["phase"] == "play" and len(game.get("plays", [])) % 4 == 0
    return {"card": choose_card(state["cards"], leading)}


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback
    for line in sys.stdin:
        request = json.loads(line)
        # Without the flush, the reply would wait in a buffer.
        print(json.dumps(move(request["game"], request["state"])), flush=True)
