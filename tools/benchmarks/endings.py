"""Two-handed endings of up to 12 cards: python -m tools.benchmarks.endings [--endings 300]

A solver of its own, which shares no code with the kernel, says which moves win. `counter` and
`master` must win every won ending against it, and the coach must flag every move that throws
one away.
"""

import argparse
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, count
from random import Random

from durak import Card, Game, Record, Rules, Suit, create_bot
from durak.coach.review import Review
from tools.sample_games import is_small_ending, positions

Cards = frozenset[Card]
NONE: Cards = frozenset()


def subsets(cards: Iterable[Card], most: int) -> Iterator[Cards]:
    return (frozenset(s) for size in range(1, most + 1) for s in combinations(sorted(cards), size))


@cache
def attack(mine: Cards, theirs: Cards, table: Cards, room: int, taken: bool, trumps: Suit) -> float:
    """The attacker's score when it is their turn to lead or throw in."""
    if not table:
        if not mine or not theirs:
            return 0.5 if mine == theirs else float(not mine)
        room = min(6, len(theirs))
    ranks = {card.rank for card in table}
    groups = [[c for c in mine if c.rank == rank] for rank in sorted({c.rank for c in mine})]
    groups = [[c for c in mine if c.rank in ranks]] if table else groups
    best = 0.0
    for cards in (cards for group in groups for cards in subsets(group, room)):
        if taken:
            best = max(best, attack(mine - cards, theirs | table | cards, NONE, 0, False, trumps))
        else:
            left = room - len(cards)
            best = max(best, 1 - defend(theirs, mine - cards, table | cards, cards, left, trumps))
        if best == 1:
            return best
    if table and taken:
        return max(best, attack(mine, theirs | table, NONE, 0, False, trumps))
    return max(best, 1 - attack(theirs, mine, NONE, 0, False, trumps)) if table else best


@cache
def defend(
    mine: Cards, theirs: Cards, table: Cards, open_cards: Cards, room: int, trumps: Suit
) -> float:
    if not open_cards:
        return 1 - attack(theirs, mine, table, room, False, trumps)
    best, target = 0.0, min(open_cards)
    for card in sorted(mine):
        if best < 1 and card.beats(target, trumps):
            rest = open_cards - {target}
            best = max(best, defend(mine - {card}, theirs, table | {card}, rest, room, trumps))
    return best if best == 1 else max(best, 1 - attack(theirs, mine, table, room, True, trumps))


def wins(game: Game, seat: int) -> bool:
    if game.result:
        return bool(game.result.fools) and seat not in game.result.fools
    mover, bout, trumps = game.bout.to_move, game.bout, game.trump_card.suit
    hands = frozenset(game.hands[mover]), frozenset(game.hands[1 - mover]), frozenset(bout.cards)
    if bout.waiting:
        value = attack(*hands, bout.room, bout.taken, trumps)
    else:
        value = defend(*hands, frozenset(bout.open_cards), bout.room, trumps)
    return value == (mover == seat)


def won_endings(seed: int) -> Iterator[tuple[Game, int]]:
    for number in count():
        attack.cache_clear()
        defend.cache_clear()
        game = next(
            (
                g
                for g in positions(Rules(), Random(f"{seed}/{number}"), 0.05)
                if is_small_ending(g, 12)
            ),
            None,
        )
        if game:
            yield from ((game, seat) for seat in (0, 1) if wins(game, seat))


def converts(name: str, game: Game, seat: int, rng: Random) -> bool:
    """Whether the bot wins against a rival who takes any chance it is given."""
    bot = create_bot(name, 1)
    while game.result is None and wins(game, seat):
        move = (
            bot.choose(game.view(seat)) if game.to_move == seat else rng.choice(game.legal_moves())
        )
        game = game.play(move)
    return wins(game, seat)


def blunders(game: Game, seat: int, rng: Random) -> Iterator[bool]:
    """For each move that loses the win, along one winning line: whether the coach flags it."""
    while game.result is None:
        following = [game.play(move) for move in game.legal_moves()]
        for after in following:
            if game.to_move == seat and not wins(after, seat):
                review = Review(Record.from_game(after), seat)
                yield review.judge(len(review.moves)).is_mistake
        game = rng.choice([after for after in following if wins(after, seat)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endings", type=int, default=300)
    rng, won = Random(0), {"counter": 0, "master": 0}
    flags: list[bool] = []
    total = parser.parse_args().endings
    for _, (game, seat) in zip(range(total), won_endings(2027), strict=False):
        for name in won:
            won[name] += converts(name, game, seat, rng)
        flags += blunders(game, seat, rng)
    print(f"of {total} won endings: {won}")
    print(f"of {len(flags)} moves that throw a win away, {sum(flags)} are flagged")


if __name__ == "__main__":
    main()
