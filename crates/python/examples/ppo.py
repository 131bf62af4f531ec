"""Trains a small PPO agent to gather gold, and plots it against random play and the bot.

The agent has ten actions, sees the cells round the hero, and has no memory. It needs
stable-baselines3 and matplotlib.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from gymnasium.vector import AutoresetMode
from matplotlib.figure import Figure
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv

import yendor

EPISODE_STEPS = 200
CROP = 11
TRAINING_ENVS = 128
# Training begins at seed 0, and so never meets these games.
TEST_SEED, TEST_EPISODES = 10**9, 500
GOLD_SCALE = 25

Policy = Callable[[yendor.RogueVectorEnv, yendor.Observation], NDArray[np.int64]]


def make(count: int, **options: Any) -> yendor.RogueVectorEnv:
    """So many games of the task."""
    options = {"actions": "moves", "observations": ("crop", "status"), **options}
    return yendor.RogueVectorEnv(count, max_episode_steps=EPISODE_STEPS, crop_size=CROP, **options)


def planes_of_glyphs() -> NDArray[np.float32]:
    """For each glyph, which of a few sorts of thing it is."""
    names = np.array(yendor.glyph_names())
    monster = np.arange(len(names)) > list(names).index("hero")
    solid = np.array([name.endswith(("nothing", "wall", "corner")) for name in names])
    sorts = [~solid, monster, *(names == it for it in ("gold", "door", "corridor", "stairs"))]
    return np.stack(sorts, axis=1).astype(np.float32)


PLANES = planes_of_glyphs()


def features(observation: yendor.Observation) -> NDArray[np.float32]:
    """The crop as planes, with what is underfoot in the hero's cell."""
    crop = observation["crop"].copy()
    crop[..., CROP // 2, CROP // 2] = observation["status"][..., yendor.STATUS["underfoot"]]
    planes: NDArray[np.float32] = PLANES[crop].reshape(*crop.shape[:-2], -1)
    return planes


class Training(VecEnv):  # type: ignore[misc]
    """The native vector environment, in the form that stable-baselines3 takes."""

    def __init__(self, seed: int) -> None:
        self.envs = make(TRAINING_ENVS, autoreset_mode=AutoresetMode.SAME_STEP)
        self.first_seed = seed * TRAINING_ENVS
        space = gymnasium.spaces.Box(0, 1, (CROP * CROP * PLANES.shape[1],))
        super().__init__(TRAINING_ENVS, space, self.envs.single_action_space)

    def reset(self) -> NDArray[np.float32]:
        """Begins every game."""
        return features(self.envs.reset(seed=self.first_seed)[0])

    def step_async(self, actions: NDArray[np.int64]) -> None:
        """Takes the step at once."""
        self.result = self.envs.step(actions)

    def step_wait(self) -> tuple[Any, ...]:
        """The result of the step."""
        observations, rewards, terminated, truncated, info = self.result
        infos: list[dict[str, Any]] = [{} for _ in rewards]
        for index in np.flatnonzero(truncated & ~terminated):
            last = features(info["final_obs"][index])
            infos[index] = {"TimeLimit.truncated": True, "terminal_observation": last}
        return features(observations), rewards / GOLD_SCALE, terminated | truncated, infos

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        """An attribute, which all the games share."""
        return [getattr(self.envs, attr_name)] * self.num_envs

    def close(self) -> None:
        """Ends the games."""
        self.envs.close()

    def _unsupported(self, *_: Any, **__: Any) -> Any:
        raise NotImplementedError("the games are not separate Python objects")

    set_attr = env_method = env_is_wrapped = _unsupported


def evaluate(name: str, policy: Policy, **options: Any) -> float:
    """Plays the test games, prints how they went, and returns the mean gold."""
    envs = make(TEST_EPISODES, **options)
    observations, _ = envs.reset(seed=TEST_SEED)
    last = observations["status"].copy()
    playing, dead = np.ones(TEST_EPISODES, bool), np.zeros(TEST_EPISODES, bool)
    for _ in range(EPISODE_STEPS):
        observations, _, terminated, _, _ = envs.step(policy(envs, observations))
        last[playing] = observations["status"][playing]
        dead |= terminated
        playing &= ~terminated
    gold, depth = last[:, yendor.STATUS["gold"]], last[:, yendor.STATUS["max_depth"]]
    error = gold.std() / np.sqrt(TEST_EPISODES)
    print(
        f"{name}: gold {gold.mean():.1f} ± {error:.1f}, depth {depth.mean():.2f}, "
        f"died {dead.mean():.0%}",
        flush=True,
    )
    return float(gold.mean())


def plot(curve: dict[int, float], baselines: dict[str, float], path: Path) -> None:
    """Draws the mean gold against the steps of training."""
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot([steps / 1e6 for steps in curve], curve.values(), marker=".", label="PPO")
    for (name, gold), color in zip(baselines.items(), ("gray", "green"), strict=True):
        axes.axhline(gold, linestyle="--", color=color, label=name)
    axes.set(xlabel="Millions of training steps", ylabel="Mean gold", ylim=0)
    axes.set_title(f"Rogue 5.4: {TEST_EPISODES} unseen games of {EPISODE_STEPS} steps")
    axes.legend()
    figure.savefig(path, dpi=100)


def main() -> None:
    """Trains, testing the agent after each tenth of the steps."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", type=Path, default=Path("ppo.png"))
    args = parser.parse_args()
    torch.set_num_threads(1)

    lots = np.random.default_rng(args.seed)
    baselines = {
        "Random play": evaluate("random", lambda *_: lots.integers(10, size=TEST_EPISODES)),
        "The bot": evaluate("bot", lambda envs, _: envs.expert_actions(), actions="commands"),
    }
    model = PPO(
        "MlpPolicy",
        Training(args.seed),
        n_steps=64,
        batch_size=1024,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=0.97,
        ent_coef=0.01,
        seed=args.seed,
        device="cpu",
    )

    def agent(_: object, observations: yendor.Observation) -> NDArray[np.int64]:
        return np.asarray(model.predict(features(observations))[0], np.int64)

    curve = {0: evaluate("PPO after 0 steps", agent)}
    for _ in range(10):
        model.learn(args.steps // 10, reset_num_timesteps=False)
        curve[model.num_timesteps] = evaluate(f"PPO after {model.num_timesteps:,} steps", agent)
    plot(curve, baselines, args.plot)


if __name__ == "__main__":
    main()
