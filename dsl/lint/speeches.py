"""Finds a `say` or a `because` that gives a secret away, and a reason that nobody will hear."""

from collections.abc import Iterator, Mapping

from ..diagnostics.report import Report
from ..typed import steps as typed
from ..typed.expressions import Expr
from ..typed.program import Program
from ..typed.secrecy import Mine, Secrets
from ..typed.steps import Speech, Step, Steps
from ..typed.walk import walk


def check_speeches(program: Program, secrets: Secrets, shown: Mapping[Step, Mine], report: Report) -> None:
    if not any(map(typed.speech_of, shown)):
        return
    public = {each.name for each in program.display if not each.private}
    talk = _Talk(public)
    for step, seen in shown.items():
        speech = typed.speech_of(step)
        if step.because and isinstance(step, typed.Assign) and step.target.variable.name not in public:
            report.warn("unused/because", step.because.span)
        elif speech and speech.value and not speech.openly and (found := secrets.unseen(speech.value, seen)):
            report.warn("leak/said", found.span, text=_text(found))
        if (test := talk.only_told_by(step)) and (found := secrets.unseen(test, seen)):
            for told in _speeches(step):
                report.warn("leak/said-if", told.span, text=_text(found))


class _Talk:
    def __init__(self, public: set[str]) -> None:
        self._public = public
        self._idle: dict[Step, bool] = {}

    def only_told_by(self, step: Step) -> Expr | None:
        """What decides how the step goes, if nothing but its words would differ for those at the table."""
        match step:
            case typed.If() if self._noticed(step.steps) == self._noticed(step.otherwise):
                return step.test
            case typed.For(each=test) | typed.Repeat(value=test) if not self._noticed(step.steps):
                return test
            case _:
                return None

    def _noticed(self, steps: Steps) -> list[str]:
        return [step.span.text for step in steps if not self._only_talks(step)]

    def _only_talks(self, step: Step) -> bool:
        if step not in self._idle:
            match step:
                case typed.If():
                    self._idle[step] = not self._noticed(step.steps + step.otherwise)
                case (
                    typed.For(steps=inner)
                    | typed.Repeat(steps=inner)
                    | typed.Do(procedure=typed.Procedure(steps=inner))
                ):
                    self._idle[step] = not self._noticed(inner)
                case typed.Assign():
                    self._idle[step] = step.target.variable.name not in self._public
                case _:
                    self._idle[step] = isinstance(step, typed.Say | typed.Let)
        return self._idle[step]


def _speeches(step: Step) -> Iterator[Speech]:
    return (node for node in walk(step) if isinstance(node, Speech) and not node.openly)


def _text(expr: Expr) -> str:
    return " ".join(expr.span.text.split())
