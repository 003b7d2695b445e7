"""The compiled kernel is used whole or not at all, and the plain one plays the same."""

import os
import shutil
import subprocess
import sys
from functools import partial
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from random import Random

import pytest

import durak
from durak import Rules
from durak.background import in_background
from durak.search.kernel import COMPILED, extension
from durak.search.kernel.sources import FOLDER
from durak.search.monte_carlo import Search
from tools import ROOT
from tools.sample_games import positions

compiled_only = pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")
WHAT_IS_LOADED = """
from durak.search import kernel
parts = [getattr(kernel, name) for name in kernel.__all__ if name != "COMPILED"]
print(kernel.COMPILED, {part.__module__.endswith("_compiled") for part in parts})
"""


def python(*arguments, kernel="plain", cwd=ROOT):
    environment = {key: value for key, value in os.environ.items() if "PYTEST" not in key}
    environment["DURAK_KERNEL"] = kernel
    done = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=environment, capture_output=True
    )
    assert done.returncode == 0, (done.stdout + done.stderr)[-3000:]
    return done.stdout.decode(errors="replace").strip()


def extensions(folder):
    return [path for path in folder.glob("_compiled.*") if path.suffix in (".so", ".pyd")]


def remove(folder):
    for path in extensions(folder):
        path.unlink()


def spoil(folder):
    remove(folder)
    (folder / f"_compiled{EXTENSION_SUFFIXES[0]}").write_bytes(b"not a library")


def fail_to_load(folder):
    remove(folder)
    (folder / "_compiled.py").write_text("import durak; durak.no_such_name")


def edit(name):
    return lambda folder: (folder / name).write_bytes((folder / name).read_bytes() + b"\n")


def loaded_after(damage, tmp_path):
    shutil.copytree(Path(durak.__file__).parent, tmp_path / "durak")
    damage(tmp_path / "durak" / "search" / "kernel")
    # Without site-packages, an editable install cannot supply what the copy lacks.
    return python("-S", "-c", WHAT_IS_LOADED, kernel="", cwd=tmp_path)


@pytest.mark.parametrize(
    "damage",
    [remove, spoil, fail_to_load, edit("solver.py"), edit("pack.pxd"), edit("constants.py")],
)
def test_a_missing_broken_or_stale_extension_leaves_the_whole_kernel_plain(damage, tmp_path):
    assert loaded_after(damage, tmp_path) == "False {False}"


@compiled_only
def test_a_sound_extension_supplies_the_whole_kernel(tmp_path):
    assert loaded_after(lambda folder: None, tmp_path) == "True {True}"


@pytest.mark.skipif(not extensions(FOLDER), reason="the kernel is not built")
def test_the_build_is_not_stale():
    assert python("-c", WHAT_IS_LOADED, kernel="") == "True {True}", "run: uv sync"


@compiled_only
def test_the_kernel_loads_without_a_warning():
    """Free-threaded Python warns if an extension makes it turn the GIL on."""
    assert python("-W", "error", "-c", WHAT_IS_LOADED, kernel="") == "True {True}"


@compiled_only
def test_searches_on_several_threads_choose_as_they_do_alone():
    games = list(positions(Rules(3, transfer=True), Random(3)))[:-1:4]

    def choose(game):
        return durak.create_bot("master:200", seed=1).choose(game.view(game.to_move))

    futures = [in_background(partial(choose, game)) for game in games]
    assert [future.result() for future in futures] == list(map(choose, games))


def fingerprint():
    results = []
    for game in list(positions(Rules(3, transfer=True), Random(3)))[:-1]:
        search = Search(game.view(game.to_move), 0)
        results += search.actor_scores(search.sensible).items()
    return " ".join(map(str, results))


@compiled_only
def test_uncompiled_it_passes_the_same_tests():
    python("-m", "pytest", "-q", "-n0", "-p", "no:cacheprovider", "tests/search/test_kernel.py")


@compiled_only
def test_uncompiled_it_plays_the_same_moves():
    script = "from tests.search.test_extension import fingerprint; print(fingerprint())"
    assert python("-c", script) == fingerprint()


def test_uncompiled_master_still_plays_and_the_coach_says_that_it_is_rough():
    assert "plain Python kernel" in python("-m", "durak", "--version")
    assert "Rough advice" in python("-m", "durak", "hint", "tests/cases/five-players.json")
    match = python("-m", "durak", "arena", "--bots=master:20,counter", "--games=2", "--seed=1")
    assert "2 games" in match


@pytest.mark.parametrize(
    ("variable", "has_headers", "is_clone", "ending"),
    [
        ("plain", True, True, "DURAK_KERNEL"),
        ("", True, True, "not compiled. Run: uv run --reinstall durak"),
        ("", True, False, "not compiled. Run: uv tool install --reinstall ."),
        ("", False, True, "no headers. Run: uv run --managed-python durak"),
    ],
)
def test_a_plain_kernel_is_explained_with_the_command_that_mends_it(
    variable, has_headers, is_clone, ending, monkeypatch, tmp_path
):
    monkeypatch.setenv("DURAK_KERNEL", variable)
    monkeypatch.setattr("sysconfig.get_path", lambda name: tmp_path)
    monkeypatch.setattr(extension, "FOLDER", tmp_path / "durak" / "search" / "kernel")
    for name in ["Python.h"] * has_headers + ["setup.py"] * is_clone:
        (tmp_path / name).touch()
    monkeypatch.setattr(extension, "COMPILED", True)
    assert extension.why_plain() == ""
    monkeypatch.setattr(extension, "COMPILED", False)
    assert extension.why_plain().endswith(ending)
