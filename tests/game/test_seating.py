import attrs
import pytest

import bourre_rules as br
from tests.rigging import NAMES, judged, with_tricks

TABLE = br.new_table(NAMES[:3], chips=10, name="friday")


def after_a_bourre():
    """Bo is excused, and Ann is to deal."""
    hand = with_tricks(TABLE, Ann=5, Bo=0)
    return br.to_log(hand), br.settle(hand).table


def test_join():
    table = br.join(br.join(TABLE, "Dee", chips=7), "Eve", chips=3, after="Ann")
    assert table.players == ("Ann", "Eve", "Bo", "Cy", "Dee")
    assert (table.dealer, table.chips["Dee"]) == ("Cy", 7)
    assert br.to_log(br.deal(table, br.shuffle(0)))["bought"] == {"Dee": 7, "Eve": 3}


def test_a_full_table_or_a_taken_name_is_refused():
    for table, name in ((br.new_table(NAMES), "Ida"), (TABLE, "Bo")):
        with pytest.raises(br.IllegalMove, match=r"deal\.players"):
            br.join(table, name)


@pytest.mark.parametrize("away", [br.leave, br.sit_out])
def test_the_deal_passes_left_from_a_dealer_who_is_away(away):
    table = away(TABLE, "Cy")
    assert (table.dealer, table.dealt_in) == ("Ann", ("Ann", "Bo"))
    assert not away(table, "Ann").can_deal
    with pytest.raises(ValueError, match="not at this table"):
        away(TABLE, "Zed")


def test_a_table_can_empty_and_fill_again():
    table = TABLE
    for player in TABLE.players:
        table = br.leave(table, player)
    assert (table.dealer, table.can_deal) == (None, False)
    assert br.join(br.join(table, "Eve", chips=1), "Fay", chips=1).can_deal


def test_an_excuse_survives_a_change_of_ante():
    _, table = after_a_bourre()
    hand = br.deal(br.set_rules(table, br.STANDARD.replace(ante=2)), br.shuffle(0))
    assert hand.pot == 3 + 2 * 2


@pytest.mark.parametrize(
    "change",
    [
        lambda table: br.sit_in(br.sit_out(table, "Bo"), "Bo"),
        lambda table: br.join(br.leave(table, "Bo"), "Bo", chips=50, after="Ann"),
    ],
)
def test_going_away_loses_an_excuse_and_the_log_stays_valid(change):
    first, table = after_a_bourre()
    second = with_tricks(change(table))
    assert (second.pot, second.table.hand_number) == (3 + 3, 3)
    assert judged([first, br.to_log(second)]) == ["valid", "valid"]


def test_chips_can_be_bought_and_cashed_in():
    assert br.add_chips(br.add_chips(TABLE, "Bo", 5), "Bo", -5) == TABLE
    assert br.add_chips(TABLE, "Bo", -10).dealt_in == ("Ann", "Cy")
    with pytest.raises(ValueError, match="has 10 chips"):
        br.add_chips(TABLE, "Bo", -11)


def test_the_last_pot_is_split_with_odd_chips_to_the_dealers_left():
    table = br.split_pot(attrs.evolve(br.new_table(NAMES[:3], dealer="Ann"), carry=8))
    assert (table.chips, table.carry) == ({"Ann": 2, "Bo": 3, "Cy": 3}, 0)
