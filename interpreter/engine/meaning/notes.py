"""What is said of each choice before it is made: what it does, what it costs and risks, and what limits it."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ....dsl.base.english import listed, spoken
from ....dsl.typed import steps as typed
from ....dsl.typed.author_text import filled
from ....dsl.typed.constants import VARIES
from ....dsl.typed.expressions import Binding, Chose, Convert, Expr, Operation, Place, Select, Use
from ....dsl.typed.steps import Ask, Choice, Slot, Step, Steps
from ....dsl.typed.walk import walk
from ..model.menus import BETTING_FORMS, CALL, Form, Offer
from ..runtime.core import Core
from ..runtime.executable import Code
from .effects import Effects
from .forecast import UNKNOWN, Forecast, Plan, Value, Values, tells
from .outline import Outline, Spot, free, operands, unfolded
from .reasons import Compiler

_MOST_KEPT = 20_000  # notes of one game
_MOST_WORDS = 24  # in a sentence on what may come later; a longer or tangled one is told without its conditions


class Note(NamedTuple):
    """A player is written as `seat2`. `price` is the chips that the move is sure to cost at once."""

    does: str = ""
    price: int | None = None
    limit: str = ""


class _Plans(NamedTuple):
    """`changed` is what the others' choices may change first, and `by_then` all that may before the `later` steps.

    A `limit` is told unless any of `unless` holds.
    """

    now: Plan
    later: Plan
    wording: str
    changed: int
    by_then: int
    limit: str
    unless: Sequence[Value]
    sizes: Callable[[Core, int], int | None] | None
    known: dict[Any, Any]  # by seat: a Note, or a _Fork


class _Fork(NamedTuple):
    """By what the value is: a Note, or another fork."""

    value: Value
    then: dict[Any, Any]


class Notes:
    def __init__(self, code: Code, outline: Outline, compiler: Compiler) -> None:
        self._code, self._outline, self._compiler = code, outline, compiler
        self._plans: dict[Form, _Plans | Note] = {}
        self._room = _MOST_KEPT

    def of(self, core: Core, seat: int, offer: Offer) -> Note:
        form, values = offer
        if form is CALL:
            return Note(price=min(core.round.level - core.round.staked[seat], core.stack[seat]))
        plans = self._plans.get(form)
        if plans is None:
            plans = self._plans[form] = self._read(form)
        if isinstance(plans, Note):
            return plans
        known = plans.known.get(seat)
        while isinstance(known, _Fork):
            known = known.then.get(known.value.at(core, seat))
        note = known or self._anew(plans, core, seat)
        if note.price and note.price > core.stack[seat]:
            left = core.stack[seat]
            note = note._replace(does=f"{note.does} You have {f'only {left}' if left else 'none'}.", price=left or None)
        is_whole = note.limit and plans.sizes and plans.sizes(core, seat) == len(values)
        return note._replace(limit="") if is_whole else note

    def _anew(self, plans: _Plans, core: Core, seat: int) -> Note:
        """Words the note, and keeps it under the values that it was made from."""
        looked: dict[Value, Any] = {}

        def look(value: Value) -> Any:
            return looked.setdefault(value, value.at(core, seat))

        limit = "" if any(look(each) is True for each in plans.unless) else plans.limit
        forecast = Forecast(look, seat, plans.changed)
        told = forecast.sentences(plans.now)
        if plans.wording:
            told = [plans.wording, *(sentence for sentence in told if re.search("seat[0-9]", sentence))]
        else:
            later = Forecast(look, seat, plans.by_then).sentences(plans.later, "later")
            if any(len(sentence.split()) > _MOST_WORDS or ", and " in sentence for sentence in later):
                later = Forecast(look, seat, plans.by_then, is_brief=True).sentences(plans.later, "later")
            told += later
        note = Note(" ".join(told), forecast.price or None, limit)
        self._room -= 1
        if self._room > 0:
            branches, key = plans.known, seat
            for value, found in looked.items():
                branches, key = branches.setdefault(key, _Fork(value, {})).then, found
            branches[key] = note
        return note

    def _read(self, form: Form) -> _Plans | Note:
        outline = self._outline
        if form not in self._code.choices:
            return Note(self._declaration(form))
        ask, choice = self._code.choices[form]
        words = {each.word for each in ask.choices}
        has_twin = any(words & {each.word for each in other.choices} for other in outline.others(ask))
        if ask not in outline.spots or (has_twin and not all(map(outline.can_see, outline.guards(ask)))):
            # Which of the two is being asked would tell what decided that.
            return Note(self._wording(choice))
        values = Values(outline, self._compiler, ask.who.item)
        now = Effects(self._code, values, ask, choice).plan(choice.steps)
        later = Effects(self._code, values, ask, choice, only_chips=True).plan(self._consequences(ask, choice))
        by_then = outline.changes.within(*ask.choices)
        changed = by_then if ask.at_once else 0
        by_then |= outline.changes.named(["players", "choices", "winners", "chips"])
        for spot in self._around(ask):
            by_then |= spot.again
        limit, unless = self._limit(values, form, choice)
        if form.kinds == ("card",) and not choice.test:
            limit = form.reasons[form.names[0]]
            limit, unless = (limit, []) if limit else self._narrowing(values, choice.slots[0].source)
        sizes = self._sizes(values, choice) if limit else None
        if not (tells(now) or tells(later) or unless or sizes):
            return Note(self._wording(choice), None, limit)
        told = (plan if tells(plan) else () for plan in (now, later))
        return _Plans(next(told), next(told), self._wording(choice), changed, by_then, limit, unless, sizes, {})

    def _sizes(self, values: Values, choice: Choice) -> Callable[[Core, int], int | None] | None:
        """Gives how many fillings the choice would have with no limit, where that is plain."""
        faces, hands = self._code.pack.faces, self._code.layout.hands
        match choice.slots:
            case (Slot(source=None) as slot,):
                least, most = values.of(slot.least), values.of(slot.most)

                def numbers(core: Core, seat: int) -> int | None:
                    ends = least.at(core, seat), most.at(core, seat)
                    return None if UNKNOWN in ends else ends[1] - ends[0] + 1

                return numbers
            case (Slot(least=None) as slot,) if slot.binding.type.kind == "card" and not choice.test:
                return lambda core, seat: len({faces[card] for card in core.z[hands((seat,))[0]]})
            case _:
                return None

    def _wording(self, choice: Choice) -> str:
        """The author's, unless it is for another part of that name."""
        program = self._outline.program
        text = program.wording.get(choice.word, "")
        names = {part.name for part in (*program.phases, *program.procedures, *program.definitions)}
        names |= {*program.zones, *program.options, *(variable.name for variable in program.variables)}
        return filled(text, program) if text.endswith(".") and choice.word not in names else ""

    def _declaration(self, form: Form) -> str:
        win = self._outline.program.win
        sides = [side.name for side in win.sides] if win and form not in BETTING_FORMS else []
        if form.word in sides or not sides:
            return f"You play for {spoken(form.word)} only." if sides else ""
        which, every = "either" if len(sides) == 2 else "any", listed(map(spoken, sides), "and", "")
        return f"You play for {every}. If you are beaten on {which}, you win nothing."

    def _around(self, ask: Ask) -> Iterator[Spot]:
        """Its own spot, and those of the steps that run its procedure, as far as there is only one."""
        step: Step | None = ask
        while step:
            yield self._outline.spots[step]
            step = self._outline.caller(step)

    def _consequences(self, ask: Ask, choice: Choice) -> Steps:
        """Of a choice with no steps of its own: the steps as far as the first that asks who made it, or if the other
        choices are to go out, the rest of the deal.
        """
        if choice.steps:
            return ()
        later = [each for spot in self._around(ask) for steps in spot.after for each in steps]
        for at, step in enumerate(later):
            if any(isinstance(node, Chose) and node.word == choice.word for node in walk(step)):
                return tuple(later[: at + 1])
        others = [other for other in ask.choices if other is not choice]
        return tuple(later) if others and all(map(_folds, others)) else ()

    def _limit(self, values: Values, form: Form, choice: Choice) -> tuple[str, list[Value]]:
        """Why not every way to fill in the blanks will do."""
        outline, slots = self._outline, {slot.binding for slot in choice.slots}
        tests = [each for each in operands(choice.test, "and") if free(each) & slots] if choice.test else []
        if not tests:
            return "", []
        if outline.constants.of(tests[0]) is not VARIES or tests[1:]:
            return form.reasons[""] if tests[1:] else "", []
        words, unless = self._only_if(values, tests[0], slots)
        return form.reasons[""] or words, unless

    def _narrowing(self, values: Values, cards: Expr | None) -> tuple[str, list[Value]]:
        """Why not every card of the hand may be played."""
        match unfolded(cards) if isinstance(cards, Use) else cards:
            case Select(source=Convert(value=Place(zone=zone, owner=owner)), test=test, item=card) if (
                test and zone.name == "hand" and values.is_you(owner)
            ):
                return self._only_if(values, test, {card})
            case _:
                return "", []

    def _only_if(self, values: Values, test: Expr, slots: set[Binding]) -> tuple[str, list[Value]]:
        """What the test asks of the slots, and the other ways to pass it."""
        outline = self._outline
        ways = [each for each in self._ways(test) if outline.constants.of(each) is VARIES]
        unless = [values.of(each) for each in ways if not free(each) & slots]
        words = [outline.words(each, values.you) for each in ways if free(each) & slots]
        # "Only if you may" explains nothing.
        is_told = words and all(each and not each.startswith("you may ") for each in words)
        return f"Only if {', or '.join(words)}." if is_told else "", unless

    def _ways(self, test: Expr) -> list[Expr]:
        body = unfolded(test) if isinstance(test, Use) else None
        is_choice = isinstance(body, Operation) and body.operator == "or"
        return operands(body if body and is_choice else test, "or")


def _folds(choice: Choice) -> bool:
    return any(isinstance(step, typed.Act) and step.verb == "fold" for step in choice.steps)
