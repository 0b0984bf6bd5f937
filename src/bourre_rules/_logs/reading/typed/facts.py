"""Read facts such as the dealer, trump and the pot from the words around the cards.

A question, a denial or an opinion states nothing, so "I doubt that Ann won" names no winner.
"""

import re
from collections.abc import Sequence
from functools import cache

from bourre_rules._game.options import OPTIONS, PRESETS
from bourre_rules._game.spellings import read_suit
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.typed.amounts import amount_of
from bourre_rules._logs.reading.typed.names import ME, THEY
from bourre_rules._logs.reading.typed.notes import Fact, Notes, card_in, player_called
from bourre_rules._logs.reading.typed.words import Word, pattern, shape, split, text_of

_PARTS = {
    "START": "(?:^|(?<=comma|stop|question|open|close|dash|but|label|used|card))",
    "END": "(?=$|comma|stop|open|close|dash|but|used)",
    "IS": "(?:(?:colon|be|dash){1,2} comma{0,3}|comma{1,3})?",
    "LIST": "ONE (?:(?:comma and?|and) ONE){0,9}",
    "ONE": "(?:name|stranger|they)",
    "SUM": "(?:unit? number{1,3} unit? (?:and? number{1,2} unit)?"
    "|number the unit|unit number{0,2})",
}
# In order: each pattern uses up its words. The group is the value.
_PATTERNS = {
    "players": "players (?:players|other|the|open|close){0,4} IS"
    " ((?:(?:name|stranger|nobody)(?! dealt|passed)"
    " (?:open (?:dealer|dealt|passed|out) close)? (?:comma and?|and|dash)?)+)",
    "dealer": "START (?:the)? dealer IS (ONE)(?! colon? card)|(?:dealer|other dealt) colon (ONE)"
    "|(ONE) (?:(?:comma? other|be|open)? dealt(?! colon? card{2}|earlier)"
    "|(?:be the?|open)? dealer(?! colon))"
    "|dealer (name)(?! colon? card)",
    "trump": "trump close? IS (suit)|(suit) (?:be the?|colon|dash)? trump"
    "|(?<=used comma) (suit) END",
    "suit": "START (suit) END",
    "rank": "turned IS the? (number|stranger|name|the) END",
    "passed": "START (?:players|other)? (?:passed|out) (?:colon|comma|dash) (LIST|nobody)"
    "|START passed (LIST) END"
    "|(ONE) open (?:passed|out) close|everyone (?:other|played|be){0,2} but (LIST) END"
    "|(LIST|nobody) (?:the|be|colon|dash)? "
    " (?:passed(?! the (?:unit|stranger))|out(?=(?:other|the hand)? END))"
    "|(?<=and|but) (passed)|^ open? (passed) close? stop? $|^ comma* (ONE) comma+ passed comma* $",
    "likewise": "(?<=used) comma? likewise (LIST)",
    "money": "(?:START (?:pot|ante) colon? comma{1,3}"
    "|(?:pot|ante) (?:colon|be|dash|the|open|held|other(?=be)){0,3}) (SUM)(?! inpot|ofus)"
    "|(SUM) (?:pot|inpot|(?:the|other)? ante|each)(?! colon number)"
    "|(?:everyone|each ofus?) (?:played|threw) (?:other|up)? (SUM) inpot?"
    "|inpot colon (SUM) END|inpot be? (unit number) END",
    "count": "(number) (?:ofus|players|be? dealt(?! the? card))|players colon (number) END",
    "others": "(?<!earlier) (number) (?:other|stranger)? passed"
    "|(?:START|(?<=and)) (?:the|other){0,2} (number) (?:other|stranger)? out END",
    "rules": "rules IS (preset)|(preset) rules",
    "winner": "START the? winner IS (name|nobody) END"
    "|START (name|nobody) won (?:the (?:pot|hand))? END",
    "bourre": "START bourre IS (LIST|nobody) END|START (LIST|nobody) the? be? bourre END",
    "leader": "(name) led (?:other{0,2}|the other other) END",
    "company": "((?:name|stranger) (?:(?:comma and?|and) (?:name|stranger)){2,8})",
}
_WANTED = {
    "players": "players: Ann, Big Lou, Cy",
    "dealer": "dealer: Ann",
    "rules": f"rules: pagat. The presets are {', '.join(PRESETS)}",
    "ante": "ante: 5",
    "trump": "trump: hearts",
    "turned": "turn-up: 9H",
    "pot": "pot: 20",
    "winner": "winner: Ann, with a name as it is in the tricks",
    "bourre": "bourre: Ann, with a name as it is in the tricks",
}
_CORRECTION = re.compile(
    r"\b(?:correction|scratch that|i meant|typo|oops|wait,? no|no,? wait|other way a?round"
    r"|(?:got|wrote|had) (?:\w+ ){1,3}(?:backwards?|mixed up|swapped|switched|wrong\b(?! \w))"
    r"|no particular order|(?:not|\w+n.t) (?:\w+ ){0,5}in (?:the right )?order)\b",
    re.IGNORECASE,
)
_SECOND_THOUGHTS = re.compile(
    r"\b(?:actually|sorry|wait|not sure|remember|recall|forg[eo]t(?! to say)|make that"
    r"|should (?:be|say|read)|no,? i (?:played|led)|my bad|my mistake|edit|swap"
    r"|(?:no|think|maybe),? (?:it|that) was)\b",
    re.IGNORECASE,
)
_RANK = re.compile(
    r"(?i)\b(?:ace|king|queen|jack|deuce"
    r"|the (?:\d+|ten|nine|eight|seven|six|five|second|third|fourth))\b"
)
_BLANK = re.compile(
    r"(?<=[\w:,.] )(\?\??(?![?!])|[1-9]0?[XxZz?]|(?:1|11|12|13)[CDHS]|[Xx]{2}|_{2,9})(?=[,;/ ]|$)"
)
_PUNCTUATION = ("comma", "colon", "dash", "open", "close", "stop", "but")
_ARITHMETIC = re.compile(r" ?[x\u00d7*+] ?[$€£]?\d")
_A_HEAD = ("head", "man", "person")
_NEAR = 12  # words
_SENTENCE_ENDS = frozenset(["stop", "question"])


