"""The table: its screen, its pace, and each part of its picture."""
