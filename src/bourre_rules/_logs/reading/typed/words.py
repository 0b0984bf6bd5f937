"""Cut a line into cards, marks and words, each of a kind, and match patterns of those kinds."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache

from attrs import define

from bourre_rules._game.cards import Card, spelled_card
from bourre_rules._game.options import PRESETS
from bourre_rules._game.spellings import SUIT_WORDS, read_suit
from bourre_rules._logs.reading.typed.amounts import NUMBERS, UNITS
from bourre_rules._logs.reading.typed.notes import Line, simplified

# A dash joins the words of a phrase. Any word that is not here may be a name.
_WORDS = {
    "me": "i me myself",
    "they": "he she him her",
    "nobody": "nobody none noone no-one",
    "everyone": "everyone everybody we-all we-each",
    "be": "is was are r were went goes got gets 's had-built-up-to stood-at came-to"
    " was-up-to is-up-to was-at is-at",
    "the": "the a an his my our both all also still just only now already of herself himself"
    " clearly definitely really size",
    "and": "and & + n then",
    "but": "but except so though although while because when since",
    "trump": "trump trumps atout trump-suit trump-card for-trump for-trumps as-trump as-trumps",
    "turned": "turned turns turnup turn-up turn-up-card turn-card upcard up-card turned-up"
    " turns-up turned-up-card turned-card turned-over flip flips flipped flipped-up flipped-over"
    " face-up",
    "up": "up showing showed shows",
    "dealer": "dealer dlr dealt-by",
    "dealt": "dealt delt deals deal dealing",
    "passed": "passed passes pass passing folding folded folds fold sat-out sits-out"
    " dropped-out stayed-out"
    " threw-in threw-his-in threw-hers-in threw-his-hand-in threw-her-hand-in"
    " sat-this-one-out sat-it-out bowed-out"
    " didn't-play did-not-play didn't-stay got-out",
    "out": "out dropped drops",
    "players": "players seating seats seated order clockwise",
    "pot": "pot pots kitty",
    "inpot": "in-the-pot in-pot in-the-middle in-the-kitty on-the-table total"
    " riding in-there at-stake up-for-grabs",
    "ante": "ante antes anted",
    "likewise": "so-did as-did and-so-did",
    "each": "each apiece a-piece a-head a-man per-player per-person",
    "ofus": "of-us handed guys people plyrs player-table player-game",
    "earlier": "next last previous carried carry carryover leftover left-over extra",
    "won": "won wins took takes",
    "winner": "winner",
    "hand": "hand hands",
    "bourre": "bourre bourred bourree bourreed booray boorayed booed",
    "rules": "rules",
    "preset": " ".join(PRESETS),
    "held": "had has have held holds holding kept sitting-on",
    "threw": "threw throws discarded discards discard discarding tossed pitched",
    "drew": "drew draws draw drawing picked-up received",
    "led": "led leads lead leading opened opens led-off",
    "played": "played plays play had-to trumped overtrumped followed follows put puts laid cut cuts"
    " came comes beat could-only",
    "unsure": "think maybe probably perhaps guess possibly or",
    "hedge": "if not no never doubt should could would might must say says said claims swears"
    " thought thinks didn't didnt wasn't don't doesn't can't couldn't shouldn't hadn't why instead",
    "when": "after before",
    "other": "it they we you us who that this there here with to in on at for from by off down back"
    " away over again else others rest someone somebody did ok okay well finally first trick tricks"
    " card cards round table go stay stays stayed after-the-draw"
    " before-the-draw saw see which whole time edit correction update oops typo sorry actually"
    " wait lol too",
}
_MARKS = {
    "comma": ",;|/\t·•",
    "colon": ":=",
    "dash": "-\u2013\u2014←→>",
    "open": "([",
    "close": ")]",
}
_MARKS |= {"stop": ".!…", "question": "?"}
_KINDS = {
    **dict.fromkeys(NUMBERS, "number"),
    **dict.fromkeys(UNITS, "unit"),
    **{word.replace("-", " "): kind for kind, words in _WORDS.items() for word in words.split()},
    **{mark: kind for kind, marks in _MARKS.items() for mark in marks},
}
_OTHER_KINDS = ("card", "suit", "number", "unit", "label", "word", "name", "stranger", "used")
_LETTERS = {kind: chr(0x100 + at) for at, kind in enumerate([*_WORDS, *_MARKS, *_OTHER_KINDS])}
_LONGEST_PHRASE, _LONGEST_CARD = 4, 3  # in words
ENDS_A_CLAUSE = frozenset(["comma", "open", "close", "stop", "question", "but", "label"])

# Any character but a space, a mark or an emoji. The suits are letters, and so are accents.
_MARKS_AND_EMOJI = r"\xa1-\xbf\u2010-\u265f\u2668-\u2bff\u3000-\u3002\ufe0f\U0001f000-\U0001faff"
_LETTER = rf"[^\s!-/:-@\[-`{{-~{_MARKS_AND_EMOJI}]"
_PIECE = re.compile(
    rf"\bw/(?= )|(?<= )\.{{3,}}(?= )"
    rf"|(?:\d{{1,15}}(?:[.,]\d{{1,15}}){{0,4}}|(?<![\w.])\.\d\d?)(?!{_LETTER}|_)"
    rf"|{_LETTER}(?:{_LETTER}|_+(?={_LETTER})|['\u2019](?![sS]\b)(?={_LETTER}))*\ufe0f?"
    r"|(?<=\w)['\u2019][sS]\b|(?<!\S)[-\u2013]|[-\u2013](?!\w)|[,;|/\t·•:=\u2014←→>()\[\].!…?&+$€£¢]"
)
_TITLE = re.compile(r"Mrs?|Ms|Dr|St|Jr|Sr|Fr|Lt|Sgt|Capt|Rev|Prof|[^\W\dIa-z]")
_SPELLS_A_CARD = re.compile(r"[Aa][shd]|[HhDdSsCc]a|[SsCc]t|A \w\w+")
_IS_NO_CARD = re.compile(r"a \w\w+|\w+ a")

_SPELLINGS = {
    word: re.compile(spellings, re.IGNORECASE)
    for word, spellings in {
        "passed": "fold[a-z]d|pas+'?d",
        "with": "w/",
        "-": r"\.{3,}",
        "clubs": "clbs?",
        "diamonds": "(?-i:dia)|diams?|dmn?ds?",
        "hearts": "hrts?",
        "spades": "spds?",
    }.items()
}

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_CARDINALS = ("one", "two", "three", "four", "five")
_NTH = rf"(?:{'|'.join(_ORDINALS)}|\d(?:st|nd|rd|th))"
_LABEL = re.compile(
    rf"(?:trick|round|rd|book) ?(?:#|no\.?)? ?(\d\d?|{'|'.join(_CARDINALS)})\b"
    rf"|(?:(?:on|in|for) )?(?:the )?({_NTH}|last|final) (?:trick|round|book|one)\b"
    rf"|on the ({_NTH}|last)\b(?! (?:hand|deal|of|card))",
    re.IGNORECASE | re.ASCII,
)
# At the start of a line a number is enough, unless it is a rank, as in "2 of hearts" and "2-H".
_FIRST_LABEL = re.compile(
    rf"({_NTH})\b|[tr](\d)\b|(\d)(?:[.,]0+\b)?(?:\s*(?:[.):\],;|\t]|$)"
    r"|(?=[\s\u2013\u2014-]+(?![\s\u2013\u2014\u2660-\u2667-]|(?:of|[cdhs]|"
    r"clubs?|diamonds?|hearts?|spades?)\b(?!['-]\w))))",
    re.IGNORECASE | re.ASCII,
)
_COUNTED = ("players", "ofus", "unit", "each", "inpot", "ante")
"""After a number these make it a count or a sum, as in "5 players" and "2 bucks"."""
_NUMBERED_PLAYER = re.compile(r"[Pp]layer [1-8]\b(?! of\b|[.,]\d)")
_NEXT_LABEL = re.compile(r"[1-5][.):] ")


@define(eq=False)
class Word:
    """A word, a mark, or several words that are one thing, such as a card or a name."""

    kind: str
    text: str
    source: Line
    start: int
    end: int
    card: Card | None = None
    label: int | None = None
    is_used: bool = False
    is_hedged: bool = False
    """Its clause is a question, a denial or an opinion, and so states nothing."""

    @property
    def line(self) -> int:
        return self.source.number + self.source.text.count("\n", 0, self.start)


def text_of(words: Sequence[Word]) -> str:
    return " ".join(words[0].source.text[words[0].start : words[-1].end].split())


def joined(words: Sequence[Word], kind: str) -> Word:
    return Word(kind, text_of(words), words[0].source, words[0].start, words[-1].end)


def kind_of(text: str) -> str:
    plain = text.replace("\u2019", "'").replace("_", " ").lower()
    if kind := _KINDS.get(plain) or (text.isalpha() and _KINDS.get(simplified(text))):
        return kind
    if re.fullmatch(r"[0-9.,]+|[0-9]+c", plain):
        return "number"
    return "suit" if read_suit(text) else "word"


def _respelled(text: str) -> str:
    """One of the game's own words, where it is shortened or misspelled."""
    for word, spellings in _SPELLINGS.items():
        if spellings.fullmatch(text):
            return word
    # A word with a capital may be a name, as Harts is.
    if re.fullmatch("[cdhs][a-z]{3,7}s", text):
        return next(iter(get_close_matches(text, SUIT_WORDS.values(), 1, 0.9)), text)
    return text


