"""A wrong card that is taken back, under `misplays="recallable"`."""

from functools import partial

import pytest

import bourre_rules as br
from bourre_rules._game.duties import why_no_misplay
from bourre_rules._game.settle import settlement
from tests.rigging import NAMES, dealt, legal, played, refused
from tests.schemas import STATE

# Hearts are trumps. Ann takes the first trick and Bo the other four.
CARDS = "AS 2D 3D 4D 5D", "2S AD KD QD 7H", "3S 6D 7D 8D 2H"
REST = "2S 3S 2D AD 6D KD 7D 3D QD 8D 4D 7H 2H 5D"
recall = partial(br.misplay, recalled=True)


def led(misplays="recallable"):
    return played(dealt(*CARDS, misplays=misplays), "AS")


def test_the_card_goes_back_and_the_turn_stays():
    before = led()
    hand = recall(before, "Bo", "7H")
    assert (hand.turn, legal(hand), hand.misplayed) == ("Bo", "2S", ())
    assert (hand.cards("Bo"), hand.trick) == (before.cards("Bo"), before.trick)
    shown = br.Misplayed(before.seq, "Bo", br.Card.parse("7H"), stands=False, recalled=True)
    assert br.events(hand, None, since=before.seq) == (shown,)
    assert hand.moves[-1] == ("Bo", br.Misplay("7H", recalled=True))
    assert br.rewind(hand, len(before.moves)) == before
    assert br.rewind(played(hand, REST), len(hand.moves)) == hand
    assert [str(card) for _, card in played(hand, "2S 3S").last_trick] == ["AS", "2S", "3S"]


@pytest.mark.parametrize(
    ("misplays", "player", "card", "rule", "reason"),
    [
        ("recallable", "Bo", "2S", "play.misplay", "no_misplay"),
        ("recallable", "Cy", "6D", "turn.order", "out_of_turn"),
        ("recallable", "Bo", "6D", "play.held", "not_held"),
        ("penalised", "Bo", "7H", "play.misplay", "no_recalls"),
        ("blocked", "Bo", "7H", "play.misplay", "misplays_blocked"),
    ],
)
def test_only_a_wrong_card_in_turn_can_be_recalled(misplays, player, card, rule, reason):
    hand = led(misplays)
    assert refused(recall, hand, player, card) == rule
    for position in (hand, br.view(hand, player)):
        refusal = br.why_illegal(position, player, br.Misplay(card, recalled=True))
        assert (refusal.rule, refusal.facts["reason"]) == (rule, reason)


def test_a_notebook_says_who_took_back_a_card():
    assert "took back a card" in recall(led(), "Bo", "7H")._repr_html_()
    assert "took back a card" not in led()._repr_html_()


def test_nothing_is_recalled_before_the_play():
    assert refused(recall, dealt(*CARDS, misplays="recallable"), "Ann", "AS") == "turn.phase"


@pytest.mark.parametrize("value", ["no", 1, None])
def test_recalled_is_true_or_false(value):
    with pytest.raises(TypeError, match="True or False for recalled"):
        br.misplay(led(), "Bo", "7H", recalled=value)


def test_the_best_of_the_others_wins_and_a_second_recall_costs_no_more():
    assert br.settle(played(led(), REST)).winner == "Bo"
    once = recall(led(), "Bo", "7H")
    result = br.settle(played(once, REST))
    assert (result.winner, result.bourred) == ("Ann", ("Cy",))
    assert result.net == {"Ann": 2, "Bo": -1, "Cy": -4}
    assert br.settle(played(recall(once, "Bo", "AD"), REST)) == result


def test_another_misplay_is_penalised_as_usual():
    hand = played(recall(led(), "Bo", "7H"), "2S")
    hand = played(br.misplay(hand, "Bo", "AD"), REST.removeprefix("2S"))
    assert br.settle(hand).bourred == ("Bo", "Cy")
    standing = br.misplay(recall(led(), "Bo", "7H"), "Bo", "7H")
    assert (standing.turn, standing.misplayed, str(standing.winning)) == ("Cy", ("Bo",), "7H")


