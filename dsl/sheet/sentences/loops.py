"""Loops in words: going round the table, taking turns, and doing something again."""

from collections.abc import Callable
from dataclasses import replace

from ...base.cards import Number
from ...base.english import in_words
from ...typed.expressions import Best, Call, Constant, Expr, Operation, Select, Use, VariableValue
from ...typed.steps import Ask, Assign, Do, EndDeal, For, If, Repeat, Steps, Stop
from ...typed.walk import walk
from ..grammar.layout import Line, headed
from ..grammar.phrases import YOU, Aside, Noun, Piece, junction, series
from ..phrases import lists, names, nouns
from ..plain.terms import conjunction, flattened, is_item, mentions, number, same, size, sole
from ..voice import Voice, name_of
from . import actions

_SIMPLE = 12  # the most nodes of a step that is told of "each player" and not of "you"
Teller = Callable[[Voice, Steps], list[Line]]


def as_player(voice: Voice, who: Select, called: Noun, *inner: object) -> tuple[Voice, Noun]:
    """Whoever acts is "you", unless the steps still speak of the one who was."""
    only = sole(who)
    if called is YOU:
        return voice.calling(who.item, YOU), YOU
    if not voice.speaks_of_you(*inner):
        return voice.addressing(who.item, name_of(only)), YOU
    that = called if only and not called.after else names.marker(who.item)
    return voice.calling(who.item, that), that


def round_the_table(voice: Voice, who: Select, in_turn: bool = True) -> tuple[Piece, Noun]:
    """What opens the sentence, and its subject. A test that is about nobody in particular goes in front."""
    tests = flattened(who.test, "and")
    own = [test for test in tests if mentions(test, who.item)]
    general = [voice.clause(test) for test in tests if test not in own]
    proviso = ("but only while" if in_turn else "if", junction(general), ",") if general else ""
    start: Piece = (", starting with", voice.noun(who.start)) if who.start else "from the dealer's left"
    others = [each for each in own if isinstance(each, Operation) and each.operator == "is not"]
    if first := [each for each in others if is_item(each.operands[0], who.item) and same(each.operands[1], who.start)]:
        own, start = [each for each in own if each not in first], ("from", voice.noun(who.start or who).owns("left"))
    subject = actions.subject(voice, replace(who, start=None, test=conjunction(own)))
    subject = subject.but(before=("other", *subject.before)) if first else subject
    turns = ("in turn", start, ",") if who.start or _is_clockwise(voice, who.source) else "one after another,"
    return (turns if in_turn else "", proviso), subject


def _is_clockwise(voice: Voice, players: Expr) -> bool:
    """Whether they are sure to be listed from the dealer's left, since turns go in the order of the list."""
    match players:
        case Call(name="players" | "seated" | "winners" | "team"):
            return True
        case Select(source=source, start=None) | Best(source=source):
            return _is_clockwise(voice, source)
        case Operation(operator="without", operands=(source, _)) | Call(name="first" | "top", arguments=(source, _)):
            return _is_clockwise(voice, source)
        case Use():
            return _is_clockwise(voice, voice.book.rules.simplifier.body(players.definition))
        case _:
            return False


def for_each(voice: Voice, step: For, tell: Teller) -> list[Line]:
    each, steps = step.each, step.steps
    if only := sole(each):
        inner, _ = as_player(voice, each, who := voice.noun(only), *steps)
        body = tell(inner, steps)
        return body if who is YOU else [Line(who.does("do", "this"), tuple(body), guarded=True)]
    if len(steps) == 1 and isinstance(test := steps[0], If) and not test.otherwise:
        each, steps = replace(each, test=conjunction([*flattened(each.test, "and"), test.test])), test.steps
    if each.test is None and (values := _numbers(each.source)):
        name = names.title(each.item.name, each.item.type)
        head = f"do this {_times(len(values))}, with", name, "as", series(map(str, values), "and then")
        return [Line(head, tuple(tell(voice.calling(each.item, name), steps)), guarded=True)]
    if each.item.type.kind != "player":
        one, inner = names.each_of(voice, each.item, lists.one_of(voice, each).counted("each"))
        return [headed(("for", one), tell(inner, steps))]
    doer = sole(steps[0].who) if isinstance(steps[0], Ask) else steps[0].player if isinstance(steps[0], Do) else None
    is_asked = doer is not None and is_item(doer, each.item)
    is_simple = not (steps[1:] or isinstance(steps[0], If | For | Repeat | Ask | Do)) and size(steps[0]) <= _SIMPLE
    tests = (node.test for node in walk(steps[0], follow=False) if isinstance(node, Select))
    is_tested = any(mentions(test, each.item) for test in tests if test) and not is_asked
    opening, who = round_the_table(voice, each, each.start is not None or not is_simple)
    if (is_simple or (is_asked and not steps[1:])) and mentions(steps[0], each.item) and not (who.after or is_tested):
        first, *rest = tell(voice.calling(each.item, who), steps) or [Line()]
        if first.words and (is_asked or not rest):
            return [replace(first, words=(opening, first.words)), *rest]
    if is_simple:
        inner = voice.calling(each.item, names.marker(each.item).but(key=who.key))
        return [headed((opening, "for", who), tell(inner, steps))]
    inner, _ = as_player(voice, each, who, *steps)
    return [Line((opening, who.does("do", "this")), tuple(tell(inner, steps)), guarded=True)]


