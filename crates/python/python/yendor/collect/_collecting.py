"""Where episodes come from: the bot, or replays."""

import dataclasses
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import gymnasium
import numpy as np

from yendor import ACTIONS, Action, Observation, RogueEnv, Task, _checks, parallel
from yendor._making import HELD_OUT_SEEDS, make
from yendor._replays import open_replay
from yendor._task import MOST_LISTED_SEEDS
from yendor.collect._dataset import Summary, store
from yendor.collect._episodes import EpisodeFile, Step, shorten_waits

EPISODES = 100
"""How many games the bot plays by default."""

_MOST_EPISODES = 10_000_000

_HELD_OUT = (
    f"the seeds from {HELD_OUT_SEEDS[0]} to {HELD_OUT_SEEDS[-1]} are held out for the benchmark"
)

Job = TypeVar("Job")


def bot_games(
    dataset_id: str,
    *,
    episodes: int = EPISODES,
    first_seed: int = 0,
    longest_wait: int | None = None,
    workers: int | None = None,
    address: str | None = None,
    **options: Any,
) -> Summary:
    """Stores the bot's games, with its intentions, where ``minari.load_dataset`` finds them.

    Args:
        dataset_id: Such as ``"yendor/bot-v0"``.
        episodes: How many games.
        first_seed: The seed of the first; the others count up from it.
        longest_wait: The most steps to keep of each wait. The last stands for those left out.
        workers: How many processes play; by default, one for each core.
        address: A Ray cluster to play on.
        **options: Those of ``gymnasium.make``, such as ``task``, ``variant`` and ``observations``.

    Raises:
        FileExistsError: If there is such a dataset already.
    """
    episodes = _checks.whole("episodes", episodes, 1, _MOST_EPISODES)
    first_seed = _checks.whole("first_seed", first_seed, 0, _checks.SEEDS - episodes)
    seeds = range(first_seed, first_seed + episodes)
    if seeds.start < HELD_OUT_SEEDS.stop and HELD_OUT_SEEDS.start < seeds.stop:
        raise ValueError(_HELD_OUT)
    env = make(_storable(options))
    play = partial(_bot_game, options, longest_wait)
    return _collect(dataset_id, env, "Yendor's bot", play, seeds, longest_wait, workers, address)


def replays(
    dataset_id: str,
    paths: Iterable[str | os.PathLike[str]],
    *,
    longest_wait: int | None = None,
    workers: int | None = None,
    address: str | None = None,
    **options: Any,
) -> Summary:
    """Stores replays of one variant. It takes the options of :func:`yendor.load_replay`."""
    if isinstance(paths, str | os.PathLike):
        raise TypeError(f"paths must be a list of files, not {paths!r}")
    files = [Path(path).absolute() for path in paths]
    if not files:
        raise ValueError("there are no replays to store")
    variant = open_replay(files[0], **options)[0].variant
    env = make({**options, "variant": variant})
    play = partial(_replay, variant, options, longest_wait)
    return _collect(dataset_id, env, "Replays", play, files, longest_wait, workers, address)


def _storable(options: Mapping[str, Any]) -> Mapping[str, Any]:
    """Minari keeps the options as JSON, which has no ranges."""
    task = options.get("task")
    has_range = isinstance(task, Task) and isinstance(task.seeds, range)
    if not has_range or options["task"].seeds[MOST_LISTED_SEEDS:]:
        return options
    return {**options, "task": dataclasses.replace(options["task"], seeds=[*options["task"].seeds])}


def _collect(
    dataset_id: str,
    env: gymnasium.Env[Any, Any],
    player: str,
    play: Callable[[Job], bytes],
    jobs: Sequence[Job],
    longest_wait: int | None,
    workers: int | None,
    address: str | None,
) -> Summary:
    if longest_wait is not None:
        longest_wait = _checks.whole("longest_wait", longest_wait, 1, sys.maxsize)
    metadata = {"algorithm_name": player, "longest_wait": longest_wait}
    with closing(parallel.run(play, jobs, workers=workers, address=address, unit="game")) as games:
        return store(dataset_id, env, games, metadata)


def _shortened(
    steps: Iterator[Step], actions: Sequence[Action], longest_wait: int | None
) -> Iterator[Step]:
    if longest_wait is None:
        return steps
    waits = {number for number, action in enumerate(actions) if action.verb in ("search", "rest")}
    return shorten_waits(steps, waits, longest_wait)


def _bot_game(options: Mapping[str, Any], longest_wait: int | None, seed: int) -> bytes:
    env = make(options)
    game = env.unwrapped
    assert isinstance(game, RogueEnv)
    first, _ = env.reset(seed=seed)
    # A task's pool may have turned the seed into another.
    if game.game_seed in HELD_OUT_SEEDS:
        raise ValueError(_HELD_OUT)
    metadata: dict[str, Any] = {"seed": game.game_seed}

    def steps() -> Iterator[Step]:
        terminated = truncated = False
        while not (terminated or truncated):
            action, notes = game.expert_action(), {"intention": game.expert_intention().encode()}
            observation, reward, terminated, truncated, info = env.step(action)
            yield Step(action, notes, float(reward), terminated, observation)
        metadata.update(info)

    file = EpisodeFile(first, _shortened(steps(), game.actions, longest_wait))
    return file.finish(metadata)


def _replay(
    variant: str, options: Mapping[str, Any], longest_wait: int | None, path: Path
) -> bytes:
    playback, fields = open_replay(path, **options)
    if playback.variant != variant:
        raise ValueError(f"{path} is a game of {playback.variant}, but the first is of {variant}")
    if playback.seed in HELD_OUT_SEEDS:
        raise ValueError(f"{path}: {_HELD_OUT}")
    if not playback.commands_left:
        raise ValueError(f"{path} has no steps")

    def blank() -> Observation:
        return {name: np.empty(it.shape, it.dtype) for name, it in fields.items()}

    def steps() -> Iterator[Step]:
        while step := playback.step(observation := blank()):
            notes = {"exact": step["exact"]}
            yield Step(step["action"], notes, step["reward"], step["terminated"], observation)

    playback.observe(first := blank())
    file = EpisodeFile(first, _shortened(steps(), ACTIONS, longest_wait))
    # It is not Minari's seed, since a person's game need not begin as `reset` would begin it.
    return file.finish({**playback.info(), "game_seed": playback.seed})
