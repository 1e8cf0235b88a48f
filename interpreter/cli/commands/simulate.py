"""`cardnight simulate`"""

from typing import Annotated

import typer

from ...analysis.figures.estimates import evenings, simulation
from ...analysis.reports.evenings import describe_evenings
from ...analysis.reports.findings import describe
from ...analysis.studies import GAMES, NIGHTS, make_job, make_night
from ...engine.errors import SetupError
from ..arguments import AsJson, Bots, Players, Seed, Settings, Stacks, open_game, seated
from ..study import AsCsv, Cluster, ReportPath, Rotate, Study, Workers, command_line, repeater
from .compare import named_variants, seatings_of

Names = Annotated[
    list[str],
    typer.Argument(
        metavar="GAME...",
        help="A game's name, or the path of a rule file. With --night there may be several.",
        show_default=False,
    ),
]
Games = Annotated[
    int | None, typer.Option(metavar="N", help=f"How many games to play; by default {GAMES:,}, or {NIGHTS:,} evenings.")
]
Night = Annotated[
    int | None, typer.Option(metavar="N", help="Play evenings of so many games, and tell what one player can lose.")
]


def command(
    names: Names,
    games: Games = None,
    night: Night = None,
    players: Players = None,
    seed: Seed = None,
    settings: Settings = None,
    stacks: Stacks = None,
    bots: Bots = None,
    rotate: Rotate = False,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    report: ReportPath = None,
) -> None:
    """Have bots play many games, and tell whether the game is fair, how dear it gets and how long it takes."""
    study = Study(GAMES if games is None else games, as_json, as_csv, report)
    flags = {"night": night, "players": players, "stacks": stacks, "bots": bots, "rotate": rotate}
    if night is None:
        if names[1:]:
            raise SetupError("Several games need `--night N`. To set them side by side, use `cardnight compare`.")
        rules = open_game(names[0], settings)
        job = make_job([(rules, seated(rules, players, stacks))], bots, rotate, seed, workers)
        found = simulation(job.tables[0], job.seed, study.play(job, workers, cluster)[0])
        repeats = [repeater(names[0], settings, stacks)]
        blocks, played = describe(found, repeats[0], command_line("learn", *names, settings=settings)), found.games
    else:
        if rotate:
            raise SetupError("The deal passes by itself on an evening, so `--night` takes no `--rotate`.")
        variants = named_variants(names, settings or [], players)
        job = make_night(seatings_of(variants, players, stacks), bots, seed, night, workers)
        study.games = NIGHTS if games is None else games if games < 1 else -(-games // night)
        found = evenings(job, study.play(job, workers, cluster))
        repeats = [repeater(each.name, each.settings, stacks) for each in variants]
        blocks, played = describe_evenings(found, repeats), found.games
    again = command_line("simulate", *names, settings=settings, games=played, **flags, seed=job.seed)
    study.finish(found, blocks, repeats, again)
