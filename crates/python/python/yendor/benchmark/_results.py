"""What came of some episodes."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

MILESTONE_DEPTHS = (2, 5, 10, 15, 20, 26)


class Outcome(NamedTuple):
    """What came of one episode."""

    seed: int
    steps: int
    reward: float
    """The sum of its rewards."""
    score: int
    depth: int
    """The greatest that was reached."""
    amulet: bool
    """Whether the hero ever held it."""
    fate: str | None
    """``"died"``, ``"won"`` or ``"left"``; ``None`` if the game was still going."""
    truncated: bool
    """Whether the limit on steps cut it off."""
    success: bool | None
    """Whether a task's goal was reached; ``None`` outside a task."""


class Estimate(NamedTuple):
    """A mean and its standard error, which is NaN for a single episode."""

    mean: float
    error: float

    def __format__(self, spec: str) -> str:
        spec = spec or ".2f"
        error = "?" if math.isnan(self.error) else format(self.error, spec)
        return f"{self.mean:{spec}} ± {error}"

    def __str__(self) -> str:
        return format(self)


@dataclass(frozen=True)
class Result:
    """How a policy did."""

    outcomes: tuple[Outcome, ...]
    """Each episode, in the order of the seeds."""

    def _estimate(self, sample: Iterable[float]) -> Estimate:
        # A task's pool may give a game twice, and that is no more evidence than once.
        by_game = defaultdict(list)
        for outcome, value in zip(self.outcomes, sample, strict=True):
            by_game[outcome.seed].append(float(value))
        means = [statistics.fmean(values) for values in by_game.values()]
        spread = statistics.stdev(means) if len(means) > 1 else math.nan
        return Estimate(statistics.fmean(means), spread / math.sqrt(len(means)))

    @property
    def depth(self) -> Estimate:
        """The greatest depth reached."""
        return self._estimate(it.depth for it in self.outcomes)

    @property
    def score(self) -> Estimate:
        """The game's own score."""
        return self._estimate(it.score for it in self.outcomes)

    @property
    def reward(self) -> Estimate:
        """The sum of an episode's rewards."""
        return self._estimate(it.reward for it in self.outcomes)

    @property
    def steps(self) -> Estimate:
        """The length of an episode."""
        return self._estimate(it.steps for it in self.outcomes)

    @property
    def success(self) -> Estimate:
        """The share of episodes that reached the task's goal or, outside a task, were won."""
        return self._estimate(
            it.fate == "won" if it.success is None else it.success for it in self.outcomes
        )

    @property
    def milestones(self) -> dict[str, Estimate]:
        """The share of episodes that reached each of some depths, the Amulet, and each end."""
        reached = {
            f"depth_{depth}": self._estimate(it.depth >= depth for it in self.outcomes)
            for depth in MILESTONE_DEPTHS
        }
        return {
            **reached,
            "amulet": self._estimate(it.amulet for it in self.outcomes),
            "won": self._estimate(it.fate == "won" for it in self.outcomes),
            "died": self._estimate(it.fate == "died" for it in self.outcomes),
            "truncated": self._estimate(it.truncated for it in self.outcomes),
        }
