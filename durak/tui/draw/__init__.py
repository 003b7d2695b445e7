"""Painting on a canvas of cells. Nothing here knows of Textual events or keeps any state."""
