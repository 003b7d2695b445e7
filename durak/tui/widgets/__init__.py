"""The canvas as a widget, and Textual's own widgets as the screens use them."""
