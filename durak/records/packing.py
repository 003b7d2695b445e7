"""A record as one whole number: the share code's data, as docs/records.md describes it.

A record is told as a run of choices, each from a list. Codes are stored data, so every list and
its order are fixed here, and none is borrowed from code that a later release might reorder.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from durak.engine import (
    AnyMove,
    Attack,
    Card,
    Cards,
    Cover,
    Deal,
    Game,
    IllegalMove,
    Pass,
    Position,
    Problem,
    Rank,
    Rules,
    Show,
    Suit,
    Take,
    Transfer,
)
from durak.engine.filling import Filling
from durak.engine.sketch import Places, Sketch
from durak.records.record import Record

T = TypeVar("T")

_NO_OR_YES = (False, True)
_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
_CARDS = tuple(Card(Rank(rank), suit) for rank in range(2, 15) for suit in _SUITS)
_NUMBERS_OF_MOVES = range(10_001)
_PLAYERS, _DECKS = (2, 3, 4, 5, 6), (24, 36, 52)
SWITCHES = {
    "anyone_may_throw_in": False,
    "deal_in_twos": False,
    "throw_in_after_take": True,
    "five_before_discard": False,
    "lead_at_fool": False,
    "transfer": False,
    "transfer_in_first_bout": False,
    "teams": False,
    "transfer_by_showing": False,
    "redeal_five_of_a_suit": False,
    "limit_by_hand": False,
    "spades_by_spades": False,
    "draws": True,
}
"""Each with the value that it has if a code stops short of it. Add a new switch at the end."""
_NUMBERS_OF_SWITCHES = range(256)
_SWITCHES_IN_VERSION_1 = 10
VERSION = 2


class UnknownSwitchError(Exception):
    """The number was packed by a later release, with a switch that this one lacks."""


def pack(record: Record) -> int:
    """The number that stands for a record, in the latest version of the format."""
    start, writer = record.start, _Writer()
    _put_rules(writer, start.rules)
    writer.put(isinstance(start, Deal), _NO_OR_YES)
    if isinstance(start, Deal):
        _put_deal(writer, start)
    else:
        _put_position(writer, start)
    if len(record.moves) not in _NUMBERS_OF_MOVES:
        raise Problem("a record may not have more than 10,000 moves")
    writer.put(len(record.moves), _NUMBERS_OF_MOVES)
    course = _Course(start, VERSION)
    for played in record.moves:
        _put_move(writer, course, played.move)
        course.play(played.move)
    return writer.number


def unpack(number: int, version: int) -> Record:
    """The record that a number stands for. Raises `Problem` if it is no legal game."""
    reader = _Reader(number)
    rules = _take_rules(reader, version)
    start = _take_deal(reader, rules) if reader.take(_NO_OR_YES) else _take_position(reader, rules)
    course, moves = _Course(start, version), []
    for _ in range(reader.take(_NUMBERS_OF_MOVES)):
        moves.append(_take_move(reader, course))
        try:
            course.play(moves[-1])
        except IllegalMove as cause:
            raise Problem("move {number}: {cause}", number=len(moves), cause=cause) from None
    if reader.number:
        raise Problem("something follows the last move")
    return Record.from_start(start, moves)


class _Writer:
    """Each choice is a digit, in the base that is its list's length. The first is the lowest."""

    def __init__(self) -> None:
        self.number = 0
        self._weight = 1

    def put(self, choice: T, options: Sequence[T]) -> None:
        self.number += options.index(choice) * self._weight
        self._weight *= len(options)


class _Reader:
    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, options: Sequence[T]) -> T:
        self.number, place = divmod(self.number, len(options))
        return options[place]


def _put_rules(writer: _Writer, rules: Rules) -> None:
    """Switches after the last changed one are left out, so earlier releases can read the code."""
    writer.put(rules.players, _PLAYERS)
    writer.put(rules.deck, _DECKS)
    names = list(SWITCHES)
    while names and getattr(rules, names[-1]) == SWITCHES[names[-1]]:
        names.pop()
    writer.put(len(names), _NUMBERS_OF_SWITCHES)
    for name in names:
        writer.put(getattr(rules, name), _NO_OR_YES)


def _take_rules(reader: _Reader, version: int) -> Rules:
    players, deck = reader.take(_PLAYERS), reader.take(_DECKS)
    count = _SWITCHES_IN_VERSION_1 if version == 1 else reader.take(_NUMBERS_OF_SWITCHES)
    if count > len(SWITCHES):
        raise UnknownSwitchError
    chosen = {name: reader.take(_NO_OR_YES) for name in list(SWITCHES)[:count]}
    return Rules(players, deck=deck, **SWITCHES | chosen)


# The start. A card leaves the list `free` once it has been placed.


