"""The built-in names and functions, each declared once. docs/architecture.md has the recipe for a new one."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from .effects import Aspect, Cost, flat, for_a_hand, for_a_list

_ONE_WORD = flat(1)


class Form(NamedTuple):
    arguments: tuple[str, ...]
    result: str


@dataclass(frozen=True)
class Builtin:
    """`signature` has forms such as `list, number -> item`, parted by `;`. `list` is any list and `item` is what
    it holds; `ordered` is a list whose items can be compared; `low` is either kind of low hand; a result that ends
    in `?` may be none.

    `phrase` is for the rule sheet, with one for each number of arguments, from the fewest, parted by `;`. `{0}` is
    the first argument, and `{0's}` makes it own the rest. That of a yes or no starts with "whether". It is `plural`
    if the result is a list, unless that says otherwise.

    `reads` is what it looks at beside its arguments. `of` says what a name belongs to: a player's stands alone or
    after a dot, a card's only after a dot.
    """

    signature: str
    help: str
    phrase: str
    _: KW_ONLY
    reads: tuple[Aspect, ...]
    of: Literal["table", "player", "card", "function", "strategy"] = "function"
    cost: Cost = _ONE_WORD
    plural: bool | None = None

    @cached_property
    def forms(self) -> tuple[Form, ...]:
        halves = (form.split("->") for form in self.signature.split(";"))
        return tuple(Form(tuple(given.replace(",", " ").split()), result.strip()) for given, result in halves)

    def phrase_for(self, arguments: int) -> str:
        phrases, fewest = self.phrase.split("; "), min(len(form.arguments) for form in self.forms)
        return phrases[min(arguments - fewest, len(phrases) - 1)]


def usages(name: str) -> list[str]:
    """How the built-in is written, such as `count(LIST)` or `CARD.rank`."""
    builtin = BUILTINS[name]
    plain = {"table": [name], "player": [name, f"PLAYER.{name}"], "card": [f"CARD.{name}"]}
    return plain.get(builtin.of) or [f"{name}({', '.join(form.arguments).upper()})" for form in builtin.forms]


def _hand(result: str, best: str, help: str) -> Builtin:
    forms = (f"{lot}{wilds} -> {result}" for lot in ("cards", "holdings") for wilds in ("", ", cards"))
    return Builtin(
        "; ".join(forms),
        f"{help} Jokers are wild, and so are any cards given second.",
        f"{best} from {{0}}; {best} from {{0}}, with {{1}} wild",
        reads=(),
        cost=for_a_hand,
    )


def _melds(kind: str, what: str, help: str, ordered: bool = True) -> Builtin:
    orders, wilds = ("", ", table")[: 1 + ordered], ("", ", cards", ", cards, number")
    forms = (f"cards, number{order}{wild} -> holdings" for order in orders for wild in wilds)
    endings = (
        "",
        ", with {2} wild",
        ", with {2} wild, up to {3} in each",
        ", by {2}, with {3} wild, up to {4} in each",
    )
    phrases = (f"the {kind} of {{1}} or more cards {what} in {{0}}{ending}" for ending in endings)
    return Builtin("; ".join(forms), help, "; ".join(phrases), reads=(), cost=for_a_list)


MELDS = ("sets", "runs", "sequences", "leftover", "adding_to")

BUILTINS: dict[str, Builtin] = {
    "players": Builtin(
        "-> players",
        "Those still in the deal, clockwise from the dealer's left.",
        "the players still in",
        reads=("players",),
        of="table",
        cost=for_a_list,
    ),
    "seated": Builtin(
        "-> players",
        "Those still in the game, folded or not, clockwise from the dealer's left.",
        "the players still in the game",
        reads=("players",),
        of="table",
        cost=for_a_list,
    ),
    "winners": Builtin(
        "-> players",
        "Those who won this deal; nobody until the win rule has run.",
        "the winners",
        reads=("winners",),
        of="table",
        cost=for_a_list,
    ),
    "dealer": Builtin("-> player", "The player who dealt this deal.", "the dealer", reads=("deal",), of="table"),
    "pot": Builtin(
        "-> number", "The chips in the pot, with the bets of this round.", "the pot", reads=("chips",), of="table"
    ),
    "deal_number": Builtin(
        "-> number", "Which deal this is, from 1.", "the number of the deal", reads=("deal",), of="table"
    ),
    "pack": Builtin(
        "-> cards", "Every card of the game, wherever it is.", "all the cards", reads=(), of="table", cost=for_a_list
    ),
    "ranks": Builtin(
        "-> ranks", "The ranks of the deck, lowest first.", "the ranks", reads=(), of="table", cost=for_a_list
    ),
    "suits": Builtin("-> suits", "The suits of the deck.", "the suits", reads=(), of="table", cost=for_a_list),
    "stack": Builtin(
        "player -> number",
        "A player's chips; on credit, 10^15 plus their `net`.",
        "{0's}chips",
        reads=("chips",),
        of="player",
        plural=True,
    ),
    "net": Builtin(
        "player -> number",
        "The chips that a player has won, less those lost, in this game.",
        "{0's}winnings",
        reads=("chips",),
        of="player",
        plural=True,
    ),
    "staked": Builtin(
        "player -> number",
        "What a player has put in during this betting round.",
        "{0's}bets in this round",
        reads=("chips",),
        of="player",
        plural=True,
    ),
    "to_call": Builtin(
        "player -> number",
        "What a player must add to meet the bet.",
        "the amount to call",
        reads=("chips",),
        of="player",
    ),
    "first_bettor": Builtin(
        "-> player?",
        "Who opened the latest betting round of this deal with a bet or raise; none if nobody did.",
        "the player who opened the betting",
        reads=("chips",),
        of="table",
    ),
    "folded": Builtin(
        "player -> truth",
        "Whether a player is out of this deal.",
        "whether {0} folded",
        reads=("players",),
        of="player",
    ),
    "team": Builtin(
        "player -> players",
        "A player's team, the player included.",
        "{0's}team",
        reads=(),
        of="player",
        cost=for_a_list,
        plural=False,
    ),
    "partner": Builtin(
        "player -> player", "The next player clockwise in the same team.", "{0's}partner", reads=(), of="player"
    ),
    "rank": Builtin("card -> rank", "A card's rank; a joker's is `joker`.", "{0's}rank", reads=(), of="card"),
    "suit": Builtin("card -> suit", "A card's suit; a joker has none of the four.", "{0's}suit", reads=(), of="card"),
    "shown": Builtin(
        "card -> truth",
        "Whether a card lies face up.",
        "whether {0} lies face up",
        reads=("cards", "places"),
        of="card",
    ),
    "played_by": Builtin(
        "card -> player",
        "The player from whom a card last came to the table.",
        "whoever played {0}",
        reads=("cards", "places"),
        of="card",
    ),
    "count": Builtin("list -> number", "How many there are.", "the number of {0}", reads=()),
    "first": Builtin(
        "list -> item; list, number -> list",
        "The first to have come, or the first few.",
        "the first of {0}; the first {1} of {0}",
        reads=(),
    ),
    "top": Builtin(
        "list -> item; list, number -> list",
        "The last to have come, or the last few.",
        "the last of {0}; the last {1} of {0}",
        reads=(),
    ),
    "item": Builtin(
        "list, number -> item", "The one at a position, counted from 1.", "the one of {0} whose place is {1}", reads=()
    ),
    "position": Builtin(
        "list, item -> number",
        "Where an item first stands in a list, from 1; 0 if nowhere.",
        "the place of {1} among {0}",
        reads=(),
    ),
    "distinct": Builtin(
        "list -> list", "The list without its repeats.", "{0}, without repeats", reads=(), cost=for_a_list
    ),
    "sorted": Builtin(
        "ordered -> list; cards -> cards",
        "The list with the lowest first; cards go by rank.",
        "{0}, from the lowest up",
        reads=(),
        cost=for_a_list,
    ),
    "reversed": Builtin("list -> list", "The list back to front.", "{0}, in reverse order", reads=(), cost=for_a_list),
    "numbers": Builtin(
        "number, number -> numbers",
        "The whole numbers from one to another.",
        "the numbers from {0} to {1}",
        reads=(),
        cost=for_a_list,
    ),
    "min": Builtin("ordered -> item", "The lowest of a list, or of several values.", "the lowest of {0}", reads=()),
    "max": Builtin("ordered -> item", "The highest of a list, or of several values.", "the highest of {0}", reads=()),
    "sum": Builtin("numbers -> number", "The numbers added up.", "the sum of {0}", reads=()),
    "any": Builtin("truths -> truth", "Whether at least one holds.", "whether any of {0} holds", reads=()),
    "all": Builtin("truths -> truth", "Whether every one holds.", "whether all of {0} hold", reads=()),
    "abs": Builtin("number -> number", "A number without its sign.", "{0}, without its sign", reads=()),
    "floor": Builtin("number -> number", "A number rounded down.", "{0}, rounded down", reads=()),
    "ceil": Builtin("number -> number", "A number rounded up.", "{0}, rounded up", reads=()),
    "total": Builtin(
        "cards, table -> number",
        "The sum of the cards in a table with one value for each.",
        "the total {1} of {0}",
        reads=(),
    ),
    "totals": Builtin(
        "cards, table -> numbers",
        "Every sum that the cards can make, lowest first.",
        "the totals that {0} can make",
        reads=(),
        cost=for_a_list,
    ),
    "nearest": Builtin(
        "numbers, number -> number",
        "The number nearest to a target; of two, the lower.",
        "whichever of {0} is nearest to {1}",
        reads=(),
    ),
    "left_of": Builtin(
        "player -> player; player, number -> player",
        "The next player still in, clockwise, or the one so many places on.",
        "the player on {0's}left; the player {1} places to {0's}left",
        reads=("players",),
    ),
    "right_of": Builtin(
        "player -> player; player, number -> player",
        "The next player still in, anticlockwise, or the one so many places on.",
        "the player on {0's}right; the player {1} places to {0's}right",
        reads=("players",),
    ),
    "seat": Builtin("number -> player", "The player in a seat, counted from 0.", "the player in seat {0}", reads=()),
    "next_rank": Builtin(
        "rank -> rank", "The rank above; after the highest comes the lowest.", "the rank above {0}", reads=()
    ),
    "previous_rank": Builtin(
        "rank -> rank", "The rank below; before the lowest comes the highest.", "the rank below {0}", reads=()
    ),
    "combinations": Builtin(
        "cards, number -> holdings",
        "Every way to pick so many of the cards.",
        "any {1} of {0}",
        reads=(),
        cost=for_a_list,
    ),
    "exactly": Builtin(
        "number, cards, cards -> holdings",
        "Every five cards with exactly so many from the first lot and the rest from the second.",
        "any five cards, of which exactly {0} are from {1} and the rest from {2}",
        reads=(),
        cost=for_a_list,
    ),
    "of_one_rank": Builtin(
        "cards -> truth",
        "Whether the cards all have one rank.",
        "whether {0} are of one rank",
        reads=(),
        cost=for_a_list,
    ),
    "of_one_suit": Builtin(
        "cards -> truth",
        "Whether the cards all have one suit.",
        "whether {0} are of one suit",
        reads=(),
        cost=for_a_list,
    ),
    "is_run": Builtin(
        "cards -> truth; cards, ranks -> truth",
        "Whether the ranks follow one another, in any suits: in the deck's order, where a high ace may also stand below"
        " the two, or else in the order given.",
        "whether {0} are in sequence; whether {0} are in sequence, in the order of {1}",
        reads=(),
        cost=for_a_list,
    ),
    "run_height": Builtin(
        "cards -> number; cards, ranks -> number",
        "The place of a run's top card in that order, from 1; 0 if the cards are no run.",
        "the height of the run that {0} make; the height of the run that {0} make, in the order of {1}",
        reads=(),
        cost=for_a_list,
    ),
    "sets": _melds(
        "sets", "of one rank", "Every lot of so many cards, or more, of one rank. See [Melds](#melds).", ordered=False
    ),
    "runs": _melds("runs", "of one suit", "Every lot of so many cards, or more, that follow each other in one suit."),
    "sequences": _melds("runs", "of any suits", "As `runs`, in any suits."),
    "leftover": Builtin(
        "cards, holdings, table -> cards",
        "The cards that remain when some of the lots are laid out so as to leave the lowest total.",
        "the cards left over from {0} by the best choice among {1}",
        reads=(),
        cost=for_a_list,
    ),
    "adding_to": Builtin(
        "cards, table, number -> holdings",
        "Every lot of the cards whose total is that number.",
        "the lots of cards in {0} whose total {1} is {2}",
        reads=(),
        cost=for_a_list,
    ),
    "poker": _hand("high", "the best poker hand", "The best poker hand of five cards, or of fewer if there are fewer."),
    "ace_to_five": _hand(
        "ace_to_five", "the best ace-to-five low", "The lowest hand, with aces low and no straights or flushes."
    ),
    "deuce_to_seven": _hand(
        "deuce_to_seven", "the best deuce-to-seven low", "The lowest hand, with aces high; straights and flushes count."
    ),
    "qualify": Builtin(
        "low, number -> low?",
        "The low hand if it is that number or better, else none.",
        "{0}, if that has no pair and no card above {1}",
        reads=(),
    ),
    "category": Builtin(
        "high -> category",
        "What kind a poker hand is, such as `two_pair`. Kinds can be compared.",
        "the kind of {0}",
        reads=(),
    ),
    "chance": Builtin(
        "number -> truth",
        "In a strategy: true that share of the time.",
        "whether a chance of {0} comes up",
        reads=(),
        of="strategy",
    ),
}
