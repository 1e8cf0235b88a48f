"""Checks each step: a simple verb by its declaration, and the others by a case each."""

from dataclasses import replace

from ..base import limits
from ..base.source import Span
from ..diagnostics.report import TooMuchError
from ..library import verbs
from ..library.builtins import BUILTINS
from ..library.types import CARD, CARDS, NUMBER, PLAYER, PLAYERS, RANK, TRUTH, UNKNOWN, Type, join, list_of
from ..library.verbs import VERBS
from ..syntax.lexer import pieces, plain_name
from ..syntax.rule_set import Part
from ..syntax.tree import Phrase
from ..typed import steps as typed
from ..typed.expressions import (
    Binding,
    Call,
    Constant,
    Convert,
    Expr,
    Group,
    Local,
    Over,
    Place,
    Select,
    Use,
    VariableValue,
)
from ..typed.steps import Choice, Procedure, Step, Steps
from ..typed.walk import children, walk
from .blanks import blanks
from .calls import TYPES
from .coercion import fit, kept, mismatch, sure, try_fit, try_list
from .context import Context, Scope
from .values import arguments_for, condition, each, implied, opened, value, wanted


def steps(context: Context, phrases: tuple[Phrase, ...], scope: Scope) -> Steps:
    if phrases and scope.depth > limits.STEP_DEPTH:  # one file is held to this as it is read, but `inherited` adds up
        context.fail("limit/nesting", phrases[0].span, most=limits.STEP_DEPTH)
        raise TooMuchError
    scope = replace(scope, depth=scope.depth + 1)
    checked: list[Step] = []
    index = 0
    while index < len(phrases):
        phrase, end = phrases[index], index + 1
        if phrase.kind in ("if", "broken"):
            while end < len(phrases) and phrases[end].kind in ("else", "else_if") and phrases[end - 1].kind != "else":
                end += 1
        with context.deeper(phrase.span):
            step = (
                _branches(context, phrases[index:end], scope) if phrase.kind == "if" else _step(context, phrase, scope)
            )
            if step and phrase.body and phrase.body[0].kind == "reason":
                step = _with_reason(context, step, phrase, scope)
            for lost in phrases[index:end] if step is None else ():
                _check_under(context, lost, scope)
        if isinstance(step, typed.Let):
            scope = scope.bind(step.binding)
        elif phrase.kind == "broken":
            scope = _after_broken(context, phrase, scope)
        checked += [step] if step else []
        index = end
    return tuple(checked)


def _check_under(context: Context, lost: Phrase, scope: Scope) -> None:
    """Looks for more mistakes under a line that has one. Any new word in that line may have named something."""
    context.lost |= lost.kind in ("broken", "do", "set", "add")
    if not lost.body:
        return
    words = {piece.text for piece in pieces(lost.span.text)[: limits.LINE_WORDS] if piece.kind == "word"}
    new = sorted(word for word in {*words, "player"} if not context.part_named(word))
    new = [word for word in new if word not in BUILTINS and word not in context.zones]
    inner = replace(scope.bind(*(Binding(word, UNKNOWN, lost.span) for word in new)), in_repeat=True)
    if any(each.kind == "choice" for each in lost.body):
        _choices(context, lost.body, inner)
    else:
        steps(context, lost.body, inner)


def _after_broken(context: Context, phrase: Phrase, scope: Scope) -> Scope:
    """The step may have been a `let`, whose name should cause no second message."""
    name = "".join(plain_name(phrase.span.text).split()[1:2])
    is_new = name.isidentifier() and not context.part_named(name) and name not in scope.names
    return scope.bind(Binding(name, UNKNOWN, phrase.span)) if is_new else scope


