"""What the scripts that install the project share."""

import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import ROOT


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    """Run a command and return its output, which is shown only if it fails."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        print(done.stdout, file=sys.stderr)
        done.check_returncode()
    return done.stdout


def uv() -> str:
    """The full path of uv, which `uv run` leaves in the environment."""
    return os.environ.get("UV", "uv")


def installed_version(*python: str | Path, cwd: Path) -> str:
    """What `durak --version` prints, in English, when this Python runs it."""
    return run(*python, "-m", "durak", "--lang=en", "--version", cwd=cwd).strip()


def unpack_sdist(tree: Path) -> None:
    """Build the source distribution, and put its contents in place of the folder `tree`."""
    shutil.rmtree(tree, ignore_errors=True)
    tree.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        run(uv(), "build", "--sdist", "--out-dir", folder)
        (archive,) = Path(folder).glob("*.tar.gz")
        with tarfile.open(archive) as sdist:
            sdist.extractall(folder, filter="data")
        shutil.move(Path(folder, archive.name.removesuffix(".tar.gz")), tree)
