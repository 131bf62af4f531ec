"""One episode as Minari stores it, but compressed, which Minari's own writer does not do."""

import io
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from yendor import Observation, _extras

GROUP = "episode"
# The observations are held plain only until there are this many bytes of them.
_BLOCK_BYTES = 1 << 20


class Step(NamedTuple):
    """An action, and what came of it."""

    action: int
    notes: Mapping[str, bytes | bool]
    """What the episode's ``infos`` are to say of it."""
    reward: float
    terminated: bool
    observation: Observation
    repeats: int = 1


def shorten_waits(steps: Iterable[Step], waits: Container[int], longest: int) -> Iterator[Step]:
    """Keeps so many steps of each wait. The last of them stands for the rest as well."""
    held, length = None, 0
    for step in steps:
        if held is None:
            held, length = step, 1
            continue
        goes_on = step.action in waits and (step.action, step.notes) == (held.action, held.notes)
        length = length + 1 if goes_on else 1
        if length > longest:
            held = step._replace(reward=held.reward + step.reward, repeats=held.repeats + 1)
        else:
            yield held
            held = step
    if held is not None:
        yield held


class EpisodeFile:
    """An HDF5 file in memory, which holds one episode as the group :data:`GROUP`."""

    def __init__(self, first: Observation, steps: Iterable[Step]) -> None:
        h5py = _extras.require("h5py", extra="minari")
        self._bytes = io.BytesIO()
        self._file = h5py.File(self._bytes, "w", libver="v110")
        self._group = self._file.create_group(GROUP)
        self._rows = max(1, _BLOCK_BYTES // sum(array.nbytes for array in first.values()))
        self._write(first, steps)

    def _write(self, first: Observation, steps: Iterable[Step]) -> None:
        block = [first]
        actions, rewards, repeats, terminations = [], [], [], []
        notes: dict[str, list[bytes | bool]] = {}
        for step in steps:
            if len(block) == self._rows:
                self._flush(block)
            block.append(step.observation)
            actions.append(step.action)
            rewards.append(step.reward)
            repeats.append(step.repeats)
            terminations.append(step.terminated)
            for name, note in step.notes.items():
                notes.setdefault(name, []).append(note)
        self._flush(block)

        truncations = np.zeros(len(actions), bool)
        truncations[-1] = not terminations[-1]
        self._append("actions", np.array(actions, np.int64))
        self._append("rewards", np.array(rewards, np.float64))
        self._append("terminations", np.array(terminations, bool))
        self._append("truncations", truncations)
        # Minari has an info for each observation, so a blank goes with the last.
        for name, values in {**notes, "repeats": repeats}.items():
            array = np.array(values)
            self._append(f"infos/{name}", np.append(array, np.zeros(1, array.dtype)))
        self._group.attrs["total_steps"] = len(actions)

    def _flush(self, block: list[Observation]) -> None:
        for name in block[0]:
            self._append(f"observations/{name}", np.stack([it[name] for it in block]))
        block.clear()

    def _append(self, name: str, rows: NDArray[Any]) -> None:
        if name in self._group:
            stored = self._group[name]
            stored.resize(len(stored) + len(rows), axis=0)
            stored[-len(rows) :] = rows
            return
        self._group.create_dataset(
            name,
            data=rows,
            chunks=rows.shape,
            maxshape=(None, *rows.shape[1:]),
            compression="gzip",
            shuffle=True,
        )

    def finish(self, metadata: Mapping[str, Any]) -> bytes:
        """The bytes of the file, with what Minari is to know of the whole episode."""
        self._group.attrs.update(metadata)
        self._file.close()
        return self._bytes.getvalue()
