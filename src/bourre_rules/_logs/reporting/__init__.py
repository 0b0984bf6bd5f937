"""Turns checked hands into what users read.

- `report` is the verdict on one hand, with its `recap` and its `ruling`.
- `who_pays` tells the settlement of a typed hand, which logs no payments to put right.
- `ledger` and `tally` add reports up: the money owed, and the counts.
- `wording` and `layout` make the sentences and tables that every form of report shares.
- `faults` says each kind of fault in plain words, with its cost.
- `as_json`, `as_csv`, `as_junit` and `as_html` each write one form, as an `Output`. The text form
  needs click for its colours, so it is `_cli/as_text.py`.
"""
