"""A grid of cells to paint on, its colours, and the parts that many screens draw."""
