"""What can be wrong with a card that is picked by place, a choice that is made secretly, or what is said."""

UNSEEN: dict[str, tuple[str, str]] = {
    "choice/place": (
        "Only the cards of one zone or pile can be picked by place.",
        "Name the zone itself, perhaps with `where`. Of several piles, choose the pile: `spot from grid`.",
    ),
    "choice/alike": ("Cards that are picked unseen cannot be held to one kind.", "Take `of one` or `by place` away."),
    "choice/secretly": (
        "The others would notice this step, and so learn what was chosen secretly.",
        "Keep to `set`, `add` and `let` here, and act after the `ask`, as in `if player chose WORD`.",
    ),
    "leak/place": (
        "`{word}` names a card from `{text}`, which the chooser cannot see.",
        "To pick one unseen, write `by place` after it. Or show the cards first.",
    ),
    "leak/name": (
        "Whether `{word}` is offered, or with what, depends on `{text}`, which may hold a secret from the chooser.",
        "If all may know it, put it under `display` as `public`. Or offer the choice anyway and decide in its steps.",
    ),
    "leak/said": (
        "This tells everyone `{text}`, which not all of them can see.",
        "Show the cards first, or leave it out. If all are meant to learn it, write `openly` after the quotes.",
    ),
    "leak/said-if": (
        "Whether this is said depends on `{text}`, which not everyone can see, and nothing else gives that away.",
        "Show the cards first, or leave it out. If all are meant to learn it, write `openly` after the quotes.",
    ),
    "unused/because": (
        "Nobody notices this step, so its reason is never told.",
        "Put the name under `display` as `public`, or write `say` on a line of its own.",
    ),
    "misplaced/because": (
        "`because` goes after a step that does one thing, or runs a procedure which asks nothing and ends nothing.",
        "Write `say` on a line of its own.",
    ),
    "syntax/braces": (
        "Braces in what is said hold a value, as in `{{player}}`.",
        "Put a name between them. To say a brace itself, write it twice.",
    ),
    "syntax/speech": ("There is nothing in these quotes to say.", "Write the words between them."),
    "leak/displayed": (
        "This tells everyone what was chosen secretly, since `display` makes `{name}` public.",
        "Display it as `private`, and `announce` it when the time comes.",
    ),
}
