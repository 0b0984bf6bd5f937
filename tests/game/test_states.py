"""States as users of attrs, NumPy, enums and Rich expect them to be."""

import enum
import gc
import io
import json
import random
import re

import attrs
import numpy as np
import pytest
from hypothesis import given
from rich.console import Console

import bourre_rules as br
from bourre_rules import strategies
from bourre_rules._game.draw import Piles
from bourre_rules._game.position import PlayerCards
from tests.game.sample_states import states
from tests.rigging import NAMES, dealt, finish, judged, played, with_tricks

TABLE = br.new_table(NAMES[:3], chips=10, name="friday")
HAND = br.deal(TABLE, br.shuffle(7))
CARD = re.compile(r"\b(?:10|[2-9JQKA])[CDHS]\b|rank=")


def test_asdict_takes_every_state_and_action():
    for state in [*states(), br.Misplay("2C"), *br.events(states()[4], "Ann")]:
        assert set(attrs.asdict(state)) == {field.name for field in attrs.fields(type(state))}
    assert attrs.asdict(HAND)["table"]["chips"] == {"Ann": 10, "Bo": 10, "Cy": 10}


def test_a_draw_evolves_and_matches():
    match attrs.evolve(br.Draw(["2C"]), cards=["AS", "3H"]):
        case br.Draw(cards):
            assert cards == (br.Card.parse("3H"), br.Card.parse("AS"))


@pytest.mark.parametrize(
    "change",
    [
        {"carry": -5},
        {"carry": 1.5},
        {"hand_number": -1},
        {"chips": {"Ann": -1, "Bo": 1, "Cy": 1}},
        {"chips": {"Ann": 1}},
        {"players": ("Ann", "Ann", "Cy")},
        {"excused": ("Zed",)},
        {"excused": ("Bo",), "sitting_out": ("Bo",)},
        {"rules": "pagat"},
        {"name": " "},
    ],
)
def test_evolve_cannot_make_an_impossible_table(change):
    with pytest.raises((TypeError, ValueError)):
        attrs.evolve(TABLE, **change)


def test_evolve_gives_a_frozen_table():
    table = attrs.evolve(TABLE, chips=dict.fromkeys(NAMES[:3], 10), excused=["Cy", "Ann"])
    assert {table} == {br.new_table(NAMES[:3], chips=10, name="friday", excused=("Ann", "Cy"))}


def test_numpy_integers_work_wherever_an_int_does():
    def game(n):
        rules = br.Rules(ante=n(2), win_cap=n(9), max_discards_by_players={n(4): n(3)})
        table = br.new_table(NAMES[:2], rules=rules, chips={"Ann": n(9), "Bo": n(8)}, carry=n(1))
        table = br.add_chips(br.join(table, "Cy", chips=n(7)), "Bo", n(-1))
        hand = br.deal(table, br.cut(br.shuffle(n(3)), n(5)))
        hand = finish(br.apply(hand, hand.turn, br.legal_actions(hand)[n(2)]), random.Random(1))
        log = br.to_log(hand) | {"carry_in": n(1), "hand_number": n(4)}
        (report,) = br.validate(log, chip_value=n(1), overrides={"ante": n(2)})
        values = [hand, br.rewind(hand, n(2)), br.replay(log, moves=n(3)), br.settle(hand)]
        values += [*br.events(hand, None, since=n(4)), br.Play(br.Card(n(10), "H"))]
        return [report.verdict, *map(br.to_json, values)]

    assert game(np.int64) == game(np.int8) == game(int)
    assert game(int)[0] == "valid"


def test_a_name_that_is_an_enum_member_is_stored_as_its_text():
    Name = enum.Enum("Name", {"A": "Ann", "B": "Bo", "C": "Cy", "T": "friday"}, type=str)
    table = br.new_table([Name.A, Name.B], dealer=Name.B, chips={Name.A: 5, Name.B: 5}, name=Name.T)
    table = br.add_chips(br.join(table, Name.C, chips=5, after=Name.B), Name.A, 1)
    hand = br.deal(br.set_dealer(table, Name.C), br.shuffle(1))
    refusals = [br.why_illegal(hand, name, br.Stay()) for name in Name]
    names = [*table.players, *table.chips, table.name, hand.turn, br.view(hand, Name.A).player]
    assert {type(name) for name in [*names, *(refusal.player for refusal in refusals)]} == {str}
    assert "Name." not in br.to_json(br.fold(hand, Name.A)) + repr(br.sit_out(table, Name.B))


@pytest.mark.parametrize(
    ("players", "words"), [({"Ann", "Bo"}, "no order"), ({"Ann": 5, "Bo": 9}, "chips=")]
)
def test_players_in_a_set_or_with_stacks_get_a_warning(players, words):
    with pytest.warns(UserWarning, match=words) as warned:
        assert sorted(br.new_table(players).players) == ["Ann", "Bo"]
    assert warned[0].filename == __file__


def test_stacks_that_are_passed_as_chips_too_get_no_warning():
    stacks = {"Ann": 5, "Bo": 9}
    assert br.new_table(stacks, chips=stacks).chips == stacks


def test_rich_prints_no_hidden_card():
    console = Console(file=io.StringIO(), width=300)
    hand = br.draw(HAND, "Ann", HAND.cards("Ann")[:2])
    try:
        br.fold(hand, "Cy")
    except br.IllegalMove:
        console.print_exception(show_locals=True)
    console.print(hand, br.view(hand, "Ann"), br.legal_actions(hand), br.events(hand, "Ann")[1])
    text = console.file.getvalue()
    assert "turn='Bo'" in text
    secrets = [*map(str, hand._piles.hands), repr(hand._piles.deck)[:12]]
    assert not [secret for secret in secrets if secret in text]
    assert set(re.findall(r"rank=(\d+)", text)) <= {str(hand.turn_up.rank)}


