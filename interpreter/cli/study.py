"""What `simulate`, `compare` and `learn` share: their flags, Ctrl-C, and the ways to give the results."""

import logging
import os
import shlex
import sys
import textwrap
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, assert_never

import typer
from rich.cells import cell_len
from rich.console import Console
from rich.table import Column
from rich.table import Table as RichTable
from rich.text import Text

from ...dsl.base.english import counted
from ...dsl.diagnostics.render import plain
from ..analysis.figures.results import Comparison, Evenings, Simulation
from ..analysis.figures.tallies import Job, Tally
from ..analysis.reports.charts import Chart, charts, plotting
from ..analysis.reports.document import Block, Grid, Heading, Paragraph, Verbatim
from ..analysis.reports.findings import Repeat, failures
from ..analysis.reports.page import page
from ..analysis.reports.spreadsheet import as_csv
from ..analysis.simulation.batch import Failure
from ..analysis.simulation.table import all_reflexes
from ..analysis.studies import running
from ..engine.errors import CardnightError, SetupError
from ..system.files import write_whole
from ..table.screen import Screen
from .arguments import print_json
from .interruption import INTERRUPTED
from .meter import Meter
from .streams import OutputLost

Games = Annotated[int, typer.Option(metavar="N", help="How many games to play.")]
Rotate = Annotated[
    bool, typer.Option("--rotate", help="Move the bots one seat on after each game, and also report by bot.")
]
Workers = Annotated[int | None, typer.Option(metavar="N", help="How many cores to use; by default all.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print the figures for a spreadsheet, and nothing else.")]
ReportPath = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Also write a web page with charts.")]

_TEXT_WIDTH = 88

Results = Simulation | Comparison | Evenings


def command_line(*words: str, settings: Sequence[str] | None, **flags: object) -> str:
    """For a shell. Flags that are None or False are left out."""
    line = ["cardnight", *words, *(word for setting in settings or () for word in ("--set", setting))]
    for flag, value in flags.items():
        if value is not None and value is not False:
            line += [f"--{flag}"] if value is True else [f"--{flag}", str(value)]
    return shlex.join(line)


def repeater(game: str, settings: Sequence[str] | None, stacks: str | None) -> Repeat:
    def repeat(failure: Failure) -> str:
        bots = ",".join(failure.bots if len(set(failure.bots)) > 1 else failure.bots[:1])
        players = len(failure.bots)
        return command_line(
            "run", game, settings=settings, players=players, stacks=stacks, bots=bots, seed=failure.seed, simulated=True
        )

    return repeat


@dataclass
class Study:
    """One run of a command. Wrong wishes are refused before the games are played, and not after."""

    games: int
    as_json: bool
    as_csv: bool
    report: Path | None
    stopped: BaseException | None = None

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            raise SetupError("Ask for `--json` or for `--csv`, not both.")
        check_report(self.report)

    def play(self, job: Job, workers: int | None, cluster: str | None) -> list[Tally]:
        """All the games, or those that were finished when Ctrl-C came or the workers were lost."""
        totals: list[Tally] = []
        # One game between bots that think may take minutes, and the screen must not stay blank for so long.
        slow = cluster is not None or not all_reflexes(job.tables[0].seatings[0])
        if cluster is not None:
            # Dask logs tracebacks of a lost connection, which the error that follows puts in a sentence.
            logging.disable()
        progress, noun = running(job, self.games, workers, cluster), "evening" if job.night else "game"
        try:
            with closing(Meter(at_once=slow)) as meter, closing(progress):
                self._show(meter, noun, totals)
                for totals in progress:
                    self._show(meter, noun, totals)
        except (KeyboardInterrupt, CardnightError) as error:
            self.stopped = error
            if not totals and isinstance(error, CardnightError):
                raise
            done = totals[0].games if totals else 0
            print(f"Stopped after {done:,} of {counted(self.games, noun)}.", file=sys.stderr)
            if not totals:
                raise typer.Exit(INTERRUPTED) from None
        return totals

    def _show(self, meter: Meter, noun: str, totals: Sequence[Tally]) -> None:
        failed = sum(failure.games for tally in totals for failure in tally.failures.values())
        done = totals[0].games if totals else 0
        told = f"{done:,} of {counted(self.games, noun)}" + f", {failed:,} failed" * bool(failed)
        meter.show(told, done / max(self.games, 1))

    def finish(self, found: Results, blocks: list[Block], repeats: Sequence[Repeat], command: str) -> None:
        """Gives the results, and exits with 1 if any game failed."""
        variants = [found] if isinstance(found, Simulation) else found.variants
        with reporting(self.report, blocks, command, lambda: charts(found)):
            self._give(found, variants, blocks, repeats)
        if isinstance(self.stopped, CardnightError):
            raise self.stopped
        if self.stopped or any(variant.failed for variant in variants):
            raise typer.Exit(INTERRUPTED if self.stopped else 1)

    def _give(
        self,
        found: Results,
        variants: Sequence[Simulation],
        blocks: list[Block],
        repeats: Sequence[Repeat],
    ) -> None:
        if self.as_json:
            data = found.to_json()
            for entry, variant, repeat in zip(data.get("variants", [data]), variants, repeats, strict=True):
                for told, failure in zip(entry["failures"], variant.failures, strict=True):
                    told["repeat"] = repeat(failure)
            done = found.nights if isinstance(found, Evenings) else found.games
            print_json({**data, "complete": done == self.games})
        elif self.as_csv:
            print(as_csv(found), end="")
        else:
            print_blocks(blocks, Screen())
        if self.as_json or self.as_csv:
            faults = [block for each in zip(variants, repeats, strict=True) for block in failures(*each)]
            print_blocks(faults, Screen(sys.stderr))


