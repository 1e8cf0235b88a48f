"""Settles a showdown by a game's win rule, and gives the reasons."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from ...dsl.base.english import listed
from ...dsl.sheet import best_for, in_the_running
from ...dsl.typed.author_text import filled
from ...dsl.typed.expressions import Expr
from ...dsl.typed.program import Formula, Side, Win
from ..engine.knowledge.witness import all_open
from ..engine.model.events import Scored, Struck, Won
from ..engine.model.sight import as_json
from ..engine.play.game import Game
from ..engine.scenarios.stage import Showdown, lay_out, settle
from ..engine.text.narrator import Narrator
from .reads import Reads


@dataclass(frozen=True)
class Verdict:
    """`left` are the chips that stay in the pot."""

    awards: list[int]
    winners: list[int]
    left: int
    reasons: list[str]


def judge(game: Game, staged: Showdown, names: Sequence[str]) -> Verdict:
    state, win = settle(game, staged), game.program.win
    events, narrator = all_open(state.history()), Narrator(state.view(None), names)
    scored = [as_json(event) for event in events if isinstance(event, Scored)]
    settled = [as_json(event) for event in events if isinstance(event, Struck | Won)]
    reasons, left = narrator.tell(scored), state.core.pot
    if win and state.core.players[1:]:
        reasons += _Standings(game, staged, names, win).reasons()
    reasons += narrator.tell(settled)
    if not state.core.players:
        reasons.append("Every hand has folded.")
    if left:
        reasons.append(f"{left} chip{'s stay' if left > 1 else ' stays'} in the pot.")
    if state.core.players[1:] and (left or any(isinstance(event, Struck) for event in events)):
        reasons += [f"The ruling: {filled(text, game.program)}" for text in game.program.rulings.get("win", ())]
    return Verdict([int(award) for award in state.payoffs], sorted(state.core.winners), left, reasons)


def cautions(reads: Reads, staged: Showdown) -> list[str]:
    """Where a real deal could end otherwise than the win rule alone says."""
    found = [
        f"Only the win rule was applied, not `{' '.join(step.span.text.split())}`"
        f" ({PurePath(step.span.source.name).name}:{step.span.line})."
        for step in reads.beside
    ]
    found += [
        f'The {zone.name} was taken to be empty. If it was not, give `--table "{zone.name}=CARDS"`.'
        for zone in reads.spare
        if not zone.per_player and (zone.name, None) not in staged.table
    ]
    if reads.by_order:
        found.append("The cards of each hand were taken to stand in the order in which they were dealt.")
    if reads.assumed:
        found.append(f"The win rule also reads {listed(reads.assumed, 'and')}, taken here as at the start of a game.")
    return found


class _Standings:
    """What the narration of a showdown leaves unsaid: who was out of the running, and which ties win nothing."""

    def __init__(self, game: Game, staged: Showdown, names: Sequence[str], win: Win) -> None:
        self._program, self._lowered, self._core = game.program, game.lowered, lay_out(game, staged)
        self._staged, self._names, self._win = staged, names, win

    def reasons(self) -> list[str]:
        able, found = self._among(list(self._core.players), self._win.among, "")
        for side in self._win.sides if able else ():
            found += self._side(side, able)
        return found

    def _side(self, side: Side, able: list[int]) -> list[str]:
        others = [each.name for each in self._win.sides if each is not side]
        aim = f" for {side.name.replace('_', ' ')}" if side.name else ""
        going = [seat for seat in able if self._staged.word(seat) not in others]
        if not going:
            return [f"Nobody goes{aim}."]
        seats, found = self._among(going, side.among, aim)
        scores = {seat: self._lowered.evaluate(self._core, side.score, seat) for seat in seats}
        if failing := [seat for seat in seats if scores[seat] is None]:
            found.append(f"{self._do_not(failing)} qualify{aim}.")
        best = (max if side.highest else min)((score for score in scores.values() if score is not None), default=None)
        tied = [seat for seat in seats if best is not None and scores[seat] == best]
        if side.told and len(scores) - len(failing) > 1:
            # A hand is said to have one thing and is compared by another, which is the real reason.
            found.append(f"What wins{aim} is {best_for(self._program, side)}.")
        if tied[1:] and not self._win.ties_share:
            found.append(f"{self._all(tied)} tie{aim}, and a tie wins nothing.")
        return found

    def _among(self, seats: list[int], among: Expr | None, aim: str) -> tuple[list[int], list[str]]:
        able = self._lowered.evaluate(self._core, Formula(among)) if among else seats
        out = [seat for seat in seats if seat not in able]
        rule = in_the_running(self._program, among) if among and out else ""
        reasons = [f"{self._do_not(out)} qualify{aim}: only {rule} can win."] if out else []
        return [seat for seat in seats if seat in able], reasons

    def _all(self, seats: list[int]) -> str:
        return listed((self._names[seat] for seat in seats), "and", "")

    def _do_not(self, seats: list[int]) -> str:
        return f"{self._all(seats)} {'do' if seats[1:] else 'does'} not"
