"""`durak analyse`: open the analysis board, empty or at the end of a record."""

from argparse import Namespace

from durak.cli.screen import open_board
from durak.records.files import read_one_record


def run(options: Namespace) -> None:
    record = None if options.file is None else read_one_record(options.file)
    open_board(options, record)
