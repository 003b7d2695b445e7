"""How often a search looks at the clock. Apart from `deadline`, which must not load the kernel."""

from durak.search.kernel import COMPILED

NODES_A_SLICE = 100_000 if COMPILED else 600
"""The work between two looks: about a fiftieth of a second."""
