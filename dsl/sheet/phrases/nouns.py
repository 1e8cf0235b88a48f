"""An expression as a noun: one case for each kind of expression."""

from dataclasses import replace
from itertools import pairwise
from typing import assert_never

from ...base.english import plural, several
from ...library.types import TRUTH
from ...typed import expressions as typed
from ...typed.expressions import Call, Cases, Constant, Expr, Local, Operation, Over, Place, Select, Use, VariableValue
from ..grammar.phrases import YOU, Aside, Listing, Noun, Piece, bare, common, series
from ..grammar.speaker import length
from ..plain.terms import exception, flattened, given_to, mentions, number, same
from ..voice import Voice, name_of
from . import calls, lists, names

_LONG_TERM = 6  # words
_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_STEPS = {"+": "add", "-": "take away", "*": "multiply by", "/": "divide by"}
_LISTS = {"+": "the sum of these", "*": "the product of these"}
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
    if isinstance(expr, typed.Chose) or (expr.type == TRUTH and not isinstance(expr, Constant)):
        return bare("whether", voice.clause(expr))
    match expr:
        case Constant(value=str(table)) if expr.type.kind == "table":
            return bare(names.worth(voice.book, table))
        case Constant():
            return bare(names.constant(expr.value, expr.type, voice.book.program.deck.names))
        case typed.OptionValue():
            return _noun(voice, voice.plain(expr))
        case Local(binding=binding):
            return names.marker(binding) if binding.name == "player" else names.noted(binding)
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
    if is_teams and voice.book.program.teams == 2 and (opponent := _opposed(voice, value.owner)):
        return voice.noun(opponent).owns("opposing team")
    whose = value.owner and voice.noun(value.owner)
    return whose.owns("team") if whose and is_teams and whose.one != "team" else whose


def _opposed(voice: Voice, player: Expr | None) -> Expr | None:
    """Of two teams: a player who is sure to be in the other one."""
    match given_to(player, "left_of"), given_to(player, "first"):
        case (other,), _ if not voice.book.rules.drops_out:
            return other
        case _, (Operation(operator="without", operands=(Call(name="seated"), Call(name="team", arguments=(other,)))),):
            return other
        case _:
            return None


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
            short = "or all that are in", voice.noun(at), ", if that is fewer"
            return amount(voice, wanted, unit), Aside(
                ("if there is one in", short[1]) if number(wanted) == 1 else short
            )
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


def _terms(expr: Expr, sign: str = "+") -> list[tuple[str, Expr]]:
    """Each with its sign."""
    opposite = "-" if sign == "+" else "+"
    if isinstance(expr, Operation) and expr.operator in ("+", "-"):
        return [*_terms(expr.operands[0], sign), *_terms(expr.operands[1], sign if expr.operator == "+" else opposite)]
    is_negative = isinstance(expr, Constant) and (number(expr) or 0) < 0
    return [(opposite, replace(expr, value=-(number(expr) or 0)))] if is_negative else [(sign, expr)]


def _part(voice: Voice, sign: str, part: Expr) -> Noun:
    """Nobody needs to be told that otherwise nothing is added."""
    bonus = exception(part, 0) if sign in "+-" else None
    return bare(_case(voice, *bonus)) if bonus else voice.noun(part)


def _is_product(noun: Noun) -> bool:
    return isinstance(noun.one, Listing) and noun.one.pointer == _LISTS["*"]


def _arithmetic(voice: Voice, parts: list[tuple[str, Expr]]) -> Noun:
    """It is worked out as it is said, from left to right. What would need brackets is a list of steps."""
    said = [(sign, _part(voice, sign, part)) for sign, part in parts]
    said.sort(key=lambda each: not (each[0] == "*" and each[1].loose))
    (sign, first), *later = said
    first = bare("minus", first) if sign == "-" else first
    match [(sign, number(part)) for sign, part in parts] if not first.loose else None:
        case [("*", 2), ("*", _)]:
            return bare("twice", later[0][1])
        case [_, ("/", int(divisor))] if divisor in _SHARES:
            return bare(_SHARES[divisor], "of", first)
        case _:
            is_whole = sign == "*" and first.loose and not _is_product(first)
    inline, is_plain = list[Piece]([first]), len(parts) < 5 and not any(isinstance(n, Cases) for _, n in parts)
    for (_, before), (sign, noun) in pairwise(said):
        is_long = before.loose or (sign != "*" and (bool(before.after) or length(before) > _LONG_TERM))
        inline.append(("," * is_long, "all" * (is_whole and before is first), _SIGNS[sign], noun))
        is_tight = not noun.loose or (sign in "+-" and _is_product(noun))
        is_plain &= is_tight and not (before.is_listed or noun.is_listed)
    if not is_whole and (pointer := _LISTS.get("".join({sign for sign, _ in later}))):
        rows = first, *(each for _, each in later)
    else:
        pointer, rows = "what this comes to", (("start with", first), *((_STEPS[sign], each) for sign, each in later))
    return bare(Listing(tuple(inline) if is_plain else "", pointer, rows), loose=is_plain)


def _operation(voice: Voice, expr: Operation) -> Noun:
    one, other = expr.operands[0], expr.operands[-1]
    match expr.operator:
        case "+" | "-":
            return _arithmetic(voice, _terms(expr))
        case "*" if (case := exception(other, 1)) and number(case[1]) == 2:
            return bare(
                whole := voice.noun(one), ",", "all" * whole.loose, "doubled if", voice.clause(case[0]), loose=True
            )
        case "*":
            factors = sorted(flattened(expr, "*"), key=lambda each: number(each) is None)
            return _arithmetic(voice, [("*", each) for each in factors])
        case "/":
            return _arithmetic(voice, [("*", one), ("/", other)])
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
            top = other.items[0] if isinstance(other, typed.Group) and not other.items[1:] else other
            if same(given_to(top, "top"), (one,)):
                return bare("all but", voice.noun(top), many=True)
            return bare(voice.noun(one), "except", _tight(voice.noun(other)), many=True, loose=True)
        case _:
            return bare("whether", voice.clause(expr))
