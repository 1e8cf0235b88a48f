"""A game in progress as small plain data, and the loop that runs the lowered rules on it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from ....dsl.base import limits
from ....dsl.base.cards import Number
from ..errors import Fault
from ..model.events import Chose, Event, History, Said, Sealed, chose_card
from ..model.menus import BETTING_FORMS, SEVERAL, Filling, Form, Menu, SeatedMove
from ..model.rng import Dice, Shuffler
from ..model.zones import EVERYONE
from ..text.notation import slot_values
from .executable import Code

CREDIT = 10**15  # the stack of a player on credit; chips.py never lets it run out unnoticed
NOBODY = -1
_OLDER = 0xFFFF_FFFF_FFFF  # six bytes
PLAYING, DECIDED, SETTLED = range(3)


class Round:
    """The betting round. `staked` is what each seat has put in; betting.py explains the rest."""

    __slots__ = ("base", "bets", "bring_in", "enough", "faced", "full", "level", "opener", "raised", "staked", "turn")

    def __init__(self, staked: list[int], faced: list[int]) -> None:
        self.staked, self.faced = staked, faced
        self.level = self.full = self.raised = self.bets = self.turn = self.base = self.enough = self.bring_in = 0
        self.opener = NOBODY

    def copy(self) -> "Round":
        new = Round(self.staked.copy(), self.faced.copy())
        new.level, new.full, new.raised = self.level, self.full, self.raised
        new.bets, new.turn, new.opener = self.bets, self.turn, self.opener
        new.base, new.enough, new.bring_in = self.base, self.enough, self.bring_in
        return new


class Figures:
    """For statistics: the largest pot, how many deals left it unwon, and how the latest deal ended."""

    __slots__ = ("carried", "ending", "peak")

    def __init__(self, peak: int = 0, carried: int = 0, ending: str = "") -> None:
        self.peak, self.carried, self.ending = peak, carried, ending

    def copy(self) -> "Figures":
        return Figures(self.peak, self.carried, self.ending)


class Hooks(NamedTuple):
    """What a tool lends to a game. `rig` may stack a zone as it is dealt from; `trace` is told of `code.traced`."""

    rig: Callable[["Core", int, list[int]], None] | None = None
    trace: Callable[["Core", int], None] | None = None


NO_HOOKS = Hooks()


class Ear(Protocol):
    """Whatever is told of a game's events."""

    def hear(self, core: "Core", event: Event) -> None: ...

    def unsay(self, core: "Core") -> None:
        """Takes back the latest event if it is the reason for a step, which has then done nothing."""


class _Scribe:
    """Keeps the events as the game's history."""

    def hear(self, core: "Core", event: Event) -> None:
        core.history = (event, core.history or ())
        core.events += 1

    def unsay(self, core: "Core") -> None:
        if core.history and isinstance(latest := core.history[0], Said) and latest.of == "step":
            core.history, core.events = core.history[1], core.events - 1


_SCRIBE = _Scribe()


