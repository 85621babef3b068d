"""The rules: positions, actions, and a file for each phase of play."""
