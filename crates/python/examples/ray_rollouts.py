"""Spreads rollouts over Ray workers: a local instance, or the cluster that --address names.

Each task plays a range of seeds in one native vector environment. A seed decides its game, so the
results do not depend on how the work is divided. Every node needs the yendor package.
"""

import argparse
import json
from functools import partial
from typing import TypedDict

import gymnasium
import numpy as np

import yendor
from yendor import parallel


class Outcome(TypedDict):
    """What came of one episode."""

    seed: int
    steps: int
    gold: int
    depth: int


def roll_out(variant: str, seeds: range, limit: int) -> list[Outcome]:
    """Plays one episode for each seed. Put your own policy in place of the bot's."""
    envs = gymnasium.make_vec(
        "yendor:yendor/Rogue-v0", len(seeds), variant=variant, max_episode_steps=limit
    )
    assert isinstance(envs, yendor.RogueVectorEnv)
    envs.reset(seed=seeds)
    outcomes: dict[int, Outcome] = {}
    steps = 0
    while len(outcomes) < len(seeds):
        observations, _, terminated, truncated, _ = envs.step(envs.expert_actions())
        steps += 1
        for index in np.flatnonzero(terminated | truncated).tolist():
            status = observations["status"][index].tolist()
            gold, depth = status[yendor.STATUS["gold"]], status[yendor.STATUS["max_depth"]]
            outcome = Outcome(seed=seeds[index], steps=steps, gold=gold, depth=depth)
            outcomes.setdefault(index, outcome)
    return [outcomes[index] for index in range(len(seeds))]


def main() -> None:
    """Prints a line of JSON for each episode, in the order of their seeds."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--address", default="local", help="a Ray cluster, or auto")
    parser.add_argument("--variant", default="5.4", choices=yendor.VARIANTS)
    parser.add_argument("--episodes", type=int, default=256)
    parser.add_argument("--batch", type=int, default=32, help="the episodes of one task")
    parser.add_argument("--limit", type=int, default=2000, help="the most steps of an episode")
    args = parser.parse_args()
    if min(args.episodes, args.batch, args.limit) < 1:
        parser.error("--episodes, --batch and --limit must be at least 1")

    seeds = range(args.episodes)
    batches = [seeds[first : first + args.batch] for first in seeds[:: args.batch]]
    task = partial(roll_out, args.variant, limit=args.limit)
    for outcomes in parallel.run(task, batches, address=args.address):
        print(*map(json.dumps, outcomes), sep="\n")


if __name__ == "__main__":
    main()
