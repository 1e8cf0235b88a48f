"""Each clause of play with stacks, in the founding games."""

import pytest

from cardnight.interpreter import SetupError, load


def play(state, moves):
    for move in moves.split(","):
        state.play(state.to_act[0], move)
    return state


def legal(state):
    return [str(move) for move in state.moves(state.to_act[0])]


def deck(*hands, then=""):
    """The deck that deals these hands one card at a time."""
    return [[card for cards in zip(*map(str.split, hands), strict=True) for card in cards] + then.split()]


def seven(stacks, hands=("2c 2d", "3c 3d", "4c 4d", "5c 5d"), **options):
    """7/27 at its first betting round, with nobody drawing."""
    state = load("seven-twenty-seven", options).start(4, 0, stacks=stacks, decks=deck(*hands))
    return play(state, "stand, stand, stand, stand")


def test_every_stack_must_cover_the_ante():
    game = load("numbers", {"ante": 3})
    with pytest.raises(SetupError, match=r"The third stack is 2\. It must be at least 3, to cover the ante"):
        game.start(4, stacks=[9, 9, 2, 9])
    assert game.start(4, stacks=[9, 9, 3, 9]).view(0)["seats"][2]["stack"] == 0


def test_screw_your_neighbor_takes_no_stacks():
    with pytest.raises(SetupError, match="its own chips"):
        load("screw-your-neighbor").start(4, stacks=[5] * 4)


def test_a_short_call_skips_the_betting_but_still_draws_and_declares():
    state = load("seven-twenty-seven").start(4, 0, stacks=[20, 2, 20, 20])
    play(state, "hit, stand, stand, stand, bet 4")
    assert legal(state) == ["fold", "call"]
    play(state, "call, call, call")
    assert (state.to_act, legal(state)) == ([1], ["hit", "stand"])
    play(state, "stand, stand, stand, stand")
    assert state.to_act == [2]
    play(state, "check, check, check")
    assert state.to_act == [0, 1, 2, 3]


def test_a_round_is_skipped_when_fewer_than_two_have_chips():
    assert legal(seven([1, 1, 1, 9])) == ["high", "low", "both"]
    assert seven([1, 1, 9, 9]).to_act == [2]


def test_the_last_player_with_chips_must_still_meet_a_bet():
    state = play(seven([4, 1, 1, 9]), "bet 3")
    assert state.to_act == [3]
    assert legal(state)[:2] == ["fold", "call"]


def test_a_short_all_in_bet_must_be_met():
    state = seven([2, 20, 20, 20], min_bet=2)
    assert legal(state) == ["check", "bet 1"]
    assert legal(play(state, "bet 1")) == ["fold", "call", "raise 3", "raise 4", "raise 5"]


def test_a_short_all_in_raise_does_not_count_towards_the_cap():
    state = play(seven([20, 5, 20, 20], max_raises=1), "bet 3")
    assert legal(state) == ["fold", "call", "raise 4"]
    assert legal(play(state, "raise 4")) == ["fold", "call", "raise 7", "raise 8"]
    assert legal(play(state, "raise 7")) == ["fold", "call"]


def test_a_short_all_in_does_not_let_those_who_acted_raise_again():
    state = play(seven([20, 5, 20, 20]), "bet 3, raise 4, call, call")
    assert (state.to_act, legal(state)) == ([0], ["fold", "call"])


def test_a_check_counts_as_having_acted():
    state = play(seven([20, 2, 20, 20], min_bet=2), "check, bet 1, call, call")
    assert (state.to_act, legal(state)) == ([0], ["fold", "call"])


def test_several_short_all_ins_add_up_to_a_full_raise():
    state = play(seven([20, 5, 7, 20]), "bet 3, raise 4, raise 6, call")
    assert (state.to_act, legal(state)) == ([0], ["fold", "call", "raise 9", "raise 10"])


def test_chips_that_nobody_matched_go_back():
    view = play(seven([20, 3, 20, 20]), "bet 4, call, fold, fold").view(0)
    assert view["pot"] == 4 + 2 + 2
    assert view["seats"][0]["stack"] == 20 - 1 - 2


def test_the_pot_divides_at_the_totals_of_those_still_in():
    state = play(seven([20, 3, 20, 20]), "bet 1, raise 2, raise 6, call, fold")
    assert state.view(0)["pots"] == [{"chips": 3 + 3 + 3 + 2, "seats": [1, 2, 3]}, {"chips": 8, "seats": [2, 3]}]


