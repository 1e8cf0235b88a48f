"""Games a second under random legal play: cardnight and its peers, in one run on one core.

    pip install -e '.[benchmark]' && python tests/benchmarks/speed.py [ROUNDS]

Every contender gets a short turn in each round, so a change in the machine's pace falls on all alike. A rate is
the median over the rounds, in CPU time, and a ratio is the median of the rounds' own ratios. Compiling is not
counted here; against_release.py measures it.
"""

import os
import platform
import random
import resource
import statistics
import sys
import time
from importlib.metadata import version

import pokerkit
import pyspiel
import rlcard

from cardnight.interpreter import load, simulate

TURN = 0.5  # seconds; long enough that the summing-up at the end of a simulation weighs little
os.environ.setdefault("CARDNIGHT_ENGINE", "native")
RANDOM = random.Random(0)
choice = RANDOM.choice


def one_by_one(play):
    def run(games):
        for _ in range(games):
            play()

    return run


def in_simulate(game, players, workers=1):
    def run(games):
        simulate(game, games=games, players=players, bots="random", seed=RANDOM.getrandbits(30), workers=workers)

    return run


def by_api(game, players):
    def play():
        state = game.start(players, RANDOM.getrandbits(30))
        while not state.over:
            seat = state.to_act[0]
            state.play(seat, choice(state.moves(seat)))
        return state.payoffs

    return one_by_one(play)


def betting_by_api(game, players):
    """A kind of move first, then its size, as PokerKit is driven; or nearly every move would be a raise."""

    def play():
        state = game.start(players, RANDOM.getrandbits(30))
        while not state.over:
            seat = state.to_act[0]
            moves = state.moves(seat)
            plain = 1 if str(moves[0]) == "check" else 2
            kind = RANDOM.randrange(min(len(moves), plain + 1))
            state.play(seat, moves[kind if kind < plain else RANDOM.randrange(plain, len(moves))])
        return state.payoffs

    return one_by_one(play)


def open_spiel(game, start):
    def stepped():
        state = start()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
        return state.returns()

    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    return {
        "OpenSpiel from Python": one_by_one(stepped),
        "OpenSpiel all in C++": one_by_one(lambda: pyspiel.evaluate_bots(start(), bots, RANDOM.getrandbits(31))),
    }


def in_cpp(name):
    game = pyspiel.load_game(name)
    return {"OpenSpiel all in C++": open_spiel(game, game.new_initial_state)["OpenSpiel all in C++"]}


def rlcard_leduc():
    table = rlcard.make("leduc-holdem", {"seed": 0})

    def play():
        seen = table.reset()[0]
        while not table.is_over():
            seen = table.step(choice(list(seen["legal_actions"])))[0]
        return table.get_payoffs()

    return one_by_one(play)


def pokerkit_holdem():
    rules = pokerkit.NoLimitTexasHoldem(tuple(pokerkit.Automation), True, 0, (1, 2), 2)

    def play():
        hand = rules(200, 6)
        while hand.status:
            kinds = ["fold"] * hand.can_fold() + ["call"] + ["raise"] * hand.can_complete_bet_or_raise_to()
            if (kind := choice(kinds)) == "raise":
                sizes = (
                    hand.min_completion_betting_or_raising_to_amount,
                    hand.max_completion_betting_or_raising_to_amount,
                )
                hand.complete_bet_or_raise_to(RANDOM.randint(*sizes))
            elif kind == "fold":
                hand.fold()
            else:
                hand.check_or_call()

    return one_by_one(play)


def copying(game, players):
    """Copies of a state in mid-game."""
    state = game.start(players, 1)
    for _ in range(players // 2):
        state.play(state.to_act[0], state.moves(state.to_act[0])[-1])
    return one_by_one(state.copy)


def timed(run, count, clock=time.process_time):
    start = clock()
    run(count)
    return count / (clock() - start)


def fitting(run):
    """How many fill a turn."""
    run(1)
    count = 2
    while count / (rate := timed(run, count)) < TURN / 5:
        count *= 3
    return int(rate * TURN) + 1


def race(title, game, players, api, peers, rounds):
    runs = {"simulate": in_simulate(game, players), "public API": api(game, players), **peers}
    runs["state.copy()"] = copying(game, players)
    counts = {name: fitting(run) for name, run in runs.items()}
    rates = [{name: timed(run, counts[name]) for name, run in runs.items()} for _ in range(rounds)]
    decisions = simulate(game, games=2000, players=players, bots="random", seed=0, workers=1).sizes["decisions"].mean

    def ratio(one, other):
        return statistics.median(each[one] / each[other] for each in rates)

    print(f"\n{title}, {decisions:.1f} decisions a game")
    for name in list(runs)[:-1]:
        rate = statistics.median(each[name] for each in rates)
        print(f"  {name:24}{rate:>10,.0f} games/s   simulate is {ratio('simulate', name):6.2f} times this")
    print(f"  a copy costs {ratio('public API', 'state.copy()') * decisions:.1f} decisions through the API")


def scaling(game, players, games):
    gains = [
        timed(in_simulate(game, players, 2), games, time.perf_counter)
        / timed(in_simulate(game, players, 1), games, time.perf_counter)
        for _ in range(3)
    ]
    print(f"\nTwo workers give {statistics.median(gains):.2f} times one ({games:,} deals of Hearts, by the wall clock)")
    print(f"A worker took {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB at most")


def main(rounds):
    peers = ", ".join(f"{name} {version(name)}" for name in ("open-spiel", "rlcard", "pokerkit"))
    print(f"Python {platform.python_version()}, {peers}; {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    random.seed(0)  # PokerKit's shuffles
    hearts = load("hearts", {"passing": False, "max_deals": 1})
    their_hearts, their_leduc = pyspiel.load_game("hearts(pass_cards=false)"), pyspiel.load_game("leduc_poker")
    # OpenSpiel draws a direction to pass in even when nobody passes; action 0 is "no pass".
    peers = open_spiel(their_hearts, their_hearts.new_initial_state().child(0).clone)
    race("Hearts, one deal, no passing", hearts, 4, by_api, peers, rounds)
    peers = {"RLCard": rlcard_leduc(), **open_spiel(their_leduc, their_leduc.new_initial_state)}
    race("Leduc", load("leduc-poker"), 2, by_api, peers, rounds)
    peers = {"PokerKit": pokerkit_holdem()}
    race("No-limit hold'em, six players", load("texas-holdem"), 6, betting_by_api, peers, rounds)
    for title, name, players, options, theirs in (
        ("Spades, one deal", "spades", 4, {"max_deals": 1}, "spades"),
        ("Euchre, one deal", "euchre", 4, {"max_deals": 1}, "euchre"),
        ("Cribbage to 121", "cribbage", 2, {}, "cribbage(players=2)"),
        ("Gin Rummy, one deal", "gin-rummy", 2, {"max_deals": 1}, "gin_rummy"),
    ):
        race(title, load(name, options), players, by_api, in_cpp(theirs), rounds)

    scaling(hearts, 4, 3_000_000)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 7)