def procedure(context: Context, part: Part, types: tuple[Type, ...], span: Span) -> Procedure:
    signature = (part, types)
    if signature in context.procedures:
        context.reuse(signature, span)
    else:
        player, parameters, scope = opened(part, types)
        with context.opening(signature):
            body = steps(context, part.body.body, scope)
        spoken_of = player if player in context.used else None
        context.procedures[signature] = Procedure(part.name, parameters, spoken_of, body, part.key)
    return context.procedures[signature]


def _step(context: Context, phrase: Phrase, scope: Scope) -> Step | None:
    span, kind = phrase.span, phrase.kind
    match kind:
        case "turn":
            return _turn(context, phrase, scope)
        case _ if kind in VERBS and VERBS[kind].slots:
            parts = zip(VERBS[kind].slots, phrase.parts, strict=True)
            return typed.Act(span, kind, tuple(_filled(context, *pair, scope) for pair in parts), _near(context, scope))
        case "deal":
            is_all = phrase[0].is_name("all") and "all" not in scope.names and not context.part_named("all")
            count = None if is_all else wanted(context, phrase[0], scope, NUMBER, "What is dealt")
            deck = Place(Type("zone", words=frozenset(("deck",))), span, context.zones["deck"], None)
            source = _place(context, value(context, phrase[1], scope), "Where to deal from") if phrase[1] else deck
            return typed.Deal(span, count, source, _receivers(context, phrase[2], scope), phrase[3].kind == "up")
        case "move" | "move_under":
            to = _place(context, value(context, phrase[1], scope), "Where the cards go")
            cards = _cards(context, phrase[0], scope, "What is moved or shown")
            return typed.Move(span, cards, to, phrase[2].kind == "up", kind == "move_under", _near(context, scope))
        case "ask":
            who, inner = _who(context, phrase[0], scope, "Who is asked")
            inner = replace(inner.bind(player=who.item), in_repeat=scope.in_repeat and not phrase[1])
            choices = _choices(context, phrase.body, inner)
            if not phrase.body:
                context.fail("shape/no-choices", span)
            return typed.Ask(span, who, bool(phrase[1]), choices, bool(phrase[2]))
        case "bet":
            return _bet(context, phrase, scope)
        case "post" | "collect":
            who, inner = _who(context, phrase[1], scope, "Who pays")
            is_dead = kind == "collect" and bool(phrase[2])
            return typed.Charge(span, _chips(context, phrase[0], inner), who, kind == "post", is_dead)
        case "award":
            who, inner = _who(context, phrase[1], scope, "Who gets the chips")
            return typed.Award(span, _chips(context, phrase[0], inner), who, phrase[1].kind != "each")
        case "pay":
            return _pay(context, phrase, scope)
        case "let":
            result = kept(value(context, phrase[1], scope))
            return typed.Let(span, Binding(phrase[0].text, result.type, phrase[0].span), result)
        case "set" | "add" | "subtract":
            return _assign(context, phrase, scope)
        case "announce":
            return _announce(context, phrase, scope)
        case "tell":
            return _tell(context, phrase, scope)
        case "say":
            return typed.Say(span, _speech(context, phrase, scope))
        case "for":
            items = each(context, phrase[0], scope)
            inner = scope.bind(items.item) if items.type != UNKNOWN else scope.bind(items.item, player=items.item)
            return typed.For(span, items, steps(context, phrase.body, inner))
        case "repeat_while" | "repeat_until" | "repeat_times":
            how = "times" if kind == "repeat_times" else "while" if kind == "repeat_while" else "until"
            type, role = (NUMBER, "How many times") if how == "times" else (TRUTH, "A condition")
            test = wanted(context, phrase[0], scope, type, role)
            return typed.Repeat(span, how, test, steps(context, phrase.body, replace(scope, in_repeat=True)))
        case "stop":
            if not scope.in_repeat:
                context.fail("misplaced/stop", span)
            return typed.Stop(span)
        case "do":
            return _do(context, phrase, scope)
        case "end" if phrase[0].is_name("nobody") and "nobody" not in scope.names and not context.part_named("nobody"):
            return typed.EndDeal(span, Constant(PLAYERS, phrase[0].span, ()))
        case "end":
            return typed.EndDeal(span, wanted(context, phrase[0], scope, PLAYERS, "Who wins") if phrase[0] else None)
        case "else" | "else_if":
            context.fail("misplaced/else", span)
            return None
        case _:
            return None


