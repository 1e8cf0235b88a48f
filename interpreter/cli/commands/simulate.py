"""`cardnight simulate`"""

from ...analysis.figures.estimates import simulation
from ...analysis.reports.findings import describe
from ...analysis.studies import GAMES, make_job
from ..arguments import AsJson, Bots, GameName, Players, Seed, Settings, Stacks, open_game, seated
from ..study import AsCsv, Cluster, Games, ReportPath, Rotate, Study, Workers, command_line, repeater


def command(
    game: GameName,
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
    """Have bots play many games, and tell whether the game is fair, how dear it gets and how long it takes."""
    study, rules = Study(games, as_json, as_csv, report), open_game(game, settings)
    job = make_job([(rules, seated(rules, players, stacks))], bots, rotate, seed, workers)
    found = simulation(job.tables[0], job.seed, study.play(job, workers, cluster)[0])
    repeat = repeater(game, settings, stacks)
    flags = {"games": found.games, "players": players, "stacks": stacks, "bots": bots, "rotate": rotate}
    again = command_line("simulate", game, settings=settings, **flags, seed=job.seed)
    study.finish(found, describe(found, repeat), [repeat], again)
