"""What a task is."""

import dataclasses
import inspect
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from yendor import _checks, _native

MAX_EPISODE_STEPS = 100_000
MOST_LISTED_SEEDS = 1_000_000
_MOST_MAPS = 10_000
_INT32 = 2**31 - 1


@dataclasses.dataclass(frozen=True, kw_only=True)
class Task:
    """Where episodes begin, what they pay for, and what ends them.

    ``dataclasses.replace`` makes a variation of one.

    Raises:
        ValueError: If it cannot be played. The message names the field, and the line of a map.
    """

    map: str | Sequence[str] | None = None
    """A drawing of the first level, or several for the seed to choose from. Without one, the
    dungeon is generated."""
    legend: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The monster, item or trap that each of the map's own symbols stands for."""
    scatter: str = ""
    """The symbols that the seed moves to some bare floor of their rooms."""
    dark: bool = False
    """Whether the map's rooms are dark."""
    variant: str = "5.4"
    depth: int | None = None
    """The depth of the first level; in a side branch, its number there."""
    branch: str = "main"
    """In ``hack``, the branch of a generated first level: also ``"mines"`` or ``"sokoban"``."""
    kit: Sequence[str] | None = None
    """The hero's whole pack, in place of the usual one."""
    hero_class: str | None = None
    hero_level: int | None = None
    hit_points: tuple[int, int] | None = None
    """What he has, and his maximum."""
    food: int | None = None
    """The turns of food in his stomach."""
    wanderers: bool | None = None
    """Whether wandering monsters come. By default they do unless the map is drawn."""
    pet: bool | None = None
    """Whether he has a pet, where the rules have them. By default he does unless it is drawn."""
    goal: str | Mapping[str, int] = "stairs"
    """The least that each of some figures must be. A name alone asks for 1."""
    rewards: str | Mapping[str, float] = "goal"
    """What a step is paid for each point by which it changes a figure."""
    actions: str | Sequence[str] = "commands"
    """``"commands"``, ``"moves"``, or a list of names. ``"quaff"`` stands for every letter."""
    seeds: Sequence[int] | None = None
    """The pool of games, such as ``range(200)``. By default it is every seed."""
    steps: int = MAX_EPISODE_STEPS
    """The steps after which an episode is truncated."""
    description: str = ""
    """What to do, in words that a player could follow."""

    def __post_init__(self) -> None:
        # Copies, so that nothing changes it after it has been checked.
        for field in dataclasses.fields(self):
            value = getattr(self, field.name)
            if isinstance(value, Mapping):
                object.__setattr__(self, field.name, dict(value))
            elif isinstance(value, Iterable) and not isinstance(value, str | bytes | range):
                object.__setattr__(self, field.name, tuple(value))
        _checks.text("description", self.description)
        _checks.text("variant", self.variant)
        _native.Games(request(self), 1, 1)


def _optional(name: str, value: Any) -> int | None:
    return None if value is None else _checks.whole(name, value, -_INT32, _INT32)


def _maps(given: Any) -> list[str]:
    if given is None:
        return []
    maps = _checks.names("map", given)
    if isinstance(maps, str):
        maps = [maps]
    elif not any("\n" in it for it in maps) and sum("@" in it for it in maps) == 1:
        # Every drawing has a hero, so these are the rows of one.
        maps = ["\n".join(maps)]
    if not 1 <= len(maps) <= _MOST_MAPS:
        raise ValueError(f"map must have from 1 to {_MOST_MAPS} drawings, not {len(maps)}")
    return [_tidied(it) for it in maps]


def _tidied(drawing: str) -> str:
    # Editors on Windows put this mark at the head of a file.
    drawing = drawing.removeprefix("\ufeff").expandtabs()
    # A top wall straight after the opening quotes lacks the indent of the rows below it.
    return inspect.cleandoc(drawing) if drawing.startswith("-") else drawing


