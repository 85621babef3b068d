"""A view in, SVG out."""
