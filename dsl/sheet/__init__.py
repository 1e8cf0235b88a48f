"""The rule sheet: a checked program, told as a page of a rule book."""

from .contents import rule_sheet
from .diff import difference_sheet, parent_of
from .document import Item, Section, Sheet
from .excerpts import best_for, in_the_running
from .formats import as_html, as_markdown, as_text

__all__ = [
    "Item", "Section", "Sheet", "as_html", "as_markdown", "as_text", "best_for", "difference_sheet", "in_the_running",
    "parent_of", "rule_sheet",
]  # fmt: skip
