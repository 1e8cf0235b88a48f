"""Finds wordings and rulings in the game's own file that an option can make untrue."""

from ..base.english import listed
from ..diagnostics.report import Report
from ..typed.program import Program
from ..typed.prose import unheeded


def check_prose(program: Program, report: Report) -> None:
    for prose in program.prose:
        if prose.span.source is program.span.source and (options := unheeded(program, prose)):
            option = program.options[options[0]]
            report.warn(
                "untrue/number" if option.type.kind == "number" else "untrue",
                prose.span,
                related=((option.span, "The option is here."),),
                what=prose.kind.removesuffix("s"),
                name=prose.name,
                options=listed(options),
                option=option.name,
                test=option.name if option.type.kind == "truth" else f"{option.name} is ...",
            )
