"""Cards that are picked by their place, and choices that stay secret: what the others learn, and what a world holds."""

import json
import pickle
from pathlib import Path
from random import Random

import pytest

from cardnight.interpreter import load
from cardnight.interpreter.bots.base import Reflex, ask, turn_of
from cardnight.interpreter.bots.search import Search
from cardnight.interpreter.bots.strategy import Strategy
from cardnight.interpreter.engine.play.log import Recorder, replay
from cardnight.interpreter.engine.scenarios.runner import run_example
from cardnight.interpreter.engine.text.narrator import Narrator

LANTERNS = Path(__file__).with_name("lanterns.yaml")

BIDS = """
players: 3
each deal: {player.bid: 0}
display: {bid: private}
phases:
  play:
    - deal 3 to each player
    - ask each player MANNER:
        offer suit from suits, amount from 1 to 500 secretly:
          - set bid to amount
    - ask dealer:
        wait:
    - announce seat(1).bid
    - ask dealer:
        wait:
payoff: bid
"""
VOTES = """
players: 3
each deal: {player.stake: 0}
define:
  traitors: count(players where player chose betray)
phases:
  play:
    - ask each player MANNER secretly:
        help:
        betray amount from 1 to 3:
          - set stake to amount
    - ask dealer:
        wait:
    - announce traitors
    - ask dealer:
        wait:
payoff: (10 + stake if player chose betray else stake)
"""
CALL = """
players: 3
each deal: {called: none}
phases:
  play:
    - deal 10 to each player
    - ask first(players):
        call card from pack where card.rank is A MANNER:
          - set called to card
    - ask dealer:
        wait:
payoff: position(suits, called.suit) + 10 * position(ranks, called.rank)
"""
TAKE = """
players: 3
deck: {ranks: A K, copies: 4}
phases:
  play:
    - deal 4 to each player
    - ask each player MANNER:
        take 2 cards from left_of(player).hand by place:
          - move cards to player
strategies:
  ends:
    - take (1, count(offered))
"""


@pytest.fixture
def game(tmp_path):
    def game(rules, manner=""):
        (tmp_path / "game.yaml").write_text(rules.replace(" MANNER", f" {manner}".rstrip()))
        return load(tmp_path / "game.yaml")

    return game


def played(game, moves, seed=1):
    state = game.start(seed=seed)
    for move in moves:
        state.play(state.to_act[0], move)
    return state


def ends(state, seat, worlds=30):
    """The payoffs of some worlds, once the waiting is over."""
    found = []
    for seed in range(worlds):
        world = state.sample(seat, seed)
        assert world.view(seat) == state.view(seat)
        while not world.over:
            world.play(world.to_act[0], "wait")
        found.append(world.payoffs)
    return found


def told(state, seat):
    view = state.view(seat)
    return Narrator(view, you=seat).tell(view["history"])


def held(state, seat):
    core = state.core
    return [core.code.pack.faces[card] for card in core.z[core.code.layout.hands((seat,))[0]]]


def test_the_examples_of_lanterns_pass():
    game = load(LANTERNS)
    assert [run_example(game, example).failure for example in game.program.examples] == [""] * 4


def test_the_moves_of_a_hand_held_backwards_are_the_same_whatever_it_holds():
    game = load(LANTERNS)
    hands = ("1r 2g 1r 3g 1r 4g 2b 4b", "3b 2g 1g 3g 4r 4g 2r 4b")
    one, other = (game.start(2, 1, decks=[deck.split()]) for deck in hands)
    assert list(map(str, one.moves(0))) == list(map(str, other.moves(0)))
    assert one.view(0) == other.view(0)
    blank = one.view(0)["choices"][0]["blanks"][0]
    assert (blank["kind"], blank["options"]) == ("place", ["1st", "2nd", "3rd", "4th"])
    assert one.view(0)["zones"][blank["zone"]]["owner"] == 0
    one.play(0, "hang 3")
    assert "You hang the 3rd card (1r) and get a card." in told(one, 0)


@pytest.mark.parametrize("seed", range(4))
def test_a_bots_worlds_agree_with_its_hints(seed):
    """The hints are followed here by hand: for each place in each hand, what it is known to be or not to be."""
    state, luck = load(LANTERNS).start(2 + seed % 2, seed), Random(seed)
    hints = {seat: [[] for _ in range(4)] for seat in range(state.players)}
    checked = differing = 0
    while not state.over and state.core.decisions < 14:
        (seat,) = state.to_act
        for number in range(2):
            world = state.sample(seat, number).core
            hand = [world.code.pack.faces[card] for card in world.z[world.code.layout.hands((seat,))[0]]]
            differing += hand != held(state, seat)
            for card, facts in zip(hand, hints[seat], strict=True):
                assert all((sign in card) == holds for sign, holds in facts), (hand, hints[seat])
                checked += len(facts)
        word, *picks = str(move := luck.choice([m for m in state.moves(seat) if m.form.word != "hang"])).split()
        if word == "discard":
            del hints[seat][int(picks[0][0]) - 1]
        else:
            friend = int(picks[0][-1])
            for card, facts in zip(held(state, friend), hints[friend], strict=True):
                facts.append((picks[1][0], picks[1][0] in card))
        state.play(seat, move)
        hints[seat] += [[] for _ in range(len(held(state, seat)) - len(hints[seat]))]
    assert checked > 30
    assert differing > 7


