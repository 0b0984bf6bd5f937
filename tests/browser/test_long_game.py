"""The table's Python without the browser, for more hands than are worth clicking through."""

import io
import re
from importlib import import_module

import pytest

import bourre_rules as br
from bourre_rules._game.options import differences
from tests.browser.driver import DOCS


@pytest.fixture
def opened(monkeypatch):
    monkeypatch.syspath_prepend(DOCS / "browser")

    def opened(seed="long", language="en"):
        game = import_module("table").Game()
        game.open(seed, language)
        return game

    return opened


def states(game, hands):
    """Each state of a game in which the player never folds."""
    yield (state := game.state())
    while state["finished"] < hands:
        action = next(choice for choice in state["choices"] if choice != "fold")
        legal = [held["card"] for held in state["cards"] if "why" not in held]
        yield (state := game.act(state["at"], action, legal[:1]))


@pytest.mark.parametrize("preset", br.PRESETS)
def test_whoever_goes_broke_buys_in_again(opened, preset):
    game, messages = opened(), set()
    game.start(8, preset)
    for state in states(game, 60):
        assert len(state["seats"]) == 8
        messages.add(state["message"])
    assert any("You buy 100 more chips." in message for message in messages)
    assert [report.verdict for report in br.validate(io.StringIO(game.log()))] == ["valid"] * 60


def test_the_prize_and_the_risk_that_are_taught_are_what_is_paid(opened):
    game, met = opened(), set()
    game.start(8, "standard")
    for state in states(game, 60):
        lesson = state["lesson"]
        if state["choices"] != ["deal"]:
            if stakes := re.search(r"to win (\d+) chips.* you pay (\d+)", lesson):
                prize, risk = map(int, stakes.groups())
            continue
        result = br.settle(game.hand)
        ante = game.hand.table.chips["You"] - game.hand.chips["You"]
        if result.winner == "You":
            assert result.net["You"] == prize - ante
            met.add("won")
        if "You" in result.bourred:
            assert result.net["You"] == -risk - ante
            paid = f", and pay {risk} chip" if risk else "!"
            assert re.search(f"You[^.!]* are bourré{paid}", state["message"])
            met.add("paid in full" if risk == prize else "short of chips")
        assert all(player in state["message"] for player in result.bourred)
        assert ("take no trick" in lesson) == bool(result.bourred)
        assert ("forgiven" in state["message"]) == bool(result.shortfall)
    assert met == {"won", "paid in full", "short of chips"}


@pytest.mark.parametrize("preset", br.PRESETS)
def test_the_ante_that_is_taught_is_what_is_paid(opened, preset):
    game, met = opened(), set()
    game.start(5, preset)
    for state in states(game, 30):
        hand, lesson = game.hand, state["lesson"]
        if hand.turn is None:
            last = br.settle(hand)
        elif not hand.stayed + hand.folded:
            paid = {
                player: hand.table.chips[player] - hand.chips[player] for player in hand.players
            }
            assert "ante" in lesson
            assert f" {max(paid.values())} chip " in lesson
            assert ("Everyone put" in lesson) == all(paid.values())
            for player in (player for player in paid if not paid[player]):
                reason = "tied for the pot" if player in last.tied else "paid a bourré"
                assert reason in lesson
                met.add(reason)
            assert "tied" not in lesson or preset == "pagat"
    assert met == {"paid a bourré", *["tied for the pot"] * (preset == "pagat")}


@pytest.mark.parametrize(("asked", "code"), [("fr-CA", "fr"), ("EN", "en"), ("de", None)])
def test_the_page_is_told_whether_its_language_is_offered(opened, asked, code):
    game = opened()
    assert game.open("long", asked) == code
    assert game.state()["language"] == (code or "en")


def test_a_dealer_is_told_why_there_is_no_fold(opened):
    game = opened()
    game.start(2, "pagat")
    state = next(state for state in states(game, 200) if state["choices"] == ["draw"])
    assert "A dealer who turns up an ace must play the hand." in state["lesson"]


def test_the_presets_are_still_as_their_sentences_describe():
    """If this fails, rewrite the `preset.` sentences of each language."""
    cinch = {"max_discards": 5, "cinch": "sure_tricks"}
    assert (br.STANDARD.max_discards, br.STANDARD.cinch) == (4, "akq")
    assert {name: differences(rules, br.STANDARD) for name, rules in br.PRESETS.items()} == {
        "standard": {},
        "pagat": cinch | {"dealer_plays_ace": True, "excuse_tied": True},
        "wikipedia": cinch
        | {"declare_first": True, "must_undertrump": False}
        | {"max_discards_by_players": {7: 3, 8: 3}},
    }


@pytest.mark.parametrize("preset", br.PRESETS)
def test_a_game_can_be_taken_up_at_any_move(opened, preset):
    game, copy = opened(), opened()
    game.start(8, preset)
    for state in states(game, 3):
        assert copy.restore(state["snapshot"])
        assert copy.state() == state
        if state["choices"] == ["wait"]:
            expected = br.apply(
                game.hand, game.hand.turn, br.bots.quick(br.view(game.hand, game.hand.turn))
            )
            copy.act(state["at"], "wait")
            assert copy.hand == expected


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-1],
        lambda text: text[:-50] + "\n",
        lambda text: text.splitlines(keepends=True)[0],
        lambda text: text.replace("browser-game/1", "browser-game/2"),
        lambda text: text.replace("bourre-hand/1", "bourre-hand/9"),
        lambda text: text.replace('"hands_saved": 0', '"hands_saved": 7'),
        lambda text: text.replace("You", "Vous"),
        lambda _: "[]\n",
        lambda _: '{"hand": 1}\n',
        lambda _: "[" * 100_000,
    ],
)
def test_a_damaged_snapshot_is_refused_and_changes_nothing(opened, damage):
    *_, last = states(opened(), 2)
    game = opened()
    before = game.state()
    assert not game.restore(damage(last["snapshot"]))
    assert game.state() == before
