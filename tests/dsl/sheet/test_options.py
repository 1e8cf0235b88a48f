"""A sheet states this table's rules and no others, whatever the options are."""

from dataclasses import replace

import pytest
from sheet_reading import sentences_of, stumbles, words
from shipped import shipped, some_games

from cardnight.dsl.diagnostics.report import Report
from cardnight.dsl.sheet import difference_sheet, rule_sheet
from cardnight.dsl.typed.options import with_options
from cardnight.dsl.typed.prose import unheeded
from cardnight.interpreter import load

ASIDE = ("What a table may change", "An example")


def other_tables(program):
    """Each option in turn with other values: all of its words, and the numbers at which sentences change their form."""
    for name, option in program.options.items():
        usual, kind = program.settings[name], option.type.kind
        numbers = (0, 1, (usual or 2) + 1) if kind == "number" else ()
        values = option.allowed or {"truth": (not usual,), "rank": program.deck.ranks[:1]}.get(kind, numbers)
        for value in dict.fromkeys((*values, *[None] * option.type.maybe)):
            report = Report()
            changed = with_options(program, {name: value}, report)
            if value != usual and not report.errors:
                yield name, value, changed


def rules_of(program):
    return sentences_of(rule_sheet(replace(program, examples=())), ASIDE)


@some_games(("hearts", "go-fish"))
def test_every_option_changes_the_sheet_and_leaves_it_true_and_readable(name):
    program = replace(shipped(name).program, examples=())
    assert {prose.name: options for prose in program.prose if (options := unheeded(program, prose))} == {}
    usual, tables = rules_of(program), list(other_tables(program))
    for option, value, changed in tables:
        sheet = rule_sheet(changed)
        assert (stumbles(sheet), sheet.remarks) == ([], ()), (option, value)
        if sentences_of(sheet, ASIDE) == usual:
            # Some options count only together with another.
            pairs = ((other, with_options(other, {option: value}, Report())) for _, _, other in tables)
            apart = (pair for pair in pairs if pair[0].settings[option] == program.settings[option])
            assert any(rules_of(one) != rules_of(both) for one, both in apart), (option, value)


@pytest.mark.parametrize(
    ("game", "option", "value", "rule"),
    [
        ("hearts", "passing", False, "to the right"),
        ("oh-hell", "back_up", False, "grow again"),
        ("president", "tribute", 0, "gives"),
        ("president", "pass_is_final", True, "come in again"),
        ("go-fish", "lucky_fish", False, "you show"),
        ("blackjack", "max_hands", 1, "Split."),
    ],
)
def test_a_rule_that_is_switched_off_is_not_on_the_sheet(game, option, value, rule):
    assert rule in words(rule_sheet(shipped(game).program))
    assert rule not in words(rule_sheet(load(game, {option: value}).program))


def test_an_inserted_phase_is_the_only_difference(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "name: Nod\nextends: texas-holdem\nphases:\n  asking after blinds:\n    - ask dealer:\n        nod:\n"
    )
    sheet = difference_sheet(load(tmp_path / "game.yaml").program, shipped("texas-holdem").program)
    assert sentences_of(sheet) == ["This is new, and comes after “Blinds”.", "The dealer says “nod”."]
