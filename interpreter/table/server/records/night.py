"""One table's night as plain data: who is there, whose deal it is, and how each game came out."""

import json
import secrets
import time
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from itertools import count

from ....engine.text.narrator import NAMES
from ..limits import Limits, Refusal
from .fitting import fitted
from .names import alike

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike, since an id may be read out
_NOTICES = 50  # the latest are kept


@dataclass
class Person:
    """A bot has no token. While someone is `away` or has `left`, a bot plays out their hand, and they get no new one.

    Those who have left keep their line in the ledger. `bought` is the sum of so many `buy_ins`.
    """

    id: int
    name: str
    token_hash: str | None = None
    away: bool = False
    left: bool = False
    removed: bool = False
    bought: int = 0
    buy_ins: int = 0

    @property
    def is_bot(self) -> bool:
        return self.token_hash is None

    @property
    def is_here(self) -> bool:
        return not (self.away or self.left)

    @property
    def plays_by_hand(self) -> bool:
        return self.is_here and not self.is_bot


@dataclass
class Result:
    """`seats` are people's ids. A void game has no payoffs, and says why; `detail` is for the host."""

    game: str
    seats: list[int]
    payoffs: list[int | float] | None
    for_points: bool = False
    void: str = ""
    detail: str = ""
    has_log: bool = True


@dataclass
class Setup:
    """How a game was dealt, and what a page needs to deal it again.

    It allows so many players as are in `counts`, and with a buy-in each needs `least` chips. `spare` people were
    left to watch; or, if it is negative, so many bots played.
    """

    game: str
    name: str
    options: dict[str, str]
    players: int
    stack: int | None
    counts: list[int]
    least: int
    spare: int


@dataclass
class Claim:
    """Someone asks for a person's seat. The `code` is on their screen, so that the host can tell who it is."""

    code: int
    person: int
    token_hash: str


@dataclass
class Notice:
    number: int
    text: str


@dataclass
class Night:
    """`people` sit clockwise. `seats` are those in the latest game, by the engine's seat, and `games` counts it.

    `setups` has the latest of each game, with the very latest last. `heavy` names the games that run in another
    process. `dead_tokens` says, by its hash, why a token holds no seat. The buy-in began after `stacks_since` games.
    """

    id: str = field(default_factory=lambda: "".join(secrets.choice(_ID_LETTERS) for _ in range(12)))
    opened: float = field(default_factory=time.time)
    people: list[Person] = field(default_factory=list[Person])
    dealer: int | None = None
    games: int = 0
    game: str = ""
    seats: list[int] = field(default_factory=list[int])
    results: list[Result] = field(default_factory=list[Result])
    pace: str = "normal"
    ended: bool = False
    buy_in: int | None = None
    stacks_since: int = 0
    setups: list[Setup] = field(default_factory=list[Setup])
    heavy: list[str] = field(default_factory=list[str])
    claims: list[Claim] = field(default_factory=list[Claim])
    dead_tokens: dict[str, str] = field(default_factory=dict[str, str])
    notices: list[Notice] = field(default_factory=list[Notice])

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def from_json(text: str) -> "Night":
        """Raises ValueError for a record that is damaged."""
        try:
            night: Night = fitted(json.loads(text), Night)
        except RecursionError as error:
            raise ValueError("it is nested too deeply") from error
        # JSON is written in ASCII, so any other letter stands for a damaged byte.
        if not (text.isascii() and night._adds_up()):
            raise ValueError("its fields do not fit together")
        return night

    @property
    def is_playing(self) -> bool:
        return len(self.results) < self.games

    def person(self, id: int) -> Person:
        for person in self.people:
            if person.id == id:
                return person
        raise Refusal("There is no such person at this table.")

    def holder(self, token_hash: str) -> Person | None:
        return next((person for person in self.people if person.token_hash == token_hash), None)

    def add(self, name: str, token_hash: str | None) -> Person:
        # An id is never used again, or a late request about someone who has gone would hit another.
        self.people.append(person := Person(secrets.randbits(48), name, token_hash))
        self._keep_a_dealer()
        return person

    def check_room(self, limits: Limits) -> None:
        if sum(not (person.left or person.is_bot) for person in self.people) >= limits.people:
            raise Refusal(f"The table is full: it seats {limits.people}.")

    def give_notice(self, text: str) -> None:
        """For all to see, now and later."""
        number = self.notices[-1].number + 1 if self.notices else 1
        self.notices = [*self.notices, Notice(number, text)][-_NOTICES:]

    def step_away(self, person: Person) -> None:
        person.away = True
        self._keep_a_dealer()

    def come_back(self, person: Person, limits: Limits) -> None:
        if person.left:
            self.check_room(limits)
        person.away = person.left = person.removed = False
        self._keep_a_dealer()

    def leave(self, person: Person) -> None:
        person.left = True
        self._keep_a_dealer()
        if person.id not in self.seats and not any(person.id in result.seats for result in self.results):
            self.people.remove(person)

    def ready(self, short: Collection[int]) -> list[Person]:
        """Those who can be dealt in, from the dealer on."""
        return [person for person in self._from_dealer() if person.plays_by_hand and person.id not in short]

    def begin_game(self, setup: Setup, short: Collection[int]) -> None:
        """Seats those who are ready, and bots where there are too few. The engine's last seat deals."""
        players = setup.players
        playing = self.ready(short)[:players]
        bots = [person for person in self._from_dealer() if person.is_bot]
        bots.sort(key=lambda bot: bot.left)
        while len(playing) + len(bots) < players:
            bots.append(self.add(self._bot_name(), None))
        for number, bot in enumerate(bots):
            bot.left = len(playing) + number >= players
        chosen = {person.id for person in (*playing, *bots) if not person.left}
        self.dealer, *others = [person.id for person in self._from_dealer() if person.id in chosen]
        self.games, self.game, self.seats = self.games + 1, setup.name, [*others, self.dealer]
        self.setups = [*(each for each in self.setups if each.game != setup.game), setup]

    def end_game(self, result: Result) -> None:
        """The deal passes, unless the game was void."""
        self.results.append(result)
        if not result.void:
            self._pass_deal()
        self._keep_a_dealer()

    def _adds_up(self) -> bool:
        named = {*self.seats, *(id for result in self.results for id in result.seats)}
        named.update(claim.person for claim in self.claims)
        return (
            named <= {person.id for person in self.people}
            and self.games - len(self.results) in (0, 1)
            and 0 <= self.stacks_since <= len(self.results)
            and (self.buy_in is None or self.buy_in > 0)
            and all(result.payoffs is None or len(result.payoffs) == len(result.seats) for result in self.results)
        )

    def _bot_name(self) -> str:
        taken = [name for person in self.people for name in (person.name, f"{person.name}bot")]
        names = (f"{name}bot{lap or ''}" for lap in count() for name in NAMES)
        return next(name for name in names if not any(alike(name, other) for other in taken))

    def _from_dealer(self) -> list[Person]:
        start = next((at for at, person in enumerate(self.people) if person.id == self.dealer), 0)
        return self.people[start:] + self.people[:start]

    def _pass_deal(self) -> None:
        circle = self._from_dealer()
        self.dealer = next((person.id for person in circle[1:] + circle[:1] if person.is_here), None)

    def _keep_a_dealer(self) -> None:
        if not self.is_playing:
            self.dealer = next((person.id for person in self._from_dealer() if person.is_here), None)
