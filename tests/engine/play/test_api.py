import copy
import json
import os
import pickle
import subprocess
import sys
from fractions import Fraction

import pytest

from cardnight.interpreter import CardnightError, GameFault, IllegalMove, RulesError, SetupError, load


def finish(state):
    while not state.over:
        seat = state.to_act[0]
        state.play(seat, state.moves(seat)[0])
    return state


def test_the_same_seed_gives_the_same_game_in_another_process():
    program = (
        "import json; from cardnight.interpreter import load\n"
        "state = load('seven-twenty-seven').start(5, 7)\n"
        "while not state.over: state.play(state.to_act[0], state.moves(state.to_act[0])[0])\n"
        "print(json.dumps(state.view(2)))"
    )
    other = subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": "123"})
    assert json.loads(other) == finish(load("seven-twenty-seven").start(5, 7)).view(2)


def test_a_seed_deals_the_same_cards_in_every_version():
    hands = [load("boo-ray").start(4, seed).view(0)["zones"] for seed in (1, -1)]
    first, second = (next(zone["cards"] for zone in zones if zone["owner"] == 0) for zones in hands)
    assert first == ["5h", "Js", "Kc", "9s", "Kh"]
    assert first != second


def test_a_stacked_deck_lies_on_top_in_any_spelling_and_the_rest_below_at_random():
    game = load("boo-ray")
    hands = {
        tuple(
            next(
                zone["cards"]
                for zone in game.start(4, seed, decks=[["A♠", "2c", "3c", "4c", "10H"]]).view(0)["zones"]
                if zone["owner"] == 0
            )
        )
        for seed in range(3)
    }
    assert {hand[:2] for hand in hands} == {("As", "Th")} and len(hands) == 3


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"players": 3}, "Boo Ray is for 4 to 10 players, not 3"),
        ({"players": "4"}, "not '4'"),
        ({"players": 4, "seed": "x"}, "seed must be a whole number"),
        ({"players": 4, "stacks": [5, 5]}, "4 players but 2 stacks"),
        ({"players": 4, "stacks": [5, 5, 2.5, 5]}, "third stack is 2.5"),
        ({"players": 4, "decks": [["As", "1x"]]}, "deck 1, card 2: `1x` is not a card"),
        ({"players": 4, "decks": [["As"], ["Kd", "kd"]]}, "deck 2, card 2: Kd is there more often"),
        ({"players": 4, "decks": [["Jk"]]}, "Jk is not among the cards"),
    ],
)
def test_a_wrong_start_names_its_cause(setup, message):
    with pytest.raises(SetupError, match=message):
        load("boo-ray").start(**setup)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("boo-ray", {"penalti": 1}, "no option `penalti`. Did you mean `penalty`"),
        ("boo-ray", {"ante": -1}, "`ante` cannot be -1. It must be a whole number of at least 0"),
        ("boo-ray", {"ante": 0.5}, "cannot be 0.5"),
        ("boo-ray", {"ante": True}, "cannot be True"),
        ("boo-ray", {"ante": float("nan")}, "cannot be nan"),
        ("boo-ray", {"ante": 10**5000}, "so large a number"),
        ("boo-ray", {"tricks_to_win": 6}, "from 1 to 5"),
        ("numbers", {"min_bet": 5}, r"from 1 to 4 \(max_bet\)"),
        ("numbers", {"max_raises": -1}, "at least 0"),
        ("numbers", {"declare": "perhaps"}, "`true` or `false`"),
        ("screw-your-neighbor", {"lives": 0}, "at least 1"),
        ("texas-holdem", {"limit": "spread"}, "`none`, `pot` or `fixed`"),
        ("boo-rey", {}, "Did you mean `boo-ray`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_game_or_option_names_its_cause(name, options, message):
    with pytest.raises(SetupError, match=message):
        load(name, options)


def test_options_take_text_and_pythons_own_values():
    game = load("seven-twenty-seven", {"LOW": "6.5", "high": 27.5, "declare": "no", "draw-face-up": False})
    assert [game.options[name] for name in ("low", "high", "declare", "draw_face_up")] == [
        Fraction(13, 2),
        27.5,
        False,
        False,
    ]
    assert load("texas-holdem", {"limit": None}).options["limit"] == "none"


@pytest.mark.parametrize(
    ("seat", "move", "message"),
    [
        (1, "discard", "not the turn of seat 1, but of seat 0"),
        (9, "discard", "no seat 9"),
        (None, "discard", "no seat None"),
        (0, "discrad", "Did you mean `discard`"),
        (0, "", "You can `discard 0-5 of As Ks Qs Js Ts`"),
        (0, None, "`none` is not a move here"),
        (0, "discard 2c", "You cannot discard 2c. Choose from As Ks Qs Js Ts"),
        (0, "discard As as", "As is named too often"),
        (0, "discard \x1b[2J", "You cannot discard [^\x1b]*$"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(seat, move, message):
    deck = ["As", "2c", "2d", "2h", "Ks", "3c", "3d", "3h", "Qs", "4c", "4d", "4h", "Js", "5c", "5d", "5h", "Ts"]
    state = load("boo-ray").start(4, 0, decks=[deck])
    for each in (3, 1, 0, 2):
        state.play(each, "STAY")
    before = state.view(0)
    with pytest.raises(IllegalMove, match=message):
        state.play(seat, move)
    assert state.view(0) == before
    state.play(0, "discard 10♠, as")


def test_a_sealed_choice_cannot_be_made_twice():
    state = load("boo-ray").start(4, 0)
    state.play(2, "stay")
    assert state.to_act == [0, 1, 3] and len(state.moves(2)) == 0
    with pytest.raises(IllegalMove, match="already chosen"):
        state.play(2, "drop")


def test_a_huge_range_of_bets_is_a_lazy_sequence():
    state = load("texas-holdem").start(stacks=[10**12] * 3)
    moves = state.moves(2)
    assert len(moves) == 2 + 10**12 - 3
    assert [str(move) for move in (*moves[:3], moves[-1])] == ["fold", "call", "raise 4", f"raise {10**12}"]
    assert "raise to 123456789" in moves and "raise 3" not in moves
    with pytest.raises(IndexError):
        moves[len(moves)]
    assert len(json.dumps(state.view(2)["choices"])) < 600


def test_a_copy_is_independent_and_has_the_same_future():
    state = load("screw-your-neighbor").start(5, 3)
    before = state.view(0)
    ends = [finish(each).view(0) for each in (state.copy(), copy.deepcopy(state), pickle.loads(pickle.dumps(state)))]
    assert state.view(0) == before
    assert ends == [finish(state).view(0)] * 3


def test_cards_that_print_alike_are_one_move(rules):
    game = rules("""
        players: 1
        deck: {ranks: A K, suits: spades, copies: 2}
        zones: {out: public}
        phases:
          play:
            - deal all to each player
            - ask each player:
                lay 1 to 2 cards from hand:
                  - move cards to out
                play card from hand:
    """)
    state = game.start(1, decks=[["As", "Ks", "As", "Ks"]])
    assert sorted(map(str, state.moves(0))) == [
        "lay As",
        "lay As As",
        "lay As Ks",
        "lay Ks",
        "lay Ks Ks",
        "play As",
        "play Ks",
    ]


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        (["deal 30 + pot to each player"], "empty-deck"),
        (["collect 1/2 from each player"], "bad-number"),
        (["collect 0 - count(players) from each player"], "bad-number"),
        (["let x be 1 / count(winners)"], "bad-number"),
        (["let x be top(dealer.hand)"], "no-value"),
        (["eliminate each player"], "everyone-out"),
        (["repeat until deck is empty: [shuffle deck]"], "endless"),
        (["repeat 99 times: [set n to n * n]"], "limit"),
        (["ask dealer: {play card from hand: []}"], "no-move"),
    ],
)
def test_a_fault_names_the_line_and_the_seed(rules, steps, code):
    game = rules(f"players: 2\neach deal: {{n: 2}}\nphases:\n  play:\n    - ask dealer: [go]\n    - {steps[0]}\n")
    state = game.start(2, seed=77)
    with pytest.raises(GameFault, match="2 players and seed 77") as caught:
        state.play(1, "go")
    assert (caught.value.diagnostic.code, caught.value.diagnostic.span.line) == (code, 6)
    assert state.to_act == [] and not state.over
    with pytest.raises(IllegalMove, match="stopped at a fault"):
        state.play(1, "go")


def test_a_pot_that_nobody_gets_is_a_fault(rules):
    with pytest.raises(GameFault, match="a pot of 2 that nobody gets"):
        rules("players: 2\nphases: {ante: [collect 1 from each player]}").start(2)


def test_a_game_without_end_is_a_fault(rules):
    text = "players: 2\ndeck: {ranks: RANKS}\nphases: {deal: [deal 1 to each player]}\nuntil: deal_number < 0"
    with pytest.raises(GameFault, match="had not ended after 5000 deals"):
        rules(text.replace("RANKS", "K A")).start(2)
    # Shuffling a full deck so often is more work than may be done between two decisions.
    with pytest.raises(GameFault, match="deals, without asking anyone anything"):
        rules(text.replace("RANKS", "2 to A")).start(2)


def test_every_error_is_a_cardnight_error_and_can_be_pickled(rules):
    with pytest.raises(RulesError) as caught:
        rules("players: 2\nphases: {deal: [deal 1 to each playr]}")
    assert isinstance(caught.value, CardnightError)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize("name", ["kuhn-poker", "texas-holdem", "hearts", "five-card-draw", "go-fish"])
def test_moves_are_a_sequence_whatever_the_menu(name):
    state = load(name).start(seed=1)
    seat = state.to_act[0]
    moves, again = state.moves(seat), state.copy().moves(seat)
    texts = [str(move) for move in moves]
    assert len(moves) == len(texts) == len(set(texts)) > 1
    assert [str(again[place]) for place in range(-len(texts), len(texts))] == texts * 2
    assert moves[1::-1] == [moves[1], moves[0]]
    assert texts[-1] in moves
    with pytest.raises(IndexError):
        moves[len(texts)]
