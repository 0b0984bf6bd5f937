"""Short ways to write a log of hidden cards, and to read its evidence."""

import bourre_rules as br
from bourre_rules._game.cards import set_of
from bourre_rules._logs.checking.cards.deal import read_deal
from bourre_rules._logs.checking.cards.omitted_moves import ways_to_fill_in
from bourre_rules._logs.checking.cards.turns import follow
from bourre_rules._logs.checking.cards.whereabouts import evidence_of
from bourre_rules._logs.reading.hand_record import read_record
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.record import Entry
from tests.rigging import NAMES, deck_for, record

ANN, BO, CY = "AS KS 2D 3D 4C", "QS 5D 6D 7C 8H", "JS 7D 8D 8C 9H"
DECK = deck_for(ANN, BO, CY, stock="2C 3C 5C 6C")
ANNS_TRICKS = "Ann AS; Bo 2S; Ann KS; Bo 3S; Ann QS; Bo 4S; Ann JS; Bo 5S; Ann 10S; Bo 6S"


def log(moves, players=2, turn_up="9H", dealt=None, deck=None, **options):
    """`turn_up` is a card, or a suit alone."""
    table = br.new_table(NAMES[:players], rules=br.Rules(**options))
    written = record(moves, players, rules=br.to_log(br.deal(table, br.shuffle(0)))["rules"])
    del written["turn_up"]
    written["trump" if len(turn_up) == 1 else "turn_up"] = turn_up
    written["dealt"] = {name: cards.split() for name, cards in (dealt or {}).items()}
    return written | ({"deck": deck} if deck else {})


def drawing(*counts):
    """Each player in turn draws so many cards, or folds."""
    return "".join(
        f"{name} fold; " if count == "fold" else f"{name} draw {count}; "
        for name, count in zip(NAMES, counts, strict=False)
    )


def cards(names):
    return set_of(card for card in br.DECK if str(card) in names.split())


def read(written):
    hand = read_record(Entry(written), RuleChooser())
    deal = read_deal(hand)
    return hand, deal, follow(hand, deal, next(ways_to_fill_in(hand)))


def evidence(*arguments, **options):
    """All that a log states, whether or not any deal fits it."""
    return evidence_of(*read(log(*arguments, **options)))
