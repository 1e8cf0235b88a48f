"""What seats know of secret teams, open hands, cards under the deck, a shoe, and facts that they are told."""

import json
import pickle
import random
from collections import Counter

import pytest
from bots.tables import cards, position, worlds, written

from cardnight.interpreter.engine.text.narrator import Narrator


def stopped(folder, head, steps, deck="", moves=(), players=3, dealt=5):
    lines = [f"- deal {dealt} to each player", *steps, "- ask each player:", "    wait:"]
    text = f"players: {players}\n{head}\nphases:\n  play:\n" + "".join(f"    {line}\n" for line in lines)
    return position(written(folder, text), players, deck, moves)


def story(state, seat):
    view = state.view(seat)
    return " ".join(Narrator(view, you=seat).tell(view["history"]))


def zone(view, name, owner=None):
    return next(each for each in view["zones"] if (each["name"], each["owner"]) == (name, owner))


def suits(faces):
    return "".join(face[1] for face in faces)


SECRET_TEAMS = """teams: player in (dealer, holder)
each deal: {holder: dealer}
define: {strength: count(dealer.hand where card.rank is K)}"""
CALLING = [
    "- set holder to first(players where As in hand)",
    "- tell strength to dealer.team - dealer",
    "- show top(dealer.hand) to dealer.team - dealer",
]


def test_no_view_gives_a_secret_team_away(tmp_path):
    decks = ["2c As 3c 4c", "2c 3c As 4c", "2c 3c 4c As"]
    states = [stopped(tmp_path, SECRET_TEAMS, CALLING, deck, players=4, dealt=1) for deck in decks]
    assert len({json.dumps(state.view(0)) for state in states}) == 1
    assert len({json.dumps(state.view(None)) for state in states}) == 1
    assert states[0].view(3) == stopped(tmp_path, SECRET_TEAMS, CALLING, "2c 3c As 4c", players=4, dealt=1).view(3)
    assert "You are told about strength: 0. You look at 4c" in story(states[0], 1)
    assert "Word is passed in secret about strength" in story(states[0], 0)


def test_a_secret_team_follows_the_cards_in_a_sampled_world(tmp_path):
    state = stopped(tmp_path, SECRET_TEAMS + "\npayoff: count(team)", CALLING[:1], "2c As", players=4, dealt=13)
    holders = set()
    for seed in range(20):
        world = state.sample(0, seed)
        holders.add(holder := next(seat for seat in range(4) if "As" in cards(world.core, "hand", seat)))
        while not world.over:
            world.play(world.to_act[0], "wait")
        assert world.payoffs == ([3, 3, 3, 1] if holder == 3 else [2] * 4)
    assert holders == {1, 2, 3}


def test_open_teams_are_shown_once_there_are_two(tmp_path):
    steps = ["- ask left_of(dealer, 2):", "    declare:", "      - set declarer to player"]
    state = stopped(tmp_path, "teams: player is declarer\neach deal: {declarer: none}", steps)
    assert [seat["team"] for seat in state.view(0)["seats"]] == [None] * 3
    state.play(1, "declare")
    assert [seat["team"] for seat in state.view(0)["seats"]] == [0, 1, 0]


def test_only_a_team_sees_its_private_zone(tmp_path):
    state = stopped(tmp_path, "teams: 2\nzones: {team.kitty: private}", ["- deal 1 to dealer.kitty"], players=4)
    seen = [[each["cards"] for each in state.view(seat)["zones"] if each["team"] == 1] for seat in range(4)]
    assert seen[0] == seen[2] == [[None]] != seen[1] == seen[3]


def test_an_open_hand_is_seen_until_the_deal_ends(tmp_path):
    steps = ["- if deal_number is 1:", "    - open dealer", "- deal 1 to dealer"]
    state = stopped(tmp_path, "until: deal_number is 2", steps)
    hand = zone(state.view(None), "hand", 2)
    assert (hand["cards"], hand["open"], hand["face_up"]) == (cards(state.core, "hand", 2), True, [True] * 6)
    for seat in range(3):
        state.play(seat, "wait")
    assert [zone(state.view(None), "hand", 2)[key] for key in ("cards", "open")] == [[None] * 5, False]


def test_a_card_that_is_turned_down_is_remembered(tmp_path):
    steps = ["- deal 2 to grid", "- show top(grid)", "- turn grid face down"]
    state = stopped(tmp_path, "zones: {grid: {seen: hidden, lies: grid, columns: 2}}", steps, "As Ks", dealt=0)
    grid = zone(state.view(1), "grid")
    assert [grid[key] for key in ("cards", "face_up", "lies", "columns")] == [[None, "Ks"], [False] * 2, "grid", 2]


def test_only_the_player_knows_what_they_put_under_the_deck(tmp_path):
    steps = ["- ask dealer:", "    bury 2 cards from hand:", "      - move cards under deck"]
    state = stopped(tmp_path, "", steps, "2c 3c As 4c 5c Ks", ["bury As Ks"])
    assert {tuple(cards(world, "deck")[:2]) for world in worlds(state, 2)} == {tuple(cards(state.core, "deck")[:2])}
    assert not any(zone(state.view(0), "deck")["cards"])


LASTING = """players: 2
deck: {ranks: 9 T J Q K A, copies: 2}
zones: {deck: {lasts: %s}, used: {seen: hidden, lasts: true}, table: public}
phases:
  play:
    - if count(used) > 20:
        - move used to deck
        - shuffle deck
    - deal 3 to each player
    - deal 1 to table
    - ask each player:
        play card from hand:
          - move card to table
        bury card from hand:
          - move card under deck
        discard card from hand:
          - move card to used
        keep:
          - move table to used
until: deal_number is 16
"""


