"""What every game shares: the rules protocol, a match, chance, save codes and page parts."""
