"""Plays any rule file, by trying each move in many worlds that agree with all that its seat has seen."""

from ..engine.chance import Dice
from ..engine.errors import GameFault
from ..engine.menus import BETTING_FORMS, CALL, FOLD
from ..engine.moves import Move
from ..engine.worlds import random_move
from .base import Turn

_WORK = 30_000


class Search:
    def __init__(self, playouts: int | None = None) -> None:
        self._playouts = playouts

    def choose(self, turn: Turn) -> Move:
        moves = turn.moves
        if len(moves) == 1:
            return moves[0]
        tried = list(moves) if len(moves) <= 16 else [moves[0], moves[1], *(turn.dice.pick(moves) for _ in range(14))]
        worlds, totals, work, playouts = turn.worlds(), [0.0] * len(tried), 0, 0
        payoff = turn.game.program.payoff
        while playouts < self._playouts if self._playouts else work < _WORK:
            luck, world = turn.dice.below(1 << 64), worlds.draw(turn.dice)
            for index, move in enumerate(tried):
                core, dice = world.copy(), Dice(luck)
                try:
                    core.choose(turn.seat, move.form, move.value)
                    while core.seat >= 0 and core.deal == world.deal and core.decisions < world.decisions + 400:
                        form, value = random_move(core.menu, dice)
                        if form in BETTING_FORMS:
                            form, value = CALL if core.menu[0][0] is FOLD else core.menu[0][0], None
                        core.choose(core.seat, form, value)
                    if payoff:
                        totals[index] += turn.game.lowered.evaluate(core, payoff, turn.seat)
                    else:
                        totals[index] += core.stack[turn.seat] - world.stack[turn.seat]
                except GameFault:
                    pass
                work += core.decisions - world.decisions + 10
                playouts += 1
        return tried[totals.index(max(totals))]
