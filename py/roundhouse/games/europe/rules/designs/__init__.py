"""A board as one piece of data, and the ways in and out. A game on the usual board loads none of it."""
