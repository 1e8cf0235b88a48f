"""Every game in variants/ goes through this harness, with no test of its own."""

import json
import pickle
from collections import Counter
from functools import cache

import pytest
from shipped import every_game, shipped, some_games

from cardnight.dsl.compiler import compile_file
from cardnight.dsl.loader.finder import SHIPPED
from cardnight.dsl.typed.constants import Constants
from cardnight.interpreter import CardnightError, IllegalMove
from cardnight.interpreter.engine.model.offers import random_move
from cardnight.interpreter.engine.model.rng import Dice
from cardnight.interpreter.engine.play.log import Recorder, replay
from cardnight.interpreter.engine.scenarios.runner import run_example
from cardnight.interpreter.engine.text.moves import Move
from cardnight.interpreter.engine.text.narrator import Narrator

PROBES = 3  # the costly checks are made at about this many decisions of each game


def pick(state, dice):
    seat = dice.pick(state.to_act)
    moves = state.moves(seat)
    return seat, Move(*random_move(moves.menu, dice), state.core.code.notation)


def random_game(game, players, seed, stacks=None):
    state, dice, script = game.start(players, seed, stacks=stacks), Dice(seed), []
    while not state.over:
        seat, move = pick(state, dice)
        script.append((seat, str(move)))
        state.play(seat, move)
        assert_conserved(state)
    return state, script


def assert_conserved(state):
    core = state.core
    assert sum(core.stack) + core.pot + core.bank == sum(core.start)
    assert min(core.stack) >= 0 and core.pot >= 0
    assert sorted(card for zone in core.z for card in zone) == list(range(core.code.pack.size))


def assert_only_listed_moves_are_accepted(state, dice, heard):
    seat = state.to_act[0]
    moves = state.moves(seat)
    for index in {0, len(moves) - 1, *(dice.below(len(moves)) for _ in range(6))}:
        for move in (moves[index], str(moves[index]).upper()):
            state.copy().play(seat, move)
    before = state.view(seat)
    if len(moves) < 500:
        listed = [sorted(str(move).split()) for move in moves]
        assert len({tuple(words) for words in listed}) == len(listed) or len(moves[0].form.kinds) > 1
        for text in dice.shuffled(heard)[:25]:
            if sorted(text.split()) not in listed:
                with pytest.raises(IllegalMove):
                    state.play(seat, text)
    for other in set(range(state.players)) - set(state.to_act):
        with pytest.raises(IllegalMove):
            state.play(other, moves[0])
    assert state.view(seat) == before


def assert_view_is_true(state, seat):
    """It shows every card that the seat can see, and no card where it is not."""
    core = state.core
    faces = core.code.pack.faces
    for number, (zone, cards) in enumerate(zip(state.view(seat)["zones"], core.z, strict=True)):
        told = Counter(filter(None, zone["cards"]))
        visible = Counter(faces[card] for card in cards if core.viewers(card, number) >> seat & 1)
        assert len(zone["cards"]) == len(cards)
        assert visible <= told <= Counter(faces[card] for card in cards)


def assert_a_world_agrees(state, seat, dice):
    world = state.sample(seat, 0)
    assert world.view(seat) == state.view(seat) or not world.exact
    assert_conserved(world)
    assert_view_is_true(world, seat)
    for _ in range(20):
        if not world.over:
            world.play(*pick(world, dice))


def view_with_unknown_cards_permuted(state, script, seat, dice):
    """Plays the game over with this deal's unseen cards exchanged, in the shuffles and in the others' moves.

    None if the rules then take another course: a hidden card can rightly have effects that everyone sees.
    """
    view, faces = state.view(seat), state.core.code.pack.faces
    start = max(index for index, event in enumerate(view["history"]) if event["event"] == "began")
    heard = json.dumps([view["history"][start:], view["sealed"]])
    unknown = sorted(face for face in set(faces[: state.core.code.pack.size]) if face not in heard and face != "Jk")
    other = dict(zip(unknown, dice.shuffled(unknown), strict=True))
    decks = [[faces[card] for card in reversed(order)] for order in state.orders()]
    first = sum(event["event"] in ("began", "shuffled") for event in view["history"][:start])
    decks[first:] = [[other.get(face, face) for face in deck] for deck in decks[first:]]
    try:
        twin = state.game.start(state.players, 0, decks=decks, stacks=stacks_of(state))
        for mover, text in script:
            words = [other.get(word, word) if twin.core.shuffles > first else word for word in text.split()]
            twin.play(mover, " ".join(words))
    except CardnightError:
        return None
    return twin.view(seat)


