import pickle
from collections import Counter

import pytest
from benchmarks.bot_strength import gain
from bots.tables import answer, position, written
from shipped import shipped

from cardnight.interpreter import SetupError, load
from cardnight.interpreter.bots.base import Turn
from cardnight.interpreter.bots.roster import OPPONENT, make_bot
from cardnight.interpreter.bots.search import playouts
from cardnight.interpreter.bots.search.lore import Lore
from cardnight.interpreter.engine.codegen.machine_code import SETTING


def answers(state, playouts=3000, times=3):
    return Counter(answer(f"search:{playouts}", state, seed) for seed in range(times))


@pytest.fixture
def native(monkeypatch):
    """For tests that would compile anyway, after some seconds in Python."""
    monkeypatch.setenv(SETTING, "native")


@pytest.mark.exhaustive
def test_declares_both_with_five_ace_ace(native):
    draws = ["hit", "stand", "stand", "stand", *["check"] * 4, *["stand"] * 4, *["check"] * 4]
    state = position(load("seven-twenty-seven"), 4, "5s 9c 8d 6c As 9d 8h Kc Ah", draws)
    assert answers(state).keys() == {"both"}


def test_keeps_a_king_and_swaps_an_ace():
    game = load("screw-your-neighbor")
    assert answers(position(game, 4, "Ks"), 100).keys() == {"keep"}
    assert answers(position(game, 4, "As"), 100).keys() == {"swap"}


@pytest.mark.exhaustive
def test_stays_with_the_three_top_trumps_and_keeps_them(native):
    deck = "As 4c 5c 6c Ks 7c 8c 9c Qs Tc Jc Qc 2c 4d 5d 6d 3d 8d 9d Td 2s"
    state = position(load("boo-ray"), 4, deck)
    assert answers(state).keys() == {"stay"}
    assert not {"As", "Ks", "Qs"} & set(answer("search", position(state.game, 4, deck, ["stay"] * 4)).split())


# Each round is paid for by hand, so nothing tells the search that this is betting, or how a hand is measured.
HOMEMADE_BETTING = """
    players: 3
    use: [ante]
    values: {pips: {A: 14, K: 13, Q: 12, J: 11, others: number}}
    each deal: {turn: dealer, stake: 2}
    display: {stake: public}
    define:
      might: total(hand, pips)
    phases:
      play:
        - deal 2 to each player
        - repeat while count(players) > 1:
            - set turn to left_of(turn)
            - ask turn:
                fold:
                  - fold player
                go_on:
                  - collect stake from player
                double if stake < 8:
                  - set stake to 2 * stake
                  - collect stake from player
                see if count(players) is 2:
                  - collect 2 * stake from player
                  - end deal won by (player if might >= left_of(player).might else left_of(player))
    win: last player in
"""


@pytest.mark.parametrize("bot", ["search:150", pytest.param("search", marks=pytest.mark.exhaustive)])
def test_never_folds_a_hand_that_cannot_lose(tmp_path, bot):
    game = written(tmp_path, HOMEMADE_BETTING)
    for moves in ([], ["double", "double", "go_on"], ["go_on", "double", "fold"]):
        state = position(game, 3, "As 2c 2d Ah", moves)
        assert "fold" not in {answer(bot, state, seed) for seed in range(10 if bot == "search" else 1)}


@pytest.mark.exhaustive
def test_a_table_of_searchers_does_not_draw_and_check_for_ever():
    game, words = load("seven-twenty-seven"), Counter()
    for seed in range(8):
        state = game.start(4, seed)
        while not state.over:
            words[(move := answer("search", state, seed)).split()[0]] += 1
            state.play(state.to_act[0], move)
    assert words["check"] < words["bet"]
    assert words["hit"] + words["stand"] < 8 * 4 * 8  # eight rounds a game


@pytest.mark.exhaustive
def test_stands_on_a_perfect_hand(native):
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
def test_stays_with_good_hands_and_lets_rubbish_go(hand, moves, expected, native):
    one, two = hand.split()
    state = position(shipped("texas-holdem"), 2, f"{one} 3c {two} 4d Kd 9c 6s", moves)
    assert answers(state).keys() <= expected


def test_a_hand_that_is_held_backwards_is_judged_by_the_others():
    game = shipped("indian-poker")
    lore = Lore(game.lowered)
    cores = (position(game, 3, deck).core for deck in ("As 3c 5d", "2s 3c 5d", "As 3c Kd"))
    high, low, beaten = (lore.measures[0].telling(core, 0, lore.is_backwards) for core in cores)
    assert high == low > beaten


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
    assert answers(position(game, 2, moves=["heads"]), 200).keys() == {"safe"}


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
    monkeypatch.setenv(SETTING, "python")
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
        pytest.param("oh-hell", {"most_cards": 3, "back_up": False}, "search:200", 15, marks=pytest.mark.exhaustive),
        pytest.param("screw-your-neighbor", {"lives": 1}, "search:200", 80, marks=pytest.mark.exhaustive),
        pytest.param("in-between", {}, "search:200", 100, marks=pytest.mark.exhaustive),
        ("boo-ray", {}, "sensible", 100),
        ("numbers", {}, "sensible", 100),
        ("seven-twenty-seven", {}, "sensible", 100),
    ],
)
def test_beats_random(name, options, bot, games):
    mean, half = gain(load(name, options), bot, 4, games)
    assert mean > half
