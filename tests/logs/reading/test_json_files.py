"""JSON files as people have them, whole and damaged."""

import gzip
import io
import json

import pytest

import bourre_rules as br
from tests.rigging import judged, lines, record

GOOD = {"players": ["Émile", "Bo"], "result": {"tricks": {"Émile": 5}, "winner": "Émile"}}
BAD = record("Ann draw 5; Bo fold")
THREE, VERDICTS = [GOOD, BAD, GOOD], ["valid", [("draw.limit", 1)], "valid"]
TEXT = lines(*THREE)
SYNTAX, LIMIT, UNREADABLE = ([(f"log.{kind}", None)] for kind in ("syntax", "limit", "unreadable"))


def pretty(*records):
    return "".join(json.dumps(one, indent=2) + "\n" for one in records)


SAVED = {
    **{name: TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32")},
    **{name: TEXT.encode(name) for name in ("utf-16-le", "utf-16-be")},
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "padded": "\n\n  " + TEXT.replace("\n", " \n\n\t"),
    "no last line end": TEXT.rstrip(),
    "array": json.dumps(THREE),
    "pretty array": json.dumps(THREE, indent=4),
    "pretty": pretty(*THREE),
    "like a header": pretty(*({"x-query": "id, player, action, cards", **one} for one in THREE)),
    "run together": TEXT.replace("\n", ""),
    "joined with marks": b"".join(lines(one).encode("utf-8-sig") for one in THREE),
    "gzip": gzip.compress(TEXT.encode("utf-16")),
    "joined gzips": b"".join(gzip.compress(lines(one).encode()) for one in THREE),
}


@pytest.mark.parametrize("form", SAVED)
def test_however_it_is_saved(form):
    assert judged(SAVED[form]) == VERDICTS


def test_paths_and_open_files(tmp_path):
    path = tmp_path / "log.csv"
    path.write_text(TEXT, "cp1252")
    with path.open(encoding="cp1252") as text, path.open("rb") as binary:
        for source in (path, str(path), text, binary):
            reports = list(br.validate(source))
            assert [(r.file, r.index, r.line) for r in reports] == [
                (str(path), n, n) for n in (1, 2, 3)
            ]
            assert reports[0].recap.players[0] == "Émile"


@pytest.mark.parametrize(
    "write", [lambda some: lines(*some), json.dumps, lambda some: pretty(*some)]
)
def test_records_cross_the_readers_buffer(write):
    assert judged(write(THREE * 900)) == VERDICTS * 900


def test_a_pretty_records_finding_has_its_moves_line():
    text = pretty(GOOD, BAD)
    _, report = br.validate(io.StringIO(text))
    assert '"draw"' in text.split("\n")[report.findings[0].line - 1]


@pytest.mark.parametrize("write", [lambda one: lines(one), pretty], ids=["lines", "pretty"])
def test_a_record_cut_off_anywhere_costs_no_other(write):
    good, bad = write(GOOD), write(BAD).rstrip()
    for end in range(1, len(bad)):
        assert judged(good + bad[:end]) == ["valid", SYNTAX], end
        assert judged(good + bad[:end] + "\n" + good) == ["valid", SYNTAX, "valid"], end
        assert judged(bad[:end] + "\n" + good) == [SYNTAX, "valid"], end


@pytest.mark.parametrize("indent", [None, 2])
def test_damage_inside_an_array_costs_no_other(indent):
    text = json.dumps(THREE, indent=indent)
    assert judged(text.replace('"draw"', "draw")) == ["valid", SYNTAX, "valid"]
    assert judged(text[:-1]) == [*VERDICTS, SYNTAX]
    assert judged(json.dumps([None, GOOD], indent=indent)) == [[("log.field", None)], "valid"]


@pytest.mark.parametrize(
    "line",
    [
        "null",
        "[]",
        "[1, 2]",
        '"text"',
        "12 o'clock",
        "{}",
        "}",
        '{"players": NaN}',
        "\0\0\0",
        "# note",
        '{"hand_number": 007}',
        '{"hand": ٣}',
        '{"players": oops, "x-meta": {"table": "green"}}',
    ],
)
def test_a_line_that_is_no_record_is_one_malformed_hand(line):
    verdicts = [
        r.verdict for r in br.validate(io.StringIO(lines(GOOD) + line + "\n" + lines(GOOD)))
    ]
    assert verdicts == ["valid", "malformed", "valid"]


@pytest.mark.parametrize("before", ["", lines(GOOD | {"x-time": "12:30"})])
@pytest.mark.parametrize("key", ['"dealer": "Bo"', '"count": 5'])
def test_a_key_twice(before, key):
    assert judged(before + lines(BAD).replace(key, f"{key}, {key}"))[-1] == SYNTAX


@pytest.mark.parametrize(
    "content", ["", " \n", "Dear diary,\nwe played.\n", bytes(range(256)) * 9, b"\x1f\x8b"]
)
def test_a_file_without_a_hand_is_never_all_valid(content):
    assert judged(content) == [UNREADABLE]


def test_a_stray_bracket_in_an_array_on_one_line_loses_no_later_hand():
    text = json.dumps(THREE).replace('["\\u00c9mile", "Bo"]', "\n]", 1)
    assert judged(text)[-3:] == [*VERDICTS[1:], SYNTAX]  # the last is the bracket left over


def test_a_trailing_comma_is_not_called_a_cut_off_file():
    (report,) = br.validate(io.StringIO('{"players": [],}'))
    assert report.findings[0].message.startswith("This is not JSON")


def test_a_cut_off_gzip_gives_what_it_has():
    assert judged(gzip.compress(TEXT.encode())[:-5]) == [*VERDICTS, UNREADABLE]


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: '{"x-pad": "' + "a" * 3_000_000 + '"}', "1,000,000 characters"),
        (lambda: json.dumps(GOOD | {"x-pad": "a" * 1_000_000}), "1,000,000 characters"),
        (lambda: "[" + "1," * 1_000_000, "1,000,000 characters"),
        (lambda: "[" * 200_000, "200 levels"),
        (lambda: "[\n" * 200_000, "200 levels"),
        (lambda: '{"x-a":\n' * 200_000, "200 levels"),
        (lambda: '{"x-deep": ' + "[" * 201 + "]" * 201 + "}", "200 levels"),
        (lambda: json.dumps(GOOD)[:-1] + ', "carry_in": 1e999999999}', "1,000 digits"),
        (lambda: json.dumps(GOOD)[:-1] + ', "chip_value": 1e-999999999}', "1,000 digits"),
        (lambda: json.dumps(GOOD)[:-1] + ', "carry_in": 1e' + "9" * 30 + "}", "1,000 digits"),
        (lambda: json.dumps(GOOD)[:-1] + ', "carry_in": ' + "9" * 9000 + "}", "1,000 digits"),
        (lambda: json.dumps(GOOD | {"table": "t" * 201}), "200 characters"),
    ],
)
def test_past_a_limit_the_limit_is_named_and_no_other_hand_is_lost(make, limit):
    text = make() + "\n" + lines(GOOD)
    for content in (text.encode(), gzip.compress(text.encode(), 1)):
        refusal, after = br.validate(io.BytesIO(content))
        assert (refusal.findings[0].rule, after.verdict) == ("log.limit", "valid")
        assert limit in refusal.findings[0].message


def test_endless_junk_is_given_up(monkeypatch):
    monkeypatch.setattr("bourre_rules._logs.limits.SKIPPED", 2_000_000)
    assert judged(lines(GOOD) + '"' + "a" * 4_000_000 + "\n" + lines(GOOD)) == [
        "valid",
        LIMIT,
        LIMIT,
    ]
