"""Read facts such as the dealer and trump from the text around the tricks.

A fact must be a whole clause, so "I doubt that Ann won" does not name a winner.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import Factory, define

from bourre_rules._game.options import OPTIONS, PRESETS
from bourre_rules._game.spellings import read_card, read_suit
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.typed.notes import (
    OtherText,
    card_in,
    card_mentioned,
    could_be_a_name,
    player_called,
    simplified,
    trimmed,
    unclear,
)

_BOURRE = r"(?:bourr[eé]{1,2}d?|booray(?:ed)?)"
_KEYS = {
    "players": "players",
    "rules": "rules",
    "ante": "ante",
    "dealer": "dealer|dealt by",
    "trump": "trumps?(?: suit)?",
    "turn-up": "turn(?:ed)?[ _-]?up(?: card)?|up[ -]?card",
    "passed": "passed|folded",
    "pot": "pot",
    "winner": "winner",
    "bourre": _BOURRE,
}
_PHRASES = {
    "dealer": r"(.+) (?:dealt|deals|(?:is|was) (?:the )?dealer)",
    "trump": r"(.+?) (?:(?:are|were|is|was) )?trumps?",
    "turn-up": r"(?:(?:the )?dealer )?turned (?:up )?(.+?)(?: up)?|(.+?) (?:was )?turned(?: up)?",
    "passed": r"(.+?) (?:both |all )?(?:passed|folded|passes|folds)",
    "winner": r"(.+) (?:won|wins|(?:took|takes|won|wins) the (?:pot|hand))",
    "bourre": rf"(.+?) (?:both |all )?(?:(?:went|goes|got|was|were|is) )?{_BOURRE}",
    "rules": r"(.+) rules",
}
_WANTED = {
    "players": "players: Ann, Big Lou, Cy",
    "rules": f"rules: pagat. The presets are {', '.join(PRESETS)}; for an option use --set",
    "ante": "ante: 5",
    "trump": "trump: hearts",
    "turn-up": "turn-up: 9H",
    "pot": "pot: 20",
}
_LISTS = ("players", "passed", "bourre")
NOBODY = ("nobody", "none", "noone")
AMOUNT = re.compile(
    r"[$€£]? ?(\d[\d.,]{0,14}|\.\d\d?) ?(?:[$€£]|chips?|dollars?|bucks)?", re.IGNORECASE
)
# A comma or a stop inside a number, and the stop of a title or an initial, end no clause.
_CLAUSE_END = re.compile(
    r"([;|\t()\[\]!]|(?<!\d),|,(?!\d)|(?<=\?)|\s[\u2013\u2014-]\s"
    r"|(?<!\b[MDSJ][rst])(?<!\bMrs)(?<!\.[A-Z])(?<!\b[ABE-GI-RT-Z])\.(?=\s|$|[^\W\d]{2}))"
)
_BETWEEN_NAMES = re.compile(r",|&|/|(?:^| )and ", re.IGNORECASE)
_DOT = "\u2024"  # stands in for the full stop of a known name while clauses are split


class Fact(NamedTuple):
    key: str
    value: str
    line: int
    is_phrase: bool = False


@define
class Facts:
    stated: list[Fact] = Factory(list)
    unread: list[OtherText] = Factory(list)

    def of(self, key: str) -> list[Fact]:
        return [fact for fact in self.stated if fact.key == key]

    def only(self, key: str) -> Fact | None:
        """The fact with this key, if any. It is refused if it is given twice with two values."""
        first = next(iter(self.of(key)), None)
        for fact in self.of(key):
            if first and _meaning(fact.value) != _meaning(first.value):
                message = f"The {key} is given as {shown(first.value)} and as {shown(fact.value)}."
                raise unclear(f"{message} Keep one.", fact.line)
        return first


def _meaning(value: str) -> object:
    return read_suit(value) or card_in(value) or simplified(value)


def key_called(text: str) -> str | None:
    word = trimmed(text)
    return next((key for key, forms in _KEYS.items() if re.fullmatch(forms, word, re.I)), None)


def names_in(value: str) -> list[str]:
    names = [name.strip() for name in _BETWEEN_NAMES.split(value)]
    return [name for name in names if name and simplified(name) not in NOBODY]


def read_facts(remarks: Sequence[OtherText], players: Sequence[str]) -> Facts:
    """Raises `Malformed` for a key with a bad value, and for a card that is not understood."""
    facts = Facts()
    for remark in remarks:
        for clause in _clauses(remark.text, players):
            if fact := _fact(clause, remark, players):
                facts.stated.append(fact)
                continue
            if card := card_mentioned(clause, players):
                message = (
                    f"{shown(clause)} holds a card, {shown(card)}, but is no trick and no fact."
                    ' Type a trick as "2. Ann KD, Bo 3H" and the turn-up as "turned 9H",'
                    " and take other cards out."
                )
                raise unclear(message, remark.line, "log.syntax")
            if re.split("[=:]", clause)[0].strip().lower() in OPTIONS.keys() - {"ante", "tie"}:
                raise unclear(f"Give {shown(clause)} with --set.", remark.line, "log.rules")
            facts.unread.append(OtherText(clause, remark.line))
    return facts


def _clauses(text: str, players: Sequence[str]) -> Iterator[str]:
    """Split text into clauses, but keep a key with its value, and a list of names together."""
    for name in players:
        text = text.replace(f"{name} ", f"{name.replace('.', _DOT)} ")
    parts = _CLAUSE_END.split(text)
    clause, joins = "", True
    for end, typed in zip(["", *parts[1::2]], parts[::2], strict=True):
        part = " ".join(typed.replace(_DOT, ".").split()).strip("*#\u2022- ")
        joins = joins and end not in (".", "(", ")", "[", "]", "!")
        if not trimmed(part):
            continue
        if joins and key_called(clause):
            clause = f"{trimmed(clause)}: {part}"
        elif joins and _goes_on(clause, part, players):
            clause = f"{clause}, {part}"
        else:
            yield from filter(None, [clause])
            clause = part
        joins = True
    yield from filter(None, [clause])


def _goes_on(clause: str, part: str, players: Sequence[str]) -> bool:
    names = names_in(clause)
    if names and all(player_called(name, players) for name in names):
        is_last = any(re.fullmatch(_PHRASES[key], part, re.I) for key in ("passed", "bourre"))
        return len(names_in(part)) > 1 if is_last else player_called(part, players) is not None
    if not any(key in _LISTS and not phrase for key, _, phrase in _readings(clause)):
        return False
    is_a_fact = any(_fits(key, value, players) for key, value, _ in _readings(part))
    is_a_key = key_called(part) and not player_called(part, players)
    return not (is_a_fact or is_a_key or ":" in part) and all(map(could_be_a_name, names_in(part)))


def _readings(clause: str) -> Iterator[tuple[str, str, bool]]:
    """Each key and value that a clause could state, and whether it would be as a phrase."""
    for key, phrase in _PHRASES.items():
        if ":" not in clause and (match := re.fullmatch(phrase, clause, re.I)):
            yield key, match[match.lastindex or 0], True
    for key, forms in _KEYS.items():
        keyed = rf"(?:the )?(?:{forms})(?: ?[:=] ?| (?:is|was|are|were):? | |(?=[$€£]))(.+)"
        if match := re.fullmatch(keyed, clause, re.I):
            yield key, match[1], False


def _fact(clause: str, remark: OtherText, players: Sequence[str]) -> Fact | None:
    if clause.endswith("?"):
        return None
    for key, value, is_phrase in _readings(clause):
        # Beside a trick, "Ann won" may well mean that trick.
        if key == "winner" and remark.beside_a_trick and not re.search(r"(?i)pot$|hand$", clause):
            return None
        if _fits(key, value, players):
            return Fact(key, value, remark.line, is_phrase)
        if not is_phrase and (re.search("[:=]", clause) or (key == "rules" and " " not in value)):
            wanted = _WANTED.get(key, f"{key}: Ann, with a name as it is in the tricks")
            raise unclear(f"{shown(clause)} is not understood. Type it like {wanted}.", remark.line)
    return None


def _fits(key: str, value: str, players: Sequence[str]) -> bool:
    if key in ("ante", "pot"):
        return AMOUNT.fullmatch(value) is not None
    if key == "rules":
        return value.lower() in PRESETS
    if key == "trump":
        return bool(read_suit(value) or card_in(value))
    if key == "turn-up":
        return bool(card_in(value) or read_card(f"{rank_in(value)} of hearts"))
    if key == "players":
        return all(could_be_a_name(word) for name in names_in(value) for word in name.split())
    if player_called(value, players) or (key != "dealer" and simplified(value) in NOBODY):
        return True
    names = names_in(value)
    if not names or (len(names) > 1 and key not in _LISTS):
        return False
    # Only one who passed, the dealer perhaps, can be missing from the tricks.
    may_be_new = key in ("dealer", "passed") or not players
    return all(player_called(n, players) or (may_be_new and _is_new(n, players)) for n in names)


def _is_new(name: str, players: Sequence[str]) -> bool:
    return could_be_a_name(name) and not any(
        f" {player.lower()} " in f" {name.lower()} " for player in players
    )


def rank_in(value: str) -> str:
    """The rank in a turn-up such as "the 9"."""
    return re.sub(r"(?i)^(the|an?) ", "", value)
