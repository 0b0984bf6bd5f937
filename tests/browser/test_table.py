import re

import pytest
from playwright.sync_api import expect

import bourre_rules as br
from bourre_rules._advice.hint import hint
from bourre_rules._game.words.catalogue import Catalogue
from tests.browser.driver import move, move_until, moving, new_game
from tests.browser.table_driver import cards, saved


@pytest.fixture
def table(page):
    page.click("#play-tab")
    new_game(page)
    return page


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


def test_no_more_discards_can_be_picked_than_may_be_drawn(table):
    held = cards(table)
    for card in held:
        table.click(f'[data-card="{card}"]')
    expect(table.locator("#draw")).to_have_text("Draw 4")
    expect(table.locator("#why")).to_have_text("No more than 4 cards may be discarded.")
    table.click(f'[data-card="{held[0]}"]')
    expect(table.locator("#why")).to_be_empty()
    table.click(f'[data-card="{held[4]}"]')
    move(table)
    assert set(cards(table)) & set(held) == {held[0]}


def test_five_are_drawn_where_the_rules_allow_it(table):
    new_game(table, preset="pagat")
    held = cards(table)
    for card in held:
        table.click(f'[data-card="{card}"]')
    expect(table.locator("#draw")).to_have_text("Draw 5")
    move(table)
    assert not set(cards(table)) & set(held)


def test_a_refusal_goes_with_the_turn(table):
    move_until(table, ".barred")
    table.locator(".barred").first.click()
    expect(table.locator("#why")).to_be_visible()
    move(table)
    expect(table.locator("#why")).to_be_empty()
    expect(table.locator("#lesson")).to_be_visible()


def test_the_table_names_what_is_in_force_and_other_choices_wait(table):
    new_game(table, 3, "pagat")
    table.click("#new-game")
    table.select_option("#players", "7")
    table.check('[value="wikipedia"]')
    expect(table.locator("#next-game")).to_contain_text("Everyone stays or folds before")
    table.click("#keep-playing")
    expect(table.locator("#players")).to_be_hidden()
    expect(table.locator("#in-force")).to_have_text("3 players, pagat rules")
    expect(table.locator("#rules-in-force")).to_contain_text("turns up an ace may not fold")
    table.click("#new-game")
    expect(table.locator("#players")).to_have_value("3")
    expect(table.locator('[value="pagat"]')).to_be_checked()
    table.keyboard.press("Escape")


def test_a_new_game_says_what_it_would_lose(table):
    def warning():
        table.click("#new-game")
        said = table.inner_text("#unsaved"), table.inner_text("#start-game")
        table.click("#keep-playing")
        return said

    assert warning() == ("", "Start")
    move(table)
    assert warning() == ("The hand in progress will be lost.", "Discard and start")
    move_until(table, "#deal")
    assert warning() == ("A new game discards the unsaved log of 1 hand.", "Discard and start")
    table.click("#new-game")
    assert len(saved(table, "#save-first")) == 1
    table.click("#keep-playing")
    assert warning() == ("", "Start")


def test_a_hint_shows_that_it_is_thinking_and_then_the_librarys_advice(table):
    at_once = "hint => { hint.click(); return document.getElementById('advice').innerText; }"
    assert table.locator("#hint").evaluate(at_once) == "Thinking…"
    hand = br.deal(br.new_table(list("ABCDE"), chips=100), br.shuffle("4/1"))
    expected = " ".join(hint(Catalogue("en", symbols=True), br.view(hand, "A")))
    expect(table.locator("#advice")).to_contain_text("Best:")
    assert table.inner_text("#advice").replace("\ufe0e", "") == expected


def test_a_hint_that_comes_after_the_move_is_dropped(table):
    seen = table.evaluate_handle(
        """() => {
            const [seen, advice] = [[], document.getElementById("advice")];
            const watcher = new MutationObserver(() => seen.push(advice.textContent));
            watcher.observe(advice, { childList: true });
            return seen;
        }"""
    )
    both = "['draw', 'hint'].forEach((id) => document.getElementById(id).click())"
    moving(table, lambda: table.evaluate(both))
    assert set(seen.json_value()) == {"Thinking…", ""}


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
    for key in ["Tab", "Tab", "Space", *["Tab"] * 5]:
        table.keyboard.press(key)
    expect(table.locator(":focus")).to_have_text("Draw 1")
    for _ in range(6):
        moving(table, lambda: table.keyboard.press("Enter"))
    expect(table.locator("#deal")).to_be_focused()


def test_a_missing_file_is_reported(browser, address):
    with browser.new_context() as context:
        context.route("**/manifest.json", lambda route: route.fulfill(status=404))
        page = context.new_page()
        page.goto(f"{address}browser.html")
        expect(page.locator("#loading")).to_contain_text("manifest.json could not be loaded")
