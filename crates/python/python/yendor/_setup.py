"""What the single and the vector environment share: options, spaces and seeds."""

import operator
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from yendor import _native

Observation: TypeAlias = dict[str, NDArray[Any]]
"""The chosen arrays, by name."""

MAX_EPISODE_STEPS = 10_000
RENDER_MODES = ["ansi"]
SEEDS = 2**64
_INT32 = np.iinfo(np.int32)


class Field(NamedTuple):
    """One array of an observation."""

    shape: tuple[int, ...]
    dtype: Any
    low: int
    high: int


def whole(name: str, value: Any, least: int, most: int) -> int:
    """Checks an integer argument."""
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {value}")
    return operator.index(value)


def _text(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    return value


def make_games(
    count: int,
    threads: int,
    *,
    variant: str,
    actions: str,
    reward: str,
    hero_class: str | None,
    crop_size: int,
    max_episode_steps: int | None,
) -> _native.Games:
    """Checks the types of the options. The games check their values."""
    request: _native._Request = {
        "variant": _text("variant", variant),
        "actions": _text("actions", actions),
        "reward": _text("reward", reward),
        "hero_class": None if hero_class is None else _text("hero_class", hero_class),
        "crop_size": whole("crop_size", crop_size, 1, 2 * _native.MAP_SHAPE[1] - 1),
        "max_episode_steps": max_episode_steps,
    }
    return _native.Games(request, count, threads)


def choose_fields(names: Iterable[str], crop_size: int, num_actions: int) -> dict[str, Field]:
    """The arrays that an observation is to have, in the order of a ``Dict`` space."""
    inventory = (_native.INVENTORY_ROWS, len(_native.INVENTORY_FIELDS))
    fields = {
        "map": Field(_native.MAP_SHAPE, np.int16, 0, _native.NUM_GLYPHS - 1),
        "crop": Field((crop_size, crop_size), np.int16, 0, _native.NUM_GLYPHS - 1),
        "status": Field((len(_native.STATUS_FIELDS),), np.int32, _INT32.min, _INT32.max),
        "inventory": Field(inventory, np.int32, _INT32.min, _INT32.max),
        "message": Field((_native.MESSAGE_BYTES,), np.uint8, 0, 255),
        "action_mask": Field((num_actions,), np.int8, 0, 1),
    }
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise TypeError(f"observations must be a list of names, not {names!r}")
    chosen = [_text("each of observations", name) for name in names]
    if not chosen or not set(chosen) <= set(fields):
        raise ValueError(f"observations must be some of {list(fields)}, not {chosen}")
    return {name: fields[name] for name in sorted(chosen)}


def space_of(fields: Mapping[str, Field], rows: tuple[int, ...] = ()) -> spaces.Space[Any]:
    """The space of one observation, or of so many rows of them."""

    def box(field: Field) -> spaces.Box:
        space = spaces.Box(field.low, field.high, rows + field.shape, field.dtype)
        # A Box keeps four arrays of its own shape, where one row of each will do.
        for bound in ("low", "high", "bounded_below", "bounded_above") if rows else ():
            setattr(space, bound, np.broadcast_to(getattr(space, bound)[0].copy(), space.shape))
        return space

    return spaces.Dict({name: box(field) for name, field in fields.items()})


def check_render_mode(render_mode: str | None) -> str | None:
    """Returns a mode that exists."""
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f'render_mode must be "ansi" or None, not {render_mode!r}')
    return render_mode


def check_reset_options(options: Mapping[str, Any] | None, known: Iterable[str] = ()) -> None:
    """Refuses an option of ``reset`` that would otherwise be ignored."""
    if options is not None and not isinstance(options, Mapping):
        raise TypeError(f"options must be a dictionary, not {options!r}")
    if unknown := [name for name in options or () if name not in known]:
        raise ValueError(f"reset() has no option {unknown[0]!r}")
