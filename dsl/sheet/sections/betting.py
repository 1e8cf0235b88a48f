"""A betting round, as the engine plays it."""

from fractions import Fraction

from ...base.english import figure, in_words, several, spoken
from ...typed.expressions import Constant, Expr
from ...typed.program import Formula, Limits
from ...typed.side_pots import has_side_pots
from ...typed.steps import Bet, Charge
from ..grammar.layout import Line, paragraph, sentences
from ..grammar.phrases import Piece
from ..grammar.speaker import text
from ..phrases import nouns
from ..plain.terms import number, same
from ..voice import Book, Voice

_SIDE_POT = "once you are all in, you can win from each player only as much as you put in; the rest makes a side pot"
_HALF_BETS = "an all-in of half a bet or raise counts as a full one, and a smaller one may be completed"


def betting(book: Book) -> list[Line]:
    program = book.program
    rounds = sorted({node.round for node in book.rules.nodes if isinstance(node, Bet)})
    side_pot = _SIDE_POT * bool(program.stacks.start and has_side_pots(program))
    if not rounds:
        return sentences(side_pot)
    if not any(phase.name == "betting" for phase in program.phases) and (worded := book.worded("betting")):
        return worded
    raises = any(_limit(book, program.betting[name].raises) != 0 for name in rounds)
    rules = {name: [rule for rule in _rules(book, program.betting[name]) if rule] for name in rounds}
    usual = rules.pop("", [])
    general = sentences(
        "a betting round goes clockwise",
        "with no bet to meet, you may check or bet",
        f"facing a bet, you may {'fold, call or raise' if raises else 'fold or call'}",
        *usual,
        _forced_bets(book),
        "the round ends when everyone still in has acted and met the last bet",
        "if all but one fold, the last player takes the pot without showing",
        "if you cannot meet a bet, you may call with all that you have" * bool(program.stacks.start),
        side_pot,
    )
    # Of other stakes, only what differs from the usual ones is told.
    told = set(map(text, usual))
    others = {name: [rule for rule in each if text(rule) not in told] or each[:1] for name, each in rules.items()}
    stakes = (
        paragraph(sentences((f"in a round at the {spoken(name)} stakes,", first), *rest))
        for name, (first, *rest) in others.items()
    )
    return [paragraph(general, part="betting"), *stakes]


def _forced_bets(book: Book) -> str:
    posts = [number(node.amount) for node in book.rules.nodes if isinstance(node, Charge) and node.live]
    least = [_limit(book, limits.least) for limits in book.program.betting.values()]
    if posts and None not in (*posts, *least) and max(post or 0 for post in posts) < min(each or 0 for each in least):
        return "a forced bet must be met, and may be completed to a full bet, which does not count as a raise"
    return "forced bets count towards the round, and whoever posted one may still raise in their turn" * bool(posts)


def _value(book: Book, formula: Formula | None) -> Expr | None:
    value = formula and book.rules.simplifier.opened(book.rules.simplifier.expr(formula.value), cases=True)
    return None if isinstance(value, Constant) and value.value is None else value


def _limit(book: Book, formula: Formula | None) -> int | Fraction | None:
    return number(_value(book, formula))


def _amount(book: Book, formula: Formula | None, unit: str = "chip") -> Piece:
    value = _value(book, formula)
    return nouns.amount(Voice(book).addressing(formula.player), value, unit) if formula and value else ""


def _test(book: Book, formula: Formula | None) -> Piece | bool:
    test = _value(book, formula)
    if formula is None or test is None or isinstance(test, Constant):
        return isinstance(test, Constant) and bool(test.value)
    return Voice(book).addressing(formula.player).clause(test)


def _when(test: Piece | bool, rule: Piece) -> Piece:
    return (rule if test else "") if isinstance(test, bool) else ("if", test, ",", rule)


def _rules(book: Book, limits: Limits) -> list[Piece]:
    least, most, raises = _amount(book, limits.least), _amount(book, limits.most), _limit(book, limits.raises)
    low, high = _limit(book, limits.least), _limit(book, limits.most)
    two_sizes, opens = _test(book, limits.nothing_between), _test(book, limits.to_open)
    if same(_value(book, limits.least), _value(book, limits.most)):
        rules: list[Piece] = [("a bet is" if raises == 0 else "each bet or raise is", least)]
    else:
        span = "at least", least, (", and at most", most) if most else ", with no upper limit"
        span = f"{figure(low)} to {several(high, 'chip')}" if low and high else span
        cap = (", and at most", most) if low and high else ", within the same limit" * bool(most)
        rules = [
            "" if two_sizes is True else ("a bet is", span),
            _when(two_sizes, ("a bet is either", least, "or", most)),
            "" if raises == 0 else ("a raise adds at least as much as the last bet or raise did", cap),
        ]
    if raises:
        rules.append(f"a round allows one bet and {in_words(raises)} raise{'s' * (raises != 1)}")
    elif raises is None and (count := _amount(book, limits.raises, "raise")):
        rules.append(("a round allows", count))
    if (chips := _amount(book, limits.bring_in)) and _limit(book, limits.bring_in) != 0:
        rules.append(("the first to act may not check, but makes a full bet or brings it in for", chips))
        rules.append("the others may call the bring-in, or complete it to a full bet")
    if limits.to_open and opens is not True:
        rules.append(("you may make the first bet only if", opens) if opens else "nobody may make the first bet")
    return [*rules, _when(_test(book, limits.half_bet_rule), _HALF_BETS)]
