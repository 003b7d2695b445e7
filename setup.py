"""Build the search kernel as one extension. If that fails, the install goes on without it.

The compiler is the one that this Python names, or else one on the PATH, or else Zig's, which is
downloaded for the build alone. Everything else about the package is in pyproject.toml.
"""

import ast
import os
import platform
import runpy
import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError, CompileError

PACKAGE = "durak.search.kernel"
KERNEL = Path(*PACKAGE.split("."))
SOURCES = runpy.run_path(str(KERNEL / "sources.py"))

HEADERS = Path(sysconfig.get_path("include"))
IS_FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
HAS_STABLE_ABI = sys.implementation.name == "cpython" and not IS_FREE_THREADED
USE_STABLE_ABI = HAS_STABLE_ABI and os.environ.get("DURAK_STABLE_ABI") != "no"

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # the annotations are for mypy, and the .pxd files for Cython
    "infer_types": True,
    "cdivision": True,
    "boundscheck": False,
    "wraparound": False,
    "auto_pickle": False,
    "binding": False,
    # The kernel has no global that changes, and each search makes the objects that it writes to.
    "freethreading_compatible": True,
}

ZIG = "ziglang>=0.17,<0.18"
ZIG_CC = [sys.executable, "-m", "ziglang", "cc", "-mcpu=baseline"]
TRIAL = "#include <stdlib.h>\nint trial(void) { return EXIT_SUCCESS; }\n"


def read(name: str) -> str:
    return (KERNEL / name).read_text(encoding="utf-8")


def constants() -> dict[str, object]:
    values = runpy.run_path(str(KERNEL / "constants.py"))
    return {name: value for name, value in values.items() if name.isupper()}


def macros() -> list[tuple[str, str | None]]:
    """The networks' shape, for layers.h, and the stable ABI where there is one."""
    names = ("WIDE", "NARROW", "NARROW_LAYER", "QUESTION_LAYER", "LAST_LAYER")
    shape = [(f"DURAK_{name}", str(constants()[name])) for name in names]
    return [*shape, *[("Py_LIMITED_API", "0x030B0000")] * USE_STABLE_ABI]


def is_needless_when_joined(statement: ast.stmt) -> bool:
    """Once the kernel is one module, its parts have nothing to import from each other."""
    if not isinstance(statement, ast.ImportFrom):
        return False
    return statement.module == "__future__" or str(statement.module).startswith(PACKAGE)


def joined_code() -> str:
    lines = ["from __future__ import annotations", "from cython import nogil"]
    lines.append(f"CHECKSUM = {SOURCES['checksum']()}")
    lines += [f"{name} = {value}" for name, value in constants().items() if type(value) is not int]
    for module in SOURCES["MODULES"]:
        statements = ast.parse(read(f"{module}.py")).body
        lines += [ast.unparse(each) for each in statements if not is_needless_when_joined(each)]
    return "\n".join(lines) + "\n"


def joined_types() -> str:
    lines = ["cimport cython", "cdef enum:"]
    lines += [f"    {name} = {value}" for name, value in constants().items() if type(value) is int]
    lines += [read(f"{module}.pxd") for module in ("bits", "layers", *SOURCES["MODULES"])]
    return "\n".join(lines)


def translate(module: str, folder: Path) -> str:
    """Write the kernel into `folder` as one C file, and return its path."""
    from Cython.Compiler import Main, Options

    Options.docstrings = False
    source = folder.joinpath(*module.split(".")).with_suffix(".py")
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_text(joined_code(), encoding="utf-8")
    source.with_suffix(".pxd").write_text(joined_types(), encoding="utf-8")
    result = Main.compile(
        str(source),
        full_module_name=module,
        include_path=[str(folder)],
        compiler_directives=DIRECTIVES,
    )
    if result.num_errors:
        raise CompileError("Cython could not translate the kernel")
    return os.path.relpath(result.c_file)


def optimising_flags() -> list[str]:
    """For every compiler but Microsoft's. They are as fast as -O3, and quicker to build."""
    flags = ["-O2", "-ftree-vectorize", "-g0"]
    if sysconfig.get_platform().endswith(("x86_64", "amd64")):
        flags.append("-mpopcnt")  # left out by default, though x86 has had it since 2008
    return flags


