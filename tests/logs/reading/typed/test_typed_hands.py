import io
import re
from decimal import Decimal

import pytest

import bourre_rules as br
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reading.typed import EXAMPLE, typed_sheet, typed_text

FACTS = "trump: clubs\n"
TRICKS = (
    "1. Zoé AH, Big Lou 7H, Cy 2H\n2. Zoé QS, Big Lou 4C, Cy 8S\n3. Big Lou 5S, Cy 9S, Zoé JS\n"
)
PLAYS = [play for line in TRICKS.splitlines() for play in line[3:].split(", ")]
GRID = "Trick,Zoé,Big Lou,Cy\n1,AH,7H,2H\n2,QS,4C,8S\n3,JS,5S,9S\nTrump,clubs\n"
BARE = "Ah 7h 2h\nQs 4c 8s\n5s 9s Js\n"
ROWS = "".join(",".join(play.rsplit(" ", 1)) + "\n" for play in PLAYS)


def read(text, house=None):
    (entry,) = typed_text(text, house)
    return entry


def report(text):
    (only,) = br.validate(io.StringIO(text))
    return only


def plays(entry):
    assert entry.problem is None
    return [f"{m['player']} {m['card']}" for m in entry.value["moves"] if "card" in m]


@pytest.mark.parametrize(
    "text",
    [
        FACTS + TRICKS,
        FACTS + TRICKS.replace(",", ""),
        FACTS + "\n".join(reversed(TRICKS.splitlines())),
        FACTS
        + TRICKS.replace("2. Zoé QS, Big Lou", "TRICK 2 - ZOE: queen of spades; big  lou played"),
        FACTS + TRICKS.replace("3. Big Lou 5S, Cy 9S", "3) Big Lou (5♠️) and Cy - 9 of spades"),
        "Clubs are trumps. Players: Zoé, Big Lou and Cy\n" + BARE,
        "players: Big Lou, Di, Cy, Zoé; Di passed; Cy dealt\n" + FACTS + BARE,
        FACTS + TRICKS.replace("2H\n", "2H\nZoé wins with AH\n"),
        FACTS + "".join(f"{play}\n" for play in PLAYS).replace("2H\n", "2H\nZoé wins with AH\n"),
        FACTS + "Trick,P1,X,P2,Y,P3,Z\n" + re.sub(r"\. |, | (?=\w[CDHS]\b)", ",", TRICKS),
        GRID,
        GRID.replace(",", ";"),
        GRID.replace(",", "\t"),
        GRID.replace(",", " | "),
        FACTS + "Player,Card\n" + ROWS,
    ],
)
def test_every_form_gives_the_same_plays(text):
    assert plays(read(text)) == PLAYS
    (finding,) = report(text).findings
    assert (finding.rule, finding.player) == ("play.follow-suit", "Big Lou")
    assert "4c" in text.split("\n")[finding.line - 1].lower()


@pytest.mark.parametrize("name", ["JD", "Ace", "Trump", "Pot", "Mr. T", "J.R.", "Big D", "O'Neil"])
def test_a_name_may_look_like_a_card_or_a_key(name):
    for text in (FACTS + TRICKS, GRID):
        entry = read(f"{name} dealt\n{text.replace('Cy', name)}")
        assert plays(entry) == [play.replace("Cy", name) for play in PLAYS]
        assert (entry.value["dealer"], entry.warnings) == (name, ())


@pytest.mark.parametrize(
    ("fact", "key", "value"),
    [
        ("DEALER zoe", "dealer", "Zoé"),
        ("Cy dealt (turned the 6).", "turn_up", "6C"),
        ("Turn-up,6♣,,", "turn_up", "6C"),
        ("rules Pagat; ante 2", "rules", {"preset": "pagat", "ante": 2}),
        ("The pot was $20", "carry_in", 17),
        ("Everyone stayed but Di", "players", ["Di", "Zoé", "Big Lou", "Cy"]),
        ("Di and Ed folded", "players", ["Di", "Ed", "Zoé", "Big Lou", "Cy"]),
        ("Big Lou took the pot!", "result", {"winner": "Big Lou"}),
        ("Cy went bourré", "result", {"bourred": ["Cy"]}),
    ],
)
def test_facts(fact, key, value):
    entry = read(f"{fact}\n{FACTS}{TRICKS}")
    assert (entry.value[key], entry.warnings) == (value, ())


