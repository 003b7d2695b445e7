"""Setting up a position, and trying moves from it."""
