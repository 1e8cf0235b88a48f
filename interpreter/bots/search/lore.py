"""What novices can read from the rules: how to measure a hand, and which moves give up."""

from ....dsl.typed.expressions import Definition
from ....dsl.typed.program import Formula, Program
from ....dsl.typed.secrecy import Secrets
from ....dsl.typed.steps import Act
from ....dsl.typed.walk import rules_of, walk
from ...engine.codegen.driver import Lowered
from ...engine.model.menus import FOLD, Form
from ...engine.runtime.executable import Code
from ...engine.worlds.sampler import plan_for
from .hands import Measure

_MOST_GUESSED = 2


class Lore:
    """Of the `ranked` measures it is known which end is the good one. `quits` and `markers` are by form."""

    def __init__(self, lowered: Lowered) -> None:
        code, program = lowered.code, lowered.code.program
        formulas = [(side.score, side.highest) for side in program.win.sides] if program.win else []
        if not formulas and program.worth and program.worth.value.type.sure.is_ordered:
            formulas = [(program.worth, True)]
        secrets = Secrets(program)
        self.ranked = tuple(Measure(lowered, secrets, *each) for each in formulas)
        self.measures = self.ranked or tuple(
            Measure(lowered, secrets, each, True) for each in _guessed(program, secrets)
        )
        self.is_backwards = program.zones["hand"].sight == "others"
        self.quits = tuple(int(_gives_up(code, form)) for form in code.forms)
        self.has_quits = code.has_betting or sum(self.quits) > 1
        self.has_plain_play = code.has_betting and bool(self.ranked)
        self.markers = plan_for(lowered).picks.markers


def _guessed(program: Program, secrets: Secrets) -> list[Formula]:
    """Definitions that grade a player's hidden cards, and are not just parts of another such."""
    grades = [
        node
        for node in walk(*rules_of(program))
        if isinstance(node, Definition) and node.player and not node.parameters
        if node.body.type.is_ordered and node.body.type.kind != "truth" and secrets.unseen(node.body)
    ]
    parts = {node for grade in grades for node in walk(grade.body)}
    return [Formula(grade.body, grade.player) for grade in grades if grade not in parts][:_MOST_GUESSED]


def _gives_up(code: Code, form: Form) -> bool:
    steps = code.choices[form][1].steps if form in code.choices else ()
    return form is FOLD or any(isinstance(step, Act) and step.verb == "fold" for step in steps)
