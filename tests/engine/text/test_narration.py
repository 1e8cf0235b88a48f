"""What happened, and why."""

import pytest
from in_process import cardnight
from telling import played, story, written

from cardnight.interpreter.engine.text.narrator import NAMES
from cardnight.interpreter.engine.text.speaker import English, with_name

FISHING = "Ks 2h 3s 3h 4s 4h 5s 5h 6s 6h 7s 7h 8s 8h 9d"
STAYING = """
- collect 1 from each player
- deal 1 to each player
- ask each player at once:
    stay:
    drop: [fold player]
"""


def test_a_miss_is_no_hit():
    told = story(played("go-fish", FISHING, "ask seat1 K"))
    assert told.endswith("You ask Ben for kings. Ben has no kings: go fish. You get 9d.")
    assert "You have no kings" in story(played("go-fish", FISHING, "ask seat1 K"), 1)


def test_nor_is_it_in_a_file_that_says_nothing(tmp_path):
    steps = """
- deal 1 to each player
- ask first(players):
    ask other from players - player, rank from ranks: [deal 1 to player]
"""
    told = story(played(written(tmp_path, steps, "payoff: 0"), "2s 3s 4s", "ask seat1 T"))
    assert "You ask Ben for tens. You draw 4s from the deck." in told


@pytest.mark.parametrize(("card", "verdict"), [("As", "Ann told the truth. Ben takes"), ("2s", "Ann lied. Ann takes")])
def test_a_challenge_has_a_verdict(card, verdict):
    assert verdict in story(played("cheat", "As 3d 4d 2s", f"play {card}, challenge"), None)


def test_going_over_21_is_named():
    told = story(played("blackjack", "Ks Qs 9h 9d 5c", "wager 2, hit", max_deals=1))
    assert "You go over 21, with 25." in told and "You pay 2 to the bank, because you went over 21." in told


def test_shooting_the_moon_is_named():
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"]
    state = played("hearts", " ".join(rank + suit for rank in ranks for suit in "cshd"), passing=False, max_deals=1)
    while not state.over:
        state.play(state.to_act[0], state.moves(state.to_act[0])[0])
    assert "You shoot the moon." in story(state) and "Ann shoots the moon." in story(state, 1)


@pytest.mark.parametrize(
    ("deck", "edge"),
    [
        ("6s 6h Ks 9h 6d 2c 3d 4h 8c", "a pair of sixes. The kicker decides: a king beats a nine."),
        ("6s 6h Ks 9h 6d Ac 3d 4h 8c", "a pair of sixes. The second kicker decides: a king beats a nine."),
        ("Ks Qs 2d 2h As 9s 7s 3s 4d", "an ace-high flush. The second card decides: a king beats a queen."),
        ("6s 5h Ks 9h 6d 2c 3d Jh 8c", "a pair of sixes. Chips won"),
    ],
)
def test_the_kicker_is_named_where_it_decides(deck, edge):
    assert f"You take the pot of 4 with {edge}" in story(played("texas-holdem", deck, "call" + ", check" * 7, 2))


def test_a_side_pot_does_not_read_as_a_count():
    state = played("texas-holdem", "Ks As 2d Kh Ah 7c 3s 8d 9h Jc 4d", "raise 200, call, call", stacks=[110, 5, 200])
    assert "You take the first side pot, 210 chips, with a pair of kings." in story(state)


def test_the_lowest_card_is_named():
    told = story(played("screw-your-neighbor", "5s Ah 9d Jc", "keep, keep, keep, keep"))
    assert "Ben puts 1 in the pot, because they had the lowest card, an ace." in told


def test_a_swap_that_is_refused_is_only_tried():
    assert "You try to swap. Ben shows Kh: that card" in story(played("screw-your-neighbor", "5s Kh 9d Jc", "swap"))


def test_the_reason_for_paying_is_not_that_for_being_out_of_the_game():
    told = story(played("screw-your-neighbor", "5s Ah 9d Jc", "keep, keep, keep, keep", lives=1))
    assert "an ace. Ben is out of the game, because they have no chips." in told


