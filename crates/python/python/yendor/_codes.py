"""What the numbers in an observation mean."""

from collections.abc import Mapping
from types import MappingProxyType

from yendor import _native


def _places(names: list[str]) -> Mapping[str, int]:
    return MappingProxyType({name: place for place, name in enumerate(names)})


VARIANTS: tuple[str, ...] = tuple(_native.VARIANTS)
"""The name of every game."""

NUM_GLYPHS: int = _native.NUM_GLYPHS
"""One more than the highest glyph id: the size of an embedding."""

STATUS = _places(_native.STATUS_FIELDS)
"""The place of each field of the status: ``obs["status"][STATUS["hp"]]``."""

INVENTORY = _places(_native.INVENTORY_FIELDS)
"""The column of each field of the inventory, whose rows are the letters ``a`` to ``z``."""

CONDITIONS: tuple[str, ...] = tuple(_native.CONDITIONS)
"""The name of each bit of the status field ``conditions``, from the lowest."""

HUNGERS: tuple[str, ...] = tuple(_native.HUNGERS)
"""The name of each value of the status field ``hunger``."""

QUESTIONS: tuple[str, ...] = tuple(_native.QUESTIONS)
"""The name of each value of the status field ``question``."""

SLOTS: tuple[str, ...] = tuple(_native.SLOTS)
"""The name of each value of the inventory field ``slot``."""


def glyph_names(variant: str = "5.4") -> tuple[str, ...]:
    """The name of each glyph id in a variant, or in ``"shared"``. That of an unused id is empty."""
    return tuple(_native.glyph_names(variant))


def kind_names(variant: str = "5.4") -> dict[int, tuple[str, ...]]:
    """For the glyph of each class of item, the name of each value of the field ``kind``."""
    return {glyph: ("unknown", *names) for glyph, names in _native.kind_names(variant)}
