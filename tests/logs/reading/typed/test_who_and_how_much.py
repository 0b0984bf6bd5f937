"""A player who is dropped, or a sum that is missed, would change what a dispute costs."""

import io

import pytest
from click.testing import CliRunner

import bourre_rules as br
from bourre_rules._cli import main

TRICKS = "1. Ann AH, Bo 7H, Cy 2H\n2. Ann QS, Bo 3S, Cy 8S\n"
DEAL = "Cy dealt, clubs trump\n"


def report(text):
    (only,) = br.validate(io.StringIO(text))
    return only


def players(text):
    found = report(text)
    assert found.recap, found.findings
    return set(found.recap.players)


@pytest.mark.parametrize(
    ("said", "passed"),
    [
        ("Di: pass.", {"Di"}),
        ("Players passing: Di, Ed", {"Di", "Ed"}),
        ("Di passed, and so did Ed", {"Di", "Ed"}),
        ("Di + Ed out", {"Di", "Ed"}),
        ("Di foldid", {"Di"}),
        ("Di and Ed were out too", {"Di", "Ed"}),
        ("5 of us. Di passed, and one more", {"Di", "(unnamed 1)"}),
        ("5 guys, rest folded", {"(unnamed 1)", "(unnamed 2)"}),
        ("How many players: 4\nWho dealt: Cy\nThe rest passed", {"(unnamed 1)"}),
        ("Two dropped out", {"(unnamed 1)", "(unnamed 2)"}),
        ("Buck and Di passed", {"Buck", "Di"}),
        ("passed: Di, Drew", {"Di", "Drew"}),
        ("Di: (passed)", {"Di"}),
        (",Di,,,folded", {"Di"}),
        ("We were at the camp, Di sat it out", {"Di"}),
        ("Di threw hers in", {"Di"}),
        ("Di sat this one out (passed).", {"Di"}),
        ("Players: Ann, Lt. Di (passed), Bo, Cy", {"Lt. Di"}),
    ],
)
def test_all_who_passed_were_dealt_in(said, passed):
    assert players(f"{DEAL}{said}\n{TRICKS}") == {"Ann", "Bo", "Cy", *passed}


def test_players_may_be_numbered():
    text = f"{DEAL}Player 4 folded\n{TRICKS}"
    for number, name in enumerate(("Ann", "Bo", "Cy"), 1):
        text = text.replace(name, f"Player {number}")
    assert players(text) == {f"Player {number}" for number in range(1, 5)}


def test_a_row_a_player_has_its_names_first_and_remarks_beside_them():
    rows = "Name,In,1,2,Notes\nDi,out,,,\nAnn,in,AH,QS,\nBo,in,7H,3S,\nCy,in,2H,8S,dealer\n"
    recap = report(f"{rows}Trump,clubs\n").recap
    assert (set(recap.players), recap.dealer) == ({"Ann", "Bo", "Cy", "Di"}, "Cy")


