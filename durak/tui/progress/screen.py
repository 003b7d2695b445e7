"""Charts of the player's rating and accuracy, and the kinds of mistake that cost them most."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from durak.engine import Problem
from durak.play.commands import (
    Action,
    Command,
)
from durak.play.progress.overview import Habit, Progress
from durak.play.sitting import Sitting
from durak.text import later, tr, trn
from durak.tui.background import answer_of, wait_briefly
from durak.tui.canvas.canvas import Canvas, clip
from durak.tui.canvas.chrome import draw_heading
from durak.tui.commands import (
    BACK,
    OTHER_KIND,
    POINT,
    PROGRESS_TOPIC,
    RATED,
    SELECT,
    UNLISTED_HELP,
)
from durak.tui.menus.lists import PointerList
from durak.tui.page import WIDGETS_CSS, Page
from durak.tui.progress.curves import draw_progress
from durak.tui.progress.examples import ExamplesScreen

TITLE_WIDTH, TIMES_WIDTH, COST_WIDTH, BAR_WIDTH = 42, 6, 14, 11


class ProgressScreen(Page):
    """While it is open, the coach catches up on the recent games, and the figures follow."""

    CSS_PATH = WIDGETS_CSS
    TOPIC = PROGRESS_TOPIC
    AUTO_FOCUS = "PointerList"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._reading = sitting.saver.read(Progress.read)
        self._progress = Progress()
        self._tab = 0
        self._habits: list[Habit] = []
        self._games_to_judge = 0
        self._list = PointerList(self._open_habit)
        self._advice = Static(markup=False, id="advice")

    def compose(self) -> ComposeResult:
        yield self.easel(self._draw_heading, "heading")
        yield self.easel(self._draw_charts, "charts")
        yield self.easel(self._draw_columns, "columns")
        yield self._list
        yield self._advice
        yield self.easel(self.draw_footer, "footer")

    @property
    def commands(self) -> Sequence[Command]:
        listing = (POINT, SELECT.labelled(later("examples"))) if self._habits else ()
        kinds = [OTHER_KIND] * (len(self._progress.ratings) > 1)
        return *listing, *kinds, RATED.labelled(later("rated game")), BACK, UNLISTED_HELP

    async def on_mount(self) -> None:
        await wait_briefly(self._reading)
        if self._reading.done() and not self._reading.exception():  # in time for the first paint
            self._show(self._reading.result())
        self.start(self._catch_up, "judging")

    async def _catch_up(self) -> None:
        progress = await answer_of(self._reading, self, otherwise=Progress())
        for done, save_id in enumerate(unjudged := progress.unjudged):
            self._games_to_judge = len(unjudged) - done
            self._show(progress)
            with suppress(Problem):  # a damaged game keeps no other from being judged
                await asyncio.wrap_future(self.sitting.debriefer.judge.report_on(save_id))
                progress = await asyncio.wrap_future(self.sitting.saver.read(Progress.read))
        self._games_to_judge = 0
        self._show(progress)

    def _show(self, progress: Progress) -> None:
        """The pointer keeps to its kind of mistake, once it has been moved from the top."""
        self._progress, habits = progress, progress.habits
        if habits != self._habits:
            place, kinds = self._list.highlighted, [habit.kind for habit in habits]
            pointed = self._habits[place].kind if place else None
            self._habits = habits
            self._list.set_options(_line(habit, habits[0].cost) for habit in habits)
            self._list.highlighted = kinds.index(pointed) if pointed and pointed in kinds else 0
            self.on_option_list_option_highlighted()
        self.repaint()

    def on_option_list_option_highlighted(self) -> None:
        place = self._list.highlighted
        self._advice.update("" if place is None else self._habits[place].kind.advice, layout=False)

    def _open_habit(self, index: int) -> None:
        habit = self._habits[index]

        async def open_examples() -> None:
            examples = await answer_of(self.sitting.saver.read(habit.examples), self, otherwise=[])
            self.go(ExamplesScreen(self.sitting, habit.kind, examples))

        self.start(open_examples, "examples")

    def do_point(self, by: int) -> None:
        self._list.point(by)

    def do_select(self) -> None:
        self._list.action_select()

    def do_other_kind(self, by: int) -> None:
        self._tab = (self._tab + by) % len(self._progress.ratings)
        self.repaint()

    def do_rated(self) -> None:
        self.open_first_screen(for_rating=True)

    def _draw_heading(self, canvas: Canvas) -> None:
        left = self._games_to_judge
        note = trn(
            "the coach has {n} game to go over…", "the coach has {n} games to go over…", left
        )
        draw_heading(canvas, tr("Progress"), note if left else "")

    def _draw_charts(self, canvas: Canvas) -> None:
        """Above them is a tab for each kind of game that has a rating."""
        look, x, shown = canvas.look, 0, None
        for tab, kind in enumerate(self._progress.ratings):
            if tab == self._tab:
                shown = kind
                end = canvas.write(x, 0, f"▶ {kind.label} ", look.selected)
            else:
                end = canvas.write(x, 0, f"  {kind.label} ", look.faint)
                canvas.spot(Region(x, 0, end - x, 1), Action("other_kind", (tab - self._tab,)))
            x = end + 1
        draw_progress(canvas, self._progress, shown)

    def _draw_columns(self, canvas: Canvas) -> None:
        look = canvas.look
        if self._habits:
            canvas.write(0, 0, self._progress.habits_title(), look.text.bold)
            columns = tr("times").rjust(TIMES_WIDTH) + tr("cost a game").rjust(COST_WIDTH)
            canvas.write(2 + TITLE_WIDTH, 0, columns, look.faint)
        elif self._progress.reports:
            canvas.write(0, 0, tr("The coach found no mistakes in your recent games."), look.good)
        else:
            canvas.write(
                0, 0, tr("Your costliest kinds of mistake will be listed here."), look.faint
            )


def _line(habit: Habit, worst: float) -> Content:
    title = set_cell_size(clip(tr(habit.kind.title), TITLE_WIDTH), TITLE_WIDTH)
    figures = f"{len(habit.times):>{TIMES_WIDTH}}{-habit.cost:>{COST_WIDTH}.1%}"
    bar = "▆" * max(1, round(BAR_WIDTH * habit.cost / (worst or 1)))
    return Content.assemble(f"  {title}{figures}  ", (bar, "$bad-ink"))
