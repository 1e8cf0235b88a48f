"""The steps that have no steps under them: cards, chips and names."""

from collections.abc import Callable
from typing import Any

from ...base.english import figure, in_words, spoken
from ...typed.expressions import Call, Constant, Expr, Group, Operation, Place, Select
from ...typed.side_pots import has_side_pots
from ...typed.steps import Act, Announce, Assign, Award, Bet, Charge, Deal, EndDeal, Move, Pay, verb_of
from ..grammar.phrases import THEY, YOU, Clause, Noun, Piece, bare, there
from ..grammar.speaker import length
from ..phrases import calls, clauses, lists, names, nouns
from ..plain.terms import given_to, mentions, number, same, sole, zone_of
from ..voice import Voice


def subject(voice: Voice, who: Expr) -> Noun:
    """Several players as the subject of what each of them does."""
    if only := sole(who):
        return voice.noun(only)
    one = lists.one_of(voice, who)
    return one.counted("each").but(key=one.key or object())


def _hand_of(to: Expr) -> Expr | None:
    return to.owner if isinstance(to, Place) and to.zone.name == "hand" else None


def facing(voice: Voice, to: Expr, face_up: bool) -> str:
    zones = to.type.words or to.type.item.words or {"hand"}
    sights = {voice.book.program.zones[name].sight for name in zones}
    return "face up" if face_up or sights == {"public"} else "" if "public" in sights else "face down"


def deal(voice: Voice, step: Deal) -> Piece:
    source = "" if zone_of(step.source) == "deck" else ("from", voice.noun(step.source))
    side = facing(voice, step.to, step.face_up)
    holder, is_several = _hand_of(step.to), step.to.type.kind == "list"
    to = voice.noun(holder) if holder else subject(voice, step.to) if is_several else voice.noun(step.to)
    if step.count is None:
        return "deal all the cards in", voice.noun(step.source), side, "to", voice.noun(step.to), ", one at a time"
    if zone_of(step.to) in voice.book.rules.one_card and not holder:
        return "deal one card", source, side, "as", to
    if holder and (until := _full_hand(voice, step, step.count, to)):
        return to.does("draw", source, "face up" * (side == "face up"), "until", until)
    cards, count = nouns.amount(voice, step.count, "card"), number(step.count)
    if to is YOU:
        return to.does("draw", cards, source, "face up" * (side == "face up"))
    # In a loop over the players, each gets all of theirs before the next gets any.
    is_packet = not is_several and count != 1 and "each" in (to.article, to.owner and to.owner.article)
    if count is None:
        return "deal", source, "to", to, "in one lot" * is_packet, (",", side, ",") if side else "", cards
    return "deal", cards, source, side, "to", to, f", {in_words(count)} at a time" * is_packet


def _full_hand(voice: Voice, step: Deal, count: Expr, who: Noun) -> Piece:
    """When the drawing ends, if the count is what the hand lacks of some size."""
    match count:
        case Operation(operator="-", operands=(size, Call(name="count", arguments=(held,)))) if same(held, step.to):
            return who.does("hold", "at least", nouns.amount(voice, size, "card")) if number(size) else ""
        case Call(name="max", arguments=(Group(items=(inner, Constant(value=0)) | (Constant(value=0), inner)),)):
            return _full_hand(voice, step, inner, who)
        case Call(name="min", arguments=(Group(items=(inner, Call(name="count", arguments=(left,)))),)):
            full = same(left, step.source) and _full_hand(voice, step, inner, who)
            return (full, "or", voice.noun(left).does("be", "empty")) if full else ""
        case _:
            return ""


def destination(voice: Voice, step: Move) -> Piece:
    to, up = step.to, "face up" * step.face_up
    if step.under:
        return up, "to the bottom of", voice.noun(to)
    if holder := _hand_of(to):
        return up, "into your hand" if voice.noun(holder) is YOU else ("to", voice.noun(holder))
    side = "" if zone_of(to) == "deck" else facing(voice, to, step.face_up)
    return side, "as" if zone_of(to) in voice.book.rules.one_card else "to", voice.noun(to)


def move(voice: Voice, step: Move) -> Piece:
    cards = voice.noun(step.cards)
    cards = bare("all", cards, many=True) if isinstance(step.cards, Select) and cards.many else cards
    if (holder := _hand_of(step.to)) and not step.under:
        taker = voice.noun(holder)
        return taker.does("take", cards, "face up" * step.face_up, "into", (YOU if taker is YOU else THEY).owns("hand"))
    return "lay" if zone_of(step.to) in voice.book.rules.one_card else "move", cards, destination(voice, step)


def act(voice: Voice, step: Act) -> Piece:
    """A simple verb, by its declared phrase."""
    match step.verb, step.values:
        case "show", (cards, Call(name="players" | "seated")) if cards:
            return "show everyone", voice.noun(cards)
        case "show", (cards, None) if cards and length(voice.noun(cards)) > 5:
            return "turn up", voice.noun(cards)
        case _:
            form = verb_of(step).phrase_without(step.values.count(None))
    slot, does, action = form.partition(" does}")
    doer = step.values[int(slot[1:])] if does else None
    said = [voice.noun(value) if value and value is not doer else bare("") for value in step.values]
    if doer is None:
        return tuple(calls.declared(form, said))
    verb, _, rest = action.partition(" ")
    return subject(voice, doer).does("be" if verb == "are" else verb, *calls.declared(rest, said))


def bet(voice: Voice, step: Bet) -> Piece:
    stakes = f"at the {spoken(step.round)} stakes" * bool(step.round)
    return "there is a betting round", stakes, ", opened by", voice.noun(step.first)