@cache
def _expanded(kinds: str) -> str:
    return re.sub("[A-Z]+", lambda name: _expanded(_PARTS[name[0]]), kinds)


def read_facts(lines: Sequence[list[Word]], notes: Notes) -> None:
    in_lower_case = any(
        w.kind == "name" and w.text.islower() and w.text != "me" for ws in lines for w in ws
    )
    in_play = False
    for words in lines:
        in_play = in_play or any(word.card for word in words)
        for sentence in split(words, _SENTENCE_ENDS):
            _check_for_doubt(sentence, in_play, notes)
            for key in _PATTERNS:
                _read(key, sentence, in_lower_case, notes)


def _read(key: str, sentence: list[Word], in_lower_case: bool, notes: Notes) -> None:
    for match in pattern(_expanded(_PATTERNS[key])).finditer(shape(sentence)):
        start, end = match.span()
        before, whole = sentence[max(start - _NEAR, 0) : start], sentence[start:end]
        value, after = (
            sentence[slice(*match.span(match.lastindex or 0))],
            sentence[end : end + _NEAR],
        )
        if any(word.is_hedged for word in value):
            continue
        if key == "money":
            fact = _money(before, whole, value, after, notes)
        elif key == "likewise":
            follows_a_pass = before[-1].kind in ("passed", "out")
            fact = _fact("passed", before, whole, value, in_lower_case) if follows_a_pass else None
        else:
            # Among names with capitals, a word without one is a name only in a clause of its own.
            starts = pattern(_expanded("START $")).search(shape(before))
            is_clause = bool(starts and pattern(_expanded("END")).match(shape(after)))
            fact = _fact(key, before, whole, value, in_lower_case or is_clause)
        if fact:
            notes.facts.append(fact._replace(text=text_of(whole)))
            _use(key, whole)


