"""The files that the compiled kernel is made from. `setup.py` reads this too."""

from pathlib import Path
from zlib import crc32

FOLDER = Path(__file__).parent
MODULES = (
    "pack",
    "position",
    "choices",
    "multiplayer",
    "features",
    "networks",
    "solver",
    "sampler",
    "tree",
    "playouts",
    "lessons",
)
"""Those that are compiled, each after the ones that it uses."""
FILES = (
    *("constants.py", "bits.h", "bits.pxd", "layers.h", "layers.pxd"),
    *(module + suffix for module in MODULES for suffix in (".py", ".pxd")),
)


def checksum() -> int:
    """The extension carries this number, which tells whether it was built from these files."""
    return crc32(b"".join((FOLDER / name).read_bytes() for name in FILES))
