from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypedDict, TypeVar, final

import numpy as np
from numpy.typing import NDArray

_T = TypeVar("_T")

ACTIONS: list[tuple[str, str | None, str | None, int | None]]
VARIANTS: list[str]
VERSION: str
MAP_SHAPE: tuple[int, int]
NUM_GLYPHS: int
TILE_SIZE: int
MESSAGE_BYTES: int
INVENTORY_ROWS: int
INVENTORY_FIELDS: list[str]
STATUS_FIELDS: list[str]
CONDITIONS: list[str]
HUNGERS: list[str]
QUESTIONS: list[str]
SLOTS: list[str]
LONGEST_REPLY: int
LONGEST_REPORT: int

class _Task(TypedDict):
    maps: list[str]
    legend: dict[str, str]
    scatter: str
    dark: bool
    depth: int | None
    branch: str
    kit: list[str] | None
    hero_level: int | None
    hit_points: tuple[int, int] | None
    food: int | None
    wanderers: bool
    pet: bool
    goal: dict[str, int]
    seeds: tuple[int, int] | list[int]
    steps: int

class _Request(TypedDict):
    variant: str | list[str]
    actions: str | list[str]
    reward: str | dict[str, float]
    ids: str | None
    task: _Task | None
    hero_class: str | None
    crop_size: int
    max_episode_steps: int | None

class _Transcript(TypedDict):
    seed: int
    entries: bytes
    mark: int
    variant: int
    next_seed: int | None

# Each method with `out` fills the arrays that it finds there, by their names.
@final
class Games:
    def __new__(cls, request: _Request, count: int, threads: int) -> Games: ...
    @property
    def num_actions(self) -> int: ...
    @property
    def seeds(self) -> list[int]: ...
    @property
    def actions(self) -> list[int]: ...
    @property
    def variants(self) -> list[str]: ...
    @property
    def has_begun(self) -> bool: ...
    def reset(
        self, seeds: Sequence[int | None], chosen: Sequence[bool], out: dict[str, NDArray[Any]]
    ) -> None: ...
    def step(
        self,
        actions: NDArray[np.int64],
        autoreset: bool,
        results: dict[str, NDArray[Any]],
        out: dict[str, NDArray[Any]],
    ) -> list[int]: ...
    def step_one(
        self, action: object, out: dict[str, NDArray[Any]]
    ) -> tuple[float, bool, bool, dict[str, Any]]: ...
    def observe(self, out: dict[str, NDArray[Any]]) -> None: ...
    def info(self, index: int) -> dict[str, Any]: ...
    def text(self, index: int) -> str: ...
    def picture(self, index: int) -> NDArray[np.uint8]: ...
    def intentions(self) -> list[str]: ...
    def copy(
        self, sources: list[int], targets: list[int], fork: tuple[str, int] | None
    ) -> None: ...
    def fork(self, how: str, seed: int) -> None: ...
    def transcript(self, index: int) -> _Transcript: ...
    def replay(self, transcript: _Transcript) -> bytes: ...
    def __copy__(self) -> Games: ...

@final
class Recycler:
    def __new__(cls, fields: dict[str, Any], rows: int) -> Recycler: ...
    def take(self) -> dict[str, NDArray[Any]]: ...
    def fill(
        self, write: Callable[..., _T], *arguments: Any
    ) -> tuple[dict[str, NDArray[Any]], _T]: ...

class _ReplayedStep(TypedDict):
    action: int
    reward: float
    terminated: bool
    exact: bool

@final
class Playback:
    FILE_LIMIT: ClassVar[int]
    def __new__(cls, file: bytes, request: _Request) -> Playback: ...
    @property
    def variant(self) -> str: ...
    @property
    def seed(self) -> int: ...
    @property
    def num_actions(self) -> int: ...
    @property
    def commands_left(self) -> int: ...
    def observe(self, out: dict[str, NDArray[Any]]) -> None: ...
    def step(self, out: dict[str, NDArray[Any]]) -> _ReplayedStep | None: ...
    def info(self) -> dict[str, Any]: ...

@final
class Dialogue:
    def __new__(cls, games: Games) -> Dialogue: ...
    def hear(self, games: Games, gist: str) -> tuple[float, bool, bool, bool, bool]: ...
    def report(self, games: Games) -> str: ...
    def forget(self) -> None: ...
    def __copy__(self) -> Dialogue: ...

def prompt(games: Games, goal: str | None) -> str: ...
def gist(reply: str) -> str: ...
def action_number(reply: str) -> int: ...
def reply_for(games: Games, number: int) -> str: ...
def glyph_names(variant: str) -> list[str]: ...
def kind_names(variant: str) -> list[tuple[int, list[str]]]: ...