@pytest.mark.parametrize(
    "text",
    [
        DEAL + "Ann: [Ah]\nBo: [7h]\nCy: [2h]\nAnn: [Qs]\nBo: [3s]\nCy: [8s]\n",
        "cy dealt, clubs trump, no draw\nah ann, 7h bo, 2h cy\nqs ann, 3s bo, 8s cy\n",
        DEAL + "ann leads [Ah]\nbo plays [7h]\ncy plays [2h]\n" + TRICKS.split("\n")[1],
        DEAL + "Rd 1 Ann A hrts, Bo w/ 7 harts, Cy 2H\nRd 2 Ann Q spds, Bo 3S, Cy 8S",
        DEAL + "Ann led the ace of hearts, Bo played the seven and Cy the two.\n"
        "Ann led the QS. Bo the 3S, Cy the 8S.",
        DEAL + ",Ann,Bo,Cy\nTrick 1,AH,7H,2H\nTrick 2,QS,3S,8S\n",
        DEAL + "1. N: AH  E: 7H  Cy: 2H\n2. N: QS  E: 3S  Cy: 8S\n",
        DEAL + "Ann Doe [9:02 PM]\nme AH, Bo 7H, Cy 2H\nBo Roe [9:03 PM]\nAnn QS, me 3S, Cy 8S\n",
        "Cy dealt... clubs...\n" + TRICKS,
        "Cy dealt and clubs was the trump suit\n" + TRICKS,
        "players=3 ante=5 pot=15\n" + DEAL + TRICKS,
        "Nobody passed. " + DEAL + TRICKS + "Didn't play the last one out.",
        DEAL + TRICKS + "We passed on playing that one out.",
        "Cy dealt. Atout (trump) was clubs.\n" + TRICKS,
        DEAL + TRICKS.replace("1.", "Hand 1:").replace("2.", "Hand 2:"),
        DEAL + TRICKS.replace(", Bo", "; Bo, the").replace(", Cy", "; Cy, the"),
        DEAL + TRICKS.replace("Ann", "Ann ......").replace(", Bo", ".... Buck"),
        DEAL + "Ann AH\nBo 7H\nCy 2H\nTrick 1 to Ann\nAnn QS\nBo 3S\nCy 8S\nTrick 2 to Ann\n",
        DEAL + "Trick 1\n1. Ann AH\n2. Bo 7H\n3. Cy 2H\nTrick 2\n1. Ann QS\n2. Bo 3S\n3. Cy 8S\n",
        DEAL + "Players: Ann (me), Bo, Cy\n" + TRICKS.replace("2. Ann", "2. me"),
        DEAL + TRICKS.replace("3S", "the trey of spades").replace("2H", "deuce of hearts"),
        DEAL + TRICKS.replace("1.", "First book:").replace("2.", "Second book:"),
        DEAL + TRICKS.replace("1.", "On the first trick").replace("\n2.", ". On the second"),
        "Cy dealt and exposed 9C.\n" + TRICKS,
        "Bo Doe · 2h\n" + TRICKS + DEAL,
        "3 players, dlr Cy, 9C was the flip\nBo pitched 2D, got 3S\n" + TRICKS,
    ],
)
def test_more_ways_to_write_the_same_cards(text):
    cards = [str(move.card) for move in report(text).recap.moves]
    assert cards == ["AH", "7H", "2H", "QS", "3S", "8S"]


@pytest.mark.parametrize(
    "said",
    ["5 a head", "5 bucks each", "Each of us put up $5", "ante was a fiver", "5 dollars to ante"],
)
def test_the_ante_as_it_is_said(said):
    assert report(f"{DEAL}{said}\n{TRICKS}").rules.ante == 5


@pytest.mark.parametrize(
    "said",
    [
        "Amount in pot: 30",
        "total $30",
        "10 a man 30 in the pot",
        "Thirty dollars riding on it",
        "30 bucks in the middle and everybody stayed",
    ],
)
def test_the_pot_as_it_is_said(said):
    rest = "3. Ann 9D, Bo KD, Cy 3D\n4. Bo 4C, Cy 6C, Ann JS\n5. Cy 10H, Ann 4D, Bo 8D\n"
    assert report(f"{DEAL}{said}\n{TRICKS}{rest}").recap.pot == 30


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("Bo: hang on, this one was diamonds", "may give another trump"),
        ("There were five of us", "More players are counted"),
        ("Di passed. Two others folded", "More players are counted"),
        ("Di looked at her cards and passed", "Who passed is not clear"),
        ("Di, who came late, folded", "Who passed is not clear"),
    ],
)
def test_text_that_is_not_read_but_bears_on_the_ruling_is_refused(said, cause):
    found = report(f"{DEAL}{TRICKS}{said}\n")
    assert found.verdict == "malformed"
    assert cause in found.findings[0].message


def test_a_card_that_was_had_at_the_end_of_the_last_trick_was_played():
    rest = "3. Ann 9D, Bo KD, Cy 3D\n4. Bo 4C, Cy 6C, Ann JS\n5. Cy 10H, Ann 4D, and Bo had the 8D"
    assert report(DEAL + TRICKS + rest).verdict == "valid"


def test_a_card_that_was_had_in_a_trick_was_played():
    rest = "3. Ann 9D, Bo had the KD, Cy 3D\n4. Bo 4C, Cy 6C, Ann JS\n5. Cy 10H, Ann 4D, Bo 8D"
    assert report(DEAL + TRICKS + rest).verdict == "valid"


