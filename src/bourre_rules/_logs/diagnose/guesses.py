"""Amounts worth trying, read off the estimates. A wrong guess costs only time."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, zip_longest
from operator import sub

from bourre_rules._game import stakes
from bourre_rules._game.options import Rules
from bourre_rules._logs.diagnose.estimates import Account, Estimate
from bourre_rules._logs.diagnose.search import Change

_TRIED = 6
"""Guesses of each kind."""
_EQUATIONS = 12

_Equation = tuple[int, int, int]
"""So many antes and so many stay antes make so many chips."""


def guesses(estimates: list[Estimate], rules: Rules) -> list[Change]:
    """Likeliest first."""
    fines, wins = Counter[int](), Counter[int]()
    by_account = {id(estimate.account): estimate for estimate in estimates}
    for estimate in estimates:
        account, _, _, payout, slip, _ = estimate
        gaps = [] if account.carry_out is None else [(estimate, account.carry_out - payout.carry)]
        if slip and account.last:
            # Where only pots are logged, the last hand's carry shows in this one's.
            gaps.append((by_account[id(account.last)], slip))
        fines.update(_fines(estimate, gaps))
        wins.update(_wins(estimate, gaps))
    # A cap that every pot reaches is a fixed penalty by another name.
    fines.update(filter(None, [rules.fixed_penalty, rules.penalty_cap]))
    kinds: list[list[Change]] = [
        _antes(estimates, rules, False),
        _antes(estimates, rules, True),
        [{"fixed_penalty": n, "penalty_cap": None} for n in _likeliest(fines)],
        [{"fixed_penalty": None, "penalty_cap": n} for n in _likeliest(fines)],
        [{"win_cap": n} for n in _likeliest(wins)],
        _excuse_for_fine(rules),
    ]
    return [change for rank in zip_longest(*kinds) for change in rank if change]


def _excuse_for_fine(rules: Rules) -> list[Change]:
    """To the next pot, an ante excused and a penalty that is one ante higher are all the same."""
    if (fine := rules.fixed_penalty or rules.penalty_cap) is None:
        return []
    fine += -rules.ante if rules.excuse_bourred else rules.ante
    return [
        {"excuse_bourred": not rules.excuse_bourred, "fixed_penalty": fixed, "penalty_cap": cap}
        for fixed, cap in ((fine, None), (None, fine))
    ]


def _likeliest(votes: Counter[int]) -> list[int]:
    # A cap is often the largest amount seen, however seldom.
    return list(dict.fromkeys([*dict(votes.most_common(_TRIED)), *sorted(votes)[-2:]]))


def _fines(estimate: Estimate, carry_gaps: list[tuple[Estimate, int]]) -> Iterator[int]:
    """The penalty that each stated amount implies, if all else is right."""
    account, rules, _, payout, *_ = estimate
    for seat in account.outcome.bourred:
        if seat in account.net and (
            (gap := account.net[seat] - payout.net[seat]) or not payout.shortfall[seat]
        ):
            yield stakes.penalty(rules, payout.pot) - payout.shortfall[seat] - gap
    for (account, rules, _, payout, *_), gap in carry_gaps:
        if payers := account.outcome.bourred:
            gap -= sum(payout.shortfall[seat] for seat in payers)
            yield stakes.penalty(rules, payout.pot) + gap // len(payers)


def _wins(estimate: Estimate, carry_gaps: list[tuple[Estimate, int]]) -> Iterator[int]:
    """The cap that each stated amount implies, if all else is right."""
    account, _, _, payout, *_ = estimate
    best = account.outcome.best
    gaps = [
        (estimate, len(best) * (account.net[s] - payout.net[s])) for s in best if s in account.net
    ]
    for (account, rules, _, payout, *_), gap in gaps + [(it, -gap) for it, gap in carry_gaps]:
        if sharers := len(account.outcome.best):
            taken = sharers * stakes.winnings(rules, payout.pot, sharers) + gap
            if 0 < taken < payout.pot:
                yield taken


def _antes(estimates: list[Estimate], rules: Rules, dealer_antes: bool) -> list[Change]:
    """The ante and stay ante that solve the most equations."""
    units = Rules(dealer_antes=dealer_antes), Rules(ante=0, stay_ante=1, dealer_antes=dealer_antes)
    alike: dict[object, _Equation] = {}
    equations = Counter(each for it in estimates for each in _equations(it, *units, alike))
    common = [equation for equation, _ in equations.most_common(_EQUATIONS)]
    # Where everyone always stays, the two cannot be told apart without holding one fixed.
    fixed = [(0, 1, 0), (1, 0, 1), (0, 1, rules.stay_ante), (1, 0, rules.ante)]
    solved = {solution for pair in combinations(fixed + common, 2) if (solution := _solve(*pair))}

    def rank(solution: tuple[int, int]) -> tuple[int, int, int]:
        ante, stay = solution
        votes = sum(n for (a, s, chips), n in equations.items() if a * ante + s * stay == chips)
        return -votes, stay, ante

    return [
        {"ante": ante, "stay_ante": stay, "dealer_antes": dealer_antes}
        for ante, stay in sorted(solved, key=rank)[:_TRIED]
    ]


def _equations(
    estimate: Estimate, one_ante: Rules, one_stay: Rules, alike: dict[object, _Equation]
) -> Iterator[_Equation]:
    """What the hand says of the antes, unless a cap or a short stack is in the way."""
    account, carry, seats = estimate.account, estimate.carry, estimate.account.record.seats
    best, bourred = account.outcome
    nets = {seat: net for seat, net in account.net.items() if seat not in bourred}
    excused = [seats.index(name) for name in estimate.start.excused]
    antes = stakes.antes(one_ante, len(seats), excused, account.stayed)
    stays = stakes.antes(one_stay, len(seats), excused, account.stayed)
    if one_ante.dealer_antes and nets and not account.hand.record.dealer:
        # A dealer who is not named is likely to be whoever lost most without being bourré.
        dealer = min(nets, key=nets.__getitem__)
        antes[dealer], antes[-1] = antes[-1], antes[dealer]
    for seat, net in nets.items():
        if seat not in best:
            yield antes[seat], stays[seat], -net
        elif len(best) == 1:
            yield sum(antes) - antes[seat], sum(stays) - 1, net - carry
    yield from ((sum(antes), sum(stays), pot - carry) for pot in _pots(estimate))
    if growth := _growth(account, carry):
        # Under caps, hands that end alike pay out alike, and differ only in their antes.
        ending, chips = growth
        this = sum(antes), sum(stays), chips
        a, s, gap = map(sub, this, alike.get(ending, this))
        alike[ending] = this
        if a or s:
            yield (a, s, gap) if (a, s) > (0, 0) else (-a, -s, -gap)


def _growth(account: Account, carry: int) -> tuple[object, int] | None:
    """How a hand ended, and by how much that and this hand's antes made the pot grow."""
    last = account.last
    if account.carry_out is not None:
        return tuple(map(len, account.outcome)), account.carry_out - carry
    if last and last.pot is not None and account.pot is not None:
        return tuple(map(len, last.outcome)), account.pot - last.pot
    return None


def _pots(estimate: Estimate) -> Iterator[int]:
    """The pot as stated, or else as the carry implies it."""
    account, rules, _, payout, *_ = estimate
    if account.pot is not None:
        yield account.pot
    elif account.carry_out is not None:
        best, bourred = account.outcome
        # How many times over one more chip in the pot would show in the carry.
        won = [stakes.winnings(rules, payout.pot + more, len(best) or 1) for more in (0, len(best))]
        kept = won[0] == won[1]
        matched = stakes.penalty(rules, payout.pot + 1) - stakes.penalty(rules, payout.pot)
        if times := kept + matched * len(bourred):
            yield payout.pot + (account.carry_out - payout.carry) // times


def _solve(first: _Equation, second: _Equation) -> tuple[int, int] | None:
    (a, b, e), (c, d, f) = first, second
    if not (determinant := a * d - b * c):
        return None
    (ante, over), (stay, left) = (
        divmod(e * d - b * f, determinant),
        divmod(a * f - e * c, determinant),
    )
    return None if over or left or ante < 0 or stay < 0 else (ante, stay)
