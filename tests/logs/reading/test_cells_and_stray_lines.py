"""The cells and stray lines of ordinary exports."""

import csv
import io
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

import bourre_rules as br
from bourre_rules._logs.reading.cells import cards_in_cell
from tests.logs.reading.sample_rows import ROWS, TEXT, VERDICTS, written
from tests.rigging import judged


@pytest.mark.parametrize("word", ["NA", "NaN", "None"])
def test_a_word_for_absent_may_also_be_a_name(word):
    rows = [{key: cell or word for key, cell in row.items()} for row in ROWS]
    named = written(rows).replace("Émile", word).replace("\nt,", f"\n{word},")
    assert judged(rows) == judged(written(rows)) == judged(named) == VERDICTS
    assert next(br.validate(io.StringIO(named))).table == word
    assert judged(TEXT.replace("Émile,win", f"{word},win"))[0] == [("settle.winner", None)]


@pytest.mark.parametrize("cell", ["{2H,3H}", '["2H", "3H"]', "['2H' '3H']", '{"2H","3H"}'])
def test_cards_in_brackets(cell):
    assert cards_in_cell(cell) == ["2H", "3H"]
    assert judged([row | {"cards": f"{{{row['cards']}}}"} for row in ROWS]) == VERDICTS


@pytest.mark.parametrize("footer", ["Total,,,,,42", "Exported on Dec 5, 2025", "16 rows selected."])
def test_a_footer_is_named_and_only_at_the_foot(footer):
    assert judged(f"{TEXT}\n{footer}\n") == VERDICTS
    assert (
        "footer from line 19" in list(br.validate(io.StringIO(f"{TEXT}\n{footer}")))[1].warnings[0]
    )
    assert len(judged(TEXT.replace("t,2,Bo,buy", f"{footer}\nt,2,Bo,buy"))) == 3


@pytest.mark.parametrize("note", ["a, " * 50_000, "a line\n" * 30_000], ids=["one line", "many"])
def test_a_long_note(note):
    limit = csv.field_size_limit()
    rows = [row | {"note": note if row is ROWS[3] else ""} for row in ROWS]
    assert judged(written(rows)) == VERDICTS
    assert csv.field_size_limit() == limit


@pytest.mark.parametrize("table", ["#1", "#1 Main room", "# one"])
def test_a_table_like_a_comment_hides_no_row(table):
    text = TEXT.replace("Émile,net", "Émile,payout").replace("\nt,", f"\n{table},")
    assert judged(text) == [[("log.field", None)], VERDICTS[1]]


@pytest.mark.parametrize("note_at", range(7))
def test_a_shifted_row_never_gets_its_hand_accused(note_at):
    rows = [line.split(",") for line in TEXT.splitlines()[:10]]
    for shifted in range(1, len(rows)):
        notes = ["slow, retried" if at == shifted else "n" for at in range(len(rows))]
        cells = ([*r[:note_at], n, *r[note_at:]] for r, n in zip(rows, notes, strict=True))
        reports = br.validate(io.StringIO("\n".join(map(",".join, cells))))
        verdicts = {report.verdict for report in reports}
        assert "invalid" not in verdicts
        # Right of the action, the note may spill only into a cell that the action does not use.
        assert "malformed" in verdicts or 3 < note_at < 6


def test_a_data_frame():
    frame = pd.read_csv(io.StringIO(TEXT)).assign(when=pd.NaT)
    for form in (frame, frame.convert_dtypes(), frame.astype({"amount": "float32"})):
        assert judged(form.to_dict("records")) == VERDICTS
        assert judged([dict(row) for _, row in form.iterrows()]) == VERDICTS


@pytest.mark.parametrize("column", [*ROWS[0], "seq", "seat"])
def test_no_value_of_a_data_frame_raises(column):
    odd = [pd.NA, pd.NaT, np.float32("inf"), np.array([1, 2]), np.True_, pd.Timestamp(0)]
    for value in [*odd, pd.Series([1, 2]), np.longdouble(1), Decimal("sNaN"), [pd.NA], {1}]:
        assert judged([row | {column: value} for row in ROWS])
