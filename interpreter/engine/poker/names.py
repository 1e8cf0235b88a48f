"""What a hand is called at the table."""

from ....dsl.library.words import CATEGORIES
from .strengths import ACE, HIGH_CARD, STRAIGHT_FLUSH, level

_KINDS = ("high", "ace_to_five", "deuce_to_seven")
_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king", "ace"),
)
_SIGNS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_PHRASES = {
    "high_card": "{top} high",
    "pair": "a pair of {tops}",
    "two_pair": "two pair, {tops} and {seconds}",
    "three_of_a_kind": "three {tops}",
    "straight": "{a} {top}-high straight",
    "flush": "{a} {top}-high flush",
    "full_house": "{tops} full of {seconds}",
    "four_of_a_kind": "four {tops}",
    "straight_flush": "{a} {top}-high straight flush",
    "five_of_a_kind": "five {tops}",
}


def category(strength: int) -> str:
    """Which of CATEGORIES a high hand is. A royal flush is a straight flush."""
    return CATEGORIES[level(strength)]


def name(kind: str, strength: int) -> str:
    """Words that fit after "with": "kings full of fours", "ace high" or, for a low, "8-6-4-2-A".

    `kind` is the ranking that gave the strength: "high", "ace_to_five" or "deuce_to_seven".
    """
    if kind not in _KINDS:
        raise ValueError(f"{kind!r} is not a kind of poker hand; choose from {', '.join(_KINDS)}")
    values = [value for shift in (16, 12, 8, 4, 0) if (value := strength >> shift & 15)]
    if not values:
        return "no cards"
    if level(strength) == STRAIGHT_FLUSH and values[0] == ACE:
        return "a royal flush"
    top = _WORDS[values[0] - 1]
    article = "an" if top in ("ace", "eight") else "a"
    if level(strength) == HIGH_CARD and kind != "high":
        return "-".join(_SIGNS[value - 1] for value in values) if len(values) > 1 else f"{article} {top}"
    # The fourth card belongs to the second set, both in two pair and in a full house.
    seconds = _plural(_WORDS[values[3] - 1]) if len(values) > 3 else ""
    return _PHRASES[category(strength)].format(a=article, top=top, tops=_plural(top), seconds=seconds)


def rank_names(strength: int) -> list[str]:
    """Of its five cards, the most telling first. A card that a short hand lacks has none."""
    return [_WORDS[value - 1] if (value := strength >> shift & 15) else "" for shift in (16, 12, 8, 4, 0)]


def _plural(word: str) -> str:
    return "sixes" if word == "six" else f"{word}s"
