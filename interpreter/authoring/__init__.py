"""The tools of whoever writes a game: starting one, judging a showdown, and writing and following examples."""
