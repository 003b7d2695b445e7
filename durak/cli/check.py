"""`durak check`: replay records and show where each stands."""

import json
from argparse import Namespace
from collections.abc import Iterator
from random import Random

from durak.engine import Cards
from durak.engine.sketch import Places, sorted_hand, write_places
from durak.records.files import read_records
from durak.records.record import Record, write_result
from durak.text import tr, trn
from durak.text.words import printable, suit_name

MOVES_LISTED = 20


def run(options: Namespace) -> None:
    for number, record in enumerate(read_records(options.file), 1):
        print(
            _as_json(_RecordEnd(record)) if options.json else "\n".join(_describe(record, number))
        )


class _RecordEnd:
    """The end of a record, with a `?` for each card that it does not name."""

    def __init__(self, record: Record) -> None:
        self.game = record.game(Random(0))
        self._unnamed = record.unnamed()
        self.hands = [write_places(sorted_hand(self._masked(hand))) for hand in self.game.hands]
        self.talon = write_places(self._masked(self.game.talon))

    @property
    def legal_moves(self) -> list[str] | None:
        """None when they depend on a card that is not named."""
        mover = self.game.to_move
        if mover is not None and not self._unnamed.isdisjoint(self.game.hands[mover]):
            return None
        return [str(move) for move in self.game.legal_moves()]

    def _masked(self, cards: Cards) -> Places:
        return tuple(None if card in self._unnamed else card for card in cards)


def _as_json(end: _RecordEnd) -> str:
    return json.dumps(
        {
            "to_move": end.game.to_move,
            "hands": end.hands,
            "talon": end.talon,
            "legal_moves": end.legal_moves,
            "result": write_result(end.game.result),
            "epaulettes": end.game.epaulettes,
        }
    )


def _describe(record: Record, number: int) -> Iterator[str]:
    end = _RecordEnd(record)
    game = end.game

    def who(seat: int) -> str:
        name = f" ({printable(record.names[seat])})" if record.names else ""
        return tr("seat {seat}", seat=seat) + name

    if game.result is None:
        state = tr("{who} is to move", who=who(game.bout.to_move))
    elif game.result.fools:
        state = tr("the fool: {who}", who=", ".join(map(who, game.result.fools)))
    else:
        state = tr("draw")
    moves = trn("{n} move", "{n} moves", len(record.moves))
    yield tr("Record {number}: {moves}; {state}.", number=number, moves=moves, state=state)
    if game.epaulettes:
        yield "  " + tr("epaulettes: {n}", n=game.epaulettes)
    if game.result:
        return
    for seat, hand in enumerate(end.hands):
        yield f"  {who(seat)}: {hand or '-'}"
    if game.view(0).trump_card_was_shown:
        yield "  " + tr("trump card: {cards}", cards=game.trump_card)
    else:
        yield "  " + tr("trumps: {suit}", suit=suit_name(game.trump_card.suit))
    table = " ".join(f"{attack}/{cover or '-'}" for attack, cover in game.bout.table)
    yield "  " + tr("talon: {cards}", cards=end.talon or "-")
    yield "  " + tr("table: {cards}", cards=table or "-")
    yield "  " + tr("legal moves: {moves}", moves=_listed(end.legal_moves))


def _listed(moves: list[str] | None) -> str:
    if moves is None:
        return tr("unknown, as that hand holds a ?")
    more = f", +{len(moves) - MOVES_LISTED}" if len(moves) > MOVES_LISTED else ""
    return ", ".join(moves[:MOVES_LISTED]) + more
