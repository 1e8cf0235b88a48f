"""The showdown and the end of the game, as the engine plays them."""

from dataclasses import replace
from fractions import Fraction

from ...base.english import capital, spoken
from ...library.types import NONE, TRUTH
from ...typed.expressions import Call, Constant, Expr, Local, Operation, Select, VariableValue
from ...typed.program import Formula, Side, Win, lasts
from ...typed.steps import Act, Bet, Charge, EndDeal, Pay
from ..grammar.layout import Line, paragraph, sentences
from ..grammar.phrases import Piece, quote, series
from ..phrases import lists, nouns
from ..plain.terms import exception, number
from ..voice import Book, Voice

_SHARES = {"1/2": "half", "1/3": "a third of", "2/3": "two thirds of", "1/4": "a quarter of"}


def winning(book: Book) -> list[Line]:
    win, nodes, voice = book.program.win, book.rules.nodes, Voice(book)
    if win is None:
        return []
    if worded := book.worded("win"):
        return worded
    prize = "takes the pot" if book.rules.has_pot else "wins the deal" if book.program.until else "wins"
    drops_out = book.rules.drops_out and not any(isinstance(node, Bet) for node in nodes)
    is_early = bool(win.sides) and any(isinstance(node, EndDeal) and node.winners for node in nodes)
    alone = sentences("this is for a deal that the play has not already decided" * is_early)
    alone += sentences(f"if only one player is left in the deal, that player {prize}" * (drops_out or not win.sides))
    scores = {side: voice.plain(side.score.value) for side in win.sides}
    open_sides = [side for side, score in scores.items() if not (isinstance(score, Constant) and score.value is None)]
    win = replace(win, sides=tuple(open_sides) or win.sides)
    if win.sides[1:]:
        return _split(voice, win, alone)
    for side in win.sides:
        ties = _ties(win, "the pot" * book.rules.has_pot)
        nobody = "if nobody can win, the pot stays" * bool(book.rules.has_pot and _qualifying(voice, win, side))
        alone += [*_side(voice, win, side, prize), *sentences(ties, nobody)]
    return [paragraph(alone, part="win", ordered=False)]


def _split(voice: Voice, win: Win, before: list[Line]) -> list[Line]:
    declare, every = win.declare and voice.plain(win.declare), "both" if len(win.sides) == 2 else "all"
    declares = declare is not None and not (isinstance(declare, Constant) and not declare.value)
    head, struck = "everyone still in competes for each part of the pot", ()
    if declare and declares:
        words = series((quote(spoken(name)) for name in (*(side.name for side in win.sides), every)), "or")
        when = "" if isinstance(declare, Constant) else ("if", voice.clause(declare), ",")
        before = [*before, Line((when, "everyone still in declares", words, ", in secret and all at once"))]
        head = "you compete only for what you declared"
        beaten = f"if you declare “{every}” and are beaten on any side, you win nothing"
        struck = (beaten, ", unless that would leave nobody to win"), "a tie does not beat you"
    sides = tuple(
        paragraph(_side(voice, win, side, f"takes {_share(voice, win, side)} the pot"), capital(spoken(side.name)))
        for side in win.sides
    )
    odd = f"an odd chip between the parts goes to {spoken(win.sides[0].name)}"
    unclaimed = "if nobody can win one part, it is added to the", "others" if sides[2:] else "other"
    rules = sentences(*struck, _ties(win, "their part"), odd, unclaimed)
    return [paragraph([*before, Line(head, sides, ordered=False)], part="win"), paragraph(rules)]


def _ties(win: Win, prize: str) -> str:
    tie = "still tie" if any(side.score.value.type.kind == "tuple" for side in win.sides) else "tie"
    if not win.ties_share:
        return f"if the best players {tie}, nobody wins" + f" and {prize} stays" * bool(prize)
    shared = f"share {prize}, and chips left over go one each from the dealer's left"
    return f"players who {tie} {shared if prize else 'all win'}"


