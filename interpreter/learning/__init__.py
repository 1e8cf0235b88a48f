"""Teaches a bot any game by self-play. docs/bots.md tells how."""
