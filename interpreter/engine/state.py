"""A game in progress, as callers see it."""

import io
import pickle
from collections.abc import Sequence
from numbers import Integral
from typing import TYPE_CHECKING, Any, NamedTuple

from ...dsl.cards import Number
from .chance import Dice, Recorded
from .core import NOBODY, Core
from .deals import net
from .errors import CardnightError, GameFault, IllegalMove, SetupError
from .events import History
from .menus import Form
from .moves import Move, Moves, read_move
from .views import view
from .witness import Witness
from .worlds import Worlds

if TYPE_CHECKING:
    from .game import Game


class Played(NamedTuple):
    """A move, and how many shuffles there had been once the game had gone on from it."""

    seat: int
    form: Form
    value: Any
    shuffles: int


class State:
    """Made by `Game.start`. Only `game`, `players`, `seed`, `over`, `to_act`, `payoffs`, `moves`, `play`, `view`,
    `copy` and `sample` are public; the rest is for cardnight's own tools.

    No account of events is kept until a view is first asked for. The game is then played over from its record.
    """

    __slots__ = ("_witnesses", "core", "fault", "game", "record", "seed")

    def __init__(self, game: "Game", core: Core, seed: int | None) -> None:
        self.game, self.core, self.seed = game, core, seed
        self.fault: CardnightError | None = None
        self.record: tuple[Any, ...] = ()  # the latest move and those before it
        self._witnesses: dict[int | None, Witness] = {}

    @property
    def players(self) -> int:
        return self.core.n

    @property
    def over(self) -> bool:
        return self.core.payoffs != ()

    @property
    def to_act(self) -> list[int]:
        """The seats that may move: several during a choice made at once, none at the end."""
        core = self.core
        if core.waiting is not None:
            return list(core.waiting)
        return [] if core.seat == NOBODY else [core.seat]

    @property
    def payoffs(self) -> list[Number]:
        """By seat, higher being better. Before the end, the chips won so far."""
        return list(self.core.payoffs or net(self.core))

    def moves(self, seat: int) -> Moves:
        """Every legal move; none if the seat is not to act."""
        core = self.core
        return Moves(core.menu_of(seat), core.code.notation)

    def play(self, seat: int, move: Move | str) -> None:
        """Raises IllegalMove, and changes nothing, if the move is not legal; GameFault if the rules then fail."""
        core = self.core
        if type(seat) is not int:
            seat = self._seat(seat, IllegalMove)
        menu = core.menu_of(seat)
        for form, values in menu:
            if type(move) is Move and form is move.form and move.value in values:
                value = move.value
                break
        else:
            if not menu:
                raise self._refusal(seat)
            form, value = read_move(str(move), menu, core.code.pauses[core.pc].forms, core.code.notation)
        try:
            core.choose(seat, form, value)
        except CardnightError as error:
            raise self.failed(error) from None
        finally:
            self.record = ((seat, form, value, core.shuffles), self.record)

    def view(self, seat: int | None, since: int = 0) -> dict[str, Any]:
        """All that the seat knows, and nothing else; with None, what an onlooker does.

        The first `since` events are left out of its history.
        """
        witness = self.witness(seat)
        return view(self.game.lowered, self.core, witness, self.to_act, since)

    def copy(self) -> "State":
        """Independent, with the same future."""
        new = State(self.game, self.core.copy(), self.seed)
        new.record, new.fault = self.record, self.fault
        return new

    def sample(self, seat: int, seed: int) -> "State":
        """A game that the seat could not tell from this one, with all that it has not seen drawn anew.

        The sample holds nothing of what the other seats saw, so only this seat's view of it means anything.
        """
        witness = self.witness(seat)
        world = Worlds(self.core, witness).draw(Dice("world", seed))
        world.history = _linked(witness.events)
        return State(self.game, world, None)

    def witness(self, seat: int | None) -> Witness:
        seat = None if seat is None else self._seat(seat, SetupError)
        history = self.history()
        if seat not in self._witnesses:
            self._witnesses[seat] = Witness(self.core, seat)
        self._witnesses[seat].catch_up(history)
        return self._witnesses[seat]

    def history(self) -> History:
        if self.core.history is None:
            old = self.core
            core = Core(old.code, old.start, Recorded(self.orders()), history=True)
            try:
                core.run()
                for seat, form, value, _ in self.played():
                    core.choose(seat, form, value)
            except (GameFault, IndexError):
                # It stops where it stopped before: at a fault, or at a stacked deck that was refused.
                if self.fault is None:
                    raise
                core.seat, core.waiting = NOBODY, None
            core.shuffler, self.core = old.shuffler, core
        return self.core.history or ()

    def orders(self, since: int = 0) -> list[tuple[int, ...]]:
        """The cards after each shuffle, top card last."""
        return _unlinked(self.core.orders, self.core.shuffles - since)

    def played(self, since: int = 0) -> list[Played]:
        return [Played(*move) for move in _unlinked(self.record, self.core.decisions - since)]

    def failed(self, error: CardnightError) -> CardnightError:
        """Stops the game. A fault is told how it can be met again."""
        if isinstance(error, GameFault) and self.seed is not None:
            repeat = f"It happened with {self.core.n} players and seed {self.seed}, after {self.core.decisions} moves."
            error = GameFault(error.diagnostic, repeat)
        self.core.seat, self.core.waiting, self.fault = NOBODY, None, error
        return error

    def _seat(self, seat: object, error: type[CardnightError]) -> int:
        """Any kind of whole number will do, NumPy's too."""
        if isinstance(seat, Integral) and 0 <= int(seat) < self.core.n:
            return int(seat)
        raise error(f"There is no seat {seat!r}: the seats are 0 to {self.core.n - 1}.")

    def _refusal(self, seat: int) -> IllegalMove:
        if self.over or self.fault:
            return IllegalMove("The game is over." if self.over else "The game has stopped at a fault.")
        self._seat(seat, IllegalMove)
        waited = " and ".join(map(str, self.to_act))
        return IllegalMove(
            f"Seat {seat} has already chosen."
            if seat in self.core.sealed
            else f"It is not the turn of seat {seat}, but of seat {waited}."
        )

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds data and rule text. It is not a stored form: use a log for that."""
        core = self.core.copy()
        # Long chains would overflow the pickler's stack.
        chains = [_unlinked(chain) for chain in (self.record, core.orders, core.notes, core.history or ())]
        core.orders = core.notes = ()
        core.history = core.history and ()
        buffer = io.BytesIO()
        _Pickler(buffer, self.core).dump((core, chains))
        return _unpickled, (self.game, buffer.getvalue(), self.seed, self.fault)


class _Pickler(pickle.Pickler):
    """Leaves out what belongs to the lowered game, which is made again on loading."""

    def __init__(self, file: io.BytesIO, core: Core) -> None:
        super().__init__(file)
        self._code = core.code

    def persistent_id(self, obj: object) -> int | None:
        return -1 if obj is self._code else obj.index if isinstance(obj, Form) else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, game: "Game") -> None:
        super().__init__(io.BytesIO(data))
        self._code = game.lowered.code

    def persistent_load(self, pid: int) -> object:
        return self._code if pid < 0 else self._code.forms[pid]


def _unpickled(game: "Game", data: bytes, seed: int | None, fault: CardnightError | None) -> State:
    core, chains = _Unpickler(data, game).load()
    state = State(game, core, seed)
    state.record, core.orders, core.notes, history = map(_linked, chains)
    core.history, state.fault = None if core.history is None else history, fault
    return state


def _linked(items: Sequence[Any]) -> Any:
    chain: tuple[Any, ...] = ()
    for item in items:
        chain = (item, chain)
    return chain


def _unlinked(chain: tuple[Any, ...], latest: int = -1) -> list[Any]:
    """The items of a chain, or just the latest few, oldest first."""
    items: list[Any] = []
    while chain and len(items) != latest:
        item, chain = chain
        items.append(item)
    return items[::-1]
