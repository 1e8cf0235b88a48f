"""One search, from the practice to the race.

With no stored bot, all the players first practise the rest of the deal, in worlds that agree with what an onlooker has
seen. So they learn to play their cards without coming to know the searcher's. Then the searcher alone practises, in its
own worlds. With a stored bot they all play as that does, and its move stands unless another does clearly better.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ...engine.codegen.driver import Lowered
from ...engine.codegen.late_machine import LateMachine
from ...engine.model.menus import BETTING_FORMS, Chosen
from ...engine.model.offers import random_move
from ...engine.text.moves import Move, read_move
from ...engine.worlds.past import Past
from ...engine.worlds.sampler import entries_of
from ...engine.worlds.script import shared
from ...learning.standing import CHIP
from ..base import Turn
from . import novices
from .candidates import FINALISTS, candidates, finalists
from .hands import MET, SPOTS
from .heats import Budget, Heat, ranked
from .playouts import FAR, HORIZON, PLAYOUTS, REACH, WORK, Moves, Plan, Scene
from .policy import FRESH, OWN, TRAIL, TRAITS, UNTAUGHT, USUALS, Mind

if TYPE_CHECKING:
    from ..learned import Learned

# In steps of a game. Without machine code each takes about a hundred times as long.
_WORK, _WORK_IN_PYTHON = 1_000_000, 20_000
_TO_FIND_A_WORLD = 500_000
_ALL_PRACTISE, _OWN_PRACTICE = 0.4, 0.25  # shares of what is left of the budget
_ENDLESS = 1 << 60


class Rated(NamedTuple):
    """What a move is worth: the chips or points that the seat can expect to stand at, when the deal is over."""

    move: Move
    worth: float


class Search:
    """With `playouts`, it plays out at most so many a move. Without, it does about a second's work at most."""

    def __init__(self, playouts: int | None = None) -> None:
        self._playouts = playouts

    def choose(self, turn: Turn) -> Move:
        if turn.moves.is_forced:
            return turn.moves[0]
        if rated := self.rate(turn):
            return rated[0].move
        guide = _guide(turn)
        return guide.choose(turn) if guide else Move(*random_move(turn.moves.menu, turn.dice), turn.moves.notation)

    def rate(self, turn: Turn) -> list[Rated]:
        """The moves that were tried, its choice first. None were if no world was found that agrees with the view."""
        guide = _guide(turn)
        search = _Search(turn, self._playouts, *machine_of(turn.game.lowered, guide))
        worths = search.guided(guide) if guide else search.unguided()
        return [Rated(Move(*move, turn.moves.notation), worth / CHIP) for move, worth in worths]


def _guide(turn: Turn) -> "Learned | None":
    """The bot that is stored for these stacks, or else for the game's usual ones."""
    from ..learned import Learned, stored_bot  # it needs NumPy, which would slow the start of every command

    game, key = turn.game, (Learned, len(turn.stacks))
    if game.lowered.tools.get(key) is None:
        game.lowered.tools[key] = stored_bot(game, turn.stacks) or stored_bot(game, game.seated(len(turn.stacks)))
    return game.lowered.tools[key]


def machine_of(lowered: Lowered, guide: "Learned | None" = None) -> tuple[Plan, LateMachine]:
    """They are kept with the game."""
    if (key := (Search, guide is None)) not in lowered.tools:
        functions: Sequence[Callable[..., Any]]
        if guide:
            from . import adepts

            plan, functions = adepts.AdeptPlan(lowered, guide.senses), [adepts.let_race]
        else:
            plan, functions = novices.NovicePlan(lowered), [novices.let_practise, novices.let_race, novices.weigh]
        lowered.tools[key] = plan, LateMachine(plan.code, entries_of(plan.worlds) | dict.fromkeys(functions, (plan,)))
    return lowered.tools[key]


