"""Tells a host, on one screen, what was learnt."""

import json
import math
import re
from collections.abc import Iterator
from textwrap import fill

from ....dsl.base.english import counted, listed
from ..figures.results import Estimate
from ..reports.document import Block, Digits, Heading, Paragraph, Verbatim, amount
from ..reports.findings import Repeat, failures, fairness, seat_grid
from .inquiry import Findings
from .trial_rules import STRATEGY

_NINETEEN_IN_TWENTY = 1.645  # standard deviations
_CARD_WIDTH = 80
_HABITS = {
    "never": "never choose {} if they can help it",
    "always": "always choose {} when they can",
    "least": "always take the least with {}",
    "most": "always take the most with {}",
}


def describe_lesson(found: Findings, repeat: Repeat) -> list[Block]:
    table = found.table
    blocks: list[Block] = [Heading(f"{table.name}: {counted(table.players, 'player')}, seed {table.seed}")]
    if found.method == "none":
        blocks.append(Paragraph("Most games fail, so there is nothing to learn until the rules are mended."))
    elif table.seats:
        verdict = " ".join(fairness(table)) if found.settled else "Not settled, so there is no verdict."
        blocks += [Paragraph(_method(found)), Heading("Is it fair?"), seat_grid(table)]
        blocks += [Paragraph(verdict)] * bool(verdict)
    if found.method != "none" and table.seats and not _is_all_luck(found):
        blocks += [Heading("How far to trust that"), Paragraph(" ".join(_trust(found))), *_card(found)]
        blocks += [Heading("What kind of game it is"), Paragraph(" ".join(_kind(found)))]
    return [*blocks, *failures(found.faulty, repeat, "Among random players" * bool(found.holes), not found.holes)]


def _is_all_luck(found: Findings) -> bool:
    return found.settled and not found.decisions


def _method(found: Findings) -> str:
    if _is_all_luck(found):
        return f"Nobody has a choice to make, so this game is all luck. It was played {found.table.games:,} times."
    how = "solved the whole game" if found.method == "table" else f"practised {counted(found.decisions, 'decision')}"
    return f"A bot {how}, and then played {counted(found.table.games, 'game')} against itself."


def _figure(found: Estimate, unit: str) -> str:
    signed = Digits.fitting(found.ci95, signed=True)
    return f"{signed.one(found.mean)} {unit} a game ({signed.range(found.ci95)})"


def _trust(found: Findings) -> Iterator[str]:
    trust, unit = found.trust, found.table.unit
    yield "Settled." if found.settled else "Not settled."
    if "stopped" in trust.doubts:
        yield "It was stopped early. What it had learnt is kept, and plays as `learned`; run this again for a verdict."
        return
    if "opposite" in trust.doubts:
        yield "A second training disagrees about which seat is favoured."
    elif trust.gap:
        gap = f"{Digits.fitting(trust.gap.ci95).one(trust.gap.mean)} {unit} a game"
        told = "disagrees: one seat's result differs by" if "disagree" in trust.doubts else "agrees, to within about"
        yield f"A second training {told} {gap}."
    if trust.challenger:
        much = "That is much" if "beatable" in trust.doubts else "That is little"
        yield f"A learner that set out to beat this table gained {_figure(trust.challenger, unit)}."
        if trust.challenger.ci95[0] > 0:
            yield f"{much} beside a game's usual swing of {amount(trust.swing)}."
    if "faults" in trust.doubts:
        yield "Some games failed: mend the rules first."
    elif not found.settled:
        few = "Its games are long, and too few were played. " * ("few games" in trust.doubts)
        yield f"{few}Try `--effort {max(4 * found.effort, 1):g}`, fewer players, or a shorter game."


def _card(found: Findings) -> Iterator[Block]:
    yield Heading("How to play")
    if not found.advice:
        yield Paragraph("No advice was found that does better than chance." if found.complete else "No card was made.")
        return
    keeps = found.advice_keeps
    share = "all" if keeps and keeps >= 0.995 else f"{max(keeps or 0, 0):.0%}"
    kept = "" if keeps is None else f" Against random players this keeps {share} of the bot's gain."
    yield Paragraph(f"Take the first line that you can.{kept}")
    lines = (f"{number:>2}. {line}" for number, line in enumerate(found.advice_in_words, 1))
    yield Verbatim("\n".join(fill(line, _CARD_WIDTH, subsequent_indent=" " * 4) for line in lines))
    yield Paragraph(f"For the rule file, where `--bots {STRATEGY}` then plays it:")
    yield Verbatim("\n".join(["strategies:", f"  {STRATEGY}:", *(f"    - {_as_yaml(line)}" for line in found.advice)]))


def _as_yaml(line: str) -> str:
    return json.dumps(line, ensure_ascii=False) if re.search(r": | #", line) else line


def _kind(found: Findings) -> Iterator[str]:
    skill, unit = found.skill, found.table.unit
    if skill and skill.ci95[0] > 0:
        games = max(math.ceil((_NINETEEN_IN_TWENTY * skill.swing / skill.mean) ** 2), 1)
        yield f"Among random players, skill is worth {_figure(skill, unit)}, and luck swings a game by about"
        yield f"{amount(skill.swing)}: after {counted(games, 'game')}, skill comes out on top 19 times in 20."
    elif skill:
        yield f"Skill makes no clear difference: among random players it is worth {_figure(skill, unit)}."
    told = [
        words.format(listed(named, "or" if how == "never" else "and"))
        for how, words in _HABITS.items()
        if (named := [each.word for each in found.habits if each.how == how])
    ]
    if told:
        doubt = "it is meant for rare hands" if found.settled else "they have more to learn"
        yield f"These players {listed(told, 'and', '')}. Unless {doubt}, that is a dead rule."
    elif found.complete:
        yield "No choice was found that they never make, or always do."
