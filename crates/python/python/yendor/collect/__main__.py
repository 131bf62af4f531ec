"""Stores the bot's games, or replays, as a Minari dataset."""

import argparse

from yendor import _commands
from yendor.collect import EPISODES, bot_games, replays

# What a replay has settled for itself.
_ONLY_FOR_THE_BOT = (
    "variant",
    "task",
    "episodes",
    "first_seed",
    "actions",
    "hero_class",
    "max_episode_steps",
)


def _collect(arguments: argparse.Namespace) -> None:
    options = {name: value for name, value in vars(arguments).items() if value is not None}
    dataset_id = options.pop("id")
    if paths := options.pop("replays", None):
        for name in _ONLY_FOR_THE_BOT:
            if name in options:
                raise ValueError(f"--{name.replace('_', '-')} does not go with --replays")
        summary = replays(dataset_id, paths, **options)
    else:
        summary = bot_games(dataset_id, **options)
    print(
        f"Stored {dataset_id} in {summary.path}: "
        f"{summary.episodes:,} episodes, {summary.steps:,} steps, {summary.size / 1e6:.1f} MB."
    )
    if summary.successes is not None:
        print(f"The bot reached the goal in {summary.successes:,} of them.")


def main() -> None:
    """Runs the command."""
    parser = _commands.Parser("yendor.collect", __doc__)
    add = parser.add_argument
    add("id", nargs="?", default="yendor/bot-v0", help="the dataset; default: %(default)s")
    add("--variant", help="default: the task's, or 5.4")
    add("--task", help="default: the whole game")
    add("--episodes", type=int, metavar="N", help=f"default: {EPISODES}")
    add("--first-seed", type=int, metavar="N", help="default: 0")
    add("--longest-wait", type=int, metavar="N", help="keep only N steps of each wait")
    add("--replays", nargs="+", metavar="FILE", help="store these, in place of the bot's games")
    parser.run(_collect)


if __name__ == "__main__":
    main()