class _Search:
    """The budget is a count of playouts or of work, and never a clock, so that every result repeats."""

    def __init__(self, turn: Turn, playouts: int | None, plan: Plan, machine: LateMachine) -> None:
        self._turn, self._dice, self._plan, self._run = turn, turn.dice, plan, machine
        work = _ENDLESS if playouts else _WORK if machine.hurry() else _WORK_IN_PYTHON
        self._budget = Budget(work, playouts or _ENDLESS)

    def guided(self, guide: "Learned") -> list[tuple[Chosen, float]]:
        from . import adepts

        turn, menu, notation = self._turn, self._turn.moves.menu, self._turn.moves.notation
        if (scene := self._scene(is_public=False)) is None:
            return []
        favourite, moves = guide.choose(turn), self._candidates()
        if len(moves) > FINALISTS:
            liked = [read_move(text, menu, (), notation) for text in turn.odds(guide.odds)]
            moves = list(dict.fromkeys(liked + moves))[:FINALISTS]
        moves = [(favourite.form, favourite.value), *(move for move in moves if Move(*move, notation) != favourite)]
        return ranked(
            moves, self._heat(adepts.let_race, scene, guide.skill.brain), self._budget, is_first_favoured=True
        )

    def unguided(self) -> list[tuple[Chosen, float]]:
        turn = self._turn
        if (scene := self._scene(is_public=False)) is None:
            return []
        sizes = (3 * TRAITS, 2 * TRAITS, 2 * TRAITS, 3 * USUALS, SPOTS * (MET + 1), TRAIL)
        mind, moves = Mind(*(shared([0]) * size for size in sizes)), self._candidates()
        mind.trail[0] = FRESH
        has_time = self._budget.playouts > 4 * len(moves[:FINALISTS])
        if has_time and (public := self._scene(is_public=True)):
            self._practise(public, mind, novices.EVERYONE, _ALL_PRACTISE)
            mind.weights[OWN:UNTAUGHT] = mind.weights[:OWN]
        if has_time:
            self._practise(scene, mind, turn.seat, _OWN_PRACTICE)
        if len(moves) > FINALISTS:
            merits = shared([0]) * len(moves)
            self._run(novices.weigh, scene, mind, self._tables(moves), merits, changing=(mind, merits))
            moves = finalists(moves, merits, turn.moves.notation)
        return ranked(moves, self._heat(novices.let_race, scene, mind), self._budget, is_first_favoured=False)

    def _candidates(self) -> list[Chosen]:
        moves = candidates(self._turn.moves.menu, *self._turn.stakes(), self._dice)
        # A tie goes to the first, and always making the same idle move could keep a game from ending.
        return moves if moves[0][0] in BETTING_FORMS else self._dice.shuffled(moves)

    def _scene(self, is_public: bool) -> Scene | None:
        worlds = self._turn.worlds(is_public, self._run)
        past = self._turn.game.lowered.tools.setdefault(Past, Past())
        guess, tally = worlds.guess(self._dice, _TO_FIND_A_WORLD, past), shared([0] * 4)
        tally[REACH], tally[HORIZON] = guess.reach, FAR
        return Scene(worlds.script, guess.flow, worlds.step, worlds.strand, tally) if guess.is_exact else None

    def _practise(self, scene: Scene, mind: Mind, learner: int, share: float) -> None:
        scene.tally[PLAYOUTS], limits = 0, (int(self._budget.work * share), int(self._budget.playouts * share))
        given = (scene, mind, learner, self._seed(), *limits)
        self._run(novices.let_practise, *given, changing=(scene.flow, scene.tally, mind))
        self._budget.pay(scene.tally[WORK], scene.tally[PLAYOUTS])

    def _heat(self, race: Callable[..., None], scene: Scene, *players: object) -> Heat:
        changing = (scene.flow, scene.tally, *(each for each in players if isinstance(each, Mind)))

        def heat(moves: Sequence[Chosen], worlds: int, work: int) -> list[Sequence[int]]:
            results = shared([0]) * (worlds * len(moves))
            self._run(race, scene, *players, self._tables(moves), self._seed(), work, results, changing=changing)
            self._budget.pay(scene.tally[WORK], scene.tally[PLAYOUTS])
            return [results[at : scene.tally[PLAYOUTS] : len(moves)] for at in range(len(moves))]

        return heat

    def _tables(self, moves: Sequence[Chosen]) -> Moves:
        """By their words, since in a world the same move may be made with another copy of a card."""
        picks, places, tables = self._plan.worlds.picks, shared(()), shared(())
        for move in moves:
            places.append(len(tables))
            tables.extend(picks.table_of(*move))
        return Moves(places, tables)

    def _seed(self) -> int:
        return self._dice.below(1 << 62)
