import pytest

from cardnight.interpreter import SetupError, load
from cardnight.interpreter.table.server.games.hand import Hand
from cardnight.interpreter.table.server.games.shelf import Shelf
from cardnight.interpreter.table.server.limits import Refusal

FLOOD = """
players: 2
phases:
  play:
    - ask dealer: [go]
    - repeat 3000 times: [deal 1 to dealer, move dealer.hand to deck]
    - ask dealer: [go]
"""


def test_a_flood_of_events_is_neither_sent_whole_nor_kept_for_each_seat(tmp_path):
    (tmp_path / "flood.yaml").write_text(FLOOD, encoding="utf-8")
    game = load(tmp_path / "flood.yaml")
    hand = Hand.deal(game, game.seated(2), ["Ann", "Ben"])
    before = hand.events
    hand.play(1, 0, "go")
    report = hand.told(0, before, "normal")
    assert report["catching_up"] and len(report["view"]["history"]) == 600
    assert hand.state.witness(0).events[-1] is hand.state.witness(None).events[-1]


def test_a_refusal_names_people_and_options_as_the_page_does():
    game = load("go-fish")
    hand = Hand.deal(game, game.seated(3), ["Ann", "Ben", "Cleo"])
    with pytest.raises(Refusal, match=r"You cannot ask you\. Choose from Ben and Cleo\."):
        hand.play(0, 0, "ask seat0 K")
    for value in ("0", "1.000"):
        with pytest.raises(Refusal, match="`big blind`"):
            Shelf([]).game("texas-holdem", {"big_blind": value})
    with pytest.raises(SetupError, match=r"^The second stack is 0\."):
        load("texas-holdem").start(2, stacks=[50, 0])
