"""The player's own cards: how they are laid out, and what each key and click does to them."""

from collections.abc import Callable, Collection
from operator import sub
from typing import NamedTuple

from textual.geometry import Offset, Region

from durak.engine import AnyMove, Card, Cards, Cover, Pass, Rank, Show, Suit, Take, Transfer, View
from durak.play.commands import Action, Refused
from durak.play.move_picker import MovePicker
from durak.text import tr
from durak.text.words import card_name, explain, rank_sign, sentence
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.cards import draw_card, face_colour
from durak.tui.canvas.look import Pen
from durak.tui.table.layout import Layout

NARROWEST_STEP = 4
"""The fewest columns of a card that must show. A hand too large for that becomes a grid."""
GRID_CELL = 5


class Emphasis(NamedTuple):
    """Which cards of the hand stand out."""

    cursor: Card | None = None
    marked: Collection[Card] = ()
    playable: Collection[Card] | None = None
    """None if it is not the player's turn. Then no card is dulled."""
    played: Collection[Card] = ()
    """In a review, the cards of the move that was made. Each is pointed at."""


def arranged(view: View, order: str) -> Cards:
    """The hand from left to right, with the trumps last."""
    cards = sorted(view.hand)
    if order == "suit":
        suits = (Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS)  # black and red in turn
        cards.sort(key=lambda card: suits.index(card.suit))
    return tuple(sorted(cards, key=lambda card: card.suit == view.trumps))


def grid_rows(trumps: Suit) -> list[Suit]:
    """The suits from the top row down, with trumps last."""
    return sorted(Suit, key=lambda suit: suit == trumps)


def is_grid(layout: Layout, cards: Cards) -> bool:
    """Whether the hand is too large for a row of cards, and is written as a grid."""
    return layout.card.width + NARROWEST_STEP * (len(cards) - 1) + 1 > layout.hand.width


def reading_order(layout: Layout, view: View, order: str) -> Cards:
    """The hand in the order that it is read: from left to right, and in a grid row by row."""
    cards, rows = arranged(view, order), grid_rows(view.trumps)
    if is_grid(layout, cards):
        return tuple(sorted(cards, key=lambda card: rows.index(card.suit)))
    return cards


def places(layout: Layout, view: View, cards: Cards) -> dict[Card, Region]:
    """Where each card of the hand lies."""
    area = layout.hand
    if is_grid(layout, cards):
        ranks, rows = view.rules.deck // 4, grid_rows(view.trumps)
        right = area.x + (area.width + ranks * (GRID_CELL + 1)) // 2
        return {
            card: Region(
                right - (Rank.ACE + 1 - card.rank) * (GRID_CELL + 1),
                area.y + 1 + rows.index(card.suit),
                GRID_CELL,
                1,
            )
            for card in cards
        }
    room = area.width - layout.card.width - 1
    step = min(layout.card.width + 1, room // max(len(cards) - 1, 1))
    width = layout.card.width + step * (len(cards) - 1)
    gap = min(2, area.width - width)
    left = area.x + (area.width - width - gap) // 2
    return {
        card: Region(
            left + step * place + (gap if card.suit == view.trumps else 0), area.y + 1, *layout.card
        )
        for place, card in enumerate(cards)
    }


def draw_hand(canvas: Canvas, layout: Layout, view: View, cards: Cards, emphasis: Emphasis) -> None:
    look, grid = canvas.look, is_grid(layout, cards)
    regions = places(layout, view, cards)
    lefts = [region.x for region in regions.values()]
    showing = min([layout.card.width, *map(sub, lefts[1:], lefts)])
    for card, region in regions.items():
        chosen, marked = card in (emphasis.cursor, *emphasis.played), card in emphasis.marked
        playable = emphasis.playable is not None and card in emphasis.playable
        dull = emphasis.playable is not None and not playable
        click, other_click = Action("click_card", (card,)), Action("mark_card", (card,))
        if grid:
            ink = Pen(look.suits[card.suit], face_colour(canvas, card, view.trumps, dull), "bold")
            mark = "✓" if marked else "▶" if chosen else "•" if playable else " "
            text = f"{mark}{card_name(card):>3} "
            canvas.write(region.x, region.y, text, look.selected if chosen else ink)
        else:
            marks = Region(region.x, region.bottom, showing, 1)
            if marked:
                mark = "▲✓" if chosen else "✓"
            else:
                mark = "▲" if chosen else "•" if playable else ""
            canvas.write(
                marks.x + showing // 2,
                marks.y,
                mark,
                look.accent.bold if chosen or marked else look.faint,
            )
            canvas.spot(marks, other_click)
            canvas.spot(region, click, other_click, lights_up=False)
            if (chosen or marked) and layout.has_room_to_raise:
                region = region.translate((0, -1))
            draw_card(canvas, region, card, view.trumps, dull)
            if (chosen or marked) and not (layout.has_room_to_raise or look.outlines):
                _raise_by_half(canvas, region, face_colour(canvas, card, view.trumps, dull))
        canvas.spot(region, click, other_click)
        if chosen:
            canvas.cursor = region.offset + Offset(1, 0)


def _raise_by_half(canvas: Canvas, card: Region, face: str) -> None:
    """Raise a card by half a row, with half blocks above and below it."""
    pen = Pen(face, canvas.look.room)
    canvas.write(card.x, card.y - 1, "▄" * card.width, pen)
    canvas.write(card.x, card.bottom - 1, "▀" * card.width, pen)


class HandControls:
    """The keys and clicks on the hand during one turn. Any `do_` method may raise `Refused`."""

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
        """Cover an open card with the card just clicked. If none was clicked, aim at it."""
        if self.picker.defending:
            if self.picker.clicked:
                self._play(Cover(target, self.picker.clicked))
            elif not self.picker.aim_at(target):
                raise Refused(tr("You cannot beat {card}.", card=card_name(target)))
