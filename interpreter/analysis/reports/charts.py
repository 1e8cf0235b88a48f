"""Charts as SVG, drawn by Matplotlib."""

import io
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

from ....dsl.diagnostics.render import plain
from ..extras import extra
from ..figures.results import Comparison, Estimate, Evenings, Simulation, Spread
from .document import share
from .evenings import FIGURES
from .findings import SIZES, seat_label, spreads

_LABEL_LENGTH = 40
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")  # also for the colour-blind
_DASHES = ("-", "--", "-.", ":")
_STYLE = {
    "text.parse_math": False,  # a name may hold a dollar sign
    "text.usetex": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "cardnight",  # the same figures give the same file
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
}


class Chart(NamedTuple):
    title: str
    caption: str
    svg: str


def plotting() -> Any:
    return extra("matplotlib", "report", "A report with charts")


def learning_curves(curves: Sequence[Sequence[tuple[int, float, float]]], unit: str) -> Iterator[Chart]:
    if any(len(curve) > 1 for curve in curves):
        caption = "One seat among random players, with its 95% range. A curve that still climbs asks for more effort."
        yield _chart("How the bot learnt", caption, partial(_curves, curves, unit))


def charts(found: Simulation | Comparison | Evenings) -> Iterator[Chart]:
    """Each variant is one colour throughout."""
    if isinstance(found, Evenings):
        for name, spread in found.night.items():
            caption = "Find an amount along the bottom; the line tells how often an evening reaches it."
            if len(spread.histogram) > 1:
                yield _chart(FIGURES[name], caption, partial(_tails, {"": spread}, "Chips", span="evening"))
        return
    named = {"": found} if isinstance(found, Simulation) else dict(zip(found.labels, found.variants, strict=True))
    variants = {label: each for label, each in named.items() if each.seats}
    if not variants:
        return
    first = next(iter(variants.values()))
    unit = "Chips a game" if first.unit == "chips" else "Score a game"
    bars = "The dot is the average, and the line is its 95% range."
    alike = all(each.players == first.players for each in variants.values())
    seats = {
        label: {seat_label(each, seat) if alike else str(seat): gain for seat, gain in enumerate(each.seats)}
        for label, each in variants.items()
    }
    caption = bars + " A line that crosses 0 shows no clear gain or loss." * (first.unit == "chips")
    yield _chart("How each seat does", caption, partial(_dots, seats, unit, "Seat", first.unit == "chips"))
    if first.by_bot:
        bots = {label: each.by_bot for label, each in variants.items()}
        yield _chart("How each bot does", bars, partial(_dots, bots, unit, "", first.unit == "chips"))
    shown = {label: spreads(each) for label, each in variants.items()}
    for name in dict.fromkeys(name for each in shown.values() for name in each):
        series = {label: each[name] for label, each in shown.items() if name in each}
        if len({value for spread in series.values() for value, _ in spread.histogram}) > 1:
            title = f"{name} of one player" if name == SIZES["worst_loss"] else name
            caption = "Find an amount along the bottom; the line tells how often a game reaches it."
            yield _chart(title, caption, partial(_tails, series, name))
    if any(each.moves for each in variants.values()):
        moves = {label: each.moves for label, each in variants.items()}
        yield _chart("Moves chosen", "As a share of all decisions.", partial(_shares, moves))


