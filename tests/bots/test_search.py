import pickle
from collections import Counter

import pytest
from benchmarks.bot_strength import gain
from bots.tables import answer, position, written

from cardnight.interpreter import SetupError, load
from cardnight.interpreter.bots.base import Turn
from cardnight.interpreter.bots.roster import OPPONENT, make_bot
from cardnight.interpreter.bots.search import playouts


def answers(state, playouts=200, times=3):
    return Counter(answer(f"search:{playouts}", state, seed) for seed in range(times))


def test_declares_both_with_five_ace_ace():
    draws = ["hit", "stand", "stand", "stand", *["check"] * 4, *["stand"] * 4, *["check"] * 4]
    state = position(load("seven-twenty-seven"), 4, "5s 9c 8d 6c As 9d 8h Kc Ah", draws)
    assert answers(state).keys() == {"both"}
    assert answer("search", state) == "both"


def test_keeps_a_king_and_swaps_an_ace():
    game = load("screw-your-neighbor")
    assert answer("search", position(game, 4, "Ks")) == "keep"
    assert answers(position(game, 4, "Ks")).keys() == {"keep"}
    assert answers(position(game, 4, "As")).keys() == {"swap"}


def test_stays_with_the_three_top_trumps_and_keeps_them():
    deck = "As 4c 5c 6c Ks 7c 8c 9c Qs Tc Jc Qc 2c 4d 5d 6d 3d 8d 9d Td 2s"
    state = position(load("boo-ray"), 4, deck)
    assert answer("search", state) == "stay"
    assert answers(state).keys() == {"stay"}
    assert not {"As", "Ks", "Qs"} & set(answer("search", position(state.game, 4, deck, ["stay"] * 4)).split())


def test_stands_on_a_perfect_hand():
    assert answers(position(load("seven-twenty-seven"), 4, "3s 9c 8d Qc 4h")).keys() == {"stand"}


@pytest.mark.parametrize(
    ("hand", "moves", "expected"),
    [
        ("As Ah", ["raise 200"], {"call"}),
        ("As Ah", ["call", "check", "check", "bet 4"], {"call", "raise 8", "raise 10", "raise 16"}),
        ("7s 2h", ["raise 200"], {"fold"}),
        ("7s 2h", ["call", "check", "check", "bet 4"], {"fold"}),
    ],
)
def test_stays_with_good_hands_and_lets_rubbish_go(hand, moves, expected):
    one, two = hand.split()
    state = position(load("texas-holdem"), 2, f"{one} 3c {two} 4d Kd 9c 6s", moves)
    assert answers(state, 600).keys() <= expected


def test_finds_the_best_of_a_million_sets(tmp_path):
    game = written(
        tmp_path,
        """
        players: 1
        zones: {kept: public}
        phases:
          play:
            - deal 26 to each player
            - ask each player:
                keep 7 cards from hand:
                  - move cards to kept
        payoff: count(kept where card.suit is hearts or card.suit is spades)
        """,
    )
    state = game.start(1, 1)
    assert len(state.moves(0)) > 600_000
    state.play(0, answer("search:600", state))
    assert state.payoffs == [7]


def test_does_not_act_as_if_it_could_answer_a_sealed_move(tmp_path):
    game = written(
        tmp_path,
        """
        players: 2
        each deal: {player.side: 0}
        phases:
          play:
            - ask each player at once:
                heads:
                  - set side to 1
                tails:
                  - set side to 2
                safe:
                  - set side to 3
        payoff: (0 if player is not dealer else (7 if side is 3 else (10 if side is left_of(player).side else 0)))
        """,
    )
    assert answers(position(game, 2, moves=["heads"])).keys() == {"safe"}


def test_looks_past_deals_that_show_nothing(tmp_path):
    game = written(
        tmp_path,
        """
        players: 1
        each game: {steps: 0}
        phases:
          play:
            - ask each player:
                idle:
                walk:
                  - add 1 to steps
        until: deal_number is 3
        payoff: (steps if deal_number is 3 else 0)
        """,
    )
    assert answers(game.start(1, 1), 40, 6).keys() == {"walk"}


def test_a_fault_in_a_playout_does_not_stop_it(tmp_path):
    game = written(
        tmp_path,
        """
        players: 2
        each deal: {player.score: 0}
        phases:
          play:
            - ask each player:
                grab:
                  - deal count(deck) + 1 to player
                gain:
                  - add 1 to score
        payoff: score
        """,
    )
    assert answer("search:40", game.start(2, 1)) == "gain"


def test_a_forced_move_takes_no_search(monkeypatch):
    monkeypatch.delattr(Turn, "worlds")
    assert answer("search", load("hearts", {"passing": False}).start(4, 1)) == "play 2c"


@pytest.mark.parametrize("most", [1, 2, 7, 50])
@pytest.mark.parametrize("name", ["hearts", "seven-twenty-seven", "texas-holdem"])
def test_keeps_to_its_playouts(name, most, monkeypatch):
    played, play = [], playouts._play
    monkeypatch.setattr(playouts, "_play", lambda *given: played.append(1) or play(*given))
    state = load(name).start(4, 1)
    assert answer(f"search:{most}", state) in state.moves(state.to_act[0])
    assert most // 2 <= len(played) <= most


@pytest.mark.parametrize("name", ["search:x", "search:0", "search:", "search:-3", "search:1.5", "search:" + "9" * 5000])
def test_a_bad_number_of_playouts_is_explained(name):
    with pytest.raises(SetupError, match="a whole number from 1 to 1000000, as in `search:200`"):
        make_bot(name, load("kuhn-poker"))


def test_an_unknown_bot_gets_the_list():
    with pytest.raises(SetupError, match=r"no bot `clever`.*random.*search.*sensible"):
        make_bot("clever", load("boo-ray"))


def test_is_the_opponent_and_can_be_sent_to_a_worker():
    bot = make_bot(OPPONENT, load("kuhn-poker"))
    assert type(pickle.loads(pickle.dumps(bot))).__name__ == "Search"


@pytest.mark.parametrize(
    ("name", "options", "bot", "games"),
    [
        ("oh-hell", {"most_cards": 3, "back_up": False}, "search:20", 15),
        ("screw-your-neighbor", {"lives": 1}, "search:16", 80),
        ("in-between", {}, "search:20", 100),
        ("boo-ray", {}, "sensible", 100),
        ("numbers", {}, "sensible", 100),
        ("seven-twenty-seven", {}, "sensible", 100),
    ],
)
def test_beats_random(name, options, bot, games):
    mean, half = gain(load(name, options), bot, 4, games)
    assert mean > half
