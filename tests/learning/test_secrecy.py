"""Two states that a seat cannot tell apart give it the same facts, and so the same odds whatever it has learnt."""

from contextlib import suppress

import pytest
from bots.tables import position, twin, written
from generator import game_of, rule_file
from shipped import shipped, some_games

from cardnight.interpreter import GameFault
from cardnight.interpreter.bots.base import Reflex, play_bot
from cardnight.interpreter.engine.vectors import WIDTH
from cardnight.interpreter.learning.brain import FIRST_FACT, Brain, weigh
from cardnight.interpreter.learning.school import senses_of
from cardnight.interpreter.learning.senses.scene import Scales
from cardnight.interpreter.learning.survey import zeros


def facts(state, seat):
    """All that the network is told of the table and of each move."""
    senses, notes = senses_of(state.game), zeros(50_000)
    scales = Scales([1] * senses.gauges, *[[]] * 6, notes, zeros(2 * senses.gauges))
    brain = Brain(scales, zeros(FIRST_FACT * WIDTH), [1, 1 << 60], [], [], [])
    found = weigh(senses, brain, state.core, seat, state.core.menu_of(seat))
    return [state.core.code.notation.move(*move) for move in found.moves], notes[: notes[0] + 1]


def compared(game, players, seeds, times):
    """How many twins were found, at these numbers of decisions."""
    count = 0
    for seed in seeds:
        with suppress(GameFault):
            state = game.start(players, seed)
            while state.to_act and state.core.decisions <= max(times):
                seat = state.to_act[-1]
                if state.core.decisions in times and (other := twin(state, seat)):
                    assert facts(state, seat) == facts(other, seat), (seed, state.core.decisions)
                    count += 1
                play_bot([Reflex()] * players, state, seed)
    return count


@some_games(quick=("boo-ray", "golf", "seven-twenty-seven"))
def test_other_hidden_cards_give_the_same_facts(name):
    game = shipped(name)
    assert compared(game, min(game.player_counts, key=lambda count: abs(count - 4)), range(3), (0, 1, 5, 14, 27))


@pytest.mark.parametrize("first", [0, *(pytest.param(each, marks=pytest.mark.exhaustive) for each in range(4, 120, 4))])
def test_so_it_is_in_generated_games(first):
    for seed in range(first, first + 4):
        game = game_of(rule_file(seed))
        compared(game, game.min_players, range(2), (0, 1, 2, 4, 7))


LEAKS = {
    "a loop that is left": "- repeat 1 times: [{if RED: [set known to 1, stop repeating]}]",
    "steps after it is left": "- repeat 1 times: [{if RED: [stop repeating]}, set known to 1]",
    "a count of rounds": "- repeat (1 if RED else 2) times: [add 1 to known, collect 0 from dealer]",
    "two ways that look alike": "- if RED: [set known to 1, deal 1 to heap]\n    - else: [deal 1 to heap]",
    "like choices": "- if RED: [set known to 1, {ask dealer: [wait]}]\n    - else: [{ask dealer: [wait]}]",
    "whose name is set": "- set (dealer if RED else left_of(dealer)).mark to 1",
    "who will be asked": "- set next to (dealer if RED else left_of(dealer))",
}
LEAKY = """
players: 2
zones: {heap: hidden}
each deal: {known: 0, player.mark: 0, next: dealer}
define: {guess: known + mark}
phases:
  play:
    - deal 1 to each player
    STEPS
    - ask first(players): [believe, doubt]
    - ask next: [nod]
payoff: guess
"""


@pytest.mark.parametrize("leak", LEAKS)
def test_a_name_that_hangs_on_a_hidden_card_is_no_fact(tmp_path, leak):
    steps = LEAKS[leak].replace("RED", "top(dealer.hand).suit is hearts")
    game = written(tmp_path, LEAKY.replace("STEPS", steps))
    red, black = (position(game, 2, f"2c {card}", ["wait"] * ("wait" in steps)) for card in ("9h", "9s"))
    assert red.core.v != black.core.v
    assert red.view(0) == black.view(0)
    assert facts(red, 0) == facts(black, 0)


SECRET_BIDS = """
players: 2
each deal: {player.bid: 0}
phases:
  play:
    - ask each player:
        bid amount from 1 to 3 secretly: [set bid to amount]
    - ask each player secretly: [hide, seek]
    - ask each player: [believe, doubt]
payoff: bid
"""


def test_a_seat_recalls_its_own_secret_and_not_anothers(tmp_path):
    game = written(tmp_path, SECRET_BIDS)
    usual, theirs, mine = (
        facts(position(game, 2, moves=moves.split(",")), 0)
        for moves in ("bid 1,bid 1,hide,hide", "bid 1,bid 3,hide,seek", "bid 3,bid 1,hide,hide")
    )
    assert usual == theirs != mine


@pytest.mark.parametrize(("name", "zones"), [("whist", {"taken"}), ("boo-ray", {"taken"}), ("five-card-draw", set())])
def test_tricks_are_remembered_and_discards_are_not(name, zones):
    game = shipped(name)
    sites = zip(game.lowered.code.layout.sites, senses_of(game)._sight.is_remembered, strict=True)
    assert {site.zone.name for site, is_remembered in sites if is_remembered} == zones
