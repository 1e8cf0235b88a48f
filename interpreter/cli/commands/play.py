"""`cardnight play`"""

import os
import shlex
from pathlib import Path
from typing import Annotated, Any, cast

import typer

from ....dsl.diagnostics.render import plain
from ...bots.roster import OPPONENT, make_bots, seat_names
from ...engine.errors import SetupError
from ...engine.model.rng import Seeded, new_seed
from ...engine.play.log import LogFile, read_log
from ...table.terminal import Sitting
from ..arguments import Bots, LogPath, Players, Seed, Settings, Stacks, open_game, seated


def command(
    game: Annotated[
        str | None,
        typer.Argument(metavar="[GAME]", help="A game's name, or the path of a rule file.", show_default=False),
    ] = None,
    players: Players = None,
    seed: Seed = None,
    settings: Settings = None,
    stacks: Stacks = None,
    bots: Bots = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Your seat; by default 0, on the dealer's left.")
    ] = None,
    log: LogPath = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on from a log, and keep writing to it.")
    ] = None,
) -> None:
    """Play a game against bots."""
    before: dict[str, Any] = {}
    if resume is not None:
        replay = read_log(resume)
        state, before, log = replay.state, replay.table, log or resume
        if settings or stacks or players not in (None, state.players) or seed not in (None, state.seed):
            raise SetupError("A resumed game has its players, seed, stacks and options from the log.")
        if game is not None and Path(game).stem != state.game.id:
            raise SetupError(plain(f"The log is a game of {state.game.id}, not of {game}. Leave the game's name out."))
        if state.fault:
            raise state.fault
    elif game is None:
        raise SetupError("Name a game, as in `cardnight play boo-ray`, or give `--resume FILE`.")
    else:
        rules, seed = open_game(game, settings), new_seed() if seed is None else seed
        state = rules.start_with(Seeded(seed), seated(rules, players, stacks), seed)
    chosen = cast(object, before.get("seat", 0)) if seat is None else seat
    if not isinstance(chosen, int) or not 0 <= chosen < state.players:
        raise SetupError(f"There is no such seat: the seats are 0 to {state.players - 1}.")
    bots = bots or str(before.get("bots", OPPONENT))
    table = make_bots(seat_names(bots.split(","), state.players), state.game, state.core.start)
    file = log and LogFile(log, state, before | {"seat": chosen, "bots": bots})
    if not Sitting(state, chosen, table, state.seed or 0, file).play():
        again = f" To go on: cardnight play --resume {shlex.quote(os.fspath(log))}" if log else ""
        print(plain(f"You have left the game.{again}"))
