"""Playing the held-out episodes."""

import operator
import reprlib
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from yendor import STATUS, RogueEnv, _checks, parallel
from yendor._making import HELD_OUT_SEEDS, make
from yendor.benchmark import _policies
from yendor.benchmark._policies import Policy, PolicyError
from yendor.benchmark._results import Outcome, Result

SEEDS = HELD_OUT_SEEDS
"""The held-out seeds. A run of ``n`` episodes plays the first ``n``."""

EPISODES = 200
"""How many episodes are played by default."""


class Entry(NamedTuple):
    """A policy or its name, and the options of the environment in which it is to be scored."""

    policy: Policy | str
    options: Mapping[str, Any]

    def function(self) -> Policy:
        """The policy itself."""
        return _policies.load(self.policy) if isinstance(self.policy, str) else self.policy


def evaluate(
    policy: Policy | str,
    *,
    episodes: int = EPISODES,
    workers: int | None = 1,
    address: str | None = None,
    **options: Any,
) -> Result:
    """Scores a policy on the first so many of :data:`SEEDS`.

    Python's, numpy's and torch's global generators are seeded for each episode, and are left as
    they were found.

    Args:
        policy: A function, or the ``module:name`` or ``file.py:name`` of one.
        episodes: How many to play.
        workers: How many processes play them. With 1 it is this one; ``None`` uses every core.
        address: A Ray cluster to play them on.
        **options: Those of ``gymnasium.make``, such as ``task``, ``variant``, ``observations`` and
            ``max_episode_steps``.

    Raises:
        PolicyError: If the policy raises an exception, or returns something that is no action.
    """
    entries = [Entry(policy, options)]
    return evaluate_all(entries, episodes=episodes, workers=workers, address=address)[0]


def evaluate_all(
    entries: Sequence[Entry], *, episodes: int, workers: int | None, address: str | None
) -> list[Result]:
    """Scores each entry, with one set of workers."""
    episodes = _checks.whole("episodes", episodes, 1, len(SEEDS))
    # A wrong call is refused before any work is done.
    for entry in entries:
        make(entry.options)
        _policies.parameters_of(entry.function())
    jobs = range(len(entries) * episodes)
    play = partial(_job, entries, episodes)
    outcomes = tuple(parallel.run(play, jobs, workers=workers, address=address, unit="episode"))
    return [Result(outcomes[first : first + episodes]) for first in jobs[::episodes]]


def _job(entries: Sequence[Entry], episodes: int, number: int) -> Outcome:
    entry, seed = entries[number // episodes], SEEDS[number % episodes]
    policy = entry.function()
    had_torch = "torch" in sys.modules
    with _policies.isolated(seed):
        outcome = _play(policy, entry.options, seed)
    if "torch" in sys.modules and not had_torch:
        # The policy imported it in mid-episode, too late for it to be seeded.
        return _job(entries, episodes, number)
    return outcome


def _play(policy: Policy, options: Mapping[str, Any], seed: int) -> Outcome:
    # The Amulet shows in the status, which the policy gets only if it asked for it.
    hides_status = "status" not in options.get("observations", ["status"])
    if hides_status:
        options = {**options, "observations": [*options["observations"], "status"]}
    env = make(options)
    game = env.unwrapped
    assert isinstance(game, RogueEnv)
    observation, _ = env.reset(seed=seed)
    env.action_space.seed(seed)
    # A task with a pool of seeds plays one of those instead.
    played = game.game_seed
    assert played is not None

    asked = _policies.parameters_of(policy)
    offered: dict[str, Any] = {"env": game, "memory": {}, "rng": np.random.default_rng(seed)}
    arguments = {name: offered.get(name) for name in asked}
    steps, total, amulet = 0, 0.0, False
    while True:
        status = observation["status"].tobytes()
        if hides_status:
            del observation["status"]
        if "mask" in arguments:
            arguments["mask"] = game.action_masks()
        try:
            answer = policy(observation, **arguments)
        except (Exception, SystemExit) as error:
            raise _failure(played, steps, f"raised {_policies.describe(error)}") from error
        if "env" in arguments and game.observe()["status"].tobytes() != status:
            raise _failure(played, steps, "changed env; search in a copy, such as env.imagine(0)")
        try:
            observation, reward, terminated, truncated, info = env.step(_number(answer))
        except (TypeError, ValueError) as error:
            raise _failure(played, steps, f"returned {reprlib.repr(answer)}: {error}") from None
        steps += 1
        total += float(reward)
        amulet = amulet or bool(observation["status"][STATUS["has_amulet"]])
        if terminated or truncated:
            return Outcome(
                seed=played,
                steps=steps,
                reward=total,
                score=info["score"],
                depth=info["depth"],
                amulet=amulet,
                fate=info.get("fate"),
                truncated=not terminated,
                success=info.get("is_success"),
            )


def _number(answer: Any) -> int:
    """Takes any kind of integer, such as a tensor that holds one."""
    if isinstance(answer, bool):
        raise TypeError("an action must be an integer")
    return operator.index(answer)


def _failure(seed: int, steps: int, what: str) -> PolicyError:
    return PolicyError(f"at step {steps + 1} of seed {seed}, the policy {what}")
