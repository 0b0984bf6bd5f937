"""One game played twice over, on the engine and on the executable specification."""

from collections import Counter
from functools import partial
from itertools import combinations

import attrs

import bourre_rules as br
from bourre_rules._spec import chips, deal, machine, play, settle, shuffle, tricks, turns
from bourre_rules._spec import table as seating
from bourre_rules._spec.cards import DECK, read
from bourre_rules._spec.options import Rules
from bourre_rules._spec.state import Action, Broken, Table
from tests.spec.scenes import NAMES, trump_heavy_deck

KINDS = {"fold": br.Fold, "stay": br.Stay, "draw": br.Draw, "play": br.Play, "misplay": br.Misplay}
KINDS["recall"] = partial(br.Misplay, recalled=True)
CHANGES = ["join", "leave", "sit_out", "sit_in", "set_dealer", "add_chips", "rules", "split"]


def options_of(rules):
    return Rules(**{field.name: getattr(rules, field.name) for field in attrs.fields(Rules)})


def names(cards):
    return [str(card) for card in cards]


def for_engine(action):
    cards = names(action.cards)
    return KINDS[action.kind](*([cards] if action.kind == "draw" else cards))


def attempt(function, *arguments):
    """The result and `None`, or `None` and the rule that was broken."""
    try:
        return function(*arguments), None
    except (Broken, br.IllegalMove) as refusal:
        return None, refusal.rule