def test_the_cards_left_in_every_hand_make_no_last_trick():
    rest = "3. Ann 9D, Bo KD, Cy 3D\n4. Bo 4C, Cy 6C, Ann JS\nAnn had 4D, Bo had 8D, Cy had 10H"
    assert report(DEAL + TRICKS + rest).verdict == "incomplete"


@pytest.mark.parametrize(
    "told",
    [
        "Ann led the AH, Bo trumped with the seven, Cy 2H. Ann led QS, Bo 3S, Cy 8S.",
        "Ann led the AH, Bo 7H, Cy 2H. Ann came back with QS, Bo the three, Cy 8S.",
    ],
)
def test_a_suit_is_supplied_only_to_one_who_follows_a_card_said_to_be_led(told):
    assert report(DEAL + told).verdict == "malformed"


def test_a_dealer_who_may_be_a_player_known_by_an_initial_is_asked_about():
    found = report(DEAL + TRICKS.replace("Cy", "C"))
    assert 'Is "Cy" "C"?' in found.findings[0].message


def test_the_only_rival_needs_no_name():
    assert players("he dealt, clubs trump\nI led AH, he played 7H\nI led QS, he put 3S") == {
        "me",
        "he",
    }


def test_a_total_that_is_not_money_is_no_pot():
    rest = "3. Ann 9D, Bo KD, Cy 3D\n4. Bo 4C, Cy 6C, Ann JS\n5. Cy 10H, Ann 4D, Bo 8D\n"
    assert report(f"{DEAL}With those watching, 9 total\n{TRICKS}{rest}").recap.pot == 3


def test_dollars_in_thousands():
    assert report(f"{DEAL}ante $1,400\n{TRICKS}").rules.ante == 1400


def test_a_first_play_that_is_taken_for_the_turn_up_accuses_nobody():
    assert (
        report("Cy dealt and Ann AH\nBo 7H\nCy 2H\nAnn QS\nBo 3S\nCy 8S\n").verdict == "malformed"
    )


@pytest.mark.parametrize("said", ["Bo was dealt 9C", "Cy dealt me the 9C"])
def test_a_card_dealt_to_a_player_is_no_turn_up(said):
    assert report(f"{said}\n{TRICKS}").verdict == "malformed"


def test_a_later_hand_of_a_file_gets_no_figure_for_a_pot_that_may_hold_a_carry():
    notes = f"ante 2\nHand 1\n{DEAL}{TRICKS}Hand 2\n{DEAL}{TRICKS}"
    said = CliRunner().invoke(main, ["ledger", "-"], input=notes).stdout
    assert ("hand 2 of the file" in said, " ".join(said.split()).count("The pot was 6")) == (
        True,
        1,
    )


@pytest.mark.parametrize("name", ["JD", "Bartholomew the Third"])
@pytest.mark.parametrize("last", ["", ", Bo 2H, {} JD"])
def test_a_listed_player_is_no_card_and_keeps_a_whole_name(name, last):
    notes = f"players: Ann, Bo, {name}\ndealer: {name}\ntrump: spades\n1. Ann AH{last.format(name)}"
    found = report(notes)
    assert (found.verdict, found.recap.dealer, found.recap.turn_up) == ("incomplete", name, None)


def test_a_player_called_jd_may_lead_the_jack_of_diamonds():
    (move,) = report("players: JD, Bo, Cy\ndealer: Cy\ntrump: spades\n1. JD JD").recap.moves
    assert (move.player, str(move.card)) == ("JD", "JD")


def test_no_player_is_made_up_where_the_notes_say_that_nobody_passed():
    (finding,) = report("4 players, nobody passed\n" + DEAL + TRICKS).findings
    assert "More players are counted than are named" in finding.message


@pytest.mark.parametrize("name", ["Moe", "Meg", "Mae"])
def test_a_name_is_no_misspelling_of_me(name):
    notes = f"{name} passed. " + DEAL + TRICKS.replace("Bo", "me")
    assert set(report(notes).recap.players) == {"Ann", "me", "Cy", name}
