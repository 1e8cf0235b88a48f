"""Finds the holes in a game's rules by playing it. docs/checking.md tells the method.

`searching` plays the games, with `tempers` for players, `decks` for shuffles and `steering` for where to look next;
`stalls` judges those that go on too long. A fault is then cut down by `shrinking`, written out by `cases` and
traced to an override by `blame`. `telling` puts the `results` into words.
"""

from .finder import find_holes
from .results import Coverage, Hole, Survey

__all__ = ["Coverage", "Hole", "Survey", "find_holes"]
