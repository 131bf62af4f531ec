"""The environments and seeds that the benchmark and the collector play."""

from collections.abc import Mapping
from typing import Any

import gymnasium

from yendor._setup import Observation

HELD_OUT_SEEDS = range(10**18, 10**18 + 10**6)


def make(options: Mapping[str, Any]) -> gymnasium.Env[Observation, Any]:
    """The environment of a task if the options name one, and otherwise of the whole game."""
    name = "yendor/Rogue-v0" if options.get("task") is None else "yendor/Task-v0"
    return gymnasium.make(name, **options)
