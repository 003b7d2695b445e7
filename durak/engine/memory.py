"""Where the cards are, as far as a player with perfect recall can tell."""

from __future__ import annotations

from dataclasses import dataclass

from durak.engine.cards import Card
from durak.engine.events import Discarded, GotTrumpCard, PickedUp, Played, ShowedLowestTrump
from durak.engine.view import View


@dataclass(frozen=True, slots=True)
class Memory:
    """Every card that is neither on the table nor face up under the talon."""

    held: tuple[frozenset[Card], ...]
    """For each seat, the cards that it certainly holds."""
    discarded: frozenset[Card]
    unseen: frozenset[Card]
    """In a hand or the talon, or, in a game from a position, perhaps out of play."""
    unseen_in_hand: tuple[int, ...]
    """For each seat, how many of its cards are among the unseen."""
    unseen_out_of_play: int
    """How many of the unseen cards are in no hand and not in the talon. After a deal, none."""

    @property
    def knows_every_hand(self) -> bool:
        return not any(self.unseen_in_hand)

    @classmethod
    def of(cls, view: View) -> Memory:
        held: list[set[Card]] = [set() for _ in view.hand_sizes]
        discarded: set[Card] = set()
        for event in view.history:
            match event:
                case Played(seat, move):
                    held[seat].update(move.revealed)
                    held[seat].difference_update(move.played)
                case PickedUp(seat, cards):
                    held[seat].update(cards)
                case Discarded(_, cards):
                    discarded.update(cards)
                case GotTrumpCard(seat, card) | ShowedLowestTrump(seat, Card() as card):
                    held[seat].add(card)
        held[view.seat].update(view.hand)
        face_up = [view.trump_card] if view.talon_size else []
        unseen = set(view.rules.cards).difference(discarded, view.bout.cards, face_up, *held)
        for seat, size in enumerate(view.hand_sizes):
            if size - len(held[seat]) == len(unseen):  # there is nowhere else for them to be
                held[seat] |= unseen
                unseen = set()
        in_hand = tuple(size - len(held[seat]) for seat, size in enumerate(view.hand_sizes))
        in_talon = view.talon_size - len(face_up)
        return cls(
            tuple(map(frozenset, held)),
            frozenset(discarded),
            frozenset(unseen),
            unseen_in_hand=in_hand,
            unseen_out_of_play=len(unseen) - sum(in_hand) - in_talon,
        )
