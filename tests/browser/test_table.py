import json
import re

import pytest
from playwright.sync_api import expect

import bourre_rules as br
from tests.browser.driver import move, move_until, moving, new_game


@pytest.fixture
def table(page):
    page.click("#play-tab")
    new_game(page)
    return page


def cards(page, selector=".held"):
    return page.locator(selector).evaluate_all("cards => cards.map(card => card.dataset.card)")


def saved(page):
    with page.expect_download() as download:
        page.click("#save-log")
    return [json.loads(line) for line in download.value.path().read_text().splitlines()]


def test_a_seed_deals_the_same_cards_as_on_cpython(table):
    hand = br.deal(br.new_table(list("ABCDE")), br.shuffle("4/1"))
    assert cards(table) == [str(card) for card in hand.cards("A")]


def test_the_marks_and_reasons_are_the_librarys(table):
    shown = []
    while not table.locator("#deal").count():
        if legal := cards(table, ".legal"):
            barred = dict.fromkeys(cards(table, ".barred"))
            for card in barred:
                table.click(f'[data-card="{card}"]')
                expect(table.locator(f'[data-card="{card}"] small')).to_contain_text("Must")
                barred[card] = table.inner_text("#why")
            shown.append((legal, barred))
        move(table)
    (record,) = saved(table)
    turns = [
        br.replay(record, moves=count)
        for count, made in enumerate(record["moves"])
        if (made["player"], made["action"]) == ("You", "play")
    ]
    assert any(barred for _, barred in shown)
    letters = str.maketrans("♣♦♥♠", "CDHS", "\ufe0e")
    for hand, (legal, barred) in zip(turns, shown, strict=True):
        assert legal == [str(card) for card in br.legal_cards(hand)]
        assert {*legal, *barred} == {str(card) for card in hand.cards("You")}
        for card, why in barred.items():
            assert why.translate(letters) == br.why_illegal(hand, "You", br.Play(card)).explanation


def test_too_many_discards_are_refused_and_fewer_are_drawn(table):
    held = cards(table)
    for card in held:
        table.click(f'[data-card="{card}"]')
    table.click("#draw")
    expect(table.locator("#why")).to_contain_text("No more than 4 cards")
    table.click(f'[data-card="{held[0]}"]')
    expect(table.locator("#draw")).to_have_text("Draw 4")
    move(table)
    assert set(cards(table)) & set(held) == {held[0]}


@pytest.mark.parametrize(("players", "preset"), [(2, "pagat"), (8, "wikipedia")])
def test_the_log_of_a_game_is_valid_here_and_there(table, players, preset):
    new_game(table, players, preset)
    moving(table, table.locator("#fold").click)
    move_until(table, "#deal")
    move(table)
    move_until(table, "#deal")
    reports = list(br.validate(saved(table)))
    assert [report.verdict for report in reports] == ["valid", "valid"]
    assert reports[0].rules == getattr(br, preset.upper())
    assert len(reports[0].recap.players) == players
    table.click("#check-game")
    expect(table.locator("#summary")).to_have_text(re.compile("Your game: 2 hands2 valid"))


def test_a_repeated_click_deals_one_hand(table):
    move_until(table, "#deal")
    deal = table.locator("#deal")
    moving(table, lambda: deal.evaluate("button => { button.click(); button.click(); }"))
    expect(table.locator("#hand-number")).to_have_text("Hand 2")
    expect(table.locator("#loading")).to_be_hidden()


def test_a_hand_can_be_played_with_the_keyboard_alone(table):
    table.focus("#check-tab")
    for key in ["Tab", "Space", *["Tab"] * 5]:
        table.keyboard.press(key)
    expect(table.locator(":focus")).to_have_text("Draw 1")
    for _ in range(6):
        moving(table, lambda: table.keyboard.press("Enter"))
    expect(table.locator("#deal")).to_be_focused()


@pytest.mark.parametrize("width", [320, 360, 390, 430, 1280])
def test_a_full_table_fits_the_screen(table, width):
    table.set_viewport_size({"width": width, "height": 700})
    new_game(table, 8)
    move_until(table, ".played")
    # The most crowded case, with a card in front of every seat, is too rare to wait for.
    table.evaluate(
        """() => {
            const played = [...document.querySelectorAll(".played")];
            played.forEach((card) => card.remove());
            for (const seat of document.querySelectorAll(".seat")) {
                seat.after(played[0].cloneNode(true));
                seat.nextSibling.style.cssText = seat.style.cssText;
            }
        }"""
    )
    boxes = [part.bounding_box() for part in table.locator(".seat, .played, .held, .pot").all()]
    assert len(boxes) > 17
    for at, a in enumerate(boxes):
        assert 0 <= a["x"] <= width - a["width"]
        for b in boxes[:at]:
            apart = (
                a[start] + a[size] <= b[start] or b[start] + b[size] <= a[start]
                for start, size in (("x", "width"), ("y", "height"))
            )
            assert any(apart), (a, b)


def test_a_missing_file_is_reported(browser, address):
    with browser.new_context() as context:
        context.route("**/manifest.json", lambda route: route.fulfill(status=404))
        page = context.new_page()
        page.goto(f"{address}browser.html")
        expect(page.locator("#loading")).to_contain_text("manifest.json could not be loaded")


def test_the_table_speaks_french(browser, address):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}browser.html?seed=4&language=fr")
        expect(page.locator("#hand-number")).to_have_text("Donne 1")
        expect(page.locator("#draw")).to_have_text("Garder mon jeu")
        expect(page.locator("#message")).to_contain_text("Choisissez jusqu'à 4 cartes à écarter.")
        expect(page.locator("#cards button").first).to_have_accessible_name(re.compile("^l.* de "))
