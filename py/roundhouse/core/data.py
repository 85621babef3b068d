"""Reading the data files that sit beside a game's code, in a folder or in the page's archive."""

import json
import pkgutil
from typing import Any

from roundhouse.core.errors import BadData


def parse_toml(text: str, name: str) -> dict[str, Any]:
    import tomllib  # the page needs it only for a player's own board, and it is slow to import

    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except tomllib.TOMLDecodeError as error:
        raise BadData(f"{name} is not valid TOML: {error}") from None


def read_text(package: str, name: str) -> str:
    """The file `data/<name>` of a game's package."""
    return (pkgutil.get_data(package, f"data/{name}") or b"").decode("utf-8-sig")


def read_toml(package: str, name: str) -> dict[str, Any]:
    """The site build ships each TOML file as JSON, which the page reads many times faster."""
    try:
        return dict(json.loads(read_text(package, f"{name}.json")))
    except OSError:
        return parse_toml(read_text(package, name), name)
