"""Worlds that agree with all that a seat has seen, made from its view alone by playing the game again."""
