"""Tells a game, for `run`, `replay` and `test`."""

from collections.abc import Sequence
from pathlib import PurePath

from ..authoring.tracer import Traced
from ..engine.errors import GameFault
from ..engine.knowledge.witness import all_open
from ..engine.model.arithmetic import json_number
from ..engine.model.sight import as_json
from ..engine.play.game import State
from ..engine.text.narrator import NAMES, Narrator
from ..table.screen import Screen
from .arguments import print_json


def sentences(state: State, names: Sequence[str] = NAMES, every_card: bool = False) -> list[str]:
    """As an onlooker saw the game, or with every card."""
    return [sentence for _, sentence in _numbered(state, Narrator(state.view(None), names), every_card)]


def tell(state: State, names: Sequence[str], every_card: bool, as_json: bool, steps: Sequence[Traced] = ()) -> None:
    """With the traced steps among its sentences. Raises the game's fault, if it met one, after telling it that far."""
    if isinstance(state.fault, GameFault) and state.fault.diagnostic.code == "endless":
        raise state.fault  # nobody would read the hundred thousand lines that lead up to it
    narrator = Narrator(state.view(None), names, drawn=() if as_json else state.game.program.deck.names.faces)
    told = _numbered(state, narrator, every_card)
    if not as_json:
        screen = Screen(cards=state.game.program.deck.names)
        seed = "" if state.seed is None else f", seed {state.seed}"
        screen.say(f"{state.game.name}, {state.players} player{'s' * (state.players > 1)}{seed}.", "bold")
        _narrate(screen, narrator, told, steps)
    if state.fault:
        raise state.fault
    if as_json:
        payoffs = [json_number(payoff) for payoff in state.payoffs] if state.over else None
        game = {"game": state.game.id, "seed": state.seed, "over": state.over, "payoffs": payoffs}
        trace = {"trace": [_step_json(step) for step in steps]} if steps else {}
        print_json(game | {"narration": [sentence for _, sentence in told]} | trace)


def _numbered(state: State, narrator: Narrator, every_card: bool) -> list[tuple[int, str]]:
    events = [as_json(event) for event in all_open(state.history())] if every_card else state.view(None)["history"]
    return narrator.numbered(events)


def _narrate(screen: Screen, narrator: Narrator, told: list[tuple[int, str]], steps: Sequence[Traced]) -> None:
    width = max((len(_place(step)) for step in steps), default=0)
    lines: list[tuple[float, str | Traced]] = [*told, *((step.events - 0.5, step) for step in steps)]
    for _, line in sorted(lines, key=lambda pair: pair[0]):
        if isinstance(line, str):
            screen.narrate([line])
        else:
            values = "; ".join(f"{name} = {narrator.named(value)}" for name, value in line.values)
            screen.say(f"      {_place(line):<{width}}  {line.text}" + f"   [{values}]" * bool(values), "dim")


def _place(step: Traced) -> str:
    return f"{PurePath(step.span.source.name).name}:{step.span.line}"


def _step_json(step: Traced) -> dict[str, object]:
    return {"file": step.span.source.name, "line": step.span.line, "step": step.text, "values": dict(step.values)}
