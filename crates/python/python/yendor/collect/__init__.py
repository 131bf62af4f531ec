"""Stores games as Minari datasets. ``python -m yendor.collect`` is the command."""

from yendor.collect._collecting import EPISODES, bot_games, replays
from yendor.collect._dataset import Summary

__all__ = ["EPISODES", "Summary", "bot_games", "replays"]
