"""The page, in real headless Chromium."""

import json
import random
import re

import pytest
from browsing import LAPTOP, PHONE, seat_link, sit
from playwright.sync_api import expect
from serving import WAIT, Guest, play, serving, some_move, synced
from tapping import hurried

from cardnight.interpreter.engine.play.log import replay
from cardnight.interpreter.table.server.games import pace

expect.set_options(timeout=1000 * WAIT)

# With options that keep them short.
FOUNDING = {
    "Boo Ray": {"Tricks to win": "2"},
    "Numbers": {},
    "Screw Your Neighbor": {"Lives": "1"},
    "Seven Twenty-Seven": {},
    "Thirteen Thirty-Three": {},
    "Two Twenty-Two": {},
}
MARKUP = "<img src=x><i>"

# Where a player who wants to see the showdown soon would tap next, once there is something to tap.
NEXT_TAP = """() => {
  const find = (selector) => [...document.querySelectorAll(selector)];
  if (find(".settling").length) return null;
  const moves = find(".move:enabled");
  const options = find(".options:not(:has([aria-pressed=true])) .option:enabled");
  const cards = find(".pick[aria-pressed=false]");
  const target = moves.find((move) => /^(Stand|Stay|Check|Call)/.test(move.textContent))
    ?? moves[0] ?? options[0] ?? cards[(window.taps = (window.taps ?? 0) + 7) % cards.length];
  if (!target) return null;
  target.scrollIntoView({block: "nearest"});
  const box = target.getBoundingClientRect();
  return {x: box.left + 8, y: box.top + box.height / 2, isMove: moves.includes(target)};
}"""


def tap_a_move(page):
    for _ in range(200):
        tap = page.evaluate(NEXT_TAP)
        if tap is None:
            page.wait_for_selector(".dock:not(.settling) .controls")
        else:
            page.mouse.click(tap["x"], tap["y"])
            if tap["isMove"]:
                return
    pytest.fail("No taps led to a move.")


def play_by_tapping(pages, watcher, luck, most=1000):
    """`pages` are by the player's name. The watcher has no page, and makes any moves of its own."""
    for _ in range(most):
        if not synced([watcher])[0].night["playing"]:
            return
        before = watcher.game
        if watcher.view["choices"]:
            calm = [choice for choice in watcher.view["choices"] if choice["word"] in ("stand", "check", "drop")]
            watcher.do("move", **watcher.move(some_move({"choices": calm or watcher.view["choices"]}, luck)))
        else:
            tap_a_move(pages[before["names"][watcher.view["to_act"][0]]])
        watcher.until(lambda before=before: watcher.game is not before)


@pytest.mark.parametrize(
    "games",
    [("Boo Ray", "Screw Your Neighbor", "Seven Twenty-Seven"), pytest.param(FOUNDING, marks=pytest.mark.exhaustive)],
    ids=["some", "all"],
)
def test_three_players_in_browsers_finish_the_founding_games(tmp_path, open_page, games):
    with serving(tmp_path) as site:
        host = open_page(site.link, LAPTOP)
        host.get_by_role("button", name="Open a table").click()
        link = host.get_by_label("This table’s link").input_value()
        assert site.key not in host.url + link
        pages = {"Ann": host, "Ben": open_page(link), "Cleo": open_page(link)}
        for name, page in pages.items():
            sit(hurried(page), name)
        dev = Guest(site, link.rpartition("/")[2], host=True)
        dev.do("sit", name="Dev")
        dev.do("pace", pace="instant")

        for number, game in enumerate(games, 1):
            dealer = [*pages.values(), host][(number - 1) % 4]
            dealer.locator("#dock .button", has_text="Pick").click()
            dealer.locator(".listing b", has_text=re.compile(f"^{game}$")).last.click()
            for option, value in FOUNDING[game].items():
                dealer.get_by_label(option).fill(value)
            dealer.locator("dialog form .primary").click()
            dev.until(lambda number=number: dev.night["games"] == number)
            play_by_tapping(pages, dev, random.Random(number))
            assert dev.view["game"] == game and dev.view["over"]
            for page in pages.values():
                expect(page.locator(".result strong")).to_contain_text(re.compile("take|share|win"))

        dev.do("end", ended=True)
        ben = pages["Ben"]
        expect(ben.locator(".debts li")).to_have_count(len(dev.night["debts"]) or 1)
        expect(ben.locator("dialog")).to_contain_text("log shows every card")
        with ben.expect_download() as download:
            ben.get_by_label(f"Log of game {len(games)}").click()
        assert replay(download.value.path().read_text()).state.payoffs == dev.view["payoffs"]


