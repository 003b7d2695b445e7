"""Which move a person would make, among moves that are as good."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from durak.engine import (
    AnyMove,
    Attack,
    Card,
    Cover,
    Memory,
    Pass,
    Rank,
    Show,
    Take,
    Transfer,
    View,
)
from durak.search.heuristics import full_defence, is_early, keeps_full_defence


def natural_order(view: View, moves: Iterable[AnyMove]) -> list[AnyMove]:
    """The moves, most natural first: go out, save trumps, shed low cards, and take last."""

    def oddness(move: AnyMove) -> tuple[object, ...]:
        return (
            not _goes_out(view, move),
            isinstance(move, Take),
            _trumps_spent(view, move),
            isinstance(move, Pass),
            min((card.rank for card in move.revealed), default=0),
            -len(move.played),
            move.revealed,
        )

    return sorted(moves, key=oddness)


def more_natural(view: View, move: AnyMove, moves: Iterable[AnyMove]) -> list[AnyMove]:
    """Those of `moves` that come before the move in the natural order."""
    ordered = natural_order(view, {move, *moves})
    return ordered[: ordered.index(move)]


def is_odd_beside(view: View, move: AnyMove, natural: AnyMove) -> bool:
    """Whether an onlooker would see no reason for the move, given the more natural one."""
    if _goes_out(view, natural):
        return True
    match move:
        case Take() | Pass():
            return all(c.suit != view.trumps and c.rank < Rank.JACK for c in natural.played)
        case Cover(card=card):
            return not (isinstance(natural, Cover) and _is_safer(view, card, natural.card))
        case Attack() if isinstance(natural, Pass):
            return is_early(view)  # later, every card shed is a step towards going out
        case Attack() | Transfer():
            wastes_trumps = _trumps_spent(view, move) > _trumps_spent(view, natural)
            return wastes_trumps or _leads_a_lone_card_early(view, move)
        case Show():
            return False
        case _:
            assert_never(move)


def made_natural(view: View, move: AnyMove, sensible: Sequence[AnyMove]) -> AnyMove:
    """The move, or a more natural one in its place if it would look like an oversight."""
    if isinstance(move, Cover) and not keeps_full_defence(view, move):
        return natural_order(view, sensible)[0]
    spends_a_high_trump = any(card.rank >= Rank.JACK for card in _trumps_spent(view, move))
    for natural in more_natural(view, move, sensible):
        holds_back = isinstance(natural, Pass) and spends_a_high_trump
        is_alike = type(natural) is type(move) or holds_back
        if _goes_out(view, natural) or (is_alike and is_odd_beside(view, move, natural)):
            return natural
    return move


def looks_careless(view: View, move: AnyMove, others: Sequence[AnyMove]) -> bool:
    """Whether the move breaks a rule that every player keeps early in a game.

    Those are: spend no trump and take nothing where plain cards will do, shed small cards, and
    give no trump or ace to a defender who takes.
    """
    if not is_early(view) or _goes_out(view, move):
        return False
    free = [other for other in others if other.revealed and not _trumps_spent(view, other)]
    match move:
        case Take():
            plain = [card for card in view.hand if card.suit != view.trumps]
            can_hand_on = any(isinstance(other, Transfer | Show) for other in free)
            return can_hand_on or full_defence(view, plain, view.open_cards) is not None
        case Cover(card=card) if card.suit == view.trumps and card.rank not in view.bout.ranks:
            return any(isinstance(other, Cover) for other in free)
        case Pass():
            return any(is_odd_beside(view, move, other) for other in free)
        case Attack(cards) if view.taken:
            return any(card.suit == view.trumps or card.rank == Rank.ACE for card in cards)
    return False


def are_interchangeable(view: View, move: AnyMove, other: AnyMove) -> bool:
    """Whether both are early covers with trumps that beat the same cards, and are as safe."""
    if not (isinstance(move, Cover) and isinstance(other, Cover) and move.target == other.target):
        return False
    low, high = sorted((move.card, other.card))
    if not (low.suit == high.suit == view.trumps and is_early(view)):
        return False
    memory = Memory.of(view)
    between = {card for card in view.rules.cards if card.suit == view.trumps and low < card < high}
    places = (*memory.held, memory.unseen, view.bout.cards)
    return between <= memory.discarded.union(view.hand) and all(
        _of_rank(low, cards) == _of_rank(high, cards) for cards in places
    )


def _of_rank(card: Card, cards: Iterable[Card]) -> int:
    return sum(other.rank == card.rank for other in cards)


def _goes_out(view: View, move: AnyMove) -> bool:
    return not view.talon_size and len(move.played) == len(view.hand)


def _trumps_spent(view: View, move: AnyMove) -> list[Card]:
    """The move's trumps, highest first, so that the lesser of two such lists is the cheaper."""
    return sorted((card for card in move.played if card.suit == view.trumps), reverse=True)


def _leads_a_lone_card_early(view: View, move: AnyMove) -> bool:
    """Never so with transfers, where a lone rank may be led because it is hard to send back."""
    is_lone = _of_rank(move.played[0], view.hand) == 1
    return not view.table and is_lone and is_early(view) and not view.rules.transfer


def _is_safer(view: View, cover: Card, other: Card) -> bool:
    """Whether less could be thrown in after this cover than after the other."""
    if not view.bout.room:
        return False
    memory = Memory.of(view)
    known = [card for seat in view.throwers for card in memory.held[seat]]

    def lets_in(card: Card, cards: Iterable[Card]) -> int:
        return 0 if card.rank in view.bout.ranks else _of_rank(card, cards)

    return any(lets_in(cover, cards) < lets_in(other, cards) for cards in (known, memory.unseen))