def test_the_search_bot_hangs_a_lantern_that_it_was_told_of():
    state = load(LANTERNS).start(2, 1, decks=[["2r", "4g", "3r", "1g", "2b", "3b", "3g", "4b"]])
    state.play(0, "count seat1 1")
    rated = [str(move) for move, _ in Search(200).rate(turn_of(state, 1, 1))]
    assert next(move for move in rated if move.startswith("hang")) == "hang 2nd"


@pytest.mark.parametrize("manner", ["", "at once"])
def test_several_places_of_a_neighbours_hand(game, manner):
    state = game(TAKE, manner).start(seed=2)
    before = held(state, 1)
    assert len(state.moves(0)) == 6
    assert str(ask(Strategy(state.game, "ends"), state, 0, 1)) == "take 1st 4th"
    for seat, move in enumerate(["take 4th 2", "take 1 2", "take 1 3"]):
        state.play(seat, move)
    assert held(state, 0)[-2:] == [before[1], before[3]]
    assert f"Ann takes the 2nd and 4th cards{'' if manner else ' from Ben'}." in told(state, 2)


@pytest.mark.parametrize("manner", ["", "at once"])
def test_a_secret_number_is_in_no_other_view_or_world(game, manner):
    rules = game(BIDS, manner)
    one, other = (played(rules, ["offer hearts 7", f"offer clubs {bid}", "offer spades 9"]) for bid in (123, 456))
    assert one.view(0) == other.view(0)
    assert one.view(None) == other.view(None)
    assert ends(one, 0) == ends(other, 0)
    assert {payoffs[0] for payoffs in ends(one, 0)} == {7}
    assert len({payoffs[1] for payoffs in ends(one, 0)}) > 20
    assert {"You offer hearts 7 in secret.", "Ben offers clubs in secret."} <= set(told(one, 0))
    assert [blank["secret"] for blank in rules.start().view(0)["choices"][0]["blanks"]] == [False, True]
    for twin in (pickle.loads(pickle.dumps(one)), replay(Recorder(one).text()).state):
        assert json.dumps(twin.view(1)) == json.dumps(one.view(1))
    one.play(2, "wait")
    after = ends(one, 0, 3)
    assert {payoffs[1] for payoffs in after} == {123}
    assert len({payoffs[2] for payoffs in after}) > 1


@pytest.mark.parametrize("manner", ["", "at once"])
def test_a_secret_word_is_in_no_other_view_or_world(game, manner):
    rules = game(VOTES, manner)
    one, other = (played(rules, ["betray 2", *rest]) for rest in (["help", "betray 3"], ["betray 1", "help"]))
    assert one.view(0) == other.view(0)
    assert ends(one, 0) == ends(other, 0)
    assert {payoffs[0] for payoffs in ends(one, 0)} == {12}
    assert {payoffs[1] for payoffs in ends(one, 0, 60)} == {0, 11, 12, 13}
    assert {"You betray 2 in secret.", "Ben chooses in secret."} <= set(told(one, 0))
    one.play(2, "wait")
    assert {(payoffs[1] > 0, payoffs[2] > 0) for payoffs in ends(one, 0)} == {(True, False), (False, True)}


def test_an_ace_that_is_called_secretly_is_any_ace_to_the_others(game):
    state = played(game(CALL, "secretly"), ["call Ah"])
    real = played(game(CALL, "secretly"), ["call Ah", "wait"]).payoffs[0]
    assert {payoffs[0] for payoffs in ends(state, 0)} == {real}
    assert {payoffs[0] for payoffs in ends(state, 1)} == {131, 132, 133, 134}
    assert "Ann calls in secret." in told(state, 1)


def test_an_ace_that_is_called_aloud_is_heard_wherever_it_lies(game):
    for ace in ("As", "Ah", "Ad", "Ac"):
        assert f"Ann calls {ace}." in told(played(game(CALL), [f"call {ace}"]), 1)


@pytest.mark.parametrize(("display", "heard"), [("{called: public}", "Ann calls {}."), ("{}", "Ann calls a card.")])
def test_a_card_from_a_hidden_list_is_heard_only_if_it_goes_on_the_table(game, display, heard):
    state = game(f"{CALL}display: {display}", "and card not in hand").start(seed=1)
    ace = str(state.moves(0)[0]).split()[1]
    state.play(0, f"call {ace}")
    assert heard.format(ace) in told(state, None) and "Called" not in "".join(told(state, None))


@pytest.mark.parametrize("rules", [BIDS, VOTES, CALL, TAKE])
def test_bots_play_them(game, rules):
    state = game(rules).start(seed=1)
    while not state.over:
        seat = state.to_act[0]
        state.play(seat, ask(Search(20) if seat else Reflex(), state, seat, 1))
    assert replay(Recorder(state).text()).state.payoffs == state.payoffs
