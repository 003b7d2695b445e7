"""The built-in bots, one to a file, and finding any bot by its name."""
