"""Hands with chosen cards or a chosen outcome, and short ways to write logs."""

import io
import json
import random
from pathlib import Path

import pytest

import bourre_rules as br

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "docs" / "examples"
DECK = sorted(br.shuffle(0))
NAMES = ["Ann", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]


def spelled(cards):
    return " ".join(map(str, cards))


def deck_for(*hands, stock=""):
    """A log's deck for these hands, from the dealer's left; the very last card is turned up."""
    table = br.new_table(NAMES[: len(hands)])
    held = dict(zip(table.players, hands, strict=True))
    return list(map(str, br.arrange(table, hands=held, stock=stock, seed=0)))


def dealt(*hands, stock="", rules=br.STANDARD, chips=None, **options):
    table = br.new_table(NAMES[: len(hands)], rules=rules.replace(**options), chips=chips)
    return br.deal(table, deck_for(*hands, stock=stock))


def played(hand, cards=""):
    """Everyone left to speak stands pat, and then these cards are played in turn."""
    while hand.phase in ("declare", "draw"):
        hand = br.stay(hand, hand.turn) if hand.phase == "declare" else br.draw(hand, hand.turn)
    for card in cards.split():
        hand = br.play(hand, hand.turn, card)
    return hand


def legal(hand):
    return spelled(br.legal_cards(hand))


def refused(move, *arguments):
    with pytest.raises(br.IllegalMove) as caught:
        move(*arguments)
    return caught.value.rule


def finish(hand, rng):
    while hand.turn is not None:
        hand = br.apply(hand, hand.turn, rng.choice(br.legal_actions(hand)))
    return hand


def with_tricks(table, **tricks):
    """A finished hand in which just these players stay, and take these tricks."""
    for seed in range(10_000):
        hand = br.deal(table, br.shuffle(seed))
        if hand.turn_up.rank == 14:
            continue
        while hand.phase == "draw":
            hand = br.draw(hand, hand.turn) if hand.turn in tricks else br.fold(hand, hand.turn)
        hand = finish(hand, random.Random(seed))
        if hand.tricks == tricks:
            return hand
    raise AssertionError(f"no deal gave {tricks}")


def next_pot(result):
    return br.deal(result.table, br.shuffle(0)).pot


def moves(text):
    """Moves as "Ann fold; Bo draw 2; Cy draw 2C 3C > 4C 5C; Bo AS; Cy misplay KS"."""
    written = []
    for player, word, *rest in (move.split() for move in text.split(";") if move.strip()):
        move = {"player": player, "action": word}
        if word == "draw" and rest and rest[0].isdigit():
            move["count"] = int(rest[0])
        elif word == "draw":
            discards, _, received = " ".join(rest).partition(">")
            stated = {"discards": discards.split(), "received": received.split()}
            move |= {key: cards for key, cards in stated.items() if cards}
        elif word == "misplay":
            move["card"] = rest[0]
        elif word not in ("fold", "stay"):
            move |= {"action": "play", "card": word}
        written.append(move)
    return written


def record(text="", players=2, turn_up="9H", **fields):
    names = NAMES[:players]
    head = {"players": names, "dealer": names[-1], "turn_up": turn_up}
    return head | {"moves": moves(text)} | fields


def faults(report):
    return [(finding.rule, finding.move) for finding in report.findings]


def judged(source, **options):
    """Each hand's faults, or its verdict if it has none. Text and bytes are a file's content."""
    if isinstance(source, str | bytes):
        source = io.BytesIO(source.encode() if isinstance(source, str) else source)
    return [faults(report) or report.verdict for report in br.validate(source, **options)]


def verdict(hand_record, **options):
    (only,) = judged(hand_record, **options)
    return only


def lines(*records):
    return "".join(json.dumps(one, ensure_ascii=False) + "\n" for one in records)


def blamed(log):
    """The rule, move and player of each finding on the last hand."""
    *_, report = br.validate(log)
    return [(finding.rule, finding.move, finding.player) for finding in report.findings]
