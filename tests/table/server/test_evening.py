"""What a host and guests do round the games, on small phones in Chromium: seats, links, taps and the deal form."""

import json
import re

import pytest
from browsing import SMALL_PHONE, seat_link, sit
from playwright.sync_api import expect
from serving import WAIT, Guest, serving, synced

from cardnight.interpreter.table.server.games import pace

expect.set_options(timeout=1000 * WAIT)
pytestmark = pytest.mark.exhaustive

SHORT = "name: Short\nplayers: 2\nphases: {play: [deal count(deck) to each player]}\nwin: {highest: count(hand)}\n"
FOUND = """async ([games, typed]) => {
  const { findGames } = await import("/page/scripts/panels/search.js");
  return typed.map((words) => findGames(games, words).byName[0]?.key);
}"""
IS_A_MOVE = "([x, y]) => document.elementFromPoint(x, y).closest('.move:enabled') !== null"
FOCUS = "() => [document.activeElement.closest('li')?.firstChild.firstChild.data, document.activeElement.textContent]"


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("games")).joinpath("short.yaml").write_text(SHORT)
    return folder


@pytest.fixture(scope="module")
def site(tmp_path_factory, games):
    with serving(tmp_path_factory.mktemp("data"), games) as site:
        yield site


@pytest.fixture
def phone(site, open_page):
    def phone(guest, is_host=False):
        page = open_page(seat_link(site, guest) + f"&host={site.key}" * is_host, SMALL_PHONE)
        page.wait_for_selector("#dock .prompt")
        return page

    return phone


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}")).last


def press(page, *names):
    """By the keyboard, since a quick tap in the same place would count as a double one."""
    for name in names:
        button(page, name).press("Enter")


def tap_twice(page, name):
    """The second tap lands on whatever the first has brought, and is timed as a finger's is. Gives the place."""
    button(page, name).wait_for()
    page.wait_for_timeout(600)
    button(page, name).scroll_into_view_if_needed()
    box, session = button(page, name).bounding_box(), page.context.new_cdp_session(page)
    at = {"x": box["x"] + box["width"] / 4, "y": box["y"] + box["height"] / 2, "button": "left", "clickCount": 1}
    began = page.evaluate("Date.now()") / 1000
    for later in (0, 0.25):
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", at | {"type": kind, "timestamp": began + later})
        page.wait_for_timeout(250)
    return at["x"], at["y"]


def hold_back(page, link):
    """Opens the link. While the list that is given back holds True, the server's messages wait in it."""
    held = []

    def relay(socket):
        server = socket.connect_to_server()
        server.on_message(lambda message: held.append((socket, message)) if held else socket.send(message))

    page.route_web_socket(re.compile("/socket$"), relay)
    page.goto(link)
    return held


def is_seated_as(page, name):
    expect(page.locator(".seat.mine .name")).to_have_text(name)


def test_the_deal_form_follows_the_options_and_the_people_and_is_remembered(site, phone):
    ann, ben = site.seated(2)
    page = phone(ann, is_host=True)
    typed = {
        "holdem": "texas-holdem",
        "Hold ’em": "texas-holdem",
        "five card draw": "five-card-draw",
        "5card dr": "five-card-draw",
        "7 card stud": "seven-card-stud",
        "7-27": "seven-twenty-seven",
        "crazy 8s": "house:mine.yaml",
        "black jack": "blackjack",
        "bourre": "bourre",
        "xyzzy": None,
    }
    shelf = [*ann.latest["games"]["games"], {"key": "house:mine.yaml", "name": "Crazy Eights"}]
    assert page.evaluate(FOUND, [shelf, list(typed)]) == list(typed.values())
    press(page, "Pick a game", "Texas")
    chips = page.get_by_label("Chips each")
    expect(chips).to_have_attribute("placeholder", "200")
    page.locator("[name=big_blind]").fill("10")
    expect(chips).to_have_attribute("placeholder", "1000")
    page.locator("[name=small_blind]").fill("11")
    expect(page.locator(".fault")).to_contain_text("from 0 to 10")
    page.locator("[name=small_blind]").fill("5")
    expect(page.locator(".fault")).to_have_text("")
    chips.fill(str(10**15))
    press(page, "Deal")
    expect(page.locator(".fault")).to_contain_text("stack")
    chips.fill("300")
    expect(page.locator(".fault")).to_have_text("")
    (late := Guest(site, ann.table)).do("sit", name="Ah Lam")
    expect(page.get_by_label("Players")).to_have_value("3")
    press(page, "Deal")
    late.until(lambda: late.night["playing"])
    assert sorted(seat["stack"] for seat in late.view["seats"]) == [290, 295, 300]
    expect(page.locator("#story")).to_contain_text("Ah Lam")

    ann.do("call_off", number=1)
    ben.do("away")
    press(page, "Pick a game", "Texas")
    expect(chips).to_have_value("300")
    expect(page.locator("[name=big_blind]")).to_have_value("10")
    expect(page.get_by_label("Players")).to_have_value("2")


