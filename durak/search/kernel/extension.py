"""Decide, once and for the whole kernel, whether the compiled extension is used."""

import os
from importlib import import_module
from types import ModuleType

from durak.search.kernel.sources import checksum


def _load() -> ModuleType | None:
    """The extension, or None if it is missing, broken, or built from other source than this."""
    if os.environ.get("DURAK_KERNEL") == "plain":
        return None
    try:
        extension = import_module("durak.search.kernel._compiled")
        return extension if checksum() == extension.CHECKSUM else None
    except Exception:  # a stale extension runs old code as it loads, and may raise anything
        return None


EXTENSION = _load()
COMPILED = EXTENSION is not None
