"""Rail Baron, with the Seattle Rules."""
