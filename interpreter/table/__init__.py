"""People at play."""
