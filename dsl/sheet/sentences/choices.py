"""Choices in words. Where there are several, each is an item of a list that speaks to "you"."""

from dataclasses import replace

from ...base.english import capital, spoken
from ...typed.expressions import Constant, Expr, Local, Place, Use
from ...typed.steps import Ask, Assign, Choice, Move
from ..grammar.layout import Line, paragraph
from ..grammar.phrases import YOU, Noun, Piece, junction, quote, series
from ..plain.terms import flattened, is_item, mentions, sole
from ..voice import Voice
from . import actions
from .blanks import picked
from .loops import Teller, as_player, round_the_table

# Words of choices that can take what is chosen as their object.
_VERBS = {"play", "discard", "pass", "lay", "lead", "give", "keep", "pick", "show", "place", "throw", "return"}


def ask(voice: Voice, step: Ask, tell: Teller) -> list[Line]:
    if not (choices := [each for each in step.choices if each.word not in voice.book.removed]):
        return []
    only, choice = sole(step.who), choices[0]
    opening, asked = ("", voice.noun(only)) if only else round_the_table(voice, step.who, not step.at_once)
    opening = opening, "in secret and all at once," * (step.at_once and not only)
    opening = opening, "without telling anyone the choice," * step.secretly
    asked = asked if asked.key else asked.but(key=object())
    is_guarded = step.who.test is not None
    inner, chooser = as_player(voice, step.who, asked, *choices)
    if all(not (each.slots or each.steps or each.test or _wording(voice, each)) for each in choices):
        words = series((quote(spoken(each.word)) for each in choices), "or")
        return [Line((opening, asked.does("say", words)), guarded=is_guarded)]
    if choices[1:] or not choice.slots or _wording(voice, choice) or _tests(choice, of_slots=False):
        offers = tuple(_offer(inner, each, chooser, tell) for each in choices)
        head = asked.does("choose", "one of these") if offers[1:] else asked.does("do", "this")
        return [Line((opening, head), offers, ordered=False, guarded=is_guarded)]
    if asked is not YOU and len(choice.steps) <= _is_folded(choice):
        # All that they do fits one sentence, and only its rules speak to "you".
        first, *_ = _choice(voice.calling(step.who.item, asked), choice, asked, tell)
        _, *rules = _choice(inner, choice, chooser, tell)
        return [replace(first, words=(opening, first.words), guarded=is_guarded), *rules]
    lines = _choice(inner, choice, chooser, tell)
    return lines if asked is YOU else [Line((opening, asked.does("do", "this")), tuple(lines), guarded=is_guarded)]


def _wording(voice: Voice, choice: Choice) -> list[Line]:
    """Any other part of the same name has the better claim to it."""
    program = voice.book.program
    parts = (*program.phases, *program.procedures, *program.definitions, *program.variables, *program.zones.values())
    return [] if any(part.name == choice.word for part in parts) else voice.book.worded(choice.word)


def _offer(voice: Voice, choice: Choice, chooser: Noun, tell: Teller) -> Line:
    lines = _wording(voice, choice)
    if not lines:
        steps = _choice(voice, choice, chooser, tell) if choice.slots else tell(voice, choice.steps)
        lines = [*_condition(voice, _tests(choice, of_slots=False), chooser), *steps]
    return paragraph(lines or [Line("nothing changes")], capital(spoken(choice.word)), choice.word)


def _is_folded(choice: Choice) -> bool:
    """Whether the first step only says where what is chosen goes, and so is part of the choosing."""
    match choice.steps[:1], choice.slots:
        case (Move(cards=Local() as value),) | (Assign(verb="set", value=Local() as value),), (slot,):
            return is_item(value, slot.binding) and not mentions(getattr(choice.steps[0], "to", None), slot.binding)
        case _:
            return False


def _choice(voice: Voice, choice: Choice, chooser: Noun, tell: Teller) -> list[Line]:
    """A choice that is made with something. The first line tells the choosing."""
    words, rules, after = picked(voice, choice, chooser, choice.word if choice.word in _VERBS else "choose")
    verb, rest = "choose", tuple[Piece, ...]()
    match choice.steps[0] if _is_folded(choice) else None:
        case Move(to=Place(zone=zone)) as move if zone.name.startswith("discard") and choice.word == "discard":
            verb, rest = "discard", (actions.facing(voice, move.to, move.face_up),)
        case Move() as move:
            verb, rest = choice.word if choice.word in _VERBS else "move", (actions.destination(after, move),)
        case Assign(target=target):
            rest = "as", voice.noun(target).but(key=None)
        case _:
            pass
    rules += _condition(after, _tests(choice, of_slots=True), None)
    follow = [replace(each, follows=True) for each in rules]
    return [Line(chooser.does(verb, words, rest)), *follow, *tell(after, choice.steps[_is_folded(choice) :])]


def _tests(choice: Choice, of_slots: bool) -> list[Expr]:
    """The conditions on what is chosen, or else those on making the choice at all."""
    tests = flattened(choice.test, "and")
    return [test for test in tests if any(mentions(test, slot.binding) for slot in choice.slots) == of_slots]


def _condition(voice: Voice, tests: list[Expr], chooser: Noun | None) -> list[Line]:
    """With no `chooser`, it is a condition on what is chosen."""
    said, worded = list[Piece](), list[Line]()
    for test in tests:
        name = test.definition.name if isinstance(test, Use) else ""
        if name in voice.book.sentences:
            worded += voice.book.worded(name)
        elif name.startswith(("may_", "can_")) and voice.book.rules.simplifier.uses[name] == 1:
            said.append(voice.clause(voice.opened(test, cases=True)))
        elif not isinstance(test, Constant):
            said.append(voice.clause(test))
    head = chooser.does("may", "do this only if") if chooser else "this is allowed only if"
    return [Line((head, junction(said))), *worded] if said else worded
