"""Load a bot's file so that it can import the modules beside it.

Python keeps one module for each name, and two bots may each have a `helpers.py`. So each folder
becomes a package of its own, and `import helpers` in that folder means that package's module.
"""

from __future__ import annotations

import builtins
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from threading import RLock
from types import ModuleType


def load_file(path: Path) -> ModuleType:
    """Import the file, once. Whatever it raises is passed on."""
    path = path.resolve()
    with _lock(path):  # or a second thread would be handed a module that is half loaded
        return _folder(path.parent).load(path)


@cache
def _lock(path: Path) -> RLock:
    return RLock()


@cache
def _folder(path: Path) -> _Folder:
    folder = _Folder(str(path), f"durak_plug_in_{abs(hash(path))}")
    folder.install()
    return folder


class _Folder:
    def __init__(self, path: str, package: str) -> None:
        self._path = path
        self._package = package
        self._builtins = {**vars(builtins), "__import__": self._import}
        self._is_beside: dict[str, bool] = {}

    def install(self) -> None:
        spec = ModuleSpec(self._package, None, is_package=True)
        spec.submodule_search_locations = [self._path]
        sys.modules[self._package] = module_from_spec(spec)
        sys.meta_path.insert(0, self)
        sys.path.append(self._path)  # for pickle and importlib, which go by a module's plain name

    def load(self, path: Path) -> ModuleType:
        name = f"{self._package}.{path.stem.replace('.', '_')}"
        if name in sys.modules:
            return sys.modules[name]
        loader = _Loader(name, str(path), self._builtins)
        spec = spec_from_file_location(name, path, loader=loader, submodule_search_locations=None)
        assert spec is not None
        module = sys.modules[name] = module_from_spec(spec)
        try:
            loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
        return module

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Called by Python on import. Gives this folder's modules `_import` for `__import__`."""
        spec = PathFinder.find_spec(name, path) if name.startswith(f"{self._package}.") else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path, self._builtins)
        return spec

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        top = name.partition(".")[0]
        from_c_code = fromlist == []  # such as pickle, which then looks under the plain name
        if level or from_c_code or not self._holds(top):
            return builtins.__import__(name, globals, locals, fromlist, level)
        module = builtins.__import__(f"{self._package}.{name}", globals, locals, fromlist)
        return module if fromlist else sys.modules[f"{self._package}.{top}"]

    def _holds(self, name: str) -> bool:
        if name not in self._is_beside:
            self._is_beside[name] = self._look_for(name)
        return self._is_beside[name]

    def _look_for(self, name: str) -> bool:
        if name == "durak" or name in sys.stdlib_module_names:
            return False
        beside = PathFinder.find_spec(name, [self._path])
        if beside is None or beside.has_location:
            return beside is not None
        # As in Python itself, a folder with no __init__.py gives way to an installed module.
        installed = find_spec(name)
        return installed is None or not installed.has_location


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, own_builtins: dict[str, object]) -> None:
        super().__init__(name, path)
        self._builtins = own_builtins

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._builtins
        super().exec_module(module)
