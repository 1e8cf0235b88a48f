"""The page says what a move does and costs, and leaves an author's words as they are."""

import pytest
from browsing import PHONE, new_page
from playwright.sync_api import expect
from serving import serving
from staging import Stage, new_hand
from telling import written

from cardnight.interpreter import load

STEPS = """
- collect 6 from each player
- deal 1 to each player face up
- say "As <i>you</i> see, {top(seat(0).hand)} is up"
- ask seat(0):
    pay: [collect pot from player]
    buy: [collect 3 from player]
    swap: [swap top(hand) for top(left_of(player).hand)]
    dare:
    fold: [fold player]
"""
REST = "win: {highest: 0}\nwording:\n  dare: As <b>bold</b> as brass, and so on%s." % (", and on" * 30)


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    folder, complaints = tmp_path_factory.mktemp("data"), []
    with serving(folder) as site:
        page = new_page(browser, PHONE, complaints, 0.25)
        hand = new_hand(load(written(tmp_path_factory.mktemp("rules"), STEPS, REST)), 2, "As 2d", [18, 50])
        Stage(site, page).show(hand.told(0, None, "normal"))
        yield page
        page.context.close()
    assert complaints == []


def test_a_button_has_its_price(page):
    expect(page.locator(".move")).to_have_text(["Pay 12, all in", "Buy for 3", "Swap", "Dare", "Fold"])


def test_what_each_move_does_is_said_and_a_tap_shows_all_of_it(page):
    told = page.locator(".meaning summary")
    expect(told).to_contain_text(
        "Buy: You put 3 chips in the pot. Swap: You swap with Alexandra Whitmore. Dare: As <b>"
    )
    is_cut = "(it) => it.scrollHeight > it.clientHeight + 2"
    assert told.evaluate(is_cut)
    told.click()
    assert not told.evaluate(is_cut)


def test_an_authors_word_is_not_drawn_as_a_card(page):
    line = page.locator("li.told-said")
    expect(line).to_contain_text("<i>you</i> see")
    assert line.text_content().startswith("As") and line.locator(".token").count() == 1
