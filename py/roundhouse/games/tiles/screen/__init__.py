"""The controls of Railroad Tiles."""

from roundhouse.games.tiles.screen.table import Table

__all__ = ["Table"]
