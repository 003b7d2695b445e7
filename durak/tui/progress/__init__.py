"""History, the progress charts, and examples of mistakes."""
