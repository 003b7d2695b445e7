"""What we need of Textual and can reach only by its private names."""

from __future__ import annotations

from textual._styles_cache import StylesCache


def forget_painted_rows() -> None:
    """Textual caches a method by its instance, which keeps the rows of closed screens alive."""
    StylesCache.get_inner_outer.cache_clear()
