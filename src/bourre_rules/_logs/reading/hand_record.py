"""Check the fields of an entry's JSON object, and make a `Record` of it."""

from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Any

from bourre_rules._game.cards import DECK, Card, Suit
from bourre_rules._game.deal import Seat
from bourre_rules._game.deck import pile_of
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.options import AMOUNTS, Rules
from bourre_rules._game.progress import DRAW_MOVES, PLAY_MOVES, Move
from bourre_rules._game.spellings import read_suit
from bourre_rules._game.words import listed
from bourre_rules._logs import money
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.fields import Players
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import (
    FORMAT,
    OFFENCE_CLAIMS,
    Claims,
    Entry,
    Malformed,
    Record,
    Where,
)
from bourre_rules._unseen import UNSTATED, Exchange

KEYS = frozenset(
    "format table hand_number rules chip_value players dealer turn_up trump deck dealt"  # noqa: SIM905
    " carry_in excused chips bought perhaps_bought moves result void".split()
)
_CLAIM_KEYS = Claims.__optional_keys__

CARD_ACTIONS = ("play", "misplay", "recall")
ACTIONS = {action: action for action in ("fold", "stay", "draw", *CARD_ACTIONS)}
ACTIONS |= {"pass": "fold", "discard": "draw"}
_MOVE_KEYS = {
    "fold": ("player", "action"),
    "stay": ("player", "action"),
    "draw": ("player", "action", "count", "discards", "received"),
    **dict.fromkeys(CARD_ACTIONS, ("player", "action", "card")),
}
_PLAYS = [dict(zip(map(str, DECK), plays, strict=True)) for plays in PLAY_MOVES]
"""The ready-made move for each play, by seat and then by the card's usual spelling."""


def read_record(entry: Entry, house: RuleChooser) -> Record:
    """Raises `Malformed`. A key whose value is null counts as absent."""
    if entry.problem:
        raise entry.problem
    stated = fields.an_object(entry.value, ())
    get = stated.get
    warnings = list(entry.warnings)
    if get("format") not in (None, FORMAT):
        message = f"The format is {fields.shown(get('format'))}; this release reads {FORMAT}."
        raise Malformed("log.format", message, ("format",))
    if not stated.keys() <= KEYS:
        fields.warn_of_keys(stated, KEYS, "the hand", warnings)
    if get("players") is None:
        raise Malformed("log.field", " ".join(['A hand needs "players".', *warnings[:3]]))

    worth = house.chip_value if get("chip_value") is None else _chip_value(get("chip_value"))
    rules, preset = _rules(get("rules"), house, worth, warnings)
    players = fields.players(get("players"))
    dealer, seats = None, players.names
    if get("dealer") is not None:
        dealer = players.named(get("dealer"), ("dealer",))
        first = seats.index(dealer) + 1
        seats = seats[first:] + seats[:first]

    turn_up, trump, deck, dealt = get("turn_up"), get("trump"), get("deck"), get("dealt")
    if fields.is_unseen(turn_up):
        turn_up = None
    carry_in, excused, chips, bought = get("carry_in"), get("excused"), get("chips"), get("bought")
    perhaps = get("perhaps_bought")
    moves, exchanges = _read_moves(get("moves"), players, seats, warnings)
    if moves and (dealer is None or (turn_up is None and trump is None and deck is None)):
        needed = '"dealer"' if dealer is None else '"turn_up", "trump" or "deck"'
        raise Malformed(
            "log.field", " ".join([f"A hand with moves needs {needed}.", *warnings[:3]])
        )
    return Record(
        # Reports keep the record, but not the JSON.
        Entry(
            None, entry.line, None, entry.lines, passed_over=entry.passed_over, typed=entry.typed
        ),
        table_of(stated),
        id_of(stated),
        rules,
        preset,
        worth,
        players.names,
        seats,
        dealer,
        None if turn_up is None else fields.card(turn_up, ("turn_up",)),
        None if trump is None else _suit(trump),
        None if deck is None else pile_of(fields.cards(deck, ("deck",))),
        {} if dealt is None else _dealt(dealt, players, warnings),
        None if carry_in is None else fields.amount(carry_in, ("carry_in",), worth, warnings),
        None if excused is None else players.some(excused, ("excused",)),
        None if chips is None else players.amounts(chips, ("chips",), worth, warnings),
        {}
        if bought is None
        else players.amounts(bought, ("bought",), worth, warnings, signed=True),
        {} if perhaps is None else _perhaps_bought(perhaps, players, worth),
        moves,
        exchanges,
        {} if get("result") is None else _claims(get("result"), players, worth, warnings),
        warnings,
        get("void") is not None and _void(get("void")),
    )


