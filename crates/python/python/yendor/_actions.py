"""Actions by number and by name."""

import difflib
from typing import NamedTuple

from yendor import _native


class Action(NamedTuple):
    """One whole command. ``str()`` gives its name, such as ``zap c east``."""

    verb: str
    item: str | None
    """A pack letter, or a letter of the list that the verb uses."""
    direction: str | None
    choice: int | None
    """For ``choose``, an entry of the open question's menu."""

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part is not None)


ACTIONS: tuple[Action, ...] = tuple(map(Action._make, _native.ACTIONS))
"""Every action, by its number. An environment has the first ``action_space.n`` of them."""

_NUMBERS = {str(it): number for number, it in enumerate(ACTIONS)}


def action(*words: str | int) -> int:
    """The number of an action: ``action("zap c east")`` or ``action("zap", "c", "east")``.

    Raises:
        ValueError: If there is no such action.
    """
    name = " ".join(" ".join(map(str, words)).lower().split())
    if name in _NUMBERS:
        return _NUMBERS[name]
    near = difflib.get_close_matches(name[:40], _NUMBERS, n=1)
    hint = f"; the nearest is {near[0]!r}" if near else ""
    raise ValueError(f"there is no action {name!r}{hint}")
