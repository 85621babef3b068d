"""Measuring the figures that the docs give."""
