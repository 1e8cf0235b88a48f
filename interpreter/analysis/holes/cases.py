"""A game as an example gives it, in cards and typed moves: how it is played again, and how it is written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from ....dsl.diagnostics.report import Diagnostic
from ....dsl.typed.program import Program
from ...authoring.writer import example_entry
from ...engine.errors import GameFault, IllegalMove, SetupError
from ...engine.model.luck import Luck
from ...engine.model.menus import Chosen
from ...engine.model.rng import Seeded, Stacked
from ...engine.play.game import Game, State
from ...engine.runtime.core import Core
from ...engine.scenarios.stage import Named, rig
from ...engine.text.moves import read_move
from .trials.playthrough import Trial
from .trials.scripts import Script
from .trials.tempers import Cast

_READING = 40  # the work of reading a typed move

Cards = tuple[str, ...]


@dataclass(frozen=True)
class Case:
    """`decks` are the tops of the shuffles. In their place, `dealt` may say which cards go to which zone."""

    players: int
    stacks: tuple[int, ...] | None
    decks: tuple[Cards, ...]
    moves: tuple[str, ...]
    dealt: Mapping[Named, Cards] = field(default_factory=dict[Named, Cards])


@dataclass
class Meter:
    work: int = 0


class Replay:
    """A case being played. `shuffled_at` says, for each shuffle, how many moves had been made."""

    def __init__(self, game: Game, case: Case, prepare: Callable[[Core], object] | None) -> None:
        self._game = game
        self.moves: list[Chosen] = []
        stacks, shuffler = game.seated(case.players, case.stacks), Stacked(case.decks, Seeded(0))
        self.trial = Trial(game.lowered.code, stacks, shuffler, None, self.moves)
        self.core = self.trial.core
        self.shuffled_at: list[int] = []
        self.fault: Diagnostic | None = None
        if prepare:
            prepare(self.core)

    def play(self, choose: Callable[[Core], Chosen], decisions: int) -> None:
        core = self.core
        try:
            core.run()
            self.shuffled_at += [0] * core.shuffles
            while self.trial.is_going and core.decisions < decisions:
                fuel = core.fuel
                self.trial.make(*choose(core), fuel)
                self.shuffled_at += [core.decisions] * (core.shuffles - len(self.shuffled_at))
        except GameFault as error:
            self.fault = error.diagnostic
            self.shuffled_at = self.shuffled_at or [0] * core.shuffles

    def seems_stuck(self, seed: int, more: int) -> bool:
        """Whether so many more decisions at random neither finish the game nor meet a fault."""
        try:
            return self.trial.play_on(Cast(self._game), Luck(seed), more) is not None
        except GameFault:
            return False


def case_of(game: Game, script: Script, trial: Trial) -> Case:
    """The game so far, with all its cards."""
    faces, orders = trial.core.code.pack.faces, State(game, trial.core, None).orders()
    decks = tuple(tuple(faces[card] for card in reversed(order)) for order in orders)
    return Case(len(script.stacks), script.stacks if script.is_short else None, decks, typed_moves(trial))


def typed_moves(trial: Trial) -> tuple[str, ...]:
    return tuple(trial.core.code.notation.move(*move) for move in trial.moves or ())


def replay(game: Game, case: Case, meter: Meter, decisions: int | None = None) -> Replay | None:
    """Deals as an example is dealt, and makes so many decisions. None if the game cannot be set up so.

    A move that is missing or not legal gives way to the plainest that is, so a case survives being cut.
    """

    def choose(core: Core) -> Chosen:
        text = case.moves[core.decisions] if core.decisions < len(case.moves) else ""
        offers = [offer for offer in core.menu if offer[0].word == text.partition(" ")[0]]
        try:
            if offers:
                return read_move(text, offers, (), core.code.notation)
        except IllegalMove:
            pass
        form, values = (offers or core.menu)[0]
        return form, values[0]

    def prepare(core: Core) -> None:
        core.keep_history(True)  # only a core that keeps one can be rigged
        rig(game, core, (), case.dealt)

    try:
        played = Replay(game, case, prepare if case.dealt else None)
        played.play(choose, len(case.moves) if decisions is None else decisions)
    except SetupError:
        return None
    meter.work += played.trial.work + _READING * len(played.moves)
    return played


def by_zone(game: Game, case: Case) -> Case | None:
    """The same single deal, told by who gets which cards. None if it cannot be told so."""
    code, dealt = game.lowered.code, dict[Named, Cards]()
    if len(case.decks) != 1:
        return None

    def note(core: Core, source: int, targets: list[int]) -> None:
        for target, card in zip(targets, reversed(core.z[source]), strict=False):
            site, face = code.layout.sites[target], code.pack.faces[card]
            dealt[site.name, site.owner] = (*dealt.get((site.name, site.owner), ()), face)

    def prepare(core: Core) -> None:
        core.keep_history(True)
        core.hooks = core.hooks._replace(rig=note)

    played = replay(game, case, Meter())
    if played is None or played.core.shuffles != 1:
        return None
    Replay(game, case, prepare).play(lambda core: played.moves[core.decisions], len(played.moves))
    return replace(case, decks=(), dealt=dealt)


def write_example(case: Case, title: str, program: Program) -> str:
    """An entry for `examples:`, indented to go there."""
    return example_entry(
        title,
        program,
        case.players,
        stacks=case.stacks,
        decks=case.decks,
        dealt=case.dealt,
        moves=[case.moves],
        outcome=["ends: yes"],
    )
