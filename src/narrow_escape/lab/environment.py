"""The games as PettingZoo environments. Needs the extra `ai`."""

import json
from os import PathLike
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from narrow_escape.core.errors import IllegalMove, SetupError, shown
from narrow_escape.core.game import Game
from narrow_escape.core.integers import as_int, is_truth
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain, plain
from narrow_escape.core.setup import check_seed
from narrow_escape.games import KITS, new_match

Observation = dict[str, NDArray[Any]]
_RENDER_MODES = ("ansi", "human")


class GameEnv(AECEnv):  # type: ignore[misc]
    """Agents take turns. At the end winners get a reward of 1, and all others -1.

    Each move is made as early as it is allowed, so a clock limits throws but never runs out.
    """

    def __init__(
        self,
        name: str,
        *,
        players: int = 2,
        options: Plain | None = None,
        components: str | PathLike[str] | None = None,
        max_steps: int = 10_000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self._match = new_match(name, players=players, options=options, components=components)
        make_encoding = KITS[name].encoding
        if make_encoding is None:
            raise SetupError(f"{name} has no environment")
        if render_mode not in (None, *_RENDER_MODES):
            raise SetupError(f'render_mode is None, "ansi" or "human", not {shown(render_mode)}')
        self.metadata = {"name": name, "render_modes": [*_RENDER_MODES], "is_parallelizable": False}
        self.render_mode = render_mode
        if is_truth(max_steps):
            raise SetupError(f"max_steps is a whole number, not {shown(max_steps)}")
        self._max_steps = max_steps
        self._seeds = Random()
        self._encoding = encoding = make_encoding(self._match.setup)
        self._seats = {f"seat_{seat}": seat for seat in encoding.agents(self._match)}
        self.possible_agents = list(self._seats)
        self.agent_selection = self.possible_agents[0]

        count = encoding.count
        self._action_spaces = {agent: spaces.Discrete(count) for agent in self._seats}
        self._observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, (encoding.size,), np.uint8),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seats
        }

    @property
    def game(self) -> Game:
        """The game being played, for its views and its record."""
        return Game(self._match)

    @property
    def moves(self) -> list[Plain | None]:
        """The move that each action stands for at this point, if any."""
        encoding, seat = self._encoding, self._seats[self.agent_selection]
        return [plain(encoding.move(self._match, seat, n)) for n in range(encoding.count)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Plain | None = None) -> None:
        if seed is not None:
            self._seeds.seed(check_seed(seed))
        self._match = Match(self._match.rules, self._match.setup, self._seeds.getrandbits(53))
        self._encoding.agents(self._match)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Plain] = {agent: {} for agent in self.agents}
        self._over = False
        self._select(after=-1)

    def observe(self, agent: str) -> Observation:
        match, encoding, seat = self._match, self._encoding, self._seats[agent]
        acting = agent == self.agent_selection and not self._over
        mask = encoding.mask(match, seat) if acting else bytearray(encoding.count)
        return {
            "observation": np.frombuffer(encoding.observe(match, seat), np.uint8),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises `IllegalMove`, and changes nothing."""
        if self._over:
            self._was_dead_step(action)
            return
        match, count = self._match, self._encoding.count
        action = as_int(action)
        if type(action) is not int or not 0 <= action < count:
            raise IllegalMove(f"actions run from 0 to {count - 1}, not {shown(action)}")
        seat = self._seats[self.agent_selection]
        move = self._encoding.move(match, seat, action)
        if move is None:
            raise IllegalMove(f"action {action} stands for no move at this point")
        match.play(seat, move)
        winners = self._encoding.winners(match)
        if winners is not None:
            self._over = True
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {name: 1.0 if n in winners else -1.0 for name, n in self._seats.items()}
            self._accumulate_rewards()
        elif len(match.steps) >= self._max_steps:
            self._over = True
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._select(after=seat)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The shared view as JSON: returned in the mode "ansi", and printed in "human"."""
        text = json.dumps(self.game.view(None))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""

    def _select(self, after: int) -> None:
        """Where several agents may move at once, they alternate."""
        acting = self._match.rules.to_act(self._match.state)
        seats = [seat for seat in self._seats.values() if seat in acting]
        self.agent_selection = f"seat_{next((seat for seat in seats if seat > after), seats[0])}"