def table_of(stated: Mapping[str, Any]) -> str | None:
    table = stated.get("table")
    if table is None or (isinstance(table, str) and not table.strip()):
        return None
    return fields.name(table, ("table",))


def id_of(stated: Mapping[str, Any]) -> int | str | None:
    """A hand's number, or else the text that tells it from other hands."""
    number = stated.get("hand_number")
    if type(number) is dict:
        number = money.unwrapped(number)
    if isinstance(number, str):
        if not (number.isascii() and number.strip().isdigit()):
            return fields.name(number, ("hand_number",)) if number.strip() else None
        number = Decimal(number)
    return None if number is None else fields.amount(number, ("hand_number",))


def _perhaps_bought(value: object, players: Players, worth: Decimal) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for player, amounts in players.keyed(value, ("perhaps_bought",)).items():
        where = ("perhaps_bought", player)
        for amount in () if amounts is None else fields.a_list(amounts, where):
            try:
                money.number(amount)
            except ValueError as error:
                raise fields.refuse(where, amount, str(error)) from None
            with suppress(Malformed):  # What is no whole number of chips cannot have moved any.
                if chips := fields.amount(amount, where, worth, [], signed=True):
                    found.setdefault(player, []).append(abs(chips))
    return found


def _chip_value(value: object) -> Decimal:
    try:
        return money.chip_value(value)
    except ValueError as error:
        rule = "log.limit" if isinstance(error, money.TooManyDigits) else "log.field"
        raise fields.refuse(("chip_value",), value, str(error), rule) from None


def _rules(
    stated: object, house: RuleChooser, worth: Decimal, warnings: list[str]
) -> tuple[Rules, str]:
    try:
        return house.of(stated, worth)
    except Malformed:
        if not isinstance(stated, Mapping):
            raise
    # An amount may have been refused only for float noise, as in 0.30000000000000004. That is
    # rounded off here because `house` caches its answers, and would warn only the first hand.
    options = dict(stated)
    for option, value in stated.items():
        if option in AMOUNTS and money.chips_behind_noise(value, worth) is not None:
            chips = fields.amount(value, ("rules", option), worth, warnings, signed=True)
            options[option] = Decimal(money.as_money(chips, worth))
    return house.of(options, worth)


def _void(value: object) -> bool:
    if not isinstance(value, bool):
        raise fields.refuse(("void",), value, "must be true or false")
    return value


def _suit(value: object) -> Suit:
    if (letter := read_suit(value)) is None:
        raise fields.refuse(("trump",), value, "must be a suit such as H or hearts", "log.card")
    return Suit(letter)


def _dealt(value: object, players: Players, warnings: list[str]) -> dict[str, tuple[Card, ...]]:
    dealt = {}
    for name, stated in players.keyed(value, ("dealt",)).items():
        if stated is None or fields.is_unseen(stated):
            continue
        size, cards = fields.cards_or_unseen(stated, ("dealt", name), warnings)
        if cards is not None:
            dealt[name] = cards
        elif size != HAND_SIZE:
            message = f"{name}'s hand has unseen cards, and {size} in all. List five, or none."
            raise Malformed("log.card", message, ("dealt", name))
    return dealt


def _read_moves(
    value: object, players: Players, seats: tuple[str, ...], warnings: list[str]
) -> tuple[list[Move], dict[int | None, Exchange]]:
    """The moves, and the cards of each draw that states some. An `x-` action is no move."""
    moves, exchanges = [], dict[int | None, Exchange]()
    seat_of = {name: seat for seat, name in enumerate(seats)}
    for stated in () if value is None else fields.a_list(value, ("moves",)):
        # The fast path: most moves are plays or counted draws in the usual spelling.
        try:
            if len(stated) == 3:
                action, seat = stated["action"], seat_of[stated["player"]]
                if action == "play":
                    moves.append(_PLAYS[seat][stated["card"]])
                    continue
                if action == "draw" and type(stated["count"]) is int:
                    moves.append(DRAW_MOVES[seat][stated["count"]])
                    continue
        except (KeyError, TypeError):
            pass
        if fields.is_own_move(stated):
            continue
        where = ("moves", len(moves) + 1)
        moves.append(_move(fields.an_object(stated, where), where, players, seat_of, warnings))
        if moves[-1].action == "draw":
            moves[-1], exchange = _with_cards(moves[-1], stated, where, warnings)
            if exchange != UNSTATED:
                exchanges[len(moves)] = exchange
    return moves, exchanges


