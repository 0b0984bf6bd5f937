import random
from math import hypot
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings

import bourre_rules as br
from bourre_rules import strategies
from bourre_rules._advice import rule_of_thumb
from bourre_rules._advice.advise import _WORK, _try_the_close_calls, worth_weighing
from bourre_rules._advice.playout import Style, play_out
from bourre_rules._advice.rivals import Rivals
from bourre_rules._advice.samples import chance_from, samplers_of
from bourre_rules._advice.trials import Trials, _with_five_set_aside
from tests.benchmarks.review import positions, scolds
from tests.rigging import NAMES, dealt, played, refused


def opening(cards, players=5, chips=None, carry=0, seed=0, **options):
    """Ann is first to speak, and spades are trumps."""
    table = br.new_table(NAMES[:players], rules=br.Rules(**options), chips=chips, carry=carry)
    return br.deal(table, br.arrange(table, hands={"Ann": cards}, turn_up="2S", seed=seed))


def advice(hand, samples=60):
    return br.advise(br.view(hand, hand.turn), seed=1, samples=samples)


@settings(max_examples=40)
@given(strategies.hands(misplays=True))
def test_advice_is_legal_and_ranked(hand):
    if hand.turn is None:
        assert refused(br.advise, br.view(hand, None)) == "turn.phase"
        return
    found = advice(hand, 3)
    assert {one.action for one in found} <= set(br.legal_actions(hand))
    assert br.bots.quick(br.view(hand, hand.turn)) in [one.action for one in found]
    assert [one.net for one in found] == sorted((one.net for one in found), reverse=True)
    assert all(one.error >= 0 and 0 <= one.wins + one.bourre <= 1 for one in found)


@given(strategies.hands())
def test_a_playout_ends_as_the_engine_does(hand):
    def stays(held, progress):
        return held % 3 > 0

    style = Style(stays, rule_of_thumb.discards, rule_of_thumb.card_to_play)
    end = play_out(hand.rules, hand._progress, hand._piles, style)
    while player := hand.turn:
        view = br.view(hand, player)
        if hand.can_fold and not stays(hand._held(hand._progress.turn), None):
            action = br.Fold()
        elif hand.phase == "play":
            action = br.bots.quick(view)
        elif hand.phase == "declare":
            action = br.Stay()
        else:
            plain = [card for card in view.cards if card.suit != hand.trump and card.rank < 14]
            action = br.Draw(sorted(plain, key=lambda card: card.rank)[: hand.discard_limit])
        hand = br.apply(hand, player, action)
    assert end == hand._progress


def test_a_sure_thing_is_priced_exactly():
    hand = opening("AS KS QS JS 10S", players=2, carry=10, win_cap=7, stay_ante=2, max_discards=0)
    stay, fold = advice(hand)
    assert stay == br.Advice(br.Draw(), net=7 - 1 - 2, error=0, wins=1, bourre=0)
    assert fold == br.Advice(br.Fold(), net=-1, error=0, wins=0, bourre=0, loss=5, loss_error=0)


def test_the_penalty_decides_a_weak_hand():
    def best(**options):
        return advice(opening("9S 5S 4D 8C 9C", carry=100, **options), 150)[0].action

    assert best(fixed_penalty=2) != br.Fold()
    assert best(fixed_penalty=5000) == br.Fold()
    assert best(fixed_penalty=5000, penalty_cap=2) != br.Fold()
    assert best(fixed_penalty=5000, chips=2) != br.Fold()


@pytest.mark.parametrize("samples", [60, None])
def test_every_action_meets_the_same_samples(samples):
    hand = played(opening("9H 8H 7H 6H 5H", players=3, must_beat=False, seed=4))
    hand = br.play(hand, "Ann", "9H")
    while hand.turn != "Ann":
        hand = br.apply(hand, hand.turn, br.legal_actions(hand)[0])
    found = advice(hand, samples)
    assert len(found) == 4  # and they are equals, as they have no card between them
    assert len({(one.net, one.error, one.wins) for one in found}) == 1


def test_rivals_are_served_the_same_whatever_is_drawn():
    piles = opening("9S 5S 4D 8C 9C")._piles
    left = [_with_five_set_aside(piles, drawn).stock[drawn:] for drawn in range(6)]
    assert len({stock[:20] for stock in left}) == 1
    assert sorted(left[0]) == sorted(piles.stock)


def test_hidden_cards_make_no_difference():
    assert advice(opening("AS 5S 4D 8C 9C", seed=1)) == advice(opening("AS 5S 4D 8C 9C", seed=2))


def test_a_rival_who_drew_few_is_taken_to_hold_trumps():
    hand = br.draw(opening("AS 5S 4D 8C 9C", players=3), "Ann", ["4D"])
    view = br.view(hand, "Bo")
    (sampler,) = samplers_of(view, random.Random(1))
    rivals, spades = Rivals(view, sampler), hand._progress.trumps
    trumps = [(rivals.guess().hands[0] & spades).bit_count() for _ in range(100)]
    assert sum(trumps) / len(trumps) > 2.5  # five blind cards would have 1.2


