"""Settling, and the carry from hand to hand. "Next pot" is after the next antes."""

import random

import attrs
import pytest

import bourre_rules as br
from tests.rigging import NAMES, dealt, finish, next_pot, played, refused, with_tricks


def table(players, chips=None, carry=0, **options):
    seated = br.new_table(NAMES[:players], rules=br.PAGAT.replace(**options), chips=chips)
    return attrs.evolve(seated, carry=carry)


def settled(table, **tricks):
    return br.settle(with_tricks(table, **tricks))


def test_the_ledger_on_pagat():
    first = settled(br.new_table(list("ABCDEFG"), rules=br.PAGAT), E=3, B=1, G=1, C=0)
    second = settled(first.table, A=2, F=2, B=1, E=0)
    third = settled(second.table, D=5, C=0, E=0)
    assert [first.pot, second.pot, third.pot, next_pot(third)] == [7, 13, 30, 65]
    assert [first.winner, second.winner, third.winner] == ["E", None, "D"]


def test_a_penalty_is_paid_once_and_stands_for_the_ante():
    result = settled(table(4), Ann=2, Bo=2, Cy=1, Dee=0)
    assert (result.winner, result.tied, result.bourred) == (None, ("Ann", "Bo"), ("Dee",))
    assert (result.net["Dee"], next_pot(result)) == (-5, 9)


def test_the_winner_is_paid_now():
    result = settled(table(4), Ann=3, Bo=2, Cy=0, Dee=0)
    assert (result.net["Ann"], next_pot(result)) == (3, 10)


def test_the_penalty_is_the_pot_before_the_payout():
    assert settled(table(3, ante=5), Ann=3, Bo=2, Cy=0).net == {"Ann": 10, "Bo": -5, "Cy": -20}


def test_a_folded_players_ante_is_won():
    assert settled(table(3), Ann=3, Bo=2).net == {"Ann": 2, "Bo": -1, "Cy": -1}


def test_caps():
    capped = table(3, carry=27, win_cap=20, penalty_cap=20)
    assert settled(capped, Ann=3, Bo=2).table.carry == 10
    assert settled(capped, Ann=3, Bo=2, Cy=0).net == {"Ann": 19, "Bo": -1, "Cy": -21}


def test_a_fixed_penalty():
    assert settled(table(2, fixed_penalty=7), Ann=5, Bo=0).net["Bo"] == -8
    assert settled(table(2, fixed_penalty=7, penalty_cap=4), Ann=5, Bo=0).net["Bo"] == -5


def test_a_split_leaves_the_odd_chip_and_excuses_nobody():
    result = settled(table(3, tie="split"), Ann=2, Bo=2, Cy=1)
    assert (result.net, result.table.carry) == ({"Ann": 0, "Bo": 0, "Cy": -1}, 1)
    assert result.table.excused == ()


def test_stay_antes_and_dealer_antes():
    result = settled(table(3, stay_ante=2, dealer_antes=True), Ann=3, Bo=2)
    assert (result.pot, result.net) == (7, {"Ann": 5, "Bo": -2, "Cy": -3})


def test_an_excused_dealer_still_antes_for_the_others():
    result = settled(table(3, dealer_antes=True), Ann=0, Bo=5)
    assert (result.table.dealer, result.table.excused) == ("Ann", ("Ann",))
    assert settled(result.table).net == {"Ann": -2, "Bo": 0, "Cy": 0}


def test_without_excuses_everyone_antes():
    plain = table(4, excuse_bourred=False, excuse_tied=False)
    assert next_pot(settled(plain, Ann=2, Bo=2, Cy=1, Dee=0)) == 12


def test_a_short_stack_mints_no_chip():
    result = settled(table(5, chips=dict.fromkeys(NAMES[:5], 9) | {"Bo": 3}), Ann=5, Bo=0)
    assert (result.table.carry, result.shortfall, result.table.chips["Bo"]) == (2, {"Bo": 3}, 0)
    assert result.table.excused == ()
    assert "Bo" not in result.table.dealt_in


def test_a_player_who_ties_with_the_last_chip_plays_on():
    result = settled(table(3, chips={"Ann": 5, "Bo": 50, "Cy": 50}, ante=5), Ann=2, Bo=2, Cy=1)
    assert result.table.chips["Ann"] == 0
    assert "Ann" in br.deal(result.table, br.shuffle(0)).players


def test_the_deal_skips_a_broke_player_and_two_must_be_able_to_play():
    result = settled(table(3, chips={"Ann": 1, "Bo": 9, "Cy": 9}), Bo=0)
    assert (result.table.dealer, result.table.dealt_in) == ("Bo", ("Bo", "Cy"))
    assert refused(br.deal, table(2, chips={"Ann": 0, "Bo": 9}), br.shuffle(0)) == "deal.players"
    assert table(2, chips=0, ante=0).can_deal


def test_a_tally_may_go_below_zero():
    assert settled(table(2), Ann=5, Bo=0).table.chips == {"Ann": 1, "Bo": -3}


def test_a_walkover_uses_up_an_excuse():
    first = settled(table(3), Ann=5, Bo=0)
    second = settled(first.table, Cy=0)
    assert (first.table.excused, second.table.excused) == (("Bo",), ())
    assert (second.winner, second.bourred, second.table.dealer) == ("Cy", (), "Bo")


def test_the_next_table_keeps_its_name_and_counts_on():
    after = settled(br.new_table(NAMES[:2], name="friday")).table
    assert (after.name, after.hand_number) == ("friday", 2)


def test_an_unfinished_hand_cannot_be_settled():
    with pytest.raises(br.IllegalMove, match=r"turn\.phase: The hand is not over: it is Ann's"):
        br.settle(br.deal(table(2), br.shuffle(0)))


def test_everyone_folds():
    hand = with_tricks(table(3))
    result = br.settle(hand)
    assert (result.winner, result.tied, result.table.carry) == (None, (), 3)
    assert br.replay(br.to_log(hand)) == hand


@pytest.mark.parametrize(
    ("offender", "winner", "bourred"), [("Bo", "Ann", ("Bo",)), ("Ann", None, ("Ann", "Bo"))]
)
def test_a_misplayer_cannot_win_and_pays_one_penalty(offender, winner, bourred):
    hand = played(dealt("AS KS QS JS 10S", "2C 3C 4C 5C 7S"), "AS" if offender == "Ann" else "")
    hand = br.misplay(hand, offender, hand.cards(offender)[0])
    result = br.settle(finish(hand, random.Random(0)))
    assert (result.winner, result.bourred, result.net["Bo"]) == (winner, bourred, -3)
