"""Starting Python: its progress is shown, and a failure is told."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Quiet, served

WASM = "pyodide.asm.wasm"


def failing(name, how):
    class Failing(Quiet):
        broken = True

        def do_GET(self):
            if not (self.broken and self.path.endswith(name)):
                return super().do_GET()
            return how(self, Path(self.translate_path(self.path)).stat().st_size)

    return Failing


def missing(request, size):
    request.send_error(404)


def sent(request, size, body):
    request.send_response(200)
    request.send_header("Content-Length", str(size))
    request.end_headers()
    request.wfile.write(body)


def cut_short(request, size):
    sent(request, size, b"\0asm")


def damaged(request, size):
    sent(request, size, b"x" * size)


@pytest.fixture
def fresh(browser):
    context = browser.new_context()
    yield context.new_page()
    context.close()


@pytest.mark.parametrize(
    ("name", "how"),
    [
        (WASM, cut_short),
        (WASM, damaged),
        ("python_stdlib.zip", missing),
        ("pyodide.asm.js", missing),
        ("worker.js", missing),
    ],
)
def test_a_file_that_fails_to_load_is_an_error(fresh, name, how):
    with served(failing(name, how)) as address:
        fresh.goto(f"{address}browser.html")
        expect(fresh.locator("#status")).to_contain_text("Something went wrong")
        expect(fresh.locator("#status")).to_contain_text(re.compile(f"{name}|not be started"))
        expect(fresh.locator("#progress")).to_be_hidden()


def test_trying_again_shows_the_size_and_starts(fresh):
    server = failing(WASM, missing)
    with served(server) as address:
        fresh.goto(f"{address}browser.html")
        expect(fresh.locator("#status")).to_contain_text(f"{WASM} could not be loaded (404)")
        server.broken = False
        fresh.click("#retry")
        expect(fresh.locator("#status")).to_contain_text(re.compile(r"\d\d\.\d MB"))
        expect(fresh.locator("#app")).to_be_visible()
        expect(fresh.locator("#loading")).to_be_hidden()
