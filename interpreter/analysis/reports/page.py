"""One web page that holds all that it needs: the findings, and charts of them."""

from collections.abc import Sequence
from html import escape
from typing import assert_never

from ....dsl.diagnostics.render import plain
from ..figures.results import FORMAT
from .charts import Chart
from .document import Block, Grid, Heading, Paragraph, Verbatim

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1c1c1c; background: #fff; }
main { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.6rem; line-height: 1.25; }
h2 { font-size: 1.2rem; margin-top: 2rem; }
h1, h2, p, figcaption { overflow-wrap: anywhere; }
p { max-width: 46rem; }
.aside, figcaption span { color: #595959; font-size: .9rem; }
.scroll, pre { overflow-x: auto; }
pre { background: #f5f5f5; padding: .75rem; }
table { border-collapse: collapse; margin: .75rem 0; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .75rem; text-align: right; white-space: nowrap; border-bottom: 1px solid #e6e6e6; }
thead th { border-bottom: 2px solid #1c1c1c; }
th:first-child { text-align: left; padding-left: 0; }
tbody th { font-weight: normal; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); gap: 2rem; }
figure { margin: 0; break-inside: avoid; }
figcaption b, figcaption span { display: block; }
svg { width: 100%; height: auto; }
"""


def page(blocks: Sequence[Block], charts: Sequence[Chart], command: str) -> str:
    """The first block is the title. `command` makes these figures again."""
    title, *rest = blocks
    assert isinstance(title, Heading)
    figures = "\n".join(
        f"<figure><figcaption><b>{_text(chart.title)}</b><span>{_text(chart.caption)}</span></figcaption>"
        f'<div role="img" aria-label="{_text(chart.title)}">{chart.svg}</div></figure>'
        for chart in charts
    )
    lines = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta name="generator" content="cardnight report, format {FORMAT}">',
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
        f"<title>{_text(title.text)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<main>",
        f"<h1>{_text(title.text)}</h1>",
        *map(_html, rest),
        figures and f'<h2>In charts</h2>\n<div class="charts">\n{figures}\n</div>',
        *map(_html, (Heading("To get these figures again"), Verbatim(command))),
        "</main>\n</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _text(words: str) -> str:
    return escape(plain(words))


def _html(block: Block) -> str:
    match block:
        case Heading(text):
            return f"<h2>{_text(text)}</h2>"
        case Paragraph(text, aside):
            parts = [f"<code>{part}</code>" if place % 2 else part for place, part in enumerate(_text(text).split("`"))]
            return ('<p class="aside">' if aside else "<p>") + "".join(parts) + "</p>"
        case Verbatim(text):
            return "<pre>" + "\n".join(map(_text, text.split("\n"))) + "</pre>"
        case Grid(header, rows):
            head = "".join(f'<th scope="col">{_text(title)}</th>' for title in header)
            body = "\n".join(
                f'<tr><th scope="row">{_text(name)}</th>{"".join(f"<td>{_text(cell)}</td>" for cell in cells)}</tr>'
                for name, *cells in rows
            )
            return f'<div class="scroll"><table><thead><tr>{head}</tr></thead><tbody>\n{body}\n</tbody></table></div>'
        case _:
            assert_never(block)
