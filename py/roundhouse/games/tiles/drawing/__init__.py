"""Drawing tiles and figures. Routes and land turn with a tile; all that stands on it stays upright."""
