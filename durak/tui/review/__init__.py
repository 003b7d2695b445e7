"""Screens that explain moves: the review, a move's faults, and best play."""
