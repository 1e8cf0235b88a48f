"""The verbs, each declared once. docs/architecture.md has the recipe for a new one."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple

from .effects import Aspect, Cost, flat, for_many_cards


class Slot(NamedTuple):
    """A blank in a step. `role` names it in a message, before "must be". A `flag` is words that may be left out."""

    kind: Literal["cards", "place", "player", "players", "number", "flag"]
    role: str


@dataclass(frozen=True)
class Verb:
    """`forms` are for people. `lines` print it, by its rules in the grammar: `{level}` is the next part, which must
    bind that tightly, and what stands in `[...]` goes if its part is absent.

    `reads` and `changes` are of the step itself, not of its values or the steps under it.

    A simple verb has `slots`, one for each part, and all else follows from this declaration. Its `phrase` is for the
    rule sheet, with one for each number of slots that are filled, from the fewest, parted by `;`. `{0}` is the first
    slot, and `{0 does}` makes it the subject of the rest. The other verbs name things or hold steps, and each pass
    has a case for them.
    """

    help: str
    _: KW_ONLY
    forms: tuple[str, ...]
    lines: dict[str, str]
    reads: tuple[Aspect, ...]
    changes: tuple[Aspect, ...]
    cost: Cost
    slots: tuple[Slot, ...] = ()
    phrase: str = ""

    def phrase_without(self, absent: int) -> str:
        phrases = self.phrase.split("; ")
        return phrases[max(len(phrases) - 1 - absent, 0)]


_HANDLED = "What is moved or shown"

VERBS: dict[str, Verb] = {
    "deal": Verb(
        "Deals cards one at a time from the top of the deck, or of another zone, to players or to a zone.",
        forms=("deal NUMBER [from ZONE] to PLAYERS-OR-ZONE [face up]", "deal all [from ZONE] to PLAYERS [face up]"),
        lines={"deal": "deal {sum}[ from {sum}] to {value}[ face {atom}]"},
        reads=("cards", "places"),
        changes=("cards", "places"),
        cost=for_many_cards,
    ),
    "move": Verb(
        "Puts cards on top of a zone, under it, or in a player's hand, from wherever they are.",
        forms=("move CARDS to ZONE [face up]", "move CARDS under ZONE [face up]"),
        lines={"move": "move {expr} to {expr}[ face {atom}]", "move_under": "move {expr} under {expr}[ face {atom}]"},
        reads=("places",),
        changes=("cards", "places"),
        cost=for_many_cards,
    ),
    "swap": Verb(
        "Makes two cards, or two lots of cards, change places.",
        forms=("swap CARDS for CARDS",),
        lines={"swap": "swap {expr} for {expr}"},
        reads=("places",),
        changes=("cards", "places"),
        cost=for_many_cards,
        slots=(Slot("cards", _HANDLED), Slot("cards", _HANDLED)),
        phrase="swap {0} with {1}",
    ),
    "show": Verb(
        "Turns cards face up where they are, or lets only some players look at them.",
        forms=("show CARDS [to PLAYERS]",),
        lines={"show": "show {expr}[ to {value}]"},
        reads=("places",),
        changes=("cards",),
        cost=for_many_cards,
        slots=(Slot("cards", _HANDLED), Slot("players", "Who may look")),
        phrase="turn {0} face up; {1 does}look at {0}",
    ),
    "turn": Verb(
        "Turns cards face down where they are; or face up, as `show` does. Players remember them.",
        forms=("turn CARDS face down", "turn CARDS face up"),
        lines={"turn": "turn {expr} face {atom}"},
        reads=("places",),
        changes=("cards",),
        cost=for_many_cards,
        slots=(Slot("cards", "What is turned"),),
        phrase="turn {0} face down",
    ),
    "open": Verb(
        "Makes a zone, or a player's hand, public for the rest of the deal.",
        forms=("open ZONE",),
        lines={"open": "open {expr}"},
        reads=("places",),
        changes=("cards",),
        cost=for_many_cards,
        slots=(Slot("place", "What is opened"),),
        phrase="lay {0} face up for all to see, for the rest of the deal",
    ),
    "shuffle": Verb(
        "Turns a zone face down and shuffles it.",
        forms=("shuffle ZONE",),
        lines={"shuffle": "shuffle {expr}"},
        reads=("places",),
        changes=("cards",),
        cost=for_many_cards,
        slots=(Slot("place", "What is shuffled"),),
        phrase="shuffle {0}",
    ),
    "ask": Verb(
        "Has each of the players make one of the choices under it: in turn, or sealed and at once.",
        forms=("ask PLAYERS [at once] [secretly]:",),
        lines={"ask": "ask {value}[ at once{atom}][ secretly{atom}]"},
        reads=("players",),
        changes=("choices",),
        cost=flat(150),
    ),
    "bet": Verb(
        "Plays a betting round under the limits in `betting`. If one player is left, the deal ends.",
        forms=("bet [ROUND] from PLAYER",),
        lines={"bet": "bet[ {atom}] from {expr}"},
        reads=("chips", "players"),
        changes=("chips", "players", "winners", "ends"),
        cost=flat(150),
    ),
    "post": Verb(
        "Makes a forced bet, such as a blind, that counts in the next betting round.",
        forms=("post NUMBER from PLAYERS",),
        lines={"post": "post {sum} from {value}"},
        reads=("chips",),
        changes=("chips",),
        cost=flat(150),
    ),
    "collect": Verb(
        "Has players put chips in the pot; a price goes `into the main pot`. A short stack pays what it has.",
        forms=("collect NUMBER from PLAYERS [into the main pot]",),
        lines={"collect": "collect {sum} from {value}[ into the main pot{atom}]"},
        reads=("chips",),
        changes=("chips",),
        cost=flat(150),
    ),
    "award": Verb(
        "Takes chips from the pot, as far as it goes. Several players share them; `each player` gets them all.",
        forms=("award NUMBER to PLAYERS",),
        lines={"award": "award {sum} to {value}"},
        reads=("chips",),
        changes=("chips",),
        cost=flat(150),
    ),
    "pay": Verb(
        "Moves chips from each of some players to each of others, or to or from the `bank`.",
        forms=("pay NUMBER from PLAYERS-OR-BANK to PLAYERS-OR-BANK",),
        lines={"pay": "pay {sum} from {value} to {value}"},
        reads=("chips",),
        changes=("chips",),
        cost=flat(100),
    ),
    "fold": Verb(
        "Puts players out until the next deal.",
        forms=("fold PLAYERS",),
        lines={"fold": "fold {value}"},
        reads=("players",),
        changes=("players",),
        cost=flat(150),
        slots=(Slot("players", "Who goes out"),),
        phrase="{0 does}are out of this deal",
    ),
    "eliminate": Verb(
        "Puts players out for the rest of the game.",
        forms=("eliminate PLAYERS",),
        lines={"eliminate": "eliminate {value}"},
        reads=("players",),
        changes=("players",),
        cost=flat(150),
        slots=(Slot("players", "Who goes out"),),
        phrase="{0 does}are out of the game",
    ),
    "let": Verb(
        "Works out a value now, and names it for the steps below.",
        forms=("let NAME be VALUE",),
        lines={"let": "let {atom} be {value}"},
        reads=(),
        changes=("names",),
        cost=flat(10),
    ),
    "set": Verb(
        "Changes a name declared under `each game` or `each deal`.",
        forms=("set NAME to VALUE",),
        lines={"set": "set {atom} to {value}"},
        reads=(),
        changes=("names",),
        cost=flat(10),
    ),
    "add": Verb(
        "Adds to a declared number, or to a declared list.",
        forms=("add VALUE to NAME",),
        lines={"add": "add {expr} to {atom}"},
        reads=("names",),
        changes=("names",),
        cost=flat(10),
    ),
    "subtract": Verb(
        "Takes from a declared number, or from a declared list.",
        forms=("subtract VALUE from NAME",),
        lines={"subtract": "subtract {expr} from {atom}"},
        reads=("names",),
        changes=("names",),
        cost=flat(10),
    ),
    "announce": Verb(
        "Tells everyone the present value of a name.",
        forms=("announce NAME",),
        lines={"announce": "announce {atom}"},
        reads=(),
        changes=("talk",),
        cost=flat(150),
    ),
    "tell": Verb(
        "Tells only some players the present value of a name. The others learn only that it was told.",
        forms=("tell NAME to PLAYERS",),
        lines={"tell": "tell {expr} to {value}"},
        reads=(),
        changes=("talk",),
        cost=for_many_cards,
    ),
    "say": Verb(
        "Tells everyone a sentence of your own, with the values in its braces filled in.",
        forms=('say "TEXT" [openly]',),
        lines={"say": "say {atom}[ openly{atom}]"},
        reads=(),
        changes=("talk",),
        cost=flat(150),
    ),
    "if": Verb(
        "Runs the steps under it only when the condition holds.",
        forms=("if CONDITION:",),
        lines={"if": "if {expr}"},
        reads=(),
        changes=(),
        cost=flat(10),
    ),
    "else": Verb(
        "Follows an `if`, and runs when that did not.",
        forms=("else if CONDITION:", "else:"),
        lines={"else_if": "else if {expr}", "else": "else"},
        reads=(),
        changes=(),
        cost=flat(10),
    ),
    "for": Verb(
        "Runs the steps under it once for each player still in, or for each item of a list.",
        forms=("for each player [from PLAYER] [where CONDITION]:", "for each NAME in LIST [where CONDITION]:"),
        lines={"for": "for {value}"},
        reads=("players",),
        changes=(),
        cost=flat(150),
    ),
    "repeat": Verb(
        "Runs the steps under it again and again. `while` tests before each round, `until` after it.",
        forms=("repeat while CONDITION:", "repeat until CONDITION:", "repeat NUMBER times:"),
        lines={
            "repeat_while": "repeat while {expr}",
            "repeat_until": "repeat until {expr}",
            "repeat_times": "repeat {sum} times",
        },
        reads=(),
        changes=(),
        cost=flat(150),
    ),
    "stop": Verb(
        "Leaves the nearest `repeat` at once.",
        forms=("stop repeating",),
        lines={"stop": "stop repeating"},
        reads=(),
        changes=("loop",),
        cost=flat(150),
    ),
    "do": Verb(
        "Runs a procedure; with `for`, that is the `player` of whom it speaks.",
        forms=("do PROCEDURE [for PLAYER]", "do PROCEDURE(VALUE, ...) [for PLAYER]"),
        lines={"do": "do {atom}[{atom}][ for {sum}]"},
        reads=(),
        changes=(),
        cost=flat(150),
    ),
    "end": Verb(
        "Skips the rest of the phases. The win rule decides, unless the step names the winners, or `nobody`.",
        forms=("end deal [won by PLAYERS]",),
        lines={"end": "end deal[ won by {value}]"},
        reads=("chips", "players"),
        changes=("ends",),
        cost=flat(150),
    ),
}

CHOICE_FORMS = (
    "WORD [if CONDITION]:",
    "WORD NAME from LIST [by place] [secretly]:",
    "WORD NAME from NUMBER to NUMBER [secretly]:",
    "WORD NUMBER [to NUMBER] NAME [of one rank] from CARDS [by place] [secretly]:",
)
