"""The single environment."""

import copy
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from yendor import _setup
from yendor._setup import Observation


class RogueEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """One game of the Rogue family. ``gymnasium.make`` adds a limit on steps.

    Args:
        variant: One of :data:`VARIANTS`.
        actions: ``"commands"`` for every command, or ``"moves"`` for eight moves, search and
            descend.
        observations: Any of ``"map"``, ``"crop"``, ``"status"``, ``"inventory"``, ``"message"``
            and ``"action_mask"``.
        reward: The figure whose change is the reward: ``"gold"``, ``"depth"`` (the greatest
            reached) or ``"experience"``.
        hero_class: In a variant with classes, the hero's. By default it is the first.
        crop_size: The side of the crop, which is odd.
        render_mode: ``"ansi"`` makes :meth:`render` return text.
    """

    metadata = {"render_modes": _setup.RENDER_MODES, "render_fps": 30}  # noqa: RUF012

    def __init__(
        self,
        *,
        variant: str = "5.4",
        actions: str = "commands",
        observations: Iterable[str] = ("map", "status"),
        reward: str = "gold",
        hero_class: str | None = None,
        crop_size: int = 9,
        render_mode: str | None = None,
    ) -> None:
        self._games = _setup.make_games(
            1,
            1,
            variant=variant,
            actions=actions,
            reward=reward,
            hero_class=hero_class,
            crop_size=crop_size,
            max_episode_steps=None,
        )
        fields = _setup.choose_fields(observations, crop_size, self._games.num_actions)
        self._arrays = [(name, it.shape, np.dtype(it.dtype)) for name, it in fields.items()]
        self.observation_space = _setup.space_of(fields)
        self.action_space = gymnasium.spaces.Discrete(self._games.num_actions)
        self.render_mode = _setup.check_render_mode(render_mode)

    def _blank(self) -> Observation:
        return {name: np.empty(shape, dtype) for name, shape, dtype in self._arrays}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins the game that ``yendor --seed`` would.

        Without a seed, the first game is random, and each later one follows from the one before.
        """
        _setup.check_reset_options(options)
        if seed is not None:
            seed = _setup.whole("seed", seed, 0, _setup.SEEDS - 1)
            super().reset(seed=seed)
        elif not self._games.has_begun:
            seed = int(self.np_random.integers(_setup.SEEDS, dtype=np.uint64))
        observation = self._blank()
        self._games.reset([seed], [True], observation)
        return observation, {}

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an action. The game refuses one that makes no sense, which still counts as a step.

        When the game ends, the info has its ``fate``, ``cause`` and ``score``.
        """
        observation = self._blank()
        reward, terminated = self._games.step_one(action, observation)
        return observation, reward, terminated, False, self._games.info(0) if terminated else {}

    def render(self) -> Any:
        """Under ``render_mode="ansi"``, the screen, the pack and any question as plain text."""
        return self._games.text(0) if self.render_mode else None

    @property
    def game_seed(self) -> int | None:
        """The seed of this episode; ``None`` before the first."""
        return next(iter(self._games.seeds), None)

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that makes sense by what the hero knows, and 0 for the others."""
        mask = np.empty(self._games.num_actions, np.int8)
        self._games.observe({"action_mask": mask})
        return mask

    def expert_action(self) -> int:
        """The action that the built-in bot would take now. Asking does not change the game."""
        advice = np.empty(1, np.int64)
        self._games.observe({"expert": advice})
        return int(advice[0])

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes this episode, finished or not, as a file for ``yendor replay``."""
        Path(path).write_bytes(self._games.replay(self._games.transcript(0)))

    def clone(self) -> "RogueEnv":
        """A copy for tree search: quicker than ``copy.deepcopy``, as it shares the spaces."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _games=copy.copy(self._games))
        return twin
