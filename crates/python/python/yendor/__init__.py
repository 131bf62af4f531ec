"""The Rogue family of games as Gymnasium environments.

Importing this package registers its ids::

    env = gymnasium.make("yendor/Rogue-v0", variant="5.4")
    envs = gymnasium.make_vec("yendor/Rogue-v0", num_envs=256, threads=2)
    env = gymnasium.make("yendor/Task-v0", task="dark_room")
"""

import gymnasium

from yendor import _native
from yendor._actions import ACTIONS, Action, action
from yendor._codes import (
    CONDITIONS,
    HUNGERS,
    INVENTORY,
    NUM_GLYPHS,
    QUESTIONS,
    SLOTS,
    STATUS,
    VARIANTS,
    glyph_names,
    kind_names,
)
from yendor._env import RogueEnv
from yendor._replays import ReplayError, Trajectory, load_replay
from yendor._setup import Observation
from yendor._suite import TASKS
from yendor._task import MAX_EPISODE_STEPS, Task
from yendor._text import TextEnv
from yendor._vector import RogueVectorEnv

__all__ = [
    "ACTIONS",
    "CONDITIONS",
    "HUNGERS",
    "INVENTORY",
    "NUM_GLYPHS",
    "QUESTIONS",
    "SLOTS",
    "STATUS",
    "TASKS",
    "VARIANTS",
    "Action",
    "Observation",
    "ReplayError",
    "RogueEnv",
    "RogueVectorEnv",
    "Task",
    "TextEnv",
    "Trajectory",
    "action",
    "glyph_names",
    "kind_names",
    "load_replay",
]
__version__ = _native.VERSION

# The environment checks its own calls, so it needs neither of Gymnasium's checking wrappers.
for _id, _options in {"yendor/Rogue-v0": {}, "yendor/Task-v0": {"task": "stairs"}}.items():
    gymnasium.register(
        _id,
        entry_point="yendor:RogueEnv",
        vector_entry_point="yendor:RogueVectorEnv",
        kwargs=_options,
        max_episode_steps=MAX_EPISODE_STEPS,
        order_enforce=False,
        disable_env_checker=True,
    )
gymnasium.register(
    "yendor/Text-v0",
    entry_point="yendor:TextEnv",
    max_episode_steps=MAX_EPISODE_STEPS,
    order_enforce=False,
    disable_env_checker=True,
)
