"""Steps in words: one case for each verb. Whoever makes a choice or takes a turn is "you"."""

from dataclasses import replace
from typing import assert_never

from ...base.english import capital, spoken
from ...library.types import TRUTH
from ...typed import steps as typed
from ...typed.expressions import Call, Cases, Constant, Operation, Use
from ...typed.steps import Act, Announce, Assign, Do, If, Let, Move, Step, Steps
from ...typed.walk import walk
from ..authors import as_step, said_of
from ..grammar.layout import Line, by_cases, headed, sentences
from ..grammar.phrases import Piece, bare, quote, series
from ..phrases import names
from ..plain.terms import holds_at_once, number, outlasts, same
from ..voice import Voice
from . import actions, choices, loops

_LONG = 120  # an author's text of this length is printed once, however often its procedure is run


def tell(voice: Voice, steps: Steps) -> list[Line]:
    """The steps have been through the simplifier."""
    lines: list[Line] = []
    for at, (before, step) in enumerate(zip((None, *steps), steps, strict=False)):
        told, voice = _let(voice, step, steps[at + 1 :]) if isinstance(step, Let) else (_step(voice, step), voice)
        shuffled = step.values if isinstance(step, Act) and step.verb == "shuffle" else ()
        if isinstance(before, Move) and same((before.to,), shuffled):
            told, lines = [Line(("shuffle", voice.noun(before.cards), "into", voice.noun(before.to)))], lines[:-1]
        lines += [replace(line, part=line.part or voice.book.rules.homes.get(step.span, "")) for line in told]
        for node in walk(step):
            voice = voice.forgetting(node.target.variable) if isinstance(node, Assign) else voice
    return lines


def _step(voice: Voice, step: Step) -> list[Line]:
    match step:
        case (
            Act()
            | typed.Deal()
            | Move()
            | typed.Bet()
            | typed.Charge()
            | typed.Award()
            | typed.Pay()
            | typed.EndDeal()
            | Announce()
        ):
            return [Line(actions.SAID[type(step)](voice, step))]
        case typed.Stop():
            return [Line(voice.stop)]
        case typed.Ask():
            return choices.ask(voice, step, tell)
        case typed.For():
            return loops.for_each(voice, step, tell)
        case typed.Repeat():
            return loops.repeat(voice, step, tell)
        case Assign():
            return _assign(voice, step)
        case If():
            return _if(voice, step)
        case Do():
            return _do(voice, step)
        case typed.Say() | Let():
            return []
        case _:
            assert_never(step)


def _let(voice: Voice, step: Let, rest: Steps) -> tuple[list[Line], Voice]:
    """What has a name already needs no second one, unless the rest goes by both."""
    value, binding = step.value, step.binding
    if binding.type.kind == "truth":
        name = quote(spoken(binding.name))
        return sentences(("from here on,", name, "applies if right now", voice.clause(value))), voice
    said, name = voice.noun(value), names.noted(binding)
    if isinstance(value, Use) and not (value.player or value.arguments) and value.definition not in walk(*rest):
        return [Line(("work out", said, "now, and keep to that in the next steps"))], voice.calling(binding, said)
    return [Line(("at this point," * (not outlasts(value, rest)), name.does("be", said)))], voice


def _assign(voice: Voice, step: Assign) -> list[Line]:
    value = step.value
    if isinstance(value, Cases):
        test, result = value.cases[0]
        rest = replace(value, cases=value.cases[1:]) if value.cases[1:] else value.otherwise
        return _if(voice, If(step.span, test, (replace(step, value=result),), (replace(step, value=rest),)))
    if step.verb == "set" and isinstance(value, Operation) and value.operator in ("+", "*"):
        for own, other in (value.operands, value.operands[::-1]):
            if same(own, step.target) and (value.operator == "+" or number(other) == 2):
                step = replace(step, verb="add", value=other if value.operator == "+" else own)
    return [Line(actions.assign(voice, step))]


def _do(voice: Voice, step: Do) -> list[Line]:
    book, procedure, name = voice.book, step.procedure, step.procedure.name
    doer = procedure.player and step.player and voice.noun(step.player)
    given = names.arguments_of(voice, procedure.parameters, step.arguments)
    if name in book.removed:
        return []
    if name in book.phrases:
        return [Line(said_of(book.phrases[name], doer, given))]
    words = book.sentences.get(name, "")
    if words and (given or len(words) < _LONG or book.rules.simplifier.calls[name] < 2):
        book.worded(name, procedure)
        return [as_step(words, doer, given)]
    book.routines.setdefault(name, procedure)
    roles = [names.local(each).but(key=None, article="the") for each in procedure.parameters]
    tail = (", in which", series(n.does("be", value) for n, value in zip(roles, given.values(), strict=True)))
    is_evident = not roles[1:] and all(each.kind in ("card", "pile", "player", "list", "zone") for each in roles)
    tail = tuple(("for", value) for value in given.values()) if is_evident else tail
    rest: Piece = "the steps under", quote(capital(spoken(name))), tail
    return [Line(doer.does("follow", rest) if doer else ("follow", rest))]


def _if(voice: Voice, step: If) -> list[Line]:
    test, inner = step.test, step.steps[0] if step.steps else None
    if inner is None:
        return _if(voice, If(step.span, Operation(TRUTH, test.span, "not", (test,)), step.otherwise, ()))
    if isinstance(inner, If) and not (step.steps[1:] or step.otherwise or inner.otherwise):
        return _if(voice, replace(inner, test=Operation(TRUTH, test.span, "and", (test, inner.test))))
    if holds_at_once(test) and not voice.book.rules.has_deals:
        return tell(voice, step.steps)
    match test:
        case Operation(operator="is", operands=(Call(name="count", arguments=(Use() as few,)), Constant(value=1))) if (
            not (few.player or few.arguments) and outlasts(few, step.steps)
        ):
            within = voice.calling(f"only {few.definition.name}", bare(""))
        case _:
            within = voice
    lines, rest = [headed(("if", voice.clause(step.test)), tell(within, step.steps))], step.otherwise
    while len(rest) == 1 and isinstance(inner := rest[0], If) and inner.steps:
        lines.append(headed(("if", voice.clause(inner.test)), tell(voice, inner.steps)))
        rest = inner.otherwise
    return by_cases(lines, [headed("otherwise", tell(voice, rest))] if rest else [])