def label_at(text: str, at: int, is_first: bool) -> tuple[int, int] | None:
    """The number of the trick whose label starts here, and where the label ends."""
    match = _LABEL.match(text, at) or (_FIRST_LABEL.match(text, at) if is_first else None)
    if not match:
        return None
    following = re.findall(r"\w+", text[match.end() : match.end() + 30].lower())
    kinds = {_KINDS.get(" ".join(following[:length])) for length in range(1, _LONGEST_PHRASE)}
    if match[0].isdigit() and not kinds.isdisjoint(_COUNTED):
        return None
    word = match[match.lastindex or 0].lower()
    if word[0].isdigit():
        return int(word.rstrip("stndrh")), match.end()
    words = _CARDINALS if word in _CARDINALS else _ORDINALS
    return words.index(word) + 1 if word in words else len(words), match.end()


def words_of(line: Line) -> list[Word]:
    words: list[Word] = []
    pieces, at = _pieces(line), 0
    while at < len(pieces):
        word, length = _phrase(pieces, at)
        if length == 1 or not word.text.islower():
            word, length = _card(pieces, at) or (word, length)
        at += length
        last = words[-1] if words else word
        if word.text == "." and not last.card and _TITLE.fullmatch(last.text):
            words[-1] = joined([last, word], "word")
        elif last.text == "the" and words[1:] and all(map(_is_capitalised, (words[-2], word))):
            words[-2:] = [joined([words[-2], word], "word")]  # as in "Jack the Knife"
        else:
            words.append(word)
    has_cards = any(word.card and not _SPELLS_A_CARD.fullmatch(word.text) for word in words)
    for at, word in enumerate(words):
        before, after = shape(words[max(at - 1, 0) : at]), shape(words[at + 1 : at + 5])
        if word.text == "N" and pattern("colon card").match(after):
            word.kind = "word"  # North, and not the N of "BO N CY"
        elif (
            word.card
            and kind_of(word.text) == "number"
            and pattern("ante|each").search(before + after[:1])
        ):
            word.kind, word.card = "number", None  # "5c ante"
        elif word.card and _SPELLS_A_CARD.fullmatch(word.text):
            # "as" is the ace of spades only where a card would stand.
            ends = pattern("$|comma|stop|open|close|dash|and|turned|up").match(after)
            goes_on = pattern("(word|me){0,3} colon? card|(word|me) comma card").match(after)
            follows = pattern("word|me|the|colon|dash|open|led|played|turned").match(before)
            if not ((has_cards and (ends or goes_on)) or (ends and (follows or not words[1:]))):
                word.kind, word.card = "other", None
    # A program writes a play as "Ann: [AS]" or "Ann leads [AS]".
    bracketed = pattern("(?:colon|led|played) (open) card (close)").finditer(shape(words))
    brackets = {match.start(side) for match in bracketed for side in (1, 2)}
    return [word for at, word in enumerate(words) if at not in brackets]


