"""A condition as a clause. A denial is worked into the clause, so that none begins with "not"."""

from dataclasses import replace

from ...base.english import figure, ordinal, singular, spoken
from ...library.builtins import BUILTINS
from ...library.types import TRUTH
from ...typed import expressions as typed
from ...typed.expressions import Call, Cases, Constant, Expr, Group, Operation, Over, Place, Use, VariableValue
from ..authors import PREPOSITIONS, has_words
from ..grammar.phrases import YOU, Clause, Listing, Noun, Piece, bare, junction, quote, series, there, with_subject
from ..plain.terms import flattened, number, same, size, zone_of
from ..voice import Voice, as_written
from . import calls, lists, names, nouns

_DENIALS = {"<": ">=", "<=": ">", "is": "is not", "in": "not in", "is empty": "is not empty"}
_OPPOSITE = _DENIALS | {other: one for one, other in _DENIALS.items()}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "is": "is", "is not": "is not"}
_AMOUNTS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
_COUNTS = _AMOUNTS | {"<": "fewer than", "is": "exactly", "is not": "more or fewer than"}
_ORDERS = {"<": "lower {}than", "<=": "no higher {}than", ">": "higher {}than", ">=": "no lower {}than"}
_CHIP = Noun("chip", "chips")
_SPELT_OUT, _SPELT_ONCE = 5, 14  # the most nodes of a condition in the place of its name: in each use, or the only one


def clause(voice: Voice, expr: Expr, holds: bool) -> Piece:
    match expr:
        case Constant():
            return "this is always so" if expr.value == holds else "this is never so"
        case Operation(operator="not"):
            return voice.clause(expr.operands[0], not holds)
        case Operation(operator="and" | "or"):
            is_any, parts = (expr.operator == "or") == holds, (voice.clause(each, holds) for each in expr.operands)
            return _bounded(voice, expr, holds, is_any) or junction(parts, is_any)
        case Operation() if expr.operator in _OPPOSITE:
            return _relation(voice, expr.operator if holds else _OPPOSITE[expr.operator], *expr.operands)
        case typed.Chose(who=str(who)):
            said = {"nobody": "somebody", "anybody": "nobody", "everybody": "not everybody"}[who]
            return bare(who if holds else said).does("chose", quote(spoken(expr.word)))
        case typed.Chose(who=who) if not isinstance(who, str):
            return voice.noun(who).does("chose", quote(spoken(expr.word)), holds=holds)
        case Call(name="folded", arguments=(player,)):
            return voice.noun(player).does("be", "out of the deal" if holds else "still in")
        case Call(name="shown", arguments=(card,)):
            return voice.noun(card).does("be", "face up" if holds else "face down")
        case Call(name="any" | "all", arguments=(Over() as over,)):
            return _quantified(voice, lists.range_of(over), over.item, over.value, expr.name == "any", holds)
        case Call(name="first" | "top" | "item" | "min" | "max" | "any" | "all"):
            return Noun("answer").then(("for", calls.phrase(voice, expr))).does("be", "yes" if holds else "no")
        case Call():
            form = BUILTINS[expr.name].phrase_for(len(expr.arguments))
            _, subject, *rest = calls.declared(form, [voice.noun(each) for each in expr.arguments])
            verb, _, words = str(rest[0] if rest else "").partition(" ")
            if isinstance(subject, Noun) and verb in ("is", "are"):
                return subject.does("be", words, *rest[1:], holds=holds)
            return f"it is {'so' if holds else 'not so'} that", subject, *rest
        case Cases():
            rows = answers(voice, expr, holds)
            return Listing("", "the first of these cases that applies says so", rows, is_test=True)
        case Use():
            return _term(voice, expr, holds)
        case VariableValue():
            return names.flag(voice, expr.variable.name, nouns.owner_of(voice, expr), {}, holds, mark=True)
        case typed.Local():
            return bare(quote(spoken(expr.binding.name))).does("apply", holds=holds)
        case Operation(operator="otherwise"):
            rows = tuple(map(voice.clause, flattened(expr, "otherwise")))
            pointer = f"the first of these that has an answer {'holds' if holds else 'does not hold'}"
            return Listing("", pointer, rows, is_test=True)
        case _:
            return as_written(expr).does("be", "so", holds=holds)


def answers(voice: Voice, cases: Cases, holds: bool) -> tuple[Piece, ...]:
    def answer(result: Expr) -> Piece:
        if isinstance(result, Constant):
            return "yes" if result.value == holds else "no"
        return "only if", voice.clause(result, holds)

    rows = [("if", voice.clause(test), ":", answer(result)) for test, result in cases.cases]
    return *rows, ("otherwise:", answer(cases.otherwise))


