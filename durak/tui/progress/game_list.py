"""The saved games, finished or unfinished. More are read as the list is scrolled."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from rich.cells import set_cell_size
from textual import events, on
from textual.content import Content
from textual.worker import Worker

from durak.play.progress.accuracies import accuracies
from durak.play.sitting import Sitting
from durak.player.statistics import describe
from durak.storage.saved_game import SavedGame
from durak.text import tr
from durak.tui.background import answer_of, wait_briefly
from durak.tui.canvas.canvas import clip
from durak.tui.menus.lists import PointerList

PAGE = 10
COLUMNS = (16, 9, 9, 12, 25)


class GameList(PointerList):
    def __init__(self, sitting: Sitting, chosen: Callable[[SavedGame], None]) -> None:
        super().__init__(lambda index: chosen(self.games[index]))
        self.finished = True
        self.games: list[SavedGame] = []
        self._sitting = sitting
        self._saver = sitting.saver
        self._first_page = self._saver.latest(self.finished, PAGE)
        self._accuracies: dict[int | None, float] = {}
        self._is_whole = False
        self._reader: Worker[None] | None = None
        self._doomed: SavedGame | None = None
        """The game that one more press would discard."""

    @on(events.Mount)
    async def _show_first_page(self) -> None:
        await wait_briefly(self._first_page)
        if self._first_page.done():  # in time for the first paint
            await self._add(await answer_of(self._first_page, self, []))
        self._read_more()
        self.watch(self, "scroll_y", self._read_more, init=False)

    def on_resize(self) -> None:
        self._read_more()

    def show(self, finished: bool) -> None:
        self.finished, self.games, self._doomed = finished, [], None
        self._is_whole, self._reader = False, None
        self.clear_options()
        self._read_more()

    def _read_more(self) -> None:
        if self._reader is None or self._reader.is_finished:
            self._reader = self.run_worker(self._fill, exclusive=True)

    async def _fill(self) -> None:
        while not self._is_whole and len(self.games) <= self.scroll_y + self.size.height + 1:
            before = self.games[-1].order if self.games else None
            await self._add(
                await answer_of(self._saver.latest(self.finished, PAGE, before), self, [])
            )

    async def _add(self, page: list[SavedGame]) -> None:
        if self.finished and page:
            self._accuracies |= await answer_of(
                self._saver.read(partial(accuracies, page)), self, {}
            )
        self._is_whole = len(page) < PAGE or page[-1].order is None
        self.games += page
        self.add_options(map(self._line, page))
        self.highlighted = self.highlighted or 0

    def action_cursor_up(self) -> None:
        """A list that may have more to read does not go round."""
        self.highlighted = (self.highlighted or 0) - 1

    def action_cursor_down(self) -> None:
        self.highlighted = (self.highlighted or 0) + 1

    def discard(self) -> None:
        if self.finished or self.highlighted is None:
            return
        saved = self.games[self.highlighted]
        if saved is self._doomed:
            if saved.series.rated:
                self._sitting.give_up(saved)
            else:
                self._saver.discard(saved.save_id)
            self._doomed = None
            del self.games[self.highlighted]
            self.remove_option_at_index(self.highlighted)
            self._read_more()
        else:
            self._doomed = saved
            question = "  " + (
                tr("Give this rated game up? It counts as a loss. Press again.")
                if saved.series.rated
                else tr("Delete this game for good? Press again.")
            )
            self.replace_option_prompt_at_index(
                self.highlighted, Content.styled(question, "$bad-ink")
            )

    def on_option_list_option_highlighted(self) -> None:
        if doomed := self._doomed:
            self._doomed = None
            self.replace_option_prompt_at_index(self.games.index(doomed), self._line(doomed))

    def _line(self, saved: SavedGame) -> Content:
        *cells, marks = describe(saved.series)
        if (accuracy := self._accuracies.get(saved.order)) is not None:
            marks = ", ".join(
                filter(None, [tr("accuracy {accuracy:.0f}", accuracy=accuracy), marks])
            )
        cells = [f"{saved.when.astimezone():%Y-%m-%d %H:%M}", *cells, marks]
        fitted = (set_cell_size(clip(c, n), n) for c, n in zip(cells, COLUMNS, strict=True))
        return Content("  " + " ".join(fitted))
