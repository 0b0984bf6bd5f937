"""Say of each card in the text whose it is, and whether it was played, turned up or only held."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from attrs import define

from bourre_rules._game.cards import Card, spelled_card
from bourre_rules._logs.reading.typed.names import ME
from bourre_rules._logs.reading.typed.words import (
    ENDS_A_CLAUSE,
    Word,
    pattern,
    shape,
    split,
    text_of,
)

Role = Literal["played", "trump", "turn-up", "dealt", "threw", "drew", "held", "remark"]
_LONGEST_GAP = 24  # in words
_WHO_WON = "label (other|won other|winner colon) (name|stranger) stop?"
_OFF_SUIT = re.compile(r"(?i)\b(?:(?:over)?trump|cut|ruff|threw|throw|discard|slough|sluff|dump)")


@define(eq=False)
class Mention:
    word: Word
    card: Card
    role: Role
    player: str | None
    label: Word | None
    """That of the trick in whose part of the line it stands."""
    heading: list[Word]
    """The last line above it that has no card."""
    is_named: bool = False
    """The name stands before this very card, and is not carried on from the card before."""
    is_plain: bool = False
    """No word but a name stands before it."""
    verb: str | None = None

    @property
    def is_lead(self) -> bool:
        return self.verb == "led"


def supply_suits(words: list[Word]) -> None:
    """In "Ann led the ace of spades, Bo the seven", the seven is of the suit that was led."""
    led, have_played, start = None, set[str](), 0
    for at, word in enumerate(words):
        is_bare = led and words[at - 1].text == "the" and not word.is_hedged
        is_bare = is_bare and pattern("$|comma|stop|and").match(shape(words[at + 1 : at + 2]))
        if not (card := word.card or (is_bare and spelled_card(f"{word.text} of {led}"))):
            continue
        clause = _clause(words[max(start, at - _LONGEST_GAP) : at])
        subject, verb, start = _subject(clause), _verb(clause), at + 1
        if word.card and verb == "led":
            led, have_played = card.suit, set()
        # A player's second card belongs to another trick.
        if not subject or subject.text in have_played or verb not in (None, "led", "played", "won"):
            led = None
            continue
        have_played.add(subject.text)
        if word.card or not (verb == "led" or _OFF_SUIT.search(text_of(clause))):
            word.kind, word.card = "card", card


def mentions_in(lines: Sequence[list[Word]]) -> list[Mention]:
    found: list[Mention] = []
    heading: list[Word] = []
    in_play = False
    for words in _without_false_labels(lines):
        if not any(word.card for word in words):
            heading = words or heading
            if not in_play and any(w.kind == "drew" and not w.is_hedged for w in words):
                _put_before_the_draw(found, words)
            continue
        for mention in _in_line(words, heading, in_play):
            in_play = in_play or mention.role == "played"
            if mention.role in ("threw", "drew"):
                _put_before_the_draw(found, words)
            found.append(mention)
        heading = [] if in_play else heading
    return found


def _without_false_labels(lines: Sequence[list[Word]]) -> Iterator[list[Word]]:
    """Drop a label that heads no trick: "Trick 1 to Ann", or a play's number under "Trick 1"."""
    is_headed = False
    for words in lines:
        cards, has_label = sum(bool(word.card) for word in words), bool(words[0].label)
        tells_who_won = pattern(_WHO_WON).fullmatch(shape(words))
        numbers_a_play = has_label and is_headed and cards == 1 and words[0].text[0].isdigit()
        is_headed = is_headed or (has_label and not cards and not tells_who_won)
        yield words[1:] if tells_who_won or numbers_a_play else words


def find_the_turn_up(mentions: Sequence[Mention], lines: Sequence[list[Word]]) -> None:
    """Where nothing gives trump, a lone first card in a sentence about the deal was turned up.

    If it was really a play, the first trick will lack it, and the hand is refused.
    """
    if not mentions or any(mention.role in ("trump", "turn-up") for mention in mentions):
        return
    first = mentions[0]
    sentences = (one for words in lines for one in split(words, frozenset(["stop", "label"])))
    kinds = [word.kind for word in next(one for one in sentences if first.word in one)]
    is_unexplained = first.role in ("played", "dealt") and first.verb in (None, "dealt")
    is_unexplained = is_unexplained and not (first.verb and first.is_named)
    # "Bo was dealt AS" tells of Bo's hand.
    is_of_the_deal = "dealer" in kinds or ("dealt" in kinds and "be" not in kinds)
    if is_of_the_deal and kinds.count("card") == 1 and is_unexplained:
        first.role, first.player = "turn-up", None


def _put_before_the_draw(found: list[Mention], words: list[Word]) -> None:
    """What a player held before drawing may have been thrown away since."""
    names = {word.text for word in words if word.kind == "name"}
    for mention in found[-100:]:
        if mention.role == "held" and mention.player in names:
            mention.role = "dealt"