@pytest.mark.parametrize("shoe", ["yes", "no"])
def test_memory_stays_right_from_deal_to_deal(tmp_path, shoe):
    state, rng, remembered = written(tmp_path, LASTING % shoe).start(seed=1), random.Random(1), 0
    while not state.over:
        core, seat = state.core, state.to_act[0]
        assert sorted(card for row in core.z for card in row) == list(range(48))
        view = state.view(seat)
        for row, known in zip(core.z, view["zones"], strict=True):
            assert len(row) == len(known["cards"])
            assert Counter(filter(None, known["cards"])) <= Counter(core.code.pack.faces[card] for card in row)
        remembered += any(zone(view, "used")["cards"]) and view["deal"] > 1
        assert state.core.decisions % 8 or state.sample(seat, 0).view(seat) == view
        state.play(seat, rng.choice(list(state.moves(seat))))
    assert remembered > 10


def test_used_cards_come_round_again_in_a_pack_that_is_never_shuffled(tmp_path):
    text = "players: 1\ndeck: {suits: spades, ranks: Q K A}\nzones: {deck: {lasts: yes}}\nuntil: deal_number is 9\n"
    game = written(tmp_path, text + "phases: {play: [deal 1 to dealer, {ask dealer: {wait: }}]}")
    state = position(game, 1, "As Ks Qs", ["wait", "wait"])
    assert zone(state.view(0), "deck")["cards"] == ["Ks", "As"]


HELD = "define: {held(suit): count(hand where card.suit is suit)}"
FIVE_HEARTS = "2c 3c 2h 4c 5c 3h 6c 7c 4h 8c 9c 5h Tc Jc 6h"


def test_only_those_who_are_told_know(tmp_path):
    state = stopped(tmp_path, HELD, ["- tell dealer.held(hearts) to seat(0)"], FIVE_HEARTS)
    assert "You are told about Cleo's held (hearts): 5." in story(state, 0)
    hands = [cards(world, "hand", 2) for world in worlds(pickle.loads(pickle.dumps(state)), 0, 3)]
    assert {suits(hand) for hand in hands} == {"hhhhh"}
    assert len({card for hand in hands for card in hand}) > 7
    other = stopped(tmp_path, HELD, ["- tell dealer.held(hearts) to seat(0)"], FIVE_HEARTS.replace("h", "d"))
    assert state.view(1) == other.view(1)
    assert [world.z for world in worlds(state, 1, 5)] == [world.z for world in worlds(other, 1, 5)]


def test_an_announcement_is_known_to_all(tmp_path):
    state = stopped(tmp_path, HELD, ["- announce dealer.held(hearts)"], FIVE_HEARTS)
    assert {suits(cards(world, "hand", 2)) for world in worlds(state, 1, 2)} == {"hhhhh"}


def test_many_hints_are_met_together_and_follow_the_cards(tmp_path):
    head = """zones: {hand: others, pile: public}
define:
  suited(suit): (card.suit is suit for card in hand)
  ranked(rank): (card.rank is rank for card in hand)"""
    steps = ["- for each suit in suits:", "    - tell dealer.suited(suit) to dealer"]
    steps += ["- tell dealer.ranked(A) to dealer", "- move first(dealer.hand) to pile", "- deal 1 to dealer"]
    state = stopped(tmp_path, head, steps, "2c 3c Kd 4c 5c As 6c 7c 2h 8c 9c Ah Tc Jc Qc")
    for hand in (cards(world, "hand", 2) for world in worlds(state, 2, 4)):
        assert (hand[0], hand[2], suits(hand[:4])) == ("As", "Ah", "shhc")
        assert "A" not in (hand[1][0], hand[3][0])


def test_a_fact_says_nothing_of_where_a_shuffle_put_the_cards(tmp_path):
    steps = ["- tell dealer.held(hearts) to seat(0)", "- move dealer.hand to pile", "- deal 1 to pile"]
    steps += ["- shuffle pile"]
    state = stopped(tmp_path, HELD + "\nzones: {pile: hidden}", steps, FIVE_HEARTS + " As")
    piles = [suits(cards(state.sample(0, seed).core, "pile")) for seed in range(24)]
    assert all(pile.count("h") >= 5 for pile in piles)
    assert {place for pile in piles for place, suit in enumerate(pile) if suit != "h"} == set(range(6))


def test_a_fact_that_was_worked_out_earlier_speaks_of_that_time(tmp_path):
    steps = ["- let earlier be dealer.held(hearts)", "- move dealer.hand to pile", "- deal 5 to dealer"]
    state = stopped(tmp_path, HELD + "\nzones: {pile: hidden}", [*steps, "- tell earlier to seat(0)"], FIVE_HEARTS)
    for world in worlds(state, 0, 2):
        assert suits(cards(world, "pile")) == "hhhhh"
        assert [world.v[slots[0]] for name, slots in world.code.slots.items() if name.name == "earlier"] == [5]


def test_a_fact_about_a_shoe_lasts_with_it(tmp_path):
    head = "zones: {deck: {lasts: yes}}\ndefine: {next: top(deck)}\nuntil: deal_number is 2"
    steps = ["- if deal_number is 1:", "    - tell next to seat(0)"]
    state = stopped(tmp_path, head, steps, "As", ["wait"] * 3, dealt=0)
    assert {cards(world, "deck")[-1] for world in worlds(state, 0)} == {"As"}


def test_a_whole_pile_that_joins_another_is_told_of(tmp_path):
    steps = ["- deal 1 to rows", "- move first(rows) to top(rows)"]
    state = stopped(tmp_path, "zones: {rows: {seen: public, piles: 2}}", steps, "2c 3c 4c 5h 6h", dealt=1)
    assert "5h goes from row 1 to row 2." in story(state, 0)
