"""The Rogue family of games as Gymnasium environments.

Importing this package registers ``yendor/Rogue-v0``::

    env = gymnasium.make("yendor/Rogue-v0", variant="5.4")
    envs = gymnasium.make_vec("yendor/Rogue-v0", num_envs=256, threads=2)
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
from yendor._setup import MAX_EPISODE_STEPS, Observation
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
    "VARIANTS",
    "Action",
    "Observation",
    "RogueEnv",
    "RogueVectorEnv",
    "action",
    "glyph_names",
    "kind_names",
]
__version__ = _native.VERSION

# The environment checks its own calls, so it needs neither of Gymnasium's checking wrappers.
gymnasium.register(
    "yendor/Rogue-v0",
    entry_point="yendor:RogueEnv",
    vector_entry_point="yendor:RogueVectorEnv",
    max_episode_steps=MAX_EPISODE_STEPS,
    order_enforce=False,
    disable_env_checker=True,
)
