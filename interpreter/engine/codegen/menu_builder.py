"""Lowers the choices of an `ask` to a function that gives a seat's menu."""

import ast
from types import GenericAlias
from typing import cast

from ....dsl.library.types import CARD, CARDS
from ....dsl.typed.author_text import filled
from ....dsl.typed.expressions import Binding, Expr, Group, Local, Over, Use, VariableValue
from ....dsl.typed.growth import Growth
from ....dsl.typed.secrecy import is_laid_open
from ....dsl.typed.steps import Ask, Assign, Choice, Move, Slot
from ....dsl.typed.walk import walk
from ..model.menus import PLAIN, Audience, Form, Product, Subsets, few, one_of_each, one_of_each_lot, sets_alike
from ..model.places import card_at, cards_at, places_of, some_places, with_cards
from ..runtime import choices, intrinsics
from ..subset import unique
from .expressions import Expressions, Names
from .python_ast import Body


def lower_menu(values: Expressions, ask: Ask) -> tuple[ast.Name, list[Form]]:
    """The function, and the form of each choice."""
    py = values.py
    name, seat = py.name("m"), cast(ast.Name, py.expr("seat"))
    names: Names = {ask.who.item: seat}
    forms = [_form(values, choice, ask.secretly) for choice in ask.choices]
    values.code.choices |= {form: (ask, choice) for form, choice in zip(forms, ask.choices, strict=True)}
    slots = [slot for choice in ask.choices for slot in choice.slots]
    values.storage.fractions |= {slot.binding for slot in slots if slot.source and slot.binding.type.kind == "number"}
    failing = py.call(intrinsics.fail, "no-move")
    if not any(choice.slots or choice.test for choice in ask.choices):
        body = py.code("return A", A=tuple((form, PLAIN) for form in forms))
    elif len(forms) == len(slots) == 1 and not ask.choices[0].test:
        body = py.code("return ((FORM, A or FAIL),)", FORM=forms[0], A=_slot(values, slots[0], names), FAIL=failing)
    else:
        body = py.code("menu = A", A=py.call(choices.new_menu))
        for choice, form in zip(ask.choices, forms, strict=True):
            with py.at(choice.span):
                body += _offer(values, choice, form, ask.who.item, names)
        body += py.code("return menu or FAIL" if slots else "return tuple(menu) or FAIL", FAIL=failing)
    py.define(name, [seat], body)
    return name, forms


def unplacing(values: Expressions, ask: Ask, forms: list[Form]) -> ast.Name:
    """Defines a function of a form and its value, which gives the value with cards in place of places."""
    py, storage, body = values.py, values.storage, Body()
    name, form, value = (py.name(letter) for letter in "caa")
    for choice, each in zip(ask.choices, forms, strict=True):
        if any(slot.by_place for slot in choice.slots):
            hints = [storage.hint(slot.binding.type, slot.binding in storage.fractions) for slot in choice.slots]
            template = "if FORM is EACH:\n filling: HINT = VALUE\n return CARDS(z, EACH, filling)"
            hint = GenericAlias(tuple, tuple(hints)) if hints[1:] else hints[0]
            body += py.code(template, FORM=form, EACH=each, HINT=hint, VALUE=value, CARDS=with_cards)
    py.define(name, [form, value], body + py.code("return A", A=value))
    return name


def _form(values: Expressions, choice: Choice, secretly: bool) -> Form:
    code, program = values.code, values.code.program
    kinds = tuple(map(_kind, choice.slots))
    names = tuple(slot.binding.name for slot in choice.slots)

    def reason(rule: object) -> str:
        """The author's own sentence for the definition that limits the choice."""
        parts = [node.definition.name for node in walk(rule, follow=False) if isinstance(node, Use)]
        sentences = (program.wording[part] for part in parts if program.wording.get(part, "").endswith("."))
        return filled(next(sentences, ""), program)

    reasons = {"": reason(choice.test)} | {slot.binding.name: reason(slot.source) for slot in choice.slots}
    audiences = tuple[Audience, ...](
        "chooser" if secretly else _audience(values, choice, each) for each in choice.slots
    )
    types = tuple(CARD if slot.binding.type == CARDS else slot.binding.type for slot in choice.slots)
    code.forms.append(Form(len(code.forms), choice.word, names, kinds, reasons, audiences, secretly, types))
    return code.forms[-1]


def _kind(slot: Slot) -> str:
    if slot.binding.type == CARDS:
        return "places" if slot.by_place else "cards"
    return "place" if slot.by_place else slot.binding.type.kind


def _audience(values: Expressions, choice: Choice, slot: Slot) -> Audience:
    """A card that is named from a list which all know, as a called king is, is heard by all wherever it lies."""
    if slot.secretly:
        return "chooser"
    is_card = slot.binding.type.holds("card") and not slot.by_place
    is_hidden = is_card and slot.source and values.storage.secrets.unseen(slot.source)
    return "viewers" if is_hidden and not _is_published(values, choice, slot) else "all"


def _is_published(values: Expressions, choice: Choice, slot: Slot) -> bool:
    """Whether the choice at once puts what was chosen under a name that all see, or face up among other cards.

    A card that its first step moves alone is named by that move.
    """
    match choice.steps:
        case (Assign(verb="set", value=Local() as chosen) as step, *_) if chosen.binding is slot.binding:
            display = values.code.program.display
            return any(each.name == step.target.variable.name and not each.private for each in display)
        case (Move(cards=Local() as chosen), *_) if chosen.binding is slot.binding:
            return False
        case _:
            return is_laid_open(values.code.program.zones, choice.steps, slot.binding)


