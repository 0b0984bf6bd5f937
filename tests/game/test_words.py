"""The catalogue, `describe`, and a refusal's facts."""

import json
import pickle
import random
import runpy
from pathlib import Path
from string import Formatter

import pytest
from click.testing import CliRunner

import bourre_rules as br
from bourre_rules._game.refusals import FACT_TYPES
from bourre_rules._game.words import languages
from bourre_rules._game.words.catalogue import Catalogue, language_codes

QUEEN, ACE = br.Card.parse("QS"), br.Card.parse("AH")


def french(value, **options):
    return br.describe(value, language="fr", **options).replace("\N{NO-BREAK SPACE}", "~")


def fields(language):
    return {
        key: {field for _, field, _, _ in Formatter().parse(text) if field}
        for key, text in Catalogue(language).sentences.items()
    }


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


@pytest.mark.parametrize("language", language_codes())
def test_every_language_has_every_sentence_with_the_same_fields(language):
    assert fields(language) == fields("en")


@pytest.mark.parametrize("language", language_codes())
def test_every_sentence_can_be_filled_in(language):
    words = Catalogue(language)
    samples = {"led": br.Suit.CLUBS, "trump": br.Suit.HEARTS, "suit": br.Suit.SPADES}
    samples |= {"cards": [QUEEN, ACE], "players": ["A"], "due": ["a", "b"], "count": 2, "limit": 2}
    for key, names in fields(language).items():
        assert "{" not in words.say(key, **{name: samples.get(name, "x") for name in names})


def test_adding_a_language_is_adding_one_file(tmp_path, monkeypatch):
    english = Path(languages.__file__).with_name("en.py").read_text(encoding="utf-8")
    (tmp_path / "xx.py").write_text(english.replace("folds.", "pasa."), encoding="utf-8")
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
        (br.Folded(1, "You"), "You fold.", "You passe."),
        (br.Folded(1, "Vous"), "Vous folds.", "Vous passez."),
        (
            br.Dealt(0, "Bo", br.Suit.CLUBS, None, None),
            "Bo deals. Clubs are trumps.",
            "Bo donne. L'atout est trèfle.",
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


def test_a_settlement_agrees_with_its_players():
    table = br.new_table(["Vous", "A", "B", "C"], carry=8)
    result = br.Settlement(None, ("A", "B"), ("Vous", "C"), {}, 4, {}, {}, table)
    assert french(result) == (
        "A et B sont à égalité. Vous et C faites bourré~! Le prochain pot commence à 8."
    )
    assert br.describe(result) == "A and B tie. Vous and C are bourré! The next pot starts with 8."


@pytest.mark.parametrize("said", ["d'Émile", "d'Ann", "d'Yves", "de Yann", "de Hugo", "de Bo"])
def test_french_elides(said):
    turn = said[2:].strip()
    hand = br.deal(br.new_table([turn, "Zoé"], dealer="Zoé"), br.shuffle(1))
    assert french(br.why_illegal(hand, "Zoé", br.Fold())) == f"C'est au tour {said}, pas de Zoé."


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


@pytest.mark.parametrize("language", ["de", "", "FR", "../en", "__init__"])
def test_an_unknown_language_is_refused(language):
    with pytest.raises(ValueError, match="the language must be one of en, fr"):
        br.describe(br.Folded(1, "Bo"), language=language)


def test_only_refusals_events_and_settlements_are_described():
    with pytest.raises(TypeError, match="a Refusal, an Event or a Settlement, not a Fold"):
        br.describe(br.Fold())
