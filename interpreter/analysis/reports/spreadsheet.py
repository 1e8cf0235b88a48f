"""Results as CSV: one figure to a row, under the same columns for a simulation and a comparison."""

import csv
import io
from collections.abc import Iterator, Sequence

from ....dsl.diagnostics.render import plain
from ..figures.results import FORMAT, Comparison, Estimate, Evenings, Simulation, Spread

_COLUMNS = ("variant", "figure", "of", "value", "low", "high", "verdict")

Row = Sequence[object]


def as_csv(found: Simulation | Comparison | Evenings) -> str:
    rows: list[Row] = [_COLUMNS, ("", "format", "", FORMAT), ("", "seed", "", found.seed)]
    if isinstance(found, Simulation):
        rows += [(found.name, *row) for row in _figures(found)]
    elif isinstance(found, Evenings):
        rows += [("", "nights", "", found.nights), ("", "length", "", found.length)]
        rows += [("", *row) for name, spread in found.night.items() for row in _estimate("night", name, spread)]
        rows += [(variant.name, *row) for variant in found.variants for row in _figures(variant)]
    else:
        for label, variant in zip(found.labels, found.variants, strict=True):
            rows += [(label, *row) for row in _figures(variant)]
        for contrast in found.contrasts:
            rows += [
                (
                    contrast.label,
                    f"change_in_{each.figure}",
                    each.of,
                    each.change,
                    *(each.ci95 or ("", "")),
                    each.verdict,
                )
                for each in contrast.differences
            ]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [*map(_cell, row), *[""] * (len(_COLUMNS) - len(row))] for row in rows
    )
    return text.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula; an apostrophe keeps it text."""
    if not isinstance(value, str):
        return value
    # Where lists are set apart by semicolons, a spreadsheet starts a new cell at each.
    parts = plain(value).split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else part for part in parts)


def _figures(found: Simulation) -> Iterator[Row]:
    yield from (("games", "", found.games), ("failed", "", found.failed), ("players", "", found.players))
    yield from (("option", name, value) for name, value in found.options.items())
    yield from (("bot", seat, name) for seat, name in enumerate(found.bots))
    for prefix, standings in (("", enumerate(found.seats)), ("bot_", found.by_bot.items())):
        for whose, standing in standings:
            yield from _estimate(f"{prefix}gain", whose, standing)
            yield from _estimate(f"{prefix}wins", whose, standing.win_rate)
    for role, edge in (("dealer", found.dealer_edge), ("bank", found.bank)):
        yield from _estimate("role", role, edge) if edge else ()
    for figure, estimates in (("size", found.sizes), ("ending", found.endings)):
        for name, estimate in estimates.items():
            yield from _estimate(figure, name, estimate)
    for name, estimate in found.tracked.items():
        yield from _estimate("track" if isinstance(estimate, Spread) else "track_rate", name, estimate)
    yield from (("move", word, times) for word, times in found.moves.items())
    yield from (("failed_seed", failure.code, failure.seed) for failure in found.failures)


def _estimate(figure: str, of: object, estimate: Estimate) -> Iterator[Row]:
    yield figure, of, estimate.mean, *estimate.ci95
    if isinstance(estimate, Spread):
        yield from ((f"{figure}_{part}", of, getattr(estimate, part)) for part in ("least", "median", "p99", "most"))
