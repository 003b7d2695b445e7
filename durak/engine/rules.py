"""The size of the table and the house rules that it plays by."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, fields, replace

from durak.engine.cards import ALL_CARDS, Card, Cards, Rank, Suit
from durak.engine.problems import Problem, excerpt

HAND_SIZE = 6
MOST_AT_ONCE = 6
"""The most cards that one move may play, however high the limit is."""
TABLE_SIZES = (2, 3, 4, 5, 6)
DECK_SIZES = (24, 36, 52)
IDLE_BOUTS_TO_DRAW = 50
MOST_EPAULETTES = 2


def same_side(seat: int, other: int, teams: bool) -> bool:
    """Whether two seats are on one side. In teams, even seats play against odd seats."""
    return seat % 2 == other % 2 if teams else seat == other


@dataclass(frozen=True, slots=True)
class Rules:
    """A mix of rules that can be played. Any other mix raises `ValueError`."""

    players: int = 2
    _: KW_ONLY
    anyone_may_throw_in: bool = False
    deal_in_twos: bool = False
    throw_in_after_take: bool = True
    five_before_discard: bool = False
    lead_at_fool: bool = False
    deck: int = 36
    transfer: bool = False
    transfer_in_first_bout: bool = False
    teams: bool = False
    transfer_by_showing: bool = False
    redeal_five_of_a_suit: bool = False
    limit_by_hand: bool = False
    spades_by_spades: bool = False
    draws: bool = True

    def __post_init__(self) -> None:
        if type(self.players) is not int or self.players not in TABLE_SIZES:
            raise Problem("players must be from 2 to 6, not {value}", value=excerpt(self.players))
        if type(self.deck) is not int or self.deck not in DECK_SIZES:
            raise Problem("deck must be 24, 36 or 52, not {value}", value=excerpt(self.deck))
        for field in fields(self):
            value = getattr(self, field.name)
            if type(field.default) is bool and type(value) is not bool:
                raise Problem(
                    "{key} must be true or false, not {value}", key=field.name, value=excerpt(value)
                )
        if self.players * HAND_SIZE > self.deck:
            raise Problem("a deck of 24 is for at most four players, not {n}", n=self.players)
        if self.teams and self.players not in (4, 6):
            raise Problem("teams need four or six players, not {n}", n=self.players)

    @property
    def cards(self) -> Cards:
        """The whole deck, lowest card first."""
        return ALL_CARDS[-self.deck :]

    @property
    def lowest_rank(self) -> Rank:
        return self.cards[0].rank

    def beats(self, card: Card, other: Card, trumps: Suit) -> bool:
        """Whether `card` covers `other` at this table."""
        if self.spades_by_spades and other.suit == Suit.SPADES != card.suit:
            return False
        return card.beats(other, trumps)

    def limit(self, defenders_cards: int, anything_discarded: bool) -> int:
        """The most attack cards in a bout against a defender who holds so many cards."""
        if self.five_before_discard and not anything_discarded:
            return min(5, defenders_cards)
        return defenders_cards if self.limit_by_hand else min(6, defenders_cards)

    def same_side(self, seat: int, other: int) -> bool:
        return same_side(seat, other, self.teams)

    def changed(self, name: str, value: int) -> Rules:
        return replace(self, **{name: value})  # type: ignore[arg-type]

    def changes(self) -> dict[str, int]:
        """The house rules that are not at their default."""
        return {
            field.name: getattr(self, field.name)
            for field in fields(self)
            if field.name != "players" and getattr(self, field.name) != field.default
        }
