"""Any game as a game of OpenSpiel."""

import base64
import inspect
import json
import re
import zlib
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ...dsl.base import limits
from ..analysis.extras import extra
from ..engine.errors import SetupError
from ..engine.play.game import unpack
from ..engine.runtime.core import CREDIT
from .tree import Tree
from .turns import Rules, Seating

_spiel = extra("pyspiel", "openspiel", "The adapter for OpenSpiel")
_TYPE, _PLAYERS = _spiel.GameType, _spiel.PlayerId

MOST_STATES = 10_000_000
_PACKED = "packed."
_LONGEST = 10**9
# A walk that copies the state at every step is of the whole tree once it has met so many ends, or recursed so deep.
_ENDS, _DEPTH = 1000, 400


def load_game(game: Rules, players: int | None = None, most_states: int | None = MOST_STATES) -> Any:
    """A `pyspiel.Game` of a game, given by its name, its file's path or as a `Game`.

    A method that visits every state is stopped with a SetupError if there are more than `most_states`.
    """
    seating = Seating(game, players)
    if not (isinstance(game, str) and re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", game)):
        # OpenSpiel makes a game again from its parameters alone, and few signs may stand in those.
        data = zlib.compress(json.dumps(seating.game.packed()).encode())
        game = _PACKED + base64.urlsafe_b64encode(data).decode().rstrip("=")
    return SpielGame({"rules": game, "players": seating.players}, seating, most_states)


def _game_type(name: str, least: int, most: int, is_zero_sum: bool) -> Any:
    return _TYPE(
        short_name="cardnight",
        long_name=name,
        dynamics=_TYPE.Dynamics.SEQUENTIAL,
        chance_mode=_TYPE.ChanceMode.EXPLICIT_STOCHASTIC,
        information=_TYPE.Information.IMPERFECT_INFORMATION,
        utility=_TYPE.Utility.ZERO_SUM if is_zero_sum else _TYPE.Utility.GENERAL_SUM,
        reward_model=_TYPE.RewardModel.TERMINAL,
        max_num_players=most,
        min_num_players=least,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"rules": "", "players": 0},
        default_loadable=False,
    )


class SpielGame(_spiel.Game):
    """`actions` and `parts` say what the numbers mean."""

    def __init__(
        self,
        params: Mapping[str, Any] | None = None,
        seating: Seating | None = None,
        most_states: int | None = MOST_STATES,
    ) -> None:
        params = {"rules": "", "players": 0, **(params or {})}
        seating = seating or Seating(_rules(params["rules"]), params["players"] or None)
        game, stacks = seating.game, seating.stacks
        self.tree, self.actions, self.most_states, self.ends = Tree(seating), seating.actions, most_states, 0
        self.is_too_large = most_states is not None and self.tree.size > most_states
        is_zero_sum = game.program.payoff is None and not game.lowered.code.has_bank
        is_bounded = is_zero_sum and CREDIT not in stacks
        info = _spiel.GameInfo(
            num_distinct_actions=len(self.actions),
            max_chance_outcomes=len(self.tree.faces),
            num_players=seating.players,
            min_utility=-stacks[0] if is_bounded else -limits.NUMBER,
            max_utility=sum(stacks[1:]) if is_bounded else limits.NUMBER,
            utility_sum=0.0 if is_zero_sum else None,
            max_game_length=_LONGEST,
        )
        _spiel.Game.__init__(self, _game_type(game.name, game.min_players, game.max_players, is_zero_sum), info, params)

    @property
    def parts(self) -> Any:
        return self.tree.seating.parts

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        is_whole = not isinstance(kind, _spiel.IIGObservationType) or (
            kind.public_info and kind.private_info == _spiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params or not is_whole:
            raise SetupError("A cardnight game has one kind of observation: all that one player knows.")
        return Observer(self.tree.seating)

    def walked(self, depth: int, is_end: bool) -> None:
        """Hears of each step of a walk that has copied the state at every one."""
        self.ends = 0 if depth == 1 else self.ends + is_end
        if self.ends > _ENDS or (depth == _DEPTH and len(inspect.stack(0)) > _DEPTH):
            raise SetupError(
                f"{self.tree.seating.game.name} has more than {self.most_states:,} states, which is too many for a "
                "method that visits them all, as CFR does. Take one that samples, such as ISMCTS or outcome-sampling "
                "MCCFR, or a smaller game. To go on anyway, give `load_game` `most_states=None`."
            )

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielGame, (self.get_parameters(), self.tree.seating, self.most_states)


def _rules(text: str) -> Rules:
    if not text.startswith(_PACKED):
        return text
    try:
        return unpack(json.loads(zlib.decompress(base64.urlsafe_b64decode(text.removeprefix(_PACKED) + "=="))))
    except (ValueError, zlib.error):
        raise SetupError("The rules in this game's parameters are damaged.") from None


class _Walk:
    """How many steps a state has come, if it was copied before each of them. OpenSpiel copies by `deepcopy`."""

    def __init__(self, depth: int | None = 0) -> None:
        self.depth, self.is_fresh = depth, True

    def step(self) -> int | None:
        self.depth, self.is_fresh = self.depth + 1 if self.depth is not None and self.is_fresh else None, False
        return self.depth

    def __deepcopy__(self, memo: object) -> "_Walk":
        return _Walk(self.depth)


class SpielState(_spiel.State):
    _walk: _Walk | None = None  # Each attribute of its own makes a copy dearer.

    def __init__(self, game: SpielGame) -> None:
        _spiel.State.__init__(self, game)
        self.node = game.tree.root
        if game.is_too_large:
            self._walk = _Walk()

    def current_player(self) -> Any:
        node = self.node
        return _PLAYERS.CHANCE if node.wanted else _PLAYERS.TERMINAL if node.seat is None else node.seat

    def is_terminal(self) -> bool:
        return not (self.node.wanted or self.node.draft)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.node.odds.copy()

    def _legal_actions(self, player: int) -> list[int]:
        return self.node.legal

    def _apply_action(self, action: int) -> None:
        self.node = self.node.child(action)
        if self._walk and (depth := self._walk.step()):
            self.get_game().walked(depth, self.is_terminal())  # pyright: ignore[reportUnknownMemberType]

    def _action_to_string(self, player: int, action: int) -> str:
        tree = self.node.tree
        return f"card {tree.faces[action]}" if player == _PLAYERS.CHANCE else tree.seating.actions[action]

    def returns(self) -> list[float]:
        if self.node.state and self.is_terminal():
            return list(map(float, self.node.state.payoffs))
        return [0.0] * self.node.tree.seating.players

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        state: SpielState = self.get_game().new_initial_state()  # pyright: ignore
        for action in self.node.resampled(player, int(sampler() * 2**53)):
            state.apply_action(action)  # pyright: ignore[reportUnknownMemberType]
        return state

    def __str__(self) -> str:
        return ", ".join(self.node.told())


class Observer:
    """Serves for information states and observations alike."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self.tensor = np.zeros(seating.size, np.float32)
        self.dict = {name: part.of(self.tensor) for name, part in seating.parts.items()}

    def set_from(self, state: SpielState, player: int) -> None:
        node = state.node
        self.tensor[:] = self._seating.observe(node.state, player, node.draft) if node.state else 0

    def string_from(self, state: SpielState, player: int) -> str:
        return state.node.known_to(player)


_spiel.register_game(_game_type("A game of cardnight", 1, limits.PLAYERS, False), SpielGame)
