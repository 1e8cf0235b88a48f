"""`cardnight compare`"""

from typing import Annotated, NamedTuple

import typer

from ....dsl.diagnostics.render import plain
from ....dsl.syntax.lexer import plain_name
from ...analysis.figures.estimates import comparison
from ...analysis.reports.contrasts import describe_comparison
from ...analysis.studies import GAMES, labels, make_job, usual_players
from ...engine.errors import SetupError
from ...engine.play.game import Game, load
from ..arguments import AsJson, Bots, Players, Seed, Settings, Stacks, read_settings, seated
from ..number_warnings import warn_of_values
from ..study import AsCsv, Cluster, Games, ReportPath, Rotate, Study, Workers, command_line, repeater

Variants = Annotated[
    list[str],
    typer.Argument(
        metavar="GAME [GAME]...",
        help="Games' names or rule files. The others are compared with the first.",
        show_default=False,
    ),
]
Sweep = Annotated[
    str | None,
    typer.Option(metavar="OPTION=A,B,C", help="Compare these values of one option of one game, or of `players`."),
]


class Variant(NamedTuple):
    name: str
    game: Game
    settings: list[str]
    players: int | None


def command(
    names: Variants,
    sweep: Sweep = None,
    games: Games = GAMES,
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
    """Play variants on the same shuffles, and tell what the change of rules does.

    `--set` changes each of the games that has the option.
    """
    study = Study(games, as_json, as_csv, report)
    if sweep is None and len(names) < 2:
        raise SetupError("Name a second game to compare it with, or give `--sweep OPTION=A,B,C`.")
    if sweep is None:
        variants = named_variants(names, settings or [], players)
    else:
        variants = _swept(names, settings or [], players, sweep)
    job = make_job(seatings_of(variants, players, stacks), bots, rotate, seed, workers)
    found = comparison(job, labels(job), study.play(job, workers, cluster))
    repeats = [repeater(each.name, each.settings, stacks) for each in variants]
    flags = {"sweep": sweep, "games": found.games, "players": players, "stacks": stacks, "bots": bots, "rotate": rotate}
    again = command_line("compare", *names, settings=settings, **flags, seed=job.seed)
    study.finish(found, describe_comparison(found, repeats), repeats, again)


def seatings_of(variants: list[Variant], players: int | None, stacks: str | None) -> list[tuple[Game, tuple[int, ...]]]:
    stacks_tell_players = len((stacks or "").replace(",", " ").split()) > 1
    usual = None if stacks_tell_players or players is not None else usual_players([each.game for each in variants])
    return [
        (each.game, seated(each.game, usual if each.players is None else each.players, stacks)) for each in variants
    ]


def named_variants(names: list[str], settings: list[str], players: int | None) -> list[Variant]:
    loaded, variants = [load(name) for name in names], list[Variant]()
    known = {option for game in loaded for option in game.options}
    for name, game in zip(names, loaded, strict=True):
        # An option that no game has is left in, to be refused.
        own = [each for each in settings if _option(each) in game.options or _option(each) not in known]
        variants.append(Variant(name, game.with_options(read_settings(own)), own, players))
    return variants


def _swept(names: list[str], settings: list[str], players: int | None, sweep: str) -> list[Variant]:
    if len(names) > 1:
        raise SetupError("`--sweep` compares one game with itself. Name one game, or leave `--sweep` out.")
    option, values = _option(sweep), [value.strip() for value in sweep.partition("=")[2].split(",")]
    warn_of_values("--sweep", sweep)
    if len(values) < 2 or not all(values):
        raise SetupError(f"`--sweep {plain(sweep)}` needs two values or more. Write `--sweep OPTION=A,B,C`.")
    if option in map(_option, settings) or (option == "players" and players is not None):
        raise SetupError(f"`{plain(option)}` is both set and swept. Leave one of the two out.")
    name, game = names[0], load(names[0])
    if option != "players":
        each = [[*settings, f"{option}={value}"] for value in values]
        return [Variant(name, game.with_options(read_settings(own)), own, players) for own in each]
    if not all(value.isascii() and value.isdecimal() and len(value) < 9 for value in values):
        raise SetupError(f"`--sweep {plain(sweep)}` must give whole numbers, such as `--sweep players=4,5,6`.")
    game = game.with_options(read_settings(settings))
    return [Variant(name, game, settings, int(value)) for value in values]


def _option(setting: str) -> str:
    return plain_name(setting.partition("=")[0].strip()).replace("-", "_")
