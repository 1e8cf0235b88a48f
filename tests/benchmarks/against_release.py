"""Sets this checkout beside another install of cardnight, game by game, in CPU time on one core.

    python tests/benchmarks/against_release.py OTHER_PYTHON [GAME ...]

For each game that both have: games a second in `simulate` with each bot that needs no search. For every game
here: the time to compile it. Last, the cold start of some commands.
The two installs take turns, and each figure is the best of three.
"""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time

TURN = 0.12  # seconds
STARTS = ("check boo-ray", "explain boo-ray", "run boo-ray --seed 1", "play boo-ray --seed 1")


def seconds(run, *arguments):
    start = time.process_time()
    result = run(*arguments)
    return time.process_time() - start, result


def serve():
    """Answers one question a line, in whichever install runs this."""
    from cardnight.interpreter import load, simulate

    games, counts = {}, {}

    def simulated(name, bot, count):
        return simulate(games[name], count, bots=bot, seed=1, workers=1).games

    for line in sys.stdin:
        what, name, bot = json.loads(line)
        if name not in games:
            games = {name: load(name)}
            games[name].start(seed=1)
        if what == "bots":
            answer = ["random", *(["sensible"] * ("sensible" in games[name].program.strategies))]
        elif what == "first":
            answer = seconds(simulated, name, bot, 1)[0]
        else:
            key = name, bot
            spent, done = seconds(simulated, name, bot, counts.setdefault(key, 1))
            while spent < TURN:
                counts[key] = int(counts[key] * min(1.3 * TURN / spent, 20)) + 1
                spent, done = seconds(simulated, name, bot, counts[key])
            answer = done / spent
        print(json.dumps(answer), flush=True)


class Install:
    def __init__(self, python):
        self.python, pipe = python, subprocess.PIPE
        environment = os.environ | {"CARDNIGHT_ENGINE": "native"}
        self._process = subprocess.Popen([python, __file__], stdin=pipe, stdout=pipe, text=True, env=environment)
        self.games = [game["id"] for game in json.loads(self.run("list --json"))]

    def ask(self, *question):
        print(json.dumps(question), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def run(self, command):
        line = [self.python, "-m", "cardnight.interpreter.cli", *command.split()]
        with tempfile.TemporaryDirectory() as folder:
            return subprocess.run(line, capture_output=True, stdin=subprocess.DEVNULL, cwd=folder).stdout

    def start(self, command):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        self.run(command)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def gain(ours, theirs, *question):
    rates = [(ours.ask(*question), theirs.ask(*question)) for _ in range(3)]
    return max(each[0] for each in rates) / max(each[1] for each in rates)


def summary(title, figures):
    (least, low), (most, high) = (pick((value, name) for name, value in figures.items()) for pick in (min, max))
    print(f"{title}: {least:.2f} ({low}) to {most:.2f} ({high}), median {statistics.median(figures.values()):.2f}")


def main(other, *names):
    ours, theirs = Install(sys.executable), Install(other)
    figures = {title: {} for title in ("compiling", "random", "sensible")}
    for name in names or ours.games:
        figures["compiling"][name] = ours.ask("first", name, "random")
        if name in theirs.games:
            for bot in theirs.ask("bots", name, ""):
                ours.ask("first", name, bot)
                figures[bot][name] = gain(ours, theirs, "simulate", name, bot)
        print(
            f"{name:24}",
            *(f"{title} {each[name]:6.2f} " for title, each in figures.items() if name in each),
            flush=True,
        )
    for title, each in figures.items():
        if each:
            summary("Seconds to compile" if title == "compiling" else f"Times as fast, {title}", each)
    for command in STARTS:
        here, there = (
            min(each) for each in zip(*((ours.start(command), theirs.start(command)) for _ in range(5)), strict=True)
        )
        print(f"cardnight {command}: {here:.2f} s, against {there:.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else serve()