class Lockstep:
    """Makes random calls on both, and compares all that can be seen after each."""

    def __init__(self, table, rng):
        self.rng, self.seen = rng, Counter()
        self.table = table
        self.model = Table(
            options=options_of(table.rules),
            seats=table.players,
            button=table.dealer,
            chips=dict(table.chips),
            stacks=table.has_stacks,
            carry=table.carry,
            excused=frozenset(table.excused),
            away=frozenset(table.sitting_out),
        )

    def run(self, hands, other_rules):
        for _ in range(hands):
            self.compare_tables()
            self.play_hand()
            while self.rng.random() < 0.5:
                self.change_table(other_rules)
                self.compare_tables()
        return self.seen

    def compare_tables(self):
        table, model = self.table, self.model
        assert (table.players, dict(table.chips)) == (model.seats, model.chips)
        assert (table.carry, set(table.excused)) == (model.carry, model.excused)
        assert set(table.sitting_out) == model.away
        assert table.dealer == seating.next_dealer(model)
        players, _ = attempt(deal.dealt_in, model)
        assert table.can_deal == bool(players)
        if players:
            assert (set(table.dealt_in), table.dealer) == (set(players), players[-1])

    def change_table(self, other_rules):
        rng, table, model = self.rng, self.table, self.model
        player, amount = rng.choice(model.seats), rng.randint(0, 9)
        change = rng.choice(CHANGES)
        if change == "join":
            new, after = rng.choice(NAMES), rng.choice([None, player])
            ours, rule = attempt(lambda: br.join(table, new, chips=amount, after=after))
            theirs, wanted = attempt(seating.join, model, new, amount, after)
            assert rule == wanted
            self.table, self.model = ours or table, theirs or model
        elif change == "add_chips":
            amount = max(amount - 3, -model.chips[player])
            self.table = br.add_chips(table, player, amount)
            self.model = seating.add_chips(model, player, amount)
        elif change == "rules":
            self.table = br.set_rules(table, other_rules)
            self.model = seating.set_rules(model, options_of(other_rules))
        elif change == "split":
            among = rng.choice([None, rng.sample(model.seats, rng.randint(1, len(model.seats)))])
            self.table = br.split_pot(table, among=among)
            self.model = seating.split_pot(model, among)
        elif change != "leave" or len(model.seats) > 1:
            self.table = getattr(br, change)(table, player)
            self.model = getattr(seating, change)(model, player)

    def next_deck(self):
        if self.table.can_deal and self.rng.random() < 0.6:
            return trump_heavy_deck(self.rng, len(self.table.dealt_in))
        seed, n = self.rng.choice([self.rng.getrandbits(70), "bourré"]), self.rng.randint(0, 52)
        deck = shuffle.cut(shuffle.shuffle(seed), n)
        assert names(br.cut(br.shuffle(seed), n)) == names(deck)
        return deck if n else (*deck[1:], deck[1])

    def play_hand(self):
        deck = self.next_deck()
        hand, rule = attempt(br.deal, self.table, names(deck))
        model, wanted = attempt(deal.deal, self.model, deck)
        assert rule == wanted
        self.seen[rule or "deal"] += 1
        if rule:
            return
        folding, erring = self.rng.choice([0, 0.2, 0.7]), self.rng.choice([0, 0, 0.5])
        while player := turns.turn(model):
            legal = legal_actions(model, player)
            self.compare_hands(hand, model, legal)
            for who, action in self.stray_moves(model, player):
                moved = self.step(hand, model, who, action)
                if moved and action.kind in ("misplay", "recall") and self.rng.random() < erring:
                    break
            else:
                moved = self.step(hand, model, player, self.choose(legal, folding))
            self.seen["reshuffle"] += len(moved[1].stock) > len(model.stock)
            hand, model = moved
        self.compare_hands(hand, model, [])
        for who, action in self.stray_moves(model, model.dealer):
            assert not self.step(hand, model, who, action)
        self.compare_settlements(br.settle(hand), settle.settle(model))

    def choose(self, legal, folding):
        if legal[0].kind == "fold" and self.rng.random() < folding:
            return legal[0]
        # The longest draws come last. Favouring them empties the stock.
        return self.rng.choice([legal[-1], self.rng.choice(legal)])

    def stray_moves(self, model, player):
        """Anything by anyone, and moves of the right kind by the right player."""
        rng = self.rng
        for who, kinds in [
            (rng.choice([*model.table.seats, "a stranger"]), list(KINDS)),
            (player, sorted(turns.kinds_of_action(model)) or ["play"]),
        ]:
            kind = rng.choice(kinds)
            held = sorted(model.held.get(who, ()))
            cards = rng.sample(held, len(held)) + rng.choices(held or DECK)
            if rng.random() < 0.1:
                cards[0] = rng.choice(DECK)
            count = {"fold": 0, "stay": 0, "draw": rng.randint(0, 6)}.get(kind, 1)
            yield who, Action(kind, tuple(cards[:count]))
        if player == model.dealer:  # whom some rules forbid to fold, though seldom
            yield player, Action("fold")
        if turns.phase(model) == "play":
            for card in sorted(model.held[player] - play.legal(model, player)):
                yield player, Action("play", (card,))
                if model.options.misplays == "recallable" and rng.random() < 0.3:
                    yield player, Action("recall", (card,))

    def step(self, hand, model, player, action):
        move = for_engine(action)
        ours, rule = attempt(br.apply, hand, player, move)
        theirs, wanted = attempt(machine.step, model, player, action)
        refusal = br.why_illegal(hand, player, move)
        assert rule == wanted == (refusal and refusal.rule), (player, action)
        self.seen[rule or action.kind] += 1
        return None if rule else (ours, theirs)

    def compare_hands(self, hand, model, legal):
        assert (hand.phase, hand.turn) == (turns.phase(model), turns.turn(model))
        assert (hand.trump, read(str(hand.turn_up))) == (model.trump, (model.turn_up,))
        assert (set(hand.stayed), set(hand.folded)) == (model.stayed, model.folded)
        assert set(hand.misplayed) == model.misplayed
        assert set(hand.table._named(hand._progress.recalled)) == model.recalled
        assert [(p, str(c)) for p, c in hand.trick] == [(p, str(c)) for p, c in model.trick]
        assert dict(hand.tricks) == {p: tricks.taken(model, p) for p in model.stayed}
        assert hand.pot == chips.pot(model)
        assert sum(hand.chips.values()) + hand.pot == total(self.table)
        for player, held in model.held.items():
            assert names(hand.cards(player)) == names(sorted(held))
        assert Counter(br.legal_actions(hand)) == Counter(map(for_engine, legal))
        assert attempt(br.settle, hand)[1] == attempt(settle.settle, model)[1]

        played = [card for trick in (*model.tricks, model.trick) for _, card in trick]
        aside = [model.turn_up] if model.options.trump_from == "extra" else []
        held = [card for cards in model.held.values() for card in cards]
        assert sorted([*held, *played, *aside, *model.stock, *model.muck]) == list(DECK)

    def compare_settlements(self, ours, theirs):
        assert (ours.winner, set(ours.tied)) == (theirs.winner, theirs.tied)
        assert (dict(ours.tricks), set(ours.bourred)) == (theirs.tricks, theirs.bourred)
        assert (ours.pot, dict(ours.net)) == (theirs.pot, theirs.net)
        assert dict(ours.paid) == theirs.paid
        assert dict(ours.shortfall) == {p: n for p, n in theirs.short.items() if n}
        assert total(ours.table) == total(self.table)
        self.table, self.model = ours.table, theirs.table
        self.compare_tables()
        happened = {
            "tie": ours.tied,
            "shortfall": ours.shortfall,
            "excuse": ours.table.excused,
            "lone player": len(ours.tricks) == 1,
            "all folded": not ours.tricks,
            "too few tricks": not (ours.winner or ours.tied) and {*ours.tricks} - {*ours.bourred},
            "penalty to the winner": max(ours.net.values()) > ours.pot,
        }
        self.seen.update(event for event, did in happened.items() if did)


def total(table):
    return sum(table.chips.values()) + table.carry


def legal_actions(model, player):
    if turns.phase(model) == "play":
        return [Action("play", (card,)) for card in sorted(play.legal(model, player))]
    held = sorted(model.held[player])
    draws = [Action("draw", cards) for count in range(6) for cards in combinations(held, count)]
    candidates = [Action("fold"), Action("stay"), *draws]
    return [action for action in candidates if not machine.broken(model, player, action)]
