"""Runs the examples that a rule file holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...dsl.cards import Number, write_number
from ...dsl.expressions import Operation
from ...dsl.options import write_value
from ...dsl.program import Example, ExampleMove, Formula
from ...dsl.source import Span
from .chance import Seeded, Stacked
from .core import Core
from .errors import CardnightError, IllegalMove
from .game import Game
from .staging import Showdown, rig, settle
from .state import State


@dataclass(frozen=True)
class Outcome:
    """`failure` is empty if the example passed. `state` is the game as far as it got."""

    example: Example
    failure: str
    span: Span
    state: State | None


class _FailedError(Exception):
    def __init__(self, message: str, span: Span | None = None) -> None:
        super().__init__(message)
        self.span = span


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
            _compare("awards", example.awards, state.payoffs)
        else:
            shuffler = Stacked(game.read_decks(example.decks), Seeded(0))
            core = Core(game.lowered.code, game.seated(example.players, example.stacks), shuffler, history=True)
            core.trace, wishes = trace, rig(game, core, example.hands, example.table)
            state = game.begin(core, None)
            _play(state, example)
            if state.over and (left := [card for cards in wishes.values() for card in cards]):
                raise _FailedError(
                    f"These cards were never dealt: {' '.join(core.code.pack.faces[card] for card in left)}."
                )
        _check_expectations(game, state, example)
    except _FailedError as error:
        return Outcome(example, str(error), error.span or example.span, state)
    except CardnightError as error:
        return Outcome(example, str(error), example.span, state)
    return Outcome(example, "", example.span, state)


def _play(state: State, example: Example) -> None:
    for move in example.moves:
        _make(state, move)
    if example.to_act is not None:
        _compare("seats to act", example.to_act, sorted(state.to_act))
    elif example.payoffs is not None:
        while _play_forced(state):
            pass
        if not state.over:
            seat = state.to_act[0]
            raise _FailedError(
                f"The moves ran out before the game ended. Seat {seat} is to act, with {state.moves(seat)!r}."
            )
        _compare("payoffs", example.payoffs, state.payoffs)


def _make(state: State, move: ExampleMove) -> None:
    while True:
        if state.over:
            raise _FailedError(f"The game was over before `{move.text}`.", move.span)
        seat = state.to_act[0] if move.seat is None else move.seat
        if move.refused and seat in state.to_act:
            if move.text in state.moves(seat):
                raise _FailedError(f"`{move.text}` should have been refused, but seat {seat} may play it.", move.span)
            return
        try:
            if move.refused:
                raise IllegalMove(f"Seat {seat} is not to act.")
            state.play(seat, move.text)
            return
        except IllegalMove as error:
            if not _play_forced(state):
                raise _FailedError(f"Seat {seat} cannot play `{move.text}`. {error}", move.span) from None


def _play_forced(state: State) -> bool:
    seat = next((seat for seat in state.to_act if len(state.moves(seat)) == 1), None)
    if seat is not None:
        state.play(seat, state.moves(seat)[0])
    return seat is not None


def _compare(what: str, expected: Sequence[Number] | None, actual: Sequence[Number]) -> None:
    if expected is not None and list(expected) != list(actual):
        wanted, found = (", ".join(map(write_number, numbers)) or "none" for numbers in (expected, actual))
        raise _FailedError(f"The {what} differ.\n  expected: {wanted}\n  actual:   {found}")


def _check_expectations(game: Game, state: State, example: Example) -> None:
    for test in example.expect:
        if not game.lowered.evaluate(state.core, Formula(test)):
            message = f"`{test.span.text}` does not hold."
            if isinstance(test, Operation) and len(test.operands) == 2 and test.operator not in ("and", "or"):
                left = test.operands[0]
                found = state.core.code.notation.text(left.type, game.lowered.evaluate(state.core, Formula(left)))
                message += f" `{left.span.text}` is {found}."
            raise _FailedError(message, test.span)
