"""`State.observe` holds what the seat's view does, and nothing else."""

import pickle
import random
from collections import Counter
from contextlib import suppress
from itertools import chain, permutations

import numpy as np
import pytest
from own_files import any_rules, game_named, positions
from shipped import shipped

from cardnight.interpreter import CardnightError, RulesError, SetupError, load
from cardnight.interpreter.engine.model.rng import Recorded

TELLING = """
players: 3
zones: {middle: hidden}
each deal: {player.hint: none, trump: none}
display: {hint: private, trump: public}
define:
  spare: top(deck).rank
  best: max(card.rank for card in hand)
phases:
  play:
    - deal 2 to each player
    - set seat(0).hint to top(deck).suit
    - set trump to hearts
    - tell spare to seat(1)
    - announce seat(2).best
    - show top(deck) to seat(2)
    - shuffle deck
    - ask seat(0):
        bid tricks from 0 to 500:
    - ask seat(1) secretly:
        high:
        low:
    - ask each player at once:
        hide card from hand:
          - move card to middle
payoff: 0
"""
ONWARD = """
players: 2
zones: {middle: hidden, aside: hidden}
phases:
  play:
    - deal 1 to each player
    - deal 2 to middle
    - ask seat(0):
        put card from hand:
          - %s
          - move card to aside
payoff: 0
"""


def read(state, seat, name, row=None):
    """The columns of a part that are not 0."""
    part = state.game.parts(state.players)[name]
    numbers = part.of(state.observe(seat))
    return {label: n for label, n in zip(part.labels, numbers if row is None else numbers[row], strict=True) if n}


@any_rules("hearts", "golf", "seven-card-stud", "pinochle", 1, 2)
def test_the_cards_are_those_of_the_view_however_often_one_looks(name):
    game = game_named(name)
    for state in positions(game, 1, 70):
        parts, seat = game.parts(state.players), state.core.decisions % state.players
        observed, zones = state.observe(seat), state.view(seat, 10**9)["zones"]
        assert observed.dtype == np.float32
        assert len(observed) == sum(np.prod(part.shape) for part in parts.values())
        for zone in {zone["name"] for zone in zones}:
            part = parts[f"zone.{zone}"]
            held = [Counter(card or "unknown" for card in each["cards"]) for each in zones if each["name"] == zone]
            assert part.of(observed).tolist() == [[cards[label] for label in part.labels] for cards in held]
        tracker = state.tracker(seat)
        spots = zip(chain(*tracker.faces), chain(*tracker.up), strict=True)
        assert read(state, seat, "face_up") == Counter(face or "unknown" for face, is_up in spots if is_up)
        assert read(state, seat, "mislaid").keys() == tracker.mislaid
        if state.core.decisions % 9 == 0 or state.over:
            assert np.array_equal(observed, pickle.loads(pickle.dumps(state)).observe(seat))


@any_rules("hearts", "golf", "lanterns", 1)
def test_a_view_has_each_event_as_it_is_cut_down(name):
    *_, state = positions(game_named(name), 1, 40)
    for seat in (0, None):
        assert state.view(seat)["history"] == state.witness(seat).recalled(0)


def twins(state, luck):
    """The same moves after other shuffles: with a few cards exchanged, near the top of the deck or anywhere."""
    for _ in range(12):
        orders = [list(order) for order in state.orders()]
        order = luck.choice(orders)
        if len(order) > 1:
            one, other = luck.sample(range(len(order))[-luck.choice((4, 12, 1000)) :], 2)
            order[one], order[other] = order[other], order[one]
        try:
            twin = state.game.start_with(Recorded(orders), state.core.start)
            for seat, form, value, _ in state.played():
                twin.play(seat, state.core.code.notation.move(form, value))
        except (CardnightError, IndexError, ValueError):
            continue
        if sorted(card for cards in twin.core.z for card in cards) == list(range(twin.core.code.pack.size)):
            yield twin


def assert_blind(game):
    """Gives how many pairs of states had one view and other cards."""
    luck, pairs = random.Random(1), 0
    for state in positions(game, 2, 13):
        for twin in twins(state, luck) if state.core.decisions in (0, 4, 13) or state.over else ():
            for seat in range(state.players):
                if twin.view(seat) == state.view(seat):
                    assert twin.key(seat) == state.key(seat)
                    pairs += twin.core.z != state.core.z
                if twin.key(seat) == state.key(seat):
                    assert np.array_equal(twin.observe(seat), state.observe(seat))
    return pairs


@any_rules("lanterns", "screw-your-neighbor", generated=0)
def test_no_hidden_card_shows(name):
    assert assert_blind(game_named(name)) > 0


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 400), marks=pytest.mark.exhaustive)], ids=len)
def test_no_hidden_card_shows_in_generated_rules(seeds):
    pairs = 0
    for seed in seeds:
        with suppress(RulesError):
            pairs += assert_blind(game_named(seed))
    assert pairs > 5 * len(seeds)


