"""Any game as a PettingZoo environment."""

from numbers import Integral
from typing import Any

import numpy as np

from ..analysis.extras import extra
from ..engine.encoding.drafts import Draft
from ..engine.errors import IllegalMove, SetupError
from ..engine.model.rng import Dice, new_seed
from .turns import Rules, Seating

_zoo, _wrappers, _spaces = (
    extra(module, "pettingzoo", "The adapter for PettingZoo")
    for module in ("pettingzoo", "pettingzoo.utils.wrappers", "gymnasium.spaces")
)

_MODES = ("ansi", "human")
_BOUND = 1e30  # far above any number that rules can make


def env(game: Rules, players: int | None = None, render_mode: str | None = "ansi") -> Any:
    """An `AECEnv` of a game, given by its name, its file's path or as a `Game`."""
    return _wrappers.OrderEnforcingWrapper(Environment(game, players, render_mode))


class Environment(_zoo.AECEnv):
    """`actions` and `parts` say what the numbers mean. After `reset`, `game_state` is cardnight's own `State`."""

    def __init__(self, game: Rules, players: int | None, render_mode: str | None) -> None:
        _zoo.AECEnv.__init__(self)
        if render_mode not in (*_MODES, None):
            raise SetupError(f"There is no render mode {render_mode!r}. Choose `ansi` or `human`.")
        self._seating = seating = Seating(game, players)
        self.actions, self.parts, self.render_mode = seating.actions, seating.parts, render_mode
        self.metadata = {"name": seating.game.id, "render_modes": list(_MODES), "is_parallelizable": False}
        self.possible_agents = seating.names.copy()
        self.action_spaces = {agent: _spaces.Discrete(len(self.actions)) for agent in seating.names}
        self.observation_spaces = {
            agent: _spaces.Dict(
                observation=_spaces.Box(-_BOUND, _BOUND, (seating.size,), np.float32),
                action_mask=_spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in seating.names
        }
        self._seed = new_seed()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals the cards that `Game.start` does, and settles the seeds of the resets that follow."""
        seed = self._seed if seed is None else int(seed) if isinstance(seed, Integral) else seed
        self.game_state = self._seating.game.start(self._seating.players, seed)
        self._seed = Dice("next game", seed).below(1 << 62)
        self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._ask()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(len(self.actions), np.int8)
        if agent == self.agent_selection and not self.terminations.get(agent, True):
            mask[self._draft.legal if self._draft else 0] = 1
        seat = self.possible_agents.index(agent)
        return {"observation": self._seating.observe(self.game_state, seat, self._draft), "action_mask": mask}

    def step(self, action: Any) -> None:
        """Raises IllegalMove, and changes nothing, for an action that the mask rules out."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)  # pyright: ignore[reportUnknownMemberType]
            return
        action = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action  # pyright: ignore
        if self._draft is not None:
            self._draft = self._draft.then(action)  # pyright: ignore[reportUnknownArgumentType]
            if self._draft.move is None:
                return
            self.game_state.play(self.game_state.to_act[0], self._draft.move)
        elif action != 0:
            raise IllegalMove("The game ended before anyone had a choice. Take action 0 to collect the rewards.")
        self._ask()
        if self.game_state.over:
            self.rewards = dict(zip(self.agents, map(float, self.game_state.payoffs), strict=True))
            self._cumulative_rewards, self.terminations = self.rewards.copy(), dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the agent to act sees it."""
        picture = self._seating.picture(self.game_state, next(iter(self.game_state.to_act), None))
        if self.render_mode != "human":
            return picture
        print(picture)
        return None

    def close(self) -> None:
        pass

    def __getstate__(self) -> dict[str, Any]:
        """A draft is made of functions, so a copy or a pickle has its actions instead."""
        values = dict(vars(self))
        return values | {"_draft": values["_draft"].taken} if values.get("_draft") else values

    def __setstate__(self, values: dict[str, Any]) -> None:
        for name, value in values.items():
            setattr(self, name, value)
        if values.get("_draft") is not None:
            self._draft = self.game_state.draft(self.game_state.to_act[0])
            for action in values["_draft"]:
                self._draft = self._draft.then(action)

    def _ask(self) -> None:
        """PettingZoo wants a step even from a game that is over at once, so then the first agent has action 0."""
        to_act = self.game_state.to_act
        self.agent_selection = self.possible_agents[to_act[0] if to_act else 0]
        self._draft: Draft | None = self.game_state.draft(to_act[0]) if to_act else None
