"""Read one value of a record as an amount, a card or a name, or say where and why it is not."""

from collections.abc import Collection, Mapping
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from numbers import Real
from typing import Any, NamedTuple

from bourre_rules._game.arguments import plain_text
from bourre_rules._game.cards import DECK, Card, spelled_card
from bourre_rules._game.names import NAME_LIMIT, checked_players, plain_name
from bourre_rules._game.option_values import MIN_PLAYERS
from bourre_rules._game.refusals import IllegalMove
from bourre_rules._game.spellings import split_cards
from bourre_rules._logs import money
from bourre_rules._logs.record import Malformed, Where

_AS_WE_SPELL = {str(card): card for card in DECK}
MOST_WARNINGS = 20
_EVERYDAY = 10**18
"""A whole number below this is far inside the limit on digits, and takes the fast path."""


def shown(value: object) -> str:
    """A value from a log, short enough for a message."""
    if isinstance(value, Mapping):
        face = [
            shown(value[key])
            for key in ("rank", "value", "suit")
            if isinstance(value.get(key), str | int)
        ]
        return f"an object ({', '.join(face)})" if face else "an object"
    if isinstance(value, list | tuple):
        return "a list"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    text = str(Decimal(value) if isinstance(value, int) else value)
    text = text if len(text) <= 40 else text[:40] + "..."
    return _quoted(text) if isinstance(value, str) else text


def _quoted(text: str) -> str:
    """A refusal is shown with its line breaks, so those of the log's own text are spelled out."""
    return '"' + text.replace("\n", "\\n") + '"'


def field_name(where: Where) -> str:
    """A field as a message names it, such as `"result.pot"` or `move 7`."""
    if len(where) > 1 and where[0] == "moves":
        return f"{_quoted(str(where[2]))} of move {where[1]}" if where[2:] else f"move {where[1]}"
    return _quoted(".".join(map(str, where))) if where else "a hand record"


def refuse(where: Where, value: object, wanted: str, rule: str = "log.field") -> Malformed:
    """The error to raise for a value that is not what its field wants."""
    subject = field_name(where)
    return Malformed(
        rule, f"{subject[0].upper()}{subject[1:]} {wanted}, not {shown(value)}.", where
    )


def is_own(key: object) -> bool:
    """Whether a key or action starts with "x-", which the format leaves to the log's writer."""
    return isinstance(key, str) and key.startswith("x-")


def is_own_move(move: object) -> bool:
    action = move.get("action") if isinstance(move, Mapping) else None
    return isinstance(action, str) and is_own(action.strip().lower())


def suggestion(word: object, known: Collection[str]) -> str:
    return _suggestion(str(word)[:40].lower(), tuple(known))


@lru_cache(maxsize=256)
def _suggestion(word: str, known: tuple[str, ...]) -> str:
    nearest = get_close_matches(word, known, n=1, cutoff=0.75)
    return f' Did you mean "{nearest[0]}"?' if nearest else ""


def warn_of_keys(
    value: Mapping[Any, Any], known: Collection[str], inside: str, warnings: list[str]
) -> None:
    for key in value:
        if key not in known and not is_own(key) and len(warnings) < MOST_WARNINGS:
            warning = f"Unknown key {shown(key)} in {inside} was ignored.{suggestion(key, known)}"
            if warning not in warnings:
                warnings.append(warning)


def an_object(value: object, where: Where) -> Mapping[Any, Any]:
    if type(value) is dict or isinstance(value, Mapping):
        return value
    raise refuse(where, value, "must be an object")


def a_list(value: object, where: Where) -> list[Any] | tuple[Any, ...]:
    if isinstance(value, (list, tuple)):
        return value
    raise refuse(where, value, "must be a list")


def amount(
    value: object,
    where: Where,
    worth: Decimal = money.ONE,
    warnings: list[str] | None = None,
    signed: bool = False,
) -> int:
    """An amount in chips, where one chip is worth `worth`. By default, a whole number.

    Float noise, as in 0.30000000000000004, is rounded off only if there is a list of `warnings` in
    which to say so.
    """
    if type(value) is int and 0 <= value < _EVERYDAY and worth == money.ONE:
        return value
    try:
        chips = money.to_chips(value, worth)
    except money.TooManyDigits as error:
        raise Malformed("log.limit", f"{field_name(where)} {error}.", where) from None
    except ValueError as error:
        if warnings is None or (meant := money.chips_behind_noise(value, worth)) is None:
            raise refuse(where, value, str(error)) from None
        chips = meant
        if len(warnings) < MOST_WARNINGS:
            rounded = money.as_money(chips, worth)
            read = f"{shown(value)}, in {field_name(where)}, was read as {rounded}"
            warnings.append(f"{read}: the rest is the rounding noise of binary floats.")
    if chips < 0 and not signed:
        raise refuse(where, value, "must be 0 or more")
    return chips


