"""Tells a whole game, for `run` and `replay`."""

from collections.abc import Sequence

from ..engine.events import as_json
from ..engine.narration import NAMES, Narrator
from ..engine.numbers import json_number
from ..engine.state import State
from ..engine.witness import all_open
from ..table.screen import Screen
from .arguments import print_json


def sentences(state: State, names: Sequence[str] = NAMES, every_card: bool = False) -> list[str]:
    """As an onlooker saw the game, or with every card."""
    view = state.view(None)
    events = [as_json(event) for event in all_open(state.history())] if every_card else view["history"]
    return Narrator(view, names).tell(events)


def tell(state: State, names: Sequence[str], every_card: bool, as_json: bool) -> None:
    """Raises the game's fault, if it met one, after telling it that far."""
    told = sentences(state, names, every_card)
    if not as_json:
        screen = Screen()
        seed = "" if state.seed is None else f", seed {state.seed}"
        screen.say(f"{state.game.name}, {state.players} player{'s' * (state.players > 1)}{seed}.", "bold")
        screen.narrate(told)
    if state.fault:
        raise state.fault
    if as_json:
        payoffs = [json_number(payoff) for payoff in state.payoffs] if state.over else None
        print_json(
            {
                "game": state.game.id,
                "seed": state.seed,
                "over": state.over,
                "payoffs": payoffs,
                "narration": told,
            }
        )
