"""Measures the environments beside NLE, and then the engine, and prints the tables as Markdown.

It needs nle and psutil, and cargo for the engine. Run it on an idle machine with two cores or more.
Actions are drawn evenly and beforehand: NLE's 23, and our ten, since nearly all of the full set
would be refused at once, which flatters the rate. Resets are paid for.
"""

import argparse
import itertools
import json
import multiprocessing
import os
import platform
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium
import numpy as np
import psutil

import yendor

PROJECT = Path(__file__).resolve().parents[3]
ID = "yendor/Rogue-v0"
TURN = yendor.STATUS["turn"]
MAIN = "5.4"
# Long enough for most games to have ended, so that episodes are of all ages.
WARM_UP_STEPS = 4000
# The actions drawn for each game, of a byte each, before they repeat.
ACTION_ROWS = 1009

# Plays a little, and returns the steps taken and the turns that passed.
Play = Callable[[], tuple[int, int]]


class Rate(NamedTuple):
    """So many a second."""

    steps: float
    turns: float


def single(env: gymnasium.Env[Any, Any], array: str, turn: int) -> Play:
    """Random play in one environment whose turn is in this place of this array."""
    env.action_space.seed(0)
    actions = itertools.cycle([int(env.action_space.sample()) for _ in range(50_021)])
    observation, _ = env.reset(seed=0)
    now = int(observation[array][turn])

    def play() -> tuple[int, int]:
        nonlocal now
        turns = -now
        for action in itertools.islice(actions, 1000):
            observation, _, terminated, truncated, _ = env.step(action)
            # NLE blanks its status at the end, so the last step's turns are not counted.
            if terminated or truncated:
                turns += int(now)
                observation, _ = env.reset()
                turns -= int(observation[array][turn])
            now = observation[array][turn]
        now = int(now)
        return 1000, turns + now

    return play


