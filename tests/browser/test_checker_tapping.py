"""Entering a hand by touch, or by keyboard, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import clear, loaded, set_rule, settled
from tests.browser.driver import KIND, visit

PHONE = {"width": 360, "height": 640}
THUMB = 44
DISPUTE = "AH 7H 2H QS 4C 8S KD 3D 9D 5S 6C JS 10H 4D 8D"
TYPED = """\
players: Ann, Big Lou, Cy
dealer: Cy
trump: clubs
pot: 12

1. Ann AH, Big Lou 7H, Cy 2H
2. Ann QS, Big Lou 4C, Cy 8S
3. Big Lou KD, Cy 3D, Ann 9D
4. Big Lou 5S, Cy 6C, Ann JS
5. Cy 10H, Ann 4D, Big Lou 8D
"""


def touch(target, **options):
    """Playwright's taps do nothing in an ordinary Firefox, so there a click stands in."""
    (target.click if KIND == "firefox" else target.tap)(**options)


def stop_smooth_scrolling(page):
    """The driver would tap while the theme is still scrolling, and miss."""
    page.add_style_tag(content="html { scroll-behavior: auto !important }")


@pytest.fixture(scope="module")
def touch_screen(browser, address):
    context = browser.new_context(viewport=PHONE, has_touch=True)
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    page = context.new_page()
    visit(page, address, seed="4")
    stop_smooth_scrolling(page)
    touch(page.locator("#check-tab"))
    yield page
    context.close()
    assert errors == []


@pytest.fixture
def phone(touch_screen):
    """An empty checker, with the form for tapping open."""
    clear(touch_screen)
    touch_screen.evaluate("document.getElementById('tap-back').onclick()")
    touch_screen.evaluate("document.getElementById('tap-new').onclick()")
    touch(touch_screen.locator("#tapping summary"))
    return touch_screen


def tap(page, name):
    touch(page.locator("#tapping").get_by_role("button", name=name, exact=True))


def seat(page, names=("Ann", "Big Lou", "Cy"), dealer=2, passed=(), pot="12"):
    for row, name in enumerate(names):
        page.fill(f'[name="name{row}"]', name)
    touch(page.locator(f'[name="dealer"][value="{dealer}"]'))
    for row in passed:
        touch(page.locator(f'[name="passed{row}"]'))
    touch(page.get_by_label("Clubs", exact=True).and_(page.locator("input")))
    page.fill('[name="pot"]', pot)
    tap(page, "On to the cards")
    page.locator("#tap-turn:focus, #tap-refusal:not(:empty)").wait_for()


def play(page, cards):
    for card in cards.split():
        touch(page.locator(f'#tap-pack [value="{card}"]'))


def asks(page, words):
    expect(page.locator("#tap-turn")).to_contain_text(words)


def verdicts(page):
    tap(page, "Who pays?")
    expect(page.locator("#totals")).to_be_focused()
    return settled(page)


def test_a_dispute_goes_from_an_empty_page_to_who_pays(phone):
    seat(phone)
    play(phone, DISPUTE)
    asks(phone, "That was the last card")
    expect(phone.locator("#log")).to_have_value(TYPED)
    assert verdicts(phone) == ["1 invalid"]
    said = phone.get_by_text("Big Lou is bourré for a wrong play, and pays 12").first
    expect(said).to_be_in_viewport()


def test_all_that_is_tapped_fits_a_thumb_and_the_pack_stays_put_on_the_screen(phone):
    too_small = f"""targets => targets.filter(target => {{
        const {{ width, height }} = target.getBoundingClientRect();
        return width && Math.min(width, height) < {THUMB};
    }}).map(target => target.outerHTML)"""
    targets = phone.locator("#tapping :is(summary, button, label, select, input:not([type]))")
    assert targets.evaluate_all(too_small) == []
    seat(phone, [f"{letter}artholomew the Third" for letter in "BCDFGHJK"])
    asks(phone, "Trick 1")
    assert targets.evaluate_all(too_small) == []
    pack = phone.locator("#tap-pack")
    assert pack.evaluate("pack => pack.getBoundingClientRect().bottom") <= PHONE["height"]
    # Firefox's driver scrolls whatever it clicks to the middle, so this is the place in the page.
    place = "pack => Math.round(pack.getBoundingClientRect().top + scrollY)"
    before = pack.evaluate(place)
    play(phone, "AS 2D")
    asks(phone, "Hartholomew")
    assert pack.evaluate(place) == before
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_played_card_is_grey_until_it_is_undone(phone):
    seat(phone)
    play(phone, "AH 7H 2H")
    asks(phone, "Ann took trick 1")
    grey = phone.locator('#tap-pack [aria-disabled="true"]')
    expect(grey).to_have_count(3)
    touch(grey.first, force=True)
    tap(phone, "Undo")
    asks(phone, "Trick 1: what did Cy play?")
    expect(grey).to_have_count(2)
    assert phone.input_value("#log").endswith("\n1. Ann AH, Big Lou 7H\n")


