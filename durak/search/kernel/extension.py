"""Decide, once and for the whole kernel, whether the compiled extension is used."""

import os
from importlib import import_module

from durak.search.kernel.sources import checksum


def _is_usable() -> bool:
    """It must load, and must have been built from the source that lies beside it."""
    if os.environ.get("DURAK_KERNEL") == "plain":
        return False
    try:
        return bool(checksum() == import_module("durak.search.kernel._compiled").CHECKSUM)
    except Exception:  # a stale extension runs old code as it loads, and may raise anything
        return False


COMPILED = _is_usable()
