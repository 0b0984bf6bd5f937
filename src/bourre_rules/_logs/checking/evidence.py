"""Where else a log mentions a card: the evidence for a finding, in words."""

from bourre_rules._game.cards import card_of, cards_in
from bourre_rules._game.words import listed
from bourre_rules._logs.checking.course import Course
from bourre_rules._logs.checking.deal import Deal
from bourre_rules._logs.record import Record


def mentions(record: Record, deal: Deal, course: Course, card: int) -> list[tuple[int | None, str]]:
    """Each seat that had the card, and what the log says that seat did, earliest first."""
    names, name = record.seats, card_of(card)
    said: list[tuple[int | None, str]] = []
    if card == deal.aside:
        said.append((None, f"{name} was turned up for trump, and belongs to nobody"))
    for seat, hand in enumerate(deal.hands):
        if hand & card:
            turned = name is deal.turn_up
            said.append((seat, f"{names[seat]} {'turned up' if turned else 'was dealt'} {name}"))
    for (number, seat, *_), exchange in course.exchanges:
        if exchange and (exchange.discards or 0) & card:
            said.append((seat, f"{names[seat]} discarded {name} at move {number}"))
        if exchange and (exchange.received or 0) & card:
            said.append((seat, f"{names[seat]} received {name} at move {number}"))
    for (number, seat, action, put_down, _), _ in course.plays:
        if put_down == card:
            said.append((seat, f"{names[seat]} {action}ed {name} at move {number}"))
    return said


def why_held(record: Record, deal: Deal, course: Course, seat: int, cards: int) -> list[str]:
    """How it is known that a seat held these cards."""
    player, proofs = record.seats[seat], []
    for card in cards_in(cards):
        own = [said for holder, said in mentions(record, deal, course, card._bit) if holder == seat]
        proofs.append(
            own[-1].removeprefix(player).strip() if own else f"was served {card} by the deck"
        )
    return [f"{player} {listed(proofs)}."] if proofs else []
