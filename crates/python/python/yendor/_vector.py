"""The native vector environment."""

import os
import sys
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import ArrayLike, NDArray

from yendor import _checks, _native, _rendering, _setup, _suite, _task
from yendor._actions import ACTIONS, Action
from yendor._native import Recycler as _Recycler  # Stored pickles name it so.
from yendor._setup import Field, Observation
from yendor._task import MAX_EPISODE_STEPS, Task

T = TypeVar("T")

_MOST_THREADS = 1024
# Looking up a member of an enum is slow.
_NEXT_STEP = AutoresetMode.NEXT_STEP
_RESULTS = {
    "reward": Field((), np.float64, 0, 0),
    "terminated": Field((), np.bool_, 0, 1),
    "truncated": Field((), np.bool_, 0, 1),
}


class _Reuser:
    """Has one set of arrays for every step. The caller gets views that cannot be written to, so
    only what has changed of the map need be."""

    def __init__(self, fields: dict[str, Field], rows: int) -> None:
        self._fields, self._rows = fields, rows
        self._lock = threading.RLock()
        self._arrays = _Recycler(fields, rows).take()
        self._views = {name: array.view() for name, array in self._arrays.items()}
        for view in self._views.values():
            view.flags.writeable = False
        if "map" in fields:
            self._arrays["kept_map"] = self._arrays.pop("map")

    def fill(self, write: Callable[..., T], *arguments: Any) -> tuple[Observation, T]:
        """As the recycler's. A call from another thread must wait for the arrays."""
        with self._lock:
            return dict(self._views), write(*arguments, self._arrays)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._fields, self._rows)


def _limit(max_episode_steps: int | None) -> int | None:
    if max_episode_steps is None:
        return MAX_EPISODE_STEPS
    if max_episode_steps == -1:
        return None
    return _checks.whole("max_episode_steps", max_episode_steps, 1, sys.maxsize)


class RogueVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Many games that step in one call, without the GIL. The results do not depend on ``threads``.

    Args:
        num_envs: How many games.
        threads: How many threads step them, the caller's included.
        max_episode_steps: The steps after which an episode is truncated. As in
            ``gymnasium.make``, ``None`` is the usual limit and -1 is no limit.
        variant: A name, or a list of names which the environments take in turn. A batch that
            mixes variants has ``ids="shared"``.
        autoreset_mode: Any of Gymnasium's three.
        copy: ``False`` gives the same read-only arrays at every step, which is quicker. The next
            call overwrites them.

    The other arguments are those of :class:`RogueEnv`.
    """

    metadata = {**_rendering.METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012
    task: Task | None = None

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        task: Task | str | None = None,
        variant: str | Sequence[str] | None = None,
        actions: str | Sequence[str] | None = None,
        observations: Iterable[str] = ("map", "status"),
        reward: str | Mapping[str, float] | None = None,
        hero_class: str | None = None,
        ids: str | None = None,
        crop_size: int = 9,
        render_mode: str | None = None,
    ) -> None:
        self.num_envs = _checks.whole("num_envs", num_envs, 1, sys.maxsize)
        self.task = _suite.resolve(task)
        request = _task.request(
            self.task,
            variant=variant,
            actions=actions,
            reward=reward,
            hero_class=hero_class,
            ids=ids,
            crop_size=crop_size,
            max_episode_steps=_limit(max_episode_steps),
        )
        threads = _checks.whole("threads", threads, 1, _MOST_THREADS)
        self._games = _native.Games(request, self.num_envs, threads)
        modes = [mode.value for mode in AutoresetMode]
        if not isinstance(autoreset_mode, AutoresetMode) and autoreset_mode not in modes:
            raise ValueError(f"autoreset_mode must be one of {modes}, not {autoreset_mode!r}")
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self._mode}
        self.render_mode = _rendering.check_mode(render_mode)

        num_actions = self._games.num_actions
        self._fields = _setup.choose_fields(observations, crop_size, num_actions)
        self.single_observation_space = _setup.space_of(self._fields)
        self.observation_space = _setup.space_of(self._fields, (self.num_envs,))
        self.single_action_space = _setup.Actions(num_actions)
        self.action_space = _setup.BatchActions(np.full(self.num_envs, num_actions))
        keeper = _Recycler if _checks.flag("copy", copy) else _Reuser
        self._observations = keeper(self._fields, self.num_envs)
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
        _checks.reset_options(options, ["reset_mask"])
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(
                f"reset_mask must be booleans of shape ({self.num_envs},), "
                f"not {chosen.dtype} of shape {chosen.shape}"
            )
        observation, _ = self._observations.fill(
            self._games.reset, self._seeds(seed), chosen.tolist()
        )
        for index in np.flatnonzero(chosen).tolist():
            self._finished.pop(index, None)
        return observation, {}

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        seeds: list[int | None] = [None] * self.num_envs
        if isinstance(seed, Sequence | np.ndarray) and not isinstance(seed, str):
            seeds = [it if it is None else _checks.seed("a seed", it) for it in seed]
        elif seed is not None:
            first = _checks.whole("seed", seed, 0, _checks.SEEDS - self.num_envs)
            super().reset(seed=first)
            seeds = list(range(first, first + self.num_envs))
        if self._games.has_begun:
            return seeds
        drawn = self.np_random.integers(_checks.SEEDS, size=len(seeds), dtype=np.uint64).tolist()
        return [lot if it is None else it for it, lot in zip(seeds, drawn, strict=True)]

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Takes an action in every game. If one action is wrong, none is taken."""
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,):
            raise ValueError(f"actions must have shape ({self.num_envs},), not {numbers.shape}")
        results = self._results.take()
        observation, infos = self._play(numbers, results)
        rewards, terminated, truncated = results.values()
        return observation, rewards, terminated, truncated, infos

    def step_many(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Takes a row of actions in every game, and observes only where they end.

        The rewards have the shape of the actions. A game stops where its episode ends, and
        ``infos["steps"]`` has how many steps each took. One that this call resets takes none.
        """
        numbers = np.asarray(actions)
        if numbers.ndim != 2 or len(numbers) != self.num_envs or numbers.size == 0:
            shape = f"({self.num_envs}, steps), with one step or more"
            raise ValueError(f"actions must have shape {shape}, not {numbers.shape}")
        results = self._results.take()
        results.update(reward=np.empty(numbers.shape), taken=np.empty(self.num_envs, np.int64))
        observation, infos = self._play(numbers, results)
        rewards, terminated, truncated, taken = results.values()
        infos.update(steps=taken, _steps=np.ones(self.num_envs, np.bool_))
        return observation, rewards, terminated, truncated, infos

    def _play(
        self, numbers: NDArray[Any], results: Observation
    ) -> tuple[Observation, dict[str, Any]]:
        actions, resets = _checks.actions(numbers), self._mode is _NEXT_STEP
        observation, over = self._observations.fill(self._games.step, actions, resets, results)
        infos: dict[str, Any] = {}
        for index in over:
            info = self._games.info(index)
            if self._mode is AutoresetMode.SAME_STEP:
                last = {name: array[index].copy() for name, array in observation.items()}
                info = {"final_obs": last, "final_info": info}
                self._finished[index] = self._games.transcript(index)
            self._add_info(infos, info, index)
        if over and self._mode is AutoresetMode.SAME_STEP:
            done = results["terminated"] | results["truncated"]
            observation, _ = self._observations.fill(
                self._games.reset, [None] * self.num_envs, done.tolist()
            )
        return observation, infos

    def render(self) -> tuple[Any, ...] | None:
        """What :meth:`RogueEnv.render` gives, for each game."""
        if self.render_mode is None:
            return None
        games = range(self.num_envs)
        return tuple(_rendering.render(self._games, index, self.render_mode) for index in games)

    def observe(self) -> Observation:
        """The observations of the games as they stand, as after :meth:`copy`."""
        return self._observations.fill(self._games.observe)[0]

    def copy(
        self,
        source: int | ArrayLike,
        target: int | ArrayLike,
        *,
        reseed: int | None = None,
        imagine: int | None = None,
    ) -> None:
        """Copies one game over another. The target's later episodes are still its own.

        Args:
            source: Which game; or a list, with one for each target.
            target: Which game it replaces; or a list of them.
            reseed: Makes the copy as ``clone(reseed=n)`` would. The next target has ``n + 1``.
            imagine: The same, for ``imagine(n)``.
        """
        sources, targets = self._indices("source", source), self._indices("target", target)
        if len(sources) == 1:
            sources *= len(targets)
        if len(sources) != len(targets):
            raise ValueError(f"there are {len(sources)} sources for {len(targets)} targets")
        if len(set(targets)) != len(targets):
            raise ValueError("a game is named twice among the targets")
        if reseed is not None and imagine is not None:
            raise ValueError("give reseed or imagine, not both")
        fork = None
        if reseed is not None:
            fork = "reseed", _checks.seed("reseed", reseed)
        if imagine is not None:
            fork = "imagine", _checks.seed("imagine", imagine)
        self._games.copy(sources, targets, fork)

    def _indices(self, name: str, given: Any) -> list[int]:
        listed = np.atleast_1d(given).tolist()
        return [_checks.whole(name, index, 0, self.num_envs - 1) for index in listed]

    @property
    def game_seeds(self) -> list[int]:
        """The seed of each episode; empty before the first reset."""
        return self._games.seeds

    @property
    def variants(self) -> list[str]:
        """The game that each environment is playing."""
        return self._games.variants

    @property
    def actions(self) -> tuple[Action, ...]:
        """The actions of one environment, by number."""
        return tuple(ACTIONS[number] for number in self._games.actions)

    def action_masks(self) -> NDArray[np.bool_]:
        """A row of :meth:`RogueEnv.action_masks` for each game."""
        masks = np.empty((self.num_envs, self._games.num_actions), np.int8)
        self._games.observe({"action_mask": masks})
        return masks.view(np.bool_)

    def expert_actions(self) -> NDArray[np.int64]:
        """The action that the built-in bot would take in each game."""
        advice = np.empty(self.num_envs, np.int64)
        self._games.observe({"expert": advice})
        return advice

    def expert_intentions(self) -> list[str]:
        """What each of those actions is for."""
        return self._games.intentions()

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
        index = _checks.whole("index", index, 0, self.num_envs - 1)
        if finished and index not in self._finished:
            raise ValueError(f"environment {index} has finished no episode under SAME_STEP")
        transcript = self._finished[index] if finished else self._games.transcript(index)
        Path(path).write_bytes(self._games.replay(transcript))
