"""Reads steps into the clauses of a forecast: chips, who goes out, and where cards go."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ....dsl.base.cards import Number, write_number
from ....dsl.base.english import conjugated, is_plural, listed, several, spoken
from ....dsl.library.types import TRUTH
from ....dsl.typed import steps as typed
from ....dsl.typed.constants import VARIES
from ....dsl.typed.expressions import (
    Binding,
    Call,
    Chose,
    Constant,
    Convert,
    Expr,
    Group,
    Local,
    Operation,
    Place,
    Select,
    Use,
    Variable,
    VariableValue,
)
from ....dsl.typed.secrecy import player_key
from ....dsl.typed.steps import Ask, Choice, Step, Steps
from ....dsl.typed.walk import walk
from ..runtime.executable import Code
from ..text.narration.speeches import after_a_name
from ..text.speaker import is_participle, is_title, pile_name
from .forecast import ENDS, Blank, Branch, Clause, Plan, Value, Values, tells
from .outline import Given, substituted, unfolded

Parts = tuple[str | Blank, ...]

_MOST_STEPS = 120
_FROM_POT = (" from the pot",)
_OUT = {"fold": "out of this deal", "eliminate": "out of the game"}


class Effects:
    """Of one choice. With `only_chips`, all that is told is what the player may pay or get."""

    def __init__(self, code: Code, values: Values, ask: Ask, choice: Choice, only_chips: bool = False) -> None:
        self._code, self._values, self._outline = code, values, values.outline
        self._choice, self._only_chips, self._left = choice, only_chips, _MOST_STEPS
        self._slots = {slot.binding for slot in choice.slots}
        self._words = {each.word for each in ask.choices}
        self._you = Local(values.you.type, choice.span, values.you)
        self._set: dict[Variable, Expr] = {}  # what the steps so far have set the table's names to
        values.later |= self._slots
        (asked, *more) = ask.who.source.items if isinstance(ask.who.source, Group) else (None,)
        stays = asked and not self._outline.reads.within(asked) & self._outline.changes.within(choice)
        stays = isinstance(asked, Local) if only_chips else stays
        self._asked = player_key(asked) if asked and stays and not more else None

    def plan(self, steps: Steps, given: Given | None = None) -> list[Clause | Branch]:
        known, plan, outer = dict(given or {}), list[Clause | Branch](), self._set
        for step in steps:
            self._left -= 1
            if self._left < 0:
                plan.append(Clause(is_last=True))
                break
            if isinstance(step, typed.Let):
                known |= self._naming([(step.binding, step.value)], known)
            else:
                later = self._set_after(step, known)
                self._set = later if isinstance(step, typed.For) else self._set
                plan += self._step(step, known)
                self._set = later
        self._set = outer
        return plan

    def _set_after(self, step: Step, given: Given) -> dict[Variable, Expr]:
        reads, changed = self._outline.reads, self._outline.changes.within(step)
        kept = {name: it for name, it in self._set.items() if not changed & (reads.named([name]) | reads.within(it))}
        match step:
            case typed.Assign(verb="set") if not step.target.owner and (value := self._now(step.value, given)):
                return kept | {step.target.variable: value}
            case _:
                return kept

    def _naming(self, pairs: list[tuple[Binding, Expr]], given: Given) -> Given:
        found = {name: self._now(value, given) for name, value in pairs}
        self._values.later |= {name for name, value in found.items() if value is None}
        return {name: value for name, value in found.items() if value is not None}

    def _now(self, expr: Expr, given: Given) -> Expr | None:
        """In terms of what is there before the move, and with the player's own choice made."""
        reads = (node for node in walk(expr, follow=False) if isinstance(node, VariableValue))
        newly = {node: self._set[node.variable] for node in reads if node.variable in self._set}
        if (whole := substituted(expr, {**given, **newly})) is None:
            return None
        names = (node for node in walk(whole, follow=False) if isinstance(node, Local | Call | Use | VariableValue))
        yours = (getattr(name, "binding", name) for name in names if player_key(name) == self._asked)
        whole = substituted(whole, dict.fromkeys(yours, self._you)) or whole
        own = [node for node in walk(whole, follow=False) if isinstance(node, Chose) and node.word in self._words]
        own = [node for node in own if not isinstance(node.who, str) and self._values.is_you(node.who)]
        return substituted(whole, {node: Constant(TRUTH, node.span, node.word == self._choice.word) for node in own})

    def _step(self, step: Step, given: Given) -> Plan:
        changes = self._outline.changes.within(step)
        if isinstance(step, typed.Pay):
            self._values.later |= {side.item for side in (step.payers, step.payees) if side}
        match step:
            case typed.If():
                return self._if(step.test, step.steps, step.otherwise, given)
            case typed.Do():
                return self.plan(step.procedure.steps, self._naming(step.given, given))
            case typed.For(each=Select(still_in=True) as each) if self._only_chips:
                own = {**given, each.item: self._you}
                return self._if(each.test, step.steps, (), own) if each.test else self.plan(step.steps, own)
            case typed.Charge() | typed.Award() | typed.Pay():
                return [*self._chips(step, given), Clause(changes=changes)]
            case typed.EndDeal():
                return [Clause(() if self._only_chips else ENDS, changes, is_last=True)]
            case typed.Stop() | Ask() | typed.Bet() if not self._only_chips:
                return [Clause(changes=changes, is_last=True)]
            case _:
                clause = Clause() if self._only_chips else self._plain(step, given)
                return [replace(clause, changes=changes)]

    def _if(self, test: Expr, then: Steps, otherwise: Steps, given: Given) -> Plan:
        now = self._now(test, given)
        if now and (known := self._outline.constants.of(now)) is not VARIES:
            return self.plan(then if known else otherwise, given)
        one, other = self.plan(then, given), self.plan(otherwise, given)
        is_slight = now is not None and sum(1 for _ in walk(now)) < 20
        value = self._values.of(now if is_slight or tells([*one, *other]) else None)
        you, words = self._values.you, self._outline.words
        return [Branch(value, lambda holds: words(now, you, holds) if now else "", one, other)]

    def _chips(self, step: typed.Charge | typed.Award | typed.Pay, given: Given) -> Plan:
        if isinstance(step, typed.Charge):
            return self._payment(step.amount, step.who, given, "you put ", (" in the pot",), True)
        if isinstance(step, typed.Award):
            is_one = isinstance(step.who.source, Group) or not step.shared
            return self._payment(step.amount, step.who, given, "you get ", _FROM_POT) if is_one else []
        is_once = step.payees is None or (isinstance(step.payees.source, Group) and not step.payees.source.items[1:])
        return [
            *self._payment(
                step.amount, step.payers, given, "you pay ", self._party(" to ", step.payees, given), is_once
            ),
            *self._payment(step.amount, step.payees, given, "you get ", self._party(" from ", step.payers, given)),
        ]

    def _party(self, link: str, who: Select | None, given: Given) -> Parts:
        if who is None:
            return (f"{link}the bank",)

        def show(seats: Any, you: int) -> str | None:
            others = [seat for seat in seats if seat != you]
            return f"{link}{'each of ' * (len(others) > 1)}{_named(others, you)}" if others else None

        players = self._now(who, given)
        return (Blank(self._values.of(players), show, link + self._some(players)),)

    def _some(self, players: Expr | None) -> str:
        """What they are called while it is not known who they will be."""
        if isinstance(players, Select) and isinstance(players.source, Group) and not players.test:
            one, *more = players.source.items
            if not more:
                return "that player" if self._is_slot(one) else "another player"
        picks = self._outline.picks(players) if players else []
        if isinstance(players, Select) and players.still_in and not picks:
            return "each of the others"
        you, *words = (self._outline.words(picks[0].test, picks[0].item) if len(picks) == 1 else "").split(" ")
        if you == "you" and not {"you", "your", "yours", "and", "or"} & {*words}:
            return f"each player who {after_a_name(words[0])} {' '.join(words[1:])}".rstrip()
        return "other players"

    def _payment(
        self, amount: Expr, who: Select | None, given: Given, verb: str, rest: Parts, is_price: bool = False
    ) -> Plan:
        """If you are one of `who`. It `is_price` if it is paid just once."""
        if who is None or (players := self._now(who, given)) is None:
            return []
        chips = self._now(amount, {**given, who.item: self._you})
        value = self._values.of(chips)
        is_from_pot = rest == _FROM_POT  # which goes without saying of one who stays in
        name = self._sum(chips) or self._sum(amount) or (None if self._only_chips and is_from_pot else "chips")
        blank = Blank(value, lambda number, _: several(number, "chip") if number else None, name)
        clause = Clause((verb, blank, *rest), matters=True, price=value if is_price else None)
        match players:
            case Select(source=Group(items=(one,)), test=None) if self._values.is_you(one):
                return [clause]
            case _:
                pass
        picks = self._outline.picks(players)
        if not picks:
            among = self._values.of(Operation(TRUTH, players.span, "in", (self._you, players)))
            is_all = isinstance(players, Select) and players.still_in
            return [clause] if is_all else [Branch(among, lambda _: "", [clause], [])] if among.function else []
        item, test = picks[0]
        now = test if test.type != TRUTH else self._now(test, {item: self._you})
        if now and (known := self._outline.constants.of(now)) is not VARIES:
            return [clause] if known else []
        you, words = self._values.you, self._outline.words
        return [Branch(Value(None, 0), lambda _: words(now, you) if now else "", [clause], [])]

    def _sum(self, chips: Expr | None) -> str:
        """What an amount is called when it is not known yet."""
        match chips:
            case Local(binding=name) if name in self._slots:
                return "that many chips"
            case Operation(operator="*", operands=(factor, whole)) if (
                times := self._outline.constants.number(factor)
            ) and (name := self._sum(whole)):
                return name if times == 1 else f"{_times(times)} {name.replace('that many', 'as many')}"
            case Call(name="pot"):
                return "as many chips as the pot holds"
            case Call(name="min", arguments=(Group(items=sums),)) if caps := [
                *filter(None, map(self._outline.constants.number, sums))
            ]:
                return f"up to {several(min(caps), 'chip')}"
            case VariableValue(variable=named, owner=owner) if self._values.is_you(owner):
                return f"your {spoken(named.name)}"
            case Use(definition=named, arguments=()) | VariableValue(variable=named):
                return f"the {spoken(named.name)}"
            case _:
                return ""

    def _plain(self, step: Step, given: Given) -> Clause:
        def now(expr: Expr | None) -> Expr | None:
            return expr and self._now(expr, given)

        match step:
            case typed.Act(verb="fold" | "eliminate", values=(who,)):
                out = _OUT[step.verb]
                return Clause((Blank(self._values.of(now(who)), lambda seats, you: _are(seats, you, out)),), 0, True)
            case typed.Act(verb="swap", values=(one, other)):
                holders = [_home(now(each)) for each in (one, other)]
                theirs = [home for home in holders if home and not self._is_yours(home)]
                return Clause(("you swap with ", self._holder(theirs[0])), 0, True) if len(theirs) == 1 else Clause()
            case typed.Act(verb="show", values=(cards, to)) if name := self._cards(now(cards)):
                if to is None:
                    return Clause() if name.startswith("the card") else Clause((f"everyone sees {name}",))
                return Clause((Blank(self._values.of(now(to)), lambda seats, you: _see(seats, you, name)),))
            case typed.Deal(count=count) if count and (to := now(step.to)) and self._is_yours(to):
                return self._drawing(now(count), now(step.source), step.face_up)
            case typed.Deal(to=Place(owner=None) as to) if self._is_one(step.count) and to.zone.sight == "public":
                return Clause((f"a card is dealt to {self._zone(to)}",)) if to.type.kind == "zone" else Clause()
            case typed.Assign(verb="set") if self._is_slot(step.value) and self._is_staked(step.target.variable):
                return Clause(("later, you may have to pay that many chips",))
            case typed.Move() if (to := now(step.to)) and (cards := now(step.cards)):
                return self._moving(cards, to)
            case typed.Assign() if step.target.variable.name in self._outline.public:
                return self._scoring(step, now(step.target.owner), now(step.value))
            case _:
                return Clause()

    def _drawing(self, count: Expr | None, source: Expr | None, face_up: bool) -> Clause:
        is_same = isinstance(count, Call) and count.name == "count" and self._is_slot(count.arguments[0])
        blank = Blank(self._values.of(count), _so_many_cards, "as many cards" if is_same else "cards")
        whence = f" from {self._zone(source)}" if isinstance(source, Place) else ""
        return Clause(("you get ", blank, " face up" * face_up + whence))

    def _moving(self, cards: Expr, to: Expr) -> Clause:
        name, is_chosen = self._cards(cards), self._is_slot(cards)
        if not isinstance(to, Place):
            return Clause()
        if self._is_yours(to) and to.zone.name == "hand":
            return Clause((f"you take {name}",), matters=" and " in name) if name and not is_chosen else Clause()
        goes = f"{name or 'cards'} go{'es' * (cards.type.kind == 'card' or not _is_several(name or 'cards'))} to "
        if to.owner and not self._is_yours(to):
            if to.zone.name == "hand" and name and not is_chosen:
                return Clause((self._holder(to, "take"), f" {name}"), matters=True)
            return Clause((goes, self._holder(to)), matters=True)
        is_plain = self._choice.word in ("play", "lead") or to.zone.name.startswith(self._choice.word)
        return Clause((goes, self._zone(to))) if is_chosen and not is_plain and to.zone.sight != "public" else Clause()

    def _scoring(self, step: typed.Assign, owner: Expr | None, value: Expr | None) -> Clause:
        if step.verb == "set" and not step.target.owner and self._values.is_you(value):
            title = spoken(step.target.variable.name)
            return Clause((f"you become the {title}",)) if is_title(title) else Clause()
        if step.target.type.kind != "number" or (step.target.owner and not self._values.is_you(owner)):
            return Clause()
        name = f"{'your' if owner else 'the'} {spoken(step.target.variable.name)}"
        verb = {"set": "become{} ", "add": "go{} up by ", "subtract": "go{} down by "}[step.verb]
        ending = "" if is_plural(name) else "s" if step.verb == "set" else "es"
        number = Blank(self._values.of(value), lambda number, _: write_number(number) if number else None)
        return Clause((f"{name} {verb.format(ending)}", number), matters=owner is not None)

    def _is_staked(self, name: Variable) -> bool:
        """Whether it is an amount that some step has a player pay."""
        steps = (step for step in self._outline.spots if isinstance(step, typed.Charge | typed.Pay))
        amounts = (step.amount for step in steps if isinstance(step, typed.Charge) or step.payers)
        return any(isinstance(amount, VariableValue) and amount.variable is name for amount in amounts)

    def _is_one(self, count: Expr | None) -> bool:
        return count is not None and self._outline.constants.number(count) == 1

    def _is_slot(self, expr: Expr | None) -> bool:
        return isinstance(expr, Local) and expr.binding in self._slots

    def _is_yours(self, place: Expr) -> bool:
        return isinstance(place, Place) and self._values.is_you(place.owner)

    def _zone(self, place: Place) -> str:
        name = spoken(place.zone.name)
        return f"{'your' if self._is_yours(place) else 'the'} {name}{' cards' * is_participle(name)}"

    def _holder(self, place: Place, verb: str = "") -> Blank:
        """A player for their hand, and otherwise the zone. A `verb` follows, and agrees with it."""
        sites, does = self._code.layout.sites, verb and f" {conjugated(verb)}"

        def show(zone: int, you: int) -> str:
            site = sites[zone]
            if site.owner is None:
                return self._zone(place)
            name = pile_name({"name": site.zone.name, "pile": site.pile})
            whose = "your" if site.owner == you else f"seat{site.owner}'s"
            own = f" {verb}" if verb and site.owner == you else does
            return _named([site.owner], you) + own if name == "hand" else f"{whose} {name}"

        if place.owner is None or place.type.kind != "zone":
            return Blank(Value(None, 0), show, self._zone(place))
        return Blank(
            self._values.of(place), show, f"{'that' if self._is_slot(place.owner) else 'another'} player{does}"
        )

    def _cards(self, cards: Expr | None) -> str:
        """What they are called, if they are the chosen ones, whole zones or a top card."""
        match cards:
            case Local() if self._is_slot(cards) and cards.type.holds("card"):
                return "the card" if cards.type.kind == "card" else "the cards"
            case Group(items=(inner,)) | Convert(value=Call() as inner):
                return self._cards(inner)
            case Convert(to="cards", value=Place() as place) if not place.owner or self._is_yours(place):
                return self._zone(place)
            case Convert(to="cards", value=Place(owner=owner, zone=zone)) if self._is_slot(owner):
                return f"that player's {spoken(zone.name)}"
            case Call(name="top", arguments=(Convert() as whole,)) if name := self._cards(whole):
                return f"the top card of {name}"
            case Operation(operator="join") if all(names := [self._cards(each) for each in cards.operands]):
                return " and ".join(names)
            case _:
                return ""


def _home(cards: Expr | None, depth: int = 8) -> Place | None:
    """The zone that the cards are taken from."""
    match cards:
        case Place():
            return cards
        case Use() if depth:
            return _home(unfolded(cards), depth - 1)
        case Convert(value=inner) | Select(source=inner) | Group(items=(inner,)):
            return _home(inner, depth)
        case Call(name="first" | "top" | "item", arguments=(inner, *_)):
            return _home(inner, depth)
        case _:
            return None


def _times(factor: Number) -> str:
    return "twice" if factor == 2 else f"{write_number(factor)} times"


def _is_several(name: str) -> bool:
    return " and " in name or is_plural(name)


def _so_many_cards(count: Any, _: int) -> str | None:
    return "a card" if count == 1 else several(count, "card") if count else None


def _named(seats: Any, you: int) -> str:
    return listed(("you" if seat == you else f"seat{seat}" for seat in seats), "and", "")


def _doing(one: str, many: str) -> Callable[[Any, int, str], str | None]:
    def clause(seats: Any, you: int, rest: str) -> str | None:
        return f"{_named(seats, you)} {many if seats[1:] or you in seats else one} {rest}" if seats else None

    return clause


_are, _see = _doing("is", "are"), _doing("sees", "see")
