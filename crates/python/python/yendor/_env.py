"""The single environment."""

import copy
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from yendor import _checks, _native, _rendering, _setup, _suite, _task
from yendor._actions import ACTIONS, Action
from yendor._setup import Observation
from yendor._task import Task


class RogueEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """One game of the Rogue family. ``gymnasium.make`` adds a limit on steps.

    Args:
        task: A :class:`Task`, or the name of one in :data:`TASKS`. Without one, an episode is a
            whole game. A task has its own variant, actions, reward and class, which those
            arguments replace.
        variant: One of :data:`VARIANTS`; by default ``"5.4"``.
        actions: ``"commands"``, the default, for every command; ``"moves"`` for eight moves,
            search and descend; ``"all"`` for the commands of every variant; or a list of names.
        observations: Any of ``"map"``, ``"crop"``, ``"pixels"``, ``"status"``, ``"inventory"``,
            ``"message"``, ``"action_mask"`` and ``"variant"``.
        reward: The figure whose change is the reward, by default ``"score"``; or a dictionary of
            weights for several.
        hero_class: In a variant with classes, the hero's. By default it is the first.
        ids: ``"shared"`` numbers species and kinds alike in every variant.
        crop_size: The side of the crop and of the pixels, in cells. It is odd.
        render_mode: ``"ansi"`` makes :meth:`render` return text, and ``"rgb_array"`` a picture.
    """

    metadata = dict(_rendering.METADATA)  # noqa: RUF012
    action_space: _setup.Actions
    task: Task | None = None

    def __init__(
        self,
        *,
        task: Task | str | None = None,
        variant: str | None = None,
        actions: str | Sequence[str] | None = None,
        observations: Iterable[str] = ("map", "status"),
        reward: str | Mapping[str, float] | None = None,
        hero_class: str | None = None,
        ids: str | None = None,
        crop_size: int = 9,
        render_mode: str | None = None,
    ) -> None:
        self.task = _suite.resolve(task)
        request = _task.request(
            self.task,
            variant=None if variant is None else _checks.text("variant", variant),
            actions=actions,
            reward=reward,
            hero_class=hero_class,
            ids=ids,
            crop_size=crop_size,
        )
        self._games = _native.Games(request, 1, 1)
        fields = _setup.choose_fields(observations, crop_size, self._games.num_actions)
        self._arrays = [(name, it.shape, np.dtype(it.dtype)) for name, it in fields.items()]
        self.observation_space = _setup.space_of(fields)
        self.action_space = _setup.Actions(self._games.num_actions)
        self.render_mode = _rendering.check_mode(render_mode)

    def _blank(self) -> Observation:
        return {name: np.empty(shape, dtype) for name, shape, dtype in self._arrays}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins the game that ``yendor --seed`` would.

        Without a seed, the first game is random, and each later one follows from the one before.
        """
        _checks.reset_options(options)
        if seed is not None:
            seed = _checks.seed("seed", seed)
            super().reset(seed=seed)
        elif not self._games.has_begun:
            seed = int(self.np_random.integers(_checks.SEEDS, dtype=np.uint64))
        observation = self._blank()
        self._games.reset([seed], [True], observation)
        return observation, {}

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an action. The game refuses one that makes no sense, which still counts as a step.

        The info has the ``score`` and the greatest ``depth``; in a task, ``is_success``; and once
        the game has ended, its ``fate`` and ``cause``.
        """
        observation = self._blank()
        return observation, *self._games.step_one(action, observation)

    def step_many(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], bool, bool, dict[str, Any]]:
        """Takes several actions, or as many as the episode lasts, and observes only where they end.

        There is a reward for each step that was taken. If one action is wrong, none is taken.
        Wrappers do not see these steps, so the limit of ``gymnasium.make`` does not count them.
        """
        numbers = np.asarray(actions)
        if numbers.ndim != 1 or numbers.size == 0:
            raise ValueError(f"actions must be a list of one or more, not of shape {numbers.shape}")
        observation = self._blank()
        results: Observation = {
            "reward": np.empty(numbers.size),
            "taken": np.empty(1, np.int64),
            "terminated": np.empty(1, np.bool_),
            "truncated": np.empty(1, np.bool_),
        }
        self._games.step(_checks.actions(numbers)[None], False, results, observation)
        rewards, taken, terminated, truncated = results.values()
        info = self._games.info(0)
        return observation, rewards[: taken[0]], terminated.item(), truncated.item(), info

    def observe(self) -> Observation:
        """The observation of the game as it stands, such as that of a copy."""
        observation = self._blank()
        self._games.observe(observation)
        return observation

    def render(self) -> Any:
        """Text under ``render_mode="ansi"``, and the map in tiles under ``"rgb_array"``."""
        return _rendering.render(self._games, 0, self.render_mode) if self.render_mode else None

    @property
    def game_seed(self) -> int | None:
        """The seed of this episode; ``None`` before the first."""
        return next(iter(self._games.seeds), None)

    @property
    def variant(self) -> str:
        """The game that it plays."""
        return self._games.variants[0]

    @property
    def actions(self) -> tuple[Action, ...]:
        """Its actions, by number."""
        return tuple(ACTIONS[number] for number in self._games.actions)

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each action that makes sense by what the hero knows."""
        mask = np.empty(self._games.num_actions, np.int8)
        self._games.observe({"action_mask": mask})
        return mask.view(np.bool_)

    def expert_action(self) -> int:
        """The action that the built-in bot would take now. Asking does not change the game."""
        advice = np.empty(1, np.int64)
        self._games.observe({"expert": advice})
        return int(advice[0])

    def expert_intention(self) -> str:
        """What that action is for, in a few words, such as ``resting to heal``."""
        return self._games.intentions()[0]

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes this episode, finished or not, as a file for ``yendor replay``."""
        Path(path).write_bytes(self._games.replay(self._games.transcript(0)))

    def clone(self, *, reseed: int | None = None) -> "RogueEnv":
        """A copy without the wrappers: quicker than ``copy.deepcopy``, as it shares the spaces.

        A copy has every secret of the game, so a search in one cheats; see :meth:`imagine`.

        Args:
            reseed: Gives it other dice, and other levels to come.
        """
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _games=copy.copy(self._games))
        if reseed is not None:
            twin._games.fork("reseed", _checks.seed("reseed", reseed))
        return twin

    def imagine(self, seed: int) -> "RogueEnv":
        """A game that looks just like this one, with all that the hero does not know made up."""
        twin = self.clone()
        twin._games.fork("imagine", _checks.seed("seed", seed))
        # Gymnasium's generator would give the real seed away.
        twin._np_random = twin._np_random_seed = None
        return twin
