"""An audit outlives the page, and the page outlives its storage."""

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import (
    drop,
    lines,
    loaded,
    played,
    press,
    set_rule,
    settled,
    with_a_wrong_card,
)
from tests.browser.driver import visit

GOOD, BAD = lines([played(1)]), lines([with_a_wrong_card()[0]])

# Sphinx's scripts and the theme's raise errors of their own, so their keys are let through.
BLOCKED = """
    const refuse = (key) => {
        if (key.startsWith("bourre")) throw new Error("blocked");
        return null;
    };
    Storage.prototype.getItem = Storage.prototype.setItem = IDBFactory.prototype.open = refuse;
"""
FULL = "IDBObjectStore.prototype.put = function () { this.transaction.abort(); };"


@pytest.fixture
def own_page(browser):
    """A page with storage of its own."""
    context = browser.new_context()
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    yield context.new_page()
    context.close()
    assert errors == []


def open_checker(page, address):
    visit(page, address, seed="4")
    page.click("#check-tab")
    return settled(page)


def on_show(page):
    expect(page.locator("#check")).to_be_visible()
    return {
        "counts": settled(page),
        "loaded": loaded(page),
        "rules": page.locator("#log-rules-gist").inner_text(),
        "filter": page.is_checked("#faulty"),
        "page": page.locator(".pager input").first.input_value(),
        "open": page.locator(".hand[open] .place").all_inner_texts(),
    }


def test_an_audit_survives_a_link_and_a_reload(own_page, address, tmp_path):
    page = own_page
    open_checker(page, address)
    # Blank lines make it larger than localStorage could hold.
    files = {"big": BAD * 45 + (" " * 999 + "\n") * 6000, "good": GOOD, "gone": BAD}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    page.set_input_files("#file", [tmp_path / name for name in files])
    press(page, "Clear gone")
    page.click("#log-rules summary")
    page.select_option("#default-preset", "pagat")
    set_rule(page, "tie", "split")
    page.check("#faulty")
    page.locator(".pager .next").first.click()
    expect(page.locator(".hand .place").first).to_have_text("big, line 21")
    page.locator(".hand summary").nth(0).click()
    page.locator(".hand summary").nth(15).click()
    audit = {
        "counts": ["1 valid", "45 invalid"],
        "loaded": ["big", "good"],
        "rules": "pagat tie=split",
        "filter": True,
        "page": "2",
        "open": ["big, line 36"],
    }
    assert on_show(page) == audit

    # With this listener a browser discards the page, where it might have kept it alive.
    page.evaluate("addEventListener('unload', () => {})")
    page.locator(".hand[open] .finding a").first.click()
    expect(page.locator("#bourre")).to_have_count(0)
    page.evaluate("void setTimeout(() => history.back())")  # leave only once this has returned
    assert on_show(page) == audit
    expect(page.locator(".hand[open]")).to_be_in_viewport()

    page.fill("#log", typed := lines([played(2)]))
    page.reload()
    assert on_show(page) == audit | {
        "counts": ["2 valid", "45 invalid"],
        "loaded": ["Your text", "big", "good"],
    }
    expect(page.locator("#log")).to_have_value(typed)
    expect(page.locator("#storage-notice")).to_be_hidden()


def test_what_is_damaged_is_left_out_with_a_word(own_page, address):
    page = own_page
    page.goto(f"{address}index.html")
    page.evaluate(
        """(log) => new Promise((resolve) => {
            const rules = { preset: "gone", changes: { cinch: "gone", gone: "1", tie: "split" } };
            const kept = { rules: JSON.stringify(rules), page: "-3", open: "null", text: "{" };
            for (const key in kept) localStorage.setItem(`bourre-checker.${key}`, kept[key]);
            const request = indexedDB.open("bourre-checker", 1);
            request.onupgradeneeded = () => {
                const files = request.result.createObjectStore("files", { keyPath: "id" });
                files.put({ id: 1, name: "sound", origin: "sound", blob: new Blob([log]) });
                files.put({ id: 2, name: "damaged", blob: 7 });
            };
            request.onsuccess = () => resolve(request.result.close());
        })""",
        GOOD,
    )
    assert open_checker(page, address) == ["1 valid"]
    assert loaded(page) == ["sound"]
    expect(page.locator("#log-rules-gist")).to_have_text("standard tie=split")
    expect(page.locator("#storage-notice")).to_contain_text("could not be restored")


@pytest.mark.parametrize("spoil", [BLOCKED, FULL], ids=["blocked", "full"])
def test_the_checker_works_without_storage_and_says_so(own_page, address, spoil):
    own_page.add_init_script(spoil)
    open_checker(own_page, address)
    assert drop(own_page, {"good": GOOD, "bad": BAD}) == ["1 valid", "1 invalid"]
    expect(own_page.locator("#storage-notice")).to_contain_text("a reload may lose")
    assert press(own_page, "Clear bad") == ["1 valid"]