def test_each_pot_is_settled_by_itself_with_its_own_striking_and_odd_chip():
    # Seat 1 is all in with a perfect low, which strikes seat 0 from the main pot but not from the side pot.
    state = seven([20, 2, 20, 20], hands=("Ac 5c", "4d 3d", "5h 4h", "2s 2d"))
    play(state, "bet 4, call, call, call, both, low, high, low")
    # Main pot of 8: high to seat 2, low to seat 1. Side pot of 9: seat 0 has 16 for high and 6 for low.
    assert state.payoffs == [9 - 5, 4 - 2, 4 - 5, -5]
    state = seven([20, 2, 20, 20], hands=("Ac 5c", "4d 3d", "5h 4h", "2s 2d"))
    play(state, "bet 4, call, call, call, high, low, high, low")
    assert state.payoffs == [4 + 5 - 5, 4 - 2, -5, 4 - 5]


def numbers(stacks):
    hands = ("5s 5h 5d 9c 9d", "2c 3c 4c 6c 7c", "2d 3d 4d 6d 7d", "Ks Kh Kd Qs Qh")
    return load("numbers").start(4, 0, stacks=stacks, decks=deck(*hands, then="5c 9h Ah Th Jh 8h 2h"))


def test_in_numbers_the_others_play_on_for_a_pot_that_remains():
    state = play(numbers([2, 20, 20, 20]), "bet 1, raise 4, call, call")
    view = state.view(1)
    assert (view["seats"][0]["stack"], view["seats"][0]["status"], view["pot"]) == (8, "folded", 9)
    play(state, "bet 2, fold, fold")
    assert state.over and state.payoffs == [6, 4, -5, -5]


def test_in_numbers_going_out_ends_the_game_if_no_pot_remains():
    assert play(numbers([2, 20, 20, 20]), "bet 1, call, call, call").payoffs == [6, -2, -2, -2]


def test_in_numbers_a_side_pot_that_remains_can_go_to_a_showdown():
    state = play(numbers([2, 20, 3, 20]), "bet 1, raise 2, call, fold")
    play(state, ",".join(["low", "low"]))
    assert state.over and state.payoffs[0] == 5 and sum(state.payoffs) == 0


def boo_ray(stacks, hands, turned="9h", **options):
    state = load("boo-ray", options).start(4, 0, stacks=stacks, decks=deck(*hands, then=turned))
    play(state, "stay, stay, stay, drop, discard, discard, discard")
    while state.view(0)["deal"] == 1 and not state.over:
        state.play(state.to_act[0], state.moves(state.to_act[0])[0])
    return state


HANDS = ("As Ks Qs 2d 3d", "2s 3s 4s Ad Kd", "5s 6s 7s 4d 5d", "2c 3c 4c 5c 6c")


def test_boo_ray_has_no_side_pots():
    assert boo_ray([1, 9, 9, 9], HANDS).payoffs == [5, -1, -3, -1]


def test_in_boo_ray_who_cannot_pay_the_penalty_pays_all_and_is_dealt_in_no_more():
    state = boo_ray([9, 9, 2, 9], HANDS, tricks_to_win=4)
    view = state.view(0)
    assert (view["deal"], view["pot"], view["seats"][2]["status"]) == (2, 5, "out")
    assert sorted(state.to_act) == [0, 1, 3]


def test_in_boo_ray_who_can_just_pay_the_penalty_plays_on():
    assert sorted(boo_ray([9, 9, 3, 9], HANDS, tricks_to_win=4).to_act) == [0, 1, 2, 3]


def test_in_boo_ray_the_only_player_left_takes_the_pot():
    hands = ("Ah Kh Qh Jh Th", "2s 3s 4s 5s 6s", "2d 3d 4d 5d 6d", "2c 3c 4c 5c 6c")
    state = load("boo-ray").start(4, 0, stacks=[1, 2, 1, 1], decks=deck(*hands, then="9h"))
    play(state, "stay, stay, stay, stay, discard, discard, discard, discard")
    while not state.over:
        state.play(state.to_act[0], state.moves(state.to_act[0])[0])
    assert state.payoffs == [4, -2, -1, -1]


def test_a_sampled_hand_may_open_only_with_openers():
    state = load("five-card-draw", {"jacks_or_better": True}).start(
        2, 0, decks=deck("As Ah 2c 5d 9s", "3s 4h 8c Td Qs")
    )
    worlds = [state.sample(1, seed) for seed in range(40)]
    for world in worlds:
        code = world.core.code
        ranks = [code.pack.faces[card][0] for card in world.core.z[code.layout.hands((0,))[0]]]
        if len(set(ranks)) == 4:
            assert ("bet 1" in legal(world)) == (max(ranks, key=ranks.count) in "JQKA")
    assert {"bet 1" in legal(world) for world in worlds} == {True, False}
