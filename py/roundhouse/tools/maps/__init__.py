"""The tools that make the boards from Natural Earth outlines. They need the `maps` extra."""
