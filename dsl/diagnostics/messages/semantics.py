"""Faults in the names, the types and the sense of the rules."""

MEANING: dict[str, tuple[str, str]] = {
    "unknown-name": ("Nothing is called `{word}`.", "{hint}"),
    "unknown-name/bare": (
        "These words are not names that the game has.",
        "Put words of your own in quotes: `({words})`.",
    ),
    "unknown-name/property": ("`{word}` is not something that {owner} has.", "{hint}"),
    "unknown-name/procedure": ("There is no procedure `{word}`.", "{hint}"),
    "unknown-name/procedure-as-value": (
        "`{name}` is a procedure, which has no value.",
        "Run it as a step: `do {name}`.",
    ),
    "unknown-name/phase": ("There is no phase `{word}` above this one.", "{hint}"),
    "unknown-name/round": ("There is no round `{word}` under `betting`.", "{hint}"),
    "unknown-name/word": ("`{word}` is not one of the words that this can be.", "{hint}"),
    "unknown-name/move": ("The game has no move `{word}`.", "{hint}"),
    "unknown-name/prose": (
        "Each entry under `{kind}` is named for a part of the game, and there is no `{word}`.",
        "{hint}",
    ),
    "unknown-name/blank": ("Braces hold the name of an option, and there is no `{word}`.", "{hint}"),
    "unknown-name/everyone": ("`{word}` does not stand for the players here.", "Write `each player`."),
    "unknown-name/rank": ("Nothing is called `{word}`.", "Write `{rank}`."),
    "unbound/each": (
        "`each {word}` does not say where they come from.",
        "Write `each player`, or `each {word} in LIST`.",
    ),
    "unbound/player": (
        "`{name}` belongs to a player, and no player is named here.",
        "Say whose, as in `dealer.{name}`, or put this under `for each player`.",
    ),
    "unbound/pile": (
        "`{name}` belongs to a pile, and no pile is named here.",
        "Say which, as in `for each pile in ...`.",
    ),
    "unbound/no-player": (
        "No player is named here.",
        "Put this under `ask` or `for each player`, or name one, such as `dealer`.",
    ),
    "unbound/no-card": (
        "No card is named here.",
        "`card` stands after `CARDS where`, or in a definition that takes it: `NAME(card)`.",
    ),
    "unbound/no-pile": (
        "No pile is named here.",
        "`pile` stands after `PILES where`; or declare a zone of that name under `zones`.",
    ),
    "unbound/property": (
        "`{name}` belongs to a card.",
        "Say which, as in `card.{name}` or `top(hand).{name}`.",
    ),
    "type/owner": (
        "`{name}` belongs to {whose}, not to `{owner}`.",
        "Write `{name}` alone, or mend what stands before the dot.",
    ),
    "too-early": (
        "`{name}` has no value yet at this point.",
        "A first value can use only names declared above it, and `each game` comes before `each deal`.",
    ),
    "type": ("{role} must be {wanted}, but `{text}` is {found}.", "{hint}"),
    "type/compared": ("`{one}` is {first} and `{other}` is {second}, so they cannot be compared.", "{hint}"),
    "no-value/group": (
        "`{text}` can be none, and a group with none in it cannot be compared.",
        "Give another value with `otherwise`. In a win rule, make the whole group none for a player who cannot win.",
    ),
    "type/word": ("`{text}` can never be this word.", "It can be {words}."),
    "type/table": (
        "A table of card values must be given by its own name.",
        "Write the name that it has under `values`.",
    ),
    "arguments": ("`{name}` cannot be used with {found} in brackets.", "Write {forms}."),
    "several-values": (
        "Some cards have several values in `{name}`, so this is not one number.",
        "Write `min(totals({card}, {name}))`, or the same with `max`.",
    ),
    "several-values/total": (
        "Some cards have several values in `{name}`, so there is not just one total.",
        "Write `totals` and pick one with `min`, `max` or `nearest`.",
    ),
    "recursion": (
        "`{name}` is used within itself: {chain}.",
        "Say it without going round. To build on the parent's version, write `inherited`.",
    ),
    "not-settable": (
        "`{name}` cannot be changed by a step.",
        "Only names declared under `each game` or `each deal` can.",
    ),
    "not-settable/chips": (
        "Chips cannot be made or lost, so `{name}` cannot be changed directly.",
        "Move them with `collect`, `award` or `pay`.",
    ),
    "misplaced/else": ("This `else` does not follow an `if`.", "Line its dash up with that of its `if`."),
    "misplaced/stop": (
        "There is no `repeat` here to stop.",
        "It must stand under a `repeat` of the same phase or procedure, and not in a choice made at once.",
    ),
    "misplaced/pot": ("`pay` is for players and the bank.", "For the pot, write `collect` or `award`."),
    "misplaced/announce": ("Only a name can be announced.", "Name the value with `let` or under `define`."),
    "misplaced/tell": (
        "Only a name of your own can be told, since the name says what the fact is.",
        "Name the value under `define`, or with `let`.",
    ),
    "misplaced/word": (
        "`{word}` can stand only {where}.",
        "Write what you mean by another name, such as `players` or `none`.",
    ),
    "choice/shadowed": (
        "`{name}` already had a meaning, and keeps it here: it is not what was just chosen.",
        "Give the earlier blank a name of its own.",
    ),
    "choice/lots": (
        "A move can take only one lot of several cards.",
        "Ask for the other lot in a second choice.",
    ),
    "players": (
        "This is not a number of players.",
        "Write a number or a range, such as `4` or `3-8`, from 1 to {most}.",
    ),
    "teams": (
        "The players cannot be divided into this many teams.",
        "Teams are all of one size. Write 2 or more, so that some allowed number of players divides evenly.",
    ),
    "teams/same": (
        "This is the same for every player, so all would be in one team.",
        "Write a number of teams in digits, or what sets them apart, such as `player is declarer`.",
    ),
    "teams/name": (
        "The teams change, so `{name}` cannot belong to one.",
        "Write `player.{name}`, and add a team's up with `sum(player.{name} for player in team)`.",
    ),
    "teams/zone": ("The teams change, so `{name}` cannot belong to one.", "Write `player.{name}`."),
    "teams/sight": (
        "The teams change, so there is no telling who would see `{name}`.",
        "Make it `private`, and write `show {name} to team` where they may look.",
    ),
    "teams/none": ("The game has no teams.", "Add a line such as `teams: 2`."),
    "option/value": ("The option `{name}` cannot be {found}.", "It must be {allowed}."),
    "option/unknown": ("The game has no option `{word}`.", "{hint}"),
    "option/none": ("The game has no option `{word}`, nor any other.", ""),
    "option/no-default": (
        "The option `{name}` has no default.",
        "Write `{name}: VALUE`, or `{name}: {{default: VALUE}}`.",
    ),
    "option/type": (
        "`{found}` is not a number, yes or no, a rank, a suit or a card.",
        "For a choice of words, write `{name}: {{default: {found}, one of: [{found}, ...]}}`.",
    ),
    "option/bounds": (
        "`{name}` is not a number, so it cannot have `from` or `to`.",
        "Take them away, or write `one of`.",
    ),
    "setting": ("`{name}` cannot be `{word}`.", "{hint}"),
    "missing-key/start": ("The stacks are fixed, but not at any number.", "Add, say, `start: 20`."),
    "not-fixed": ("{what} must be known before the game starts.", "Use only numbers and options here."),
    "not-fixed/whole": (
        "{what} must be a whole number from {least}, but this comes to {found}.",
        "Mend the number or the option.",
    ),
    "deck/ranks": (
        "`{word}` is not a rank.",
        "A rank is a number, J, Q, K, A or a name of your own. Put spaces between them, or write, say, `7 to A`.",
    ),
    "deck/suits": ("`{word}` cannot be the name of a suit.", "Use one word that is not among the language's own."),
    "deck/cards": (
        "`{word}` cannot be the name of a single card.",
        "Use one word of your own. For more of a card that has a suit, use `copies`.",
    ),
    "deck/unknown": ("`{word}` is not a {what}.", "{hint} If it is a {what} of your own, describe it under `faces`."),
    "deck/joker": ("A joker has no suit, so it is not among the `ranks`.", "Write, say, `jokers: 2`."),
    "deck/two-kinds": ("`{word}` is already listed under `{first}`.", "Give one of the two another name."),
    "deck/part": ("A part of a deck is a table.", "Write, say, `- {{suits: red green, ranks: 1 to 9}}`."),
    "deck/order": (
        "Here `{lower}` is below `{higher}`, but in an earlier part it is above.",
        "Ranks have one order. Where suits differ, give the cards numbers in a table under `values`.",
    ),
    "deck/poker": (
        "`{name}` knows only the ranks 2 to A in up to four suits, and this pack has {odd}.",
        "List your kinds of hand under `rankings`, or use the usual ranks.",
    ),
    "deck/without": ("`{word}` is not a card or a rank.", "Write cards such as `2c` or `Qs`, or ranks such as `9`."),
    "face/short": ("`{word}` cannot be a short form.", "Use up to 12 letters or digits."),
    "face/name": ("`{word}` cannot be a card's name.", "Use a few plain words, of up to 40 letters in all."),
    "face/sign": ("`{word}` cannot be a sign.", "Use one symbol, such as `★`."),
    "face/colour": ("`{word}` is not a colour.", 'Write one of {colours}, or a code in quotes such as `"#1b7f3b"`.'),
    "face/drawing": ("`{word}` cannot be the name of a drawing.", "Use one word, such as `acorn`."),
    "face/fixed": ("The rank `{name}` is always typed as it is.", "For other letters, list a rank of your own."),
    "face/clash": (
        "`{name}` and `{other}` would both have a card that is typed `{short}`.",
        "Give one of them another `short` under `faces`.",
    ),
    "face/twice": ("This has been said of `{word}` already.", "Keep one of the two."),
    "face/unknown": ("The deck has no suit, rank or single card `{word}`.", "{hint}"),
    "unknown-name/pack": ("This game's pack has no {what} `{word}`.", "Write, say, {known}."),
    "value-table/others": ("The table `{name}` gives no value for the {ranks}.", "Add one for them, or for `others`."),
    "value-table/sum": (
        "The table `{name}` gives {found} for each card, so it cannot be added up.",
        "Use a table of numbers, or `count` the cards.",
    ),
    "meld/size": ("A meld cannot have {found} cards.", "Give the fewest cards that make a meld, such as 3."),
    "meld/wilds": ("A meld cannot have {found} wild cards.", "Give the most that one meld may have, or leave it out."),
    "meld/order": (
        "A run goes up by ones, and the table `{name}` has {found}.",
        "Give each rank a whole number, as in `{{A: 1 or 14, J: 11, Q: 12, K: 13, others: number}}`.",
    ),
    "deck/empty": ("This leaves no cards in the deck.", "Leave fewer out."),
    "deck/twice": ("`{word}` is listed twice.", "For more than one of each card, use `copies`."),
    "value-table/short": (
        "The table `{name}` gives no value for the {ranks}.",
        "Add, say, `{example}: 10`. `number` covers only ranks that are numbers.",
    ),
    "zone": ("The zone `{name}` must say who sees it.", "{hint}"),
    "zone/shared": (
        "`{name}` belongs to no player, so it cannot be `{word}`.",
        "Make it `public` or `hidden`, or write `player.{name}` to give each player one.",
    ),
    "zone/count": ("This is not a number of {things}.", "Write a whole number from 1 to {most}."),
    "zone/grid": ("This grid has no number of columns.", "Add, say, `columns: 4`."),
    "zone/no-grid": (
        "Only a grid has `columns`.",
        "Write `lies: grid`. For columns of cards, write `piles` and `lies: column`.",
    ),
    "zone/open": (
        "`{name}` is public, so no card can lie face down in it.",
        "Make it `hidden`, and deal or move cards to it `face up`.",
    ),
    "name-taken/deck": (
        "`deck` is built in, and all that can be said of it here is whether it lasts.",
        "Write `deck: {{lasts: yes}}`, or give your zone another name.",
    ),
    "name-taken/zone": (
        "`{name}` is built in, and cannot be changed in this way.",
        "Give your zone another name.",
    ),
    "missing-key/betting": (
        "There is a betting round, but no limits for it.",
        "Add `use: [limit-betting]`, or `betting: {{min: 1, max: 4}}`.",
    ),
    "missing-key/min": ("The betting has no smallest bet.", "Add, say, `min: 1`."),
    "win/plain": (
        "`{word}` is not a win rule.",
        "Write `last player in`, or indent `highest: VALUE` or `lowest: VALUE` under `win`.",
    ),
    "win/neither": ("This does not say what wins.", "Add `highest: VALUE` or `lowest: VALUE`."),
    "win/both": (
        "`highest` and `lowest` cannot both win here.",
        "To split the pot, give each its own entry under `sides`.",
    ),
    "win/sides": ("`{key}` cannot stand beside `sides`.", "Move it under one of the sides."),
    "win/declare": ("There are no sides to declare for.", "Add `sides`, or take this line away."),
    "bad-name/side": (
        "A side cannot be called `{name}`, which is how a player declares for every side.",
        "Pick another name.",
    ),
    "shares": ("The shares of the pot add up to {total}.", "They must add up to 1."),
    "shares/missing": (
        "Some sides have a `share` and this one has none.",
        "Give each a share, or none of them.",
    ),
    "shares/fixed": ("A share must be a fixed number above 0.", "Write, say, `1/2`."),
    "display": (
        "`{name}` cannot be displayed.",
        "Only names under `each game`, `each deal`, `define` and `options` can.",
    ),
    "strategy/only": (
        "`{name}` can stand only in a line of a strategy.",
        "The rules get their luck from the cards.",
    ),
    "strategy/picks": (
        "The move `{word}` is made with {values}.",
        "Give just that, or the word alone to leave it to chance.",
    ),
    "peeking": (
        "This strategy looks at `{text}`, which its player cannot see.",
        "Use the player's own cards, public zones, `count(...)` and `where card.shown`.",
    ),
    "leak": (
        "Whether `{word}` is offered, or with what, depends on `{text}`, which the chooser cannot see.",
        "Offer the choice anyway and decide in its steps, or show the cards first.",
    ),
    "deal-too-big": (
        "With {players} players this brings the deal to {dealt} cards, and the deck has {cards}.",
        "Deal fewer cards{fewer}, or add cards under `deck`.",
    ),
    "no-end/repeat": (
        "Nothing in this `repeat` changes its condition, so once it goes on it never ends.",
        "Change what the condition tests, or leave with `stop repeating` or `end deal`.",
    ),
    "no-end/until": (
        "Nothing in the game changes this, so if it does not hold after the first deal, the game never ends.",
        "Test something that the deals change, such as `winners is not empty` with a `win` rule.",
    ),
    "unreachable/phase": (
        "The phase `{name}` is never reached, since `{before}` always ends the deal.",
        "Move it up, mark it `after win`, or take it out.",
    ),
    "unreachable/step": ("This step is never reached.", "Move it above the step that leaves, or take it out."),
    "untrue": (
        "Another value of {options} can make the {what} for `{name}` untrue. The sheet then leaves it out.",
        "Put it under `if {test}:`, or under `always:` if it holds whatever the options are.",
    ),
    "untrue/number": (
        "Another value of {options} can make the {what} for `{name}` untrue. The sheet then leaves it out.",
        "Write the number as `{{{option}}}`, or put the words under a line such as `if {option} > 0:`, or under"
        " `always:` if they hold whatever the options are.",
    ),
    "cases/prose": (
        "Words by cases have lines of `if CONDITION: WORDS`, and may end in `else: WORDS`.",
        "Mend this line. If the colon is part of your words, put them all in quotes.",
    ),
    "unused/unread": ("`{name}` is given a value that nothing reads.", "Use it, or take it out."),
    "unused": ("Nothing uses `{name}`.", "{hint}"),
    "example/expects": (
        "This example expects nothing, so it could never fail.",
        "Add `payoffs`, `awards`, `to act`, `expect`, `ends` or a `not` move.",
    ),
    "example/game": (
        "An example with a `pot` is a showdown alone, so it has no `{key}`.",
        "Take one of the two away.",
    ),
    "example/showdown": ("`{key}` is for a showdown alone.", "Add `pot`, or take this away."),
    "example/card": ("`{word}` is not a card.", "Write cards such as {some}."),
    "example/declaration": ("`{word}` is neither a card nor a declaration.", "{hint}"),
    "example/number": ("`{word}` is not a number.", "Write a number for each seat."),
    "example/whole": ("`{key}` takes whole numbers from 0.", "Mend the number."),
}
