"""`durak review`: go over a record, or the last game."""

import json
from argparse import Namespace
from random import Random

from durak.bots.levels import BUILT_IN, DEFAULT_BOT
from durak.cli.saved_games import last_game
from durak.cli.screen import open_review
from durak.cli.streams import progress_bar
from durak.coach.advice import roughness
from durak.coach.review import Review
from durak.engine import Problem
from durak.play.coaching import review_of
from durak.player.series import Series
from durak.records.files import read_one_record
from durak.records.record import Record
from durak.text import tr
from durak.text.names import shown_names


def run(options: Namespace) -> None:
    if options.file is None:
        none = Problem("there is no finished game to review")
        series = last_game(finished=True, otherwise=none).series
        record = series.record
        if getattr(options, "seat", series.seat) != series.seat:
            series = Series.from_record(record, options.seat, series.opponents)
        review = review_of(series)
    else:
        record = read_one_record(options.file)
        players, seat = record.names or (), getattr(options, "seat", 0)
        # A name never loads code: it counts only where it is exactly a built-in's.
        bots = [n if n in BUILT_IN else DEFAULT_BOT for s, n in enumerate(players) if s != seat]
        filled = Record.from_game(record.game(Random(0)), record.names)
        series = Series.from_record(filled, seat, bots or [DEFAULT_BOT], options.settings.name)
        names, judged = shown_names(series.names), record.moves_from_named_hands()
        review = Review(series.record, series.seat, names=names, only=judged)
    if options.json:
        _judge_all(review)
        print(_as_json(review))
    else:
        open_review(options, series, review, record)


def _judge_all(review: Review) -> None:
    with progress_bar(tr("Reviewing"), len(review.decisions)) as advance:
        for _ in review.run():
            advance()


def _as_json(review: Review) -> str:
    chances = [
        {
            "number": number,
            "chance": judgement.before,
            "after": judgement.after,
            "grade": judgement.grade.name.lower(),
            "only_move": judgement.is_only_move,
        }
        for number, judgement in review.judgements.items()
    ]
    mistakes = [
        {
            "number": mistake.number,
            "played": str(mistake.played),
            "better": str(mistake.advice.best.move),
            "plan": [str(move) for move in mistake.advice.plan()],
            "reason": mistake.reason,
            "principle": mistake.principle and mistake.principle.name,
            "grade": mistake.grade.name.lower(),
            "cost": round(mistake.cost, 3),
            "certain": mistake.advice.best.certain,
        }
        for mistake in review.mistakes
    ]
    return json.dumps(
        {
            "seat": review.seat,
            "accuracy": None if review.accuracy is None else round(review.accuracy, 1),
            "mistakes": mistakes,
            "chances": chances,
            "split": review.split()._asdict() if review.judgements else None,
            "unjudged": review.left_out,
            "summary": review.summary(),
            "rough": bool(roughness()),
        }
    )