def library_flags() -> list[str]:
    """What makes the output a library that Python can load."""
    if sys.platform == "darwin":
        return ["-shared", "-undefined", "dynamic_lookup"]
    if sys.platform != "win32":
        return ["-shared", "-fPIC"]
    version = "3" if USE_STABLE_ABI else f"3{sys.version_info.minor}{'t' * IS_FREE_THREADED}"
    flags = ["-shared", f"-L{Path(sys.base_prefix, 'libs')}", f"-lpython{version}"]
    if IS_FREE_THREADED:
        flags.append("-DPy_GIL_DISABLED=1")
    if sys.maxsize > 2**32:
        flags.append("-DMS_WIN64=")  # Python's older headers define it for Microsoft's alone
    return flags


def pythons_compiler_works(trial: Path) -> bool:
    """Try the compiler that setuptools would use: CC, or else the one that Python names."""
    from distutils.ccompiler import new_compiler  # setuptools supplies distutils
    from distutils.sysconfig import customize_compiler

    try:
        compiler = new_compiler()
        customize_compiler(compiler)
        objects = compiler.compile([str(trial)], output_dir=str(trial.parent))
        compiler.link_shared_object(objects, str(trial.with_suffix(".out")))
    except (BaseError, CCompilerError, OSError):
        return False
    return True


def works(command: str, trial: Path) -> bool:
    line = [command, trial, "-o", trial.with_suffix(".out"), *library_flags()]
    return bool(shutil.which(command)) and not subprocess.run(line, capture_output=True).returncode


@cache
def other_compiler() -> list[str] | None:
    """The command to compile with, or None if setuptools can be left to do it."""
    if os.environ.get("DURAK_COMPILER") == "zig":
        return ZIG_CC
    with TemporaryDirectory() as folder:
        trial = Path(folder, "trial.c")
        trial.write_text(TRIAL, encoding="utf-8")
        if pythons_compiler_works(trial):
            return None
        return next(([name] for name in ("cc", "gcc", "clang") if works(name, trial)), ZIG_CC)


def reason_not_to_compile() -> str | None:
    if os.environ.get("DURAK_COMPILER") == "none":
        return "DURAK_COMPILER is none"
    if not (HEADERS / "Python.h").exists():
        return f"Python's headers are not in {HEADERS}"
    return None


def has_wheel_of_zig() -> bool:
    """Where there is none, asking for it would fail the whole install."""
    if sys.platform == "darwin":
        return int(platform.mac_ver()[0].partition(".")[0]) >= 13
    machines = ("x86_64", "amd64", "aarch64", "arm64", "i686", "x86", "armv7l")
    return sys.platform in ("linux", "win32") and platform.machine().lower() in machines


def build_requirements() -> list[str]:
    """What the installer must fetch, beyond what pyproject.toml lists."""
    needs_zig = not reason_not_to_compile() and other_compiler() == ZIG_CC
    return [ZIG] if needs_zig and has_wheel_of_zig() else []


def compile_with(compiler: list[str], extension: Extension, target: Path) -> None:
    """Compile and link in one step, without the flags that Python keeps for its own compiler."""
    flags = [*optimising_flags(), "-fwrapv", "-DNDEBUG", *os.environ.get("CFLAGS", "").split()]
    flags += [f"-I{folder}" for folder in (*extension.include_dirs, HEADERS)]
    flags += [f"-D{name}={value}" for name, value in extension.define_macros]
    with TemporaryDirectory() as folder:  # for Zig's cache, and the linker's side files
        built = Path(folder, target.name)
        line = [*compiler, *flags, *extension.sources, "-o", str(built), *library_flags()]
        print(*line, flush=True)
        cache_folders = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), folder)
        if subprocess.run(line, env=os.environ | cache_folders).returncode:
            raise CompileError("the compiler failed")
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(built, target)


class BuildKernel(build_ext):
    def build_extension(self, extension: Extension) -> None:
        target = Path(self.get_ext_fullpath(extension.name))
        target.unlink(missing_ok=True)  # an earlier build must not stand in for this one
        if reason := reason_not_to_compile():
            raise CompileError(reason)
        extension.sources = [translate(extension.name, Path("build", "joined"))]
        if compiler := other_compiler():
            compile_with(compiler, extension, target)
            return
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = optimising_flags()
        super().build_extension(extension)


if __name__ == "__main__":
    for earlier in Path("build").glob("lib*"):  # or files that were since deleted would be shipped
        shutil.rmtree(earlier, ignore_errors=True)
    setup(
        ext_modules=[
            Extension(
                f"{PACKAGE}._compiled",
                sources=[],
                include_dirs=[str(KERNEL)],
                define_macros=macros(),
                py_limited_api=USE_STABLE_ABI,
                optional=True,
            )
        ],
        setup_requires=build_requirements(),
        cmdclass={"build_ext": BuildKernel},
        options={"bdist_wheel": {"py_limited_api": "cp311"}} if USE_STABLE_ABI else {},
    )
