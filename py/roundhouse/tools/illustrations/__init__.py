"""The worked examples in the rules, drawn with the games' own pieces. `make pictures` writes them."""

from importlib import import_module

from roundhouse import games
from roundhouse.tools.site.sources import ROOT

FOLDER = ROOT / "docs" / "rules" / "pictures"


def drawn(game: str) -> dict[str, str]:
    """A game's pictures, as SVG by file name."""
    examples = import_module(f"{__name__}.{game}").EXAMPLES
    return {f"{game}-{example.__name__.replace('_', '-')}.svg": example().svg() for example in examples}


def write() -> None:
    pictures = {name: svg for game in games.NAMES for name, svg in drawn(game).items()}
    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.glob("*.svg"):
        old.unlink()
    for name, svg in pictures.items():
        (FOLDER / name).write_text(svg, encoding="utf-8", newline="\n")
    print(f"Wrote {len(pictures)} pictures to {FOLDER}.")
