"""The terminal itself: raw input, signals, and every way of stopping."""
