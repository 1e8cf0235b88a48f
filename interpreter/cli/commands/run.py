"""`cardnight run`"""

from contextlib import suppress

from ...bots.base import play_bot
from ...bots.roster import make_bot, seat_names, usual_bot
from ...engine.chance import Seeded, new_seed
from ...engine.errors import GameFault
from ...engine.logs import LogFile
from ...engine.narration import NAMES
from ..arguments import (
    AsJson,
    Bots,
    GameName,
    LogPath,
    Open,
    Players,
    Seed,
    Settings,
    Stacks,
    open_game,
    seated,
)
from ..telling import tell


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
) -> None:
    """Have bots play one game, and tell how it went."""
    rules, seed = open_game(game, settings), new_seed() if seed is None else seed
    chips = seated(rules, players, stacks)
    table = [make_bot(name, rules) for name in seat_names((bots or usual_bot(rules)).split(","), len(chips))]
    state = rules.start_with(Seeded(seed), chips, seed)
    file = log and LogFile(log, state)
    while state.to_act:
        with suppress(GameFault):
            play_bot(table, state, seed)
        if file:
            file.update()
    tell(state, NAMES, every_card, as_json)
