"""Fights by a small search over imagined games, and scores that beside random play.

At each step it imagines a few games that look like the real one, tries each action in each, and
plays on at random. It knows nothing of fighting, and no secret of the real game.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

import yendor
from yendor import benchmark

GAMES = 12
HORIZON = 6
# What a hit point is worth, beside the task's own rewards.
HIT_POINT = 0.002


def value_of(game: yendor.RogueEnv, actions: list[int]) -> float:
    """What comes of these actions in a copy of a game."""
    trial, total = game.clone(), 0.0
    for action in actions:
        observation, reward, terminated, truncated, _ = trial.step(action)
        total += reward
        if terminated or truncated:
            break
    return total + HIT_POINT * int(observation["status"][yendor.STATUS["hp"]])


def search(
    _: yendor.Observation, env: yendor.RogueEnv, mask: NDArray[np.bool_], rng: np.random.Generator
) -> int:
    """The action that does best over the imagined games."""
    allowed = np.flatnonzero(mask).tolist()
    totals = np.zeros(len(allowed))
    for seed in rng.integers(2**63, size=GAMES):
        game = env.imagine(int(seed))
        # Every action meets the same game and the same sequel, so luck tells less.
        sequel = rng.choice(allowed, HORIZON - 1).tolist()
        totals += [value_of(game, [action, *sequel]) for action in allowed]
    return int(allowed[totals.argmax()])


def main() -> None:
    """Prints the rate of success of each player."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--task", default="fight", choices=list(yendor.TASKS))
    parser.add_argument("--episodes", type=int, default=benchmark.EPISODES)
    args = parser.parse_args()
    if args.episodes < 1:
        parser.error("--episodes must be at least 1")
    players: dict[str, benchmark.Policy] = {"random play": benchmark.random_play, "search": search}
    for name, policy in players.items():
        result = benchmark.evaluate(
            policy, task=args.task, episodes=args.episodes, observations=["status"]
        )
        print(f"{name}: success {result.success}")


if __name__ == "__main__":
    main()
