"""Lowers steps in their order: branches, loops, procedures, choices and betting rounds.

Steps that neither wait nor jump become plain Python, loops and all. The others are cut into blocks, with their
loop counters and return addresses in `v`, so that a core can be copied or stored at any decision.
"""

import ast
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from ....dsl.base.limits import DECISIONS, GAME_WORK
from ....dsl.base.source import Span
from ....dsl.library.types import NUMBER, PLAYERS
from ....dsl.typed import steps as typed
from ....dsl.typed.constants import VARIES
from ....dsl.typed.expressions import Expr, Group, Select
from ....dsl.typed.program import Formula
from ....dsl.typed.secrecy import Secrets
from ....dsl.typed.steps import Choice, Procedure, Step, Steps
from ....dsl.typed.walk import walk
from ..errors import Fault
from ..meaning.reasons import drop_unused, may_have_reason
from ..model import arithmetic
from ..model.events import Subject
from ..model.menus import BETTING_FORMS, Form
from ..runtime.executable import SEALED_MOVES, Pause, Traced
from ..runtime.stakes import betting, showdown
from ..subset import unique
from .basic_blocks import Blocks
from .entries import recording, saying
from .expressions import Expressions
from .fuel import Costs
from .menu_builder import lower_menu, unplacing
from .python_ast import Body
from .simple_steps import Actions

_JUMPING = (typed.Ask, typed.Bet, typed.Stop, typed.EndDeal)
_MARK = """
if core.form.word == WORD:
    v[I] |= 1 << SEAT
    v[I + 1] |= 1 << SEAT
else:
    v[I + 1] &= ~(1 << SEAT)
"""
_NEXT_ITEM = """
items, done = ITEMS, DONE
while done < len(items):
    PLACE = items[done]
    done += 1
    TESTS
    break
else:
    ITEMS, DONE = (), 0
    return END
DONE = done
"""


