"""How fast a bot draws worlds, and how often none is found that agrees with the seat's view.

    python tests/benchmarks/worlds.py [--speed] [--positions N] [GAME ...]

The speed is that of the walk which `search` makes, in machine code, after the 26th card of ten deals of Hearts. A
change that does not fit leaves the world as it was, so only the worlds that are new count.

For the rest, each game is played at random at the table size nearest to four. Positions are picked at random from the
whole of those games, and `State.sample` is asked for the seat to act.
"""

import argparse
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from shipped import GAMES

from cardnight.interpreter import load
from cardnight.interpreter.bots.base import Reflex, play_bot
from cardnight.interpreter.engine.codegen.late_machine import LateMachine
from cardnight.interpreter.engine.model.rng import Dice
from cardnight.interpreter.engine.subset import memory_mark, swept
from cardnight.interpreter.engine.worlds.flow import Flow
from cardnight.interpreter.engine.worlds.replay import Plan
from cardnight.interpreter.engine.worlds.sampler import Worlds, entries_of, plan_for
from cardnight.interpreter.engine.worlds.script import Script
from cardnight.interpreter.engine.worlds.walk import Walk

CHANGES = 20_000
LONGEST = 3_000  # decisions


def new_worlds(plan: Plan, script: Script, flow: Flow, reach: int, count: int) -> int:
    walk = Walk(plan, script, flow, 0, 0, reach, 1)
    mark = memory_mark()
    world = walk.world(plan, script, flow)
    for _ in range(count):
        world = swept(mark, walk.next_world(plan, script, flow, world, None))
    return walk.kept


def speed():
    game = load("hearts", {"passing": False})
    plan, rates, firsts = plan_for(game.lowered), [], []
    machine = LateMachine(plan.code, entries_of(plan) | {new_worlds: (plan,)})
    assert machine.hurry()
    for seed in range(10):
        state = game.start(4, seed)
        while state.core.decisions < 26:
            play_bot([Reflex()] * 4, state, seed)
        witness, start = state.witness(state.to_act[0]), time.process_time()
        worlds = Worlds(game.lowered, state.core, witness, machine)
        guess, found = worlds.guess(Dice(seed)), time.process_time()
        assert guess.is_exact
        kept = machine(new_worlds, worlds.script, guess.flow, guess.reach, CHANGES)
        seconds = time.process_time() - found
        rates.append((kept / seconds, CHANGES / seconds))
        firsts.append(found - start)
    new, tried = zip(*rates, strict=True)
    print(f"New worlds a second: {min(new):,.0f} to {max(new):,.0f}, median {median(new):,.0f}.")
    print(f"Changes tried a second: {median(tried):,.0f}. The first world takes {1000 * median(firsts):.1f} ms.")


def positions(game, count):
    players, random = min(game.player_counts, key=lambda each: abs(each - 4)), Random(0)
    for seed in range(count):
        state, met = game.start(players, seed), 0
        while not state.over and met < LONGEST:
            met += 1
            if random.randrange(met) == 0:
                picked = state.copy()
            play_bot([Reflex()] * players, state, seed)
        if met:
            yield picked


def exactness(names, count):
    asked = missed = 0
    for name in names:
        seconds, misses = [], []
        for state in positions(load(name), count):
            start, seat = time.process_time(), state.to_act[0]
            sample = state.sample(seat, 1)
            seconds.append(time.process_time() - start)
            misses += [] if sample.exact else [(state.seed, state.core.decisions)]
            assert not sample.exact or sample.view(seat) == state.view(seat)
        asked, missed = asked + len(seconds), missed + len(misses)
        print(f"{name}: {1000 * median(seconds):.0f} ms, at most {max(seconds):.1f} s; missed {misses}", flush=True)
    print(f"No exact world in {missed} of {asked} positions ({missed / asked:.2%}).")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--positions", type=int, default=20, help="for each game")
    parser.add_argument("--speed", action="store_true", help="only that")
    given = parser.parse_args()
    if not given.names:
        speed()
    if not given.speed:
        exactness(given.names or GAMES, given.positions)
