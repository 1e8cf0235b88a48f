"""Holds a file's keys and nesting to schema.json, and rewords what jsonschema finds."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from ..diagnostics.report import Report, nearest
from ..reader.nodes import Items, Node, Pairs, Scalar
from .lexer import plain_name

SCHEMA = Path(__file__).with_name("schema.json")


@cache
def schema() -> dict[str, Any]:
    return json.loads(SCHEMA.read_text(encoding="utf-8"))


def plain_key(text: str) -> str:
    """One of the language's own keys, however it is spaced or capitalised."""
    return plain_name(text.replace("_", " ").replace("-", " "))


def fields(node: Node | None) -> dict[str, tuple[Scalar, Node]]:
    """A map whose keys are the language's own."""
    return {plain_key(key.text): (key, value) for key, value in entries(node)}


def entries(node: Node | None) -> tuple[tuple[Scalar, Node], ...]:
    """The pairs of a map. The schema has already reported a node that should have been one."""
    return node.pairs if isinstance(node, Pairs) else ()


def lines(node: Node | None) -> list[Scalar]:
    """One line, or a list of them."""
    nodes = node.items if isinstance(node, Items) else (node,)
    return [line for line in nodes if isinstance(line, Scalar) and line.text.strip()]


def check_skeleton(root: Pairs, report: Report) -> tuple[Pairs, bool]:
    """The file with its misspelt keys mended, so that later passes say no more of them; and whether it is whole."""
    whole = True
    _check_spellings(root, report)
    while True:
        mends: dict[int, str | None] = {}
        for error in _validator().iter_errors(_data(root, _validator().schema)):
            key, node = _locate(root, list(error.absolute_path))
            if error.validator == "additionalProperties":
                mends |= _unknown_keys(error, node, report)
            elif not _is_removal(node, list(error.absolute_path)):
                whole = False
                _wrong_shape(error, key, node, report)
        if not mends:
            return root, whole
        whole = whole and None not in mends.values()
        root = _mended(root, mends)


def _check_spellings(root: Pairs, report: Report) -> None:
    """To YAML, `each deal` and `each_deal` are two keys."""
    seen: dict[str, Scalar] = {}
    for key, _ in root.pairs:
        if (first := seen.setdefault(plain_key(key.text), key)) is not key:
            related = ((first.span, "It is first given here."),)
            report.error(
                "repeated-key", key.span, related=related, key=key.text, first=first.span.line, second=key.span.line
            )


def _is_removal(node: Node, path: list[str | int]) -> bool:
    """Whether this is `remove` in place of a part that is otherwise a map."""
    is_part = path in (["deck"], ["betting"], ["betting", "rounds"], ["win", "sides"]) or path[:-1] in (
        ["values"],
        ["faces"],
        ["rankings"],
    )
    return is_part and isinstance(node, Scalar) and node.text.lower() == "remove"


@cache
def _validator() -> Any:
    return Draft202012Validator(_without_references(schema()))


def _without_references(rule: Any) -> Any:
    # jsonschema spends most of its time in looking references up.
    if not isinstance(rule, dict):
        return rule
    inner: dict[str, Any] = rule  # pyright: ignore[reportUnknownVariableType]
    if "$ref" in inner:
        return _without_references(schema()["$defs"][inner["$ref"].rpartition("/")[2]])
    return {key: _without_references(value) for key, value in inner.items()}


def _data(node: Node, rule: Any) -> object:
    """Plain data for jsonschema. An author's key becomes its position, which no spelling can confuse."""
    if isinstance(node, Scalar):
        return node.text or None
    if isinstance(node, Items):
        return [_data(item, rule.get("items", {})) for item in node.items]
    if "properties" in rule:
        return {name: _data(value, rule["properties"].get(name, {})) for name, (_, value) in fields(node).items()}
    inner = rule.get("additionalProperties", {})
    return {str(index): _data(value, inner) for index, (_, value) in enumerate(node.pairs)}


def _locate(root: Node, path: list[str | int]) -> tuple[Scalar | None, Node]:
    key, node = None, root
    for step in path:
        if isinstance(node, Items):
            node = node.items[int(step)]
        else:
            key, node = entries(node)[int(step)] if str(step).isdigit() else fields(node)[str(step)]
    return key, node


def _unknown_keys(error: ValidationError, node: Node, report: Report) -> dict[int, str | None]:
    rule: Any = error.schema
    known: list[str] = list(rule["properties"])
    given = fields(node)
    free = [name for name in known if name not in given]
    mends: dict[int, str | None] = {}
    for key, _ in entries(node):
        if (name := plain_key(key.text)) not in known:
            mends[id(key)] = near = nearest(name, free)
            if near is None and error.absolute_path and name in schema()["properties"]:
                report.error("unknown-key/indented", key.span, word=name)
            else:
                report.unknown("unknown-key", key.span, name, free or known)
    return mends


def _wrong_shape(error: ValidationError, key: Scalar | None, node: Node, report: Report) -> None:
    allowed: Any = error.validator_value
    name = key.text if key else ""
    if isinstance(node, Pairs) and "string" in allowed and is_cut_text(node):
        report.error("stray-colon/value", node.pairs[0][0].span, name=name)
    elif list(error.absolute_path)[:-1] == ["deck"] and isinstance(error.absolute_path[-1], int):
        report.error("deck/part", node.span)
    elif isinstance(error.absolute_path[-1], int):
        report.error("shape/item", node.span, name=name, found="table" if isinstance(node, Pairs) else "list")
    else:
        wanted = (
            "steps" if "array" in allowed and "object" not in allowed else "value" if "string" in allowed else "names"
        )
        report.error(f"shape/{wanted}", key.span if key and not isinstance(node, Scalar) else node.span, name=name)


def is_cut_text(node: Pairs) -> bool:
    """Whether this is a sentence with a colon in it, rather than a table such as `A: 3`."""
    if node.flow or len(node.pairs) != 1:
        return False
    key, value = node.pairs[0]
    return isinstance(value, Scalar) and len(f"{key.text} {value.text}".split()) > 2


def _mended(node: Pairs, mends: dict[int, str | None]) -> Pairs:
    pairs: list[tuple[Scalar, Node]] = []
    for key, value in node.pairs:
        if isinstance(value, Items):
            value = replace(
                value, items=tuple(_mended(each, mends) if isinstance(each, Pairs) else each for each in value.items)
            )
        value = _mended(value, mends) if isinstance(value, Pairs) else value
        if id(key) not in mends:
            pairs.append((key, value))
        elif (text := mends[id(key)]) is not None:
            pairs.append((Scalar(text, key.span), value))
    return replace(node, pairs=tuple(pairs))
