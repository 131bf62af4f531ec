"""How an environment sets up its arrays and its spaces."""

import copy
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from yendor import _checks, _native

Observation: TypeAlias = dict[str, NDArray[Any]]
"""The chosen arrays, by name."""

_INT32 = np.iinfo(np.int32)


class Field(NamedTuple):
    """One array of an observation."""

    shape: tuple[int, ...]
    dtype: Any
    low: int
    high: int


def choose_fields(names: Iterable[str], crop_size: int, num_actions: int) -> dict[str, Field]:
    """The arrays that an observation is to have, in the order of a ``Dict`` space."""
    inventory = (_native.INVENTORY_ROWS, len(_native.INVENTORY_FIELDS))
    side = int(crop_size) * _native.TILE_SIZE
    fields = {
        "map": Field(_native.MAP_SHAPE, np.int16, 0, _native.NUM_GLYPHS - 1),
        "crop": Field((crop_size, crop_size), np.int16, 0, _native.NUM_GLYPHS - 1),
        "pixels": Field((side, side, 3), np.uint8, 0, 255),
        "status": Field((len(_native.STATUS_FIELDS),), np.int32, _INT32.min, _INT32.max),
        "inventory": Field(inventory, np.int32, _INT32.min, _INT32.max),
        "message": Field((_native.MESSAGE_BYTES,), np.uint8, 0, 255),
        "action_mask": Field((num_actions,), np.int8, 0, 1),
        "variant": Field((1,), np.int8, 0, len(_native.VARIANTS) - 1),
    }
    chosen = _checks.texts("observations", names)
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


def _as_int8(mask: Any) -> Any:
    is_boolean = isinstance(mask, np.ndarray) and mask.dtype == np.bool_
    return mask.view(np.int8) if is_boolean else mask


class Actions(spaces.Discrete):
    """A ``Discrete`` space that samples under a boolean mask too."""

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        """An action that the mask allows."""
        return super().sample(_as_int8(mask), probability)


class BatchActions(spaces.MultiDiscrete):
    """A ``MultiDiscrete`` space that samples under ``envs.action_masks()`` as it comes."""

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        """An action for each row of the mask."""
        return super().sample(None if mask is None else tuple(map(_as_int8, mask)), probability)


@batch_space.register
def _batch_actions(space: Actions, n: int = 1) -> BatchActions:
    """Lets Gymnasium's own vectors sample under boolean masks too."""
    return BatchActions(np.full(n, space.n), seed=copy.deepcopy(space.np_random))
