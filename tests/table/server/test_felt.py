"""What is on the felt is true, and stays until it stops mattering: in shipped games, and in a host's own."""

from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect
from shipped import shipped
from staging import SIZES, new_hand

from cardnight.interpreter import load

pytestmark = pytest.mark.exhaustive

TESTS = Path(__file__).parents[2]
RANKS = "23456789TJQKA"
BOOKS = """name: Books
players: 3
zones: {player.books: public}
phases:
  play:
    - deal 32 to first(players).books
    - ask each player:
        leave:
          - fold player
win: {highest: count(books)}
payoff: count(books)
"""


@pytest.fixture
def watch(stage, request):
    """Makes the moves, and shows a seat the outcome of the last, or else the beat that has the words `at`."""
    numbers = count()

    def watch(hand, moves="", seat=0, at=None):
        before, since = None, None
        for move in filter(None, moves.split(", ")):
            before, since, mover = hand.told(seat, None, "normal"), hand.events, hand.state.to_act[0]
            hand.play(mover, hand.turns[mover], move)
        told = hand.told(seat, since, "normal")
        beat = at and max(number for number, each in enumerate(told["beats"]) if at in " ".join(each["lines"]))
        name = f"{request.node.originalname[5:30]}-{next(numbers)}"
        for width, height in SIZES[::-1]:
            stage.resize(width, height)
            stage.show(told, before, beat)
            assert stage.faults(f"{name}-{width}x{height}") == []
        return stage.page

    return watch


def own(name):
    return load(TESTS / "table" / "games" / f"{name}.yaml")


def deck(*hands):
    """It gives each seat these cards first."""
    return " ".join(card for cards in zip(*map(str.split, hands), strict=True) for card in cards)


def labels(page, selector):
    return page.eval_on_selector_all(f"#felt {selector}", "(all) => all.map((each) => each.ariaLabel)")


def names(page, selector):
    return sorted(label.split(",")[0] for label in labels(page, selector))


def texts(page, selector):
    return page.locator(selector).all_inner_texts()


def test_the_last_play_of_a_long_trick_is_whole_and_has_its_player(watch):
    hand = new_hand(shipped("president"), 3, deck("4s 4h 4d 4c", "9s 9h 9d 9c", "Qs Qh Qd Qc"))
    page = watch(hand, "lead 4s 4h 4d 4c, play 9s 9h 9d 9c, play Qs Qh Qd Qc")
    assert [name.split()[0] for name in names(page, ".middle .slot:not(.beneath)")] == ["queen"] * 4
    expect(page.locator(".middle .player")).to_contain_text("Whitfi")
    assert page.locator(".mine .slot:not(.barred)").count() == 0 < page.locator(".mine .slot").count()


def test_a_wish_lasts_until_it_is_met_and_the_top_discard_is_marked(watch):
    hand = new_hand(shipped("mau-mau"), 2, deck("Js 9c Tc Qc Kc", "9h Td Qd Kd Ad") + " 9s")
    page = watch(hand, "play Js, wish hearts")
    expect(page.locator(".stakes")).to_contain_text("hearts")
    assert "hearts" not in "".join(texts(page, ".seat .tags"))
    page = watch(hand, "play 9h")
    assert "wish" not in "".join(texts(page, ".seat .tags, .stakes"))
    assert labels(page, ".middle .slot:has(svg):not(.beneath)") == ["9 of hearts, on top"]


def test_books_are_counted_as_books_and_cards_just_received_are_marked(watch):
    hand = new_hand(shipped("go-fish"), 2, deck("4s 4h 4d 9s 9h 9d Ks", "4c 9c Kh Kd 2s 3s 5s"))
    page = watch(hand, "ask seat1 4, ask seat1 9, ask seat1 K")
    assert [name.split()[0] for name in names(page, ".books .slot:not(.alike)")] == ["4", "9"]
    expect(page.locator(".mine .facts")).to_contain_text("book count 2")
    assert page.locator(".books .count").count() == 0
    assert names(page, ".received") == ["king of diamonds", "king of hearts"]


def test_many_books_lie_in_one_row_and_whoever_leaves_a_deal_for_points_is_out(watch, tmp_path):
    (file := tmp_path / "books.yaml").write_text(BOOKS)
    page = watch(new_hand(load(file), 3, " ".join(rank + suit for rank in RANKS for suit in "cdhs")), "leave")
    assert len(names(page, ".books .slot:not(.alike)")) == 8 and page.locator(".books .fan").count() == 1
    assert texts(page, ".mine > .tags .tag") == ["out"]


def test_the_moon_shows_the_queen_and_the_result_is_in_the_points_of_the_seats(watch):
    suits = (" ".join(rank + suit for rank in RANKS) for suit in "cdhs")
    hand = new_hand(shipped("hearts").with_options({"passing": False, "max_deals": 1}), 4, deck(*suits))
    for _ in range(51):
        seat = hand.state.to_act[0]
        hand.play(seat, hand.turns[seat], str(hand.state.moves(seat)[0]))
    page = watch(hand, str(hand.state.moves(3)[0]), seat=1)
    shown = names(page, '[data-seat="0"] .slot:has(svg):not(.alike)')
    assert len(shown) == 14 and "queen of spades" in shown
    expect(page.locator(".mine .facts")).to_contain_text("points 26")
    expect(page.locator(".result")).to_contain_text("with the fewest points")
    expect(page.locator(".result")).to_contain_text("You 26")


