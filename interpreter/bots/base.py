"""What a bot is, and what it is given."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from ..engine.codegen.late_machine import LateMachine
from ..engine.model.menus import Chosen, Menu
from ..engine.model.offers import random_move
from ..engine.model.rng import Dice
from ..engine.play.game import State
from ..engine.runtime.core import Core
from ..engine.text.moves import Move
from ..engine.worlds.sampler import Worlds


class Turn:
    """One decision, from one seat: its legal `moves`, its `view`, worlds that agree with that, and some luck."""

    def __init__(self, state: State, seat: int, dice: Dice) -> None:
        self._state = state
        self.game, self.seat, self.dice = state.game, seat, dice
        self.moves, self.stacks = state.moves(seat), state.core.start

    def view(self) -> dict[str, Any]:
        return self._state.view(self.seat)

    def sample(self) -> State:
        """A game to try moves in, with all that the seat has not seen drawn anew."""
        return self._state.sample(self.seat, self.dice.below(1 << 64))

    def worlds(self, is_public: bool, machine: LateMachine) -> Worlds:
        """For cardnight's own bots: many samples, that agree with the seat's view or only with an onlooker's."""
        witness = self._state.witness(None if is_public else self.seat)
        return Worlds(self.game.lowered, self._state.core, witness, machine)

    def stakes(self) -> tuple[int, int, int]:
        """The pot, the total to meet in this round, and the seat's price for that."""
        core = self._state.core
        return core.pot, core.round.level, core.round.level - core.round.staked[self.seat]

    def odds(self, odds_of: Callable[[State, int], dict[str, float]]) -> dict[str, float]:
        """For a learned bot, which is known not to look at hidden cards."""
        return odds_of(self._state, self.seat)

    def reflex(self, bot: "Reflex") -> Move:
        core = self._state.core
        return Move(*bot.react(core, self.seat, core.menu_of(self.seat), self.dice), core.code.notation)


class Bot(Protocol):
    def choose(self, turn: Turn) -> Move | str:
        """One of `turn.moves`, or its text."""
        ...


class Reflex:
    """One of cardnight's own bots that needs no memory, so that a game between such keeps no history.

    It reads the real table, and so must be known beforehand not to look at hidden cards. As it is, it picks a
    kind of move, then its size or cards, uniformly.
    """

    def react(self, core: Core, seat: int, menu: Menu, dice: Dice) -> Chosen:
        return random_move(menu, dice)

    def choose(self, turn: Turn) -> Move:
        return turn.reflex(self)


def turn_of(state: State, seat: int, seed: int) -> Turn:
    """Its luck depends only on the seed and on how far the game is, so a resumed game goes on alike."""
    return Turn(state, seat, Dice("bot", seed, state.core.decisions))


def ask(bot: Bot, state: State, seat: int, seed: int) -> Move | str:
    return bot.choose(turn_of(state, seat, seed))


def play_bot(bots: Sequence[Bot], state: State, seed: int) -> None:
    """Has the next seat's bot make its move."""
    seat = state.to_act[0]
    state.play(seat, ask(bots[seat], state, seat, seed))
