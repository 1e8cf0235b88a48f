"""Runs the examples that a rule file holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ....dsl.base.cards import Number, write_number
from ....dsl.base.source import Span
from ....dsl.diagnostics.report import Diagnostic
from ....dsl.typed.expressions import Constant, Expr, Operation
from ....dsl.typed.options import write_value
from ....dsl.typed.program import Example, Formula
from ..errors import CardnightError, GameFault, IllegalMove
from ..model.offers import random_move
from ..model.rng import Dice, Seeded, Stacked
from ..play.game import Game, State
from ..runtime.core import NOBODY, Core, Hooks
from ..text.moves import usage
from .stage import Showdown, rig, settle, started


@dataclass(frozen=True)
class Outcome:
    """`failure` is empty if the example passed. `state` is the game as far as it got.

    `key` is the example's key whose value was not met, and `fault` the hole in the rules that stopped it.
    """

    example: Example
    failure: str
    span: Span
    state: State | None
    key: str = ""
    fault: Diagnostic | None = None


class _FailedError(Exception):
    def __init__(self, message: str, span: Span | None = None, key: str = "") -> None:
        super().__init__(message)
        self.span, self.key = span, key


def run_example(game: Game, example: Example, trace: Callable[[Core, int], None] | None = None) -> Outcome:
    """Decisions with one legal move may be left out of an example. `trace` is for a game lowered with tracing."""
    state: State | None = None
    try:
        game = game.with_options({name: write_value(value) for name, value in example.options.items()})
        if example.pot is not None:
            state = settle(
                game,
                Showdown(example.hands, example.pot, example.declared, example.table, example.given, example.paid),
            )
            _compare("awards", "The awards", example.awards, state.payoffs)
        else:
            shuffler = Stacked(game.read_decks(example.decks), Seeded(0))
            core = Core(game.lowered.code, game.seated(example.players, example.stacks), shuffler, history=True)
            core.hooks = Hooks(trace=trace)
            wishes = rig(game, core, example.hands, example.table)
            state = started(game, core, None)
            _play(state, example)
            if state.over and (left := [card for cards in wishes.values() for card in cards]):
                faces = " ".join(core.code.pack.faces[card] for card in left)
                raise _FailedError(f"These cards were never dealt: {faces}.")
        for test in example.expect:
            _check(game, state, test)
        if example.ends:
            rest = state.core.copy()
            # What chance comes to is not what the example shows, and only a rig needs a history.
            rest.hooks = Hooks(rest.hooks.rig)
            rest.keep_history(rest.hooks.rig is not None)
            play_out(rest)
    except _FailedError as error:
        return Outcome(example, str(error), error.span or example.span, state, error.key)
    except GameFault as fault:
        return Outcome(example, fault.diagnostic.message, example.span, state, fault=fault.diagnostic)
    except CardnightError as error:
        return Outcome(example, str(error), example.span, state)
    return Outcome(example, "", example.span, state)


def play_out(core: Core) -> None:
    """Plays on at random, the same way every time. Raises GameFault, also if the game does not end."""
    dice = Dice("ends")
    while core.seat != NOBODY:
        core.choose(core.seat, *random_move(core.menu, dice))


def make_move(state: State, seat: int | None, text: str, refused: bool = False) -> None:
    """Plays a written move, after any forced ones that were left out before it. With no seat, it is for whoever
    is to act. A `refused` move is only tried. Raises IllegalMove if it does not go as written.
    """
    while True:
        if state.over:
            raise IllegalMove(f"The game was over before `{text}`.")
        mover = state.to_act[0] if seat is None else seat
        if refused and mover in state.to_act:
            if text in state.moves(mover):
                raise IllegalMove(f"`{text}` should have been refused, but seat {mover} may play it.")
            return
        try:
            if refused:
                raise IllegalMove(f"Seat {mover} is not to act.")
            state.play(mover, text)
            return
        except IllegalMove as error:
            if not _play_forced(state):
                raise IllegalMove(f"Seat {mover} cannot play `{text}`. {error}") from None


def _play(state: State, example: Example) -> None:
    if state.fault:
        raise state.fault
    for move in example.moves:
        try:
            make_move(state, move.seat, move.text, move.refused)
        except IllegalMove as error:
            raise _FailedError(str(error), move.span) from None
    _compare("to act", "The seats to act", example.to_act, sorted(state.to_act))
    if example.payoffs is not None:
        while _play_forced(state):
            pass
        if not state.over:
            seat = state.to_act[0]
            offers = "; ".join(usage(offer, state.core.code.notation) for offer in state.moves(seat).menu)
            message = f"The moves ran out before the game ended. Seat {seat} is to act, and can: {offers}."
            raise _FailedError(message, key="payoffs")
        _compare("payoffs", "The payoffs", example.payoffs, state.payoffs)


def _play_forced(state: State) -> bool:
    seat = next((seat for seat in state.to_act if state.moves(seat).is_forced), None)
    if seat is not None:
        state.play(seat, state.moves(seat)[0])
    return seat is not None


def _compare(key: str, what: str, expected: Sequence[Number] | None, actual: Sequence[Number]) -> None:
    if expected is not None and list(expected) != list(actual):
        wanted, found = (", ".join(map(write_number, numbers)) or "none" for numbers in (expected, actual))
        raise _FailedError(f"{what} differ.\nexpected: {wanted}\nactual:   {found}", key=key)


def _check(game: Game, state: State, test: Expr) -> None:
    def value(expr: Expr) -> object:
        return game.lowered.evaluate(state.core, Formula(expr))

    if value(test):
        return
    part = test
    while isinstance(part, Operation) and part.operator == "and":
        part = next(operand for operand in part.operands if not value(operand))
    sides = part.operands if isinstance(part, Operation) and part.operator not in ("not", "or") else ()
    found = [
        f"{side.span.text} is {state.core.code.notation.text(side.type, value(side))}"
        for side in sides
        if not isinstance(side, Constant)
    ]
    actual = ", and ".join(found) or "it does not hold"
    raise _FailedError(f"An expectation is not met.\nexpected: {part.span.text}\nactual:   {actual}", test.span)
