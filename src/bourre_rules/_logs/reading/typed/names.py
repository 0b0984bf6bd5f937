"""Find the players, who are the words that stand before cards, and mark each name in the text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from bourre_rules._logs.reading.typed.notes import simplified
from bourre_rules._logs.reading.typed.words import Word, joined, pattern, shape, text_of

ME, THEY = "me", ("he", "she", "him", "her")
_ENDS = "comma stop question open close but label card"
_AMONG_THOSE_OUT = (
    "(?<!number|the)(drew|unit) (?=(?:(?:comma|and){1,2} (?:word|drew|unit){1,3}){0,6}"
    " the? (?:be|colon)? (?:passed|out|dealt))"
    "|(?:passed|out|dealer) colon (?:word{1,3} (?:comma|and){1,2}){0,6} (drew|unit)"
)
"""Drew and Buck are names where they pass or deal, though they then play no card."""
_AS_A_PLAYER = (
    "(?:^|(?<=comma|label)) (card) (?=card|dealt|passed|led|played)"
    "|(?:dealer|passed) colon (?:(?:word|me){1,3} comma){0,6} (card)"
)
"""Where JD is the player and not the card, if the list of players has a JD."""
_LONGEST_NAME = 5  # in words


def with_names(lines: list[list[Word]], known: Sequence[str]) -> list[list[Word]]:
    """The lines with each player as one `name`, and each run of other words as a `stranger`."""
    lines = list(map(_names_first, lines))
    _unmask_names(lines)
    players = {simplified(name) for name in [*known, *_players(lines)]}
    lines = [list(_marked(words, players)) for words in lines]
    _name_the_writer(lines, players)
    return lines


def _names_first(words: list[Word]) -> list[Word]:
    """Turn "AS (Ann), 4S (Bo)" round, so that each name stands before its card."""
    play = "(card) (?:open|dash|colon|other)? (word{1,3}|me) close? (?:comma|stop)?"
    kinds = shape(words)
    if not (line := pattern(f"([label colon dash comma stop]*) (?:{play}){{2,8}} $").match(kinds)):
        return words
    plays = pattern(play).finditer(kinds)
    turned = [word for m in plays for word in [*words[slice(*m.span(2))], words[m.start()]]]
    return words[: line.end(1)] + turned


def _unmask_names(lines: list[list[Word]]) -> None:
    """A name may look like a card (JD), or like one of the game's words (Drew, Trump, Buck)."""
    pairs = {(a.text, b.card) for words in lines for a, b in pairwise(words) if a.card and b.card}
    before_cards = Counter(text for text, _ in pairs if text.isalpha())
    lists = [
        words for words in lines if pattern("the? players [^trump turned up]*$").match(shape(words))
    ]
    listed = {word.text for words in lists for word in words if word.card}
    for words in lines:
        kinds = shape(words)
        names = [word for word in words if before_cards[word.text] > 2]
        as_players = (
            words[m.start(m.lastindex or 0)] for m in pattern(_AS_A_PLAYER).finditer(kinds)
        )
        names += [word for word in as_players if word.text in listed]
        places = ["(?:^|(?<=comma|label)) colon? word{0,3} (card) card (?=comma|stop|$)"]
        places *= bool(pattern("card comma word{0,3} card").search(kinds))
        places *= not pattern("held|drew|threw|dealt|card{3}").search(kinds)
        if pattern("word colon? card").search(kinds):
            noun = "trump|pot|drew|won|winner|unit|dealer|suit|number|the|preset"
            places.append(
                f"(?:^|(?<=comma|stop|label|card)) ({noun}) colon? card"
                " (?=(comma|stop*) (word|me)|$)"
            )
        if words in lists:
            places.append("(card)")
        names += [words[m.start(1)] for place in places for m in pattern(place).finditer(kinds)]
        out = (words[m.start(m.lastindex or 0)] for m in pattern(_AMONG_THOSE_OUT).finditer(kinds))
        for word in [*names, *(word for word in out if word.text.istitle())]:
            if word.text not in ("the", "a"):
                word.kind, word.card = "word", None


