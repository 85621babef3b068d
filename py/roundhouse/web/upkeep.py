"""Letting go of one game before the next. WebAssembly's memory never shrinks, so it must be used again."""

import gc
import sys
from typing import Any

from roundhouse.core.match import Match

_current: list[tuple[str, int]] = []


def turn_to(match: Match[Any, Any]) -> None:
    """If this is another deal than the last, empty every cache that has a limit. The others are small."""
    deal = match.game.about.name, match.seed
    if _current and _current[0] != deal:
        for name, module in list(sys.modules.items()):
            for value in vars(module).values() if name.startswith("roundhouse.") else ():
                if hasattr(value, "cache_info") and value.cache_info().maxsize:
                    value.cache_clear()
        gc.collect()
    _current[:] = [deal]
