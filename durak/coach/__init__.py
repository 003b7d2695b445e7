"""Hints and reviews. A move is judged only by what its player could know."""
