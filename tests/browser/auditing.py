"""Logs for the checker's tests, and the steps of giving them to it."""

import json

from playwright.sync_api import expect

import bourre_rules as br


def empty_checker(page):
    """A fixture: the checker's tab, with nothing loaded before or after."""
    page.click("#check-tab")
    clear(page)
    yield page
    clear(page)


def clear(page):
    settled(page)
    page.evaluate(
        """() => {
            const get = (id) => document.getElementById(id);
            for (const panel of document.querySelectorAll("#check details[id]")) panel.open = false;
            if (get("faulty").checked) get("faulty").click();
            get("default-preset").selectedIndex = 0;
            get("clear-all").click();
            get("reset-rules").onclick();
        }"""
    )
    settled(page)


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


def settled(page):
    """Wait for the check to end, and give its counts of verdicts."""
    expect(page.locator("#summary")).to_have_attribute("aria-busy", "false")
    return page.locator("#summary .verdict").all_inner_texts()


def drop(page, files):
    """Drop files, given as their contents by name."""
    page.evaluate(
        """async (files) => {
            const dataTransfer = new DataTransfer();
            for (const [name, bytes] of files) {
                const content = Uint8Array.from(bytes, (byte) => byte.charCodeAt());
                dataTransfer.items.add(new File([content], name));
            }
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            await new Promise(setTimeout);
        }""",
        [
            [name, (data.encode() if isinstance(data, str) else data).decode("latin-1")]
            for name, data in files.items()
        ],
    )
    return settled(page)


def paste(page, text):
    """Through the real clipboard, to wherever the box's cursor is."""
    page.evaluate(
        """(value) => {
            const scratch = document.createElement("textarea");
            document.body.append(Object.assign(scratch, { value, id: "scratch", wrap: "off" }));
            scratch.focus();
            scratch.select();
        }""",
        text,
    )
    page.keyboard.press("ControlOrMeta+c")
    page.evaluate("document.getElementById('scratch').remove()")
    page.focus("#log")
    page.keyboard.press("ControlOrMeta+v")
    return settled(page)


def press(page, name):
    page.locator("#check").get_by_role("button", name=name, exact=True).click()
    return settled(page)


def loaded(page):
    return page.locator("#loaded bdi").all_inner_texts()


def set_rule(page, name, text):
    control = page.locator(f'#house-rules [name="{name}"]')
    if control.evaluate("control => control.tagName") == "SELECT":
        control.select_option(text)
    else:
        control.select_text()
        control.press("Delete")
        control.press_sequentially(text)
        control.press("Enter")
    return settled(page)
