"""Gives a program's options their values, and checks all that depends on them."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from ..base import limits
from ..base.cards import TRUTHS, read_number, write_number
from ..base.english import listed
from ..base.faces import CardNames
from ..base.numerals import advice, beyond_doubt
from ..base.source import Span
from ..diagnostics.report import Report
from ..library.types import Type
from ..syntax.lexer import plain_name
from .constants import VARIES, Constants, Varies, is_fixed
from .deck import check_table, filled
from .expressions import Value
from .program import Option, Program
from .prose import settled


def read_value(given: object, type: Type, names: CardNames) -> Value | Varies:
    """A value of this type from text, or from Python's own kinds; VARIES if it is not one."""
    if isinstance(given, int | float | Fraction) and not abs(given) < limits.NUMBER:
        return VARIES
    text = str(given).strip()
    if type.maybe and text.lower() == "none":
        return None
    readers = {"number": read_number, "rank": names.rank, "suit": names.suit, "card": names.card}
    if type.kind == "truth":
        value = TRUTHS.get(text.lower())
    elif type.kind == "word":
        value = word if (word := plain_name(text)) in type.words else None
    else:
        value = readers[type.kind](text) if type.kind in readers else None
    return VARIES if value is None else value


def write_value(value: Value) -> str:
    if isinstance(value, bool) or value is None:
        return str(value).lower()
    return beyond_doubt(write_number(value)) if isinstance(value, int | Fraction) else str(value)


def allowed_values(option: Option, settings: Mapping[str, Value]) -> str:
    """What the option may be, to follow "must be"."""
    if option.allowed or option.type.kind == "truth":
        return listed(map(write_value, option.allowed or (True, False)))
    if option.type.kind != "number":
        return str(option.type)
    text = "a whole number" if option.whole else "a number"
    for word, bound in (
        ("from" if option.most else "of at least", option.least),
        ("to" if option.least else "up to", option.most),
    ):
        if bound and (number := Constants(settings).number(bound)) is not None:
            named = "" if read_number(bound.span.text) is not None else f" ({bound.span.text})"
            text += f" {word} {write_value(number)}{named}"
    return text + (", or none" if option.type.maybe else "")


def with_options(program: Program, given: Mapping[str, object], report: Report, where: Span | None = None) -> Program:
    """The program with these values. A wrong one is reported at `where`, or else at its option."""
    settings = dict(program.settings)
    for key, value in given.items():
        name = plain_name(str(key)).replace("-", "_")
        if name not in program.options:
            known = program.options
            report.unknown("option/unknown" if known else "option/none", where or program.span, name, known)
        elif (read := read_value(value, program.options[name].type, program.deck.names)) is VARIES:
            shown = "so large a number" if isinstance(value, int) and abs(value) >= limits.NUMBER else str(value)
            _refuse(program.options[name], shown, settings, report, where)
        else:
            settings[name] = read
    rankings = {name: ranking.under(settings) for name, ranking in program.rankings.items()}
    program = settled(replace(program, settings=settings, rankings=rankings))
    if _check_bounds(program, report, where):
        program = replace(program, deck=filled(program.deck, Constants(settings), report))
        _check_fixed(program, report)
    return program


def _refuse(option: Option, found: str, settings: Mapping[str, Value], report: Report, where: Span | None) -> None:
    allowed = allowed_values(option, settings)
    mend = advice(found, whole=option.whole) if option.type.kind == "number" else ""
    key = "option/spelling" if mend else "option/value"
    report.error(key, where or option.span, name=option.name, found=found[:60], allowed=allowed, advice=mend)


def _check_bounds(program: Program, report: Report, where: Span | None) -> bool:
    constants, fine = Constants(program.settings), True
    # An option whose bound names another comes last: if that other is wrong, that is the one mistake.
    for option in sorted(program.options.values(), key=_has_named_bound):
        value = program.settings.get(option.name)
        wrong = value is not None and bool(option.allowed) and value not in option.allowed
        if isinstance(value, int | Fraction) and (fine or not _has_named_bound(option)):
            least, most = constants.number(option.least), constants.number(option.most)
            wrong |= option.whole and value.denominator != 1
            wrong |= (least is not None and value < least) or (most is not None and value > most)
        if wrong:
            _refuse(option, write_value(value), program.settings, report, where)
            fine = False
    return fine


def _has_named_bound(option: Option) -> bool:
    return any(bound and read_number(bound.span.text) is None for bound in (option.least, option.most))


def _check_fixed(program: Program, report: Report) -> None:
    constants = Constants(program.settings)
    for option in program.options.values():
        for bound in (option.least, option.most):
            is_fixed(bound, None, "An option's bound", constants, report)
    for stack in (program.stacks.start, program.stacks.least):
        is_fixed(stack, 0, "A stack", constants, report)
    _check_shares(program, constants, report)
    for table in program.tables.values() if program.deck.faces else ():
        check_table(table, program.deck, constants, report)


def _check_shares(program: Program, constants: Constants, report: Report) -> None:
    sides = program.win.sides if program.win else ()
    given = [side.share for side in sides if side.share]
    if not given or any(share.type.kind == "unknown" for share in given):
        return
    shares = [constants.number(side.share) for side in sides]
    if len(given) < len(sides):
        report.error("shares/missing", next(side.span for side in sides if not side.share))
    elif wrong := [expr for expr, share in zip(given, shares, strict=True) if share is None or share <= 0]:
        report.error("shares/fixed", wrong[0].span)
    elif (total := sum(share or 0 for share in shares)) != 1:
        report.error("shares", given[-1].span, total=write_number(total))
