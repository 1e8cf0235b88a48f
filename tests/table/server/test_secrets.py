"""Plays every shipped game over the protocol, and looks for hidden cards in all that each seat was sent."""

import json
import random
import re
from collections import Counter

import pytest
from serving import Guest, play, serving, synced
from shipped import every_game, some_games

from cardnight.interpreter.engine.knowledge.witness import since
from cardnight.interpreter.engine.model import events
from cardnight.interpreter.engine.model.rng import Recorded
from cardnight.interpreter.engine.model.zones import ONLOOKER
from cardnight.interpreter.engine.play.log import replay
from cardnight.interpreter.engine.runtime.core import Core

CARD = re.compile(r"\b(?:[2-9TJQKA][shdc]|Jk)\b")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as site:
        yield site


class Referee(Core):
    """Plays the game over with every card open, and notes which ones each seat could have seen in each deal.

    It goes by where the real cards lie and by `show`, not by what the engine's events say that a seat saw.
    """

    def __init__(self, state):
        super().__init__(state.core.code, state.core.start, Recorded(state.orders()), history=True)
        self.bits = {None: ONLOOKER} | {seat: 1 << seat for seat in range(self.n)}
        self.seen = {seat: set() for seat in self.bits}
        self.known = []  # after each event
        self.run()
        for seat, form, value, _ in state.played():
            self.choose(seat, form, value)

    def tell(self, event):
        super().tell(event)
        if isinstance(event, events.Began):
            self.seen = {seat: set() for seat in self.bits}
        faces = self.code.pack.faces
        viewers = [(faces[card], self.viewers(card, zone)) for zone, cards in enumerate(self.z) for card in cards]
        if isinstance(event, events.Shown):
            watchers = -1 if event.to is None or len(event.to) == self.n else sum(1 << seat for seat in event.to)
            viewers += [(face, watchers) for lot in event.lots for face in lot.cards]
        if isinstance(event, events.Moved):
            # The event is told before or after the cards go, so both ends count.
            for lot, to in zip(event.lots, event.to, strict=True):
                ends = self.code.layout.viewers[lot.zone] | self.code.layout.viewers[to] | -event.face_up
                viewers += [(face, ends) for face in lot.cards]
        self.seen = {
            seat: self.seen[seat] | {face for face, watchers in viewers if watchers & bit}
            for seat, bit in self.bits.items()
        }
        self.known[self.events - 1 :] = [self.seen]  # A reason that came to nothing has been taken back.


def cards_named(message, faces):
    """The description of the pack names every card, and says nothing of where any is. A token may spell one."""
    text = json.dumps(message | {"faces": None, "ranks": None, "token": None}, ensure_ascii=False)
    return set(re.findall(r"\w+", text)) & set(faces)


def leaks(heard, seat, referee):
    """The cards named in a guest's messages that the seat had not seen by then."""
    found, told = Counter(), 0
    for message in heard:
        allowed = set()
        if message["type"] == "game":
            assert message["view"]["seat"] == seat
            first, told = told, told + len(message["view"]["history"])
            allowed = allowed.union(*(known[seat] for known in referee.known[min(first, told - 1) : told]))
        if message["type"] != "games":
            found.update(cards_named(message, referee.code.pack.faces) - allowed)
    assert told == len(since(referee.history))
    return found


def played(site, name, most):
    players = min(site.server.house.shelf.game(name, {}).player_counts, key=lambda count: abs(count - 3))
    guests = site.seated(players)
    onlooker = Guest(site, guests[0].table)
    guests[0].deal(name, players)
    play(guests, random.Random(name), most)
    if guests[0].night["playing"]:
        guests[0].do("call_off", number=1)
    else:
        assert guests[0].night["results"][0]["void"] == ""
    status, log = site.http(f"/t/{guests[0].table}/logs/1")
    assert status == 200
    return synced([*guests, onlooker]), replay(log).state


def assert_no_leaks(site, name, most):
    guests, state = played(site, name, most)
    referee = Referee(state)
    assert state.seed is None
    assert {guest.view["seat"] for guest in guests} == {None, *range(state.players)}
    for guest in guests:
        seat = guest.view["seat"]
        assert not leaks(guest.heard, seat, referee)
        assert guest.view | {"history": []} == json.loads(json.dumps(state.view(seat))) | {"history": []}
        text = json.dumps(guest.heard)
        assert '"seed"' not in text and '"shuffle"' not in text and site.key not in text
        assert not any(other.token in text for other in guests if other.token and other is not guest)
    site.sockets.close()


@some_games()
def test_no_seat_is_sent_a_hidden_card(site, name):
    assert_no_leaks(site, name, most=25)


@pytest.mark.exhaustive
@every_game
def test_no_seat_is_sent_a_hidden_card_in_a_long_game(site, name):
    assert_no_leaks(site, name, most=1500)


def test_the_search_finds_a_hand_that_is_sent_to_the_wrong_seat(site):
    (ann, ben, *_), state = played(site, "five-card-draw", most=0)
    [hand] = [zone for zone in ben.view["zones"] if zone["owner"] == ben.view["seat"]]
    ann.game["extra"] = hand
    assert set(leaks(ann.heard, ann.view["seat"], Referee(state))) == set(hand["cards"])


def test_a_sealed_choice_is_not_sent_until_all_are_in(site):
    ann, *_ = guests = site.seated(4)
    ann.deal("boo-ray", 4)
    ann.do("move", **ann.move("drop"))
    for other in synced(guests)[1:]:
        assert other.view["seats"][ann.view["seat"]]["has_chosen"]
        assert "drop" not in json.dumps(other.game | {"view": other.view | {"choices": []}})
    assert ann.view["sealed"] == "drop"


def test_neither_the_host_key_nor_a_wrong_token_shows_a_hand(site):
    ann, _ = site.seated(2)
    ann.deal("five-card-draw", 2)
    for stranger in (Guest(site, ann.table, host=True), Guest(site, ann.table, token="x" * 24)):
        assert stranger.view["seat"] is None and not CARD.search(json.dumps(stranger.game))
        assert stranger.refusal("move", number=1, turn=0, move="fold") == "You are not in this game."


def test_a_latecomer_watches_until_the_next_game(site):
    ann, _ = site.seated(2)
    ann.deal("five-card-draw", 2)
    late = Guest(site, ann.table)
    late.do("sit", name="Late")
    assert late.view["seat"] is None
    ann.do("call_off", number=1)
    ann.deal("five-card-draw", 3)
    assert synced([late])[0].view["seat"] is not None


def test_a_log_is_given_only_once_the_game_is_over(site):
    ann, _ = site.seated(2)
    ann.deal("five-card-draw", 2)
    for number in ("1", "0", "2", "-1", "9" * 5000):
        assert site.http(f"/t/{ann.table}/logs/{number}") == (404, "Only a finished game has a log.")
