"""Arena games of one level in the player's seat, with another level in every other seat."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from durak import Rules
from durak.arena.match import Match
from durak.player.series import Kind
from durak.search import kernel

TABLES = {
    Kind.ONE_AGAINST_ONE: [Rules()],
    Kind.TRANSFER: [
        Rules(transfer=True),
        Rules(transfer=True, transfer_in_first_bout=True),
        Rules(transfer=True),
        Rules(transfer=True, transfer_by_showing=True),
    ],
    Kind.FULL_TABLE: [
        Rules(3),
        Rules(4, anyone_may_throw_in=True),
        Rules(5),
        Rules(6, anyone_may_throw_in=True),
        Rules(4),
        Rules(5, anyone_may_throw_in=True),
        Rules(6),
        Rules(3, transfer=True),
    ],
    Kind.TEAMS: [
        Rules(4, teams=True),
        Rules(6, teams=True, anyone_may_throw_in=True),
        Rules(4, teams=True, anyone_may_throw_in=True),
        Rules(4, teams=True, transfer=True),
    ],
}
"""The rounds take a kind's tables in turn."""
GAMES_A_ROUND = {
    ("novice", "greedy"): 120,
    ("greedy", "novice"): 120,
    ("greedy", "tactician"): 120,
    ("tactician", "greedy"): 120,
    ("tactician", "counter"): 24,
    ("counter", "tactician"): 60,
    ("counter", "expert"): 24,
    ("expert", "counter"): 48,
    ("master", "expert"): 12,
}
"""For the level in the player's seat and the level in the others. Slow bots play fewer."""
KEPT = Path("build", "level-matches")
"""Each match is kept here, so that a run can be taken up again. Empty it when a bot changes."""


class PlayedDeal(NamedTuple):
    """One deal, played once from each seat."""

    rules: Rules
    score: float
    """The mean of those games."""


Results = dict[tuple[str, str], list[PlayedDeal]]


def play_rounds(kinds: list[Kind], rounds: int, seed: int) -> dict[Kind, Results]:
    if not kernel.COMPILED:
        raise SystemExit("The kernel is not compiled.")
    results: dict[Kind, Results] = {kind: defaultdict(list) for kind in kinds}
    for number in range(rounds):
        for kind in kinds:
            for pair in GAMES_A_ROUND:
                results[kind][pair] += _match(kind, pair, number, seed)
    return results


def _match(kind: Kind, pair: tuple[str, str], number: int, seed: int) -> Iterator[PlayedDeal]:
    bot, level = pair
    rules = TABLES[kind][number % len(TABLES[kind])]
    path = KEPT / f"{seed} {kind} {bot} {level} {number}.json"
    if not path.exists():
        match = Match((bot, *[level] * (rules.players - 1)), rules, seed)
        first = 1000 * (number * len(GAMES_A_ROUND) + list(GAMES_A_ROUND).index(pair))
        deals = range(first, first + GAMES_A_ROUND[pair] // rules.players)
        scores = [match.play_deal(deal).scores[0] for deal in deals]
        KEPT.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(scores), encoding="utf-8")
    return (PlayedDeal(rules, score) for score in json.loads(path.read_bytes()))