def _move(
    move: Mapping[Any, Any],
    where: Where,
    players: Players,
    seat_of: dict[str, Seat],
    warnings: list[str],
) -> Move:
    word = move.get("action")
    action = ACTIONS.get(word.strip().lower()) if isinstance(word, str) else None
    if action is None:
        raise fields.refuse((*where, "action"), word, f"must be {listed(_MOVE_KEYS, 'or')}")
    seat = seat_of[players.named(move.get("player"), (*where, "player"))]
    keys = _MOVE_KEYS[action]
    if unknown := {key: item for key, item in move.items() if key not in keys and item is not None}:
        fields.warn_of_keys(unknown, keys, f"a {action} move", warnings)
    if "card" in keys:
        return Move(seat, action, fields.card(move.get("card"), (*where, "card"))._bit)
    if action == "draw" and move.get("count") is not None:
        return Move(seat, action, count=fields.amount(move["count"], (*where, "count")))
    return Move(seat, action)


def _with_cards(
    draw: Move, stated: Mapping[Any, Any], where: Where, warnings: list[str]
) -> tuple[Move, Exchange]:
    """A draw and its cards. A list with unseen cards in it gives only the draw's count."""
    lists = {}
    for key in ("discards", "received"):
        if stated.get(key) is None:
            continue
        size, lists[key] = fields.cards_or_unseen(stated[key], (*where, key), warnings)
        if lists[key] is None and draw.count != size:
            if draw.count is not None:
                field = fields.field_name((*where, key))
                cause = f"The draw is of {draw.count}, but {field} has {size}"
                raise Malformed("log.card", f"{cause}. Write ?? once for each unseen card.", where)
            draw = Move(draw.seat, "draw", count=size)
    return draw, Exchange(**lists)


def _claims(value: object, players: Players, worth: Decimal, warnings: list[str]) -> Claims:
    result = fields.an_object(value, ("result",))
    if not result.keys() <= _CLAIM_KEYS:
        fields.warn_of_keys(result, _CLAIM_KEYS, '"result"', warnings)
    claims: Claims = {}
    if (winners := result.get("trick_winners")) is not None:
        where = ("result", "trick_winners")
        claims["trick_winners"] = tuple(
            players.named(p, where) for p in fields.a_list(winners, where)
        )
    if (tricks := result.get("tricks")) is not None:
        claims["tricks"] = players.amounts(tricks, ("result", "tricks"))
    if "winner" in result:
        winner = result["winner"]
        claims["winner"] = None if winner is None else players.named(winner, ("result", "winner"))
    if (bourred := result.get("bourred")) is not None:
        claims["bourred"] = players.some(bourred, ("result", "bourred"))
    for claim in OFFENCE_CLAIMS.values():
        if (named := result.get(claim)) is not None:
            claims[claim] = players.some(named, ("result", claim))
    if (pot := result.get("pot")) is not None:
        claims["pot"] = fields.amount(pot, ("result", "pot"), worth, warnings)
    if (antes := result.get("antes")) is not None:
        claims["antes"] = players.amounts(antes, ("result", "antes"), worth, warnings)
    if (rake := result.get("rake")) is not None:
        claims["rake"] = fields.amount(rake, ("result", "rake"), worth, warnings)
    if (won := result.get("won")) is not None:
        claims["won"] = players.amounts(won, ("result", "won"), worth, warnings)
    if (penalties := result.get("penalties")) is not None:
        claims["penalties"] = players.amounts(penalties, ("result", "penalties"), worth, warnings)
    if (net := result.get("net")) is not None:
        claims["net"] = players.amounts(net, ("result", "net"), worth, warnings, signed=True)
    if (carry := result.get("carry_out")) is not None:
        claims["carry_out"] = fields.amount(carry, ("result", "carry_out"), worth, warnings)
    return claims
