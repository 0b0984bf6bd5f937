"""A game against the computer. All that the page is told comes from the player's own view."""

import json

import bourre_rules as br
from bourre_rules import bots
from bourre_rules._game.words.catalogue import Catalogue

COMPUTERS = ("Alcée", "Belle", "Clovis", "Delia", "Émile", "Fifi", "Gus")
BUY_IN = 100
LABELS = ("dealer", "deal", "fold", "stay", "discard")
# Without this mark, some phones draw a suit as an emoji.
NOT_EMOJI = str.maketrans({suit.symbol: suit.symbol + "\ufe0e" for suit in br.Suit})


class Game:
    def start(self, players, preset, seed, language="en"):
        self.words = Catalogue(language)
        self.seed, self.records = seed, []
        rules = br.PRESETS[preset]
        names = (self.words.you, *COMPUTERS)[:players]
        return self._deal(br.new_table(names, rules=rules, chips=BUY_IN, name="browser"))

    def act(self, at, action, cards=()):
        """Make a move, unless it was meant for an earlier moment, as a double click's second is."""
        hand = self.hand
        if at != moment(hand):
            return self._state()
        if action == "deal":
            return self._deal(br.settle(hand).table)
        try:
            if action == "wait":
                self.hand = br.apply(hand, hand.turn, bots.quick(br.view(hand, hand.turn)))
            else:
                self.hand = br.apply(hand, self.words.you, action_for(action, cards))
        except br.IllegalMove as refused:
            return self._state() | {"refusal": told(self.words, refused.refusal)}
        if self.hand.turn is None:
            self.records.append(br.to_log(self.hand))
        return self._state()

    def log(self):
        return "".join(json.dumps(record) + "\n" for record in self.records)

    def _deal(self, table):
        self.buyers = [player for player in table.players if player not in table.dealt_in]
        for player in self.buyers:
            table = br.add_chips(table, player, BUY_IN)
        seed = f"{self.seed}/{table.hand_number}" if self.seed else None
        self.hand = br.deal(table, br.shuffle(seed))
        return self._state()

    def _state(self):
        words, view = self.words, br.view(self.hand, self.words.you)
        result = None if view.turn else br.settle(view)
        return {
            "at": moment(view),
            "language": words.language,
            "labels": labels(words, view),
            "turn_up": view.turn_up,
            "turn_up_face": printed(words, view.turn_up),
            "pot": result.table.carry if result else view.pot,
            "seats": [seat(words, view, player, result) for player in view.players],
            "cards": [held(words, view, card) for card in view.cards],
            "choices": choices(view),
            "message": message(words, view, self.buyers),
            "trick_over": isinstance(view.events[-1], br.TrickTaken),
            "finished": len(self.records),
        }


def moment(hand):
    return [hand.table.hand_number, hand.seq]


def action_for(name, cards):
    if name == "play":
        return br.Play(*cards)
    return {"fold": br.Fold(), "stay": br.Stay(), "draw": br.Draw(cards)}[name]


def choices(view):
    if view.turn != view.player:
        return ["wait" if view.turn else "deal"]
    return sorted({type(action).__name__.lower() for action in br.legal_actions(view)})


def held(words, view, card):
    refusal = br.legal_cards(view) and br.why_illegal(view, view.player, br.Play(card))
    shown = {"card": card, "face": printed(words, card)}
    if not refusal:
        return shown
    return shown | {"caption": words.say(f"rule.{refusal.rule}"), "why": told(words, refusal)}


def seat(words, view, player, result):
    trick, taker = trick_on_show(view)
    bourred = result and player in result.bourred
    return {
        "name": player,
        "chips": (result.table if result else view).chips[player],
        "dealer": player == view.dealer,
        "to_act": player == view.turn,
        "folded": player in view.folded,
        "note": words.say("seat.bourred") if bourred else note(words, view, player),
        "card": trick.get(player),
        "face": printed(words, trick.get(player)),
        "led": player == next(iter(trick), None),
        "took": player == taker,
        "net": result and result.net[player],
        "won": result and player == result.winner,
        "bourred": bourred,
    }


def trick_on_show(view):
    """The trick under way. Until the next lead, the last one stays, with who took it."""
    taken = [event.player for event in view.events if isinstance(event, br.TrickTaken)]
    if view.trick or not taken:
        return dict(view.trick), None
    return dict(view.last_trick), taken[-1]


def note(words, view, player):
    if player in view.folded:
        return words.say("seat.folded")
    if tricks := view.tricks.get(player):
        return words.say("seat.tricks", count=tricks)
    if any(view.tricks.values()):
        return words.say("seat.no_trick")
    for event in view.events:
        if isinstance(event, br.Drew) and event.player == player:
            return words.say("seat.drew" if event.count else "seat.stood_pat", count=event.count)
    return words.say("seat.stayed") if player in view.stayed else ""


def message(words, view, buyers):
    news = [told(words, view.events[-1])]
    if isinstance(view.events[-1], br.Dealt):
        news[:0] = [words.say("bought", player=player, count=BUY_IN) for player in buyers]
    return " ".join([*news, request(words, view)] if view.turn == view.player else news)


def request(words, view):
    if br.legal_cards(view):
        return words.say("request.card" if view.trick else "request.lead")
    if view.phase is br.Phase.DECLARE:
        return words.say("request.declare")
    return words.say("request.discard", limit=view.discard_limit)


def told(words, value):
    return br.describe(value, language=words.language, symbols=True).translate(NOT_EMOJI)


def labels(words, view):
    pip = view.trump.symbol.translate(NOT_EMOJI)
    draws = [words.say("draw_button", count=count) for count in range(1, len(view.cards) + 1)]
    return {
        **{name: words.say(f"label.{name}") for name in LABELS},
        "hand": words.say("hand", number=view.table.hand_number),
        "trumps": words.say("trumps", pip=pip, trump=view.trump),
        "draws": [words.say("stand_pat_button"), *draws],
    }


def printed(words, card):
    """The rank in a card's corner, and the name that a screen reader speaks."""
    return card and {"rank": words.rank(card), "name": words.card_name(card)}
