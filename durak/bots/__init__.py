"""The built-in bots and their styles, and finding any bot by its name."""
