import gzip
import json

import pytest
from playwright.sync_api import expect

import bourre_rules as br

MARKUP = ['<img src="x" onerror="window.ran=1">', "<b>Bo</b>", "</bdi><script>ran=1</script>"]


@pytest.fixture
def checker(page):
    page.click("#check-tab")
    page.select_option("#default-preset", "standard")
    page.evaluate("document.getElementById('faulty').checked = false")
    return page


def played(seed, names=("Ann", "Bo", "Zoë"), table=None):
    hand = br.deal(br.new_table(names, name=table), br.shuffle(seed))
    while hand.turn:
        playing = hand.phase is br.Phase.PLAY
        hand = br.apply(hand, hand.turn, br.default_action(hand) if playing else br.Draw())
    return br.to_log(hand)


def with_a_wrong_card(**options):
    """A record whose second card is one that the rules forbid, and that card."""
    record = played(4, **options)
    hand = br.replay(record, moves=4)
    wrong = min(set(hand.cards(hand.turn)) - set(br.legal_cards(hand)))
    own = [move for move in record["moves"][4:] if move["player"] == hand.turn]
    later = next(move for move in own if move["card"] == str(wrong))
    own[0]["card"], later["card"] = later["card"], own[0]["card"]
    return record, wrong


def lines(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def finished(page, name):
    expect(page.locator('#summary[aria-busy="false"]')).to_contain_text(name)
    return page.locator("#summary .verdict").all_inner_texts()


def choose(page, name, data):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": data})
    return finished(page, name)


def test_the_sample_shows_its_faults_with_links_to_their_clauses(checker, address):
    checker.click("#sample")
    assert any("invalid" in count for count in finished(checker, "The sample"))
    expect(checker.locator(".hand[open] .fault").first).to_be_visible()
    path, anchor = checker.locator(".finding a").first.get_attribute("href").split("#")
    assert f'id="{anchor}"' in checker.request.get(address + path).text()


def test_a_pasted_hand_is_laid_out_with_the_fault_marked(checker):
    record, wrong = with_a_wrong_card()
    (report,) = br.validate(record)
    checker.context.grant_permissions(["clipboard-read", "clipboard-write"])
    checker.evaluate("text => navigator.clipboard.writeText(text)", json.dumps(record, indent=1))
    checker.fill("#log", "")
    checker.keyboard.press("ControlOrMeta+V")
    assert finished(checker, "Your log") == ["1 invalid"]
    labels = checker.locator(".row > b").all_inner_texts()
    assert labels[:6] == ["Draw", *(f"Trick {n}" for n in range(1, 6))]
    fault = checker.locator(".move.fault").first
    expect(fault.locator("bdi")).to_have_text("Bo")
    expect(fault.locator(f".face.{wrong.suit.name.lower()} b")).to_have_text(str(wrong)[:-1])
    expect(checker.locator(".finding").first).to_contain_text(report.findings[0].message)
    assert tuple(checker.locator(".took bdi").all_inner_texts()) == report.recap.winners


def test_names_stay_text(checker):
    record, _ = with_a_wrong_card(names=MARKUP, table=MARKUP[0])
    broken = {**record, "dealer": "<i>nobody</i>"}
    log = lines([record | {"<u>key</u>": 1}, broken])
    assert choose(checker, "<b>.jsonl", log.encode()) == ["1 invalid", "1 malformed"]
    assert set(checker.locator(".move bdi").all_text_contents()) == set(MARKUP)
    shown = checker.locator("#hands").text_content()
    assert all(text in shown for text in (f"at {MARKUP[0]}", "<i>nobody</i>", "<u>key</u>"))
    assert checker.locator("#check :is(img, script, u, bdi *, .finding p > i)").count() == 0
    assert checker.evaluate("window.ran") is None


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_in_another_encoding(checker, encoding):
    assert choose(checker, encoding, lines([played(1)]).encode(encoding)) == ["1 valid"]
    expect(checker.locator("#hands")).to_contain_text("Zoë")


def test_a_dropped_gzip_of_csv(checker):
    record = played(1)
    rows = ["hand,player,action,cards", *(f"1,{name},seat," for name in record["players"])]
    rows += [f"1,Zoë,deal,{record['turn_up']}"]
    rows += [f"1,{m['player']},{m['action']},{m.get('card', '')}" for m in record["moves"]]
    dropped = checker.evaluate_handle(
        """bytes => {
            const dropped = new DataTransfer();
            dropped.items.add(new File([new Uint8Array(bytes)], "night.csv.gz"));
            return dropped;
        }""",
        list(gzip.compress("\n".join(rows).encode())),
    )
    checker.dispatch_event("#log", "drop", {"dataTransfer": dropped})
    assert finished(checker, "night.csv.gz") == ["1 valid"]
    assert checker.locator(".move .face").count() == 15


@pytest.mark.parametrize("data", [b"", b"Dear diary", bytes(range(256)), b'{"players": 3'])
def test_what_is_no_log_gets_the_librarys_words(checker, tmp_path, data):
    (tmp_path / "junk").write_bytes(data)
    (report,) = br.validate(tmp_path / "junk")
    assert choose(checker, f"junk{len(data)}", data) == ["1 malformed"]
    expect(checker.locator(".finding")).to_contain_text(report.findings[0].message)


def test_the_default_rules_and_money(checker):
    record = played(1)
    del record["rules"]
    record["result"] = {"pot": 0.75}
    assert choose(checker, "money", lines([record | {"chip_value": 0.25}]).encode()) == ["1 valid"]
    expect(checker.locator(".facts")).to_contain_text("Pot 0.75Rules standard")
    checker.select_option("#default-preset", "pagat")
    expect(checker.locator(".facts")).to_contain_text("Rules pagat")


def test_thousands_of_hands_come_a_page_at_a_time(checker):
    records = [played(seed) for seed in range(50)] * 100
    records[4321] = with_a_wrong_card()[0] | {"hand_number": 777}
    assert choose(checker, "year", lines(records).encode()) == ["4,999 valid", "1 invalid"]
    assert checker.locator(".hand").count() == 20
    checker.fill("#page", "9999")
    checker.keyboard.press("Enter")
    expect(checker.locator("#page")).to_have_value("250")
    checker.click("#previous")
    expect(checker.locator(".facts").first).to_contain_text("Line 4961")
    checker.check("#faulty")
    expect(checker.locator(".hand summary bdi")).to_have_text(["Hand 777"])
