"""What the rules as a whole say of their parts: what is in play, what is only bookkeeping, what holds one card."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from ...base.source import Span
from ...library.types import CARD
from ...typed.expressions import Constant, Expr, Place, Use, Variable, VariableValue
from ...typed.program import Program
from ...typed.prose import parts_named
from ...typed.steps import Act, Ask, Assign, Bet, Charge, Choice, Deal, Do, For, If, Line, Move, Repeat, Steps, changes
from ...typed.walk import walk
from .simplifier import Findings, Simplifier
from .terms import flattened, holds_at_once, number, same

_ROUNDS = 6  # what one round drops may leave more for the next
_RETOLD = 12  # the most steps, over all its uses, of a procedure that is told in place to spare its parameters


class Survey:
    """`nodes` are the steps and expressions that the options leave in the game, in reading order."""

    def __init__(self, program: Program, worded: Collection[str], beside: Iterable[Program]) -> None:
        games = [program, *beside]
        self._program, self._is_alone, found = program, not games[1:], Findings()
        for _ in range(_ROUNDS):
            self.simplifier = Simplifier(games, worded, found)
            self.phases = {phase: self.simplifier.steps(phase.steps) for phase in program.phases}
            self.steps = tuple(step for each in self.phases.values() for step in each)
            self.nodes = self._in_play()
            if found == (found := self._findings(found)):
                break
        self.one_card = _one_card_zones(program, self.steps, self.nodes)
        sets = (step for step in self.steps if isinstance(step, Assign))
        # These are sure to run, and owe nothing to the value before.
        self.resets = {n for n in sets if n.verb == "set" and n.target.variable not in map(_variable, walk(n.value))}
        self.drops_out = not found.all_stay
        self.eliminates = any(isinstance(node, Act) and node.verb == "eliminate" for node in self.nodes)
        self.has_pot = any(isinstance(node, Bet | Charge) for node in self.nodes)
        endings = flattened(program.until and self.simplifier.expr(program.until), "or")
        self.has_deals = bool(endings) and not any(map(holds_at_once, endings))
        self._spans = {node.span for node in self.nodes if isinstance(node, Line | Choice)}
        parts = (*program.phases, *program.procedures)
        self.homes: dict[Span, str] = {
            node.span: part.name for part in parts for node in walk(part, follow=False) if isinstance(node, Line)
        }

    def plays(self, name: str) -> bool:
        """Whether anything is left of the part at this table."""
        parts = parts_named(self._program, name)
        spans = {node.span for node in walk(*parts) if isinstance(node, Line | Choice)}
        return not spans or not spans.isdisjoint(self._spans)

    def _in_play(self) -> list[object]:
        program, win = self._program, self._program.win
        sides = win.sides if win else ()
        formulas = [program.payoff, program.grouping, *(side.score for side in sides), *program.variables.values()]
        for limits in program.betting.values():
            formulas += (limits.least, limits.most, limits.raises, limits.bring_in, limits.to_open)
        values = [program.until, program.next_dealer, *(side.among for side in sides)]
        values += [*(formula and formula.value for formula in formulas), win and win.among, win and win.declare]
        return [*sides, *self._read(*self.steps, *(self.simplifier.expr(each) for each in values if each), seen=set())]

    def _read(self, *roots: object, seen: set[object]) -> Iterator[object]:
        """A definition or a procedure is read where it is first used."""
        for node in walk(*roots, follow=False):
            yield node
            if isinstance(node, Use) and node.definition not in seen:
                seen.add(node.definition)
                yield from self._read(self.simplifier.body(node.definition), seen=seen)
            elif isinstance(node, Do) and node.procedure not in seen:
                seen.add(node.procedure)
                yield from self._read(*self.simplifier.routine(node.procedure), seen=seen)

    def _findings(self, before: Findings) -> Findings:
        program, nodes = self._program, self.nodes
        assigns = [node for node in nodes if isinstance(node, Assign)]
        given = {name: [self.simplifier.expr(formula.value)] for name, formula in program.variables.items()}
        for step in assigns:
            given[step.target.variable].append(step.value)
        # A name that is read only to work out its own next value is bookkeeping too.
        feeding = {n for step in assigns for n in walk(step, follow=False) if _variable(n) is step.target.variable}
        read = {_variable(node) for node in nodes if node not in feeding}
        shown = {each.name for each in program.display}
        unread = frozenset(name for name in given if name not in read and name.name not in shown)
        grown = {step.target.variable for step in assigns if step.verb != "set"} | unread | before.unread
        fixed = (name for name, values in given.items() if all(_is_fixed(each, values[0]) for each in values))
        filled = {"deck", "hand", *(name for node in nodes for name in _filled(node))}
        words = {name: _words(values) for name, values in given.items() if name.type.kind == "word"}
        unchanged = frozenset(fixed) - grown | before.unchanged
        all_stay = not any("players" in changes(node) for node in nodes)
        seldom = before.seldom.union(self._seldom_run() if self._is_alone else ())
        return Findings(unread | before.unread, unchanged, words, frozenset(program.zones) - filled, all_stay, seldom)

    def _seldom_run(self) -> Iterator[str]:
        runs = [node.procedure for node in self.nodes if isinstance(node, Do)]
        counts = Counter(each.name for each in runs)
        for each in set(runs):
            steps = [node for node in walk(*self.simplifier.routine(each), follow=False) if isinstance(node, Line)]
            is_brief = len(steps) * counts[each.name] <= _RETOLD and not any(isinstance(n, Ask) for n in steps)
            yield from [each.name] * (counts[each.name] == 1 or (is_brief and bool(each.parameters)))


def _variable(node: object) -> Variable | None:
    return node.variable if isinstance(node, VariableValue) else None


def _is_fixed(value: Expr, start: Expr) -> bool:
    return isinstance(value, Constant) and same(value, start)


def _words(values: list[Expr]) -> frozenset[str]:
    fixed = {str(each.value) for each in values if isinstance(each, Constant)}
    return frozenset(fixed.union(*(each.type.words for each in values if not isinstance(each, Constant))))


def _filled(step: object) -> set[str]:
    """The zones that the step may put cards into."""
    if isinstance(step, Deal | Move):
        return set(step.to.type.words or step.to.type.item.words or ("hand",))
    is_moving = isinstance(step, Act) and "places" in changes(step)
    return {node.zone.name for node in walk(step) if isinstance(node, Place)} if is_moving else set()


def _one_card_zones(program: Program, steps: Steps, nodes: list[object]) -> set[str]:
    """The zones that never hold more than a card: they get just one in a deal, or are always emptied first."""
    puts: dict[str, list[str]] = {}
    runs = (node.steps for node in nodes if isinstance(node, If | For | Repeat | Choice))
    before: dict[object, object] = {later: earlier for run in (steps, *runs) for earlier, later in pairwise(run)}
    once = list(steps)
    for step in once:
        once += (*step.steps, *step.otherwise) if isinstance(step, If) else ()
    for step in nodes:
        cards = (step.cards,) if isinstance(step, Move) else step.values if isinstance(step, Act) else ()
        is_one = number(step.count) == 1 if isinstance(step, Deal) else all(n and n.type == CARD for n in cards)
        earlier = before.get(step)
        is_emptied = isinstance(earlier, Move) and same(earlier.cards, getattr(step, "to", None))
        how = "more" if not is_one else "emptied" if is_emptied else "once" if step in once else "more"
        for name in () if is_one and isinstance(step, Act) else _filled(step):
            puts.setdefault(name, []).append(how)
    single = (program.zones[name] for name, hows in puts.items() if hows == ["once"] or set(hows) == {"emptied"})
    return {zone.name for zone in single if zone.name != "deck" and not (zone.piles or zone.lasts)}
