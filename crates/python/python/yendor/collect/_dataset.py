"""Putting episodes together as a Minari dataset, which appears whole or not at all."""

import io
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium

import yendor
from yendor import _extras
from yendor.collect._episodes import GROUP


class Summary(NamedTuple):
    """A dataset that has been stored."""

    path: Path
    episodes: int
    steps: int
    size: int
    """In bytes."""
    successes: int | None
    """In a task, the episodes that reached its goal."""


def store(
    dataset_id: str,
    env: gymnasium.Env[Any, Any],
    episodes: Iterable[bytes],
    metadata: Mapping[str, Any],
) -> Summary:
    """Stores the episodes of an environment. It checks all that it can before it takes any."""
    minari = _extras.require("minari", extra="minari")
    h5py = _extras.require("h5py", extra="minari")
    _extras.require("PIL", extra="minari")
    parts = minari.dataset.minari_dataset.DATASET_ID_RE.fullmatch(dataset_id)
    if not parts or parts["version"] is None:
        raise ValueError(f"a dataset's id is like yendor/bot-v0, not {dataset_id!r}")
    path: Path = minari.storage.get_dataset_path(dataset_id)
    _refuse_to_overwrite(path)

    # Minari does not look into hidden folders, so even a kill leaves nothing that it would open.
    root = minari.storage.get_dataset_path().absolute()
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=root) as scratch:
        data = Path(scratch, "dataset", "data")
        data.parent.mkdir()
        storage = minari.dataset.minari_storage.MinariStorage.new(
            data, env.observation_space, env.action_space, env.spec, "hdf5", jpeg_encoding=False
        )
        count = steps = 0
        successes = None
        main = data / "main_data.hdf5"
        with h5py.File(main, "w", libver="v110", track_order=True) as file:
            for episode in episodes:
                name = f"episode_{count}"
                with h5py.File(io.BytesIO(episode)) as source:
                    file.copy(source[GROUP], name)
                file[name].attrs["id"] = count
                steps += int(file[name].attrs["total_steps"])
                if "is_success" in file[name].attrs:
                    successes = (successes or 0) + int(file[name].attrs["is_success"])
                count += 1
        size = main.stat().st_size
        storage.update_metadata(
            {
                **metadata,
                "dataset_id": dataset_id,
                "minari_version": minari.__version__,
                "yendor_version": yendor.__version__,
                "total_episodes": count,
                "total_steps": steps,
                "dataset_size": storage.get_size(),
            }
        )
        namespace = parts["namespace"]
        if namespace and namespace not in minari.namespace.list_local_namespaces():
            minari.namespace.create_namespace(namespace)
        _refuse_to_overwrite(path)
        data.parent.rename(path)
    return Summary(path, count, steps, size, successes)


def _refuse_to_overwrite(path: Path) -> None:
    if path.exists():
        raise FileExistsError(f"{path} exists already; choose another id or version")
