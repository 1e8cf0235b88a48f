"""What is said of each choice before it is made: what it does, what it costs and risks, and what limits it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ....dsl.base.english import listed, spoken
from ....dsl.typed import steps as typed
from ....dsl.typed.author_text import filled
from ....dsl.typed.constants import VARIES
from ....dsl.typed.expressions import Chose, Expr, Operation, Use
from ....dsl.typed.steps import Ask, Choice, Step, Steps
from ....dsl.typed.walk import walk
from ..model.menus import BETTING_FORMS, CALL, Form, Offer, Subsets
from ..runtime.core import Core
from ..runtime.executable import Code
from .effects import Effects
from .forecast import Forecast, Plan, Value, Values, tells
from .outline import Outline, free, operands, unfolded
from .reasons import Compiler


class Note(NamedTuple):
    """A player is written as `seat2`. `price` is the chips that the move is sure to cost at once."""

    does: str = ""
    price: int | None = None
    limit: str = ""


class _Plans(NamedTuple):
    """`changed` is what the others' choices may change first. A `limit` is told unless any of `unless` holds."""

    now: Plan = ()
    later: Plan = ()
    wording: str = ""
    changed: int = 0
    limit: str = ""
    unless: Sequence[Value] = ()
    card_limit: str = ""


class Notes:
    def __init__(self, code: Code, outline: Outline, compiler: Compiler) -> None:
        self._code, self._outline, self._compiler = code, outline, compiler
        self._plans: dict[Form, _Plans | Note] = {}

    def of(self, core: Core, seat: int, offer: Offer) -> Note:
        form, values = offer
        if form is CALL:
            return Note(price=min(core.round.level - core.round.staked[seat], core.stack[seat]))
        plans = self._plans.get(form)
        if plans is None:
            plans = self._plans[form] = self._read(form)
        if isinstance(plans, Note):
            return plans
        forecast = Forecast(core, seat, 0)
        limit = "" if any(forecast.value(each) is True for each in plans.unless) else plans.limit
        if plans.card_limit and not limit:
            offered = values.cards if isinstance(values, Subsets) else values
            hand = core.z[self._code.layout.hands((seat,))[0]]
            faces = self._code.pack.faces
            limit = plans.card_limit * (len(offered) < len({faces[card] for card in hand}))
        if not (plans.now or plans.later):
            return Note(plans.wording, None, limit)
        forecast.changed = plans.changed
        told = forecast.sentences(plans.now)
        if plans.later and not plans.wording:
            later = Forecast(core, seat, self._outline.changes.named(["players", "choices", "winners", "chips"]))
            later.changed |= plans.changed
            told += later.sentences(plans.later, "later")
        if plans.wording:
            told = [plans.wording, *(sentence for sentence in told if re.search("seat[0-9]", sentence))]
        return Note(" ".join(told), forecast.price or None, limit)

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
        changed = outline.changes.within(*ask.choices) if ask.at_once or tells(later) else 0
        is_of_hand = form.kinds == ("card",) and not choice.test
        plans = _Plans(
            now if tells(now) else (),
            later if tells(later) else (),
            self._wording(choice),
            changed,
            *self._limit(values, form, choice),
            form.reasons[form.names[0]] if is_of_hand else "",
        )
        return (
            plans
            if plans.now or plans.later or plans.unless or plans.card_limit
            else Note(plans.wording, None, plans.limit)
        )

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

    def _consequences(self, ask: Ask, choice: Choice) -> Steps:
        """Of a choice with no steps of its own: the first later step that asks who made it, or if the other choice is
        to go out, the rest of the deal.
        """
        if choice.steps:
            return ()
        later: list[Step] = []
        step: Step | None = ask
        while step:
            later += [each for steps in self._outline.spots[step].after for each in steps]
            step = self._outline.caller(step)
        for at, step in enumerate(later):
            if any(isinstance(node, Chose) and node.word == choice.word for node in walk(step)):
                return tuple(later[: at + 1])
        steps = (step for other in ask.choices for step in other.steps)
        return tuple(later) if any(isinstance(step, typed.Act) and step.verb == "fold" for step in steps) else ()

    def _limit(self, values: Values, form: Form, choice: Choice) -> tuple[str, list[Value]]:
        """Why not every way to fill in the blanks will do."""
        outline, slots = self._outline, {slot.binding for slot in choice.slots}
        tests = [each for each in operands(choice.test, "and") if free(each) & slots] if choice.test else []
        if not tests:
            return "", []
        ways = [each for each in self._ways(tests[0]) if outline.constants.of(each) is VARIES]
        if outline.constants.of(tests[0]) is not VARIES or tests[1:]:
            return form.reasons[""] if tests[1:] else "", []
        unless = [values.of(each) for each in ways if not free(each) & slots]
        words = [outline.words(each, values.you) for each in ways if free(each) & slots]
        return form.reasons[""] or (f"Only if {', or '.join(words)}." if words and all(words) else ""), unless

    def _ways(self, test: Expr) -> list[Expr]:
        body = unfolded(test) if isinstance(test, Use) else None
        is_choice = isinstance(body, Operation) and body.operator == "or"
        return operands(body if body and is_choice else test, "or")
