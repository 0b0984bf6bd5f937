"""What users write, for mypy and pyright to check. A needless `ignore` is an error in both."""

# pyright: strict, reportUnnecessaryIsInstance=false, reportUnnecessaryTypeIgnoreComment=true

import gzip
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar, assert_never, assert_type

import bourre_rules as br

Stored = TypeVar("Stored", bound=br.Action | br.Table)


def cards_shown(action: br.AnyAction) -> int:
    match action:
        case br.Fold() | br.Stay() | br.Draw():
            return 0
        case br.Play() | br.Misplay():
            return 1
        case _:
            assert_never(action)


def forgets_a_misplay(action: br.AnyAction) -> None:
    match action:
        case br.Fold() | br.Stay() | br.Draw() | br.Play():
            pass
        case _:
            assert_never(action)  # type: ignore[arg-type]


def actor(event: br.AnyEvent) -> str | None:
    match event:
        case br.Stayed() | br.Folded() | br.Drew() | br.Played() | br.Misplayed() | br.TrickTaken():
            return event.player
        case br.Dealt() | br.Reshuffled() | br.HandOver():
            return None
        case _:
            assert_never(event)


def the_library_gives_the_unions(hand: br.Hand) -> None:
    action, event = br.legal_actions(hand)[0], br.events(hand, None)[0]
    cards_shown(action)
    cards_shown(hand.moves[0][1])
    cards_shown(br.default_action(hand))
    if refusal := br.why_illegal(hand, hand.turn or "", br.Fold()):
        assert_type(refusal.legal, tuple[br.AnyAction, ...])
        assert_type(br.IllegalMove(refusal).legal, tuple[br.AnyAction, ...])
    actor(event)
    actor(br.view(hand, None).events[0])
    assert_type(br.from_json(br.to_json(action), br.Action), br.AnyAction)
    assert_type(br.from_dict(br.to_dict(action), br.Action), br.AnyAction)
    assert_type(br.from_json(br.to_json(event), br.Event), br.AnyEvent)
    assert_type(br.from_dict(br.to_dict(event), br.Event), br.AnyEvent)
    assert_type(br.from_json(br.to_json(br.Play("AS")), br.Play), br.Play)
    assert_type(br.from_dict(br.to_dict(hand), br.Hand), br.Hand)


def advice_is_stored(advice: br.Advice) -> None:
    assert_type(br.from_json(br.to_json(advice), br.Advice), br.Advice)


def replace_knows_the_options(rules: br.Rules) -> None:
    assert_type(rules.replace(ante=5, cinch="none", win_cap=None), br.Rules)
    assert_type(br.Rules.replace(rules, ante=5), br.Rules)
    rules.replace(max_discards_by_players={8: 3}, misplays="recallable")
    rules.replace(antee=5)  # type: ignore[call-arg]
    rules.replace(ante="5")  # type: ignore[arg-type]
    rules.replace(cinch="akqj")  # type: ignore[arg-type]


def copied(value: Stored) -> Stored:
    return br.from_json(br.to_json(value), type(value))


def the_base_classes_still_serve(hand: br.Hand) -> None:
    log: list[br.Event] = list(br.events(hand, None))
    log += br.view(hand, None).events
    actions: Sequence[br.Action] = br.legal_actions(hand)
    chosen: br.Action = br.from_json(br.to_json(actions[0]), br.Action)
    assert isinstance(log[0], br.Event)
    assert isinstance(copied(chosen), br.Action)


def verdicts(path: Path) -> list[str]:
    with gzip.open(path) as binary, gzip.open(path, "rt", encoding="utf-8") as text:
        return [report.verdict for report in (*br.validate(binary), *br.validate(text))]
