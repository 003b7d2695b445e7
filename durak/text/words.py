"""Cards, moves and errors in a player's words."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import assert_never

from durak.engine import (
    AnyMove,
    Attack,
    Card,
    Cards,
    Cover,
    IllegalMove,
    Pass,
    Problem,
    Rank,
    Reason,
    Show,
    Suit,
    Take,
    Transfer,
    View,
)
from durak.text import later, tr, trc, trn
from durak.text.russian import CASES, rank_word

SUIT_SIGNS = "♣♦♥♠"

_SUITS = (later("clubs"), later("diamonds"), later("hearts"), later("spades"))
_NO_SUCH_RANK = (
    later("no two on the table"),
    later("no three on the table"),
    later("no four on the table"),
    later("no five on the table"),
    later("no six on the table"),
    later("no seven on the table"),
    later("no eight on the table"),
    later("no nine on the table"),
    later("no ten on the table"),
    later("no jack on the table"),
    later("no queen on the table"),
    later("no king on the table"),
    later("no ace on the table"),
)
_REFUSALS = {
    Reason.GAME_OVER: later("the game is over"),
    Reason.NOT_YOUR_TURN: later("it is not your turn"),
    Reason.MUST_LEAD: later("the leader must play a card"),
    Reason.MUST_DEFEND: later("the defender must cover or take"),
    Reason.NOT_THE_DEFENDER: later("a thrower may only throw in or pass"),
    Reason.NOT_IN_HAND: later("{card} is not in that hand"),
    Reason.MIXED_RANKS: later("a lead is of one rank"),
    Reason.NOT_AN_OPEN_CARD: later("{card} is not an open card"),
    Reason.DOES_NOT_BEAT: later("{card} does not beat {target}: wrong suit, and not a trump"),
    Reason.TRANSFER_IS_OFF: later("this table does not play with transfers"),
    Reason.TRANSFER_IN_FIRST_BOUT: later("the first bout cannot be transferred"),
    Reason.TRANSFER_AFTER_COVER: later("there is no transfer once a card is covered"),
    Reason.TRANSFER_OF_OTHER_RANK: later("a transfer needs a card of the same rank as {target}"),
    Reason.SHOWING_IS_OFF: later("at this table a transfer must be played, not shown"),
    Reason.SHOWN_CARD_IS_NO_TRUMP: later("only a trump may be shown, and {card} is not one"),
    Reason.SHOWN_ALREADY: later("{card} has been shown once in this bout"),
    Reason.TOO_MANY_AT_ONCE: later("one move plays at most six cards"),
    Reason.SPADES_BY_SPADES: later("only a higher spade beats {target} at this table"),
}


def rank_sign(rank: Rank) -> str:
    """The rank as on a card: "7", "J" or «В»."""
    if rank <= Rank.TEN:
        return str(rank)
    signs = trc("rank", "J"), trc("rank", "Q"), trc("rank", "K"), trc("rank", "A")
    return signs[rank - Rank.JACK]


def suit_name(suit: Suit) -> str:
    return tr(_SUITS[suit])


def suit_title(suit: Suit) -> str:
    """The suit on its own. In Russian, `suit_name` is the form that follows a rank."""
    clubs, diamonds = trc("suit", "clubs"), trc("suit", "diamonds")
    return (clubs, diamonds, trc("suit", "hearts"), trc("suit", "spades"))[suit]


class CardText(str):
    """Cards as signs. A Russian message may ask for a case: `{card:ins}` is «семёркой ♥»."""

    cards: Cards

    def __format__(self, case: str) -> str:
        if case not in CASES:
            return format(str(self), case)
        *others, last = (
            _declined(tuple(cards), case)
            for _, cards in groupby(sorted(self.cards), key=lambda card: card.rank)
        )
        return f"{', '.join(others)} и {last}" if others else last


def _declined(of_one_rank: Cards, case: str) -> str:
    """Cards of one rank in a Russian case: «семёрками ♣ ♥»."""
    word = rank_word(of_one_rank[0].rank, case, plural=len(of_one_rank) > 1)
    return " ".join([word, *(SUIT_SIGNS[card.suit] for card in of_one_rank)])


def card_name(card: Card) -> CardText:
    return card_names([card])


def card_names(cards: Iterable[Card]) -> CardText:
    named = tuple(cards)
    text = CardText(" ".join(rank_sign(card.rank) + SUIT_SIGNS[card.suit] for card in named))
    text.cards = named
    return text


def pass_word(view: View) -> str:
    """The word for adding nothing: "Done" if that ends the bout, and otherwise "Pass"."""
    if len(view.bout.waiting) > 1 or (view.open_cards and not view.taken):
        return tr("Pass")
    return trc("to one who takes", "Done") if view.taken else tr("Done")


def move_name(move: AnyMove, view: View) -> str:
    """A move as advice: "cover 6♦ with 10♦"."""
    cards = card_names(move.played)
    match move:
        case Attack() if view.table:
            return tr("throw in {cards}", cards=cards)
        case Attack():
            return tr("lead {cards}", cards=cards)
        case Cover(target):
            return tr("cover {target} with {card}", target=card_name(target), card=cards)
        case Transfer():
            return tr("transfer with {cards}", cards=cards)
        case Show(card):
            return tr("transfer by showing {card}", card=card_name(card))
        case Take():
            return tr("take")
        case Pass():
            word = pass_word(view)
            return tr("pass") if word == tr("Pass") else tr('say "{word}"', word=word)
        case _:
            assert_never(move)


def short_move_name(move: AnyMove, view: View) -> str:
    """Only the cards of an attack or a cover, and the full name of any other move."""
    return card_names(move.played) if isinstance(move, Attack | Cover) else move_name(move, view)


def explain(error: Problem | IllegalMove) -> str:
    """An error in the player's language, safe to print whatever text it quotes."""
    if isinstance(error, IllegalMove):
        return _refusal(error)
    fields = {
        key: explain(value) if isinstance(value, Problem | IllegalMove) else value
        for key, value in error.fields.items()
    }
    return printable(tr(error.template, **fields))


def _refusal(error: IllegalMove) -> str:
    count = error.count or 0
    if error.reason is Reason.RANK_NOT_ON_TABLE and error.card:
        return tr(_NO_SUCH_RANK[error.card.rank - Rank.TWO])
    if error.reason is Reason.OVER_THE_LIMIT:
        return trn("there is room for only {n} card", "there is room for only {n} cards", count)
    if error.reason is Reason.TRANSFER_TO_SHORT_HAND:
        return trn(
            "the next player holds {n} card, too few for a transfer",
            "the next player holds {n} cards, too few for a transfer",
            count,
        )
    card, target = (card_name(card) if card else "" for card in (error.card, error.target))
    is_of_one_suit = error.card and error.target and error.card.suit == error.target.suit
    if error.reason is Reason.DOES_NOT_BEAT and is_of_one_suit:
        return tr("{card} does not beat {target}: it is lower", card=card, target=target)
    return tr(_REFUSALS[error.reason], card=card, target=target)


def sentence(text: str) -> str:
    """The text with a capital letter and a full stop."""
    return text[:1].upper() + text[1:] + "."


def percent(chance: float) -> str:
    """A chance in per cent, kept from 1 to 99 so that an estimate never looks certain."""
    return f"{min(max(chance, 0.01), 0.99):.0%}"


def printable(text: str) -> str:
    """Outside text with everything that could steer a terminal replaced."""
    unsafe = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join("?" if unicodedata.category(char) in unsafe else char for char in text)
