"""`cardnight replay`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ...engine.logs import read_log
from ..arguments import AsJson, Open
from ..telling import tell


def command(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A log, from `--log` or the browser table.", show_default=False),
    ],
    every_card: Open = False,
    as_json: AsJson = False,
) -> None:
    """Check a log move by move, and tell its game again."""
    replay = read_log(file)
    tell(replay.state, replay.names, every_card, as_json)
    if replay.cut or not replay.state.over:
        how = "The log's last line is cut short" if replay.cut else "The log ends here"
        more = (
            "."
            if replay.state.over
            else f", after {replay.state.core.decisions} moves. `cardnight play --resume` goes on from it."
        )
        print(how + more, file=sys.stderr)
