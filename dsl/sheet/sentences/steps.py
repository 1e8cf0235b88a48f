"""Steps in words: one case for each verb. Whoever makes a choice or takes a turn is "you"."""

from dataclasses import replace
from typing import assert_never

from ...base.english import capital, spoken
from ...library.types import TRUTH
from ...typed import steps as typed
from ...typed.expressions import Cases, Constant, Operation
from ...typed.steps import Act, Announce, Assign, Do, If, Move, Step, Steps
from ...typed.walk import walk
from ..authors import as_step, said_of
from ..grammar.layout import Line, by_cases, headed
from ..grammar.phrases import Piece, quote, series
from ..phrases import names
from ..plain.terms import holds_at_once, same
from ..voice import Voice
from . import actions, choices, loops

_LONG = 120  # an author's text of this length is printed once, however often its procedure is run


def tell(voice: Voice, steps: Steps) -> list[Line]:
    """The steps have been through the simplifier."""
    lines: list[Line] = []
    for before, step in zip((None, *steps), steps, strict=False):
        told = _step(voice, step)
        shuffled = step.values if isinstance(step, Act) and step.verb == "shuffle" else ()
        if isinstance(before, Move) and same((before.to,), shuffled):
            told, lines = [Line(("shuffle", voice.noun(before.cards), "into", voice.noun(before.to)))], lines[:-1]
        lines += [replace(line, part=line.part or voice.book.rules.homes.get(step.span, "")) for line in told]
        for node in walk(step):
            voice = voice.forgetting(node.target.variable) if isinstance(node, Assign) else voice
    return lines


def _step(voice: Voice, step: Step) -> list[Line]:
    match step:
        case Act():
            return [Line(actions.act(voice, step))]
        case typed.Deal():
            return [Line(actions.deal(voice, step))]
        case Move():
            return [Line(actions.move(voice, step))]
        case typed.Bet():
            return [Line(actions.bet(voice, step))]
        case typed.Charge():
            return [Line(actions.charge(voice, step))]
        case typed.Award():
            return [Line(actions.award(voice, step))]
        case typed.Pay():
            return [Line(actions.pay(voice, step))]
        case typed.Let():
            return [Line(actions.let(voice, step))]
        case typed.EndDeal():
            return [Line(actions.end_deal(voice, step))]
        case Announce():
            return [Line(actions.announce(voice, step))]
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
        case typed.Say():
            return []
        case _:
            assert_never(step)


def _assign(voice: Voice, step: Assign) -> list[Line]:
    value = step.value
    if step.target.type == TRUTH and not isinstance(value, Constant):
        value = Cases(TRUTH, step.span, ((value, Constant(TRUTH, step.span, True)),), Constant(TRUTH, step.span, False))
    if isinstance(value, Cases):
        test, result = value.cases[0]
        rest = replace(value, cases=value.cases[1:]) if value.cases[1:] else value.otherwise
        return _if(voice, If(step.span, test, (replace(step, value=result),), (replace(step, value=rest),)))
    if step.verb == "set" and isinstance(value, Operation) and value.operator == "+":
        step = replace(step, verb="add", value=value.operands[1]) if same(value.operands[0], step.target) else step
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
    roles = zip(given.values(), map(names.local, procedure.parameters), strict=True)
    values = [(value, "" if role.one in ("card", "cards", "pile") else ("as", role)) for value, role in roles]
    rest: Piece = "the steps under", quote(capital(spoken(name))), (", with", series(values)) if values else ""
    return [Line(doer.does("follow", rest) if doer else ("follow", rest))]


def _if(voice: Voice, step: If) -> list[Line]:
    test, inner = step.test, step.steps[0] if step.steps else None
    if inner is None:
        return _if(voice, If(step.span, Operation(TRUTH, test.span, "not", (test,)), step.otherwise, ()))
    if isinstance(inner, If) and not (step.steps[1:] or step.otherwise or inner.otherwise):
        return _if(voice, replace(inner, test=Operation(TRUTH, test.span, "and", (test, inner.test))))
    if holds_at_once(test) and not voice.book.rules.has_deals:
        return tell(voice, step.steps)
    lines, rest = [headed(("if", voice.clause(step.test)), tell(voice, step.steps))], step.otherwise
    while len(rest) == 1 and isinstance(inner := rest[0], If) and inner.steps:
        lines.append(headed(("if", voice.clause(inner.test)), tell(voice, inner.steps)))
        rest = inner.otherwise
    return by_cases(lines, [headed("otherwise", tell(voice, rest))] if rest else [])
