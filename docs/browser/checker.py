"""The logs that are loaded, checked a batch at a time and laid out a page at a time."""

import io
from itertools import islice

from checker_hand import plain_hand
from checker_rules import chosen_rules, rule_fields

from bourre_rules._browser import (
    Entry,
    Ledger,
    Malformed,
    Repeats,
    Tally,
    account_table,
    counted,
    entries,
    find_repeats,
    fingerprints,
    is_unreadable_file,
    is_workbook,
    nothing_owed,
    repayment_lists,
    reports,
    typed_hand_paragraphs,
    unpaid_lists,
    unpriced_lists,
)

BATCH, PAGE = 200, 20
NOT_OPENED = "The browser could not open it. If it is a folder, choose the files in it."
WORKBOOK = (
    "This page cannot open a workbook or a zip archive. Save the sheet as CSV, copy its"
    " cells and paste them here, or unpack the archive."
)


class Log:
    """One file or text, and what has been found in it so far."""

    def __init__(self, data, name, house):
        self.data, self.name, self.house = data, name, house
        self.fingerprints, self.has_all_fingerprints = [], False
        self._next_fingerprints = fingerprints(entries_in(data, house), house)
        self.start_again(Repeats())

    def fingerprint_on(self):
        batch = list(islice(self._next_fingerprints, BATCH))
        self.fingerprints += batch
        self.has_all_fingerprints = len(batch) < BATCH

    def start_again(self, repeats):
        self.repeats = repeats
        self.done = False
        self.hands, self.faulty, self.problems = [], [], []
        self.tally, self.ledger = Tally(passed_over=int(bool(repeats.warning))), Ledger()
        self.tally.files_overlap = bool(repeats.indexes) and not repeats.is_whole_log
        found = [] if repeats.is_whole_log else entries_in(self.data, self.house)
        checked = reports(self.tally.counting_unchecked_rows(found), self.house, self.name)
        self.unread = repeats.left_out_of(checked)

    def read_on(self):
        before = len(self.hands)
        for report in islice(self.unread, BATCH):
            self.tally.count(report)
            if is_unreadable_file(report):
                self.problems.append(report.findings[0].message)
                continue
            self.ledger.add(report)
            self.hands.append(report)
            if report.verdict != "valid":
                self.faulty.append(report)
        self.done = len(self.hands) == before


def entries_in(data, house):
    file = io.BytesIO(data or b"")
    if data is None or is_workbook(file):
        problem = Malformed("log.unreadable", NOT_OPENED if data is None else WORKBOOK)
        return [Entry(None, None, problem)]
    return entries(file, house=house)


def counts(tally):
    return {
        "hands": counted(tally.verdicts.total(), "hand"),
        "verdicts": tally.verdict_counts(),
    }


class Checker:
    rule_fields = staticmethod(rule_fields)

    def __init__(self):
        self.logs, self.house, self.are_compared = {}, None, False

    def start(self, ids, keep, rules):
        """Hold the logs `ids`, in that order. All but those in `keep` must then be loaded."""
        self.logs = {id: self.logs.get(id) if id in keep else None for id in ids}
        self.are_compared = False
        try:
            self.house = chosen_rules(**rules)
        except Malformed as error:
            self.logs = {}
            return {"refusal": error.message}
        return {"missing": [id for id, log in self.logs.items() if log is None]}

    def load(self, data=None, *, id, name):
        self.logs[id] = Log(data, name, self.house)
        self.are_compared = False

    def _loaded(self):
        return {id: log for id, log in self.logs.items() if log}

    def _compare_on(self, logs):
        """Take a step towards knowing which hands the logs share. One log needs no fingerprints."""
        if len(logs) > 1 and (unfinished := [log for log in logs if not log.has_all_fingerprints]):
            unfinished[0].fingerprint_on()
            return
        found = find_repeats([log.name for log in logs], [log.fingerprints for log in logs])
        for log, repeats in zip(logs, found, strict=True):
            if repeats != log.repeats:
                log.start_again(repeats)
        self.are_compared = True

    def read_on(self):
        logs, total = self._loaded(), Tally()
        if not self.are_compared:
            self._compare_on(list(logs.values()))
        unfinished = next((log for log in logs.values() if not log.done), None)
        if self.are_compared and unfinished:
            unfinished.read_on()
        for log in logs.values():
            total.merge(log.tally)
        done = self.are_compared and all(log.done for log in logs.values())
        unreadable = [f"{counted(total.unreadable, 'file')} could not be read"]
        return counts(total) | {
            "done": done,
            "faultless": done and not total.unreadable and set(total.verdicts) == {"valid"},
            "doubts": total.doubts() + unreadable * bool(total.unreadable),
            "not_checked": total.not_checked(),
            "rows_not_checked": total.rows_not_checked(),
            "rules_used": total.rules_used(),
            "logs": {
                id: counts(log.tally)
                | {"done": log.done, "problems": log.problems, "warning": log.repeats.warning}
                for id, log in logs.items()
            },
        }

    def page(self, number, faulty):
        lists = {id: log.faulty if faulty else log.hands for id, log in self._loaded().items()}
        pages = max(1, -(-sum(map(len, lists.values())) // PAGE))
        number = min(max(1, number), pages)
        listed = ((id, report) for id, hands in lists.items() for report in hands)
        hands = [
            plain_hand(report) | {"key": f"{id}/{report.index}"}
            for id, report in islice(listed, PAGE * (number - 1), PAGE * number)
        ]
        return {"number": number, "pages": pages, "hands": hands}

    def who_pays(self):
        ledger = Ledger()
        for log in self._loaded().values():
            ledger.merge(log.ledger)
        payments = list(repayment_lists(ledger))
        count = sum(len(one.items) for one in payments)
        unpriced = sum(one.hands for one in ledger.unpriced.values())
        gist = [f"{counted(count, 'payment')} to make."] if count else nothing_owed(ledger)
        gist += [f"{counted(unpriced, 'hand')} not priced here; see each below."] * bool(unpriced)
        return {
            "typed": list(typed_hand_paragraphs(ledger)),
            "gist": " ".join(gist),
            "payments": [one._asdict() for one in (*payments, *unpaid_lists(ledger))],
            "accounts": account_table(ledger)._asdict(),
            "unpriced": [one._asdict() for one in unpriced_lists(ledger)],
        }
