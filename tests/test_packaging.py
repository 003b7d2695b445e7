"""What is shipped, and which compiler an install takes."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from zipfile import ZipFile

import pytest

from durak.search.kernel import COMPILED
from durak.search.kernel.sources import FILES, FOLDER
from tools import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
needs_a_compiler = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("cc"), reason="needs cc"
)
needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no use for CC")


def test_every_data_file_is_shipped():
    shipped = PYPROJECT["tool"]["setuptools"]["package-data"]["*"]
    code = ["*.py", "*.pyc", "*.so", "*.pyd"]
    files = [path for path in (ROOT / "durak").rglob("*") if path.is_file()]
    assert [path.name for path in files if not any(map(path.match, shipped + code))] == []


def test_uv_builds_again_when_any_source_of_the_kernel_changes():
    keys = PYPROJECT["tool"]["uv"]["cache-keys"]
    watched = {path for key in keys if "file" in key for path in ROOT.glob(key["file"])}
    assert {ROOT / "setup.py", *(FOLDER / name for name in FILES)} <= watched


@pytest.fixture
def setup(monkeypatch, tmp_path):
    """The names in setup.py, on a machine whose Python has headers and names a missing compiler."""
    for name in ("DURAK_COMPILER", "CFLAGS", "LDSHARED"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CC", "no-such-compiler")
    monkeypatch.setitem(sysconfig.get_config_vars(), "CC", "no-such-compiler")
    monkeypatch.chdir(ROOT)
    names = runpy.run_path("setup.py")
    (tmp_path / "Python.h").touch()
    names["build_requirements"].__globals__["HEADERS"] = tmp_path
    return names


@needs_a_compiler
def test_the_compiler_that_cc_names_is_left_to_setuptools(setup, monkeypatch):
    monkeypatch.setenv("CC", "cc")
    monkeypatch.setenv("LDSHARED", "cc -shared")
    assert (setup["other_compiler"](), setup["build_requirements"]()) == (None, [])


@needs_a_compiler
def test_a_compiler_on_the_path_stands_in_for_the_one_that_python_names(setup):
    assert (setup["other_compiler"](), setup["build_requirements"]()) == (["cc"], [])


@needs_posix
def test_zig_is_fetched_if_no_compiler_works(setup, monkeypatch, tmp_path):
    (tmp_path / "cc").symlink_to(shutil.which("false"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert setup["build_requirements"]() == [setup["ZIG"]]


def test_zig_is_not_fetched_if_python_has_no_headers(setup, monkeypatch, tmp_path):
    monkeypatch.setenv("DURAK_COMPILER", "zig")
    assert setup["build_requirements"]() == [setup["ZIG"]]
    (tmp_path / "Python.h").unlink()
    assert setup["build_requirements"]() == []


@pytest.mark.parametrize(
    ("system", "machine", "mac_version", "has_wheel"),
    [
        ("win32", "AMD64", "", True),
        ("linux", "aarch64", "", True),
        ("linux", "sparc64", "", False),
        ("freebsd14", "amd64", "", False),
        ("darwin", "arm64", "13.0", True),
        ("darwin", "x86_64", "12.7.6", False),
    ],
)
def test_zig_is_asked_for_only_where_it_has_a_wheel(
    system, machine, mac_version, has_wheel, setup, monkeypatch
):
    monkeypatch.setenv("DURAK_COMPILER", "zig")
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        patch.setattr("platform.machine", lambda: machine)
        patch.setattr("platform.mac_ver", lambda: (mac_version,))
        requirements = setup["build_requirements"]()
    assert bool(requirements) == has_wheel


def backend(call, compiler, folder):
    """Call setuptools as an installer does, on a copy of the source, and return the output."""
    built = shutil.ignore_patterns("_compiled*", "*.pyc")
    shutil.copytree(ROOT / "durak", folder / "durak", ignore=built)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return subprocess.check_output(
        [sys.executable, "-c", f"from setuptools import build_meta; print(build_meta.{call})"],
        cwd=folder,
        env=os.environ | {"DURAK_COMPILER": compiler},
        stderr=subprocess.STDOUT,
        text=True,
    )


@pytest.mark.skipif(not COMPILED, reason="this Python may lack its headers")
def test_the_installer_is_asked_for_zig(tmp_path):
    assert "['ziglang" in backend("get_requires_for_build_wheel()", "zig", tmp_path)


def test_a_wheel_is_built_even_if_the_kernel_is_not_and_holds_only_todays_files(tmp_path):
    platform_lib = f"lib.{sysconfig.get_platform()}-{sys.implementation.cache_tag}"
    (earlier := tmp_path / "build" / platform_lib / "durak").mkdir(parents=True)
    (earlier / "deleted.py").touch()
    assert "failed: DURAK_COMPILER is none" in backend("build_wheel('.')", "none", tmp_path)
    (wheel,) = tmp_path.glob("durak_tui-*.whl")
    with ZipFile(wheel) as archive:
        assert {"durak/__init__.py", "durak/deleted.py"} & set(archive.namelist()) == {
            "durak/__init__.py"
        }
