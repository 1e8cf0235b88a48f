"""A game that is ready to be played, and its states. Each hands out the other, so they share a module."""

import json
import os
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from ....dsl.base.bundle import Bundle
from ....dsl.base.english import ordinal, spoken
from ....dsl.check.game import is_library
from ....dsl.compiler import compile_file
from ....dsl.diagnostics.render import plain
from ....dsl.diagnostics.report import Report, nearest
from ....dsl.loader.finder import BundleFinder, Finder, find_game, known_games
from ....dsl.typed.constants import Constants
from ....dsl.typed.options import with_options, write_value
from ....dsl.typed.program import Program
from ..codegen.driver import Lowered
from ..encoding.parts import Part
from ..errors import CardnightError, RulesError, SetupError
from ..model.rng import Dice, Seeded, Shuffler, Stacked, new_seed
from ..runtime.core import CREDIT, Core
from .chains import linked
from .lenses import lenses
from .pickles import pickled, unpickled
from .progress import Progress


def load(game: str | os.PathLike[str], options: Mapping[str, object] | None = None) -> "Game":
    """A game by its name or its file's path. Raises RulesError for a faulty file, SetupError for a wrong option."""
    return Game(checked(locate(game))).with_options(options or {})


def locate(game: str | os.PathLike[str]) -> str:
    path = find_game(game)
    if path is None:
        name = plain(os.fspath(game))
        near = nearest(name, known_games())
        hint = f"Did you mean `{near}`?" if near else "`cardnight list` shows the games."
        raise SetupError(f"There is no game or rule file `{name}`. {hint}")
    return str(path)


def checked(file: str, finder: Finder | None = None) -> Program:
    compiled = compile_file(file, finder)
    if compiled.program is None:
        raise RulesError([found for found in compiled.diagnostics if found.severity == "error"])
    if is_library(compiled.program):
        raise SetupError(f"`{plain(file)}` has no players. It is a library for games to `use`.")
    return compiled.program


class Game:
    """Made by `load`. Only `id`, `name`, `min_players`, `max_players`, `options`, `start`, `actions` and `parts` are
    public.
    """

    def __init__(self, program: Program, tracing: bool = False) -> None:
        self.program, self._tracing = program, tracing
        self.id, self.name = program.id, program.name
        self.min_players, self.max_players = program.min_players, program.max_players
        self._usual_stacks: dict[int, tuple[int, ...]] = {}  # by the number of players
        constants = Constants(program.settings)
        self._stack, self._least = (
            constants.number(program.stacks.start),
            constants.number(program.stacks.least),
        )

    @property
    def options(self) -> dict[str, object]:
        """The value of each option."""
        return dict(self.program.settings)

    @property
    def player_counts(self) -> list[int]:
        counts = range(self.min_players, self.max_players + 1)
        return [count for count in counts if count % (self.program.teams or 1) == 0]

    @cached_property
    def lowered(self) -> Lowered:
        return Lowered(self.program, self._tracing)

    def with_options(self, options: Mapping[str, object]) -> "Game":
        if not options:
            return self
        report = Report()
        program = with_options(self.program, options, report)
        if report.errors:
            raise SetupError(plain(" ".join(f"{error.message} {error.mend}".strip() for error in report.errors)))
        return Game(program, self._tracing)

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        stacks: Sequence[int] | None = None,
        decks: Sequence[Sequence[str]] | None = None,
    ) -> "State":
        """A new game, played up to its first decision.

        `decks[k]` lies on top of the deck after the k-th shuffle, top card first. With no seed, one is drawn.
        """
        if seed is None:
            seed = new_seed()
        elif type(seed) is not int:
            raise SetupError(f"A seed must be a whole number, not {seed!r}.")
        shuffler = Stacked(self.read_decks(decks), Seeded(seed)) if decks else Seeded(seed)
        if stacks is not None or type(players) is not int:
            chips = self.seated(players, stacks)
        else:
            chips = self._usual_stacks.get(players) or self._usual_stacks.setdefault(players, self.seated(players))
        return self.begin(Core(self.lowered.code, chips, shuffler), seed)

    def actions(self, players: int | None = None) -> tuple[str, ...]:
        """What each action of a `State.draft` is, by its number."""
        return lenses(self.lowered, len(self.seated(players))).actions.names

    def parts(self, players: int | None = None) -> dict[str, Part]:
        """The parts of what `State.observe` gives, by name and in order."""
        return dict(lenses(self.lowered, len(self.seated(players))).observations.parts.named)

    def start_with(self, shuffler: Shuffler, stacks: tuple[int, ...], seed: int | None = None) -> "State":
        """With any source of shuffles, and the stacks that `seated` gives. It keeps a history from the start."""
        return self.begin(Core(self.lowered.code, stacks, shuffler, history=True), seed)

    def begin(self, core: Core, seed: int | None) -> "State":
        state = State(self, core, seed)
        try:
            core.run()
        except CardnightError as error:
            raise state.failed(error) from None
        return state

    def seated(self, players: int | None, stacks: Sequence[int] | None = None) -> tuple[int, ...]:
        """The chips that each seat starts with. Raises SetupError if the game cannot be played so."""
        if players is None:
            players = len(stacks) if stacks else self.player_counts[0]
        if (
            type(players) is not int
            or not self.min_players <= players <= self.max_players
            or players % (self.program.teams or 1)
        ):
            counts = self.player_counts
            told = (
                f"{counts[0]} to {counts[-1]}"
                if counts[1:] and not self.program.teams
                else " or ".join(map(str, counts))
            )
            raise SetupError(f"{plain(self.name)} is for {told} players, not {players!r}.")
        least = 1 if self._least is None else self._least
        if stacks is None:
            if self._stack is not None and not least <= self._stack < CREDIT:
                raise SetupError(
                    f"With these options the stacks come to {self._stack}, and must be from {least} to {CREDIT - 1}."
                )
            return (CREDIT if self._stack is None else int(self._stack),) * players
        if self.program.stacks.fixed:
            raise SetupError(f"{plain(self.name)} has its own chips, and takes no stacks.")
        if len(stacks) != players:
            raise SetupError(f"There are {players} players but {len(stacks)} stacks.")
        for seat, stack in enumerate(stacks):
            if type(stack) is not int or not least <= stack < CREDIT:
                rule = self.program.stacks.least.span.text if self.program.stacks.least and least else ""
                why = f", to cover the {spoken(rule)}" if rule.isidentifier() else ""
                need = (
                    f"at least {least}{why}"
                    if type(stack) is int and stack < least
                    else f"a whole number below {CREDIT}"
                )
                which = "Each" if all(other == stack for other in stacks) else f"The {ordinal(seat + 1)}"
                raise SetupError(plain(f"{which} stack is {stack!r}. It must be {need}."))
        return tuple(stacks)

    def read_decks(self, decks: Sequence[Sequence[str]]) -> list[list[str]]:
        """Raises SetupError unless each could be the top of this game's deck."""
        pack, tops = self.lowered.code.pack, list[list[str]]()
        for number, deck in enumerate(decks, 1):
            words = deck.replace(",", " ").split() if isinstance(deck, str) else deck
            tops.append([pack.names.card(str(word)) or "" for word in words])
            if "" in tops[-1]:
                place = tops[-1].index("")
                word = plain(str(words[place]))
                mend = f"Write, say, {pack.names.samples}."
                raise SetupError(f"Stacked deck {number}, card {place + 1}: `{word}` is not a card. {mend}")
            Stacked(tops, Seeded(0)).order(number - 1, range(pack.size), pack.faces)
        return tops

    def packed(self) -> dict[str, Any]:
        """The rule text and the options, as JSON: all that `unpack` needs to make this game again."""
        options = {
            name: value if isinstance(value, bool | int) else write_value(value)
            for name, value in self.program.settings.items()
        }
        return {"rules": self.program.bundle.to_json(), "options": options}

    def __reduce__(self) -> tuple[Any, ...]:
        # With their folders, the files have one name in every worker, and so has each fault.
        return unpack, ({**self.packed(), "rules": self.program.bundle.to_json(folders=True)},)

    def __repr__(self) -> str:
        return f"<game {self.id}>"


