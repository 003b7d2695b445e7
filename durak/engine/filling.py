"""Play on from a sketch, and choose its unknown cards to fit the moves."""

from random import Random

from durak.engine.cards import Card, Cards
from durak.engine.game import Game
from durak.engine.moves import AnyMove
from durak.engine.position import Position
from durak.engine.refusals import IllegalMove, Reason
from durak.engine.sketch import Sketch


class Filling:
    """A sketch in play, with random cards standing in for the unknown ones.

    When a move reveals a card, it changes places with a stand-in in that hand, as if it had been
    there all along.

    No rule looks at a card that stays in a hand. So the choice of stand-in never spoils a later
    move, and every position that fits the moves is as likely as any other.
    """

    def __init__(self, sketch: Sketch, rng: Random) -> None:
        self._sketch = sketch
        self._rng = rng
        self._unnamed = set(sketch.unnamed)
        self._stand_ins = tuple(rng.sample(sketch.unnamed, sketch.unknown_count))
        self._game = Game.from_start(self.position)

    @property
    def position(self) -> Position:
        """A start from which the moves so far can be played."""
        return self._sketch.filled(self._stand_ins)

    @property
    def game(self) -> Game:
        """The cards as they lie now. Its `start` is stale: ask `position` for that."""
        return self._game

    @property
    def unnamed(self) -> frozenset[Card]:
        """The cards that neither the sketch nor a move has named."""
        return frozenset(self._unnamed)

    @property
    def to_move(self) -> int | None:
        return self._game.to_move

    def play(self, move: AnyMove) -> None:
        """Make a move. Raises `IllegalMove` if no choice of the unknown cards allows it."""
        if self.to_move is not None:
            for card in move.revealed:
                if card in self._unnamed:
                    self._place(card, self.to_move)
        self._game = self._game.play(move)

    def _place(self, card: Card, seat: int) -> None:
        stand_ins = [held for held in self._game.hands[seat] if held in self._unnamed]
        if not stand_ins:
            raise IllegalMove(Reason.NOT_IN_HAND, card)
        other = self._rng.choice(stand_ins)
        exchange = {card: other, other: card}

        def exchanged(cards: Cards) -> Cards:
            return tuple(exchange.get(each, each) for each in cards)

        game = self._game
        self._game = game._replace(
            hands=tuple(tuple(sorted(exchanged(hand))) for hand in game.hands),
            progress=game.progress._replace(talon=exchanged(game.talon)),
        )
        self._stand_ins = exchanged(self._stand_ins)
        self._unnamed.remove(card)
