"""Lets `search` play against the `search` of another install, with no more CPU time for a move.

    python tests/benchmarks/search_duel.py OTHER_PYTHON [GAME ...] [--playouts N] [--seconds N] [--guided]

The two take alternate seats, and play each shuffle twice, with the seats exchanged. The figure is what a seat of this
install ends with, less one of the other's, with its 95% interval. The other has so many playouts a move. In some games
beforehand, which also compile, this one's are set to take a little less time. With `--guided` it uses a stored bot.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import count
from statistics import fmean, stdev

GAMES = (
    "boo-ray", "numbers", "screw-your-neighbor", "seven-twenty-seven", "leduc-poker", "texas-holdem", "five-card-draw",
    "hearts", "whist", "schwimmen",
)  # fmt: skip
SHORT = {"hearts": {"max_deals": 1}, "whist": {"game_at": 1}, "oh-hell": {"back_up": False}, "president": {"deals": 1}}


class Local:
    """Follows one game at a time, in whichever install runs this."""

    def load(self, name):
        from cardnight.interpreter import load

        self.game = load(name, SHORT.get(name))

    def start(self, players, seed):
        self.state, self.seed = self.game.start(players, seed), seed

    def play(self, seat, move):
        self.state.play(seat, move)

    def think(self, seat, playouts):
        from cardnight.interpreter.bots.base import ask
        from cardnight.interpreter.bots.roster import make_bot

        bot, start = make_bot(f"search:{playouts}", self.game), time.process_time()
        return str(ask(bot, self.state, seat, self.seed)), time.process_time() - start


class Remote:
    def __init__(self, python):
        self._process = subprocess.Popen([python, __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __getattr__(self, name):
        def call(*arguments):
            print(json.dumps([name, *arguments]), file=self._process.stdin, flush=True)
            return json.loads(self._process.stdout.readline())

        return call


def serve():
    local = Local()
    for name, *arguments in map(json.loads, sys.stdin):
        print(json.dumps(getattr(local, name)(*arguments)), flush=True)


def both_ways(sides, playouts, players, seed, times):
    """The first side's lead. Each side's seconds for a move go into its list in `times`."""
    leads = []
    for shift in (0, 1):
        for side in sides:
            side.start(players, seed)
        state = sides[0].state
        while not state.over:
            seat = state.to_act[0]
            move, whose = str(state.moves(seat)[0]), (seat + shift) % 2
            if not state.moves(seat).is_forced:
                move, seconds = sides[whose].think(seat, playouts[whose])
                times[whose].append(seconds)
            for side in sides:
                side.play(seat, move)
        leads.append(fmean(state.payoffs[shift::2]) - fmean(state.payoffs[1 - shift :: 2]))
    return fmean(leads)


def duel(sides, name, theirs, seconds):
    from bot_strength import student

    for side in sides:
        side.load(name)
    players, ours, seeds = min(sides[0].game.player_counts, key=lambda each: abs(each - 4)), 10 * theirs, count(10**6)
    for turn in range(4):
        times = [], []
        while len(times[0]) < (12 if turn else 1):
            both_ways(sides, (ours, theirs), players, next(seeds), times)
        ours = max(int(ours * 0.9 * fmean(times[1]) / fmean(times[0])), 1) if turn else ours
    times, leads = ([], []), []
    while sum(map(sum, times)) < seconds or len(leads) < 6:
        leads.append(both_ways(sides, (ours, theirs), players, len(leads), times))
    half = student(len(leads) - 1) * stdev(leads) / len(leads) ** 0.5
    paces = " | ".join(f"{1000 * fmean(each):.0f}" for each in times)
    print(f"| {name} | {ours} | {paces} | {2 * len(leads)} | {fmean(leads):+.2f} ± {half:.2f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python")
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--playouts", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=90, help="of thinking, for each game")
    parser.add_argument("--guided", action="store_true")
    given = parser.parse_intermixed_args()
    sides = Local(), Remote(given.python)
    with tempfile.TemporaryDirectory() as empty:
        os.environ |= {"CARDNIGHT_ENGINE": "native"} | ({} if given.guided else {"CARDNIGHT_CACHE": empty})
        print("| game | playouts | ms a move | the other's | games | lead |\n|---|---|---|---|---|---|")
        for name in given.names or GAMES:
            duel(sides, name, given.playouts, given.seconds)


if __name__ == "__main__":
    main() if sys.argv[1:] else serve()
