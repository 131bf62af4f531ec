"""Actions by number and by name."""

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


def action(*words: str | int) -> int:
    """The number of an action: ``action("zap c east")`` or ``action("zap", "c", "east")``.

    It also takes whatever ``yendor/Text-v0`` does that is the same action in every position, such
    as ``go n``, ``wait`` or ``Action: drink c``.

    Raises:
        ValueError: If there is no such action.
    """
    name = " ".join(map(str, words))
    try:
        return _native.action_number(name)
    except ValueError as error:
        raise ValueError(f"there is no action {name[:80]!r}; {error}") from None
