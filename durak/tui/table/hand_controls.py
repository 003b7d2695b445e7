"""What each key and click does to the move that the player is putting together."""

from __future__ import annotations

from collections.abc import Callable

from durak.engine import (
    ALL_CARDS,
    AnyMove,
    Card,
    Cards,
    Cover,
    Pass,
    Rank,
    Show,
    Take,
    Transfer,
    View,
)
from durak.play.table import Refused
from durak.text import tr
from durak.text.words import card_name, explain, rank_sign, sentence
from durak.tui.move_picker import MovePicker
from durak.tui.table.hand import grid_rows


class HandControls:
    """Lasts for one turn. Its methods are the `hand.` actions, and any may raise `Refused`."""

    def __init__(
        self, view: View, cards: Callable[[], Cards], play: Callable[[AnyMove], None]
    ) -> None:
        """`cards` gives the hand in the order that it is read on screen."""
        self.picker = MovePicker(view)
        self._view = view
        self._cards = cards
        self._play = play
        self._clicked: Card | None = None
        """A card that could do two things, so that one click did not play it."""

    def run(self, action: str, *arguments: object) -> None:
        if action not in ("click_card", "click_open_card"):
            self._clicked = None
        getattr(self, action)(*arguments)

    def select(self, move: AnyMove) -> None:
        """Put the cursor on a move that the player did not pick."""
        self.picker.select(move)
        self._clicked = None

    def play(self) -> None:
        self._play(self.picker.move)

    def take(self) -> None:
        self._play(Take())

    def pass_turn(self) -> None:
        self._play(Pass())

    def transfer(self) -> None:
        self._play(self.picker.transfer)

    def show(self) -> None:
        self._play(self.picker.show)

    def step(self, by: int) -> None:
        self.picker.step(self._cards(), by)

    def suit(self, by: int) -> None:
        """Go to the card nearest in rank in the next suit that is held."""
        here, hand = self.picker.cursor or self._cards()[0], self._view.hand
        suits = [s for s in grid_rows(self._view.trumps) if any(c.suit == s for c in hand)]
        suit = suits[(suits.index(here.suit) + by) % len(suits)]
        cards = [card for card in hand if card.suit == suit]
        self.picker.point_at(min(cards, key=lambda card: abs(card.rank - here.rank)))

    def rank(self, rank: int) -> None:
        if not self.picker.jump_to(self._cards(), Rank(rank)):
            raise Refused(tr("You hold no {rank}.", rank=rank_sign(Rank(rank))))

    def aim(self, by: int) -> None:
        if self.picker.defending:
            self.picker.next_aim(by)

    def mark(self) -> None:
        picker, card = self.picker, self.picker.cursor
        if card is None:
            return
        picker.drop_offered_marks()
        picker.is_showing = False
        if card in picker.marked:
            picker.marked.remove(card)
        elif picker.defending and not self._view.rules.transfer:
            raise Refused(tr("Cover one card at a time."))
        elif error := self._view.objection(picker.with_mark(card)):
            raise Refused(sentence(explain(error)))
        else:
            picker.marked.append(card)

    def mark_card(self, number: int) -> None:
        if ALL_CARDS[number] in self._view.hand:
            self.picker.point_at(ALL_CARDS[number])
            self.mark()

    def click_card(self, number: int) -> None:
        """A click plays a card at once if it can do only one thing. Otherwise a second one does."""
        picker, card = self.picker, ALL_CARDS[number]
        picker.drop_offered_marks()
        if picker.marked or card not in self._view.hand:
            self.mark_card(number)
            return
        again, self._clicked = card == self._clicked, card
        if not again:
            picker.point_at(card)
        transfers = [move for move in (Show(card), Transfer([card])) if picker.is_legal(move)]
        if again or not (transfers or len(picker.targets(card)) > 1):
            self._play(transfers[0] if transfers and not picker.targets(card) else picker.move)

    def click_open_card(self, slot: int) -> None:
        """Cover it with the card just clicked, or else aim at it."""
        if self.picker.defending:
            target = self._view.table[slot].attack
            if self._clicked:
                self._play(Cover(target, self._clicked))
            elif not self.picker.aim_at(target):
                raise Refused(tr("You cannot beat {card}.", card=card_name(target)))
