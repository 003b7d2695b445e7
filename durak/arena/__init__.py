"""Tournaments between bots, and their statistics."""