def _use(key: str, words: list[Word]) -> None:
    """A player's name stays free where it may also start a play, or have "(dealer)" after it."""
    for at, word in enumerate(words):
        is_aside = pattern("(name|stranger)? open? (dealer|dealt|passed|out) close").match(
            shape(words[at : at + 4])
        )
        word.is_used = key != "company" and not (key == "players" and is_aside)


def _fact(
    key: str, before: list[Word], whole: list[Word], value: list[Word], any_case: bool
) -> Fact | None:
    line, kinds = whole[0].line, {word.kind for word in whole}
    if key in ("trump", "suit", "rank", "rules", "count", "others"):
        return Fact(key, (value[0].text,), line)
    if value[0].kind == "passed" and not before and (speaker := value[0].source.speaker):
        return Fact(key, (speaker,), line, is_loose=True)
    if value[0].kind in ("passed", "they"):
        # "Nan dealt, then passed" and "Nan dealt, and she and Abe passed" speak of Nan.
        subject = [
            word
            for word in before
            if word.kind == "name" or (word.kind == "stranger" and word.is_used)
        ]
        value = [*subject[-1:], *value[1:]] if subject else value
    people = [word for word in value if word.kind in ("name", "stranger", "they")]
    if key == "passed" and any(word.text[0].isupper() for word in people[1:]):
        # In "good game, Di and Ed passed" the list starts at the first capital.
        is_chatter = value[0].kind == "stranger" and value[0].text.islower()
        if is_chatter and value[1].kind == "comma":
            people, before = people[1:], [*before, *value[:2]]
    any_case = any_case or (bool(before) and before[-1].text.lower() == "my")
    strangers = [word.text for word in people if word.kind == "stranger"]
    if key == "company":
        is_odd = any(text.islower() for text in strangers)
        return None if is_odd else Fact(key, tuple(word.text for word in people), line)
    if key == "players":
        is_listed = any(word.kind == "comma" for word in value)
        names = [
            n
            for w in people
            for n in (w.text.split() if w.kind == "stranger" and not is_listed else [w.text])
        ]
        is_a_list = len(names) > 1 and (
            whole[0].text.lower() == "players" or len(names) > len(strangers)
        )
        return Fact(key, tuple(names), line) if is_a_list else None
    is_odd = any(len(text.split()) > 3 or (text.islower() and not any_case) for text in strangers)
    is_a_thing = strangers and before and before[-1].text.lower() in ("a", "the")
    is_a_thing = is_a_thing or (strangers and whole[-1].text == "deal" and "be" not in kinds)
    if is_odd or is_a_thing or (key == "bourre" and strangers) or not (people or "nobody" in kinds):
        return None
    # "Ann won" may mean a trick, and "Bo went bourré" does not say that nobody else did.
    # And one who "threw his hand in" may have done so in the midst of play.
    is_loose = (key == "winner" or whole[0] is value[0]) and kinds.isdisjoint(["pot", "hand"])
    if key == "passed":
        is_loose = not re.search(r"(?i)\b(?:pass|fold)", text_of(whole))
    return Fact(key, tuple(word.text for word in people), line, is_loose)


def _money(
    before: list[Word], whole: list[Word], value: list[Word], after: list[Word], notes: Notes
) -> Fact | None:
    start = [*split([*before, whole[0]])][-1]
    kinds = {word.kind for word in [*start, *whole, *next(split(after), [])]}
    own = {word.kind for word in whole}
    # "2 each" and "6 total" may count tricks or players, but "2 a head" is money.
    is_money = "unit" in own or not value[0].text.isalnum() or whole[-1].text.endswith(_A_HEAD)
    is_paid = not kinds.isdisjoint(["name", "they", "bourre", "won"]) and own.isdisjoint(
        ["ante", "pot"]
    )
    if (
        "earlier" in kinds
        or (("each" in own or whole[-1].text.lower() == "total") and not is_money)
        or (is_paid and "dealt" not in kinds and "ante" not in kinds)
    ):
        return None
    if _ARITHMETIC.match(value[-1].source.text, value[-1].end):
        return None
    is_by_each = pattern("everyone|each").search(shape([*start, *after[:1]]))
    key = "ante" if own & {"ante", "each", "everyone"} or ("inpot" in own and is_by_each) else "pot"
    is_loose = "ante" not in own if key == "ante" else "now" in text_of(whole).lower()
    try:
        amount = amount_of([word.text for word in value])
    except ValueError:
        advice = f"Type the {key} as a plain amount, such as 1200 or 2.50"
        notes.refuse(f"{advice}, not {shown(text_of(value))}.", whole[0].line)
        return None
    return Fact(key, (f"{amount.normalize():f}",), whole[0].line, is_loose)


