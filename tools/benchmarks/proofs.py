"""How often is a safe move missed? python -m tools.benchmarks.proofs [--table NAME] [--games 200]

`tactician` plays until a bout opens with at most 12 cards among three players or more. Every card
is then made known, and the coach's search for a win is held against one with many more nodes.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from time import process_time

from durak import Game, Rules, View, create_bot
from durak.search.ending import WIN, Ending, full_budget
from durak.search.monte_carlo import Search
from tools.benchmarks.tables import TABLES

MOST_CARDS = 12
SEED = 2027


def endings(rules: Rules) -> Iterator[View]:
    bot = create_bot("tactician")
    for number in count():
        game = Game.deal(rules, Random(f"{SEED}/{number}"))
        while game.to_move is not None and len(game.bout.roles.active) > 2:
            seat, cards = game.to_move, [card for hand in game.hands for card in hand]
            if not (game.talon or game.bout.table) and len(cards) <= MOST_CARDS:
                trumps = game.trump_card.suit
                known = Game.from_position(
                    rules, game.hands, leader=seat, trumps=trumps, known=cards
                )
                yield known.view(seat)
                break
            game = game.play(bot.choose(game.view(seat)))


def finds_a_win(view: View, nodes: int) -> bool:
    search = Search(view, 0)
    ending = Ending(search, nodes)
    best = ending.best_moves(search.candidates())
    return len(best) == 1 and WIN in ending.scores(best).values()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--table", choices=[n for n, r in TABLES.items() if r.players > 2], default="3"
    )
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--times", type=int, default=10, help="the nodes of the longer search")
    options = parser.parse_args()
    found, missed, slowest = 0, 0, 0.0
    for view in islice(endings(TABLES[options.table]), options.games):
        started = process_time()
        is_won = finds_a_win(view, full_budget(view))
        slowest = max(slowest, process_time() - started)
        found += is_won
        missed += not is_won and finds_a_win(view, options.times * full_budget(view))
    print(f"{options.games} endings: {found} wins found, {missed} missed; slowest {slowest:.2f} s")


if __name__ == "__main__":
    main()
