"""Print fresh hints, each with all that a reader needs to judge whether it is true and useful.

    python -m tools.benchmarks.hints TABLE [--seed N] [--count N] [--language en|ru]

`counter` plays every seat. Each game, from the seed on, gives a few of its real choices: those with
two moves or more that are worth a thought.
"""

from __future__ import annotations

from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from itertools import count, islice
from random import Random

from durak import create_bot
from durak.coach.advice import advise
from durak.engine import Card, Game, Memory, Rules, View
from durak.search.heuristics import sensible_moves
from durak.text import LANGUAGES, set_language
from durak.text.names import default_names, shown_names
from durak.text.words import card_names
from tools.benchmarks.tables import TABLES

HINTS_A_GAME = 4


def real_choices(rules: Rules, seed: int) -> list[Game]:
    game, bot, choices = Game.deal(rules, Random(seed)), create_bot("counter", seed), []
    while game.to_move is not None:
        view = game.view(game.to_move)
        if len(sensible_moves(view)) > 1:
            choices.append(game)
        game = game.play(bot.choose(view))
    return choices


def sample(rules: Rules, first_seed: int) -> Iterator[tuple[int, View]]:
    for seed in count(first_seed):
        views = [game.view(game.bout.to_move) for game in real_choices(rules, seed)]
        for view in Random(seed).sample(views, min(HINTS_A_GAME, len(views))):
            yield seed, view


def described(view: View) -> Iterator[str]:
    names = shown_names(default_names(["counter"] * view.rules.players))
    memory, advice = Memory.of(view), advise(view, names=names)
    table = "  ".join(
        f"{_cards([attack])}/{_cards(filter(None, [cover]))}" for attack, cover in view.table
    )
    under = f" over {_cards([view.trump_card])}" if view.talon_size else ""
    yield f"trumps {view.trumps.name.lower()}; talon {view.talon_size}{under}; limit {view.limit}"
    yield f"table (attack/cover): {table or 'empty'}{'; the defender has taken' * view.taken}"
    for seat in view.active:
        parts = {
            "TO MOVE": seat == view.seat,
            "partner": seat != view.seat and view.rules.same_side(seat, view.seat),
            "leader": seat == view.leader,
            "defender": seat == view.defender,
            "may throw in": seat in view.throwers,
        }
        roles = ", ".join(part for part, is_so in parts.items() if is_so)
        known = f"{'hand' if seat == view.seat else 'known'} {_cards(memory.held[seat])}"
        yield f"seat {seat} {names[seat]} ({roles}): {view.hand_sizes[seat]} cards; {known}"
    yield f"unseen: {_cards(memory.unseen)}"
    yield "options: " + "; ".join(f"{o.move} {advice.outlook(o.move)}" for o in advice.options[:8])
    principle = advice.principle()
    yield f"plan: {', '.join(map(str, advice.plan()))}; principle: {principle and principle.name}"
    yield f"HINT: {advice.headline()}"
    yield f"      {advice.ranking()}"


def _cards(cards: Iterable[Card]) -> str:
    return card_names(sorted(cards)) or "-"


if __name__ == "__main__":
    parser = ArgumentParser(description="Print fresh hints with their positions.")
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    options = parser.parse_args()
    set_language(options.language)
    hints = islice(sample(TABLES[options.table], options.seed), options.count)
    for number, (seed, view) in enumerate(hints, 1):
        print(f"#{number} (seed {seed}, bout {view.bout.number})", *described(view), "", sep="\n")
