"""A sheet as plain text, Markdown or HTML. An author's words are never read as markup."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from html import escape
from itertools import zip_longest

from ..diagnostics.render import plain
from .document import Item, Section, Sheet

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$]|(?<=\w):(?=//)|(?<=www)\.|@")
_BLOCK_START = re.compile(r"^(\d*)([-+=.)])")
_IN_ASCII = str.maketrans({"“": '"', "”": '"', "−": "-", "½": ".5", "♠": "s", "♥": "h", "♦": "d", "♣": "c"})
_NARROWEST = 8
_STYLE = """
@page { margin: 13mm }
body { margin: 0; color: #111; background: #fff }
.rule-sheet { font: 17px/1.45 Charter, Georgia, serif; max-width: 44em; margin: 2em auto; padding: 0 1em;
  overflow-wrap: break-word }
h1 { font-size: 2em; line-height: 1.1; margin: 0 }
h2 { font: bold 0.85em/1.2 system-ui, sans-serif; letter-spacing: 0.06em; text-transform: uppercase; color: #8a1c1c;
  margin: 1.3em 0 0.35em; break-after: avoid }
header { border-bottom: 1.5px solid #8a1c1c; padding-bottom: 0.4em; margin-bottom: 0.9em }
header p { font-style: italic; margin: 0.3em 0 0 }
section:first-child h2 { margin-top: 0 }
p, li { margin: 0 0 0.3em; orphans: 2; widows: 2 }
ol, ul { margin: 0.25em 0; padding-left: 1.4em }
table { border-collapse: collapse; margin: 0.3em 0 0.5em; font-size: 0.95em }
th, td { text-align: left; vertical-align: top; padding: 0.1em 0.9em 0.1em 0; border-bottom: 1px solid #ddd }
th { font: bold 0.85em/1.4 system-ui, sans-serif; border-color: #888 }
tr { break-inside: avoid }
ol ol { list-style: lower-alpha }
ol ol ol { list-style: lower-roman }
@media print {
  .rule-sheet { font-size: 10.5pt; line-height: 1.3; max-width: none; margin: 0; padding: 0 }
  .rules { columns: 2; column-gap: 8mm }
}
"""


def as_text(sheet: Sheet, width: int = 80, *, unicode: bool = True) -> str:
    """Wrapped to `width` columns. Without `unicode`, the sheet's own signs are spelt in ASCII."""

    def spelt(text: str) -> str:
        return _tidy(text if unicode else re.sub(r"(?<!\d)½", "0.5", text).translate(_IN_ASCII))

    def wrapped(text: str, first: str = "") -> list[str]:
        room, indent = max(width, len(first) + 20), " " * len(first)
        return textwrap.wrap(spelt(text), room, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False)

    def told(item: Item, first: str, depth: int) -> Iterator[str]:
        indent = " " * len(first)
        yield from wrapped(f"{item.lead}. {item.text}" if item.lead else item.text, first)
        rows = [[spelt(cell) for cell in row] for row in item.table]
        yield from (f"{indent}  {line}" for line in _columns(rows, width - len(indent) - 2))
        yield from listing(item.items, item.ordered, indent, depth)

    def listing(items: Sequence[Item], ordered: bool, indent: str, depth: int = 0) -> Iterator[str]:
        for mark, item in zip(_marks(items, ordered, depth % 2 == 1), items, strict=True):
            yield from told(item, indent + mark, depth + ordered)

    title = wrapped(_tidy(sheet.title))
    lines = [*title, "=" * max(map(len, title), default=0), *wrapped(_tidy(sheet.summary))]
    for section in sheet.sections:
        lines += ["", *wrapped(_tidy(section.title).upper())]
        if section.style != "paragraphs":
            lines += listing(section.items, section.style == "steps", "  ")
            continue
        lines += [line for item in section.items for line in told(item, "  ", 0)]
    return "\n".join(lines) + "\n"


def _columns(rows: list[list[str]], width: int) -> Iterator[str]:
    """The widest columns are wrapped until the table fits."""
    widths = [max(map(len, column)) or 1 for column in zip(*rows, strict=True)]
    while sum(widths) + 2 * (len(widths) - 1) > width and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1
    for row in (*rows[:1], *[["-" * each for each in widths]] * bool(rows), *rows[1:]):
        cells = (textwrap.wrap(cell, each, break_on_hyphens=False) for cell, each in zip(row, widths, strict=True))
        for line in zip_longest(*cells, fillvalue=""):
            yield "  ".join(map(str.ljust, line, widths)).rstrip()


def as_markdown(sheet: Sheet) -> str:
    def line(item: Item) -> str:
        return f"**{_inert(item.lead)}.** {_inert(item.text)}".strip() if item.lead else _inert(item.text)

    def listing(items: Sequence[Item], ordered: bool, indent: str = "") -> Iterator[str]:
        for mark, item in zip(_marks(items, ordered, False), items, strict=True):
            yield indent + mark + line(item)
            yield from ("", *table(item, indent + " " * len(mark)), "") if item.table else ()
            yield from listing(item.items, item.ordered, indent + " " * len(mark))

    def table(item: Item, indent: str = "") -> Iterator[str]:
        rows = [list(map(_inert, row)) for row in item.table]
        for row in (*rows[:1], *(["---"] * len(row) for row in rows[:1]), *rows[1:]):
            yield f"{indent}| {' | '.join(row)} |"

    blocks = [f"# {_inert(sheet.title)}", _inert(sheet.summary)]
    for section in sheet.sections:
        blocks.append(f"## {_inert(section.title)}")
        if section.style != "paragraphs":
            blocks.append("\n".join(listing(section.items, section.style == "steps")))
            continue
        for item in section.items:
            blocks += [line(item), "\n".join(table(item)), "\n".join(listing(item.items, item.ordered))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def as_html(sheet: Sheet, whole_page: bool = True) -> str:
    """A page that prints well; or else one `<article class="rule-sheet">` with no styles, for another page."""
    summary = f"<p>{_escaped(sheet.summary)}</p>" if sheet.summary else ""
    article = (
        f'<article class="rule-sheet">\n<header><h1>{_escaped(sheet.title)}</h1>{summary}</header>\n'
        f'<div class="rules">\n{"".join(map(_html_section, sheet.sections))}</div>\n</article>\n'
    )
    if not whole_page:
        return article
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{_escaped(sheet.title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n{article}</body>\n</html>\n"
    )


def _html_section(section: Section) -> str:
    if section.style == "paragraphs":
        lines = (f"<p>{_html_line(item)}</p>\n" * bool(item.lead or item.text) for item in section.items)
        body = "".join(line + _html_under(item) for line, item in zip(lines, section.items, strict=True))
    else:
        body = _html_list(section.items, section.style == "steps")
    return f"<section>\n<h2>{_escaped(section.title)}</h2>\n{body}</section>\n"


def _html_under(item: Item) -> str:
    def row(cells: Sequence[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{_escaped(cell)}</{tag}>' for cell in cells)}</tr>\n"

    rows = "".join(row(cells, "td" if index else "th") for index, cells in enumerate(item.table))
    return f"<table>\n{rows}</table>\n" * bool(rows) + _html_list(item.items, item.ordered)


def _html_list(items: Sequence[Item], ordered: bool) -> str:
    tag = "ol" if ordered else "ul"
    rows = "".join(f"<li>{_html_line(item)}{_html_under(item)}</li>\n" for item in items)
    return f"<{tag}>\n{rows}</{tag}>\n" if items else ""


def _html_line(item: Item) -> str:
    return (f"<strong>{_escaped(item.lead)}.</strong> " if item.lead else "") + _escaped(item.text)


def _marks(items: Sequence[Item], ordered: bool, lettered: bool) -> list[str]:
    if not ordered:
        return ["- "] * len(items)
    if lettered and len(items) <= 26:
        return [f"{chr(ord('a') + index)}. " for index in range(len(items))]
    return [f"{number}. " for number in range(1, len(items) + 1)]


def _tidy(text: str) -> str:
    return " ".join(plain(text).split())


def _escaped(text: str) -> str:
    return escape(_tidy(text))


def _inert(text: str) -> str:
    return _BLOCK_START.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", _tidy(text)))
