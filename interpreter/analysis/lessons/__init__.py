"""What a learned bot tells of its game: whether it is fair, how far to trust that, and how to play it."""
