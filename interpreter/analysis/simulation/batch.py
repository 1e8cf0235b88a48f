"""Plays a batch of games between bots, on either engine, and keeps of each only what the statistics need."""

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ...bots.base import Bot, Reflex
from ...engine.codegen.machine_code import machine_for
from ...engine.errors import GameFault, IllegalMove
from ...engine.model.luck import Quick
from ...engine.native.outcomes import Failed
from ...engine.runtime.core import Core
from ...system.interrupts import interruptibly
from .playout import Plan, fill_row, game_seed, play_games, row_width, run_key
from .table import Table, all_reflexes, is_ours, mover

if TYPE_CHECKING:
    from ...engine.native.machine import Machine


@dataclass(frozen=True)
class Failure:
    """The games that stopped at one fault. The rest is about the first of them, the run's game with this `number`."""

    games: int
    number: int
    seed: int
    bots: list[str]
    code: str
    message: str

    def __add__(self, other: "Failure") -> "Failure":
        first = self if self.number < other.number else other
        return Failure(self.games + other.games, first.number, first.seed, first.bots, first.code, first.message)


class Player:
    """Plays a game's batches for some bots. It is kept with the game, and so is its machine code, once it has any."""

    def __init__(self, table: Table, names: tuple[str, ...]) -> None:
        bots, lowered = dict(zip(table.names, table.seatings[0], strict=True)), table.game.lowered
        reacts = tuple(bot.react for name in names if isinstance(bot := bots[name], Reflex))
        tracked = tuple(lowered.function(figure, None) for figure in table.game.program.track.values())
        self.names, self.plan = names, Plan(lowered.code, reacts, tracked)
        self.machine: Machine | None = None
        self.replayed = 0  # games that machine code has left to CPython
        self._has_tried = False

    def compile(self) -> None:
        if self.names and not self._has_tried:
            self.machine = machine_for(self.plan.code, {play_games: (self.plan,)})
            self._has_tried = True


def player_for(table: Table) -> Player:
    """Bots that are given views, and a programmer's own, are not part of any machine code."""
    is_native = all_reflexes(table.seatings[0]) and all(map(is_ours, table.given))
    given = dict(sorted(zip(table.names, table.given, strict=True), key=lambda each: each[0])) if is_native else {}
    # A learned bot may come to a worker again and again, each time as a new object.
    key = Player, *((name, getattr(bot, "fingerprint", None)) for name, bot in given.items())
    kept = table.game.lowered.tools
    if key not in kept:
        kept[key] = Player(table, tuple(given))
    return kept[key]


class Batch:
    """The games with these numbers, played. Each depends on the seed and its number alone.

    `rows` has `width` numbers for each, laid out as playout.py says. Failures go by their code and place.
    """

    def __init__(self, table: Table, seed: int, games: range) -> None:
        self._table, self._key, self.games = table, run_key(seed), games
        self._player = player = player_for(table)
        self.width, forms = row_width(player.plan, len(table.stacks)), player.plan.code.forms
        self.rows, self._chosen = _zeros(self.width * len(games)), _zeros(len(forms))
        self.failures: dict[str, Failure] = {}
        self._places: dict[tuple[str | None, int], str] = {}  # of the faults that machine code has met
        self._done = _zeros(1)
        while (row := self._done[0]) < len(games):
            if player.machine:
                self._play_natively(player.machine)
            else:
                self._play_one(row)
        self.moves = Counter[str]()
        for form in forms:
            self.moves[form.word] += self._chosen[form.index]

    def _arguments(self, count: int) -> tuple[Any, ...]:
        table, names = self._table, self._player.names
        seats = [names.index(name) for name in table.names]
        seatings = [seats[-shift:] + seats[:-shift] for shift in range(len(table.seatings))]
        return table.stacks, seatings, self._key, self.games.start, count, self.rows, self._chosen, self._done

    def _play_natively(self, machine: "Machine") -> None:
        """Machine code has no words for a fault, so CPython plays the first game that meets each again."""
        try:
            interruptibly(lambda: machine(play_games, *self._arguments(len(self.games))))
        except Failed as failed:
            row: int = self._done[0]
            self._player.replayed += failed.key is None
            if place := self._places.get((failed.key, failed.line)):
                self.failures[place] += Failure(1, self.games[row], 0, [], "", "")
                self._done[0] += 1
            elif (place := self._play_one(row)) and self._tells_place(failed):
                self._places[failed.key, failed.line] = place

    def _tells_place(self, failed: Failed) -> bool:
        """Whether all games that fail so are blamed on one rule. See `Code.placed`."""
        may_blame_until = failed.key == "endless/work" and self._table.game.program.until is not None
        return bool(failed.key and failed.line) and not may_blame_until

    def _play_one(self, row: int) -> str | None:
        """In CPython. Gives the place of the failure, if it fails."""
        table, number = self._table, self.games[row]
        seed, shift = game_seed(self._key, number), number % len(table.seatings)
        try:
            if self._player.names:
                play_games(self._player.plan, *self._arguments(row + 1))
            else:
                self._play_with_views(table.seatings[shift], seed, row)
        except (GameFault, IllegalMove) as error:
            place, code, message = _described(error)
            failure = Failure(1, number, seed, table.names[-shift:] + table.names[:-shift], code, message)
            self.failures[place] = self.failures[place] + failure if place in self.failures else failure
            return place
        except Exception as error:
            error.add_note(f"It happened in the game with seed {seed}.")
            raise
        finally:
            self._done[0] = row + 1

    def _play_with_views(self, bots: Sequence[Bot], seed: int, row: int) -> None:
        game = self._table.game
        state = game.begin(Core(game.lowered.code, self._table.stacks, Quick(seed)), None)
        move = mover(bots, seed)
        while state.to_act:
            move(state)
        fill_row(self._player.plan, state.core, self.rows, row)
        for made in state.played():
            self._chosen[made.form.index] += 1


def _zeros(count: int) -> Any:
    return array("q", [0]) * count


def _described(error: GameFault | IllegalMove) -> tuple[str, str, str]:
    if isinstance(error, IllegalMove):
        return "illegal-move", "illegal-move", f"A bot made a move that is not legal. {error}"
    found = error.diagnostic
    return f"{found.code} {found.span.source.name} {found.span.start}", found.code, str(GameFault(found))
