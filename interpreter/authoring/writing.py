"""Writes YAML that our reader and any editor's read alike."""

import json
import re

from ...dsl.nodes import Items, Node, Scalar
from ...dsl.rules import Part

WIDTH = 116
_PLAIN = re.compile(r"(?:\w|-\w|\(|\.\.?/)[\w ()'.,+*/<>=½♠♥♦♣-]*(?<! )")


def scalar(text: str, *, flow: bool = False) -> str:
    """The text, in quotes if it needs them. Between brackets or braces (`flow`) a comma does."""
    if _PLAIN.fullmatch(text) and not (flow and "," in text):
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)


def heading(part: Part) -> str:
    """Its key, with any owner or parameters."""
    parameters = ", ".join(name.text for name in part.parameters)
    return f"{part.owner.text}." * bool(part.owner) + part.name + f"({parameters})" * bool(parameters)


def one_line(node: Node, *, flow: bool = False) -> str:
    if isinstance(node, Scalar):
        return scalar(" ".join(node.text.split()), flow=flow)
    if isinstance(node, Items):
        return f"[{', '.join(one_line(item, flow=True) for item in node.items)}]"
    pairs = (f"{one_line(key, flow=True)}: {one_line(value, flow=True)}" for key, value in node.pairs)
    return f"{{{', '.join(pairs)}}}"


def block(key: Scalar, node: Node, indent: str) -> list[str]:
    """The lines of one entry of a map, laid out as its author had it."""
    head = f"{indent}{one_line(key)}:"
    if isinstance(node, Scalar) or node.flow:
        return [f"{head} {one_line(node)}"]
    if isinstance(node, Items):
        return [head, *(f"{indent}  - {one_line(item)}" for item in node.items)]
    return [head, *(line for pair in node.pairs for line in block(*pair, indent + "  "))]