def vector(variant: str, count: int, threads: int) -> Play:
    """Random play in a vector environment. A call that only resets a game is not a step of it."""
    envs = gymnasium.make_vec(ID, count, variant=variant, threads=threads, actions="moves")
    actions = itertools.cycle(
        np.random.default_rng(0).integers(10, size=(ACTION_ROWS, count), dtype="i1")
    )
    now = int(envs.reset(seed=0)[0]["status"][:, TURN].sum())

    def play() -> tuple[int, int]:
        nonlocal now
        steps, turns = 100 * count, -now
        for row in itertools.islice(actions, 100):
            observations, _, terminated, truncated, _ = envs.step(row)
            (ended,) = (terminated | truncated).nonzero()
            if ended.size:
                steps -= ended.size
                turns += int(observations["status"][ended, TURN].sum())
        now = int(observations["status"][:, TURN].sum() - observations["status"][ended, TURN].sum())
        return steps, turns + now

    for _ in range(WARM_UP_STEPS // 100):
        play()
    return play


def rates(plays: dict[str, Play], seconds: float, rounds: int) -> dict[str, Rate]:
    """The median rate of each. They take turns, so that a slow spell of the machine hits all."""

    def rate(play: Play) -> Rate:
        start, done = time.perf_counter(), np.zeros(2)
        while (elapsed := time.perf_counter() - start) < seconds:
            done += play()
        return Rate(*done / elapsed)

    samples = [{name: rate(play) for name, play in plays.items()} for _ in range(rounds)]
    columns = {name: zip(*(it[name] for it in samples), strict=True) for name in plays}
    return {name: Rate(*map(statistics.median, pair)) for name, pair in columns.items()}


def resident_each(variant: str, count: int) -> float:
    """The kilobytes that each game adds to this process, with its observations, once warmed up."""
    # The first games bring in code and tables that all the others share.
    vector(variant, 8, 1)
    before = psutil.Process().memory_info().rss
    play = vector(variant, count, 1)
    used = psutil.Process().memory_info().rss - before - ACTION_ROWS * count
    del play
    return float(used / count / 1000)


def memory(variant: str, count: int) -> float:
    """The same in a new process, which has no freed memory to draw on."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(resident_each, (variant, count))


def engine() -> dict[tuple[str, str], float]:
    """Runs the engine's benchmark, and gives the median seconds for one element of each."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["cargo", "bench", "--quiet", "--bench", "engine"],
            cwd=PROJECT,
            env={**os.environ, "CRITERION_HOME": folder},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        seconds = {}
        for path in Path(folder).glob("*/*/new/benchmark.json"):
            about = json.loads(path.read_text())
            median = json.loads(path.with_name("estimates.json").read_text())["median"]
            each = median["point_estimate"] / 1e9 / about["throughput"]["Elements"]
            seconds[about["group_id"], about["function_id"]] = each
        return seconds


def rounded(figure: float) -> str:
    """To three significant digits."""
    return f"{float(f'{figure:.3g}'):,.0f}" if figure >= 100 else f"{figure:.3g}"


def table(*rows: list[str]) -> str:
    """The first row is the heading."""
    lines = ["| " + " | ".join(row) + " |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:], ""])


def python_tables(count: int, seconds: float, rounds: int) -> Iterator[str]:
    """The speed of each environment against NLE's, and its memory."""
    nle = gymnasium.make("nle:NetHackScore-v0", observation_keys=("glyphs", "blstats"))
    plays = {"NLE": single(nle, "blstats", 20)}
    for variant in sorted(yendor.VARIANTS, key=lambda it: it != MAIN):
        alone = gymnasium.make(ID, variant=variant, actions="moves")
        plays[f"{variant}, single"] = single(alone, "status", TURN)
        plays[f"{variant}, vector"] = vector(variant, count, 1)
        plays[f"{variant}, vector, two threads"] = vector(variant, count, 2)
    found = rates(plays, seconds, rounds)
    rows = [["Environment", "Steps a second", "× NLE", "Turns a second", "× NLE", "× one thread"]]
    for name, rate in found.items():
        alike = name.removesuffix(", two threads")
        gain = f"{rate.steps / found[alike].steps:.2f}" if alike != name else ""
        pairs = [(own, own / theirs) for own, theirs in zip(rate, found["NLE"], strict=True)]
        rows.append([name, *map(rounded, itertools.chain(*pairs)), gain])
    yield table(*rows)

    sizes = [(it, 1000) for it in yendor.VARIANTS] + [(MAIN, 10_000)]
    rows = [[variant, f"{size:,}", f"{memory(variant, size):.1f}"] for variant, size in sizes]
    yield table(["Variant", "Environments", "KB each"], *rows)


def engine_table() -> str:
    """The speed of the engine without Python."""
    seconds = engine()
    heading = ["Variant", "Random-move turns a second", "Levels a second", "Clone, µs"]
    rows = [
        [
            variant,
            rounded(1 / seconds["random-move turns", variant]),
            rounded(1 / seconds["levels", variant]),
            rounded(seconds["clone", variant] * 1e6),
        ]
        for variant in yendor.VARIANTS
    ]
    returns = [
        f"A return to an old level of {variant} takes {rounded(each * 1e6)} µs.\n"
        for (group, variant), each in seconds.items()
        if group == "returns"
    ]
    return "\n".join([table(heading, *rows), *returns])


def main() -> None:
    """Prints each table as it is ready."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["python", "engine"])
    parser.add_argument("--num-envs", type=int, default=128, help="in a vector environment")
    parser.add_argument("--seconds", type=float, default=1, help="of each timing")
    parser.add_argument("--rounds", type=int, default=5, help="timings of each environment")
    args = parser.parse_args()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    if args.only != "engine":
        for text in python_tables(args.num_envs, args.seconds, args.rounds):
            print(text, flush=True)
    if args.only != "python":
        print(engine_table())


if __name__ == "__main__":
    main()
