"""`simulate`, `compare` and `learn`, for programmers and for the commands."""

import os
from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...dsl.diagnostics.render import plain
from ...dsl.typed.options import write_value
from ..bots.base import Bot
from ..bots.roster import is_learned, make_bot, make_bots, usual_bot
from ..engine.codegen.machine_code import chosen_engine
from ..engine.errors import SetupError
from ..engine.model.rng import new_seed
from ..engine.play.game import Game, load
from ..system.cores import cores
from .figures.estimates import comparison, simulation
from .figures.results import Comparison, Simulation
from .figures.tallies import Job, Tally
from .runners.cluster import on_cluster
from .runners.workers import on_cores
from .simulation.table import Table, is_ours

if TYPE_CHECKING:
    from ..bots.learned import Learned

GAMES, NIGHTS = 10_000, 2000
_LONGEST_NIGHT = 10_000
_MOST_GAMES = 10**12
_MOST_WORKERS = 1024

Rules = Game | str | os.PathLike[str]
Lineup = str | Bot | Sequence[str | Bot] | None


def simulate(
    game: Rules,
    games: int = GAMES,
    *,
    players: int | None = None,
    bots: Lineup = None,
    seed: int | None = None,
    stacks: Sequence[int] | None = None,
    rotate: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
) -> Simulation:
    """Has bots play many games. `bots` are names or objects, one for each seat or one for all.

    The same seed gives the same result with any `workers` or `cluster`. All cores are used, unless a bot is an
    object: other processes get copies of it, so it stays in this one until `workers` says otherwise.
    """
    rules = _loaded(game)
    job = make_job([(rules, rules.seated(_players([rules], players, stacks), stacks))], bots, rotate, seed, workers)
    return simulation(job.tables[0], job.seed, _final(job, games, workers, cluster)[0])


def compare(
    *variants: Rules,
    games: int = GAMES,
    players: int | Sequence[int] | None = None,
    bots: Lineup = None,
    seed: int | None = None,
    stacks: Sequence[int] | None = None,
    rotate: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
) -> Comparison:
    """Plays each variant on the same shuffles, and compares all the others with the first.

    Several numbers of `players` make variants of one game. The rest is as for `simulate`.
    """
    loaded = [_loaded(variant) for variant in variants]
    counts = players if isinstance(players, Sequence) else [_players(loaded, players, stacks)]
    seatings = [(game, game.seated(count, stacks)) for game in loaded for count in counts]
    if len(seatings) < 2:
        raise SetupError("A comparison needs two variants or more, or several numbers of players.")
    job = make_job(seatings, bots, rotate, seed, workers)
    return comparison(job, labels(job), _final(job, games, workers, cluster))


def learn(
    game: Rules,
    players: int | None = None,
    seed: int | None = None,
    effort: float = 1,
    workers: int | None = None,
    *,
    stacks: Sequence[int] | None = None,
) -> "Learned":
    """A bot that has taught itself the game. It is stored, and is from then on the bot `learned` at such a table.

    The same seed and effort give the same bot with any `workers`. With no seed, any stored bot of that effort will do.
    """
    from ..bots.learned import taught  # it needs NumPy, which would slow the start of `run`

    rules = _loaded(game)
    check_workers(workers)
    return taught(rules, rules.seated(_players([rules], players, stacks), stacks), seed, effort, workers)


def make_job(
    seatings: Sequence[tuple[Game, tuple[int, ...]]],
    bots: Lineup,
    rotate: bool,
    seed: int | None,
    workers: int | None = None,
) -> Job:
    """Every table gets the same bots, or else a difference might be theirs. But each has a `learned` of its own."""
    check_workers(workers)
    if seed is not None and type(seed) is not int:
        raise SetupError(f"A seed must be a whole number, not {seed!r}.")
    if bots is None:
        usual = {usual_bot(game) for game, _ in seatings}
        bots = usual.pop() if len(usual) == 1 else "random"
    listed: list[Any] = bots.split(",") if isinstance(bots, str) else [*bots] if isinstance(bots, Sequence) else [bots]
    given = tuple(bot.strip().lower() if isinstance(bot, str) else bot for bot in listed)
    for game, stacks in seatings:
        if len(given) not in (1, len(stacks)):
            raise SetupError(f"Name one bot for all, or one for each of the {len(stacks)} seats, not {len(given)}.")
        for bot in given:
            if isinstance(bot, str):
                if not is_learned(bot, game):
                    make_bot(bot, game)
            elif isinstance(bot, type) or not hasattr(bot, "choose"):
                raise SetupError(f"A bot must be a name, or an object with a method `choose(turn)`, not {bot!r}.")
    tables = [Table(game, stacks, _seated(given, game, stacks, workers), rotate) for game, stacks in seatings]
    return Job(tuple(tables), new_seed() if seed is None else seed)


