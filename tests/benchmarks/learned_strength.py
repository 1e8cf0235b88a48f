"""How well `learn` does: against each game's `sensible`, against random play, and beside what is known exactly.

    python tests/benchmarks/learned_strength.py [GAME...] [--effort X] [--seed N] [--rows FILE] [--card]

To halve the time, only the first of the two trainings is made, on one core. One seat has that bot, and moves round the
table from game to game. Each game is played again, on the same shuffles, with the table's own bot in that seat. The
gain is the mean difference in that seat's payoff, with its 95% interval. With --rows, each game's figures are added to
that file as it ends, and a game that is there already is not measured again. The founding games, or with --card all,
also get a card of advice, which is measured on other shuffles than it was made from.
"""

import argparse
import json
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))

from shipped import FOUNDING, GAMES

from cardnight.interpreter import load, simulate
from cardnight.interpreter.analysis.lessons.inquiry import card_of
from cardnight.interpreter.analysis.lessons.trial_rules import STRATEGY
from cardnight.interpreter.analysis.simulation import playout
from cardnight.interpreter.analysis.simulation.batch import Batch, player_for
from cardnight.interpreter.analysis.simulation.table import Table
from cardnight.interpreter.analysis.studies import usual_players
from cardnight.interpreter.bots.learned import Learned
from cardnight.interpreter.learning.course import moves_for, trainings
from cardnight.interpreter.learning.practice import AGAINST_RANDOM, ALL_RANDOM
from cardnight.interpreter.learning.school import School, mean_and_margin, own_results

DECISIONS = 600_000  # in the games of one measurement
SHUFFLES = 7


def results(table, games):
    """For each game, the payoff of the first bot, or NaN; and the decisions."""
    batch = Batch(table, SHUFFLES, games)
    rows = np.frombuffer(batch.rows, np.int64).reshape(-1, batch.width)
    places = playout.FIGURES + 2 * (np.array(games) % len(table.stacks))
    above, below = (rows[np.arange(len(rows)), places + part] for part in (0, 1))
    is_over = rows[:, playout.IS_OVER] > 0
    decisions = np.where(is_over, rows[:, playout.DECISIONS], 20_000)
    return np.where(is_over, above / np.maximum(below, 1), np.nan), decisions


def gain(game, players, bot, rival, decisions):
    """The mean, its margin, and the share of games that did not end."""
    tables = [Table(game, game.seated(players), (first, *[rival] * (players - 1)), True) for first in (bot, rival)]
    for table in tables:
        player_for(table).compile()
    games = range(max(int(decisions / (results(tables[0], range(20))[1].mean() + 5)), 40))
    own, usual = (results(table, games)[0] for table in tables)
    return *mean_and_margin((own - usual)[~np.isnan(own - usual)]), np.isnan(own).mean()


def gain_among_random(school, skill, decisions):
    """As `gain`, with the machine code that the training has left."""
    own = school.match(skill, skill, AGAINST_RANDOM, SHUFFLES, min(1000 * decisions, moves_for(skill, 10**10)))
    usual = school.match(skill, skill, ALL_RANDOM, SHUFFLES, 1 << 60, len(own))
    return *mean_and_margin(own_results(own - usual)), np.isnan(own).mean()


def measure(name, given):
    game, started = load(name), time.process_time()
    players = given.players or usual_players([game])
    school = School(game, game.seated(players))
    skill, _ = trainings(school, given.seed, given.effort)[0](lambda share: True)
    row = {"game": name, "effort": given.effort, "seconds": time.process_time() - started, "decisions": skill.decisions}
    bot = Learned(game, players, skill)
    row["random"] = gain_among_random(school, skill, given.decisions // 2)
    if "sensible" in game.program.strategies:
        row["sensible"] = gain(game, players, bot, "sensible", given.decisions)
    if name in ("kuhn-poker", "leduc-poker"):
        from learning.exploitability import exploitability

        first = simulate(game, 400_000, bots=bot, seed=SHUFFLES, workers=1).seats[0]
        row |= {"exploitable": exploitability(name.partition("-")[0], bot.odds), "first": first.ci95}
    if (given.card or name in FOUNDING) and (card := card_of(school, skill, given.effort, lambda share: True)[0]):
        row |= {"card": card.lines, "card_gain": gain(card.game, players, STRATEGY, "random", given.decisions)}
    return row


def verdict(mean, margin, failed):
    return "better" if mean > margin else "worse" if mean < -margin else "even"


def told(row):
    cells = [row["game"], f"{row['effort']:g}", f"{row['seconds']:.0f}", f"{row['decisions'] / 1e6:.1f}"]
    for found in (row.get("sensible"), row["random"]):
        failed = f", {found[2]:.1%} failed" if found and found[2] else ""
        cells.append(f"{found[0]:+.3f} ± {found[1]:.3f} {verdict(*found)}{failed}" if found else "")
    if "exploitable" in row:
        cells.append("exploitable by {:.4f}; first seat {:+.3f} to {:+.3f}".format(row["exploitable"], *row["first"]))
    elif "card" in row:
        cells.append(f"a card of {len(row['card'])} lines keeps {row['card_gain'][0] / row['random'][0]:.0%}")
    return "| " + " | ".join(cells) + " |"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int)
    parser.add_argument("--decisions", type=int, default=DECISIONS)
    parser.add_argument("--rows", type=Path)
    parser.add_argument("--card", action="store_true")
    given = parser.parse_args()
    kept = given.rows.read_text().splitlines() if given.rows and given.rows.exists() else []
    rows = {row["game"]: row for row in map(json.loads, kept) if row["effort"] == given.effort}
    print("| game | effort | CPU s | million decisions | against `sensible` | against `random` | |")
    print("|---" * 7 + "|")
    for name in given.games:
        if name not in rows:
            rows[name] = measure(name, given)
            if given.rows:
                with given.rows.open("a") as file:
                    print(json.dumps(rows[name]), file=file)
        print(told(rows[name]), flush=True)
    for rival in ("sensible", "random"):
        print(f"Against `{rival}`:", dict(Counter(verdict(*row[rival]) for row in rows.values() if rival in row)))


if __name__ == "__main__":
    main()
