import json

import lark

from cardnight.dsl import tables


def test_the_grammar_has_no_conflicts():
    """Without `strict`, Lark settles a shift/reduce conflict in silence."""
    grammar = tables.GRAMMAR.read_text(encoding="utf-8")
    assert lark.Lark(grammar, parser="lalr", lexer="basic", keep_all_tokens=True, strict=True).rules


def test_the_stored_tables_are_those_of_the_grammar():
    """If not, run `python -m cardnight.dsl.tables`. With another Lark they are built afresh, which is no fault."""
    assert json.loads(tables.TABLES.read_text(encoding="utf-8"))["stamp"][0] == tables.stamp()[0]
