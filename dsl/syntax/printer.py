"""Writes a phrase as a line again, with brackets just where the grammar needs them."""

import re
from dataclasses import replace

from ..library.verbs import VERBS
from .tree import Phrase

# The rules of grammar.lark for values, from the loosest to the tightest.
_LEVELS = ("inner", "value", "expr", "pick", "either", "both", "denial", "test", "sum", "product", "signed", "atom")

# `{level}` is the next part, which must bind that tightly. What stands in `[...]` goes if its part is absent.
_VALUES = {
    "over": ("inner", "{expr} for {atom} in {sum}[ where {either}]"),
    "each": ("value", "each {atom}[ in {sum}][ from {sum}][ where {either}]"),
    "otherwise": ("expr", "{expr} otherwise {pick}"),
    "where": ("pick", "{pick} where {either}"),
    "highest": ("pick", "{pick} with highest {sum}"),
    "lowest": ("pick", "{pick} with lowest {sum}"),
    "or": ("either", "{either} or {both}"),
    "and": ("both", "{both} and {denial}"),
    "not": ("denial", "not {denial}"),
    "relation": ("test", "{sum} {atom} {sum}"),
    "is": ("test", "{sum} is {sum}"),
    "is_not": ("test", "{sum} is not {sum}"),
    "in": ("test", "{sum} in {sum}"),
    "not_in": ("test", "{sum} not in {sum}"),
    "chose": ("test", "{sum} chose {atom}"),
    "plus": ("sum", "{sum} + {product}"),
    "minus": ("sum", "{sum} - {product}"),
    "times": ("product", "{product} * {signed}"),
    "divide": ("product", "{product} / {signed}"),
    "mod": ("product", "{product} mod {signed}"),
    "negate": ("signed", "-{signed}"),
    "call": ("atom", "{atom}{atom}"),
    "dot": ("atom", "{atom}.{atom}[{atom}]"),
    "either_or": ("atom", "({expr} if {either} else {expr})"),
}
_LINES = {
    **{kind: line for verb in VERBS.values() for kind, line in verb.lines.items()},
    "choice": "{atom}{atom}[ if {expr}]",
    "advice": "{atom}{atom}[ if {expr}]",
    "one": "{atom} from {expr}[ to {sum}][ by place{atom}][ secretly{atom}]",
    "many": "{sum}[ to {sum}] {atom}[ of one {atom}] from {expr}[ by place{atom}][ secretly{atom}]",
    "reason": "because {atom}[ openly{atom}]",
    "up": "up",
    "down": "down",
    "present": "",
}
# The items of each kind of list, and what stands round them.
_LISTS = {"tuple": ("expr", "({})"), "arguments": ("inner", "({})"), "slots": ("atom", " {}"), "picks": ("expr", " {}")}
_BLANK = re.compile(r"\[([^\[{]*)\{(\w+)\}\]|\{(\w+)\}")


def unparse(phrase: Phrase, level: str = "value") -> str:
    """One line, without the steps under it. `level` is the rule of the grammar that it must fit."""
    kind = phrase.kind
    if kind == "text":
        return _quoted(phrase.text)
    if kind == "speech":
        return _quoted("".join(map(_spoken, phrase.parts)))
    if phrase.body and (reason := phrase.body[0]).kind == "reason":
        return f"{unparse(replace(phrase, body=()))} {unparse(reason)}"
    if phrase.text:
        return phrase.text
    if kind == "cases":
        *pairs, (_, text) = [(phrase[index], phrase[index + 1]) for index in range(0, len(phrase.parts), 2)]
        line = unparse(text, "expr" if pairs else level)
        for test, value in reversed(pairs):
            line = f"({unparse(value, 'expr')} if {unparse(test, 'either')} else {line})"
        return line
    if kind in _LISTS:
        inner, form = _LISTS[kind]
        return form.format(", ".join(unparse(part, inner) for part in phrase.parts)) if phrase.parts else ""
    own, form = _VALUES.get(kind) or ("atom", _LINES[kind])
    parts = iter(phrase.parts)

    def filled(blank: re.Match[str]) -> str:
        part = next(parts)
        return (blank[1] or "") + unparse(part, blank[2] or blank[3]) if part else ""

    line = _BLANK.sub(filled, form)
    return f"({line})" if _LEVELS.index(own) < _LEVELS.index(level) else line


def _quoted(text: str) -> str:
    quote = next((pair for pair in ('""', "''", "“”", "‘’") if not set(pair) & set(text)), "“”")
    return quote[0] + text + quote[1]


def _spoken(part: Phrase) -> str:
    return part.text.replace("{", "{{").replace("}", "}}") if part.kind == "words" else f"{{{unparse(part)}}}"
