"""What each key and click does to the move that the player is putting together."""

from __future__ import annotations

from collections.abc import Callable

from durak.engine import (
    AnyMove,
    Card,
    Cards,
    Cover,
    Pass,
    Rank,
    Show,
    Take,
    Transfer,
)
from durak.play.commands import Refused
from durak.play.move_picker import MovePicker
from durak.text import tr
from durak.text.words import card_name, explain, rank_sign, sentence
from durak.tui.table.hand import grid_rows


class HandControls:
    """Lasts for one turn. Any `do_` method may raise `Refused`."""

    def __init__(
        self, picker: MovePicker, cards: Callable[[], Cards], play: Callable[[AnyMove], None]
    ) -> None:
        """`cards` gives the hand in the order that it is read on screen."""
        self.picker = picker
        self._view = picker.view
        self._cards = cards
        self._play = play

    def do_take(self) -> None:
        self._play(Take())

    def do_pass(self) -> None:
        self._play(Pass())

    def do_transfer(self) -> None:
        self._play(self.picker.transfer)

    def do_show(self) -> None:
        self._play(self.picker.show)

    def do_choose(self, by: int) -> None:
        self.picker.step(self._cards(), by)

    def do_suit(self, by: int) -> None:
        """Go to the card nearest in rank in the next suit that is held."""
        here, hand = self.picker.cursor or self._cards()[0], self._view.hand
        suits = [s for s in grid_rows(self._view.trumps) if any(c.suit == s for c in hand)]
        suit = suits[(suits.index(here.suit) + by) % len(suits)]
        cards = [card for card in hand if card.suit == suit]
        self.picker.point_at(min(cards, key=lambda card: abs(card.rank - here.rank)))

    def do_rank(self, rank: Rank) -> None:
        if not self.picker.jump_to(self._cards(), rank):
            raise Refused(tr("You hold no {rank}.", rank=rank_sign(rank)))

    def do_aim(self, by: int) -> None:
        if self.picker.defending:
            self.picker.next_aim(by)

    def do_mark(self) -> None:
        picker, card = self.picker, self.picker.cursor
        if card is None:
            return
        picker.drop_offered_marks()
        picker.is_showing, picker.clicked = False, None
        if card in picker.marked:
            picker.marked.remove(card)
        elif picker.defending and not self._view.rules.transfer:
            raise Refused(tr("Cover one card at a time."))
        elif error := self._view.objection(picker.with_mark(card)):
            raise Refused(sentence(explain(error)))
        else:
            picker.marked.append(card)

    def do_mark_card(self, card: Card) -> None:
        if card in self._view.hand:
            self.picker.point_at(card)
            self.do_mark()

    def do_click_card(self, card: Card) -> None:
        """A click plays the marked cards, or a card that can do only one thing. Any other card
        takes a second click."""
        picker = self.picker
        if card in picker.marked:
            self._play(picker.with_mark(card))
            return
        picker.drop_offered_marks()
        if picker.marked or card not in self._view.hand:
            self.do_mark_card(card)
            return
        again = card == picker.clicked
        if not again:
            picker.point_at(card)
            picker.clicked = card
        transfers = [move for move in (Show(card), Transfer([card])) if picker.is_legal(move)]
        if again or not (transfers or len(picker.targets(card)) > 1):
            self._play(transfers[0] if transfers and not picker.targets(card) else picker.move)

    def do_click_open_card(self, target: Card) -> None:
        """Cover it with the card just clicked, or else aim at it."""
        if self.picker.defending:
            if self.picker.clicked:
                self._play(Cover(target, self.picker.clicked))
            elif not self.picker.aim_at(target):
                raise Refused(tr("You cannot beat {card}.", card=card_name(target)))
