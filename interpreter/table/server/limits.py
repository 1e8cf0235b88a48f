"""What one server allows, and how it says no."""

from dataclasses import dataclass
from time import monotonic

from ...engine.errors import CardnightError


class Refusal(CardnightError):
    """A request was turned down, and nothing has changed. The text is for whoever sent it, and so is `more`."""

    def __init__(self, *words: str, **more: int) -> None:
        super().__init__(*words)
        self.more = more


@dataclass(frozen=True)
class Limits:
    tables: int = 200
    people: int = 32  # seated at one table
    names: int = 128  # in one night's ledger
    claims: int = 8  # requests for a seat that wait for the host's answer
    games: int = 500  # in one night
    connections: int = 900
    table_connections: int = 80
    address_connections: int = 100  # from one other computer
    message_bytes: int = 8192
    messages_a_second: float = 20  # on one connection
    requests_a_second: float = 200  # from one other computer
    unsent_bytes: int = 2_000_000  # a client that falls so far behind is dropped, and catches up on its return
    hello_seconds: float = 10
    heavy_seconds: float = 0.15  # of CPU in slow steps, after which a game moves to another process


class Allowance:
    """A token bucket that holds three seconds' worth."""

    def __init__(self, rate: float) -> None:
        self._rate, self._left, self._asked = rate, 3 * rate, monotonic()

    def take(self) -> bool:
        now = monotonic()
        self._left, self._asked = min(3 * self._rate, self._left + (now - self._asked) * self._rate), now
        if self._left < 1:
            return False
        self._left -= 1
        return True
