"""From a checked program to a running game."""
