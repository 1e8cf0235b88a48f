"""Who plays what in a simulation, and how one of its games is played again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Any

from ...bots.base import Bot, Reflex, play_bot
from ...bots.roster import make_bot
from ...engine.model.luck import Luck
from ...engine.play.game import Game, State
from ...engine.text.moves import Move


@dataclass(frozen=True)
class Table:
    """Who plays what. With `rotate`, the bots move one seat to the left after each game."""

    game: Game
    stacks: tuple[int, ...]
    given: tuple[str | Bot, ...]
    rotate: bool

    @cached_property
    def names(self) -> list[str]:
        """Of the bots. A programmer's go by their `name` or their class, numbered where two would be confused."""
        names: list[str] = []
        namesakes: dict[str, list[int]] = {}
        for bot in self.given:
            if isinstance(bot, str):
                names.append(bot)
                continue
            name = str(getattr(bot, "name", type(bot).__name__))
            others = namesakes.setdefault(name, [0] if name in self.given else [])
            if id(bot) not in others:
                others.append(id(bot))
            place = others.index(id(bot))
            names.append(f"{name} {place + 1}" if place else name)
        return names

    @cached_property
    def seatings(self) -> list[list[Bot]]:
        bots = [make_bot(bot, self.game) if isinstance(bot, str) else bot for bot in self.given]
        return [bots[-shift:] + bots[:-shift] for shift in range(len(bots) if self.rotate else 1)]

    @property
    def parents_advice(self) -> dict[str, str]:
        """The strategies here that have lines from a game that this one extends, each with the nearest such game."""
        program, parents = self.game.program, list[str]()
        file: str | None = program.bundle.root
        while file := next((to for by, to in program.bundle.links.get(file, {}).items() if "extends " in by), None):
            parents.append(file)
        named = {bot for bot in self.given if isinstance(bot, str)} & program.strategies.keys()
        sources = {name: {line.span.source.name for line in program.strategies[name]} for name in sorted(named)}
        return {name: PurePath(file).stem for file in reversed(parents) for name in sources if file in sources[name]}

    @property
    def has_bank(self) -> bool:
        return self.game.lowered.code.has_bank and not self.for_points

    @property
    def for_points(self) -> bool:
        return self.game.program.payoff is not None

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, (self.game, self.stacks, self.given, self.rotate)


def mover(bots: Sequence[Bot], seed: int) -> Callable[[State], None]:
    """Makes a game's moves, one a call, just as a simulation makes them in the game with this seed."""
    if not all_reflexes(bots):
        return lambda state: play_bot(bots, state, seed)
    reflexes, luck = [bot for bot in bots if isinstance(bot, Reflex)], Luck(seed % (1 << 64))

    def move(state: State) -> None:
        core = state.core
        state.play(core.seat, Move(*reflexes[core.seat].react(core, core.seat, core.menu, luck), core.code.notation))

    return move


def is_ours(bot: object) -> bool:
    """Whether it is a bot's name, or what `learn` gives. A programmer's own may keep notes between its moves."""
    return isinstance(bot, str) or type(bot).__module__ == f"{Reflex.__module__.rpartition('.')[0]}.learned"


def all_reflexes(bots: Sequence[Bot]) -> bool:
    return all(isinstance(bot, Reflex) and type(bot).choose is Reflex.choose for bot in bots)
