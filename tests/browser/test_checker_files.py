"""What is loaded into the checker: files, pastes and typed text."""

import gzip

import pytest
from playwright.sync_api import expect

import bourre_rules as br
from tests.browser.auditing import (
    drop,
    empty_checker,
    lines,
    loaded,
    paste,
    played,
    press,
    with_a_wrong_card,
)
from tests.browser.driver import move_until, new_game

checker = pytest.fixture(empty_checker)

GOOD, BAD = lines([played(1)]), lines([with_a_wrong_card()[0]])
TYPED = "Cy dealt, hearts trump\n1. Ann AS, Bo 4S, Cy 9S"


def test_a_long_paste_stays_loaded_and_check_checks_it_again(checker):
    assert len(GOOD * 130) > 100_000
    assert paste(checker, GOOD * 130) == ["130 valid"]
    assert press(checker, "Check") == ["130 valid"]
    assert loaded(checker) == ["Pasted text"]
    assert press(checker, "Clear Pasted text") == []
    assert press(checker, "Check") == []
    expect(checker.locator("#check-notice")).to_contain_text("nothing to check")


def test_a_second_paste_does_not_land_in_the_first(checker):
    assert paste(checker, GOOD) == ["1 valid"]
    checker.keyboard.press("ArrowLeft")
    assert paste(checker, BAD) == ["1 valid", "1 invalid"]
    expect(checker.locator("#log")).to_have_value(BAD)
    assert loaded(checker) == ["Your text", "Earlier text"]
    checker.keyboard.press("ControlOrMeta+a")
    assert paste(checker, lines([played(2), played(3)])) == ["3 valid"]


@pytest.mark.parametrize(
    "text",
    ["Big Lou", "\n2. Ann KD, Bo 3D, Cy 5D\n3. Ann KC, Bo 3H, Cy 5C", "[9:41] Steven, Bo\n" * 9],
)
def test_a_paste_goes_into_the_hand_that_is_being_typed(checker, text):
    checker.fill("#log", TYPED)
    paste(checker, text)
    expect(checker.locator("#log")).to_have_value(TYPED + text)
    assert loaded(checker) == ["Your text"]


@pytest.mark.parametrize(
    "log",
    [GOOD, f"[\n{GOOD}]", "hand,player,action,cards\n1,Ann,seat,"],
    ids=["lines", "array", "rows"],
)
def test_an_apps_log_is_not_pasted_into_a_typed_hand(checker, log):
    checker.fill("#log", TYPED)
    paste(checker, log)
    expect(checker.locator("#log")).to_have_value(log)
    assert loaded(checker) == ["Your text", "Earlier text"]


def test_the_box_wraps(checker):
    checker.fill("#log", "Ann led the ace, " * 40 + GOOD)
    assert checker.locator("#log").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_typed_text_outlives_whatever_else_is_loaded(checker):
    checker.fill("#log", TYPED)
    assert drop(checker, {"good": GOOD}) == ["1 valid", "1 incomplete"]
    expect(checker.locator("#log")).to_have_value(TYPED)
    assert press(checker, "Example hand") == ["1 valid", "1 invalid", "1 incomplete"]
    expect(checker.locator(".hand").first).to_have_attribute("open", "")
    expect(checker.locator("#check-notice")).to_contain_text("moved to the list")
    press(checker, "Clear Your text")
    press(checker, "Edit Earlier text")
    expect(checker.locator("#log")).to_have_value(TYPED)
    assert loaded(checker) == ["Your text", "good"]


def test_every_file_is_checked_and_each_hand_names_its_own(checker):
    checker.click("#play-tab")
    assert drop(checker, {"a": lines([played(2)]), "b": GOOD + BAD}) == ["2 valid", "1 invalid"]
    assert checker.locator(".hand .place").all_inner_texts() == [
        "a, line 1",
        "b, line 1",
        "b, line 2",
    ]
    expect(checker.locator("#loaded .found")).to_have_text(
        ["1 hand1 valid", "2 hands1 valid1 invalid"]
    )
    expect(checker.locator("#faultless")).to_be_hidden()
    assert press(checker, "Clear b") == ["1 valid"]
    expect(checker.locator("#faultless")).to_be_visible()


