"""`durak check`: replay records and show where each stands."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Iterator

from durak.engine import Game, write_cards
from durak.records.files import read_records
from durak.records.record import Record, write_result
from durak.text import tr, trn
from durak.text.words import printable

MOVES_LISTED = 20


def run(options: Namespace) -> None:
    for number, record in enumerate(read_records(options.file), 1):
        print(_as_json(record.game()) if options.json else "\n".join(_describe(record, number)))


def _as_json(game: Game) -> str:
    return json.dumps(
        {
            "to_move": game.to_move,
            "hands": [write_cards(hand) for hand in game.hands],
            "talon": write_cards(game.talon),
            "legal_moves": [str(move) for move in game.legal_moves()],
            "result": write_result(game.result),
        }
    )


def _describe(record: Record, number: int) -> Iterator[str]:
    game = record.game()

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
    if game.result:
        return
    for seat, hand in enumerate(game.hands):
        yield f"  {who(seat)}: {write_cards(hand) or '-'}"
    table = " ".join(f"{attack}/{cover or '-'}" for attack, cover in game.bout.table)
    legal = [str(move) for move in game.legal_moves()]
    more = f", +{len(legal) - MOVES_LISTED}" if len(legal) > MOVES_LISTED else ""
    yield "  " + tr("trump card: {cards}", cards=game.trump_card)
    yield "  " + tr("talon: {cards}", cards=write_cards(game.talon) or "-")
    yield "  " + tr("table: {cards}", cards=table or "-")
    yield "  " + tr("legal moves: {moves}", moves=", ".join(legal[:MOVES_LISTED]) + more)
