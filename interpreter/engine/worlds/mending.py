"""Changes a flow until its replay matches the script, one chapter after another. It is in the native subset.

A change is kept if the replay then comes at least as far. It is aimed at what went wrong, where that can be told.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.luck import Luck
from ..runtime.core import Core
from ..subset import memory_mark, release, unique
from .flow import Flow, Stretch, exchange, is_banned, route, stretch_of
from .replay import WHOLE, Plan, Run, new_game, probe, replay, strand_of
from .script import Chapters, Script
from .strands import NONE

# In steps that are replayed. The work comes in growing slices, so that it can go over to machine code between two.
FIRST_SLICE = 2_000

_TRIES = 40  # to find two cards that can change places
_PATIENCE = 300  # changes that bring no progress, after which one is kept that loses some


class Change(NamedTuple):
    """What was done to a flow: these exchanges, and new luck for this step, unless it is 0."""

    stretches: list[Stretch]
    step: int
    luck: int
    manner: int


class Window(NamedTuple):
    """The part of a script that is being changed: its first step, and its places in `free` and `hidden`."""

    step: int
    free: range
    hidden: range


class _Miss(NamedTuple):
    """What a `Run` tells, without its core."""

    progress: int
    step: int
    at: int
    refused: bool
    face: int


def begin(script: Script, flow: Flow, chapters: Chapters, first: int, end: int, seed: int) -> None:
    """Makes a first guess at the chapters from `first` up to `end`."""
    luck, is_all = Luck(seed), end == len(chapters.steps)
    route(script, flow, range(chapters.strands[first], len(script.pins) if is_all else chapters.strands[end]), luck)
    for step in script.hidden:
        if step > chapters.steps[first] and (is_all or step <= chapters.steps[end]):
            flow.luck[step] = 1 + luck.below(1 << 60)


def mend(
    plan: Plan, script: Script, flow: Flow, chapters: Chapters, solved: int, end: int, seed: int, work: int
) -> int:
    """Goes on from so many chapters that are `solved` towards `end`, for about so much work. Gives the new number."""
    luck, base, first = Luck(seed), new_game(plan, script), 0
    for chapter in range(solved, end):
        base, first = replay(plan, script, flow, base, first, chapters.steps[chapter]).core, chapters.steps[chapter]
        work = _mend_chapter(plan, script, flow, chapters, chapter, base, luck, work)
        if work < 0:
            return chapter
    return end


def window_of(script: Script, step: int, strand: int, last_step: int, last_strand: int) -> Window:
    free = range(_place(script.free, strand), _place(script.free, last_strand))
    return Window(step, free, range(_place(script.hidden, step), _place(script.hidden, last_step + 1)))


def _place(numbers: Sequence[int], number: int) -> int:
    """Of the first that is not below the number."""
    low, high = 0, len(numbers)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if numbers[middle] < number else (low, middle)
    return low


def _mend_chapter(
    plan: Plan, script: Script, flow: Flow, chapters: Chapters, chapter: int, base: Core, luck: Luck, work: int
) -> int:
    """Gives the work that is left, which is below 0 if the chapter is not solved."""
    is_last, first = chapter + 1 == len(chapters.steps), chapters.steps[chapter]
    end = len(script.movers) if is_last else chapters.steps[chapter + 1] + 1
    goal = WHOLE if is_last else chapters.noted[chapter + 1] + 1 + 2 * (end - 1)
    miss, idle = _Miss(-1, 0, 0, False, NONE), 0
    # The strands at the time of the miss, and the zone that each face lay in.
    alive, zones = [0] * len(script.pins), [0] * len(plan.code.pack.faces)
    mark = memory_mark()
    while work >= 0:
        time = script.now[min(miss.at, len(script.now) - 1)]
        window = window_of(script, first, chapters.strands[chapter], miss.step, time)
        change = Change([], 0, 0, 0)
        if miss.progress >= 0:
            change = _aimed(script, flow, miss, window, alive, zones, luck)
        run = replay(plan, script, flow, base, first, end)
        work -= run.work
        if run.progress >= goal:
            release(mark)
            return max(work, 0)
        if run.refused and not flow.probed[run.step]:
            work -= probe(plan, script, flow, run.core, run.step)
        idle = 0 if run.progress > miss.progress else idle + 1
        if run.progress < miss.progress and idle < _PATIENCE:
            undo(flow, change)
        else:
            if run.at != miss.at or miss.progress < 0:
                _find_alive(script, run, chapters.strands[chapter], alive)
            idle *= int(run.progress == miss.progress)
            miss = _Miss(run.progress, run.step, run.at, run.refused, run.face)
            for zone, cards in enumerate(run.core.z):
                for card in cards:
                    zones[plan.code.pack.alike[card]] = zone
        release(mark)
    return work


def _find_alive(script: Script, run: Run, first: int, alive: list[int]) -> None:
    time = script.now[min(run.at, len(script.now) - 1)]
    alive.clear()
    for strand in range(first, time):
        if script.ends[strand] >= time:
            alive.append(strand)


def undo(flow: Flow, change: Change) -> None:
    for stretch in reversed(change.stretches):
        exchange(flow, stretch)
    if change.step:
        flow.luck[change.step], flow.manners[change.step] = change.luck, change.manner


def with_new_luck(flow: Flow, done: list[Stretch], step: int, manner: int, luck: Luck) -> Change:
    change = Change(done, step, flow.luck[step], flow.manners[step])
    flow.luck[step], flow.manners[step] = 1 + luck.below(1 << 60), manner
    return change


def any_stretch(script: Script, flow: Flow, window: Window, luck: Luck) -> Stretch | None:
    """Of two strands that start at one knot."""
    if not window.free:
        return None
    one = script.free[window.free[luck.below(len(window.free))]]
    return stretch_of(script, flow, one, script.starts[one] + luck.below(script.sizes[one]))


def _aimed(
    script: Script, flow: Flow, miss: _Miss, window: Window, alive: list[int], zones: list[int], luck: Luck
) -> Change:
    done: list[Stretch] = []
    if miss.face != NONE and luck.below(4):
        _swap_strays(script, flow, miss, alive, luck, done)
    if miss.refused and luck.below(4):
        _lift_bans(script, flow, miss.step, alive, luck, done)
    if done:
        return Change(done, 0, 0, 0)
    is_lucky = len(window.hidden) > 0 and luck.below(3) == 0
    for _ in range(luck.below(2) if is_lucky else 1 + luck.below(1 + luck.below(1 + luck.below(8)))):
        _swap_any(script, flow, miss, window, alive, zones, luck, done)
    if not window.hidden or (done and not is_lucky):
        return Change(done, 0, 0, 0)
    # The latest moves are the likeliest to be at fault.
    back = luck.below(min(len(window.hidden), 1 + luck.below(8)) if luck.below(2) else len(window.hidden))
    step = script.hidden[window.hidden[len(window.hidden) - 1 - back]]
    return with_new_luck(flow, done, step, luck.below(3) if luck.below(2) else script.manners[step], luck)


def _make(flow: Flow, stretch: Stretch, done: list[Stretch]) -> None:
    exchange(flow, stretch)
    done.append(stretch)


def _earlier(script: Script, flow: Flow, strand: int, moves: int) -> int:
    """The strand on which the card made its last move but so many, or the earliest since it was last seen."""
    if script.pins[strand] != NONE and flow.before[strand] != NONE:
        strand, moves = flow.before[strand], max(moves - script.travelled[strand], 0)
    while flow.before[strand] != NONE and moves >= script.travelled[strand]:
        if script.pins[flow.before[strand]] != NONE:
            break
        strand, moves = flow.before[strand], moves - script.travelled[strand]
    return strand


def _few(luck: Luck) -> int:
    """0 half of the time, 1 a quarter of it, and so on."""
    return 8 - luck.below(1 << 8).bit_length()


def _swap_strays(script: Script, flow: Flow, miss: _Miss, alive: list[int], luck: Luck, done: list[Stretch]) -> None:
    """The card that was to go and the one that went change places, or one of them does with a card that it has met."""
    meant = strand_of(script.noted[miss.at])
    strays = [strand for strand in alive if flow.faces[strand] == miss.face]
    for turn in range(luck.below(2) * 4, _TRIES if strays else 0):
        stray, moves = luck.pick(strays), _few(luck)
        if turn == 0 and flow.after[stray] != NONE and script.pins[meant] == NONE and luck.below(2):
            stretch = stretch_of(script, flow, meant, flow.after[stray])
        elif turn < 4:
            one = _earlier(script, flow, meant, moves)
            stretch = stretch_of(script, flow, one, _earlier(script, flow, stray, moves))
        else:
            one = _earlier(script, flow, meant if luck.below(2) else stray, moves)
            stretch = stretch_of(script, flow, one, _partner(script, flow, one, alive, luck))
        if stretch is not None and stretch.anew <= stretch.broken:
            _make(flow, stretch, done)
            return


def _lift_bans(script: Script, flow: Flow, step: int, alive: list[int], luck: Luck, done: list[Stretch]) -> None:
    for at in range(script.held_ends[step - 1], script.held_ends[step]):
        strand = script.held[at]
        for turn in range(2 * _TRIES * is_banned(flow, strand, flow.faces[strand])):
            one = _earlier(script, flow, strand, _few(luck))
            stretch = stretch_of(script, flow, one, _partner(script, flow, one, alive, luck))
            if stretch is not None and stretch.anew < stretch.broken + int(turn > _TRIES):
                _make(flow, stretch, done)
                if not is_banned(flow, strand, flow.faces[strand]):
                    break


def _swap_any(
    script: Script,
    flow: Flow,
    miss: _Miss,
    window: Window,
    alive: list[int],
    zones: list[int],
    luck: Luck,
    done: list[Stretch],
) -> None:
    """A card in a small zone is likelier to have been read than one in the deck, so each zone has an equal chance."""
    free = [strand for strand in alive if script.pins[_earlier(script, flow, strand, 0)] == NONE]
    places = unique([zones[flow.faces[strand]] for strand in free])
    is_heedless, is_aimed = luck.below(8) == 0, len(free) > 0 and luck.below(4) > 0
    zone = luck.pick(places) if is_aimed else NONE
    near = [strand for strand in free if zones[flow.faces[strand]] == zone]
    for turn in range(2 * _TRIES):
        if is_aimed and turn < _TRIES:
            one = _earlier(script, flow, luck.pick(near), _few(luck))
            stretch = stretch_of(script, flow, one, _partner(script, flow, one, alive, luck))
        else:
            stretch = any_stretch(script, flow, window, luck)
        if stretch is not None and (is_heedless or stretch.anew <= stretch.broken):
            _make(flow, stretch, done)
            return


def _partner(script: Script, flow: Flow, strand: int, alive: list[int], luck: Luck) -> int:
    """Any card of that time, or one that the card on this strand has met or is to meet."""
    if alive and luck.below(2):
        return _earlier(script, flow, luck.pick(alive), _few(luck))
    while flow.after[strand] != NONE and script.pins[strand] == NONE and luck.below(5):
        strand = flow.after[strand]
    if script.starts[strand] == NONE:
        return strand
    other = script.starts[strand] + luck.below(script.sizes[strand])
    return _earlier(script, flow, other if luck.below(4) == 0 else flow.before[other], _few(luck))