def test_deal_again_is_one_tap_and_takes_in_who_is_there(site, phone):
    ann, ben = site.seated(2)
    ann.do("buy_in", chips=40)
    ann.deal("texas-holdem", 2, options={"big_blind": "4"})
    ann.do("move", **ann.move("fold"))
    Guest(site, ann.table).do("sit", name="Late")
    page = phone(ben)
    tap_twice(page, "Deal again")
    ann.until(lambda: ann.night["games"] == 2)
    stacks = {
        name: seat["stack"] + seat["staked"] for name, seat in zip(ann.game["names"], ann.view["seats"], strict=True)
    }
    assert stacks == {"Guest 0": 39, "Guest 1": 41, "Late": 40} and ann.view["bet"] == 4
    expect(page.locator(".controls")).to_be_visible()
    assert synced([ben])[0].game["turn"] == 0 and page.locator("#toast").text_content() == ""


def test_a_host_who_sits_out_picks_for_the_dealer_and_sees_a_game_that_is_void_at_once(site, phone):
    ann, *_ = site.seated(3)
    page = phone(ann, is_host=True)
    for is_away in (False, True):
        if is_away:
            ann.do("away")
        press(page, "Pick for Guest 1" if is_away else "Pick a game", "Short\\s*2 ", "Deal$")
        ann.until(lambda is_away=is_away: len(ann.night["results"]) == 1 + is_away)
        expect(page.locator("dialog")).to_have_count(0)
        expect(page.locator("#dock")).to_contain_text(re.compile("Short is void.*ran out"))
    press(page, "Ledger")
    expect(button(page, "End the night")).to_be_in_viewport(ratio=1)


def test_the_start_page_and_an_open_form_follow_the_hosts_files(site, games, open_page, phone):
    (file := games / "mine.yaml").write_text("name: Mine\nextends: texas-holdem\noptions: {big_blnd: {}}\nplayerz: 2\n")
    start = open_page(site.link, SMALL_PHONE)
    expect(start.locator(".problem")).to_contain_text("mine.yaml has a mistake")
    file.write_text("name: Mine\nextends: texas-holdem\n")
    expect(start.locator(".problem")).to_have_count(0)
    page = phone(site.seated(1)[0])
    press(page, "Pick a game", "Mine")
    expect(page.get_by_label("Chips each")).to_have_attribute("placeholder", "200")
    file.write_text("name: Mine\nextends: texas-holdem\noptions: {big_blind: 6}\n")
    expect(page.get_by_label("Chips each")).to_have_attribute("placeholder", "600")
    expect(page.locator("[name=big_blind]")).to_have_value("6")


