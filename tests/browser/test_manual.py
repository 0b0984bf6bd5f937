"""The manual can be searched, and read on a phone."""

import pytest
from playwright.sync_api import expect

WIDTH = 375


@pytest.fixture
def phone(browser):
    context = browser.new_context(viewport={"width": WIDTH, "height": 667})
    yield context.new_page()
    context.close()


@pytest.mark.parametrize(
    ("words", "title"),
    [("house rule", "House rules"), ("house rules", "House rules"), ("who pays", "Who pays")],
)
def test_a_search_lists_the_page_on_the_topic_first(phone, address, words, title):
    phone.goto(f"{address}search.html?q={words}")
    expect(phone.locator("ul.search li > a").first).to_have_text(title)


def test_a_phone_shows_the_whole_of_each_option(phone, address):
    phone.goto(f"{address}spec/options.html")
    edges = phone.locator(".options td").evaluate_all(
        "cells => cells.map(cell => cell.getBoundingClientRect().left + cell.scrollWidth)"
    )
    assert 0 < max(edges) <= WIDTH
