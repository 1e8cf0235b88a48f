"""One person at the terminal, against bots."""

import sys
from collections.abc import Sequence

from ...dsl.cards import read_card, words_in
from ...dsl.lexing import plain_name
from ..bots.base import Bot, ask
from ..engine.errors import IllegalMove
from ..engine.logs import LogFile
from ..engine.moves import Move, Moves, usage
from ..engine.narration import NAMES, Narrator
from ..engine.state import State
from .drawing import draw_table
from .screen import Screen

_LISTED = 14  # an offer with more moves than this is given as a form to fill in

_HELP = """\
Type the number of a choice, or the move itself in any letter case: `stay`, `bet 2`, `play 10h`, `discard 2c 9H`.
Where there is only one kind of move, its cards are enough. A card in (brackets) lies face down.
  hint    what the bot would do in your place
  table   shows the table again
  rules   prints the rule sheet
  quit    leaves the game"""


class Sitting:
    """`bots` has one for each seat; the person's own gives the hints."""

    def __init__(self, state: State, seat: int, bots: Sequence[Bot], seed: int, log: LogFile | None) -> None:
        self._state, self._seat, self._bots, self._seed, self._log = state, seat, bots, seed, log
        self._screen, self._told = Screen(), 0
        self._narrator = Narrator(state.view(seat), NAMES, seat)
        self._notation = state.core.code.notation

    def play(self) -> bool:
        """Plays to the end. False if the person leaves first."""
        state, screen = self._state, self._screen
        screen.say(f"{state.game.name}. {state.game.program.summary}".strip(), "bold")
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
        if len(moves) == 1:
            screen.say(f"  Your only move is `{self._narrator.named(str(moves[0]))}`.", "dim")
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
                    self._make(self._seat, self._meant(line, listed, moves))
                    return True
            except IllegalMove as error:
                screen.say(self._narrator.named(str(error)), "yellow")

    def _read(self) -> str:
        line = input("> ").strip()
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
            self._draw(moves)
        elif command == "hint":
            hint = ask(self._bots[self._seat], self._state, self._seat, self._seed)
            self._screen.say(f"You might play `{self._narrator.named(str(hint))}`.")
        elif command == "rules":
            self._screen.say(self._state.game.program.summary)
        else:
            return False
        return True

    def _draw(self, moves: Moves) -> list[Move]:
        """Shows the table and the choices, and gives the moves that were numbered."""
        screen, named = self._screen, self._narrator.named
        view = self._state.view(self._seat, self._told)
        draw_table(screen, view, NAMES, self._state.core.code.pack.rank_names)
        listed: list[Move] = []
        forms: list[str] = []
        for form, values in moves.menu:
            some = values
            if len(values) > _LISTED or (form.kinds == ("cards",) and values[0] == () and len(values) > 2):
                some = [values[0], values[-1]] if isinstance(values, range) else [values[0]]
                forms.append(named(usage((form, values), self._notation)))
            listed += [Move(form, value, self._notation) for value in some]
        owed = view["bet"] - view["seats"][self._seat]["staked"]
        notes = {"call": f" ({owed})"} if owed > 0 else {}
        items = [
            f"[{number}] {named(str(move))}{notes.get(str(move), '' if move.value != () else ' (no cards)')}"
            for number, move in enumerate(listed, 1)
        ]
        screen.say()
        screen.say("Your move" + (", in secret:" if view["at_once"] else ":"), "bold")
        for line in _rows(items, screen.console.width - 2):
            screen.say(f"  {line}")
        for form in forms:
            screen.say(f"  or type: {form}")
        return listed

    def _meant(self, line: str, listed: list[Move], moves: Moves) -> Move | str:
        if line.isascii() and line.isdecimal():
            if len(line) > 4 or not 1 <= int(line) <= len(listed):
                raise IllegalMove(f"Type a number from 1 to {len(listed)}, or a whole move such as `{listed[-1]}`.")
            return listed[int(line) - 1]
        seats = {name.lower(): f"seat{seat}" for seat, name in enumerate(NAMES[: self._state.players])}
        first, *rest = [word[0] for word in words_in(line)] or [line]
        text = " ".join([first, *(seats.get(word.lower(), word) for word in rest)])
        kinds = {form.word for form, _ in moves.menu if "card" in form.kinds or "cards" in form.kinds}
        return f"{kinds.pop()} {text}" if len(kinds) == 1 and read_card(first) and text not in moves else text


def _rows(items: list[str], width: int) -> list[str]:
    rows = [""]
    for item in items:
        if rows[-1] and len(rows[-1]) + len(item) + 4 > width:
            rows.append("")
        rows[-1] += ("   " if rows[-1] else "") + item
    return rows
