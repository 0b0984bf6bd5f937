"""Read and check the user's map, which translates an app's columns and actions into ours."""

import os
import tomllib
from collections.abc import Collection, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any, get_args

from attrs import Factory, frozen

from bourre_rules._game.spellings import RANK_LETTERS, SUIT_WORDS, read_card, read_suit
from bourre_rules._logs import limits, money
from bourre_rules._logs.reading import fields
from bourre_rules._logs.reading.cells import COLUMNS, IGNORE, KNOWN_ACTIONS, ROW_ACTIONS
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import Entry, HandIds, Malformed

MapSource = str | os.PathLike[str] | Mapping[str, Any]
_KEYS = ("columns", "actions", "card_numbers", "rules", "chip_value", "hand_ids")
_NUMBERING = ("first", "ranks", "suits", "by")


@frozen
class ExportMap:
    columns: Mapping[str, tuple[str, ...]] = Factory(dict)
    """For each column of ours, the app's names for it. The first that has a value is used."""
    actions: Mapping[str, str] = Factory(dict)
    """Our action for each of the app's, which are in lower case."""
    card_numbers: Mapping[int, str] = Factory(dict)
    rules: Mapping[str, Any] = Factory(dict)
    chip_value: Decimal | None = None
    hand_ids: HandIds = "consecutive"

    def action(self, theirs: str) -> str | None:
        """Our name for an action, or `IGNORE`; `None` if it is neither listed nor ours."""
        word = theirs.strip().lower()
        return self.actions.get(word) or KNOWN_ACTIONS.get(word)

    def amended(self, entry: Entry) -> Entry:
        """The hand with the map's rules and chip value, where it states none of its own."""
        if not (self.rules or self.chip_value) or not isinstance(entry.value, Mapping):
            return entry
        record = dict(entry.value)
        own = {} if record.get("rules") is None else record["rules"]
        if self.rules and isinstance(own, Mapping) and "preset" not in own:
            record["rules"] = {**self.rules, **own}
        if self.chip_value and record.get("chip_value") is None:
            record["chip_value"] = self.chip_value
        return entry._replace(value=record)


NO_MAP = ExportMap()


def read_map(source: MapSource | None, chip_value: Decimal = money.ONE) -> ExportMap:
    """Raises `ValueError`, naming the key, for a mistake; `OSError` if there is no such file."""
    if source is None:
        return NO_MAP
    if isinstance(source, (str, os.PathLike)):
        source = _read_toml(Path(source))
    if not isinstance(source, Mapping):
        raise TypeError(f"map must be a path or a mapping, not {type(source).__name__}")
    _check_keys(source, _KEYS, "")
    worth = _chip_value(source.get("chip_value"))
    hand_ids = source.get("hand_ids", "consecutive")
    if hand_ids not in get_args(HandIds):
        raise _mistake("hand_ids", 'must be "consecutive" or "opaque"', hand_ids)
    columns = _columns(_section(source, "columns"))
    numbers = _card_numbers(_section(source, "card_numbers")) if "card_numbers" in source else {}
    if numbers and "rank" in columns:
        raise ValueError("The map's card_numbers is for columns.cards, not for rank and suit.")
    actions = _actions(_section(source, "actions"))
    rules = _rules(source.get("rules", {}), worth or chip_value)
    return ExportMap(columns, actions, numbers, rules, worth, hand_ids)


def _read_toml(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        data = file.read(limits.MAP_SIZE + 1)
    if len(data) > limits.MAP_SIZE:
        raise ValueError(f"The map is past the limit of {limits.MAP_SIZE:,} bytes.")
    # The time and memory that tomllib takes for a dotted key grow with the square of its parts.
    for number, line in enumerate(data.split(b"\n"), 1):
        if line.count(b".") > limits.MAP_DOTS:
            limit = f"the limit of {limits.MAP_DOTS} dots"
            raise ValueError(f"Line {number} of the map is past {limit}.")
    try:
        return tomllib.loads(data.decode("utf-8-sig"), parse_float=Decimal)
    except ArithmeticError:
        raise ValueError(f"A number in the map {money.TooManyDigits()}.") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"The map is not TOML in UTF-8: {error}.") from None


def _mistake(key: str, wanted: str, value: object, hint: str = "") -> ValueError:
    return ValueError(f"The map's {key} {wanted}, not {fields.shown(value)}.{hint}")


def _section(source: Mapping[str, Any], key: str) -> Mapping[Any, Any]:
    if not isinstance(section := source.get(key, {}), Mapping):
        raise _mistake(key, f"must be a table, headed [{key}]", section)
    return section


