"""`durak history`: finished games and their statistics."""

from __future__ import annotations

from argparse import Namespace
from functools import partial

from durak.cli.saved_games import saved_games
from durak.play.saving import Saver
from durak.storage.games import GameStore
from durak.storage.statistics import describe
from durak.text import tr

GAMES_LISTED = 20


def run(options: Namespace) -> None:
    with saved_games() as saver:
        if options.json:
            _print_records(saver)
        else:
            _print_summary(saver)


def _print_records(saver: Saver) -> None:
    last = 0
    while page := saver.read(partial(GameStore.finished_records, after=last, count=500)).result():
        print(*(record for _, record in page), sep="\n")
        last = page[-1][0]
    for game in saver.waiting():
        if game.series.game.result:
            print(game.series.record.to_json())


def _print_summary(saver: Saver) -> None:
    games = saver.latest(finished=True, count=GAMES_LISTED).result()
    statistics = saver.read(GameStore.statistics).result()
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
