"""The rules of Bourré: immutable states, pure transitions, and a validator for move logs."""

from typing import TYPE_CHECKING

from bourre_rules._game.actions import Action, AnyAction, Draw, Fold, Misplay, Play, Stay
from bourre_rules._game.advice import Advice
from bourre_rules._game.arranging import arrange
from bourre_rules._game.cards import DECK, Card, Suit
from bourre_rules._game.deck import cut, shuffle
from bourre_rules._game.describing import describe
from bourre_rules._game.events import (
    AnyEvent,
    Dealt,
    Drew,
    Event,
    Folded,
    HandOver,
    Misplayed,
    Played,
    Reshuffled,
    Stayed,
    TrickTaken,
    events,
)
from bourre_rules._game.hand import Hand, deal
from bourre_rules._game.legal import default_action, legal_actions, legal_cards, why_illegal
from bourre_rules._game.moves import apply, draw, fold, misplay, play, rewind, stay
from bourre_rules._game.options import PAGAT, PRESETS, STANDARD, WIKIPEDIA, Rules
from bourre_rules._game.position import Position
from bourre_rules._game.progress import Phase
from bourre_rules._game.refusals import IllegalMove, Refusal
from bourre_rules._game.seating import (
    add_chips,
    join,
    leave,
    set_dealer,
    set_rules,
    sit_in,
    sit_out,
    split_pot,
)
from bourre_rules._game.settle import Settlement, settle
from bourre_rules._game.table import Table, new_table
from bourre_rules._game.view import View, view

# The bots, the validator and the stored forms would double the time of the import, so each loads
# on first use. Type checkers, editors and PyInstaller find them in the first branch.
if TYPE_CHECKING:
    from bourre_rules import bots
    from bourre_rules._advice.advise import advise
    from bourre_rules._advice.samples import sample_hands
    from bourre_rules._logs.checking.finding import Finding
    from bourre_rules._logs.replay import replay
    from bourre_rules._logs.reporting.recap import LoggedMove, Recap
    from bourre_rules._logs.reporting.report import Report
    from bourre_rules._logs.reporting.ruling import Ruling
    from bourre_rules._logs.validate import validate
    from bourre_rules._logs.writing import to_log
    from bourre_rules._stored.reading import from_dict, from_json
    from bourre_rules._stored.writing import to_dict, to_json
else:
    _MODULE_OF = {
        "bots": ".bots",
        "advise": "._advice.advise",
        "sample_hands": "._advice.samples",
        "Finding": "._logs.checking.finding",
        "replay": "._logs.replay",
        "LoggedMove": "._logs.reporting.recap",
        "Recap": "._logs.reporting.recap",
        "Report": "._logs.reporting.report",
        "Ruling": "._logs.reporting.ruling",
        "validate": "._logs.validate",
        "to_log": "._logs.writing",
        "from_dict": "._stored.reading",
        "from_json": "._stored.reading",
        "to_dict": "._stored.writing",
        "to_json": "._stored.writing",
    }

    # A type checker that saw this function would accept any misspelled name.
    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = import_module(_MODULE_OF[name], __name__)
        value = globals()[name] = module if name == "bots" else getattr(module, name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *_MODULE_OF})


del TYPE_CHECKING

__all__ = [
    "DECK",
    "PAGAT",
    "PRESETS",
    "STANDARD",
    "WIKIPEDIA",
    "Action",
    "Advice",
    "AnyAction",
    "AnyEvent",
    "Card",
    "Dealt",
    "Draw",
    "Drew",
    "Event",
    "Finding",
    "Fold",
    "Folded",
    "Hand",
    "HandOver",
    "IllegalMove",
    "LoggedMove",
    "Misplay",
    "Misplayed",
    "Phase",
    "Play",
    "Played",
    "Position",
    "Recap",
    "Refusal",
    "Report",
    "Reshuffled",
    "Rules",
    "Ruling",
    "Settlement",
    "Stay",
    "Stayed",
    "Suit",
    "Table",
    "TrickTaken",
    "View",
    "add_chips",
    "advise",
    "apply",
    "arrange",
    "bots",
    "cut",
    "deal",
    "default_action",
    "describe",
    "draw",
    "events",
    "fold",
    "from_dict",
    "from_json",
    "join",
    "leave",
    "legal_actions",
    "legal_cards",
    "misplay",
    "new_table",
    "play",
    "replay",
    "rewind",
    "sample_hands",
    "set_dealer",
    "set_rules",
    "settle",
    "shuffle",
    "sit_in",
    "sit_out",
    "split_pot",
    "stay",
    "to_dict",
    "to_json",
    "to_log",
    "validate",
    "view",
    "why_illegal",
]
