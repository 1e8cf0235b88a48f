"""What playing a game many times tells about its rules."""