def test_a_wrong_leader_is_taken_down_and_then_found_out(phone):
    seat(phone, ["Ann", "Bo", "Cy", "Di"], dealer=3, passed=[0])
    asks(phone, "what did Bo lead?")
    play(phone, "AH 7H 2H")
    asks(phone, "Trick 2: what did Bo lead?")
    tap(phone, "Di")
    play(phone, "KS")
    asks(phone, "Trick 2: what did Bo play?")
    assert verdicts(phone) == ["1 invalid"]
    expect(phone.locator(".hand .broken")).to_have_text("turn.order")


def test_the_house_rules_say_who_leads(phone):
    seat(phone)
    play(phone, "AH 7H 2H")
    asks(phone, "Trick 2: what did Ann lead?")
    touch(phone.locator("#log-rules summary"))
    set_rule(phone, "next_lead", "rotates")
    asks(phone, "Trick 2: what did Big Lou lead?")


@pytest.mark.parametrize("names", [["JD", "me", "Mary Jo"], ["O'Neil", "李", "Player 2"]])
def test_awkward_names_come_through(phone, names):
    seat(phone, names)
    play(phone, "JD 7D 2D")
    assert verdicts(phone) == ["1 incomplete"]
    assert phone.locator(".move bdi").all_text_contents() == names


@pytest.mark.parametrize(
    ("form", "field", "words"),
    [
        ({"names": ["Ann", "Lou, Jr", "Cy"]}, "name1", '"Lou, Jr" could be misread'),
        ({"names": ["Ann", "Bo", "Ann"]}, "name0", "taken for one player"),
        ({"names": ["Ann", "Bo", "Pot"]}, "name2", '"Pot" could be misread'),
        ({"passed": [0, 1]}, "name0", "two players who did not pass"),
        ({"pot": "12, Ann won"}, "pot", "as a number"),
    ],
)
def test_what_would_be_misread_is_refused_before_any_card(phone, form, field, words):
    seat(phone, **form)
    expect(phone.locator("#tap-refusal")).to_contain_text(words)
    expect(phone.locator(f'#tapping [name="{field}"]')).to_be_focused()
    expect(phone.locator("#log")).to_have_value("")


def test_a_name_can_be_corrected_but_no_card_changes_hands(phone):
    seat(phone)
    play(phone, "AH 7H")
    tap(phone, "Players…")
    phone.fill('[name="name0"]', "Anna")
    touch(phone.locator('[name="passed1"]'))
    tap(phone, "On to the cards")
    expect(phone.locator("#tap-refusal")).to_contain_text("do not fit these players")
    touch(phone.locator('[name="passed1"]'))
    tap(phone, "On to the cards")
    expect(phone.locator("#tap-cards")).to_be_visible()
    assert phone.input_value("#log").endswith("\n1. Anna AH, Big Lou 7H\n")


def test_the_pack_is_played_from_the_keyboard(phone):
    seat(phone)
    phone.get_by_role("button", name="ace of spades").focus()
    for key in ("ArrowDown", "Enter", "ArrowRight", "Space", "Tab"):
        phone.keyboard.press(key)
    asks(phone, "what did Cy play?")
    assert phone.input_value("#log").endswith("\n1. Ann AH, Big Lou KH\n")
    expect(phone.locator("#tap-undo")).to_be_focused()


def test_typed_text_makes_way_and_a_reload_loses_no_card(phone):
    phone.fill("#log", "Cy dealt")
    seat(phone)
    play(phone, "AH 7H")
    asks(phone, "what did Cy play?")
    phone.reload()
    stop_smooth_scrolling(phone)
    play(phone, "2H")
    asks(phone, "Ann took trick 1")
    assert loaded(phone) == ["Your text", "Earlier text"]
