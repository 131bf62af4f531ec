"""Arrays that are used again once nobody holds them."""

import sys
from collections.abc import Mapping
from typing import Any

import numpy as np

from yendor._spaces import Field, Observation


class Recycler:
    """Hands out arrays, and takes them back once nothing else refers to them.

    So a loop of steps allocates none, and yet nothing that a caller keeps is overwritten. A view or
    a tensor that shares an array's memory refers to the array too.
    """

    # A caller holds the last step's arrays during the next, and often those before as well.
    _KEPT = 3

    def __init__(self, fields: Mapping[str, Field], rows: int) -> None:
        self._fields, self._rows = fields, rows
        self._as_made = [((rows, *field.shape), True) for field in fields.values()]
        self._sets: list[tuple[Observation, int]] = []

    @staticmethod
    def _references(arrays: Observation) -> int:
        return sum(map(sys.getrefcount, arrays.values()))

    def take(self) -> Observation:
        for arrays, when_idle in self._sets:
            if self._references(arrays) == when_idle and self._are_as_made(arrays):
                return arrays
        fields = self._fields.items()
        arrays = {name: np.empty((self._rows, *it.shape), it.dtype) for name, it in fields}
        self._sets = [(arrays, self._references(arrays)), *self._sets[: self._KEPT - 1]]
        return arrays

    def _are_as_made(self, arrays: Observation) -> bool:
        return [(it.shape, it.flags.writeable) for it in arrays.values()] == self._as_made

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._fields, self._rows)
