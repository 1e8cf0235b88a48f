"""A game in progress: its core, the moves made so far, and what each seat has seen."""

from collections.abc import Callable
from numbers import Integral
from typing import TYPE_CHECKING, Any

from ....dsl.base.cards import Number
from ..codegen.driver import Lowered
from ..encoding.drafts import Draft, draft
from ..encoding.minutes import Minutes
from ..errors import CardnightError, GameFault, IllegalMove, SetupError
from ..knowledge.keys import Trace
from ..knowledge.tracker import Tracker
from ..knowledge.witness import Witness
from ..model.events import History
from ..model.menus import Played
from ..model.rng import Recorded
from ..runtime.core import NOBODY, Core
from ..runtime.lifecycle import net
from ..text.moves import Move, Moves, OfOneOffer, read_move
from .chains import unlinked
from .lenses import Lenses, lenses

if TYPE_CHECKING:
    from numpy import float32
    from numpy.typing import NDArray

_new = object.__new__


class Progress:
    """No account of events is kept until a view is first asked for. The game is then played over from its record."""

    __slots__ = (
        "_followers", "_observations", "_shared", "_traces", "_witnesses", "core", "fault", "lowered", "record", "seed",
    )  # fmt: skip

    def __init__(self, lowered: Lowered, core: Core, seed: int | None) -> None:
        self.lowered, self.core, self.seed = lowered, core, seed
        self.fault: CardnightError | None = None
        self.record: tuple[Any, ...] = ()  # the latest move and those before it
        self._witnesses: dict[int | None, Witness] = {}
        self._traces: dict[int, Trace] = {}
        self._followers: dict[object, Any] = {}  # each seat's tracker, and the minutes
        self._shared: dict[object, Any] = {}  # such followers as copies have too, which are never changed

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
            return [seat for seat, _ in core.waiting]
        return [] if core.seat == NOBODY else [core.seat]

    @property
    def payoffs(self) -> list[Number]:
        """By seat, higher being better. Before the end, the chips won so far."""
        return list(self.core.payoffs or net(self.core))

    @property
    def lenses(self) -> Lenses:
        return lenses(self.lowered, self.core.n)

    def moves(self, seat: int) -> Moves:
        """Every legal move; none if the seat is not to act."""
        core = self.core
        # This and `play` are called at every decision, so they spare what calls they can.
        menu = core.menu if seat == core.seat >= 0 else core.menu_of(seat)
        if len(menu) == 1:
            moves = _new(OfOneOffer)
            moves.__len__ = menu[0][1].__len__
        elif type(menu) is tuple:  # which only bets and bare words make of several offers
            return self.lowered.common_moves[menu]
        else:
            moves = _new(Moves)
        moves.menu, moves.notation = menu, core.code.notation
        return moves

    def play(self, seat: int, move: Move | str) -> None:
        """Raises IllegalMove, and changes nothing, if the move is not legal; GameFault if the rules then fail."""
        core = self.core
        if type(seat) is not int:
            seat = self._seat(seat, IllegalMove)
        menu = core.menu if seat == core.seat >= 0 else core.menu_of(seat)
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
        tracker = self.tracker(None if seat is None else self._seat(seat, SetupError))
        return self.lenses.views.view(self.core, tracker, self.to_act, since)

    def key(self, seat: int) -> str:
        """Equal exactly when the seat cannot tell two states of a game apart."""
        seat, keys = self._seat(seat, SetupError), self.lenses.keys
        trace = self._traces[seat] = keys.followed(self._traces.get(seat) or Trace(), self.history(), seat)
        return keys.key(trace, self.core, seat, self.to_act)

    def observe(self, seat: int) -> "NDArray[float32]":
        """What the seat knows, as a vector whose parts `Game.parts` names."""
        if type(seat) is not int or not 0 <= seat < self.core.n:
            seat = self._seat(seat, SetupError)
        if (minutes := self._followers.get(Minutes)) is None:
            self.history()
            self._observations = self.lenses.observations
            minutes = self._follower(Minutes, self._observations.minutes)
        return self._observations.of(self.core, minutes, seat, self.tracker)

    def draft(self, seat: int) -> Draft:
        """The seat's move, to be made one numbered action at a time. `Game.actions` names them."""
        return draft(self.lenses.actions, self.core.menu_of(self._seat(seat, SetupError)))

    def remember(self, original: "Progress") -> None:
        """Shares what the seats know with the game of which this is a copy, until either looks again."""
        if original._followers:
            original._shared, original._followers = original._shared | original._followers, {}
        self._traces, self._shared = original._traces.copy(), original._shared

    def tracker(self, seat: int | None) -> Tracker:
        if (tracker := self._followers.get(seat)) is None:
            tracker = self._follower(seat, lambda: Tracker(self.core, seat, self.lenses.picks_stay))
        tracker.catch_up(self.history())
        return tracker

    def _follower(self, name: object, make: Callable[[], Any]) -> Any:
        follower = self._followers[name] = self._shared[name].copy() if name in self._shared else make()
        return follower

    def witness(self, seat: int | None) -> Witness:
        seat = None if seat is None else self._seat(seat, SetupError)
        history = self.history()
        if seat not in self._witnesses:
            self._witnesses[seat] = Witness(seat)
        onlooker = self._witnesses.get(None)
        self._witnesses[seat].catch_up(history, onlooker.events if onlooker else ())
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
        return unlinked(self.core.orders, self.core.shuffles - since)

    def played(self, since: int = 0) -> list[Played]:
        return [Played(*move) for move in unlinked(self.record, self.core.decisions - since)]

    def failed(self, error: CardnightError) -> CardnightError:
        """Stops the game. A fault is told how it can be met again."""
        if isinstance(error, GameFault) and self.seed is not None:
            repeat = f"It happened with {self.core.n} players and seed {self.seed}, after {self.core.decisions} moves."
            error = GameFault(error.diagnostic, repeat)
        self.core.seat, self.core.waiting, self.fault = NOBODY, None, error
        return error

    def _seat(self, seat: object, error: type[CardnightError]) -> int:
        """Any kind of whole number will do, NumPy's too."""
        if type(seat) is int and 0 <= seat < self.core.n:
            return seat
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
            if self.core.sealed_by(seat)
            else f"It is not the turn of seat {seat}, but of seat {waited}."
        )
