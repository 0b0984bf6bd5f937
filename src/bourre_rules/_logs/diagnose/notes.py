"""The cautions that go with a diagnosis."""

from collections.abc import Iterator

from bourre_rules._game.options import AMOUNTS, STANDARD
from bourre_rules._game.words import counted
from bourre_rules._logs.diagnose.diagnosis import Diagnosis

_NO_STAKES = {option: getattr(STANDARD, option) for option in AMOUNTS}


def notes(found: Diagnosis) -> Iterator[str]:
    sample, reports = found.sample, found.reports
    for part, count in found.searched.items():
        if count < len(sample.hands):
            hands = counted(count, "hand")
            yield f"To save time, the options of the {part} were sought on {hands}."
    if len(reports) < sample.size:
        yield (
            f"To save time, findings are listed for the first {counted(len(reports), 'hand')}."
            " Validate the log with the arguments given to see the rest."
        )
    if not sample.whole:
        yield (
            f"Only the first {counted(sample.size, 'hand')} of the log went into this."
            " Raise --sample to search on more, or validate the rest with the arguments given."
        )
    if (claims := len({rules.replace(**_NO_STAKES) for rules in sample.claimed("standard")})) > 1:
        yield (
            f"The hands claim {claims} different sets of rules, and one was sought for them all."
            " If they come from different apps, diagnose each by itself."
        )
    if unknown := sum("amounts" in report.unchecked for report in reports):
        yield (
            f"The amounts of {counted(unknown, 'hand')} are not exactly checked, as the log does"
            " not fix the carry, excuses, stacks or dealer."
        )
