"""An environment's part in ``speed.py``, which runs it with two versions of the package.

It is given a kind of play, and its options as JSON. For each line of input it plays for so many
seconds, and prints its steps a second. Actions are drawn evenly and beforehand: NLE's 23, and our
ten, since nearly all of the full set would be refused at once, which flatters the rate.
"""

import itertools
import json
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import psutil

OURS = "yendor:yendor/Rogue-v0"
# Long enough for most games to have ended, so that episodes are of all ages.
WARM_UP_STEPS = 4000
# Nobody starves in 3.6, so a long episode gathers monsters. The versions' own limits differ.
LIMIT = 10_000
# The actions drawn for each game, of a byte each, before they repeat.
DRAWN = 1009

# Plays a little, and returns the steps taken.
Play = Callable[[], int]


def single(name: str = OURS, **options: Any) -> Play:
    """Random play in one environment. Resets are paid for."""
    env = gymnasium.make(name, **options)
    env.action_space.seed(0)
    actions = itertools.cycle([int(env.action_space.sample()) for _ in range(50_021)])
    env.reset(seed=0)

    def play() -> int:
        for action in itertools.islice(actions, 200):
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return 200

    return play


def vector(count: int = 128, steps: int = 1, **options: Any) -> Play:
    """Random play in a vector, so many steps at a call. A reset is paid for, but is no step."""
    envs: Any = gymnasium.make_vec(OURS, count, actions="moves", max_episode_steps=LIMIT, **options)
    shape = (DRAWN, count) if steps == 1 else (DRAWN // steps, count, steps)
    actions = itertools.cycle(np.random.default_rng(0).integers(10, size=shape, dtype="i1"))
    step = envs.step if steps == 1 else envs.step_many
    # As a policy does, it holds each observation until it has the next.
    last = [envs.reset(seed=0)[0]]

    def play() -> int:
        taken = 0
        for row in itertools.islice(actions, 10):
            last[0], _, terminated, truncated, infos = step(row)
            if steps > 1:
                taken += int(infos["steps"].sum())
            else:
                taken += count - (int(np.count_nonzero(terminated | truncated)) if infos else 0)
        return taken

    for _ in range(WARM_UP_STEPS // (10 * steps)):
        play()
    return play


def memory(count: int, **options: Any) -> float:
    """The kilobytes that each game of a vector adds to this process, with its observations."""
    # The first games bring in code and tables that all the others share.
    vector(8, **options)
    before = psutil.Process().memory_info().rss
    play = vector(count, **options)
    used = psutil.Process().memory_info().rss - before - DRAWN * count
    del play
    return float(used / count / 1000)


def main() -> None:
    """Answers each line of input."""
    kind, options = sys.argv[1], json.loads(sys.argv[2])
    if kind == "memory":
        kilobytes = memory(**options)
        for _ in sys.stdin:
            print(kilobytes, flush=True)
        return
    play = single(**options) if kind == "single" else vector(**options)
    for line in sys.stdin:
        # The others have had the cache meanwhile.
        play()
        start, steps = time.perf_counter(), 0
        while (elapsed := time.perf_counter() - start) < float(line):
            steps += play()
        print(steps / elapsed, flush=True)


if __name__ == "__main__":
    main()
