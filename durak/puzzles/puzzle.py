"""One puzzle, and the line that it takes in the collection's file."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from durak.engine import AnyMove, Game, Move, Position, Rules, write_cards
from durak.records.record import Record
from durak.text import later, tr

SEAT = 0
"""Where the one who solves a puzzle sits."""
GRADES = ((1700, later("hard")), (1200, later("medium")), (0, later("easy")))
"""The rating at which each grade begins."""


def set_out(hands: Sequence[str], leader: int, trumps: str) -> Game:
    """The start of a bout with every hand face up. Four play in teams.

    Two players can work each other's cards out, so theirs need not be marked as known.
    """
    rules = Rules(len(hands), teams=len(hands) == 4)
    known = " ".join(hands) if len(hands) > 2 else ""
    return Game.from_position(rules, hands, leader=leader, trumps=trumps, known=known)


class Puzzle(NamedTuple):
    number: int
    """Its line in the file, from 1."""
    rating: int
    setting: str
    """Trumps, the leader, the solver's hand, the other hands with slashes between them, and the
    bout's moves so far. They are read when needed."""
    answer: str
    themes: tuple[str, ...] = ()

    @classmethod
    def of(cls, game: Game, solution: AnyMove, rating: int) -> Puzzle:
        """The puzzle at this point of a game, which must start as `set_out` would make it."""
        start = game.start
        assert isinstance(start, Position)
        moves = [played.move for played in Record.from_game(game).moves]
        own, *others = map(write_cards, start.hands)
        parts = [start.trumps, start.leader, own, "/".join(others), *moves]
        return cls(0, rating, ",".join(map(str, parts)), str(solution))

    @classmethod
    def from_line(cls, number: int, line: str) -> Puzzle:
        rating, setting, answer, themes = line.split("\t")
        return cls(number, int(rating), setting, answer, tuple(themes.split()))

    def to_line(self) -> str:
        return f"{self.rating}\t{self.setting}\t{self.answer}\t{' '.join(self.themes)}"

    @property
    def players(self) -> int:
        return 2 + self.setting.count("/")

    @property
    def game(self) -> Game:
        trumps, leader, own, others, *moves = self.setting.split(",")
        game = set_out([own, *others.split("/")], int(leader), trumps)
        for move in moves:
            game = game.play(Move.parse(move))
        return game

    @property
    def solution(self) -> AnyMove:
        return Move.parse(self.answer)

    @property
    def grade(self) -> str:
        return tr(next(name for start, name in GRADES if self.rating >= start))

    def to_json(self) -> str:
        """A record that ends where the solver is to move."""
        record = json.loads(Record.from_game(self.game).to_json())
        extras = {"solution": self.answer, "rating": self.rating, "themes": self.themes}
        return json.dumps(record | extras)
