"""Runs one game's examples for `cardnight test`, and reports on them."""

from dataclasses import dataclass
from itertools import groupby

from ...dsl.base.source import Span
from ...dsl.diagnostics.render import as_json, plain, show
from ...dsl.diagnostics.report import Diagnostic
from ...dsl.reader.nodes import Node
from ...dsl.syntax.rule_set import Rules
from ...dsl.syntax.schema import fields
from ..authoring.coverage import Coverage
from ..engine.knowledge.witness import all_open
from ..engine.model.events import Began, Moved
from ..engine.model.sight import as_json as event_json
from ..engine.play.game import Game
from ..engine.scenarios.runner import Outcome, run_example
from ..engine.text.narrator import Narrator
from ..table.screen import Screen

_MOST_LINES = 5


@dataclass(frozen=True)
class Failure:
    """`story` is the game up to the failure, with every card."""

    title: str
    diagnostic: Diagnostic
    story: list[str]


@dataclass(frozen=True)
class Trial:
    file: str
    passed: int
    failures: list[Failure]
    unreached: list[Span]


def run_examples(game: Game, rules: Rules) -> Trial:
    """The game must be one with tracing."""
    coverage, failures = Coverage(game.program), list[Failure]()
    for example, (_, node) in zip(game.program.examples, rules.examples, strict=True):
        outcome = run_example(game, example, coverage.trace)
        coverage.note(outcome)
        if outcome.failure:
            failures.append(Failure(example.title, _diagnostic(outcome, node), _story(outcome)))
    return Trial(game.program.span.source.name, len(rules.examples) - len(failures), failures, coverage.unreached())


def print_trial(trial: Trial, *, alone: bool) -> None:
    screen = Screen()
    for failure in trial.failures:
        screen.say(plain(f"Failed: {failure.title}"), "bold")
        print(show(failure.diagnostic, colour=screen.colour, unicode=screen.unicode))
        if failure.story:
            screen.say("\nThe game up to there:")
            for sentence in failure.story:
                screen.say(f"  {sentence}")
        print()
    lines = f"line{'s' * bool(trial.unreached[1:])} {_ranges([span.line for span in trial.unreached])}"
    if not trial.passed and not trial.failures:
        print(plain(f"{trial.file}: no examples. `cardnight replay LOG --example` makes one from a logged game."))
    elif not alone:
        failed = f", {len(trial.failures)} failed" * bool(trial.failures)
        print(
            plain(
                f"{trial.file}: {trial.passed} passed{failed}" + f"; no example reaches {lines}" * bool(trial.unreached)
            )
        )
    elif trial.unreached:
        print(plain(f"No example reaches {lines} of {trial.file}:"))
        for span in trial.unreached[:_MOST_LINES]:
            print(plain(f"  {span.line:>3}  {span.source.line(span.line).strip()[:110]}"))
        print(f"  and {len(trial.unreached) - _MOST_LINES} more\n" * (len(trial.unreached) > _MOST_LINES))


def trials_json(trials: list[Trial]) -> dict[str, object]:
    failures = [
        {"example": each.title, **as_json(each.diagnostic), "narration": each.story}
        for trial in trials
        for each in trial.failures
    ]
    unreached = [{"file": trial.file, "line": span.line} for trial in trials for span in trial.unreached]
    return {"failures": failures, "unreached": unreached}


def _diagnostic(outcome: Outcome, example: Node) -> Diagnostic:
    if fault := outcome.fault:
        related = (*fault.related, (outcome.span, "This example came to it."))
        return Diagnostic("error", fault.code, fault.span, fault.message, fault.mend, related)
    message, _, details = outcome.failure.partition("\n")
    span = fields(example)[outcome.key][1].span if outcome.key else outcome.span
    return Diagnostic("error", "example", span, message, details)


def _story(outcome: Outcome) -> list[str]:
    """Players go by their seats, as they do in the example."""
    if outcome.state is None:
        return []
    events = all_open(outcome.state.history())
    if outcome.example.pot is not None:
        # Nobody dealt a showdown that is given alone.
        events = [event for event in events if not isinstance(event, Began | Moved)]
    names = [f"seat {seat}" for seat in range(outcome.state.players)]
    return Narrator(outcome.state.view(None), names).tell([event_json(event) for event in events])


def _ranges(numbers: list[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