def test_a_penalty_has_its_reason():
    state = played(
        "boo-ray", "As 2c 2d 2h Ks 3c 3d 3h Qs 4c 4d 4h Js 5c 5d 5h Ts 6c 6d 6h 9s", "stay, stay, drop, drop"
    )
    while not state.over:
        state.play(state.to_act[0], state.moves(state.to_act[0])[0])
    assert "Ben puts 2 in the pot, because they took no trick." in story(state)


def test_a_reason_speaks_of_the_winner_and_not_of_the_name_that_holds_them(tmp_path):
    steps = "- set turn to seat(0)\n- if turn.hand is empty: [end deal won by turn]"
    state = played(written(tmp_path, steps, "each deal: {turn: dealer}\nwin: {highest: 0}\npayoff: 0"))
    assert "You win the deal, because you " in story(state) and "Ann wins the deal, because they " in story(state, 1)


@pytest.mark.parametrize(
    ("steps", "told"),
    [
        ("[deal 2 to each player]", "You and Ben get 2 cards each. Yours are 2s 4s."),
        ("[deal 1 to seat(0), show seat(0).hand to players]", "You get 2s. You show 2s."),
        ("[deal 1 to upcard, move upcard to seat(0).hand]", "You take the upcard, 2s."),
        ("[deal 9 to upcard, deal all from upcard to deck]", "9 cards go from the upcard to the deck."),
        ('[add 1 to dealer.legs because "sat still"]', "Ben gains a leg, because they sat still."),
        ('[add 1 to dealer.legs, add 2 to dealer.legs because "for luck"]', "gains 2 legs, for luck, and now has 3."),
    ],
)
def test_cards_and_counts_are_told_as_a_person_would(tmp_path, steps, told):
    rest = "zones: {upcard: public}\neach deal: {player.legs: 0}\ndisplay: {legs: public}\npayoff: 0"
    path = written(tmp_path, f"- if true: {steps}", rest)
    assert told in story(played(path, "2s 3s 4s 5s"))


def test_a_teams_zone_is_called_by_whose_it_is():
    state = played("canasta", players=4)
    zone = next(at for at, zone in enumerate(state.view(0)["zones"]) if zone["team"] == 0 and zone["pile"] == 1)
    places = [English(state.view(you), NAMES, you, ()).place(zone, of) for you, of in ((0, 0), (1, 0), (1, 1))]
    assert places == ["your team's meld 1", "their team's meld 1", "Ann and Cleo's meld 1"]


def test_going_out_is_named():
    hands = "As 2d 3d 4d Ah 5d 6d 7d Ad 8d 9d Td 2s Jd Qd Kd 2h 3c 4c 5c"
    told = story(played("numbers", f"{hands} Ac 2c", "check, check, check, check"))
    assert "You take the pot of 4, because you went out." in told


def test_the_condition_that_picked_the_players_is_worked_out(tmp_path):
    steps = STAYING + "- for each player: [show hand]\n- collect 2 from players with lowest top(hand).rank"
    told = story(played(written(tmp_path, steps, "win: {highest: top(hand).rank}"), "Ks 2s", "stay, stay"))
    assert "Ben puts 2 in the pot, because they have the lowest" in told


def test_it_is_not_told_while_it_rests_on_hidden_cards(tmp_path):
    steps = STAYING + "- collect 2 from players with lowest top(hand).rank"
    told = story(played(written(tmp_path, steps, "win: {highest: top(hand).rank}"), "Ks 2s", "stay, stay"))
    assert "puts 2 in the pot. You show Ks" in told


@pytest.mark.parametrize(
    ("deck", "moves", "why"),
    [
        ("Ks Kh", "stay, stay", "You and Ben tie, and a tie wins nothing. The pot of 2 stays"),
        ("5s 6h", "stay, stay", "Nobody wins: you win only if you"),
        ("Ks Kh", "drop, drop", "Nobody is left in, so the pot of 2 stays"),
    ],
)
def test_a_pot_stays_for_a_reason(tmp_path, deck, moves, why):
    win = "win: {among: players where top(hand).rank > 9, highest: top(hand).rank, ties: pot stays}\nuntil: pot is 0"
    assert why in story(played(written(tmp_path, STAYING, win), deck, moves))


