"""The games that a dealer can pick: the shipped ones, and the host's own, which are read again when they change.

Guests name a game only by its key here, so nothing that they send is ever taken for a path.
"""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from pathlib import Path
from threading import Lock
from typing import Any

from .....dsl.base.english import spoken
from .....dsl.base.numerals import advice, doubts_in_value, meanings
from .....dsl.check.game import is_library
from .....dsl.compiler import compile_file
from .....dsl.diagnostics.render import show
from .....dsl.loader.finder import SHIPPED, rule_files
from .....dsl.tools.catalogue import catalogue
from .....dsl.typed.constants import Constants
from .....dsl.typed.options import allowed_values, write_value
from .....dsl.typed.program import Option
from ....engine.errors import RulesError, SetupError
from ....engine.play.game import Game, load
from ..limits import Refusal

Json = dict[str, Any]
_Stamps = dict[str, tuple[int, int, int] | None]


@dataclass(frozen=True)
class _Own:
    """One of the host's files. `stamps` are of all the files that went into it, from before they were read."""

    game: Game | None
    problem: Json | None
    stamps: _Stamps


class Shelf:
    """Its methods read files and compile rules, so the server calls them from threads."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders, self._lock = folders, Lock()
        self._shipped = {listing.id: listing for listing in catalogue([SHIPPED])[0]}
        self._own: dict[str, _Own] = {}
        self._stamps: _Stamps = {}
        self.refresh()

    def refresh(self) -> bool:
        """Whether any of the host's files had changed."""
        with self._lock:
            places = [place for folder in self._folders for place in (folder, folder / "lib")]
            stamps = _stamps(str(path) for place in places for path in rule_files(place))
            if stamps == self._stamps and all(_stamps(own.stamps) == own.stamps for own in self._own.values()):
                return False
            paths = {path.name: path for folder in reversed(self._folders) for path in rule_files(folder)}
            self._own = {f"house:{name}": _read(path, stamps) for name, path in sorted(paths.items())}
            self._stamps = stamps
            return True

    def listing(self) -> list[Json]:
        own = [(key, each.game.program, "house games") for key, each in self._own.items() if each.game]
        shipped = sorted(self._shipped.values(), key=lambda game: (game.family or "~", game.name))
        return [
            {
                "key": key,
                "name": game.name,
                "summary": game.summary,
                "family": family or "other games",
                "min_players": game.min_players,
                "max_players": game.max_players,
            }
            for key, game, family in (*own, *((game.id, game, game.family) for game in shipped))
        ]

    def problems(self) -> list[Json]:
        """The host's files with errors or warnings. They show paths and rule text, and are for the host alone."""
        return [own.problem for own in self._own.values() if own.problem]

    def game(self, key: str, options: Mapping[str, str]) -> Game:
        own = self._own.get(key)
        for name, value in options.items():
            # The deal follows at once, so a warning would come too late.
            if any(doubts_in_value(value)) and len(meanings(value)) > 1:
                raise Refusal(f"`{value}` for `{spoken(name[:60])}` could be read in two ways. {advice(value)}")
        try:
            if own is not None and own.game is not None:
                return _with_options(own.game, tuple(options.items()))
            if key in self._shipped:
                return _with_options(_shipped(self._shipped[key].path), tuple(options.items()))
        except SetupError as error:
            # The page shows an option by its words.
            raise Refusal(re.sub(r"`\w+`", lambda name: spoken(name[0]), str(error))) from None
        except RulesError:
            raise Refusal("That game's rules have a mistake. `cardnight check` says where.") from None
        raise Refusal("That game's file has a mistake, which the host can see." if own else "There is no such game.")


def describe(game: Game) -> Json:
    """What the dealer can set."""
    program = game.program
    stack = Constants(program.settings).number(program.stacks.start)
    return {
        "players": game.player_counts,
        "for_points": program.payoff is not None,
        "takes_stacks": takes_stacks(game),
        "stack": None if stack is None else int(stack),
        "least": least_stack(game),
        "options": [
            {
                "name": name,
                "value": write_value(program.settings[name]),
                "one_of": _one_of(option),
                "allowed": allowed_values(option, program.settings),
            }
            for name, option in program.options.items()
        ],
    }


def least_stack(game: Game) -> int:
    """What a player must have on a night with a buy-in. In a game with its own chips, it is all that they can lose."""
    program = game.program
    if program.payoff is not None:
        return 0
    least = Constants(program.settings).number(program.stacks.start if program.stacks.fixed else program.stacks.least)
    return max(1, ceil(least or 0))


def takes_stacks(game: Game) -> bool:
    return not game.program.stacks.fixed and game.program.payoff is None


def _one_of(option: Option) -> list[str]:
    values = option.allowed or ((True, False) if option.type.kind == "truth" else sorted(option.type.words))
    return list(dict.fromkeys(map(write_value, [*values, *[None] * option.type.maybe]))) if values else []


@lru_cache(maxsize=128)
def _shipped(path: Path) -> Game:
    return load(path)


@lru_cache(maxsize=64)
def _with_options(game: Game, options: tuple[tuple[str, str], ...]) -> Game:
    return game.with_options(dict(options))


def _read(path: Path, before: _Stamps) -> _Own:
    compiled = compile_file(str(path))
    program = compiled.program
    files = program.bundle.files if program else [found.span.source.name for found in compiled.diagnostics]
    stamps = {name: before.get(name, stamp) for name, stamp in _stamps(files).items()}
    # A library for other games, or a file that was never meant as rules, is no mistake.
    if is_library(program) if program else all(found.code == "not-rules" for found in compiled.diagnostics):
        return _Own(None, None, stamps)
    report = "\n\n".join(show(found) for found in compiled.diagnostics[:20]).replace(f"{path.parent}{os.sep}", "")
    problem = {"file": path.name, "playable": program is not None, "report": report}
    return _Own(program and Game(program), problem if report else None, stamps)


def _stamps(files: Iterable[str]) -> _Stamps:
    found: _Stamps = {}
    for file in files:
        try:
            status = os.stat(file)
            found[file] = (status.st_mtime_ns, status.st_size, status.st_ino)
        except OSError:
            found[file] = None
    return found
