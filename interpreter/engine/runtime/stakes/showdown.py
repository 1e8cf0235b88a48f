"""Who takes the pot: a last player left, winners that a step names, or the best hands by the win rule."""

from collections.abc import Sequence
from typing import Any, Literal

from ...model.events import Scored, Struck, Won
from ...model.marks import folded
from ...subset import unique
from ..card_ops import PLACED, show
from ..core import DECIDED, PLAYING, Core
from ..executable import Holding, SideRule, WinRule
from ..seats import clockwise
from .betting import close_round
from .chips import give, shares
from .pots import fold, has_side_pots, pots

_OUT = -1  # the standing of a seat that does not contest a side

Standings = list[list[int]]  # by side and seat; higher is better
Told = list[list[Holding]]  # by side and seat
_NOTHING = Holding("", 0)


def last_player_wins(core: Core) -> None:
    _share(core, core.pot, core.players, "last")
    core.figures.ending = "folds"


def claim(core: Core, seats: Sequence[int]) -> bool:
    """They share each pot that they contest. False if others are to play on for a side pot."""
    if core.stage != PLAYING:
        return True
    close_round(core)
    seats, found = clockwise(unique(seats), core.dealer + 1), pots(core)
    for number, pot in enumerate(found if seats else (), 1):
        contesting = tuple(seat for seat in seats if seat in pot.seats or seat not in core.players)
        if contesting:
            _share(core, pot.chips, contesting, "named", number if len(found) > 1 else 0)
            core.figures.ending = "claim"
            continue
        taken = found[number - 2].level if number > 1 else 0
        core.paid = [max(paid - taken, 0) for paid in core.paid]
        fold(core, [seat for seat in core.players if seat not in pot.seats])
        if len(core.players) > 1:
            return False
        last_player_wins(core)
        break
    core.stage = DECIDED
    return True


def declarations(core: Core) -> list[str]:
    """Takes each seat's sealed word."""
    words = [""] * core.n
    for seat, form, _ in core.unseal(core.players):
        words[seat] = form.word
    return words


def showdown(core: Core, rule: WinRule, declared: Sequence[str] | None) -> None:
    """`declared` has each seat's word, if they declare: a side's name, or any other for all sides."""
    able = core.players if rule.among is None else _also_in(core.players, rule.among(core, core.v, core.z))
    greedy: list[int] = [] if declared is None else _for_all_sides(core, rule, declared)
    # Plain loops, here and below: CPython makes a call of each comprehension, which would double a showdown's time.
    standings: list[list[int]] = []
    for side in rule.sides:
        standings.append(_standings(core, side, able, declared, greedy))
    # The rule reads the cards as they lay, and paying would change what it says of chips. So words come first.
    told = None if core.ear is None else _in_words(core, rule, standings)
    if core.ear is not None or core.code.reads_shown:
        _show_hands(core, rule)
    if told is not None:
        _tell_scores(core, rule, standings, told)
    if has_side_pots(core):
        found, is_won = pots(core), False
        for number, pot in enumerate(found, 1):
            is_won |= _settle(core, rule, pot.chips, pot.seats, number * (len(found) > 1), standings, greedy, told)
    else:
        is_won = _settle(core, rule, core.pot, core.players, 0, standings, greedy, told)
    if is_won:
        core.figures.ending = "showdown" if len(core.winners) == 1 else "split"


def _for_all_sides(core: Core, rule: WinRule, declared: Sequence[str]) -> list[int]:
    return [seat for seat in core.players if declared[seat] not in rule.names]


def _standings(
    core: Core, side: SideRule, able: Sequence[int], declared: Sequence[str] | None, greedy: Sequence[int]
) -> list[int]:
    """Scores are of any shape, and this turns them into plain numbers in the same order."""
    seats = able if side.among is None else _also_in(able, side.among(core, core.v, core.z))
    scored: list[tuple[Any, int]] = []
    for seat in seats:
        if declared is None or declared[seat] == side.name or seat in greedy:
            score = side.score(core, core.v, core.z, seat)
            if score is not None:
                scored.append((score, seat))
    standings, standing = [_OUT] * core.n, 0
    if scored:
        scored.sort()
        if side.best is min:
            scored.reverse()
        last = scored[0][0]
        for score, seat in scored:
            if score != last:
                standing, last = standing + 1, score
            standings[seat] = standing
    return standings


def _in_words(core: Core, rule: WinRule, standings: Standings) -> Told:
    return [
        [_NOTHING if standing == _OUT else side.told(core, seat) for seat, standing in enumerate(standings[index])]
        for index, side in enumerate(rule.sides)
    ]


def _tell_scores(core: Core, rule: WinRule, standings: Standings, told: Told) -> None:
    is_split = _is_split(standings)
    for seat in core.players if rule.shown else ():
        if sides := [index for index, each in enumerate(standings) if each[seat] != _OUT]:
            holds = [(rule.names[index] if is_split else "", told[index][seat].text) for index in sides]
            core.tell(Scored(seat, tuple(holds), _mark([told[index][seat] for index in sides])))