def _filled(context: Context, slot: verbs.Slot, phrase: Phrase, scope: Scope) -> Expr | None:
    match slot.kind:
        case _ if not phrase:
            return None
        case "flag":
            return Constant(TRUTH, phrase.span, True)
        case "cards":
            return _cards(context, phrase, scope, slot.role)
        case "place":
            return _place(context, value(context, phrase, scope), slot.role)
        case "player" | "players" | "number":
            return wanted(context, phrase, scope, TYPES[slot.kind], slot.role)


def _branches(context: Context, chain: tuple[Phrase, ...], scope: Scope) -> typed.If:
    first, rest = chain[0], chain[1:]
    test = wanted(context, first[0], scope, TRUTH, "A condition")
    body = steps(context, first.body, scope)
    if rest and rest[0].kind == "else_if":
        with context.deeper(rest[0].span):
            return typed.If(first.span, test, body, (_branches(context, rest, scope),))
    return typed.If(first.span, test, body, steps(context, rest[0].body, scope) if rest else ())


def _cards(context: Context, phrase: Phrase, scope: Scope, role: str) -> Expr:
    cards = value(context, phrase, scope)
    return try_fit(cards, CARD) or fit(context, cards, CARDS, role)


def _chips(context: Context, phrase: Phrase, scope: Scope) -> Expr:
    return wanted(context, phrase, scope, NUMBER, "The amount of chips")


def _place(context: Context, expr: Expr, role: str) -> Expr:
    if expr.type.kind == "player":
        return Place(Type("zone", words=frozenset(("hand",))), expr.span, context.zones["hand"], sure(expr))
    if expr.type.is_place:
        return sure(expr)
    hint = "Places for cards are declared under `zones`."
    return mismatch(context, expr, "one zone, pile or player", role, hint)


def _receivers(context: Context, phrase: Phrase, scope: Scope) -> Expr:
    to = value(context, phrase, scope)
    if to.type.is_place or to.type.kind == "player":
        return _place(context, to, "Where the cards go")
    several = try_list(to)
    if several and several.type.item.kind in ("player", "pile") and not several.type.item.maybe:
        return several
    return mismatch(context, to, "players, a zone or piles", "Where the cards go")


def _who(context: Context, phrase: Phrase, scope: Scope, role: str) -> tuple[Select, Scope]:
    """The players, and the scope of the step's amount: only `each` names them in it."""
    if phrase.kind == "each":
        who = each(context, phrase, scope)
        if who.item.type not in (PLAYER, UNKNOWN):
            mismatch(context, who, "players", role)
        return who, scope.bind(who.item) if who.type != UNKNOWN else scope.bind(who.item, player=who.item)
    source = wanted(context, phrase, scope, PLAYERS, role)
    return Select(PLAYERS, phrase.span, Binding("player", PLAYER, phrase.span), source, None, None), scope


def _bet(context: Context, phrase: Phrase, scope: Scope) -> Step:
    rules, name = context.rules, phrase[0]
    if not rules.below("betting") and rules.whole:
        context.fail("missing-key/betting", phrase.span)
    elif name and name.text not in rules.below("betting.rounds") and rules.whole:
        context.report.unknown("unknown-name/round", name.span, name.text, rules.below("betting.rounds"))
    return typed.Bet(phrase.span, name.text, wanted(context, phrase[1], scope, PLAYER, "Who opens the betting"))


