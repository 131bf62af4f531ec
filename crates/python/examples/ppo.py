"""Trains a small PPO agent on tasks of the suite, on one core, and scores it with the benchmark.

The agent sees the cells round the hero and a few of his figures. It has no memory and no mask.
It needs stable-baselines3 and matplotlib.
"""

import argparse
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from matplotlib.figure import Figure
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnvWrapper, VecNormalize

import yendor
from yendor import benchmark
from yendor.sb3 import RogueVecEnv

CROP = 11
OPTIONS: dict[str, Any] = {"observations": ("crop", "status"), "crop_size": CROP, "ids": "shared"}
GAMES, STEPS_EACH = 128, 64
# Training stops once so many of its last thousand episodes have reached the goal.
GOOD_ENOUGH = 0.98


def planes_of_glyphs() -> NDArray[np.float32]:
    """For each glyph, which of a few sorts of thing it is."""
    names = np.array(yendor.glyph_names("shared"))
    ids = np.arange(len(names))
    sorts = [
        names == "nothing",
        np.array([name.endswith(("wall", "corner")) for name in names]),
        np.isin(names, ["closed door", "locked door", "boulder"]),
        np.isin(names, ["corridor", "door", "open door", "pit"]),
        np.isin(names, ["stairs", "stairs down"]),
        (ids >= 64) & (ids < 96),  # Items.
        ids > 127,  # Monsters.
    ]
    return np.stack(sorts, axis=1).astype(np.float32)


PLANES = planes_of_glyphs()


def features(observation: yendor.Observation) -> NDArray[np.float32]:
    """The crop as planes, with what is underfoot in the hero's cell, and then his figures."""
    status = {name: observation["status"][..., at] for name, at in yendor.STATUS.items()}
    crop = observation["crop"].copy()
    crop[..., CROP // 2, CROP // 2] = status["underfoot"]
    figures = [
        status["hp"] / status["max_hp"],
        status["hunger"] > 1,
        status["armor_class"] / 10,
        np.minimum(status["slots_used"], 3),
    ]
    planes = PLANES[crop].reshape(*crop.shape[:-2], -1)
    # A figure is one number among hundreds, and is scaled up so as to be noticed.
    return np.concatenate([planes, 4 * np.stack(figures, axis=-1)], axis=-1, dtype=np.float32)


class Features(VecEnvWrapper):
    """Gives the agent :func:`features` of the observations."""

    def __init__(self, games: RogueVecEnv) -> None:
        shape = features(games.reset()).shape[1:]
        super().__init__(games, gymnasium.spaces.Box(-np.inf, np.inf, shape))

    def reset(self) -> NDArray[np.float32]:
        """Begins every game."""
        observations: Any = self.venv.reset()
        return features(observations)

    def step_wait(self) -> Any:
        """The result of the step."""
        observations: Any
        observations, rewards, done, infos = self.venv.step_wait()
        for index in np.flatnonzero(done):
            infos[index]["terminal_observation"] = features(infos[index]["terminal_observation"])
        return features(observations), rewards, done, infos


def train(task: str, steps: int, seed: int) -> tuple[PPO, dict[int, float]]:
    """An agent, and its rate of success against the steps of training."""
    games = VecNormalize(Features(RogueVecEnv(GAMES, task=task, **OPTIONS)), norm_obs=False)
    model = PPO(
        "MlpPolicy",
        games,
        n_steps=STEPS_EACH,
        batch_size=1024,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=0.97,
        ent_coef=0.01,
        stats_window_size=1000,
        seed=seed,
        device="cpu",
    )
    curve: dict[int, float] = {}
    while model.num_timesteps < steps:
        model.learn(GAMES * STEPS_EACH, reset_num_timesteps=False)
        latest = model.ep_success_buffer or [False]
        curve[model.num_timesteps] = sum(latest) / len(latest)
        if sum(latest) >= GOOD_ENOUGH * 1000:
            break
    return model, curve


def policy_of(model: PPO) -> benchmark.Policy:
    """The agent, which draws each action as it did in training."""
    # This is `model.predict`, without the checks that take most of its time.
    actor = torch.nn.Sequential(model.policy.mlp_extractor.policy_net, model.policy.action_net)

    @torch.no_grad()
    def act(observation: yendor.Observation) -> int:
        odds = actor(torch.from_numpy(features(observation))).softmax(0)
        return int(torch.multinomial(odds, 1))

    return act


def plot(curves: dict[str, dict[int, float]], path: Path) -> None:
    """Draws the rate of success in each task against the steps of training."""
    figure = Figure(figsize=(8, 4), layout="constrained")
    axes = figure.subplots()
    for task, curve in curves.items():
        axes.plot([steps / 1e6 for steps in curve], list(curve.values()), label=task)
    axes.set(xlabel="Millions of training steps", ylabel="Success in training", ylim=(0, 1))
    figure.legend(loc="outside right upper")
    figure.savefig(path, dpi=100)


def main() -> None:
    """Prints a row of a Markdown table for each task."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--task", nargs="+", default=["stairs"], choices=[*yendor.TASKS, "all"])
    parser.add_argument("--steps", type=int, default=2_000_000, help="the most for each task")
    parser.add_argument("--episodes", type=int, default=benchmark.EPISODES, help="of the scoring")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", type=Path, help="a PNG file for the curves of learning")
    args = parser.parse_args()
    if min(args.steps, args.episodes) < 1 or not 0 <= args.seed < 2**31:
        parser.error("--steps and --episodes must be at least 1, and --seed from 0 to 2**31 - 1")
    torch.set_num_threads(1)

    print("| Task | Random play | PPO | The bot | Steps of training | CPU seconds |")
    print("|---|---|---|---|---|---|")
    curves = {}
    for task in yendor.TASKS if "all" in args.task else args.task:
        began = time.process_time()
        model, curves[task] = train(task, args.steps, args.seed)
        seconds = time.process_time() - began
        rates = []
        for policy in benchmark.random_play, policy_of(model), benchmark.bot:
            result = benchmark.evaluate(policy, task=task, episodes=args.episodes, **OPTIONS)
            rates.append(f"{100 * result.success.mean:.0f} ± {100 * result.success.error:.0f}")
        cells = [f"`{task}`", *rates, f"{model.num_timesteps:,}", f"{seconds:.0f}"]
        print("|", " | ".join(cells), "|", flush=True)
        if args.plot:
            plot(curves, args.plot)


if __name__ == "__main__":
    main()
