"""Logs that are hard to judge: honest ones with parts hidden, and others a little false."""

import copy
import random

from hypothesis import settings

import bourre_rules as br
from tests.rigging import NAMES

CARDS = [str(card) for card in br.DECK]


def seeded(quick):
    """Random generators: `quick` of them, or more in step with a longer profile of Hypothesis."""
    return map(random.Random, range(quick * settings().max_examples // 100))


def house_rules(rng):
    return br.Rules(
        trump_from=rng.choice(["dealer", "dealer", "extra"]),
        declare_first=rng.random() < 0.3,
        dealer_plays_ace=rng.random() < 0.5,
        max_discards=rng.choice([1, 2, 3, 4, 4, 5, 5, 5]),
        must_beat=rng.random() < 0.8,
        beat_after_trump=rng.random() < 0.3,
        must_overtrump=rng.random() < 0.7,
        must_undertrump=rng.random() < 0.7,
        cinch=rng.choice([*["akq", "sure_tricks"] * 2, "honours", "highest_honour", "none"]),
        must_trump=rng.random() < 0.7,
        next_lead=rng.choice(["winner", "winner", "rotates"]),
        must_stay=rng.choice(["nobody", "nobody", "dealer", "last"]),
        misplays=["blocked", *["recallable"] * 3, *["penalised"] * 6][int(rng.random() * 10)],
    )


def lumpy_deck(rng, players, rules):
    """Often a deck that deals long suits and voids, or the top trumps to one player."""
    spread = rng.choice([1, 2, 100])
    cards = sorted(CARDS, key=lambda card: "CDHS".index(card[-1]) + spread * rng.random())
    hands = [cards[5 * seat : 5 * seat + 5] for seat in range(players)]
    rng.shuffle(hands)
    deck = [card for row in zip(*hands, strict=True) for card in row] + cards[5 * players :]
    turned = 5 * players - (rules.trump_from == "dealer")
    trump, seat = deck[turned][-1], rng.choice([0, rng.randrange(players)])
    places = {turned: "A"} if rng.random() < 0.15 else {}
    if rng.random() < 0.5:
        ranks = rng.choice(["A K Q", "A K Q J", "A K J 10", "A Q J 10", "K Q J 10"]).split()
        places |= {seat + players * row: rank for row, rank in enumerate(ranks)}
    for place, rank in places.items():
        other = deck.index(rank + trump)
        deck[place], deck[other] = deck[other], deck[place]
    return deck


def honest_hand(rng, players=None, rules=None):
    """A finished hand, in which every wrong card is marked as a misplay or a recall."""
    players, rules = (
        players or rng.choice([2, 3, 4, 5, 6, 7, 7, 8, 8, 8]),
        rules or house_rules(rng),
    )
    table = br.new_table(NAMES[:players], rules=rules, dealer=rng.choice(NAMES[:players]))
    hand = br.deal(table, lumpy_deck(rng, players, rules))
    folding, greed = rng.choice([0, 0, 0.15, 0.4]), rng.choice([0, 0.5, 0.9, 0.9])
    slipping = rng.choice([0, 0.15, 0.5, 0.9]) * (rules.misplays != "blocked")
    while hand.turn is not None:
        player, held = hand.turn, hand.cards(hand.turn)
        if hand.phase == "play":
            hand = play_a_card(hand, rng, slipping)
        elif rng.random() < folding and not br.why_illegal(hand, player, br.Fold()):
            hand = br.fold(hand, player)
        elif hand.phase == "declare":
            hand = br.stay(hand, player)
        else:
            size = sum(rng.random() < greed for _ in range(rules.max_discards))
            hand = br.draw(hand, player, rng.sample(held, size))
    return hand


def play_a_card(hand, rng, slipping):
    player, legal = hand.turn, br.legal_cards(hand)
    wrong = [card for card in hand.cards(player) if card not in legal]
    waiting = [other for other in hand.tricks if other != player and hand.cards(other)]
    if waiting and rng.random() < slipping / 20:
        other = rng.choice(waiting)
        return br.misplay(hand, other, rng.choice(hand.cards(other)))
    if wrong and rng.random() < slipping:
        recalled = hand.rules.misplays == "recallable" and rng.random() < 0.5
        return br.misplay(hand, player, rng.choice(wrong), recalled=recalled)
    return br.play(hand, player, rng.choice(legal))


def whole_log(hand):
    """Everything about the cards, and nothing about the result."""
    log = br.to_log(hand)
    del log["result"]
    return log


def hidden(log, rng):
    """The log with some of its statements about unseen cards left out."""
    log = copy.deepcopy(log)
    leave_out(log, ["deck"], 0.9, rng)
    leave_out(log["dealt"], list(log["dealt"]), rng.choice([0.15, 0.6, 1, 1]), rng)
    for key in ("count", "discards", "received"):
        chance = rng.choice([0, 0.3, 0.8, 1] if key != "received" else [0.3, 0.8, 1, 1])
        for move in log["moves"]:
            leave_out(move, [key], chance, rng)
    if rng.random() < 0.3:
        log["trump"] = log.pop("turn_up")[-1]
    return log


def leave_out(holder, keys, chance, rng):
    for key in keys:
        if rng.random() < chance:
            holder.pop(key, None)


def cut_short(log, rng):
    """Mostly in the early tricks, where much is still unseen."""
    moves = log["moves"]
    first_lead = len(moves) - len(plays(log))
    least = rng.choice([1, *[first_lead] * 8, len(moves)])
    length = min(rng.randint(least, len(moves)) for _ in range(rng.choice([1, 2])))
    return log | {"moves": moves[:length]}


def without_draws(log, rng):
    """The plays alone, or with the folds, or with who stayed too."""
    kept = rng.choice([[], ["fold"], ["fold", "stay"]])
    opening = [move for move in log["moves"] if "card" not in move][: len(log["players"])]
    opening = [
        {"player": move["player"], "action": "fold" if move["action"] == "fold" else "stay"}
        for move in opening
    ]
    return log | {"moves": [move for move in opening if move["action"] in kept] + plays(log)}


def plays(log):
    return [move for move in log["moves"] if "card" in move]


def partial_log(whole, rng):
    log = cut_short(hidden(whole, rng), rng)
    return without_draws(log, rng) if plays(log) and rng.random() < 0.2 else log


def honest_log(rng, players=None, rules=None):
    return partial_log(whole_log(honest_hand(rng, players, rules)), rng)


def drawn_log(rng, players=None, rules=None):
    """An honest log that stops at the first lead, and often tells the discards alone."""
    hand = honest_hand(rng, players, rules)
    while len(hand.tricks) < 2:
        hand = honest_hand(rng, players, rules)
    log = hidden(whole_log(hand), rng)
    log.pop("deck", None)
    log["moves"] = [move for move in log["moves"] if "card" not in move]
    if rng.random() < 0.7:
        log["dealt"] = {}
        for move in log["moves"]:
            move.pop("received", None)
    return log


def small_position(rng):
    """A log that hides so little that every way to fill it in can be tried."""
    rules = house_rules(rng).replace(max_discards=rng.choice([1, 2, 2, 3]))
    log = cut_short(whole_log(honest_hand(rng, rng.choice([3, 7, 8, 8]), rules)), rng)
    del log["deck"]
    draws = [move for move in log["moves"] if move["action"] == "draw"]
    if draws:
        move = rng.choice(draws)
        move.pop("received" if move["count"] == 1 else "discards", None)
    if rng.random() < 0.2:
        log["trump"] = log.pop("turn_up")[-1]
    return log
