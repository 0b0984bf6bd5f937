"""The values behind the golden files. A golden file is never rewritten: users have its like."""

import bourre_rules as br
from tests.rigging import NAMES, played, with_tricks


def values():
    rules = br.WIKIPEDIA.replace(ante=2, penalty_cap=9, max_discards_by_players={8: 3})
    first = with_tricks(br.new_table(NAMES, chips=30, name="vendredi à huit"), Ann=5, Bo=0, Cy=0)
    table = br.add_chips(br.sit_out(br.settle(first).table, "Cy"), "Dee", 5)
    table = br.set_rules(table, rules)
    hand = br.fold(br.deal(table, br.shuffle(1)), "Bo")
    while hand.phase == "declare":
        hand = br.stay(hand, hand.turn)
    while hand.phase == "draw":
        hand = br.draw(hand, hand.turn, hand.cards(hand.turn)[:4])
    hand = br.misplay(played(hand), "Ann", hand.cards("Ann")[0])
    over = hand
    while over.turn:
        over = br.apply(over, over.turn, br.legal_actions(over)[0])
    log = br.to_log(hand)
    del log["deck"], log["dealt"]["Bo"]
    events = {type(event).__name__.lower(): event for event in br.events(over, "Dee")}
    return {
        "rules": rules,
        "table": table,
        "hand": hand,
        "hand-over": over,
        "hand-replayed": br.replay(log),
        "view": br.view(hand, hand.turn),
        "view-spectator": br.view(over, None),
        "refusal": br.Refusal("play.beat", "Bo", (br.Play("KS"),), "You may play KS."),
        "settlement": br.settle(over),
        **{f"action-{type(a).__name__.lower()}": a for a in ACTIONS},
        **{f"event-{name}": event for name, event in events.items()},
    }


ACTIONS = [br.Fold(), br.Stay(), br.Draw(["2C", "10H"]), br.Play("AS"), br.Misplay("QD")]
