"""The words for a move at which checking stops."""

from bourre_rules._game.cards import card_of, cards_in
from bourre_rules._game.deck import set_of_pile
from bourre_rules._game.option_values import HAND_SIZE
from bourre_rules._game.words import counted, listed, listed_cards, turn_reason
from bourre_rules._logs.checking.course import Course
from bourre_rules._logs.checking.deal import Deal
from bourre_rules._logs.checking.evidence import mentions
from bourre_rules._logs.checking.finding import Finding, at_move, found
from bourre_rules._logs.checking.implied import announced
from bourre_rules._logs.record import Move, Record

_PAST = {
    "fold": "folded",
    "stay": "stayed",
    "draw": "drew",
    "play": "played",
    "misplay": "misplayed",
}


def stop_finding(
    record: Record, deal: Deal, course: Course, final: list[int], move: Move, rule: str
) -> Finding:
    """`course` and `final` are as things stood before the move."""
    number, seat, action, card, drawn = move
    player, where = record.seats[seat], at_move(number)
    did = f"{player} {_PAST[action]}" + (f" {card_of(card)}" if card else "")

    def elsewhere(cards: int) -> list[str]:
        latest = [mentions(record, deal, course, one._bit)[-1:] for one in cards_in(cards)]
        return [f"{said}." for some in latest for _, said in some]

    if rule.startswith("turn."):
        reason = turn_reason(rule, record.rules, course.progress, record.seats, player, action)
        where = at_move(number - 1) if number and announced(record, number) else where
        return found(record, rule, where, f"{did}. {reason}", player=player)

    if rule == "play.held":
        evidence = elsewhere(card)
        if final[seat].bit_count() == HAND_SIZE:
            evidence.append(f"{player}'s five cards were {listed_cards(final[seat])}.")
        evidence = evidence or [f"No draw that the log allows can have brought it to {player}."]
        return found(
            record, rule, where, f"{did}, but cannot have held it.", *evidence, player=player
        )

    cards = (drawn.discards if rule == "draw.held" else drawn.received) or ()
    verb, evidence = "discarded" if rule == "draw.held" else "received", []
    if rule == "draw.held" and (size := max(drawn.stated or 0, len(cards))) > HAND_SIZE:
        message = f"{player} discarded {counted(size, 'card')} from a hand of five."
    elif len(set(cards)) < len(cards):
        message = f"{player} {verb} {card_of(max(cards, key=cards.count))} twice."
    elif rule == "draw.held":
        own = deal.hands[seat]
        message = (
            f"{player} discarded {listed_cards(sum(cards))}, but cannot have held all of that."
        )
        evidence = elsewhere(sum(cards) & ~own)
        if own.bit_count() == HAND_SIZE:
            evidence.append(f"{player} was dealt {listed_cards(own)}.")
    elif len(set(drawn.counts)) > 1 or len(cards) > HAND_SIZE:
        sizes = [
            drawn.stated,
            drawn.discards and len(drawn.discards),
            drawn.received and len(cards),
        ]
        labels = zip(("a count of {}", "{} discarded", "{} received"), sizes, strict=True)
        parts = [label.format(size or 0) for label, size in labels if size is not None]
        message = f"{player}'s draw does not add up: {listed(parts)}."
    else:
        what = listed_cards(sum(cards)) if cards else counted(drawn.counts[0], "card")
        message = f"{player} received {what}, which the stock cannot have given."
        evidence = elsewhere(sum(cards)) + _top_of_stock(deal, course, drawn.counts[0])
    where = (*where, "received") if rule == "draw.cards" else where
    return found(record, rule, where, message, *evidence, player=player)


def _top_of_stock(deal: Deal, course: Course, size: int) -> list[str]:
    sizes = [exchange.size for _, exchange in course.exchanges if exchange]
    if deal.stock is None or None in sizes:
        return []
    top = sum(filter(None, sizes))
    cards = set_of_pile(deal.stock[top : top + size])
    return [f"The top of the stock was {listed_cards(cards)}."] if cards else []
