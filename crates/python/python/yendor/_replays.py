"""Replays as trajectories."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yendor import _native, _setup, _task
from yendor._setup import Observation


class ReplayError(ValueError):
    """A file is damaged, is newer, goes differently under today's rules, or is no replay."""


@dataclass(frozen=True, eq=False)
class Trajectory:
    """The steps of a replay. Action ``t`` was taken on observation ``t``."""

    variant: str
    seed: int
    observations: Observation
    """Each array has a row for each step, and one more for the end."""
    actions: NDArray[np.int64]
    """Places in :data:`ACTIONS`."""
    rewards: NDArray[np.float64]
    exact: NDArray[np.bool_]
    """False where the action alone would not have led to the next state: the player gave a form
    of the command that no action has, or went on to one that has no number."""
    terminated: bool
    """Whether the last action ended the game. Quitting is no action."""
    info: dict[str, Any]
    """The ``score`` and ``depth`` at the end; if the game ended, its ``fate`` and ``cause``."""

    def __len__(self) -> int:
        return len(self.actions)


def open_replay(
    path: str | os.PathLike[str],
    *,
    observations: Iterable[str] = ("map", "status"),
    reward: str | Mapping[str, float] | None = None,
    ids: str | None = None,
    crop_size: int = 9,
) -> tuple[_native.Playback, dict[str, _setup.Field]]:
    """A replay that has been checked, and the arrays of its observations."""
    request = _task.request(None, reward=reward, ids=ids, crop_size=crop_size)
    # A wrong option must not be blamed on the file.
    _native.Games(request, 1, 1)
    with open(os.fspath(path), "rb") as file:
        content = file.read(_native.Playback.FILE_LIMIT + 1)
    try:
        playback = _native.Playback(content, request)
    except ValueError as error:
        raise ReplayError(f"cannot load {os.fspath(path)}: {error}") from None
    return playback, _setup.choose_fields(observations, crop_size, playback.num_actions)


def load_replay(
    path: str | os.PathLike[str],
    *,
    observations: Iterable[str] = ("map", "status"),
    reward: str | Mapping[str, float] | None = None,
    ids: str | None = None,
    crop_size: int = 9,
) -> Trajectory:
    """Plays a replay or an exported game again. The options are those of :class:`RogueEnv`.

    Raises:
        ReplayError: If the file cannot be played again just as it was.
    """
    playback, fields = open_replay(
        path, observations=observations, reward=reward, ids=ids, crop_size=crop_size
    )
    rows = playback.commands_left + 1
    arrays = {name: np.empty((rows, *it.shape), it.dtype) for name, it in fields.items()}

    def row(number: int) -> Observation:
        return {name: array[number : number + 1] for name, array in arrays.items()}

    playback.observe(row(0))
    steps: list[_native._ReplayedStep] = []
    while step := playback.step(row(len(steps) + 1)):
        steps.append(step)
    return Trajectory(
        variant=playback.variant,
        seed=playback.seed,
        observations={name: array[: len(steps) + 1] for name, array in arrays.items()},
        actions=np.array([step["action"] for step in steps], np.int64),
        rewards=np.array([step["reward"] for step in steps], np.float64),
        exact=np.array([step["exact"] for step in steps], np.bool_),
        terminated=bool(steps) and steps[-1]["terminated"],
        info=playback.info(),
    )
