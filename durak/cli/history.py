"""`durak history`: finished games and their statistics."""

import json
from argparse import Namespace
from functools import partial

from durak.cli.saved_games import saved_games
from durak.play.progress.judging import Judge
from durak.play.progress.overview import accuracies, progress_in_words
from durak.player.statistics import describe
from durak.storage.games import GameStore
from durak.storage.saved_game import EncodedGame, SavedGame
from durak.storage.saver import Saver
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
    while page := saver.read(partial(GameStore.finished_after, after=last, count=500)).result():
        print(*map(_record, page.values()), sep="\n")
        last = max(page)
    for game in saver.waiting():
        if game.series.is_over:
            print(_record(game.encode()))


def _record(game: EncodedGame) -> str:
    return json.dumps(json.loads(game.record) | {"gave_up": True}) if game.gave_up else game.record


def _print_summary(saver: Saver) -> None:
    games = saver.latest(finished=True, count=GAMES_LISTED).result()
    statistics = saver.read(GameStore.statistics).result()
    if not games:
        print(tr("No finished games yet."))
        return
    progress = progress_in_words(saver, Judge(saver))
    figures = saver.read(partial(accuracies, games)).result()
    _print_columns([_line(game, figures.get(game.order)) for game in reversed(games)])
    _print_columns(statistics.by_table_size())
    _print_columns(statistics.by_opponent())
    print(*statistics.summary(), sep="\n")
    if statistics.games > len(games):
        print(tr("The last {n} games are listed; --json prints them all.", n=len(games)))
    print("", *progress, sep="\n")


def _line(game: SavedGame, accuracy: float | None) -> list[str]:
    *facts, marks = describe(game.series)
    figure = "" if accuracy is None else tr("accuracy {accuracy:.0f}", accuracy=accuracy)
    return [f"{game.when:%Y-%m-%d %H:%M}", *facts, figure, marks]


def _print_columns(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print()
