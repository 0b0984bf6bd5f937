"""Which rules a hand is judged by."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from bourre_rules._logs import money
from bourre_rules._logs.reading import fields
from bourre_rules._logs.record import Malformed
from bourre_rules._rules import AMOUNTS, OPTIONS, PRESETS, STANDARD, Rules, nearest_preset

_WHERE = ("rules",)
_REMEMBERED = 1024


class HouseRules:
    """Strongest first: the overrides, the log's options, the log's preset, the default rules."""

    def __init__(
        self,
        default: Rules = STANDARD,
        overrides: Mapping[str, object] | None = None,
        chip_value: Decimal = money.ONE,
    ) -> None:
        self.default, self.overrides, self.chip_value = default, dict(overrides or {}), chip_value
        self._known: dict[tuple[str, Decimal], tuple[Rules, str]] = {}
        # Amounts depend on each hand's chip and ante, so they get a looser check here.
        for option, value in self.overrides.items():
            if option not in AMOUNTS:
                _derive(STANDARD, {option: value}, money.ONE)
            elif value is not None or option in ("ante", "stay_ante"):
                _check_amount(option, value)

    def of(self, stated: object, worth: Decimal) -> tuple[Rules, str]:
        """The rules for a record's "rules" value, and the preset to describe them by."""
        try:
            key = repr(stated), worth  # unlike ==, a repr tells true from 1
        except (ValueError, RecursionError):  # too long a number, or too deep, to print
            return self._resolve(stated, worth)
        if (found := self._known.get(key)) is None:
            found = self._resolve(stated, worth)
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            if len(key[0]) < _REMEMBERED:
                self._known[key] = found
        return found

    def _resolve(self, stated: object, worth: Decimal) -> tuple[Rules, str]:
        if stated is None or isinstance(stated, str):
            stated = {"preset": stated}
        if not isinstance(stated, Mapping):
            raise fields.refuse(_WHERE, stated, "must be a preset's name or an object", "log.rules")
        options = {key: value for key, value in stated.items() if not fields.is_own(key)}
        preset = options.pop("preset", None)
        if preset is None:
            base, preset = self.default, nearest_preset(self.default)
        elif isinstance(preset, str) and preset.strip().lower() in PRESETS:
            preset = preset.strip().lower()
            base = PRESETS[preset]
        else:
            message = f"{fields.shown(preset)} is no preset. They are: {', '.join(PRESETS)}."
            raise Malformed("log.rules", message, _WHERE)
        return _derive(base, options | self.overrides, worth), preset


def _derive(base: Rules, options: Mapping[Any, object], worth: Decimal) -> Rules:
    for option in options:
        if option not in OPTIONS:
            hint = fields.suggestion(option, OPTIONS)
            raise Malformed("log.rules", f"{fields.shown(option)} is no option.{hint}", _WHERE)
    read = {option: _read(option, value, worth) for option, value in options.items()}
    try:
        return base.replace(**read)
    except (TypeError, ValueError) as error:
        raise Malformed("log.rules", f"{error!s:.200}.", _WHERE) from None


def _read(option: str, value: object, worth: Decimal) -> object:
    where = (*_WHERE, option)
    try:
        if value is None or isinstance(value, (bool, str)):
            return value
        if option == "max_discards_by_players":
            return {
                int(key) if key in tuple("0123456789") else key: fields.amount(limit, where)
                for key, limit in fields.an_object(value, where).items()
                if not fields.is_own(key)
            }
        if option in AMOUNTS or option == "max_discards":
            return fields.amount(value, where, worth if option in AMOUNTS else money.ONE)
    except Malformed as error:
        rule = "log.rules" if error.rule == "log.field" else error.rule
        raise Malformed(rule, error.message, where) from None
    raise Malformed("log.rules", f"{option} cannot be {fields.shown(value)}.", where)


def _check_amount(option: str, value: object) -> None:
    try:
        if money.number(value) < 0:
            raise ValueError("must be 0 or more")
    except ValueError as error:
        raise Malformed("log.rules", f"{option} {error}, not {fields.shown(value)}.") from None
