"""A hand that is entered by tapping: whose turn it is, and the typed form that goes in the box."""

import io
import re

from attrs import evolve, frozen
from checker_advice import without_flags
from checker_rules import chosen_rules

from bourre_rules import Card, Phase, Suit
from bourre_rules._browser import (
    SUIT_CARDS,
    Malformed,
    Move,
    clockwise_from,
    entries,
    reports,
    set_of,
    spelled_card,
    start,
    step,
)

AMOUNT = re.compile(r"[$€£]?[\d.,]+")
TRIAL_CARDS = [f"{rank}H" for rank in "AKQJ9876"]


class Refusal(Exception):
    """Its arguments are the words, and the name of the form's field that they are about."""


@frozen
class TappedHand:
    """A player is known by their row in the form, so that a name can be corrected at any time."""

    names: dict[int, str]
    dealer: int
    passed: list[int]
    facts: dict[str, str]
    plays: list[tuple[int, str]]

    @property
    def stayed(self):
        return [row for row in self.names if row not in self.passed]

    @property
    def seats(self):
        """The rows from the dealer's left round to the dealer."""
        dealer, *others = clockwise_from(self.dealer, tuple(self.names))
        return [*others, dealer]

    def typed(self):
        facts = {
            "players": ", ".join(self.names.values()),
            "dealer": self.names[self.dealer],
            "passed": ", ".join(self.names[row] for row in self.passed),
        } | self.facts
        lines = [f"{key}: {value}" for key, value in facts.items() if value]
        plays = [typed_play(self.names[row], card) for row, card in self.plays]
        size = len(self.stayed)
        tricks = [", ".join(plays[at : at + size]) for at in range(0, len(plays), size)]
        return "\n".join([*lines, "", *(f"{n}. {trick}" for n, trick in enumerate(tricks, 1)), ""])

    def report(self, house):
        return next(reports(entries(io.BytesIO(self.typed().encode()), house=house), house))

    def reads_back(self, house):
        """Whether the library's reader finds this very hand in the typed form."""
        recap, names = self.report(house).recap, self.names
        meant = [(names[row], None) for row in self.seats if row in self.passed]
        meant += [(names[row], Card.parse(card)) for row, card in self.plays]
        return (
            recap is not None
            and (set(recap.players), recap.dealer) == (set(names.values()), names[self.dealer])
            and [(move.player, move.card) for move in recap.moves] == meant
        )

    def with_a_trial_trick(self):
        leaders = [row for row in self.seats if row in self.stayed]
        return evolve(self, plays=list(zip(leaders, TRIAL_CARDS, strict=False)))


def typed_play(name, card):
    """Without the verb, "JD 7H" could be two cards."""
    return f"{name} played {card}" if spelled_card(name) else f"{name} {card}"


def hand_of(form, plays):
    texts = {field: " ".join(text.split()) for field, text in form.items()}
    names = {
        int(field.removeprefix("name")): text
        for field, text in texts.items()
        if field.startswith("name") and text
    }
    passed = [row for row in names if f"passed{row}" in form]
    if len(names) - len(passed) < 2:
        raise Refusal("Name at least two players who did not pass.", "name0")
    if int(form.get("dealer", -1)) not in names:
        raise Refusal("Mark the player who dealt.", "dealer")
    if "trump" not in form:
        raise Refusal("Choose the suit that was trump.", "trump")
    for field in ("pot", "ante"):
        if texts[field] and not AMOUNT.fullmatch(texts[field]):
            raise Refusal(f"Give the {field} as a number, such as 12 or 2.50, or leave it.", field)
    facts = {
        "trump": Suit(form["trump"]).name.lower(),
        "turn-up": form["rank"] and form["rank"] + form["trump"],
        "pot": texts["pot"],
        "ante": texts["ante"],
    }
    return TappedHand(names, int(form["dealer"]), passed, facts, plays)


def check_the_form(hand, house):
    """The reader is tried on each name among strangers, and then on the whole form."""
    for row, name in hand.names.items():
        between = {-1: "Xerxes Q", row: name, -2: "Zenobia V"}
        last = {-1: "Xerxes Q", -2: "Zenobia V", row: name}
        trial = TappedHand(between, row, [row] * (row in hand.passed), {"trump": "spades"}, [])
        yet_to_play = evolve(trial, names=last, plays=[(-1, "AH")])
        if not (trial.with_a_trial_trick().reads_back(house) and yet_to_play.reads_back(house)):
            advice = "Use a plain name or a nickname, with no comma."
            raise Refusal(f'"{name}" could be misread. {advice}', f"name{row}")
    if not evolve(hand, facts={"trump": "spades"}).with_a_trial_trick().reads_back(house):
        raise Refusal("Two of these names could be taken for one player. Change one.", "name0")
    report = hand.with_a_trial_trick().report(house)
    if report.verdict == "malformed":
        raise Refusal(without_flags(report.findings[0].message), "pot")


def progress_of(hand, rules):
    seats = hand.seats
    progress = start(rules, len(seats), SUIT_CARDS[Suit[hand.facts["trump"].upper()]], None)
    while progress.phase is not Phase.PLAY:
        action = "fold" if seats[progress.turn] in hand.passed else "stay"
        progress = step(rules, progress, Move(progress.turn, action))
    for row, card in hand.plays:
        if progress.waiting and not progress.trick and row in hand.stayed:
            # Anyone may have led. Whether they should have is for the verdict to say.
            progress = progress._replace(waiting=clockwise_from(seats.index(row), progress.stayed))
        if not progress.waiting or row != seats[progress.turn]:
            advice = "Put the players back as they were, or press New hand."
            raise Refusal(f"The cards so far do not fit these players. {advice}", None)
        progress = step(rules, progress, Move(progress.turn, "play", set_of([Card.parse(card)])))
    return progress


def tapped(form, plays, rules, is_new_form):
    """How the hand stands, or why it is refused. `plays` are pairs of a row and a card."""
    try:
        house, hand = chosen_rules(**rules), hand_of(form, plays)
        if is_new_form:
            check_the_form(hand, house)
        progress = progress_of(hand, house.of(None, house.chip_value)[0])
        if plays and hand.report(house).recap and not hand.reads_back(house):
            raise Refusal("A name runs into that card, and would be misread. Change it.", "name0")
    except Malformed as error:
        return {"refusal": f"Put the house rules right first: {error.message}"}
    except Refusal as refusal:
        return dict(zip(("refusal", "field"), refusal.args, strict=True))
    seats, on_table = hand.seats, dict(plays[len(plays) - len(progress.trick) :])
    return {
        "text": hand.typed(),
        "players": [
            {"row": row, "name": hand.names[row], "card": on_table.get(row)} for row in hand.stayed
        ],
        "turn": seats[progress.turn] if progress.waiting else None,
        "winners": [hand.names[seats[seat]] for seat in progress.winners],
    }
