"""Random play through the public API beside another install of cardnight, and what `copy()` costs, game by game.

    python tests/benchmarks/stepping.py OTHER_PYTHON [GAME ...]

The two installs take short turns on one core, in CPU time. Each turn has new seeds, so that no cache knows the cards.
A ratio is the median of the rounds' own ratios.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import time

ROUNDS, TURN = 31, 0.008  # seconds


def play(game, players, seed, states=None):
    """Gives the number of decisions."""
    state = game.start(players, seed)
    choice, decisions = random.choice, 0
    while not state.over:
        seat = state.to_act[0]
        if states is not None:
            states.append(state.copy())
        state.play(seat, choice(state.moves(seat)))
        decisions += 1
    return decisions


def serve():
    """Answers a game and a seed with the seconds for a decision and for a copy, in whichever install runs this."""
    from cardnight.interpreter import load

    game, states = None, []
    for line in sys.stdin:
        name, seed = json.loads(line)
        if game is None or game.id != name:
            game, states = load(name), []
            players = min(game.player_counts, key=lambda players: abs(players - 4))
            play(game, players, 0, states)
        random.seed(seed)
        decisions, began = 0, time.process_time()
        while (spent := time.process_time() - began) < TURN or not decisions:
            for _ in range(1 + 50 // (len(states) + 1)):
                seed += 1
                decisions += play(game, players, seed)
        copied, began = random.choices(states, k=100), time.process_time()
        for state in copied:
            state.copy()
        print(json.dumps([spent / decisions, (time.process_time() - began) / len(copied)]), flush=True)


def ask(process, *question):
    print(json.dumps(question), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def games_of(python):
    listed = subprocess.check_output([python, "-m", "cardnight.interpreter.cli", "list", "--json"])
    return [game["id"] for game in json.loads(listed)]


def main(other, *names):
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    both = [subprocess.Popen([python, __file__], **pipes) for python in (sys.executable, other)]
    gains, copies = {}, {}
    for name in names or games_of(other):
        rounds = [[ask(process, name, 10**6 * number) for process in both] for number in range(ROUNDS)]
        gains[name] = statistics.median(theirs[0] / ours[0] for ours, theirs in rounds)
        copies[name] = statistics.median(copy / decision for (decision, copy), _ in rounds)
        print(f"{name:24}{gains[name]:5.2f} times as fast; a copy costs {copies[name]:.2f} decisions", flush=True)
    for title, figures in (("Times as fast", gains), ("Decisions for a copy", copies)):
        values = figures.values()
        print(f"{title}: {min(values):.2f} to {max(values):.2f}, median {statistics.median(values):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else serve()
