"""What a move does and costs, before it is made."""

from contextlib import suppress
from itertools import accumulate

import pytest
from generator import game_of, rule_file
from shipped import GAMES, shipped
from telling import notes, played, written

from cardnight.interpreter import GameFault, IllegalMove, load
from cardnight.interpreter.engine.model.offers import random_move, with_unsure
from cardnight.interpreter.engine.model.rng import Dice
from cardnight.interpreter.engine.text.moves import Move


def test_a_price_is_given():
    pay = notes(played("baseball", "2s As 7h Ah 3d", players=2, ante=6))["pay"]
    assert (pay["price"], pay["does"]) == (12, "You put 12 chips in the pot.")


def test_a_short_stack_pays_what_it_has():
    pay = notes(played("baseball", "2s As 7h Ah 3d", stacks=[10, 50], ante=6))["pay"]
    assert (pay["price"], pay["does"]) == (4, "You put 12 chips in the pot. You have only 4.")
    assert notes(played("texas-holdem", moves="raise 50", stacks=[20, 90]))["call"]["price"] == 18


def test_staying_has_a_risk():
    choices = notes(played("boo-ray", penalty=7))
    assert "trick" in choices["stay"]["does"] and "you put 7 chips in the pot" in choices["stay"]["does"]
    assert choices["stay"]["price"] is None and choices["drop"]["does"] == "You are out of this deal."


def test_going_for_both_sides_has_a_risk():
    state = played("numbers")
    while "both" not in notes(state):
        state.play(state.to_act[0], "check")
    assert "If you are beaten on either, you win nothing." in notes(state)["both"]["does"]


def test_the_other_player_is_named():
    assert "you swap with seat1" in notes(played("screw-your-neighbor"))["swap"]["does"].lower()
    assert "is a lie, seat0 takes the heap" in notes(played("cheat", "As", "play As"))["challenge"]["does"]


def test_the_direction_follows_the_deal():
    state, told = played("hearts", game_at=1000, max_deals=3), {}
    while not state.over:
        seat = state.to_act[0]
        if seat == 0 and "pass" in notes(state):
            told[state.view(0)["deal"]] = notes(state)["pass"]["does"]
        state.play(seat, state.moves(seat)[0])
    assert told == {1: "The cards go to seat1.", 2: "The cards go to seat3.", 3: "The cards go to seat2."}


def test_a_limit_is_explained_to_whom_it_binds():
    assert "keep an ace" in notes(played("five-card-draw", moves="check, check"))["discard"]["limit"]
    assert notes(played("oh-hell", players=3))["bid"]["limit"] == ""
    assert notes(played("oh-hell", moves="bid 6, bid 6", players=3))["bid"]["limit"] == ""
    assert "bid" in notes(played("oh-hell", moves="bid 0, bid 0", players=3))["bid"]["limit"]
    assert notes(played("oh-hell", moves="bid 0, bid 0", players=3, hook=False))["bid"]["limit"] == ""


@pytest.mark.parametrize(
    ("steps", "price", "does"),
    [
        ("[do charge(pot + 1)]", 3, "You put 3 chips in the pot."),
        ("[let due be 2 * pot, pay due from player to left_of(player)]", 4, "You pay 4 chips to seat0."),
        ("[{if pot > 5: [do charge(9)]}, {else: [do charge(1)]}]", 1, "You put 1 chip in the pot."),
        ("[set toll to pot + 5, do charge(toll)]", 7, "You put 7 chips in the pot."),
        ("[set toll to 5, {if pot > 1: [add 1 to toll]}, do charge(toll)]", None, "You put the toll in the pot."),
        # What an earlier step changes is not known yet.
        ("[add 1 to toll, do charge(toll)]", None, "You put the toll in the pot."),
        ('[collect 1 from seat(0), "collect min(pot, 9) from player"]', None, "You put up to 9 chips in the pot."),
        ("[do charge(count(deck where card.suit is hearts))]", None, "You put chips in the pot."),
    ],
)
def test_a_price_is_worked_out_of_any_rules(tmp_path, steps, price, does):
    rest = "each deal: {toll: 1}\nprocedures:\n  charge(sum): [collect sum from player]\nwin: {highest: 0}"
    choice = notes(played(written(tmp_path, f"- collect 1 from each player\n- ask dealer:\n    go: {steps}", rest)))
    assert (choice["go"]["price"], choice["go"]["does"]) == (price, does)


def test_outcomes_whose_conditions_have_no_words_make_one_list(tmp_path):
    long = " and ".join(f"top(deck).rank is not {rank}" for rank in "23456789")
    ways = f"{{if {long}: [award 2 to player]}}, {{else if {long} and pot > 0: [collect 3 from player]}}"
    steps = f"- collect 1 from each player\n- ask dealer:\n    go: [{ways}, {{else: [collect 1 from player]}}]"
    assert notes(played(written(tmp_path, steps, "win: {highest: 0}")))["go"]["does"] == (
        "Either you get 2 chips from the pot, or you put 3 chips in the pot, or you put 1 chip in the pot."
    )


