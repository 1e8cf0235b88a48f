"""Two games that look alike to a seat, but for what is worked out for it, have the same words too."""

from random import Random

import pytest
from generator import game_of, rule_file
from shipped import every_game
from telling import played, written

from cardnight.interpreter import GameFault, load
from cardnight.interpreter.engine.model.offers import random_move
from cardnight.interpreter.engine.model.rng import Dice
from cardnight.interpreter.engine.text.moves import Move

WORKED_OUT = ("does", "price", "limit", "edge")


def bare(view):
    events = [each for each in view["history"] if each["event"] != "unwon" and not each.get("derived")]
    parts = {"history": events, "choices": view["choices"]}
    return view | {
        key: [{name: value for name, value in each.items() if name not in WORKED_OUT} for each in items]
        for key, items in parts.items()
    }


def compared(one, other):
    """How many seats see the two alike."""
    pairs = [(one.view(seat), other.view(seat)) for seat in {one.to_act[0] if one.to_act else 0, 0}]
    alike = [pair for pair in pairs if bare(pair[0]) == bare(pair[1])]
    assert all(mine == theirs for mine, theirs in alike)
    return len(alike)


def played_with_two_cards_changed(game, seed, most_moves):
    one, draw, dice = game.start(seed=seed), Random(seed), Dice(seed)
    deck = [one.core.code.pack.faces[card] for card in reversed(one.orders()[0])]
    here, there = draw.randrange(min(len(deck), 12)), draw.randrange(len(deck))
    deck[here], deck[there] = deck[there], deck[here]
    other, count = game.start(seed=seed, decks=[deck]), 0
    for _ in range(most_moves):
        count += (alike := compared(one, other))
        if not alike or one.over:
            break
        seat = one.to_act[0]
        move = str(Move(*random_move(one.moves(seat).menu, dice), one.core.code.notation))
        if seat not in other.to_act or move not in other.moves(seat):
            break
        one.play(seat, move)
        other.play(seat, move)
    return count


@pytest.mark.exhaustive
@every_game
def test_in_a_shipped_game(name):
    assert sum(played_with_two_cards_changed(load(name), seed, 60) for seed in range(12))


@pytest.mark.exhaustive
def test_in_generated_games():
    count = 0
    for seed in range(200):
        game = game_of(rule_file(seed))
        for deal in range(4):
            try:
                count += played_with_two_cards_changed(game, deal, 12)
            except GameFault:
                continue
    assert count > 500


GO = "- ask dealer: {go: [collect %s from player]}"
IF_ACE = "- if top(heap).rank is A:"


@pytest.mark.parametrize(
    "steps",
    [
        "- ask dealer:\n    go: [collect count(heap where card.rank is A) from player]",
        "- ask dealer:\n    go: [{if top(heap).rank is A: [collect 1 from player]}]",
        f"{IF_ACE} [set toll to 5]\n{GO % 'toll'}",
        f"{IF_ACE} [set toll to 5, shuffle deck]\n- else: [shuffle deck]\n{GO % 'toll'}",
        f"{IF_ACE} [do offer(1)]\n- else: [do offer(2)]",
        f"{IF_ACE}\n  {GO % 1}\n- else:\n  {GO % 2}",
        f"- set (dealer if top(heap).rank is A else seat(0)).debt to 3\n{GO % 'debt'}",
        f"{IF_ACE} [collect 1 from dealer]\n- else: [collect 1 from dealer]",
        f"{IF_ACE} [do fine]\n- else: [collect 1 from dealer]",
        "- collect 1 from last where top(heap).rank is A\n- collect 1 from last where pot is 2",
    ],
)
def test_in_rules_that_hang_on_a_hidden_card(tmp_path, steps):
    rest = """
zones: {heap: hidden}
each deal: {toll: 1, player.debt: 0}
define:
  last: top(players, 1)
procedures:
  offer(sum): [{ask dealer: {take: [collect sum from player]}}]
  fine: [{if pot > 1: [collect 1 from dealer]}]
win: {highest: 0}"""
    path = written(tmp_path, f"- collect 1 from each player\n- deal 1 to heap\n{steps}", rest)
    assert compared(played(path, "As 2s"), played(path, "2s As"))
