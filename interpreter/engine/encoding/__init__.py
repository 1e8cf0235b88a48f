"""A game in numbers, for programs that learn: what a seat knows as a vector, and a number for each move."""
