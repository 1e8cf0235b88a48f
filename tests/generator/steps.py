"""Random steps, as the data of a YAML list. Each function under `@step` gives the lines of one."""

import re

from cardnight.dsl.library.verbs import VERBS
from generator.values import LISTS

STEPS = []
# As in `values.SHAPES`. A `!` marks a value that is worked out once as the step begins, so a `let` could name it.
PLAIN = [
    "deal {!small} to {place}", "deal 1 to each player", "deal 1 to {!players} face up", "deal 1 to rows",
    "deal min(1, count(stock)) from stock to {!player}", "deal all from stock to {!players}",
    "move {!cards} to {place}", "move {!cards} to {place} face up", "move {!card} to {place}", "move board to deck",
    "collect {!small} from {!players}", "collect {player:player:}{small} from each player where {truth}",
    "collect {!small} from {!players} into the main pot",
    "award {!small} to {!players}", "award {player:player:}{small} to each player",
    "pay {!small} from {!player} to {!players}", "pay {!small} from bank to {!player}",
    "pay {player:player:}{small} from each player to bank",
    "set counter to {!number}", "add {!number} to counter", "set {!player}.score to {!number}",
    "add {!number} to {!player}.score", "subtract {!number} from {!player}.tally", "set {!player}.flag to {!truth}",
    "add {!number} to {!pile}.stake", "set leader to {!player}", "set leader to none", "set marked to {!card}",
    "set wanted to {!rank}", "set saved to {!cards}", "add {!cards} to saved", "subtract {!cards} from saved",
    "add {!number} to bids", "set bids to {!numbers}", "subtract {!numbers} from bids", "add {!player} to friends",
    "move {!cards} under {place}", "tell counter to {!players}", "tell {player}.score to {!player}",
    "announce counter", "announce {!player}.score", "announce saved", "announce {!player}.hand",
    "move {!cards} under {place}", "move {!card} under deck face up", "tell counter to {!players}",
    "tell saved to {!players}", "tell {!player}.score to {!player}", "tell {!player}.won to {!players}",
]  # fmt: skip
# Simple verbs that would soon stop most games if they were given any value.
GUARDED = {
    "fold": ("count(players) > 1", "fold (leader otherwise dealer)"),
    "eliminate": ("count(players) > 2", "eliminate {player}"),
    "swap": ("board is not empty and {me}.hand is not empty", "swap top(board) for first({me}.hand)"),
}
CHOICES = [
    "", "if {truth}", "{x:card} from {^cards}", "{x:card} from {^cards} if {truth}", "{x:player} from {^players}",
    "{x:suit} from {^suits}", "{x:rank} from {^ranks} if {truth}", "{x:number} from {^numbers}",
    "{x:number} from 1 to {^small}", "{x:number} from 0 to 4 if {truth}", "{x:pile} from rows",
    "{x:cards} from {^holdings} if {truth}", '{x:word} from ("long", "short")', "{x:perhaps} from suits + none",
    "{x:pile} from rows, {one:card} from {x} if {truth}", "{x:number} from 1 to 2, {more:number} from {x} to 3",
    "1 to 2 {x:cards} from player.hand", "2 {x:cards} of one rank from player.hand",
    "0 to 2 {x:cards} from top(player.hand, 4) if {truth}", "{x:card} from player.hand, {whom:player} from {^players}",
    "{x:card} from {^player}.hand by place", "1 to 2 {x:cards} from player.hand by place if {truth}",
    "{x:number} from 0 to {^small} secretly", "{x:suit} from {^suits}, {one:card} from pack secretly",
]  # fmt: skip


def step(weight, holds_steps=False):
    def enter(function):
        STEPS.extend([(function, holds_steps)] * weight)
        return function

    return enter


class Steps:
    """With `letting`, dice of its own pick values to name with `let`."""

    def __init__(self, values, letting=None, bets=False):
        self.values, self.dice, self.letting, self.bets = values, values.dice, letting, bets
        self.procedures, self._lets = {}, 0

    def some(self, scope, depth=2, most=3):
        scope, lines = dict(scope), []
        for _ in range(1 + self.dice.below(most)):
            function, _ = self.dice.pick([each for each in STEPS if depth or not each[1]])
            lines += function(self, scope, depth - 1)
        return lines

    def line(self, shape, scope):
        """The step, after any `let` that it needs."""
        lets = []

        def once(blank):
            text = self.values.of(blank[1], scope)
            if self.letting is None or self.letting.below(2):
                return text
            self._lets += 1
            lets.append(f"let named{self._lets} be {text}")
            return f"named{self._lets}"

        last = self.values.filled(re.sub(r"\{!(\w+)\}", once, shape), scope)
        return [*lets, last]

    def block(self, shape, scope, depth, **more):
        *lets, heading = self.line(shape, scope)
        return [*lets, {heading: self.some(scope | more, depth)}]


@step(14)
def plain(steps, scope, _):
    return steps.line(steps.dice.pick(PLAIN), scope)


