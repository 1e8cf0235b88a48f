"""How much a bot gains over `random` in its seat, in every shipped game or in those named.

One seat has the bot and the others play at random; the seat moves round from game to game. Each game is played again
on the same shuffles with `random` in that seat too, and the figure is the mean difference in that seat's payoff,
with its 95% interval. This takes out the house's edge, the worth of the seat and some of the luck of the cards.

    python tests/benchmarks/bot_strength.py --bot search:40 --games 200 hearts boo-ray
    python tests/benchmarks/bot_strength.py --timing
"""

import argparse
import time
from math import sqrt
from statistics import fmean, stdev

from cardnight.dsl.loader.finder import known_games
from cardnight.interpreter import load
from cardnight.interpreter.bots.base import Reflex, ask, play_bot
from cardnight.interpreter.bots.roster import bot_names, make_bot


def table_size(game):
    return min(game.player_counts, key=lambda count: abs(count - 4))


def payoff(game, bot, seat, players, seed):
    bots = [bot if each == seat else Reflex() for each in range(players)]
    state = game.start(players, seed)
    while not state.over:
        play_bot(bots, state, seed)
    return float(state.payoffs[seat])


def gain(game, name, players, games):
    """The mean, and half the width of its interval."""
    bot = make_bot(name, game)
    gains = [
        payoff(game, bot, seed % players, players, seed) - payoff(game, Reflex(), seed % players, players, seed)
        for seed in range(games)
    ]
    return fmean(gains), student(games - 1) * stdev(gains) / sqrt(games)


def student(freedom):
    """The 97.5th percentile of Student's t, to within 1% from 5 degrees of freedom up."""
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2


def slowest_answer(game, name):
    """In CPU seconds, of the first real choice at the smallest and at the largest table."""
    bot, times = make_bot(name, game), [0.0]
    for players in {game.player_counts[0], game.player_counts[-1]}:
        state = game.start(players, 1)
        while not state.over and len(state.moves(state.to_act[0])) == 1:
            play_bot([Reflex()] * players, state, 1)
        if not state.over:
            start = time.process_time()
            ask(bot, state, state.to_act[0], 1)
            times.append(time.process_time() - start)
    return max(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--bot", default="search")
    parser.add_argument("--games", type=int, default=150)
    parser.add_argument("--players", type=int, help="the nearest to 4 unless given")
    parser.add_argument("--timing", action="store_true", help="time single answers instead")
    given = parser.parse_args()
    for name in given.names or sorted(known_games()):
        game = load(name)
        if given.bot.partition(":")[0] not in bot_names(game):
            continue
        if given.timing:
            print(f"| {name} | {slowest_answer(game, given.bot):.2f} s |", flush=True)
        else:
            mean, half = gain(game, given.bot, given.players or table_size(game), given.games)
            print(f"| {name} | {mean:+.2f} ± {half:.2f} |", flush=True)


if __name__ == "__main__":
    main()
