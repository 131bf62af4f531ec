"""Clones the bot from a dataset of its games of 5.4, and scores the clone with the benchmark.

    python -m yendor.collect yendor/bot-v0 --longest-wait 3
    python clone_bot.py yendor/bot-v0

The clone has ten actions: the moves, search and descend. It needs minari and torch.
"""

import argparse
from typing import Any

import minari
import numpy as np
import torch
from numpy.typing import NDArray

import yendor
from yendor import STATUS, benchmark

MOVES = 10
REACH = 5
SIDE = 2 * REACH + 1
BATCH = 256
# The bot waits to faint for a reason that the clone cannot see, and would learn to wait anywhere.
UNWANTED = b"waiting by the stairs to get on guard"

NAMES = np.array(yendor.glyph_names("5.4"))
STAIRS, HERO, ITEMS = (list(NAMES).index(name) for name in ("stairs", "hero", "potion"))


def planes_of_glyphs() -> NDArray[np.bool_]:
    """For each glyph, which of a few sorts of thing it is."""
    ids = np.arange(len(NAMES))
    wall = np.array([name.endswith(("wall", "corner")) for name in NAMES])
    named = [np.equal(NAMES, name) for name in ("nothing", "door", "corridor", "stairs")]
    return np.stack([wall, ids > HERO, (ids >= ITEMS) & (ids < HERO), *named], axis=1)


PLANES = planes_of_glyphs()


class Trail:
    """Turns an episode's observations into features, which include where the hero has been."""

    def __init__(self) -> None:
        self.depth = None

    def features(self, glyphs: NDArray[np.int16], status: NDArray[np.int32]) -> NDArray[np.float16]:
        """Those of the next observation."""
        x, y, depth, underfoot, hp, max_hp = (
            status[STATUS[name]] for name in ("x", "y", "depth", "underfoot", "hp", "max_hp")
        )
        if depth != self.depth:
            self.depth = depth
            self.glyphs = np.pad(np.zeros_like(glyphs), REACH)
            self.scent = np.zeros(self.glyphs.shape, np.float32)
        self.glyphs[REACH:-REACH, REACH:-REACH] = glyphs
        self.glyphs[y + REACH, x + REACH] = underfoot
        near = np.s_[y : y + SIDE, x : x + SIDE]
        scent = self.scent[near]
        around = [PLANES[self.glyphs[near]], scent > 0, scent**30, scent]

        # Beyond that square, he knows only which way the stairs are, and any doors yet to be tried.
        untried = PLANES[self.glyphs, 4] & (self.scent == 0)
        ways = [way_to(cells, y + REACH, x + REACH) for cells in (self.glyphs == STAIRS, untried)]
        features = np.concatenate([*map(np.ravel, around), *ways, [hp / max_hp]], dtype=np.float16)
        self.scent *= 0.99
        self.scent[y + REACH, x + REACH] = 1
        return features


def way_to(cells: NDArray[np.bool_], y: int, x: int) -> list[float]:
    """Whether there is such a cell, and which way the nearest lies."""
    ys, xs = np.divmod(np.flatnonzero(cells), cells.shape[1])
    if not len(ys):
        return [0] * 7
    nearest = np.argmin(np.hypot(ys - y, xs - x))
    down, right = ys[nearest] - y, xs[nearest] - x
    return [
        1,
        down > 0,
        down < 0,
        right > 0,
        right < 0,
        down == right == 0,
        1 / (1 + abs(down) + abs(right)),
    ]


def read(dataset_id: str) -> tuple[torch.Tensor, torch.Tensor]:
    """The features and the action of each step that the clone could have taken."""
    features, actions = [], []
    for episode in minari.load_dataset(dataset_id):
        trail, seen = Trail(), episode.observations
        wanted = (episode.actions < MOVES) & (episode.infos["intention"][:-1] != UNWANTED)
        rows = [trail.features(seen["map"][t], seen["status"][t]) for t in range(len(episode))]
        features.append(np.stack(rows)[wanted])
        actions.append(episode.actions[wanted])
    return torch.from_numpy(np.concatenate(features)), torch.from_numpy(np.concatenate(actions))


def train(features: torch.Tensor, actions: torch.Tensor, updates: int) -> torch.nn.Module:
    """A small network that predicts the actions."""
    nn = torch.nn
    network = nn.Sequential(
        nn.Linear(features.shape[1], 256),
        nn.ReLU(),
        nn.Linear(256, 128),
        nn.ReLU(),
        nn.Linear(128, MOVES),
    )
    optimizer = torch.optim.AdamW(network.parameters(), 2e-3)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, updates)
    for _ in range(updates):
        batch = torch.randint(len(actions), (BATCH,))
        loss = nn.functional.cross_entropy(network(features[batch].float()), actions[batch])
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step()
        schedule.step()
    return network.requires_grad_(False)


def main() -> None:
    """Trains the clone, and prints how deep it gets beside random play."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", nargs="?", default="yendor/bot-v0")
    parser.add_argument("--updates", type=int, default=8000)
    parser.add_argument("--episodes", type=int, default=benchmark.EPISODES)
    parser.add_argument("--max-episode-steps", type=int, default=2000)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)

    features, actions = read(args.dataset)
    print(f"Training on {len(actions):,} steps", flush=True)
    network = train(features, actions, args.updates)

    def clone(seen: yendor.Observation, mask: NDArray[np.bool_], memory: dict[str, Any]) -> int:
        trail = memory.setdefault("trail", Trail())
        logits = network(torch.from_numpy(trail.features(seen["map"], seen["status"])).float())
        logits[~mask] = -torch.inf
        return int(torch.multinomial(logits.softmax(0), 1))

    players: dict[str, benchmark.Policy] = {
        "Random play": benchmark.random_play,
        "The clone": clone,
    }
    for name, policy in players.items():
        result = benchmark.evaluate(
            policy,
            episodes=args.episodes,
            actions="moves",
            max_episode_steps=args.max_episode_steps,
        )
        down = result.milestones["depth_2"]
        print(f"{name}: depth {result.depth}, score {result.score:.1f}, went down {down:.0%}")


if __name__ == "__main__":
    main()
