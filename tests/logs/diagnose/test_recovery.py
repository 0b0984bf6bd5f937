"""The rules behind generated logs are found again, and nothing more is claimed than is known."""

import json
from random import Random

import pytest
from hypothesis import settings

import bourre_rules as br
from bourre_rules._game.options import OPTIONS, PRESETS, differences, nearest_preset
from bourre_rules._logs.diagnose.cards import DUTIES
from bourre_rules._logs.diagnose.diagnosis import notes
from tests.logs.diagnose.nights import (
    BOOKS,
    LEVELS,
    as_rows,
    diagnosed,
    logged,
    night,
    play,
    random_rules,
    spoil,
    strength,
)

# One change for each option. A stricter duty shows only in cards marked as misplays.
CHANGES = [
    {"trump_from": "extra"},
    {"declare_first": True},
    {"max_discards": 5},
    {"max_discards_by_players": {5: 5}},
    {"must_beat": False},
    {"beat_after_trump": True},
    {"must_overtrump": False},
    {"must_undertrump": False},
    {"cinch": "none"},
    {"cinch": "honours"},
    {"cinch": "sure_tricks"},
    {"ante": 0},
    {"ante": 250},
    {"stay_ante": 7},
    {"dealer_antes": True},
    {"fixed_penalty": 13},
    {"penalty_cap": 13},
    {"win_cap": 11},
    {"tie": "split"},
    {"excuse_bourred": False},
    {"excuse_tied": True},
    {"must_trump": False},
    {"next_lead": "rotates"},
    {"cinch": "highest_honour"},
    {"tricks_to_win": 3},
    {"penalty_to": "winner"},
    {"misplays": "recallable"},
]
# Whatever is played under these is valid without them, so a log can only have kept to them.
STRICTER = [("must_stay", "dealer"), ("must_stay", "last"), ("misplays", "blocked")]


@pytest.mark.parametrize("change", CHANGES, ids=str)
def test_each_change_is_found(change):
    truth = br.STANDARD.replace(**change)
    count = 120 if change.keys() & {*DUTIES, "tie", "excuse_tied"} else 45
    found = diagnosed(logged(night(truth, count, misplays=True), "hands", claim="wikipedia"))
    assert (found.preset, found.rules, list(found.changes)) == ("standard", truth, list(change))
    assert not found.unexplained


def test_a_dealer_who_folds_an_ace_is_found():
    truth = br.PAGAT.replace(dealer_plays_ace=False)
    assert diagnosed(logged(night(truth, 180, misplays=True))).rules == truth


def test_every_option_is_tried():
    tried = {option for change in CHANGES for option in change} | dict(STRICTER).keys()
    assert tried | {"dealer_plays_ace"} == {*OPTIONS}


@pytest.mark.parametrize(("option", "value"), STRICTER)
def test_a_stricter_rule_is_only_kept_to(option, value):
    found = diagnosed(logged(night(br.STANDARD.replace(**{option: value}), 45, sizes=[2, 3])))
    assert (found.changes, found.unexplained, strength(found, option)) == ({}, [], "narrowed")
    assert f"play kept to {value} at" in found.evidence[option].words


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_found_unchanged(preset):
    found = diagnosed(logged(night(PRESETS[preset]), "deck"))
    assert (found.preset, found.changes, found.unexplained) == (preset, {}, [])


@pytest.mark.parametrize("books", BOOKS)
def test_all_the_stakes_are_found_together(books):
    truth = br.Rules(ante=5, stay_ante=2, penalty_cap=40, win_cap=55, tie="split")
    hands = night(truth, stacks=books == "stacks")
    assert diagnosed(logged(hands, "result", books)).rules == truth


# Six seeds reach every level and every way to keep the books. In seed 14, a cap and a fixed
# penalty pay alike until the ante is found.
@pytest.mark.parametrize("seed", range(18) if settings().max_examples > 100 else [*range(6), 14])
def test_random_rules_at_every_level(seed):
    rng, level, books = Random(seed), LEVELS[seed % 6], list(BOOKS)[seed % 5]
    truth = random_rules(rng)
    hands = play(truth, rng, 45, stacks=books == "stacks" or seed % 4 == 0, misplays=seed % 3 > 0)
    log = logged(hands, level, books)
    in_rows = seed % 12 in (1, 3)
    spoiled = spoil(log, rng, 3 * (seed % 7 < 2), in_rows)
    found = diagnosed(as_rows(log) if in_rows else log)

    assert {report.index for report in found.unexplained} <= spoiled
    assert bool(found.unexplained) == bool(spoiled)
    assert len(found.changes) <= len(differences(truth, PRESETS[nearest_preset(truth)]))
    assert all(support.findings for support in found.changes.values())
    if truth.fixed_penalty and truth.penalty_cap:  # only the lower of the two ever shows
        truth = truth.replace(fixed_penalty=min(truth.fixed_penalty, truth.penalty_cap))
    assert [o for o in differences(found.rules, truth) if strength(found, o) == "decided"] == []


@pytest.mark.parametrize(
    ("parts", "truth"),
    [
        (["winner", "bourred", "net"], br.Rules(ante=5, penalty_cap=20)),
        (["winner", "net"], br.Rules(ante=5)),
        (["net"], br.Rules(ante=5)),
    ],
)
def test_the_stakes_are_found_without_the_tricks(parts, truth):
    log = logged(night(truth, 30, sizes=[3, 4]), "result", "nets")
    found = diagnosed([it | {"result": {p: it["result"][p] for p in parts}} for it in log])
    assert (found.rules, found.unexplained) == (truth, [])


