"""`tactician`: rules of thumb. It notices which cards have gone by, and does not search."""

from collections.abc import Iterable
from itertools import groupby
from random import Random

from durak.bots.styles import PLAIN, Style
from durak.engine import AnyMove, Attack, Card, Cover, Memory, Pass, Rank, Take, Transfer, View
from durak.search.heuristics import (
    cheapest_first,
    full_defence,
    has_begun_to_cover,
    is_early,
    keeps_full_defence,
    matching_cards,
    trump_to_show,
)

LATE_TALON = 4
"""From here on the talon refills little, so getting rid of cards matters more than trumps."""

# What a card costs to play is counted in ranks.
TRUMP_PREMIUM = 16
PAIR_BONUS = 4
MULTIPLAYER_PAIR_BONUS = 2
"""With more than two players, holding on to good cards matters more than shedding pairs."""
PARTNER_BONUS = 3
SAFE_RANK_BONUS = 3
GONE_RANK_BONUS = 2
HELD_RANK_PENALTY = 4
FATAL_RANK_PENALTY = 40
TAKEN_CARD_PENALTY = 2

Prices = dict[AnyMove, float]
"""The moves that it would consider. Its own choice is the first of the cheapest."""


class Tactician:
    def __init__(self, rng: Random, style: Style = PLAIN) -> None:
        self._style = style

    def choose(self, view: View) -> AnyMove:
        if not view.table:
            prices = _leads(view)
        else:
            prices = _defences(view) if view.seat == view.defender else _throw_ins(view)
        if len(prices) == 1:
            return next(iter(prices))
        return min(prices, key=lambda move: prices[move] - self._style.bonus(view, move))


def _leads(view: View) -> Prices:
    """Lead low and keep trumps. Shed pairs, and in a team lead a rank that a partner can add to."""
    if not view.talon_size and view.objection(Attack(view.hand)) is None:
        return {Attack(view.hand): 0}
    if sure := _sure_leads(view):
        return {Attack(sure[:1]): 0}
    plain = [card for card in view.hand if card.suit != view.trumps]
    if not plain:
        return {Attack(view.hand[:1]): 0}
    partners = [s for s in view.active if s != view.seat and view.rules.same_side(s, view.seat)]
    partners_ranks = _known_ranks(Memory.of(view), partners) if partners else set()
    pair_bonus = PAIR_BONUS if len(view.active) == 2 else MULTIPLAYER_PAIR_BONUS
    prices: Prices = {}
    for rank, cards in groupby(plain, key=lambda card: card.rank):
        twins = tuple(cards)
        for_partner = PARTNER_BONUS if rank in partners_ranks else 0
        price = rank - pair_bonus * len(twins) - for_partner
        prices[Attack.unchecked(twins[: view.limit])] = price
        prices[Attack.unchecked(twins[:1])] = price
    return prices


def _sure_leads(view: View) -> list[Card]:
    """The cards that the last rival cannot beat, once they are enough to lead out the hand."""
    if not view.is_two_handed_ending or view.rules.transfer:
        return []
    memory = Memory.of(view)
    against = memory.held[view.defender] | memory.unseen
    hand = cheapest_first(view.hand, view.trumps)
    sure = [card for card in hand if not any(view.beats(other, card) for other in against)]
    return sure if len({card.rank for card in hand if card not in sure}) <= 1 else []


def _throw_ins(view: View) -> Prices:
    """Throw in plain cards. Trumps follow late in the game, but are no gift for one who takes."""
    matching, most = matching_cards(view), view.bout.most_at_once
    if not view.talon_size and len(view.hand) == len(matching) <= most:
        return {Attack(matching): 0}
    prices: Prices = {Pass(): 0}
    plain = [card for card in matching if card.suit != view.trumps][:most]
    for size, card in enumerate(plain, 1):
        # The lower a card is, the more is gained by shedding it.
        prices[Attack(plain[:size])] = min(prices.values()) - (Rank.ACE + 1 - card.rank)
    if matching and not plain and not view.taken:
        prices[Attack(matching[:1])] = -1 if _can_spare(view, matching[0]) else matching[0].rank
    return prices


