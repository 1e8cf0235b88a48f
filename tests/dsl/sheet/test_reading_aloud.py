import ast
from pathlib import Path

import pytest
from own_files import FILES, game_named
from sheet_reading import items_of, stumbles, unworded, words
from shipped import some_games

from cardnight.dsl import sheet as package
from cardnight.dsl.sheet import Item, Section, Sheet, rule_sheet
from cardnight.interpreter import load

THREE_CARDS = """
name: Three Cards
players: 2-8
values:
  height: {A: 14, K: 13, Q: 12, J: 11, others: number}
define:
  heights: sorted(card.height for card in hand)
  low: item(heights, 1)
  high: item(heights, 3)
  triple: low is high
  suited: of_one_suit(hand)
  strength:
    if triple: (3, high, 0)
    if suited: (2, high, low)
    else: (1, high, low)
  safe: (hand where card.suit is clubs) otherwise (hand where card.height < 8) otherwise hand
phases:
  play:
    - deal 4 to each player
    - ask each player:
        discard card from safe: [move card to deck]
win:
  highest: strength
"""


@pytest.fixture
def three_cards(tmp_path):
    (tmp_path / "game.yaml").write_text(THREE_CARDS, encoding="utf-8")
    return rule_sheet(load(tmp_path / "game.yaml").program)


@some_games()
def test_a_shipped_game_can_be_read_aloud_with_or_without_its_wording(name):
    program = game_named(name).program
    worded, bare = rule_sheet(program), rule_sheet(unworded(program))
    assert stumbles(worded) == stumbles(bare) == []
    assert worded.remarks == ()
    assert {"Players and cards", "The play", "How the game ends"} <= {section.title for section in bare.sections}


@pytest.mark.parametrize("name", [name for name, path in sorted(FILES.items()) if path.parent.name == "games"])
def test_a_hosts_file_can_be_read_aloud(name):
    assert stumbles(rule_sheet(unworded(game_named(name).program))) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", range(100))
def test_a_generated_file_keeps_its_sentences_short_and_its_brackets_single(seed):
    found = stumbles(rule_sheet(game_named(seed).program))
    assert [each for each in found if each[0] in ("more than 35 words", "brackets within brackets")] == []


@pytest.mark.parametrize(
    "text", ["Go " + "on and " * 18 + "stop.", "Pay (2 (or 3)).", "Pay big_blind.", "Take 1 cards.", "he wins"]
)
def test_what_is_hard_to_read_is_noticed(text):
    assert stumbles(Sheet("", "", (Section("", (Item((text,)),)),)))


def test_a_ranking_built_by_hand_and_a_table_of_values_are_tables(three_cards):
    values, ranking = (item.table for item in items_of(three_cards) if item.table)
    assert values[1] == ("Aces", "14")
    assert ranking[1:] == (
        ("You have “triple”", "Your high value"),
        ("You are suited", "Your high value and then your low value"),
        ("Anything else", "Your high value and then your low value"),
    )


def test_fall_backs_are_a_list(three_cards):
    said = "You must discard the first of these that you can: 1. A club. 2. A card whose height is less than 8. 3. Any"
    assert said in words(three_cards)


@some_games(("boo-ray", "blackjack"))
def test_no_name_is_explained_twice(name):
    sections = rule_sheet(unworded(game_named(name).program)).sections
    terms = [item for section in sections if section.title == "Words used here" for item in section.items]
    assert len({item.text for item in terms}) == len(terms)


def test_only_an_authors_words_and_markup_meet_regular_expressions():
    def uses_them(path):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        modules = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
        return "re" in modules + [node.module for node in nodes if isinstance(node, ast.ImportFrom)]

    files = Path(package.__file__).parent.rglob("*.py")
    assert {path.name for path in files if uses_them(path)} == {"authors.py", "formats.py"}