def _paying(voice: Voice, who: Select, amount: Expr, where: Piece) -> tuple[Noun, Piece]:
    one = subject(voice, who)
    them = one if sole(who) else names.marker(who.item).but(key=one.key)
    chips = nouns.amount(voice.calling(who.item, them), amount, "chip")
    is_long = length(chips) > 8 and not (isinstance(chips, Noun) and chips.is_listed)
    return one, ("this much", where, ":", chips) if where and is_long else (chips, where)


def charge(voice: Voice, step: Charge) -> Piece:
    program = voice.book.program
    pot = "into the main pot" if step.dead and program.stacks.start and has_side_pots(program) else "into the pot"
    who, chips = _paying(voice, step.who, step.amount, "" if step.live else pot)
    return who.does("post", "a forced bet of", chips) if step.live else who.does("put", chips)


def award(voice: Voice, step: Award) -> Piece:
    who, chips = _paying(voice, step.who, step.amount, "from the pot")
    chips = "whatever is left in the pot" if isinstance(step.amount, Call) and step.amount.name == "pot" else chips
    return voice.noun(step.who).does("share", chips) if step.shared and not sole(step.who) else who.does("take", chips)


def pay(voice: Voice, step: Pay) -> Piece:
    """Its subject is the one whom the amount speaks of, and never the bank."""
    is_gain = step.payees is not None and (step.payers is None or mentions(step.amount, step.payees.item))
    who, other = (step.payees, step.payers) if is_gain else (step.payers, step.payees)
    where = "from" if is_gain else "to", subject(voice, other) if other else "the bank"
    one, chips = _paying(voice, who, step.amount, where) if who else (Noun("bank"), "itself")
    return one.does("get" if is_gain else "pay", chips)


def end_deal(voice: Voice, step: EndDeal) -> Piece:
    has_pot = voice.book.rules.has_pot
    if step.winners is None:
        return "skip the rest of the play" + ", and see who wins" * bool(voice.book.program.win)
    if isinstance(step.winners, Constant) and not step.winners.value:
        return "skip the rest of the play, and " + ("the pot stays" if has_pot else "nobody wins the deal")
    only = sole(step.winners)
    verb = "win" if not has_pot else "take" if only else "share"
    return voice.noun(only or step.winners).does(verb, "the pot" if has_pot else "the deal", "at once")


def announce(voice: Voice, step: Announce) -> Piece:
    value = voice.noun(step.value)
    return subject(voice, step.to).does("be", "told in secret", value) if step.to else ("tell everyone", value)


def rotation(step: Assign) -> str:
    """The side to which the step passes a role on, if that is what it does."""
    sides = (side for side in ("left", "right") if same(given_to(step.value, f"{side}_of"), (step.target,)))
    return next(sides, "") if step.verb == "set" else ""


def assign(voice: Voice, step: Assign) -> Piece:
    target, value, side = step.target, step.value, rotation(step)
    if side and target.variable in voice.book.turns:
        return f"the next player to the {side} misses their turn"
    if step.verb != "set":
        return _changed(voice, step)
    whole = voice.forgetting(target.variable).noun(target).but(key=None)
    if side:
        return Noun("role").then(("of", whole.but(article=""))).does("pass", f"to the {side}")
    match value:
        case Constant(value=bool(holds)) if not target.type.maybe:
            return _now(voice.clause(target, holds))
        case Operation(operator="not", operands=(other,)) if same(other, target):
            return "reverse whether", voice.clause(target)
        case _ if target.type.kind == "truth" and not target.type.maybe:
            return _now(voice.clause(target)), "if", voice.clause(value), ", and otherwise not"
        case Constant(value=None | ()) if whole.owner is None and whole.article == "the":
            return _now(there(whole.counted("no", whole.many)))
        case Constant():
            return whole.does("be", "now", voice.noun(value))
        case _:
            said = voice.noun(value)
    if target.type.kind in ("player", "card", "suit", "rank") and not (said.loose or said.after or said.is_listed):
        return said.does("become", whole)
    return whole.does("be", "set to" if target.type.kind == "number" else "now", said)


def _now(state: Piece) -> Piece:
    if isinstance(state, Clause) and state.rest[:1] == ("not",):
        verb = ("count", "as having") if state.verb == "have" else (state.verb, "")
        state = state.subject.does(*verb, state.rest[1:], holds=False)
    if isinstance(state, Clause) and not state.holds:
        return state, "any more"
    if isinstance(state, Clause) and state.verb == "be":
        return state.subject.does("be", "now", state.rest)
    return "now", state


def _changed(voice: Voice, step: Assign) -> Piece:
    target, count = step.target, number(step.value)
    gains = (step.verb == "add") == (count is None or count >= 0)
    if count is not None and (unit := clauses.unit_of(voice, target)) and unit.owner:
        verb = "lose" if not gains else "score" if unit.more == "points" else "gain"
        return unit.owner.does(verb, unit.placeless.counted(figure(abs(count)), abs(count) != 1))
    if gains and target.type.kind == "number" and same(step.value, target):
        return voice.noun(target).does("be", "doubled")
    value = voice.noun(step.value) if count is None else figure(abs(count))
    # What is chosen may be below zero, and nothing goes up by that.
    if target.type.kind == "number" and not (isinstance(value, Noun) and value.before == ("chosen",)):
        return voice.noun(target).does("go", "up by" if gains else "down by", value)
    return ("add", value, "to", voice.noun(target)) if gains else ("take", value, "from", voice.noun(target))


SAID: dict[type, Callable[[Voice, Any], Piece]] = {
    Act: act, Deal: deal, Move: move, Bet: bet, Charge: charge, Award: award, Pay: pay, EndDeal: end_deal,
    Announce: announce,
}  # fmt: skip
