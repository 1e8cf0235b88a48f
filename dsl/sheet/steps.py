"""Steps in words: one case for each verb. Whoever makes a choice or takes a turn is "you"."""

from dataclasses import replace
from typing import assert_never

from ..expressions import Call, Constant, Expr, Local, Operation, Select, VariableValue
from ..steps import (
    Announce,
    Ask,
    Assign,
    Award,
    Bet,
    Charge,
    Choice,
    Deal,
    Do,
    EndDeal,
    For,
    If,
    Leave,
    Let,
    Move,
    Pay,
    Repeat,
    Show,
    Shuffle,
    Step,
    Steps,
    Stop,
    Swap,
)
from ..walking import walk
from . import actions, nouns, selections
from .document import Item
from .english import THEY, YOU, Noun, capital, in_words, said_of, spoken
from .layout import Told, as_clause, listed, notes_of, paragraph, under
from .picking import picked
from .simplifying import mentions, same
from .voice import Voice

# Words of choices that can take what is chosen as their object.
_TAKE_OBJECTS = {"play", "discard", "pass", "lay", "lead", "give", "take", "keep", "pick", "choose", "name", "show"}


def tell(voice: Voice, steps: Steps) -> list[Told]:
    """The steps have been through the simplifier."""
    told: list[Told] = []
    for step in steps:
        said = _step(voice, step)
        if notes := voice.book.take_notes():
            said = [*said[:-1], (said[-1] if said else Told("")).noting(notes)]
        told += said
        for node in walk(step):
            if isinstance(node, Assign):
                voice = voice.forgetting(node.target.variable)
    return told


def _step(voice: Voice, step: Step) -> list[Told]:
    match step:
        case Deal():
            return [Told(actions.deal(voice, step))]
        case Move():
            return [Told(actions.move(voice, step))]
        case Swap():
            return [Told(actions.swap(voice, step))]
        case Show():
            return [Told(actions.show(voice, step))]
        case Shuffle():
            return [Told(f"shuffle {voice.noun(step.zone)}")]
        case Ask():
            return _ask(voice, step)
        case Bet():
            return [Told(actions.bet(voice, step))]
        case Charge():
            return [] if nouns.number(step.amount) == 0 else [Told(actions.charge(voice, step))]
        case Award():
            return [] if nouns.number(step.amount) == 0 else [Told(actions.award(voice, step))]
        case Pay():
            return [] if nouns.number(step.amount) == 0 else [Told(actions.pay(voice, step))]
        case Leave():
            return [Told(actions.leave(voice, step))]
        case Let():
            return [Told(actions.let(voice, step))]
        case Assign():
            return _assign(voice, step)
        case Announce():
            return [Told(actions.announce(voice, step))]
        case If():
            return _if(voice, step)
        case For():
            return _for(voice, step)
        case Repeat():
            return _repeat(voice, step)
        case Stop():
            return [Told("stop repeating these steps")]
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
    told = Told(actions.assign(voice, step))
    book.introduced.add(variable)
    return [told]


def _do(voice: Voice, step: Do) -> Told:
    book, procedure = voice.book, step.procedure
    names = [parameter.name for parameter in procedure.parameters]
    if procedure.name in book.phrases:
        phrase = book.phrases[procedure.name]
        phrase = said_of(voice.noun(step.player), phrase) if step.player else phrase
        return Told(nouns.with_arguments(voice, phrase, names, step.arguments))
    if text := book.worded(procedure.name):
        said = [(name, value) for name, value in zip(names, step.arguments, strict=True) if f"{{{name}}}" in text]
        return Told("", (nouns.with_arguments(voice, text, [n for n, _ in said], tuple(v for _, v in said)),))
    book.routines.setdefault(procedure.name, procedure)
    words = nouns.with_arguments(
        voice, f"follow the steps under “{capital(spoken(procedure.name))}”", names, step.arguments
    )
    return Told(voice.noun(step.player).does(words) if step.player else words)


def _if(voice: Voice, step: If) -> list[Told]:
    if all(_is_idle(voice, each) for each in step.steps):
        if all(_is_idle(voice, each) for each in step.otherwise):
            return []
        step = If(step.span, Operation(step.test.type, step.span, "not", (step.test,)), step.otherwise, ())
    if len(step.steps) == 1 and isinstance(inner := step.steps[0], If) and not inner.otherwise and not step.otherwise:
        both = Operation(step.test.type, step.span, "and", (step.test, inner.test))
        return _if(voice, replace(inner, test=both))
    if _only_guards(step):
        return tell(voice, step.steps)
    head = f"if {voice.clause(step.test)}"
    if head == "if this is the first deal":
        if voice.book.program.until is None:
            return tell(voice, step.steps)
        head = "in the first deal only"
    notes = voice.book.take_notes()
    body, rest = tell(voice, step.steps), tell(voice, step.otherwise)
    told = [under(head, body).noting(notes)] if body else []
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
        case If(test=Operation(operator="is not empty", operands=(who,)), steps=(Leave() as leave,), otherwise=()):
            return same(who, leave.who)
        case _:
            return False


