"""Install the project in several ways, and test each: python -m tools.installs [WAY ...]

Each way builds a wheel from the source distribution, installs it in an environment of its own,
and runs the source distribution's tests on what the wheel holds.
"""

from __future__ import annotations

import argparse
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from zipfile import ZipFile

from tools import ROOT
from tools.packaging_steps import run, unpack_sdist, virtual_environment


@dataclass(frozen=True)
class Way:
    about: str
    variables: dict[str, str] = field(default_factory=dict)
    """Set while the wheel is built."""
    compiled: bool = True
    lowest: bool = False
    built_by_this_python: bool = False


WAYS = {
    "newest": Way("the newest version of each dependency"),
    "lowest": Way("the lowest version of each that pyproject.toml allows", lowest=True),
    "uncompiled": Way("with no C compiler", {"CC": "no-such-compiler"}, compiled=False),
    "portable": Way("with standard C for the bit tricks", {"CFLAGS": "-DDURAK_PORTABLE"}),
    "clang": Way("built by clang", {"CC": "clang"}),
    "one-wheel": Way("built by this Python, and run by --python", built_by_this_python=True),
}


def pin_to_lowest(pyproject: Path) -> None:
    """Turn each requirement such as "rich>=14.2,<15" into "rich==14.2"."""
    text = pyproject.read_text(encoding="utf-8")
    pyproject.write_text(re.sub(r'"([\w-]+)>=([\d.]+)[^"]*"', r'"\1==\2"', text), encoding="utf-8")


def install(way: Way, python: Path, tree: Path) -> None:
    if way.lowest:
        pin_to_lowest(tree / "pyproject.toml")
    builder = sys.executable if way.built_by_this_python else python
    run(builder, "-m", "pip", "wheel", "--no-deps", "-w", "dist", ".", cwd=tree, env=way.variables)
    (wheel,) = tree.glob("dist/*.whl")
    run(python, "-m", "pip", "uninstall", "--yes", "durak-tui", cwd=tree.parent)
    upgrade = ("--upgrade", "--upgrade-strategy=eager")
    run(python, "-m", "pip", "install", *upgrade, f"{wheel}[test]", cwd=tree.parent)
    # The tests import `durak` from beside them, so put the wheel's copy there.
    shutil.rmtree(tree / "durak")
    with ZipFile(wheel) as archive:
        archive.extractall(tree, [name for name in archive.namelist() if name.startswith("durak/")])
    print(wheel.name, *run(python, "-m", "pip", "list", "--format=freeze").split(), flush=True)


def passes(way: Way, base_python: str, folder: Path, pytest_arguments: list[str]) -> bool:
    tree = folder / "source"
    unpack_sdist(tree)
    python = virtual_environment(folder / "venv", base_python)
    install(way, python, tree)
    version = run(python, "-m", "durak", "--version", cwd=folder, env={"LC_ALL": "C.UTF-8"})
    print(version.strip(), flush=True)
    if ("(compiled kernel)" in version) != way.compiled:
        return False
    return subprocess.call([python, "-m", "pytest", "-q", *pytest_arguments], cwd=tree) == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", metavar="WAY", help=f"any of {', '.join(WAYS)}")
    parser.add_argument("--python", default=sys.executable, help="the Python to install on")
    parser.add_argument("--pytest", default="", help='its arguments, as in --pytest="-x tests/cli"')
    parser.add_argument(
        "--folder", type=Path, default=ROOT / "build" / "installs", help="keeps the environments"
    )
    options = parser.parse_args()
    if unknown := [name for name in options.ways if name not in WAYS]:
        parser.error(f"there is no way called {unknown[0]}")
    version = run(options.python, "--version").split()[1]
    failed = []
    for name in options.ways or WAYS:
        print(f"\nPython {version}, {name}: {WAYS[name].about}", flush=True)
        folder = options.folder.resolve() / f"{version}-{name}"
        if not passes(WAYS[name], options.python, folder, shlex.split(options.pytest)):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
