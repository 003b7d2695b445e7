"""The ways to play, one to a file."""
