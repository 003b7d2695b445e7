"""The Textual app. It draws a `View` and sends a `Move`, and decides no rule."""
