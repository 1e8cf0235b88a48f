"""A sample of a learned bot's decisions, played in CPython, and the habits that show in it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from ...engine.model.luck import Luck
from ...engine.model.menus import Chosen
from ...engine.model.offers import random_move
from ...engine.runtime.core import Core
from ...learning.brain import drawn_by, is_forced, odds_in_earnest, only_move, weigh
from ...learning.crew import Watch
from ...learning.practice import begun, goes_on
from ...learning.school import School, Skill, key_for

_LONGEST = 400  # decisions of one game
_MIXED = 3  # in one game of so many, the other seats play at random
_ENOUGH = 60  # times that a choice was open, to call it a habit
_RARELY = 0.01
_USUAL = 0.8  # no decision counts for more than this share of them do


@dataclass(frozen=True)
class Decision:
    """`gains` tell how much better than the worst each move is. It is `in_earnest` if all seats have learnt."""

    core: Core
    moves: list[Chosen]
    odds: list[float]
    gains: list[float]
    in_earnest: bool


@dataclass(frozen=True)
class Habit:
    """Where they have the choice, good players `never` or `always` make it, or always at one end of its range."""

    word: str
    how: Literal["never", "always", "least", "most"]
    chances: int


def sample(school: School, skill: Skill, work: int, watch: Watch) -> list[Decision]:
    found, spent, senses = list[Decision](), 0, school.plan.senses
    for game in count():
        seed, me = key_for("sample", game), -1 if (game + 1) % _MIXED else game // _MIXED % len(school.stacks)
        core, luck, spent = begun(school.plan, school.stacks, seed, []), Luck(seed), spent + 2000
        is_sound = goes_on(core)
        while is_sound and core.seat >= 0 and core.decisions < _LONGEST and spent < work:
            if is_forced(core.menu):
                move = only_move(core.menu[0])
            elif 0 <= me != core.seat:
                move = random_move(core.menu, luck)
            else:
                weighed = weigh(senses, skill.brain, core, core.seat, core.menu)
                odds = odds_in_earnest(senses, skill.brain, weighed)
                gains = [each / max(odds) for each in odds] if skill.keys else _gains(odds, weighed.worths)
                found.append(Decision(core.copy(), weighed.moves, [each / sum(odds) for each in odds], gains, me < 0))
                move, spent = weighed.moves[drawn_by(odds, luck)], spent + weighed.scene.work + 4000
            is_sound, spent = goes_on(core, move), spent + 200
        if spent >= work or not watch(spent / work):
            break
    return _tempered(found)


def _tempered(found: list[Decision]) -> list[Decision]:
    """Or a card would spend its lines on a few huge pots, and on whatever chanced to mark those."""
    stakes = sorted(max(each.gains) for each in found)
    most = stakes[int(_USUAL * len(stakes))] if stakes else 0
    scales = (most / max(each.gains) if 0 < most < max(each.gains) else 1 for each in found)
    return [
        replace(each, gains=[gain * scale for gain in each.gains]) for each, scale in zip(found, scales, strict=True)
    ]


def _gains(odds: list[int], worths: list[int]) -> list[float]:
    """The odds are the surer guide to which move is best, and the worths to how much is at stake."""
    low, best = min(worths), max(odds)
    stake = max(worths) - low
    return [stake * each / best + worth - low for each, worth in zip(odds, worths, strict=True)]


def habits(decisions: list[Decision]) -> Iterator[Habit]:
    chances, ends = defaultdict[str, list[float]](list), defaultdict[str, list[tuple[float, float, float]]](list)
    needed: set[str] = set()  # at times there is no other word, so these are not dead
    for decision in (each for each in decisions if each.in_earnest):
        words = dict.fromkeys(form.word for form, _ in decision.moves)
        for word in words:
            own = [
                (move, odds) for move, odds in zip(decision.moves, decision.odds, strict=True) if move[0].word == word
            ]
            total = sum(odds for _, odds in own)
            if len(words) > 1:
                chances[word].append(total)
            else:
                needed.add(word)
            if len(own) > 1 and all(form.kinds == ("number",) and value is not None for (form, value), _ in own):
                own.sort(key=lambda each: each[0][1])
                ends[word].append((total, own[0][1], own[-1][1]))
    for word, odds in chances.items():
        # A move that is seldom right is not dead, if it is clearly right then.
        if len(odds) >= _ENOUGH and sum(odds) < _RARELY * len(odds) and max(odds) < 0.5 and word not in needed:
            yield Habit(word, "never", len(odds))
        elif len(odds) >= _ENOUGH and sum(odds) > (1 - _RARELY) * len(odds) and min(odds) > 0.5:
            yield Habit(word, "always", len(odds))
    for word, rows in ends.items():
        total, least, most = map(sum, zip(*rows, strict=True))
        if total >= _ENOUGH and max(least, most) > (1 - 2 * _RARELY) * total:
            yield Habit(word, "least" if least > most else "most", len(rows))
