"""Writing a file so that it is whole or as it was, whenever the program is stopped."""

import os
from contextlib import nullcontext, suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    target = path.resolve()  # a link stays a link
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f"{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        rename_synced(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def rename_synced(draft: Path, target: Path) -> None:
    """Rename a file, and return once its contents and its new name would survive a power cut."""
    sync(draft)
    draft.replace(target)
    sync(target.parent)


def sync(path: Path) -> None:
    """Wait until a file or a folder is on the disk. Not every system can sync a folder."""
    with suppress(OSError) if path.is_dir() else nullcontext():
        descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
