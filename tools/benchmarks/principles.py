"""What it costs to break each of the coach's principles.

    python -m tools.benchmarks.principles [--deals N] [NAME ...]

Every seat plays `expert`'s hunches, without its solver. Each deal is played once like that, and
once for each principle with a seat that breaks it: wherever the coach could cite the principle for
the bot's move against another, that seat plays the other. Of several it plays the one that the bot
likes best. The cost is in points of the chance not to be the fool, with its 95% interval.
"""

from __future__ import annotations

from argparse import ArgumentParser
from random import Random
from statistics import fmean, stdev

from durak.arena.match import score
from durak.arena.standings import Z
from durak.coach.contrast import Contrast
from durak.coach.options import Option
from durak.coach.plans import plan_from
from durak.coach.principles import PRINCIPLES, Principle
from durak.coach.wording import Plan
from durak.engine import AnyMove, Game, View
from durak.search.heuristics import sensible_moves
from durak.search.monte_carlo import Search
from tools.benchmarks.tables import TABLES

SEED = 2029
FORECAST_DEALS = 20
MOST_ALTERNATIVES = 3
TABLE_OF = {"not-last": "anyone-4", "next-attacker": "anyone-4", "partners-ranks": "teams-4"}
"""The other principles are tried at two players."""


def usual_move(view: View) -> AnyMove:
    moves = sensible_moves(view)
    return moves[0] if len(moves) == 1 else Search(view, SEED).candidates()[0]


def breach(principle: Principle, view: View) -> Plan:
    """The likeliest plan against which the principle would be cited, if there is one."""
    if len(sensible_moves(view)) == 1:
        return ()
    search = Search(view, SEED)
    moves = search.candidates()[: MOST_ALTERNATIVES + 1]
    plan, *others = (plan_from(Option(move, 0, False), search) for move in moves)
    for other in others:
        if any(principle.claims(Contrast(search, plan, other, deals=FORECAST_DEALS))):
            return other
    return ()


def played_on(game: Game, seat: int, broken: Principle | None = None) -> list[Game]:
    """Every position from this one to the end."""
    games = [game]
    while game.to_move is not None:
        view = game.view(game.to_move)
        plan = breach(broken, view) if broken and view.seat == seat else ()
        for move in plan or [usual_move(view)]:
            game = game.play(move)
        games.append(game)
    return games


def cost(principle: Principle, usual: list[Game], seat: int) -> float | None:
    """What the seat loses in this deal by breaking the principle. None if it never can."""
    for game in usual:
        if game.to_move == seat and breach(principle, game.view(seat)):
            return score(usual[-1], seat) - score(played_on(game, seat, principle)[-1], seat)
    return None


def report(table: str, principles: list[Principle], deals: int) -> None:
    rules = TABLES[table]
    costs: dict[Principle, list[float | None]] = {principle: [] for principle in principles}
    for deal in range(deals if principles else 0):
        seat = deal % rules.players
        usual = played_on(Game.deal(rules, Random(f"{SEED}/{deal}")), seat)
        for principle in principles:
            costs[principle].append(cost(principle, usual, seat))
    for principle, each in costs.items():
        points = [100 * (lost or 0) for lost in each]
        print(
            f"{principle.name:16} {table:9} {deals} deals, broken in {deals - each.count(None)}:"
            f" costs {fmean(points):.1f} ± {Z * stdev(points) / deals**0.5:.1f}",
            flush=True,
        )


if __name__ == "__main__":
    parser = ArgumentParser(description="What it costs to break each of the coach's principles.")
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--deals", type=int, default=500)
    options = parser.parse_args()
    chosen = [each for each in PRINCIPLES if each.name in (options.names or [each.name])]
    for table in dict.fromkeys(("2", *TABLE_OF.values())):
        here = [each for each in chosen if TABLE_OF.get(each.name, "2") == table]
        report(table, here, options.deals)
