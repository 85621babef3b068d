"""Hints, reviews and lessons."""