def test_a_reason_is_given_for_each_player_and_not_for_nobody(tmp_path):
    steps = """
- deal 1 to each player face up
- pay 1 from each player where top(hand).rank < 9 to bank because "held only a {top(hand).rank}"
- pay 1 from each player where top(hand).rank is A to bank because "held an ace"
- shuffle deck
"""
    told = story(played(written(tmp_path, steps, players=3), "8s 2s Ks"))
    assert (
        "You pay 1 to the bank, because you held only an eight. Ben pays 1 to the bank, because they held only a two. "
        "The deck is shuffled. Chips"
    ) in told


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("{seat(0)} has won", "You have won."),
        ("{seat(0)} loses, and {seat(1)} passes", "You lose, and Ben passes."),
        ("{players} tries again!", "You and Ben try again!"),
        ("{seat(0)} doesn't see {seat(0)}'s {K}", "You don't see your kings."),
        ("the card of {seat(0)} is up", "The card of you is up."),
        ("seat1 and big_blind: <b>{{1}}</b> # [so]", "Seat1 and big_blind: <b>{1}</b> # [so]."),
        ("A {A} beats {ranks where rank in (Q, K)}", "An ace beats queens and kings."),
        ("{seat(1)} hat gewonnen", "Ben hat gewonnen."),
    ],
)
def test_an_authors_words_stay_as_they_are_but_agree_with_you(tmp_path, text, told):
    assert f"deals. {told} Result" in story(played(written(tmp_path, f'- say "{text}"', "payoff: 0")))


def test_a_reason_may_speak_of_each_who_is_paid(tmp_path):
    told = story(played(written(tmp_path, '- pay 1 from dealer to each player because "{player} is poor"', players=3)))
    assert "Cleo pays 1 to you: you are poor. Cleo pays 1 to Ben: Ben is poor." in told


def test_cards_that_are_gathered_between_deals_are_no_news(tmp_path):
    rest = "zones: {deck: {lasts: true}}\nuntil: deal_number is 2\npayoff: 0"
    assert "Yours is 2s. Deal 2: you deal." in story(played(written(tmp_path, "- deal 1 to each player", rest), "2s"))


def test_values_are_told_in_words(tmp_path):
    names = "each deal: {wish: hearts, claim: 2, player.place: 0, player.blind: true, player.lives: 3}"
    shown = "display: {wish: public, claim: public, place: public, blind: public, lives: public}\npayoff: 0"
    steps = """
- set wish to none
- set claim to T
- set dealer.place to 1
- set dealer.blind to false
- subtract 1 from dealer.lives
- deal 1 to dealer.showing
"""
    told = story(played(written(tmp_path, steps, f"zones: {{player.showing: public}}\n{names}\n{shown}"), "8h"))
    assert (
        "There is no wish now. Claim: tens. Ben takes 1st place. Ben is not blind. Ben loses a life, and has 2 left. "
        "Ben gets 8h face up."
    ) in told


@pytest.mark.parametrize(
    "steps",
    [
        "[move card + top(table) to table]",
        "[move table to deck, move card to table]",
        "[{if pot > 0: [move card to table]}, {else: [move card to table face up]}]",
        "[show card, move card + table to deck]",
    ],
)
def test_a_card_that_is_played_openly_is_named_once(tmp_path, steps):
    lines = f"- deal 1 to each player\n- deal 1 to table\n- ask dealer:\n    play card from hand: {steps}"
    told = story(played(written(tmp_path, lines, "zones: {table: public}\npayoff: 0"), "2s 9h 4d", "play 9h"))
    assert "Ben plays 9h." in told and told.count("9h") == 1


def test_a_card_that_is_kept_is_not_taken_for_the_one_that_is_shown(tmp_path):
    lines = "- deal 2 to dealer\n- ask dealer:\n    keep card from hand: [move hand - card to table]"
    told = story(played(written(tmp_path, lines, "zones: {table: public}\npayoff: 0"), "2s 9h", "keep 9h"))
    assert "Ben keeps a card. Ben puts 2s on the table." in told


def test_cards_that_are_passed_at_once_are_told_once():
    state = played("hearts")
    for seat in range(4):
        state.play(seat, state.moves(seat)[0])
    assert story(state).count("Ben passes 3 cards to Cleo.") == 1 and "gives" not in story(state)


