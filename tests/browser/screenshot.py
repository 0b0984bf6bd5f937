"""Retake the README's picture from the built manual: `python -m tests.browser.screenshot`."""

from tests.browser.driver import DOCS, launched, move_until, new_game, served, visit


def main():
    with served() as address, launched() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 900}, reduced_motion="reduce")
        visit(page, address, seed="4")
        new_game(page, players=6)
        move_until(page, ".room:has(.played ~ .played ~ .played) .barred")
        page.locator(".barred").first.click()
        # Square corners look right on a page of any colour.
        page.locator(".room").screenshot(
            path=DOCS / "_static" / "table.png", style=".room { border-radius: 0 !important }"
        )


if __name__ == "__main__":
    main()
