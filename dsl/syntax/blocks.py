"""Parses what spans several lines of YAML: lists of steps, the choices under an `ask`, and values by cases."""

import re
from dataclasses import replace

from ..base import limits
from ..diagnostics.report import Report
from ..reader.nodes import Items, Node, Pairs, Scalar
from .parser import parse
from .speech import parse_step
from .tree import ABSENT, Phrase

_CASE = re.compile(r"(?:if|else)\b", re.IGNORECASE)
_HAVE_STEPS = {"if", "else_if", "else", "for", "repeat_while", "repeat_until", "repeat_times"}
_UNREASONED = {*_HAVE_STEPS, "ask", "bet", "let", "stop"}


def parse_value(node: Node, report: Report) -> Phrase:
    """An expression, or a map of `if ...` cases that ends in `else`."""
    if isinstance(node, Scalar):
        return parse(node, "value", report)
    if isinstance(node, Items) or not node.pairs:
        if isinstance(node, Pairs):
            report.error("syntax/blank", node.span)
        return Phrase("broken", node.span)
    if not any(_CASE.match(key.text) for key, _ in node.pairs):
        report.error("shape/table", node.span)
        return Phrase("broken", node.span)
    parts: list[Phrase] = []
    for key, value in node.pairs:
        last = key is node.pairs[-1][0]
        test = parse(key, "step", report) if _CASE.match(key.text) else ABSENT
        if test.kind != "broken" and test.kind not in (("else",) if last else ("if", "else_if")):
            report.error("cases/no-else" if last and test.kind in ("if", "else_if") else "cases", key.span)
            test = Phrase("broken", key.span)
        parts.append(ABSENT if test.kind == "else" else test[0] if test.parts else test)
        parts.append(parse(value, "value", report) if isinstance(value, Scalar) else Phrase("broken", value.span))
    return Phrase("cases", node.span, tuple(parts))


def parse_steps(node: Node, report: Report, depth: int = 0) -> tuple[Phrase, ...]:
    if depth > limits.STEP_DEPTH:
        report.error("limit/nesting", node.span, most=limits.STEP_DEPTH)
        return (Phrase("broken", node.span),)
    if isinstance(node, Pairs):
        if depth:
            report.error("shape/dash", node.pairs[0][0].span if node.pairs else node.span)
        return (Phrase("broken", node.span),)
    items = node.items if isinstance(node, Items) else () if node.text in ("", "null", "~") else (node,)
    return tuple(_parse_step(item, report, depth) for item in items)


def parse_choices(node: Node, report: Report, depth: int) -> tuple[Phrase, ...]:
    """A map from each choice to its steps. A list of them does as well."""
    choices: list[Phrase] = []
    for item in node.items if isinstance(node, Items) else (node,):
        if isinstance(item, Pairs):
            choices += [parse_choice(key, steps, report, depth) for key, steps in item.pairs]
        elif isinstance(item, Items):
            report.error("shape/step", item.span)
            choices.append(Phrase("broken", item.span))
        elif item.text:
            choices.append(parse(item, "choice", report))
    return tuple(choices)


def parse_choice(key: Scalar, steps: Node, report: Report, depth: int) -> Phrase:
    return replace(parse(key, "choice", report), body=parse_steps(steps, report, depth + 1))


def _parse_step(node: Node, report: Report, depth: int) -> Phrase:
    if isinstance(node, Scalar):
        return _with_body(parse_step(node, report), (), report)
    if isinstance(node, Items) or not node.pairs:
        report.error("shape/step", node.span)
        return Phrase("broken", node.span)
    (key, under), *siblings = node.pairs
    if isinstance(under, Scalar) and under.text and _is_stray_colon(key):
        report.error("stray-colon/step", key.span.through(under.span))
        return Phrase("broken", node.span)
    step = parse_step(key, report)
    if siblings:
        report.error("shape/choices" if step.kind == "ask" else "shape/sibling", siblings[0][0].span)
        return Phrase("broken", node.span)
    asks = step.kind == "ask" or (step.kind == "broken" and key.text.lower().startswith("ask "))
    # What follows the colon in `let x be: [1, 2]` was never meant as steps.
    is_value = isinstance(under, Pairs) or (isinstance(under, Items) and under.flow and _is_stray_colon(key))
    if step.kind == "broken" and is_value and not asks:
        return step
    parse_body = parse_choices if asks else parse_steps
    return _with_body(step, parse_body(under, report, depth + 1), report)


def _is_stray_colon(key: Scalar) -> bool:
    """Whether this is one step that a colon has cut in two, rather than a line with one step under it."""
    before = parse(key, "step", Report())
    opener = key.text.lower().startswith(("if", "else", "for", "repeat", "ask"))
    return before.kind not in (*_HAVE_STEPS, "ask") and not (opener and before.kind == "broken")


def _with_body(step: Phrase, body: tuple[Phrase, ...], report: Report) -> Phrase:
    if step.body and (step.kind in _UNREASONED or (step.kind == "do" and step[0].is_name("inherited"))):
        report.error("misplaced/because", step.body[0].span)
        step = replace(step, body=())
    if step.kind in (*_HAVE_STEPS, "ask"):
        if not body:
            report.error("shape/no-choices" if step.kind == "ask" else "shape/no-steps", step.span)
            body = (Phrase("broken", step.span),)
    elif body and step.kind != "broken":
        report.error("shape/takes-no-steps", step.span)
        return Phrase("broken", step.span, body=body)
    return replace(step, body=body or step.body)