def _order(voice: Voice, who: Select) -> str:
    start = voice.noun(who.start) if who.start else "the dealer's left"
    return f"clockwise from {start}"


def _for(voice: Voice, step: For) -> list[Told]:
    each, steps = step.each, step.steps
    if len(steps) == 1 and isinstance(inner := steps[0], If) and not inner.otherwise:
        test = Operation(inner.test.type, inner.span, "and", (each.test, inner.test)) if each.test else inner.test
        each, steps = replace(each, test=test), inner.steps
    if each.item.type.kind != "player":
        head = f"for each {selections.describe(voice, each, many=False)}"
        body = tell(voice.calling(each.item, Noun(f"that {nouns.thing(each.item.type)}")), steps)
        return [under(head, body)] if body else []
    who = actions.subject(voice, each)
    if len(steps) <= 3 and not any(isinstance(inner, If | For | Repeat | Ask | Do) for inner in steps):
        body = tell(voice.calling(each.item, THEY), steps)
        if not body:
            return []
        if all(told.clause.startswith("they ") for told in body):
            first, *later = (told.clause[5:] for told in body)
            parts = [Told(who.does(first)), *(Told(Noun("").does(action).strip()) for action in later)]
            return [Told(as_clause(parts) or "", notes_of(body))] if as_clause(parts) else [under(f"for {who}", body)]
        return [under(f"for {who}", body)]
    body = tell(voice.calling(each.item, YOU), steps)
    return [listed(f"{who} in turn, {_order(voice, each)}, does this", body)] if body else []


def _repeat(voice: Voice, step: Repeat) -> list[Told]:
    first = step.steps[0] if step.steps else None
    if isinstance(first, Assign) and (side := actions.rotation(first)) and _is_asked(first.target, step.steps):
        return [_turns(voice, step, first.target, side)]
    count = nouns.number(step.value)
    if step.how == "times" and count == 1:
        return tell(voice, step.steps)
    if step.how == "times":
        times = (
            "twice" if count == 2 else f"{in_words(count)} times" if count else nouns.amount(voice, step.value, "time")
        )
        body = tell(voice, step.steps)
        return [listed(f"do this {times}", body)] if body else []
    if isinstance(step.value, Constant):
        head = "repeat these steps"
    elif step.how == "while":
        head = f"as long as {voice.clause(step.value)}"
    else:
        head = f"play rounds like this until, at the end of one, {voice.clause(step.value)}"
    notes = voice.book.take_notes()
    body = tell(voice, step.steps)
    if head.startswith("as long as"):
        return [(under(head, body) if as_clause(body) else listed(f"{head}, repeat these steps", body)).noting(notes)]
    return [listed(head, body).noting(notes)]


def _is_asked(role: VariableValue, steps: Steps) -> bool:
    """Whether the holder of the role has a choice of their own to make."""
    return any(isinstance(node, Ask) and same(actions.sole(node.who), role) for node in walk(*steps, follow=False))


def _turns(voice: Voice, step: Repeat, role: VariableValue, side: str) -> Told:
    """A loop that begins by passing a role on is players taking turns."""
    start = "the dealer" if actions.starts_with_dealer(voice, role) else str(voice.noun(role))
    if start == "the dealer":
        voice.book.explained.add(role.variable)
    voice.book.introduced.add(role.variable)
    head = (
        f"players take turns {'clockwise' if side == 'left' else 'anticlockwise'}, starting on {Noun(start).owns(side)}"
    )
    if step.how == "times":
        head += f", for {nouns.amount(voice, step.value, 'turn')}"
    elif step.how == "until":
        ending = voice.also_calling(role.variable, Noun("the player who took it"))
        head += f", until after some turn {ending.clause(step.value)}"
    elif not isinstance(step.value, Constant):
        ending = voice.also_calling(role.variable, Noun("the last to play"))
        head += f", until {ending.clause(step.value, False)}"
    notes = voice.book.take_notes()
    body = tell(voice.calling(role.variable, YOU), step.steps[1:])
    turn = under("on your turn", body)
    return replace(turn, clause=head, after=(*notes, turn.text), complex=True)


