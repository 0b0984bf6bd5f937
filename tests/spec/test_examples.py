"""The examples of each clause, and the published ones, on the executable specification."""

import pytest
from attrs import evolve

from bourre_rules._spec import chips, cinch, turns
from bourre_rules._spec.cards import DECK, read, suit
from bourre_rules._spec.clauses import CLAUSES
from bourre_rules._spec.deal import deal, dealt_in
from bourre_rules._spec.settle import settle
from bourre_rules._spec.state import Broken

from .scenes import after, all_in, dealt, holding, settled, table, verdict

ANNS = "2C 5C 9D JH AS"


def test_every_rule_of_the_game_has_its_test_here():
    rules = [rule for rule in CLAUSES if not rule.startswith("log.")]
    assert not [
        r for r in rules if f"test_{r.replace('.', '_').replace('-', '_')}" not in globals()
    ]


def test_deal_players():
    assert deal(table(2), DECK).players == ("Ann", "Bo")
    with pytest.raises(Broken, match=r"deal\.players"):
        deal(table(9), DECK)


def test_deal_cards():
    assert deal(table(), DECK).held["Ann"] == {DECK[n - 1] for n in (1, 4, 7, 10, 13)}
    with pytest.raises(Broken, match=r"deal\.cards"):
        deal(table(), read("AS") + DECK[1:])


def test_deal_trump():
    hand = after(dealt(table(), "9H"), "Ann draw", "Bo draw", "Cy draw 9H")
    assert hand.trump == "H"
    assert hand.turn_up not in hand.held["Cy"]


def test_deal_rotation():
    hand = after(dealt(table()), "Ann fold", "Bo fold", "Cy fold")
    assert deal(settle(hand).table, DECK).dealer == "Ann"


def test_turn_phase():
    hand = dealt(table(), Ann=ANNS)
    assert verdict(hand, "Ann fold") is None
    assert verdict(hand, "Ann play AS") == "turn.phase"


def test_turn_order():
    hand = after(dealt(table(), Bo="AH", Cy="KH"), "Ann fold", "Bo draw", "Cy draw")
    assert verdict(hand, "Bo play AH") is None
    assert verdict(hand, "Cy play KH") == "turn.order"


def test_draw_held():
    hand = dealt(table(), Ann=ANNS)
    assert verdict(hand, "Ann draw 2C 5C") is None
    assert verdict(hand, "Ann draw 2C 2C") == verdict(hand, "Ann draw 3C") == "draw.held"


def test_draw_limit():
    hand = dealt(table(), Ann=ANNS)
    assert verdict(hand, "Ann draw 2C 5C 9D JH") is None
    assert verdict(hand, f"Ann draw {ANNS}") == "draw.limit"


def test_draw_dealer_ace():
    assert verdict(after(dealt(table(2, "pagat"), "KH"), "Ann draw"), "Bo fold") is None
    hand = after(dealt(table(2, "pagat"), "AH"), "Ann draw")
    assert verdict(hand, "Bo fold") == "draw.dealer-ace"


def test_draw_must_stay():
    hand = dealt(table(must_stay="last"))
    assert verdict(after(hand, "Ann draw", "Bo fold"), "Cy fold") is None
    assert verdict(after(hand, "Ann fold", "Bo fold"), "Cy fold") == "draw.must-stay"


def test_draw_cards():
    def draws_five(hand, player):
        return after(hand, f"{player} draw {' '.join(map(str, hand.held[player]))}")

    before = draws_five(draws_five(dealt(table(8, "pagat")), "Ann"), "Bo")
    received = draws_five(before, "Cy").held["Cy"]
    assert len(before.stock) == 2
    assert received > set(before.stock)
    assert len(received & before.muck) == 3


def test_play_held():
    assert verdict(holding(ANNS), "Ann play 9D") is None
    assert verdict(holding(ANNS), "Ann play 10D") == "play.held"


def test_play_follow_suit():
    assert verdict(holding("4H 2S KC", "9H"), "Bo play 4H") is None
    assert verdict(holding("4H 2S KC", "9H"), "Bo play 2S") == "play.follow-suit"


def test_play_beat():
    assert verdict(holding("AD 6D", "QD 4S"), "Cy play 6D") is None
    assert verdict(holding("AD 6D", "QD 4D"), "Cy play 6D") == "play.beat"