def test_a_double_tap_does_one_thing(site, open_page):
    page, before = open_page(site.link, SMALL_PHONE), set(site.server.house.tables)
    button(page, "Open a table").evaluate("(button) => [button.click(), button.click()]")
    sit(page, "Ann")
    [table] = set(site.server.house.tables) - before
    (ben := Guest(site, table)).do("sit", name="Ben")
    expect(page.locator(".seat")).to_have_count(2)
    for name, sheets in (("Pick a game", 1), ("Texas", 2), ("Read the rules", 3), ("Close", 2), ("Deal$", 0)):
        tap_twice(page, name)
        expect(page.locator("dialog")).to_have_count(sheets)
        assert page.locator("#toast").text_content() == ""
    expect(page.locator(".controls")).to_be_visible()
    tap_twice(page, "Table")
    tap_twice(page, "Remove")
    expect(page.get_by_role("dialog", name="Remove Ben?")).to_be_visible()
    assert synced([ben])[0].night["games"] == 1 and len(ben.view["to_act"]) == 1 and ben.view["choices"] == []


@pytest.mark.parametrize("game", ["boo-ray", "seven-card-stud"])
def test_a_double_tap_on_skip_ahead_makes_no_move(site, phone, monkeypatch, game):
    monkeypatch.setitem(pace.PACES, "slow", 60)
    ann, *_ = site.seated(4)
    ann.do("pace", pace="slow")
    page = phone(ann)
    ann.deal(game, 4)
    place = tap_twice(page, "Skip ahead")
    expect(page.locator("#dock:not(.settling) .controls")).to_be_visible()
    assert page.evaluate(IS_A_MOVE, place) and synced([ann])[0].game["turn"] == 0 and ann.view["choices"]


def test_a_double_tap_gives_one_seat_when_two_ask(site, phone):
    ann, *holders = site.seated(3)
    page = phone(ann, is_host=True)
    for holder in holders:
        Guest(site, ann.table).do("claim", person=holder.night["you"])
    expect(page.locator("#claims")).to_contain_text("2 people")
    press(page, "Answer")
    place = tap_twice(page, "Give the seat")
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).textContent", place) == "Give the seat"
    assert [claim["person"] for claim in synced([ann])[0].night["claims"]] == [holders[1].night["you"]]


def test_a_double_tap_asks_once_when_the_server_is_slow(site, open_page):
    ann, _ = site.seated(2)
    page = open_page("about:blank", SMALL_PHONE)
    held = hold_back(page, seat_link(site, ann))
    press(page, "Pick a game")
    for name, sheets in (("Texas", 2), ("Deal$", 0), ("Rules", 1)):
        button(page, name).wait_for()
        held.append(True)
        tap_twice(page, name)
        while not (replies := [message for _, message in held[1:] if json.loads(message)["type"] == "reply"]):
            page.wait_for_timeout(50)
        waiting, held[:] = held[1:], []
        for socket, message in waiting:
            socket.send(message)
        expect(page.locator("dialog")).to_have_count(sheets)
        assert len(replies) == 1 and page.locator("#toast").text_content() == ""


def test_the_focus_stays_with_its_person_when_someone_comes_and_goes(site, phone):
    ann, ben, cleo = site.seated(3)
    ann.deal("texas-holdem", 3)
    page = phone(ann, is_host=True)
    press(page, "Table")
    button(page, "Hand to a bot").focus()
    ben.socket.close()
    expect(page.locator("dialog")).to_contain_text("offline")
    Guest(site, ann.table, ben.token)
    expect(page.locator("dialog")).not_to_contain_text("offline")
    assert page.evaluate(FOCUS) == ["Guest 2", "Hand to a bot"]
    cleo.do("away")
    expect(page.locator("dialog")).to_contain_text("sitting out")
    assert page.evaluate("document.activeElement.className") == "body"


def test_a_guest_whose_reply_is_lost_has_the_seat_all_the_same(site, open_page):
    [ann] = site.seated(1)
    page = open_page("about:blank", SMALL_PHONE)
    held = hold_back(page, f"{site.url}/t/{ann.table}")
    page.get_by_label("Your name").fill("Ben")
    held.append(True)
    press(page, "Sit down")
    while not held[1:]:
        page.wait_for_timeout(50)
    socket, held[:] = held[1][0], []
    socket.close(code=1013)
    is_seated_as(page, "Ben")


