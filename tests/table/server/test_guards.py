"""What the server refuses, and how it says so. Every request here goes to a server of the test's own, on loopback."""

import json

import pytest
from serving import WAIT, Guest, serving
from websockets.exceptions import ConnectionClosed, InvalidStatus

from cardnight.dsl.loader.finder import SHIPPED
from cardnight.interpreter import SetupError
from cardnight.interpreter.cli.commands import serve
from cardnight.interpreter.table.server.games import thinkers
from cardnight.interpreter.table.server.web.addresses import Address, home_address, read_url


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data"), url="https://Cards.example:443/") as site:
        yield site


def closing_of(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(WAIT)
    return closed.value.rcvd


def test_only_the_host_opens_lists_and_deletes_tables(site):
    [ann] = site.seated(1)
    for path, method in (("/tables", "POST"), ("/tables", "GET"), (f"/tables/{ann.table}", "DELETE")):
        assert site.http(path, method)[0] == site.http(path, method, authorization="Bearer é")[0] == 403
    assert site.as_host(f"/tables/{ann.table}", "DELETE")[0] == 204
    assert closing_of(ann.socket).reason == "The host has deleted this table."
    assert "no such table" in closing_of(site.socket(ann.table)).reason


def test_strange_hosts_and_origins_are_refused(site):
    table = site.open_table()
    assert site.http("/", host="other.example")[0] == 400
    assert site.http("/", host="cards.example")[0] == site.http("/", host=f"localhost:{site.port}")[0] == 200
    for origin in ("https://other.example", "null", "http://127.0.0.1:1"):
        assert site.http("/", origin=origin)[0] == 403
        with pytest.raises(InvalidStatus, match="403"):
            site.socket(table, origin=origin)
    for origin in (site.url, "https://cards.example"):
        site.socket(table, origin=origin)
    assert Guest(site, table).latest["welcome"]["link"] == f"https://cards.example/t/{table}"


def test_addresses_on_a_home_network():
    everywhere, private = Address("0.0.0.0", 80), Address("127.0.0.1", 80)
    assert everywhere.answers_to("192.168.1.5:80") and not everywhere.answers_to("other.example")
    assert not private.answers_to("192.168.1.5:80") and not private.answers_to("[")
    assert private.is_private and not everywhere.is_private
    assert home_address(["127.0.0.1", "172.17.0.1", "192.168.1.5"]) == "192.168.1.5"
    with pytest.raises(SetupError, match="no path"):
        read_url("https://cards.example/night")


def test_a_game_is_named_only_by_its_key(site):
    [ann] = site.seated(1)
    for game in (str(SHIPPED / "hearts.yaml"), "../variants/hearts", "lib/tricks", "name: X\nextends: hearts"):
        for action in ("deal", "describe", "rules"):
            assert ann.refusal(action, number=1, game=game, players=4) == "There is no such game."


def test_malformed_requests_get_a_reason_and_leave_the_connection_open(site):
    ann, ben = site.seated(2)
    for text in ("", "[]", "{", "[" * 4000, b"\xff", '{"do": 3}'):
        ann.socket.send(text)
        assert "`do` must be text" in ann.reply()["refused"]
    assert "no such request" in ann.refusal("dance")
    assert "`players` must be a whole number" in ann.refusal("deal", number=1, game="hearts", players=True)
    assert "as text" in ann.refusal("describe", game="hearts", options={"passing": []})
    assert "no such person" in ann.refusal("leave", person=1)
    ann.deal("kuhn-poker", 2)
    assert "You can" in ben.refusal("move", number=1, turn=0, move="dance \ud800")
    for action in ("call_off", "pace", "end"):
        assert "Only the host" in ben.refusal(action, number=1, pace="slow", ended=True)


def test_the_limits_are_refusals_with_reasons(tmp_path, monkeypatch):
    monkeypatch.setattr(thinkers._Thinker, "is_free", False)
    limits = {"tables": 2, "people": 1, "table_connections": 2, "connections": 3, "games": 1}
    with serving(tmp_path, **limits) as site:
        [ann], other = site.seated(1), site.open_table()
        assert site.as_host("/tables", "POST") == (409, "This server keeps 2 tables at most. Delete an old one first.")
        assert Guest(site, ann.table).refusal("sit", name="Ben") == "The table is full: it seats 1."
        assert "This table has all the connections" in closing_of(site.socket(ann.table)).reason
        big = Guest(site, other)
        assert "The server has all the connections" in closing_of(site.socket(other)).reason
        big.send("sit", name="x" * 9000)
        assert closing_of(big.socket).code == 1009
        ann.deal("kuhn-poker", 2)
        ann.do("call_off", number=1)
        assert "1 games at most" in ann.refusal("deal", number=2, game="hearts", players=4)


def test_too_fast_is_refused_and_silence_is_dropped(tmp_path):
    slow = {"messages_a_second": 0.4, "requests_a_second": 0.4, "address_connections": 0, "hello_seconds": 1}
    with serving(tmp_path, **slow) as site:
        table = site.open_table()
        silent, guest = site.socket(table), Guest(site, table)
        for _ in range(10):
            guest.send("ping")
        assert "Too many messages. Slow down." in [guest.reply().get("refused") for _ in range(10)]
        # As a proxy on this computer would name a guest.
        assert 429 in [site.http("/", **{"x-forwarded-for": "192.0.2.1"})[0] for _ in range(10)]
        crowd = site.socket(table, additional_headers={"x-forwarded-for": "192.0.2.2"})
        assert "from your address" in closing_of(crowd).reason
        assert closing_of(silent).code == 1013


def test_a_page_of_another_version_is_told_to_reload(site):
    socket = site.socket(site.open_table())
    socket.send(json.dumps({"protocol": 0}))
    assert "Reload" in closing_of(socket).reason


def test_wrong_usage_is_explained(site, tmp_path, monkeypatch):
    with pytest.raises(SetupError, match=f"Port {site.port} is taken"):
        serve.command(port=site.port, data=tmp_path)
    with pytest.raises(SetupError, match="is not a folder"):
        serve.command(games=tmp_path / "none")
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="Name another folder"):
        serve.command(port=0, data=tmp_path / "file")
    monkeypatch.setattr(serve, "find_spec", lambda name: None)
    with pytest.raises(SetupError, match=r'pip install "\.\[serve\]"'):
        serve.command()
