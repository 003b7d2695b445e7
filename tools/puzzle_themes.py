"""Say what a puzzle teaches: what speaks for its solution, against the most natural wrong move."""

from durak.coach.contrast import Contrast
from durak.coach.options import Option
from durak.coach.plans import alternatives, plan_from
from durak.coach.principles import PRINCIPLES
from durak.play.puzzle_themes import THEMES
from durak.puzzles.proof import exact_scores
from durak.puzzles.puzzle import SEAT, Puzzle
from durak.search.monte_carlo import Search

TABLES = {2: [], 3: ["three"], 4: ["teams"]}
"""The theme for each number of players."""
ANY_ENDING = "plan-the-ending"
"""This principle fits every puzzle, so it is kept for those that no other fits."""
LEAST_WEIGHT = 2
"""A lighter claim may be true, but is seldom why the move wins."""
DEALS = 8
"""For the coach's forecasts. With every hand known, they differ little."""


def themes_of(puzzle: Puzzle) -> tuple[str, ...]:
    """The habit that it breaks, if any, its principle, and its table if that is a full one."""
    game = puzzle.game
    search = Search(game.view(SEAT), 0)
    options = [Option(move, score, True) for move, score in exact_scores(game).items()]
    options.sort(key=lambda option: -option.chance)
    plan = plan_from(options[0], search)
    tempting = alternatives(plan, options, search.view)
    if not tempting:
        return ANY_ENDING, *TABLES[puzzle.players]
    pair = Contrast(search, plan, tempting[0], deals=DEALS)
    return *_exceptions(pair), _principle(pair), *TABLES[puzzle.players]


def _principle(pair: Contrast) -> str:
    """The one that has most to say for the solution, among those that are themes."""
    fitting = (each for each in PRINCIPLES if each.name in THEMES and each.name != ANY_ENDING)
    claims = [(claim.weight, each.name) for each in fitting for claim in each.claims(pair)]
    weight, name = max(claims, default=(0, ANY_ENDING))
    return name if weight >= LEAST_WEIGHT else ANY_ENDING


def _exceptions(pair: Contrast) -> list[str]:
    """The good habit that the solution goes against, if there is one."""
    shed, kept = pair.shed, pair.kept
    if kept and not shed:
        return ["hold-back"]
    if pair.trumps_in(shed)[::-1] > pair.trumps_in(kept)[::-1]:
        return ["spend-a-trump"]
    is_plain = shed and kept and not pair.trumps_in(shed + kept)
    return ["high-cards"] if is_plain and shed[0].rank > kept[-1].rank else []
