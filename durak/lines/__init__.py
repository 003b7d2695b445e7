"""The text mode: the whole game as plain lines, for screen readers, dumb terminals and scripts."""
