"""The search kernel: a second, much faster implementation of the rules, and the searches on it.

Each module is plain Python, and the `.pxd` file beside it gives its C types. `setup.py` joins
them all into the one extension `_compiled`, so the kernel is compiled whole or not at all.
Import its classes from here, and never from their modules, which are always the plain ones.

Code that runs without the GIL may not keep an object in a local variable, which is why it spells
out `self.pack` and recurses along lists.
"""

from typing import TYPE_CHECKING

from durak.search.kernel.extension import COMPILED, EXTENSION

if EXTENSION and not TYPE_CHECKING:
    Actor = EXTENSION.Actor
    Choices = EXTENSION.Choices
    Critic = EXTENSION.Critic
    Lessons = EXTENSION.Lessons
    Notebook = EXTENSION.Notebook
    Clue = EXTENSION.Clue
    Pack = EXTENSION.Pack
    Playouts = EXTENSION.Playouts
    BitPosition = EXTENSION.BitPosition
    Sampler = EXTENSION.Sampler
    Solver = EXTENSION.Solver
else:
    from durak.search.kernel.choices import Choices
    from durak.search.kernel.lessons import Lessons, Notebook
    from durak.search.kernel.networks import Actor, Critic
    from durak.search.kernel.pack import Pack
    from durak.search.kernel.playouts import Playouts
    from durak.search.kernel.position import BitPosition
    from durak.search.kernel.sampler import Clue, Sampler
    from durak.search.kernel.solver import Solver

__all__ = [
    "COMPILED",
    "Actor",
    "BitPosition",
    "Choices",
    "Clue",
    "Critic",
    "Lessons",
    "Notebook",
    "Pack",
    "Playouts",
    "Sampler",
    "Solver",
]
