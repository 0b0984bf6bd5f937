"""The findings on the duties of play, and on misplays and recalls that the rules do not allow.

Duties are checked in hindsight: a card played to the last trick was in the hand at the first. If
all five of a player's cards are known, each play is simply checked against them. Otherwise a play
is at fault only if it is wrong in every deal that fits the log.
"""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from bourre_rules._game.cards import ACE, BITS, CardSet, card_of, suit_name
from bourre_rules._game.deal import turn_up_owner
from bourre_rules._game.duties import DUTIES, broken_duty, playable, why_no_misplay
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.progress import Move
from bourre_rules._game.reasons import duty_reason
from bourre_rules._game.words import ENGLISH, MISPLAY_REASON, counted, listed_cards
from bourre_rules._logs.checking.cards.deal import StatedDeal
from bourre_rules._logs.checking.cards.turns import FollowedMoves
from bourre_rules._logs.checking.cards.whereabouts import why_held
from bourre_rules._logs.checking.finding import Finding, at_move, found
from bourre_rules._logs.record import OFFENCE_CLAIMS, Record
from bourre_rules._unseen import DealSearch, Evidence, JudgedPlay


class Hindsight(NamedTuple):
    """Judges each play against all that the whole log shows of its player's hand."""

    record: Record
    deal: StatedDeal
    followed: FollowedMoves
    evidence: Evidence
    """Some deal fits this. Its `plays` are still empty."""
    known: Sequence[CardSet]
    """The cards that each seat is known to have held after the draw."""
    search: DealSearch

    def judge(self) -> tuple[dict[int, Finding], Evidence]:
        """The findings, by the index of the move, and the evidence with the sound plays added."""
        rules, findings, unproved = self.record.rules, {}, {}
        hands, befores = self.known, self.followed.before
        all_known = [cards.bit_count() == HAND_SIZE for cards in hands]
        for at, move in enumerate(self.followed.moves):
            if not ((card := move.card) and (move.stands or move.action == "recall")):
                continue
            known, before = hands[move.seat], befores[at]
            if not all_known[move.seat]:
                unproved[at] = JudgedPlay(rules, move, before, known)
                continue
            illegal = not card & playable(rules, before, known & before.live)
            if illegal == (move.action == "play"):
                findings[at] = self._finding(at, JudgedPlay(rules, move, before, known))
        if not unproved:
            return findings, self.evidence

        # Usually one deal fits all these plays. If none does, take them in order, and blame each
        # that no deal fits together with the sound plays before it.
        sound = list(unproved.values())
        if not self.search.fits(self._with(sound)):
            sound, fitted = [], dict[tuple[Move, CardSet], bool]()
            for at, play in unproved.items():
                # A card may be recalled any number of times in one turn, and is searched for once.
                if (turn := (play.move, play.before.live)) not in fitted:
                    all_of_them = len(sound) + 1 == len(unproved)  # which is known not to fit
                    fitted[turn] = not all_of_them and self.search.fits(self._with([*sound, play]))
                    sound += [play] * fitted[turn]
                if not fitted[turn]:
                    findings[at] = self._finding(at, play, sound)
        return findings, self._with(sound)

    def _with(self, plays: list[JudgedPlay]) -> Evidence:
        return self.evidence._replace(plays=plays)

    def _finding(self, at: int, play: JudgedPlay, sound: Sequence[JudgedPlay] = ()) -> Finding:
        """Word the finding. `sound` are the earlier plays that were accepted with cards unseen."""
        move, before, rules = play.move, play.before, play.rules
        player, held = self.record.seats[move.seat], play.known & before.live
        unseen = play.known.bit_count() < HAND_SIZE
        did = f"{player} {'played' if before.trick else 'led'} {card_of(move.card)}"
        legal, why = playable(rules, before, held), []
        if move.action != "play":
            rule, message = "play.misplay", f"{_as_marked(self.record, move)} {MISPLAY_REASON}"
            if unseen:
                why = [f"No deal that fits the log gives {player} cards that would forbid it."]
        elif breach := broken_duty(rules, before, held, move.card):
            rule, proof = breach
            proof = held & before.trumps & ~move.card if rule == "play.cinch" else proof
            reason = duty_reason(rule, rules, before)
            message = f"{did} while holding {listed_cards(proof)}. {reason}"
            why = why_held(self.record, self.deal, self.followed, move.seat, proof)
            if rule == "play.cinch" and rules.cinch == "akq":
                message += self._cinch_begun(play)
            if unseen and rule in ("play.trump", "play.overtrump"):
                why.append(
                    f"If an unseen card of {player}'s was of the suit led, this was a renege."
                )
        else:
            # No known card forbids the play, but in every deal some unseen card does. To name the
            # duty, add the duties one at a time until no deal fits.
            stages = [evolve(play, duties=DUTIES[:count]) for count in range(1, len(DUTIES))]
            for stage in stages:
                if stage.forbidding and not self.search.answer(self._with([*sound, stage])):
                    play = stage
                    break
            rule, legal = play.duties[-1], 0
            message = f"{did}, but must have held {_better_card(play)}."
            message += f" {duty_reason(rule, rules, before)}"
            why = [self._why_in_every_deal(play)]
        where = at_move(self.followed.numbers[at])
        return found(self.record, rule, where, message, *why, player=player, legal=legal)

    def _cinch_begun(self, play: JudgedPlay) -> str:
        """A sentence to say that the ace was already led, which is why the king or queen is due."""
        trumps = [lead for lead in play.before.leads if lead.card & play.before.trumps]
        for lead in trumps:
            if card_of(lead.card).rank == ACE:
                number = self.followed.numbers[self.followed.moves.index(lead)]
                player = self.record.seats[lead.seat]
                return f" {player} had already led the ace, {card_of(lead.card)}, at move {number}."
        return ""

    def _why_in_every_deal(self, play: JudgedPlay) -> str:
        """The simplest true reason why the player must have held a forbidding card."""
        evidence, seat = self.evidence, play.move.seat
        player = self.record.seats[seat]
        (draw,) = [draw for draw in evidence.draws if draw.seat == seat]
        forbidding = play.forbidding | _honours_to_lead(play)
        most, dealt = evidence.sizes(draw)[-1], evidence.dealt[seat] & forbidding
        if dealt.bit_count() > most:
            drawn = counted(most, "card")
            return f"{player} was dealt {listed_cards(dealt)}, and drew no more than {drawn}."
        dealer = seat == turn_up_owner(evidence.rules, evidence.players)
        if dealer and not evidence.turn_ups & ~forbidding:
            return f"{player} dealt, so held the trump that was turned up, and did not discard it."
        return (
            f"Once the other players have cards that fit their own moves, too few are left to give"
            f" {player} a hand that would allow this."
        )


