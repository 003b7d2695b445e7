"""What the table screen does only for the analysis board: its keys, and the moves' chances."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from durak.coach.advice import PLAYOUTS, Advice, advise
from durak.engine import Card, View
from durak.play.analysis.board import Board
from durak.play.coaching.hints import Hint, hint_of
from durak.play.table import Table
from durak.player.series import Series
from durak.records.record import Record
from durak.search.deadline import Expired
from durak.search.heuristics import is_open_ending
from durak.storage.settings import Settings
from durak.text import tr
from durak.tui import prompts
from durak.tui.background import think
from durak.tui.canvas.chrome import Button
from durak.tui.move_picker import MovePicker

FIRST_LOOKS = (PLAYOUTS // 32, PLAYOUTS // 6)
"""The budgets of the rough figures that are shown before the full ones."""


def _hint(view: View, names: Sequence[str], playouts: int, expired: Expired) -> Hint:
    hint = hint_of(advise(view, expired, names=names, every=True, playouts=playouts), expired)
    return hint._replace(headline=tr("The coach is thinking…")) if playouts < PLAYOUTS else hint


class BoardControls:
    def __init__(self, board: Board, table: Table) -> None:
        self._board = board
        self._table = table
        self._hint: Hint | None = None

    @property
    def record(self) -> Record:
        return self._board.variation.record

    def take_the_movers_seat(self) -> None:
        self._table.jump_to(self._board.at_the_movers_seat())

    def step(self, by: int) -> None:
        self._table.jump_to(self._board.step(by))

    def name_draw(self, card: Card | None) -> None:
        self._table.jump_to(self._board.name_draw(card))

    @property
    def hint(self) -> Hint | None:
        """What has been worked out so far for the position on the table."""
        advice = self._hint.advice if self._hint else None
        return self._hint if advice and advice.view == self._table.view else None

    @property
    def advice(self) -> Advice | None:
        return self.hint.advice if self.hint else None

    async def work_out(self, show: Callable[[], None]) -> None:
        """Rate the mover's choices, ever more exactly, and call `show` each time."""
        view = self._table.view
        if view.result or not self._board.knows_the_hand:
            return
        for playouts in (PLAYOUTS,) if is_open_ending(view) else (*FIRST_LOOKS, PLAYOUTS):
            self._hint = await think(partial(_hint, view, self._table.names, playouts))
            show()

    def buttons(self, picker: MovePicker) -> list[Button]:
        """The usual ones. That which Enter presses has its move's chance on it."""
        row, advice = prompts.buttons(picker), self.advice
        if advice and picker.move in [option.move for option in advice.options]:
            outlook = advice.outlook(picker.move)
            row = [b._replace(label=f"{b.label} · {outlook}") if b.lit else b for b in row]
        return [*row, *self._naming_buttons(picker.cursor)]

    def _naming_buttons(self, card: Card | None) -> list[Button]:
        line = self._board.variation
        if card and line.was_named_here(card):
            return [Button("i", tr("Not drawn"), "name_draw")]
        if line.unnamed_draws(self._table.view.seat):
            return [Button("i", tr("It was drawn"), "name_draw")]
        return []

    def against_bots(self, settings: Settings) -> Series:
        """The game from here on, with the person in the mover's seat and each `?` filled in."""
        line = self._board.variation
        return Series.from_record(line.record, line.game.bout.to_move, settings.bots, settings.name)
