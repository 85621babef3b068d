"""Railroad Tiles, with the Countryside expansion."""