def test_a_late_table_with_larger_draws_raises_the_limit():
    late = logged(night(br.Rules(max_discards=5), 20, sizes=[4]))
    log = [*[{"players": ["Ann", "Bo"]}] * 200, *late]
    found = diagnosed(log)
    assert (found.rules, found.unexplained) == (br.Rules(max_discards=5), [])


def test_a_fault_does_not_hide_the_stakes_after_it():
    truth = br.Rules(ante=3, penalty_cap=25)
    log = logged(night(truth, sizes=[4]), books="nets")
    log[0]["result"]["net"]["Ann"] += 1
    found = diagnosed(log)
    assert found.rules == truth
    assert [report.index for report in found.unexplained] == [1]


def test_a_rake_on_every_pot_does_not_hide_the_ante():
    hands = [hand for hand in night(br.Rules(ante=20)) if br.settle(hand).winner]
    log = [record | {"table": None} for record in logged(hands, "result")]
    for record in log:
        record["result"]["net"][record["result"]["winner"]] -= 1
    found = diagnosed(log)
    assert found.rules == br.Rules(ante=20)
    assert [report.findings[0].rule for report in found.unexplained] == ["settle.net"] * len(log)


def test_a_rare_bug_is_not_passed_off_as_a_rule():
    log = logged(night(br.STANDARD))
    ducks = logged(night(br.Rules(must_beat=False)))
    duck = next(
        it for it in ducks if [f.rule for f in next(br.validate(it)).findings] == ["play.beat"]
    )
    rare = diagnosed([*log, duck | {"table": None}]).changes["must_beat"]
    assert (rare.findings, rare.doubtful) == (1, True)
    assert rare.chances > 20
    usual = diagnosed(ducks).changes["must_beat"]
    assert usual.findings == sum(
        f.rule == "play.beat" for r in br.validate(ducks) for f in r.findings
    )
    assert not usual.doubtful


def test_a_duty_that_was_kept_is_not_called_decided():
    hands = night(br.STANDARD)
    assert strength(diagnosed(logged(hands, "result")), "must_beat") == "none"
    kept = diagnosed(logged(hands)).evidence["must_beat"]
    assert kept.strength == "narrowed"
    assert "play kept to true" in kept.words


def test_a_cap_that_was_never_reached_is_bounded():
    hands = night(br.STANDARD, 20)
    most = max(br.settle(hand).pot for hand in hands if br.settle(hand).winner)
    assert diagnosed(logged(hands)).evidence["win_cap"].words == f"none, or at least {most}"


def test_options_that_cannot_be_told_apart_are_named():
    found = diagnosed(logged(night(br.Rules(penalty_cap=2), sizes=[8])))
    assert found.rules == br.Rules(penalty_cap=2)
    assert "fixed_penalty=2 fits as well" in found.evidence["penalty_cap"].words


def test_a_log_without_dealers_is_not_explained_away():
    """The validator checks no amount of such a log under `dealer_antes`."""
    for truth in (br.Rules(ante=4), br.Rules(ante=4, dealer_antes=True)):
        log = [record | {"dealer": None} for record in logged(night(truth), "result")]
        assert diagnosed(log).rules == truth


def test_antes_that_go_up_are_taken_as_stated():
    log = []
    for ante in (1, 2, 5):
        hands = logged(night(br.Rules(ante=ante, win_cap=9), 12), claim={"ante": ante})
        log += [record | {"table": f"{record['table']} at {ante}"} for record in hands]
    found = diagnosed(log)
    assert (found.settings, found.unexplained) == ({"win_cap": 9}, [])


def bourre_at(ante, carry, *, prize, penalty):
    """A hand that states its stake, its prize and its penalty, but no net."""
    result = {"tricks": {"Ann": 5, "Bo": 0}, "won": {"Ann": prize}, "penalties": {"Bo": penalty}}
    return {"players": ["Ann", "Bo"], "rules": {"ante": ante}, "carry_in": carry, "result": result}


@pytest.mark.parametrize("antes", [(2, 2, 2, 2), (1, 1, 10, 10), (1, 5, 15, 19)])
def test_caps_are_found_from_prizes_and_penalties_at_any_stakes(antes):
    tables = zip(antes, (30, 40, 50, 60), strict=True)
    found = diagnosed(
        [bourre_at(ante, n, prize=min(n + 2 * ante, 45), penalty=20) for ante, n in tables]
    )
    assert found.unexplained == []
    assert found.settings.pop("ante", None) == (2 if antes[0] == 2 else None)
    assert found.settings == {"penalty_cap": 20, "win_cap": 45}


def test_a_stated_ante_stands_if_no_amount_speaks_against_it():
    result = {"tricks": {"Ann": 3, "Bo": 2}}
    found = diagnosed([{"players": ["Ann", "Bo"], "rules": {"ante": 2}, "result": result}])
    assert (found.rules.ante, found.changes) == (2, {})


def test_antes_that_are_only_claimed_to_go_up_are_not():
    log = logged(night(br.Rules(ante=3), 30))
    found = diagnosed([it | {"rules": {"ante": 1 + at % 2}} for at, it in enumerate(log)])
    assert (found.rules, found.unexplained) == (br.Rules(ante=3), [])


def test_an_endless_log_is_sampled():
    record = json.dumps(logged(night(br.STANDARD, 1))[0] | {"table": None})
    found = diagnosed(map(json.loads, iter(lambda: record, None)), size=50)
    assert (len(found.sample.hands), found.sample.whole) == (50, False)
    assert "first 50 hands" in next(notes(found))


def test_outsize_records_use_up_the_sample():
    record = logged(night(br.STANDARD, 1))[0] | {"x-note": "x" * 100_000}
    found = diagnosed([record] * 50, size=50)
    assert not found.sample.whole
    assert len(found.sample.hands) < 5
