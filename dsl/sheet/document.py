"""A rule sheet before it has a format. Every string in it is plain text."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Item:
    """Whole sentences, after a `lead` of a word or two. The `items` under it are steps if `ordered`."""

    text: str
    lead: str = ""
    items: tuple["Item", ...] = ()
    ordered: bool = False


@dataclass(frozen=True)
class Section:
    title: str
    items: tuple[Item, ...]
    style: Literal["paragraphs", "steps", "list"] = "paragraphs"


@dataclass(frozen=True)
class Sheet:
    title: str
    summary: str
    sections: tuple[Section, ...]
