"""`durak puzzle`: open the next puzzle or today's, print some, or list the themes."""

import json
from argparse import Namespace
from datetime import date
from random import Random

from durak.cli.screen import open_table
from durak.cli.usage import wrong_usage
from durak.engine import Problem, excerpt, with_suggestion
from durak.play.practice import Exercise, set_exercise
from durak.play.puzzle_themes import THEMES
from durak.puzzles.collection import daily_puzzle, puzzles_of
from durak.puzzles.puzzle import Puzzle
from durak.text import tr
from durak.text.words import explain


def run(options: Namespace) -> None:
    if options.daily and ("count" in options or "seed" in options):
        wrong_usage(tr("there is one daily puzzle, so --daily takes no --count or --seed"))
    ways = ["daily", "theme", "themes", "retry"]
    if options.retry:
        ways.append("json")
    given = [f"--{way}" for way in ways if getattr(options, way, False) is not False]
    if len(given) > 1:
        wrong_usage(tr("{flag} is not allowed with {other}", flag=given[1], other=given[0]))
    theme = getattr(options, "theme", "")
    if "theme" in options and theme not in THEMES:
        problem = Problem("there is no theme called {name}; see --themes", name=excerpt(theme))
        wrong_usage(explain(with_suggestion(problem, theme, THEMES)))
    if options.themes:
        print(json.dumps(list(THEMES)) if options.json else "\n".join(THEMES))
    elif options.json:
        for puzzle in _to_print(options, theme):
            print(puzzle.to_json())
    elif "count" in options:
        wrong_usage(tr("--count goes with --json"))
    else:
        wanted = Exercise.DAILY if options.daily else Exercise.PUZZLE
        wanted = Exercise.RETRY if options.retry else wanted
        open_table(options, lambda sitting: set_exercise(sitting, wanted, theme=theme))


def _to_print(options: Namespace, theme: str) -> list[Puzzle]:
    if options.daily:
        return [daily_puzzle(date.today())]
    count, puzzles = getattr(options, "count", 1), puzzles_of(theme)
    if count > len(puzzles):
        raise Problem("--count is too large: the collection has {n} puzzles", n=len(puzzles))
    Random(getattr(options, "seed", None)).shuffle(puzzles)
    return puzzles[:count]
