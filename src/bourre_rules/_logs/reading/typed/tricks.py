"""Pick the plays out of the cards that a text mentions, and sort them into tricks.

The game's redundancy decides: no card is played twice, and every trick goes round the same players
in the same order. Who leads is not assumed, as that may be the fault.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby, product
from math import prod

from bourre_rules._game.cards import Card
from bourre_rules._game.option_values import HAND_SIZE, MAX_PLAYERS
from bourre_rules._logs.reading.typed.mentions import Mention
from bourre_rules._logs.reading.typed.names import ME, THEY
from bourre_rules._logs.reading.typed.notes import (
    Notes,
    Trick,
    TypedPlay,
    player_called,
    simplified,
)
from bourre_rules._logs.reading.typed.words import Word, pattern, shape

_MOST_WAYS = 256
Plays = list[Mention]


def find_tricks(mentions: Sequence[Mention], notes: Notes, speaks_of_play: bool) -> None:
    """Put the tricks in the notes. A mention that turns out to be no play becomes a remark."""
    plays = [mention for mention in mentions if mention.role == "played"]
    runs = _runs(plays)
    rows = [run for run in runs if run[1:] and all(m.is_plain and not m.is_named for m in run[1:])]
    if notes.tricks:
        chosen = []
    elif rows and 2 * sum(map(len, rows)) > len(plays) + sum(
        m.is_named for run in runs if run not in rows for m in run
    ):
        runs = [
            run for run in runs if run in rows or (run[0].is_plain and not run[1:]) or run[0].label
        ]
        chosen = [mention for run in runs for mention in run]
        _read_rows(runs, notes, speaks_of_play)
    else:
        for mention in (mention for run in rows for mention in run if len(run) == HAND_SIZE):
            mention.role = "dealt"
        chosen = _read_named(_with_cards_had(mentions), notes)
    for mention in plays:
        mention.role = "remark" if mention.role == "played" else mention.role
    for mention in chosen:
        mention.role = "played"


def _with_cards_had(mentions: Sequence[Mention]) -> Plays:
    """The plays. "Bo had the 4S" is one, if five tricks lack just the cards that are told so."""
    plays = [mention for mention in mentions if mention.role == "played"]
    cards, players = {m.card for m in plays}, {simplified(m.player or "") for m in plays}
    had = [m for m in mentions if m.role in ("held", "dealt") and m.card not in cards]
    more = [m for m in mentions if m.role == "played" or m in had[:MAX_PLAYERS]]
    # One card had by each player is what was left in their hands, in no order.
    return more if len(plays) + len(players) > len(more) == HAND_SIZE * len(players) else plays


def _runs(plays: Plays) -> list[Plays]:
    """The plays of each line, or of each label."""
    return [list(run) for _, run in groupby(plays, lambda m: m.label or m.word.source.number)]


def _trick(run: Plays, named: bool = True, leader: str | None = None) -> Trick:
    plays = [TypedPlay(m.player if named else None, m.card, m.word.line) for m in run]
    return Trick(run[0].label.label if run[0].label else None, plays, plays[0].line, leader=leader)


def _read_rows(runs: list[Plays], notes: Notes, speaks_of_play: bool) -> None:
    """Lines of cards with one name or none: each is a trick, or else all that one player played."""
    names = [run[0].player or "" for run in runs]
    listed = {simplified(name) for name in notes.values("players")}
    stayed = listed - {simplified(name) for name in notes.values("passed")}
    own = set(map(simplified, names))
    is_a_player_each = all(names) and len(own) == len(names) > 1
    if not any(names) and (columns := _columns(runs[0][0].heading, len(runs[0]))):
        notes.columns, notes.is_prose = columns, True
        for run in runs:
            plays = [
                TypedPlay(name, m.card, m.word.line) for name, m in zip(columns, run, strict=False)
            ]
            notes.tricks.append(_trick(run)._replace(plays=plays))
            if len(run) != len(columns) or not run[0].label:
                notes.refuse(
                    "Under names, number each trick and give a card for each name.", plays[0].line
                )
        return
    if (
        not is_a_player_each
        or any(run[0].is_lead or run[0].label for run in runs)
        or (len(stayed) == len(runs[0]) and own != stayed)
    ):
        notes.tricks = [_trick(run, named=False, leader=run[0].player) for run in runs]
        return
    notes.columns, notes.is_prose = names, True
    for at in range(max(map(len, runs))):
        notes.tricks.append(_trick([run[at] for run in runs if run[at:]])._replace(label=at + 1))
    if short := [run[0] for run in runs if len(run) < len(notes.tricks)]:
        message = f"{short[0].player} has fewer cards than another player. Type them all."
        notes.refuse(message, short[0].word.line)
    elif not speaks_of_play or len(runs) == len(runs[0]) < HAND_SIZE:
        message = "A line may be one player's cards, in or out of order, or a trick that they led."
        notes.refuse(f"{message} Name the player of each card.", runs[0][0].word.line)


def _columns(heading: list[Word], width: int) -> list[str]:
    """The names, if the line above the cards is a name for each card and no more."""
    if not pattern("comma* other? (comma* (name|stranger))+ comma*").fullmatch(shape(heading)):
        return []
    names = [word.text for word in heading if word.kind in ("name", "stranger")]
    names = names if len(names) == width else " ".join(names).split()
    return names if len(names) == width else []


def _read_named(plays: Plays, notes: Notes) -> Plays:
    _spell_alike(plays)
    firm, choices = [], defaultdict[Card, Plays](list)
    for run in _runs(plays):
        is_a_list = run[0].label or sum(m.is_plain and m.is_named for m in run) > 1
        firm += [m for m in run if is_a_list and m.is_plain and m.is_named]
    taken = {mention.card for mention in firm}
    for mention in plays:
        # "Ann wins with AS" tells again of a card that has been played.
        is_retold = mention.verb == "won" and mention.card in choices
        if mention.player and mention.card not in taken and not is_retold:
            choices[mention.card].append(mention)
    readings: dict[object, list[Plays]] = {}
    if prod(map(len, choices.values())) <= _MOST_WAYS:
        for choice in product(*choices.values()):
            picked = {*firm, *choice}
            if tricks := _rounds([m for m in plays if m in picked], plays):
                readings.setdefault(tuple((m.player, m.card) for t in tricks for m in t), tricks)
    first = {*firm, *(some[0] for some in choices.values())}
    tricks = next(iter(readings.values()), None) or _runs([m for m in plays if m in first])
    chosen = [mention for trick in tricks for mention in trick]
    by_line = tricks == _runs(chosen)
    notes.is_prose = not (by_line and all(m.is_plain for m in chosen))
    # Lines that are plainly tricks may show a card out of turn, or twice. The checks will say so.
    is_listed = by_line and (not notes.is_prose or all(trick[0].label for trick in tricks))
    if not readings and not all(trick[1:] for trick in tricks[:-1]):
        tricks = _until_a_name_repeats(chosen)
    notes.tricks = [_trick(trick) for trick in tricks]
    twice = [card for card, count in Counter(m.card for m in chosen).items() if count > 1]
    if twice and not all(trick[0].label for trick in tricks):
        notes.refuse(f"{twice[0]} is played twice. Correct one.", notes.tricks[0].line)
    elif len(readings) > 1 or (
        chosen and not readings and not (is_listed and _agree(chosen, plays))
    ):
        how = "in more than one way" if readings else "in no way"
        message = f"The cards make tricks that go round the table {how}."
        notes.refuse(f"{message} Give each trick a line.", notes.tricks[0].line)
    return chosen


def _spell_alike(plays: Plays) -> None:
    """Spell each name as it first came. Between "me" and one other, "he" or "she" is the other."""
    first = [m.player for m in next(iter(_runs(plays)), []) if m.player and m.is_plain]
    spellings: dict[str, str] = {}
    for mention in plays:
        if name := mention.player:
            own = player_called(name, first[:10])
            mention.player = own or spellings.setdefault(simplified(name), name)
    players = {m.player for m in plays if m.player}
    they = {name for name in players if name.lower() in THEY}
    others = players - they - {ME} or {name.lower() for name in they} & {"he", "she"}
    for mention in plays:
        if mention.player in they:
            mention.player = min(others) if len(others) == 1 and ME in players else None


def _rounds(chosen: Plays, plays: Plays) -> list[Plays] | None:
    """The tricks, if these plays go round and round the table."""
    size = len({mention.player for mention in chosen})
    if size < 2 or len(chosen) > size * HAND_SIZE or not _agree(chosen, plays):
        return None
    tricks = [chosen[at : at + size] for at in range(0, len(chosen), size)]
    circle = [mention.player for mention in tricks[0]]
    if len(set(circle)) < size:
        return None
    for trick in tricks:
        start = circle.index(trick[0].player)
        if [m.player for m in trick] != (circle * 2)[start : start + len(trick)]:
            return None
        if any(m.is_lead or m.label not in (None, trick[0].label) for m in trick[1:]):
            return None
    # A card that is left out would shift all the rest, and leave the last trick short.
    return tricks if len(tricks[-1]) == size or tricks == _runs(chosen) else None


def _agree(chosen: Plays, plays: Plays) -> bool:
    """Whether no card is said again to have been played, but by another player."""
    owners = {(mention.card, mention.player) for mention in chosen}
    return all((m.card, m.player) in owners for m in plays if m.is_named and m.player)


def _until_a_name_repeats(plays: Plays) -> list[Plays]:
    """The likeliest tricks, for the draft of a hand that is refused."""
    tricks: list[Plays] = []
    for mention in plays:
        if not tricks or mention.is_lead or any(m.player == mention.player for m in tricks[-1]):
            tricks.append([])
        tricks[-1].append(mention)
    return tricks