def test_leduc_has_an_observation_for_each_key():
    found, waiting = set(), [shipped("leduc-poker").start(decks=[deck]) for deck in permutations(("Js", "Jh", "Qs"))]
    while waiting:
        state = waiting.pop()
        for seat in state.to_act:
            found.add((state.key(seat), state.observe(seat).tobytes()))
            for move in state.moves(seat):
                waiting.append(state.copy())
                waiting[-1].play(seat, move)
    assert len(found) == len(dict(found)) == len({observed for _, observed in found}) > 100


def test_each_seat_has_what_it_was_told(tmp_path):
    (tmp_path / "telling.yaml").write_text(TELLING)
    state = load(tmp_path / "telling.yaml").start(decks=["2c 3c 4c 5c 6c Kc 9d"], seed=1)
    assert read(state, 0, "held") == {"2c": 1, "5c": 1}
    assert read(state, 1, "value.trump") == {"known": 1, "hearts": 1}
    assert [read(state, seat, "value.hint", 0) for seat in (0, 1)] == [{"known": 1, "diamonds": 1}, {}]
    assert [read(state, seat, "told.spare", 0) for seat in (0, 1)] == [{}, {"known": 1, "9": 1}]
    assert read(state, 0, "told.best", 2) == {"known": 1, "K": 1}
    assert [read(state, seat, "mislaid") for seat in (1, 2)] == [{}, {"9d": 1}]
    state.play(0, "bid 321")
    state.play(1, "low")
    assert read(state, 2, "moves", -2) == {"seat0": 1, "bid": 1, "number": 321}
    assert [read(state, seat, "moves", -1) for seat in (0, 1)] == [{"seat1": 1, "choose": 1}, {"seat1": 1, "low": 1}]
    state.play(0, "hide 5c")
    assert [read(state, seat, "sealed") for seat in (0, 1)] == [{"seat0": 1, "hide": 1, "5c": 1}, {}]
    assert read(state, 1, "to_act") == {"seat1": 1, "seat2": 1}


def test_a_trick_is_in_its_order_and_all_know_who_played_what():
    state = load("hearts", {"passing": False}).start(decks=["2c Ac 3c 4c"], seed=1)
    for seat, card in enumerate(("2c", "Ac", "3c")):
        state.play(seat, f"play {card}")
    assert read(state, 3, "order.trick", 0) == {"2c": 3, "Ac": 2, "3c": 1}
    assert read(state, 3, "moves", -2) == {"seat1": 1, "play": 1, "Ac": 1}


@pytest.mark.parametrize("first", ["move card to middle", "move hand to middle", "deal 1 from hand to middle"])
def test_a_card_that_has_moved_on_is_not_still_known_where_it_was(tmp_path, first):
    (tmp_path / "on.yaml").write_text(ONWARD % first)
    state = load(tmp_path / "on.yaml").start(decks=["2c 3c 4c 5c"])
    state.observe(0)
    state.play(0, "put 2c")
    assert read(state, 0, "zone.middle", 0) == {"unknown": 2}
    assert [zone["cards"] for zone in state.view(0)["zones"] if zone["name"] == "middle"] == [[None, None]]


def test_chips_and_bets_are_in_it():
    state = shipped("texas-holdem").start(3, 1, decks=["As 2c 3c Ah"])
    state.play(2, "raise 7")
    assert read(state, 0, "pot") == {"chips": 10, "bet": 7}
    assert read(state, 0, "chips", 2) == {"stack": 193, "net": -7, "staked": 7, "paid": 7}
    assert read(state, 0, "moves", -1) == {"seat2": 1, "raise": 1, "number": 7}
    assert read(state, 0, "worth") == {"known": 1, "number 1": 1, "number 2": 14, "number 3": 14}


def test_a_copy_and_its_original_go_their_own_ways():
    state = shipped("hearts").start(seed=1)
    before = state.observe(0), state.view(0), state.key(0)
    for mover in (state.copy(), state.copy().copy()):
        for _ in range(9):
            mover.play(mover.to_act[0], mover.moves(mover.to_act[0])[0])
            mover.observe(0)[:] = 7
            mover.view(0)["zones"][2]["cards"].clear()
        assert mover.view(0) == pickle.loads(pickle.dumps(mover)).view(0)
    assert np.array_equal(state.observe(0), before[0])
    assert (state.view(0), state.key(0)) == before[1:]


def test_a_game_that_is_too_large_is_told_so(monkeypatch):
    monkeypatch.setattr("cardnight.interpreter.engine.encoding.parts.MOST_NUMBERS", 1000)
    with pytest.raises(SetupError, match=r"numbers, and the limit is 1,000. Its largest part is `moves`"):
        load("hearts").start().observe(0)
