"""The form for the rules of logs that state none, made from the library's options."""

from bourre_rules._browser import (
    OPTIONS,
    PRESETS,
    Amount,
    CountByPlayers,
    Malformed,
    RuleChooser,
    money,
    spelled,
)

CHIP_VALUE = {
    "name": "chip_value",
    "meaning": "What one chip is worth, where a log in money does not say, such as 0.25.",
    "choices": [],
    "by_preset": dict.fromkeys(PRESETS, "1"),
}


def rule_fields():
    """A field without choices is typed."""
    return [*(rule_field(name, option) for name, option in OPTIONS.items()), CHIP_VALUE]


def rule_field(name, option):
    choices = list(choices_of(name))
    example = ", as in 7:3, 8:3" * isinstance(option.values, CountByPlayers)
    return {
        "name": name,
        "meaning": option.meaning + ("" if choices else f" Type {option.values.words}{example}."),
        "choices": choices,
        "by_preset": {
            preset: spelled(name, getattr(rules, name), money.ONE)
            for preset, rules in PRESETS.items()
        },
    }


def choices_of(name):
    values = OPTIONS[name].values
    listed = () if isinstance(values, Amount | CountByPlayers) else values.choices
    return {spelled(name, value, money.ONE): value for value in listed}


def chosen_rules(preset, changes):
    """`changes` are the texts of the fields that are filled in. Bad ones raise `Malformed`."""
    try:
        worth = money.chip_value(changes.get("chip_value", 1))
    except ValueError as error:
        raise Malformed("log.rules", f"chip_value {error}.") from None
    stated = {name: value_of(name, text) for name, text in changes.items() if name in OPTIONS}
    house = RuleChooser(chip_value=worth, stated_default=stated | {"preset": preset})
    house.of(None, worth)  # options that contradict each other must not be blamed on each hand
    return house


def value_of(name, text):
    if choices := choices_of(name):
        return choices[text]
    if text.lower() == "none" and OPTIONS[name].default is None:
        return None
    if isinstance(OPTIONS[name].values, CountByPlayers):
        pairs = (pair.partition(":") for pair in text.split(","))
        return {players.strip(): limit.strip() for players, _, limit in pairs}
    return text
