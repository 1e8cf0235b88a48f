"""Finds a loop or a game with no way to end, and steps that are never reached.

A test cannot come out differently if nothing that it reads is changed by the steps that run between its turns.
"""

from collections.abc import Iterable
from itertools import pairwise

from .. import steps as typed
from ..constants import VARIES, Constants
from ..diagnostics import Report
from ..expressions import Call, Chose, Convert, Expr, VariableValue
from ..program import Phase, Program
from ..steps import Step
from ..walking import walk

# What each built-in reads, and what each verb changes, beside declared names.
_READS = {
    "players": "players", "seated": "players", "folded": "players", "left_of": "players", "right_of": "players",
    "pot": "chips", "stack": "chips", "net": "chips", "staked": "chips", "to_call": "chips",
    "shown": "cards", "played_by": "cards", "winners": "winners", "dealer": "deal", "deal_number": "deal",
}  # fmt: skip
_CHANGES: dict[type, tuple[str, ...]] = {
    **dict.fromkeys((typed.Deal, typed.Move, typed.Swap, typed.Show, typed.Shuffle), ("cards",)),
    **dict.fromkeys((typed.Charge, typed.Award, typed.Pay), ("chips",)),
    typed.Ask: ("choices",),
    typed.Leave: ("players",),
    typed.Bet: ("chips", "players", "winners"),
}
_WITH_STEPS = (Phase, typed.Procedure, typed.Choice, typed.If, typed.For, typed.Repeat)


def check_endings(program: Program, report: Report) -> None:
    constants, nodes = Constants(program.settings), list(walk(*program.phases))
    for loop in (node for node in nodes if isinstance(node, typed.Repeat) and node.how != "times"):
        holds = constants.of(loop.value)
        goes_on = holds is VARIES or holds is (loop.how == "while")
        if goes_on and not _has_way_out(loop) and not _reads(loop.value) & _changes(walk(*loop.steps)):
            report.error("no-end/repeat", loop.value.span)
    if program.until and constants.of(program.until) is not True:
        changing = _changes(nodes) | {"deal", "cards"}
        changing |= {variable for variable, start in program.variables.items() if _reads(start.value) & changing}
        if program.win or any(isinstance(node, typed.EndDeal) and node.winners for node in nodes):
            changing |= {"winners", "chips"}
        if not _reads(program.until) & changing:
            report.error("no-end/until", program.until.span)
    if not report.errors:
        _check_reach(program, nodes, report)


def _reads(test: Expr) -> set[object]:
    found: set[object] = set()
    for node in walk(test):
        if isinstance(node, VariableValue):
            found.add(node.variable)
        elif isinstance(node, Call) and node.name in _READS:
            found.add(_READS[node.name])
        elif isinstance(node, Chose) or (isinstance(node, Convert) and node.to == "cards"):
            found.add("choices" if isinstance(node, Chose) else "cards")
    return found


def _changes(nodes: Iterable[object]) -> set[object]:
    found: set[object] = set()
    for node in nodes:
        found.update([node.target.variable] if isinstance(node, typed.Assign) else _CHANGES.get(type(node), ()))
    return found


def _has_way_out(loop: typed.Repeat) -> bool:
    """Everyone but one may fold to a bet, which ends the deal."""
    return _can_stop(loop) or any(isinstance(node, typed.EndDeal | typed.Bet) for node in walk(loop))


def _can_stop(loop: typed.Repeat) -> bool:
    inner = (node for node in walk(*loop.steps, follow=False) if isinstance(node, typed.Repeat))
    theirs = set(walk(*inner, follow=False))
    return any(isinstance(node, typed.Stop) and node not in theirs for node in walk(loop, follow=False))


def _check_reach(program: Program, nodes: list[object], report: Report) -> None:
    """Options are left open here: a phase that one option's value skips is there for the other."""
    ends: dict[Step, bool] = {}

    def never_goes_on(step: Step) -> bool:
        if step not in ends:
            match step:
                case typed.If():
                    ends[step] = any(map(never_goes_on, step.steps)) and any(map(never_goes_on, step.otherwise))
                case typed.Ask(who=who) if not who.test and not step.at_once:
                    ends[step] = all(any(map(never_goes_on, choice.steps)) for choice in step.choices)
                case typed.Do():
                    ends[step] = any(map(never_goes_on, step.procedure.steps))
                case typed.Repeat(how="while" | "until"):
                    ends[step] = Constants({}).of(step.value) is (step.how == "while") and not _can_stop(step)
                case _:
                    ends[step] = isinstance(step, typed.EndDeal | typed.Stop)
        return ends[step]

    for after_win in (False, True):
        phases = [phase for phase in program.phases if phase.after_win == after_win]
        last = next((at for at, phase in enumerate(phases) if any(map(never_goes_on, phase.steps))), len(phases))
        for phase in phases[last + 1 :]:
            report.warn("unreachable/phase", phase.span, name=phase.name, before=phases[last].name)
    lists = [node.steps for node in nodes if isinstance(node, _WITH_STEPS)]
    for steps in (*lists, *(node.otherwise for node in nodes if isinstance(node, typed.If))):
        if lost := next((after for step, after in pairwise(steps) if never_goes_on(step)), None):
            report.warn("unreachable/step", lost.span)
