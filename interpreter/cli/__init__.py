"""The command line. Results go to standard output, and progress and errors to standard error."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from ..engine.errors import CardnightError, SetupError

_COMMANDS = {
    "Play": ("list", "play", "run", "replay", "judge", "serve"),
    "Write a game": ("new", "check", "test", "explain", "schema", "lsp"),
    "Study a game": ("simulate", "compare"),
}


def main() -> None:
    """Exits with 0 for success, 1 for a fault in a rule file, an example or a log, and 2 for wrong usage."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            _app(sys.argv[1:2])(prog_name="cardnight")
        finally:
            sys.stdout.flush()
    except CardnightError as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, SetupError) else 1)
    except BrokenPipeError:
        # The reader, `head` say, has all that it wants. Python would try to flush once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _app(asked: list[str]) -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_cardnight)
    panels = {name: panel for panel, names in _COMMANDS.items() for name in names}
    # Only the command that is asked for is imported, for a quick start.
    for name in asked if asked and asked[0] in panels else panels:
        app.command(name, rich_help_panel=panels[name])(import_module(f"{__name__}.commands.{name}").command)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        print(f"cardnight {import_module('importlib.metadata').version('cardnight')}")
        raise typer.Exit


def _cardnight(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Write a card game as a page of YAML; then check it, study it, print it and play it.

    Start with `cardnight list` and `cardnight play boo-ray`. Wherever a GAME is named, a path will do too.
    """
