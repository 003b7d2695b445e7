"""`durak hint`: rank the moves of the player to move."""

import json
from argparse import Namespace
from random import Random

from durak.coach.advice import advise, roughness
from durak.engine import Problem
from durak.records.files import in_file, read_one_record
from durak.text import tr
from durak.text.names import shown_names


def run(options: Namespace) -> None:
    record = read_one_record(options.file)
    game = record.game(Random(0))  # a view holds nothing of how the other hands were filled
    if game.to_move is None:
        raise in_file(options.file, Problem("the game is over"))
    if not record.unnamed().isdisjoint(game.hands[game.to_move]):
        cause = Problem(
            "a hint needs the hand of seat {seat} in full, and it holds a ?", seat=game.to_move
        )
        raise in_file(options.file, cause)
    advice = advise(game.view(game.to_move), names=shown_names(record.names or ()))
    if options.json:
        principle = advice.principle()
        report = {
            "seat": game.to_move,
            "move": str(advice.best.move),
            "plan": [str(move) for move in advice.plan()],
            "reason": advice.reason(),
            "principle": principle and principle.name,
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
    print(tr("Seat {seat} is to move. {scale}:", seat=game.to_move, scale=advice.scale()))
    for option in advice.options:
        print(f"{advice.outlook(option.move):>10}  {option.move}")
    if warning := roughness():
        print(warning)