def repeat(voice: Voice, step: Repeat, tell: Teller) -> list[Line]:
    first = step.steps[0]
    if isinstance(first, Assign) and (side := actions.rotation(first)) and _acts(first.target, step.steps):
        return _turns(voice, step, first.target, side, tell)
    is_choosing = isinstance(first, Ask) and not step.steps[1:] and sole(first.who) is not None
    body = tell(replace(voice, stop="you choose no more" if is_choosing else "the repeating ends here"), step.steps)
    if step.how == "times" or isinstance(step.value, Constant):
        times = _times(count) if (count := number(step.value)) else nouns.amount(voice, step.value, "time")
        how_often = ("up to" * (count != 1 and _ends_early(step)), times) if step.how == "times" else "again and again"
        return [Line(("do this", how_often), tuple(body), guarded=True)]
    if step.how == "while":
        head = "again and again," * is_choosing, "as long as", voice.clause(step.value)
        return [headed(head, body, ", do this" if is_choosing else ", repeat this")]
    return [Line(("do this, and repeat it until", voice.clause(step.value)), tuple(body), guarded=True)]


def _acts(role: VariableValue, steps: Steps) -> bool:
    """Whether the holder of the role has something of their own to do."""
    nodes = list(walk(*steps, follow=False))
    doers = [sole(node.who if isinstance(node, Ask) else node.each) for node in nodes if isinstance(node, Ask | For)]
    return any(same(each, role) for each in (*doers, *(node.player for node in nodes if isinstance(node, Do))))


def _turns(voice: Voice, step: Repeat, role: VariableValue, side: str, tell: Teller) -> list[Line]:
    """A loop that begins by passing a role on is players taking turns."""
    book, variable = voice.book, role.variable
    sets = (node for node in book.rules.nodes if isinstance(node, Assign) and node.target.variable is variable)
    is_first = variable.each_deal and next(sets).span == step.steps[0].span and variable not in book.turns
    start = voice.noun(voice.plain(book.program.variables[variable].value) if is_first else role)
    book.explained |= {variable} if is_first else set()
    book.turns.add(variable)
    head = f"players take turns {'clockwise' if side == 'left' else 'anticlockwise'}, starting on", start.owns(side)
    last = voice.calling(variable, Noun("last player").but(key=variable, kind="player"))
    if step.how == "times":
        end = "there are", "at most" * _ends_early(step), nouns.amount(voice, step.value, "turn")
    elif step.how == "until":
        end = "the turns end if, after your turn,", voice.addressing(variable).clause(step.value)
    else:
        end = "" if isinstance(step.value, Constant) else ("this goes on as long as", last.clause(step.value))
    body = tell(replace(voice.addressing(variable), stop="there are no more turns"), step.steps[1:])
    uses = (node.span for node in book.rules.nodes if isinstance(node, VariableValue) and node.variable is variable)
    is_named = variable.name in book.named or set(uses) - {n.span for n in walk(step) if isinstance(n, VariableValue)}
    turn = "on your turn", Aside(("as", voice.noun(role))) if is_named else ""
    return [Line(head), *[Line(end, follows=True)] * bool(end), replace(headed(turn, body), follows=True)]


def _ends_early(step: Repeat) -> bool:
    nodes = list(walk(*step.steps))
    inner = set(walk(*(node for node in nodes if isinstance(node, Repeat))))
    return any(isinstance(node, EndDeal) or (isinstance(node, Stop) and node not in inner) for node in nodes)


def _times(count: Number) -> str:
    return "once" if count == 1 else "twice" if count == 2 else f"{in_words(count)} times"


def _numbers(items: Expr) -> list[int]:
    """The numbers of a short list that is fixed."""
    match items:
        case Call(name="numbers", arguments=(Constant(value=int(low)), Constant(value=int(high)))) if high - low < 13:
            return list(range(low, high + 1))
        case Call(name="reversed", arguments=(inner,)):
            return _numbers(inner)[::-1]
        case Call(name="first", arguments=(inner, Constant(value=int(count)))):
            return _numbers(inner)[:count]
        case _:
            return []
