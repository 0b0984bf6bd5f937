"""A breach that is planted in a real hand is found from a spectator's log."""

from attrs import evolve
from hypothesis import assume, given

import bourre_rules as br
from bourre_rules import strategies
from tests.logs.any_hand import greedy_hands, randoms
from tests.rigging import faults


@given(strategies.tables(), strategies.decks(), randoms)
def test_a_planted_breach_is_found_from_a_spectators_log(table, deck, rng):
    # Only a misplay can plant the card. Once it is unmarked, the table's own rules judge it.
    misplays = table.rules.misplays
    table = evolve(table, rules=table.rules.replace(misplays="penalised"))
    hand, planted, number = br.deal(table, deck), None, 0
    while hand.turn is not None:
        player, number = hand.turn, number + 1
        refusals = {
            card: br.why_illegal(hand, player, br.Play(card)) for card in hand.cards(player)
        }
        wrong = [card for card, refusal in refusals.items() if refusal]
        if hand.phase == "play" and wrong and not planted and rng.random() < 0.5:
            card = rng.choice(wrong)
            planted = refusals[card].rule, number, player, br.legal_cards(hand)
            hand = br.misplay(hand, player, card)
        else:
            hand = br.apply(hand, player, rng.choice(br.legal_actions(hand)[-20:][::-1]))
    assume(planted)
    log = br.to_log(br.view(hand, None))
    log["moves"][planted[1] - 1]["action"] = "play"
    (report,) = br.validate(log, overrides={"misplays": misplays})
    assert [(f.rule, f.move, f.player, f.legal) for f in report.findings] == [planted]


@given(greedy_hands(), randoms)
def test_a_card_put_down_by_two_players_is_always_found(hand, rng):
    log = br.to_log(br.view(hand, None))
    plays = [number for number, move in enumerate(log["moves"]) if "card" in move]
    assume(plays)
    first, second = sorted(rng.sample(plays, 2))
    log["moves"][second]["card"] = log["moves"][first]["card"]
    assert faults(next(br.validate(log))) == [("play.held", second + 1)]
