"""Small lies in a log, which may or may not leave some deal that fits."""

import copy

import bourre_rules as br
from bourre_rules._spec.cards import read
from bourre_rules._spec.tricks import taker
from tests.unseen.hands import CARDS, plays
from tests.unseen.stated import options, seats


def accused(log):
    (report,) = br.validate(log)
    assert report.verdict != "malformed", report.findings
    return bool(report.findings)


def tampered(honest, rng, lies=None):
    log = copy.deepcopy(honest)
    for _ in range(10):
        rng.choice(lies or LIES)(log, rng)
        if log != honest and rng.random() < 0.8:
            break
    return log


def unplayed_card(log, rng):
    """A card that is not plainly on the table already, which anyone would see through."""
    played = {move["card"] for move in plays(log)}
    return rng.choice([card for card in CARDS if card not in played])


def draws(log):
    return [move for move in log["moves"] if move["action"] == "draw"]


def one_of(items, rng):
    return [rng.choice(items)] if items else []


def change_a_play(log, rng):
    for move in one_of(plays(log)[-rng.choice([1, 3, 40]) :], rng):
        move["card"] = unplayed_card(log, rng)


def mark_or_unmark(log, rng):
    for move in one_of(plays(log), rng):
        move["action"] = "misplay" if move["action"] == "play" else "play"


def change_a_count(log, rng):
    for move in one_of(draws(log), rng):
        move["count"] = rng.randint(0, log["rules"]["max_discards"])
        if rng.random() < 0.9:
            move.pop("discards", None)
            move.pop("received", None)


def change_an_unseen_card(log, rng):
    lists = [move.get(key) for move in draws(log) for key in ("discards", "received")]
    for cards in one_of([cards for cards in (*lists, *log["dealt"].values()) if cards], rng):
        cards[rng.randrange(len(cards))] = rng.choice([rng.choice(CARDS), unplayed_card(log, rng)])


def change_the_turn_up(log, rng):
    trump = log.pop("trump", None) or log["turn_up"][-1]
    log["turn_up"] = rng.choice([card for card in CARDS if card[-1] == trump])


def change_who_must_stay(log, rng):
    log["rules"]["must_stay"] = rng.choice(["dealer", "last"])


LIES_THAT_HIDE_NOTHING = [change_a_play, mark_or_unmark, change_an_unseen_card]
LIES = [*LIES_THAT_HIDE_NOTHING, change_a_count] * 2 + [change_the_turn_up, change_who_must_stay]


def invented(log, rng, tries=30):
    """Logs that go on from the first lead with made-up plays, each with whether it is accused.

    A play is kept if the validator lets it pass, so the unseen cards get ever less room, and the
    last logs lie close to the line between possible and impossible.
    """
    stayed = {move["player"] for move in log["moves"] if move["action"] != "fold"}
    order = [player for player in seats(log) if player in stayed]
    trump = log.get("trump") or log["turn_up"][-1]
    log = log | {"moves": [move for move in log["moves"] if "card" not in move]}
    marking, following, trick = rng.choice([0, 0.2, 0.7]), rng.choice([0, 0.3, 0.8]), []
    for _ in range(tries):
        if len(plays(log)) == 5 * len(order):
            return
        offered = [unplayed_card(log, rng) for _ in range(6)]
        if trick:
            follow = rng.random() < following
            offered.sort(key=lambda card: (card[-1] == trick[0][1].suit) != follow)
        action = "misplay" if rng.random() < marking else "play"
        move = {"player": order[len(trick)], "action": action, "card": offered[0]}
        longer = log | {"moves": [*log["moves"], move]}
        refused = accused(longer)
        yield longer, refused
        if not refused:
            log, trick = longer, [*trick, (move["player"], *read(move["card"]))]
        if len(trick) == len(order):
            rotates = options(log).next_lead == "rotates"
            leader = 1 if rotates else order.index(taker(trick, trump))
            order, trick = order[leader:] + order[:leader], []
