"""Hints, reviews and the lesson. A move is judged only by what its player could know."""
