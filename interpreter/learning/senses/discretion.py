"""Which of the rules' names a bot may read, and which hidden zones every player knows by heart.

`Secrets` serves `check`, which must not refuse a fair strategy, and so trusts any step that the table can notice.
A learner finds every leak that pays, so this doubts more: whatever is written where a hidden value steers the rules
is secret, unless that way leads to a choice that is offered nowhere else.
"""

from collections.abc import Iterable, Iterator

from ....dsl.typed import steps as typed
from ....dsl.typed.expressions import Binding, Convert, Expr, Local, Place, Typed, Variable, VariableValue
from ....dsl.typed.program import Program
from ....dsl.typed.secrecy import Mine, Secrets, written
from ....dsl.typed.steps import Steps
from ....dsl.typed.walk import children, walk


class Discretion(Secrets):
    def __init__(self, program: Program) -> None:
        self._steered: set[object] = set()
        self._alone: dict[Steps, bool] = {}
        self._secret_lots = {
            slot.binding
            for ask in walk(*program.phases)
            if isinstance(ask, typed.Ask)
            for choice in ask.choices
            for slot in choice.slots
            if slot.secretly or ask.secretly
        }
        super().__init__(program)

    def is_own(self, variable: Variable) -> bool:
        """Whether a player's or a team's name is known to its owner."""
        if variable not in self.names or self._shown.get(variable.name):
            return True
        start = self._program.variables[variable]
        if variable.owner != "player" or self.unseen(start.value, frozenset(filter(None, [start.player]))):
            return False
        nodes = list(walk(*self._program.phases))
        asks = [node for node in nodes if isinstance(node, typed.Ask) and node.secretly]
        for step in (node for node in nodes if isinstance(node, typed.Assign) and node.target.variable is variable):
            owner = step.target.owner
            if not isinstance(owner, Local) or owner.binding in self.names or step in self._steered:
                return False
            if self.unseen(step.value, frozenset([owner.binding])):
                return False
            if any(ask.who.item is not owner.binding and step in walk(*ask.choices) for ask in asks):
                return False
        return True

    def unseen_size(self, cards: Expr, mine: Mine) -> Expr | None:
        if isinstance(cards, Local) and cards.binding in self._secret_lots:
            return self.unseen(cards, mine)
        return super().unseen_size(cards, mine)

    def _newly_secret(self, nodes: list[object]) -> set[Variable | Binding]:
        # Everyone sees who is asked, but the name may have held that player for a while by then.
        self._turns = set[Variable | Binding]()
        steered = tuple(step for node in nodes for steps in self._steered_by_secrets(node) for step in steps)
        self._steered.update(walk(*steered))
        leaves = [node for node in walk(*steered) if isinstance(node, typed.Stop | typed.EndDeal)]
        loops = [
            node for node in nodes if isinstance(node, typed.Repeat) and any(map(_stops(node.steps).count, leaves))
        ]
        self._steered.update(walk(*loops))
        names = written((*steered, *loops))
        if any(isinstance(node, typed.EndDeal) for node in leaves):
            names += self._outlasting()
        assigns = (node for node in nodes if isinstance(node, typed.Assign))
        names += [step.target.variable for step in assigns if step.target.owner and self.unseen(step.target.owner)]
        return {*super()._newly_secret(nodes), *self._unless_shown(names)}

    def _steered_by_secrets(self, node: object) -> list[Steps]:
        match node:
            case typed.If() if self.unseen(node.test):
                ways = [node.steps, node.otherwise]
            case typed.Repeat(value=test) | typed.For(each=test) if self.unseen(test):
                ways = [node.steps]
            case _:
                return []
        return [steps for steps in ways if not self._gives_itself_away(steps)]

    def _gives_itself_away(self, steps: Steps) -> bool:
        if steps not in self._alone:
            words = _words(walk(*steps))
            self._alone[steps] = bool(words) and words.isdisjoint(_words(_all_but(self._program, steps)))
        return self._alone[steps]

    def _outlasting(self) -> list[Variable | Binding]:
        """The names that can be read after a deal has been cut short."""
        phases = self._program.phases
        asks_later = _words(walk(*(phase for phase in phases if phase.after_win)))
        names = written(tuple(step for phase in phases for step in phase.steps))
        return [name for name in names if isinstance(name, Variable) and (asks_later or not name.each_deal)]


def _stops(steps: Steps) -> list[object]:
    """Those that leave the loop of these steps, and no inner one."""
    found, waiting = list[object](), list[object](steps)
    while waiting:
        node = waiting.pop()
        found += [node] * isinstance(node, typed.Stop)
        waiting += [] if isinstance(node, typed.Repeat | typed.Do | Typed) else children(node)
    return found


def _words(nodes: Iterable[object]) -> set[str]:
    asked = (node for node in nodes if isinstance(node, typed.Choice | typed.Bet))
    return {node.word if isinstance(node, typed.Choice) else "bet" for node in asked}


def _all_but(program: Program, steps: Steps) -> Iterator[object]:
    seen, waiting = set[object](steps), list[object](program.phases)
    while waiting:
        if (node := waiting.pop()) not in seen and not isinstance(node, Typed):
            seen.add(node)
            yield node
            waiting += children(node)


def remembered_zones(program: Program, secrets: Secrets) -> set[str]:
    """The hidden zones, such as a heap of tricks, that cards enter and leave only in sight of all."""
    nodes = list(walk(*program.phases))
    public = {name for name, zone in program.zones.items() if zone.sight == "public"}
    sources = {node.binding: node.source for node in nodes if isinstance(node, typed.Slot)}
    sources |= {node.binding: node.value for node in nodes if isinstance(node, typed.Let)}
    left = {name for name, zone in program.zones.items() if zone.sight == "hidden" and not zone.lasts} - {"deck"}

    def whole(cards: Expr) -> frozenset[str]:
        is_whole = isinstance(cards, Convert) and isinstance(cards.value, Place) and not secrets.unseen(cards.value)
        return cards.value.type.words if isinstance(cards, Convert) and is_whole else frozenset()

    def touched(*exprs: Expr | None) -> set[str]:
        """The zones where these cards may lie."""
        found: set[str] = set()
        for node in walk(*exprs):
            if isinstance(node, Typed) and node.type.is_place:
                found |= node.type.words
            elif isinstance(node, Local) and node.binding in sources:
                found |= touched(sources[node.binding])
            elif isinstance(node, VariableValue) and node.type.holds("card"):
                found |= left
        return found or set(left)

    for step in nodes:
        match step:
            case typed.Move(cards=cards, to=to):
                if not (whole(cards) and whole(cards) <= public):
                    left -= to.type.words | to.type.item.words or {"hand"}
                if not whole(cards) and not (to.type.words and to.type.words <= public):
                    left -= touched(cards)
            case typed.Deal():
                left -= step.source.type.words | (step.to.type.words | step.to.type.item.words or {"hand"})
            case typed.Act(verb="swap"):
                left -= touched(*step.values)
            case _:
                pass
    return left
