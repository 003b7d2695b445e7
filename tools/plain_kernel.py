"""Run a module with the kernel as plain Python: python -m tools.plain_kernel pytest"""

import runpy
import sys
from importlib.util import spec_from_file_location
from pathlib import Path

KERNEL = Path(__file__).parent.parent / "durak" / "search" / "kernel"


class SourceFinder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        package, _, module = name.rpartition(".")
        if package == "durak.search.kernel":
            return spec_from_file_location(name, KERNEL / f"{module}.py")
        return None


if __name__ == "__main__":
    sys.meta_path.insert(0, SourceFinder)
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
