"""The course of a game with no screen: turns, saving, take-backs and the ways to play."""
