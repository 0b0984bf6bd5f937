"""Advice in words."""

import pytest

import bourre_rules as br
from bourre_rules._advice.hint import hint
from bourre_rules._game.words.catalogue import Catalogue
from tests.rigging import dealt, played

SURE, HOPELESS = "AS KS QS JS 10S", "2C 3C 4D 5D 2S"


@pytest.fixture(autouse=True)
def _little_work(monkeypatch):
    monkeypatch.setattr("bourre_rules._advice.advise._WORK", 1500)


def said(hand, language="en"):
    lines = hint(Catalogue(language, symbols=True), br.view(hand, hand.turn))
    return [line.replace("\N{NO-BREAK SPACE}", "~") for line in lines]


@pytest.mark.parametrize(("declare_first", "move"), [(False, "stand pat"), (True, "stay")])
def test_the_best_action_and_the_runner_up(declare_first, move):
    assert said(dealt(SURE, HOPELESS, declare_first=declare_first)) == [
        f"Best: {move} (100% to win, 0% to go bourré, +1.0 chips on average).",
        "Next best: fold (-1.0 chips on average, 2.0 behind the best).",
    ]


def test_french_has_its_own_numbers():
    assert said(dealt(SURE, HOPELESS), "fr") == [
        "Le mieux~: garder son jeu (100~% de chances de gagner, 0~% de faire bourré,"
        " +1,0 jeton en moyenne).",
        "Sinon~: passer (-1,0 jeton en moyenne, 2,0 de moins que le meilleur choix).",
    ]


def test_an_only_card_has_no_runner_up():
    (only,) = said(played(dealt(SURE, HOPELESS), "AS"))
    assert only.startswith("Best: play 2♠ (0% to win, 100% to go bourré, -")


def test_asking_again_gives_the_same_answer():
    hand = dealt("AS 9S 8S 3H 2H", HOPELESS)
    assert said(hand) == said(hand)
    assert said(hand)[0].startswith("Best: discard 2♥")