def prices_paid(game, seed, most_moves):
    """Plays at random, and checks each price against what the move then takes. Gives how many it checked."""
    state, dice, count = game.start(seed=seed), Dice(seed), 0
    for _ in range(most_moves):
        if not state.to_act:
            break
        seat, told = state.to_act[0], len(state.view(None)["history"])
        view = state.view(seat, told)
        form, value = random_move(state.moves(seat).menu, dice)
        forms = [offer[0] for offer in with_unsure(state.moves(seat).menu)]
        price = view["choices"][forms.index(form)]["price"]
        state.play(seat, str(Move(form, value, state.core.code.notation)))
        if price and not view["at_once"]:
            events = state.view(seat, told)["history"]
            paid = [each["chips"] for each in events[:1] if each["event"] == "wagered"]
            paid += [chips for each in events for payer, _, chips in each.get("payments", ()) if payer == seat]
            assert price in accumulate(paid), (seed, view["choices"], events)
            count += 1
    return count


@pytest.mark.exhaustive
def test_a_price_is_what_the_move_takes():
    assert sum(prices_paid(shipped(name), seed, 60) for name in GAMES for seed in range(2)) > 50
    count = 0
    for seed in range(200):
        with suppress(GameFault):
            count += prices_paid(game_of(rule_file(seed)), seed, 20)
    assert count > 5


def test_a_note_is_not_that_of_an_earlier_game():
    game = load("baseball", {"ante": 6})
    states = [game.start(players, 1, decks=["2s 4s 5s 6s 3d 3h 3c"]) for players in (2, 3, 2)]
    assert [notes(state)["pay"]["price"] for state in states] == [12, 18, 12]


def test_a_note_changes_nothing():
    state = played("baseball", "2s As 7h Ah 3d", players=2)
    state.history()
    before = state.core.copy()
    notes(state)
    assert (before.fuel, before.work, before.v, before.z) == tuple(
        getattr(state.core, name) for name in ("fuel", "work", "v", "z")
    )


@pytest.mark.parametrize(
    ("choice", "does"),
    [
        ("go sum from 1 to 5: [set stake to sum]", "Later, you may have to pay that many chips."),
        ("go sum from 1 to 5: [set strikes to sum]", ""),
        ("go: [collect 2 * stake from player]", "You put 2 chips in the pot."),
        ("go: [add 1 to stake, collect 2 * stake from player]", "You put twice your stake in the pot."),
        ("go other from players - player: [pay 1 from player to other]", "You pay 1 chip to that player."),
        (
            "go: [deal 1 to heap, {if top(heap).suit is hearts: [award 2 to player]}, {else: [add 1 to strikes]}]",
            "A card is dealt to the heap. If the top card of the heap is a heart, you get 2 chips from the pot. "
            "Otherwise your strikes go up by 1.",
        ),
    ],
)
def test_a_hosts_own_move_is_explained(tmp_path, choice, does):
    rest = "zones: {heap: public}\neach deal: {player.stake: 1, player.strikes: 0}\ndisplay: {strikes: public}"
    steps = f"- collect 1 from each player\n- ask dealer:\n    {choice}\n- collect stake from each player"
    assert notes(played(written(tmp_path, steps, f"{rest}\nwin: {{highest: 0}}")))["go"]["does"] == does


def test_a_wager_is_told_with_its_gain_as_well_as_its_loss():
    told = notes(played("baccarat", moves="wager 20", players=1))["back_tie"]["does"]
    assert "you get 8 times your stake from the bank" in told and "you pay your stake to the bank" in told


def test_why_a_card_may_not_be_played_is_worked_out(tmp_path):
    steps = """
- deal 2 to each player
- ask each player:
    play card from hand where trick is empty or card.suit is first(trick).suit: [move card to trick]
"""
    path = written(tmp_path, steps, "zones: {trick: public}\npayoff: 0")
    assert notes(played(path, "2s 3s 4h 5h"))["play"]["limit"] == ""
    assert notes(played(path, "2s 3s 4h 5h", "play 2s"))["play"]["limit"].startswith("Only if the card ")
    assert notes(played(path, "2s 3s 4h 5s", "play 2s"))["play"]["limit"] == ""


def test_a_limit_that_only_says_that_you_may_is_left_out(tmp_path):
    steps = "- ask dealer:\n    bid sum from 1 to 5 if may_bid(sum):"
    rest = "define:\n  may_bid(sum): sum > 2 and sum is not 4\npayoff: 0"
    assert notes(played(written(tmp_path, steps, rest)))["bid"]["limit"] == ""


def test_a_refusal_has_no_raw_name(tmp_path):
    steps = "- ask dealer:\n    big_blind if pot > 0:\n    go_on sum from 1 to 2:"
    state = played(written(tmp_path, steps, "payoff: 0"))
    for move, refusal in (("big_blind", "You cannot big blind now."), ("go_on 3", "You cannot go on 3.")):
        with pytest.raises(IllegalMove, match=refusal):
            state.play(1, move)


def test_a_refusal_gives_the_rule_that_is_broken():
    with pytest.raises(IllegalMove, match=r"bid 7\. The dealer may not .* Choose from 0, 1, 2, 3, 4, 5 and 6\.$"):
        played("oh-hell", moves="bid 0, bid 0, bid 7", players=3)


def test_a_title_that_comes_with_a_move_is_named():
    assert notes(played("euchre"))["order_up"]["does"] == "You become the maker."
