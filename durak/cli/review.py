"""`durak review`: go over a record, or the last game."""

from __future__ import annotations

import json
from argparse import Namespace
from contextlib import closing

from durak.bots.levels import BUILT_IN, DEFAULT_BOT
from durak.cli.screen import open_screen
from durak.coach.advice import roughness
from durak.coach.review import Review
from durak.engine import Problem
from durak.records.files import read_one_record
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.series import Series


def run(options: Namespace) -> None:
    if options.file is None:
        series = _last_game()
        players = series.bots
        if getattr(options, "seat", series.seat) != series.seat:
            series = Series.from_record(series.record, options.seat, series.opponents)
    else:
        record = read_one_record(options.file)
        players, seat = record.names or (), getattr(options, "seat", 0)
        # A name never loads code: it counts only where it is exactly a built-in's.
        bots = [n if n in BUILT_IN else DEFAULT_BOT for s, n in enumerate(players) if s != seat]
        series = Series.from_record(record, seat, bots or [DEFAULT_BOT], options.settings.name)
    review = Review(series.record, series.seat, players)
    if options.json:
        print(_as_json(review))
    else:
        open_screen(options, lambda app: app.open_review(series, review))


def _last_game() -> Series:
    with closing(GameStore(games_file())) as store:
        for saved in store.latest(finished=True):
            return saved.series
    raise Problem("there is no finished game to review")


def _as_json(review: Review) -> str:
    chances = [{"number": j.number, "chance": round(j.advice.best.chance, 3)} for j in review.run()]
    mistakes = [
        {
            "number": mistake.number,
            "played": str(mistake.played),
            "better": str(mistake.advice.best.move),
            "reason": mistake.advice.reason(instead_of=mistake.played),
            "cost": round(mistake.cost, 3),
            "certain": mistake.advice.best.certain,
        }
        for mistake in review.mistakes
    ]
    return json.dumps(
        {
            "seat": review.seat,
            "mistakes": mistakes,
            "chances": chances,
            "summary": review.summary(),
            "rough": bool(roughness()),
        }
    )
