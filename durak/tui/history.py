"""History: the lists of finished and unfinished games."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import set_cell_size
from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region
from textual.worker import Worker

from durak.play.commands import BACK, SAME_DEAL, Command
from durak.play.progress.overview import accuracies
from durak.play.sitting import Sitting
from durak.play.starting import resumed
from durak.player.statistics import describe
from durak.storage.saved_game import SavedGame
from durak.text import later, tr
from durak.tui.background import answer_of, wait_briefly
from durak.tui.canvas.canvas import Canvas, clip
from durak.tui.canvas.chrome import draw_buttons, draw_heading, width_of
from durak.tui.commands import (
    DELETE,
    HISTORY_TOPIC,
    OTHER_LIST,
    POINT,
    PROGRESS,
    SELECT,
    UNLISTED_HELP,
)
from durak.tui.menus.menu import PointerList
from durak.tui.page import WIDGETS_CSS, Page

PAGE = 10
COLUMNS = (17, 10, 9, 12, 23)


class GameList(PointerList):
    """The finished or the unfinished games, read a page at a time as the list scrolls."""

    def __init__(
        self, sitting: Sitting, chosen: Callable[[SavedGame], None], filled: Callable[[], None]
    ) -> None:
        """`filled` is called whenever a page of games has been read."""
        super().__init__(lambda index: chosen(self.games[index]))
        self._filled = filled
        self.finished = True
        self.games: list[SavedGame] = []
        self._sitting = sitting
        self._saver = sitting.saver
        self._first_page = self._saver.latest(self.finished, PAGE)
        self._accuracies: dict[int | None, float] = {}
        self._is_all_read = False
        self._reader: Worker[None] | None = None
        self._to_discard: SavedGame | None = None
        """The game that one more press would discard."""

    @on(events.Mount)
    async def _show_first_page(self) -> None:
        await wait_briefly(self._first_page)
        if self._first_page.done():  # in time for the first paint
            await self._add(await answer_of(self._first_page, self, []))
        self._read_more()
        self.watch(self, "scroll_y", self._read_more, init=False)

    @property
    def is_empty(self) -> bool:
        """Whether the whole list has been read, and has no game."""
        return self._is_all_read and not self.games

    def on_resize(self) -> None:
        self._read_more()

    def show(self, finished: bool) -> None:
        self.finished, self.games, self._to_discard = finished, [], None
        self._is_all_read, self._reader = False, None
        self.clear_options()
        self._read_more()

    def _read_more(self) -> None:
        if self._reader is None or self._reader.is_finished:
            self._reader = self.run_worker(self._fill, exclusive=True)

    async def _fill(self) -> None:
        while not self._is_all_read and len(self.games) <= self.scroll_y + self.size.height + 1:
            before = self.games[-1].order if self.games else None
            reading = self._saver.latest(self.finished, PAGE, before)
            await self._add(await answer_of(reading, self, []))

    async def _add(self, page: list[SavedGame]) -> None:
        if self.finished and page:
            reading = self._saver.read(partial(accuracies, page))
            self._accuracies |= await answer_of(reading, self, {})
        self._is_all_read = len(page) < PAGE or page[-1].order is None
        self.games += page
        self.add_options(map(self._line, page))
        self.highlighted = self.highlighted or 0
        self._filled()

    def action_cursor_up(self) -> None:
        """Move up, without wrapping round to an end that may not have been read."""
        self.highlighted = (self.highlighted or 0) - 1

    def action_cursor_down(self) -> None:
        self.highlighted = (self.highlighted or 0) + 1

    def discard(self) -> None:
        """Delete the unfinished game at the pointer, or give it up if rated. It asks first."""
        if self.finished or self.highlighted is None:
            return
        saved = self.games[self.highlighted]
        if saved is self._to_discard:
            if saved.series.rated:
                self._sitting.give_up(saved)
            else:
                self._saver.discard(saved.save_id)
            self._to_discard = None
            del self.games[self.highlighted]
            self.remove_option_at_index(self.highlighted)
            self._read_more()
        else:
            self._to_discard = saved
            question = "  " + (
                tr("Give this rated game up? It counts as a loss. Press again.")
                if saved.series.rated
                else tr("Delete this game for good? Press again.")
            )
            self.replace_option_prompt_at_index(
                self.highlighted, Content.styled(question, "$bad-ink")
            )

    def on_option_list_option_highlighted(self) -> None:
        if saved := self._to_discard:
            self._to_discard = None
            self.replace_option_prompt_at_index(self.games.index(saved), self._line(saved))

    def _line(self, saved: SavedGame) -> Content:
        *cells, marks = describe(saved.series)
        if (accuracy := self._accuracies.get(saved.order)) is not None:
            figure = tr("accuracy {accuracy:.0f}", accuracy=accuracy)
            marks = f"{figure}, {marks}" if marks else figure
        cells = [f"{saved.when.astimezone():%Y-%m-%d %H:%M}", *cells, marks]
        fitted = (set_cell_size(clip(c, n), n) for c, n in zip(cells, COLUMNS, strict=True))
        return Content("  " + " ".join(fitted))


class HistoryScreen(Page):
    CSS_PATH = WIDGETS_CSS
    TOPIC = HISTORY_TOPIC
    AUTO_FOCUS = "GameList"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._games = GameList(sitting, self._open, self.repaint)

    def compose(self) -> ComposeResult:
        yield self.easel(lambda canvas: draw_heading(canvas, tr("History")), "heading")
        yield self.easel(self._draw_tabs, "tabs")
        yield self._games
        yield self.easel(self.draw_footer, "footer")

    @property
    def commands(self) -> Sequence[Command]:
        finished = self._games.finished
        select = SELECT.labelled(later("review") if finished else later("resume"))
        other = SAME_DEAL.labelled(later("same deal")) if finished else DELETE
        return POINT, OTHER_LIST, select, other, PROGRESS, BACK, UNLISTED_HELP

    def do_point(self, by: int) -> None:
        self._games.point(by)

    def do_select(self) -> None:
        self._games.action_select()

    def do_same_deal(self) -> None:
        if self._games.highlighted is not None:
            self.open_same_deal(self._games.games[self._games.highlighted].series)

    def do_delete(self) -> None:
        self._games.discard()

    def do_other_list(self) -> None:
        self._games.show(not self._games.finished)
        self.repaint()

    def _open(self, saved: SavedGame) -> None:
        if self._games.finished:
            self.open_review(saved.series)
        else:
            self.open_table(resumed(self.sitting, saved))

    def _draw_tabs(self, canvas: Canvas) -> None:
        look, x = canvas.look, 0
        for title, finished in ((tr("Finished games"), True), (tr("Unfinished games"), False)):
            current = finished == self._games.finished
            end = canvas.write(x, 0, f" {title} ", look.selected if current else look.faint)
            canvas.spot(Region(x, 0, end - x, 1), "" if current else "right")
            x = end + 1
        if self._games.is_empty:
            canvas.write(1, 1, tr("There are none yet."), look.faint)
        button = PROGRESS.button(tr("Progress"))
        width = width_of(button) + 2
        draw_buttons(canvas, Region(canvas.width - width, 0, width, 1), [button])
