"""`durak history`: finished games and their statistics."""

from __future__ import annotations

from argparse import Namespace
from contextlib import closing

from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.statistics import describe
from durak.text import tr

GAMES_LISTED = 20


def run(options: Namespace) -> None:
    with closing(GameStore(games_file())) as store:
        if options.json:
            for record in store.finished_records():
                print(record)
            return
        statistics = store.statistics()
        games = store.latest(finished=True, count=GAMES_LISTED)
    if not games:
        print(tr("No finished games yet."))
        return
    _print_columns([[f"{g.when:%Y-%m-%d %H:%M}", *describe(g.series)] for g in reversed(games)])
    _print_columns(statistics.by_table_size())
    _print_columns(statistics.by_opponent())
    print(*statistics.summary(), sep="\n")
    if statistics.games > len(games):
        print(tr("The last {n} games are listed; --json prints them all.", n=len(games)))


def _print_columns(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print()
