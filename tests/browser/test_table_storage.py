"""The game outlasts the page, and no tab, address or fault of storage silently costs a log."""

import pytest
from playwright.sync_api import expect

import bourre_rules as br
from tests.browser.driver import move, move_until, new_game
from tests.browser.table_driver import cards, downloaded, opened, saved

KEY = "bourre-game/en/4"
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
        try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
    }
}"""


@pytest.fixture
def context(browser):
    errors = []
    with browser.new_context() as context:
        context.on("weberror", lambda error: errors.append(error.error))
        yield context
    assert errors == []


def finish_a_hand(page):
    move(page)
    move_until(page, "#deal")


def room(page):
    expect(page.locator("#app")).to_be_visible()
    return page.inner_text(".room")


def test_a_game_survives_a_reload_and_going_back(context, address):
    page = opened(context, address, "")  # with no seed, a new deal could not pass for the old
    new_game(page, 3, "wikipedia")
    finish_a_hand(page)
    move(page)
    before = room(page)
    page.reload()
    assert room(page) == before
    expect(page.locator("#pace")).to_have_value("0")
    # With this listener a browser discards the page, where it might have kept it alive.
    page.evaluate("addEventListener('unload', () => {})")
    page.click(".room a")
    expect(page.locator("h1").first).to_contain_text("How to play")
    page.evaluate("void setTimeout(() => history.back())")  # leave only once this has returned
    assert room(page) == before
    page.click("#new-game")
    expect(page.locator("#unsaved")).to_contain_text("unsaved log of 1 hand")
    page.click("#keep-playing")
    move_until(page, "#deal")
    assert [report.verdict for report in br.validate(saved(page))] == ["valid", "valid"]


def test_two_tabs_share_one_game_and_another_address_has_its_own(context, address):
    first = opened(context, address, "seed=4")
    finish_a_hand(first)
    second = opened(context, address, "seed=4&language=klingon")
    expect(second.locator("#no-language")).to_contain_text("the table is in English")
    finish_a_hand(second)
    expect(first.locator("#other-tab")).to_be_visible()
    expect(first.locator(".room")).to_have_attribute(
        "data-at", second.get_attribute(".room", "data-at")
    )
    for query, title in [("seed=5", "Hand 1"), ("seed=4&language=fr", "Donne 1")]:
        other = opened(context, address, query)
        expect(other.locator("#hand-number")).to_have_text(title)
        move(other)
        other.close()
    first.bring_to_front()
    finish_a_hand(first)
    assert [report.verdict for report in br.validate(saved(first))] == ["valid"] * 3


def test_a_tab_that_missed_the_news_does_not_write_over_a_longer_game(context, address):
    page = opened(context, address, "seed=4")
    finish_a_hand(page)
    longer = page.evaluate("key => localStorage[key]", KEY)
    new_game(page)
    # A tab is not told of its own writes, so this is as if it had slept through another's.
    page.evaluate("([key, text]) => { localStorage[key] = text; }", [KEY, longer])
    move(page)
    expect(page.locator("#other-tab")).to_be_visible()
    assert page.evaluate("key => localStorage[key]", KEY) == longer
    assert len(saved(page)) == 1


def test_a_damaged_game_is_set_aside_and_a_full_store_is_reported(context, address):
    page = opened(context, address, "seed=4")
    finish_a_hand(page)
    log = downloaded(page, "#save-log")
    page.evaluate("key => { localStorage[key] = localStorage[key].slice(9); }", KEY)
    page.evaluate("localStorage['bourre-pace'] = 'damaged'")
    page.reload()
    expect(page.locator("#unreadable-game")).to_contain_text("damaged, or from another version")
    expect(page.locator("#pace")).to_have_value("700")
    page.select_option("#pace", "0")
    move(page)
    assert downloaded(page, "#save-unreadable").endswith(log)
    expect(page.locator("#unreadable-game")).to_be_hidden()

    expect(page.locator("#not-kept")).to_be_hidden()
    page.evaluate(FILL_STORAGE)
    move_until(page, "#deal")
    expect(page.locator("#not-kept")).to_be_visible()
    page.evaluate("localStorage.clear()")
    assert downloaded(page, "#save-log") == log
    expect(page.locator("#not-kept")).to_be_hidden()


def test_the_table_works_with_storage_blocked(context, address):
    context.add_init_script(
        """const refuse = () => { throw new DOMException("blocked", "SecurityError"); };
        for (const name of ["getItem", "setItem", "removeItem"]) {
            const real = Storage.prototype[name];
            // The manual's own scripts read storage too, and are not what is tested.
            Storage.prototype[name] = function (key, ...rest) {
                return key.startsWith("bourre") ? refuse() : real.call(this, key, ...rest);
            };
        }"""
    )
    page = opened(context, address, "seed=4")
    expect(page.locator("#not-kept")).to_contain_text("cannot keep the game")
    assert len(cards(page)) == 5
    finish_a_hand(page)
    assert len(saved(page)) == 1
