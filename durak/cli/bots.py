"""`durak bots`: list the bots and the characters that can be named."""

import json
from argparse import Namespace

from durak.bots.levels import BUILT_IN, character_of, level_note, level_of, level_title, plug_ins
from durak.text import tr
from durak.text.characters import characters
from durak.text.words import printable


def run(options: Namespace) -> None:
    people = [character for name in characters() if (character := character_of(name))]
    if getattr(options, "json", False):
        for name in (*BUILT_IN, *plug_ins()):
            print(json.dumps({"name": name, "level": level_of(name), "style": None}))
        for each in people:
            print(json.dumps({"name": each.name, "level": each.level, "style": each.style}))
        return
    for name in BUILT_IN:
        print(f"{name:<12} {level_title(name):<9} {level_note(name)}")
    for name, target in plug_ins().items():
        print(printable(f"{name:<12} {level_note(name)} {target}"))
    print()
    for each in people:
        print(f"{each.name:<12} {level_title(each.level):<9} {each.about}")
    print()
    print(tr("master:20000 sets the playouts a move. FILE.py:ClassName loads a bot from a file."))
