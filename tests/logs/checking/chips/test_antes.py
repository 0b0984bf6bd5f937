"""Who anted, who was excused and who dealt, as the search finds them."""

import pytest

from tests.logs.checking.chips.questions import ALL, ANN, BO, CY, check, end, solve, start


def test_a_player_who_folded_pays_no_stay_ante():
    given, folded = start(stay_ante=1), end(stayed=(ANN, CY))
    check(solve(given, folded), antes=[2, 1, 2], pot=5)
    check(solve(given, folded, end()), antes=[2, (1, 2), 2], pot=(5, 6))


def test_a_player_who_was_bourre_must_have_paid_to_stay():
    unsure = end(stayed=(ANN, CY), perhaps_bourred=[BO])
    check(solve(start(stay_ante=1), unsure, penalties={BO: 6}), antes=[2, 2, 2])
    assert solve(start(stay_ante=1), unsure, penalties={BO: 5}) is None
    assert solve(start(stay_ante=1), unsure, net={BO: -2}) is None


@pytest.mark.parametrize(
    ("nets", "antes"), [({BO: 0}, [1, 0, 1]), ({ANN: 2}, [0, 1, 1]), ({CY: -2}, [1, 1, 0])]
)
def test_a_net_shows_who_was_excused(nets, antes):
    check(solve(start(unsure=ALL), pot=2, net=nets), antes=antes)


def test_a_dealer_antes_for_all_who_are_not_excused():
    check(solve(start(dealer_antes=True, excused=[ANN])), antes=[0, 0, 2])
    check(solve(start(dealer_antes=True, unsure=[ANN, BO])), antes=[0, 0, (1, 3)])
    check(solve(start(dealer_antes=True, dealer_known=False), net={BO: -3}), antes=[0, 3, 0])


def test_a_player_dealt_in_without_chips_was_excused():
    check(solve(start(dealer_antes=True, unsure=[ANN], stacks=[0, 9, 9])), pot=2)
    assert solve(start(dealer_antes=True, unsure=ALL, stacks=[0, 0, 9]), pot=2) is None


def test_a_player_dealt_in_without_an_excuse_had_a_chip():
    check(solve(start(stacks=[9, (0, 9), 9])), antes=[1, 1, 1], stacks_next=[11, (0, 8), 5])
    check(solve(start(stacks=[9, (0, 9), 9], ante=0, stay_ante=1)), antes=[1, (0, 1), 1])
    # Unless the log says not, which is a finding of its own.
    check(solve(start(stacks=[9, 0, 9])), antes=[1, 0, 1])


def test_an_excused_player_pays_no_ante():
    check(solve(start(excused=[BO])), antes=[1, 0, 1])


def test_of_two_players_only_the_dealer_antes():
    check(solve(start(players=2, dealer_antes=True), end(bourred=())), antes=[0, 2])


@pytest.mark.parametrize(
    ("must_stay", "stayed", "may_have_dealt"),
    [
        ("nobody", [ANN], [ANN, BO, CY]),
        ("last", [ANN], [ANN, BO, CY]),
        ("dealer", [ANN], [ANN]),
        ("dealer", [ANN, CY], [ANN, CY]),
        # That nobody stayed is a finding of its own, and says nothing of who dealt.
        ("dealer", [], [ANN, BO, CY]),
        ("last", [], [ANN, BO, CY]),
    ],
)
def test_a_dealer_who_could_not_fold_is_one_of_those_who_stayed(must_stay, stayed, may_have_dealt):
    given = start(dealer_antes=True, dealer_known=False, must_stay=must_stay)
    bounds = solve(given, end(tuple(stayed[:1]), (), stayed))
    assert [seat for seat in ALL if bounds.antes[seat].has(3)] == may_have_dealt


def test_a_known_dealer_who_folded_against_the_rules_still_anted():
    given = start(dealer_antes=True, must_stay="dealer")
    check(solve(given, end(bourred=(), stayed=[ANN])), antes=[0, 0, 3])


def test_the_pot_shows_what_a_short_stack_anted():
    # Had Ann anted too, the pot would have been 5 or more.
    given = start(ante=2, unsure=[ANN], stacks=[20, 20, (0, 4)])
    check(solve(given, pot=4), antes=[0, 2, 2])
