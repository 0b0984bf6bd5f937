"""Turn the tricks and facts of a typed hand into the JSON object of a hand record."""

from decimal import Decimal
from typing import Any

from bourre_rules._game import stakes
from bourre_rules._game.cards import Card, Suit, spelled_card
from bourre_rules._game.deal import turn_up_owner
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import OVER
from bourre_rules._game.spellings import read_suit
from bourre_rules._game.words import listed
from bourre_rules._logs import money
from bourre_rules._logs.reading.cells import number_in_cell
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reading.typed.facts import AMOUNT, Fact, names_in, rank_in, read_facts
from bourre_rules._logs.reading.typed.notes import Notes, card_in, player_called, unclear
from bourre_rules._logs.reading.typed.seating import (
    listed_players,
    names_in_tricks,
    play_out,
    seating_of,
    tricks_in_order,
)
from bourre_rules._logs.record import FORMAT, Entry, Malformed, Typed, Where

_CENT = Decimal("0.01")
_MOST_LISTED = 20


def entry_from_notes(notes: Notes, house: RuleChooser) -> Entry:
    line = notes.tricks[0].line
    try:
        hand = _Hand(notes, house)
    except Malformed as error:
        return Entry(None, line, error)
    knows_ante = bool(hand.facts.of("ante")) or house.gives("ante")
    typed = Typed("carry_in" in hand.record, knows_ante, is_prose=False)
    return Entry(hand.record, line, None, hand.lines, warnings=tuple(hand.warnings), typed=typed)