def _is_split(standings: Standings) -> bool:
    """If nobody has a hand for any but the first side, there is no need to name it."""
    return any(max(each) != _OUT for each in standings[1:])


def _mark(held: Sequence[Holding]) -> int:
    mark = 0
    for each in held:
        mark = folded(mark, each.mark)
    return mark


def _settle(
    core: Core,
    rule: WinRule,
    chips: int,
    among: tuple[int, ...],
    number: int,
    standings: Standings,
    greedy: Sequence[int],
    told: Told | None,
) -> bool:
    """Whether any of this pot was won."""
    is_split = told is not None and _is_split(standings)
    if number:
        if len(among) == 1:
            _share(core, chips, among, "last", number)
            return True
        standings = _only(standings, among)
    if greedy:
        standings = _after_striking(core, _also_in(among, greedy), standings)
    amounts = [chips] if len(rule.sides) < 2 else _divided(rule, chips, standings)
    is_won = is_contested = False
    for index, each in enumerate(standings):
        best = max(each)
        if best == _OUT:
            continue
        is_contested, seats = True, _standing_at(core, each, best)
        name = rule.names[index] if core.history is not None and is_split else ""
        if len(seats) == 1 or rule.ties_share:
            edge = "" if core.history is None or told is None else _edge(core, rule, index, each, told)
            _share(core, amounts[index], seats, "best", number, name, None if told is None else told[index], edge)
            is_won = True
        elif core.history is not None:
            rule.unwon(core, seats, name)
    if core.history is not None and not is_contested:
        rule.unwon(core, (), "")
    return is_won


def _standing_at(core: Core, standings: list[int], standing: int) -> tuple[int, ...]:
    seats: list[int] = []
    for seat in core.players:
        if standings[seat] == standing:
            seats.append(seat)
    return tuple(seats)


def _edge(core: Core, rule: WinRule, side: int, standings: list[int], told: Told) -> str:
    """What decided, if the best of the losers is told to have the same as the winner."""
    winner, *rest = sorted(core.players, key=lambda seat: -standings[seat])
    beaten = (seat for seat in rest if _OUT < standings[seat] < standings[winner])
    alike = [seat for seat in beaten if told[side][seat].text == told[side][winner].text]
    return rule.sides[side].edge(core, winner, alike[0]) if alike else ""


def _divided(rule: WinRule, chips: int, standings: Standings) -> list[int]:
    """By side, among those that somebody wins. The chips left over go one each to the first."""
    live, amounts = [index for index, each in enumerate(standings) if max(each) != _OUT], [0] * len(standings)
    whole = sum([rule.shares[index] for index in live])
    for index in live:
        amounts[index] = chips * rule.shares[index] // whole
    for index in live[: chips - sum(amounts)]:
        amounts[index] += 1
    return amounts


def _only(standings: Standings, seats: Sequence[int]) -> Standings:
    return [[standing if seat in seats else _OUT for seat, standing in enumerate(each)] for each in standings]


def _after_striking(core: Core, greedy: list[int], standings: Standings) -> Standings:
    """Whoever declared for all sides and is beaten on one loses all, unless that would leave nobody."""
    beaten = [seat for seat in greedy if any(each[seat] < max(0, max(each)) for each in standings)]
    left = _only(standings, [seat for seat in core.players if seat not in beaten])
    if not beaten or max([max(each) for each in left]) == _OUT:
        return standings
    if core.ear is not None:
        core.tell(Struck(tuple(beaten)))
    return left


def _share(
    core: Core,
    chips: int,
    seats: tuple[int, ...],
    why: Literal["last", "named", "best"],
    pot: int = 0,
    side: str = "",
    told: Sequence[Holding] | None = None,
    edge: str = "",
) -> None:
    amounts = [chips] if len(seats) == 1 else shares(chips, len(seats))
    for place, seat in enumerate(seats):
        give(core, seat, amounts[place])
    core.winners = clockwise(unique(core.winners + seats), core.dealer + 1) if core.winners else seats
    if core.ear is not None:
        held: list[Holding] = [] if told is None else [told[seat] for seat in seats]
        core.tell(Won(why, seats, tuple(amounts), pot, side, tuple([each.text for each in held]), _mark(held), edge))


def _show_hands(core: Core, rule: WinRule) -> None:
    owners = core.code.layout.owners
    for owner in (None, *core.players):
        for zone in rule.shown:
            if zone < len(core.z) and owners[zone] == owner:
                show(core, core.z[zone], PLACED)


def _also_in(seats: Sequence[int], others: Sequence[int]) -> list[int]:
    return [seat for seat in seats if seat in others]
