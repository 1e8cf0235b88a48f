"""How long a search may go on. It is a count and never a clock, so that every result repeats."""

# Work is in units of about a microsecond on an ordinary core.
_WORK = 600_000
_PLAYOUT, _DECISION, _WORLD, _SCORE = 20, 6, 70, 12
_FUEL_IN_A_UNIT = 100


class Budget:
    """So many playouts, or else a fixed amount of work, which buys more of them in a simple game."""

    def __init__(self, playouts: int | None) -> None:
        self.playouts = playouts
        self.left: float = _WORK if playouts is None else playouts

    def mark(self, share: float) -> float:
        """What will be left once this share of it is spent."""
        return self.left * (1 - share)

    def allows(self, playouts: int, mark: float = 0) -> bool:
        return self.left > mark and (self.playouts is None or self.left >= playouts)

    def pay_playout(self, decisions: int, fuel: int) -> None:
        self.left -= _PLAYOUT + _DECISION * decisions + fuel / _FUEL_IN_A_UNIT if self.playouts is None else 1

    def pay_world(self) -> None:
        self.left -= _WORLD if self.playouts is None else 0

    def pay_score(self) -> None:
        self.left -= _SCORE if self.playouts is None else 0
