"""Making Europe's puzzles: see docs/daily.md."""