def test_a_hand_is_played_by_keyboard_and_outlasts_a_restart_and_a_reload(tmp_path, open_page, monkeypatch):
    monkeypatch.setitem(pace.PACES, "slow", 60)
    with serving(tmp_path) as site:
        ann, ben, *_ = guests = site.seated(4)
        ann.deal("hearts", 4, options={"passing": "false"})
        play(guests, random.Random(1), most=3)
        last = next(guest for guest in guests if guest.view["choices"])
        page = open_page(seat_link(site, last))
        expect(page.locator(".pick")).to_have_count(len(last.view["choices"][0]["blanks"][0]["options"]))
        assert last.token not in page.url
    expect(page.locator("#offline")).to_contain_text("Connecting again")
    with serving(tmp_path, port=site.port) as site:
        expect(page.locator("#offline")).to_be_empty()
        page.clock.install()
        page.reload()
        Guest(site, ann.table, host=True).do("pace", pace="slow")
        card = page.locator(".pick").first
        name = card.get_attribute("aria-label")
        assert re.fullmatch(r"\w+ of (spades|hearts|diamonds|clubs)", name)
        card.press("Space")
        expect(card).to_have_attribute("aria-pressed", "true")
        page.locator(".move").press("Enter")
        expect(page.get_by_role("log")).to_contain_text(f"You play {name}.")
        # The server has swept the trick away by now, and the page still shows it.
        trick = page.get_by_role("group", name="trick, 4 cards")
        expect(trick.get_by_role("img")).to_have_count(4)
        assert not next(zone for zone in Guest(site, ben.table).view["zones"] if zone["name"] == "trick")["cards"]
        page.clock.fast_forward(60 * 2000)
        expect(page.get_by_role("log")).to_contain_text(re.compile("takes? (the|their first|your first) trick"))


def test_a_bet_is_sized_with_the_slider_and_markup_stays_text(tmp_path, open_page):
    (games := tmp_path / "games").mkdir()
    rules = {"name": MARKUP, "summary": MARKUP, "extends": "texas-holdem"}
    (games / "own.json").write_text(json.dumps(rules))
    with serving(tmp_path / "data", games) as site:
        [ann] = site.seated(1)
        other = Guest(site, ann.table)
        other.do("sit", name=MARKUP)
        ann.deal("house:own.json", 2)
        synced([other])
        page = open_page(seat_link(site, ann))
        page.get_by_role("slider").fill("37")
        page.get_by_role("button", name="Raise to 37").dblclick()
        other.until(lambda: other.view["bet"] == 37)
        for opener in ("Rules", "Story", "Table"):
            page.get_by_role("navigation").get_by_role("button", name=opener).click()
            expect(page.locator("dialog")).to_contain_text(MARKUP)
            assert page.locator("img[src=x]").count() == 0
            page.keyboard.press("Escape")
        expect(page.locator("h1")).to_have_text(MARKUP)
        assert synced([ann])[0].game["turn"] == 1
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        loaded = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
        assert loaded and all(url.startswith(site.url) for url in loaded)


def test_chips_with_a_point_between_thousands_are_not_dealt(tmp_path, open_page):
    with serving(tmp_path / "data") as site:
        [ann] = site.seated(1)
        page = open_page(seat_link(site, ann))
        page.get_by_role("button", name=re.compile("choose|pick", re.IGNORECASE)).first.click()
        page.get_by_role("button", name=re.compile("^Kuhn")).click()
        chips = page.get_by_label("Chips each")
        for typed, said in (("1.000", "Write the chips in digits alone, as in 1000."), ("1000", "")):
            chips.fill(typed)
            assert chips.evaluate("(box) => box.validationMessage") == said
