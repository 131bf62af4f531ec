from collections.abc import Sequence
from typing import Any, TypedDict, final

import numpy as np
from numpy.typing import NDArray

ACTIONS: list[tuple[str, str | None, str | None, int | None]]
VARIANTS: list[str]
VERSION: str
MAP_SHAPE: tuple[int, int]
NUM_GLYPHS: int
MESSAGE_BYTES: int
INVENTORY_ROWS: int
INVENTORY_FIELDS: list[str]
STATUS_FIELDS: list[str]
CONDITIONS: list[str]
HUNGERS: list[str]
QUESTIONS: list[str]
SLOTS: list[str]

class _Request(TypedDict):
    variant: str
    actions: str
    reward: str
    hero_class: str | None
    crop_size: int
    max_episode_steps: int | None

class _Transcript(TypedDict):
    seed: int
    entries: bytes
    mark: int

# Each method with `out` fills the arrays that it finds there, by their names.
@final
class Games:
    def __new__(cls, request: _Request, count: int, threads: int) -> Games: ...
    @property
    def num_actions(self) -> int: ...
    @property
    def seeds(self) -> list[int]: ...
    @property
    def has_begun(self) -> bool: ...
    def reset(
        self, seeds: Sequence[int | None], chosen: Sequence[bool], out: dict[str, NDArray[Any]]
    ) -> None: ...
    def step(
        self, actions: NDArray[np.int64], autoreset: bool, out: dict[str, NDArray[Any]]
    ) -> None: ...
    def step_one(self, action: object, out: dict[str, NDArray[Any]]) -> tuple[float, bool]: ...
    def observe(self, out: dict[str, NDArray[Any]]) -> None: ...
    def info(self, index: int) -> dict[str, Any]: ...
    def text(self, index: int) -> str: ...
    def transcript(self, index: int) -> _Transcript: ...
    def replay(self, transcript: _Transcript) -> bytes: ...
    def __copy__(self) -> Games: ...

def glyph_names(variant: str) -> list[str]: ...
def kind_names(variant: str) -> list[tuple[int, list[str]]]: ...
