"""One person at the terminal, against bots."""

import re
import sys
import textwrap
from collections.abc import Sequence
from typing import Any

from ...dsl.base.cards import words_in
from ...dsl.base.english import capital, spoken
from ...dsl.syntax.lexer import plain_name
from ..bots.base import Bot, ask
from ..engine.errors import IllegalMove
from ..engine.model.menus import Offer, Subsets
from ..engine.model.offers import up_to, with_unsure
from ..engine.play.game import State
from ..engine.play.log import LogFile
from ..engine.text.moves import Move, Moves, blanks, is_free, usage
from ..engine.text.narrator import NAMES, Narrator
from ..engine.text.parts import following
from ..system.signals import ctrl_c_held
from .faces import legend
from .hints import hint
from .picture import draw_table
from .screen import Screen

# An offer with more moves than this, or with more sizes, is given as a form to fill in.
_LISTED = 30
_LISTED_SIZES = 14
_BRIEF = 150  # characters

_HELP = """\
Type the number of a choice, or the move itself in any letter case: `stay`, `bet 2`, `play 10h`, `discard 2c 9H`.
Where there is only one kind of move, its cards are enough. A card in (brackets) lies face down.
  hint    what the bot would do in your place, and what each move is worth
  table   shows the table again, and what each move does
  rules   prints the rule sheet
  quit    leaves the game"""