def _put_deal(writer: _Writer, deal: Deal) -> None:
    free = list(_CARDS[-deal.rules.deck :])
    writer.put(deal.dealer, range(deal.rules.players))
    writer.put(deal.first_game, _NO_OR_YES)
    writer.put(deal.trump_card, free)
    for pile in (*deal.hands, deal.talon):
        for card in pile:
            writer.put(card, free)
            free.remove(card)


def _take_deal(reader: _Reader, rules: Rules) -> Deal:
    free = list(_CARDS[-rules.deck :])
    dealer, first_game = reader.take(range(rules.players)), reader.take(_NO_OR_YES)
    trump_card = reader.take(free)

    def pile(size: int) -> Cards:
        return tuple(free.pop(reader.take(range(len(free)))) for _ in range(size))

    hands = tuple(pile(6) for _ in range(rules.players))
    return Deal(rules, dealer, first_game, hands, pile(len(free)), trump_card)


def _put_position(writer: _Writer, position: Position | Sketch) -> None:
    rules = position.rules
    free = list(_CARDS[-rules.deck :])
    writer.put(position.leader, range(rules.players))
    writer.put(position.trumps, _SUITS)
    for pile in (*position.hands, position.talon):
        writer.put(len(pile), range(rules.deck + 1))
        for card in pile:
            writer.put(card, [None, *free])
            if card:
                free.remove(card)
    for card in (card for hand in position.hands for card in hand if card):
        writer.put(card in position.known, _NO_OR_YES)
    for card in free:
        writer.put(card in position.discarded, _NO_OR_YES)


def _take_position(reader: _Reader, rules: Rules) -> Sketch:
    free = list(_CARDS[-rules.deck :])
    leader, trumps = reader.take(range(rules.players)), reader.take(_SUITS)

    def place() -> Card | None:
        if card := reader.take([None, *free]):
            free.remove(card)
        return card

    def pile() -> Places:
        return tuple(place() for _ in range(reader.take(range(rules.deck + 1))))

    hands, talon = tuple(pile() for _ in range(rules.players)), pile()
    known = tuple(card for hand in hands for card in hand if card and reader.take(_NO_OR_YES))
    discarded = tuple(card for card in free if reader.take(_NO_OR_YES))
    return Sketch.checked(rules, hands, talon, trumps, leader, known, discarded)


# The moves


class _Course:
    """The game so far, and the lists from which its next move is chosen."""

    def __init__(self, start: Deal | Position | Sketch, version: int) -> None:
        self._version = version
        self._filling: Filling | None = None
        if isinstance(start, Sketch):
            self._filling = Filling(start, Random(0))
            start = self._filling.position
        self._game = Game.from_start(start)

    def play(self, move: AnyMove) -> None:
        if self._filling:
            self._filling.play(move)
        self._game = self._filling.game if self._filling else self._game.play(move)

    def _cards(self) -> list[Card]:
        """The cards that the mover may hold. With a `?`, that includes every unnamed card."""
        cards = set(self._game.hands[self._game.bout.to_move])
        if self._filling and cards & self._filling.unnamed:
            cards |= self._filling.unnamed
        return [card for card in _CARDS if card in cards]

    def openings(self) -> list[AnyMove]:
        """The moves to choose from. An attack or a transfer has only its lowest card."""
        bout, rules, cards = self._game.bout, self._game.rules, self._cards()
        matching = [card for card in cards if card.rank in bout.ranks or not bout.table]
        if bout.to_move != bout.roles.defender:
            return [Pass(), *(Attack([card]) for card in matching)]
        trumps = self._game.trump_card.suit
        targets = [pair.attack for pair in bout.table if pair.cover is None]
        covers = [Cover(target, card) for target in targets for card in cards]
        if self._version == 1:  # later versions list them all, to fit any rule of what beats what
            covers = [cover for cover in covers if cover.card.beats(cover.target, trumps)]
        return [
            Take(),
            *covers,
            *(Transfer([card]) for card in matching if rules.transfer),
            *(Show(card) for card in matching if rules.transfer_by_showing),
        ]

    def sequels(self, last: Card) -> list[Card | None]:
        """What may follow a card in an attack or a transfer. None ends the move."""
        cards, ranks = self._cards(), self._game.bout.ranks or {last.rank}
        return [None, *(card for card in cards[cards.index(last) + 1 :] if card.rank in ranks)]


def _put_move(writer: _Writer, course: _Course, move: AnyMove) -> None:
    if not isinstance(move, Attack | Transfer):
        writer.put(move, course.openings())
        return
    cards = [card for card in _CARDS if card in move.cards]
    writer.put(type(move)(cards[:1]), course.openings())
    for card, following in zip(cards, [*cards[1:], None], strict=True):
        writer.put(following, course.sequels(card))


def _take_move(reader: _Reader, course: _Course) -> AnyMove:
    move = reader.take(course.openings())
    if not isinstance(move, Attack | Transfer):
        return move
    cards = list(move.cards)
    while following := reader.take(course.sequels(cards[-1])):
        cards.append(following)
    return type(move)(cards)