def check_report(path: Path | None) -> None:
    if path is None:
        return
    name = plain(str(path))
    # A slip of the keyboard must not write a page over a rule file.
    if path.suffix.lower() not in (".html", ".htm"):
        raise SetupError(f"The report is a web page, so its name must end in `.html`, and `{name}` does not.")
    if not os.path.isdir(path.parent):
        raise SetupError(f"The report cannot be written to `{name}`: there is no such folder.")
    if os.path.isdir(path) or not os.access(path if os.path.exists(path) else path.parent, os.W_OK):
        raise SetupError(f"The report cannot be written to `{name}`: it is a folder, or may not be changed.")
    plotting()


@contextmanager
def reporting(
    path: Path | None, blocks: list[Block], command: str, draw: Callable[[], Iterable[Chart]]
) -> Generator[None]:
    """Writes the report once the results have been given within this, whether or not anybody reads those."""

    def write() -> None:
        try:
            if path:
                write_whole(path, page(blocks, list(draw()), command))
        except OSError as error:
            raise SetupError(f"The report cannot be written to `{plain(str(path))}`: {error.strerror}.") from None

    try:
        yield
        sys.stdout.flush()
    except OutputLost:
        write()
        raise
    write()
    if path:
        print(f"The report is in {plain(str(path))}.", file=sys.stderr)


def print_blocks(blocks: Sequence[Block], screen: Screen) -> None:
    console = screen.console
    for place, block in enumerate(blocks):
        if place and not (isinstance(block, Paragraph) and isinstance(blocks[place - 1], Heading)):
            console.print()
        match block:
            case Heading(text) | Paragraph(text):
                style = "bold" if isinstance(block, Heading) else "dim" if block.aside else ""
                for line in textwrap.wrap(plain(text), min(console.width, _TEXT_WIDTH), break_on_hyphens=False):
                    console.print(Text(line, style))
            case Verbatim(text):
                for line in text.split("\n"):
                    console.print(Text(plain(line)))
            case Grid():
                _print_grid(block, console)
            case _:
                assert_never(block)


def _print_grid(grid: Grid, console: Console) -> None:
    """Names wrap if the terminal is narrow, and figures are never cut."""
    header, *rows = [[plain(cell) for cell in row] for row in (grid.header, *grid.rows)]
    widths = [max(map(cell_len, column)) for column in zip(header, *rows, strict=True)]
    figures = sum(widths[1:]) + 2 * len(widths[1:])
    widths[0] = min(widths[0], max(console.width - figures, 12))
    columns = [
        Column(Text(title), justify="right" if place else "left", width=width, overflow="fold", no_wrap=False)
        for place, (title, width) in enumerate(zip(header, widths, strict=True))
    ]
    table = RichTable(*columns, box=None, padding=(0, 1), pad_edge=False)
    for row in rows:
        table.add_row(*map(Text, row))
    for line in console.render_lines(table, console.options.update(width=widths[0] + figures), pad=False):
        text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        text.rstrip()
        console.print(text)
