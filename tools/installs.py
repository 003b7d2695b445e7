"""Install the project in several ways, and test each: uv run -m tools.installs [WAY ...]

Each way builds a wheel from the source distribution, installs it in an environment of its own,
and runs the source distribution's tests on what the wheel holds.
"""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from tools.packaging_steps import installed_version, run, unpack_sdist, uv


@dataclass(frozen=True)
class Way:
    about: str
    variables: dict[str, str] = field(default_factory=dict)
    """Set while the wheel is built."""
    compiled: bool = True
    lowest: bool = False
    built_by_this_python: bool = False


NO_COMPILER = {"CC": "no-such-compiler", "PATH": os.devnull}
WAYS = {
    "newest": Way("the newest version of each dependency"),
    "lowest": Way("the lowest version of each that pyproject.toml allows", lowest=True),
    "zig": Way("with no C compiler, so that Zig's is fetched", NO_COMPILER),
    "lowest-zig": Way("the same, with the lowest versions", NO_COMPILER, lowest=True),
    "uncompiled": Way("with the plain kernel", {"DURAK_COMPILER": "none"}, compiled=False),
    "portable": Way("with standard C for the bit tricks", {"CFLAGS": "-DDURAK_PORTABLE"}),
    "clang": Way("built by clang", {"CC": "clang"}),
    "one-wheel": Way("built by this Python, and run by --python", built_by_this_python=True),
}


def pin_to_lowest(path: Path) -> None:
    """Turn each requirement such as "rich>=14.2,<15" into "rich==14.2"."""
    text = path.read_text(encoding="utf-8")
    path.write_text(re.sub(r'"([\w-]+)>=([\d.]+)[^"]*"', r'"\1==\2"', text), encoding="utf-8")


def install(way: Way, python: str, tree: Path) -> Path:
    """Build a wheel in `tree`, install it in a new environment, and return that one's Python."""
    if way.lowest:
        pin_to_lowest(tree / "pyproject.toml")
        pin_to_lowest(tree / "setup.py")
    builder = sys.executable if way.built_by_this_python else python
    run(uv(), "build", "--wheel", "--python", builder, cwd=tree, env=way.variables)
    (wheel,) = tree.glob("dist/*.whl")
    venv = tree.parent / "venv"
    run(uv(), "venv", "--python", python, venv, cwd=tree.parent)
    installed = run(uv(), "pip", "install", "--python", venv, f"{wheel}[test]", cwd=tree.parent)
    # The tests import `durak` from beside them, so put the wheel's copy there.
    shutil.rmtree(tree / "durak")
    with ZipFile(wheel) as archive:
        archive.extractall(tree, [name for name in archive.namelist() if name.startswith("durak/")])
    print(wheel.name, *re.findall(r"\S+==\S+", installed), flush=True)
    return venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def passes(way: Way, base_python: str, pytest_arguments: list[str]) -> bool:
    with TemporaryDirectory() as folder:
        tree = Path(folder, "source")
        unpack_sdist(tree)
        python = install(way, base_python, tree)
        version = installed_version(python, cwd=tree.parent)
        print(version, flush=True)
        if ("(compiled kernel)" in version) != way.compiled:
            return False
        return subprocess.call([python, "-m", "pytest", "-q", *pytest_arguments], cwd=tree) == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", metavar="WAY", help=f"any of {', '.join(WAYS)}")
    parser.add_argument("--python", default=sys.executable, help="the Python to install on")
    parser.add_argument("--pytest", default="", help='its arguments, as in --pytest="-x tests/cli"')
    options = parser.parse_args()
    if unknown := [name for name in options.ways if name not in WAYS]:
        parser.error(f"there is no way called {unknown[0]}")
    version = run(options.python, "--version").split()[1]
    failed = []
    for name in options.ways or WAYS:
        print(f"\nPython {version}, {name}: {WAYS[name].about}", flush=True)
        if not passes(WAYS[name], options.python, shlex.split(options.pytest)):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
