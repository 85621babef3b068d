"""Hints, reviews, lessons, and the board in words."""
