"""What came of some episodes."""

import math
import statistics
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


def _estimate(sample: Iterable[float]) -> Estimate:
    values = [float(value) for value in sample]
    spread = statistics.stdev(values) if len(values) > 1 else math.nan
    return Estimate(statistics.fmean(values), spread / math.sqrt(len(values)))


@dataclass(frozen=True)
class Result:
    """How a policy did."""

    outcomes: tuple[Outcome, ...]
    """Each episode, in the order of the seeds."""

    @property
    def depth(self) -> Estimate:
        """The greatest depth reached."""
        return _estimate(it.depth for it in self.outcomes)

    @property
    def score(self) -> Estimate:
        """The game's own score."""
        return _estimate(it.score for it in self.outcomes)

    @property
    def reward(self) -> Estimate:
        """The sum of an episode's rewards."""
        return _estimate(it.reward for it in self.outcomes)

    @property
    def steps(self) -> Estimate:
        """The length of an episode."""
        return _estimate(it.steps for it in self.outcomes)

    @property
    def success(self) -> Estimate:
        """The share of episodes that reached the task's goal or, outside a task, were won."""
        return _estimate(
            it.fate == "won" if it.success is None else it.success for it in self.outcomes
        )

    @property
    def milestones(self) -> dict[str, Estimate]:
        """The share of episodes that reached each of some depths, the Amulet, and each end."""
        reached = {
            f"depth_{depth}": _estimate(it.depth >= depth for it in self.outcomes)
            for depth in MILESTONE_DEPTHS
        }
        return {
            **reached,
            "amulet": _estimate(it.amulet for it in self.outcomes),
            "won": _estimate(it.fate == "won" for it in self.outcomes),
            "died": _estimate(it.fate == "died" for it in self.outcomes),
            "truncated": _estimate(it.truncated for it in self.outcomes),
        }