class Sitting:
    """`bots` has one for each seat; the person's own is not used."""

    def __init__(self, state: State, seat: int, bots: Sequence[Bot], seed: int, log: LogFile | None) -> None:
        self._state, self._seat, self._bots, self._seed, self._log = state, seat, bots, seed, log
        self._screen, self._told = Screen(cards=state.game.program.deck.names), 0
        self._narrator = Narrator(state.view(seat), NAMES, seat, state.game.program.deck.names.faces)
        self._notation = state.core.code.notation
        self._explained: set[str] = set()

    def play(self) -> bool:
        """Plays to the end. False if the person leaves first."""
        state, screen = self._state, self._screen
        screen.quote(f"{state.game.name}. {state.game.program.summary}".strip(), "bold")
        if key := legend(state.game.program.deck, signs=screen.unicode):
            screen.say(key)
        screen.say("Type `help` for help, or `quit` to leave.", "dim")
        try:
            while not state.over:
                if self._seat not in state.to_act:
                    seat = state.to_act[0]
                    self._make(seat, ask(self._bots[seat], state, seat, self._seed))
                elif not self._take_turn():
                    return False
                self._catch_up()
        except (KeyboardInterrupt, EOFError):
            screen.say()
            return False
        finally:
            self._catch_up()
        return True

    def _make(self, seat: int, move: Move | str) -> None:
        try:
            # Half a move could be neither told nor logged.
            with ctrl_c_held():
                self._state.play(seat, move)
        finally:
            if self._log:
                self._log.update()

    def _catch_up(self) -> None:
        events = self._state.witness(self._seat).recalled(self._told)
        self._told += len(events)
        self._screen.narrate(self._narrator.tell(events))

    def _take_turn(self) -> bool:
        state, screen = self._state, self._screen
        self._catch_up()
        moves = state.moves(self._seat)
        if moves.is_forced:
            screen.say(f"  Your only move is `{self._label(moves[0])}`.", "dim")
            self._make(self._seat, moves[0])
            return True
        listed = self._draw(moves)
        while True:
            line = self._read()
            command = plain_name(line)
            if command in ("quit", "exit", "q") and command not in moves:
                return False
            try:
                if line and not self._obey(command, moves):
                    move = self._meant(line, listed, moves)
                    if move := self._in_parts(move, moves) if isinstance(move, str) else move:
                        self._make(self._seat, move)
                        return True
                    self._draw(moves)
            except IllegalMove as error:
                screen.say(self._narrator.named(_parted(str(error), moves)), "yellow")

    def _in_parts(self, text: str, moves: Moves) -> str:
        """Finishes a move that is only begun, if its choice is too long to be listed. Empty if the person goes back."""
        word, *words = text.split()
        offers = [offer for offer in with_unsure(moves.menu) if offer[0].word == plain_name(word) and _is_long(offer)]

        def next_words(typed: list[str]) -> list[str]:
            return list(dict.fromkeys(each for offer in offers for each in following(offer, typed, self._notation)))

        if text in moves or not next_words(words):
            return text
        while options := next_words(words):
            text, named = " ".join([word, *words]), self._narrator.named
            ending = "press Enter to play it" if text in moves else "type `back`"
            self._screen.say(f"  Add one or more of {named(' '.join(options))}, or {ending}.")
            line = self._read(f"> {named(text)} ")
            longer = self._with_seats(f"{text} {line}")
            if plain_name(line) in ("back", "quit") and longer not in moves:
                return ""
            if not line and text in moves:
                break
            if longer in moves or next_words(longer.split()[1:]):
                words = longer.split()[1:]
            else:
                self._screen.say("That leads to no legal move.", "yellow")
        return " ".join([word, *words])

    def _read(self, prompt: str = "> ") -> str:
        line = input(prompt).strip()
        if not sys.stdin.isatty():
            self._screen.say(line)
        return line

    def _obey(self, command: str, moves: Moves) -> bool:
        """False if it is not a command, or if the game has a move of that name."""
        if command in moves:
            return False
        if command in ("help", "?"):
            self._screen.say(_HELP)
        elif command == "table":
            self._explained.clear()
            self._draw(moves)
        elif command == "hint":
            self._screen.say("\n".join(hint(self._state, self._seat, self._seed, self._label)))
        elif command == "rules":
            # Imported here because few ask for it, and it would slow every game's start.
            from ...dsl.sheet import as_text
            from ..authoring.sheets import sheet_of

            self._screen.quote(as_text(sheet_of(self._state.game), min(self._screen.console.width, 100)))
        else:
            return False
        return True

    def _draw(self, moves: Moves) -> list[Move]:
        """Shows the table and the choices, and gives the moves that were numbered."""
        screen, named = self._screen, self._narrator.named
        view = self._state.view(self._seat, self._told)
        draw_table(screen, view, NAMES, self._order)
        listed: list[Move] = []
        others: list[str] = []
        for offer in with_unsure(moves.menu):
            numbered, other = self._some(offer)
            listed += [Move(offer[0], value, self._notation) for value in numbered]
            others += [other] if other else []
        stack = view["seats"][self._seat]["stack"]
        prices = {
            offer[0]: f" ({choice['price']}{', all in' * (choice['price'] == stack)})"
            for offer, choice in zip(with_unsure(moves.menu), view["choices"], strict=True)
            if choice["price"]
        }
        items = [
            f"[{at}] {self._label(move)}{' (no cards)' * (move.value == ())}{prices.get(move.form, '')}"
            for at, move in enumerate(listed, 1)
        ]
        screen.say()
        is_secret = view["at_once"] or all(form.is_secret for form, _ in moves.menu)
        screen.say("Your move" + (", in secret:" if is_secret else ":"), "bold")
        for line in (*_rows(items, screen.console.width - 2), *others):
            screen.say(f"  {named(line)}")
        self._explain(view["choices"])
        return listed

    def _explain(self, choices: list[dict[str, Any]]) -> None:
        """What each choice does. A long account is given only once."""
        for choice in choices:
            told = " ".join(text for text in (choice["does"], choice["limit"]) if text and text not in self._explained)
            self._explained |= {text for text in (choice["does"], choice["limit"]) if len(text) > _BRIEF}
            if told:
                line = f"  {capital(spoken(choice['word']))}: {self._narrator.named(told)}"
                width = self._screen.console.width if self._screen.console.is_terminal else len(line)
                self._screen.quote(textwrap.fill(line, width, subsequent_indent="    "), "dim")

    def _label(self, move: Move | str) -> str:
        """As a person would write it. It can be typed so."""
        words = ["10" if word == "T" else spoken(word) for word in str(move).split()]
        return self._narrator.named(" ".join(words))

    def _some(self, offer: Offer) -> tuple[Sequence[Any], str]:
        """The values of an offer that get a number, and a line on how to type the rest."""
        form, values = offer
        if _is_long(offer):
            example = f", as in `{self._notation.move(form, values[0])}`" if values else ""
            return [
                values[0]
            ] if values else [], f"or type `{form.word}` to make it part by part, or all of it{example}"
        values = up_to(values, _LISTED) or values
        if form.kinds == ("card",) and len(values) <= _LISTED:
            return sorted(values, key=lambda card: self._order(self._notation.word("card", card))), ""
        if isinstance(values, Subsets) and len(values) > 2 and (values.least == 0 or len(values) > _LISTED):
            size = min(max(values.least, 2), values.most)
            how = str(size) if values.least == values.most else f"{max(values.least, 1)} to {values.most}"
            example = self._notation.move(form, values.cards[:size])
            whose = "your cards" if form.kinds == ("cards",) else "the places"
            return [values[0]], f"or name {how} of {whose}, as in `{example}`"
        if len(values) <= (_LISTED_SIZES if isinstance(values, range) else _LISTED):
            return values, ""
        some = [values[0], values[-1]] if isinstance(values, range) else [values[0]]
        return some, f"or type `{usage(offer, self._notation)}`"

    def _order(self, card: str) -> tuple[str, int]:
        """By suit, then by the game's own ranks."""
        pack = self._state.core.code.pack
        return pack.names.faces[card].suit or "", pack.ranks[pack.by_face[card]]

    def _meant(self, line: str, listed: list[Move], moves: Moves) -> Move | str:
        if line.isascii() and line.isdecimal():
            if len(line) > 4 or not 1 <= int(line) <= len(listed):
                numbers = f"a number from 1 to {len(listed)}" if listed[1:] else "1"
                raise IllegalMove(f"Type {numbers}, or a whole move such as `{self._label(listed[-1])}`.")
            return listed[int(line) - 1]
        text = self._with_seats(_joined_up(line, moves))
        kinds = {form.word for form, _ in moves.menu if "card" in form.kinds or "cards" in form.kinds}
        is_card = self._state.game.program.deck.names.card(text.split()[0])
        return f"{kinds.pop()} {text}" if len(kinds) == 1 and is_card and text not in moves else text

    def _with_seats(self, line: str) -> str:
        """With `seat1` for a player's name."""
        seats = {name.lower(): f"seat{seat}" for seat, name in enumerate(NAMES[: self._state.players])}
        first, *rest = [word[0] for word in words_in(line)] or [line]
        return " ".join([first, *(seats.get(word.lower(), word) for word in rest)])


