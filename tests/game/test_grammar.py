"""Every sentence of each catalogue, for one player or several, and for the one who is spoken to."""

import re
from itertools import product

import pytest

import bourre_rules as br
from bourre_rules._game.words.catalogue import PLAYER_FIELDS, Catalogue, language_codes

QUEEN = br.Card.parse("QS")
SAMPLES = {"led": br.Suit.CLUBS, "trump": br.Suit.HEARTS, "suit": br.Suit.SPADES, "card": QUEEN}
SAMPLES |= {"cards": [QUEEN], "count": 1, "limit": 1, "pot": 3, "net": 1.0, "notes": ""}
SAMPLES |= {"move": "…", "due": ["…"], "choices": ["…"], "players": ["Bo"]}

# A key and the field that is "You", in English and in French. With "players+", Bo is there too.
SPOKEN_TO = """
refusal.hand_not_over turn
  The hand is not over: it is your turn.
  La donne n'est pas terminée : c'est votre tour.
refusal.not_dealt_in player
  You were not dealt in.
  Vous ne participez pas à cette donne.
refusal.folded player
  You have folded. It is Bo's turn.
  Vous avez passé. C'est au tour de Bo.
refusal.folded turn
  Bo has folded. It is your turn.
  Bo a passé. C'est votre tour.
refusal.out_of_turn player
  It is Bo's turn, not yours.
  C'est le tour de Bo, pas le vôtre.
refusal.out_of_turn turn
  It is your turn, not Bo's.
  C'est votre tour, pas celui de Bo.
refusal.wrong_phase turn
  It is not the time to …: you are to ….
  Ce n'est pas le moment de … : vous devez ….
refusal.view_not_to_act turn
  It is your turn, and this view does not show your cards.
  C'est votre tour, et cette vue ne montre pas vos cartes.
refusal.view_of_another player
  This view cannot act for you.
  Cette vue ne permet pas de jouer pour vous.
dealt player
  You deal.
  Vous donnez.
stayed player
  You stay.
  Vous restez.
folded player
  You fold.
  Vous passez.
stood_pat player
  You stand pat.
  Vous gardez votre jeu.
drew player
  You draw 1 card.
  Vous tirez 1 carte.
received player
  You draw Q♠.
  Vous tirez D♠.
played player
  You play Q♠.
  Vous jouez D♠.
misplayed player
  You misplay Q♠, and are bourré.
  Vous commettez une faute en jouant D♠, et faites bourré.
recalled player
  You show Q♠ and take it back. You must play again, and cannot win the pot.
  Vous montrez D♠ et reprenez votre carte. Vous devez rejouer, et ne pouvez plus gagner le pot.
trick_taken player
  You take the trick.
  Vous remportez le pli.
barred players
  You took a card back, and so cannot win.
  Vous avez repris une carte, et ne pouvez donc pas gagner.
won player
  You win the hand.
  Vous gagnez la donne.
won_pot player
  You win the pot of 1 chip.
  Vous gagnez le pot de 1 jeton.
won_part player
  You win 1 of the 3 chips in the pot.
  Vous gagnez 1 des 3 jetons du pot.
tied players+
  You and Bo tie.
  Vous et Bo êtes à égalité.
split players+
  You and Bo tie, and win 1 chip each.
  Vous et Bo êtes à égalité et gagnez 1 jeton par personne.
bourred players
  You are bourré!
  Vous faites bourré !
bourred players+
  You and Bo are bourré!
  Vous et Bo faites bourré !
paid players
  You are bourré, and pay 1 chip.
  Vous faites bourré et payez 1 jeton.
paid players+
  You and Bo are bourré, and pay 1 chip each.
  Vous et Bo faites bourré et payez 1 jeton par personne.
paid_winner players
  You are bourré, and pay Bo 1 chip.
  Vous faites bourré et versez 1 jeton à Bo.
paid_winner winner
  Bo is bourré, and pays you 1 chip.
  Bo fait bourré et vous verse 1 jeton.
forgiven players
  You are 1 chip short of the ante or penalty, which is forgiven.
  Vous ne pouvez pas payer 1 jeton de mise ou de pénalité : dette effacée.
forgiven players+
  You and Bo are each 1 chip short of the ante or penalty, which is forgiven.
  Vous et Bo ne pouvez pas payer 1 jeton par personne de mise ou de pénalité : dette effacée.
view.seat player
  You: 1 chip.
  Vous : 1 jeton.
view.cards player
  You hold Q♠.
  Vous avez en main D♠.
view.turn turn
  It is your turn.
  C'est votre tour.
view.choices player
  You may ….
  Vous pouvez ….
trick.play player
  Q♠ (you)
  D♠ (vous)
seat.dealer player
  You (dealer)
  Vous (donneur)
bought player
  You buy 1 more chip.
  Vous rachetez 1 jeton.
"""
CASES = re.findall(r"(\S+) (\w+)(\+?)\n  (.*)\n  (.*)", SPOKEN_TO)


