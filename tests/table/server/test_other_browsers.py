"""A short night in Firefox, in WebKit, and through a TLS proxy. Each test names the program that it lacks."""

import re
import socket
import subprocess
from pathlib import Path

import pytest
from browsing import CHROMIUM, SMALL_PHONE, chromium, new_page, sit
from drivers import firefox, free_port, program, running, soon, webkit
from playwright.sync_api import expect
from serving import WAIT, Guest, serving, synced

from cardnight.interpreter.engine.play.log import replay

pytestmark = pytest.mark.exhaustive
expect.set_options(timeout=1000 * WAIT)

DOC = Path(__file__).parents[3] / "docs/table.md"
SELECTABLE = "() => [...document.querySelectorAll('main .card')].map((card) => getComputedStyle(card).webkitUserSelect)"
NGINX = """daemon off; master_process off; pid {folder}/pid; error_log stderr;
events {{}}
http {{
  access_log {folder}/requests;
  client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
  uwsgi_temp_path {folder}; scgi_temp_path {folder};
  server {{
    listen 127.0.0.1:{port} ssl; ssl_certificate {folder}/cert.pem; ssl_certificate_key {folder}/key.pem;
    {location}
  }}
}}
"""


def sit_down(phone, name):
    phone.type("#name", name)
    phone.tap("Sit down", times=2)


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_night_is_played_on_two_phones(tmp_path, browser):
    """The pictures that it takes are left in the test's folder."""
    with browser(tmp_path / "ann", SMALL_PHONE) as ann, browser(tmp_path / "ben", SMALL_PHONE) as ben:
        phones = {"Ann": ann, "Ah Ben": ben}

        def take_turn(*taps):
            before = synced([watcher])[0].game
            for words, selector in taps:
                phones[before["names"][before["view"]["to_act"][0]]].tap(words, selector)
            watcher.until(lambda: watcher.game is not before)

        def photograph(name):
            ann.photograph(tmp_path / f"{name}.png")
            assert ann.run("() => document.documentElement.scrollWidth <= innerWidth")

        with serving(tmp_path / "data") as site:
            ann.go(site.link)
            ann.tap("Open a table")
            sit_down(ann, "Ann")
            [table] = site.server.house.tables
            ben.go(link := f"{site.url}/t/{table}")
            sit_down(ben, "Ah Ben")
            (watcher := Guest(site, table, host=True)).do("pace", pace="quick")
            ann.tap("Copy")
            ann.shows("#toast", "The link is copied")
            ann.tap("Set a buy-in")
            ann.type("dialog input", "40")
            ann.tap("Set the buy-in")
            photograph("1-lobby")

            ann.tap("Pick a game")
            ann.type("[type=search]", "texas holdem")
            ann.tap("^Texas", times=2)
            ann.type("[name=big_blind]", "10")
            ann.shows("dialog form", r"from 0 to 10")
            photograph("2-form")
            ann.tap("^Deal$", times=2)
            ann.shows(".controls", "Call 9")
            photograph("3-bet")
            take_turn(("All in", ".option"), ("40", ".move:enabled"))
            take_turn(("Call|All in", ".move:enabled"))
            watcher.until(lambda: watcher.night["results"])
            loser = phones[next(person["name"] for person in watcher.night["people"] if person["stack"] == 0)]
            loser.shows("#dock", "no chips left")
            photograph("4-showdown")
            loser.tap("^Rebuy")
            loser.tap("^Rebuy$", "dialog button")
            watcher.until(lambda: [person["stack"] for person in watcher.night["people"]].count(0) == 0)
            ben.tap("^Deal again$", times=2)
            watcher.until(lambda: watcher.night["games"] == 2)

        ann.shows("#offline", "Connecting again")
        with serving(tmp_path / "data", port=site.port) as site:
            ann.shows("#offline", "^$")
            watcher = Guest(site, table, host=True)
            ben.run("() => localStorage.clear()")
            ben.go(f"{link}?again")
            sit_down(ben, "ah ben")
            ben.tap("Ask for my seat")
            ann.tap("Answer")
            photograph("5-request")
            ann.tap("Give the seat")
            take_turn(("Fold", ".move:enabled"))

            ann.tap("^Pick")
            ann.type("[type=search]", "briscola")
            ann.tap("^Briscola")
            ann.tap("^Deal$")
            watcher.until(lambda: watcher.night["games"] == 3)
            for _ in range(3):
                take_turn(("", ".pick"), ("", ".move:enabled"))
            photograph("6-trick")
            selectable = ben.run(SELECTABLE)
            assert len(selectable) > 3 and set(selectable) == {"none"}

            ann.tap("Table", "nav button")
            ann.tap("Move to another device")
            ann.shows("dialog", "is the host")
            photograph("7-move")
            ann.tap("×")
            ann.tap("Call this game off")
            ann.tap("Call it off")
            ann.tap("End the night")
            ann.tap("End it")
            watcher.until(lambda: watcher.night["ended"])
            [debt] = watcher.night["debts"]
            for phone in phones.values():
                phone.shows(".debts", f"owes .* {debt['chips']}$")
            photograph("8-ledger")
            assert len(watcher.night["people"]) == 2


