"""Cards and moves as the kernel's integers, and back."""

from collections.abc import Iterable
from functools import lru_cache
from typing import assert_never

from durak.engine import ALL_CARDS, AnyMove, Attack, Card, Cover, Pass, Show, Take, Transfer
from durak.search.kernel import bits, constants

NUMBER = {card: number for number, card in enumerate(ALL_CARDS)}


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


@lru_cache(maxsize=4096)
def encode(move: AnyMove) -> int:
    cards = card_set(move.revealed)
    match move:
        case Attack():
            return bits.make_move(constants.ATTACK, cards, 0)
        case Cover():
            return bits.make_move(constants.COVER, cards, NUMBER[move.target])
        case Transfer():
            return bits.make_move(constants.TRANSFER, cards, 0)
        case Show():
            return bits.make_move(constants.SHOW, cards, 0)
        case Take():
            return bits.make_move(constants.TAKE, 0, 0)
        case Pass():
            return bits.make_move(constants.PASS, 0, 0)
        case _:
            assert_never(move)


@lru_cache(maxsize=4096)
def decode(code: int) -> AnyMove:
    cards = [card for card in ALL_CARDS if code >> NUMBER[card] & 1]
    match bits.kind_of(code):
        case constants.ATTACK:
            return Attack(cards)
        case constants.TRANSFER:
            return Transfer(cards)
        case constants.COVER:
            return Cover(ALL_CARDS[bits.target_of(code)], cards[0])
        case constants.SHOW:
            return Show(cards[0])
        case constants.TAKE:
            return Take()
        case constants.PASS:
            return Pass()
    raise ValueError(f"{code:#x} is no move of the kernel's")
