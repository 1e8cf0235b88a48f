"""A night with a buy-in, over the protocol."""

import json
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from serving import Guest, play, serving, synced
from shipped import every_game

from cardnight.interpreter.table.server.games import thinkers
from cardnight.interpreter.table.server.records import store

RELEASED = Path(__file__).parents[2] / "release/stored/table"
# The dealer pays so much to the player on the left, or all that they have.
GIFT = """name: Gift
players: 2-4
options: {gift: 0, need: 1}
stacks: {least: need}
phases:
  play:
    - pay gift from dealer to left_of(dealer)
win: {highest: stack}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    (games := tmp_path_factory.mktemp("games")).joinpath("gift.yaml").write_text(GIFT)
    with serving(tmp_path_factory.mktemp("data"), games) as site:
        yield site


def column(guest, key):
    return [person[key] for person in synced([guest])[0].night["people"]]


def give(host, chips, players, need=1):
    host.deal("house:gift.yaml", players, options={"gift": str(chips), "need": str(need)})


def test_stacks_carry_over_and_make_a_side_pot_in_holdem(site):
    ann, *_ = guests = site.seated(3)
    ann.do("buy_in", chips=100)
    give(ann, 70, 3)
    assert column(ann, "stack") == [30, 170, 100]
    ann.deal("texas-holdem", 3)
    for guest, move in zip([guests[1], guests[2], ann], ("raise 90", "call", "call"), strict=True):
        guest.do("move", **synced([guest])[0].move(move))
    assert [pot["chips"] for pot in ann.view["pots"]] == [90, 120]
    assert column(ann, "stack") == [30, 170, 100]
    play(guests, random.Random(1))
    held = dict(zip(ann.game["people"], (seat["stack"] for seat in ann.view["seats"]), strict=True))
    assert column(ann, "stack") == [held[id] for id in column(ann, "id")]
    assert column(ann, "chips") == [stack - 100 for stack in column(ann, "stack")]


def test_a_player_without_chips_watches_until_they_rebuy_and_the_ledger_counts_both(site):
    ann, ben, cleo = guests = site.seated(3)
    ann.do("buy_in", chips=50)
    give(ann, 80, 3)
    ann.deal("kuhn-poker", 2)
    assert [guest.view["seat"] for guest in synced(guests)] == [None, 1, 0]
    assert cleo.refusal("rebuy") == "Chips can be bought when this game is over."
    assert "Only the host" in ben.refusal("rebuy", person=ann.night["you"])
    ann.do("rebuy")
    assert ann.refusal("rebuy") == "Only a stack of less than 50 can rebuy."
    ann.do("call_off", number=2)
    assert [column(ben, key) for key in ("stack", "bought", "buy_ins", "chips")] == [
        [50, 100, 50],
        [100, 50, 50],
        [2, 1, 1],
        [-50, 50, 0],
    ]
    assert ben.night["debts"] == [{"debtor": ann.night["you"], "creditor": ben.night["you"], "chips": 50}]
    assert ben.night["notices"][-1]["text"] == "Guest 0 rebuys for 50."


def test_a_bot_buys_what_it_lacks_and_a_person_must_have_it(site):
    [ann] = site.seated(1)
    ann.do("buy_in", chips=10)
    give(ann, 0, 2)
    give(ann, 10, 2)
    assert column(ann, "stack") == [20, 0]
    refusal = ann.refusal("deal", number=3, game="house:gift.yaml", players=2, options={"need": "21"})
    assert refusal == "Nobody here has the chips for Gift, which takes a stack of 21 or more."
    give(ann, 0, 2, need=15)
    assert column(ann, "stack") == [20, 20] and column(ann, "bought") == [10, 30]


def test_games_with_their_own_chips_or_for_points_keep_them(site, monkeypatch):
    monkeypatch.setattr(thinkers._Thinker, "is_free", False)
    ann, *_ = guests = site.seated(4)
    ann.do("buy_in", chips=2)
    assert "a stack of 3 or more" in ann.refusal("deal", number=1, game="screw-your-neighbor", players=4)
    ann.deal("screw-your-neighbor", 4, options={"lives": "1"})
    assert [seat["stack"] for seat in ann.view["seats"]] == [1] * 4
    play(guests, random.Random(1))
    assert sum(column(ann, "stack")) == 8 and min(column(ann, "stack")) == 1
    ann.deal("hearts", 4)
    assert {seat["stack"] for seat in ann.view["seats"]} == {None}


@pytest.mark.exhaustive
@every_game
def test_in_any_game_the_stacks_on_the_felt_are_those_in_the_ledger(site, name):
    about = site.seated(1)[0].do("describe", game=name)
    players = min(about["players"], key=lambda count: abs(count - 3))
    assert (about["least"] == 0) == about["for_points"]
    if about["takes_stacks"]:
        ann, *_ = guests = site.seated(players)
        ann.do("buy_in", chips=12 * about["least"])
        for number in range(1, 4):
            for guest, stack in zip(guests, column(ann, "stack"), strict=True):
                if stack < about["least"]:
                    guest.do("rebuy")
            ann.deal(name, players)
            play(guests, random.Random(number), most=300)
            if ann.night["playing"]:
                ann.do("call_off", number=number)
                continue
            held = dict(zip(ann.game["people"], (seat["stack"] for seat in ann.view["seats"]), strict=True))
            assert ann.night["results"][-1]["void"] == ""
            assert column(ann, "stack") == [held[id] for id in column(ann, "id")]
        assert sum(column(ann, "stack")) + ann.night["bank"] == sum(column(ann, "bought"))
    site.sockets.close()


def test_the_buy_in_can_begin_change_and_end_during_the_night(site):
    ann, ben = site.seated(2)
    give(ann, 7, 2)
    ann.do("buy_in", chips=20)
    ann.do("buy_in", chips=200)
    assert column(ann, "stack") == [200, 200]
    give(ann, 30, 2)
    ann.do("buy_in", chips=500)
    Guest(site, ann.table).do("sit", name="Late")
    assert column(ann, "stack") == [230, 170, 500]
    ben.do("rebuy")
    assert column(ann, "stack") == [230, 670, 500]
    ann.do("buy_in")
    assert column(ann, "stack") == [None] * 3 and column(ann, "chips") == [23, -23, 0]


def test_what_cannot_be_done_with_a_buy_in_is_refused_and_changes_nothing(site):
    ann, ben = site.seated(2)
    assert ben.refusal("rebuy") == "This night has no buy-in."
    assert "Only the host" in ben.refusal("buy_in", chips=5)
    for chips in (0, -1, 10**15):
        assert "A buy-in is from 1" in ann.refusal("buy_in", chips=chips)
    ann.do("buy_in", chips=20)
    before = ann.night
    assert "has a buy-in" in ann.refusal("deal", number=1, game="kuhn-poker", players=2, stack=9)
    for players in (3, 10**12):
        assert "is for 2 players" in ann.refusal("deal", number=1, game="kuhn-poker", players=players)
    ann.do("pace", pace="instant")
    assert ann.night == before
    ann.deal("kuhn-poker", 2)
    assert "between games" in ann.refusal("buy_in", chips=5)


def test_every_dealer_is_told_how_a_game_was_last_dealt(site):
    ann, ben = site.seated(2)
    ann.deal("texas-holdem", 2, options={"big_blind": "10"}, stack=300)
    ann.do("call_off", number=1)
    give(ann, 0, 2)
    about = ben.do("describe", game="texas-holdem", options={"big_blind": "10"})
    assert (about["stack"], about["setup"]["stack"], about["setup"]["options"]) == (1000, 300, {"big_blind": "10"})
    assert ben.night["setup"]["game"] == "house:gift.yaml"


def test_a_released_database_in_mid_hand_is_migrated_and_takes_a_buy_in(tmp_path):
    file, seen = shutil.copy(RELEASED / store.FILE, tmp_path), json.loads((RELEASED / "seen.json").read_text("utf-8"))
    table = seen["tables"][0]["id"]
    tokens = [guest["token"] for guest in seen["guests"] if guest["table"] == table]

    def read(query):
        with closing(sqlite3.connect(file)) as db:
            return db.execute(query).fetchall()

    logs = read("SELECT * FROM logs")
    assert read("PRAGMA user_version") == [(1,)]
    with serving(tmp_path) as site:
        host, *_ = guests = [Guest(site, table, token, host=True) for token in tokens]
        assert host.night["playing"] and host.night["buy_in"] is None
        play(guests, random.Random(1))
        before = column(host, "chips")
        host.do("buy_in", chips=60)
        host.deal("five-card-draw", 4)
    assert read("PRAGMA user_version") == [(2,)] and read("SELECT * FROM logs")[: len(logs)] == logs
    with serving(tmp_path) as site:
        host, *_ = guests = [Guest(site, table, token) for token in tokens]
        play(guests, random.Random(1))
        won = [now - then for now, then in zip(column(host, "chips"), before, strict=True)]
        assert any(won) and column(host, "stack") == [60 + chips for chips in won]


def test_a_damaged_database_of_the_release_is_rescued_as_well(tmp_path, caplog):
    (file := tmp_path / store.FILE).write_bytes(before := (RELEASED / store.FILE).read_bytes()[:-4096])
    with serving(tmp_path) as site:
        assert len(json.loads(site.as_host("/tables")[1])["tables"]) == 2
    assert "is damaged" in caplog.text and file.read_bytes() == before
