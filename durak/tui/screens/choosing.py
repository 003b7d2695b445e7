"""The keys and clicks with which the player puts a move together and plays it."""

from __future__ import annotations

from durak.engine import ALL_CARDS, AnyMove, Card, Cards, Cover, Pass, Rank, Take, Transfer, View
from durak.text import tr
from durak.text.words import card_name, explain, rank_sign, sentence
from durak.tui.draw.hand import arranged, grid_rows, is_grid
from durak.tui.draw.layout import layout_for
from durak.tui.move_picker import MovePicker
from durak.tui.screens.base import CanvasScreen


class ChoosingScreen(CanvasScreen):
    """While `choice` is None it is not the player's turn, and these actions do nothing."""

    def __init__(self, view: View) -> None:
        super().__init__()
        self.shown = view
        self.choice: MovePicker | None = None
        self.refusal = ""
        self._clicked: Card | None = None

    def commit(self, move: AnyMove) -> None:
        raise NotImplementedError

    @property
    def cards(self) -> Cards:
        """The hand in the order that it is read on screen."""
        cards = arranged(self.shown, self.durak.settings.hand_order)
        if is_grid(layout_for(*self.app.size, self.shown.rules.players), cards):
            rows = grid_rows(self.shown.trumps)
            return tuple(sorted(cards, key=lambda card: rows.index(card.suit)))
        return cards

    async def perform(self, action: str, when: float) -> None:
        self.refusal = ""
        if not action.startswith(("pick", "aim_at")):
            self._clicked = None
        await super().perform(action, when)

    def select(self, move: AnyMove) -> None:
        """Put the cursor on a move that the player did not pick."""
        if self.choice:
            self.choice.select(move)
            self._clicked = None

    def _allows(self, move: AnyMove) -> bool:
        error = self.shown.objection(move)
        self.refusal = sentence(explain(error)) if error else ""
        return error is None

    def attempt(self, move: AnyMove) -> None:
        if self.choice and self._allows(move):
            self._clicked = None
            self.commit(move)

    def action_play(self) -> None:
        if self.choice:
            self.attempt(self.choice.move)

    def action_take(self) -> None:
        self.attempt(Take())

    def action_pass(self) -> None:
        self.attempt(Pass())

    def action_transfer(self) -> None:
        if self.choice:
            self.attempt(self.choice.transfer)

    def action_step(self, by: int) -> None:
        if self.choice:
            self.choice.step(self.cards, by)

    def action_suit(self, by: int) -> None:
        """Go to the card nearest in rank in the next suit that is held."""
        if self.choice:
            here, hand = self.choice.cursor or self.cards[0], self.shown.hand
            suits = [s for s in grid_rows(self.shown.trumps) if any(c.suit == s for c in hand)]
            suit = suits[(suits.index(here.suit) + by) % len(suits)]
            cards = [card for card in hand if card.suit == suit]
            self.choice.point_at(min(cards, key=lambda card: abs(card.rank - here.rank)))

    def action_rank(self, rank: int) -> None:
        if self.choice and not self.choice.jump_to(self.cards, Rank(rank)):
            self.refusal = tr("You hold no {rank}.", rank=rank_sign(Rank(rank)))

    def action_next_aim(self) -> None:
        if self.choice and self.choice.defending:
            self.choice.next_aim()

    def action_mark(self) -> None:
        if self.choice and (card := self.choice.cursor):
            if card in self.choice.marked:
                self.choice.marked.remove(card)
            elif self.choice.defending and not self.shown.rules.transfer:
                self.refusal = tr("Cover one card at a time.")
            elif self._allows(self.choice.with_mark(card)):
                self.choice.marked.append(card)

    def action_mark_card(self, number: int) -> None:
        if self.choice and ALL_CARDS[number] in self.shown.hand:
            self.choice.point_at(ALL_CARDS[number])
            self.action_mark()

    def action_pick(self, number: int) -> None:
        """A click plays a card at once if it can do only one thing. Otherwise a second one does."""
        choice, card = self.choice, ALL_CARDS[number]
        if choice is None or card not in self.shown.hand:
            return
        if choice.marked:
            self.action_mark_card(number)
            return
        again, self._clicked = card == self._clicked, card
        if not again:
            choice.point_at(card)
        if again or not (choice.is_legal(Transfer([card])) or len(choice.targets(card)) > 1):
            only_transfers = card in choice.playable and not choice.is_legal(choice.move)
            self.attempt(Transfer([card]) if only_transfers else choice.move)

    def action_aim_at(self, slot: int) -> None:
        """A click on an open card covers it with the card just clicked, or else aims at it."""
        if self.choice and self.choice.defending:
            target = self.shown.table[slot].attack
            if self._clicked:
                self.attempt(Cover(target, self._clicked))
            elif not self.choice.aim_at(target):
                self.refusal = tr("You cannot beat {card}.", card=card_name(target))