def _share(voice: Voice, win: Win, side: Side) -> str:
    share = str(Fraction(number(side.share and voice.plain(side.share)) or Fraction(1, len(win.sides))))
    return _SHARES.get(share, f"{share} of")


def _side(voice: Voice, win: Win, side: Side, prize: str) -> list[Line]:
    player, (first, *later) = lists.best_player(voice, side.score.player, side.score.value, side.highest)
    ties = ((f"a {'further ' * bool(at)}tie goes to", player.then(lists.having(n))) for at, n in enumerate(later))
    return sentences(*_qualifying(voice, win, side), (player.then(lists.having(first)), prize), *ties)


def _qualifying(voice: Voice, win: Win, side: Side) -> list[Piece]:
    score, yours = voice.plain(side.score.value), voice.addressing(side.score.player)
    some = Operation(TRUTH, score.span, "is not", (score, Constant(NONE, score.span, None)))
    said: list[Piece] = [("you can win only if", yours.clause(some))] if score.type.maybe else []
    for among in (voice.plain(each) for each in (win.among, side.among) if each):
        if isinstance(among, Select) and getattr(among.source, "name", "") == "players":
            said += [("you can win only if", voice.addressing(among.item).clause(among.test))] if among.test else []
        elif getattr(among, "name", "") != "players":
            said.append(("only", voice.noun(among), "can win"))
    return said


def ending(book: Book) -> list[Line]:
    program, voice, nodes = book.program, Voice(book), book.rules.nodes
    until = voice.plain(program.until) if program.until and book.rules.has_deals else None
    lines = book.worded("until") or [Line(_end(voice, until) if until else "a game is one deal", part="until")]
    if until:
        dealer = program.next_dealer and voice.noun(voice.plain(program.next_dealer))
        passes = ("the next dealer is", dealer) if dealer else "until then, the deal passes to the left"
        folds = any(isinstance(node, Bet) or (isinstance(node, Act) and node.verb == "fold") for node in nodes)
        lines += book.worded("next dealer") or [Line(passes, part="next dealer")]
        is_fresh = not any(lasts(program, zone) for zone in program.zones.values())
        back = "anyone who dropped out of a deal is back in for the next" * folds
        stays = "chips that nobody has won stay in the pot" * any(isinstance(node, Charge) for node in nodes)
        lines += sentences("all the cards are shuffled for each deal" * is_fresh, back, stays)
    if program.payoff:
        lines += book.worded("payoff") or [replace(each, part="payoff") for each in _payoff(voice, program.payoff)]
    elif until and any(isinstance(node, Bet | Charge | Pay) for node in nodes):
        lines += sentences("your result is the chips that you have won or lost")
    return [paragraph(lines, ordered=False)]


def _end(voice: Voice, until: Expr) -> Piece:
    match voice.opened(until):
        case Operation(operator="is" | ">=", operands=(Call(name="deal_number"), Constant() as count)):
            return "the game ends after", nouns.amount(voice, count, "deal")
        case _:
            return "after each deal, the game ends if", voice.clause(until)


def _payoff(voice: Voice, payoff: Formula) -> list[Line]:
    value, yours = voice.plain(payoff.value), voice.addressing(payoff.player)
    is_one_deal = not voice.book.rules.has_deals
    sides = [(node.highest, node.score.value.span.text) for node in voice.book.rules.nodes if isinstance(node, Side)]
    if sides == [(True, payoff.value.span.text)] and is_one_deal:
        return []
    name = value.operands[0] if isinstance(value, Operation) and value.operator == "negate" else value
    if isinstance(name, VariableValue) and name.variable.owner == "player":
        player, (best, *_) = lists.best_player(voice, payoff.player, payoff.value, True)
        return sentences((player.then(lists.having(best)), "wins"))
    match exception(value, 0):
        case Operation(operator="in", operands=(Local(), Call(name="winners"))), Constant(value=1) if is_one_deal:
            return []
        case test, Constant(value=1 | -1 as result):
            return sentences((f"you {'win' if result == 1 else 'lose'} the game if, at its end,", yours.clause(test)))
        case _:
            return sentences("the highest result wins", ("your result is", yours.noun(value)))