def _can_spare(view: View, trump: Card) -> bool:
    """Whether to attack with it. A large table has no talon long before the end is near."""
    if view.talon_size > LATE_TALON:
        return False
    if trump.rank < Rank.JACK or (not view.talon_size and len(view.hand) <= 2):
        return True
    return not is_early(view)


def _defences(view: View) -> Prices:
    """Transfer if it pays. Take if the defence cannot be finished, or costs too much."""
    defence = full_defence(view, view.hand, view.open_cards)
    transfer = _cheapest_transfer(view)
    if (show := trump_to_show(view)) and not _is_better_spent(view, transfer):
        return {show: 0}
    if transfer and (defence is None or _pays(view, transfer, defence)):
        return {transfer: 0}
    if defence is None or _too_dear(view, defence):
        return {Take(): 0}
    prices = _covers(view, defence[0].target)
    if (view.talon_size or is_early(view)) and not has_begun_to_cover(view):
        dearest = max(cover.card.rank for cover in defence)
        margin = Rank.ACE - dearest + TAKEN_CARD_PENALTY * len(view.bout.cards)
        prices[Take()] = min(prices.values()) + margin
    return prices


def _covers(view: View, target: Card) -> Prices:
    """Cover cheaply, with a rank that the throwers are least able to match."""
    memory = Memory.of(view)
    held_ranks = _known_ranks(memory, view.throwers)
    out_of_reach = memory.discarded.union(view.hand)

    def price(cover: Cover) -> int:
        rank = cover.card.rank
        return (
            rank
            + TRUMP_PREMIUM * (cover.card.suit == view.trumps)
            - SAFE_RANK_BONUS * (rank in view.bout.ranks)
            - GONE_RANK_BONUS * sum(card.rank == rank for card in out_of_reach)
            + HELD_RANK_PENALTY * (rank in held_ranks)
            + FATAL_RANK_PENALTY * (view.is_two_handed_ending and _is_fatal(view, memory, cover))
        )

    covers = [Cover(target, card) for card in view.hand if view.beats(card, target)]
    return {cover: price(cover) for cover in covers if keeps_full_defence(view, cover)}


def _is_fatal(view: View, memory: Memory, cover: Cover) -> bool:
    """Whether the cover lets in a card that is known to be held, and that could not be beaten."""
    if not view.bout.room or cover.card.rank in view.bout.ranks:
        return False
    rest = [card for card in view.hand if card != cover.card]
    known = (card for seat in view.throwers for card in memory.held[seat])
    thrown = (card for card in known if card.rank == cover.card.rank)
    return any(full_defence(view, rest, [card]) is None for card in thrown)


def _too_dear(view: View, defence: list[Cover]) -> bool:
    """Early in the game, one plain card is not worth the king or the ace of trumps."""
    target, card = defence[0].target, defence[0].card
    early = view.talon_size > 2 * LATE_TALON and len(view.table) == 1
    return early and target.suit != card.suit and card.rank >= Rank.KING


def _cheapest_transfer(view: View) -> Transfer | None:
    twins = [card for card in view.hand if card.rank == view.table[0].attack.rank]
    move = Transfer(cheapest_first(twins, view.trumps)[:1]) if twins else None
    return move if move and view.objection(move) is None else None


def _is_better_spent(view: View, transfer: Transfer | None) -> bool:
    """Rather than show a trump, shed a plain card, or go out with the last one."""
    if transfer is None:
        return False
    return transfer.cards[0].suit != view.trumps or (len(view.hand) == 1 and not view.talon_size)


def _pays(view: View, transfer: Transfer, defence: list[Cover]) -> bool:
    """A plain card always pays. A trump pays late, or if the defence would cost one as well."""
    (card,) = transfer.cards
    if card.suit != view.trumps or _can_spare(view, card):
        return True
    spent = [cover.card for cover in defence if cover.card.suit == view.trumps]
    return len(spent) > 1 or any(card.rank < Rank.JACK or card < trump for trump in spent)


def _known_ranks(memory: Memory, seats: Iterable[int]) -> set[Rank]:
    return {card.rank for seat in seats for card in memory.held[seat]}
