from itertools import takewhile

import pytest
from in_process import cardnight
from shipped import every_game

from cardnight.dsl.typed.options import write_value
from cardnight.dsl.typed.program import Win
from cardnight.interpreter import load
from cardnight.interpreter.authoring.reads import reads_of
from cardnight.interpreter.engine.knowledge.witness import since
from cardnight.interpreter.engine.model.events import Began, Chose, Won
from cardnight.interpreter.engine.model.offers import random_move
from cardnight.interpreter.engine.model.rng import Dice, Seeded
from cardnight.interpreter.engine.play.game import Game
from cardnight.interpreter.engine.runtime.core import Core, Hooks
from cardnight.interpreter.engine.scenarios.stage import declarable

HOUSE = """
players: 2-6
use: [ante]
options: {with_wilds: true}
zones: {board: public, spare: public}
each deal: {wild: none, caller: dealer, bonus: 0, unread: 0}
define:
  wilds:
    if with_wilds: pack where card.rank is wild
    else: pack where false
phases:
  deal:
    - deal 2 to each player
    - deal 1 to board
    - deal 1 to spare
    - set wild to top(spare).rank
    - set caller to left_of(dealer)
    - add 1 to unread
win:
  highest: (poker(hand + board, wilds), player is caller, bonus)
"""


@pytest.fixture
def house(tmp_path):
    (tmp_path / "house.yaml").write_text(HOUSE)
    return tmp_path / "house.yaml"


def test_it_awards_and_says_why():
    result = cardnight("judge", "seven-twenty-seven", "--pot", 20, "Kh 6s Tc Td high", "5d 2h low", "3c 4c low")
    assert result.code == 0
    assert "26.5 for high" in result.out and "share low" in result.out
    assert [line.split()[2] for line in result.out.splitlines()[-3:]] == ["10", "5", "5"]


def test_names_folded_hands_and_a_struck_declaration():
    hands = ["Mary Ann: 4♦ 2D low", "Ben: 5d 3d both", "Cy: 10c 9c 7h Kh high", "Di: folded"]
    found = cardnight("judge", "seven-twenty-seven", "--pot", 21, *hands, "--json").json
    assert (found["awards"], found["names"]) == ([10, 0, 11, 0], ["Mary Ann", "Ben", "Cy", "Di"])
    why = "What wins for low is the total nearest to 7 or, if that does not decide, the lower total."
    assert why in found["reasons"]
    assert found["reasons"][-1].startswith("The ruling: If you declare both")


def test_side_pots_and_table_cards():
    hands = ["As Ah", "Ks Kh", "Qs Qh", "folded"]
    found = cardnight("judge", "texas-holdem", "--paid", "10,50,50,4", "--table", "2c 7d 9h Js 3d", *hands, "--json")
    assert found.json["awards"] == [34, 80, 0, 0]


def test_a_card_too_few_or_too_many_is_remarked_on():
    found = cardnight("judge", "texas-holdem", "--pot", 4, "--table", "2c 7d 9h Js", "As Ah", "Ks Kh Kd", "--json").json
    assert found["notes"] == [
        "The board has 4 cards, where a showdown usually has 5.",
        "Hand 2 has 3 cards, where a showdown usually has 2.",
    ]


def test_chips_that_stay_in_the_pot_are_told_with_the_cause():
    given = ["--given", "tricks=2,2,", "--given", "Cy.tricks=1", "--set", "tricks_to_win=2"]
    result = cardnight("judge", "boo-ray", "--pot", 5, "Ann", "Ben", "Cy", *given)
    assert "Cy does not qualify: only the players still in who have at least" in result.out
    assert "Ann and Ben tie" in result.out
    assert "5 chips stay in the pot." in result.out


def test_it_names_just_what_the_win_rule_reads(house):
    result = cardnight("judge", house, "As Kd", "2c 7d")
    assert (result.code, result.out) == (2, "")
    flags = ["--pot N", '--table "board=CARDS"', "--given wild=RANK", "--given caller=PLAYER"]
    assert [line.strip() for line in result.err.splitlines()[1:]] == flags
    result = cardnight("judge", house, "As Kd", "2c 7d", "--set", "with_wilds=no", "--pot", 2, "--table", "3h")
    assert result.err.splitlines()[1:] == ["  --given caller=PLAYER"]


def test_given_names_decide(house):
    def awards(*given):
        flags = [word for each in given for word in ("--given", each)]
        return cardnight("judge", house, "Ann: As 2d", "Ben: Ah 2c", "--pot", 2, "--table", "9h", *flags, "--json")

    assert awards("wild=twos", "caller=Ann").json["awards"] == [2, 0]
    assert awards("wild=none", "caller=ben").json["awards"] == [0, 2]
    assert "No hand is called `Cy`" in awards("wild=2", "caller=Cy").err


def test_at_a_terminal_it_asks_until_the_answer_will_do(house):
    typed = "lots\n4\nAs\n9h\n\n2\nhand 1\n"
    result = cardnight("judge", house, "As Kd", "2c 7d", "--json", typed=typed)
    assert result.json["awards"] == [0, 4]
    assert "not `lots`" in result.err and "As is given twice" in result.err
    assert cardnight("judge", house, "As Kd", "2c 7d", typed="4\n").code == 2


