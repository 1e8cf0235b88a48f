"""Steps in words: one case for each verb. Whoever makes a choice or takes a turn is "you"."""

import re
from dataclasses import replace
from typing import assert_never

from ...base.english import capital, said_of, series, spoken
from ...typed.expressions import Cases, Constant, Operation, Use
from ...typed.steps import (
    Act,
    Announce,
    Ask,
    Assign,
    Award,
    Bet,
    Charge,
    Deal,
    Do,
    EndDeal,
    For,
    If,
    Let,
    Move,
    Pay,
    Repeat,
    Say,
    Step,
    Steps,
    Stop,
)
from ...typed.walk import walk
from ..paragraphs import Told, under
from ..phrases import nouns, terms
from ..simplifier import same
from ..voice import Voice
from . import actions, choices, loops

_LONG = 120  # an author's text of this length is printed once, however often its procedure is run


def tell(voice: Voice, steps: Steps) -> list[Told]:
    """The steps have been through the simplifier."""
    told: list[Told] = []
    for before, step in zip((None, *steps), steps, strict=False):
        if (
            isinstance(before, Move)
            and isinstance(step, Act)
            and step.verb == "shuffle"
            and same((before.to,), step.values)
        ):
            told[-1] = Told(f"shuffle {voice.noun(before.cards)} into {voice.noun(before.to)}")
        elif isinstance(step, Let) and isinstance(step.value, Use) and step.value.type.kind == "player":
            voice = voice.also_calling(step.binding, voice.noun(step.value))  # one name is enough
        else:
            told += _step(voice, step)
        for node in walk(step):
            if isinstance(node, Assign):
                voice = voice.forgetting(node.target.variable)
    return told


def _step(voice: Voice, step: Step) -> list[Told]:
    match step:
        case Act():
            return [Told(actions.act(voice, step))]
        case Deal():
            return [Told(actions.deal(voice, step))]
        case Move():
            return [Told(actions.move(voice, step))]
        case Ask():
            return choices.ask(voice, step, tell)
        case Bet():
            return [Told(actions.bet(voice, step))]
        case Charge():
            return [] if terms.number(step.amount) == 0 else [Told(actions.charge(voice, step))]
        case Award():
            return [] if terms.number(step.amount) == 0 else [Told(actions.award(voice, step))]
        case Pay():
            return [] if terms.number(step.amount) == 0 else [Told(actions.pay(voice, step))]
        case Let():
            return [Told(actions.let(voice, step))]
        case Assign():
            return _assign(voice, step)
        case Announce():
            return [Told(actions.announce(voice, step))]
        case Say():
            return []
        case If():
            return _if(voice, step)
        case For():
            return loops.for_each(voice, step, tell)
        case Repeat():
            return loops.repeat(voice, step, tell)
        case Stop():
            return [Told("stop here, and do not repeat these steps")]
        case Do():
            return [_do(voice, step)]
        case EndDeal():
            return [Told(actions.end_deal(voice, step))]
        case _:
            assert_never(step)


def _assign(voice: Voice, step: Assign) -> list[Told]:
    book, variable = voice.book, step.target.variable
    if variable in book.idle:
        return []
    value, target = step.value, step.target
    if step.verb == "set" and isinstance(value, Cases):
        test, result = value.cases[0]
        rest = replace(value, cases=value.cases[1:]) if value.cases[1:] else value.otherwise
        return _if(voice, If(step.span, test, (replace(step, value=result),), (replace(step, value=rest),)))
    if step.verb == "set" and value.type.kind == "truth" and not isinstance(value, Constant):
        yes, no = ((replace(step, value=Constant(value.type, value.span, holds)),) for holds in (True, False))
        return _if(voice, If(step.span, value, yes, no))
    if (
        step.verb == "set"
        and isinstance(value, Operation)
        and value.operator == "+"
        and same(value.operands[0], target)
    ):
        step = replace(step, verb="add", value=value.operands[1])
    told = Told(actions.assign(voice, step))
    book.introduced.add(variable)
    return [told]