def _is_capitalised(word: Word) -> bool:
    return word.kind == "word" and word.text.istitle()


def _pieces(line: Line) -> list[Word]:
    pieces: list[Word] = []
    is_first = True
    for match in _PIECE.finditer(line.text):
        if pieces and match.start() < pieces[-1].end:
            continue
        text = _respelled(match[0])
        piece = Word(kind_of(text), text, line, *match.span())
        is_next = bool(
            pieces
            and _NEXT_LABEL.match(line.text, piece.start)
            and (pieces[-1].kind == "stop" or spelled_card(pieces[-1].text))
        )
        may_be_label = is_first or pieces[-1].kind in ("stop", "comma", "and", "card", "word")
        if may_be_label and (label := label_at(line.text, piece.start, is_first or is_next)):
            piece.kind, (piece.label, piece.end) = "label", label
        is_first = is_first and piece.kind in _MARKS
        pieces.append(piece)
    return pieces


def _card(pieces: list[Word], at: int) -> tuple[Word, int] | None:
    for length in range(_LONGEST_CARD, 0, -1):
        some = pieces[at : at + length]
        text = " ".join(piece.text for piece in some)
        if len(some) < length or some[0].label is not None or _IS_NO_CARD.fullmatch(text):
            continue
        # In "Big D 5 H" the five goes with the suit after it.
        if length == 2 and some[0].kind == "suit" and _card(pieces[at + 1 : at + 4], 0):
            continue
        if card := spelled_card(re.sub(r"(?i)^trey ", "3 ", text)):
            word = joined(some, "card")
            word.card = card
            return word, length
    return None


def _phrase(pieces: list[Word], at: int) -> tuple[Word, int]:
    for length in range(min(_LONGEST_PHRASE, len(pieces) - at), 1, -1):
        some = pieces[at : at + length]
        if kind := _KINDS.get(" ".join(piece.text for piece in some).lower()):
            return joined(some, kind), length
    if _NUMBERED_PLAYER.match(pieces[at].source.text, pieces[at].start):
        return joined(pieces[at : at + 2], "word"), 2
    return pieces[at], 1


def shape(words: Sequence[Word]) -> str:
    """A letter for each word's kind, for a `pattern` to match."""
    return "".join(_LETTERS["used" if word.is_used else word.kind] for word in words)


@cache
def pattern(kinds: str) -> re.Pattern[str]:
    """A regular expression in which the name of a kind stands for one word of that kind."""
    return re.compile(re.sub("[a-z]+", lambda kind: _LETTERS[kind[0]], kinds).replace(" ", ""))


def split(words: Sequence[Word], ends: frozenset[str] = ENDS_A_CLAUSE) -> Iterator[list[Word]]:
    """The clauses, each with the mark that ends it."""
    start = 0
    for at, word in enumerate(words, 1):
        if word.kind in ends or at == len(words):
            yield list(words[start:at])
            start = at
