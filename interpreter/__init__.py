"""Run card games."""
