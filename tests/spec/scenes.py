"""Hands of the executable specification, set up in a line or two."""

from attrs import evolve

from bourre_rules._spec import machine, settle
from bourre_rules._spec.cards import DECK, SUITS, Card, read
from bourre_rules._spec.deal import deal
from bourre_rules._spec.options import PRESETS
from bourre_rules._spec.state import Action, Table

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida")


def table(n=3, preset="standard", *, chips=None, carry=0, **options):
    """The last of the n players deals."""
    seats = NAMES[:n]
    return Table(
        options=evolve(PRESETS[preset], **options),
        seats=seats,
        button=seats[-1],
        chips=dict(zip(seats, chips or [0] * n, strict=True)),
        stacks=chips is not None,
        carry=carry,
    )


def dealt(at, turn_up="5S", **hands):
    """Deal each player the cards named for them, made up to five with others."""
    wanted = {p: list(read(hands.get(p, ""))) for p in at.seats}
    named = {*read(turn_up), *(card for cards in wanted.values() for card in cards)}
    spare = [card for card in DECK if card not in named]
    rows = [[*wanted[p], *(spare.pop(0) for _ in range(5 - len(wanted[p])))] for p in at.seats]
    spare.append(rows[-1][4])
    rows[-1][4] = read(turn_up)[0]
    return deal(at, [row[k] for k in range(5) for row in rows] + spare)


def move(text):
    player, kind, *cards = text.split()
    return player, Action(kind, read(" ".join(cards)))


def after(hand, *moves):
    for text in moves:
        hand = machine.step(hand, *move(text))
    return hand


def verdict(hand, text):
    return machine.broken(hand, *move(text))


def all_in(hand):
    return after(hand, *(f"{p} draw" for p in hand.players))


def holding(cards, trick="", preset="standard", **options):
    """Spades are trumps, and the next of three players holds just these cards."""
    hand = all_in(dealt(table(3, preset, **options)))
    plays = tuple(zip(NAMES, read(trick), strict=False))
    return evolve(hand, trick=plays, held={**hand.held, NAMES[len(plays)]: frozenset(read(cards))})


def settled(at, **tricks):
    return settle.pay_out(deal(at, DECK), tricks)


def trump_heavy_deck(rng, players):
    """A fair deck seldom deals a cinch. This one gives most of the top trumps to one player."""
    deck, trump, seat = rng.sample(DECK, len(DECK)), rng.choice(SUITS), rng.randrange(players)
    places = {5 * players - 1: rng.randint(2, 5), 5 * players: rng.randint(6, 9)}
    for k, rank in enumerate([14, 13, 12, rng.choice([10, 11])]):
        if rng.random() < 0.8:
            places[seat + k * players] = rank
    for place, rank in places.items():
        other = deck.index(Card(trump, rank))
        deck[place], deck[other] = deck[other], deck[place]
    return deck
