"""The inner loop of a simulation."""

from collections.abc import Sequence
from typing import Any

from ...dsl import limits
from ..engine.core import Core
from ..engine.errors import Fault
from .luck import MASK, PLUS, TIMES, Luck


def play_out(core: Core, reacts: Sequence[Any], luck: Luck, chosen: list[int]) -> None:
    """Plays a new core that keeps no history to its end, and counts the moves by their form's index.

    A seat has its bot's `react`, or None to play at random. This is `random_move`, `Luck.below` and `Core.choose`
    written out, since the calls would cost as much as the work; a test holds it to the same results.
    """
    core.run()
    blocks, v, z, roll = core.code.blocks, core.v, core.z, luck.state
    work, most = limits.WORK, limits.DECISIONS
    try:
        while (seat := core.seat) >= 0:
            menu = core.menu
            if react := reacts[seat]:
                luck.state = roll
                form, value = react(core, seat, menu, luck)
                roll = luck.state
            else:
                if len(menu) > 1:
                    roll = (roll * TIMES + PLUS) & MASK
                    form, values = menu[roll * len(menu) >> 64]
                else:
                    form, values = menu[0]
                if len(values) > 1:
                    roll = (roll * TIMES + PLUS) & MASK
                    value = values[roll * len(values) >> 64]
                else:
                    value = values[0]
            chosen[form.index] += 1
            if core.waiting is not None or core.decisions >= most:
                core.choose(seat, form, value)
                continue
            core.decisions += 1
            core.form, core.value, core.fuel = form, value, work
            pc = blocks[core.pc](core, v, z)
            while pc:
                pc = blocks[pc](core, v, z)
    except Fault as fault:
        raise core.code.placed(fault) from None
