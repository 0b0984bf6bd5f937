"""A game against the computer. All that the page is told comes from the player's own view."""

import json

import bourre_rules as br
from bourre_rules import _bots as bots

YOU = "You"
NAMES = (YOU, "Alcée", "Belle", "Clovis", "Delia", "Émile", "Fifi", "Gus")
BUY_IN = 100
# Short enough to fit under a card. The library's own explanation goes with each.
CAPTIONS = {
    "play.follow-suit": "Must follow suit",
    "play.beat": "Must beat it",
    "play.trump": "Must trump",
    "play.overtrump": "Must overtrump",
    "play.cinch": "Must play cinch",
}


class Game:
    def start(self, players, preset, seed):
        self.seed, self.records = seed, []
        rules = br.PRESETS[preset]
        return self._deal(br.new_table(NAMES[:players], rules=rules, chips=BUY_IN, name="browser"))

    def act(self, at, action, cards=()):
        """Make a move, unless it was meant for an earlier moment, as a double click's second is."""
        hand = self.hand
        if at != moment(hand):
            return self._state()
        if action == "deal":
            return self._deal(br.settle(hand).table)
        try:
            if action == "wait":
                self.hand = br.apply(hand, hand.turn, bots.choose(br.view(hand, hand.turn)))
            else:
                self.hand = br.apply(hand, YOU, action_for(action, cards))
        except br.IllegalMove as refused:
            return self._state() | {"refusal": refused.explanation}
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
        view = br.view(self.hand, YOU)
        result = None if view.turn else br.settle(view)
        return {
            "at": moment(view),
            "number": view.table.hand_number,
            "trump": view.trump,
            "turn_up": view.turn_up,
            "pot": result.table.carry if result else view.pot,
            "seats": [seat(view, player, result) for player in view.players],
            "cards": [held(view, card) for card in view.cards],
            "choices": choices(view),
            "message": outcome(result) if result else message(view, self.buyers),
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
    if view.turn != YOU:
        return ["wait" if view.turn else "deal"]
    return sorted({type(action).__name__.lower() for action in br.legal_actions(view)})


def held(view, card):
    refusal = br.legal_cards(view) and br.why_illegal(view, YOU, br.Play(card))
    if not refusal:
        return {"card": card}
    return {"card": card, "caption": CAPTIONS[refusal.rule], "why": refusal.explanation}


def seat(view, player, result):
    trick, taker = trick_on_show(view)
    return {
        "name": player,
        "chips": (result.table if result else view).chips[player],
        "dealer": player == view.dealer,
        "to_act": player == view.turn,
        "folded": player in view.folded,
        "note": note(view, player),
        "card": trick.get(player),
        "led": player == next(iter(trick), None),
        "took": player == taker,
        "net": result and result.net[player],
        "won": result and player == result.winner,
        "bourred": result and player in result.bourred,
    }


def trick_on_show(view):
    """The trick under way. Until the next lead, the last one stays, with who took it."""
    taken = [event.player for event in view.events if isinstance(event, br.TrickTaken)]
    if view.trick or not taken:
        return dict(view.trick), None
    return dict(view.last_trick), taken[-1]


def note(view, player):
    if player in view.folded:
        return "folded"
    if tricks := view.tricks.get(player):
        return f"{tricks} trick{'s' * (tricks > 1)}"
    if any(view.tricks.values()):
        return "no trick"
    for event in view.events:
        if isinstance(event, br.Drew) and event.player == player:
            return f"drew {event.count}" if event.count else "stood pat"
    return "stayed" if player in view.stayed else ""


def message(view, buyers):
    match view.events[-1]:
        case br.Dealt():
            news = [f"{does(player, 'buy')} {BUY_IN} more chips." for player in buyers]
            news.append(f"{does(view.dealer, 'deal')}.")
        case br.TrickTaken(player=player):
            news = [f"{does(player, 'take')} the trick."]
        case br.Played(player=player, card=card):
            news = [f"{does(player, 'play')} {card}."]
        case event:
            news = [f"{event.player} {note(view, event.player)}."]
    return " ".join([*news, request(view)] if view.turn == YOU else news)


def request(view):
    if br.legal_cards(view):
        return "Your turn." if view.trick else "Your lead."
    if view.phase is br.Phase.DECLARE:
        return "Are you in?"
    return f"Pick up to {view.discard_limit} cards to throw in."


def outcome(result):
    if result.winner:
        words = [f"{does(result.winner, 'win')} the pot of {result.pot}."]
    else:
        words = ["A tie: the pot stays." if result.tied else "Nobody stayed."]
    return " ".join(words + [f"{p} {'are' if p == YOU else 'is'} bourré!" for p in result.bourred])


def does(player, verb):
    return f"{player} {verb}" if player == YOU else f"{player} {verb}s"
