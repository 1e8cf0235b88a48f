"""Remembers how the deals that are over may have gone, so that a bot need not work them out again for every move."""

from collections.abc import Sequence
from hashlib import blake2b

from ..codegen.late_machine import LateMachine
from .flow import Flow
from .mending import FIRST_SLICE, begin, mend
from .script import Chapters, Script, shared

_MOST_WORK = 1_000_000  # for one chapter
_REMEMBERED = 400  # chapters


class Past:
    """A chapter is explained by the script up to its end and by nothing else, so remembering saves only time."""

    def __init__(self) -> None:
        # By that script's digest, the chapter's parts of a flow, if any were found. The latest used is last.
        self._found: dict[bytes, list[list[int]]] = {}

    def explain(self, script: Script, chapters: Chapters, flow: Flow, run: LateMachine) -> int:
        """Fills an empty flow with all chapters but the last, up to any that it cannot solve. Gives their number."""
        told = blake2b(shared([script.seat, *script.stacks]))
        for chapter in range(len(chapters.steps) - 1):
            for numbers in _told_in(script, chapters, chapter):
                told.update(shared([len(numbers)]) + shared(numbers))
            if (found := self._found.pop(told.digest(), None)) is None:
                trial = Flow(*(numbers[:] for numbers in flow))
                is_solved = _solve(script, chapters, chapter, trial, run)
                found = [numbers[part] for numbers, part in _parts(trial, chapters, chapter)] * is_solved
            self._found[told.digest()] = found
            if len(self._found) > _REMEMBERED:
                del self._found[next(iter(self._found))]
            if not found:
                return chapter
            for (numbers, part), kept in zip(_parts(flow, chapters, chapter), found, strict=True):
                numbers[part] = kept
        return len(chapters.steps) - 1


def _solve(script: Script, chapters: Chapters, chapter: int, flow: Flow, run: LateMachine) -> bool:
    run(begin, script, flow, chapters, chapter, chapter + 1, chapter, changing=flow)
    spent, work = 0, FIRST_SLICE
    while spent < _MOST_WORK:
        if run(mend, script, flow, chapters, chapter, chapter + 1, chapter + spent, work, changing=flow) > chapter:
            return True
        spent, work = spent + work, min(2 * work, _MOST_WORK // 8)
    return False


def _steps(chapters: Chapters, chapter: int) -> slice:
    return slice(chapters.steps[chapter] + 1, chapters.steps[chapter + 1] + 1)


def _parts(flow: Flow, chapters: Chapters, chapter: int) -> list[tuple[list[int], slice]]:
    strands, steps = slice(*chapters.strands[chapter : chapter + 2]), _steps(chapters, chapter)
    return [
        (flow.faces, strands),
        (flow.before, strands),
        (flow.after, strands),
        (flow.luck, steps),
        (flow.manners, steps),
    ]


def _told_in(script: Script, chapters: Chapters, chapter: int) -> list[Sequence[int]]:
    """Moves are laid down in `picks` as they first come, so those so far end where the next new one starts."""
    steps = _steps(chapters, chapter)
    latest = max(script.moves[: steps.stop])
    picks = script.picks[: next((at for at in script.moves[steps.stop :] if at > latest), None)]
    noted, strands = (slice(*each[chapter : chapter + 2]) for each in (chapters.noted, chapters.strands))
    return [script.noted[noted], script.pins[strands], script.movers[steps], script.moves[steps], picks]
