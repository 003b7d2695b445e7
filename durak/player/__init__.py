"""A series of games, the rating and the statistics: plain values that touch no disk."""
