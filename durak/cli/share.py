"""`durak share`: print the share code of each record in a file, or of the last game."""

from argparse import Namespace

from durak.cli.saved_games import last_game
from durak.engine import Problem
from durak.records.codes import write_code
from durak.records.files import read_records


def run(options: Namespace) -> None:
    if options.file is None:
        none = Problem("there is no finished game to share")
        print(write_code(last_game(finished=True, otherwise=none).series.record))
    else:
        for record in read_records(options.file):
            print(write_code(record))