def mark_hedges(words: list[Word]) -> None:
    for clause in split(words):
        kinds = shape(clause)
        if pattern("hedge|unsure|question").search(kinds) or {"when", "card"} <= {
            w.kind for w in clause
        }:
            # In "Bo did not follow and played 4C" the card is not denied.
            deed = pattern(
                "hedge [^unsure]{0,4} and (played|threw) [^hedge unsure question]* $"
            ).search(kinds)
            for word in clause[: deed.start(1) if deed else None]:
                word.is_hedged = True


def _check_for_doubt(sentence: list[Word], in_play: bool, notes: Notes) -> None:
    text, kinds = text_of(sentence), shape(sentence)
    of_the_play = pattern("card|suit|dealt|dealer|led|passed|pot|ante|label").search(
        kinds
    ) or _RANK.search(text)
    is_unsure = pattern(
        "(card|suit|trump|dealt) (open|comma) (name? unsure|question) (close|comma|stop|$)"
    ).search(kinds)
    is_second = (
        in_play
        and of_the_play
        and _SECOND_THOUGHTS.search(text)
        and sentence[-1].kind != "question"
    )
    if is_unsure or is_second or _CORRECTION.search(text):
        advice = "Type the hand as all agree that it went, and take this out."
        notes.refuse(f"{shown(text)} corrects the notes or doubts them. {advice}", sentence[0].line)


def check_blanks(words: list[Word], notes: Notes) -> None:
    """Refuse a place for a card that holds none, as in "Cy ??" or "Cy 8X" beside other plays."""
    blank = _BLANK.search(text_of(words))
    beside = "card|label|colon question{2}" if blank and blank[1] == "??" else "name colon? card"
    if blank and pattern(beside).search(shape(words)):
        notes.refuse(f"Put what it was in place of {shown(blank[1])}.", words[0].line, "log.card")


def check_what_is_left(words: list[Word], notes: Notes) -> None:
    """Refuse text that was not understood, if it may change who was dealt in or what was trump."""
    given = [*notes.values("trump"), *notes.values("turn-up")]
    trumps = {card.suit.value if (card := card_in(one)) else read_suit(one) for one in given}
    for clause in split(words):
        kinds, text, line = shape(clause), shown(text_of(clause)), clause[0].line
        suit = pattern("be (suit) (comma|stop|but|$)").search(kinds)
        if suit and trumps and not pattern("led|played|card|used").search(kinds):
            if read_suit(clause[suit.start(1)].text) not in trumps:
                notes.refuse(f"{text} may give another trump. If not, take it out.", line)
        elif pattern("passed|likewise").search(kinds) and not clause[0].is_hedged:
            named = [*notes.values("passed"), *notes.values("players")]
            people = [word.text for word in clause if word.kind == "stranger"]
            is_new = any(name[0].isupper() and not player_called(name, named) for name in people)
            # A word of passing that stands alone is said of someone, in another clause or cell.
            is_alone = pattern("(the|and)* passed (comma|stop|close)?").fullmatch(kinds)
            if is_new or (is_alone and not any(w.is_used and w.kind == "passed" for w in words)):
                notes.refuse(f'Who passed is not clear in {text}. Type it like "Di passed".', line)


