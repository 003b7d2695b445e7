"""Measure the characters' styles: python -m tools.benchmarks.styles [LEVEL ...]

Each character plays their level's plain bot, as in versus.py, at two players and at four with
anyone throwing in. The score should be from 46 to 54%, and a choice take at most 1.2 times as long.
That is timed on the same positions, since a style also changes which endings its player must solve.

An onlooker learns each character's habits from half of the duels, and is shown the other half,
five at a time. They should name the character among the level's five 4 times in 5.
"""

import argparse
from collections import Counter
from math import log
from multiprocessing import get_context
from multiprocessing.pool import Pool
from statistics import fmean
from time import process_time
from typing import NamedTuple

from durak import Card, Game, Played, Rank, Record, Suit, create_bot
from durak.text.characters import characters
from tools.benchmarks.tables import TABLES
from tools.benchmarks.versus import Pairing, Totals

DUELS_TO_NAME = 5
GAMES_TO_TIME = 30


class Sight(NamedTuple):
    """A move as it looks across the table. A card is told only as small, a court or a trump."""

    turn: str
    """A lead, a throw-in or a defence."""
    circumstances: str
    move: str


Sights = Counter[Sight]


def watch(game: Game, seat: int) -> Sights:
    """The seat's moves while the talon lasts."""
    seen, trumps = Sights(), game.trump_card.suit
    moves = (event.move for event in game.history if isinstance(event, Played))
    for before, move in zip(Record.from_game(game).positions(), moves, strict=False):
        bout = before.bout
        if before.to_move != seat or not before.talon:
            continue
        cards = _dearest(move.played, trumps)
        if not bout.table:
            seen[Sight("lead", "", f"{cards} set" if len(move.played) > 1 else cards)] += 1
        elif seat == bout.roles.defender:
            against = f"{_dearest(bout.open_cards, trumps)} of {min(len(bout.table), 3)}"
            seen[Sight("defence", against, cards or "take")] += 1
        else:
            seen[Sight("throw-in", "taken" if bout.taken else "", cards or "pass")] += 1
    return seen


def _dearest(cards: tuple[Card, ...], trumps: Suit) -> str:
    if any(card.suit == trumps for card in cards):
        return "trump"
    return "" if not cards else "court" if max(cards).rank >= Rank.JACK else "small"


def likelihood(seen: Sights, known: Sights) -> float:
    """The log of the chance of these moves, from one who has been seen to make the known ones."""
    occasions = Counter[tuple[str, str]]()
    for sight, times in known.items():
        occasions[sight.turn, sight.circumstances] += times
    return sum(
        times * log((known[sight] + 1) / (occasions[sight.turn, sight.circumstances] + 4))
        for sight, times in seen.items()
    )


def named_rightly(duels: dict[str, list[Sights]]) -> dict[str, list[bool]]:
    """For each five of a character's later duels: whether they fit that character best."""
    known = {name: sum(own[: len(own) // 2], Sights()) for name, own in duels.items()}

    def guess(five: list[Sights]) -> str:
        seen = sum(five, Sights())
        return max(known, key=lambda name: likelihood(seen, known[name]))

    def fives(own: list[Sights]) -> list[list[Sights]]:
        starts = range(len(own) // 2, len(own) - DUELS_TO_NAME + 1, DUELS_TO_NAME)
        return [own[start : start + DUELS_TO_NAME] for start in starts]

    return {name: [guess(five) == name for five in fives(own)] for name, own in duels.items()}


def habits(duels: list[Sights]) -> str:
    """How often each move is made, in per cent of the turns of its kind."""
    made = Counter((sight.turn, sight.move) for seen in duels for sight in seen.elements())
    turns = Counter(turn for turn, _ in made.elements())
    return "; ".join(
        f"{turn}: "
        + ", ".join(f"{m} {100 * made[t, m] / count:.0f}" for t, m in sorted(made) if t == turn)
        for turn, count in sorted(turns.items())
    )


def report_habits(duels: dict[str, list[Sights]], plain: list[Sights]) -> None:
    print(f"The plain bot. {habits(plain)}")
    for name, hits in named_rightly(duels).items():
        print(f"{name} is named in {fmean(hits):.0%} of {len(hits)}. {habits(duels[name])}")


def time_ratio(name: str, level: str, games: list[Game]) -> float:
    """The character's CPU time over the plain bot's, on the same positions of these games."""
    bots, seconds = [create_bot(name, 1), create_bot(level, 1)], [0.0, 0.0]
    positions = (each for game in games for each in Record.from_game(game).positions())
    views = (each.view(each.to_move) for each in positions if each.to_move is not None)
    for number, view in enumerate(view for view in views if view.has_choice):
        for which in (number % 2, 1 - number % 2):  # the second to ask finds the caches warm
            started = process_time()
            bots[which].choose(view)
            seconds[which] += process_time() - started
    return seconds[0] / seconds[1]


def play(pool: Pool, name: str, level: str, table: str, options: argparse.Namespace) -> list[Game]:
    """Print how the character fares. Returns one game of each deal, with their side alternating."""
    pairing, totals, games = Pairing(name, level, TABLES[table], options.seed), Totals(), []
    for number, deal in enumerate(pool.imap(pairing.play_deal, range(options.games // 2))):
        totals.add(deal)
        games.append(deal.games[number % 2])
    ratio = time_ratio(name, level, games[:GAMES_TO_TIME])
    print(f"{name} at {table}, {totals} On the same positions, {ratio:.2f}.", flush=True)
    return games


def main() -> None:
    styled = [character for character in characters().values() if character.style]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL")
    parser.add_argument("--games", type=int, default=1200, help="for each character and table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    with get_context("spawn").Pool(options.jobs) as pool:
        for level in options.levels or dict.fromkeys(each.level for each in styled):
            duels: dict[str, list[Sights]] = {}
            plain = []
            for name in (each.name for each in styled if each.level == level):
                games = play(pool, name, level, "2", options)
                duels[name] = [watch(game, number % 2) for number, game in enumerate(games)]
                plain += [watch(game, 1 - number % 2) for number, game in enumerate(games)]
                play(pool, name, level, "anyone-4", options)
            report_habits(duels, plain)


if __name__ == "__main__":
    main()
