"""Install and test the project on Windows' Python, under Wine: uv run -m tools.wine

It needs `wine` (Debian's packages wine and wine64) and `micromamba`, which fetches a Windows
Python from conda-forge. The install fetches Zig's compiler, but Wine up to 10 lacks a file lock
that Zig needs. The kernel is then plain, as the printed version says.
"""

import argparse
import os
import runpy
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

from tools import ROOT
from tools.packaging_steps import installed_version, run, unpack_sdist, uv

PYTHON_VERSION = "3.11"
WINDOWS_ONLY = ["colorama"]
"""pytest needs it on Windows, but pip chooses what to download by the system that it runs on."""


def windows_python(folder: Path) -> Path:
    if not (folder / "python.exe").exists():
        options = ["--yes", "--platform=win-64", "--channel=conda-forge", f"--prefix={folder}"]
        run("micromamba", "create", *options, f"python={PYTHON_VERSION}")
    return folder / "python.exe"


def download_wheels(folder: Path) -> None:
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    requirements = [
        *pyproject["build-system"]["requires"],
        *pyproject["project"]["dependencies"],
        *pyproject["project"]["optional-dependencies"]["test"],
        runpy.run_path(str(ROOT / "setup.py"))["ZIG"],
        *WINDOWS_ONLY,
    ]
    windows = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    run(uv(), "tool", "run", "pip", "download", *windows, "--dest", folder, *requirements)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pytest", default="", help='its arguments, as in --pytest="-x tests/cli"')
    parser.add_argument(
        "--folder", type=Path, default=ROOT / "build" / "wine", help="keeps Python and Wine's drive"
    )
    options = parser.parse_args()
    folder = options.folder.resolve()
    tree = folder / "source"
    unpack_sdist(tree)
    download_wheels(folder / "wheels")
    base_python = windows_python(folder / "python")
    os.environ.update(
        WINEPREFIX=str(folder / "drive"),
        WINEDEBUG="-all",
        WINEPATH=str(folder / "python" / "Library" / "bin"),
    )
    python = folder / "venv" / "Scripts" / "python.exe"
    if not python.exists():
        run("wine", base_python, "-m", "venv", "venv", cwd=folder)
    offline = ["--no-index", "--find-links=../wheels"]
    run("wine", python, "-m", "pip", "install", *offline, "-e", ".[test]", cwd=tree)
    print(installed_version("wine", python, cwd=folder), flush=True)

    # The output comes by a pipe, which Wine passes on whatever ours is connected to.
    command = ["wine", str(python), "-u", "-m", "pytest", "-q", *shlex.split(options.pytest)]
    with subprocess.Popen(
        command, cwd=tree, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as pytest:
        assert pytest.stdin and pytest.stdout
        pytest.stdin.close()
        while output := os.read(pytest.stdout.fileno(), 4096):
            print(output.decode(errors="replace"), end="", flush=True)
    return pytest.returncode


if __name__ == "__main__":
    sys.exit(main())
