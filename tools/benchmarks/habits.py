"""How often a bot does what a player would call silly.

    python -m tools.benchmarks.habits BOT [--deals N] [--tables NAME ...] [--examples N]

The bot fills every seat. Each figure is the share of games in which any seat has the habit.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from math import sqrt
from operator import le
from random import Random

from durak import create_bot
from durak.arena.standings import Z
from durak.bots.registry import checked_move
from durak.engine import (
    AnyMove,
    Attack,
    Card,
    Cover,
    Game,
    Memory,
    Pass,
    Rank,
    Rules,
    Take,
    Transfer,
    View,
    write_cards,
)
from durak.search.heuristics import cost, full_defence, is_early, keeps_full_defence, matching_cards
from tools.benchmarks.tables import TABLES

SEED = 2028


def attacks_with_a_high_trump_in_two_bouts(view: View, move: AnyMove) -> bool:
    """With a jack or higher. A transfer counts, and a move that leaves under two cards does not."""
    if not isinstance(move, Attack | Transfer) or len(view.hand) - len(move.cards) < 2:
        return False
    return view.bout.number <= 2 and any(card.rank >= Rank.JACK for card in _trumps(view, move))


def leads_a_trump_early(view: View, move: AnyMove) -> bool:
    has_plain_card = any(card.suit != view.trumps for card in view.hand)
    return not view.table and _is_early(view, move) and has_plain_card and bool(_trumps(view, move))


def gives_a_taker_a_trump_early(view: View, move: AnyMove) -> bool:
    return view.taken and _is_early(view, move) and bool(_trumps(view, move))


def gives_a_taker_an_ace_early(view: View, move: AnyMove) -> bool:
    return view.taken and _is_early(view, move) and any(c.rank == Rank.ACE for c in move.played)


def keeps_a_small_card_back_early(view: View, move: AnyMove) -> bool:
    if not (isinstance(move, Pass) and _is_early(view, move)):
        return False
    return any(card.suit != view.trumps and card.rank <= 8 for card in matching_cards(view))


def takes_what_plain_cards_cover_early(view: View, move: AnyMove) -> bool:
    plain = [card for card in view.hand if card.suit != view.trumps]
    if not (isinstance(move, Take) and _is_early(view, move)):
        return False
    return full_defence(view, plain, view.open_cards) is not None


def starts_a_hopeless_defence(view: View, move: AnyMove) -> bool:
    return isinstance(move, Cover) and not keeps_full_defence(view, move)


def trumps_what_a_plain_card_covers_early(view: View, move: AnyMove) -> bool:
    if not (_is_early(view, move) and _trumps(view, move)):
        return False
    return any(card.suit != view.trumps for card in _cheaper_covers(view, move))


def covers_with_a_dearer_trump_for_nothing(view: View, move: AnyMove) -> bool:
    """A cheaper one would break no pair, and let in no more cards."""
    cheaper = [card for card in _cheaper_covers(view, move) if card.suit == view.trumps]
    if not cheaper or len(view.open_cards) > 1:
        return False
    memory = Memory.of(view)
    known = {card for seat in view.throwers for card in memory.held[seat]}

    def drawbacks(cover: Card) -> list[int]:
        places = (view.hand, known, memory.unseen)
        return [sum(card.rank == cover.rank for card in place) for place in places]

    chosen = drawbacks(move.played[0])
    return any(all(map(le, drawbacks(card), chosen)) for card in cheaper)


HABITS: list[Callable[[View, AnyMove], bool]] = [
    attacks_with_a_high_trump_in_two_bouts,
    leads_a_trump_early,
    gives_a_taker_a_trump_early,
    gives_a_taker_an_ace_early,
    keeps_a_small_card_back_early,
    takes_what_plain_cards_cover_early,
    starts_a_hopeless_defence,
    trumps_what_a_plain_card_covers_early,
    covers_with_a_dearer_trump_for_nothing,
]


def _is_early(view: View, move: AnyMove) -> bool:
    about_to_go_out = not view.talon_size and len(view.hand) - len(move.played) < 2
    return is_early(view) and not about_to_go_out


def _trumps(view: View, move: AnyMove) -> list[Card]:
    return [card for card in move.played if card.suit == view.trumps]


def _cheaper_covers(view: View, move: AnyMove) -> list[Card]:
    """Those that would do as well. A rank already on the table is a reason to pay more."""
    if not isinstance(move, Cover) or move.card.rank in view.bout.ranks:
        return []
    return [
        card
        for card in view.hand
        if view.beats(card, move.target)
        and cost(card, view.trumps) < cost(move.card, view.trumps)
        and keeps_full_defence(view, Cover(move.target, card))
    ]


def choices(bot: str, rules: Rules, deal: int) -> Iterator[tuple[View, AnyMove]]:
    """Every move of one game, with the view from which it was made."""
    rng = Random(f"{SEED}/{deal}")
    game = Game.deal(rules, rng)
    seats = [create_bot(bot, rng.getrandbits(64)) for _ in range(rules.players)]
    while game.to_move is not None:
        view = game.view(game.to_move)
        move = checked_move(bot, seats[view.seat].choose, view)
        yield view, move
        game = game.play(move)


def _scene(view: View, move: AnyMove) -> str:
    table = " ".join(f"{pair.attack}/{pair.cover or '-'}" for pair in view.table)
    return (
        f"{move} from {write_cards(view.hand)}; table {table or 'empty'}; trump {view.trump_card};"
        f" talon {view.talon_size}; seat {view.seat} of hands {view.hand_sizes}"
    )


def report(bot: str, table: str, deals: int, examples: int) -> None:
    scenes: dict[str, list[str]] = {habit.__name__: [] for habit in HABITS}
    for deal in range(deals):
        found = {
            habit.__name__: _scene(view, move)
            for view, move in choices(bot, TABLES[table], deal)
            for habit in HABITS
            if habit(view, move)
        }
        for name, scene in found.items():
            scenes[name].append(scene)
    print(f"{bot}, table {table}, {deals:,} deals")
    for name in scenes:
        share = len(scenes[name]) / deals
        margin = Z * sqrt(share * (1 - share) / deals)
        print(f"  {share:6.1%} ± {100 * margin:4.1f}  {name.replace('_', ' ')}", flush=True)
        for scene in scenes[name][:examples]:
            print(f"{'':19}{scene}")


if __name__ == "__main__":
    parser = ArgumentParser(description="How often a bot does what a player would call silly.")
    parser.add_argument("bot")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES, metavar="NAME")
    parser.add_argument("--examples", type=int, default=0, help="positions to show for each habit")
    options = parser.parse_args()
    for table in options.tables:
        report(options.bot, table, options.deals, options.examples)