def test_a_night_is_played_through_nginx_as_the_manual_sets_it_up(tmp_path):
    nginx, openssl = program("nginx-light", "nginx"), program("openssl", "openssl")
    if CHROMIUM is None:
        pytest.skip("this test needs `chromium`, which Debian has in the package `chromium`")
    made = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=cards.test -keyout key.pem -out cert.pem"
    subprocess.run([openssl, *made.split()], cwd=tmp_path, check=True, capture_output=True)
    [location] = re.findall(r"```nginx\n(.*?)```", DOC.read_text("utf-8"), re.DOTALL)
    port, inner, complaints = free_port(), free_port(), []
    url, settings = f"https://cards.test:{port}", tmp_path / "nginx.conf"
    settings.write_text(NGINX.format(folder=tmp_path, port=port, location=location.replace("8052", str(inner))))
    flags = ["--host-resolver-rules=MAP cards.test 127.0.0.1", "--no-proxy-server", "--ignore-certificate-errors"]
    with running(nginx, "-p", tmp_path, "-e", "stderr", "-c", settings), chromium(*flags) as browser:
        soon(lambda: socket.create_connection(("127.0.0.1", port)).close() is None, "nginx")
        ann, ben, tablet = (new_page(browser, SMALL_PHONE, complaints) for _ in range(3))
        with serving(tmp_path / "data", url=url, port=inner) as site:
            ann.goto(site.server.host_link)
            ann.get_by_role("button", name="Open a table").click()
            link = ann.get_by_label("This table’s link", exact=True).input_value()
            assert link.startswith(f"{url}/t/")
            ben.goto(link)
            sit(ann, "Ann")
            sit(ben, "Ben")
            ann.get_by_role("button", name="Table", exact=True).click()
            ann.get_by_role("button", name="Move to another device").click()
            tablet.goto(own := ann.get_by_label("Your own link").input_value())
            tablet.get_by_role("button", name="Pick a game").click()
            tablet.get_by_role("button", name=re.compile("^Texas")).click(delay=500)
            tablet.get_by_role("button", name="Deal", exact=True).click(delay=500)
            tablet.get_by_role("button", name="Call 1").click()
            expect(ben.get_by_role("button", name="Check")).to_be_visible()
        expect(ben.locator("#offline")).to_contain_text("Connecting again")
        with serving(tmp_path / "data", url=url, port=inner) as site:
            expect(ben.locator("#offline")).to_be_empty()
            ben.get_by_role("button", name=re.compile("^Raise")).click()
            tablet.get_by_role("button", name="Fold").click()
            tablet.get_by_role("button", name="Ledger").click()
            with tablet.expect_download() as download:
                tablet.get_by_label("Log of game 1").click(delay=500)
            assert replay(download.value.path().read_text()).state.payoffs == [2, -2]
    requests = (tmp_path / "requests").read_text()
    assert '/socket HTTP/1.1" 101' in requests and complaints == []
    assert not any(secret in requests for secret in re.findall(r"=([\w-]+)", own))
