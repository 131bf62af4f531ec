"""The native vector environment."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import ArrayLike, NDArray

from yendor import _native, _setup
from yendor._setup import Field, Observation

_MOST_THREADS = 1024
_RESULTS = {
    "reward": Field((), np.float64, 0, 0),
    "terminated": Field((), np.bool_, 0, 1),
    "truncated": Field((), np.bool_, 0, 1),
}


class _Recycler:
    """Hands out arrays, and takes them back once nothing else refers to them.

    So a loop of steps allocates none, and yet nothing that a caller keeps is overwritten. A view or
    a tensor that shares an array's memory refers to the array too.
    """

    # A caller holds the last step's arrays during the next, and often those before as well.
    _KEPT = 3

    def __init__(self, fields: Mapping[str, Field], rows: int) -> None:
        self._fields, self._rows = fields, rows
        self._as_made = [((rows, *field.shape), True) for field in fields.values()]
        self._sets: list[tuple[Observation, int]] = []

    @staticmethod
    def _references(arrays: Observation) -> int:
        return sum(map(sys.getrefcount, arrays.values()))

    def take(self) -> Observation:
        for arrays, when_idle in self._sets:
            if self._references(arrays) == when_idle and self._are_as_made(arrays):
                return arrays
        fields = self._fields.items()
        arrays = {name: np.empty((self._rows, *it.shape), it.dtype) for name, it in fields}
        self._sets = [(arrays, self._references(arrays)), *self._sets[: self._KEPT - 1]]
        return arrays

    def _are_as_made(self, arrays: Observation) -> bool:
        return [(it.shape, it.flags.writeable) for it in arrays.values()] == self._as_made

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._fields, self._rows)


class RogueVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Many games that step in one call, without the GIL. The results do not depend on ``threads``.

    Args:
        num_envs: How many games.
        threads: How many threads step them, the caller's included.
        max_episode_steps: The steps after which an episode is truncated; ``None`` or -1 for no
            limit.
        autoreset_mode: Any of Gymnasium's three.

    The other arguments are those of :class:`RogueEnv`.
    """

    metadata = {  # noqa: RUF012
        "render_modes": _setup.RENDER_MODES,
        "render_fps": 30,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        max_episode_steps: int | None = _setup.MAX_EPISODE_STEPS,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        variant: str = "5.4",
        actions: str = "commands",
        observations: Iterable[str] = ("map", "status"),
        reward: str = "gold",
        hero_class: str | None = None,
        crop_size: int = 9,
        render_mode: str | None = None,
    ) -> None:
        self.num_envs = _setup.whole("num_envs", num_envs, 1, sys.maxsize)
        limit = None
        if max_episode_steps not in (None, -1):
            limit = _setup.whole("max_episode_steps", max_episode_steps, 1, sys.maxsize)
        self._games = _setup.make_games(
            self.num_envs,
            _setup.whole("threads", threads, 1, _MOST_THREADS),
            variant=variant,
            actions=actions,
            reward=reward,
            hero_class=hero_class,
            crop_size=crop_size,
            max_episode_steps=limit,
        )
        modes = [mode.value for mode in AutoresetMode]
        if not isinstance(autoreset_mode, AutoresetMode) and autoreset_mode not in modes:
            raise ValueError(f"autoreset_mode must be one of {modes}, not {autoreset_mode!r}")
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self._mode}
        self.render_mode = _setup.check_render_mode(render_mode)

        num_actions = self._games.num_actions
        self._fields = _setup.choose_fields(observations, crop_size, num_actions)
        self.single_observation_space = _setup.space_of(self._fields)
        self.observation_space = _setup.space_of(self._fields, (self.num_envs,))
        self.single_action_space = spaces.Discrete(num_actions)
        self.action_space = spaces.MultiDiscrete(np.full(self.num_envs, num_actions))
        self._observations = _Recycler(self._fields, self.num_envs)
        self._results = _Recycler(_RESULTS, self.num_envs)
        self._finished: dict[int, _native._Transcript] = {}

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins new games: all, or those that ``options={"reset_mask": array}`` chooses.

        An integer seed gives them ``seed``, ``seed + 1`` and so on. A list gives each its own.
        """
        _setup.check_reset_options(options, ["reset_mask"])
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(
                f"reset_mask must be booleans of shape ({self.num_envs},), "
                f"not {chosen.dtype} of shape {chosen.shape}"
            )
        observation = dict(self._observations.take())
        self._games.reset(self._seeds(seed), chosen.tolist(), observation)
        for index in np.flatnonzero(chosen).tolist():
            self._finished.pop(index, None)
        return observation, {}

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        seeds: list[int | None] = [None] * self.num_envs
        if isinstance(seed, Sequence | np.ndarray) and not isinstance(seed, str):
            last = _setup.SEEDS - 1
            seeds = [it if it is None else _setup.whole("a seed", it, 0, last) for it in seed]
        elif seed is not None:
            first = _setup.whole("seed", seed, 0, _setup.SEEDS - self.num_envs)
            super().reset(seed=first)
            seeds = list(range(first, first + self.num_envs))
        if self._games.has_begun:
            return seeds
        drawn = self.np_random.integers(_setup.SEEDS, size=len(seeds), dtype=np.uint64).tolist()
        return [lot if it is None else it for it, lot in zip(seeds, drawn, strict=True)]

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Takes an action in every game. If one action is wrong, none is taken."""
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,):
            raise ValueError(f"actions must have shape ({self.num_envs},), not {numbers.shape}")
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {numbers.dtype}")
        observation, results = dict(self._observations.take()), self._results.take()
        self._games.step(
            numbers.astype(np.int64, copy=False),
            self._mode is AutoresetMode.NEXT_STEP,
            observation | results,
        )
        rewards, terminated, truncated = results.values()
        infos: dict[str, Any] = {}
        if self._mode is AutoresetMode.SAME_STEP:
            self._reset_finished(terminated | truncated, observation, infos)
        else:
            for index in terminated.nonzero()[0].tolist():
                self._add_info(infos, self._games.info(index), index)
        return observation, rewards, terminated, truncated, infos

    def _reset_finished(
        self, done: NDArray[np.bool_], observation: Observation, infos: dict[str, Any]
    ) -> None:
        for index in done.nonzero()[0].tolist():
            last = {name: array[index].copy() for name, array in observation.items()}
            self._add_info(infos, {"final_obs": last, "final_info": self._games.info(index)}, index)
            self._finished[index] = self._games.transcript(index)
        if infos:
            self._games.reset([None] * self.num_envs, done.tolist(), observation)

    def render(self) -> tuple[Any, ...] | None:
        """Under ``render_mode="ansi"``, the text of each game."""
        return tuple(map(self._games.text, range(self.num_envs))) if self.render_mode else None

    @property
    def game_seeds(self) -> list[int]:
        """The seed of each episode; empty before the first reset."""
        return self._games.seeds

    def action_masks(self) -> NDArray[np.int8]:
        """A row of :meth:`RogueEnv.action_masks` for each game."""
        masks = np.empty((self.num_envs, self._games.num_actions), np.int8)
        self._games.observe({"action_mask": masks})
        return masks

    def expert_actions(self) -> NDArray[np.int64]:
        """The action that the built-in bot would take in each game."""
        advice = np.empty(self.num_envs, np.int64)
        self._games.observe({"expert": advice})
        return advice

    def save_replay(
        self, index: int, path: str | os.PathLike[str], *, finished: bool = False
    ) -> None:
        """Writes the episode of one game as a file for ``yendor replay``.

        Args:
            index: Which game.
            path: Where to write.
            finished: Write the last episode that was reset in the step that ended it, under
                ``AutoresetMode.SAME_STEP``, instead of the present one.
        """
        index = _setup.whole("index", index, 0, self.num_envs - 1)
        if finished and index not in self._finished:
            raise ValueError(f"environment {index} has finished no episode under SAME_STEP")
        transcript = self._finished[index] if finished else self._games.transcript(index)
        Path(path).write_bytes(self._games.replay(transcript))
