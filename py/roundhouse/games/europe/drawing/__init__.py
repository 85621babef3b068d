"""A view goes in and SVG comes out: track, cities, cubes, names, mainlines and cards."""