class Core:
    """Whatever is not a list is never changed in place, so a copy shares it.

    `v` holds the rules' names and loop counters, and `z` the cards of each zone with the top card last.
    `seat` is to act, with `menu`; during a sealed choice, `waiting` has the menus of all who are yet to choose.
    A core with no `ear` makes no events, which is much the faster, and one whose `history` is None puts nothing into
    words. If its `orders` are None too, it cannot be played over, and machine code can run it.
    """

    __slots__ = (
        "bank", "by", "code", "deal", "dealer", "decisions", "dice", "ear", "entries", "events", "figures", "form",
        "fuel", "history", "hooks", "menu", "n", "orders", "paid", "payoffs", "pc", "players", "pot",
        "round", "said", "sealed", "seat", "seated", "shuffler", "shuffles", "sight", "stack", "stage", "start", "up",
        "v", "value", "waiting", "winners", "work", "z",
    )  # fmt: skip

    def __init__(
        self,
        code: Code,
        stacks: tuple[int, ...],
        shuffler: Shuffler,
        history: bool = False,
        orders: bool = True,
        hooks: Hooks = NO_HOOKS,
    ) -> None:
        n = self.n = len(stacks)
        self.code = code
        self.pc = code.entry
        self.v: list[Any] = code.blanks.copy()
        self.z: list[list[int]] = [[] for _ in range(code.layout.count(n))]
        self.sight = code.layout.viewers  # for each zone, the seats that see it, in bits
        self.up: list[bool] = []  # whether each card lies face up; empty until one has
        self.by: list[int | None] | None = None  # who played each card, if the rules ask
        self.shuffler = shuffler
        self.shuffles = 0
        self.orders: Any = () if orders else None  # the latest shuffle and those before it

        self.deal = 0
        self.dealer = n - 1
        self.seated = self.players = tuple(range(n))
        self.winners: tuple[int, ...] = ()
        self.stage = PLAYING
        self.payoffs: Sequence[Number] = ()

        self.start = stacks
        self.stack = list(stacks)
        self.pot = self.bank = 0
        self.paid = [0] * n  # into the pot in this deal, but for dead money
        self.round = Round([0] * n, [-1] * n)

        self.seat = NOBODY
        self.menu: Menu = ()
        self.waiting: Sequence[tuple[int, Menu]] | None = None
        self.sealed: tuple[SeatedMove, ...] = ()
        self.form: Form = BETTING_FORMS[0]
        self.value: Filling = None
        self.said = [0] * n  # each seat's last seven moves of this deal as they were `heard`, the latest lowest
        self.fuel = self.decisions = 0
        self.work = 0  # in the whole game, up to the latest decision
        self.entries = 0  # of the history, kept or not

        self.figures = Figures()
        self.history: History | None = () if history else None
        self.ear: Ear | None = _SCRIBE if history else None
        self.events = 0  # how many the history has
        self.dice: Dice | None = None  # lent by a strategy, for `chance`
        self.hooks = hooks

    def copy(self) -> "Core":
        """One assignment for each field is several times faster than a loop over their names."""
        new = object.__new__(Core)
        new.bank, new.code, new.deal, new.ear = self.bank, self.code, self.deal, self.ear
        new.dealer, new.decisions, new.dice = self.dealer, self.decisions, self.dice
        new.entries, new.events, new.form = self.entries, self.events, self.form
        new.fuel, new.history, new.hooks = self.fuel, self.history, self.hooks
        new.menu, new.n = self.menu, self.n
        new.orders, new.payoffs = self.orders, self.payoffs
        new.pc, new.players, new.pot = self.pc, self.players, self.pot
        new.sealed, new.seat, new.seated = self.sealed, self.seat, self.seated
        new.shuffler, new.shuffles, new.sight = self.shuffler, self.shuffles, self.sight
        new.stage, new.start, new.value = self.stage, self.start, self.value
        new.waiting, new.winners, new.work = self.waiting, self.winners, self.work
        new.v, new.z = self.v.copy(), [cards.copy() for cards in self.z]
        new.stack, new.paid, new.said = self.stack.copy(), self.paid.copy(), self.said.copy()
        new.round, new.figures = self.round.copy(), self.figures.copy()
        new.by, new.up = self.by and self.by.copy(), self.up.copy()
        return new

    def run(self) -> None:
        """Goes on to the next decision, or to the end. Raises GameFault, after which the core is of no use."""
        blocks, v, z, pc = self.code.blocks, self.v, self.z, self.pc
        self.fuel, deal = limits.WORK, self.deal
        self.entries += 1
        try:
            if self.decisions > limits.DECISIONS:
                raise Fault("endless/decisions", self.code.pauses[pc].span, most=limits.DECISIONS)
            if self.work > limits.GAME_WORK:
                raise Fault("endless/game", self.code.pauses[pc].span)
            while pc:
                pc = blocks[pc](self, v, z)
            self.work += limits.WORK - self.fuel
        except Fault as fault:
            self.seat, self.waiting = NOBODY, None
            raise self.code.placed(fault, self.deal - deal) from None

    def choose(self, seat: int, form: Form, value: Filling) -> None:
        """Makes a move, which must be on the seat's menu."""
        self.decisions += 1
        if self.waiting is None:
            self.form, self.value = form, value
            self.said[seat] = (self.said[seat] & _OLDER) << 8 | form.heard
            if self.history is not None and form not in BETTING_FORMS:
                self._tell_choice(seat, form, value)
            self.run()
            return
        self.sealed = (*self.sealed, (seat, form, value))
        if self.history is not None:
            self.tell(Sealed(seat, self.code.notation.move(form, value)))
        self.wait_for([each for each in self.waiting if each[0] != seat])
        if not self.waiting:
            self.waiting = None
            for mover, made, _ in self.sealed:
                self.said[mover] = (self.said[mover] & _OLDER) << 8 | made.heard
            if self.history is not None:
                for move in sorted(self.sealed, key=lambda move: (move[0] <= self.dealer, move[0])):
                    self._tell_choice(*move)
            self.run()

    def wait_for(self, menus: Sequence[tuple[int, Menu]]) -> None:
        self.waiting = menus
        if menus:
            self.seat, self.menu = menus[0]

    def unseal(self, seats: Sequence[int]) -> tuple[SeatedMove, ...]:
        """Takes the sealed moves away, in the order of these seats."""
        moves, self.sealed = self.sealed, ()
        return tuple([move for seat in seats for move in moves if move[0] == seat])

    def sealed_by(self, seat: int) -> tuple[Form, Any] | None:
        return next(((form, value) for mover, form, value in self.sealed if mover == seat), None)

    def menu_of(self, seat: int) -> Menu:
        if self.waiting is None:
            return self.menu if seat == self.seat != NOBODY else ()
        for other, menu in self.waiting:
            if other == seat:
                return menu
        return ()

    def tell(self, event: Event) -> None:
        if self.ear is not None:
            self.ear.hear(self, event)

    def keep_history(self, is_kept: bool) -> None:
        """From now on, or no longer."""
        self.history, self.ear = (self.history or (), _SCRIBE) if is_kept else (None, None)

    def zone_of(self, card: int) -> int:
        for number, cards in enumerate(self.z):
            if card in cards:
                return number
        raise Fault("no-value/card", card=self.code.pack.faces[card])

    def is_up(self, card: int) -> bool:
        return len(self.up) > 0 and self.up[card]

    def viewers(self, card: int, zone: int) -> int:
        """The seats that see a card where it lies."""
        return EVERYONE if self.is_up(card) else self.sight[zone]

    def _pick_viewers(self, card: int, seat: int) -> int:
        """A card that is only named is as secret as the chooser's own copy, and is otherwise said aloud."""
        pack = self.code.pack
        if card >= pack.size:
            owners = self.code.layout.owners
            card = next((copy for copy in pack.copies[card - pack.size] if owners[self.zone_of(copy)] == seat), card)
        return self.viewers(card, self.zone_of(card)) | 1 << seat if card < pack.size else EVERYONE

    def _tell_choice(self, seat: int, form: Form, value: Any) -> None:
        if form.kinds == ("card",) and form.audiences == ("viewers",) and value < self.code.pack.size:
            # By far the commonest move, and what follows takes four times as long.
            hand = self.code.layout.hand + seat * self.code.layout.per_seat
            zone = hand if value in self.z[hand] else self.zone_of(value)
            seen = EVERYONE if self.up and self.up[value] else self.sight[zone] | 1 << seat
            self.tell(chose_card(seat, form.word, self.code.pack.faces[int(value)], seen))
            return
        told: list[_Pick] = []
        for kind, audience, filling in zip(form.kinds, form.audiences, slot_values(form, value), strict=True):
            for each in filling if kind in SEVERAL else (filling,):
                is_hidden = audience == "viewers" and each < self.code.pack.size
                seen = self.viewers(each, self.zone_of(each)) | 1 << seat if is_hidden else EVERYONE
                word = self.code.notation.word(SEVERAL.get(kind, kind), each)
                told.append(_Pick(word, seen, audience == "chooser", kind == "rank"))
        several = [audience for kind, audience in zip(form.kinds, form.audiences, strict=True) if kind in SEVERAL]
        event = _chose(seat, form.word, told, bool(several))
        if form.is_secret or "chooser" in form.audiences:
            open_ = [each for each in told if not each.is_secret]
            outside = _chose(seat, "choose" if form.is_secret else form.word, open_, several not in ([], ["chooser"]))
            event = replace(event, secret=True, outside=replace(outside, secret=True))
        self.tell(event)


class _Pick(NamedTuple):
    word: str
    seen: int
    is_secret: bool
    is_rank: bool


def _chose(seat: int, word: str, told: list[_Pick], takes_cards: bool) -> Chose:
    words, ranks = tuple(each.word for each in told), tuple(each.word for each in told if each.is_rank)
    return Chose(seat, word, words, takes_cards, tuple(each.seen for each in told), ranks=ranks)
