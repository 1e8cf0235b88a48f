"""Where each step stands in the rules, and what can be said of it without giving a secret away."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from typing import Any, NamedTuple, cast

from ....dsl.library.builtins import BUILTINS
from ....dsl.typed import steps as typed
from ....dsl.typed.constants import VARIES, Constants
from ....dsl.typed.expressions import (
    Best,
    Binding,
    Call,
    Cases,
    Chose,
    Convert,
    Expr,
    Group,
    Local,
    Operation,
    Over,
    Select,
    Typed,
    Use,
    Variable,
    VariableValue,
)
from ....dsl.typed.program import Program
from ....dsl.typed.secrecy import Secrets
from ....dsl.typed.steps import Ask, Choice, Procedure, Step, Steps
from ....dsl.typed.walk import Marks, children, walk

Given = Mapping[Binding, Expr]

_MOST_WORDS = 16  # in a condition that is worth saying in passing
_TANGLES = ("(", "“", ";", ":", "\n", "it is not so that")
_MOST_NODES = 150  # of an expression with values in place of its names


class Guard(NamedTuple):
    """What must hold, or not, for a step to be reached. A list or a count only decides how often."""

    test: Expr
    holds: bool = True
    is_reason: bool = False


class Spot(NamedTuple):
    """`guards` are those within its procedure, the nearest last. `choice` is the nearest that it stands under, and
    `after` are the lists of steps that follow it, from the innermost.
    """

    procedure: Procedure | None = None
    guards: tuple[Guard, ...] = ()
    choice: Choice | None = None
    is_evident: bool = False  # a choice that is made nowhere else shows everyone that the game has come this far
    after: tuple[Steps, ...] = ()
    again: int = 0  # what the loops around it may change before it is left behind


class Pick(NamedTuple):
    """A condition that picks players: a test of `item`, or a list of the best."""

    item: Binding
    test: Expr


class Outline:
    """It holds only the steps that the options leave."""

    def __init__(self, program: Program, secrets: Secrets) -> None:
        self.program, self.secrets, self.constants = program, secrets, Constants(program.settings)
        self.spots: dict[Step, Spot] = {}
        self.callers: dict[Procedure, list[typed.Do]] = {}
        self.asks = [node for node in walk(*program.phases) if isinstance(node, Ask)]
        self.public = {each.name for each in program.display if not each.private}
        bits: dict[object, int] = {}
        self.reads, self.changes = Marks(_reads, bits), Marks(_changes, bits)
        self._guards: dict[Step, frozenset[Expr]] = {}
        self._words: dict[tuple[Expr, Binding | None, bool], str] = {}
        self._place(tuple(step for phase in program.phases for step in phase.steps), Spot())
        self._hidden = self.reads.named([*secrets.names, *secrets.words])
        self._doubtful = 0
        while (more := self.reads.named(self._written_in_secret())) & ~self._doubtful:
            self._doubtful |= more
        self.meanings = self._meanings()

    def can_see(self, expr: Expr, player: Binding | None = None) -> bool:
        """Whether that player, or else everyone, always knows its value."""
        mine = frozenset([player] if player else [])
        return not self.reads.within(expr) & self._doubtful and self.secrets.unseen(expr, mine) is None

    def reads_only_cards(self, expr: Expr) -> bool:
        """Whether everyone knows its value once they see the cards that it looks at."""
        return not self.reads.within(expr) & (self._doubtful | self._hidden)

    def guards(self, step: Step) -> frozenset[Expr]:
        """All that decides whether the step is reached, beyond what the table has seen happen."""
        if step not in self._guards:
            spot = self.spots[step]
            calls = self.callers[spot.procedure] if spot.procedure and not spot.is_evident else ()
            self._guards[step] = frozenset(guard.test for guard in spot.guards).union(*map(self.guards, calls))
        return self._guards[step]

    def caller(self, step: Step) -> typed.Do | None:
        """The one step that runs its procedure."""
        calls = self.callers[procedure] if (procedure := self.spots[step].procedure) else []
        return calls[0] if len(calls) == 1 else None

    def picks(self, players: Expr, depth: int = 8) -> list[Pick]:
        """The conditions that these players were picked by, the last applied first."""
        match players:
            case _ if not depth:
                return []
            case Select():
                own = [Pick(players.item, players.test)] if players.test else []
                return own + self.picks(players.source, depth - 1)
            case Best():
                return [Pick(players.item, players)]
            case Use() if (body := unfolded(players)) is not None:
                return self.picks(body, depth - 1)
            case Cases(cases=((test, one),), otherwise=other) if (known := self.constants.of(test)) is not VARIES:
                return self.picks(one if known else other, depth - 1)
            case Local(binding=name) if name in self.meanings:
                return self.picks(self.meanings[name], depth - 1)
            case Convert(value=inner) | Call(name="first" | "top", arguments=(inner,)) | Group(items=(inner,)):
                return self.picks(inner, depth - 1)
            case _:
                return []

    def words(self, condition: Expr, you: Binding | None, holds: bool = True) -> str:
        """Nothing, if they are too many or too tangled to take in at the table."""
        if (key := (condition, you, holds)) not in self._words:
            # Imported here because it would slow the start of every game, and many never need it.
            from ....dsl.sheet.excerpts import condition_in_words

            text = condition_in_words(self.program, *key)
            is_tangled = any(sign in text for sign in _TANGLES)
            self._words[key] = "" if is_tangled or len(text.split()) > _MOST_WORDS else text
        return self._words[key]

    def _place(self, steps: Steps, outer: Spot) -> None:
        for at, step in enumerate(steps):
            spot = self.spots[step] = outer._replace(after=(steps[at + 1 :], *outer.after))
            again = spot.again | self.changes.within(step)
            match step:
                case typed.If():
                    self._place_branches(step, spot)
                case typed.For(each=each):
                    tests = [Guard(each.source), *([Guard(each.test, True, True)] if each.test else [])]
                    self._place(step.steps, spot._replace(guards=(*spot.guards, *tests), again=again))
                case typed.Repeat():
                    self._place(step.steps, spot._replace(guards=(*spot.guards, Guard(step.value)), again=again))
                case typed.Do(procedure=called):
                    if called not in self.callers:
                        self._place(called.steps, Spot(called))
                    self.callers.setdefault(called, []).append(step)
                case Ask():
                    for choice in step.choices:
                        inner = Spot(spot.procedure, (), choice, True, spot.after, again)
                        if any(each.word == choice.word for ask in self.others(step) for each in ask.choices):
                            guards = tuple(Guard(guard.test) for guard in spot.guards)
                            inner = spot._replace(guards=guards, choice=choice, again=again)
                        self._place(choice.steps, inner)
                case _:
                    pass

    def others(self, ask: Ask) -> list[Ask]:
        return [other for other in self.asks if other.span != ask.span]

    def _place_branches(self, step: typed.If, spot: Spot) -> None:
        known = self.constants.of(step.test)
        if known is not VARIES:
            self._place(step.steps if known else step.otherwise, spot)
            return
        self._place(step.steps, spot._replace(guards=(*spot.guards, Guard(step.test, True, True))))
        # The last of several cases has no one reason.
        is_alone = not spot.guards or spot.guards[-1].holds
        self._place(step.otherwise, spot._replace(guards=(*spot.guards, Guard(step.test, False, is_alone))))

    def _written_in_secret(self) -> Iterator[Variable | Binding]:
        """Beyond `Secrets`, which trusts that the table can tell one noticed step from another."""
        for step in self.spots:
            if isinstance(step, typed.Let) and self.reads.within(step.value) & self._doubtful:
                yield step.binding
            elif isinstance(step, typed.Assign) and step.target.variable.name not in self.public:
                tests = [*self.guards(step), *filter(None, [step.target.owner])]
                if self.reads.within(step.value) & self._doubtful or not all(map(self.can_see, tests)):
                    yield step.target.variable
            elif isinstance(step, typed.Do):
                is_plain = not self.callers[step.procedure][1:] or all(map(self.can_see, self.guards(step)))
                for name, value in zip(step.procedure.parameters, step.arguments, strict=True):
                    if not is_plain or self.reads.within(value) & self._doubtful:
                        yield name

    def _meanings(self) -> dict[Binding, Expr]:
        """What each short name stood for when it was given its value, where that is one thing."""
        found = {step.binding: step.value for step in self.spots if isinstance(step, typed.Let)}
        found |= {step.each.item: step.each for step in self.spots if isinstance(step, typed.For)}
        return found | {
            name: value for calls in self.callers.values() if not calls[1:] for name, value in calls[0].given
        }


def _reads(node: object) -> list[object]:
    match node:
        case VariableValue():
            return [node.variable]
        case Local():
            return [node.binding]
        case Chose():
            return ["choices", node.word]
        case Convert(to="cards"):
            return ["cards"]
        case Call():
            return list(BUILTINS[node.name].reads)
        case _:
            return []


def _changes(node: object) -> list[object]:
    return [node.target.variable] if isinstance(node, typed.Assign) else list(typed.changes(node))


def free(expr: Expr) -> set[Binding]:
    """The short names that it needs from the steps around it."""
    nodes = list(walk(expr, follow=False))
    bound = {node.item for node in nodes if isinstance(node, Select | Best | Over)}
    return {node.binding for node in nodes if isinstance(node, Local)} - bound


def unfolded(use: Use) -> Expr | None:
    used = use.definition
    given = dict(zip(used.parameters, use.arguments, strict=True))
    return substituted(used.body, given | ({used.player: use.player} if used.player and use.player else {}))


def substituted(expr: Expr, given: Mapping[Any, Expr]) -> Expr | None:
    """With values for short names, and for other parts of it. None if it grows too long."""
    made: dict[object, Any] = dict(given)

    def rebuilt(part: Any) -> Any:
        if isinstance(part, tuple):
            return tuple(map(rebuilt, cast(tuple[Any, ...], part)))
        if isinstance(part, Local):
            return given.get(part.binding, part)
        if isinstance(part, Typed) and part not in made:
            made[part] = replace(part, **{each.name: rebuilt(getattr(part, each.name)) for each in fields(part)})
        return made[part] if isinstance(part, Typed) else part

    result, waiting, count = rebuilt(expr), list[object](), 0
    waiting.append(result)
    while waiting and count <= _MOST_NODES:
        count += 1
        waiting += [inner for inner in children(waiting.pop()) if isinstance(inner, Typed)]
    return None if waiting else result


def operands(test: Expr, operator: str) -> list[Expr]:
    """The parts that `and`, or `or`, joins."""
    if isinstance(test, Operation) and test.operator == operator:
        return [part for each in test.operands for part in operands(each, operator)]
    return [test]
