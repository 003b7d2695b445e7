"""Decide, once and for the whole kernel, whether the compiled extension is used."""

import os
from importlib import import_module
from pathlib import Path
from types import ModuleType

from durak.search.kernel.sources import FOLDER, checksum
from durak.text import tr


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


def why_plain() -> str:
    """Why the kernel is not compiled, and the command that mends it. Empty if it is compiled."""
    if COMPILED:
        return ""
    from sysconfig import get_path  # not needed on the way to the table

    if os.environ.get("DURAK_KERNEL") == "plain":
        command = "rm Env:DURAK_KERNEL" if os.name == "nt" else "unset DURAK_KERNEL"
        return tr("The compiled search is off. Run: {command}", command=command)
    is_clone = (FOLDER.parents[2] / "setup.py").exists()
    if Path(get_path("include"), "Python.h").exists():
        command = "uv run --reinstall durak" if is_clone else "uv tool install --reinstall ."
        return tr("The search is not compiled. Run: {command}", command=command)
    command = "uv run --managed-python durak" if is_clone else "uv tool install --managed-python ."
    return tr("This Python has no headers. Run: {command}", command=command)
