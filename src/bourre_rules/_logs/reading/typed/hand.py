"""Turn the tricks and facts of a typed hand into the JSON object of a hand record."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import ROUND_DOWN, Decimal
from typing import Any

from bourre_rules._game import stakes
from bourre_rules._game.cards import Card, Suit, spelled_card
from bourre_rules._game.deal import turn_up_owner
from bourre_rules._game.draw import fold_fault
from bourre_rules._game.options import Rules
from bourre_rules._game.progress import OVER
from bourre_rules._game.spellings import read_suit
from bourre_rules._game.words import listed
from bourre_rules._logs.reading.export_map import ExportMap
from bourre_rules._logs.reading.fields import shown
from bourre_rules._logs.reading.house_rules import RuleChooser
from bourre_rules._logs.reading.typed.amounts import CENT
from bourre_rules._logs.reading.typed.draft import refusal
from bourre_rules._logs.reading.typed.evidence import cards_held
from bourre_rules._logs.reading.typed.mentions import Mention
from bourre_rules._logs.reading.typed.notes import Notes, TypedPlay, card_in, player_called, unclear
from bourre_rules._logs.reading.typed.seating import (
    names_in_tricks,
    play_out,
    seating_of,
    tricks_in_order,
)
from bourre_rules._logs.record import FORMAT, Entry, Typed, Where


def entry_from_notes(
    notes: Notes, mentions: Sequence[Mention], house: RuleChooser, export_map: ExportMap
) -> Entry:
    hand = _Hand(notes, house, export_map)
    with notes.going_on():
        hand.read(mentions)
    if notes.causes:
        return refusal(notes)
    typed = Typed("carry_in" in hand.record, hand.knows_ante, notes.is_prose, hand.held)
    return Entry(
        hand.record,
        notes.tricks[0].line,
        None,
        hand.lines,
        warnings=tuple(hand.warnings),
        typed=typed,
    )


class _Hand:
    def __init__(self, notes: Notes, house: RuleChooser, export_map: ExportMap) -> None:
        self.notes, self.house, self.export_map = notes, house, export_map
        self.record: dict[str, Any] = {"format": FORMAT}
        self.lines: dict[Where, int] = {}
        self.warnings: list[str] = []

    def read(self, mentions: Sequence[Mention]) -> None:
        notes = self.notes
        trump, turn_up = self._trump(notes)
        notes.tricks = tricks_in_order(notes.tricks)
        self.seating = seating_of(notes)
        self.record |= {"players": self.seating.seats, "dealer": self.seating.seats[-1]}
        rules, worth = self._rules()
        self.played = play_out(notes, self.seating, trump, rules)
        self.held = cards_held(mentions, self.played.plays, self.seating.stayed, notes)
        self._pot(rules, worth)
        self._check_the_dealer(rules, turn_up, names_in_tricks(notes))
        self._check_the_dealers_fold(rules, turn_up, notes)
        self._moves()
        self._trick_winners(notes)
        self._result(rules)

    def _put(self, where: tuple[str, ...], value: object, line: int) -> None:
        holder = self.record.setdefault(where[0], {}) if where[1:] else self.record
        holder[where[-1]], self.lines[where] = value, line

    def _trump(self, notes: Notes) -> tuple[Suit, Card | None]:
        stated, turned = notes.only("trump"), notes.only("turn-up") or notes.only("rank")
        card = card_in(stated.value) if stated else None
        suit = card.suit if card else read_suit(stated and stated.value)
        if turned:
            card = card_in(turned.value) or spelled_card(f"{turned.value} of {suit}")
        if card and (fact := turned or stated):
            self._put(("turn_up",), str(card), fact.line)
        if suit and stated:
            self._put(("trump",), str(suit), stated.line)
        if card:
            return card.suit, card
        if not suit:
            notes.refuse(
                'Say what was trump, in a line such as "trump: hearts".', notes.tricks[0].line
            )
        # The hand is refused without a trump, but any suit will do to find its other faults.
        return Suit(suit or "S"), None

    def _rules(self) -> tuple[Rules, Decimal]:
        """The rules in force, and the worth of a chip."""
        preset, ante, pot = map(self.notes.only, ("rules", "ante", "pot"))
        if preset:
            self._put(("rules", "preset"), preset.value.lower(), preset.line)
        given = self._amended()
        worth = Decimal(given.get("chip_value", self.house.chip_value))
        self.knows_ante = bool(ante) or self.house.gives("ante") or "ante" in given.get("rules", ())
        if ante:
            self._put(("rules", "ante"), _plain(Decimal(ante.value)), ante.line)
        if any(Decimal(fact.value) % worth for fact in (ante, pot) if fact):
            if (
                pot
                and not ante
                and not ("ante" in self.house.overrides or "ante" in given.get("rules", ()))
            ):
                # Counting in cents must not make the usual ante of one chip a cent.
                usual = self.house.of(given.get("rules"), worth)[0].ante * worth
                share = (Decimal(pot.value) / len(self.seating.seats)).quantize(CENT, ROUND_DOWN)
                self._put(
                    ("rules", "ante"),
                    _plain(usual if self.knows_ante else min(usual, share or usual)),
                    pot.line,
                )
            worth = self.record["chip_value"] = CENT
        return self.house.of(self._amended().get("rules"), worth)[0], worth

    def _amended(self) -> Any:
        return self.export_map.amended(Entry(self.record)).value

    def _pot(self, rules: Rules, worth: Decimal) -> None:
        if pot := self.notes.only("pot"):
            # The pot is taken as given: what the antes do not explain was carried in.
            antes = stakes.antes(rules, len(self.seating.seats), (), self.played.progress.stayed)
            carry = Decimal(pot.value) - sum(antes) * worth
            if carry < 0:
                self.warnings.append('The pot is less than the antes, and is left out. Add "ante".')
            else:
                self._put(("carry_in",), _plain(carry), pot.line)
                self.record["excused"] = []

    def _check_the_dealer(self, rules: Rules, turn_up: Card | None, named: list[str]) -> None:
        """The turn-up is the dealer's card, so a guess at the dealer could accuse its player."""
        seats, stated = self.seating.seats, self.notes.only("dealer")
        dealer = seats[-1]
        passed = self.notes.values("passed")
        if stated and player_called(dealer, [*self.seating.stayed, *passed, *named]):
            return
        if stated:
            self.warnings.append(f"{dealer} dealt and plays no card, so is taken to have passed.")
        owned = turn_up_owner(rules, len(seats)) is not None
        line = self.notes.tricks[0].line
        held = [TypedPlay(name, card, line) for name, cards in self.held.items() for card in cards]
        for play in [*self.played.plays, *held]:
            if owned and play.card == turn_up and play.player != dealer:
                advice = f'say so with "{dealer} passed"' if stated else 'add "dealer: NAME"'
                message = f"{play.player} has the turn-up, but {dealer} seems to have dealt."
                raise unclear(f"{message} Correct that, or {advice}.", play.line)

    def _check_the_dealers_fold(self, rules: Rules, turn_up: Card | None, notes: Notes) -> None:
        """Where the dealer may not fold, a guess at who dealt or who passed could accuse them."""
        seats, stayed = self.seating.seats, self.played.progress.stayed
        last, line = len(seats) - 1, notes.tricks[0].line
        if last in stayed or not fold_fault(rules, last, len(seats), turn_up, stayed):
            return
        problem = f"{seats[last]} plays no card, but the dealer had to stay."
        if not self.notes.only("dealer"):
            raise unclear(f'{problem} Say who dealt, with "dealer: NAME".', line)
        passed = self.notes.values("passed")
        if not (notes.tricks[1:] or player_called(seats[last], passed)):
            raise unclear(f'{problem} Type the card, or "{seats[last]} passed".', line)

    def _moves(self) -> None:
        seats, stayed = self.seating
        moves = [{"player": name, "action": "fold"} for name in seats if name not in stayed]
        for number, move in enumerate(moves, 1):
            for fact in self.notes.of("dealer") + self.notes.of("passed"):
                if player_called(move["player"], fact.values):
                    self.lines["moves", number] = fact.line
        recalls, played = self._recalls(), Counter[str]()
        for play in self.played.plays:
            played[player := str(play.player)] += 1
            first = recalls.pop((player, played[player]), [])
            for put in (*first, play):
                action = "play" if put is play else "recall"
                moves.append({"player": player, "action": action, "card": str(put.card)})
                self.lines["moves", len(moves)] = put.line
        for (player, trick), (put, *_) in recalls.items():
            self.notes.refuse(f"Type the card that {player} played to trick {trick}.", put.line)
        self.record["moves"] = moves

    def _recalls(self) -> dict[tuple[str, int], list[TypedPlay]]:
        """The cards that were taken back, by player and trick."""
        recalls = defaultdict(list)
        for fact in self.notes.of("recall"):
            name, card, trick = fact.values
            player = self._player(name, fact.line)
            recalls[player, int(trick)].append(TypedPlay(player, Card.parse(card), fact.line))
        return recalls

    def _trick_winners(self, notes: Notes) -> None:
        winners: list[str] = []
        for number, trick in enumerate(notes.tricks, 1):
            if trick.won_by and player_called(
                trick.won_by, set(self.seating.seats) - set(self.seating.stayed)
            ):
                notes.refuse(f"{shown(trick.won_by)} won a trick, but plays no card.", trick.line)
            elif trick.won_by and len(winners) < number - 1:
                self.warnings.append(f"Who won trick {number} is not read, as one above is blank.")
            elif trick.won_by:
                winners.append(self._player(trick.won_by, trick.line))
                self._put(("result", "trick_winners"), winners, notes.tricks[0].line)
                self.lines["result", "trick_winners", number] = trick.line

    def _result(self, rules: Rules) -> None:
        if fact := self.notes.only("winner"):
            winner = self._player(fact.value, fact.line) if fact.values else None
            self._put(("result", "winner"), winner, fact.line)
        if not (stated := self.notes.of("bourre")):
            return
        names = [self._player(name, f.line) for f in stated for name in f.values]
        seats, progress = self.seating.seats, self.played.progress
        if names and progress.phase is OVER and all(fact.is_loose for fact in stated):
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


def _plain(amount: Decimal) -> int | Decimal:
    return int(amount) if amount == int(amount) else amount
