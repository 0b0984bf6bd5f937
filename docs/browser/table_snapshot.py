"""A game as text, to be kept across reloads.

The first line holds the library's snapshot of the hand. The other lines are the log as it is
saved, so the finished hands can still be checked if the first line is ever unreadable.
"""

import json
from typing import NamedTuple

import bourre_rules as br

FORMAT = "bourre-browser-game/1"


class Snapshot(NamedTuple):
    hand: br.Hand
    log_lines: list[str]
    hands_saved: int


def write_snapshot(hand, log_lines, hands_saved):
    first = {"format": FORMAT, "hand": br.to_json(hand), "hands_saved": hands_saved}
    return json.dumps(first) + "\n" + "".join(log_lines)


def read_snapshot(text, player):
    """The game that `player` was in, or `None` if it is damaged or from another version."""
    try:
        first, *log_lines = text.splitlines(keepends=True)
        fields = json.loads(first)
        hand, hands_saved = br.from_json(fields["hand"], br.Hand), fields["hands_saved"]
        finished = hand.table.hand_number - (hand.turn is not None)
        sound = (
            fields["format"] == FORMAT
            and text.endswith("\n")
            and hand.players[0] == player
            and hand.rules in br.PRESETS.values()
            and len([json.loads(line) for line in log_lines]) == finished
            and hands_saved in range(finished + 1)
        )
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    return Snapshot(hand, log_lines, hands_saved) if sound else None
