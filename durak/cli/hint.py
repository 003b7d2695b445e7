"""`durak hint`: rank the moves of the player to move."""

from __future__ import annotations

import json
from argparse import Namespace

from durak.coach.advice import advise, roughness
from durak.engine import Problem
from durak.records.files import in_file, read_one_record
from durak.text import tr


def run(options: Namespace) -> None:
    record = read_one_record(options.file)
    game = record.game()
    if game.to_move is None:
        raise in_file(options.file, Problem("the game is over"))
    advice = advise(game.view(game.to_move), record.names or ())
    if options.json:
        report = {
            "seat": game.to_move,
            "move": str(advice.best.move),
            "reason": advice.reason(),
            "too_close": advice.too_close,
            "rough": bool(roughness()),
            "moves": [
                {"move": str(o.move), "chance": round(o.chance, 3), "certain": o.certain}
                for o in advice.options
            ],
        }
        print(json.dumps(report))
        return
    print(advice.headline())
    if advice.too_close:
        print(tr("The top moves are too close to call."))
    print(tr("The chance that seat {seat} is not the fool:", seat=game.to_move))
    for option in advice.options:
        print(f"{advice.outlook(option.move):>10}  {option.move}")
    if warning := roughness():
        print(warning)
