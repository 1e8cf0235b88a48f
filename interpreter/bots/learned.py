"""The bot that has taught itself. The package `learning` does the teaching."""

import sys
from collections import Counter
from typing import Any
from zlib import crc32

from ...dsl.base.english import counted
from ...dsl.diagnostics.render import plain
from ...dsl.typed.program import Program
from ..engine.errors import SetupError
from ..engine.model.menus import Chosen, Menu
from ..engine.model.rng import Dice
from ..engine.play.game import Game, State
from ..engine.runtime.core import Core
from ..engine.vectors import shared
from ..learning.brain import Brain, is_forced, odds_in_earnest, only_move, react, weigh
from ..learning.course import lesson_for
from ..learning.crew import Crew
from ..learning.school import Skill, senses_of
from ..learning.senses.scene import Scales
from ..learning.store import rules_in_short, stored
from ..system.cores import cores
from .base import Reflex


class Learned(Reflex):
    """For one game and number of players. Only `name`, `choose` and `odds` are public; `react` is in the subset."""

    name = "learned"

    def __init__(self, game: Game, players: int, skill: Skill) -> None:
        self.game, self.players, self.skill = game, players, skill
        self.senses, self._brain, self._code = senses_of(game), skill.brain, game.lowered.code
        self.fingerprint = crc32(skill.odds, crc32(skill.weights)), skill.decisions

    def react(self, core: Core, seat: int, menu: Menu, dice: Dice) -> Chosen:
        if core.code is not self._code:
            self._check(core.code.program, core.n)
        if core.n != self.players:
            raise self._misfit()
        mine, scales = self._brain, self._brain.scales
        brain = Brain(
            Scales(*tuple([shared(each) for _, each in enumerate(scales)])),
            *tuple([shared(each) for _, each in enumerate(mine[1:])]),
        )
        return react(self.senses, brain, core, seat, menu, dice)

    def odds(self, state: State, seat: int) -> dict[str, float]:
        """The moves that it may make, by their text. There are none if the seat is not to act."""
        self._check(state.game.program, state.players)
        core, menu = state.core, state.moves(seat).menu
        if not menu or is_forced(menu):
            return {core.code.notation.move(*only_move(offer)): 1.0 for offer in menu}
        found, by_text = weigh(self.senses, self._brain, core, int(seat), menu), Counter[str]()
        for move, odds in zip(found.moves, odds_in_earnest(self.senses, self._brain, found), strict=True):
            by_text[core.code.notation.move(*move)] += odds
        return {text: odds / by_text.total() for text, odds in by_text.most_common() if odds}

    def at(self, game: Game, players: int) -> "Learned":
        """The same bot for the same rules, which may have been loaded again."""
        self._check(game.program, players)
        return self if game.lowered.code is self._code else Learned(game, players, self.skill)

    def _check(self, program: Program, players: int) -> None:
        if (players, _rules(program)) != (self.players, _rules(self.game.program)):
            raise self._misfit()

    def _misfit(self) -> SetupError:
        learnt = f"{self.game.name} for {counted(self.players, 'player')}"
        return SetupError(plain(f"This bot has learnt {learnt}. Other rules, options or players need their own."))

    def __reduce__(self) -> tuple[Any, ...]:
        return Learned, (self.game, self.players, self.skill)


def _rules(program: Program) -> object:
    return rules_in_short(program), program.settings


def stored_bot(game: Game, stacks: tuple[int, ...]) -> Learned | None:
    lesson = stored(game, stacks)
    return lesson and Learned(game, len(stacks), lesson.skills[0])


def learned_bot(game: Game, stacks: tuple[int, ...], workers: int | None = None) -> Learned:
    """The stored one, or else one that is learnt now."""
    if lesson := stored(game, stacks):
        if not lesson.is_whole:
            told = f"The bot was stopped while it learnt {game.name}, and may play poorly. Run `cardnight learn` again."
            print(plain(told), file=sys.stderr)
        return Learned(game, len(stacks), lesson.skills[0])
    print(plain(f"The bot has yet to learn {game.name} for this table. That takes up to a minute."), file=sys.stderr)
    return taught(game, stacks, None, 1, workers)


def taught(game: Game, stacks: tuple[int, ...], seed: int | None, effort: float, workers: int | None) -> Learned:
    """Ctrl-C is passed on once what was learnt has been stored."""
    with Crew(workers or cores()) as crew:
        lesson = lesson_for((game, stacks), seed, effort, crew)
    if crew.is_stopped:
        raise KeyboardInterrupt
    return Learned(game, len(stacks), lesson.skills[0])