def fields(language):
    sentences = Catalogue(language).sentences
    return {key: set(re.findall(r"{(\w+)", text)) for key, text in sentences.items()}


def said(language, key, **given):
    filled = dict.fromkeys(re.findall(r"{(\w+)", Catalogue(language).sentences[key]), "Bo")
    text = Catalogue(language, symbols=True).say(key, **filled | SAMPLES | given)
    return text.replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize("language", language_codes())
def test_every_language_has_every_sentence_with_the_same_fields(language):
    assert fields(language) == fields("en")


def test_every_place_for_a_player_has_its_case():
    places = {(key, name) for key, names in fields("en").items() for name in names & PLAYER_FIELDS}
    assert {case[:2] for case in CASES} == places


@pytest.mark.parametrize(("key", "field", "with_bo", "english", "french"), CASES)
def test_you_are_spoken_to(key, field, with_bo, english, french):
    for language, you, text in [
        ("en", "You", english),
        ("fr", "You", french),
        ("fr", "Vous", french),
    ]:
        assert said(language, key, **{field: ["Bo", you] if with_bo else you}) == text


@pytest.mark.parametrize("language", language_codes())
def test_every_sentence_is_whole_for_anyone_and_any_number(language):
    faults = re.compile(
        r"[{}|]|\bYou's|[^.] (You|Vous)\b|  "
        r"|\b1 (more )?(chips|cards|tricks|hands|jetons|cartes|plis|donnes)\b"
        r"|\b2 (more )?(chip|card|trick|hand|jeton|carte|pli|donne)\b"
    )
    for key, who, count in product(fields(language), ["You", "Bo"], [1, 2]):
        people = dict.fromkeys(PLAYER_FIELDS, who) | {"players": ["Cy", who][-count:]}
        text = said(language, key, **people, count=count, limit=count)
        assert key in ("ranks", "rank_names") or not faults.search(text), text


def test_several_players_take_the_plural():
    assert said("fr", "paid", players=["Bo", "Cy"]) == (
        "Bo et Cy font bourré et paient 1 jeton par personne."
    )
    assert said("en", "tied", players=["Bo", "You", "Cy"]) == "You, Bo and Cy tie."


@pytest.mark.parametrize(
    ("name", "de", "a"),
    [
        ("Émile", "d'Émile", "à Émile"),
        ("Yves", "d'Yves", "à Yves"),
        ("Yann", "de Yann", "à Yann"),
        ("Hugo", "de Hugo", "à Hugo"),
        ("Le Gros", "du Gros", "au Gros"),
        ("Les Landry", "de Les Landry", "à Les Landry"),
        ("La Puce", "de La Puce", "à La Puce"),
        ("Leblanc", "de Leblanc", "à Leblanc"),
        ("Les", "de Les", "à Les"),
    ],
)
def test_french_elides_and_contracts(name, de, a):
    assert said("fr", "view.turn", turn=name) == f"C'est au tour {de}."
    assert said("fr", "paid_winner", winner=name) == f"Bo fait bourré et verse 1 jeton {a}."
