"""The search kernel: durak again, with cards as bit masks, for speed alone.

Each module is plain Python that Cython builds with the C types in the `.pxd` file beside it.
Without a compiler the same source runs as it is. Code that runs without the GIL may not keep
an object in a local variable, which is why it spells out `self.pack` and recurses along lists.
"""