def test_a_forgotten_seat_is_asked_for_and_granted_and_the_old_phone_is_told(site, open_page, phone):
    ann, ben, cleo = site.seated(3)
    host, old, witness = phone(ann, is_host=True), phone(ben), phone(cleo)
    new = open_page(f"{site.url}/t/{ann.table}", SMALL_PHONE)
    press(new, "Lost your seat")
    new.get_by_role("listitem").filter(has_text="Guest 1").get_by_role("button").press("Enter")
    code = new.locator(".code").text_content()
    expect(witness.locator("#claims")).to_have_text("Someone asks for Guest 1’s seat.")
    new.reload()
    press(host, "Answer")
    expect(host.locator("dialog")).to_contain_text(code)
    press(host, "Give the seat")
    expect(witness.locator("#toast")).to_contain_text("has given Guest 1’s seat")
    is_seated_as(new, "Guest 1")
    expect(old.locator("#dock")).to_contain_text("given your seat to another device")
    sit(old, "Dev")
    ann.do("leave", person=cleo.night["you"])
    expect(witness.locator("#dock")).to_contain_text("The host has removed you")
    old.reload()
    is_seated_as(old, "Dev")


def test_a_host_whose_browser_has_forgotten_the_seat_takes_it_back(site, open_page):
    ann, ben = site.seated(2)
    ann.deal("kuhn-poker", 2)
    page = open_page(f"{site.url}/t/{ann.table}#host={site.key}", SMALL_PHONE)
    page.get_by_label("Your name").fill("Guest 0")
    press(page, "Sit down", "Ask for my seat", "Take the seat")
    is_seated_as(page, "You")
    assert "given Guest 0’s seat" in synced([ben, ann])[0].night["notices"][-1]["text"]
    assert ann.night["unseated"] == "replaced"


def test_no_link_and_no_second_tab_takes_a_good_secret_away(site, open_page):
    [ann] = site.seated(1)
    link = f"{site.url}/t/{ann.table}"
    page = open_page(f"{link}#host={site.key}", SMALL_PHONE)
    (tab := page.context.new_page()).goto(link)
    tab.get_by_label("Your name").wait_for()
    sit(page, "Ben")
    is_seated_as(tab, "Ben")
    for cut in (f"{link}#seat={ann.token[:-1]}", f"{link}#host=é", f"{site.url}/#host={site.key[:-3]}"):
        tab.goto(cut)
        expect(tab.locator("dialog")).to_contain_text(re.compile("cut off.*keep"))
    press(tab, "OK")
    expect(button(tab, "Open a table")).to_be_visible()
    tab.goto(seat_link(site, ann))
    is_seated_as(tab, "Ben")
    press(tab, "Be Guest 0 in this tab")
    is_seated_as(tab, "Guest 0")
    page.reload()
    is_seated_as(page, "Ben")
    expect(button(page, "Pick for Guest 0")).to_be_visible()


def test_the_link_to_another_device_carries_the_host_and_outlasts_a_deal(site, open_page, phone):
    ann, _ = site.seated(2)
    page = phone(ann, is_host=True)
    press(page, "Table", "Move to another device")
    link = page.get_by_label("Your own link").input_value()
    ann.deal("kuhn-poker", 2)
    expect(page.locator("dialog")).to_have_count(1)
    expect(page.get_by_role("img", name="QR code for your other device")).to_be_in_viewport(ratio=1)
    other = open_page(link, SMALL_PHONE)
    is_seated_as(other, "You")
    press(other, "Table")
    expect(button(other, "Call this game off")).to_be_visible()


@pytest.mark.parametrize("clipboard", ["undefined", "{writeText: () => Promise.reject(new Error())}"])
@pytest.mark.parametrize(("works", "said"), [("true", "The link is copied."), ("false", "would not copy")])
def test_the_link_is_said_to_be_copied_only_when_it_is(site, phone, clipboard, works, said):
    page = phone(site.seated(1)[0])
    page.evaluate(f"void Object.defineProperty(navigator, 'clipboard', {{value: {clipboard}}})")
    page.evaluate(f"void (document.execCommand = () => {works})")
    press(page, "Copy")
    expect(page.locator("#toast")).to_contain_text(said)
