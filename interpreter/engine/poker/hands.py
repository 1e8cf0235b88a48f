"""The three rankings, made fast by remembering answers.

Most hands are decided by their ranks alone. Adding up one number per card gives a key that counts the
cards of each rank and suit, whatever their order:

    | wild cards | 13 ranks, four bits each | 4 suits, five bits each |

The part above the suits looks the answer up. Each suit starts at 11 and a wild card counts for all four,
so a suit's top bit comes on exactly when it has a flush. The memos fill as hands are met.
"""

from collections.abc import Sequence

from .highs import best_suited, best_unsuited
from .lows import best_ace_to_five, best_deuce_to_seven

_SUIT_BITS = 20
_EACH_SUIT = 0b00001_00001_00001_00001
_START = 11 * _EACH_SUIT
_FLUSHES = 16 * _EACH_SUIT
_WILD = (1 << _SUIT_BITS + 4 * 13) + _EACH_SUIT
_KEYS = tuple((1 << _SUIT_BITS + 4 * rank) + (1 << 5 * suit) for rank in range(13) for suit in range(4))

# More cards than this could overflow a count, so larger hands are worked out afresh.
_MOST_KEYED = 15
# Holds all 76,155 rank patterns of up to seven cards from one deck.
_MEMO_SIZE = 80_000

_unsuited: dict[int, int] = {}
_suited: dict[int, int] = {}
_ace_to_five: dict[int, int] = {}
_deuce_to_seven: dict[int, int] = {}


def high(faces: Sequence[int], wilds: int = 0) -> int:
    """The strength of the best five cards; higher is better.

    Five of a kind beats a straight flush. Fewer than five cards make no straight or flush, and a missing
    kicker is the lowest. A wild card may be any card, even one already held, except in a flush: there it
    is the highest card that the flush lacks, so it makes no double-ace flush. Real duplicates from several
    decks do count in a flush, which is compared card by card.
    """
    if len(faces) + wilds > _MOST_KEYED:
        suits = ([face for face in faces if face % 4 == suit] for suit in range(4))
        flushes = [best_suited(cards, wilds) for cards in suits if len(cards) + wilds >= 5]
        return max([best_unsuited(faces, wilds), *flushes])
    key = _key(faces, wilds)
    strength = _unsuited.get(key >> _SUIT_BITS)
    if strength is None:
        strength = _remember(_unsuited, key, best_unsuited(faces, wilds))
    if key & _FLUSHES:
        for suit in range(4):
            if key >> 5 * suit & 16:
                strength = max(strength, _flush([face for face in faces if face % 4 == suit], wilds))
    return strength


def ace_to_five(faces: Sequence[int], wilds: int = 0) -> int:
    """The strength of the best low five, with aces low and no straights or flushes; LOWER is better.

    Fewer than five cards compare from the top card down, and a missing card is the lowest.
    """
    if len(faces) + wilds > _MOST_KEYED:
        return best_ace_to_five(faces, wilds)
    key = _key(faces, wilds)
    strength = _ace_to_five.get(key >> _SUIT_BITS)
    if strength is None:
        strength = _remember(_ace_to_five, key, best_ace_to_five(faces, wilds))
    return strength


def deuce_to_seven(faces: Sequence[int], wilds: int = 0) -> int:
    """The strength of the best low five, where straights and flushes count against it; LOWER is better.

    An ace is always high, so A-5-4-3-2 is no straight. Fewer than five cards compare as in `ace_to_five`.
    """
    key = _key(faces, wilds)
    if len(faces) + wilds > _MOST_KEYED or (key & _FLUSHES and not wilds):
        return best_deuce_to_seven(faces, wilds)
    strength = _deuce_to_seven.get(key >> _SUIT_BITS)
    if strength is None:
        strength = _remember(_deuce_to_seven, key, best_deuce_to_seven(faces, wilds))
    return strength


def _flush(faces: Sequence[int], wilds: int) -> int:
    key = _key(faces, wilds)
    return _suited.get(key >> _SUIT_BITS) or _remember(_suited, key, best_suited(faces, wilds))


def _key(faces: Sequence[int], wilds: int) -> int:
    key = _START + wilds * _WILD if wilds else _START
    for face in faces:
        key += _KEYS[face]
    return key


def _remember(memo: dict[int, int], key: int, strength: int) -> int:
    if len(memo) >= _MEMO_SIZE:
        memo.clear()
    memo[key >> _SUIT_BITS] = strength
    return strength
