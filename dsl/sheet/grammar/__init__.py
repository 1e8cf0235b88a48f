"""English as data, and the last step, which turns it into sentences and lists. It knows nothing of card games."""
