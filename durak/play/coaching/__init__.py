"""The coach at the table: hints, the tutor, and questions about a move."""
