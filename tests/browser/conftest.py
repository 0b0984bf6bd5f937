import pytest

from tests.browser.driver import launched, served, visit

DESKTOP = {"width": 1280, "height": 900}


@pytest.fixture(scope="session")
def address():
    with served() as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture(scope="session")
def watched(browser, address):
    """One page for all tests, since Python takes seconds to start, and what it did."""
    context = browser.new_context(viewport=DESKTOP)
    requests, errors = [], []
    context.on("request", lambda request: requests.append(request.url))
    context.on("weberror", lambda error: errors.append(error.error))
    page = context.new_page()
    visit(page, address, seed="4")
    return page, requests, errors


@pytest.fixture
def page(watched, address):
    """The page. No test may leave an error behind, or make it ask for anything from outside."""
    page, requests, errors = watched
    page.set_viewport_size(DESKTOP)
    yield page
    assert any(url.endswith(".wasm") for url in requests), "the worker's requests are not seen"
    assert [url for url in requests if not url.removeprefix("blob:").startswith(address)] == []
    assert errors == []
