"""All that a turn needs is in the first screen, and nothing on the felt covers anything else."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

import bourre_rules as br
from tests.browser.driver import move, move_until, new_game
from tests.browser.table_driver import opened

PHONES = [{"width": w, "height": h} for w, h in [(360, 640), (390, 720), (844, 390), (667, 320)]]
NEEDED = "#trumps, .room a, .seat, .played, #message, .held, .held small, #actions button"
# Measured from the top of the page, as on a first load, wherever the test has scrolled to.
BOXES = """parts => parts.map((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return { text: part.innerText, left, right, top: top + scrollY, bottom: bottom + scrollY };
})"""


@pytest.fixture(scope="module", params=["en", "fr"])
def phone(request, browser, address):
    with browser.new_context(viewport=PHONES[0]) as context:
        yield opened(context, address, f"seed=4&language={request.param}")


def out_of_view(page):
    size = page.viewport_size
    # On the lowest screen, a long lesson or hint runs on below the buttons.
    needed = f"{NEEDED}, .table-talk" if size["height"] > 320 else NEEDED
    boxes = page.locator(needed).evaluate_all(BOXES)
    assert len(boxes) >= 5
    return [
        box
        for box in boxes
        if box["left"] < 0 or box["right"] > size["width"] or box["bottom"] > size["height"]
    ]


def test_the_first_load_shows_the_turn_in_its_language(phone):
    assert phone.evaluate("scrollY") == 0
    assert out_of_view(phone) == []
    expect(phone.locator(".mobile-header")).to_be_in_viewport()
    hand, button, card = {
        "en": ("Hand 1", "Stand pat", "ace of clubs"),
        "fr": ("Donne 1", "Garder mon jeu", "l'as de trèfle"),
    }[phone.url[-2:]]
    expect(phone.locator("#hand-number")).to_have_text(hand)
    expect(phone.locator("#draw")).to_have_text(button)
    expect(phone.locator(".held").first).to_have_accessible_name(card)
    expect(phone.locator(".room a")).to_have_attribute("href", "how-to-play.html")
    assert phone.locator("#play [data-label]:empty").count() == 0


@pytest.mark.parametrize("preset", br.PRESETS)
def test_the_first_prompt_explains_the_ante_and_each_word_where_it_first_comes(phone, preset):
    new_game(phone, preset=preset)
    expect(phone.locator(".stack")).to_have_text(["99"] * 5)
    ante, meanings = {
        "en": (
            "Everyone put 1 chip in the pot: the ante.",
            {"trump": "its suit beats the others", "trick": "You each play a card"},
        ),
        "fr": (
            "Chacun a misé 1 jeton au pot.",
            {"atout": "sa couleur bat les autres", "pli": "Chacun joue une carte"},
        ),
    }[phone.url[-2:]]
    prompt = phone.inner_text(".your-turn")
    assert ante in prompt
    for word, meaning in meanings.items():
        assert meaning in prompt[: prompt.index(word)]


@pytest.mark.parametrize("players", range(2, 9))
def test_every_phase_is_in_view(phone, players):
    # Only the second preset has a round of stay or fold.
    new_game(phone, players, ["standard", "wikipedia"][players % 2])
    wanted = {"#draw", ".legal", "#deal", *["#stay"] * (players % 2)}
    while wanted:
        for size in PHONES:
            phone.set_viewport_size(size)
            assert out_of_view(phone) == []
        wanted = {part for part in wanted if not phone.locator(part).count()}
        move(phone)


def test_a_hint_and_a_refusal_are_in_view(phone):
    phone.set_viewport_size(PHONES[0])
    new_game(phone)
    phone.click("#hint")
    expect(phone.locator("#advice")).to_contain_text(re.compile("%"))
    assert out_of_view(phone) == []
    move_until(phone, ".barred")
    phone.locator(".barred").first.click()
    assert out_of_view(phone) == []


@pytest.mark.parametrize("players", [5, 6, 7, 8])
def test_nothing_on_a_full_table_overlaps(page, players):
    page.click("#play-tab")
    new_game(page, players)
    move_until(page, ".played")
    # The most crowded case, with a card in front of every seat, is too rare to wait for.
    page.evaluate(
        """() => {
            const played = [...document.querySelectorAll(".played")];
            played.forEach((card) => card.remove());
            for (const seat of document.querySelectorAll(".seat")) {
                seat.after(played[0].cloneNode(true));
                seat.nextSibling.style.cssText = seat.style.cssText;
            }
        }"""
    )
    sizes = [(320, 640), (360, 640), (390, 720), (430, 930), (840, 900), (1280, 650), (1280, 900)]
    sideways = [(568, 320), (667, 320), (844, 390), (932, 430)]
    for width, height in sizes + sideways:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.locator(".seat, .played, .held, .pot, #actions button").evaluate_all(BOXES)
        assert len(boxes) > 2 * players + 1
        assert all(box["left"] >= 0 and box["right"] <= width for box in boxes)
        for a, b in combinations(boxes, 2):
            apart = (
                a[end] <= b[start] or b[end] <= a[start]
                for start, end in (("left", "right"), ("top", "bottom"))
            )
            assert any(apart), (width, a, b)
