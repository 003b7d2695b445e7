"""What a principle is made of."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from durak.engine import Card, Game, Move, Rules, parse_cards
from durak.text import tr

if TYPE_CHECKING:
    from durak.coach.contrast import Contrast


class Claim(NamedTuple):
    """Something true that speaks for the better plan."""

    weight: float
    """How much it explains, from 1 for a rule of thumb to 10 for a proof. The heaviest is said."""
    text: str


Test = Callable[["Contrast"], Iterator[Claim]]


class Setup(NamedTuple):
    """A position in card notation. Hearts are trumps, and seat 0 leads."""

    hands: str
    """By seat, with a slash between two."""
    talon: int = 0
    """Its size. The cards that are left over after filling it have been discarded."""
    moves: str = ""
    """Those made so far, with commas between them."""
    known: str = ""
    trump_card: str = "9H"
    teams: bool = False

    def game(self) -> Game:
        hands, trump_card = self.hands.split("/"), Card.parse(self.trump_card)
        rules, used = Rules(len(hands), teams=self.teams), parse_cards(" ".join(hands))
        rest = [card for card in rules.cards if card not in (*used, trump_card)]
        talon = [*Random(0).sample(rest, self.talon - 1), trump_card] if self.talon else []
        game = Game.from_position(rules, hands, leader=0, talon=talon, trumps="H", known=self.known)
        for move in filter(None, self.moves.split(",")):
            game = game.play(Move.parse(move))
        return game


@dataclass(frozen=True)
class Principle:
    name: str
    """It is stored in reports and printed in JSON, so it never changes."""
    title: str = field(repr=False)
    paragraph: str = field(repr=False)
    """Like the title, it is marked for `tr`. Its first sentence must be able to stand alone."""
    setup: Setup = field(repr=False)
    claims: Test = field(repr=False)
    """Yields what the principle has to say for the better of two plans, if anything."""

    @property
    def advice(self) -> str:
        """The paragraph's first sentence, translated."""
        return tr(self.paragraph).partition(". ")[0] + "."

    def example(self) -> Game:
        """A game in which the player to move has a choice that the principle decides."""
        return self.setup.game()


def principle(name: str, title: str, paragraph: str, setup: Setup) -> Callable[[Test], Principle]:
    """Make a principle of the function that tests for it."""
    return lambda claims: Principle(name, title, paragraph, setup, claims)
