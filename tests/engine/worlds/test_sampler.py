"""Worlds agree with all that a seat has seen, and with nothing else."""

import pytest
from bots.tables import cards, position, worlds, written

from cardnight.interpreter import load


def value(core, name, seat=0):
    return next(core.v[slots[seat]] for each, slots in core.code.slots.items() if each.name == name)


def waiting(folder, steps, head="", deck="", moves=()):
    """Three players with two cards each, stopped after these steps."""
    lines = ["- deal 2 to each player", *steps, "- ask each player:", "    wait:"]
    text = (
        "players: 3\npayoff: count(hand)\n" + head + "\nphases:\n  play:\n" + "".join(f"    {line}\n" for line in lines)
    )
    return position(written(folder, text), 3, deck, moves)


def test_cards_seen_are_binding_and_the_rest_vary():
    state = position(load("seven-twenty-seven"), 4, "2s 3s 4s 5s 6s 7s 8s 9s")
    drawn = worlds(state, 0)
    for world in drawn:
        assert cards(world, "hand", 0) == ["2s", "6s"]
        assert [cards(world, "hand", seat)[0] for seat in (1, 2, 3)] == ["3s", "4s", "5s"]
        assert sorted(card for zone in world.z for card in zone) == list(range(52))
    assert len({cards(world, "hand", 1)[1] for world in drawn}) > 15


def test_a_card_that_was_passed_on_stays_where_it_went():
    state = position(load("screw-your-neighbor"), 4, "2s 3s 4s 5s", ["swap", "keep"])
    assert {cards(world, "hand", 1)[0] for world in worlds(state, 0)} == {"2s"}


def test_a_lost_card_goes_only_where_it_can_be(tmp_path):
    steps = [
        "- show first(dealer.hand) to first(players)",
        "- ask dealer:",
        "    drop card from hand:",
        "      - move card to heap",
    ]
    for move in ("drop As", "drop Kh"):
        state = waiting(tmp_path, steps, "zones: {heap: hidden}", "2c 3c As 4c 5c Kh", [move])
        places = {("As" in cards(world, "heap"), "As" in cards(world, "hand", 2)) for world in worlds(state, 0)}
        assert places == {(True, False), (False, True)}


def test_a_card_picked_unseen_is_drawn_anew_even_from_a_known_hand(tmp_path):
    steps = [
        "- show dealer.hand to first(players)",
        "- ask dealer:",
        "    mark card from hand:",
        "      - set marked to card",
    ]
    for move in ("mark As", "mark Kh"):
        state = waiting(tmp_path, steps, "each deal: {marked: none}", "2c 3c As 4c 5c Kh", [move])
        faces = state.core.code.pack.faces
        assert {faces[value(world, "marked")] for world in worlds(state, 0)} == {"As", "Kh"}
        assert {faces[value(world, "marked")] for world in worlds(state, 2)} == {move[-2:]}


def test_the_sealed_choices_of_others_are_drawn_anew():
    drawn = worlds(position(load("boo-ray"), 4, moves=["stay", "stay"]), 0)
    assert {world.sealed_by(0)[0].word for world in drawn} == {"stay"}
    assert {world.sealed_by(1)[0].word for world in drawn} == {"stay", "drop"}


def test_sealed_cards_and_menus_come_from_the_drawn_hands():
    state = load("hearts").start(4, 1)
    state.play(0, state.moves(0)[0])
    for world in worlds(state, 1, 5):
        hands = [set(world.z[world.code.layout.number("hand", seat)]) for seat in range(4)]
        assert set(world.sealed_by(0)[1]) < hands[0]
        assert set(world.menu_of(2)[0][1].cards) == hands[2]


def test_secret_names_are_worked_out_from_the_drawn_cards(tmp_path):
    steps = [
        "- let best be max(card.rank for card in dealer.hand)",
        "- for each player:",
        "    - set reds to count(hand where card.suit is hearts)",
    ]
    drawn = worlds(waiting(tmp_path, steps, "each deal: {player.reds: 0}"), 0)
    for world in drawn:
        held = cards(world, "hand", 2)
        assert value(world, "best") == max("23456789TJQKA".index(face[0]) for face in held)
        assert value(world, "reds", 2) == sum(face[1] == "h" for face in held)
    assert len({value(world, "best") for world in drawn}) > 4


def test_later_shuffles_differ():
    state = position(load("screw-your-neighbor"), 4)
    orders = set()
    for core in [state.core.copy(), *worlds(state, 0, 10)]:
        while core.deal == 1:
            core.choose(core.seat, core.menu[0][0], None)
        orders.add(tuple(core.z[0]))
    assert len(orders) == 11


def test_a_world_keeps_no_record_of_the_real_game():
    state = position(load("boo-ray"), 4, moves=["stay"] * 4)
    state.play(0, state.moves(0)[-1])
    before = state.core.copy()
    (world,) = worlds(state, 1, 1)
    assert world.orders != state.core.orders
    assert world.shuffler != state.core.shuffler
    while world.seat >= 0 and world.deal == 1:
        world.choose(world.seat, world.menu[0][0], world.menu[0][1][0])
    assert (state.core.z, state.core.v, state.core.stack) == (before.z, before.v, before.stack)


FOLLOWING = """
players: 2
use: [tricks]
phases:
  play:
    - deal 4 to each player
    - set leader to first(players)
    - do play_trick
    - deal {drawn} to each player
    - do play_trick
payoff: tricks
"""


@pytest.mark.parametrize(("played", "drawn", "most"), [("2h", 0, 0), ("2h", 1, 1), ("2s", 0, 3)])
def test_who_did_not_follow_suit_has_none_but_what_came_later(tmp_path, played, drawn, most):
    game = written(tmp_path, FOLLOWING.format(drawn=drawn))
    state = position(game, 2, f"As {played} 2c 3h 3c 4h 4c 5h 5c 6h", ["play As", f"play {played}"])
    found = worlds(state, 0, 400 if most == 3 else 150)  # three spades come once in seventy
    spades = [sum(face[1] == "s" for face in cards(world, "hand", 1)) for world in found]
    assert max(spades) == most
