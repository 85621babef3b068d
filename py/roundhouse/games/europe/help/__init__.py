"""Hints, the review, the guided first game, and the board in words."""
