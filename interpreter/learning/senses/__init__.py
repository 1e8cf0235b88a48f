"""What a learned bot notices of a table and of a move: whole numbers, from only what its seat can see."""
