"""Games as text: one game as JSON, and files of them."""
