"""Hand records as databases and other programs export them."""

import io
import json

import pytest

import bourre_rules as br
from bourre_rules._logs.reading.fields import suggestion
from bourre_rules._logs.reading.hand_record import KEYS
from tests.rigging import judged, lines, record

GOOD, BAD = record("Ann draw 2; Bo fold"), record("Ann draw 5; Bo fold")
LIMIT = [("draw.limit", 1)]
FOLD = {"player": "Bo", "action": "fold"}


def read(text):
    return list(br.validate(io.StringIO(text)))


def drawing(**draw):
    return GOOD | {"moves": [{"player": "Ann", "action": "draw"} | draw, FOLD]}


@pytest.mark.parametrize("indent", [None, 2])
def test_hands_in_an_object(indent):
    wrapper = {"at": "May", "tags": [1], "data": [GOOD, BAD], "hands": [GOOD], "count": 3}
    text = json.dumps(wrapper, indent=indent)
    assert judged(text + text) == ["valid", LIMIT, "valid"] * 2
    assert not any(report.warnings for report in read(text))


def test_the_wrapper_s_rules_apply_and_what_does_not_is_told():
    hands = [{key: value for key, value in BAD.items() if key != "rules"}]
    hands.append(BAD | {"rules": "standard"})
    first, second = read(json.dumps({"hands": hands, "rules": {"max_discards": 5}, "ante": 2}))
    assert (first.verdict, second.verdict) == ("valid", "invalid")
    assert first.warnings == ('"ante", beside the array of hands, was ignored.',)


def test_a_huge_wrapper_is_streamed_and_late_rules_are_told():
    hands = [GOOD | {"x-pad": "a" * 50_000}] * 100
    file = io.StringIO(json.dumps({"hands": hands, "rules": "pagat"}))
    reports = br.validate(file)
    assert next(reports).verdict == "valid"
    assert file.tell() < 3_000_000
    *rest, last = reports
    assert [report.verdict for report in rest] == ["valid"] * 99
    assert "Put it before them" in last.findings[0].message


@pytest.mark.parametrize("indent", [None, 2])
def test_damage_in_a_wrapper_costs_no_other_hand(indent):
    text = json.dumps({"hands": [GOOD, GOOD | {"x-a": 777}, BAD]}, indent=indent)
    assert judged(text.replace("777", "oops")) == ["valid", [("log.syntax", None)], LIMIT]
    assert judged(text[:-1]) == ["valid", "valid", LIMIT, [("log.syntax", None)]]


def test_a_hand_with_an_array_of_its_own_is_no_wrapper():
    assert judged(lines({"events": [FOLD], "history": [GOOD]} | BAD)) == [LIMIT]


def test_nan_is_absent_in_a_row_and_malformed_in_a_record():
    rows = [
        ("Ann", "seat", None),
        ("Bo", "seat", None),
        ("Bo", "deal", "9H"),
        ("Ann", "draw", None),
    ]
    rows = [{"player": p, "action": a, "cards": c, "amount": float("nan")} for p, a, c in rows]
    assert judged(lines(*rows, FOLD)) == judged(json.dumps({"rows": [*rows, FOLD]})) == ["valid"]
    assert judged(lines(GOOD | {"table": float("nan")})) == [[("log.syntax", None)]]


def test_float_noise_is_read_with_a_warning_every_time():
    hand = GOOD | {"chip_value": 0.1, "rules": {"ante": 0.1 + 0.2}, "result": {"pot": 0.2 * 3}}
    for report in br.validate([hand, hand]):
        assert (report.verdict, report.rules.ante, len(report.warnings)) == ("valid", 3, 2)
    assert judged(lines(hand | {"result": {"pot": 0.6001}})) == [[("log.field", None)]]


def test_unseen_cards_still_count():
    assert judged(lines(drawing(discards=["??"] * 5))) == [LIMIT]
    assert judged(lines(drawing(discards=["??"], count=2))) == [[("log.card", 1)]]
    (report,) = br.validate(drawing(received="?? 2C") | {"dealt": {"Bo": ["??"] * 5}})
    assert (report.verdict, len(report.warnings)) == ("valid", 1)
    (report,) = br.validate(drawing(action="play", card="??"))
    assert "end the moves before" in report.findings[0].message


def test_a_card_with_a_value():
    assert (
        br.replay(GOOD | {"turn_up": {"suit": "hearts", "value": "K"}}, moves=0).turn_up.rank == 13
    )


def test_an_own_action_is_no_move():
    text = json.dumps(BAD | {"moves": [{"action": "x-chat"}, *BAD["moves"]]}, indent=1)
    (finding,) = read(text)[0].findings
    assert (finding.move, text.splitlines()[finding.line - 1].strip()) == (1, '"action": "draw",')


def test_only_a_close_word_is_suggested():
    assert "dealer" in suggestion("daeler", KEYS)
    assert [suggestion(word, KEYS) for word in ("date", "notes", "timestamp")] == [""] * 3


def test_deep_nesting_never_reaches_the_decoder(monkeypatch):
    decode, seen = json.JSONDecoder.raw_decode, []

    def watched(self, text, idx=0):
        seen.append(text.count("["))
        return decode(self, text, idx)

    monkeypatch.setattr(json.JSONDecoder, "raw_decode", watched)
    for deep in ("[" * 3000, '{"hands": ' + "[\n" * 3000):
        assert judged(deep) == [[("log.limit", None)]]
        with pytest.raises(ValueError, match="200 levels"):
            br.from_json(deep.encode(), br.Hand)
    assert max(seen) <= 200


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("start", ["Журнал", "\0"])
def test_the_first_characters_do_not_decide_the_encoding(start, encoding):
    assert judged(f"{start}\n{lines(BAD)}".encode(encoding))[-1] == LIMIT


@pytest.mark.parametrize("hand", [{"result": {"tricks": {"Ann": 3, "Bo": 2}}}, {"void": True}])
def test_the_wrapper_s_players_apply_to_hands_without_moves(hand):
    wrapper = {"players": ["Ann", "Bo"], "hands": [hand, hand]}
    for keys in (wrapper, reversed(wrapper)):
        reports = read(json.dumps({key: wrapper[key] for key in keys}))
        assert [(one.verdict, one.warnings) for one in reports] == [("valid", ())] * 2


def test_a_list_of_each_player_s_result_is_part_of_one_hand():
    stated = {"players": ["Ann", "Bo"], "hands": [{"player": "Ann", "result": "won"}] * 2}
    (report,) = read(json.dumps(stated))
    assert "hands" in report.warnings[0]
