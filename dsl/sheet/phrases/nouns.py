"""An expression as a noun: one case for each kind of expression."""

from dataclasses import replace
from typing import assert_never

from ...base.english import plural, several
from ...library.types import TRUTH
from ...typed import expressions as typed
from ...typed.expressions import Call, Cases, Constant, Expr, Local, Operation, Over, Place, Select, Use, VariableValue
from ..grammar.phrases import YOU, Aside, Listing, Noun, Piece, bare, common, series
from ..grammar.speaker import length
from ..plain.terms import flattened, mentions, number
from ..voice import Voice, name_of
from . import calls, lists, names

_LONG_TERM = 6  # words
_SHARES = {2: "half", 3: "a third", 4: "a quarter"}


def noun(voice: Voice, expr: Expr) -> Noun:
    name = name_of(expr)
    if known := voice.names.get(name or "") or (name == "dealer" and voice.book.program.max_players == 1 and YOU):
        return known
    said = _noun(voice, expr)
    key = expr.definition.name if isinstance(expr, Use) and not (expr.arguments or expr.player) else name
    key = key if expr.type.kind in ("player", "card") else None
    return said.but(kind=said.kind or expr.type.kind, key=said.key or key)


def _noun(voice: Voice, expr: Expr) -> Noun:
    if expr.type == TRUTH and not isinstance(expr, Constant):
        return bare("whether", voice.clause(expr))
    match expr:
        case Constant(value=str(table)) if expr.type.kind == "table":
            return bare(names.worth(voice.book, table))
        case Constant():
            return bare(names.constant(expr.value, expr.type, voice.book.program.deck.names))
        case typed.OptionValue():
            return _noun(voice, voice.plain(expr))
        case Local(binding=binding):
            return names.marker(binding) if binding.name == "player" else names.title(binding.name, expr.type)
        case VariableValue(variable=declared) | Place(zone=declared):
            return names.called(voice, declared.name, expr.type, owner_of(voice, expr))
        case Use():
            return names.term(voice, expr)
        case Call():
            return calls.phrase(voice, expr)
        case Operation():
            return _operation(voice, expr)
        case typed.CardValue():
            return voice.noun(expr.of).owns(names.worth(voice.book, expr.table))
        case typed.Chose():
            return bare("whether", voice.clause(expr))
        case Select(test=None, start=None):
            return voice.noun(expr.source)
        case Select() if named := lists.singled_out(expr):
            return voice.noun(named).then(Aside(("if", lists.within(voice.noun(expr.source)))))
        case Select() | typed.Best():
            return calls.still_in(voice, expr).but(many=True)
        case Over():
            return _over(voice, expr)
        case Cases():
            return by_cases(voice, expr, voice.noun(expr.otherwise))
        case typed.Group(items=(only,)):
            return voice.noun(only)
        case typed.Group():
            nouns = tuple(map(voice.noun, expr.items))
            inline = series(nouns, "and, to break ties," if expr.type.kind == "tuple" else "and")
            return bare(Listing(inline, "these", nouns), many=True)
        case typed.Convert():
            inner = voice.noun(expr.value)
            return Noun("rank").then(("given by", inner)) if expr.value.type.kind == "number" else inner
        case _:
            assert_never(expr)


def owner_of(voice: Voice, value: VariableValue | Place) -> Noun | None:
    is_teams = value.zone.per_team if isinstance(value, Place) else value.variable.owner == "team"
    is_two_sided = is_teams and voice.book.program.teams == 2 and not voice.book.rules.drops_out
    if is_two_sided and isinstance(at := value.owner, Call) and at.name == "left_of" and not at.arguments[1:]:
        return voice.noun(at.arguments[0]).owns("opposing team")
    whose = value.owner and voice.noun(value.owner)
    return whose.owns("team") if whose and is_teams else whose


def by_cases(voice: Voice, cases: Cases, usual: Noun) -> Noun:
    """One exception is said in brackets, and more are a list."""
    (test, result), *later = cases.cases
    value = voice.noun(result)
    is_plain = not (later or usual.loose or value.loose)
    inline = (usual, Aside(("but", value, "if", voice.clause(test)))) if is_plain else ""
    rows = (*(_case(voice, *each) for each in cases.cases), ("otherwise,", usual))
    return bare(Listing(inline, "the first of these that applies", rows), many=usual.many)


def _case(voice: Voice, test: Expr, result: Expr) -> Piece:
    value = voice.noun(result)
    return ("if", voice.clause(test), ":", value) if value.loose else (value, ", if", voice.clause(test))


def amount(voice: Voice, expr: Expr, unit: str) -> Piece:
    """So many chips, cards or points."""
    if (count := number(expr)) is not None:
        return "one card" if (count, unit) == (1, "card") else several(count, unit)
    match expr:
        case Call(name="count", arguments=(Local() as chosen,)) if unit == "card" and chosen.binding in voice.names:
            return "the same number of cards"
        case Local() if voice.noun(expr).before == ("chosen",):
            return f"that many {plural(unit)}"
        case Call(name="count", arguments=(items,)):
            return f"one {unit} for", calls.still_in(voice, items).counted("each")
        case Cases(cases=((_, result),)) if number(result) is not None and number(expr.otherwise) is not None:
            return by_cases(voice, expr, bare(amount(voice, expr.otherwise, unit)))
        case Call(name="min", arguments=(typed.Group(items=(wanted, Call(name="count", arguments=(Place() as at,)))),)):
            return amount(voice, wanted, unit), Aside(("or all that are in", voice.noun(at), ", if that is fewer"))
        case _:
            return voice.noun(expr) if unit == "chip" else (f"as many {plural(unit)} as", voice.noun(expr))