def make_night(
    seatings: Sequence[tuple[Game, tuple[int, ...]]], bots: Lineup, seed: int | None, night: int, workers: int | None
) -> Job:
    """Each game has its own usual bot."""
    if not 1 <= night <= _LONGEST_NIGHT:
        raise SetupError(f"An evening must have from 1 to {_LONGEST_NIGHT:,} games, not {night}.")
    if for_points := [game.name for game, _ in seatings if game.program.payoff is not None]:
        raise SetupError(f"An evening adds up chips, and {plain(for_points[0])} is played for points.")
    seed = new_seed() if seed is None else seed
    return Job(tuple(make_job([each], bots, False, seed, workers).tables[0] for each in seatings), seed, night=night)


def _seated(given: Sequence[Any], game: Game, stacks: tuple[int, ...], workers: int | None) -> tuple[str | Bot, ...]:
    """A learned bot goes as an object, since a worker may have another cache."""
    own: dict[int, Any] = {}
    if names := [bot for bot in given if isinstance(bot, str) and is_learned(bot, game)]:
        own = dict(zip(map(id, names), make_bots(names, game, stacks, workers), strict=True))
    own |= {id(bot): bot.at(game, len(stacks)) for bot in given if is_ours(bot) and not isinstance(bot, str)}
    return tuple(own.get(id(bot), bot) for bot in given) * (len(stacks) // len(given))


def check_workers(workers: int | None) -> None:
    if workers is not None and (type(workers) is not int or not 1 <= workers <= _MOST_WORKERS):
        raise SetupError(f"The number of workers must be from 1 to {_MOST_WORKERS:,}, not {workers!r}.")


def running(job: Job, games: int, workers: int | None, cluster: str | None) -> Generator[list[Tally], None, None]:
    """The tallies of the games so far, if any, again and again. Closing it stops the workers."""
    if type(games) is not int or not 1 <= games <= _MOST_GAMES:
        raise SetupError(f"The number of games must be from 1 to {_MOST_GAMES:,}, not {games!r}.")
    check_workers(workers)
    if workers and cluster is not None:
        raise SetupError("A cluster has its own workers. Give a number of workers or a cluster, not both.")
    workers = workers or (cores() if all(map(is_ours, job.tables[0].given)) else 1)
    job = replace(job, native=chosen_engine() == "native" or cluster is not None)
    return on_cores(job, games, workers) if cluster is None else on_cluster(job, games, cluster)


def usual_players(games: Sequence[Game]) -> int:
    """Four, or the nearest number that all the games allow."""
    shared = [count for count in games[0].player_counts if all(count in game.player_counts for game in games)]
    if not shared:
        names = " and ".join(plain(game.name) for game in games)
        raise SetupError(f"There is no number of players that can play both {names}.")
    return min(shared, key=lambda count: abs(count - 4))


def labels(job: Job) -> list[str]:
    """Each table by what sets it apart from the others."""
    games = [table.game for table in job.tables]
    parts: list[list[str]] = [[] for _ in games]
    if len({game.name for game in games}) > 1:
        parts = [[game.name] for game in games]
    else:
        for option in games[0].program.settings:
            values = [write_value(game.program.settings.get(option)) for game in games]
            for part, value in zip(parts, values if len(set(values)) > 1 else (), strict=False):
                part.append(f"{option}={value}")
    if len({len(table.stacks) for table in job.tables}) > 1:
        for part, table in zip(parts, job.tables, strict=True):
            part.append(f"{len(table.stacks)} player{'s' * (len(table.stacks) > 1)}")
    found = [", ".join(part) or game.name for part, game in zip(parts, games, strict=True)]
    repeats = Counter(found)
    return [f"{label} ({place})" if repeats[label] > 1 else label for place, label in enumerate(found, 1)]


def _loaded(game: Rules) -> Game:
    return game if isinstance(game, Game) else load(game)


def _players(games: Sequence[Game], players: int | None, stacks: Sequence[int] | None) -> int | None:
    return usual_players(games) if games and players is None and not stacks else players


def _final(job: Job, games: int, workers: int | None, cluster: str | None) -> list[Tally]:
    totals: list[Tally] = []
    with closing(running(job, games, workers, cluster)) as progress:
        for latest in progress:
            totals = latest
    return totals