def test_a_pot_beyond_a_float_raises_nothing():
    assert advice(opening("AS KS QS JS 10S", carry=10**400), 2)[0].net == float("inf")


def test_what_is_refused():
    hand = opening("AS 5S 4D 8C 9C")
    assert refused(br.advise, br.view(hand, "Bo")) == "turn.order"
    with pytest.raises(TypeError, match="needs a View"):
        br.advise(hand)
    with pytest.raises(ValueError, match="samples must be 2 or more"):
        advice(hand, 1)


def ann(cards="AS QS 9H 4D 3C", **options):
    return br.view(opening(cards, **options), "Ann")


def test_every_legal_draw_can_be_rated_once():
    view = ann()
    legal = br.legal_actions(view)
    found = br.advise(view, actions=(action for action in [*legal, *legal]), seed=1)
    assert len(found) == len(legal) == 32
    assert {one.action for one in found} == set(legal)
    assert found[0].action == br.Draw(["9H", "4D", "3C"])


def test_with_samples_an_action_asked_about_changes_no_other():
    view, blunder = ann(), br.Draw(["AS", "QS"])
    *others, worst = br.advise(view, actions=[blunder], seed=1, samples=60)
    assert worst.action == blunder
    assert tuple(others) == br.advise(view, seed=1, samples=60)


def test_an_action_that_cannot_be_rated_is_refused():
    view = ann()
    for action, rule in [
        (br.Draw(["2H"]), "draw.held"),
        (br.Draw(view.cards), "draw.limit"),
        (br.Play("AS"), "turn.phase"),
    ]:
        assert refused(lambda action=action: br.advise(view, actions=[action])) == rule
    with pytest.raises(ValueError, match="no misplay"):
        br.advise(view, actions=[br.Misplay("AS")])
    for actions in (br.Fold(), "fold", 3):
        with pytest.raises(TypeError, match="needs a list of actions"):
            br.advise(view, actions=actions)
    with pytest.raises(TypeError, match="needs an action"):
        br.advise(view, actions=["fold"])


def test_a_loss_is_paired_on_the_same_samples():
    view = ann("AS 9S 9H 4D 3C")
    found = br.advise(view, seed=1, samples=80)
    trials = Trials(view, [one.action for one in found], chance_from(1))
    trials.extend(trials.each, 80)
    for one, trial in zip(found, trials.each, strict=True):
        gaps = [best - own for best, own in zip(trials.each[0].nets, trial.nets, strict=True)]
        assert (one.loss, one.loss_error) == pytest.approx((fmean(gaps), stdev(gaps) / 80**0.5))
    assert 0 < found[1].loss_error < hypot(found[0].error, found[1].error)  # as if unpaired


@pytest.mark.parametrize("number", range(7))
def test_the_figures_agree_though_some_actions_get_few_samples(number):
    for view in positions(number).values():
        best, *_ = found = br.advise(view, seed=number)
        assert (best.loss, best.loss_error) == (0, 0)
        assert [one.loss for one in found] == sorted(one.loss for one in found)
        assert [one.net + one.loss for one in found] == pytest.approx([best.net] * len(found))


@pytest.mark.parametrize(("deal", "moves"), [(6, 10), (48, 5)])
def test_the_chances_explain_the_net_of_an_action_that_got_few_samples(deal, moves):
    hand = br.deal(br.new_table(list("abcd"), carry=8), br.shuffle(deal))
    for _ in range(moves):
        hand = br.apply(hand, hand.turn, br.bots.quick(br.view(hand, hand.turn)))
    for one in br.advise(br.view(hand, hand.turn), seed=1):
        assert one.net == pytest.approx(12 * (one.wins - one.bourre) - 1)


def test_the_samples_go_to_the_close_calls():
    view = ann("JS 7D 3H KH JC")
    trials = Trials(view, worth_weighing(view), chance_from(1))
    _try_the_close_calls(trials, [])
    counts = {trial.action: trial.count for trial in trials.each}
    evenly = trials.affordable(_WORK)
    assert counts[br.Draw()] < evenly < counts[br.Draw(["3H", "7D", "JC", "KH"])]
    assert _WORK <= trials.work < 1.2 * _WORK


def test_a_review_scolds_a_blunder_and_not_a_hint():
    view = ann()
    assert scolds(view, br.Draw(["AS", "QS"]), seed=1)
    assert scolds(view, br.Fold(), seed=1)
    for number in range(7):
        view = positions(number)["openings"]
        assert not scolds(view, br.advise(view, seed="hint")[0].action, seed=1)


@pytest.mark.parametrize(
    ("cards", "at_risk"), [("3H AS KS QS 2S", False), ("3H 3D 4D 3C 2S", True)]
)
def test_one_who_took_a_card_back_cannot_win_but_needs_only_a_trick(cards, at_risk):
    hand = played(dealt("AH 9S 8S 7S 6S", cards, misplays="recallable"), "AH")
    hand = br.misplay(hand, "Bo", "2S", recalled=True)
    (only,) = advice(hand, 200)
    assert (only.action, only.wins) == (br.Play("3H"), 0)
    assert only.net == pytest.approx(-1 - 2 * only.bourre)
    assert (only.bourre > 0) == at_risk
