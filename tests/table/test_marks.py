"""What a page is told to mark on the table, at each beat and for how long."""

import random

import pytest
from shipped import shipped, some_games

from cardnight.interpreter import load
from cardnight.interpreter.table.marks.moments import Watched
from cardnight.interpreter.table.server.games.hand import Hand

NAMES = ["Ann", "Ben", "Cleo", "Dev"]


def dealt(game, players, deck="", stacks=None):
    game = shipped(game) if isinstance(game, str) else game
    return Hand(game.start(players, 1, stacks=stacks, decks=[deck] if deck else None), NAMES[:players])


def own(tmp_path, rules, **options):
    (tmp_path / "own.yaml").write_text(rules, encoding="utf-8")
    return load(tmp_path / "own.yaml", options)


def play(hand, moves, seat=0):
    """Gives what the seat is told of the last move."""
    for move in moves.split(", "):
        before, mover = hand.events, hand.state.to_act[0]
        hand.play(mover, hand.turns[mover], move)
    return hand.told(seat, before, "normal")


def faces(keys):
    return sorted(key.split(":")[1] for key in keys)


def tags(told):
    return [(tag["name"], tag["seat"]) for tag in told["marks"]["tags"]]


def hold(told, words):
    return next(beat["hold"] for beat in told["beats"] if words in " ".join(beat["lines"]))


def test_a_run_out_tells_the_hand_street_by_street_and_marks_the_five_that_win():
    hand = dealt("texas-holdem", 2, "As 7d 9h 2c Ad 4s Jc 9s Kh")
    told = play(hand, "raise 200, call")
    worths = [beat["passing"]["worth"] for beat in told["beats"] if beat["passing"]]
    assert list(dict.fromkeys(worths)) == ["ace high", "a pair of aces", "two pair, aces and nines"]
    assert faces(told["marks"]["winning"]) == ["9h", "9s", "Ad", "As", "Kh"]
    # A second page of the same seat is told the same, and a seat that comes late still sees what won.
    assert hand.told(0, hand.events - len(told["view"]["history"]), "normal") == told
    assert hand.told(1, None, "normal")["marks"] == told["marks"]


def test_wild_cards_follow_the_options_and_give_no_secret_away(tmp_path):
    rules = """
        extends: seven-card-stud
        options: {low_hole: true}
        define:
          best_hand:
            if low_hole: poker(hand, hand where card.rank is min(other.rank for other in hand))
            else: poker(hand)
    """
    deck = "2s 3h 8d 9c 2d 7s"
    hand = dealt(own(tmp_path, rules), 2, deck)
    # The seven is the lowest card that Ann sees of Ben's, and the two that Ben sees of Ann's is wild by her secret.
    wild = [faces(hand.told(seat, None, "normal")["marks"]["wild"]) for seat in (0, 1, None)]
    assert wild == [["2d", "2s"], ["3h"], []]
    assert not dealt(own(tmp_path, rules, low_hole=False), 2, deck).told(0, None, "normal")["marks"]["wild"]


def test_the_wild_cards_of_a_meld_are_found():
    told = dealt("canasta", 2, "2s 5h Jk 5d 9c").told(0, None, "normal")
    held = next(zone["cards"] for zone in told["view"]["zones"] if zone["owner"] == 0)
    mine = [key for key in told["marks"]["wild"] if told["view"]["zones"][int(key.split(":")[0])]["owner"] == 0]
    assert faces(mine) == sorted(card for card in held if card[0] == "2" or card == "Jk") != []


def test_a_knock_stands_until_the_deal_is_over_and_the_scores_stay_to_be_read():
    hand = dealt("schwimmen", 3)
    assert tags(play(hand, "keep, knock, swap_all")) == [("knocker", 0)]
    told = play(hand, "swap_all")
    assert told["view"]["deal"] == 2 and not tags(told)
    assert min(hold(told, f"{who} a score") for who in ("You have", "Ben has", "Cleo has")) >= 1000


def test_a_pass_stands_for_as_long_as_the_rules_go_by_it():
    hand = dealt("president", 3, "4s As 5s")
    assert tags(play(hand, "lead 4s, pass")) == [("passed", 1)]
    assert tags(play(hand, "play 5s")) == []


def test_a_name_that_is_set_in_secret_is_no_tag(tmp_path):
    rules = """
        players: 2
        each deal: {player.armed: false}
        phases:
          play:
            - ask each player%s:
                arm: [set armed to true]
                rest:
        payoff: (1 if armed else 0)
    """
    assert tags(play(dealt(own(tmp_path, rules % ""), 2), "arm", seat=1)) == [("armed", 0)]
    assert tags(play(dealt(own(tmp_path, rules % " secretly"), 2), "arm", seat=1)) == []


def test_each_hand_of_a_split_has_its_total_its_stake_and_its_result():
    def boxes(told):
        return [zone["values"] for zone in told["view"]["zones"] if zone["name"] == "boxes" and zone["cards"]]

    hand = dealt("blackjack", 1, "8s 8h Td 9c 3d Ks 7h")
    told = play(hand, "wager 4, split, double")
    assert boxes(told) == [{"score": "21", "in_play": "no"}, {"score": "15", "in_play": "yes"}]
    [tag] = told["marks"]["tags"]
    assert tag["name"] == "doubled" and told["view"]["zones"][tag["zone"]]["cards"] == ["8s", "3d", "Ks"]
    assert [box["box_result"] for box in boxes(play(hand, "stand"))] == ["won", "lost"]


def test_a_challenge_and_a_lost_deal_are_given_time():
    assert hold(play(dealt("cheat", 3, "As"), "play As, challenge"), "turned up") >= 2000
    assert hold(play(dealt("screw-your-neighbor", 4), "keep, keep, keep, keep"), "in the pot") >= 1500


@some_games(quick=("blackjack", "rummy", "screw-your-neighbor"))
def test_at_each_moment_the_cards_lie_as_the_seats_have_seen(name):
    game, luck = shipped(name), random.Random(1)
    players = min(game.player_counts, key=lambda count: abs(count - 3))
    hand = Hand.deal(game, game.seated(players), NAMES)
    follower = hand.state.copy()
    assert isinstance(hand.state.core, Watched)
    for _ in range(40):
        for count, follower.core in hand.state.core.moments.items():
            for zone, cards in zip(follower.view(0, count)["zones"], follower.core.z, strict=True):
                lying = [follower.core.code.pack.faces[card] for card in cards]
                assert len(lying) == len(zone["cards"]) and set(zone["cards"]) - {None} <= set(lying)
        if hand.state.over:
            break
        seat = hand.state.to_act[0]
        moves = hand.state.moves(seat)
        hand.play(seat, hand.turns[seat], str(moves[0] if name == "canasta" else luck.choice(moves)))


@pytest.mark.parametrize(
    ("name", "habits"), [("mau-mau", {"discards": "heap"}), ("schwimmen", {"middle": "spread"}), ("skat", {})]
)
def test_the_rules_tell_a_heap_from_a_spread_and_a_trick(name, habits):
    assert dealt(name, 3).told(0, None, "normal")["habits"] == habits
