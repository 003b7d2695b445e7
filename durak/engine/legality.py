"""Which moves the player to move may make. It depends on nothing that the player cannot see."""

from collections.abc import Iterator
from itertools import combinations, groupby
from typing import assert_never

from durak.engine.bout import Bout
from durak.engine.cards import Cards, Suit
from durak.engine.moves import AnyMove, Attack, Cover, Pass, Show, Take, Transfer
from durak.engine.refusals import IllegalMove, Reason
from durak.engine.rules import Rules


def objection(
    move: AnyMove, hand: Cards, bout: Bout, rules: Rules, trumps: Suit, next_hand_size: int
) -> IllegalMove | None:
    """What is wrong with the move, if anything. `next_hand_size` is the next defender's."""
    for card in move.revealed:
        if card not in hand:
            return IllegalMove(Reason.NOT_IN_HAND, card)
    if not bout.table:
        return _against_lead(move, bout)
    if bout.waiting:
        return _against_throw_in(move, bout)
    if isinstance(move, Cover):
        return _against_cover(move, bout, rules, trumps)
    if isinstance(move, Transfer):
        return _against_transfer(move, bout, rules, next_hand_size)
    if isinstance(move, Show):
        return _against_showing(move, bout, rules, trumps, next_hand_size)
    if isinstance(move, Take):
        return None
    if isinstance(move, (Attack, Pass)):
        return IllegalMove(Reason.MUST_DEFEND)
    assert_never(move)


def _against_lead(move: AnyMove, bout: Bout) -> IllegalMove | None:
    """The leader plays one or more cards of one rank, within the limit."""
    if not isinstance(move, Attack):
        return IllegalMove(Reason.MUST_LEAD)
    if move.cards[0].rank != move.cards[-1].rank:
        return IllegalMove(Reason.MIXED_RANKS)
    return _against_count(move, bout)


def _against_throw_in(move: AnyMove, bout: Bout) -> IllegalMove | None:
    """A thrower passes, or plays cards whose ranks are on the table, within the limit."""
    if isinstance(move, Pass):
        return None
    if not isinstance(move, Attack):
        return IllegalMove(Reason.NOT_THE_DEFENDER)
    ranks = bout.ranks
    for card in move.cards:
        if card.rank not in ranks:
            return IllegalMove(Reason.RANK_NOT_ON_TABLE, card)
    return _against_count(move, bout)


def _against_count(move: Attack, bout: Bout) -> IllegalMove | None:
    if len(move.cards) > bout.room:
        return IllegalMove(Reason.OVER_THE_LIMIT, count=bout.room)
    if len(move.cards) > bout.most_at_once:
        return IllegalMove(Reason.TOO_MANY_AT_ONCE)
    return None


def _against_cover(move: Cover, bout: Bout, rules: Rules, trumps: Suit) -> IllegalMove | None:
    if move.target not in bout.open_cards:
        return IllegalMove(Reason.NOT_AN_OPEN_CARD, move.target)
    if not rules.beats(move.card, move.target, trumps):
        would_beat = move.card.beats(move.target, trumps)
        reason = Reason.SPADES_BY_SPADES if would_beat else Reason.DOES_NOT_BEAT
        return IllegalMove(reason, move.card, move.target)
    return None


def _against_transfer(
    move: Transfer | Show, bout: Bout, rules: Rules, next_hand_size: int
) -> IllegalMove | None:
    """While nothing is covered, cards of the led rank hand the attack to a large enough hand."""
    if not rules.transfer:
        return IllegalMove(Reason.TRANSFER_IS_OFF)
    if bout.number == 1 and not rules.transfer_in_first_bout:
        return IllegalMove(Reason.TRANSFER_IN_FIRST_BOUT)
    if any(pair.cover for pair in bout.table):
        return IllegalMove(Reason.TRANSFER_AFTER_COVER)
    led = bout.table[0].attack
    for card in move.revealed:
        if card.rank != led.rank:
            return IllegalMove(Reason.TRANSFER_OF_OTHER_RANK, card, led)
    if next_hand_size < len(bout.table) + len(move.played):
        return IllegalMove(Reason.TRANSFER_TO_SHORT_HAND, count=next_hand_size)
    return None


def _against_showing(
    move: Show, bout: Bout, rules: Rules, trumps: Suit, next_hand_size: int
) -> IllegalMove | None:
    """The trump of the led rank transfers without leaving the hand, once a bout."""
    if rules.transfer and not rules.transfer_by_showing:
        return IllegalMove(Reason.SHOWING_IS_OFF)
    if error := _against_transfer(move, bout, rules, next_hand_size):
        return error
    if move.card.suit != trumps:
        return IllegalMove(Reason.SHOWN_CARD_IS_NO_TRUMP, move.card)
    return IllegalMove(Reason.SHOWN_ALREADY, move.card) if bout.trump_shown else None


def legal_moves(
    hand: Cards, bout: Bout, rules: Rules, trumps: Suit, next_hand_size: int
) -> Iterator[AnyMove]:
    """Every legal move once: low cards before high ones, and a take or a pass last."""
    if not bout.table:
        for _, of_one_rank in groupby(hand, key=lambda card: card.rank):
            yield from map(Attack.unchecked, _subsets(tuple(of_one_rank), bout.most_at_once))
    elif bout.waiting:
        ranks = bout.ranks
        matching = tuple(card for card in hand if card.rank in ranks)
        yield from map(Attack.unchecked, _subsets(matching, bout.most_at_once))
        yield Pass()
    else:
        for target in bout.open_cards:
            yield from (Cover(target, card) for card in hand if rules.beats(card, target, trumps))
        of_led_rank = tuple(card for card in hand if card.rank == bout.table[0].attack.rank)
        for transfer in map(Transfer, _subsets(of_led_rank, len(of_led_rank))):
            if _against_transfer(transfer, bout, rules, next_hand_size) is None:
                yield transfer
        for show in map(Show, of_led_rank if rules.transfer_by_showing else ()):
            if _against_showing(show, bout, rules, trumps, next_hand_size) is None:
                yield show
        yield Take()


def _subsets(cards: Cards, most: int) -> Iterator[Cards]:
    for size in range(1, most + 1):
        yield from combinations(cards, size)
