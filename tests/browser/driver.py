"""The built manual, served on loopback and opened in a headless browser."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

DOCS = Path(__file__).parents[2] / "docs"
SITE = Path(os.environ.get("BOURRE_SITE", DOCS / "_build" / "html"))
KIND = os.environ.get("BOURRE_BROWSER", "chromium")
PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
PATIENCE = 60_000  # milliseconds; Python starts slowly on a busy machine

expect.set_options(timeout=PATIENCE)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(handler=Quiet):
    if not (SITE / "_static" / "browser" / "manifest.json").exists():
        raise SystemExit(f"No built page in {SITE}. Run `nox -s browser`, or set BOURRE_SITE.")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=SITE)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def launched(kind=KIND):
    names = os.environ.get(kind.upper()), *PROGRAMS[kind]
    path = next(filter(None, (shutil.which(name) for name in names if name)), None)
    if path is None:
        raise SystemExit(f"{kind} was not found. Put it on PATH, or name it in {kind.upper()}.")
    with sync_playwright() as playwright:
        if kind == "firefox":  # this channel drives an ordinary build, over WebDriver BiDi
            browser = playwright.firefox.launch(executable_path=path, channel="moz-firefox")
        else:
            browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


def visit(page, address, seed):
    page.set_default_timeout(PATIENCE)
    page.goto(f"{address}browser.html?seed={seed}")
    expect(page.locator("#app")).to_be_visible()


def moving(page, do):
    """Do something that makes a move, and wait until there is something to click again."""
    before = page.locator(".room").get_attribute("data-at")
    do()
    page.locator(f'.room:not([data-at="{before}"]) button:enabled').first.wait_for()


def new_game(page, players=5, preset="standard"):
    page.select_option("#pace", "0")
    page.click("#new-game")
    page.select_option("#players", str(players))
    page.check(f'#next-game [value="{preset}"]')
    # The mark goes on with the click, so that no move of the old game can come between them.
    page.locator("#start-game").evaluate(
        "start => { document.querySelector('.room').dataset.at = 'old'; start.click(); }"
    )
    page.locator('.room:not([data-at="old"]) button:enabled').first.wait_for()


def move(page):
    """Stay in, draw nothing, play the first legal card, or deal again."""
    moving(page, page.locator(".held.legal, #draw, #stay, #deal").first.click)


def move_until(page, selector):
    while not page.locator(selector).count():
        move(page)