@pytest.mark.parametrize(
    ("tricks", "recalled", "needed", "winner", "tied", "bourred"),
    [
        ((3, 1, 1), {0}, 1, None, ("Bo", "Cy"), ()),
        ((2, 2, 1), {0}, 1, "Bo", (), ()),
        ((2, 2, 1), {2}, 1, None, ("Ann", "Bo"), ()),
        ((2, 2, 1), {0, 1, 2}, 1, None, (), ()),
        ((5, 0, 0), {0}, 1, None, (), ("Bo", "Cy")),
        ((3, 2, 0), {2}, 1, "Ann", (), ("Cy",)),
        ((3, 2, 0), {0}, 2, "Bo", (), ("Cy",)),
        ((3, 2, 0), {0}, 3, None, (), ("Cy",)),
    ],
)
def test_settlements(tricks, recalled, needed, winner, tied, bourred):
    table = br.new_table(NAMES[:3], rules=br.Rules(misplays="recallable", tricks_to_win=needed))
    result = settlement(table, range(3), tricks, (), recalled)
    assert (result.winner, result.tied, result.bourred) == (winner, tied, bourred)
    assert result.table.carry == 3 * (len(bourred) + (winner is None))
    assert br.from_json(br.to_json(result), br.Settlement) == result


def stored_values():
    hand = recall(led(), "Bo", "7H")
    over = played(hand, REST)
    views = [br.view(at, player) for at in (hand, over) for player in (None, "Ann", "Bo")]
    return [hand, over, *views, br.settle(over), hand.moves[-1][1], br.events(hand, None)[-1]]


def test_every_value_with_a_recall_is_stored_and_fits_the_schema():
    for value in stored_values():
        STATE.validate(br.to_dict(value))
        assert br.from_json(br.to_json(value), type(value)) == value


def test_a_stored_recall_does_not_load_under_other_rules():
    for value in stored_values()[:-2]:
        text = br.to_json(value).replace('"recallable"', '"penalised"')
        with pytest.raises(ValueError, match=r"play\.misplay|do not follow from the tricks"):
            br.from_json(text, type(value))


def test_other_misplays_are_written_as_before_and_read_either_way():
    hand = br.misplay(led(), "Bo", "7H")
    for value in (hand, br.view(hand, None), hand.moves[-1][1], br.events(hand, None)[-1]):
        text = br.to_json(value)
        assert "recalled" not in text
        said = text.replace('"card": "7H"', '"card": "7H", "recalled": false', 1)
        if isinstance(value, br.View):  # its trick names the card first
            said = text.replace('"stands": true', '"stands": true, "recalled": false')
        assert said != text
        assert br.from_json(said, type(value)) == value


MISPLAYED = {"event": "misplayed", "seq": 5, "player": "Bo", "card": "7H"}


@pytest.mark.parametrize(
    ("kind", "data", "cause"),
    [
        (br.Action, {"action": "play", "card": "7H", "recalled": True}, "unknown key"),
        (br.Action, {"action": "play", "card": "7H", "recalled": False}, "unknown key"),
        (br.Action, {"action": "misplay", "card": "7H", "recalled": 1}, "true or false"),
        (br.Event, MISPLAYED | {"stands": True, "recalled": True}, "does not stand"),
    ],
)
def test_a_recall_that_makes_no_sense_is_not_read(kind, data, cause):
    with pytest.raises(ValueError, match=cause):
        br.from_dict(data, kind)


def test_a_stored_view_cannot_recall_a_card_that_must_have_been_legal():
    text = br.to_json(br.view(recall(led(), "Bo", "7H"), None))
    with pytest.raises(ValueError, match="no deal fits"):
        br.from_json(text.replace('"7H"', '"KS"'), br.View)


def test_samples_give_the_player_the_card_and_a_reason_why_it_was_wrong():
    samples = br.sample_hands(br.view(recall(led(), "Bo", "7H"), "Cy"), seed=1)
    for _ in range(60):
        held = [str(card) for card in next(samples).cards("Bo")]
        assert "7H" in held
        assert any(card.endswith("S") for card in held)


@pytest.mark.parametrize(
    ("misplays", "reasons"),
    [
        ("blocked", [None, "misplays_blocked", "misplays_blocked"]),
        ("penalised", [None, None, "no_recalls"]),
        ("recallable", [None, None, None]),
    ],
)
def test_each_setting_refuses_its_own_moves_and_never_a_plain_play(misplays, reasons):
    rules = br.PAGAT.replace(misplays=misplays)
    assert [why_no_misplay(rules, action) for action in ("play", "misplay", "recall")] == reasons
