"""The arguments that several commands share, and the reading of them."""

import json
import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

from ...dsl.base.identity import file_identity
from ...dsl.base.numerals import thousands_advice
from ...dsl.diagnostics.render import plain
from ...dsl.loader.finder import rule_files
from ...dsl.syntax.lexer import plain_name
from ..engine.errors import SetupError
from ..engine.play.game import Game, load, locate
from .number_warnings import warn_of_chips, warn_of_settings

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="A game's name, or the path of a rule file.", show_default=False)
]
GameNames = Annotated[
    list[str],
    typer.Argument(metavar="GAME...", help="Games' names, rule files or folders.", show_default=False),
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="OPTION=VALUE",
        help="Set one of the game's options. May be repeated.",
        callback=warn_of_settings,
    ),
]
Players = Annotated[
    int | None,
    typer.Option(metavar="N", help="How many play; by default four, or the nearest that the game allows."),
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same cards and the same bots' moves.")
]
Stacks = Annotated[
    str | None,
    typer.Option(
        metavar="CHIPS",
        help="Chips for each seat, as 100 or 100,50,80; by default the game's own, or credit.",
        callback=warn_of_chips,
    ),
]
Bots = Annotated[
    str | None,
    typer.Option(
        metavar="A,B,...",
        help="A bot for each seat, or one for all: random, learned, search, search:N or a strategy's name.",
    ),
]
LogPath = Annotated[
    Path | None,
    typer.Option("--log", metavar="FILE", help="Write the game to this file as it goes. It shows every card."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Open = Annotated[bool, typer.Option("--open", help="Tell every card, also those that nobody showed.")]


def read_settings(settings: list[str] | None) -> dict[str, object]:
    found: dict[str, object] = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise SetupError(f"`--set {plain(setting)}` has no value. Write `--set OPTION=VALUE`.")
        found[name.strip()] = value
    return found


def share_settings(
    given: Mapping[str, object], games: Sequence[Collection[str]], *, all_read: bool
) -> list[dict[str, object]]:
    """For each game, given as the names of its options, the settings that it has an option for.

    One that no game has is refused, unless a file that could not be read may be the one with it.
    """
    if all_read and len(games) < 2:
        return [dict(given) for _ in games]  # a game's own refusal lists its options
    names = {key: plain_name(key).replace("-", "_") for key in given}
    strays = [name for name in names.values() if not any(name in options for options in games)]
    if strays and all_read:
        raise SetupError(plain(f"None of these games has an option `{strays[0]}`."))
    return [{key: value for key, value in given.items() if names[key] in options} for options in games]


def open_game(name: str, settings: list[str] | None) -> Game:
    return load(name, read_settings(settings))


def seated(game: Game, players: int | None, stacks: str | None) -> tuple[int, ...]:
    """The chips of each seat."""
    words = (stacks or "").replace(",", " ").split()
    if not all(word.isascii() and word.isdecimal() and len(word) < 19 for word in words):
        refusal = (
            f"`--stacks {stacks}` must be whole numbers, such as 100 or 100,50,80. {thousands_advice(stacks or '')}"
        )
        raise SetupError(plain(refusal.strip()))
    if players is None:
        players = len(words) if words[1:] else min(game.player_counts, key=lambda count: abs(count - 4))
    game.seated(players)
    return game.seated(players, [int(word) for word in (words if words[1:] else words * players)] or None)


def files_named(names: list[str]) -> list[str]:
    """Each rule file that the names stand for, once; a folder stands for all within it."""
    files: list[str] = []
    for name in names:
        found = [str(path) for path in rule_files(Path(name), deep=True)] if os.path.isdir(name) else [locate(name)]
        if not found:
            raise SetupError(f"There are no rule files in `{plain(name)}`.")
        files += found
    once: dict[str, str] = {}
    for file in files:
        once.setdefault(file_identity(file), file)
    return list(once.values())


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))
