"""The night's tally, and who owes whom at its end.

Games for points move no chips. Bots and the bank can neither pay nor be paid, so they settle as one party, the house.
"""

from collections import Counter
from typing import NamedTuple

from .night import Night

HOUSE = None


class Debt(NamedTuple):
    debtor: int | None
    creditor: int | None
    chips: int


def balances(night: Night, since: int = 0) -> Counter[int]:
    """The chips that each person or bot has won after the first `since` games. The bank has lost their sum."""
    won = Counter[int]()
    for result in night.results[since:]:
        if result.payoffs and not result.for_points:
            won.update(dict(zip(result.seats, map(int, result.payoffs), strict=True)))
    return won


def debts(night: Night) -> list[Debt]:
    """Fewer payments than there are parties: equal amounts are paired first, then the largest with the largest."""
    won = balances(night)
    owed: dict[int | None, int] = {person.id: won[person.id] for person in night.people if not person.is_bot}
    owed[HOUSE] = -sum(owed.values())
    found: list[Debt] = []
    while owed := {party: chips for party, chips in owed.items() if chips}:
        order = sorted(owed, key=owed.__getitem__)
        equal = ((one, other) for one in order for other in order if owed[other] == -owed[one] > 0)
        debtor, creditor = next(equal, (order[0], order[-1]))
        chips = min(-owed[debtor], owed[creditor])
        owed[debtor] += chips
        owed[creditor] -= chips
        found.append(Debt(debtor, creditor, chips))
    return sorted(found, key=lambda debt: (HOUSE in debt[:2], -debt.chips))
