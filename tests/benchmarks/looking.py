"""What it costs to look at every decision of Hearts, beside OpenSpiel with its information-state tensor.

    pip install -e '.[openspiel]' && python tests/benchmarks/looking.py [ROUNDS]

Every contender gets a short turn in each round, in CPU time, so a change in the machine's pace falls on all alike.
A ratio is the median of the rounds' own ratios. The last table has the same deals at the start and at the end of a
long game, and on a fresh copy of the state each time, as a search has it.
"""

import os
import platform
import random
import statistics
import sys
import time
from functools import partial
from importlib.metadata import version

import pyspiel
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

from cardnight.interpreter import load

DEALS = 10  # in a turn
LONG = 200  # deals
RANDOM = random.Random(0)
choice = RANDOM.choice


def unseen(state):
    while not state.over:
        seat = state.to_act[0]
        state.play(seat, choice(state.moves(seat)))


def observed(state):
    while not state.over:
        seat = state.to_act[0]
        state.observe(seat)
        state.play(seat, choice(state.moves(seat)))


def viewed(state):
    told = [0] * state.players
    while not state.over:
        seat = state.to_act[0]
        told[seat] += len(state.view(seat, told[seat])["history"])
        state.play(seat, choice(state.moves(seat)))


def keyed(state):
    while not state.over:
        seat = state.to_act[0]
        state.key(seat)
        state.play(seat, choice(state.moves(seat)))


def theirs(state, look=pyspiel.State.information_state_tensor):
    while not state.is_terminal():
        if not state.is_chance_node():
            look(state)
        state.apply_action(choice(state.legal_actions()))


def rate(play, start):
    began = time.process_time()
    for _ in range(DEALS):
        play(start())
    return DEALS / (time.process_time() - began)


def race(passing, rounds):
    game = load("hearts", {"passing": passing, "max_deals": 1})
    # OpenSpiel first draws a direction to pass in: 0 is none, and 1 is to the left.
    root = pyspiel.load_game(f"hearts(pass_cards={str(passing).lower()})").new_initial_state().child(int(passing))
    ours = {"no look": unseen, "observe": observed, "view(seat, since)": viewed, "key": keyed}
    runs = {name: (play, lambda: game.start(4, RANDOM.getrandbits(30))) for name, play in ours.items()}
    runs["OpenSpiel"] = theirs, root.clone
    # `information_state_tensor` makes a list of Python floats, which is most of its cost. An observer fills one array.
    observer = make_observation(root.get_game(), INFO_STATE_OBS_TYPE)
    runs["its observer"] = partial(theirs, look=lambda it: observer.set_from(it, it.current_player())), root.clone
    rates = [{name: rate(*run) for name, run in runs.items()} for _ in range(rounds)]
    print(f"\nOne deal, {'with' if passing else 'no'} passing")
    for name in runs:
        deals = statistics.median(each[name] for each in rates)
        ratio = statistics.median(each[name] / each["OpenSpiel"] for each in rates)
        print(f"  {name:20}{deals:>8,.0f} deals/s {ratio:6.2f} times OpenSpiel")


def deal_of(state, look):
    """Microseconds for each decision of the deal that the state is at the start of."""
    state, began = state.copy(), time.process_time()
    for _ in range(52):
        seat = state.to_act[0]
        state = state.copy()
        look(state, seat)
        state.play(seat, choice(state.moves(seat)))
    return (time.process_time() - began) / 52 * 1e6


def growth(rounds):
    looks = {"observe": lambda state, seat: state.observe(seat), "key": lambda state, seat: state.key(seat)}
    looks["view(seat, since)"] = lambda state, seat: state.view(seat, state.core.events - 10)
    late = load("hearts", {"passing": False, "game_at": 10**6}).start(4, 0)
    early = late.copy()
    for _ in range(52 * LONG):
        late.play(late.to_act[0], choice(late.moves(late.to_act[0])))
    for state in (early, late):
        for seat in range(4):
            state.observe(seat), state.key(seat), state.view(seat)
    print(f"\nA copy, a look and a move, in deal 1 and in deal {LONG + 1}")
    for name, look in looks.items():
        costs = [(deal_of(early, look), deal_of(late, look)) for _ in range(rounds)]
        first, last = map(statistics.median, zip(*costs, strict=True))
        print(f"  {name:20}{first:8.0f} µs {last:8.0f} µs")


def main(rounds):
    print(f"Python {platform.python_version()}, open-spiel {version('open-spiel')}; load {os.getloadavg()[0]:.1f}")
    race(False, rounds)
    race(True, rounds)
    growth(rounds)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 31)