@pytest.mark.parametrize("text", ["I doubt that Cy won", "Cy won?", "as usual", "maybe Zoé dealt"])
def test_other_text_is_listed_and_changes_nothing(text):
    entry = read(FACTS + TRICKS + text)
    assert entry.value == read(FACTS + TRICKS).value
    assert entry.warnings == (f'Not read: "{text}" (line 5).',)


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (FACTS + TRICKS + "I think Cy had the 7D", 5, "not plainly played"),
        (FACTS + TRICKS + "Cy denies he had the 7D", 5, "not plainly played"),
        (FACTS + TRICKS + "Zoé: Cy had 7D\nCy: no I didn't", 6, "all agree"),
        (FACTS + TRICKS + "EDIT: Cy's second card was the 2S", 5, "corrects"),
        (FACTS + TRICKS + "Cy had AH", 5, "two places"),
        (FACTS + TRICKS + "Cy had 2D 3D 4D", 2, "more than five"),
        (FACTS + TRICKS + "wait no, it was the jack", 5, "corrects"),
        (FACTS + TRICKS.replace("Zoé JS", "Zoé ??"), 4, "in place of"),
        (FACTS + TRICKS + "Five of us", 5, "More players"),
        (FACTS + TRICKS + "I dealt", 2, 'Who is "I"'),
        (FACTS + "Al 2H, Bo 3H\nBo 4S, Al 2H", 2, "played twice"),
        (FACTS + "Al: 2H 3H 4H\nBo: 5H 6H 7H\nCy: 8H 9H JH", 2, "Name the player"),
        (FACTS + TRICKS + "players: " + "Al " * 990, 5, "at most 8"),
        (FACTS + TRICKS.replace("Cy 8S", "Sy 8S"), 3, '"Sy" is not one of'),
        (FACTS + TRICKS.replace(", Cy 8S", ""), 3, "has 2 cards"),
        (FACTS + TRICKS.replace("3.", "4."), 4, "where trick 3 should"),
        (FACTS + TRICKS + "hearts trump", 5, "Keep one"),
        (FACTS + TRICKS + "Lou dealt", 5, 'Is "Lou" "Big Lou"?'),
        (FACTS + TRICKS + "Cy passed", 5, "yet plays"),
        (FACTS + TRICKS + "rules: cajun", 5, "presets"),
        (TRICKS + "turned 4C", 2, "dealer: NAME"),
        (TRICKS, 1, "trump: hearts"),
        (FACTS + BARE, 2, "players:"),
        (GRID.replace("4C", "4X"), 3, "is no card"),
        (FACTS + "A 2H, B 3H\nA 2S, B 3S\nA 2D, B 3D", 2, "same player"),
    ],
)
def test_doubt_accuses_nobody(text, line, says):
    found = report(text)
    assert (found.verdict, found.findings[0].line) == ("malformed", line)
    assert says in found.findings[0].message


def test_the_pot_is_as_given_under_the_rules_in_force():
    house = RuleChooser(overrides={"ante": 5})
    assert read(f"pot 20\n{FACTS}{TRICKS}", house).value["carry_in"] == 5


def test_a_wrong_winner_in_a_sheet_is_found_at_its_row():
    rows = [["Trump", "clubs"], [], ["Trick", "Al", "Bo", "Won by"], ["1", "2H", "3H", "al"]]
    (entry,) = typed_sheet(rows)
    assert entry.value["result"] == {"trick_winners": ["Al"]}
    assert entry.line_of(("result", "trick_winners", 1)) == 4


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Cy dealt, hearts trump",
        "a,b\n1,2",
        "player,card,event\nA,2H,x",
        "hand,player,card\n1,A,2H\n1,B,3H",
        "id,user,what\n1,A,2H\n2,B,3H",
    ],
)
def test_text_without_a_trick_is_no_hand(text):
    assert typed_text(text) == []


def test_the_example_can_be_copied():
    assert report(EXAMPLE).verdict == "incomplete"


