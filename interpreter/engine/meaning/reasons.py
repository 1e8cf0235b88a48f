"""Why chips are paid, players go out or a deal ends, where the rules have no `because`.

The reason is the condition that picked the players, or else the one that the step stands under. It is told only
if it is true at that moment, and if anyone at the table could have worked out both it and that the step was due.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ....dsl.base import limits
from ....dsl.library.builtins import BUILTINS
from ....dsl.library.types import PLAYER, PLAYERS
from ....dsl.typed import steps as typed
from ....dsl.typed.constants import VARIES
from ....dsl.typed.expressions import (
    Best,
    Binding,
    Call,
    Chose,
    Constant,
    Convert,
    Expr,
    Group,
    Local,
    Operation,
    Place,
    Select,
    Use,
    VariableValue,
)
from ....dsl.typed.program import Side, Win
from ....dsl.typed.secrecy import player_key
from ....dsl.typed.steps import Step
from ....dsl.typed.walk import walk
from ..errors import Fault
from ..model.events import Said, Unwon
from ..model.zones import EVERYONE
from ..runtime.core import Core
from ..text.edges import edge
from .outline import Outline, free, operands, substituted, unfolded

Compiler = Callable[..., Callable[..., Any]]  # gives the function of an expression and some of its short names

_MOST_PARTS, _MOST_WORDS = 2, 20


class _Claim(NamedTuple):
    """That the test holds of `you`, or does not. With `parts`, that `every` one of those is so, or else any."""

    test: Expr
    you: Binding | None
    holds: bool
    parts: tuple["_Claim", ...] = ()
    every: bool = True


class _Plan(NamedTuple):
    """Each claim comes with the players that it is about. `deciding` is all that makes the step do what it does."""

    claims: list[tuple[_Claim, Expr | None]]
    deciding: list[Expr]


class _Unseen(Exception):
    pass


class _OpenZones(list[Any]):
    """Zones that may be looked at only while everyone sees all their cards."""

    def __init__(self, core: Core) -> None:
        super().__init__(core.z)
        self._core = core

    def __getitem__(self, zone: Any) -> Any:
        cards = super().__getitem__(zone)
        if any(self._core.viewers(card, zone) != EVERYONE for card in cards):
            raise _Unseen
        return cards


def may_have_reason(step: Step, public: set[str]) -> bool:
    """`public` are the names that are displayed to all."""
    match step:
        case typed.Charge(live=False) | typed.Award() | typed.Pay() | typed.EndDeal():
            return True
        case typed.Act():
            return step.verb in ("fold", "eliminate")
        case typed.Assign():
            return step.verb != "set" and step.target.owner is not None and step.target.variable.name in public
        case typed.Move(cards=Operation(operator="join"), to=Place(zone=zone)):
            return zone.name == "hand"
        case _:
            return False


def drop_unused(core: Core) -> None:
    """Takes back the reason that was worked out for a step, if that has done nothing."""
    if core.ear and core.history and isinstance(latest := core.history[0], Said) and latest.derived:
        core.ear.unsay(core)


class Reasons:
    def __init__(self, outline: Outline, compiler: Compiler) -> None:
        self._outline, self._compiler = outline, compiler
        self._plans: dict[Step, _Plan] = {}

    def of(self, core: Core, step: Step) -> Said | None:
        if step not in self._plans:
            self._plans[step] = self._plan(step)
        claims, deciding = self._plans[step]
        if not claims:
            return None
        table, reads = core.copy(), self._outline.reads
        table.fuel = limits.WORK
        try:
            for test in deciding:
                self._value(table, test)
            for claim, players in claims:
                seats = tuple(self._value(table, players)) if players else ()
                is_for_all = isinstance(step, typed.Charge) and len(seats) == len(core.seated) > 1
                if is_for_all and not reads.within(claim.test) & reads.named(["cards"]):
                    continue  # such as an ante
                words = {tuple(self._words(table, claim, seat) or ()) for seat in seats or [None] * (not players)}
                parts = words.pop() if len(words) == 1 else ()
                if 0 < len(parts) <= _MOST_PARTS and len(_both(parts).split()) <= _MOST_WORDS:
                    of = "end" if isinstance(step, typed.EndDeal) else "step"
                    return Said((_both(parts),), seats=seats, of=of, derived=True)
        except (_Unseen, Fault):
            pass
        return None

    def unwon(self, core: Core, win: Win, tied: tuple[int, ...], side: str) -> Unwon | None:
        """Why a showdown has no winner, if everyone can see that."""
        table, among = core.copy(), [each for each in (win.among, *(side.among for side in win.sides)) if each]
        table.fuel = limits.WORK
        try:
            for players in among:
                self._value(table, players)
            for score in (each.score for each in win.sides):
                for seat in core.players if tied or not among else ():
                    self._value(table, score.value, score.player, seat)
        except (_Unseen, Fault):
            return None
        picks = self._outline.picks(among[0]) if len(among) == 1 and not tied else []
        is_why = len(picks) == 1 and not self._value(table, among[0])
        return Unwon(tied, side, self._outline.words(picks[0].test, picks[0].item) if is_why else "")

    def edge(self, core: Core, side: Side, winner: int, loser: int) -> str:
        """What decided between two hands of one name, if everyone can see it."""
        table, score, you = core.copy(), side.score.value, side.score.player
        table.fuel = limits.WORK
        calls = {node.name for node in walk(score) if isinstance(node, Call)}
        if "shown" in calls or any("chips" in BUILTINS[name].reads for name in calls):
            return ""  # the showdown itself has changed these
        while isinstance(score, Use) and score.type.kind == "tuple" and (body := unfolded(score)):
            score = body
        try:
            for part in score.items if isinstance(score, Group) else (score,):
                one, other = (self._value(table, part, you, seat) for seat in (winner, loser))
                if one != other and part.type.kind == "truth":
                    words = self._outline.words(part, you, one)
                    return f"the tie is broken: {words}" if words else ""
                if one != other:
                    return edge(core.code.notation, part.type, one, other)
        except (_Unseen, Fault):
            pass
        return ""

    def _value(self, table: Core, expr: Expr, you: Binding | None = None, seat: int | None = None) -> Any:
        if self._outline.can_see(expr):
            return self._compiler(expr, you)(table, table.v, table.z, seat)
        if not self._outline.reads_only_cards(expr):
            raise _Unseen
        watched = table.copy()
        watched.z = _OpenZones(table)
        return self._compiler(expr, you)(watched, watched.v, watched.z, seat)

    def _words(self, table: Core, claim: _Claim, seat: int | None) -> list[str] | None:
        """Of the parts that make it true. None if it is not true, or if a part that matters has no words."""
        if claim.parts:
            found = [self._words(table, part, seat) for part in claim.parts]
            if claim.every:
                return None if None in found else [text for each in found for text in each or ()]
            return next(filter(None, found), None)
        value = self._value(table, claim.test, None if isinstance(claim.test, Best) else claim.you, seat)
        if (seat in value if isinstance(claim.test, Best) else bool(value)) != claim.holds:
            return None
        if self._goes_without_saying(claim.test, claim.holds):
            return []
        text = "" if free(claim.test) - {claim.you} else self._outline.words(claim.test, claim.you, claim.holds)
        return [text] if text else None

    def _goes_without_saying(self, test: Expr, holds: bool) -> bool:
        """Who chose what, who is who, how many are in, and which deal it is."""
        match test:
            case Chose():
                return True
            case Operation(operator="is" | "is not", operands=(_, Constant(value=None))):
                return holds == (test.operator == "is not")
            case Operation(operator="is" | "is not", operands=(Local() as one, _)) if one.type.kind == "player":
                return True
            case Operation(operands=(Call(name="count", arguments=(some,)), _) | (some,)) if some.type == PLAYERS:
                return True
            case _:
                reads = self._outline.reads
                return not reads.within(test) & ~reads.named(["deal"])

    def _plan(self, step: Step) -> _Plan:
        outline, parties = self._outline, _parties(step)
        if step not in outline.spots:
            return _Plan([], [])
        claims: list[tuple[_Claim, Expr | None]] = []
        # A test of the very name that changes only keeps it within bounds.
        counted = outline.changes.within(step) if isinstance(step, typed.Assign) else 0
        for players in parties:
            picks = [pick for pick in outline.picks(players) if not outline.reads.within(pick.test) & counted]
            claims += [(self._claim(pick.test, pick.item, True), players) for pick in picks]
        spot = outline.spots[step]
        if not spot.guards and not spot.choice and (call := outline.caller(step)):
            spot = outline.spots[call]
        if isinstance(step, typed.Assign) and spot.guards and not spot.guards[-1].holds:
            counted |= outline.reads.within(step.value)  # to score your tricks "because you have some" says nothing
        if spot.guards and (guard := spot.guards[-1]).is_reason and not outline.reads.within(guard.test) & counted:
            named = ((*found, players) for players in parties if (found := _said_of(guard.test, players)))
            test, you, players = next(named, (guard.test, None, None))
            claims.append((self._claim(test, you, guard.holds), players))
        # To tell which of two like steps it was would tell what decided the other.
        places = (None, outline.spots[step].choice)
        alike = (other for other, at in outline.spots.items() if _looks(other) == _looks(step) and at.choice in places)
        deciding = (each for other in alike for each in (*outline.guards(other), *_parties(other)))
        return _Plan(claims, [each for each in dict.fromkeys(deciding) if not outline.can_see(each)] if claims else [])

    def _claim(self, test: Expr, you: Binding | None, holds: bool, depth: int = 4) -> _Claim:
        outline = self._outline
        match test:
            case Operation(operator="not", operands=(inner,)):
                return self._claim(inner, you, not holds, depth)
            case Operation(operator="and" | "or"):
                known = outline.constants.of
                parts = [each for each in operands(test, test.operator) if known(each) is VARIES]
                claims = tuple(self._claim(each, you, holds, depth) for each in parts)
                return _Claim(test, you, holds, claims, (test.operator == "and") == holds)
            case Use() if depth and test.definition.name not in outline.program.wording:
                body = unfolded(test)
                is_joined = isinstance(body, Operation) and body.operator in ("and", "or")
                return self._claim(body, you, holds, depth - 1) if body and is_joined else _Claim(test, you, holds)
            case _:
                return _Claim(test, you, holds)


def _both(clauses: Sequence[str]) -> str:
    first, *rest = clauses
    return " and ".join([first, *(each.removeprefix("you ") if first.startswith("you ") else each for each in rest)])


def _looks(step: Step) -> object:
    """The same for steps that the table may not be able to tell apart."""
    match step:
        case typed.Assign():
            return step.target.variable
        case typed.Move():
            return "move" if may_have_reason(step, set()) else step
        case _:
            return id(typed.verb_of(step))


def _parties(step: Step) -> Sequence[Expr]:
    """The lists of players that the step is about."""
    match step:
        case typed.Charge() | typed.Award():
            return [step.who]
        case typed.Pay():
            return [side for side in (step.payers, step.payees) if side]
        case typed.Act(values=(who,)) | typed.EndDeal(winners=who) if who:
            return [who]
        case typed.Assign() if (owner := step.target.owner) and owner.type.kind == "player":
            return [Group(PLAYERS, owner.span, (owner,))]
        case _:
            return []


def _said_of(test: Expr, players: Expr) -> tuple[Expr, Binding] | None:
    """If the players are just one, and the test speaks of that one: the test with a short name for them."""
    match players:
        case Select(source=source, test=None) | Convert(value=source) if source.type == PLAYERS:
            return _said_of(test, source)
        case Group(items=(one,)) | Convert(value=one):
            key = player_key(one)
        case _:
            return None
    if isinstance(key, Binding):
        return (test, key) if key in free(test) else None
    you = Local(PLAYER, one.span, Binding("player", PLAYER, one.span))
    names = (node for node in walk(test, follow=False) if isinstance(node, Call | Convert | Use | VariableValue))
    same = {name: you for name in names if player_key(name) == key}
    return (told, you.binding) if same and (told := substituted(test, same)) else None
