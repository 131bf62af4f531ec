from pathlib import Path

import gymnasium
import numpy as np

import yendor

ID = "yendor/Rogue-v0"
EVERYTHING = ("map", "crop", "status", "inventory", "message", "action_mask", "variant")
TASK_ID = "yendor/Task-v0"
PACKAGE = Path(__file__).parents[1]
PROJECT = PACKAGE.parents[1]


def begun(seed=1, **options):
    """An environment without wrappers, and its first observation."""
    env = gymnasium.make(ID, **options).unwrapped
    return env, env.reset(seed=seed)[0]


def field(observation, name):
    return observation["status"][..., yendor.STATUS[name]]


def assert_same(a, b):
    np.testing.assert_equal(a, b)


def play_expert(env, steps):
    """Yields the result of each of the bot's steps."""
    for _ in range(steps):
        result = env.step(env.unwrapped.expert_action())
        yield result
        if result[2] or result[3]:
            return


def play_to_death(env):
    """Searches until hunger or a monster ends it, and returns the last result."""
    while not (result := env.step(yendor.action("search")))[2]:
        pass
    return result
