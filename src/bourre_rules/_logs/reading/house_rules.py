"""Choose the rules that a hand is judged by, from what its log and the user say."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from bourre_rules._game.option_values import Amount, Count
from bourre_rules._game.options import AMOUNTS, OPTIONS, PRESETS, STANDARD, Rules, nearest_preset
from bourre_rules._logs import money
from bourre_rules._logs.reading import fields
from bourre_rules._logs.record import Malformed

_WHERE = ("rules",)
_REMEMBERED = 1024
_MAY_BE_NONE = frozenset(option for option in OPTIONS if getattr(STANDARD, option) is None)
_NEVER_NONE = frozenset(OPTIONS) - _MAY_BE_NONE


class RuleChooser:
    """Combines the sources of a hand's rules.

    The user's overrides win over the log's options, those over the log's preset, and that over the
    default rules.
    """

    def __init__(
        self,
        default: Rules = STANDARD,
        overrides: Mapping[str, object] | None = None,
        chip_value: Decimal = money.ONE,
        stated_default: object = None,
    ) -> None:
        """`stated_default` amends `default` as a log's own "rules" would, in the log's money."""
        preset, self._default_options = _split(stated_default)
        self.default = PRESETS[preset] if preset else default
        self.overrides, self.chip_value = dict(overrides or {}), chip_value
        self._known: dict[tuple[str, Decimal], tuple[Rules, str]] = {}
        # Refuse bad arguments at once. An amount can be checked in full only with a hand's chip
        # value and ante.
        for option, value in [*self._default_options.items(), *self.overrides.items()]:
            if option not in AMOUNTS:
                _derive(STANDARD, {option: value}, money.ONE)
            elif value is not None or option not in _MAY_BE_NONE:
                _check_amount(option, value)

    def gives(self, option: str) -> bool:
        """Whether the user or a map chose this option, so that it is no mere default."""
        is_stated = option in self.overrides or option in self._default_options
        return is_stated or getattr(self.default, option) != getattr(STANDARD, option)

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

    def without_amounts(self, stated: object) -> Rules:
        """The rules but for their amounts, which need a hand's own ante and chip value."""
        base, options, _ = self._sources(stated)
        return _derive(base, {o: it for o, it in options.items() if o not in AMOUNTS}, money.ONE)

    def _resolve(self, stated: object, worth: Decimal) -> tuple[Rules, str]:
        base, options, preset = self._sources(stated)
        return _derive(base, options, worth), preset

    def _sources(self, stated: object) -> tuple[Rules, dict[str, object], str]:
        """The rules to start from, the options to change in them, and the preset's name."""
        preset, options = _split(stated)
        if preset:
            return PRESETS[preset], options | self.overrides, preset
        options = self._default_options | options | self.overrides
        return self.default, options, nearest_preset(self.default)


def spelled(option: str, value: object, worth: Decimal) -> str:
    """A value as `--set` takes it."""
    if isinstance(value, Mapping):
        return ",".join(f"{players}:{limit}" for players, limit in value.items())
    if option in AMOUNTS and isinstance(value, int):
        return money.as_money(value, worth)
    return str(value).lower()


def _split(stated: object) -> tuple[str | None, dict[str, object]]:
    """The preset and the options that a "rules" value states."""
    if stated is None or isinstance(stated, str):
        stated = {"preset": stated}
    if not isinstance(stated, Mapping):
        raise fields.refuse(_WHERE, stated, "must be a preset's name or an object", "log.rules")
    options = {
        key: value
        for key, value in stated.items()
        if not fields.is_own(key) and (value is not None or key not in _NEVER_NONE)
    }
    preset = options.pop("preset", None)
    if preset is None or (isinstance(preset, str) and preset.strip().lower() in PRESETS):
        return preset and preset.strip().lower(), options
    message = f"{fields.shown(preset)} is no preset. They are: {', '.join(PRESETS)}."
    raise Malformed("log.rules", message, _WHERE)


def _derive(base: Rules, options: Mapping[Any, object], worth: Decimal) -> Rules:
    for option in options:
        if option not in OPTIONS:
            hint = fields.suggestion(option, OPTIONS)
            raise Malformed("log.rules", f"{fields.shown(option)} is no option.{hint}", _WHERE)
    read: dict[str, Any] = {
        option: _read(option, value, worth) for option, value in options.items()
    }
    try:
        return base.replace(**read)
    except (TypeError, ValueError) as error:
        unit = "" if worth == money.ONE else f" Amounts here are in chips of {worth:f}."
        raise Malformed("log.rules", f"{error!s:.200}.{unit}", _WHERE) from None


def _read(option: str, value: object, worth: Decimal) -> object:
    where = (*_WHERE, option)
    try:
        is_numeric = option in OPTIONS and isinstance(OPTIONS[option].values, Amount | Count)
        if value is None or isinstance(value, bool) or (isinstance(value, str) and not is_numeric):
            return value
        if option == "max_discards_by_players":
            return {
                int(key) if key in tuple("0123456789") else key: fields.amount(limit, where)
                for key, limit in fields.an_object(value, where).items()
                if not fields.is_own(key)
            }
        if is_numeric:
            return fields.amount(value, where, worth if option in AMOUNTS else money.ONE)
    except Malformed as error:
        rule = "log.rules" if error.rule == "log.field" else error.rule
        raise Malformed(rule, error.message, where) from None
    raise Malformed("log.rules", f"{option} cannot be {fields.shown(value)}.", where)


def _check_amount(option: str, value: object) -> None:
    try:
        if money.number(value) < 0:
            raise ValueError("must be 0 or more")
        if money.number(value) == 0 and option in _MAY_BE_NONE:
            raise ValueError("must be above 0, or none")
    except ValueError as error:
        raise Malformed("log.rules", f"{option} {error}, not {fields.shown(value)}.") from None