def _meant(values: Expressions, slot: Slot, local: ast.expr) -> ast.expr:
    """What the slot's name stands for, given what it is filled with."""
    py = values.py
    return py.call(cards_at if slot.least else card_at, py.expr("z"), local) if slot.by_place else local


def _offer(values: Expressions, choice: Choice, form: Form, asked: Binding, names: Names) -> Body:
    py, test = values.py, choice.test
    if not choice.slots:
        offer = py.code("menu.append(OFFER)", OFFER=(form, PLAIN))
    else:
        if test and values.free(test) & {slot.binding for slot in choice.slots}:
            _lend_tests(values, form, test, asked, choice)
            test = None
        offering, options = _options(values, choice.slots, names)
        template = "menu = OFFER(core, menu, FORM, seat, OPTIONS, HUGE)"
        offer = py.code(template, OFFER=offering, FORM=form, OPTIONS=options, HUGE=_can_be_huge(choice))
    return py.code("if TEST: OFFER", TEST=values.lower(test, names), OFFER=offer) if test else offer


def _can_be_huge(choice: Choice) -> bool:
    """Whether it has a condition, and takes any few of some cards, on which no other slot depends."""
    several = [slot.binding for slot in choice.slots if slot.source and slot.least and not slot.alike]
    is_named = not any(slot.by_place for slot in choice.slots)
    return bool(choice.test and several) and is_named and several[0] not in _read(choice.slots)


def _read(slots: tuple[Slot, ...]) -> set[Binding]:
    return {node.binding for node in walk(*slots, follow=False) if isinstance(node, Local)}


def _lend_tests(values: Expressions, form: Form, test: Expr, asked: Binding, choice: Choice) -> None:
    def never_negative(table: str) -> bool:
        entries = values.code.program.tables[table].entries.values()
        return all((values.constants.number(value) or 0) >= 0 for entry in entries for value in entry)

    py, tests, made = values.py, [test], list[tuple[ast.Name, int]]()
    if _can_be_huge(choice):
        cards = next(slot.binding for slot in choice.slots if slot.binding.type == CARDS)
        tests += filter(None, [Growth(never_negative).needed(test, cards)])
    for each in tests:
        name, seat, locals_ = py.name("t"), py.name("a"), [py.name("x") for _ in choice.slots]
        names = {slot.binding: _meant(values, slot, x) for slot, x in zip(choice.slots, locals_, strict=True)}
        py.define(name, [seat, *locals_], py.code("return A", A=values.lower(each, {asked: seat, **names})))
        made.append((name, values.costs.of(each)))
    py.when_built(lambda: form.tests.extend((py.namespace[name.id], cost) for name, cost in made))


def _options(values: Expressions, slots: tuple[Slot, ...], names: Names) -> tuple[object, ast.expr]:
    """The function that offers them, and the options. Only the slots that later ones speak of are gone through."""
    py, read = values.py, _read(slots)
    loops: list[tuple[ast.expr, ast.expr, list[ast.expr]]] = []
    row: list[ast.expr] = []
    for index, slot in enumerate(slots):
        row.append(_slot(values, slot, names))
        if slot.binding in read:
            local, cost = py.name("x"), values.costs.of(*slots[index + 1 :]) + 20
            loops.append((local, py.run(intrinsics.spent, py.call(few, row[-1]), cost), []))
            row[-1], names = py.group([local]), {**names, slot.binding: _meant(values, slot, local)}
    if loops:
        return choices.offer_rows, py.comprehension(py.group(row), loops)
    return choices.offer, row[0] if len(row) == 1 else py.call(Product, py.group(row))


def _slot(values: Expressions, slot: Slot, names: Names) -> ast.expr:
    py, pack = values.py, values.code.pack
    bounds = [values.lower(bound, names) for bound in (slot.least, slot.most) if bound]
    if slot.source is None:
        return py.call(intrinsics.between, *bounds)
    source = values.lower(slot.source, names)
    if slot.by_place:
        source = py.call(places_of, py.expr("z"), values.lower(slot.by_place, names), source)
    if not bounds:
        if slot.by_place:
            return source
        if slot.binding.type == CARDS:
            return py.call(one_of_each_lot, py.run(intrinsics.spent, source, 10), pack.alike)
        if slot.binding.type.kind != "card":
            return py.call(unique, source)
        if pack.has_copies or _may_repeat(slot.source):
            return py.call(one_of_each, source, pack.alike)
        return py.unshared(source)
    sizes = py.expr("-(-A // 1)", A=bounds[0]), py.expr("A // 1", A=bounds[1])
    if slot.by_place:
        return py.call(some_places, source, *sizes)
    if slot.each is None or slot.alike is None:
        return py.call(Subsets, source, *sizes, pack.alike if pack.has_copies else None)
    name, cards, least, most = (py.name(letter) for letter in "saaa")
    key = py.invoke(values.function(slot.alike, slot.each), py.expr("card"))
    keys = py.comprehension(key, [(py.expr("card"), cards, [])])
    py.define(
        name, [cards, least, most], py.code("return A", A=py.call(sets_alike, cards, least, most, pack.alike, keys))
    )
    return py.invoke(name, source, *sizes)


def _may_repeat(cards: Expr) -> bool:
    """Only cards that are listed by hand, or by `for`, can hold one card twice."""
    kinds = (Group, Over, Local, VariableValue)
    return any(isinstance(node, kinds) and node.type == CARDS for node in walk(cards))