def _bounded(voice: Voice, both: Operation, holds: bool, is_any: bool) -> Piece:
    """Two comparisons of one number name it once."""
    tests = [each for each in both.operands if isinstance(each, Operation) and each.operator in _AMOUNTS]
    sides = (side for side in tests[0].operands if any(same(side, n) for n in tests[1].operands)) if tests[1:] else ()
    for value in (side for side in sides if side.type.kind == "number" and not isinstance(side, Constant)):
        bounds: list[Piece] = []
        for test in tests:
            is_left, operator = same(test.operands[0], value), test.operator if holds else _OPPOSITE[test.operator]
            bounds.append((_AMOUNTS[operator if is_left else _MIRRORED[operator]], voice.noun(test.operands[is_left])))
        return voice.noun(value).does("be", series(bounds, "or" if is_any else "and"))
    return ""


def _term(voice: Voice, use: Use, holds: bool) -> Piece:
    """A name that is said of nothing makes a poor clause, so what it stands for is told, if that is short."""
    simplifier, name = voice.book.rules.simplifier, use.definition.name
    is_once, is_bare = simplifier.uses[name] == 1, not (use.player or use.arguments)
    most = _SPELT_OUT if is_bare or (is_once and not use.player) else 0
    is_clause = "_" in name and names.of_the_table(name, holds, False)
    most = _SPELT_ONCE if is_once and is_bare and not is_clause else most
    if size(simplifier.body(use.definition)) <= most and (body := voice.opened(use)) is not use:
        return voice.clause(body, holds)
    names.introduce(voice, use)
    given = names.arguments_of(voice, use.definition.parameters, use.arguments)
    return names.flag(voice, use.definition.name, use.player and voice.noun(use.player), given, holds, mark=False)


def _quantified(voice: Voice, items: Expr, item: typed.Binding, test: Expr, some: bool, holds: bool) -> Piece:
    """That not all are is said as "some is not"."""
    word, inner = (("some" if holds else "no"), True) if some else (("every", True) if holds else ("some", False))
    one = lists.team_or_one_of(voice, items, item, test)
    that = names.marker(item, one)
    said = voice.calling(item, that).clause(test, inner)
    is_denied = isinstance(said, Clause) and not said.holds and word != "some"
    subject = one.counted({"no": "every", "every": "no"}[word] if is_denied else word).but(key=that.key)
    said = replace(said, holds=True) if is_denied and isinstance(said, Clause) else said
    if with_one := not one.after and with_subject(said, subject):
        return with_one
    if not some:
        one, within = names.each_of(voice, item, one.counted(word))
        return "for", one, ",", within.clause(test, inner)
    return _some(lists.narrowed(voice, one, item, test), holds)


def _some(one: Noun, exists: bool) -> Clause:
    return _found(one.counted("a") if exists else one.counted("no", True))


def _found(things: Noun) -> Clause:
    """That there are so many, said of whatever holds them."""
    if not things.holder:
        return there(things)
    if things.holder.many and things.holder is not YOU and not things.owner:
        is_bare = things.one == "card" and not (things.before or things.after) and things.article not in ("a", "no")
        return things.holder.does(*(("number", things.article) if is_bare else ("include", things.placeless)))
    return things.holder.does("have" if things.owner else "hold", things.placeless)


def _relation(voice: Voice, operator: str, one: Expr, other: Expr | None = None) -> Piece:
    if other is None:
        return _emptiness(voice, one, operator == "is empty")
    if isinstance(one, Call) and one.name == "played_by" and operator in ("is", "is not", "in", "not in"):
        by = "one of" * operator.endswith("in"), voice.noun(other)
        return voice.noun(one.arguments[0]).does("have", "not" * ("not" in operator), "been played by", by)
    if operator in ("in", "not in"):
        return _membership(voice, one, other, operator == "in")
    if isinstance(one, Constant):
        one, other, operator = other, one, _MIRRORED[operator]
    holds, is_equation = operator != "is not", operator in ("is", "is not")
    if isinstance(other, Constant) and other.value is None:
        noun = voice.noun(one)
        if noun.article != "the" or noun.after:
            return noun.does("exist", holds=not holds)
        counted = noun.but(owner=None, key=None).counted("no" if holds else "a")
        return noun.owner.does("have", counted) if noun.owner else there(counted)
    if one.type == TRUTH and is_equation:
        pointer = "both or neither of these hold" if holds else "just one of these holds"
        both = Listing("", pointer, (voice.clause(one), voice.clause(other)), is_test=True)
        return voice.clause(one, other.value == holds) if isinstance(other, Constant) else both
    match one:
        case Call(name="rank" | "suit", arguments=(card,)) if is_equation:
            kind = names.kinds(voice, [other], "or") or ("of", lists.same_as(voice, other))
            return voice.noun(card).does("be", kind, holds=holds)
        case Call(name="rank" | "category", arguments=(card,)):
            rival = other.arguments[0] if isinstance(other, Call) and other.name == one.name else other
            order = _ORDERS.get(operator, "").format("in rank " * (one.name == "rank"))
            return voice.noun(card).does("be", order, voice.noun(rival), holds=holds)
        case typed.CardValue() if one.type.kind == "word" and isinstance(other, Constant):
            return voice.noun(one.of).does("count", "as", voice.noun(other), holds=holds)
        case _ if one.type.kind == "number":
            return _numbers(voice, operator, one, other)
        case _:
            return voice.noun(one).does("be", _ORDERS.get(operator, "").format(""), voice.noun(other), holds=holds)


