"""A game as text or as a picture."""

from typing import Any

from yendor import _native

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 30}
_FRAME = (*(side * _native.TILE_SIZE for side in _native.MAP_SHAPE), 3)


def check_mode(render_mode: str | None) -> str | None:
    """Returns a mode that exists."""
    if render_mode is not None and render_mode not in METADATA["render_modes"]:
        raise ValueError(f'render_mode must be "ansi", "rgb_array" or None, not {render_mode!r}')
    return render_mode


def render(games: _native.Games, index: int, render_mode: str) -> Any:
    """One game in a mode."""
    return games.text(index) if render_mode == "ansi" else games.picture(index).reshape(_FRAME)