def _in_line(words: list[Word], heading: list[Word], in_play: bool) -> Iterator[Mention]:
    kinds = {word.kind for word in words}
    cards = sum(word.card is not None for word in words)
    # A label on a line of its own stands for the cards below it.
    label = next((word for word in heading[:2] if word.kind == "label"), None)
    last, start = None, 0
    for at, word in enumerate(words):
        label = word if word.kind == "label" else label
        if word.kind in ("stop", "question", "label"):
            last, start = None, at + 1
        if not word.card:
            continue
        gap, after = words[max(start, at - _LONGEST_GAP) : at], words[at + 1 : at + 9]
        clause = _clause(gap)
        subject = _subject(clause) or (_subject(gap) if _verb(clause) else None)
        if subject and subject.kind == "they":
            subject = _subject(gap)
        is_listed = all(one.kind in ("comma", "and", "the", "dash") for one in gap)
        player = subject.text if subject else last.player if last else None
        role: Role
        if last and is_listed and last.role != "turn-up":
            role = last.role
        elif last and last.role == "threw" and gap[-1].text == "got":
            role = "drew"
        else:
            role = _role(clause, shape(after), subject, in_play or bool(label), kinds)
        if role == "played" and not player and cards == 1:
            is_shown = not (in_play or label) and not kinds.isdisjoint(["trump", "dealt", "dealer"])
            role, player = "turn-up" if is_shown else role, word.source.speaker
        elif (
            role == "played"
            and not (last or label or _verb(clause))
            and cards > 1
            and pattern("card comma? card").match(shape(words[at : at + 3]))
        ):
            role = _under(heading) if subject else role
        if role == "held" and subject and subject.kind == "they" and last and last.player != ME:
            player = last.player
        # "He had two hearts" counts cards.
        is_a_count = role == "held" and len(word.text.split()) == 2 and word.text[-1] in "sS"
        is_doubtful = pattern("stranger|earlier").search(shape(clause)) or pattern(
            "other? the? earlier hand"
        ).match(shape(after))
        if whose := pattern("other (name) be hand").match(shape(after)):
            role, player = "held", after[whose.start(1)].text
            is_doubtful = None
        if word.is_hedged or is_a_count or (role == "held" and is_doubtful):
            role = "remark"
        is_plain = all(
            one is subject or one.kind in ("colon", "dash", "open", "comma", "and")
            for one in clause
        )
        last = Mention(
            word, word.card, role, player, label, heading, bool(subject), is_plain, _verb(clause)
        )
        in_play, start = in_play or role == "played", at + 1
        yield last


def _clause(gap: list[Word]) -> list[Word]:
    """The words of a card's own clause, which in "Ann, AS" and "Ann (AS)" goes past a mark."""
    if pattern("name comma the").fullmatch(shape(gap[-3:])):
        gap = gap[:-1]
    ends = [at for at, word in enumerate(gap) if word.kind in ENDS_A_CLAUSE]
    if (
        ends
        and ends[-1] == len(gap) - 1 > 0
        and gap[-2].kind in ("name", "turned", "trump")
        and not gap[-2].is_used
    ):
        ends.pop()
    return gap[ends[-1] + 1 :] if ends else gap


def _subject(words: list[Word]) -> Word | None:
    people = [word for word in words if word.kind in ("name", "they") and not word.is_used]
    names = [word for word in people if word.kind == "name"]
    return (names or people)[-1] if people else None


def _verb(clause: list[Word]) -> str | None:
    verbs = ("turned", "held", "threw", "drew", "led", "played", "won", "dealt")
    return next((word.kind for word in reversed(clause) if word.kind in verbs), None)


def _role(
    clause: list[Word], after: str, subject: Word | None, in_play: bool, line: set[str]
) -> Role:
    verb, kinds = _verb(clause), {word.kind for word in clause}
    of_the_deal = not subject or not kinds.isdisjoint(["dealt", "dealer"])
    if (
        in_play
        and not of_the_deal
        and (verb == "turned" or any(w.kind == "up" and w.text != "up" for w in clause))
    ):
        return "held"
    if verb == "turned":
        return "turn-up"
    if of_the_deal and verb in (None, "dealt"):
        if pattern("(be the?)? (turned|up)").match(after) or "up" in kinds:
            return "turn-up"
        if pattern("be? trump").match(after) or "trump" in kinds:
            return "trump"
    if verb in ("held", "dealt") or "hand" in kinds:
        is_early = (
            verb == "dealt"
            or not line.isdisjoint(["threw", "drew"])
            or "before the draw" in clause[0].source.text
        )
        return "dealt" if is_early else "held"
    if verb == "drew":
        return "drew"
    if verb == "threw" and (not in_play or "drew" in line):
        return "threw"
    is_whose = any(
        word.kind == "be" and word.text[0] in "'\u2019" for word in clause[-2 if verb else 0 :]
    )
    return "remark" if is_whose else "played"


def _under(heading: list[Word]) -> Role:
    """What a player's row of cards is, by the line above the rows."""
    kinds = {word.kind for word in heading if not word.is_used}
    if not kinds.isdisjoint(["played", "led", "players"]):
        return "played"
    if "held" in kinds:
        return "held"
    return (
        "threw"
        if "threw" in kinds
        else "dealt"
        if kinds & {"dealt", "hand"} and "number" not in kinds
        else "played"
    )