class Flow:
    """`deal_end` is the block that `end deal` jumps to."""

    def __init__(self, values: Expressions, secrets: Secrets, tracing: bool, why: Callable[..., None]) -> None:
        self._values, self._py, self._code = values, values.py, values.code
        self._storage, self._secrets, self._tracing = values.storage, secrets, tracing
        self._actions = Actions(values)
        self.game_costs = Costs(values.code.pack.size, verbs=False)
        self.blocks = Blocks(values.py)
        self.deal_end = self.blocks.new()
        self._loop_ends: list[int] = []
        self._jumping: dict[object, bool] = {}
        self._functions: dict[Procedure, ast.Name] = {}
        self._routines: dict[Procedure, tuple[int, int]] = {}
        self._returns: list[int] = []
        nodes = list(walk(*values.code.program.phases))
        self._uses = Counter(node.procedure for node in nodes if isinstance(node, typed.Do))
        self._players_leave = any(not {"players", "ends"}.isdisjoint(typed.changes(node)) for node in nodes)
        self._why, self._public = why, {each.name for each in values.code.program.display if not each.private}
        self._pauses: list[tuple[int, Span, tuple[Form, ...], ast.Name | None]] = []

    def steps(self, steps: Steps) -> None:
        for step in steps:
            with self._py.at(step.span):
                self.trace(step)
                with self._reason(step):
                    self._step(step)

    @contextmanager
    def _reason(self, step: Step) -> Generator[None]:
        """Tells the author's reason for the step, or else any that can be worked out, unless the step does nothing."""
        if not step.because and not may_have_reason(step, self._public):
            yield
            return
        is_end = isinstance(step, typed.EndDeal)
        if step.because:
            self._say(step.because, "end" if is_end else "step")
        else:
            self.blocks.add("if core.history is not None: WHY(core)", WHY=partial(self._why, step=step))
        yield
        if step.because and not is_end:
            self.blocks.add("if core.ear is not None: core.ear.unsay(core)")
        elif not is_end:
            self.blocks.add("if core.history is not None: DROP(core)", DROP=drop_unused)

    def _say(self, speech: typed.Speech, of: Subject = "") -> None:
        self.blocks.body += saying(self._values, speech, of)

    def wait(self, span: Span, forms: tuple[Form, ...], menu: ast.Name | None = None) -> None:
        self._pauses.append((self.blocks.wait(), span, forms, menu))

    def build(self) -> None:
        self.blocks.build(self._code, [self._code.entry, *self._returns, *(pause[0] for pause in self._pauses)])
        made = self._py.namespace
        self._code.pauses = {pc: Pause(span, forms, menu and made[menu.id]) for pc, span, forms, menu in self._pauses}

    def _step(self, step: Step) -> None:
        blocks = self.blocks
        match step:
            case typed.If():
                self._if(step)
            case typed.For():
                self._each(step.each, step.steps, lambda: self.steps(step.steps), self._jumps(step))
            case typed.Repeat():
                self._repeat(step)
            case typed.Stop():
                blocks.jump(self._loop_ends[-1])
            case typed.Do():
                self._do(step)
            case typed.Ask():
                self._ask(step)
            case typed.Bet():
                self._bet(step)
            case typed.Say():
                self._say(step.speech)
            case typed.EndDeal(winners=None):
                blocks.jump(self.deal_end)
            case typed.EndDeal():
                claim = self._py.run(showdown.claim, self._value(step.winners))
                blocks.add("if CLAIM: return END", CLAIM=claim, END=self.deal_end)
            case _:
                blocks.body += recording(self._py, self._code, step) + self._actions.lower(step)

    def _value(self, expr: Expr | None) -> ast.expr:
        return self._values.lower(expr, {}) if expr else self._py.node(None)

    def _jumps(self, node: object) -> bool:
        if node not in self._jumping:
            self._jumping[node] = any(isinstance(inner, _JUMPING) for inner in walk(node))
        return self._jumping[node]

    def _paying(self, steps: Steps, test: Expr | None = None) -> Body:
        """Steps that begin by waiting for a move need not pay: the work is counted afresh from each decision."""
        first = steps[0] if steps else None
        while isinstance(first, typed.Do) and first.procedure.steps:
            first = first.procedure.steps[0]
        if isinstance(first, typed.Ask) and _only_player(first.who):
            return self._counting(*steps[1:], test)
        return self._paying_for(*steps, test)

    def _paying_for(self, *nodes: object) -> Body:
        """For one round of some steps. What is spent of the fuel goes into the game's work, but for their verbs."""
        cost = self._values.costs.of(*nodes)
        spared = cost - self.game_costs.of(*nodes)
        return self._values.paying(cost + 5) + (self._py.code("core.work -= A", A=spared) if spared > 0 else [])

    def _counting(self, *nodes: object) -> Body:
        """Work that goes with a decision counts towards the game's, unless the limit on decisions is met first."""
        cost = self.game_costs.of(*nodes)
        is_slight = cost * DECISIONS < GAME_WORK // 4
        return [] if is_slight else self._py.code("core.work += COST", COST=cost)

    def trace(self, node: Traced) -> None:
        if self._tracing:
            self.blocks.add(
                "if core.hooks.trace is not None: core.hooks.trace(core, INDEX)", INDEX=len(self._code.traced)
            )
            self._code.traced.append(node)

    def _apart(self, lower: Callable[[], None]) -> Body:
        """The statements of steps that do not jump."""
        outer, self.blocks.body = self.blocks.body, []
        lower()
        body, self.blocks.body = self.blocks.body, outer
        return body

    def _fork(self, tests: list[ast.expr], bodies: list[Callable[[], None]], jumps: bool) -> None:
        """Runs the first body whose test holds; there is one more body than tests."""
        blocks, outer = self.blocks, self.blocks.body
        after = blocks.new() if jumps else 0
        for test, lower in zip([*tests, None], bodies, strict=True):
            rest: Body = []
            if test is not None:
                blocks.body, rest = blocks.branch(test)
            lower()
            if jumps:
                blocks.jump(after)
            blocks.body = rest
        if jumps:
            blocks.enter(after)
        else:
            blocks.body = outer

    def _if(self, step: typed.If) -> None:
        if (known := self._values.constants.of(step.test)) is not VARIES:
            self.steps(step.steps if known else step.otherwise)
        else:
            bodies = [lambda: self.steps(step.steps), lambda: self.steps(step.otherwise)]
            self._fork([self._value(step.test)], bodies, self._jumps(step))

    def _each(self, each: Select, steps: Steps | None, lower: Callable[[], None], jumps: bool) -> None:
        """The test is made at each item's turn. Only a loop that may not wait has `steps` to pay for."""
        py, blocks = self._py, self.blocks
        place = py.expr("v[I]", I=self._storage.of(each.item))
        items = py.as_tuple(self._values.items(each, {}))
        tests = [py.expr("A in core.players", A=place)] if each.still_in and self._players_leave else []
        tests += [self._value(each.test)] if each.test else []
        paying = [] if steps is None else self._paying_for(*steps, each.test)
        skips = [statement for test in tests for statement in py.code("if not A: continue", A=test)]
        if not jumps:
            blocks.add("for PLACE in ITEMS: BODY", PLACE=place, ITEMS=items, BODY=paying + skips + self._apart(lower))
            return
        kept = py.expr("v[I]", I=self._storage.spare(each.type, each.item in self._secrets.names))
        done = py.expr("v[I]", I=self._storage.spare(NUMBER))
        head, end = blocks.new(), blocks.new()
        blocks.add("KEPT, DONE = ITEMS, 0", KEPT=kept, DONE=done, ITEMS=items)
        blocks.follow(head)
        blocks.add(_NEXT_ITEM, ITEMS=kept, DONE=done, END=end, PLACE=place, TESTS=paying + skips)
        lower()
        blocks.jump(head)
        blocks.enter(end)

    def _repeat(self, step: typed.Repeat) -> None:
        py, blocks, jumps = self._py, self.blocks, self._jumps(step)
        head, end = (blocks.new(), blocks.new()) if jumps else (0, 0)
        leave = py.code("return END", END=end) if jumps else py.code("break")
        test = self._value(step.value)
        tracing = self._apart(lambda: self.trace(step.value))
        before = self._paying(step.steps, step.value)
        if step.how == "times":
            left = py.expr("v[I]", I=self._storage.spare(NUMBER))
            blocks.add("LEFT = A", LEFT=left, A=py.call(arithmetic.whole, test, "A number of times"))
            before += py.code("if LEFT <= 0: LEAVE\nLEFT -= 1", LEFT=left, LEAVE=leave)
        elif step.how == "while":
            before += tracing + py.code("if not A: LEAVE", A=test, LEAVE=leave)
        after = tracing + py.code("if A: LEAVE", A=test, LEAVE=leave) if step.how == "until" else []
        if not jumps:
            blocks.add("while True: BODY", BODY=before + self._apart(lambda: self.steps(step.steps)) + after)
            return
        blocks.follow(head)
        blocks.body += before
        self._loop_ends.append(end)
        self.steps(step.steps)
        self._loop_ends.pop()
        blocks.body += after
        blocks.jump(head)
        blocks.enter(end)

    def _do(self, step: typed.Do) -> None:
        called, blocks = step.procedure, self.blocks
        for name, value in step.given:
            blocks.body += self._actions.store(name, value)
        if step.player and not called.player:
            # Like a value in its brackets, it is worked out even if no step needs it, and may be a fault.
            blocks.add("A", A=self._values.lower(step.player, {}))
        paying = self._paying(called.steps)
        if not self._jumps(called):
            if called not in self._functions:
                self._functions[called] = name = self._py.name("p")
                self._py.define(name, [], paying + self._apart(lambda: self.steps(called.steps)))
            blocks.add("A", A=self._py.invoke(self._functions[called]))
            return
        if self._uses[called] == 1:
            # Its steps have been counted in no loop's cost, so it pays for them like any other.
            blocks.follow(blocks.new())
            blocks.body += paying
            self.steps(called.steps)
            return
        if is_new := called not in self._routines:
            self._routines[called] = blocks.new(), self._storage.spare(NUMBER)
        entry, address = self._routines[called]
        self._returns.append(after := blocks.new())
        blocks.add("v[ADDRESS] = AFTER", ADDRESS=address, AFTER=after)
        blocks.jump(entry)
        if is_new:
            blocks.enter(entry)
            blocks.body += paying
            self.steps(called.steps)
            blocks.jump(self._py.expr("v[ADDRESS]", ADDRESS=address))
        blocks.enter(after)

    def _ask(self, ask: typed.Ask) -> None:
        py, blocks, who = self._py, self.blocks, ask.who
        seat = py.expr("v[I]", I=self._storage.of(who.item))
        menu, forms = lower_menu(self._values, ask)

        def in_turn() -> None:
            blocks.add("core.seat = SEAT\ncore.menu = MENU(core, v, z, SEAT)", SEAT=seat, MENU=menu)
            self.wait(ask.span, tuple(forms), menu)
            if _has_places(forms):
                blocks.add(
                    "core.value = A",
                    A=py.invoke(unplacing(self._values, ask, forms), py.expr("core.form"), py.expr("core.value")),
                )
            blocks.body += self._marking(forms, seat)
            self._chosen(ask, forms, seat)

        if ask.at_once:
            self._ask_at_once(ask, menu, forms, seat)
            return
        self._clear_marks(forms)
        if one := _only_player(who):
            blocks.add("SEAT = A", SEAT=seat, A=self._value(one))
            in_turn()
        else:
            self._each(who, None, in_turn, True)

    def _marks(self, forms: list[Form]) -> list[int]:
        """The places that `chose` reads, two for each word."""
        marks = self._storage.marks
        return [marks[word] + each for word in marks if any(form.word == word for form in forms) for each in (0, 1)]

    def _clear_marks(self, forms: list[Form]) -> None:
        for mark in self._marks(forms)[::2]:
            self.blocks.add("v[I] = 0", I=mark)

    def _marking(self, forms: list[Form], seat: ast.expr) -> Body:
        marked = [(word, mark) for word, mark in self._storage.marks.items() if mark in self._marks(forms)]
        return [line for word, mark in marked for line in self._py.code(_MARK, WORD=word, I=mark, SEAT=seat)]

    def _ask_at_once(self, ask: typed.Ask, menu: ast.Name, forms: list[Form], seat: ast.expr) -> None:
        """Every choice is in before the steps of any are run."""
        py, blocks = self._py, self.blocks
        asked = py.expr("v[I]", I=self._storage.spare(PLAYERS))
        head, end = blocks.new(), blocks.new()
        blocks.add("ASKED = A", ASKED=asked, A=py.call(unique, self._value(ask.who)))
        clearing = self._apart(lambda: self._clear_marks(forms))
        blocks.body += py.code("if not ASKED: CLEAR", ASKED=asked, CLEAR=[*clearing, *py.code("return END", END=end)])
        blocks.add("core.wait_for([(seat, MENU(core, v, z, seat)) for seat in ASKED])", MENU=menu, ASKED=asked)
        self.wait(ask.span, tuple(forms), menu)
        self._clear_marks(forms)
        # The steps of a choice may hold a sealed choice of their own, so these are kept apart from `core.sealed`.
        blocks.add("sealed = core.unseal(ASKED)", ASKED=asked)
        kept = self._storage.spare(SEALED_MOVES, True)
        if _has_places(forms):
            template = "sealed = tuple([(seat, form, CARDS(core, v, z, form, value)) for seat, form, value in sealed])"
            blocks.add(template, CARDS=unplacing(self._values, ask, forms))
        blocks.add("v[KEPT] = sealed", KEPT=kept)
        if marking := self._marking(forms, seat):
            blocks.add("for SEAT, core.form, _ in v[KEPT]: MARK", SEAT=seat, KEPT=kept, MARK=marking)
        blocks.follow(head)
        blocks.add("if not v[KEPT]: return END", KEPT=kept, END=end)
        blocks.add("SEAT, core.form, core.value = v[KEPT][0]\nv[KEPT] = v[KEPT][1:]", KEPT=kept, SEAT=seat)
        self._chosen(ask, forms, seat)
        blocks.jump(head)
        blocks.enter(end)

    def _name_slots(self, choice: Choice) -> None:
        places = [self._py.expr("v[I]", I=self._storage.of(slot.binding)) for slot in choice.slots]
        if places:
            self.blocks.add("A = core.value", A=places[0] if len(places) == 1 else self._py.group(places))

    def _by_form(self, forms: list[Form], bodies: list[Callable[[], None]], jumps: bool) -> None:
        self._fork([self._py.expr("core.form is FORM", FORM=form) for form in forms[:-1]], bodies, jumps)

    def _chosen(self, ask: typed.Ask, forms: list[Form], seat: ast.expr) -> None:
        """Runs the steps of the choice in `core.form`."""

        def lower(choice: Choice) -> None:
            self._name_slots(choice)
            for slot in choice.slots:
                self._actions.picked[slot.binding] = seat
            self._actions.pointed |= {slot.binding for slot in choice.slots if slot.by_place and not slot.secretly}
            self.blocks.body += self._counting(*choice.steps)
            self.trace(choice)
            self.steps(choice.steps)

        offers = [part for choice in ask.choices for part in (*choice.slots, choice.test)]
        self.blocks.body += self._counting(*offers)
        self._by_form(forms, [partial(lower, choice) for choice in ask.choices], any(map(self._jumps, ask.choices)))

    def _bet(self, step: typed.Bet) -> None:
        py, blocks, limits = self._py, self.blocks, self._code.program.betting[step.round]

        def limit(formula: Formula | None, default: bool | None = None) -> ast.expr:
            names = {formula.player: py.expr("core.seat")} if formula and formula.player else {}
            return self._values.lower(formula.value, names) if formula else py.node(default)

        def bounds() -> object:
            formulas = (limits.least, limits.most, limits.raises)
            known: list[Any] = [each and self._values.constants.of(each.value) for each in formulas]
            if VARIES not in known:
                # Limits that allow no bet are a fault only if the round is reached.
                with suppress(Fault):
                    return betting.whole_limits(*known)
            return py.call(betting.whole_limits, *map(limit, formulas))

        def menu() -> ast.expr:
            rules = (
                limit(limits.to_open, True),
                limit(limits.half_bet_rule, False),
                limit(limits.nothing_between, False),
            )
            return py.run(betting.bet_menu, bounds(), limit(limits.bring_in), *rules)

        head = blocks.new()
        blocks.add(
            "core.seat = FIRST\nOPEN(core, core.seat, LEAST)",
            FIRST=self._value(step.first),
            OPEN=betting.open_round,
            LEAST=limit(limits.least),
        )
        blocks.follow(head)
        blocks.body, over = blocks.branch(py.run(betting.next_to_bet))
        blocks.add("core.menu = A", A=menu())
        # Who may open can hang on hidden cards, and the sampler asks which.
        remade = limits.to_open and py.name("m")
        if remade:
            py.define(remade, [py.name("x")], py.code("return A", A=menu()))
        self.wait(step.span, BETTING_FORMS, remade)
        blocks.body += self._counting(limits)
        blocks.add("A", A=py.run(betting.take_bet))
        blocks.jump(head)
        blocks.body = over
        blocks.add("CLOSE(core)\nif len(core.players) < 2: return END", CLOSE=betting.close_round, END=self.deal_end)


def _has_places(forms: list[Form]) -> bool:
    return any(kind in ("place", "places") for form in forms for kind in form.kinds)


def _only_player(who: Select) -> Expr | None:
    return (
        who.source.items[0] if isinstance(who.source, Group) and len(who.source.items) == 1 and not who.test else None
    )
