import re

from hypothesis import given, settings

import bourre_rules as br
from bourre_rules import strategies
from tests.rigging import dealt, played, record, with_tricks


def drawn(value, mark=r"\w+"):
    """The cards in a value's picture that have this mark."""
    slot = rf'bourre-slot bourre-{mark}">(?:<span class="[\w-]+">[^<]*</span>)*<[^>]*'
    found = re.findall(slot + r'aria-label="(\w+) of (\w)', value._repr_html_())
    return {br.Card.parse(rank + suit) for rank, suit in found}


@settings(max_examples=settings().max_examples // 2)
@given(strategies.hands())
def test_a_hand_shows_what_is_on_the_table_and_a_view_adds_its_own_cards(hand):
    on_table = {hand.turn_up, *(card for _, card in hand.trick + hand.last_trick)}
    assert hand._repr_html_() == br.view(hand, None)._repr_html_()
    assert drawn(hand) == on_table
    for player in hand.players:
        assert drawn(br.view(hand, player)) == on_table | set(hand.cards(player))


def test_the_best_card_of_each_trick_and_the_legal_cards_are_ringed():
    hand = played(dealt("2C 9D 3S 4S 5S", "KC 8D 4D 6S 2H"), "2C KC 8D")
    view = br.view(hand, "Ann")
    assert drawn(view, "marked") == set(map(br.Card.parse, ["KC", "8D", "9D"]))
    assert drawn(view, "barred") == set(map(br.Card.parse, ["3S", "4S", "5S"]))


def as_text(value):
    """The lines that are left when a viewer strips the style and keeps the blocks."""
    page = re.sub(r"(?s)<style>.*</style>|\ufe0e", "", value._repr_html_())
    return re.sub("<[^>]*>", "", re.sub("</(div|p|h3)>", "\n", page)).split("\n")


def test_a_picture_reads_as_text_without_its_style():
    hand = played(dealt("2C 9D 3S 4S 5S", "KC 8D 4D 6S 2H"), "2C KC 8D")
    lines = as_text(br.view(hand, "Ann"))
    assert "2♣, Ann; K♣, Bo (takes it)" in lines
    assert "9♦ (legal); 3♠; 4♠; 5♠" in lines
    (report,) = br.validate(br.to_log(hand))
    assert "move 3: 2♣, Ann; move 4: K♣, Bo (takes it)" in as_text(report)


def test_a_finished_hand_names_its_winner_and_a_name_stays_text():
    hand = with_tricks(br.new_table(["<b>", "Bo"]), **{"<b>": 5, "Bo": 0})
    (report,) = br.validate(br.to_log(hand))
    assert re.search("took 5.*&lt;b&gt;.*wins.*took 0.*Bo.*bourré", hand._repr_html_())
    for value in (hand, br.view(hand, "<b>"), report):
        assert "&lt;b&gt;" in value._repr_html_()
        assert "><b><" not in value._repr_html_()


def test_a_report_draws_its_cards_unless_it_is_malformed():
    hand = with_tricks(br.new_table(["Ann", "Bo"]), Ann=3, Bo=2)
    revoke = record("Ann draw 0; Bo draw 0; Ann 2C; Bo 3D; Ann 4D; Bo KC")
    (valid,), (invalid,), (malformed,) = map(br.validate, (br.to_log(hand), revoke, {"moves": 1}))
    assert valid.verdict == "valid"
    assert drawn(valid) >= {action.card for _, action in hand.moves[2:]}
    assert br.Card.parse("3D") in drawn(invalid, "fault")
    assert "play.follow-suit" in invalid._repr_html_()
    assert drawn(malformed) == set()
    assert ">malformed<" in malformed._repr_html_()
