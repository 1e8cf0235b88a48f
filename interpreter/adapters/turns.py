"""A game as other frameworks have it: one seat acts at a time, by one number."""

import io
import os
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.encoding.drafts import Draft
from ..engine.encoding.parts import Part
from ..engine.errors import SetupError
from ..engine.play.game import Game, State, load
from ..engine.play.lenses import lenses
from ..engine.text.narrator import Narrator
from ..table.picture import draw_table
from ..table.screen import Screen

Rules = Game | str | os.PathLike[str]

_RETOLD = 12  # events, in a picture


class Seating:
    """A game with so many players. Where a move can take several actions, its `parts` end with those taken so far."""

    def __init__(self, game: Rules, players: int | None) -> None:
        if not isinstance(game, Game | str | os.PathLike):  # pyright: ignore[reportUnnecessaryIsInstance]
            raise SetupError(f"A game is given by its name, its file's path or as a `Game`, not as {game!r}.")
        self.game = game if isinstance(game, Game) else load(game)
        self.stacks = self.game.seated(int(players) if isinstance(players, np.integer) else players)
        self.players = len(self.stacks)
        self._actions = lenses(self.game.lowered, self.players).actions
        self.actions = self._actions.names or ("wait",)
        self.names = [f"player_{seat}" for seat in range(self.players)]

    @cached_property
    def parts(self) -> dict[str, Part]:
        parts = self.game.parts(self.players)
        if self._actions.come_in_parts:
            parts["draft"] = Part(_size(parts), (len(self.actions) + 1,), (*self.actions, "number so far"))
        return parts

    @cached_property
    def size(self) -> int:
        return _size(self.parts)

    def observe(self, state: State, seat: int, draft: Draft | None) -> NDArray[np.float32]:
        """`draft` is that of the seat to act."""
        if not self._actions.come_in_parts:
            return state.observe(seat)
        taken = np.zeros(len(self.actions) + 1, np.float32)
        if draft and draft.taken and seat == state.to_act[0]:
            np.add.at(taken, list(draft.taken), 1)
            digits = [sign for action in draft.taken for sign, each in self._actions.signs.items() if each == action]
            taken[-1] = int("".join(filter(str.isdigit, digits))[-18:] or 0)
        return np.concatenate((state.observe(seat), taken))

    def picture(self, state: State, seat: int | None) -> str:
        """The latest that happened, and the table, as the seat sees them."""
        text, pack = io.StringIO(), self.game.lowered.code.pack
        screen, view = Screen(text, pack.names), state.view(seat, -_RETOLD)
        screen.narrate(Narrator(view, self.names).tell(view["history"]))
        draw_table(screen, view, self.names, pack.by_face.__getitem__)
        return text.getvalue().strip("\n")

    def __reduce__(self) -> tuple[Any, ...]:
        return Seating, (self.game, self.players)


def _size(parts: dict[str, Part]) -> int:
    return sum(int(np.prod(part.shape)) for part in parts.values())
