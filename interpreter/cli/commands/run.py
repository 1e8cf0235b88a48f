"""`cardnight run`"""

import re
from contextlib import suppress
from typing import Annotated

import typer

from ....dsl.base.cards import moves_in
from ....dsl.diagnostics.render import plain
from ...analysis.simulation.table import mover
from ...authoring.tracer import Tracer
from ...bots.roster import make_bots, seat_names, usual_bot
from ...engine.errors import GameFault, IllegalMove, SetupError
from ...engine.model.luck import Quick
from ...engine.model.rng import Seeded, Stacked, new_seed
from ...engine.play.game import Game, State
from ...engine.play.log import LogFile
from ...engine.runtime.core import Core
from ...engine.scenarios.runner import make_move
from ...engine.scenarios.stage import started
from ...engine.text.narrator import NAMES
from ..arguments import AsJson, Bots, GameName, LogPath, Open, Players, Seed, Settings, Stacks, open_game, seated
from ..story import tell

_MOVE = re.compile(r"(?:([0-9]{1,3})\s+)?(not\s+)?(.*)", re.IGNORECASE)
_STAGING = "Stage an argument"


def command(
    game: GameName,
    players: Players = None,
    seed: Seed = None,
    settings: Settings = None,
    stacks: Stacks = None,
    bots: Bots = None,
    log: LogPath = None,
    every_card: Open = False,
    as_json: AsJson = False,
    decks: Annotated[
        list[str] | None,
        typer.Option(
            "--deck",
            metavar="CARDS",
            help="The top of the deck, top card first. Repeat it for each later shuffle.",
            rich_help_panel=_STAGING,
        ),
    ] = None,
    moves: Annotated[
        list[str] | None,
        typer.Option(
            "--moves",
            metavar="MOVES",
            help='The first moves, as in an example: "hit, stand, 2 bet 4". Bots go on from there.',
            rich_help_panel=_STAGING,
        ),
    ] = None,
    trace: Annotated[
        bool,
        typer.Option(
            "--trace", help="Show each step with its line and its values, and every card.", rich_help_panel=_STAGING
        ),
    ] = False,
    simulated: Annotated[
        bool, typer.Option("--simulated", help="The seed is that of one game of `simulate` or `compare`.")
    ] = False,
) -> None:
    """Have bots play one game, and tell how it went."""
    rules, seed = open_game(game, settings), new_seed() if seed is None else seed
    rules = Game(rules.program, tracing=True) if trace else rules
    chips = seated(rules, players, stacks)
    table = make_bots(seat_names((bots or usual_bot(rules)).split(","), len(chips)), rules, chips)
    fair = Quick(seed) if simulated else Seeded(seed)
    shuffler = Stacked(rules.read_decks(decks), fair) if decks else fair
    core = Core(rules.lowered.code, chips, shuffler, history=True)
    steps = Tracer(rules, core).steps if trace else []
    state = started(rules, core, seed)
    file = log and LogFile(log, state)
    refusal = _make_moves(state, moves or [])
    if file:
        file.update()
    move = mover(table, seed)
    while state.to_act and not refusal:
        with suppress(GameFault):
            move(state)
        if file:
            file.update()
    if not (refusal and as_json):
        tell(state, NAMES, every_card or trace, as_json, steps)
    if refusal:
        raise SetupError(plain(refusal))


def _make_moves(state: State, lines: list[str]) -> str:
    """Gives the reason, if a move was refused."""
    written = [move[0].strip() for line in lines for move in moves_in(line.replace(";", "\n"))]
    for number, move in enumerate(written, 1):
        if state.fault:
            break
        seat, refused, text = found.groups() if (found := _MOVE.fullmatch(move)) else (None, None, move)
        try:
            with suppress(GameFault):
                make_move(state, None if seat is None else int(seat), text, bool(refused))
        except IllegalMove as error:
            return f"Move {number} of `--moves`: {error}{_asked(state)}"
    return ""


def _asked(state: State) -> str:
    """Who is being asked, and by which line of the rules."""
    if not state.to_act:
        return ""
    span, seat = state.core.code.pauses[state.core.pc].span, state.to_act[0]
    return f" {NAMES[seat]}, in seat {seat}, is being asked at {span.source.name}:{span.line}."
