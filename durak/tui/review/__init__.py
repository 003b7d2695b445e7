"""Screens that explain moves: the review, its list of moves, and the ways to study one."""