@step(3)
def simple_verb(steps, scope, _):
    name = steps.dice.pick([name for name, verb in VERBS.items() if verb.slots])
    if name == "turn":  # `check` refuses to turn a card down in a public zone
        return steps.line("turn {player}.hand face " + steps.dice.pick(["up", "down"]), scope)
    if name in GUARDED and not steps.values.one_in(8):
        test, line = GUARDED[name]
        return [{"if " + steps.values.filled(test, scope): steps.line(line, scope)}]
    blanks = iter(_blank(slot.kind) for slot in VERBS[name].slots)
    shape = re.sub(r"\{\w+\}", lambda _: next(blanks), VERBS[name].lines[name])
    return steps.line(re.sub(r"\[(.*?)\]", lambda part: part[1] * steps.dice.below(2), shape), scope)


def _blank(kind):
    return {"flag": "", "place": "{place}", "number": "{!small}"}.get(kind, f"{{!{kind}}}")


@step(2)
def let(steps, scope, _):
    kind, name = steps.dice.pick([*LISTS, *LISTS.values(), "high"]), steps.values.new_name()
    lines = steps.line(f"let {name} be {{{kind}}}", scope)
    scope[name] = kind
    return lines + [steps.dice.pick([f"announce {name}", f"tell {name} to dealer"])] * steps.dice.below(2)


@step(2)
def talk(steps, scope, _):
    blanks = [steps.values.of(steps.dice.pick(["number", "player", "players", "card", "cards", "rank"]), scope)]
    text = "“" + " and: ".join(f"{{{blank}}}" for blank in blanks * steps.dice.below(3)) + " it is”"
    if steps.values.one_in(2):
        return [f"say {text} openly"]
    *lets, line = steps.line(steps.dice.pick(PLAIN), scope)
    return [*lets, f"{line} because {text}"]


@step(2, holds_steps=True)
def branch(steps, scope, depth):
    lines = steps.block("if {!truth}", scope, depth)
    for heading in ("else if {truth}", "else"):
        lines += steps.block(heading, scope, depth) if steps.values.one_in(3) else []
    return lines


@step(2, holds_steps=True)
def loop(steps, scope, depth):
    if steps.values.one_in(2):
        return steps.block(
            "for each player from {!player} where {player:player:}{truth}", scope, depth, player="player"
        )
    several, name = steps.dice.pick(list(LISTS)), steps.values.new_name()
    return steps.block(f"for each {name} in first({{!{several}}}, 3)", scope, depth, **{name: LISTS[several]})


@step(1, holds_steps=True)
def repeat(steps, scope, depth):
    heading = steps.dice.pick(
        ["repeat {!small} times", "repeat while rounds < 3", "repeat until {truth} or rounds > 3"]
    )
    *lets, block = steps.block(heading, scope, depth)
    (body,) = block.values()
    body.insert(0, "add 1 to rounds")
    if steps.values.one_in(2):
        body.append({steps.values.filled("if {truth}", scope): ["stop repeating"]})
    return [*lets, block]


@step(5, holds_steps=True)
def ask(steps, scope, depth):
    who = steps.dice.pick(["each player", "{!player}", "{!players}", "each player where {player:player:}{truth}"])
    *lets, heading = steps.line("ask " + who + " at once" * steps.values.one_in(3), scope)
    inner, choices = scope | {"player": "player"}, {}
    for word in ("take", "name")[: 1 + steps.dice.below(2)]:
        shape, name = steps.dice.pick(CHOICES), steps.values.new_name()
        shape = shape.replace("{x:", f"{{{name}:").replace("{x}", name)
        blanks = dict(re.findall(r"\{(\w+):(\w+)\}", shape))
        body = steps.some(inner | blanks, depth, 2)
        if blanks.get(name) in ("card", "cards"):
            body = steps.line(f"move {name} to {{place}}", inner) + body
        choices[f"{word} {steps.values.filled(shape, inner)}".strip()] = body
    return [*lets, {heading: choices | {"go": None}}]


@step(1, holds_steps=True)
def procedure(steps, scope, depth):
    kind, given = steps.dice.pick(["number", "cards", "card", "players", "rank"]), steps.values.new_name()
    name = f"act_{given}"
    steps.procedures[f"{name}({given})"] = steps.some({"player": "player", given: kind}, depth)
    # A `let` would not follow a zone as a parameter does.
    call = f"do {name}({{{'!' * (kind != 'cards')}{kind}}}) for {{!player}}"
    return [line for _ in range(1 + steps.dice.below(2)) for line in steps.line(call, scope)]


@step(2)
def betting(steps, scope, _):
    if not steps.bets:
        return plain(steps, scope, _)
    posts = steps.line("post {!small} from {!player}", scope) if steps.values.one_in(3) else []
    return posts + steps.line(steps.dice.pick(["bet from {!player}", "bet big from first(players)"]), scope)


@step(1, holds_steps=True)
def ending(steps, scope, _):
    how = steps.dice.pick(["end deal", "end deal won by {!players}", "end deal won by nobody"])
    return [{steps.values.filled("if {truth} and {truth}", scope): steps.line(how, scope)}]
