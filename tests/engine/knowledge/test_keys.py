"""`State.key` tells two states apart exactly when the seat can."""

import json
import os
import random
import subprocess
import sys
from itertools import permutations

import pytest
from shipped import shipped, some_games

from cardnight.interpreter import SetupError, load

RULES = """
name: Two Cards
players: 2
zones: {pile: public}
each deal: {player.hint: 0}
display: {hint: private}
phases:
  play:
    - %s
    - ask each player:
        wait:
    - %s
payoff: 0
"""


def game_with(tmp_path, first, then="show dealer.hand"):
    path = tmp_path / "two.yaml"
    path.write_text(RULES % (first, then))
    return load(path)


def decisions(state):
    if not state.over:
        seat = state.to_act[0]
        yield state, seat
        for move in state.moves(seat):
            child = state.copy()
            child.play(seat, move)
            yield from decisions(child)


@pytest.mark.parametrize(
    ("name", "cards", "dealt", "count"),
    [("kuhn-poker", "Js Qs Ks", 2, 12), ("leduc-poker", "Js Qs Ks Jh Qh Kh", 3, 936)],
)
def test_the_small_pokers_have_their_known_numbers_of_keys(name, cards, dealt, count):
    starts = [shipped(name).start(decks=[deck], seed=0) for deck in permutations(cards.split(), dealt)]
    assert len({state.key(seat) for start in starts for state, seat in decisions(start)}) == count


def keys_to_the_end(state, seat=0):
    keys = [state.key(seat)]
    while not state.over:
        mover = state.to_act[0]
        state.play(
            mover, min(" ".join([word, *sorted(rest)]) for word, *rest in map(str.split, map(str, state.moves(mover))))
        )
        keys.append(state.key(seat))
    return keys


def test_the_order_of_a_hand_is_ignored_to_the_end_of_the_deal():
    game = load("hearts", {"max_deals": 1})
    deck = list(game.program.deck.faces)
    random.Random(1).shuffle(deck)
    turned = [card for at in reversed(range(0, 52, 4)) for card in deck[at : at + 4]]
    assert keys_to_the_end(game.start(decks=[deck])) == keys_to_the_end(game.start(decks=[turned]))


@pytest.mark.parametrize(
    ("then", "is_read"),
    [
        ("show dealer.hand", False),
        ("move dealer.hand to pile", False),
        ("move dealer.hand to deck\n    - shuffle deck", False),
        ("show first(dealer.hand)", True),
        ("move dealer.hand to deck", True),
        ("move dealer.hand to pile\n    - show top(pile)", True),
        ("let low be dealer.hand where card.rank < 5\n    - show item(low, 1)", True),
        ("deal 1 from dealer.hand to pile", True),
    ],
)
def test_the_order_of_a_hand_counts_if_the_rules_read_it(tmp_path, then, is_read):
    game = game_with(tmp_path, "deal 2 to each player", then)
    one, other = (keys_to_the_end(game.start(decks=[deck], seed=1)) for deck in ("2c 3c 4c 5c", "4c 5c 2c 3c"))
    assert (one[0] != other[0]) == is_read
    assert is_read or one == other


def test_cards_from_two_steps_are_told_apart(tmp_path):
    game = game_with(tmp_path, "deal 1 to each player\n    - deal 1 to each player")
    one, other = (keys_to_the_end(game.start(decks=[deck])) for deck in ("2c 3c 4c 5c", "2c 5c 4c 3c"))
    assert one[0] == other[0]
    assert one[-1] != other[-1]


def test_the_odd_card_of_a_whole_deck_is_dealt_by_the_same_step(tmp_path):
    game = game_with(tmp_path, "deal 1 to pile\n    - deal all to each player")
    deck = list(game.program.deck.faces)
    other = [deck[0], deck[-1], *deck[2:-1], deck[1]]
    assert keys_to_the_end(game.start(decks=[deck])) == keys_to_the_end(game.start(decks=[other]))


def test_what_is_displayed_to_one_seat_is_in_its_key_alone(tmp_path):
    game = game_with(tmp_path, "set seat(0).hint to count(top(deck, 1) where card.suit is clubs)")
    one, other = (game.start(decks=[deck]) for deck in ("2c", "2d"))
    assert one.key(0) != other.key(0)
    assert one.key(1) == other.key(1)


@some_games(("boo-ray", "cheat", "golf", "texas-holdem"))
def test_keys_and_views_agree(name):
    luck, state, views = random.Random(1), shipped(name).start(seed=1), {}
    for _ in range(30):
        if state.over:
            break
        for seat in range(state.players):
            view = json.dumps(state.view(seat))
            assert views.setdefault(state.key(seat), view) == view
        seat = state.to_act[0]
        world = state.sample(seat, 1)
        assert world.view(seat) != state.view(seat) or world.key(seat) == state.key(seat)
        state.play(seat, luck.choice(state.moves(seat)))


def test_a_key_is_the_same_in_another_process():
    code = "from cardnight.interpreter import load; print(load('boo-ray').start(4, 1).key(2))"
    told = subprocess.check_output([sys.executable, "-c", code], text=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert told.strip() == shipped("boo-ray").start(4, 1).key(2)


def test_a_key_needs_a_seat():
    with pytest.raises(SetupError, match="There is no seat 2"):
        shipped("kuhn-poker").start().key(2)
