"""What the checker shows of hands, and of the whole audit."""

import json
import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

import bourre_rules as br
from bourre_rules._cli import main
from bourre_rules._game.options import OPTIONS
from bourre_rules._logs.checking.hand import UNCHECKED
from tests.browser.auditing import (
    drop,
    empty_checker,
    lines,
    played,
    press,
    set_rule,
    settled,
    with_a_wrong_card,
)
from tests.browser.driver import DOCS

checker = pytest.fixture(empty_checker)

MARKUP = ['<img src="x" onerror="window.ran=1">', "<b>Bo</b>", "</bdi><script>ran=1</script>"]
PHONE = {"width": 360, "height": 640}
SATURDAY = DOCS / "examples" / "saturday.jsonl"


def command(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments))).stdout


def test_the_sample_shows_its_faults_with_links_to_their_clauses(checker):
    assert any("invalid" in count for count in press(checker, "Sample log"))
    expect(checker.locator(".hand[open] .fault").first).to_be_visible()
    path, anchor = checker.locator(".finding a").first.get_attribute("href").split("#")
    assert f'id="{anchor}"' in checker.evaluate("async path => (await fetch(path)).text()", path)


def test_a_hand_is_laid_out_with_the_cited_move_marked(checker):
    record, wrong = with_a_wrong_card()
    (report,) = br.validate(record)
    assert drop(checker, {"one.json": json.dumps(record, indent=1)}) == ["1 invalid"]
    labels = checker.locator(".round > b").all_text_contents()
    assert labels[:6] == ["draw", *(f"trick {n}" for n in range(1, 6))]
    numbers = checker.locator(".move-number").all_inner_texts()
    assert numbers == [f"move {n}" for n in range(1, 19)]
    fault = checker.locator(".move.fault").first
    expect(fault.locator("bdi")).to_have_text("Bo")
    expect(fault.locator(".move-number")).to_have_text("move 5")
    expect(fault.locator(f".face.{wrong.suit.name.lower()} b")).to_have_text(str(wrong)[:-1])
    expect(checker.locator(".finding").first).to_contain_text("move 5")
    expect(checker.locator(".finding").first).to_contain_text(report.findings[0].message)
    assert tuple(checker.locator(".took bdi").all_inner_texts()) == report.recap.winners


def test_the_example_is_the_manuals_typed_hand_and_says_who_pays(checker):
    path = DOCS / "examples" / "dispute.txt"
    (report,) = br.validate(path)
    assert press(checker, "Example hand") == ["1 invalid"]
    expect(checker.locator("#log")).to_have_value(path.read_text(encoding="utf-8"))
    said = json.loads(command("validate", "--output", "json", path))["who_pays"]
    expect(checker.locator("#who-pays-gist")).to_have_text(said)
    assert " ".join(checker.locator(".ruling p").all_inner_texts()) == said
    # The ante was not typed, so any net would be a guess.
    assert checker.locator(".hand th").all_inner_texts() == ["player", "tricks"]
    for what in report.unchecked:
        expect(checker.locator(".unchecked-list")).to_contain_text(UNCHECKED[what])


def test_who_pays_and_what_was_not_checked_are_as_the_command_has_them(checker):
    paths = [SATURDAY, DOCS / "examples" / "friday.jsonl", DOCS / "examples" / "dispute.txt"]
    drop(checker, {path.name: path.read_bytes() for path in paths})
    checker.click("#who-pays summary")
    checker.click("#coverage summary")
    payments = [line.strip() for line in command("ledger", *paths).split("\n") if " pays " in line]
    payments = [line for line in payments if re.fullmatch(r"\w+( pot)? pays [\w ]+ \d+", line)]
    shown = checker.locator("#ledger li").filter(has_text=" pays ").all_inner_texts()
    assert payments
    assert shown == payments
    counts = command("validate", *paths).split("Not checked (hands)\n")[1].split("\n\n")[0]
    expected = [line.split() for line in counts.split("\n") if line.startswith(" ")]
    assert [one.split() for one in checker.locator("#coverage li").all_inner_texts()] == expected
    overpaid = checker.locator(".hand").filter(has_text="settle.net").first
    titles = overpaid.locator("th").all_text_contents()
    assert titles[-3:] == ["as logged", "by the rules", "difference"]
    expect(overpaid.locator(".ruling")).to_contain_text("Dee pays the pot 24")


