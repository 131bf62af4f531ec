"""The packages that only some uses need."""

import importlib
from typing import Any


def require(module: str, *, extra: str) -> Any:
    """Imports a module, or says which of the package's extras brings it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        remedy = f"install yendor with its extra: pip install './crates/python[{extra}]'"
        raise ImportError(f"this needs {module} ({error}); {remedy}") from error
