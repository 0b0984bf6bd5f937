"""Read the cards that were taken back, under rules that allow it.

A recall decides who wins, so it is read in one form only, and any other word of one is refused.
"""

import re
from collections.abc import Sequence

from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.typed.notes import Fact, Line, Notes, card_in, trimmed

_PLAIN = re.compile(r"(?i)(.{1,60}?) (?:took back|recalled) (.{1,30}?) in trick ([1-5])")
_OF_A_RECALL = re.compile(
    r"(?i)\b(?:took|tak(?:e[sn]?|ing)|pull\w*|pick\w*|put)(?: \S+){0,5}? back\b"
    r"|\b(?:recalled|retracted|withdrew)\b"
)


def without_recalls(lines: Sequence[Line], notes: Notes) -> list[Line]:
    """The other lines. Each recall becomes a fact of its player, its card and its trick."""
    rest = []
    for line in lines:
        text = trimmed(line.text)
        if (plain := _PLAIN.fullmatch(text)) and (card := card_in(plain[2])):
            notes.facts.append(
                Fact("recall", (plain[1], str(card), plain[3]), line.number, text=text)
            )
            continue
        if told := _OF_A_RECALL.search(text):
            advice = 'Give it a line of its own, like "Bo took back 7H in trick 1", or take it out.'
            notes.refuse(f"{shown(told[0])} may tell of a card taken back. {advice}", line.number)
        rest.append(line)
    return rest
