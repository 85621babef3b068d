"""Drawings of what lies on the board: track, cities, cubes, names and mainlines."""