def test_a_file_counts_once_but_its_namesake_counts_too(checker):
    drop(checker, {"night": GOOD})
    assert drop(checker, {"night": GOOD}) == ["1 valid"]
    expect(checker.locator("#check-notice")).to_contain_text("already loaded")
    drop(checker, {"night": GOOD.replace("Ann", "Amy")})
    assert loaded(checker) == ["night (2)", "night"]


def test_no_hand_has_a_fault_is_not_said_of_unchecked_text(checker):
    drop(checker, {"good": GOOD})
    checker.fill("#log", BAD)
    expect(checker.locator("#faultless")).to_be_hidden()
    expect(checker.locator("#edited")).to_be_visible()
    expect(checker.locator("#loaded-box")).to_contain_text("not checked yet")
    assert press(checker, "Check") == ["1 valid", "1 invalid"]
    expect(checker.locator("#edited")).to_be_hidden()


@pytest.mark.parametrize("data", [b"", b"Dear diary", bytes(range(256)), b"\x1f\x8b cut off"])
def test_what_is_no_log_is_no_hand_and_gets_the_librarys_words(checker, tmp_path, data):
    (tmp_path / "junk").write_bytes(data)
    (report,) = br.validate(tmp_path / "junk")
    assert drop(checker, {"junk": data, "good": GOOD}) == ["1 valid"]
    expect(checker.locator("#summary")).to_contain_text("1 hand1 valid1 file could not be read")
    expect(checker.locator("#loaded .problem")).to_have_text(report.findings[0].message)
    expect(checker.locator("#faultless")).to_be_hidden()


def test_a_file_that_the_browser_cannot_open_is_listed_as_not_read(checker):
    checker.evaluate("() => { File.prototype.arrayBuffer = () => Promise.reject(new Error()); }")
    verdicts = drop(checker, {"folder": b""})
    checker.evaluate("delete File.prototype.arrayBuffer")
    assert verdicts == []
    expect(checker.locator("#loaded .problem")).to_contain_text("If it is a folder")


def test_a_workbook_gets_advice_that_can_be_followed_in_a_browser(checker):
    assert drop(checker, {"night.xlsx": b"PK\x03\x04 and so on"}) == []
    expect(checker.locator("#loaded .problem")).to_contain_text("Save the sheet as CSV")


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_in_another_encoding(checker, encoding):
    assert drop(checker, {encoding: GOOD.encode(encoding)}) == ["1 valid"]
    expect(checker.locator("#hands")).to_contain_text("Zoë")


def test_a_gzip_of_csv(checker):
    record = played(1)
    rows = ["hand,player,action,cards", *(f"1,{name},seat," for name in record["players"])]
    rows += [f"1,Zoë,deal,{record['turn_up']}"]
    rows += [f"1,{m['player']},{m['action']},{m.get('card', '')}" for m in record["moves"]]
    assert drop(checker, {"night.csv.gz": gzip.compress("\n".join(rows).encode())}) == ["1 valid"]
    assert checker.locator(".move .face").count() == 15


def test_a_log_under_two_names_counts_once_and_again_when_the_first_is_cleared(checker):
    assert drop(checker, {"night": GOOD + BAD, "copy": GOOD + BAD}) == ["1 valid", "1 invalid"]
    expect(checker.locator("#loaded .doubt")).to_contain_text("is also in night")
    assert press(checker, "Clear night") == ["1 valid", "1 invalid"]
    expect(checker.locator("#loaded .doubt")).to_have_count(0)


def test_a_game_checked_twice_is_loaded_once(checker):
    checker.fill("#log", TYPED)
    checker.click("#play-tab")
    new_game(checker, players=3)
    move_until(checker, "#deal")
    for _ in range(2):
        checker.click("#play-tab")
        checker.click("#check-game")
        expect(checker.locator("#loaded bdi")).to_have_text(["Your text", "Your game"])
        assert press(checker, "Check") == ["1 valid", "1 incomplete"]
