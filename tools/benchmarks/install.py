"""The CPU time of `pip install .`: python -m tools.benchmarks.install [COMMIT] [--runs 3]

It installs HEAD and an earlier commit in turn, each from a clean copy into a new environment.
The time is that of pip and all that it starts. POSIX only.
"""

from __future__ import annotations

import argparse
import os
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.packaging_steps import run, virtual_environment

FIRST_RELEASE = "1a3c458"


def cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def install_seconds(commit: str) -> float:
    with TemporaryDirectory() as name:
        folder = Path(name)
        run("git", "archive", "--prefix=source/", "--output", folder / "source.tar", commit)
        run("tar", "-xf", "source.tar", cwd=folder)
        python = virtual_environment(folder / "venv")
        started = cpu_of_children()
        run(python, "-m", "pip", "install", ".", cwd=folder / "source")
        seconds = cpu_of_children() - started
        version = run(python, "-m", "durak", "--version", cwd=folder, env={"LC_ALL": "C.UTF-8"})
    if "(compiled kernel)" not in version:
        raise SystemExit(f"{commit} was installed without its compiled kernel")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=FIRST_RELEASE)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    ratios = []
    for _ in range(options.runs):
        ours, theirs = install_seconds("HEAD"), install_seconds(options.commit)
        ratios.append(ours / theirs)
        print(f"HEAD {ours:.1f} s, {options.commit} {theirs:.1f} s: {ratios[-1]:.0%}", flush=True)
    print(f"median of {options.runs}: {median(ratios):.0%}")


if __name__ == "__main__":
    main()