SAYING = """
- deal 1 to each player
- say "{dealer} holds {top(dealer.hand).suit}: no {{secret}} # now" openly
- do toll because 'it is "due"'
- ask seat(0): [go]
"""
TOLL = "procedures:\n  toll: [collect 0 from dealer, pay 1 from dealer to seat(0)]"


def test_what_is_said_is_known_in_a_sample(tmp_path):
    state = played(written(tmp_path, SAYING, TOLL), "2s 9h")
    hands = {state.sample(0, seed).core.z[state.core.code.layout.hands((1,))[0]][0] for seed in range(30)}
    assert {state.core.code.pack.faces[card][1] for card in hands} == {"h"} and len(hands) > 3


def test_a_flat_file_says_the_same(tmp_path):
    path, flat = written(tmp_path, SAYING, TOLL), tmp_path / "flat.yaml"
    flat.write_text(cardnight("explain", path, "--flat").out, encoding="utf-8")
    told = 'Ben holds hearts: no {secret} # now. Ben pays 1 to you: it is "due".'
    assert all(story(played(each, "2s 9h")).endswith(told) for each in (path, flat))


HOME_MADE = """
zones: {trick: public, waste: public, player.taken: hidden, player.spare: hidden}
each deal: {player.tricks_won: 0, player.penalty_points: 1, player.knocked: false, player.number_of_lives: 0}
display: {tricks_won: public, penalty_points: public, knocked: public, number_of_lives: public}
payoff: 0"""


@pytest.mark.parametrize(
    ("choice", "move", "told"),
    [
        ("choose_trump suit from suits:", "choose_trump clubs", "Ben chooses clubs as trump."),
        ("pass_left card from hand: [move card to seat(0).hand]", "pass_left 3s", "Ben passes 3s to you."),
        ("steal other from players - player:", "steal seat0", "Ben steals from you."),
        ("take:", "take", "Ben chooses to take."),
        ("draw: [deal 1 to waste]", "draw", "Ben draws 5s for the waste."),
        ("knock: [set knocked to true]", "knock", "Ben knocks. Result"),
        ("go: [add 1 to tricks_won, move trick to taken]", "go", "Ben takes their first trick. Result"),
        ("go: [move trick to taken, add 1 to tricks_won]", "go", "Ben takes their first trick. Result"),
        ("go: [add 1 to tricks_won]", "go", "Ben has 1 trick won."),
        ("go: [set number_of_lives to 1]", "go", "Ben has 1 life."),
        ("go: [add 2 to penalty_points]", "go", "Ben gains 2 penalty points, and now has 3."),
        ("go: [subtract 3 from penalty_points]", "go", "Ben loses 3 penalty points, and now has -2."),
        ("go: [deal 1 to spare, show hand, show spare]", "go", "Ben shows 3s 5s."),
    ],
)
def test_a_hosts_own_names_make_sentences(tmp_path, choice, move, told):
    steps = f"- deal 1 to each player\n- deal 1 to trick\n- ask dealer:\n    {choice}"
    assert told in story(played(written(tmp_path, steps, HOME_MADE), "2s 3s 4s 5s", move))


def test_a_reason_that_holds_of_everyone_is_told_if_it_is_about_cards(tmp_path):
    steps = """
- collect 1 from each player where stack > 0
- deal 1 to each player face up
- collect 2 from each player where top(hand).suit is spades
"""
    told = story(played(written(tmp_path, steps, "win: {highest: 0}", players=3), "2s 3s 4s"))
    assert "Everyone puts 1 in the pot. " in told and "Everyone puts 2 in the pot, because the" in told


def test_an_authors_reason_for_the_losers_does_not_silence_that_for_the_winners():
    state = played("siebzehn-und-vier", "7s Ad Jc 8c 9c As Kh", "wager 1, hit, stand, wager 5, hit, stand", 3)
    for move in ("hit", "hit", "stand"):
        state.play(2, move)
    assert "because you did not beat the banker. Cleo pays 5 to Ben, because Ben beat the banker." in story(state)


@pytest.mark.parametrize(
    ("name", "words"), [("unmelded", "32 unmelded"), ("tricks_won", "32 tricks won"), ("score", "a score of 32")]
)
def test_a_number_is_told_with_its_name(name, words):
    assert with_name("32", name) == words