def _long_words(moves: Moves) -> list[str]:
    """Those such as `go_alone` that these moves are made of, the longest first."""
    offers = with_unsure(moves.menu)
    words = {form.word for form, _ in offers}
    words |= {word for offer in offers for blank in blanks(offer, moves.notation) for word in blank.options}
    return sorted((word for word in words if "_" in word.strip("_")), key=len, reverse=True)


def _parted(text: str, moves: Moves) -> str:
    for word in _long_words(moves):
        text = text.replace(word, spoken(word))
    return text


def _joined_up(line: str, moves: Moves) -> str:
    """With `go_alone` for `go alone`."""
    for word in _long_words(moves):
        pattern = r"\s+".join(map(re.escape, word.split("_")))
        line = re.sub(rf"(?<!\S){pattern}(?!\S)", lambda found: "_".join(found[0].split()), line, flags=re.IGNORECASE)
    return line


def _is_long(offer: Offer) -> bool:
    """Whether its moves are too many to number, and cannot be told by a form to fill in either."""
    return not is_free(offer) and up_to(offer[1], _LISTED) is None


def _rows(items: list[str], width: int) -> list[str]:
    rows = [""]
    for item in items:
        if rows[-1] and len(rows[-1]) + len(item) + 4 > width:
            rows.append("")
        rows[-1] += ("   " if rows[-1] else "") + item
    return rows