def test_names_stay_text(checker):
    record, _ = with_a_wrong_card(names=MARKUP, table=MARKUP[0])
    broken = {**record, "dealer": "<i>nobody</i>"}
    log = lines([record | {"<u>key</u>": 1}, broken])
    assert drop(checker, {"<u>.jsonl": log}) == ["1 invalid", "1 malformed"]
    assert set(checker.locator(".move bdi").all_text_contents()) == set(MARKUP)
    shown = checker.locator("#hands").text_content()
    assert all(text in shown for text in (f"table {MARKUP[0]}", "<i>nobody</i>", "<u>key</u>"))
    assert checker.locator("#check :is(img, script, u, bdi *, .finding p > i)").count() == 0
    assert checker.evaluate("window.ran") is None


def test_a_phone_shows_whole_names_and_the_rule_of_a_closed_hand(checker):
    names = ["player_10000", "player_10001", "a_very_long_name_" * 3]
    record, _ = with_a_wrong_card(names=names, table="t" * 60)
    checker.set_viewport_size(PHONE)
    drop(checker, {"long_" * 20: lines([record])})
    is_cut = "names => names.some(name => name.scrollWidth > name.parentElement.clientWidth)"
    assert not checker.locator(".move bdi").evaluate_all(is_cut)
    checker.click("#log-rules summary")
    checker.click("#who-pays summary")
    assert checker.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    checker.click(".hand summary")
    expect(checker.locator(".hand:not([open]) .broken")).to_be_visible()


def test_house_rules_go_on_top_of_the_preset_where_a_log_states_none(checker):
    stated = played(1, table="stated") | {"chip_value": 1}
    bare = {key: value for key, value in played(1).items() if key not in ("rules", "result")}
    drop(checker, {"two": lines([stated, bare])})
    checker.click("#log-rules summary")
    assert checker.locator("#house-rules b").all_inner_texts() == [*OPTIONS, "chip_value"]
    checker.select_option("#default-preset", "pagat")
    expect(checker.locator('[name="max_discards"] option').first).to_have_text("5 (preset)")
    changes = {"max_discards_by_players": "7:3,8:2", "cinch": "none", "win_cap": "2.50"}
    for name, text in {"chip_value": "0.25", **changes, "excuse_tied": "false"}.items():
        set_rule(checker, name, text)
    first, second = checker.locator(".hand .deal").all_text_contents()
    assert first.endswith("rules standard")
    spelled = " ".join(f"{name}={text}" for name, text in changes.items())
    assert second.endswith(f"rules pagat {spelled} excuse_tied=false")


def test_a_house_rule_changes_the_verdict(checker):
    checker.fill("#log", "Cy dealt, hearts trump\n1. Ann AS, Bo 4D, Cy 9S\n2. Ann KD, Bo 3D, Cy 5D")
    checker.locator("#log").press_sequentially("\n3. Ann KC, Bo 3H, Cy 5C")
    assert press(checker, "Check") == ["1 invalid"]
    checker.click("#log-rules summary")
    assert set_rule(checker, "must_trump", "false") == ["1 incomplete"]
    assert press(checker, "Clear house rules") == ["1 invalid"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ante", "lots"),
        ("ante", "none"),
        ("fixed_penalty", "1"),
        ("max_discards_by_players", "seven"),
        ("chip_value", "0"),
    ],
)
def test_a_bad_house_rule_is_refused_and_accuses_no_hand(checker, name, text):
    drop(checker, {"one": lines([played(1)])})
    checker.click("#log-rules summary")
    assert set_rule(checker, name, text) == []
    expect(checker.locator("#rules-refusal")).to_contain_text(name)
    expect(checker.locator("#results")).to_be_hidden()
    assert set_rule(checker, name, "") == ["1 valid"]
    expect(checker.locator("#rules-refusal")).to_be_hidden()


def test_thousands_of_hands_come_a_page_at_a_time(checker, tmp_path):
    records = [played(seed) for seed in range(50)] * 60
    records[2321] = with_a_wrong_card()[0] | {"hand_number": 777}
    (tmp_path / "year").write_text(lines(records), encoding="utf-8")
    checker.set_input_files("#file", tmp_path / "year")
    checker.locator(".hand summary").nth(2).click()
    assert "so far" in checker.locator("#summary").inner_text()
    assert settled(checker) == ["2,999 valid", "1 invalid"]
    expect(checker.locator(".hand[open] .place")).to_have_text(["year, line 1", "year, line 3"])
    assert checker.locator(".hand").count() == 20
    top, bottom = checker.locator(".pager").all()
    top.locator("input").select_text()
    checker.keyboard.type("9999")
    checker.keyboard.press("Enter")
    expect(bottom.locator("input")).to_have_value("150")
    bottom.locator(".previous").click()
    expect(checker.locator(".hand .place").first).to_have_text("year, line 2961")
    expect(checker.locator(".hand .place").first).to_be_in_viewport()
    checker.check("#faulty")
    expect(checker.locator(".hand .title")).to_have_text(["hand 777"])
