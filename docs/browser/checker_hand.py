"""One report in the library's words and layout, as plain values for checker_hand.js."""

from bourre_rules._browser import (
    UNCHECKED,
    deal_text,
    hand_title,
    move_note,
    move_text,
    remarks,
    result_rows,
    result_table,
    rounds,
    ruling_paragraphs,
    who_pays,
)


def plain_hand(report):
    recap, ruling, said = report.recap, report.ruling, remarks(report)
    moves = {move.number for move in recap.moves} if recap else set()
    rows = result_rows(report, recap, ruling) if recap else []
    return {
        "title": hand_title(report),
        "place": report.file + (f", line {report.line}" if report.line else ""),
        "verdict": report.verdict,
        "broken": sorted({finding.rule for finding in report.findings}),
        "pays": who_pays(report),
        "deal": recap and deal_text(report, recap),
        "rounds": [plain_round(one, said) for one in rounds(report, recap)] if recap else [],
        "remarks": [plain_remark(one) for one in said if move_of(one) not in moves],
        "ruling": ruling_paragraphs(report),
        "result": result_table(recap, rows)._asdict() if rows else None,
        "unchecked": [UNCHECKED[what] for what in report.unchecked],
    }


def move_of(remark):
    return remark.finding and remark.finding.move


def plain_round(among, said):
    """A round's moves, with the remarks that cite them."""
    numbers, at_fault = {move.number for move in among.moves}, set(map(move_of, said))
    return {
        "label": among.label,
        "moves": [plain_move(move, among, move.number in at_fault) for move in among.moves],
        "remarks": [plain_remark(one) for one in said if move_of(one) in numbers],
    }


def plain_move(move, among, is_at_fault):
    return {
        "number": move.number,
        "player": move.player,
        "card": move.card,
        "text": move_text(move),
        "note": move_note(move, among, is_at_fault),
        "took": among.is_taken_by(move),
        "fault": is_at_fault,
    }


def plain_remark(remark):
    finding = remark.finding
    return {
        "kind": remark.kind,
        "label": finding.rule if finding else remark.kind,
        # A malformed hand's finding is about the file's form, and is no clause of the rules.
        "clause": finding.rule if remark.kind == "error" else None,
        "places": remark.places,
        "text": "\n".join(remark.lines_with_evidence),
        "legal": finding.legal if finding else [],
    }