def _pay(context: Context, phrase: Phrase, scope: Scope) -> Step:
    sides: list[Select | None] = []
    inner = scope
    for side, role in ((phrase[2], "Who is paid"), (phrase[1], "Who pays")):
        if side.is_name("bank") and "bank" not in scope.names and not context.part_named("bank"):
            sides.append(None)
        elif side.is_name("pot") and not context.part_named("pot"):
            context.fail("misplaced/pot", side.span)
            sides.append(None)
        else:
            sides.append(who := _who(context, side, scope, role)[0])
            inner = inner.bind(who.item) if side.kind == "each" else inner
    return typed.Pay(phrase.span, _chips(context, phrase[0], inner), sides[1], sides[0])


def _assign(context: Context, phrase: Phrase, scope: Scope) -> Step | None:
    verb = "set" if phrase.kind == "set" else "add" if phrase.kind == "add" else "subtract"
    left, right = phrase.parts if verb == "set" else phrase.parts[::-1]
    target = value(context, left, scope)
    is_word = right.kind == "name" and right.text in target.type.words and target.type.kind == "word"
    new = wanted(context, right, scope, target.type, "") if is_word else kept(value(context, right, scope))
    if not isinstance(target, VariableValue):
        if target.type != UNKNOWN:
            is_chips = left.is_name("pot", "stack")
            context.fail("not-settable/chips" if is_chips else "not-settable", left.span, name=left.span.text)
        return None
    name, type = target.variable.name, target.type
    if type == UNKNOWN:
        return None
    if verb != "set" and type.kind == "list":
        new = try_list(new) or fit(context, new, Type("list", (new.type.sure,)), "")
    elif verb != "set":
        if type.kind not in ("number", "none"):
            mismatch(context, target, "a number or a list", f"What you {verb} {'to' if verb == 'add' else 'from'}")
            return None
        fit(context, target, NUMBER, "What is changed")
        return typed.Assign(phrase.span, verb, target, fit(context, new, NUMBER, f"What you {verb}"))
    _widen(context, name, type, new)
    keeps = "A name keeps the kind of value that it starts with. If it has none yet, start it as `none` or `empty`."
    return typed.Assign(phrase.span, verb, target, fit(context, new, type, f"The new value of `{name}`", keeps))


def _widen(context: Context, name: str, type: Type, new: Expr) -> None:
    """A name that starts as `none` or `empty` has the type of what it is set to. The next pass knows it."""
    if new.type.holds("unknown"):
        context.set_badly.add(name)
    elif context.may_widen:
        known = context.widened.get(name, type)
        start = context.part_named(name)
        could_be_rank = start and (start.body.is_name("none") or start.body.text in map(str, range(2, 11)))
        if known.kind == "number" and new.type.kind == "rank" and could_be_rank:
            known = replace(RANK, maybe=known.maybe)
        if (wider := join(known, new.type) or known) != type:
            context.widened[name] = wider


def _announce(context: Context, phrase: Phrase, scope: Scope) -> Step | None:
    named, result = phrase[0], value(context, phrase[0], scope)
    if named.kind not in ("name", "dot", "call"):
        context.fail("misplaced/announce", named.span)
        return None
    name = named.text if named.kind == "name" else named[1].text if named.kind == "dot" else named[0].text
    owner = (
        result.player
        if isinstance(result, Use)
        else result.owner
        if isinstance(result, Place | VariableValue)
        else None
    )
    return typed.Announce(phrase.span, name, owner if owner and owner.type == PLAYER else None, kept(result))


def _tell(context: Context, phrase: Phrase, scope: Scope) -> Step | None:
    to, named = wanted(context, phrase[1], scope, PLAYERS, "Who is told"), phrase[0]
    name = named[1].text if named.kind == "dot" else named[0].text if named.kind == "call" else named.text
    if named.kind in ("name", "dot", "call") and (name in scope.names or context.part_named(name)):
        told = _announce(context, phrase, scope)
        return replace(told, to=to) if isinstance(told, typed.Announce) else None
    if not value(context, named, scope).type.holds("unknown"):
        context.fail("misplaced/tell", named.span)
    return None


