"""The deal that the search finds for a log, played out on the specification."""

import json

from bourre_rules._logs.checking.cards.check import check_cards
from bourre_rules._logs.reading.hand_record import read_record
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import Entry
from bourre_rules._unseen import find_deal
from tests.unseen.replaying import refusals


def replayed_deal(log):
    deal = find_deal(check_cards(read_record(Entry(log), RuleChooser())).evidence)
    assert deal is not None, json.dumps(log)
    assert not refusals(log, deal), json.dumps(log)
    return deal
