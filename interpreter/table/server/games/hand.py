"""The game that lies on a table: the engine's state, the log that stores it, and what a seat is sent of it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from .....dsl.typed.expressions import Typed
from .....dsl.typed.walk import rules_of, walk
from ....engine.errors import GameFault, IllegalMove, LogError
from ....engine.model.offers import with_unsure
from ....engine.model.rng import Secure
from ....engine.play.game import Game, State
from ....engine.play.log import Recorder, replay
from ....engine.runtime.core import Core
from ....engine.text.narrator import Narrator
from ....engine.text.parts import following
from ...faces import described
from ...marks.habits import habits
from ...marks.marker import Marker
from ...marks.moments import Watched
from ..limits import Refusal
from .pace import Beat, beats

_RECALLED = 600  # events that are told to someone who has just arrived
_MOST_AT_ONCE = 5000  # after a move that led to more events than this, everyone catches up as if they had


class Hand:
    def __init__(self, state: State, names: Sequence[str]) -> None:
        self.state, self.names = state, list(names)
        state.history()
        self._core = state.core = state.core if isinstance(state.core, Watched) else Watched(state.core)
        self._marker = Marker(state.game, self._core)
        self._recorder = Recorder(state, {"names": self.names})
        # A decision is named by how many moves its seat has made. Others' sealed choices do not change that.
        self.turns = Counter(move.seat for move in state.played())

    @staticmethod
    def deal(game: Game, stacks: tuple[int, ...], names: Sequence[str]) -> "Hand":
        """Raises GameFault if the rules fail before the first decision."""
        return Hand(game.begin(Watched(Core(game.lowered.code, stacks, Secure(), history=True)), None), names)

    @staticmethod
    def resume(log: str) -> "Hand":
        """With the rule text that the log holds, whatever has become of the file. Raises LogError."""
        played = replay(log)
        # Lines are saved whole and in ASCII. To play on from a cut one would be to take back a move.
        if played.cut or not log.isascii():
            raise LogError("One of its lines is not as it was written.")
        hand = Hand(played.state, played.names)
        hand.unsaved()
        return hand

    def unsaved(self) -> str:
        """The lines that the log has gained since this was last asked."""
        return self._recorder.text()

    def play(self, seat: int, turn: int, move: str) -> None:
        """A fault in the rules is left in `state.fault`."""
        self._check_turn(seat, turn)
        moments, self._core.moments = self._core.moments, {}
        try:
            self.state.play(seat, move)
        except IllegalMove as error:
            self._core.moments = moments
            raise Refusal(Narrator(self.state.view(seat, self.events), self.names, seat).named(str(error))) from None
        except GameFault:
            pass
        self.turns[seat] += 1

    def tried(self, seat: int, turn: int, move: str) -> dict[str, Any]:
        """Whether a move is legal as it stands, and the words that may come next. Nothing is played."""
        self._check_turn(seat, turn)
        moves, notation = self.state.moves(seat), self.state.core.code.notation
        word, *typed = move.split() or [""]
        offers = [offer for offer in with_unsure(moves.menu) if offer[0].word == word]
        return {"legal": move in moves, "next": [each for one in offers for each in following(one, typed, notation)]}

    def _check_turn(self, seat: int, turn: int) -> None:
        if turn != self.turns[seat] or seat not in self.state.to_act:
            raise Refusal("That move has been made already." if turn < self.turns[seat] else "It is not your turn.")

    @property
    def events(self) -> int:
        return len(self.state.witness(None).events)

    def told(self, seat: int | None, since: int | None, pace: str) -> dict[str, Any]:
        """The seat's view, with the events after the first `since`. With None, it is for catching up at once."""
        if since is not None and self.events - since > _MOST_AT_ONCE:
            since = None
        view = self.state.view(seat, max(0, self.events - _RECALLED) if since is None else since)
        found = beats(view, self.names, "instant" if since is None else pace, self.state.game.program.deck.names.faces)
        if since is not None:
            self._add_passing(seat, since, view["history"], found[:-1])
        return {
            "names": self.names,
            **_of_the_rules(self.state.game),
            "faces": None if since else described(self.state.game.program.deck),
            "turn": None if seat is None else self.turns[seat],
            "catching_up": since is None,
            "view": view,
            "marks": self._marker.marks(self._core, view, self._core.moments, view["history"]),
            "beats": found,
        }

    def _add_passing(self, seat: int | None, since: int, events: list[dict[str, Any]], found: list[Beat]) -> None:
        latest, before, moments = None, None, self._core.moments
        for beat in (beat for beat in found if beat["hold"]):
            count = since + beat["upto"]
            if beat["kind"] == "began":
                latest = before = None  # its names are not yet started anew
                continue
            # A view for every beat would be most of the server's work.
            if beat["kind"] in ("chose", "shown", "told") and self._marker.is_alike(before, moments.get(count)):
                continue
            passing, before = self._marker.passing(seat, count, moments, events[: beat["upto"]]), moments.get(count)
            if passing and passing != latest:
                latest = beat["passing"] = passing


@lru_cache(maxsize=64)
def _of_the_rules(game: Game) -> dict[str, Any]:
    program = game.program
    by_suit = any(isinstance(node, Typed) and node.type.kind == "suit" for node in walk(*rules_of(program)))
    return {"ranks": program.deck.ranks, "by_suit": by_suit, "habits": habits(program)}
