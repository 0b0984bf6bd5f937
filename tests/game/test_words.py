"""`describe`, a refusal's facts, and cards in each language."""

import json
import pickle
import random
import runpy
from pathlib import Path

import pytest
from click.testing import CliRunner

import bourre_rules as br
from bourre_rules._game.refusals import FACT_TYPES
from bourre_rules._game.words import languages
from tests.rigging import dealt

QUEEN, ACE = br.Card.parse("QS"), br.Card.parse("AH")


def french(value, **options):
    return br.describe(value, language="fr", **options).replace("\N{NO-BREAK SPACE}", "~")


@pytest.fixture(scope="module")
def met():
    """One refusal for each reason, and the events, of some seeded hands with wrong moves tried."""
    chance, refusals, events = random.Random(0), {}, []
    for seed in range(60):
        rules = [br.STANDARD, br.PAGAT, br.WIKIPEDIA][seed % 3]
        hand = br.deal(br.new_table(list("ABCDEFG"), rules=rules), br.shuffle(seed))
        while player := hand.turn:
            held = hand.cards(player)
            tries = [br.Stay(), br.Fold(), br.Draw(held), br.Play(QUEEN), br.Misplay(held[0])]
            moves = [(player, action) for action in [*tries, *map(br.Play, held)]]
            for who, action in [*moves, ("A", br.Fold()), ("Z", br.Fold())]:
                if refusal := br.why_illegal(hand, who, action):
                    refusals[refusal.facts["reason"]] = refusal
            hand = br.apply(hand, player, chance.choice(br.legal_actions(hand)))
        events += br.events(hand, "A")
    return refusals, events


def test_adding_a_language_is_adding_one_file(tmp_path, monkeypatch):
    english = Path(languages.__file__).with_name("en.py").read_text(encoding="utf-8")
    (tmp_path / "xx.py").write_text(english.replace("folds|", "pasa|"), encoding="utf-8")
    monkeypatch.setattr(languages, "__path__", [*languages.__path__, str(tmp_path)])
    assert br.describe(br.Folded(1, "Ann"), language="xx") == "Ann pasa."
    # The command lists the languages as it is imported.
    play = runpy.run_path(str(Path(br.__file__).parent / "_cli" / "play.py"))["play"]
    assert "pasa." in CliRunner().invoke(play, ["--language=xx", "--seed=1"], input="f\n").output


def test_a_refusal_is_explained_from_its_facts_and_keeps_them(met):
    refusals, _ = met
    assert {"beat", "trump", "overtrump", "follow_suit", "folded", "discard_limit"} <= set(refusals)
    for refusal in refusals.values():
        assert refusal.facts.keys() <= FACT_TYPES.keys()
        bare = br.Refusal(refusal.rule, refusal.player, (), "", refusal.facts)
        assert br.describe(bare) == refusal.explanation
        assert french(refusal) != french(br.Refusal(refusal.rule, None, refusal.legal, ""))
        stored = br.from_json(br.to_json(refusal), br.Refusal)
        for copy in (stored, pickle.loads(pickle.dumps(refusal))):
            assert (copy.facts, hash(copy.facts)) == (refusal.facts, hash(refusal.facts))
        assert "facts" not in repr(refusal)
        with pytest.raises(TypeError, match="frozen"):
            refusal.facts["turn"] = "Z"


def test_every_event_is_a_sentence_in_each_language(met):
    _, events = met
    assert len({type(event) for event in events}) == 8  # all but Misplayed, which is below
    for event in events:
        assert br.describe(event)[-1] in ".!"
        assert french(event) != br.describe(event)


@pytest.mark.parametrize(
    ("event", "english", "in_french"),
    [
        (br.Drew(1, "Bo", 1, None, None), "Bo draws 1 card.", "Bo tire 1 carte."),
        (br.Drew(1, "Bo", 2, None, None), "Bo draws 2 cards.", "Bo tire 2 cartes."),
        (br.Drew(1, "Bo", 0, (), ()), "Bo stands pat.", "Bo garde son jeu."),
        (
            br.Drew(1, "Bo", 2, (), (ACE, QUEEN)),
            "Bo draws AH and QS.",
            "Bo tire l'as de cœur et la dame de pique.",
        ),
        (br.Folded(1, "You"), "You fold.", "Vous passez."),
        (br.Folded(1, "Vous"), "Vous folds.", "Vous passez."),
        (
            br.Dealt(0, "Bo", br.Suit.CLUBS, None, None),
            "Bo deals. Clubs are trumps.",
            "Bo donne. L'atout est trèfle.",
        ),
        (
            br.Dealt(0, "Bo", br.Suit.HEARTS, ACE, (ACE, QUEEN)),
            "Bo deals. AH is turned up, so hearts are trumps. You are dealt AH and QS.",
            "Bo donne. La retourne est l'as de cœur~: l'atout est cœur."
            " Vous recevez l'as de cœur et la dame de pique.",
        ),
        (
            br.Misplayed(9, "{Bo}", QUEEN, True),
            "{Bo} misplays QS, and is bourré.",
            "{Bo} commet une faute en jouant la dame de pique, et fait bourré.",
        ),
    ],
)
def test_events(event, english, in_french):
    assert (br.describe(event), french(event)) == (english, in_french)


def test_symbols_are_for_cards_and_leave_names_alone():
    assert br.describe(br.Played(5, "AS", QUEEN), symbols=True) == "AS plays Q♠."
    assert french(br.Played(5, "AS", QUEEN), symbols=True) == "AS joue D♠."


