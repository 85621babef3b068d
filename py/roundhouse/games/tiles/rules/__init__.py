"""The rules of Railroad Tiles."""
