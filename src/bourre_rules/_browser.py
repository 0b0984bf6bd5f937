"""All that the manual's browser page uses beyond the public API.

The page's own Python is in docs/browser, where mypy and the quick tests do not run it. It imports
no other private module, so whoever moves or changes a name sees here that the page needs it.
"""

from bourre_rules._advice.hint import hint
from bourre_rules._game.cards import SUIT_CARDS, set_of, spelled_card
from bourre_rules._game.describing import seat_note
from bourre_rules._game.option_values import Amount, CountByPlayers
from bourre_rules._game.options import OPTIONS, PRESETS, nearest_preset
from bourre_rules._game.progress import Move, clockwise_from, start, step
from bourre_rules._game.stakes import payments
from bourre_rules._game.words import counted
from bourre_rules._game.words.catalogue import Catalogue, language_of
from bourre_rules._logs import money
from bourre_rules._logs.checking.hand import UNCHECKED
from bourre_rules._logs.reading.house_rules import RuleChooser, spelled
from bourre_rules._logs.reading.sources import entries
from bourre_rules._logs.reading.workbooks import is_workbook
from bourre_rules._logs.record import Entry, Malformed
from bourre_rules._logs.repeats import Repeats, find_repeats, fingerprints
from bourre_rules._logs.reporting.layout import (
    account_table,
    move_note,
    move_text,
    repayment_lists,
    result_rows,
    result_table,
    rounds,
    unpaid_lists,
    unpriced_lists,
)
from bourre_rules._logs.reporting.ledger import Ledger
from bourre_rules._logs.reporting.report import is_unreadable_file
from bourre_rules._logs.reporting.tally import Tally
from bourre_rules._logs.reporting.who_pays import who_pays
from bourre_rules._logs.reporting.wording import (
    deal_text,
    hand_title,
    nothing_owed,
    remarks,
    ruling_paragraphs,
    typed_hand_paragraphs,
)
from bourre_rules._logs.validate import reports

__all__ = [
    "OPTIONS",
    "PRESETS",
    "SUIT_CARDS",
    "UNCHECKED",
    "Amount",
    "Catalogue",
    "CountByPlayers",
    "Entry",
    "Ledger",
    "Malformed",
    "Move",
    "Repeats",
    "RuleChooser",
    "Tally",
    "account_table",
    "clockwise_from",
    "counted",
    "deal_text",
    "entries",
    "find_repeats",
    "fingerprints",
    "hand_title",
    "hint",
    "is_unreadable_file",
    "is_workbook",
    "language_of",
    "money",
    "move_note",
    "move_text",
    "nearest_preset",
    "nothing_owed",
    "payments",
    "remarks",
    "repayment_lists",
    "reports",
    "result_rows",
    "result_table",
    "rounds",
    "ruling_paragraphs",
    "seat_note",
    "set_of",
    "spelled",
    "spelled_card",
    "start",
    "step",
    "typed_hand_paragraphs",
    "unpaid_lists",
    "unpriced_lists",
    "who_pays",
]
