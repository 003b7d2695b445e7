"""What it costs to break each of the coach's principles.

    python -m tools.benchmarks.principles [--deals N] [NAME ...]

Every seat is played by the actor, which is `expert` without its solver. Each deal is played once
like that, and once for each principle with a seat that breaks it: wherever the coach could cite the
principle for the bot's move against another, that seat plays the other. Of several it plays the one
that the bot likes best. The cost is in points of the chance not to be the fool, with its 95%
interval.
"""

from __future__ import annotations

from argparse import ArgumentParser
from contextlib import suppress
from itertools import chain
from random import Random
from statistics import fmean, stdev

from durak.arena.match import score
from durak.arena.standings import Z
from durak.coach.contrast import Contrast
from durak.coach.options import Option
from durak.coach.plans import plan_from
from durak.coach.principles import PRINCIPLES, Principle
from durak.coach.wording import Plan
from durak.engine import Game, View
from durak.search.encoding import NUMBER, card_set, decode, encode
from durak.search.fitted.networks import networks_for
from durak.search.heuristics import sensible_moves
from durak.search.kernel import Actor, Pack, Position
from durak.search.monte_carlo import Search
from tools.benchmarks.tables import TABLES

SEED = 2029
FORECAST_DEALS = 20
MOST_ALTERNATIVES = 3
TABLE_OF = {"not-last": "anyone-4", "next-attacker": "anyone-4", "partners-ranks": "teams-4"}
"""The other principles are tried at two players."""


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


def in_kernel(game: Game) -> Position:
    """A game that has just been dealt, for the actor to play far faster than a bot could."""
    cards = [NUMBER[card] for card in chain(*game.hands, game.talon)]
    position = Position(Pack(game.rules, cards, NUMBER[game.trump_card], SEED))
    sizes = [len(hand) for hand in game.hands]
    position.set_up(sizes, game.bout.opener, card_set([game.trump_card]), 0)
    return position


def play(game: Game, seat: int, broken: Principle | None = None) -> tuple[float, bool]:
    """The seat's score, and whether it had a chance to break the principle."""
    actor, position = Actor(networks_for(game.rules).actor), in_kernel(game)
    has_broken = False
    while game.to_move is not None:
        plan = breach(broken, game.view(seat)) if broken and game.to_move == seat else ()
        has_broken |= bool(plan)
        for move in plan or [decode(actor.choose(position))]:
            game = game.play(move)
            position.play(encode(move))
    return score(game, seat), has_broken


def report(table: str, principles: list[Principle], deals: int) -> None:
    """Ctrl+C ends the table's match early, and the deals played so far are reported."""
    rules = TABLES[table]
    costs: dict[Principle, list[float | None]] = {principle: [] for principle in principles}
    with suppress(KeyboardInterrupt):
        for deal in range(deals if principles else 0):
            game, seat = Game.deal(rules, Random(f"{SEED}/{deal}")), deal % rules.players
            usual, _ = play(game, seat)
            for principle in principles:
                own, has_broken = play(game, seat, principle)
                costs[principle].append(usual - own if has_broken else None)
    for principle, each in costs.items():
        points = [100 * (lost or 0) for lost in each]
        deals = len(points)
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