def _check_keys(section: Mapping[Any, Any], known: Collection[str], prefix: str) -> None:
    for key in section:
        if key not in known:
            hint = fields.suggestion(key, known)
            if prefix and key in _KEYS:
                hint = " It belongs at the top, above the first [heading]."
            raise ValueError(
                f"The map's {prefix}{key} is unknown.{hint} The keys are: {', '.join(known)}."
            )


def _columns(section: Mapping[Any, Any]) -> dict[str, tuple[str, ...]]:
    _check_keys(section, (*COLUMNS, "rank", "suit"), "columns.")
    columns = {}
    for ours, theirs in section.items():
        names = tuple(theirs) if isinstance(theirs, (list, tuple)) else (theirs,)
        if not names or not all(isinstance(name, str) and name.strip() for name in names):
            raise _mistake(f"columns.{ours}", "must be a column's name or a list of names", theirs)
        if sum(map(len, names)) > limits.MAPPED_NAMES:
            limit = f"the limit of {limits.MAPPED_NAMES} characters"
            raise ValueError(f"The map's columns.{ours} is past {limit}.")
        columns[ours] = names
    if ("rank" in columns) != ("suit" in columns):
        raise ValueError("The map needs both columns.rank and columns.suit, or neither.")
    if "rank" in columns and "cards" in columns:
        raise ValueError("The map needs columns.cards, or columns.rank and suit, but not both.")
    return columns


def _actions(section: Mapping[Any, Any]) -> dict[str, str]:
    known, actions = (*ROW_ACTIONS, IGNORE), dict[str, str]()
    for theirs, ours in section.items():
        action = ours.strip().lower() if isinstance(ours, str) else ""
        action = KNOWN_ACTIONS.get(action, action)
        if action not in known:
            hint = fields.suggestion(action, known)
            raise _mistake(f"actions.{theirs}", f"must be one of {', '.join(known)}", ours, hint)
        if actions.setdefault(str(theirs).strip().lower(), action) != action:
            raise ValueError(f"The map's actions.{theirs} is listed twice: case is not told apart.")
    return actions


def _card_numbers(section: Mapping[Any, Any]) -> dict[int, str]:
    _check_keys(section, _NUMBERING, "card_numbers.")
    for key in _NUMBERING:
        if key not in section:  # a guess would turn every card into another
            raise ValueError(f"The map's card_numbers.{key} is missing.")
    first, by = section["first"], section["by"]
    if type(first) is not int:
        raise _mistake("card_numbers.first", "must be a whole number", first)
    if by not in ("suit", "rank"):
        raise _mistake("card_numbers.by", 'must be "suit" or "rank"', by)
    spades = [read_card(f"{rank}S") for rank in _ranks_or_suits(section["ranks"])]
    ranks = [RANK_LETTERS[card[0] - 2] if card else "" for card in spades]
    if sorted(ranks) != sorted(RANK_LETTERS):
        wanted = 'must have each rank once, like "23456789TJQKA"'
        raise _mistake("card_numbers.ranks", wanted, section["ranks"])
    suits = [read_suit(suit) or "" for suit in _ranks_or_suits(section["suits"])]
    if sorted(suits) != sorted(SUIT_WORDS):
        wanted = 'must have each suit once, like "CDHS"'
        raise _mistake("card_numbers.suits", wanted, section["suits"])
    if by == "suit":
        return dict(enumerate((rank + suit for suit in suits for rank in ranks), first))
    return dict(enumerate((rank + suit for rank in ranks for suit in suits), first))


def _ranks_or_suits(value: object) -> list[object]:
    """The items of a list, of words such as "C, D, H, S", or of letters such as "CDHS"."""
    if not isinstance(value, str):
        return list(value) if isinstance(value, (list, tuple)) else []
    words = value.replace(",", " ").split()
    return list(words if len(words) > 1 else value.strip().replace("10", "T"))


def _chip_value(value: object) -> Decimal | None:
    try:
        return None if value is None else money.chip_value(value)
    except ValueError as error:
        raise _mistake("chip_value", str(error), value) from None


def _rules(stated: object, worth: Decimal) -> dict[str, Any]:
    rules = {"preset": stated} if isinstance(stated, str) else stated
    if not isinstance(rules, Mapping):
        raise _mistake("rules", "must be a table, headed [rules]", stated)
    for key in rules.keys() & _KEYS:
        raise ValueError(f"The map's rules.{key} belongs at the top, above the first [heading].")
    try:
        RuleChooser().of(rules, worth)
    except Malformed as error:
        raise ValueError(f"The map's rules are wrong: {error.message}") from None
    return dict(rules)