def _chart(title: str, caption: str, draw: Callable[[Any], Mapping[str, Any]]) -> Chart:
    """`draw` gives what it drew for each variant, for the legend."""
    with plotting().rc_context(_STYLE), warnings.catch_warnings():
        # The browser sets the text, and has more letters than Matplotlib's own font.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = extra("matplotlib.figure", "report", "A report").Figure(figsize=(5.2, 3.3), layout="constrained")
        drawn = draw(figure.subplots())
        if any(drawn):
            columns = 3 if max(map(len, drawn)) < 16 else 2 if max(map(len, drawn)) < 28 else 1
            figure.legend(list(drawn.values()), list(map(_short, drawn)), loc="outside upper left", ncols=columns)
        text = io.StringIO()
        figure.savefig(text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    svg = text.getvalue()
    return Chart(title, caption, svg[svg.index("<svg") :])


def _short(label: str) -> str:
    label = plain(label)
    return label if len(label) <= _LABEL_LENGTH else f"{label[: _LABEL_LENGTH - 15]}…{label[-14:]}"


def _colour(place: int) -> str:
    return _COLOURS[place % len(_COLOURS)]


def _rows(axes: Any, series: Mapping[str, Mapping[str, Any]]) -> Callable[[int, str], float]:
    """Gives each name a row, and each variant its own height within the row."""
    names = list(dict.fromkeys(name for each in series.values() for name in each))
    axes.set_yticks(range(len(names)), list(map(_short, names)))
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.grid(axis="x")
    axes.figure.set_figheight(max(3.3, 1 + 0.2 * len(names) * len(series) ** 0.5))
    return lambda place, name: names.index(name) + (place - (len(series) - 1) / 2) * 0.7 / len(series)


def _dots(series: Mapping[str, Mapping[str, Estimate]], unit: str, whose: str, zero: bool, axes: Any) -> dict[str, Any]:
    height, drawn = _rows(axes, series), dict[str, Any]()
    for place, (label, estimates) in enumerate(series.items()):
        heights, found = [height(place, name) for name in estimates], estimates.values()
        axes.hlines(heights, *zip(*(each.ci95 for each in found), strict=True), color=_colour(place), linewidth=2)
        (drawn[label],) = axes.plot([each.mean for each in found], heights, "o", color=_colour(place))
    if zero:
        axes.axvline(0, color="#555555", linewidth=1, zorder=1)
    axes.locator_params(axis="x", nbins=6)
    axes.set(xlabel=unit, ylabel=whose)
    return drawn


def _tails(series: Mapping[str, Spread], name: str, axes: Any, span: str = "game") -> dict[str, Any]:
    """The rare game is what a host fears, and a plain histogram would hide it."""
    drawn, rarest = dict[str, Any](), 0.1
    for place, (label, spread) in enumerate(series.items()):
        reaching = list(accumulate(games for _, games in reversed(spread.histogram)))[::-1]
        values, shares = [value for value, _ in spread.histogram], [games / reaching[0] for games in reaching]
        style = {"color": _colour(place), "linestyle": _DASHES[place % len(_DASHES)], "linewidth": 2}
        (drawn[label],) = axes.step(values, shares, where="pre", marker="o", markersize=3, markevery=[-1], **style)
        rarest = min(rarest, shares[-1])
    least, most = min(each.least for each in series.values()), max(each.most for each in series.values())
    if least >= 0 and most > 50 * max(least, 1) and most > 20 * max(each.median for each in series.values()):
        # A pot that doubles would squeeze all the usual games against the edge.
        axes.set_xscale("symlog", linthresh=1, linscale=0.3)
        steps = (1, 2, 5) if most < 1000 else (1,)
        marks = [mark for power in range(19) for step in steps if least <= (mark := step * 10**power) <= most]
        marks = marks if most < 1000 else marks[:: 1 + len(marks) // 6]
        axes.set_xticks(marks, [f"{mark:,}" for mark in marks])
    elif all(value == int(value) for each in series.values() for value, _ in each.histogram):
        axes.locator_params(axis="x", integer=True, nbins=7)
    odds = [10**power for power in range(13) if 10**power * rarest <= 3]
    axes.set_yscale("log")
    axes.set_yticks([1 / each for each in odds], [f"every {span}", *(f"1 in {each:,}" for each in odds[1:])])
    axes.minorticks_off()
    axes.grid()
    axes.set(xlabel=f"{_short(name)}: this much or more", ylim=(rarest / 3, 1.4))
    return drawn


def _curves(curves: Sequence[Sequence[tuple[int, float, float]]], unit: str, axes: Any) -> dict[str, Any]:
    drawn = dict[str, Any]()
    for place, (label, curve) in enumerate(zip(("the bot", "the second training"), curves, strict=False)):
        if points := [point for point in curve if point[0]]:
            decisions, means, margins = zip(*points, strict=True)
            drawn[label] = axes.errorbar(decisions, means, margins, color=_colour(place), marker="o", markersize=3)
    axes.set(xscale="log", xlabel="Decisions practised", ylabel=unit)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.xaxis.set_minor_formatter("")
    axes.grid()
    return drawn


def _shares(series: Mapping[str, Mapping[str, int]], axes: Any) -> dict[str, Any]:
    height, drawn = _rows(axes, series), dict[str, Any]()
    for place, (label, moves) in enumerate(series.items()):
        shares = [times / sum(moves.values()) for times in moves.values()]
        heights = [height(place, word) for word in moves]
        drawn[label] = bars = axes.barh(heights, shares, 0.65 / len(series), color=_colour(place))
        axes.bar_label(bars, list(map(share, shares)), padding=3, fontsize=8)
    axes.xaxis.set_major_formatter("{x:.0%}")
    axes.margins(x=0.12)
    return drawn