def test_play_trump():
    assert verdict(holding("2S KC", "9H JS"), "Cy play 2S") is None
    assert verdict(holding("2S KC", "9H JS"), "Cy play KC") == "play.trump"


def test_play_overtrump():
    assert verdict(holding("2S AS", "9H 3S"), "Cy play AS") is None
    assert verdict(holding("2S AS", "9H 3S"), "Cy play 2S") == "play.overtrump"


def test_play_cinch():
    assert verdict(holding("AS KS QS 7H 2C", preset="pagat"), "Ann play QS") is None
    assert verdict(holding("AS KS QS 7H 2C"), "Ann play QS") == "play.cinch"


def test_play_misplay():
    assert verdict(holding("4H 2S KC", "9H"), "Bo misplay 2S") is None
    assert verdict(holding("4H 2S KC", "9H"), "Bo misplay 4H") == "play.misplay"
    assert verdict(holding("4H 2S KC", "9H", misplays="recallable"), "Bo recall 2S") is None
    assert verdict(holding("4H 2S KC", "9H"), "Bo recall 2S") == "play.misplay"


def test_settle_tricks():
    hand = all_in(dealt(table(2), "2S", Ann="AH KH QH 2D 3D", Bo="2H 3H 4H AD"))
    for ann, bo in [("AH", "2H"), ("KH", "3H"), ("QH", "4H"), ("2D", "AD")]:
        hand = after(hand, f"Ann play {ann}", f"Bo play {bo}")
    hand = after(hand, "Bo play 2S", "Ann play 3D")
    assert turns.phase(hand) == "over"
    assert settle(hand).tricks == {"Ann": 3, "Bo": 2}


def test_settle_winner():
    assert settled(table(4), Ann=2, Bo=1, Cy=1, Di=1).winner == "Ann"
    assert settled(table(), Ann=2, Bo=2, Cy=1).winner is None


def test_settle_bourre():
    assert settled(table(), Ann=3, Bo=2, Cy=0).bourred == {"Cy"}
    assert not settled(table(), Ann=3, Bo=2).bourred


def test_settle_pot():
    assert chips.pot(after(dealt(table(carry=4)), "Ann fold")) == 7


def test_settle_net():
    assert settled(table(ante=5), Ann=3, Bo=2, Cy=0).net == {"Ann": 10, "Bo": -5, "Cy": -20}


def test_settle_carry():
    assert settled(table(carry=27, win_cap=20), Ann=3, Bo=2).table.carry == 10


def test_table_carry():
    following = settled(table(carry=4), Ann=2, Bo=2, Cy=1).table
    assert chips.pot(deal(following, DECK)) == 7 + 3


def test_table_ante():
    second = settled(table(), Ann=3, Bo=2, Cy=0).table
    third = settled(second, Ann=3, Cy=2).table
    assert deal(second, DECK).paid["Cy"] == 0
    assert deal(third, DECK).paid["Cy"] == 1


def test_table_chips():
    result = settled(table(chips=[9, 9, 3], carry=2), Ann=3, Bo=2, Cy=0)
    assert (result.table.carry, result.short["Cy"]) == (2, 3)
    assert "Cy" not in dealt_in(result.table)


def test_pagats_ledger():
    at = table(7, "pagat")
    pots = []
    for tricks in (
        {"Ed": 3, "Bo": 1, "Gus": 1, "Cy": 0},
        {"Ann": 2, "Flo": 2, "Bo": 1, "Ed": 0},
        {"Di": 5, "Cy": 0, "Ed": 0},
    ):
        at = settled(at, **tricks).table
        pots.append(chips.pot(deal(at, DECK)))
    assert pots == [13, 30, 65]


@pytest.mark.parametrize(
    ("mine", "sure"),
    [("AS KS QS", 3), ("KS QS 10S 9S 8S", 3), ("AS KS", 2), ("AS QS JS", 2), ("AS", 1), ("KS", 0)],
)
def test_pagats_sure_trumps(mine, sure):
    held = frozenset(read(mine))
    assert cinch.sure(held, suit("S") - held) == sure


def test_an_excuse_survives_a_change_of_ante():
    at = settled(table(), Ann=3, Bo=2, Cy=0).table
    hand = deal(evolve(at, options=evolve(at.options, ante=5)), DECK)
    assert hand.paid == {"Ann": 5, "Bo": 5, "Cy": 0}
