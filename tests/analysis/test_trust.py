"""When two trainings bear a verdict, and when they do not."""

import numpy as np
import pytest

from cardnight.interpreter import simulate
from cardnight.interpreter.analysis.figures.results import Estimate
from cardnight.interpreter.analysis.lessons.inquiry import trust_in


@pytest.fixture(scope="module")
def table():
    """The first seat gains about 0.12."""
    return simulate("kuhn-poker", 3000, bots="random", seed=1, workers=1)


def second(mean, swing, games=400_000):
    first = mean + swing * np.resize([1.0, -1.0], games)
    return np.column_stack([first, -first])


@pytest.mark.parametrize(
    ("mean", "swing", "challenger", "doubts"),
    [
        (0.12, 1, 0.01, []),
        (0.5, 1, 0.01, ["disagree"]),
        (0.12, 1, 0.3, ["beatable"]),
        (-0.1, 20, 0.01, ["opposite"]),
    ],
)
def test_a_verdict_needs_agreement_and_no_strong_challenger(table, mean, swing, challenger, doubts):
    gain = Estimate(challenger, (challenger - 0.005, challenger + 0.005))
    assert trust_in(table, second(mean, swing), gain, is_whole=True).doubts == doubts
