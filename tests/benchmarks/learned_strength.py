"""How well `learn` does: against each game's `sensible`, against random play, and beside what is known exactly.

    python tests/benchmarks/learned_strength.py [GAME...] [--effort X] [--seed N] [--workers N]

One seat has the bot, and moves round the table from game to game. Each game is played again, on the same shuffles,
with the table's own bot in that seat. The gain is the mean difference in that seat's payoff, with its 95% interval.
Bots are learnt in a cache of their own, unless CARDNIGHT_CACHE names one.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from learning.exploitability import exploitability
from shipped import GAMES

from cardnight.interpreter import learn, load
from cardnight.interpreter.analysis.simulation import playout
from cardnight.interpreter.analysis.simulation.batch import Batch, player_for
from cardnight.interpreter.analysis.simulation.table import Table
from cardnight.interpreter.analysis.studies import usual_players

DECISIONS = 600_000  # in the games of one measurement


def results(table, games):
    """For each game, the payoff of the first bot, or NaN; and the decisions."""
    batch = Batch(table, 7, games)
    rows = np.frombuffer(batch.rows, np.int64).reshape(-1, batch.width)
    places = playout.FIGURES + 2 * (np.array(games) % len(table.stacks))
    above, below = (rows[np.arange(len(rows)), places + part] for part in (0, 1))
    is_over = rows[:, playout.IS_OVER] > 0
    return np.where(is_over, above / np.maximum(below, 1), np.nan), np.where(
        is_over, rows[:, playout.DECISIONS], 20_000
    )


def gain(game, players, bot, rival, decisions=DECISIONS):
    """The mean, its margin, and the share of games that did not end."""
    tables = [Table(game, game.seated(players), (first, *[rival] * (players - 1)), True) for first in (bot, rival)]
    for table in tables:
        player_for(table).compile()
    games = range(max(int(decisions / (results(tables[0], range(20))[1].mean() + 5)), 40))
    own, usual = (results(table, games)[0] for table in tables)
    gaps = (own - usual)[~np.isnan(own - usual)]
    return gaps.mean(), 1.96 * gaps.std() / len(gaps) ** 0.5, np.isnan(own).mean()


def told(mean, margin, failed):
    verdict = "better" if mean > margin else "worse" if mean < -margin else "even"
    return f"{mean:+.3f} ± {margin:.3f} {verdict}" + f", {failed:.1%} failed" * bool(failed)


def cpu_seconds():
    return sum(os.times()[:4])


def measure(name, given):
    game = load(name)
    players, started = given.players or usual_players([game]), cpu_seconds()
    bot = learn(game, players, given.seed, given.effort, given.workers)
    cells = [name, f"{cpu_seconds() - started:.0f}", f"{bot.skill.decisions / 1e6:.1f}"]
    has_advice = "sensible" in game.program.strategies
    cells.append(told(*gain(game, players, bot, "sensible", given.decisions)) if has_advice else "")
    cells.append(told(*gain(game, players, bot, "random", given.decisions // 4)))
    is_known = name in ("kuhn-poker", "leduc-poker")
    cells.append(f"exploitable by {exploitability(name.partition('-')[0], bot.odds):.4f}" if is_known else "")
    print("| " + " | ".join(cells) + " |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--decisions", type=int, default=DECISIONS)
    given = parser.parse_args()
    print("| game | CPU s | million decisions | against `sensible` | against `random` | |\n" + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.setdefault("CARDNIGHT_CACHE", folder)
        for name in given.games:
            measure(name, given)


if __name__ == "__main__":
    main()
