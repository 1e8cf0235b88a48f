"""`cardnight learn`"""

import sys
from contextlib import closing
from typing import Annotated

import typer

from ...analysis.lessons.account import describe_lesson
from ...analysis.lessons.inquiry import inquire, too_faulty
from ...analysis.reports.charts import charts, learning_curves
from ...analysis.reports.findings import failures
from ...analysis.studies import check_workers
from ...learning.course import USUAL_SEED, check_wishes, lesson_for
from ...learning.crew import Crew
from ...system.cores import cores
from ...table.screen import Screen
from ..arguments import AsJson, GameName, Players, Settings, Stacks, open_game, print_json, seated
from ..interruption import INTERRUPTED
from ..meter import Meter
from ..study import ReportPath, Workers, check_report, command_line, print_blocks, repeater, reporting

Effort = Annotated[float, typer.Option(metavar="X", help="How long to learn; 1 takes about a minute.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same bot and the same figures.")]


def command(
    game: GameName,
    players: Players = None,
    settings: Settings = None,
    stacks: Stacks = None,
    seed: Seed = None,
    effort: Effort = 1,
    workers: Workers = None,
    as_json: AsJson = False,
    report: ReportPath = None,
) -> None:
    """Have a bot teach itself the game, and tell whether it is fair and how to play it."""
    check_wishes(seed, effort)
    check_workers(workers)
    check_report(report)
    rules = open_game(game, settings)
    chips = seated(rules, players, stacks)
    with closing(Meter(at_once=True)) as meter, Crew(workers or cores(), meter.show_share) as crew:
        crew.tell("Compiling the rules")
        found = too_faulty(rules, chips, USUAL_SEED if seed is None else seed, effort)
        found = found or inquire(rules, chips, lesson_for((rules, chips), seed, effort, crew), crew)
    repeat = repeater(game, settings, stacks)
    blocks, flags = describe_lesson(found, repeat), {"players": players, "stacks": stacks, "seed": found.table.seed}
    again = command_line("learn", game, settings=settings, **flags, effort=f"{found.effort:g}")
    unit = "Chips a game" if found.table.unit == "chips" else "Score a game"
    with reporting(report, blocks, again, lambda: [*learning_curves(found.curves, unit), *charts(found.table)]):
        if as_json:
            data = found.to_json()
            for told, failure in zip(data["failures"], found.faulty.failures, strict=True):
                told["repeat"] = repeat(failure)
            print_json(data)
            print_blocks(list(failures(found.faulty, repeat)), Screen(sys.stderr))
        else:
            print_blocks(blocks, Screen())
    if crew.is_stopped or found.faulty.failed:
        raise typer.Exit(INTERRUPTED if crew.is_stopped else 1)