def _better_card(play: JudgedPlay) -> str:
    """In words, the kind of card that the player must have held, and should have played."""
    if honours := _honours_to_lead(play):
        return listed_cards(honours, "or")
    led, trump = suit_name(play.before.led or 1)[:-1], "trump"
    return {
        "play.follow-suit": f"a {led}",
        "play.beat": f"a higher {led}",
        "play.trump": f"a {led} or a {trump}",
        "play.overtrump": f"a {led} or a higher {trump}",
    }.get(play.duties[-1], "cards that forbid it")


def _honours_to_lead(play: JudgedPlay) -> CardSet:
    """The trumps of which any one forbids a lead. Other cinches need several cards together."""
    if play.before.trick or play.rules.cinch not in ("honours", "highest_honour"):
        return 0
    trumps = play.before.trumps
    return sum(card for card in BITS if card & trumps and play.breach(card | play.move.card))


def _as_marked(record: Record, move: Move) -> str:
    return f"{record.seats[move.seat]}'s {card_of(move.card)} is marked as a {move.action}."


def marked_in_the_moves(record: Record, followed: FollowedMoves) -> dict[int, Finding]:
    """A finding on each misplay or recall under rules that have none, by the move's index."""
    findings = {}
    for at, move in enumerate(followed.moves):
        if move.card and (reason := why_no_misplay(record.rules, move.action)):
            player, where = record.seats[move.seat], at_move(followed.numbers[at])
            message = f"{_as_marked(record, move)} {ENGLISH.say(f'refusal.{reason}')}"
            findings[at] = found(record, "play.misplay", where, message, player=player)
    return findings


def named_in_the_result(record: Record, player: str, action: str) -> Finding | None:
    """The finding, if the result names a player for a misplay or a recall and there are none."""
    claim, reason = OFFENCE_CLAIMS[action], why_no_misplay(record.rules, action)
    if not (reason and player in record.claims.get(claim, ())):
        return None
    message = f"{said_to_have(player, action)}. {ENGLISH.say(f'refusal.{reason}')}"
    return found(record, "play.misplay", ("result", claim), message, player=player)


def said_to_have(player: str, action: str) -> str:
    return f"{player} is said to have {'recalled a card' if action == 'recall' else 'misplayed'}"
