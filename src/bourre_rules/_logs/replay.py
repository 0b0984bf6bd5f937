"""Replaying a hand record through the engine, to give a `Hand`.

The engine needs a whole deck, and a record seldom has one. So the search finds a deal that fits the
record, and the hand remembers which of its cards were made up, so as never to tell them.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from bourre_rules._game.actions import Action
from bourre_rules._game.arguments import whole_number
from bourre_rules._game.cards import ALL_CARDS
from bourre_rules._game.deal import Seat
from bourre_rules._game.draw import MadeUp
from bourre_rules._game.frozen_map import FrozenMap
from bourre_rules._game.hand import Hand, action_of, deal_pile
from bourre_rules._game.moves import play_again
from bourre_rules._game.option_values import HAND_SIZE, Switch
from bourre_rules._game.position import PlayerCards
from bourre_rules._game.progress import Move
from bourre_rules._game.refusals import IllegalMove, Refusal
from bourre_rules._game.table import Table, new_table
from bourre_rules._logs.checking.cards.check import CardAudit, check_cards
from bourre_rules._logs.checking.cards.deal import StatedDeal, read_deal
from bourre_rules._logs.checking.cards.turns import FollowedMoves
from bourre_rules._logs.reading.hand_record import read_record
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import Entry, Record
from bourre_rules._unseen import DealSearch, Evidence, GaveUp, PossibleDeal, find_deal

_ASK_VALIDATE = "The record breaks this rule; validate() says how."


def replay(record: Mapping[str, Any], *, moves: int | None = None, fill_in: bool = False) -> Hand:
    """The hand of a record after its first ``moves`` moves, or after all of them.

    The record must have the cards of everyone who draws in those moves: what they were dealt and
    what they held after the draw, stated or shown by their plays. Other cards are filled in, and
    :func:`to_log`, :func:`events` and :func:`view` never tell them. A carry or excuses that the
    record does not state are taken as none. The ``result`` and ``void`` play no part: a hand whose
    moves reach its end is settled by the rules, with no rake.

    With ``fill_in=True`` a spectator's log will do, if it says how many cards each player drew.
    Those players get cards that fit all their moves, and their views are a spectator's. The
    hand itself must hold those cards to be played on, so show people its views and not the hand.

    Raises :class:`IllegalMove` at a broken rule within those moves, and ``ValueError`` if the
    record is malformed or lacks cards.
    """
    Switch().checked("fill_in", fill_in)
    log = read_record(Entry(record), RuleChooser())
    last = len(log.moves) if moves is None else whole_number("moves", moves, 0, len(log.moves))
    audit = check_cards(log)
    if audit.bad_deal:
        rule = audit.findings[0].rule
        raise _impossible(rule, "The record's deal is impossible; validate() says why.")
    if log.dealer is None or audit.trump is None:
        raise ValueError("the record does not have the cards: it needs a dealer and a trump")
    evidence = _evidence(log, audit)
    if (deal := _a_deal(evidence if fill_in else evidence._replace(plays=()))) is None:
        raise ValueError("the record does not have the cards: it needs the turned-up card")
    known = evidence.known_cards()
    # These seats' cards are not all known, either as dealt or after the draw.
    unknown = [s for s, cards in enumerate(known) if min(map(int.bit_count, cards)) < HAND_SIZE]
    first = _first_moves(audit.followed, last, unknown)
    guessed = [move.seat for move in first if move.action == "draw" and move.seat in unknown]
    made_up = _made_up(evidence, known, guessed)
    hand = deal_pile(_table(log), deal.deck, made_up, deal.reshuffles)

    def actions() -> Iterator[tuple[str, Action]]:
        for move in first:
            player = log.seats[move.seat]
            if move.action == "draw" and move.seat in unknown:
                if not fill_in:
                    raise ValueError(
                        f"the record does not have the cards of {player}'s draw;"
                        " fill_in=True makes them up"
                    )
                if len(evidence.sizes(move)) > 1:
                    raise ValueError(f"the record does not say how many cards {player} drew")
            yield player, action_of(move, deal.discards[move.seat])

    try:
        hand = play_again(hand, actions())
    except IllegalMove as error:
        if (player := error.refusal.player) not in [log.seats[seat] for seat in guessed]:
            raise
        # The engine's refusal would list cards that were made up.
        rule = next((it.rule for it in audit.findings if it.player == player), error.rule)
        raise IllegalMove(Refusal(rule, player, (), _ASK_VALIDATE)) from None
    if last and (stop := audit.stop) and last >= (stop.move or 0):
        private = stop.rule.startswith(("draw.", "play."))
        reason = stop.message if private else _ASK_VALIDATE
        raise IllegalMove(Refusal(stop.rule, stop.player, (), reason))
    return hand


def _evidence(log: Record, audit: CardAudit) -> Evidence:
    """The audit's evidence or, if no move was followed, that of the deal alone."""
    if audit.evidence:
        return audit.evidence
    deal = read_deal(log)
    assert isinstance(deal, StatedDeal)
    return Evidence(log.rules, deal.hands, deal.turn_ups, log.deck, (), {}, [0] * len(log.seats))


def _a_deal(evidence: Evidence) -> PossibleDeal | None:
    try:
        return find_deal(evidence, DealSearch())
    except GaveUp:
        raise ValueError("the record does not have the cards: too much is left open") from None


def _made_up(evidence: Evidence, known: list[PlayerCards], guessed: list[Seat]) -> MadeUp | None:
    """Which cards of the deal the record does not state; `None` if it states them all.

    `guessed` are the seats whose discards are not known, which can be so even with the deck.
    """
    if evidence.deck is not None:
        return MadeUp(tuple(guessed), 0, False) if guessed else None
    stated = evidence.turn_up
    for cards in known:
        stated |= cards.dealt | cards.kept
    unseen = [seat for seat, cards in enumerate(known) if cards.dealt.bit_count() < HAND_SIZE]
    return MadeUp(tuple(sorted({*unseen, *guessed})), ALL_CARDS & ~stated, not evidence.turn_up)


def _first_moves(followed: FollowedMoves | None, last: int, unknown: list[Seat]) -> list[Move]:
    """The log's first `last` moves, with those that it leaves out in between."""
    if followed is None or not last:
        return []
    numbers = followed.numbers[: len(followed.moves)]
    end = next((at for at, number in enumerate(numbers) if (number or 0) > last), len(numbers))
    # Drop filled-in draws of unknown cards from the end. No move needs them, so the caller can
    # make them.
    while end and not numbers[end - 1] and any(numbers[:end]):
        move = followed.moves[end - 1]
        if move.action != "draw" or move.seat not in unknown:
            break
        end -= 1
    return followed.moves[:end]


def _table(log: Record) -> Table:
    table = new_table(
        log.players, rules=log.rules, dealer=log.dealer, chips=log.chips, name=log.table
    )
    table = evolve(
        table,
        carry=log.carry_in or 0,
        hand_number=1 if log.hand_number is None else log.hand_number,
        excused=table._clockwise(log.excused or ()),
        bought=FrozenMap({name: log.bought[name] for name in log.players if log.bought.get(name)}),
    )
    if table.dealt_in != log.players:
        raise _impossible(
            "table.chips", "The record deals in a player who has no chips and no excuse."
        )
    return table


def _impossible(rule: str, explanation: str) -> IllegalMove:
    return IllegalMove(Refusal(rule, None, (), explanation))