def note_unread(words: list[Word], notes: Notes) -> None:
    """Note the clauses that were not used, or not in full. A key's bad value is refused."""
    has_a_card = any(word.card and word.is_used for word in words)
    for clause in split(words):
        said = [word for word in clause if word.kind not in _PUNCTUATION]
        left = [
            word for word in said if not word.is_used and word.kind not in ("label", "question")
        ]
        tells = any(word.kind in ("stranger", "hedge", "number", "card") for word in left)
        is_a_key = has_a_card and all(word.kind in ("turned", "trump") for word in left)
        is_a_name = has_a_card and all(word.kind == "name" for word in left)
        if not left or is_a_key or is_a_name or (any(word.is_used for word in said) and not tells):
            continue
        text, line = text_of(said), said[0].line
        is_keyed = pattern("the? [^colon] colon [^comma stop]|rules stranger $").match(
            shape(clause)
        )
        if re.split("[=:]", text)[0].strip().lower() in OPTIONS.keys() - {"ante", "tie"}:
            notes.refuse(
                f"Choose {shown(text)} with the house rules, not in the hand.", line, "log.rules"
            )
        elif (
            is_keyed
            and left[0].kind in _WANTED
            and not left[0].is_hedged
            and not notes.of(left[0].kind)
        ):
            notes.refuse(
                f"{shown(text)} is not understood. Type it like {_WANTED[left[0].kind]}.", line
            )
        else:
            notes.unread.append((line, text))


def settle_loose_facts(notes: Notes) -> None:
    """Keep or drop what can be understood only once the tricks are known."""
    lines = [play.line for trick in notes.tricks for play in trick.plays] or [0]
    first, last = min(lines), max(lines)
    playing = {play.player for trick in notes.tricks for play in trick.plays if play.player}
    # Among the tricks "Ann won" is said of a trick, and after them "$5 each" of a penalty.
    by_trick = any(first <= fact.line <= last and fact.is_loose for fact in notes.of("winner"))
    suits = {read_suit(value) for value in notes.values("trump")} - {None}
    facts = []
    for fact in notes.facts:
        is_late = fact.key in ("ante", "pot") and fact.line > last
        plays_on = fact.key == "passed" and any(
            player_called(name, playing) for name in fact.values
        )
        if fact.is_loose and (is_late or plays_on or (fact.key == "winner" and by_trick)):
            notes.unread.append((fact.line, fact.text))
            continue
        if fact.key == "suit":
            # A suit that stands alone before the tricks is trump, if nothing else is.
            if fact.line <= first and not (notes.of("trump") or notes.of("turn-up")):
                facts.append(fact._replace(key="trump"))
            else:
                notes.unread.append((fact.line, fact.text))
            continue
        if fact.key == "company":
            facts += _those_left_out(fact, playing, notes)
            continue
        if fact.key == "trump" and suits and not read_suit(fact.value):
            fact = fact._replace(key="turn-up")
        if any(value.lower() in THEY for value in fact.values):
            if len(playing) != 2 or ME not in playing or fact.key != "dealer":
                notes.refuse(f"Say by name who {shown(fact.value)} is.", fact.line, "log.player")
                continue
            fact = fact._replace(values=tuple(playing - {ME}))
        if (
            fact.key == "leader"
            and notes.tricks
            and fact.line <= first
            and not notes.tricks[0].leader
        ):
            notes.tricks[0] = notes.tricks[0]._replace(leader=fact.value)
        facts.append(fact)
    notes.facts = facts


def _those_left_out(fact: Fact, playing: set[str], notes: Notes) -> list[Fact]:
    """In "Ann, Bo, Cy and Di were there", one who plays no card passed."""
    plays = [player_called(name, playing) is not None for name in fact.values]
    if notes.of("players") or not notes.tricks[1:] or sum(plays) != len(playing) or not playing:
        return []
    # What stands before the first player may be a day or a greeting, unless it is counted.
    start = 0 if notes.of("count") else plays.index(True)
    names = [name for name in fact.values[start:] if not player_called(name, playing)]
    return [Fact("passed", tuple(names), fact.line)]
