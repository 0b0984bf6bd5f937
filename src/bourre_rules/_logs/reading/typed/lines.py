"""A line a trick: names with cards, or cards alone."""

import re

from bourre_rules._game.spellings import read_suit
from bourre_rules._logs.reading.typed.facts import key_called
from bourre_rules._logs.reading.typed.notes import Notes, OtherText, Trick, TypedPlay
from bourre_rules._logs.reading.typed.words import card_at, card_in, could_be_a_name, words_of

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NUMBERS = ("one", "two", "three", "four", "five")
_NUMBER = rf"\d{{1,2}}|{'|'.join(_NUMBERS + _ORDINALS)}"
_LABELS = [
    re.compile(rf"[\W_]*{label}", re.IGNORECASE)
    for label in (
        rf"(?:trick|round)\s*(?:#|no\.?)?\s*({_NUMBER})\b",
        rf"({_NUMBER})(?:st|nd|rd|th)?\s+trick\b",
        r"t?([0-9])(?:st|nd|rd|th)?\s*(?:[.):\],;|\t]|$)",
    )
]
_BARE_LABEL = re.compile(r"[\s#]*([0-9])[\s\u2013\u2014-]+(?=([^\s,;]+))")
_NEXT_TRICK = re.compile(r"(?<=[.;,])\s(?=trick\s*\d\s*[:.)-])", re.IGNORECASE)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_BETWEEN_PLAYS = re.compile(r"[,;|/\t]")
_VERB = re.compile(
    r"(?: (?:led|leads|played|plays|threw|(?:trumped|followed|led) with))?(?: the)?$", re.IGNORECASE
)
_LISTS_PLAYERS = re.compile(r"\W*players\b", re.IGNORECASE)
_JOINING_WORDS = ("and", "then", "&")


def label_in(cell: str) -> int | None:
    """The number of the trick, if that is all that a cell holds."""
    label, rest = _split_label(re.sub(r"[.,]0+$", "", cell))
    return None if words_of(rest) else label


def read_line(text: str, line: int, notes: Notes) -> None:
    for part in _NEXT_TRICK.split(text):
        trick, rest = _trick(part, line)
        if trick:
            notes.tricks.append(trick)
        notes.remarks.append(OtherText(rest, line, beside_a_trick=trick is not None))


def _split_label(text: str) -> tuple[int | None, str]:
    match = next(filter(None, (label.match(text) for label in _LABELS)), None)
    if match is None:
        match = _BARE_LABEL.match(text)
        # "2 of hearts" and "2-H" are cards.
        if match is None or read_suit(match[2]) or re.match(r"(?i)of\b", match[2]):
            return None, text
    word = match[1].lower()
    number = int(word) if word.isdigit() else (_NUMBERS + _ORDINALS).index(word) % len(_NUMBERS) + 1
    return number, text[match.end() :].lstrip(" .):")


def _trick(text: str, line: int) -> tuple[Trick | None, str]:
    """The trick with which the text starts, and the rest of the text."""
    label, body = _split_label(text)
    body = _BRACKETS.sub(lambda match: f" {match[1]} " if card_in(match[1]) else match[0], body)
    asides = _BRACKETS.findall(body)
    parts = [part for part in _BETWEEN_PLAYS.split(_BRACKETS.sub(",", body)) if words_of(part)]
    if parts and _names_and_cards_alternate(parts):
        parts = [f"{name} {card}" for name, card in zip(parts[::2], parts[1::2], strict=True)]
    # A name may look like a card, so the reading that gets further is the one meant.
    named, bare = _plays(parts, line, named=True), _plays(parts, line, named=False)
    plays, rest = min(bare, named, key=lambda reading: len("".join(reading[1])))
    # "Turn-up 9H", "JD dealt" and "as usual" each start with one card, and are no trick.
    is_other_text = len(plays) == 1 and (rest or key_called(plays[0].player or ""))
    if not plays or (label is None and (is_other_text or _LISTS_PLAYERS.match(text))):
        return None, text
    return Trick(label, plays, line), "; ".join([*rest, *asides])


def _names_and_cards_alternate(parts: list[str]) -> bool:
    names, cards = parts[::2], parts[1::2]
    return len(names) == len(cards) and all(map(card_in, cards)) and not any(map(card_in, names))


def _plays(parts: list[str], line: int, named: bool) -> tuple[list[TypedPlay], list[str]]:
    """The plays up to the first words that are none, and the parts from there on."""
    plays: list[TypedPlay] = []
    for place, part in enumerate(parts):
        words = words_of(part)
        while words:
            start = 0
            while start < len(words) - 1 and words[start].lower() in _JOINING_WORDS:
                start += 1
            found = _next_play(words[start:], line, named)
            if found is None:
                return plays, [_from_word(part, words), *parts[place + 1 :]]
            plays.append(found[0])
            words = found[1]
    return plays, []


def _from_word(part: str, words: list[str]) -> str:
    """The end of a part as it was typed, given its words."""
    at = len(part)
    for word in reversed(words):
        at = part.rindex(word, 0, at)
    return part[at:]


def _next_play(words: list[str], line: int, named: bool) -> tuple[TypedPlay, list[str]] | None:
    """The play with which the words start, and the words after it."""
    for at in range(1, min(len(words), 8)) if named else (0,):
        if (found := card_at(words, at)) is None:
            continue
        card, rest = found.card, words[found.end :]
        if named and len(rest) <= 3 and card_in(" ".join(rest)):
            continue  # the last word of the name only looks like a card
        name = _VERB.sub("", " ".join(words[:at])).strip(" *>-")
        if "?" in words[found.end - 1] or (named and not could_be_a_name(name)):
            return None
        return TypedPlay(name or None, card, line), rest
    return None
