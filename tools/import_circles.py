"""Fail if any modules import each other in a circle: python -m tools.import_circles [PACKAGE ...]

Imports inside functions and imports for types alone count too, and so does a circle through a
package's `__init__.py`, which import-linter's contracts cannot see. The screens are left out, as
they open one another.
"""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp

SCREENS = "durak.tui"


def find_circle(packages: list[str]) -> list[str]:
    """Modules that each import the next, and end where they began. Empty if there is no circle."""
    graph = grimp.build_graph(*packages, cache_dir=None)
    if SCREENS in graph.modules:
        graph.squash_module(SCREENS)
    importers = {
        module: graph.find_modules_that_directly_import(module) for module in graph.modules
    }
    try:
        TopologicalSorter(importers).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


if __name__ == "__main__":
    if circle := find_circle(sys.argv[1:] or ["durak", "tools"]):
        sys.exit("An import circle: " + " -> ".join(circle))
    print("No import circle.")