def test_zones_that_are_mostly_empty_are_not_asked_for():
    found = cardnight("judge", "chicago", "--pot", 21, "2s 3h 4d 9c 9d Kh Ks", "2h 3d As Ad 7c 7d 8h", "--json").json
    assert found["awards"] == [10, 11]
    assert "board was taken to be empty" in found["notes"][0] and "order" in found["notes"][1]
    assert cardnight("judge", "anaconda", "--pot", 4, "2s 3h 4d 9c 9d", "As Ad 7c 7d 8h", "--json").json["awards"] == [
        0,
        4,
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["seven-twenty-seven", "As 2d low", "As 5c high"], "As is given twice, for Hand 1 and Hand 2"),
        (["seven-twenty-seven", "As 2d middle", "5c high"], "Hand 1 cannot declare `middle`"),
        (["seven-twenty-seven", "As 2d", "5c high"], "`high`, `low` or `both` after the cards of Hand 1"),
        (["seven-twenty-seven", "As low", "5c high", "--set", "declare=no"], "Nobody declares"),
        (["seven-twenty-seven", "As high low", "5c high"], "`high` must stand last"),
        (["kuhn-poker", "Ks", "1s"], "Hand 2: `1s` is not a card"),
        (["kuhn-poker", "Ks", "2s"], "2s is not in the deck"),
        (["kuhn-poker", "Ks", "Qs", "Js"], "1 to 2 hands"),
        (["kuhn-poker", "Al: Ks", "al: Qs"], "Two hands are called"),
        (["kuhn-poker", "Ks", "Qs", "--paid", "9,9"], "more than the pot"),
        (["kuhn-poker", "Ks", "Qs", "--paid", "1"], "2 hands, but 1"),
        (["leduc-poker", "Ks", "Qs", "--table", "bord=Js"], "Did you mean `board`?"),
        (["screw-your-neighbor", "Ks", "Qs"], "no win rule that compares hands"),
    ],
)
def test_refusals_give_the_cause(arguments, cause):
    result = cardnight("judge", *arguments, "--pot", 10)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.exhaustive
@every_game
def test_every_shipped_showdown_is_judged_as_its_example_says(name):
    game = load(name)
    for example in (example for example in game.program.examples if example.awards is not None):
        options = {key: write_value(value) for key, value in example.options.items()}
        hands = [
            " ".join([f"P{seat}:", *(cards or ["none"]), word or ""])
            for seat, (cards, word) in enumerate(zip(example.hands, example.declared, strict=True))
        ]
        flags = ["--pot", example.pot, *(["--paid", ",".join(map(str, example.paid))] if example.paid else [])]
        flags += [word for pair in options.items() for word in ("--set", "=".join(pair))]
        table = {named: " ".join(cards) for named, cards in example.table.items()}
        for flag, entries in (("--table", table), ("--given", example.given)):
            for (key, seat), text in entries.items():
                flags += [flag, f"{'' if seat is None else f'P{seat}.'}{key}={text}"]
        # An example may leave a zone or a name as the deal starts it, where a person is asked.
        reads = reads_of(game.with_options(options).program)
        asked = [*(zone.name for zone in reads.zones), *(each.name for each in reads.names)]
        result = cardnight("judge", name, *hands, *flags, "--json", typed="none\n" * len(asked) * len(hands))
        assert result.code == 0, (example.title, result.err)
        assert result.json["awards"] == list(example.awards)
        assert sum(example.awards) + result.json["left"] == example.pot


def first_showdown(game, seed):
    """The table just before it, and what each seat then won; None if the first deal had none."""
    seen, dice = [], Dice(seed)
    core = Core(game.lowered.code, game.seated(game.player_counts[:3][-1]), Seeded(seed), history=True)
    core.hooks = Hooks(trace=lambda core, index: isinstance(core.code.traced[index], Win) and seen.append(core.copy()))
    core.run()
    while core.seat >= 0 and core.deal == 1 and not seen:
        menu = [offer for offer in core.menu if offer[0].word not in ("fold", "raise")] or core.menu
        core.choose(core.seat, *random_move(menu, dice))
    if not seen or seen[0].deal > 1:
        return None
    won = [0] * core.n
    for event in takewhile(lambda event: not isinstance(event, Began), since(core.history, seen[0].history)):
        for seat, chips in zip(event.seats, event.chips, strict=True) if isinstance(event, Won) else ():
            won[seat] += chips
    return seen[0], won


@pytest.mark.exhaustive
@every_game
def test_what_it_asks_for_is_enough_to_judge_a_real_game(name):
    game = Game(load(name).program, tracing=True)
    code = game.lowered.code
    if code.win is None:
        assert cardnight("judge", name, "--pot", 2, "As", "Ks").code == 2
        return
    reads, showdowns = reads_of(game.program), list(filter(None, (first_showdown(game, seed) for seed in range(6))))
    assert showdowns, "no game came to a showdown"
    for core, won in showdowns:
        said = {event.seat: event.word for event in since(core.history) if isinstance(event, Chose)}
        words = [said[seat] if declarable(game) and seat in core.players else "" for seat in range(core.n)]
        flags, held = ["--pot", core.pot], {}
        for site, cards in zip(code.layout.sites, core.z, strict=False):
            faces = " ".join(code.pack.faces[card] for card in cards) or "none"
            if site.name == "hand":
                held[site.owner] = faces
            elif site.zone in reads.zones:
                flags += ["--table", f"{'' if site.owner is None else f'P{site.owner}.'}{site.name}={faces}"]
        for each in reads.names:
            values = (code.notation.text(each.type, core.v[slot]) for slot in code.slots[each][: core.n])
            flags += ["--given", f"{each.name}={','.join(values).replace('seat', 'P')}"]
        flags += ["--paid", ",".join(map(str, core.paid))] if 0 in core.stack and code.has_betting else []
        hands = [f"P{seat}: {held[seat]} {words[seat] if seat in core.players else 'folded'}" for seat in held]
        result = cardnight("judge", name, *hands, *flags, "--json")
        assert result.code == 0, result.err
        assert result.json["awards"] == won
        assert not [note for note in result.json["notes"] if "usually" in note]