class _Hand:
    def __init__(self, notes: Notes, house: RuleChooser) -> None:
        self.record: dict[str, Any] = {"format": FORMAT}
        self.lines: dict[Where, int] = {}
        self.warnings: list[str] = []
        notes.tricks = tricks_in_order(notes.tricks)
        # Facts are easier to read once the names are known, and the names may be in a fact.
        named = names_in_tricks(notes)
        known = [*named, *listed_players(read_facts(notes.remarks, named), named)]
        self.facts = read_facts(notes.remarks, list(dict.fromkeys(known)))
        self.seating = seating_of(notes, self.facts)
        self.record |= {"players": self.seating.seats, "dealer": self.seating.seats[-1]}
        trump, turn_up = self._trump(notes)
        rules, worth = self._rules(house)
        self.played = play_out(notes, self.seating, trump, rules)
        self._pot(rules, worth)
        self._check_the_dealer(rules, turn_up, named)
        self._check_the_dealers_fold(rules, turn_up, notes)
        self._moves()
        self._trick_winners(notes)
        self._result(rules)
        if unread := self.facts.unread:
            texts = [f"{shown(one.text)} (line {one.line})" for one in unread[:_MOST_LISTED]]
            more = f" and {len(unread) - _MOST_LISTED} more" if unread[_MOST_LISTED:] else ""
            self.warnings.append(f"Not read: {', '.join(texts)}{more}.")

    def _put(self, where: tuple[str, ...], value: object, line: int) -> None:
        holder = self.record.setdefault(where[0], {}) if where[1:] else self.record
        holder[where[-1]], self.lines[where] = value, line

    def _trump(self, notes: Notes) -> tuple[Suit, Card | None]:
        stated, turned = self.facts.only("trump"), self.facts.only("turn-up")
        card = card_in(stated.value) if stated else None
        suit = card.suit if card else read_suit(stated and stated.value)
        if turned:
            card = card_in(turned.value) or spelled_card(f"{rank_in(turned.value)} of {suit}")
        if card and (fact := turned or stated):
            self._put(("turn_up",), str(card), fact.line)
        if suit and stated:
            self._put(("trump",), str(suit), stated.line)
        if card:
            return card.suit, card
        if not suit:
            unread = "".join(f" {shown(one.text)} was not read." for one in self.facts.unread[:3])
            message = f'Say what was trump, in a line such as "trump: hearts".{unread}'
            raise unclear(message, notes.tricks[0].line)
        return Suit(suit), None

    def _rules(self, house: RuleChooser) -> tuple[Rules, Decimal]:
        """The rules in force, and the worth of a chip."""
        preset, ante, pot = map(self.facts.only, ("rules", "ante", "pot"))
        worth = house.chip_value
        if any(Decimal(_amount(fact)) % worth for fact in (ante, pot) if fact):
            worth = self.record["chip_value"] = _CENT
        if preset:
            self._put(("rules", "preset"), preset.value.lower(), preset.line)
        if ante:
            self._put(("rules", "ante"), _amount(ante), ante.line)
        rules, _ = house.of(self.record.get("rules"), worth)
        return rules, worth

    def _pot(self, rules: Rules, worth: Decimal) -> None:
        if pot := self.facts.only("pot"):
            # The pot is taken as given: what the antes do not explain was carried in.
            antes = stakes.antes(rules, len(self.seating.seats), (), self.played.progress.stayed)
            carry = _amount(pot) - sum(antes) * worth
            if carry < 0:
                self.warnings.append('The pot is less than the antes, and is left out. Add "ante".')
            else:
                self._put(("carry_in",), _plain(carry), pot.line)
                self.record["excused"] = []

    def _check_the_dealer(self, rules: Rules, turn_up: Card | None, named: list[str]) -> None:
        """The turn-up is the dealer's card, so a guess at the dealer could accuse its player."""
        seats, stated = self.seating.seats, self.facts.only("dealer")
        dealer = seats[-1]
        passed = [name for fact in self.facts.of("passed") for name in names_in(fact.value)]
        if stated and player_called(dealer, [*self.seating.stayed, *passed, *named]):
            return
        if stated:
            self.warnings.append(f"{dealer} dealt and plays no card, so is taken to have passed.")
        owned = turn_up_owner(rules, len(seats)) is not None
        for play in self.played.plays:
            if owned and play.card == turn_up and play.player != dealer:
                advice = f'say so with "{dealer} passed"' if stated else 'add "dealer: NAME"'
                message = f"{play.player} plays the turn-up, but {dealer} seems to have dealt."
                raise unclear(f"{message} Correct that, or {advice}.", play.line)

    def _check_the_dealers_fold(self, rules: Rules, turn_up: Card | None, notes: Notes) -> None:
        """Where the dealer may not fold, a guess at who dealt or who passed could accuse them."""
        seats, stayed = self.seating.seats, self.played.progress.stayed
        last, line = len(seats) - 1, notes.tricks[0].line
        if last in stayed or not fold_fault(rules, last, len(seats), turn_up, stayed):
            return
        problem = f"{seats[last]} plays no card, but the dealer had to stay."
        if not self.facts.only("dealer"):
            raise unclear(f'{problem} Say who dealt, with "dealer: NAME".', line)
        passed = [name for fact in self.facts.of("passed") for name in names_in(fact.value)]
        if not (notes.tricks[1:] or player_called(seats[last], passed)):
            raise unclear(f'{problem} Type the card, or "{seats[last]} passed".', line)

    def _moves(self) -> None:
        seats, stayed = self.seating
        moves = [{"player": name, "action": "fold"} for name in seats if name not in stayed]
        for number, move in enumerate(moves, 1):
            for fact in self.facts.of("dealer") + self.facts.of("passed"):
                if player_called(move["player"], names_in(fact.value)):
                    self.lines["moves", number] = fact.line
        for play in self.played.plays:
            moves.append({"player": str(play.player), "action": "play", "card": str(play.card)})
            self.lines["moves", len(moves)] = play.line
        self.record["moves"] = moves

    def _trick_winners(self, notes: Notes) -> None:
        winners: list[str] = []
        for number, trick in enumerate(notes.tricks, 1):
            if trick.won_by and len(winners) < number - 1:
                self.warnings.append(f"Who won trick {number} is not read, as one above is blank.")
            elif trick.won_by:
                winners.append(self._player(trick.won_by, trick.line))
                self._put(("result", "trick_winners"), winners, notes.tricks[0].line)
                self.lines["result", "trick_winners", number] = trick.line

    def _result(self, rules: Rules) -> None:
        if fact := self.facts.only("winner"):
            winner = self._player(fact.value, fact.line) if names_in(fact.value) else None
            self._put(("result", "winner"), winner, fact.line)
        if not (stated := self.facts.of("bourre")):
            return
        names = [self._player(name, f.line) for f in stated for name in names_in(f.value)]
        seats, progress = self.seating.seats, self.played.progress
        if names and progress.phase is OVER and all(fact.is_phrase for fact in stated):
            # "Bo went bourré" does not say that nobody else did.
            tricks = [progress.winners.count(seat) for seat in range(len(seats))]
            bourred = stakes.outcome(rules, progress.stayed, tricks, ()).bourred
            if others := [seats[seat] for seat in bourred if seats[seat] not in names]:
                self.warnings.append(f"With no trick, {listed(others)} also went bourré.")
                names += others
        self._put(("result", "bourred"), list(dict.fromkeys(names)), stated[0].line)

    def _player(self, name: str, line: int) -> str:
        if player := player_called(name, self.seating.seats):
            return player
        message = f"{shown(name)} is not one of the players. Spell the name as in the tricks."
        raise unclear(message, line, "log.player")


def _amount(fact: Fact) -> int | Decimal:
    match = AMOUNT.fullmatch(fact.value)
    try:
        amount = Decimal(money.number(number_in_cell(match and match[1], ",")))
        money.to_chips(amount, _CENT)
    except ValueError:
        message = f"Type the {fact.key} as a plain amount, such as 1200 or 2.50, not "
        raise unclear(f"{message}{shown(fact.value)}.", fact.line) from None
    return _plain(amount)


def _plain(amount: Decimal) -> int | Decimal:
    return int(amount) if amount == int(amount) else amount
