"""Screens of text: Help, the log of a game, and a share code."""