def _over(voice: Voice, over: Over) -> Noun:
    items = lists.range_of(over)
    if quality := lists.quality_of(voice, over):
        return common(quality, True).then(("of", voice.noun(items)))
    each = lists.one_of(voice, items).counted("each")
    if mentions(over.value, over.item) == 1 and isinstance(over.value, VariableValue | Use | Call | Place):
        return bare(voice.calling(over.item, each.but(key=object())).noun(over.value), many=True)
    each, inner = names.each_of(voice, over.item, each)
    return bare(inner.noun(over.value), ", for", each.but(key=None), many=True, loose=True)


def _tight(noun: Noun) -> Piece:
    return Aside(noun) if noun.loose else noun


def _terms(expr: Expr, adds: bool = True) -> list[tuple[bool, Expr]]:
    """Each with whether it is added."""
    if isinstance(expr, Operation) and expr.operator in ("+", "-"):
        return [*_terms(expr.operands[0], adds), *_terms(expr.operands[1], adds == (expr.operator == "+"))]
    is_negative = isinstance(expr, Constant) and (number(expr) or 0) < 0
    return [(not adds, replace(expr, value=-(number(expr) or 0)))] if is_negative else [(adds, expr)]


def _sum(voice: Voice, expr: Operation) -> Noun:
    """A comma shows where a long term ends."""
    terms, inline, rows = _terms(expr), list[Piece](), list[Piece]()
    comma, is_plain = "", len(terms) < 5
    for adds, term in terms:
        said, is_product = voice.noun(term), isinstance(term, Operation) and term.operator in ("*", "/")
        word = "plus" * bool(inline) if adds else "minus"
        inline.append((comma, word, said if is_product or not inline else _tight(said)))
        is_plain &= not (isinstance(term, Cases) or said.is_listed)
        comma = "," * (is_product or said.loose or bool(said.after) or length(said) > _LONG_TERM)
        if isinstance(term, Cases) and not term.cases[1:] and number(term.otherwise) == 0:
            said = bare(_case(voice, *term.cases[0]))
        elif isinstance(term, Cases) and not adds:
            said = by_cases(voice, term, voice.noun(term.otherwise).but(loose=True)).but(loose=False)
        rows.append(said if adds else ("minus", _tight(said)))
    return bare(Listing(tuple(inline) if is_plain else "", "the sum of these", tuple(rows)), loose=is_plain)


def _product(voice: Voice, expr: Operation) -> Noun:
    factors = sorted(flattened(expr, "*"), key=lambda each: number(each) is None)
    match factors:
        case [Constant(value=2), other]:
            return bare("twice", _tight(voice.noun(other)))
        case [other, Cases(cases=((test, Constant(value=2)),), otherwise=Constant(value=1))]:
            return bare(voice.noun(other), ", doubled if", voice.clause(test), loose=True)
        case _:
            nouns = tuple(map(voice.noun, factors))
            inline = tuple(each for noun in nouns for each in ("times", _tight(noun)))[1:]
            is_plain = not any((*(isinstance(each, Cases) for each in factors), *(each.is_listed for each in nouns)))
            return bare(Listing(inline if is_plain else "", "the product of these", nouns), loose=is_plain)


def _operation(voice: Voice, expr: Operation) -> Noun:
    one, other = expr.operands[0], expr.operands[-1]
    match expr.operator:
        case "+" | "-":
            return _sum(voice, expr)
        case "*":
            return _product(voice, expr)
        case "/" if isinstance(divisor := number(other), int) and divisor in _SHARES:
            return bare(_SHARES[divisor], "of", _tight(voice.noun(one)))
        case "/":
            whole = voice.noun(one)
            is_product = isinstance(one, Operation) and one.operator == "*"
            said = (whole, ",") if is_product or (length(whole) > _LONG_TERM and not whole.loose) else _tight(whole)
            return bare(said, "divided by", _tight(voice.noun(other)), loose=True)
        case "mod":
            when = "when", voice.noun(one), "is divided by", _tight(voice.noun(other))
            return Noun("remainder", after=when, loose=True)
        case "negate":
            return bare("minus", _tight(voice.noun(one)), loose=True)
        case "otherwise":
            return lists.fallbacks([voice.noun(each) for each in flattened(expr, "otherwise")])
        case "join":
            nouns = tuple(map(voice.noun, flattened(expr, "join")))
            inline = series(map(_tight, nouns), "together with" if nouns[0].after else "and")
            return bare(Listing(inline, "all of these together", nouns), many=True)
        case "without":
            return bare(voice.noun(one), "except", _tight(voice.noun(other)), many=True, loose=True)
        case _:
            return bare("whether", voice.clause(expr))
