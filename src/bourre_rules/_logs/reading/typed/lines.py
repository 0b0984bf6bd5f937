"""Take the time stamps and speakers off the lines of a text, and part its hands."""

import re
from collections.abc import Sequence

from bourre_rules._game.cards import spelled_card
from bourre_rules._game.option_values import MAX_PLAYERS
from bourre_rules._logs.reading.typed.notes import Line
from bourre_rules._logs.reading.typed.words import kind_of, label_at, pattern, shape, words_of

_TIME = r"\d\d?:\d\d(?::\d\d)?(?:\s?[ap]\.?m\b\.?)?"
_DATE = (
    r"(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|(?:\w{3,9},? )?\w{3,9} \d\d?(?:, \d{4})?|today|yesterday)"
)
_WHEN = rf"[\[(]?(?:{_DATE},?(?: at|T)?\s{{0,3}})?{_TIME}(?:, {_DATE})?[\])]?"
_WHO = r"[^\s:<>,][^:<>,]{0,29}?"
_STAMP = re.compile(rf"{_WHEN}[\s\u2013\u2014-]*(?:<({_WHO})>|({_WHO}):(?!\d))?", re.IGNORECASE)
_STAMP_AFTER = re.compile(rf"({_WHO})[ ,\u2013\u2014-]{{1,5}}{_WHEN}(?::|$)", re.IGNORECASE)
_SPEAKER = re.compile(rf"<({_WHO})>|({_WHO}):\s")
_AGE = re.compile(r"\b\d\d?[hds] ago\b|· \d\d?[hd]$")
_NEW_HAND = re.compile(
    r"\W*(?:(?:hand|deal|game) ?(?:#|no\.?)? ?(?:\d+|one|two|three|four|five|six)\b"
    r"|(?:the )?(?:first|second|third|fourth|fifth|\d+(?:st|nd|rd|th)|next|last|new|final)"
    r" (?:hand|deal)\b)",
    re.IGNORECASE,
)
_HEADING = re.compile(rf"{_NEW_HAND.pattern}\s*(?:[:.,)*#=_\u2013\u2014-]+\s*|$)", re.IGNORECASE)
_HAND = re.compile(r"(?i)^(\W*)hand(?= ?#? ?[1-5]\b)")
_OF_A_DEAL = "trump (be|colon|suit)|suit be? trump|turned|up|dealt|dealer"
_WRAPPED_FROM = 55  # characters
_FEWEST_CARDS = 4


def spoken(texts: Sequence[str]) -> list[Line]:
    """The lines without their stamps. A sentence that a mail program wrapped is joined again."""
    lines: list[Line] = []
    speaker, awaits_speaker = None, False
    for number, whole in enumerate(texts, 1):
        text = _AGE.sub("", whole).lstrip("> ").rstrip(" ")
        if stamp := _STAMP.match(text) or _STAMP_AFTER.match(text):
            who, text = stamp[stamp.lastindex] if stamp.lastindex else None, text[stamp.end() :]
            if who and not _is_a_speaker(who):
                who, text = None, f"{who}: {text}"
            speaker, awaits_speaker = who, not (who or text)
        elif awaits_speaker and _is_a_speaker(text):
            speaker, awaits_speaker, text = text, False, ""
        elif (said := _SPEAKER.match(text)) and _is_a_speaker(who := said[1] or said[2]):
            # "Ann: AS" is a play, which needs its name.
            rest = words_of(Line(number, text[said.end() :]))
            if said[1] or not pattern("(the|open)? card").match(shape(rest)):
                lines.append(Line(number, text[said.end() :], who))
                continue
        elif lines and _is_wrapped(texts[number - 2], text):
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text}\n{text}")
            continue
        lines.append(Line(number, text, speaker))
    return lines


def _is_a_speaker(text: str) -> bool:
    words = words_of(Line(0, text))
    return pattern("word (word|suit|number){0,2}|me|drew").fullmatch(shape(words)) is not None


def _is_wrapped(above: str, text: str) -> bool:
    if len(above) < _WRAPPED_FROM or not (above[-1].isalnum() and text.strip()):
        return False
    last, first = above.split()[-1], text.split()[0]
    if label_at(text, 0, is_first=True) and not spelled_card(" ".join(text.split()[:3])):
        return False
    goes_on = first.islower() and kind_of(first) in ("the", "and", "played", "led", "threw", "won")
    return goes_on or kind_of(last) in ("the", "and", "be", "played", "led") or last == "with"


def hands_in(lines: Sequence[Line]) -> list[list[Line]]:
    """A hand starts at a heading such as "Hand 2", or where a second dealer or trump is named."""
    hands: list[list[Line]] = [[]] if lines else []
    shapes = [shape(words_of(line)) for line in lines]
    if _calls_tricks_hands(lines, shapes):
        return [[line._replace(text=_HAND.sub(r"\1Trick", line.text)) for line in lines]]
    counts = [len(pattern("card").findall(one)) for one in shapes]
    above, below, stated = 0, sum(counts), set[str]()
    openings = (
        "(word|me) (dealt|be? dealer)(?! the? card)|dealer colon",
        "suit be? trump|trump colon? suit",
    )
    for line, kinds, cards in zip(lines, shapes, counts, strict=True):
        states = {opening for opening in openings if pattern(opening).search(kinds)}
        signs = [_NEW_HAND.match(line.text), states & stated]
        heading = _HEADING.match(line.text)
        # Talk may mention a hand or the trump again, so it parts only whole hands' worth of cards.
        fewest = 1 if (heading or all(signs)) and stated and above > 1 else _FEWEST_CARDS
        if any(signs) and min(above, below) >= fewest:
            hands.append([])
            above, stated = 0, set()
        start = heading.end() if heading and below and not above else 0
        hands[-1].append(line._replace(text=line.text[start:]))
        above, below, stated = above + cards, below - cards, stated | states
    return hands


def _calls_tricks_hands(lines: Sequence[Line], shapes: Sequence[str]) -> bool:
    """A real second hand has a deal of its own, and the first has more cards than one trick."""
    starts = [at for at, line in enumerate(lines) if _HAND.match(line.text)]
    if len(starts) < 2 or any(map(pattern(_OF_A_DEAL).search, shapes[starts[1] :])):
        return False
    return len(pattern("card").findall("".join(shapes[starts[0] : starts[1]]))) <= MAX_PLAYERS