def _ask(voice: Voice, step: Ask) -> list[Told]:
    who, only = step.who, actions.sole(step.who)
    asked = _asked(voice, who)
    how = "" if only else "in secret and all at once, " if step.at_once else f"in turn, {_order(voice, who)}, "
    choice = step.choices[0]
    is_plain = len(step.choices) == 1 and choice.word not in voice.book.program.wording and choice.slots
    pronoun = YOU if asked == YOU or not is_plain else THEY
    inner = voice.also_calling(who.item, YOU) if asked == YOU else voice.calling(who.item, pronoun)
    if isinstance(only, Local):
        inner = inner.also_calling(only.binding, pronoun)
    elif isinstance(only, VariableValue) and only.owner is None:
        inner = inner.also_calling(only.variable, pronoun)
    if is_plain:
        first, *rest = _choice(inner, choice, pronoun, must=True)
        clause = how + asked.does(first.clause)
        if rest and not only and not as_clause([first, *rest]):
            return [replace(first, clause=clause), listed("for each of them", rest)]
        if rest and not only:
            return [Told(clause, (*first.after, under("then", rest).text.replace("Then, ", "Then ")))]
        return [replace(first, clause=clause), *rest]
    notes = voice.book.take_notes()
    items = tuple(_offer(inner, each) for each in step.choices)
    head = how + asked.does("choose one of these" if len(items) > 1 else "do this")
    return [Told(head, notes, items, ordered=False)]


def _asked(voice: Voice, who: Select) -> Noun:
    match who:
        case Select(source=Call(name="players"), test=Operation(operator="is not", operands=(Local(), other))) if (
            who.start and same(other, who.start)
        ):
            return Noun("each other player")
        case _:
            return actions.subject(voice, who)


def _offer(voice: Voice, choice: Choice) -> Item:
    lead, book = capital(spoken(choice.word)), voice.book
    is_part = any(part.name == choice.word for part in (*book.program.phases, *book.program.procedures))
    if not is_part and (text := book.worded(choice.word)):
        return Item(text, lead)
    body = _choice(voice, choice, YOU, must=False)
    if choice.slots:
        body[0] = replace(body[0], clause=YOU.does(body[0].clause))
    return paragraph(lead, body)


def _choice(voice: Voice, choice: Choice, chooser: Noun, must: bool) -> list[Told]:
    """With slots, the first clause lacks its subject."""
    pick, steps = picked(voice, choice, chooser), choice.steps
    rule = _condition(pick.voice, choice, chooser) if choice.test and not isinstance(choice.test, Constant) else ()
    if not choice.slots:
        body = tell(voice, steps) or [Told("nothing changes")]
        return (
            [Told("", rule), *body]
            if any(told.items for told in body) and rule
            else [*body[:-1], body[-1].noting(rule)]
        )
    is_cards = "card" in (choice.slots[0].binding.type.kind, choice.slots[0].binding.type.item.kind)
    verb = choice.word if choice.word in _TAKE_OBJECTS and must else "choose"
    action = f"{verb} {pick.words}"
    if steps and isinstance(move := steps[0], Move) and len(choice.slots) == 1 and is_cards:
        if actions.is_chosen(move.cards, choice.slots[0].binding):
            verb = choice.word if choice.word in _TAKE_OBJECTS else "move"
            where = actions.destination(pick.voice, move)
            where = where.partition(" to ")[0] if verb == "discard" and "discard" in where else where
            action, steps = f"{verb} {pick.words} {where}", steps[1:]
    notes = voice.book.take_notes()
    return [Told(action, (*pick.rules, *rule, *notes)), *tell(pick.voice, steps)]


def _condition(voice: Voice, choice: Choice, chooser: Noun) -> tuple[str, ...]:
    book, parts = voice.book, list[Expr]()
    worded: list[str] = []
    for part in nouns.flattened(choice.test, "and") if choice.test else ():
        name = getattr(getattr(part, "definition", None), "name", "")
        if name in book.sentences:
            worded.append(book.worded(name))
        else:
            parts.append(part)
    if not parts:
        return tuple(worded)
    test = parts[0]
    for part in parts[1:]:
        test = Operation(test.type, test.span, "and", (test, part))
    is_about_pick = any(mentions(test, slot.binding) for slot in choice.slots)
    opening = "This is allowed" if is_about_pick else capital(chooser.does("may choose this"))
    return (f"{opening} only if {voice.clause(test)}.", *worded, *book.take_notes())
