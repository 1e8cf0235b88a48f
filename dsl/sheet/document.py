"""A rule sheet before it has a format. Every string in it is plain text."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..base.source import Span


@dataclass(frozen=True)
class Item:
    """Whole sentences, after a `lead` of a word or two.

    The `items` under it are steps if `ordered`. The first row of its `table` names the columns.
    """

    sentences: tuple[str, ...]
    lead: str = ""
    items: tuple["Item", ...] = ()
    ordered: bool = False
    table: tuple[tuple[str, ...], ...] = ()

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


@dataclass(frozen=True)
class Section:
    title: str
    items: tuple[Item, ...]
    style: Literal["paragraphs", "steps", "list"] = "paragraphs"


class Remark(NamedTuple):
    """For the author, and not for the table: what a part of the file needs."""

    span: Span
    text: str


@dataclass(frozen=True)
class Sheet:
    title: str
    summary: str
    sections: tuple[Section, ...]
    remarks: tuple[Remark, ...] = ()
