"""Why one move is better than another. Each file of claims covers one side of the game."""