@pytest.mark.parametrize("facts", [None, {"reason": "beat"}, {"reason": "beat", "led": "X"}])
def test_a_refusal_without_its_facts_is_described_by_what_it_has(facts):
    stored = {"format": "bourre-refusal/1", "rule": "play.beat", "player": "Bo"}
    stored |= {"legal": [{"action": "play", "card": "KS"}], "explanation": "You may play KS."}
    refusal = br.from_json(json.dumps(stored | ({"facts": facts} if facts else {})), br.Refusal)
    assert br.describe(refusal) == "You may play KS."
    assert french(refusal) == "Il faut monter. Vous pouvez jouer le roi de pique."


@pytest.mark.parametrize("language", ["de", "", "de-FR", "french", "../en", "__init__"])
def test_an_unknown_language_is_refused(language):
    with pytest.raises(ValueError, match="the language must be one of en, fr"):
        br.describe(br.Folded(1, "Bo"), language=language)


@pytest.mark.parametrize("tag", ["FR", "fr-CA", "fr_CA", "fr_FR.UTF-8"])
def test_a_language_may_have_any_case_and_region(tag):
    assert br.describe(br.Folded(1, "Bo"), language=tag) == "Bo passe."
    assert br.Card.parse("DP", language=tag) == br.Card.parse("QS", language="en-US") == QUEEN


@pytest.mark.parametrize("value", ["QS", None, br.Action(), br.Event(0), dealt("AS", "KS")])
def test_anything_else_is_refused(value):
    with pytest.raises(TypeError, match="this needs a"):
        br.describe(value)


@pytest.mark.parametrize(
    ("value", "english", "in_french"),
    [
        (QUEEN, "queen of spades", "la dame de pique"),
        (br.Suit.HEARTS, "hearts", "cœur"),
        (br.Fold(), "fold", "passer"),
        (br.Stay(), "stay", "rester"),
        (br.Draw(), "stand pat", "garder son jeu"),
        (br.Draw("QS AH"), "discard AH and QS", "écarter l'as de cœur et la dame de pique"),
        (br.Play("QS"), "play QS", "jouer la dame de pique"),
        (br.Misplay("QS"), "misplay QS", "commettre une faute en jouant la dame de pique"),
        (
            br.Misplay("QS", recalled=True),
            "show QS and take it back",
            "montrer la dame de pique et reprendre sa carte",
        ),
        (
            br.Advice(br.Stay(), 2.26, 0.1, 0.5, 0.124),
            "stay (50% to win, 12% to go bourré, +2.3 chips on average)",
            "rester (50~% de chances de gagner, 12~% de faire bourré, +2,3 jetons en moyenne)",
        ),
        (
            br.Advice(br.Fold(), -1, 0, 0, 0, loss=0.5, loss_error=0.2),
            "fold (-1.0 chips on average, 0.5 behind the best)",
            "passer (-1,0 jeton en moyenne, 0,5 de moins que le meilleur choix)",
        ),
        (
            br.Advice(br.Fold(), -2, 0, 0, 0, loss=0.5, loss_error=0.3),
            "fold (-2.0 chips on average, about as good as the best)",
            "passer (-2,0 jetons en moyenne, à peu près autant que le meilleur choix)",
        ),
    ],
)
def test_phrases(value, english, in_french):
    assert (br.describe(value), french(value)) == (english, in_french)


def test_a_card_or_a_suit_alone_has_its_symbol():
    assert [french(value, symbols=True) for value in (QUEEN, br.Suit.HEARTS)] == ["D♠", "♥"]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("symbols", [False, True])
def test_a_card_is_read_as_it_is_written(language, symbols):
    for card in br.DECK:
        alone = br.describe(card, language=language, symbols=symbols)
        in_a_phrase = br.describe(br.Play(card), language=language, symbols=symbols)
        for text in (alone, in_a_phrase.partition(" ")[2], card):
            assert br.Card.parse(text, language=language) == card


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("L\u2019As de Coeur", "AH"),
        ("  dix de trefle ", "10C"),
        ("roi carreau", "KD"),
        ("sept de piques", "7S"),
        ("V ♥\ufe0f", "JH"),
        ("10c", "10H"),
        ("dk", "QD"),
    ],
)
def test_french_cards_are_read_as_people_type_them(text, card):
    assert br.Card.parse(text, language="fr") == br.Card.parse(card)


@pytest.mark.parametrize("text", ["AS", "KD", "Q♠", "queen of spades", "la dame", "de", "", 7])
def test_french_reads_no_english_card(text):
    with pytest.raises(ValueError, match="not a card; write cards like 'la dame de pique' or 'DP'"):
        br.Card.parse(text, language="fr")


def test_names_are_shown_for_ids():
    hand = br.deal(br.new_table(["111", "222"], dealer="222"), br.shuffle(1))
    refusal = br.why_illegal(hand, "222", br.Fold())
    assert br.describe(refusal, names={"111": "Ann"}) == "It is Ann's turn, not 222's."
    assert br.describe(refusal, names={"111": "222", "222": "You"}) == (
        "It is 222's turn, not yours."
    )
    assert br.describe(br.Folded(1, "You"), names={"You": "Yu"}) == "Yu folds."


def test_a_name_stays_text_on_its_own_line():
    view, name = br.view(dealt("AS", "KS"), "Ann"), "{turn}|x\nB holds\x1b[2J"
    text = br.describe(view, names={"Ann": name})
    assert "It is {turn}|x B holds [2J's turn." in text
    assert text.count("\n") == br.describe(view).count("\n")


@pytest.mark.parametrize("names", [["Ann"], {111: "Ann"}, {"111": None}, {"111": " "}])
def test_bad_names_are_refused(names):
    with pytest.raises((TypeError, ValueError), match="name"):
        br.describe(br.Folded(1, "111"), names=names)
