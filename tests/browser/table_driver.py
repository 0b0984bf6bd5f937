"""Ways to read the table, for its tests."""

import json

from playwright.sync_api import expect

from tests.browser.driver import KIND, PATIENCE

CATCH_DOWNLOAD = """() => {
    window.caught = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = function () {
            delete HTMLAnchorElement.prototype.click;
            resolve(fetch(this.href).then((response) => response.text()));
        };
    });
}"""


def opened(context, address, query):
    """A new tab at the table."""
    page = context.new_page()
    page.set_default_timeout(PATIENCE)
    page.goto(f"{address}browser.html?{query}")
    expect(page.locator("#app")).to_be_visible()
    page.select_option("#pace", "0")
    return page


def cards(page, selector=".held"):
    return page.locator(selector).evaluate_all("cards => cards.map(card => card.dataset.card)")


def downloaded(page, button):
    if KIND == "firefox":  # its BiDi reports no download, so the file is read from its link
        page.evaluate(CATCH_DOWNLOAD)
        page.click(button)
        return page.evaluate("window.caught")
    with page.expect_download() as download:
        page.click(button)
    return download.value.path().read_text()


def saved(page, button="#save-log"):
    return [json.loads(line) for line in downloaded(page, button).splitlines()]
