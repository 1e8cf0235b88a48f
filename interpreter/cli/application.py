"""Finds the command that is asked for, runs it, and turns what goes wrong into a sentence and an exit code."""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Annotated

import typer

from ..engine.errors import CardnightError, SetupError
from .streams import OutputLost, guarded_streams

_COMMANDS = {
    "Play": ("list", "play", "run", "replay", "judge", "serve"),
    "Write a game": ("new", "check", "test", "explain", "schema", "lsp"),
    "Study a game": ("learn", "simulate", "compare"),
}
_READER_LEFT = 141  # what a shell reports of any program whose pipe was closed


def prepare() -> Callable[[], None]:
    """Imports the command, and gives the function that runs it."""
    return partial(_run, make_app(sys.argv[1:2]))


def _run(app: typer.Typer) -> None:
    try:
        with guarded_streams():
            app(prog_name="cardnight")
    except CardnightError as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, SetupError) else 1)
    except OutputLost as lost:
        if lost.reader_left:
            sys.exit(_READER_LEFT)
        print(f"The output cannot be written: {lost}.", file=sys.stderr)
        sys.exit(2)


def make_app(asked: list[str]) -> typer.Typer:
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
        app.command(name, rich_help_panel=panels[name])(import_module(f"{__package__}.commands.{name}").command)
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
