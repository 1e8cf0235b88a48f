"""Numbered actions lead to every legal move, once each, and to nothing else."""

import random

import numpy as np
import pytest
from own_files import any_rules, game_named, positions
from shipped import shipped

from cardnight.interpreter import IllegalMove, load
from cardnight.interpreter.engine.model.offers import up_to

RULES = """
players: 2
deck: {copies: %d}
zones: {table: public, rows: {seen: public, piles: 3}}
phases:
  play:
    - deal %d to each player
    - ask first(players):
%s
payoff: 0
"""


@pytest.fixture
def start(tmp_path):
    def start(choices, cards=5, copies=1):
        lines = "\n".join(f"        {choice}:" for choice in choices.split("; "))
        (tmp_path / "game.yaml").write_text(RULES % (copies, cards, lines))
        return load(tmp_path / "game.yaml").start(seed=3)

    return start


def plain(move):
    word, *picks = str(move).split()
    return (word, *sorted(picks)) if "cards" in move.form.kinds else (word, *picks)


def ends(draft):
    assert draft.legal or draft.move
    return [draft] if draft.move else [end for action in draft.legal for end in ends(draft.then(action))]


def assert_leads_to_all(state, seat):
    first = state.draft(seat)
    found = ends(first)
    assert sorted(plain(end.move) for end in found) == sorted(set(map(plain, state.moves(seat))))
    assert all(first.way_to(end.move) == end.taken for end in found[::7])


def any_end(draft, luck):
    while draft.move is None:
        draft = draft.then(luck.choice(np.flatnonzero(draft.mask)))
    return draft


@any_rules("texas-holdem", "cassino", "go-fish", "old-maid", 1, 2, 3)
def test_in_any_game(name):
    luck = random.Random(1)
    for state in positions(game_named(name), 1, 30):
        for seat in state.to_act[:1]:
            if all(up_to(values, 300) is not None for _, values in state.moves(seat).menu):
                assert_leads_to_all(state, seat)
            assert any_end(state.draft(seat), luck).move in state.moves(seat)


@pytest.mark.parametrize(
    "choices",
    [
        "lay 0 to 5 cards from hand; pass",
        "lay 2 cards from hand, pile from rows",
        "lay pile from rows, 0 to 2 cards from hand",
        "lay card from hand; lay 1 to 2 cards from hand, pile from rows; lay",
        "lay card from hand, mate from hand where mate is not card",
        "take 1 to 2 cards from dealer.hand by place",
        "bid n from -120 to 1100",
        "bid n from count(hand) * 30 to 1200, suit from suits if n mod 100 is 7",
        "bid n from (1/3, 2.5, count(hand), -1000, 100, 1000)",
        'call word from ("high", "low"), other from players; call rank from ranks',
    ],
)
def test_in_each_kind_of_choice(start, choices):
    assert_leads_to_all(start(choices), 0)


def test_cards_that_print_alike_are_one_way(start):
    assert_leads_to_all(start("lay 1 to 2 cards from hand", 30, 4), 0)


def test_a_range_of_trillions_takes_a_few_actions(start):
    state = start("bid n from 5 to 4000000000000")
    names, draft = state.game.actions(), state.draft(0)
    assert len(names) < 120
    for name in ("bid ...", *(f"...{digit}" for digit in "400000000000")):
        draft = draft.then(names.index(name))
    assert [names[action] for action in draft.legal] == ["...0", "done"]
    assert str(draft.then(names.index("...0")).move) == "bid 4000000000000"


@pytest.mark.parametrize(
    "choice",
    [
        "lay 5 to 20 cards from hand",
        "lay 6 cards from hand if all(card.rank not in (K, A) for card in cards)",
        "lay pile from rows, 3 to 9 cards from hand if count(cards where card.suit is hearts) is 2",
    ],
)
def test_a_huge_choice_is_never_listed(start, choice):
    state, luck = start(choice, 24), random.Random(1)
    first = state.draft(0)
    moves = {str(any_end(first, luck).move) for _ in range(6)}
    assert len(moves) > 3
    assert all(move in state.moves(0) for move in moves)


def test_most_moves_are_one_action_with_a_plain_name():
    assert shipped("kuhn-poker").actions() == ("check", "call", "fold", "bet 1", "raise 2", "raise 3")
    state = load("hearts", {"passing": False}).start(seed=1)
    (action,) = state.draft(state.to_act[0]).legal
    assert state.game.actions()[action] == "play 2c" == str(state.draft(state.to_act[0]).then(action).move)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (1, r"Action 1 \(`call`\) is not legal now. Take 0 \(`check`\) or 3 \(`bet 1`\)."),
        (6, "There is no action 6: the actions are 0 to 5."),
        ("check", "There is no action 'check'"),
    ],
)
def test_a_wrong_action_is_refused(action, message):
    with pytest.raises(IllegalMove, match=message):
        shipped("kuhn-poker").start().draft(0).then(action)


def test_a_seat_that_is_not_to_act_has_none():
    draft = shipped("kuhn-poker").start().draft(1)
    assert (draft.legal, draft.move, draft.mask.sum()) == ([], None, 0)
