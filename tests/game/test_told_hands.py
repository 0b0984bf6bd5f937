"""Settlements and views in words."""

import random
import re
from collections import Counter

import pytest
from attrs import evolve

import bourre_rules as br
from tests.rigging import NAMES, dealt, finish, played, with_tricks

WIN, TIE = {"Ann": 3, "Bo": 2, "Cy": 0}, {"Ann": 2, "Bo": 2, "Cy": 1}


@pytest.mark.parametrize(
    ("options", "tricks", "text"),
    [
        (
            {},
            WIN,
            "Ann wins the pot of 3 chips. Cy is bourré, and pays 3 chips."
            " The next pot starts with 3 chips.",
        ),
        ({}, TIE, "Ann and Bo tie. The next pot starts with 3 chips."),
        (
            {"tie": "split"},
            TIE,
            "Ann and Bo tie, and win 1 chip each. The next pot starts with 1 chip.",
        ),
        (
            {"win_cap": 2, "penalty_cap": 2, "penalty_to": "winner"},
            WIN,
            "Ann wins 2 of the 3 chips in the pot. Cy is bourré, and pays Ann 2 chips."
            " The next pot starts with 1 chip.",
        ),
        (
            {"ante": 4},
            WIN,
            "Ann wins the pot of 12 chips. Cy is bourré, and pays 6 chips."
            " Cy is 6 chips short of the ante or penalty, which is forgiven."
            " The next pot starts with 6 chips.",
        ),
        ({"ante": 0}, WIN, "Ann wins the hand. Cy is bourré!"),
    ],
)
def test_a_settlement_gives_its_amounts(options, tricks, text):
    table = br.new_table(NAMES[:3], rules=br.Rules(**options), chips=10)
    result = br.settle(with_tricks(table, **tricks))
    assert br.describe(result) == text
    assert br.describe(evolve(result, paid={})) == text  # as release 0.1.0 stored it


def chips_moved(text):
    """What a reader of a settlement would add to each stack."""
    moved = Counter()
    for sentence in re.split("[.!]", text):
        players = re.findall("|".join(NAMES), sentence)
        if won := re.search(r"wins? (?:the pot of )?(\d+)", sentence):
            moved.update(dict.fromkeys(players, int(won[1])))
        elif paid := re.search(r"pays? ([A-Z]\w+ )?(\d+)", sentence):
            winner = players.pop() if paid[1] else "the pot"
            moved.subtract(dict.fromkeys(players, int(paid[2])))
            moved[winner] += int(paid[2]) * len(players)
    return moved


def test_the_amounts_that_are_told_are_those_that_are_paid():
    chance = random.Random(0)
    for seed in range(300):
        rules = br.Rules(
            ante=chance.choice([0, 1, 3]),
            stay_ante=chance.choice([0, 2]),
            tie=chance.choice(["carry", "split"]),
            penalty_to=chance.choice([br.STANDARD.penalty_to, "winner"]),
            win_cap=chance.choice([None, 7]),
            penalty_cap=chance.choice([None, 6]),
            tricks_to_win=chance.choice([br.STANDARD.tricks_to_win, 3]),
        )
        chips = {name: chance.randint(1, 20) for name in NAMES[: chance.randint(2, 8)]}
        table = br.new_table(list(chips), rules=rules, chips=chips)
        hand = finish(br.deal(table, br.shuffle(seed)), chance)
        result = br.settle(hand)
        moved = chips_moved(text := br.describe(result))
        assert {name: hand.chips[name] + moved[name] for name in chips} == result.table.chips
        assert ("forgiven" in text) == bool(result.shortfall)
        assert "took a card back" not in text


def test_a_card_taken_back_is_told_to_the_end():
    hand = played(dealt("2C 3D 4D 5D AH", "AC KH QH JH 10H", misplays="recallable"), "2C")
    hand = br.misplay(hand, "Bo", "KH", recalled=True)
    assert br.describe(br.events(hand, None)[-1]) == (
        "Bo shows KH and takes it back. Bo must play again, and cannot win the pot."
    )
    assert "Bo: -1 chip, dealer, stood pat, cannot win the pot." in br.describe(br.view(hand, None))
    result = br.settle(finish(hand, random.Random(0)))
    assert (
        br.describe(result)
        == "Bo took a card back, and so cannot win. Ann wins the pot of 2 chips."
    )


def test_a_view():
    hand = dealt("2C 3C 4C 5C 6C", "AS KS 2D 3D 4H", "QS JS 5D 6D 9H", chips=10)
    assert br.describe(br.view(hand, "Ann")).splitlines()[-1] == (
        "It is Ann's turn. Ann may discard up to 4 cards, stand pat or fold."
    )
    hand = played(br.fold(hand, "Ann"), "AS JS KS")
    assert br.describe(br.view(hand, "Cy"), names={"Cy": "You"}).splitlines() == [
        "Hand 1, for a pot of 3 chips. 9H is turned up, so hearts are trumps.",
        "Ann: 9 chips, folded. Bo: 9 chips, 1 trick. You: 9 chips, dealer, no trick.",
        "Trick 2: KS (Bo).",
        "You hold 5D, 6D, 9H and QS.",
        "It is your turn. You may play QS.",
    ]
    text = br.describe(br.view(br.play(hand, "Cy", "QS"), None), language="fr", symbols=True)
    assert text.replace("\N{NO-BREAK SPACE}", " ").splitlines() == [
        "Donne 1, pour un pot de 3 jetons. La retourne est 9♥ : l'atout est cœur.",
        "Ann : 9 jetons, hors jeu. Bo : 9 jetons, 2 plis. Cy : 9 jetons, donneur, aucun pli.",
        "Pli 2 : R♠ (Bo), D♠ (Cy). Bo remporte le pli.",
        "C'est au tour de Bo.",
    ]


@pytest.mark.parametrize("preset", br.PRESETS)
def test_a_view_names_its_players_cards_and_no_hidden_one(preset):
    chance = random.Random(preset)
    for seed, players in enumerate([2, 4, 8]):
        table = br.new_table(NAMES[:players], rules=br.PRESETS[preset], chips=5)
        hand = br.deal(table, br.shuffle(seed))
        while True:
            shown = [event.card for event in br.events(hand, None) if isinstance(event, br.Played)]
            for viewer in (None, "Ann", hand.turn):
                text = br.describe(br.view(hand, viewer))
                named = set(map(br.Card.parse, re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b", text)))
                own = set(hand.cards(viewer) if viewer else ())
                assert own <= named <= {*own, *shown, hand.turn_up}
            if hand.turn is None:
                break
            hand = br.apply(hand, hand.turn, chance.choice(br.legal_actions(hand)))
        assert text.endswith(br.describe(br.settle(hand)))
