"""The rules of Bourré: immutable states, pure transitions, and a validator for move logs."""

from bourre_rules import bots
from bourre_rules._advice.advise import Advice, advise
from bourre_rules._advice.samples import sample_hands
from bourre_rules._game.actions import Action, AnyAction, Draw, Fold, Misplay, Play, Stay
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
from bourre_rules._logs.checking.finding import Finding
from bourre_rules._logs.replay import replay
from bourre_rules._logs.reporting.recap import LoggedMove, Recap
from bourre_rules._logs.reporting.report import Report
from bourre_rules._logs.reporting.ruling import Ruling
from bourre_rules._logs.validate import validate
from bourre_rules._logs.writing import to_log
from bourre_rules._stored.reading import from_dict, from_json
from bourre_rules._stored.writing import to_dict, to_json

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
