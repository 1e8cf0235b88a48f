"""Finds what depends on cards that a player cannot see, or on what another chose secretly.

The number of cards in a zone is public, and so are which of them are `shown`, what those are, and a card that a
choice plays openly. A name is secret if it is given a value that is, or is given one under a secret condition in a
step that the table cannot notice. What `display` shows to all is public by the author's word. The answer errs towards
secret: it does not follow which cards of a hidden zone everyone saw go there.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple, cast

from ..library.types import CARD, CARDS
from . import steps as typed
from .expressions import (
    Best,
    Binding,
    Call,
    Chose,
    Constant,
    Convert,
    Definition,
    Expr,
    Group,
    Local,
    Operation,
    Over,
    Place,
    Select,
    Typed,
    Use,
    Variable,
    VariableValue,
    Zone,
)
from .program import Program
from .steps import Procedure, Step, Steps
from .walk import children, rules_of, walk

# Far beyond any real game. Past these, whatever is still in doubt counts as secret, so the work has a bound.
_ROUNDS = 16
_MOST_ANSWERS = 100_000
_FOLLOWED_DEPTH = 40


class Another(NamedTuple):
    """The binding stands for a player who is not the one looking."""

    binding: Binding


class Open(NamedTuple):
    """A zone that some step opens or shows: that of the `owner`, as `player_key` gives them, or with None, of anyone.

    It may be only its top card, or shown to one `viewer` alone.
    """

    zone: str
    owner: object
    is_top: bool = False
    viewer: object = None


# The names that stand for the player who is looking, for one of that player's own zones or piles, or for seen cards.
Mine = frozenset[Binding | Variable | Another | Open]


class Secrets:
    """With what is `shown` at each step, a name is not secret for being given a value that all can then see."""

    def __init__(self, program: Program, shown: Mapping[Step, Mine] | None = None) -> None:
        self._program, self._at = program, shown or {}
        self._quiet: dict[Procedure, bool] = {}
        self._found: dict[tuple[object, Mine], Expr | None] = {}
        self._shown = {each.name: each.private for each in program.display}
        self.names: set[Variable | Binding] = set()
        nodes = list(walk(*rules_of(program)))
        self._turns = {name for node in nodes for name in _whose_turn(node)}
        self._lets = {node.binding: node.value for node in nodes if isinstance(node, typed.Let)}
        asks = [node for node in nodes if isinstance(node, typed.Ask)]
        self.words = {choice.word for ask in asks if ask.secretly for choice in ask.choices}
        self._unlooked = {node.binding for node in nodes if isinstance(node, typed.Slot) and node.by_place}
        self._chosen = {slot.binding: ask.who.item for ask in asks for choice in ask.choices for slot in choice.slots}
        choices = (choice for ask in asks if not ask.secretly for choice in ask.choices)
        picks = ((each.steps, slot) for each in choices for slot in each.slots if slot.binding.type.holds("card"))
        self._played = {slot.binding for steps, slot in picks if is_laid_open(program.zones, steps, slot.binding)}
        self._played -= self._unlooked
        self._depth = 0
        opening = (node.values[0] for node in nodes if isinstance(node, typed.Act) and node.verb == "open")
        self._opened = frozenset(each for place in opening if place for each in _opened(place))
        for _ in range(_ROUNDS):
            if not (new := self._newly_secret(nodes) - self.names - self._turns):
                break
            self.names |= new
            self._found.clear()
        else:
            parameters = (name for node in nodes if isinstance(node, Procedure) for name in node.parameters)
            items = (node.each.item for node in nodes if isinstance(node, typed.For))
            self.names |= {*self._unless_shown(program.variables), *self._lets, *self._chosen, *parameters, *items}
            self.names -= self._turns

    def unseen(self, expr: Expr, mine: Mine = frozenset()) -> Expr | None:
        """A part of the expression that the player cannot see; with no player, one that someone cannot."""
        if (expr, mine) not in self._found:
            if len(self._found) > _MOST_ANSWERS:
                return expr
            self._depth += 1
            self._found[expr, mine] = self._unseen(expr, mine)
            self._depth -= 1
        return self._found[expr, mine]

    def own_names(self, ask: typed.Ask) -> Mine:
        """The names for the player who is asked: `player`, and the name that the step asks by.

        With them come the zones that the rules open, which are trusted to be open by the time a choice reads them.
        """
        match ask.who.source:
            case Group(items=(Local() as asked,)):
                return self._opened | {ask.who.item, asked.binding}
            case _:
                return self._opened | {ask.who.item}

    def is_quiet(self, step: Step) -> bool:
        """Whether the step only works out and stores values, so that nobody at the table notices it."""
        match step:
            case typed.Line(because=typed.Speech()):
                return False
            case typed.If():
                return all(map(self.is_quiet, step.steps + step.otherwise))
            case typed.For() | typed.Repeat():
                return all(map(self.is_quiet, step.steps))
            case typed.Do():
                if step.procedure not in self._quiet:
                    self._quiet[step.procedure] = all(map(self.is_quiet, step.procedure.steps))
                return self._quiet[step.procedure]
            case _:
                return typed.changes(step) == ("names",)

    def _newly_secret(self, nodes: list[object]) -> set[Variable | Binding]:
        unnoticed: list[Step] = []
        names = {*self._secret_from_start(), *(name for node in nodes for name in self._made_secret(node, unnoticed))}
        return {*names, *self._unless_shown(written(tuple(unnoticed)))}

    def _secret_from_start(self) -> list[Variable | Binding]:
        return self._unless_shown(name for name, start in self._program.variables.items() if self.unseen(start.value))

    def _made_secret(self, node: object, unnoticed: list[Step]) -> Iterable[Variable | Binding]:
        """Adds the node to `unnoticed` if all that it writes is secret."""
        shown = self._at.get(cast(Step, node), Mine())
        match node:
            case typed.Let() if node.binding not in shown and self.unseen(node.value, shown):
                return (node.binding,)
            case typed.Assign() if node.target.variable not in shown and self.unseen(node.value, shown):
                return self._unless_shown([node.target.variable])
            case typed.Ask(secretly=True):
                unnoticed += [step for choice in node.choices for step in choice.steps]
                return [slot.binding for choice in node.choices for slot in choice.slots]
            case typed.Slot(secretly=True):
                return (node.binding,)
            case typed.Slot() if node.source and node.binding not in self._played and self.unseen(node.source):
                # Of any other move, only cards are hidden from the others.
                return (node.binding,) if node.binding.type.holds("card") else ()
            case typed.Do():
                return [name for name, value in node.given if self.unseen(value, shown)]
            case typed.If(test=test) | typed.Repeat(value=test) | typed.For(each=test) if self.unseen(
                test, shown if isinstance(node, typed.If) else Mine()
            ):
                unnoticed += [node] if self.is_quiet(node) else []
                return [node.each.item] if isinstance(node, typed.For) and node.each.item.type.holds("card") else []
            case _:
                return ()

    def _unless_shown(self, names: Iterable[Variable | Binding]) -> list[Variable | Binding]:
        return [name for name in names if isinstance(name, Binding) or self._shown.get(name.name, True)]

    def _unseen(self, expr: Expr, mine: Mine) -> Expr | None:
        match expr:
            case Local(binding=name) if name in self.names and name not in mine:
                # A player knows what they chose themselves, and what was worked out from things that they see.
                is_known = (self._chosen.get(name) in mine and name not in self._unlooked) or (
                    name in self._lets and self._depth < _FOLLOWED_DEPTH and not self.unseen(self._lets[name], mine)
                )
                return None if is_known else expr
            case VariableValue() if expr.variable in self.names:
                is_told = self._shown.get(expr.variable.name) and expr.owner and self._is_mine(expr.owner, mine)
                return None if is_told else expr
            case Chose() if expr.word in self.words:
                return None if not isinstance(expr.who, str) and self._is_mine(expr.who, mine) else expr
            case Call(name="top") if _is_open(lying_open(expr), mine):
                return None
            case Operation(operator="and", operands=(first, *rest)) if seen := face_up_if(first):
                return self.unseen(first, mine) or self._first(rest, mine | seen)
            case Convert(to="cards") if not self._can_see(expr.value, mine):
                return expr
            case (
                Call(name="count", arguments=(cards,))
                | Operation(operator="is empty" | "is not empty", operands=(cards,))
            ):
                return self.unseen_size(cards, mine)
            case Call(name="shown", arguments=(card,)):
                return self.unseen_size(card, mine)
            case Select(test=test) if test and _is_shown(test, expr.item):
                return self._first([expr.start, test], mine) or self.unseen_size(expr.source, mine)
            case Over() if (expr.test and _is_shown(expr.test, expr.item)) or _is_blind(expr, expr.item):
                return self._first([expr.test, expr.value], mine) or self.unseen_size(expr.source, mine)
            case Use():
                return self._unseen_within(expr, mine, self.unseen)
            case Select() | Best() | Over() if self._is_mine(expr.source, mine):
                return self._first(children(expr), mine | {expr.item})
            case Select() | Best() | Over() if _is_another(expr, mine) or _is_another(expr.source, mine):
                return self._first(children(expr), mine | {Another(expr.item)})
            case _:
                return self._first(children(expr), mine)

    def _unseen_within(self, use: Use, mine: Mine, look: Callable[[Expr, Mine], Expr | None]) -> Expr | None:
        definition = use.definition
        pairs = [*zip(definition.parameters, use.arguments, strict=True), (definition.player, use.player)]
        given = [(name, value) for name, value in pairs if name and value]
        opened = [each for each in mine if isinstance(each, Open)]
        inner: Mine = frozenset(
            (
                *(name for name, value in given if self._is_mine(value, mine)),
                *(Another(name) for name, value in given if _is_another(value, mine)),
                *(each for each in opened if not isinstance(each.owner, Binding)),
                *(one._replace(owner=name) for one in opened for name, it in given if player_key(it) == one.owner),
            )
        )
        return self._first([value for _, value in given], mine) or (look(definition.body, inner) and use)

    def _first(self, nodes: Iterable[object], mine: Mine) -> Expr | None:
        exprs: list[Expr] = [node for node in nodes if isinstance(node, Typed)]  # pyright: ignore[reportAssignmentType]
        return next((found for expr in exprs if (found := self.unseen(expr, mine))), None)

    def unseen_size(self, cards: Expr, mine: Mine) -> Expr | None:
        """As `unseen`, where all that matters is how many there are, or which lie face up."""
        if isinstance(cards, Local) and cards.type.holds("card") and cards.binding in self._chosen:
            return None
        match cards:
            case Convert(to="cards"):
                return self.unseen(cards.value, mine)
            case Call(name="first" | "top" | "item" | "reversed", arguments=(source, *rest)) if source.type == CARDS:
                return self.unseen_size(source, mine) or self._first(rest, mine)
            case Select() if cards.item.type == CARD and _is_blind(cards, cards.item):
                return self.unseen_size(cards.source, mine) or self._first([cards.test], mine)
            case Use() if cards.type.holds("card") and self.unseen(cards, mine):
                return self._unseen_within(cards, mine, self.unseen_size)
            case _:
                return self.unseen(cards, mine)

    def _is_mine(self, expr: Expr, mine: Mine) -> bool:
        match expr:
            case Local():
                return expr.binding in mine
            case Place():
                return expr.owner is not None and self._is_mine(expr.owner, mine)
            case Convert(to="sure"):
                return self._is_mine(expr.value, mine)
            case Use(arguments=()) if expr.definition.player and expr.player and self._is_mine(expr.player, mine):
                return self._is_mine(expr.definition.body, frozenset((expr.definition.player,)))
            case Call(name="first" | "top" | "item", arguments=(source, *_)) | Select(source=source):
                return expr.type.holds("pile") and self._is_mine(source, mine)
            case _:
                return False

    def _can_see(self, place: Expr, mine: Mine) -> bool:
        if isinstance(place, Use) and isinstance(place.definition.body, Place) and place.player:
            place = replace(place.definition.body, owner=place.player) if _is_own(place.definition) else place
        owner = player_key(place.owner) if isinstance(place, Place) and place.owner else None
        closed = [name for name in place.type.words if mine.isdisjoint((Open(name, None), Open(name, owner)))]
        sights = {self._program.zones[name].sight for name in closed if name in self._program.zones}
        if self._is_mine(place, mine):
            return sights <= {"public", "private", "team"}
        return sights <= ({"public", "others"} if _is_another(place, mine) else {"public"})


def is_laid_open(zones: Mapping[str, Zone], steps: Steps, name: Binding | Variable, depth: int = 4) -> bool:
    """Whether these steps are sure to turn all its cards up before the next decision."""
    for step in steps if depth else ():
        match step:
            case typed.Move(cards=cards) if _has_all_of(cards, name):
                return opens(zones, step)
            case typed.Act(verb="show", values=(cards, None)) if cards and _has_all_of(cards, name):
                return True
            case typed.If() if all(is_laid_open(zones, way, name, depth - 1) for way in (step.steps, step.otherwise)):
                return True
            case typed.Do(procedure=called) if any(
                _has_all_of(value, name) and is_laid_open(zones, called.steps, inner, depth - 1)
                for inner, value in step.given
            ):
                return True
            case _ if any(_may_come_first(node, name) for node in walk(step)):
                return False
            case _:
                pass
    return False


def opens(zones: Mapping[str, Zone], move: typed.Move) -> bool:
    return move.face_up or {zones[zone].sight for zone in move.to.type.words if zone in zones} == {"public"}


def _may_come_first(node: object, name: Binding | Variable) -> bool:
    is_set = isinstance(node, typed.Assign) and node.target.variable is name
    return is_set or isinstance(node, typed.Ask | typed.Bet | typed.Stop | typed.EndDeal)


def _has_all_of(cards: Expr, name: Binding | Variable) -> bool:
    match cards:
        case Group(items=parts) | Operation(operator="join", operands=parts):
            return any(_has_all_of(part, name) for part in parts)
        case Convert(to="sure"):
            return _has_all_of(cards.value, name)
        case Local(binding=found) | VariableValue(variable=found, owner=None):
            return found is name
        case _:
            return False


def lying_open(cards: Expr) -> Mine:
    """What everyone knows once these cards are face up."""
    match cards:
        case Group(items=parts) | Operation(operator="join", operands=parts):
            return Mine(each for part in parts for each in lying_open(part))
        case Local(binding=name) if name.type.holds("card"):
            return Mine((name,))
        case Convert(to="cards", value=Place() as place):
            return Mine((Open(place.zone.name, place.owner and player_key(place.owner)),))
        case Call(name="top", arguments=(Convert(to="cards", value=Place() as place),)):
            return Mine((Open(place.zone.name, place.owner and player_key(place.owner), is_top=True),))
        case _:
            return Mine()


def _is_open(cards: Mine, mine: Mine) -> bool:
    return any(isinstance(each, Open) and not mine.isdisjoint((each, each._replace(owner=None))) for each in cards)


def face_up_if(test: Expr) -> Mine:
    """What everyone knows if the test holds."""
    match test:
        case Call(name="shown", arguments=(card,)):
            return lying_open(card)
        case Operation(operator="and"):
            return Mine(each for part in test.operands for each in face_up_if(part))
        case _:
            return Mine()


def _opened(place: Expr) -> list[Open]:
    owner = place.owner if isinstance(place, Place) else None
    is_anyone = owner is None or any(isinstance(node, Local) for node in walk(owner, follow=False))
    return [Open(name, None if owner is None or is_anyone else player_key(owner)) for name in place.type.words]


def _is_own(definition: Definition) -> bool:
    """Whether it is another name for a zone of its `player`."""
    body = definition.body
    return isinstance(body, Place) and body.owner is not None and player_key(body.owner) is definition.player


def player_key(player: Expr) -> object:
    """The same for two ways of writing that are plainly the same player. A short name stands as its Binding."""
    match player:
        case Convert(to="sure"):
            return player_key(player.value)
        case Local():
            return player.binding
        case VariableValue(owner=None):
            return player.variable
        case Use(arguments=(), player=None):
            return player.definition
        case Constant():
            return player.value
        case Call():
            return (player.name, *(player_key(each) for each in player.arguments if not each.type.items))
        case _:
            return player


def _is_shown(test: Expr, card: Binding) -> bool:
    """Whether only cards that lie face up pass the test."""
    match test:
        case Call(name="shown", arguments=(Local(binding=name),)):
            return name is card
        case Operation(operator="and"):
            return any(_is_shown(each, card) for each in test.operands)
        case _:
            return False


def _is_blind(expr: Expr, card: Binding) -> bool:
    """Whether all that it asks of the card is whether it lies face up."""
    nodes = list(walk(expr, follow=False))
    asked = {node.arguments[0] for node in nodes if isinstance(node, Call) and node.name == "shown"}
    return card.type == CARD and all(
        node in asked for node in nodes if isinstance(node, Local) and node.binding is card
    )


def _whose_turn(node: object) -> list[Variable | Binding]:
    """The name of the player who is asked, or who goes first: everyone sees who that is."""
    match node:
        case typed.Ask(who=Select(start=None, source=Group(items=(player,)))) | typed.Ask(who=Select(start=player)):
            pass
        case typed.Bet(first=player):
            pass
        case _:
            return []
    player = player.value if isinstance(player, Convert) else player
    return [player.variable] if isinstance(player, VariableValue) and player.owner is None else []


def _is_another(expr: Expr, mine: Mine) -> bool:
    """Whether the player, all the players, or the zone's owner, are plainly not the one looking."""

    def is_me(player: Expr) -> bool:
        return isinstance(player, Local) and player.binding in mine

    match expr:
        case Local():
            return Another(expr.binding) in mine
        case Place(owner=owner) if owner:
            return _is_another(owner, mine)
        case (
            Call(name="left_of" | "right_of", arguments=(me,))
            | Operation(operator="without", operands=(_, Group(items=(me,))))
        ):
            return is_me(me)
        case Use(arguments=(), player=player) if player and expr.definition.player and is_me(player):
            return _is_another(expr.definition.body, frozenset((expr.definition.player,)))
        case Select(test=Operation(operator="is not") as test) | Over(test=Operation(operator="is not") as test):
            items = [each for each in test.operands if isinstance(each, Local) and each.binding is expr.item]
            return bool(items) and any(map(is_me, test.operands))
        case _:
            return False


def written(steps: Steps) -> list[Variable | Binding]:
    """The names that these steps, and the procedures that they run, give a value."""
    nodes = list(walk(*steps))
    variables = [node.target.variable for node in nodes if isinstance(node, typed.Assign)]
    return [*variables, *(node.binding for node in nodes if isinstance(node, typed.Let))]