def _players(lines: list[list[Word]]) -> list[str]:
    found = [name for words in lines for name in _before_cards(words)]
    counts = Counter(simplified(text_of(name)) for name in found)
    players = []
    for name in found:
        # A run of words that comes once, and holds a name that comes often, is more than a name.
        parts = [name[at:end] for at in range(len(name)) for end in range(at + 1, len(name) + 1)]
        own = counts[simplified(text_of(name))]
        is_plain = name[0].source is found[0][0].source and name[0].text.istitle()
        most = max(counts[simplified(text_of(part))] for part in parts)
        if is_plain or own == most or (own > 1 and name[-1].text[0].isupper()):
            players.append(text_of(name))
    return players


def _before_cards(words: list[Word]) -> Iterator[list[Word]]:
    """The likeliest name before each card."""
    kinds, start = shape(words), 0
    for at, word in enumerate(words):
        if word.card:
            gap = pattern(f"(?:^|(?<=[{_ENDS}])) [^{_ENDS}]{{1,12}} (?:comma the?|open)? $")
            found = gap.search(kinds, max(start, at - 13), at)
            clause = words[found.start() : at] if found else []
            clause, start = clause[:-1] if clause and clause[-1].kind == "the" else clause, at
            if pattern("hedge|unsure|turned|me|they").search(shape(clause)):
                continue
            runs = [run for run in _runs(clause) if len(run) <= _LONGEST_NAME]
            capitals = [run for run in runs if not run[0].text.islower()]
            if runs and not (clause[-1].kind == "comma" and runs[0] != clause[:-1]):
                yield capitals[-1] if capitals else runs[0]


def _runs(words: Sequence[Word]) -> Iterator[list[Word]]:
    """The runs of words that could be a name. A small letter after a capital ends one."""
    run: list[Word] = []
    for word in words:
        is_glued = (
            bool(run) and word.start - run[-1].end == 1 and word.source.text[word.start - 1] == "-"
        )
        is_part = word.kind == "word" or (
            word.kind == "suit" and len(word.text) == 1 and word.text.isalpha()
        )
        is_part = is_part or (bool(run) and word.text.isdigit() and word is words[-1])
        if run and not (
            is_part
            and (is_glued or word.text.islower() == run[-1].text.islower() or word.text.isdigit())
        ):
            yield run
            run = []
        if is_part:
            run.append(word)
    yield from filter(None, [run])


def _marked(words: list[Word], players: set[str]) -> Iterator[Word]:
    marked: list[Word] = []
    at = 0
    while at < len(words):
        length = next(
            (n for n in range(_LONGEST_NAME, 0, -1) if _is_name(words, at, n, players)), 0
        )
        marked.append(joined(words[at : at + length], "name") if length else words[at])
        at += length or 1
    for is_word, group in groupby(marked, lambda word: word.kind == "word"):
        if is_word:
            yield from (joined(run, "stranger") for run in _runs(list(group)))
        else:
            yield from group


def _is_name(words: list[Word], at: int, length: int, players: set[str]) -> bool:
    some = words[at : at + length]
    if len(some) < length or not (simplified(some[0].text) and simplified(some[-1].text)):
        return False
    if simplified("".join(word.text for word in some)) not in players or some[0].kind == "me":
        return False
    if length > 1 or some[0].kind == "word":
        return True
    # With a player called Trump, "Trump: clubs" and "clubs trump" still say what was trump.
    before, after = shape(words[max(at - 1, 0) : at]), shape(words[at + 1 : at + 4])
    is_the_word = pattern("word|me|suit|be|the|number|led|played").match(before)
    return not (is_the_word or pattern("(colon|comma|be){0,2} (suit|number|unit)").match(after))


def _name_the_writer(lines: list[list[Word]], players: set[str]) -> None:
    """Make "I" and "me" one name: the speaker's, or the one in "me (Ray)"."""
    speakers = Counter(words[0].source.speaker for words in lines if words)
    named = players | {simplified(w.text) for words in lines for w in words if w.kind == "stranger"}
    writer = ME
    for words in lines:
        if match := pattern("me open (name) close|(name) open me close").search(shape(words)):
            writer = words[match.start(match.lastindex or 0)].text
            del words[match.start() + 1 : match.end()]
    for word in (word for words in lines for word in words if word.kind == "me"):
        speaker = word.source.speaker or ""
        # A chat shows a whole name, where the players may use the first.
        known = [name for name in (speaker, *speaker.split()[:1]) if simplified(name) in named]
        known += [speaker] * bool(speaker and speakers[speaker] > 1)
        word.kind, word.text = "name", [*known, writer][0]
