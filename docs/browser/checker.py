"""A log's reports, read a batch at a time and laid out a page at a time."""

import io
from collections import Counter
from itertools import groupby, islice

import attrs

import bourre_rules as br

BATCH, PAGE = 200, 20


class Checker:
    def start(self, data, preset):
        self.unread = br.validate(io.BytesIO(data), default_rules=br.PRESETS[preset])
        self.reports, self.faulty, self.counts = [], [], Counter()

    def read_on(self):
        batch = list(islice(self.unread, BATCH))
        self.reports += batch
        self.faulty += [report for report in batch if report.verdict != "valid"]
        self.counts.update(report.verdict for report in batch)
        return {"done": len(batch) < BATCH, "total": len(self.reports), "counts": self.counts}

    def page(self, number, faulty):
        reports = self.faulty if faulty else self.reports
        pages = max(1, -(-len(reports) // PAGE))
        number = min(max(1, number), pages)
        hands = [layout(report) for report in reports[PAGE * (number - 1) :][:PAGE]]
        return {"number": number, "pages": pages, "hands": hands}


def layout(report):
    recap = report.recap
    moves = {move.number for move in recap.moves} if recap else set()
    return {
        "title": title(report),
        "verdict": report.verdict,
        "broken": sorted({finding.rule for finding in report.findings}),
        "facts": facts(report, recap) if recap else [],
        "rows": rows(report, recap) if recap else [],
        "result": result(report, recap) if recap else [],
        "findings": [
            attrs.asdict(f, recurse=False) for f in report.findings if f.move not in moves
        ],
        "notes": notes(report),
    }


def title(report):
    if report.verdict == "malformed" and report.findings[0].rule == "log.unreadable":
        return "The file"
    if report.hand_number is None:
        return f"Hand {report.index} of the file"
    return f"Hand {report.hand_number}" + (f" at {report.table}" if report.table else "")


def facts(report, recap):
    known = {
        "Trumps": recap.trump and recap.trump.name.lower(),
        "Dealer": recap.dealer,
        "Pot": None if recap.pot is None else f"{recap.pot * report.chip_value:f}",
        "Rules": rules_name(report),
        "Line": report.line,
    }
    return [(name, value) for name, value in known.items() if value is not None]


def rules_name(report):
    """The preset, and what departs from it."""
    preset, options = br.PRESETS[report.preset], attrs.asdict(report.rules, recurse=False)
    changes = [f"{key}={value}" for key, value in options.items() if value != getattr(preset, key)]
    return " ".join([report.preset, *changes])


def rows(report, recap):
    laid_out = []
    for (trick, are_cards), group in groupby(recap.moves, lambda m: (m.trick, bool(m.card))):
        moves = list(group)
        numbers = {move.number for move in moves}
        findings = [finding for finding in report.findings if finding.move in numbers]
        faults = {finding.move for finding in findings}
        taker = recap.winners[trick - 1] if trick and trick <= len(recap.winners) else None
        laid_out.append(
            {
                "label": f"Trick {trick}" if trick else "Then" if are_cards or laid_out else "Draw",
                "moves": [cell(move, taker, move.number in faults) for move in moves],
                "findings": [attrs.asdict(finding, recurse=False) for finding in findings],
            }
        )
    return laid_out


def cell(move, taker, at_fault):
    took = move.stands and move.player == taker
    if move.card:
        words = "misplay" if move.action == "misplay" else "takes it" * took
    else:
        words = f"{move.action}s" + ("" if move.count is None else f" {move.count}")
    return {"name": move.player, "card": move.card, "words": words, "took": took, "fault": at_fault}


def result(report, recap):
    """Tricks and chips as the rules have them, whatever the log claims."""
    if not recap.tricks and not recap.net:
        return []
    settled = report.ruling or recap
    blamed = {finding.player for finding in report.findings if finding.move is None}
    return [
        {
            "name": player,
            "tricks": recap.tricks.get(player),
            "net": settled.net and f"{settled.net[player] * report.chip_value:+f}",
            "bourred": player in (settled.bourred or ()),
            "fault": player in blamed,
        }
        for player in recap.players
    ]


def notes(report):
    lines = list(report.warnings)
    if report.verdict == "incomplete":
        lines.append("The log stops before the hand is over.")
    if report.unchecked:
        lines.append(f"The log says too little to check: {', '.join(report.unchecked)}.")
    return lines
