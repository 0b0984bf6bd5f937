"""The ids of the rules that a finding can cite, and the check of those that a user ignores."""

from collections.abc import Iterable

from bourre_rules._logs.reading.fields import suggestion

_NAMES_BY_GROUP = {
    "deal": "players cards trump rotation",
    "turn": "phase order",
    "draw": "held limit dealer-ace must-stay cards",
    "play": "held follow-suit beat trump overtrump cinch misplay",
    "settle": "tricks winner bourre pot net carry",
    "table": "carry ante chips",
}
RULE_IDS = tuple(
    f"{group}.{name}" for group, names in _NAMES_BY_GROUP.items() for name in names.split()
)


def rules_to_ignore(ids: Iterable[str]) -> frozenset[str]:
    if isinstance(ids, str):
        raise TypeError(f"ignore must be a collection of rule ids, such as [{ids!r}]")
    rules = tuple(ids)
    for rule in rules:
        if isinstance(rule, str) and rule.startswith("log."):
            raise ValueError(f"{rule} cannot be ignored: an unreadable hand cannot be checked")
        if rule not in RULE_IDS:
            raise ValueError(
                f"ignore has the unknown rule id {rule!r}.{suggestion(rule, RULE_IDS)}"
            )
    return frozenset(rules)
