"""Makes a given move in the page, with taps that land where a finger could put them."""

from cardnight.interpreter.engine.text.moves import read_move

# A point at which the first of these elements that is not covered can be hit, once it has been scrolled into sight.
_REACH = """(selector) => {
  for (const target of document.querySelectorAll(selector)) {
    target.scrollIntoView({block: "nearest", inline: "nearest"});
    const box = target.getBoundingClientRect();
    const hits = (x, y) => target.contains(document.elementFromPoint(x, y));
    const [x, y] = [box.left + 7, box.top + 7];
    if ([[-5, -3], [7, -3], [-5, 7], [7, 7]].every(([right, down]) => hits(x + right, y + down))) return {x, y};
    const [midX, midY] = [box.left + box.width / 2, box.top + box.height / 2];
    if ([-6, 6].every((off) => hits(midX + off, midY) && hits(midX, midY + off))) return {x: midX, y: midY};
  }
}"""
_SEVERAL = ("cards", "places")


def hurried(page):
    """Without the pause that guards against a double tap."""
    page.evaluate("() => { const wait = setTimeout; setTimeout = (act, time) => wait(act, time < 500 ? 0 : time) }")
    return page


def tap(page, selector):
    point = page.wait_for_function(_REACH, arg=selector, polling=50).json_value()
    page.mouse.click(point["x"], point["y"])


def zone_word(zone):
    team = "" if zone["team"] is None else f"team{zone['team'] + 1}."
    owner = "" if zone["owner"] is None else f"seat{zone['owner']}."
    return f"{team}{owner}{zone['name']}{zone['pile'] or ''}"


def _filled(choice, words):
    """Each word with its blank, or None if the choice cannot be made with them."""
    spare = len(words) - sum(blank["kind"] not in _SEVERAL for blank in choice["blanks"])
    blanks = [blank for blank in choice["blanks"] for _ in range(spare if blank["kind"] in _SEVERAL else 1)]
    pairs = list(zip(blanks, words, strict=False))
    fits = len(blanks) == len(words) and all(word in (blank["options"] or [word]) for blank, word in pairs)
    return pairs if fits else None


def tap_move(page, view, move):
    word, *words = move.split()
    choices = [choice for choice in view["choices"] if choice["word"] == word]
    choice = next(choice for choice in choices if _filled(choice, words) is not None)
    pairs, piles = _filled(choice, words), {zone_word(zone): at for at, zone in enumerate(view["zones"])}
    page.wait_for_selector(".controls")
    buttons = f'.controls .buttons [data-word="{word}"]'
    # A bet of two sizes has a button for each.
    nth = choices.index(choice) if page.locator(buttons).count() == len(choices) else None
    nth = choice["blanks"][0]["options"].index(words[0]) if nth is None else nth
    button = page.locator(buttons).nth(nth)
    own = f'[data-key="{button.get_attribute("data-key")}"]'
    if page.locator(f"{own}:not(.move)").count():
        tap(page, own)
    cards = [(blank, each) for blank, each in pairs if blank["kind"] in ("card", "place", *_SEVERAL)]
    for done, (blank, each) in enumerate(cards, 1):
        key = f"back:{each}" if blank["zone"] is None else f"{blank['zone']}:{int(each[:-2]) - 1}"
        card = f'.pick[data-key="{key}"]' if "place" in blank["kind"] else f'.pick[data-face="{each}"]'
        if page.locator(".pick[aria-pressed=true]").count() < done:
            tap(page, f"{card}[aria-pressed=false]")
    for blank, each in (pair for pair in pairs if pair not in cards):
        field = f'.options[data-blank="{blank["name"]}"]'
        slider = page.locator(f'.slider[data-blank="{blank["name"]}"] .amount')
        target = f'.target[data-key="pile:{piles.get(each)}"][aria-pressed=false]:not([hidden])'
        if page.locator(field).count():
            tap(page, f'{field} [data-word="{each}"]')
        elif slider.count():
            slider.fill(each)
        elif page.locator(target).count():
            shown = page.query_selector(".controls")
            tap(page, target)
            if not shown.evaluate("(controls) => controls.isConnected"):
                return  # the cards have been put on their pile
    tap(page, f"{own}:enabled")


def state_of(site, guest):
    return site.server.house.tables[guest.table].runner.hand.state


def play_by_taps(site, page, guest, move):
    """Checks that the taps made that very move."""
    state, seat, turn = state_of(site, guest), guest.view["seat"], guest.game["turn"]
    notation = state.core.code.notation
    meant = notation.move(*read_move(move, state.moves(seat).menu, (), notation))
    tap_move(page, guest.view, move)
    guest.until(lambda: guest.game["turn"] > turn)
    made = next(each for each in reversed(state.played()) if each.seat == seat)
    assert notation.move(made.form, made.value) == meant
