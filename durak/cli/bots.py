"""`durak bots`: list the bots that can be named."""

from __future__ import annotations

from argparse import Namespace

from durak.bots.entry_points import plug_ins
from durak.bots.levels import BUILT_IN, level_note, level_title
from durak.text import tr
from durak.text.words import printable


def run(options: Namespace) -> None:
    for name in BUILT_IN:
        print(f"{name:<12} {level_title(name):<9} {level_note(name)}")
    for name, target in plug_ins().items():
        print(printable(f"{name:<12} {level_note(name)} {target}"))
    print()
    print(tr("master:20000 sets the playouts a move. FILE.py:ClassName loads a bot from a file."))
