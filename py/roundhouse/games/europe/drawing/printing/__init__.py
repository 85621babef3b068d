"""How a board is printed. The page imports this only for a board that has no backdrop made beforehand."""
