"""The Textual app. It draws a `View` and sends a `Move`, and decides no rule."""

import os

# Textual would ask for the mouse in pixels, and divide by a window's size, which may be given as 0.
os.environ["TEXTUAL_SMOOTH_SCROLL"] = "0"