def _do(voice: Voice, step: Do) -> Told:
    book, procedure = voice.book, step.procedure
    doer = procedure.player and step.player and voice.noun(step.player)
    if phrase := book.phrases.get(procedure.name):
        return Told(nouns.with_arguments(voice, said_of(doer, phrase) if doer else phrase, procedure, step.arguments))
    text = book.worded(procedure.name, procedure)
    if text and (procedure.parameters or len(text) < _LONG or book.calls[procedure.name] < 2):
        text = nouns.with_arguments(voice, text, procedure, step.arguments)
        is_clause = re.fullmatch(r"(You|The|Each|Everyone) [^.!?;]*\.", text)
        return Told(text[0].lower() + text[1:-1]) if is_clause else Told("", (text,))
    book.routines.setdefault(procedure.name, procedure)
    given = [
        f"{voice.noun(value)} as the {spoken(each.name)}" if value.type.kind == "number" else str(voice.noun(value))
        for each, value in zip(procedure.parameters, step.arguments, strict=True)
    ]
    words = f"follow the steps under “{capital(spoken(procedure.name))}”" + f", with {series(given)}" * bool(given)
    return Told(doer.does(words) if doer else words)


def _if(voice: Voice, step: If) -> list[Told]:
    if all(_is_idle(voice, each) for each in step.steps):
        if all(_is_idle(voice, each) for each in step.otherwise):
            return []
        step = If(step.span, Operation(step.test.type, step.span, "not", (step.test,)), step.otherwise, ())
    if len(step.steps) == 1 and isinstance(inner := step.steps[0], If) and not inner.otherwise and not step.otherwise:
        both = Operation(step.test.type, step.span, "and", (step.test, inner.test))
        return _if(voice, replace(inner, test=both))
    step = _without_idle_test(step)
    if _only_guards(step):
        return tell(voice, step.steps)
    head = f"if {voice.clause(step.test)}"
    match step:
        case If(test=Operation(operator="is not empty", operands=(who,)), steps=(EndDeal() as end,), otherwise=()) if (
            same(who, end.winners)
        ):
            prize = "takes the pot at once; several share it" if voice.book.has_pot else "wins the deal at once"
            return [Told(f"{head}, that player {prize}", complex=True)]
        case _:
            pass
    if head == "if this is the first deal":
        until = voice.book.program.until and voice.plain(voice.book.program.until)
        if until is None or (isinstance(until, Constant) and until.value):
            return tell(voice, step.steps)
        head = "in the first deal only"
    body, rest = tell(voice, step.steps), tell(voice, step.otherwise)
    told = [under(head, body)] if body else []
    if not rest:
        return told
    if not body:
        return [under(f"if {voice.clause(step.test, False)}", rest)]
    if len(step.otherwise) == 1 and rest[0].clause.startswith("if "):
        return [*told, replace(rest[0], clause=f"otherwise, {rest[0].clause}"), *rest[1:]]
    return [*told, under("otherwise", rest)]


def _is_idle(voice: Voice, step: Step) -> bool:
    return isinstance(step, Assign) and step.target.variable in voice.book.idle


def _only_guards(step: If) -> bool:
    """Whether the test only asks if there is anyone for the one step to be about."""
    match step:
        case If(test=Operation(operator="is not empty", operands=(who,)), steps=(Act() as act,), otherwise=()):
            return same((who,), act.values)
        case _:
            return False


def _without_idle_test(step: If) -> If:
    """There is no need to ask whether a mark is missing before making it."""
    match step.test, step.steps, step.otherwise:
        case Operation(operator="and", operands=(Operation(operator="not") as missing, test)), (Assign() as mark,), ():
            is_made = isinstance(mark.value, Constant) and mark.value.value is True
            return replace(step, test=test) if is_made and same(missing.operands[0], mark.target) else step
        case _:
            return step
