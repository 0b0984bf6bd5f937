"""Hypothesis strategies for your own tests. Install them with ``bourre-rules[strategies]``.

Every table and hand is reached through the public functions, so it is one that a real game can
reach. What fair play seldom brings about, such as a cinch or an empty stock, comes up often.
"""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple, TypeVar

try:
    from hypothesis import strategies as st
except ImportError as error:
    raise ImportError(
        "bourre_rules.strategies needs Hypothesis, which bourre-rules[strategies] brings",
        name="hypothesis",
    ) from error


from bourre_rules._game.actions import FOLD, Action, Draw, Misplay
from bourre_rules._game.arranging import arrange
from bourre_rules._game.cards import ACE, DECK, Card
from bourre_rules._game.deck import shuffle
from bourre_rules._game.duties import allows_recalls, blocks_misplays
from bourre_rules._game.hand import Hand, deal
from bourre_rules._game.legal import legal_actions, legal_cards
from bourre_rules._game.moves import apply
from bourre_rules._game.option_values import MAX_PLAYERS, MIN_PLAYERS, Amount, CountByPlayers
from bourre_rules._game.options import OPTIONS, PRESETS, Option, Rules
from bourre_rules._game.progress import DRAW, PLAY
from bourre_rules._game.seating import add_chips
from bourre_rules._game.settle import settle
from bourre_rules._game.table import Table, new_table
from bourre_rules._game.view import view
from bourre_rules._logs.writing import to_log

__all__ = ["cards", "decks", "hands", "logs", "rules", "tables"]

_T = TypeVar("_T")
_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_LEVELS = ("deck", "hands", "player", "spectator", "plays", "result")
_SEEDS = st.integers(0, 2**32)
_CHOICES = st.integers(0, 119)
_Pick = Callable[[int], int]
"""Gives a number below its argument. 0 is always the plainest choice, which shrinking seeks."""


def cards() -> st.SearchStrategy[Card]:
    """Any of the 52 cards."""
    return st.sampled_from(DECK)


def decks() -> st.SearchStrategy[tuple[Card, ...]]:
    """Whole decks in any order. They shrink towards ``shuffle(seed=0)``."""
    # Hypothesis's own permutations are often nearly sorted, and cost a choice for every card.
    return _SEEDS.map(shuffle) | st.permutations(DECK).map(tuple)


def rules() -> st.SearchStrategy[Rules]:
    """House rules: the presets, and every option at every value, with small amounts.

    They shrink towards ``STANDARD``.
    """
    return _rules()


def tables(*, rules: Rules | st.SearchStrategy[Rules] | None = None) -> st.SearchStrategy[Table]:
    """Tables of two to eight players that can deal, with tallies or with stacks, some short.

    Up to three hands have been played at them, which may have left a carry and excuses.
    ``rules`` is a value or a strategy; by default, any rules.
    """
    return _tables(_given("rules", rules, Rules, _rules))


def hands(
    *,
    tables: Table | st.SearchStrategy[Table] | None = None,
    finished: bool | None = None,
    misplays: bool = True,
) -> st.SearchStrategy[Hand]:
    """Hands at any point from the deal to the end.

    ``tables`` is a value or a strategy; by default, any table. ``finished`` asks for hands that
    are over, or for hands that are not. Some have misplays, in and out of turn, and recalled
    where the rules allow it, unless ``misplays`` is false.
    """
    return _hands(_given("tables", tables, Table, _any_tables), finished, misplays)


def logs(
    *, hands: Hand | st.SearchStrategy[Hand] | None = None
) -> st.SearchStrategy[dict[str, Any]]:
    """Hand records at every level of detail, as dictionaries ready for ``json.dumps``.

    A record has the deck, every hand, one player's view, a spectator's, the plays alone or the
    result alone. It is ``valid`` if its hand is over, and otherwise ``incomplete``. ``hands`` is
    a value or a strategy; by default, any hand.
    """
    chosen = _given("hands", hands, Hand, lambda: _hands(_any_tables(), None, True))
    return st.builds(_record, chosen, st.sampled_from(_LEVELS), st.integers(0, MAX_PLAYERS - 1))


def _given(
    name: str, value: object, kind: type[_T], default: Callable[[], st.SearchStrategy[_T]]
) -> st.SearchStrategy[_T]:
    if value is None:
        return default()
    if isinstance(value, kind):
        return st.just(value)
    if isinstance(value, st.SearchStrategy):
        return value
    raise TypeError(f"{name} must be a {kind.__name__} or a strategy, not {type(value).__name__}")


def _picker(draw: st.DrawFn) -> _Pick:
    # One range for every choice, so that a choice still means something when earlier ones shrink.
    return lambda count: draw(_CHOICES) % count


@st.composite
def _rules(draw: st.DrawFn) -> Rules:
    ante = draw(st.sampled_from([1, 2, 5, 0]))
    others = {name: option for name, option in OPTIONS.items() if name != "ante"}
    mixed = Rules(ante=ante, **{name: draw(_values(it, ante)) for name, it in others.items()})
    # Chosen last, or a preset would take fewer choices and everything would shrink towards one.
    return (mixed, *PRESETS.values(), *[mixed] * 11)[draw(st.integers(0, 14))]


def _values(option: Option, ante: int) -> st.SearchStrategy[Any]:
    values = option.values
    if isinstance(values, CountByPlayers):
        sizes = st.integers(MIN_PLAYERS, MAX_PLAYERS)
        return st.none() | st.dictionaries(sizes, st.sampled_from(values.count.choices), min_size=1)
    if not isinstance(values, Amount):
        return st.sampled_from(option.choices)
    if not values.optional:
        return st.sampled_from([0, 0, 1, 3])
    return st.none() | (
        st.integers(ante + 1, ante + 20) if values.above_ante else st.integers(1, 30)
    )