@pytest.mark.parametrize(
    "call",
    [
        lambda: br.from_json(br.Hand, br.to_json(HAND)),
        lambda: br.draw(HAND, HAND.cards("Ann")),
        lambda: br.draw(HAND, "AS KS"),
        lambda: br.play(HAND, "AS", "KS"),
        lambda: br.play(HAND, "Ann", HAND.cards("Ann")),
        lambda: br.apply(HAND, br.Play("AS"), "Ann"),
        lambda: br.apply(HAND, br.Draw(["AS"]), br.Fold()),
        lambda: br.deal(br.shuffle(1), TABLE),
        lambda: br.new_table(br.shuffle(1)),
        lambda: br.new_table(NAMES, rules=br.to_log(HAND)),
        lambda: br.view(HAND, HAND.cards("Ann")),
        lambda: br.rewind(HAND, HAND.moves or br.shuffle(1)),
        lambda: HAND.cards(br.shuffle(1)),
    ],
)
def test_swapped_arguments_are_not_quoted(call):
    with pytest.raises((TypeError, ValueError)) as caught:
        call()
    assert not CARD.search(f"{caught.value} {caught.value!r}".replace("like 'AS' or '10H'", ""))


@given(strategies.hands())
def test_a_view_has_no_reference_to_a_hidden_card(hand):
    found, waiting = [], [br.view(hand, hand.dealer)]
    while waiting:
        found.append(waiting.pop())
        waiting += [part for part in gc.get_referents(found[-1]) if not isinstance(part, type)]
        waiting = [part for part in waiting if not isinstance(part, enum.Enum)]
    assert not [part for part in found if isinstance(part, br.Hand | Piles | bytes)]
    own = hand._cards_of(len(hand.players) - 1)
    assert [part for part in found if isinstance(part, PlayerCards)] == [own]


@given(strategies.hands())
def test_moves_rewind_and_events_since(hand):
    states = [br.rewind(hand, 0)]
    for player, action in hand.moves:
        states.append(br.apply(states[-1], player, action))
    assert states[-1] == hand
    assert states[len(states) // 2] == br.rewind(hand, len(states) // 2)
    told = br.events(hand, hand.dealer)
    for state in states:
        assert br.events(state, hand.dealer) == told[: state.seq]
        assert br.events(hand, hand.dealer, since=state.seq) == told[state.seq :]
        assert state.can_fold == (br.Fold() in br.legal_actions(state))
        assert state.last_trick == br.view(state, None).last_trick
    with pytest.raises(ValueError, match="moves must be from 0 to"):
        br.rewind(hand, len(states))


def test_only_the_player_to_act_can_fold():
    assert [br.view(HAND, player).can_fold for player in ("Ann", "Bo", None)] == [
        True,
        False,
        False,
    ]


def test_a_view_with_very_many_misplays_loads():
    hand = played(dealt("2C 3C 4C 5C 6C", "2D 3D 4D 5D 9H"))
    for _ in range(5000):
        hand = br.misplay(hand, "Bo", "2D")
    view = br.view(hand, "Ann")
    assert br.from_json(br.to_json(view), br.View) == view


def test_cards_for_display():
    assert (len(br.DECK), list(br.DECK)) == (52, sorted(br.shuffle(1)))
    assert f"{br.DECK[0]:>4}|{br.DECK[-1]}{br.Suit.SPADES.symbol}" == "  2C|AS♠"
    assert isinstance(HAND, br.Position)


def test_a_table_in_mid_game():
    table = br.new_table(NAMES[:3], carry=7, excused=["Bo"], name="t")
    hand = finish(br.deal(table, br.shuffle(1)), random.Random(1))
    assert (hand.pot, br.settle(hand).paid["Bo"] in (0, 9)) == (9, True)
    assert judged(br.to_log(hand)) == ["valid"]


def test_choosing_a_dealer_is_no_fault_in_the_log():
    first = with_tricks(TABLE, Ann=4, Bo=1)
    table = br.set_dealer(br.settle(first).table, "Cy")
    assert (table.dealer, table.cutter, br.sit_out(table, "Bo").cutter) == ("Cy", "Bo", "Ann")
    assert judged([br.to_log(first), br.to_log(with_tricks(table, Bo=0))]) == ["valid"] * 2
    assert br.set_dealer(TABLE, "Ann").hand_number == 1


def test_what_each_paid():
    result = br.settle(
        with_tricks(br.new_table(NAMES[:3], rules=br.Rules(stay_ante=1)), Ann=5, Bo=0)
    )
    assert (result.paid, result.net["Ann"]) == ({"Ann": 2, "Bo": 7, "Cy": 1}, 3)
    assert br.from_json(br.to_json(result), br.Settlement).paid == result.paid
    assert json.loads(json.dumps(result.paid)) == result.paid


def test_some_share_the_last_pot():
    table = br.new_table(NAMES[:4], dealer="Bo", carry=5)
    assert br.split_pot(table, among=["Ann", "Dee"]).chips == {"Ann": 2, "Bo": 0, "Cy": 0, "Dee": 3}
    for among, cause in (([], "nobody"), (["Zed"], "not at this table")):
        with pytest.raises(ValueError, match=cause):
            br.split_pot(table, among=among)
