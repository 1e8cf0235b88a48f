"""The search's playouts come out the same on either engine, and are compiled only once that pays."""

from pathlib import Path

import pytest
from bots.tables import answer, written
from shipped import GAMES

from cardnight.interpreter import load
from cardnight.interpreter.bots.base import Reflex, Turn, play_bot
from cardnight.interpreter.bots.search.bot import Search, machine_of
from cardnight.interpreter.engine.codegen import late_machine
from cardnight.interpreter.engine.codegen.machine_code import SETTING
from cardnight.interpreter.engine.model.rng import Dice

# Sealed and secret moves of several shapes, a huge choice with a condition, fractions, and a move that is a fault.
AWKWARD = """
    players: 2
    zones: {kept: public}
    each deal: {player.score: 0}
    phases:
      play:
        - deal 14 to each player
        - ask each player at once:
            keep 1 to 7 cards from hand if count(cards where card.suit is hearts) < 2:
              - add count(cards) / 3 to score
              - move cards to kept
            guess number from 1 to 5:
              - add number / 2 to score
        - ask each player secretly:
            name card from hand:
              - add (1 if card.suit is spades else 0) to score
            pass:
        - ask each player:
            grab:
              - deal count(deck) + 1 to player
            gain:
              - add 1/7 to score
    payoff: score
"""


def compared(game, monkeypatch, seeds=2, decisions=14):
    """Has both engines search along some random games. Gives what they found each move to be worth."""
    players, courses = min(game.player_counts, key=lambda count: abs(count - 4)), []
    for engine in ("python", "native"):
        monkeypatch.setenv(SETTING, engine)
        monkeypatch.setattr(game.lowered, "tools", {})
        if engine == "native":
            monkeypatch.setattr(late_machine, "time", None)  # only runs in CPython are timed
        courses.append([])
        for seed in range(seeds):
            state = game.start(players, seed)
            while not state.over and state.core.decisions < decisions:
                courses[-1] += Search(70).rate(Turn(state, state.to_act[-1], Dice(seed)))
                play_bot([Reflex()] * players, state, seed)
    assert courses[0] == courses[1]
    return courses[0]


def test_an_awkward_file_is_played_out_alike(tmp_path, monkeypatch):
    assert len({worth for _, worth in compared(written(tmp_path, AWKWARD), monkeypatch, seeds=1, decisions=3)}) > 20


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", [*GAMES, *map(str, Path(__file__).parents[1].glob("[dt]*/games/*.yaml"))])
def test_every_game_is_played_out_alike(name, monkeypatch):
    assert compared(load(name), monkeypatch, seeds=4)


@pytest.mark.exhaustive
def test_compiles_once_it_pays_and_makes_the_same_moves(monkeypatch):
    game = load("kuhn-poker")
    monkeypatch.delenv(SETTING, raising=False)
    monkeypatch.setattr(game.lowered, "tools", {})
    monkeypatch.setattr(late_machine, "_WORTH_COMPILING", float("inf"))
    states = [game.start(2, seed) for seed in range(12)]
    moves = [answer("search:30", state) for state in states]
    assert len(set(moves)) > 1

    game.lowered.tools.clear()
    monkeypatch.setattr(late_machine, "_WORTH_COMPILING", 1e-9)
    answer("search:30", states[0])
    monkeypatch.setattr(late_machine, "time", None)
    assert [answer("search:30", state) for state in states] == moves


@pytest.mark.exhaustive
def test_numbers_past_64_bits_are_left_to_python(tmp_path, monkeypatch):
    monkeypatch.setenv(SETTING, "native")
    game = written(
        tmp_path,
        """
        players: 1
        each deal: {player.score: 0}
        phases:
          play:
            - ask each player:
                less:
                  - set score to 1 / 900000 / 1000000 / 1000
                more:
                  - set score to 2 - 1 / 900000 / 1000000 / 100
        payoff: score
        """,
    )
    assert {answer("search:8", game.start(1, 1), seed) for seed in range(4)} == {"more"}
    assert machine_of(game.lowered)[1].machine
