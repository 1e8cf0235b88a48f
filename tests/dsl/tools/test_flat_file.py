import random
import re
from pathlib import Path

import pytest
from shipped import some_games

from cardnight.dsl.compiler import compile_file
from cardnight.dsl.sheet import rule_sheet
from cardnight.dsl.syntax import printer
from cardnight.dsl.syntax.parse_tables import GRAMMAR
from cardnight.dsl.tools.flat_file import flatten
from cardnight.interpreter.engine.play.game import Game, locate
from cardnight.interpreter.engine.scenarios.runner import run_example

CHILDREN = {
    "inherited value": """
        extends: parent
        define:
          size: 2 * inherited - 1
          may_draw: inherited and count(hand) < 4
          bonus: 10 - inherited
        """,
    "inherited cases": """
        extends: parent
        define:
          bonus:
            if count(hand) is 3: inherited
            else: -inherited
        """,
    "choices": """
        extends: parent
        choices:
          draw if inherited and pot > 0:
            - do inherited
            - show top(hand)
          beside stand:
            quit:
              - collect 1 from player
        """,
    "a removed choice": """
        extends: seven-twenty-seven
        choices: {hit: remove}
        strategies: {sensible: remove}
        phases:
          draw:
            - bet from dealer
        """,
    "phases": """
        extends: parent
        phases:
          drawing: remove
          toll before deal:
            - collect 2 from dealer
          gift after deal:
            - deal 1 to dealer face up
          forfeit after win:
            - pay 1 from winners to dealer
        """,
    "win and values": """
        extends: numbers
        name: "Odd: #1 'numbers'"
        options: {declare: remove}
        values:
          points: {K: 0, hearts: 2}
        win: {declare: remove, sides: {low: remove}}
        strategies: {sensible: remove}
        rulings:
          win: "- only high: it's # 1\\nand so on"
        """,
}
PARENT = """
    name: Parent
    players: 3
    use: [ante]
    define:
      size: 1 + 1
      may_draw: count(hand) < 3 or count(deck) > 40
      bonus:
        if player is dealer: 1 - count(hand)
        else: 2
    phases:
      deal:
        - deal size to each player
      drawing:
        - repeat 3 times:
            - ask each player:
                draw if may_draw:
                  - deal 1 to player
                stand:
    win:
      highest: (bonus + count(hand), max(card.rank for card in hand))
    """


def write(folder: Path, name, text):
    lines = text.strip("\n").split("\n")
    indent = len(lines[0]) - len(lines[0].lstrip())
    (folder / f"{name}.yaml").write_text("\n".join(line[indent:] for line in lines), encoding="utf-8")
    return folder / f"{name}.yaml"


def flattened(source, folder, **options):
    """The game and its flat file, which must have nothing to be warned of."""
    compiled, file = compile_file(locate(source)), folder / "flat.yaml"
    game = Game(compiled.program).with_options(options)
    file.write_text(flatten(compiled.gathered, game.program), encoding="utf-8")
    flat = compile_file(str(file))
    assert [found.message for found in flat.diagnostics] == []
    assert list(flat.program.bundle.files) == [str(file)]
    return game, Game(flat.program)


def played(game, seed):
    state, chooser, told = game.start(seed=seed), random.Random(seed), []
    while not state.over and len(told) < 150:
        seat = state.to_act[0]
        moves = state.moves(seat)
        move = moves[chooser.randrange(len(moves))]
        told.append((seat, len(moves), str(move)))
        state.play(seat, move)
    return told, state.payoffs if state.over else None


def assert_plays_the_same(game, flat, seeds):
    assert [played(flat, seed) for seed in seeds] == [played(game, seed) for seed in seeds]


@some_games()
def test_a_shipped_game_plays_the_same_when_flat(name, tmp_path):
    game, flat = flattened(name, tmp_path)
    assert_plays_the_same(game, flat, range(3))
    assert [example.title for example in flat.program.examples] == [example.title for example in game.program.examples]
    assert list(flat.program.strategies) == list(game.program.strategies)


@pytest.mark.parametrize("change", CHILDREN)
def test_a_child_plays_the_same_when_flat(change, tmp_path):
    write(tmp_path, "parent", PARENT)
    game, flat = flattened(write(tmp_path, "child", CHILDREN[change]), tmp_path)
    assert_plays_the_same(game, flat, range(25))
    assert flat.name == game.name
    assert flat.program.rulings.get("win") == game.program.rulings.get("win")


def test_what_was_inherited_is_put_in_brackets(tmp_path):
    write(tmp_path, "parent", PARENT)
    flattened(write(tmp_path, "child", CHILDREN["inherited value"]), tmp_path)
    text = (tmp_path / "flat.yaml").read_text()
    assert "size: 2 * (1 + 1) - 1" in text
    assert "may_draw: (count(hand) < 3 or count(deck) > 40) and count(hand) < 4" in text
    assert "bonus: 10 - (1 - count(hand) if player is dealer else 2)" in text


def test_set_options_become_the_defaults_and_the_examples_keep_theirs(tmp_path):
    game, flat = flattened("seven-twenty-seven", tmp_path, low=9, declare=False)
    assert flat.options == game.options
    assert rule_sheet(flat.program).sections[:5] == rule_sheet(game.program).sections[:5]
    assert [run_example(flat, example).failure for example in flat.program.examples] == [""] * len(
        game.program.examples
    )


def test_every_kind_of_phrase_in_the_grammar_can_be_written():
    aliases = set(re.findall(r"-> (\w+)", GRAMMAR.read_text()))
    known = {*printer._VALUES, *printer._LINES, *printer._LISTS}
    # Brackets leave no phrase behind, and the places of phases are written as their order.
    # A step keeps its `because` as a `reason`.
    assert aliases - known == {"brackets", "before", "after", "because"}