def _speech(context: Context, phrase: Phrase, scope: Scope, who: Select | None = None) -> typed.Speech:
    """Its values may speak of each of `who`."""
    text, span = phrase[0].parts, phrase[0].span
    values = tuple(kept(value(context, part, scope.bind(who.item) if who else scope)) for part in text[1::2])
    if who and not any(isinstance(node, Local) and node.binding is who.item for node in walk(*values, follow=False)):
        who = None
    values = (Local(who.item.type, span, who.item), *values) if who else values
    group = Group(Type("tuple", tuple(each.type for each in values)), span, values) if values else None
    whole = Over(list_of(group.type), span, who.item, who, None, group) if who and group else group
    return typed.Speech(tuple(part.text for part in text[::2]), whole, bool(phrase[1]), span)


def _with_reason(context: Context, step: Step, phrase: Phrase, scope: Scope) -> Step:
    reason = phrase.body[0]
    if isinstance(step, typed.Do) and any(
        isinstance(node, typed.Ask | typed.Bet | typed.Stop | typed.EndDeal) for node in walk(step)
    ):
        context.fail("misplaced/because", reason.span)
    named = [part.span for part in phrase.parts if part.kind == "each"]
    parties = (node for node in children(step) if isinstance(node, Select) and node.span in named)
    who = next((each for each in parties if each.item.type == PLAYER), None)
    return replace(step, because=_speech(context, reason, scope, who))


def _turn(context: Context, phrase: Phrase, scope: Scope) -> Step:
    cards = _cards(context, phrase[0], scope, "What is turned")
    if phrase[1].kind == "up":
        return typed.Act(phrase.span, "show", (cards, None), _near(context, scope))
    home = cards
    while isinstance(home, Convert | Select) or (isinstance(home, Call) and home.name in ("first", "top", "item")):
        home = (
            home.value if isinstance(home, Convert) else home.source if isinstance(home, Select) else home.arguments[0]
        )
    if isinstance(home, Place) and home.zone.sight == "public":
        context.fail("zone/open", cards.span, name=home.zone.name)
    return typed.Act(phrase.span, "turn", (cards,), _near(context, scope))


def _near(context: Context, scope: Scope) -> Binding | None:
    """The `player` of this place. A procedure has one only once it has spoken of them."""
    player = scope.names.get("player")
    return player if player and player.type == PLAYER and (player in context.used or not context.open_parts) else None


def _do(context: Context, phrase: Phrase, scope: Scope) -> Step | None:
    name, known = phrase[0], context.rules.parts["procedures"]
    if name.text not in known:
        if context.rules.whole:
            context.report.unknown("unknown-name/procedure", name.span, name.text, known)
        return None
    arguments = arguments_for(context, known[name.text], phrase[1], phrase.span, scope)
    if arguments is None:
        return None
    called = procedure(context, known[name.text], tuple(argument.type for argument in arguments), phrase.span)
    named = wanted(context, phrase[2], scope, PLAYER, "What stands after `for`") if phrase[2] else None
    player = named or (implied(context, "player", name.text, name.span, scope) if called.player else None)
    return typed.Do(phrase.span, called, tuple(arguments), player)


def _choices(context: Context, phrases: tuple[Phrase, ...], scope: Scope) -> tuple[Choice, ...]:
    found: list[Choice] = []
    for index, phrase in enumerate(phrases):
        with context.deeper(phrase.span, index + 1):  # each is tried after those above it, as an `else if` is
            if phrase.kind == "choice":
                found.append(_choice(context, phrase, scope))
            else:
                _check_under(context, phrase, scope)
    return tuple(found)


def _choice(context: Context, phrase: Phrase, scope: Scope) -> Choice:
    slots, inner = blanks(context, phrase[1], scope)
    test = condition(context, phrase[2], inner)
    return Choice(phrase[0].text, slots, test, steps(context, phrase.body, inner), phrase.span)