def stacks_of(state):
    return None if state.core.start == state.game.seated(state.players) else state.core.start


def course(view):
    """What happened, without the cards and values that were named."""
    keys = ("event", "seat", "seats", "word", "to", "payments", "chips")
    events = [
        [event.get(key) for key in keys] + [len(lot["cards"]) for lot in event.get("lots", ())]
        for event in view["history"]
    ]
    # The rules may pick a hidden card by what it is, such as the highest, and hand it over.
    moves = (event for event in view["history"] if event["event"] == "moved" and not event["picked"])
    handed = [
        lot
        for event in moves
        for lot, to in zip(event["lots"], event["to"], strict=True)
        if lot["places"] is None and view["zones"][to]["owner"] == view["seat"]
    ]
    # Or they may pick one, such as the lowest trump, and show it to this seat.
    shows = (event for event in view["history"] if event["event"] == "shown" and view["seat"] in (event["to"] or ()))
    shown = [lot for event in shows for lot in event["lots"] if lot["places"] is None]
    return events, handed, shown, view["to_act"]


def probe_game(game, players, seed, stacks=None, sampled=16):
    """Gives the number of states in which permuted cards could be compared. Later samples need machine code."""
    end, script = random_game(game, players, seed, stacks)
    dice, state, compared = Dice("probe", seed), game.start(players, seed, stacks=stacks), 0
    probes = {0, *(dice.below(min(len(script), 300)) for _ in range(PROBES - 1))} if script else set()
    heard, twins = [text for _, text in script] + ["", "dance", "bet 0", "play"], []
    for index, (seat, text) in enumerate(script):
        if index in probes:
            watcher = dice.below(players)
            assert_only_listed_moves_are_accepted(state, dice, heard)
            for each in {seat, watcher}:
                assert_view_is_true(state, each)
            if index < sampled:
                assert_a_world_agrees(state, watcher, dice)
            view, permuted = (
                state.view(watcher),
                view_with_unknown_cards_permuted(state, script[:index], watcher, dice),
            )
            if permuted and course(permuted) == course(view):
                assert permuted == view
                compared += 1
            if index == max(probes):
                twins = [
                    state.copy(),
                    pickle.loads(pickle.dumps(state)),
                    replay(Recorder(state).text()).state,
                ]
        for each in (state, *twins):
            each.play(seat, text)
    last = json.loads(json.dumps(end.view(0)))
    for each in (state, *twins, replay(Recorder(end).text()).state):
        assert each.over and each.payoffs == end.payoffs
        assert each.view(0) == last
    assert_view_is_true(end, 0)
    assert Narrator(last, you=0).tell(last["history"])
    return compared


@every_game
def test_checks_clean(name):
    assert compile_file(str(SHIPPED / f"{name}.yaml")).diagnostics == []


@every_game
def test_examples_pass(name):
    game = shipped(name)
    assert game.program.examples
    outcomes = [run_example(game, example) for example in game.program.examples]
    assert {each.example.title: each.failure for each in outcomes if each.failure} == {}


@cache
def shortened(name):
    game = shipped(name)
    return game.with_options({"max_deals": 2}) if "max_deals" in game.options else game


@every_game
def test_random_play_at_every_player_count(name):
    game = shortened(name)
    for players in game.player_counts:
        random_game(game, players, seed=players)


@some_games()
def test_views_copies_and_logs_along_random_play(name):
    """From a middling table on to others, until permuted cards could be compared."""
    game = shortened(name)
    tables = sorted(game.player_counts, key=lambda players: abs(players - 4))
    assert any(probe_game(game, players, seed=players) for players in tables)


@some_games()
def test_random_play_with_short_stacks(name):
    game = shortened(name)
    if game.program.stacks.fixed:
        with pytest.raises(CardnightError, match="takes no stacks"):
            game.start(stacks=[50] * game.min_players)
        return
    least = Constants(game.program.settings).number(game.program.stacks.least) or 1
    for seed in range(1, 2) if game.program.payoff else range(5):  # points leave the chips alone
        dice = Dice("stacks", seed)
        players = dice.pick(game.player_counts)
        stacks = [least + dice.below(12) for _ in range(players)]
        (probe_game if seed == 0 else random_game)(game, players, seed, stacks)


@pytest.mark.exhaustive
@every_game
def test_long_random_play(name):
    game = shipped(name)
    for seed in range(100, 110):
        for players in game.player_counts:
            probe_game(game, players, seed, sampled=100)
