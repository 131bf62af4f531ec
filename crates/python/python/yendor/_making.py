"""The environments and seeds that the benchmark and the collector play."""

import sys
from collections.abc import Mapping
from typing import Any

import gymnasium

from yendor import _checks
from yendor._setup import Observation

HELD_OUT_SEEDS = range(10**18, 10**18 + 10**6)


def make(options: Mapping[str, Any]) -> gymnasium.Env[Observation, Any]:
    """The environment of a task if the options name one, and otherwise of the whole game."""
    limit = options.get("max_episode_steps")
    if limit not in (None, -1):
        _checks.whole("max_episode_steps", limit, 1, sys.maxsize)
    name = "yendor/Rogue-v0" if options.get("task") is None else "yendor/Task-v0"
    return gymnasium.make(name, **options)
