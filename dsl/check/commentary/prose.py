"""Checks `wording` and `rulings`: the parts that they name, their cases and their blanks."""

import re
from collections.abc import Iterator, Mapping

from ...diagnostics.report import Report
from ...library.types import TRUTH
from ...reader.nodes import Items, Node, Pairs, Scalar
from ...syntax.lexer import plain_name
from ...syntax.parser import parse
from ...syntax.rule_set import NAMING, Part
from ...syntax.schema import is_cut_text
from ...typed.constants import VARIES, Constants
from ...typed.expressions import Expr, Operation, Value
from ...typed.options import read_value
from ...typed.program import Option, Prose
from ..context import Context, Scope
from ..values import wanted

_Case = tuple[Expr | None, str]


def prose(context: Context, options: Mapping[str, Option], files: list[str]) -> tuple[Prose, ...]:
    """That of a part which a child has taken away is gone with it. `files` are the game's, the latest first."""
    rules, found = context.rules, list[Prose]()
    known = _parts(context) if rules.prose else []
    constants = Constants({name: option.default for name, option in options.items()})
    for (key, name), part in rules.prose.items():
        kind = "wording" if key == "wording" else "rulings"
        if name not in known:
            if part.key.source is rules.span.source and rules.whole:
                context.report.unknown("unknown-name/prose", part.key, name, known, kind=kind)
            continue
        worded = kind == "wording" and (rules.parts["define"].get(name) or rules.parts["procedures"].get(name))
        blanks = [*context.options, *(each.text for each in (worded.parameters if worded else ()))]
        nodes = part.node.items if isinstance(part.node, Items) else (part.node,)
        report, is_own = context.report, part.key.source is rules.span.source
        context.report = report if is_own else Report()
        lines = tuple(tuple(_cases(context, part, node, blanks, constants)) for node in nodes)
        # A variant may take away an option that its parent's words go by. Then they go too.
        is_unfit = not is_own and context.report.errors
        context.report = report
        if is_unfit:
            continue
        always = any(_is_word(key, "always") for node in nodes if isinstance(node, Pairs) for key, _ in node.pairs)
        later = files[: files.index(part.key.source.name)]
        defaults = {name: _default(context, option, later) for name, option in options.items()}
        found.append(Prose(kind, name, lines, always, defaults, part.key))
    return tuple(found)


def _parts(context: Context) -> list[str]:
    parts = context.rules.parts
    bodies = (part.body for section in ("procedures", "phases") for part in parts[section].values())
    phrases = [phrase for body in bodies for phrase in body.walk()]
    words = {phrase[0].text for phrase in phrases if phrase.kind == "choice"}
    # The word of a choice that did not parse is somewhere in the broken lines.
    words |= {word for phrase in phrases if phrase.kind == "broken" for word in re.findall(r"\w+", phrase.span.text)}
    named = [name for section in (*NAMING, "procedures", "phases") for name in parts[section]]
    return [*named, *(name.partition(".")[0] for name in parts["settings"]), *sorted(words), "players", "teams", "deck"]


def _cases(context: Context, part: Part, node: Node, blanks: list[str], constants: Constants) -> Iterator[_Case]:
    if isinstance(node, Scalar) and node.text.strip():
        yield None, _words(context, node, blanks)
    for key, text in node.pairs if isinstance(node, Pairs) else ():
        assert isinstance(node, Pairs)
        is_last = key is node.pairs[-1][0]
        test = None
        if re.match(r"(else\s+)?if\s", key.text, re.IGNORECASE):
            test = _test(context, key, constants)
        elif not (is_last and _is_word(key, "else" if node.pairs[1:] else "always")):
            context.fail("stray-colon/value" if is_cut_text(node) else "cases/prose", key.span, name=part.name)
            return
        if isinstance(text, Scalar) and text.text.strip():
            yield test, "" if _is_word(text, "remove") else _words(context, text, blanks)
        elif isinstance(text, Scalar):
            context.fail("cases/prose", key.span)


def _test(context: Context, key: Scalar, constants: Constants) -> Expr | None:
    line, errors = parse(key, "step", context.report), len(context.report.errors)
    if line.kind not in ("if", "else_if"):
        return None
    test = wanted(context, line[0], Scope(), TRUTH, "A condition")
    if len(context.report.errors) == errors and not _is_fixed(test, constants):
        context.fail("not-fixed", test.span, what="The condition of a wording or a ruling")
    return test


def _is_fixed(test: Expr, constants: Constants) -> bool:
    """Each half of an `and` or an `or`, since other options may come to the second."""
    if isinstance(test, Operation) and test.operator in ("and", "or", "not"):
        return all(_is_fixed(each, constants) for each in test.operands)
    return constants.of(test) is not VARIES


def _is_word(node: Scalar, word: str) -> bool:
    return node.text.strip().lower() == word


def _words(context: Context, line: Scalar, blanks: list[str]) -> str:
    """A blank holds an option, or in a wording a parameter of the part."""
    for blank in re.finditer(r"\{(\w+)\}", line.text):
        if plain_name(blank[1]) not in blanks and context.rules.whole:
            context.report.unknown("unknown-name/blank", line.part(*blank.span(1)), blank[1], blanks)
    return line.text.strip()


def _default(context: Context, option: Option, later: list[str]) -> Value:
    """As it was before the `later` files changed it."""
    part = context.rules.parts["options"][option.name]
    while part.replaced and part.key.source.name in later:
        part = part.replaced
    _, node = part.fields.get("default", (None, None))
    value = read_value(node.text, option.type, context.cards) if isinstance(node, Scalar) else VARIES
    return option.default if value is VARIES else value
