"""Finds a short list of rules, of which the first that applies is taken, that keeps the most of some gains."""

from typing import Any, NamedTuple

import numpy

np: Any = numpy
Array = Any

MOST_RULES = 12
_MOST_TESTS = 3  # in one rule
_RULE_PRICE, _TEST_PRICE = 0.001, 0.003  # as shares of all that there is to gain
_LEADS = 12  # rules of one test, for which more are tried


class Rule(NamedTuple):
    pick: int
    tests: tuple[int, ...] = ()


class Fitting:
    """Each column is a decision. A row of `gains` is a pick, with NaN where it is not legal; one of `tests` is true
    where it holds. `usual` is the gain where no rule applies. Of rows that do equally well, the earlier is used.
    """

    def __init__(self, gains: Array, tests: Array, usual: Array) -> None:
        self._is_legal, self._gains = ~np.isnan(gains), np.nan_to_num(gains - usual).astype(np.float32)
        self._holds, self._tests = tests, tests.astype(np.float32)
        whole = max(float(self._gains.max(0).clip(0).sum()), 1e-9)
        self._rule_price, self._test_price = _RULE_PRICE * whole, _TEST_PRICE * whole
        self._later = np.arange(len(tests)) * self._test_price / (4 * max(len(tests), 1))

    def best(self) -> list[Rule]:
        """Rules are put in one by one. Then each in turn is taken out, and the best that can replace it is put in."""
        rules: list[Rule] = []
        for _ in range(3):
            while len(rules) < MOST_RULES and (longer := self._with_one_more(rules)) != rules:
                rules = longer
            for rule in (each for each in rules.copy() if each in rules):
                others = [each for each in rules if each != rule]
                rules = max((rules, self._with_one_more(others)), key=self._worth)
        return rules

    def _outcome(self, rules: list[Rule]) -> tuple[Array, Array]:
        """For each decision: the place of the rule that is taken, and its gain."""
        places, gains = np.full(self._gains.shape[1], len(rules)), np.zeros(self._gains.shape[1], np.float32)
        for place, rule in reversed(list(enumerate(rules))):
            applies = self._is_legal[rule.pick] & self._holds[list(rule.tests)].all(0)
            places[applies], gains[applies] = place, self._gains[rule.pick, applies]
        return places, gains

    def _worth(self, rules: list[Rule]) -> float:
        price = sum(self._rule_price + self._test_price * len(rule.tests) for rule in rules)
        return float(self._outcome(rules)[1].sum()) - price

    def _with_one_more(self, rules: list[Rule]) -> list[Rule]:
        places, gains = self._outcome(rules)
        changes = (self._gains - gains) * self._is_legal
        # By the new rule's place and pick; and then by its test, of which the last stands for none.
        sums = np.zeros((len(rules) + 2, len(changes), len(self._tests) + 1), np.float32)
        for place in range(len(rules), -1, -1):
            part = changes[:, places == place]
            sums[place] = sums[place + 1] + np.column_stack([part @ self._tests[:, places == place].T, part.sum(1)])
        sums = sums[-2::-1]  # so that of equal places the last is taken
        sums[:, :, :-1] -= self._test_price + self._later
        best, tried = sums.max(2), [rules]
        for lead in np.argsort(-best, None, kind="stable")[:_LEADS]:
            back, pick = map(int, np.unravel_index(lead, best.shape))
            place, first = len(rules) - back, int(sums[back, pick].argmax())
            tests = self._narrowed(changes[pick] * (places >= place), [first] * (first < len(self._tests)))
            tried.append([*rules[:place], Rule(pick, tests), *rules[place:]])
        for pick in np.argsort(-changes.clip(0).sum(1), kind="stable")[: _LEADS // 2]:
            # A rule may lose with any one test, and gain with two.
            first = (self._tests @ np.where(changes[pick] > 0, changes[pick], changes[pick] / 3)).argsort()[-1:]
            tried.append([Rule(int(pick), self._narrowed(changes[pick], first.tolist())), *rules])
        return max(tried, key=self._worth)

    def _narrowed(self, changes: Array, tests: list[int]) -> tuple[int, ...]:
        while len(tests) < _MOST_TESTS and len(self._tests):
            left = changes * self._holds[tests].all(0)
            sums = self._tests @ left - self._test_price - self._later
            if sums.max() <= left.sum():
                break
            tests = [*tests, int(sums.argmax())]
        return tuple(tests)