def card(value: object, where: Where) -> Card:
    found = DECK[value._index] if isinstance(value, Card) else spelled_card(value)
    if is_unseen(value):
        message = f"An unseen card cannot be used in {field_name(where)}. Give the card, or"
        advice = "end the moves before this one" if where[0] == "moves" else "leave this out"
        raise Malformed("log.card", f"{message} {advice}.", where)
    if found is None:
        raise refuse(where, value, "must be a card such as AS or 10H", "log.card")
    return found


def cards(value: object, where: Where) -> tuple[Card, ...]:
    spelled = split_cards(value) if isinstance(value, str) else a_list(value, where)
    try:
        return tuple([_AS_WE_SPELL[one] for one in spelled])
    except (KeyError, TypeError):
        return tuple([card(one, where) for one in spelled])


def is_unseen(value: object) -> bool:
    return isinstance(value, str) and value.strip() == "??"


class CardList(NamedTuple):
    size: int
    cards: tuple[Card, ...] | None
    """`None` if any is unseen: the checks take a list of cards whole, or not at all."""


def cards_or_unseen(value: object, where: Where, warnings: list[str]) -> CardList:
    spelled = split_cards(value) if isinstance(value, str) else a_list(value, where)
    try:
        return CardList(len(spelled), tuple([_AS_WE_SPELL[one] for one in spelled]))
    except (KeyError, TypeError):
        seen = tuple([card(one, where) for one in spelled if not is_unseen(one)])
    # A card that is listed twice is at fault whatever the unseen ones were.
    if len(seen) == len(spelled) or len(set(seen)) < len(seen):
        return CardList(len(seen), seen)
    if seen and len(warnings) < MOST_WARNINGS:
        warnings.append(
            f"Some cards in {field_name(where)} are unseen, so only their number was used."
        )
    return CardList(len(spelled), None)


def name(value: object, where: Where) -> str:
    if type(value) is dict:
        value = money.unwrapped(value)
    if isinstance(value, bool) or not isinstance(value, (str, Real, Decimal)):
        raise refuse(where, value, "must be a name", "log.player")
    if not isinstance(value, str):
        try:
            value = str(money.to_chips(value))
        except ValueError:
            value = str(Decimal(value) if isinstance(value, int) else value)
    value = plain_text(value)
    text = plain_name(value) if len(value) <= 4 * NAME_LIMIT else value.strip()
    if len(text) > NAME_LIMIT:
        message = f"{field_name(where)} is past the limit of {NAME_LIMIT} characters for a name."
        raise Malformed("log.limit", message, where)
    if not text:
        raise refuse(where, value, "must be a name", "log.player")
    return text


class Players:
    """The players of a hand, and whom each later mention means."""

    def __init__(self, given_names: Collection[object]) -> None:
        self.names = tuple(name(player, ("players",)) for player in given_names)
        self._exact = frozenset(self.names)
        try:
            checked_players(self.names, MIN_PLAYERS)
        except IllegalMove as error:
            raise Malformed("log.player", error.explanation, ("players",)) from None

    def named(self, value: object, where: Where) -> str:
        if type(value) is str and value in self.names:
            return value
        text = name(value, where)
        fits = [player for player in self.names if player.casefold() == text.casefold()]
        if text in self.names or len(fits) == 1:
            return text if text in self.names else fits[0]
        cause = "could be more than one player" if fits else "is not one of the players"
        raise Malformed("log.player", f"{shown(text)}, in {field_name(where)}, {cause}.", where)

    def some(self, value: object, where: Where) -> frozenset[str]:
        return frozenset([self.named(player, where) for player in a_list(value, where)])

    def keyed(self, value: object, where: Where) -> Mapping[str, Any]:
        """An object with a player for each key."""
        stated = an_object(value, where)
        if stated.keys() <= self._exact:
            return stated
        found = {}
        for key, item in stated.items():
            if key in self.names or not is_own(key):
                player = self.named(key, where)
                if player in found:
                    raise Malformed(
                        "log.syntax", f"{field_name(where)} names {player} twice.", where
                    )
                found[player] = item
        return found

    def amounts(
        self,
        value: object,
        where: Where,
        worth: Decimal = money.ONE,
        warnings: list[str] | None = None,
        signed: bool = False,
    ) -> dict[str, int]:
        stated = self.keyed(value, where)
        if worth == money.ONE and money.are_plain(stated.values(), signed):
            return dict(stated)
        given = ((player, n) for player, n in stated.items() if n is not None)
        return {player: amount(n, (*where, player), worth, warnings, signed) for player, n in given}


def players(value: object) -> Players:
    """The same players come hand after hand, so short lists of names are cached."""
    given_names = tuple(a_list(value, ("players",)))
    short = (
        set(map(type, given_names)) == {str} and len("".join(given_names)) + len(given_names) < 200
    )
    return _seen_players(given_names) if short else Players(given_names)


_seen_players = lru_cache(maxsize=1024)(Players)
