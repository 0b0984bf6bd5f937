"""Words the findings on a result's winner, bourrés and amounts.

Nothing here decides whether a result is wrong. It may search again, but only to say what an amount
should have been.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal

from bourre_rules._game import stakes
from bourre_rules._game.deal import Seat
from bourre_rules._game.words import counted, listed
from bourre_rules._logs.checking.cards.duties import said_to_have
from bourre_rules._logs.checking.chips.bounds import AmountBounds
from bourre_rules._logs.checking.chips.payments import AmountName, winner_collects
from bourre_rules._logs.checking.chips.rake import prize_after_rake
from bourre_rules._logs.checking.chips.search import AmountSearch, OutOfSteps
from bourre_rules._logs.checking.endings import NOBODY, Ending, KnownPlay
from bourre_rules._logs.checking.finding import Finding, found
from bourre_rules._logs.checking.intervals import ANY_AMOUNT, Interval, total
from bourre_rules._logs.checking.result.amounts import (
    Scenario,
    WrongAmount,
    bounds_of,
    stated_amounts,
)
from bourre_rules._logs.checking.result.tricks import how_tricks_fell, seats_of
from bourre_rules._logs.checking.start import Start
from bourre_rules._logs.money import as_money
from bourre_rules._logs.record import OFFENCE_CLAIMS, Record

AMOUNT_RULES = {"antes": "table.ante", "pot": "settle.pot", "carry_out": "settle.carry"}
AMOUNT_RULES |= dict.fromkeys(("won", "penalties", "net"), "settle.net")
_AMOUNTS_IN_WORDS = {"pot": "the pot", "carry_out": "the carry", "net": "{}'s net"}
_AMOUNTS_IN_WORDS |= {"won": "{}'s prize", "penalties": "{}'s penalty", "antes": "{}'s ante"}


def wrong_winner(record: Record, played: KnownPlay, endings: list[Ending]) -> Finding:
    said, best = record.claims["winner"], endings[0].best
    if played.tricks is None:
        truth = _why_not_the_winner(record, played, said)
    elif len(best) > 1:
        truth = f"{_players(record, best)} tied, so nobody won"
    elif best:
        truth = f"{_players(record, best)} won"
    else:
        truth = _why_nobody_won(record, played, endings[0])
    if record.entry.typed and any(ending.best != best for ending in endings):
        # The settlement that is told above this finding names another winner.
        truth += ", before anyone is made bourré for a wrong play"
    claim = f"{said or 'nobody'} won"
    paid = [name for name, amount in record.claims.get("won", {}).items() if amount]
    if said is None and len(paid) > 1:
        claim = f"{listed(paid)} shared the pot"
    message = f"The log says that {claim}, but {truth}."
    evidence = _evidence_of_play(record, played, endings[0])
    return found(record, "settle.winner", ("result", "winner"), message, *evidence, player=said)


def _why_not_the_winner(record: Record, played: KnownPlay, said: str | None) -> str:
    if said is None:
        return "however the tricks fell, somebody did"
    if (seat := record.seats.index(said)) in played.misplayed:
        return f"{said} misplayed"
    if seat in played.recalled:
        return f"{said} took back a wrong card"
    if seat in played.stayed or seat in played.perhaps_stayed:
        return f"{said} cannot have taken enough tricks"
    return f"{said} folded"


def _why_nobody_won(record: Record, played: KnownPlay, ending: Ending) -> str:
    tricks = played.tricks or ()
    if not (safe := ending.stayed - ending.bourred - played.recalled):
        return "nobody won"
    most, needed = max(safe, key=tricks.__getitem__), record.rules.tricks_to_win
    took = counted(tricks[most], "trick")
    return f"nobody won: {record.seats[most]} took {took}, and it takes {needed} to win"


def wrong_bourred(record: Record, played: KnownPlay, endings: list[Ending]) -> Finding:
    """Name one player on whom the log differs from the ending that is nearest to it."""
    said = seats_of(record, record.claims["bourred"])

    def disputed(ending: Ending) -> frozenset[Seat]:
        return (said ^ ending.bourred) - ending.perhaps_bourred

    nearest = min(endings, key=lambda ending: len(disputed(ending)))
    player = next(name for name in record.players if record.seats.index(name) in disputed(nearest))
    message = (
        f"The log makes {player} bourré, but {player} is not."
        if player in record.claims["bourred"]
        else f"{player} is bourré, but the log does not say so."
    )
    where, evidence = ("result", "bourred", player), _evidence_of_play(record, played, nearest)
    return found(record, "settle.bourre", where, message, *evidence, player=player)


def misplay_without_a_card(record: Record, played: KnownPlay, seat: Seat) -> Finding:
    player, action = record.seats[seat], "misplay" if seat in played.misplayed else "recall"
    message = f"{said_to_have(player, action)}, but played no card."
    where = ("result", OFFENCE_CLAIMS[action])
    return found(record, "settle.bourre", where, message, player=player)


def _evidence_of_play(record: Record, played: KnownPlay, ending: Ending) -> Iterator[str]:
    if played.tricks is not None:
        yield how_tricks_fell(record, played)
        if offenders := [seat for seat in ending.bourred if played.tricks[seat]]:
            yield f"{_players(record, offenders)} misplayed."
        yield from _evidence_of_recalls(record, played.recalled - ending.bourred)


def _evidence_of_recalls(record: Record, seats: frozenset[Seat]) -> Iterator[str]:
    if seats:
        who = _players(record, seats)
        yield f"{who} took back a wrong card, which gives up the pot but carries no penalty."


def wrong_amount(
    record: Record, start: Start, wrong: WrongAmount, recalled: frozenset[Seat] = NOBODY
) -> Finding:
    amount, said, given = wrong
    chip_value, search = record.chip_value, AmountSearch()
    player = None if amount.seat is None else record.seats[amount.seat]
    bounds = bounds_of(given, search)
    claim = as_stated(record, amount, said)
    if bounds and not bounds.of(amount).has(said):
        message = f"{claim}; by the rules it is {in_words(bounds.of(amount), chip_value)}."
    else:
        # The amount may lie within its bounds and yet be impossible, such as an odd carry.
        message = f"{claim}, which the rules cannot give, however the hand began."
    evidence = list(_evidence_of_sums(record, amount, given, bounds)) if bounds else []
    if amount.part == "antes" and player:
        evidence = list(_evidence_of_ante(record, start, player))
    elif given.start.carry.exact is None and (
        fixed := [
            f"{_named(record, a)} as {as_money(n, chip_value)}"
            for a, n in given.stated.items()
            if a.part != "antes"
        ]
    ):
        evidence.append(f"The carry is not known, but the log gives {listed(fixed)}.")
    if amount.part not in ("antes", "pot") and given.endings:
        evidence += _evidence_of_recalls(record, recalled - given.endings[0].bourred)
    if start.assumed:
        evidence.append(start.assumed)
    if given.start.stacks is None and _short_stack_explains(record, wrong, search):
        evidence.append("A short stack would explain it, but the log states no stacks.")
    where = ("result", amount.part, player) if player else ("result", amount.part)
    return found(record, AMOUNT_RULES[amount.part], where, message, *evidence, player=player)


def as_stated(record: Record, amount: AmountName, said: int) -> str:
    return f"The log gives {_named(record, amount)} as {as_money(said, record.chip_value)}"


def wrong_refund(record: Record, start: Start, seat: Seat, put_in: Interval) -> Finding:
    player, chip_value = record.seats[seat], record.chip_value
    back = as_money(record.claims["won"].get(player, 0), chip_value)
    message = f"The hand is void and {player} gets back {back}"
    if put_in.has(record.claims["won"].get(player, 0)):
        message += f", which {player} cannot have put in."
    else:
        message += f", but {player} put in {in_words(put_in, chip_value)}."
    evidence = [start.assumed] if start.assumed and "antes" not in record.claims else []
    return found(record, "settle.net", ("result", "won", player), message, *evidence, player=player)


def rake_above_pot(record: Record, start: Start, pot: int) -> Finding:
    rake, most = (as_money(n, record.chip_value) for n in (record.claims["rake"], pot))
    message = f"The house keeps {rake}, but the pot holds no more than {most}."
    return found(record, "settle.pot", ("result", "rake"), message, *filter(None, [start.assumed]))


def _evidence_of_ante(record: Record, start: Start, player: str) -> Iterator[str]:
    rules = record.rules
    if rules.dealer_antes:
        yield "The dealer antes for everyone who is not excused."
    elif player in start.holdings.excused:
        yield f"{player} is excused the ante."
    elif player not in start.holdings.perhaps_excused:
        yield f"{player} is not excused the ante."
    if rules.stay_ante:
        yield f"Staying costs {as_money(rules.stay_ante, record.chip_value)}."


def _evidence_of_sums(
    record: Record, amount: AmountName, given: Scenario, bounds: AmountBounds
) -> Iterator[str]:
    """The working behind an amount: the pot and, if that is exact, the prize and the penalty."""

    def money(interval: Interval) -> str:
        return in_words(interval, record.chip_value)

    antes = total(bounds.antes).within(bounds.pot.minus(bounds.carry_in))
    yield f"The pot is {money(bounds.carry_in)} carried in and {money(antes)} in antes."
    if bounds.rake:
        yield f"The house keeps {as_money(bounds.rake, record.chip_value)}."
    if amount.part == "pot" or len(given.endings) > 1 or bounds.pot.exact is None:
        return
    best, bourred = given.endings[0].outcome
    if best and (prize := prize_after_rake(record.rules, bounds.pot.least, len(best), bounds.rake)):
        takers = "each of " * (len(best) > 1) + _players(record, best)
        yield f"It pays {as_money(prize, record.chip_value)} to {takers}."
    if bourred:
        owed = stakes.penalty(record.rules, bounds.pot.least)
        fine = as_money(owed, record.chip_value)
        yield f"The penalty, owed by {_players(record, bourred)}, is {fine}."
        if short := [seat for seat in bourred if bounds.penalties[seat].most < owed]:
            yield f"{_players(record, short)} could not pay in full."
    if winner_collects(record.rules, len(best)):
        takes = f"{_players(record, best)} takes {money(bounds.won[best[0]])}"
        yield f"Penalties go to the winner, so {takes} in all."


def _short_stack_explains(record: Record, wrong: WrongAmount, search: AmountSearch) -> bool:
    """Whether every stated amount could be right, if some player had too few chips to pay."""
    any_stacks = wrong.given.start._replace(stacks=[ANY_AMOUNT] * len(record.seats))
    with suppress(OutOfSteps):
        return search.is_possible(any_stacks, wrong.given.endings, stated_amounts(record))
    return False


def in_words(interval: Interval, chip_value: Decimal) -> str:
    """An amount as money: "4", "from 4 to 7", "4 or more" or "4 or less"."""
    if Interval(-interval.most, -interval.least).is_endless:
        return f"{as_money(interval.most, chip_value)} or less"
    least = as_money(interval.least, chip_value)
    if interval.is_endless:
        return f"{least} or more"
    return (
        least
        if interval.exact is not None
        else f"from {least} to {as_money(interval.most, chip_value)}"
    )


def _named(record: Record, amount: AmountName) -> str:
    return _AMOUNTS_IN_WORDS[amount.part].format(record.seats[amount.seat or 0])


def _players(record: Record, seats: Iterable[Seat]) -> str:
    return listed(record.seats[seat] for seat in sorted(seats))