def _legend(given: Any) -> dict[str, str]:
    legend = _checks.mapping("legend", given)
    for symbol, meaning in legend.items():
        if len(symbol) != 1:
            raise ValueError(f"legend {symbol!r}: a symbol is one character")
        _checks.text(f"legend {symbol!r}", meaning)
    return legend


def _hit_points(given: Any) -> tuple[int, int] | None:
    if given is None:
        return None
    if not isinstance(given, tuple) or len(given) != 2:
        raise TypeError(f"hit_points must be a pair such as (5, 12), not {given!r}")
    now, most = (_checks.whole("hit_points", it, -_INT32, _INT32) for it in given)
    return now, most


def _goal(given: Any) -> dict[str, int]:
    if not isinstance(given, str | Mapping):
        raise TypeError(
            f"goal must be a name or a dictionary such as {{'kills': 2}}, not {given!r}"
        )
    goal = _checks.mapping("goal", {given: 1} if isinstance(given, str) else given)
    if not goal:
        raise ValueError("goal is empty")
    return {it: _checks.whole(f"goal {it!r}", least, -_INT32, _INT32) for it, least in goal.items()}


def _seeds(given: Any) -> tuple[int, int] | list[int]:
    if given is None:
        return 0, _checks.SEEDS - 1
    if not isinstance(given, range | tuple):
        raise TypeError(f"seeds must be a range or a list, not {given!r}")
    if not given:
        raise ValueError("seeds is empty")
    if isinstance(given, range) and given.step == 1:
        return _checks.seed("a seed", given[0]), _checks.seed("a seed", given[-1])
    if given[MOST_LISTED_SEEDS:]:
        raise ValueError(f"seeds can list {MOST_LISTED_SEEDS} at most; a plain range has no limit")
    return sorted({_checks.seed("a seed", it) for it in given})


def _task_request(task: Task) -> "_native._Task":
    def unless_drawn(name: str, value: Any) -> bool:
        return task.map is None if value is None else _checks.flag(name, value)

    return {
        "maps": _maps(task.map),
        "legend": _legend(task.legend),
        "scatter": _checks.text("scatter", task.scatter),
        "dark": _checks.flag("dark", task.dark),
        "depth": _optional("depth", task.depth),
        "branch": _checks.text("branch", task.branch),
        "kit": None if task.kit is None else _checks.texts("kit", task.kit),
        "hero_level": _optional("hero_level", task.hero_level),
        "hit_points": _hit_points(task.hit_points),
        "food": _optional("food", task.food),
        "wanderers": unless_drawn("wanderers", task.wanderers),
        "pet": unless_drawn("pet", task.pet),
        "goal": _goal(task.goal),
        "seeds": _seeds(task.seeds),
        "steps": _checks.whole("steps", task.steps, 1, sys.maxsize),
    }


def request(
    task: Task | None,
    *,
    variant: Any = None,
    actions: Any = None,
    reward: Any = None,
    hero_class: Any = None,
    ids: Any = None,
    crop_size: Any = 9,
    max_episode_steps: int | None = None,
) -> "_native._Request":
    """What the games are asked for. An option that is ``None`` is the task's, or the usual one."""
    if variant is None:
        variant = task.variant if task else "5.4"
    # A task's class is no use in another variant.
    if hero_class is None and task and task.variant in _checks.names("variant", variant):
        hero_class = task.hero_class
    if actions is None:
        actions = task.actions if task else "commands"
    if reward is None:
        reward = task.rewards if task else "score"
    return {
        "variant": _checks.names("variant", variant),
        "actions": _checks.names("actions", actions),
        "reward": _checks.weights("reward", reward),
        "hero_class": None if hero_class is None else _checks.text("hero_class", hero_class),
        "ids": None if ids is None else _checks.text("ids", ids),
        "crop_size": _checks.whole("crop_size", crop_size, 1, 2 * _native.MAP_SHAPE[1] - 1),
        "max_episode_steps": max_episode_steps,
        "task": _task_request(task) if task else None,
    }
