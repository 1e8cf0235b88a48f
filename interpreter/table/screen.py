"""Writes to a terminal, a pipe or a file. Text from rule files is never read as markup or escape codes."""

import re
import sys
from typing import TextIO

from rich.console import Console
from rich.text import Text

from ...dsl.base.cards import JOKER
from ...dsl.base.faces import FRENCH, FRENCH_SUITS, CardNames
from ...dsl.diagnostics.render import plain
from ..engine.text.speaker import NO_CARD

_WORD = re.compile(rf"(?<![\w'])\w+(?![\w'{NO_CARD}])")
_FOUR_COLOURS = {"spades": "", "hearts": "red", "diamonds": "bright_blue", "clubs": "green"}
# Black is the terminal's own colour, since its ground may be black too.
_COLOURS = {
    "black": "", "blue": "bright_blue", "orange": "dark_orange", "purple": "magenta", "brown": "orange4",
    "pink": "hot_pink", "grey": "grey58",
}  # fmt: skip


class Screen:
    """Suit signs and colours are for a terminal that can show them; a pipe gets cards as they are typed."""

    def __init__(self, file: TextIO | None = None, cards: CardNames = FRENCH) -> None:
        self._cards = cards
        self.console = Console(file=file or sys.stdout, markup=False, highlight=False, emoji=False, soft_wrap=True)
        self.unicode = self.console.is_terminal and self.console.encoding.startswith("utf")
        self.colour = self.console.is_terminal and not self.console.no_color and self.console.color_system is not None
        if not self.colour:
            # Rich keeps bold and dim under NO_COLOR.
            self.console = Console(
                file=self.console.file,
                color_system=None,
                markup=False,
                highlight=False,
                emoji=False,
                soft_wrap=True,
            )

    def text(self, words: str, style: str = "") -> Text:
        """The words with their cards drawn, but for those in `backticks`, which are there to be typed."""
        words, text, done = NO_CARD.join(map(plain, words.split(NO_CARD))), Text(style=style), 0
        for card in _WORD.finditer(words):
            if card[0] in self._cards.faces and card[0] != JOKER:
                is_drawn = self.unicode and not words.count("`", 0, card.start()) % 2
                drawn = self._cards.drawn(card[0]) if is_drawn else card[0]
                text.append(words[done : card.start()].replace(NO_CARD, "")).append(drawn, self._style(card[0]))
                done = card.end()
        return text.append(words[done:].replace(NO_CARD, ""))

    def _style(self, short: str) -> str:
        cards, face = self._cards, self._cards.faces[short]
        if face.suit in FRENCH_SUITS and cards.suits[face.suit] == FRENCH_SUITS[face.suit]:
            return f"bold {_FOUR_COLOURS[face.suit]}"
        colour = (face.suit and cards.suits[face.suit].colour) or cards.ranks[face.rank].colour
        return f"bold {_COLOURS.get(colour, colour)}"

    def say(self, words: str = "", style: str = "") -> None:
        for line in words.split("\n"):
            self.console.print(self.text(line, style), soft_wrap=not self.console.is_terminal)

    def quote(self, words: str, style: str = "") -> None:
        """An author's words, with no card drawn."""
        self.say(_WORD.sub(rf"\g<0>{NO_CARD}", words), style)

    def narrate(self, sentences: list[str]) -> None:
        for sentence in sentences:
            is_heading = re.match(r"Deal \d+: ", sentence)
            if is_heading:
                self.say()
            self.say(sentence if is_heading else f"  {sentence}", "bold" if is_heading else "")
