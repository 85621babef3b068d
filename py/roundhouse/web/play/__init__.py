"""A game being played here: seats, undo and computer players. It needs no browser."""