class State(Progress):
    """Made by `Game.start`. Only `game`, `players`, `seed`, `over`, `to_act`, `payoffs`, `moves`, `play`, `view`,
    `key`, `observe`, `draft`, `copy`, `sample` and `exact` are public; the rest is for cardnight's own tools.
    """

    __slots__ = ("exact", "game")

    def __init__(self, game: Game, core: Core, seed: int | None) -> None:
        Progress.__init__(self, game.lowered, core, seed)
        self.game, self.exact = game, True

    def copy(self) -> "State":
        """Independent, with the same future."""
        new = State(self.game, self.core.copy(), self.seed)
        new.record, new.fault, new.exact = self.record, self.fault, self.exact
        new.remember(self)
        return new

    def sample(self, seat: int, seed: int) -> "State":
        """A whole game that the seat could not tell from this one, made from its view and the seed alone.

        If none is found, it is the nearest, and its `exact` is false.
        """
        # Imported here because it would slow the start of every command.
        from ..worlds.sampler import Worlds

        witness = self.witness(seat)
        world = Worlds(self.lowered, self.core, witness).draw(Dice("world", seed))
        state = State(self.game, world.core, None)
        state.record, state.fault, state.exact = linked(world.played), world.fault, world.is_exact
        return state

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.game, pickled(self.core, self.record), self.seed, self.fault, self.exact)


def _restored(game: Game, data: bytes, seed: int | None, fault: CardnightError | None, exact: bool) -> State:
    core, record = unpickled(data, game.lowered.code)
    state = State(game, core, seed)
    state.record, state.fault, state.exact = record, fault, exact
    return state


def unpack(packed: Mapping[str, Any]) -> Game:
    """Raises ValueError if the data is not what `Game.packed` gives."""
    return _unpacked(json.dumps([packed.get("rules"), packed.get("options")]))


@lru_cache(maxsize=64)
def _unpacked(text: str) -> Game:
    rules, options = json.loads(text)
    if not isinstance(options, dict):
        raise ValueError("the options are missing")
    bundle = Bundle.from_json(rules)
    return Game(checked(bundle.root, BundleFinder(bundle))).with_options(options)  # pyright: ignore[reportUnknownArgumentType]
