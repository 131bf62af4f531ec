"""Checks of the types of arguments. The games check what the values mean."""

import math
import operator
import sys
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

SEEDS = 2**64


def whole(name: str, value: Any, least: int, most: int) -> int:
    """Checks an integer."""
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {value}")
    return operator.index(value)


def seed(name: str, value: Any) -> int:
    """Checks a seed."""
    return whole(name, value, 0, SEEDS - 1)


def actions(numbers: NDArray[Any]) -> NDArray[np.int64]:
    """Checks an array of actions."""
    if numbers.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {numbers.dtype}")
    if numbers.dtype.kind == "u" and numbers.max() > sys.maxsize:
        raise ValueError(f"there is no action {numbers.max()}")
    return numbers.astype(np.int64, copy=False)


def flag(name: str, value: Any) -> bool:
    """Checks a boolean."""
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def text(name: str, value: Any) -> str:
    """Checks a string."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    value.encode()  # Refuses half of a surrogate pair.
    return value


def texts(name: str, value: Any) -> list[str]:
    """Checks a list of strings."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise TypeError(f"{name} must be a list of strings, not {value!r}")
    return [text(f"each of {name}", it) for it in value]


def names(name: str, value: Any) -> str | list[str]:
    """Checks a string, or a list of them."""
    if isinstance(value, bytes) or not isinstance(value, Iterable):
        raise TypeError(f"{name} must be a string or a list of them, not {value!r}")
    return text(name, value) if isinstance(value, str) else texts(name, value)


def mapping(name: str, value: Any) -> dict[str, Any]:
    """Checks a dictionary whose keys are strings."""
    if not isinstance(value, Mapping):
        raise TypeError(f"{name} must be a dictionary, not {value!r}")
    return {text(f"each key of {name}", key): it for key, it in value.items()}


def weights(name: str, value: Any) -> str | dict[str, float]:
    """Checks the name of a figure, or a weight for each of several."""
    if isinstance(value, str):
        return value
    if not isinstance(value, Mapping):
        raise TypeError(f"{name} must be a string or a dictionary of weights, not {value!r}")
    for key, weight in value.items():
        if not isinstance(weight, int | float | np.integer | np.floating):
            raise TypeError(f"the weight of {key!r} must be a number, not {weight!r}")
        if not math.isfinite(weight):
            raise ValueError(f"the weight of {key!r} must be finite, not {weight}")
    return {key: float(weight) for key, weight in mapping(name, value).items()}


def reset_options(options: Mapping[str, Any] | None, known: Iterable[str] = ()) -> None:
    """Refuses an option of ``reset`` that would otherwise be ignored."""
    if options is not None and not isinstance(options, Mapping):
        raise TypeError(f"options must be a dictionary, not {options!r}")
    if unknown := [name for name in options or () if name not in known]:
        raise ValueError(f"reset() has no option {unknown[0]!r}")