def test_each_hand_of_a_split_is_marked(watch):
    hand = new_hand(shipped("blackjack"), 1, "8s 8h Td 9c 3d Ks 7h")
    page = watch(hand, "wager 4, split, double")
    expect(page.locator(".mine .zone > .tags")).to_have_text(["score 21doubled", "score 15in play"])
    page = watch(hand, "stand")
    expect(page.locator(".mine .zone > .tags")).to_contain_text(["won", "lost"])


def test_a_knock_stands_and_the_loser_is_shown_with_the_scores(watch):
    hand = new_hand(shipped("schwimmen"), 3)
    page = watch(hand, "keep, knock, swap_all", seat=2)
    assert texts(page, '[data-seat="0"] .standing') == ["knocker"]
    page = watch(hand, "swap_all", seat=2, at="a life")
    assert len(texts(page, ".holds")) == 3
    assert set(texts(page, ".change")) == {"lives −1"}


def test_all_in_stands_the_hand_follows_the_run_out_and_each_pot_names_its_players(watch):
    hand = new_hand(shipped("texas-holdem"), 4, "As 7d 8c 3h 9h 2c 2d 4h Ad 4s Jc 9s Kh", stacks=[20, 60, 200, 200])
    page = watch(hand, "call, call, raise 20, raise 60, call, call, check")
    assert [texts(page, f'[data-seat="{seat}"] .standing') for seat in range(4)] == [["all in"], ["all in"], [], []]
    main, side = texts(page, ".pot small")
    assert main == "all" and len(side.split(", ")) == 3 and "You" not in side
    hand = new_hand(shipped("texas-holdem"), 2, "As 7d 9h 2c Ad 4s Jc 9s Kh")
    page = watch(hand, "raise 200, call", at="9s")
    expect(page.locator(".mine .holds")).to_contain_text("two pair")
    assert texts(page, ".standing") == ["all in"] * 2


def test_who_pays_for_a_lost_deal_is_marked(watch):
    page = watch(new_hand(shipped("screw-your-neighbor"), 4, "9s 2h Td Qc"), "keep, keep, keep, keep", at="lowest")
    assert texts(page, ".lost") == texts(page, '[data-seat="1"] .lost') == ["pays 1"]
    expect(page.locator(".outcome")).to_contain_text("lowest card")


def test_a_hosts_own_game_has_all_the_marks(watch):
    hand = new_hand(own("last-call"), 3, deck("2s Ks Kh 5c 6d 9c", "7s 7h 7d 8c 3d 4h", "3s 4s 9d Tc Jh 5h"))
    page = watch(hand, "shed 5c, shed 7s 7h 7d, call_time")
    assert names(page, ".mine .wild") == ["2 of spades"]
    assert [name.split()[0] for name in names(page, ".middle .slot:has(svg):not(.beneath)")] == ["7"] * 3
    expect(page.locator(".middle .player")).to_contain_text("Whitmo")
    assert texts(page, '[data-seat="2"] .standing') == ["caller"]
    assert page.locator(".mine .slot:not(.barred)").count() == 0
    page = watch(hand, "draw")
    assert len(names(page, ".mine .received")) == 1 and texts(page, ".standing") == ["caller"]
    page = watch(hand, "draw")
    winning = names(page, ".winning")
    assert winning == names(page, ".mine .winning") and len(winning) == 5
    assert {"2 of spades", "king of hearts", "king of spades"} <= set(winning)


def test_the_bet_box_gives_its_range_takes_enter_and_has_room(watch, stage):
    page = watch(new_hand(shipped("texas-holdem"), 2, stacks=[150_000, 150_000]), seat=1)
    box = page.locator(".amount")
    for typed, said in (("3", "Raise to between 4 and 150000."), ("1.000", "in digits alone"), ("150001", "150000")):
        box.fill(typed)
        box.press("Enter")
        expect(page.locator(".objection")).to_contain_text(said)
        assert stage.faults(f"refused-{typed}") == []
    box.fill("100000")
    assert stage.faults("large-bet") == [] and page.evaluate("sent") == []
    box.press("Enter")
    assert page.evaluate("sent.splice(0)") == ["raise 100000"]


@pytest.mark.parametrize("stack", [3, 4, 5, 9])
def test_a_small_stack_can_go_all_in(watch, stack):
    page = watch(new_hand(shipped("texas-holdem"), 2, stacks=[200, stack]), seat=1)
    for shortcut in page.get_by_role("button", name="All in", exact=True).all():
        shortcut.click()
    page.get_by_role("button", name=f"Raise to {stack}, all in").click()
    assert page.evaluate("sent.splice(0)") == [f"raise {stack}"]
