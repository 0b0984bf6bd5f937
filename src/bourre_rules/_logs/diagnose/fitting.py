"""The two searches, of the cards and of the stakes, each within a fixed amount of work."""

from collections import Counter
from decimal import Decimal
from math import inf
from typing import NamedTuple

from bourre_rules._game.options import PRESETS, STANDARD, Rules, differences
from bourre_rules._logs.checking.cards.check import CheckedCards
from bourre_rules._logs.diagnose import cards, evidence
from bourre_rules._logs.diagnose.chips import Chips, with_stakes
from bourre_rules._logs.diagnose.evidence import Evidence
from bourre_rules._logs.diagnose.sample import Logged
from bourre_rules._logs.diagnose.search import descend
from bourre_rules._logs.diagnose.trials import Work, within

_CARD_WORK, _CHIP_WORK = 70_000, 120_000
_FIRST_HANDS, _OF_A_KIND = 180, 8
"""The cards are searched on the first hands, and on a few later ones for each kind of finding."""


class OfCards(NamedTuple):
    part: cards.Cards
    by_preset: dict[str, Rules]
    """Each preset that can be changed to fit best, so changed."""
    checked: list[CheckedCards]
    """Every hand, by those rules."""


def search_cards(hands: list[Logged]) -> OfCards:
    def on(some: list[Logged], units: int) -> OfCards:
        found = within(units, len(some), lambda n, work: _fit_cards(cards.Cards(some[:n], work)))
        rules = next(iter(found.by_preset.values()))
        return found._replace(checked=cards.Cards(hands, Work(inf)).checked(rules))

    found = on(hands[:_FIRST_HANDS], _CARD_WORK)
    seen, later, searched = Counter[str](), [], len(found.part.hands)
    for at, checked in enumerate(found.checked):
        seen.update(kinds := {finding.rule for finding in checked.findings})
        if at >= searched and any(seen[kind] <= _OF_A_KIND for kind in kinds):
            later.append(hands[at])
    return on(later + hands[:searched], _CARD_WORK) if later else found


def _fit_cards(part: cards.Cards) -> OfCards:
    by_preset, start = {}, STANDARD
    for name, preset in PRESETS.items():
        by_preset[name] = start = part.best(preset, start)
    least = min(map(part.cost, by_preset.values()))
    by_preset = {name: rules for name, rules in by_preset.items() if part.cost(rules) == least}
    # The evidence takes more trials than the search, so it must be within the work too.
    evidence.of_cards(part, next(iter(by_preset.values())))
    return OfCards(part, by_preset, [])


class OfChips(NamedTuple):
    part: Chips
    preset: str
    rules: Rules
    """With the options of the cards too."""
    evidence: dict[str, Evidence]


def search_chips(hands: list[Logged], of_cards: OfCards, worth: Decimal) -> OfChips:
    # Stakes go up and down, so several stated antes are believed, unless one fits better.
    own_antes = [True, False] if len({hand.ante for hand in hands} - {None}) > 1 else [False]

    def on(count: int, work: Work) -> OfChips:
        parts = [Chips(hands[:count], of_cards.checked, own, work) for own in own_antes]
        part, fitted = min(((it, it.fitted()) for it in parts), key=lambda it: it[0].cost(it[1]))
        found = []
        for name, rules in of_cards.by_preset.items():
            usual = with_stakes(STANDARD, PRESETS[name])
            stakes = descend(part.cost, part.changes, fitted, usual)
            whole = with_stakes(rules, stakes)
            found.append((part.cost(stakes), len(differences(whole, PRESETS[name])), name, whole))
        *_, name, whole = min(found, key=lambda it: it[:2])
        said = evidence.of_chips(part, with_stakes(STANDARD, whole), worth)
        return OfChips(part, name, whole, said)

    found = within(_CHIP_WORK, len(hands), on)
    found.evidence.update(evidence.of_cards(of_cards.part, of_cards.by_preset[found.preset]))
    return found
