"""The start of each deal and the end of the game."""

from collections.abc import Sequence

from ....dsl.base import limits
from ....dsl.base.cards import Number, exact
from ..errors import Fault
from ..model.arithmetic import json_number
from ..model.events import Began, Carried, Ended
from ..model.marks import folded
from ..model.zones import DECK
from .bounds import record
from .card_ops import gather, reorder, shuffle
from .core import NOBODY, PLAYING, Core
from .seats import clockwise


def begin_deal(core: Core) -> None:
    """With all who have not been eliminated, and a newly shuffled deck of all the cards that do not last."""
    code = core.code
    core.deal += 1
    keeps = core.deal > 1 and code.layout.has_lasting
    if keeps:
        gather(core)
    elif core.deal > 1:
        core.up.clear()
        for cards in core.z:
            cards.clear()
    if core.deal > 1:
        core.sight, core.stage, core.winners, core.figures.ending = code.layout.viewers, PLAYING, (), ""
        core.paid, core.said, core.round.opener = [0] * core.n, [0] * core.n, NOBODY
        core.players = core.seated = clockwise(core.seated, core.dealer + 1)
    if code.reads_played_by:
        core.by = list(code.nobody_played)
    if not keeps:
        reorder(core, DECK, range(code.pack.size))
    if core.ear is not None:
        core.tell(Began(core.deal, core.dealer, keeps))
    if keeps and not code.layout.lasts[DECK]:
        shuffle(core, DECK)


def pass_deal(core: Core, dealer: int | None) -> None:
    """To this player, or else to the next on the dealer's left."""
    core.fuel -= 20 * core.code.pack.size
    if core.deal >= limits.DEALS:
        raise Fault("endless/deals", most=core.deal)
    if core.fuel < 0:
        raise Fault("endless/work")
    record(core, 2 + core.n)  # for the start of a deal, and its showdown
    if core.pot and not core.winners:
        core.figures.carried += 1
        if core.ear is not None:
            core.tell(Carried(core.pot, not core.players))
    core.dealer = clockwise(core.seated, core.dealer + 1)[0] if dealer is None else dealer


def net(core: Core) -> list[int]:
    won = core.stack.copy()
    for seat in range(core.n):
        won[seat] -= core.start[seat]
    return won


def end_game(core: Core, scores: Sequence[Number] | None) -> None:
    """The payoffs are these scores, or else the chips won."""
    if core.pot:
        raise Fault("pot-left", chips=core.pot)
    core.payoffs = net(core) if scores is None else [exact(score) for score in scores]
    core.seat, core.menu = NOBODY, ()
    if core.ear is not None:
        mark = 0
        for payoff in core.payoffs:
            mark = folded(folded(mark, payoff.numerator), payoff.denominator)
        core.tell(Ended(() if core.history is None else tuple(map(json_number, core.payoffs)), mark))
