"""Policies: the baselines, finding one by name, and what it is called with."""

import functools
import importlib
import importlib.util
import inspect
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from yendor import Observation, RogueEnv

Policy: TypeAlias = Callable[..., SupportsIndex]
"""A function of an observation, and of any of ``mask``, ``env``, ``memory`` and ``rng``."""

_OFFERED = ("mask", "env", "memory", "rng")


class PolicyError(RuntimeError):
    """A policy raised an exception, or returned something that is no action."""


def random_play(_: Observation, mask: NDArray[np.bool_], rng: np.random.Generator) -> int:
    """Any action that the mask allows, each as likely as another."""
    allowed = np.flatnonzero(mask)
    return int(allowed[rng.integers(len(allowed))])


def bot(_: Observation, env: RogueEnv) -> int:
    """What the built-in bot would do."""
    return env.expert_action()


def parameters_of(policy: Policy) -> list[str]:
    """What a policy asks for, besides the observation."""
    if not callable(policy):
        raise TypeError(f"a policy must be a function, not {policy!r}")
    signature = inspect.signature(policy)
    asked = [name for name in list(signature.parameters)[1:] if name in _OFFERED]
    try:
        signature.bind(None, **dict.fromkeys(asked))
    except TypeError as error:
        offered = ", ".join(_OFFERED)
        wanted = f"a policy takes an observation, and then any of {offered} by name"
        raise TypeError(f"{wanted}: {error}") from None
    return asked


def describe(error: BaseException) -> str:
    """An exception and the line that raised it, in one line."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({frame.filename}, line {frame.lineno})"


@contextmanager
def isolated(seed: int) -> Iterator[None]:
    """Seeds the global generators for a policy's code, and puts them back afterwards.

    What the code prints goes to standard error, where it cannot spoil a table or JSON.
    """
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(sys.stderr))
        stack.callback(random.setstate, random.getstate())
        random.seed(seed)
        stack.callback(np.random.set_state, np.random.get_state())  # noqa: NPY002
        np.random.seed(divmod(seed, 2**32))  # noqa: NPY002
        if torch := sys.modules.get("torch"):
            gpus = range(torch.cuda.device_count()) if torch.cuda.is_initialized() else []
            stack.enter_context(torch.random.fork_rng(gpus))
            torch.manual_seed(seed)
            # The order of a sum, and so its last bit, depends on the number of threads.
            stack.callback(torch.set_num_threads, torch.get_num_threads())
            torch.set_num_threads(1)
        yield


@functools.cache
def load(name: str) -> Policy:
    """The policy that ``module:name`` or ``file.py:name`` stands for."""
    source, _, attribute = name.rpartition(":")
    if not source or not attribute:
        raise ValueError(f"a policy is named as module:name or file.py:name, not {name!r}")
    if source.endswith(".py") and not Path(source).is_file():
        raise ValueError(f"there is no file {source}")
    try:
        with isolated(0):
            module = _import(source)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{source}.".startswith(f"{error.name}."):
            raise ValueError(f"there is no module {source}") from None
        raise PolicyError(f"importing {source} raised {describe(error)}") from error
    if not hasattr(module, attribute):
        raise ValueError(f"{source} has no {attribute!r}")
    policy: Policy = getattr(module, attribute)
    return policy


def _import(source: str) -> Any:
    if not source.endswith(".py"):
        return importlib.import_module(source)
    path = Path(source).resolve()
    # As for a script, the modules beside it can be imported.
    sys.path.insert(0, str(path.parent))
    spec = importlib.util.spec_from_file_location(f"_yendor_policy_{path.stem}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
