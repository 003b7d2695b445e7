"""One puzzle, and the line that it takes in the collection's file."""

from __future__ import annotations

import json
from typing import NamedTuple

from durak.engine import AnyMove, Game, Move, Position, Rules, write_cards
from durak.records.record import Record
from durak.text import later, tr

SEAT = 0
"""Where the one who solves a puzzle sits."""
GRADES = ((1700, later("hard")), (1200, later("medium")), (0, later("easy")))
"""The rating at which each grade begins."""


class Puzzle(NamedTuple):
    number: int
    """Its line in the file, from 1."""
    rating: int
    setting: str
    """Trumps, the leader, both hands and the bout's moves so far. They are read when needed."""
    answer: str

    @classmethod
    def of(cls, game: Game, solution: AnyMove, rating: int) -> Puzzle:
        """`game` starts from a position with two seats and no talon."""
        start = game.start
        assert isinstance(start, Position)
        moves = [played.move for played in Record.from_game(game).moves]
        parts = [start.trumps, start.leader, *map(write_cards, start.hands), *moves]
        return cls(0, rating, ",".join(map(str, parts)), str(solution))

    @classmethod
    def from_line(cls, number: int, line: str) -> Puzzle:
        rating, setting, answer = line.split("\t")
        return cls(number, int(rating), setting, answer)

    def to_line(self) -> str:
        return f"{self.rating}\t{self.setting}\t{self.answer}"

    @property
    def game(self) -> Game:
        trumps, leader, own, other, *moves = self.setting.split(",")
        game = Game.from_position(Rules(), [own, other], leader=int(leader), trumps=trumps)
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
        return json.dumps({**record, "solution": self.answer, "rating": self.rating})
