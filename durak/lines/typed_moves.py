"""Moves as people type them, in English or Russian: `7c`, `cover 7♣ with the nine of clubs`."""

import re
from collections.abc import Iterator, Sequence

from durak.engine import (
    AnyMove,
    Attack,
    Card,
    Cover,
    Pass,
    Rank,
    Reason,
    Show,
    Suit,
    Take,
    Transfer,
    View,
    excerpt,
)
from durak.play.commands import Refused
from durak.text import tr
from durak.text.russian import CASES, rank_word
from durak.text.words import card_name, explain, sentence

_VERBS: dict[type[AnyMove], str] = {
    Attack: "attack lead throw ход хожу ходить захожу зайти подкинуть подкидываю",
    Cover: "cover beat бью бить побить крою покрыть отбить",
    Transfer: "transfer перевод перевожу перевести",
    Show: "show showing показать показываю показав",
    Take: "take беру взять взял взяла забираю",
    Pass: "pass done пас спасовать бито отбой бери все хватит",
}
_FILLERS = "of the with and in on by say i them я на и с со сказать"
_SUITS = (
    "c ♣ club clubs т треф трефы трефа крести крестей",
    "d ♦ diamond diamonds б бубен бубны буби бубей бубна",
    "h ♥ heart hearts ч червей черви червы черв черва",
    "s ♠ spade spades п пик пики пика пикей",
)


def words_of(line: str) -> list[str]:
    """Numbers, words and other signs, in lower case. Commas, quotes and full stops only divide."""
    return re.findall(
        r"\d+|[^\W\d_]+|[^\s,.;!\"«»\ufe0e\ufe0f\ufeff]", line.casefold().replace("ё", "е")
    )


def _names_of(rank: Rank) -> list[str]:
    russian = (rank_word(rank, case, plural) for case in CASES for plural in (False, True))
    signs = str(rank), dict(zip([*Rank][-4:], "вдкт", strict=True)).get(rank, "")
    plural = rank.name + ("es" if rank is Rank.SIX else "s")
    return words_of(" ".join([*signs, rank.name, plural, *russian]))


_VERB_OF = {word: move_type for move_type, words in _VERBS.items() for word in words.split()}
_SUIT_OF = {word: suit for suit in Suit for word in _SUITS[suit].split()}
_RANK_OF = {word: rank for rank in Rank for word in _names_of(rank)}
_RANK_OF |= dict.fromkeys(("вальта", "вальтом", "вальты", "вальтов"), Rank.JACK)


def meanings(words: Sequence[str], view: View) -> list[AnyMove]:
    """The legal moves that the words could mean. Raises `Refused`, with the rule, if none."""
    if len(words) > 1 and words[0] == str(view.seat) and words[1] in _VERB_OF:
        words = words[1:]  # a record writes the seat first
    words = [word for word in words if word not in _FILLERS.split()]
    move_type = None
    while words and words[0] in _VERB_OF:  # the last of "transfer by showing" counts
        move_type = _VERB_OF[words.pop(0)]
    moves = list(_moves(move_type, list(_cards(words)), view))
    if not moves:
        raise Refused(tr("That is not a move. Name its cards, as in cover 7c 9c or transfer 7h."))
    legal = [move for move in moves if view.objection(move) is None]
    if not legal and (error := view.objection(moves[0])):
        if error.reason is Reason.NOT_IN_HAND and error.card:
            raise Refused(tr("You do not hold {card}.", card=card_name(error.card)))
        raise Refused(sentence(explain(error)))
    return legal


def _cards(words: Sequence[str]) -> Iterator[Card]:
    """The cards that the words name. A rank may have two suits: "sevens of clubs and spades"."""
    rank, has_suit = None, True
    for word in (part for whole in words for part in _split(whole)):
        if rank and word in _SUIT_OF and not (has_suit and word in _RANK_OF):
            yield Card(rank, _SUIT_OF[word])
            has_suit = True
        elif word in _RANK_OF and has_suit:
            rank, has_suit = _RANK_OF[word], False
        elif word not in _RANK_OF:
            raise Refused(
                tr("{word} is no card or command. Type help to hear them.", word=excerpt(word))
            )
        else:
            break
    if not has_suit:
        raise Refused(tr("A card needs its suit too, as in 7c or seven of clubs."))


def _split(word: str) -> Sequence[str]:
    """The rank and the suit of a two-letter card such as "qs". Any other word stays whole."""
    return list(word) if len(word) == 2 and word[0] in _RANK_OF and word[1] in _SUIT_OF else [word]


def _moves(move_type: type[AnyMove] | None, cards: list[Card], view: View) -> Iterator[AnyMove]:
    """All that the cards could mean, legal or not, the likeliest first."""
    if not cards:
        yield from (move for move in (Take(), Pass()) if type(move) is move_type)
        return
    is_defence = move_type is None and view.seat == view.defender
    if move_type is Attack or (move_type is None and not is_defence):
        yield Attack(cards)
    if move_type is Cover or is_defence:
        yield from _covers(cards, view, in_either_order=is_defence)
    if move_type is Transfer or is_defence:
        yield Transfer(cards)
    if (move_type is Show or is_defence) and len(cards) == 1:
        yield Show(cards[0])


def _covers(cards: list[Card], view: View, in_either_order: bool) -> Iterator[Cover]:
    if len(cards) == 1:
        yield from (Cover(target, cards[0]) for target in view.open_cards or cards)
    elif len(cards) == 2 and cards[1] in view.open_cards and cards[0] in view.hand:
        if not in_either_order:
            raise Refused(tr("Name the card to be covered first, as in cover 7c 9c."))
        yield Cover(cards[1], cards[0])
    elif len(cards) == 2 and (cards[0] in view.open_cards or not in_either_order):
        yield Cover(*cards)
    elif not (view.rules.transfer and in_either_order):
        raise Refused(tr("Cover one card at a time."))
