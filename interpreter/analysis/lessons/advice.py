"""Boils a learned bot's decisions down to a card: a few lines of a strategy, each also in plain words."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

import numpy

from ....dsl.base import limits
from ....dsl.base.cards import write_number
from ....dsl.base.english import capital, spoken
from ....dsl.library.types import Type
from ....dsl.library.words import CATEGORIES
from ....dsl.sheet.excerpts import condition_in_words
from ....dsl.typed.expressions import Operation
from ....dsl.typed.program import Advice
from ...bots.strategy import Line
from ...engine.errors import Fault
from ...engine.model.luck import Luck
from ...engine.model.menus import BET, Chosen
from ...engine.play.game import Game
from ...learning.school import senses_of
from ...learning.senses.discretion import Discretion
from .decisions import Decision
from .fitting import Fitting
from .trial_rules import with_lines
from .vocabulary import Pick, picks, values

np: Any = numpy
Array = Any

_CUTS = 14  # that are tried of one value
_LARGEST = 10**9  # a number that is greater is a stack on credit


class Card(NamedTuple):
    """`game` has the lines as its strategy `advice`."""

    game: Game
    lines: list[str]
    told: list[str]


def card_for(game: Game, decisions: list[Decision]) -> Card | None:
    """None if there is nothing to choose, or no line does better than chance."""
    code, measures = game.lowered.code, senses_of(game).measures
    forms = {(form.word, form.kinds): form for each in decisions for form, _ in each.moves}
    if not forms:
        return None
    ranks = [code.notation.word("rank", rank) for rank in code.pack.deck_ranks] or ["A"]
    by_pot = _bets_reach_the_pot(decisions)
    tried = (picks(game.program, measures, form, ranks, by_pot) for form in forms.values())
    offered = {each.line: each for own in tried for each in own}
    word = next(iter(forms))[0]
    probes = {f"{word} if ({text}) is ({text})": text for text in values(game.program, measures, code.has_betting)}
    if not (checked := with_lines(game, [*offered, *probes])):
        return None
    trial, meant = checked
    secrets = Discretion(trial.program)
    for line, (advice, *_) in list(meant.items()):
        if any(secrets.unseen(each, frozenset([advice.player])) for each in (*advice.picks, advice.test) if each):
            del meant[line]
    moves = [pick for line, pick in offered.items() if line in meant]
    gains = np.array([_gains(trial, pick, meant[pick.line], decisions) for pick in moves])
    known = (
        pair
        for line, text in probes.items()
        if line in meant
        for pair in _tests(trial, text, meant[line][0], decisions)
    )
    tests = {holds.tobytes(): (text, holds) for text, holds in reversed(list(known))}
    texts, holds = [text for text, _ in tests.values()][::-1], [holds for _, holds in tests.values()][::-1]
    usual = np.array([_by_chance(each) for each in decisions])
    rules = Fitting(gains, np.array(holds, bool).reshape(-1, len(decisions)), usual).best()
    turns = _turns(decisions)
    rules.sort(key=lambda rule: turns[moves[rule.pick].word])
    lines = {
        " if ".join(filter(None, [moves[rule.pick].line, " and ".join(texts[test] for test in rule.tests)])): rule
        for rule in rules
    }
    if not (checked := with_lines(game, list(lines))):
        return None
    told = [_told(checked[0], moves[lines[line].pick], meaning[0]) for line, meaning in checked[1].items()]
    return Card(checked[0], list(checked[1]), told)


def _bets_reach_the_pot(decisions: list[Decision]) -> bool:
    reach = [sizes[-1] > each.core.pot for each in decisions for form, sizes in each.core.menu if form is BET]
    return 2 * sum(reach) > len(reach)


def _turns(decisions: list[Decision]) -> dict[str, int]:
    """Words that are ever offered together share a number, in the order of play. Only among those does order count."""
    found: dict[str, int] = {}
    for number, decision in enumerate(decisions):
        words = {form.word for form, _ in decision.moves}
        met = {found.setdefault(word, number) for word in words}
        if len(met) > 1:
            found = {word: min(met) if turn in met else turn for word, turn in found.items()}
    return found


def _by_chance(decision: Decision) -> float:
    words = dict.fromkeys(form.word for form, _ in decision.moves)
    return sum(sum(own := _gains_of(decision, word)) / len(own) for word in words) / len(words)


def _gains_of(decision: Decision, word: str) -> list[float]:
    return [gain for (form, _), gain in zip(decision.moves, decision.gains, strict=True) if form.word == word]


def _gains(trial: Game, pick: Pick, meanings: list[Advice], decisions: list[Decision]) -> list[float]:
    """NaN where the pick gives no legal move."""
    lines, found, luck = [Line(trial, each) for each in meanings], list[float](), Luck(0)
    for decision in decisions:
        core, own = decision.core, _gains_of(decision, pick.word)
        core.fuel = limits.WORK
        if not (own and pick.text):
            found.append(sum(own) / len(own) if own else np.nan)
            continue
        moves = (line.move(core, core.seat, offer, luck) for line in lines for offer in core.menu)
        move = next(filter(None, moves), None)
        found.append(np.nan if move is None else _gain_of(decision, move, min(own)))
    return found


def _gain_of(decision: Decision, move: Chosen, worst: float) -> float:
    """A number that the bot did not try is as good as one near it, and one that is far from all as bad as can be."""
    form, value = move
    tried = {each: gain for (other, each), gain in zip(decision.moves, decision.gains, strict=True) if other is form}
    if value in tried or form.kinds != ("number",) or value is None or None in tried:
        return tried.get(value, worst)
    near = min(tried, key=lambda each: abs(each - value))
    return tried[near] if 2 * abs(near - value) <= abs(near) else -max(decision.gains)


def _tests(trial: Game, text: str, probe: Advice, decisions: list[Decision]) -> Iterator[tuple[str, Array]]:
    """Conditions on one value, each with the decisions where it holds."""
    assert isinstance(probe.test, Operation)
    value = probe.test.operands[0]
    function, found = trial.lowered.function(value, probe.player), list[Any]([None] * len(decisions))
    for place, core in enumerate(each.core for each in decisions):
        core.fuel = limits.WORK
        with suppress(Fault):
            found[place] = function(core, core.v, core.z, core.seat)
    seen = sorted(each for each in found if each is not None)
    if not seen or seen[0] == seen[-1] or max(-seen[0], seen[-1]) > _LARGEST:
        return
    column = np.array([np.nan if each is None else float(each) for each in found])
    if value.type.kind == "truth":
        yield text, column == 1
        yield _denied(text), column == 0
        return
    distinct = list(dict.fromkeys(map(_rounded, seen)))
    if len(distinct) > 2 * _CUTS:
        spread = [_rounded(seen[len(seen) * part // _CUTS]) for part in range(_CUTS)]
        distinct = sorted({*spread, *distinct[:: len(distinct) // _CUTS], *distinct[:3], *distinct[-3:]})
    for cut in distinct:
        written = _written(trial, value.type, cut)
        for sign, holds in (("is", column == float(cut)), (">=", column >= float(cut)), ("<=", column <= float(cut))):
            is_end = cut in (seen[0], seen[-1])
            if (sign == "is" and (is_end or len(distinct) < 6)) or (sign != "is" and not is_end):
                yield f"{text} {sign} {written}", holds
        if cut in (seen[0], seen[-1]):
            sign, holds = (">", column > float(cut)) if cut == seen[0] else ("<", column < float(cut))
            yield f"{text} {sign} {written}", holds


def _denied(test: str) -> str:
    if test.startswith("player is "):
        return test.replace("is", "is not", 1)
    return test.removesuffix("not none") + "none" if test.endswith(" is not none") else f"not {test}"


def _rounded(value: Any) -> Any:
    """Nobody can tell at the table whether a share has reached 4/59."""
    return value.limit_denominator(10) if isinstance(value, Fraction) else value


def _written(game: Game, type: Type, value: Any) -> str:
    if type.kind == "category":
        return (game.program.rankings[type.ranking].names if type.ranking else CATEGORIES)[int(value)]
    return write_number(value) if type.kind == "number" else game.lowered.code.notation.word(type.kind, value)


def _told(game: Game, pick: Pick, advice: Advice) -> str:
    sides = [side.name for side in game.program.win.sides] if game.program.win else []
    is_declared = len(sides) > 1 and pick.word in (*sides, "both")
    action = capital(f"{'declare ' * is_declared}{spoken(pick.word)} {pick.told}".strip())
    test = advice.test and condition_in_words(game.program, advice.test, advice.player)
    return f"{action} if {test}." if test else f"{action}."
