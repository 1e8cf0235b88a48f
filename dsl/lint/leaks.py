"""Finds rules that look at cards which the player that they serve cannot see."""

from ..diagnostics.report import Report
from ..typed.expressions import Convert, Expr, Local, VariableValue
from ..typed.program import Program
from ..typed.secrecy import Mine, Secrets
from ..typed.steps import Ask, Assign, Choice
from ..typed.walk import walk
from .shown_zones import shown_zones
from .speeches import check_speeches


def check_leaks(program: Program, report: Report) -> None:
    """A strategy that looks is cheating. A choice that does gives the cards away by being offered or not."""
    secrets = Secrets(program)
    for advice in (advice for lines in program.strategies.values() for advice in lines):
        for expr in filter(None, (*advice.picks, advice.test)):
            if found := secrets.unseen(expr, frozenset((advice.player,))):
                report.error("peeking", found.span, text=_text(found))
    shown = shown_zones(program)
    secrets = Secrets(program, shown) if any(shown.values()) else secrets
    for rule in filter(None, (each.to_open for each in program.betting.values())):
        if found := secrets.unseen(rule.value, frozenset(filter(None, (rule.player,)))):
            report.warn("leak", found.span, word="bet", text=_text(found))
    check_speeches(program, secrets, shown, report)
    for ask in (node for node in walk(*program.phases) if isinstance(node, Ask)):
        for choice in ask.choices:
            _check_offer(secrets, secrets.own_names(ask) | shown[ask], choice, report)
            _check_secret(program, secrets, ask, choice, report)


def _check_offer(secrets: Secrets, mine: Mine, choice: Choice, report: Report) -> None:
    own = mine | {slot.binding for slot in choice.slots if slot.binding.type.holds("card") and not slot.by_place}
    found: list[Expr | None] = []
    for slot in choice.slots:
        look = secrets.unseen_size if slot.by_place else secrets.unseen
        found += [
            slot.source and look(slot.source, own),
            *(secrets.unseen(n, own) for n in (slot.least, slot.most) if n),
        ]
    if first := next(filter(None, [*found, choice.test and secrets.unseen(choice.test, own)]), None):
        is_zone = isinstance(first, Convert) and any(
            first is slot.source and not slot.by_place for slot in choice.slots
        )
        key = "leak/place" if is_zone else "leak/name" if isinstance(first, VariableValue) else "leak"
        report.warn(key, first.span, word=choice.word, text=_text(first))


def _check_secret(program: Program, secrets: Secrets, ask: Ask, choice: Choice, report: Report) -> None:
    if ask.secretly and (noticed := next((step for step in choice.steps if not secrets.is_quiet(step)), None)):
        report.error("choice/secretly", noticed.span)
    kept = {slot.binding for slot in choice.slots if slot.secretly}
    public = {each.name for each in program.display if not each.private}
    for step in choice.steps:
        if isinstance(step, Assign) and step.target.variable.name in public:
            read = {node.binding for node in walk(step.value) if isinstance(node, Local)}
            if ask.secretly or read & kept:
                report.warn("leak/displayed", step.span, name=step.target.variable.name)


def _text(expr: Expr) -> str:
    return " ".join(expr.span.text.split())
