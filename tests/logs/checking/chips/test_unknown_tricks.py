"""A result without its tricks, against every way in which the specification can end the hand."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

import bourre_rules as br
from bourre_rules._logs.checking import endings
from bourre_rules._spec import settle
from bourre_rules._spec.options import Rules
from tests.logs.checking.chips import by_the_spec as spec
from tests.unseen.hands import seeded


def subsets(items):
    return [frozenset(some) for size in range(len(items) + 1) for some in combinations(items, size)]


def every_play(options, players, dealers, first_tricks):
    """The tricks of those who stayed, who misplayed and who recalled a card."""
    # A result that gives all five tricks must also name whoever did either.
    may_misplay = options["misplays"] != "blocked" and len(first_tricks) < 5
    may_recall = may_misplay and options["misplays"] == "recallable"
    for stayed in subsets(players):
        if not any(spec.may_stay_so(options, it, stayed) for it in dealers):
            continue
        if not stayed.issuperset(first_tricks):
            continue
        if len(stayed) < 2:
            yield dict.fromkeys(stayed, 0), frozenset(), frozenset()
            continue
        for more in combinations_with_replacement(sorted(stayed), 5 - len(first_tricks)):
            tricks = {player: [*first_tricks, *more].count(player) for player in sorted(stayed)}
            for misplayed in subsets(stayed if may_misplay else ()):
                for recalled in subsets(stayed - misplayed if may_recall else ()):
                    yield tricks, misplayed, recalled


def ending_of(options, tricks, misplayed, recalled):
    """Who has the most tricks, and who is bourré."""
    if len(tricks) < 2:
        return frozenset(tricks), frozenset()
    best = settle.best(Rules(**options), tricks, misplayed, recalled)
    return frozenset(best), settle.bourre(tricks, misplayed)


def every_ending(options, players, dealer, first_tricks):
    """Each winner, with those who are then bourré."""
    for play in every_play(options, players, [dealer] if dealer else players, first_tricks):
        best, bourred = ending_of(options, *play)
        yield min(best) if len(best) == 1 else None, bourred


def check_winners_and_bourres():
    answers = Counter()
    for rng in seeded(30):
        options, players = spec.any_options(rng), spec.NAMES[: rng.randint(2, 4)]
        dealer, first_tricks = (
            rng.choice([None, *players]),
            rng.choices(players, k=rng.randint(0, 4)),
        )
        possible = set(every_ending(options, players, dealer, first_tricks))
        for winner in (None, *players):
            for bourred in rng.sample(subsets(players), 4):
                result = {
                    "trick_winners": first_tricks,
                    "winner": winner,
                    "bourred": sorted(bourred),
                }
                log = {"rules": options, "players": players, "dealer": dealer, "result": result}
                fits = (winner, bourred) in possible
                assert next(br.validate(log)).verdict == ("incomplete" if fits else "invalid"), log
                answers[fits] += 1
    assert min(answers[True], answers[False]) > answers.total() / 10


def test_a_winner_and_bourres_are_accused_just_when_no_tricks_give_them():
    check_winners_and_bourres()


def every_payment(rng, options, record):
    """The amounts of every ending, by any dealer, from a start that is added to the record."""
    players, first_tricks = record["players"], record["result"]["trick_winners"]
    stacks = {player: rng.randint(1, 9) for player in players} if rng.random() < 0.5 else None
    carry, excused = rng.randint(0, 4), rng.sample(players, rng.randint(0, 1))
    record |= {"chips": stacks, "carry_in": carry, "excused": excused}
    for dealer in players if options["dealer_antes"] else [record.setdefault("dealer", "Ann")]:
        table = spec.table_of(options, players, dealer, stacks, carry, excused)
        plays = every_play(options, players, [dealer], first_tricks)
        for play in {(ending_of(options, *it), *it[0]): it for it in plays}.values():
            yield spec.amounts_in(spec.settled(table, *play)[0])


def check_amounts():
    answers = Counter()
    for rng in seeded(16):
        options, players = spec.any_options(rng), spec.NAMES[: rng.randint(2, 4)]
        options["stay_ante"] = rng.choice([0, 1, 1])
        result = {"trick_winners": rng.choices(players, k=rng.choice([0, 0, 2, 4, 5]))}
        record = {"rules": options, "players": players, "result": result}
        possible = list(every_payment(rng, options, record))
        for _ in range(25):
            share, first, second = rng.choice([0.15, 0.4]), *rng.choices(possible, k=2)
            stated = {key: rng.choice([n, second[key]]) for key, n in first.items()}
            stated = {key: n for key, n in stated.items() if rng.random() < share}
            fits = any(stated.items() <= amounts.items() for amounts in possible)
            log = record | {"result": result | spec.as_result(stated)}
            assert next(br.validate(log)).verdict == ("incomplete" if fits else "invalid"), log
            answers[fits] += 1
    assert min(answers[True], answers[False]) > answers.total() / 10


def test_amounts_are_accused_just_when_no_tricks_give_them():
    check_amounts()


def lose_the_ties(found):
    return [ending for ending in found if len(ending.best) < 2] or found


def let_anyone_win(found):
    return [*found, *(it.with_winner(seat) for it in found for seat in it.stayed)]


@pytest.mark.parametrize("check", [check_winners_and_bourres, check_amounts])
@pytest.mark.parametrize("fault", [lose_the_ties, let_anyone_win])
def test_control_too_few_or_too_many_endings_are_caught(check, fault, monkeypatch):
    real = endings._with_unknown_tricks
    monkeypatch.setattr(endings, "_with_unknown_tricks", lambda *known: fault(real(*known)))
    with pytest.raises(AssertionError, match="incomplete"):
        check()


def rules_broken(players, result, **options):
    (report,) = br.validate({"players": spec.NAMES[:players], "rules": options, "result": result})
    assert "amounts" not in report.unchecked
    return [finding.rule for finding in report.findings]


def nets(*amounts):
    return {"net": dict(zip(spec.NAMES, amounts, strict=False))}


def test_five_tricks_cannot_save_six_players_who_paid_to_stay():
    assert rules_broken(6, nets(8, -2, -2, -2, -1, -1), stay_ante=1) == []
    assert rules_broken(6, nets(10, -2, -2, -2, -2, -2), stay_ante=1) == ["settle.net"]


@pytest.mark.parametrize(("bourres", "expected"), [(0, ["settle.net"]), (1, [])])
def test_three_of_eight_can_share_a_pot_only_if_a_fourth_is_bourre(bourres, expected):
    # The three have one trick each, so the other two went to a player who misplayed.
    shared = nets(1, 1, 1, -1, -1, -1, -1, -1 - 8 * bourres)
    assert rules_broken(8, shared, tie="split") == expected


def test_one_wrong_net_of_eight_is_found_without_the_tricks():
    assert rules_broken(8, nets(7, -1, -1, -9, -1, -1, -1, -1)) == []
    assert rules_broken(8, nets(7, -1, -1, -8, -1, -1, -1, -1)) == ["settle.net"]


def test_whoever_misplayed_does_not_win_with_all_five_tricks():
    result = {"trick_winners": ["Ann"] * 5, "winner": "Ann"}
    assert rules_broken(3, result) == []
    assert rules_broken(3, result | {"misplayed": ["Ann"]}) == ["settle.winner"]