def _any_tables() -> st.SearchStrategy[Table]:
    return _tables(_rules())


@st.composite
def _tables(draw: st.DrawFn, house_rules: st.SearchStrategy[Rules]) -> Table:
    # Only a full table can run out of stock, so those come up twice as often.
    players = _NAMES[: draw(st.sampled_from([*range(MIN_PLAYERS, MAX_PLAYERS + 1), 7, 8]))]
    house, chips = draw(house_rules), None
    if draw(st.booleans()):
        short = st.integers(0, 3 * house.ante + 3)
        chips = {name: draw(st.just(100 * (house.ante or 1)) | short) for name in players}
    table = new_table(
        players,
        rules=house,
        dealer=players[-1 - draw(st.integers(0, MAX_PLAYERS - 1)) % len(players)],
        chips=chips,
        name=draw(st.sampled_from([None, "Friday"])),
    )
    # One seed an earlier hand: a choice for each of its moves would make shrinking crawl.
    for seed in draw(st.lists(_SEEDS, max_size=3)):
        table = settle(_play(_able(table), shuffle(seed), Random(seed).randrange, True)[-1]).table
    return _able(table)


def _able(table: Table) -> Table:
    """Sell chips to players who have run out, until two can play."""
    for player in table.players:
        if not table.can_deal and player not in table.dealt_in:
            table = add_chips(table, player, 2 * table.rules.ante)
    return table


@st.composite
def _hands(
    draw: st.DrawFn, at: st.SearchStrategy[Table], finished: bool | None, misplays: bool
) -> Hand:
    over = draw(st.booleans()) if finished is None else finished
    states = _play(draw(at), draw(decks()), _picker(draw), misplays)
    return states[-1] if over else states[draw(st.sampled_from(range(len(states) - 1)))]


class _Mood(NamedTuple):
    """How the players of one hand behave."""

    folds: int = 0
    """In how many cases out of four a player folds."""
    greedy: bool = False
    """Everyone draws to the limit, which empties the stock."""
    cinch: bool = False
    """One player is dealt the top trumps, and nobody discards a trump."""


_MOODS = (
    *(_Mood(), _Mood(folds=1), _Mood(folds=3), _Mood(folds=4)),
    *(_Mood(greedy=True), _Mood(greedy=True), _Mood(folds=1, greedy=True)),
    *(_Mood(cinch=True), _Mood(cinch=True), _Mood(folds=1, cinch=True)),
)


def _play(table: Table, deck: tuple[Card, ...], pick: _Pick, misplays: bool) -> list[Hand]:
    """Each state of one hand, from the deal to the end."""
    mood, careless = _MOODS[pick(len(_MOODS))], misplays and pick(3) == 1
    careless &= not blocks_misplays(table.rules)
    hand = deal(table, deck)
    if mood.cinch:
        lucky = hand.players[pick(len(hand.players))]
        hand = deal(table, _with_a_cinch(hand, lucky, seed=" ".join(map(str, deck))))
    states = [hand]
    while (player := hand.turn) is not None:
        wrong = _misplay(hand, pick) if careless and hand.phase is PLAY and pick(3) == 1 else None
        hand = apply(hand, *(wrong or (player, _action(hand, mood, pick))))
        states.append(hand)
    return states


def _with_a_cinch(hand: Hand, player: str, seed: str) -> tuple[Card, ...]:
    """A deck that gives the player the trump ace, king and queen, with trumps unchanged."""
    assert hand.turn_up
    cinch = [Card(rank, hand.trump) for rank in (ACE, ACE - 1, ACE - 2)]
    turn_up = Card(min(hand.turn_up.rank, ACE - 3), hand.trump)
    return arrange(hand.table, hands={player: cinch}, turn_up=turn_up, seed=seed)


def _action(hand: Hand, mood: _Mood, pick: _Pick) -> Action:
    actions = legal_actions(hand)
    if actions[0] == FOLD:
        if mood.folds and pick(4) < mood.folds:
            return FOLD
        actions = actions[1:]
    if mood.greedy and hand.phase is DRAW:
        return actions[-1]
    action = actions[pick(len(actions))]
    if mood.cinch and isinstance(action, Draw):
        return Draw(card for card in action.cards if card.suit is not hand.trump)
    return action


def _misplay(hand: Hand, pick: _Pick) -> tuple[str, Action] | None:
    """A forbidden card in turn, if there is one, or now and then a card out of turn."""
    assert hand.turn
    if forbidden := [card for card in hand.cards(hand.turn) if card not in legal_cards(hand)]:
        recalled = allows_recalls(hand.rules) and pick(3) != 1
        return hand.turn, Misplay(forbidden[pick(len(forbidden))], recalled=recalled)
    others = [p for p in hand.stayed if p != hand.turn and p not in hand.misplayed]
    held = [(player, card) for player in others for card in hand.cards(player)]
    if not held or pick(3) != 1:
        return None
    player, card = held[pick(len(held))]
    return player, Misplay(card)


def _record(hand: Hand, level: str, viewer: int) -> dict[str, Any]:
    if level in ("deck", "hands"):
        return {key: it for key, it in to_log(hand).items() if level == "deck" or key != "deck"}
    player = hand.players[viewer % len(hand.players)] if level == "player" else None
    record = to_log(view(hand, player))
    if level == "plays":
        record["moves"] = [move for move in record["moves"] if "card" in move]
    elif level == "result":
        del record["moves"]
    return record