def _numbers(voice: Voice, operator: str, one: Expr, other: Expr) -> Piece:
    count, holds, is_equation = number(other), operator != "is not", operator in ("is", "is not")
    is_signed = not isinstance(one, Call)  # an author's number may be below zero
    is_none = (operator, count) in (("is", 0), *[("<=", 0), ("<", 1)] * (not is_signed))
    is_some = (operator, count) in ((">", 0), (">=", 1), *[("is not", 0)] * (not is_signed))

    def so_many(things: Noun) -> Noun:
        if is_none or is_some:
            return things.counted("no" if is_none else "at least one", is_none)
        return things.counted(f"{_COUNTS[operator]} {figure(count or 0)}", count != 1)

    match one:
        case Call(name="count", arguments=(items,)) if is_none or is_some:
            return _emptiness(voice, items, is_none)
        case Call(name="count", arguments=(Call(name="distinct", arguments=(Over() as over,)),)) if (
            is_equation
            and (count == 1 or same(other, replace(one, arguments=(lists.range_of(over),))))
            and (quality := lists.quality_of(voice, over))
        ):
            alike = f"all of one {quality}" if count == 1 else f"all different in {quality}"
            return voice.noun(lists.range_of(over)).does("be", alike, holds=holds)
        case Call(name="count", arguments=(items,)) if count is not None:
            things = calls.still_in(voice, items)
            if things.place and not (things.after or things.owner or things.holder):
                return so_many(things.placeless).does("be", things.place)
            return _found(so_many(things))
        case Call(name="stack", arguments=(player,)) if count is not None:
            return voice.noun(player).does("have", so_many(_CHIP))
        case Call(name="pot") if is_none or is_some:
            return Noun("pot").does("be", "empty", holds=is_none)
        case Call(name="pot") if count is not None:
            return Noun("pot").does("hold", so_many(_CHIP))
        case Call(name="deal_number") if count is not None and (is_equation or operator in (">=", "<")):
            when = {">=": "at least", "<": "before"}.get(operator, "")
            return bare("this").does("be", when, f"the {ordinal(count)} deal", holds=holds)
        case Operation(operator="mod", operands=(Call(name="deal_number"), Constant(value=int(step)))) if (
            count is not None and is_equation
        ):
            deals = ", ".join(figure((count or step) + step * index) for index in range(3))
            return bare("this").does("be", f"deal {deals} and so on", holds=holds)
        case Operation(operator="mod", operands=(value, divisor)) if count == 0 and is_equation:
            return voice.noun(value).does("be", "a multiple of", voice.noun(divisor), holds=holds)
        case VariableValue() | Use(arguments=()) if count is not None and (unit := unit_of(voice, one)):
            return _found(so_many(unit))
        case _ if is_equation and count is None:
            return voice.noun(one).does("equal", voice.noun(other), holds=holds)
        case _:
            return voice.noun(one).does("be", _AMOUNTS.get(operator, ""), voice.noun(other), holds=holds)


def unit_of(voice: Voice, value: Expr) -> Noun | None:
    """What the number counts, and who has them, if its name is a plural such as `tricks`."""
    noun = voice.noun(value)
    if value.type.kind != "number" or not (isinstance(noun.one, str) and noun.one.endswith("s") and noun.many):
        return None
    is_count = noun.article == "the" and not has_words(noun.one, "stakes", "odds", *PREPOSITIONS) and not noun.after
    return noun.but(one=singular(noun.one), more=noun.one, holder=noun.owner, kind="", key=None) if is_count else None


def _emptiness(voice: Voice, items: Expr, empty: bool) -> Piece:
    if isinstance(items, Call) and items.name == "winners":
        return bare("nobody" if empty else "somebody").does("have", "won", "the pot" * voice.book.rules.has_pot)
    one = calls.still_in(voice, items)
    if items.type.is_place and not (one.holder and one.holder.kind == "player"):
        whole = voice.noun(items)
        if zone_of(items) in voice.book.rules.one_card and not whole.owner:
            return there(whole.counted("no" if empty else "a"))
        if items.type.kind == "pile" or not whole.many:
            return whole.does("be", "empty", holds=empty)
    return _some(one, not empty)


def _membership(voice: Voice, item: Expr, items: Expr, holds: bool) -> Piece:
    if isinstance(item, Call) and item.name in ("rank", "suit") and (kinds := names.kinds(voice, [items], "or")):
        return voice.noun(item.arguments[0]).does("be", kinds, holds=holds)
    one = voice.noun(item)
    match items:
        case Call(name="numbers"):
            return one.does("be", "from", series(map(voice.noun, items.arguments), "to"), holds=holds)
        case Group():
            return one.does("be", series(map(voice.noun, items.items), "or"), holds=holds)
        case Place(owner=owner) if items.zone.name == "hand" and owner:
            return voice.noun(owner).does("hold", one, holds=holds)
        case Call(name="winners"):
            return one.does("won", holds=holds)
        case _:
            return one.does("be", lists.within(voice.noun(items)), holds=holds)
