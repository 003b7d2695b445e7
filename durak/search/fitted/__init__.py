"""The weights that were fitted by self-play, and the code that reads them."""
