"""Scores a policy on fixed, held-out seeds. ``python -m yendor.benchmark`` is the command.

A policy is a function from an observation to an action. It is also given whichever of these it has
a parameter for:

* ``mask``: the actions that make sense now.
* ``env``: the environment, to ask or to copy for a search. The policy must not step it.
* ``memory``: a dictionary, which is empty at the start of each episode.
* ``rng``: a numpy generator, which is seeded for each episode.
"""

from yendor.benchmark._evaluation import EPISODES, SEEDS, evaluate
from yendor.benchmark._policies import Policy, PolicyError, bot, random_play
from yendor.benchmark._results import Estimate, Outcome, Result

__all__ = [
    "EPISODES",
    "SEEDS",
    "Estimate",
    "Outcome",
    "Policy",
    "PolicyError",
    "Result",
    "bot",
    "evaluate",
    "random_play",
]
