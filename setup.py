"""Build the search kernel as one extension. If that fails, the install goes on without it.

Everything else about the package is in pyproject.toml.
"""

import ast
import os
import runpy
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError

PACKAGE = "durak.search.kernel"
KERNEL = Path(*PACKAGE.split("."))
SOURCES = runpy.run_path(str(KERNEL / "sources.py"))

HAS_STABLE_ABI = sys.implementation.name == "cpython" and not sysconfig.get_config_var(
    "Py_GIL_DISABLED"
)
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
}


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


class BuildKernel(build_ext):
    def build_extension(self, extension: Extension) -> None:
        # An earlier build must not stand in for this one.
        Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
        extension.sources = [translate(extension.name, Path("build", "joined"))]
        if self.compiler.compiler_type != "msvc":
            # As fast as -O3, and quicker to build.
            extension.extra_compile_args = ["-O2", "-ftree-vectorize", "-g0"]
            if sysconfig.get_platform().endswith(("x86_64", "amd64")):
                # Compilers leave this instruction out by default, though x86 has had it since 2008.
                extension.extra_compile_args.append("-mpopcnt")
        super().build_extension(extension)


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
    cmdclass={"build_ext": BuildKernel},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if USE_STABLE_ABI else {},
)
