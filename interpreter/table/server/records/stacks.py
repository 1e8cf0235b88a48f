"""A night with a buy-in. A stack is never stored: it is what was bought, and what the games since have won or lost."""

from ..limits import Refusal
from .ledger import balances
from .night import Night, Person

MOST_CHIPS = 1_000_000_000


def stacks(night: Night) -> dict[int, int]:
    """Empty without a buy-in. A game in play does not count yet. Who has not played yet has the buy-in."""
    if night.buy_in is None:
        return {}
    won = balances(night, night.stacks_since)
    return {person.id: (person.bought or night.buy_in) + won[person.id] for person in night.people}


def set_buy_in(night: Night, chips: int | None) -> None:
    """Another amount leaves the stacks that have been played with as they are. With None, they are given up."""
    if night.is_playing:
        raise Refusal("The buy-in can be changed between games.")
    if chips is not None and not 1 <= chips <= MOST_CHIPS:
        raise Refusal(f"A buy-in is from 1 to {MOST_CHIPS} chips.")
    if chips == night.buy_in:
        return
    if None in (chips, night.buy_in):
        night.stacks_since = len(night.results)
        for person in night.people:
            person.bought = person.buy_ins = 0
    night.buy_in = chips
    night.give_notice(f"The buy-in is now {chips}." if chips else "There is no buy-in any more.")


def rebuy(night: Night, person: Person) -> None:
    """Only a stack below the buy-in can, so a second tap does not buy again."""
    if night.buy_in is None:
        raise Refusal("This night has no buy-in.")
    if night.is_playing and person.id in night.seats:
        raise Refusal("Chips can be bought when this game is over.")
    if stacks(night)[person.id] >= night.buy_in:
        raise Refusal(f"Only a stack of less than {night.buy_in} can rebuy.")
    _buy(person, night.buy_in, 1)
    night.give_notice(f"{person.name} rebuys for {night.buy_in}.")


def short_of(night: Night, least: int) -> set[int]:
    """The people who cannot be dealt into a game that needs so many chips."""
    return {id for id, stack in stacks(night).items() if least and stack < least}


def bring_chips(night: Night, least: int) -> list[int]:
    """The stacks of those who have just been seated. Newcomers buy in, and bots buy what they lack."""
    assert night.buy_in is not None
    before = stacks(night)
    for person in map(night.person, night.seats):
        lacking = max(0, least - before[person.id])
        _buy(person, night.buy_in, (not person.bought) + -(-lacking // night.buy_in))
    after = stacks(night)
    return [after[id] for id in night.seats]


def _buy(person: Person, chips: int, times: int) -> None:
    person.bought, person.buy_ins = person.bought + times * chips, person.buy_ins + times
