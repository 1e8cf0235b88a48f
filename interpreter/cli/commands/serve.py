"""`cardnight serve`"""

import gc
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from ....dsl.diagnostics.render import plain
from ....dsl.loader.finder import SHIPPED, game_folders
from ...engine.errors import SetupError

_EXTRA = ("ifaddr", "segno", "starlette", "uvicorn", "websockets")


def command(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on. 0.0.0.0 lets in phones on your network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="The port; 0 takes any free one.")] = 8052,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where tables are kept; by default, among your settings.")
    ] = None,
    games: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder of your own games, read again when a file changes.")
    ] = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="The address that guests use, as behind a proxy.")
    ] = None,
) -> None:
    """Host a card night: friends play from their phones' browsers."""
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise SetupError(
            f"`cardnight serve` needs the `serve` extra ({', '.join(missing)} not found). "
            'In cardnight\'s folder, run: pip install ".[serve]"'
        )
    if games is not None and not games.is_dir():
        raise SetupError(plain(f"`--games {games}` is not a folder."))
    if not host.strip():
        raise SetupError("`--host` needs an address, such as 127.0.0.1 or 0.0.0.0.")
    from ...table.server.launcher import Server
    from ...table.server.limits import Limits

    data = data or Path(typer.get_app_dir("cardnight"))
    folders = [folder for folder in (games, *game_folders()) if folder is not None and folder != SHIPPED]
    server = Server(host, port, data, folders, url, Limits())
    print(f"Open this link to host, and keep it to yourself:\n\n    {server.host_link}\n", flush=True)
    notes = [
        "Only this computer can join. For phones on your network, add `--host 0.0.0.0`."
        if server.address.is_private
        else f"Guests will be sent to {server.address.for_guests}.",
        *(
            f"{problem['file']} has a mistake, and cannot be dealt until it is mended. The page shows where."
            for problem in server.house.shelf.problems()
            if not problem["playable"]
        ),
        f"Tables are kept in {data}. Ctrl-C stops the server, and loses nothing.",
    ]
    print(*map(plain, notes), sep="\n", file=sys.stderr)
    # Tables hold many small objects and make few cycles; at Python's usual pace, looking for those stalls play.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    # Until a heavy game has been found out, its thread would keep each step of the others waiting for 5 ms.
    sys.setswitchinterval(0.0005)
    server.run()