@pytest.mark.parametrize(
    ("words", "ante", "pot"),
    [
        ("ante 25 cents, pot $3.75", "0.25", "3.75"),
        ("a quarter each, two fifty in the pot", "0.25", "2.50"),
        ("Dollar ante, $20 in the pot", "1", "20"),
        ("dime ante 40 cents in pot", "0.10", "0.40"),
        ("5c ante, pot of half a dollar", "0.05", "0.50"),
        ("pot 20.50", None, "20.50"),
        ("pot twenty-five bucks", None, "25"),
    ],
)
def test_money_is_read_as_meant(words, ante, pot):
    entry = read(f"{words}\n{FACTS}{TRICKS}")
    paid = entry.value.get("rules", {}).get("ante", 1)
    assert (paid, entry.value["carry_in"] + 3 * paid) == (Decimal(ante or 1), Decimal(pot))
    assert (entry.typed.knows_pot, entry.typed.knows_ante) == (True, ante is not None)


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("Bo still had the jack of spades", "invalid"),
        ("We found the JS in Bo's hand", "invalid"),
        ("Bo threw 2D and drew JS", "invalid"),
        ("Bo was dealt JS 2D 3D 4D 7H", "incomplete"),
        ("Bo had JS but threw it away", "incomplete"),
        ("Bo still had the jack of diamonds", "incomplete"),
    ],
)
def test_a_card_that_was_held_is_evidence_though_it_is_never_played(words, verdict):
    found = report(f"{FACTS}1. Al AH, Bo 7H\n2. Al QS, Bo 4C\n{words}")
    assert found.verdict == verdict
    assert [(f.rule, f.player) for f in found.findings] in ([], [("play.follow-suit", "Bo")])


@pytest.mark.parametrize(("stamp", "name"), [("", "me"), ("[9:02] Cy: ", "Cy")])
def test_the_writer_is_one_player(stamp, name):
    text = f"{stamp}I dealt, clubs trump. Di, Ed and Flo passed\n{stamp}Al AH, me 7H"
    assert read(text).value["players"] == ["Di", "Ed", "Flo", "Al", name]


def test_each_hand_of_a_file_is_read_and_the_ante_stands():
    first, second = typed_text(f"ante 2\nHand 1\n{FACTS}{TRICKS}Hand 2\n{GRID}")
    assert plays(first) == plays(second) == PLAYS
    assert second.value["rules"] == {"ante": 2}


@pytest.mark.parametrize("heading", ["Hand {}\n", "## Game #{}\n", "deal {}: ", "Hand {} - "])
def test_a_heading_parts_hands_of_one_trick_and_draws_no_warning(heading):
    tricks = "Al AH, Bo 7S, Cy 2H", "Al KH, Bo 8H, Cy 3H"
    text = "".join(f"{heading.format(n)}clubs trump\n{one}\n" for n, one in enumerate(tricks, 1))
    found = typed_text(text)
    assert [(len(plays(entry)), entry.warnings) for entry in found] == [(3, ()), (3, ())]


def test_a_second_deal_under_a_heading_in_words_is_a_second_hand():
    first = "First hand Cy dealt, clubs trump\nAl AH, Bo 7S, Cy 2H\n"
    second = "Next hand Cy dealt, clubs trump\nAl KH, Bo 8H, Cy 3H"
    assert [len(plays(entry)) for entry in typed_text(first + second)] == [3, 3]


def test_a_card_under_a_heading_of_its_own_is_neither_merged_nor_dropped():
    first, second = typed_text(f"{FACTS}{TRICKS}Hand 2\nAl 2S")
    assert plays(first) == PLAYS
    assert second.problem


def test_a_refusal_has_every_cause_and_a_draft_that_reads_once_filled_in():
    message = read(TRICKS.replace(", Cy 8S", "") + "maybe the 7D").problem.message
    causes, draft = message.split("in place of the notes:\n")
    assert all(cause in causes for cause in ('"7D"', "what was trump", "has 2 cards"))
    assert plays(read(draft.replace("??", "clubs", 1).replace("??", "8S"))) == PLAYS


def test_a_file_too_long_is_told_its_limit():
    (finding,) = report(FACTS + TRICKS + "and so on\n" * 7000).findings
    assert (finding.rule, "65,536" in finding.message) == ("log.limit", True)
