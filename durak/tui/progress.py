"""Progress: charts of rating and accuracy, and the mistakes that cost the player most."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import ceil, floor

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from durak.coach.principles import Principle
from durak.engine import Problem
from durak.play.commands import Action, Command
from durak.play.progress.judging import Example
from durak.play.progress.overview import Habit, Progress
from durak.play.sitting import Sitting
from durak.player.series import Kind
from durak.player.statistics import opponent_of, opponent_title
from durak.text import later, tr, trn
from durak.tui.background import answer_of, wait_briefly
from durak.tui.canvas.canvas import Canvas, clip, wrap
from durak.tui.canvas.charts import draw_bar
from durak.tui.canvas.chrome import draw_heading
from durak.tui.canvas.look import Pen
from durak.tui.commands import OTHER_KIND, POINT, PROGRESS_TOPIC, RATED, SELECT, UNLISTED_HELP
from durak.play.commands import BACK
from durak.tui.menus.menu import MenuScreen, PointerList, Row
from durak.tui.page import WIDGETS_CSS, Page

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


_LABEL_WIDTH = 5
_GAP = 4


def draw_progress(canvas: Canvas, progress: Progress, kind: Kind | None) -> None:
    """The rating of one kind of game on the left, and the accuracy on the right."""
    look, width = canvas.look, (canvas.width - _GAP) // 2
    left, right = (Region(x, 1, width, canvas.height - 2) for x in (0, canvas.width - width))
    curve = progress.ratings[kind] if kind else ()
    ratings = [rating.value for rating in curve] if curve and curve[-1].games > 1 else []
    _draw_chart(canvas, left, progress.rating_lines(kind), ratings, 50, look.accent)
    _draw_chart(canvas, right, progress.accuracy_lines(), progress.accuracy_curve, 10, look.good)


def _draw_chart(
    canvas: Canvas,
    area: Region,
    lines: tuple[str, str],
    values: Sequence[float],
    unit: int,
    pen: Pen,
) -> None:
    """The scale runs between multiples of `unit`. A single value makes no curve."""
    look, (headline, basis) = canvas.look, lines
    canvas.write(area.x, area.y, clip(headline, area.width), pen.bold)
    canvas.write(area.x, area.y + 1, clip(basis, area.width), look.faint)
    if len(values) < 2:
        return
    plot = area.shrink((3 if area.height > 12 else 2, 0, 1, _LABEL_WIDTH))
    canvas.write(plot.x, plot.bottom, "─" * plot.width, look.faint)
    high = unit * max(1, ceil(max(values) / unit))
    low = unit * max(0, floor(min(values) / unit - 0.5))
    low = min(low, high - unit)
    canvas.write(area.x, plot.y, f"{high:>4}", look.faint)
    canvas.write(area.x, plot.bottom, f"{low:>4}", look.faint)
    for x, value in enumerate(_stretched(values, plot.width), plot.x):
        draw_bar(canvas, Region(x, plot.y, 1, plot.height), (value - low) / (high - low), pen)


def _stretched(values: Sequence[float], count: int) -> list[float]:
    """So many points, at even steps along the line through the values."""
    points = []
    for point in range(count):
        place = point * (len(values) - 1) / (count - 1)
        before, after = values[floor(place)], values[ceil(place)]
        points.append(before + (after - before) * (place % 1))
    return points


class ExamplesScreen(MenuScreen):
    def __init__(self, sitting: Sitting, kind: Principle, examples: Sequence[Example]) -> None:
        super().__init__(sitting)
        self._kind = kind
        self._examples = examples

    def heading(self) -> str:
        return tr(self._kind.title)

    def draw_title(self, canvas: Canvas) -> None:
        super().draw_title(canvas)
        area = Region(0, 0, canvas.width, canvas.height)
        for row, line in enumerate(wrap(self._kind.advice, canvas.width), 2):
            canvas.centre(area, row, line, canvas.look.text)

    def rows(self) -> list[Row]:
        return [*map(self._row, self._examples), self.back_row()]

    def _row(self, example: Example) -> Row:
        game, moment = example.game, example.moment
        opponent = opponent_title(opponent_of(game.series.bots))
        label = f"{game.when:%Y-%m-%d %H:%M}  {opponent}"
        value = tr("move {number}", number=moment.number).ljust(9) + f"{-moment.cost:>6.0%}"
        review = partial(self.open_review, game.series, example.step)
        return Row(label, example.comment(), value, run=review)
