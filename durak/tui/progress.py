"""Progress: charts of rating and accuracy, and the mistakes that cost the player most."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import zip_longest
from math import ceil, floor

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from durak.coach.principles import Principle
from durak.engine import Problem
from durak.play.commands import BACK, Action, Command, cycled
from durak.play.progress.judging import Moment
from durak.play.progress.overview import Habit, Progress, read_progress
from durak.play.sitting import Sitting
from durak.player.series import Kind
from durak.player.statistics import Statistics, opponent_of, opponent_title
from durak.text import later, tr, trn
from durak.tui.background import answer_of, wait_briefly
from durak.tui.canvas.canvas import Canvas, clip, wrap
from durak.tui.canvas.charts import draw_bar, draw_form
from durak.tui.canvas.chrome import draw_heading
from durak.tui.canvas.look import Pen
from durak.tui.commands import (
    OTHER_KIND,
    POINT,
    PROGRESS_TOPIC,
    RATED,
    SELECT,
    STATISTICS,
    UNLISTED_HELP,
)
from durak.tui.menus.menu import MenuScreen, PointerList, Row
from durak.tui.page import WIDGETS_CSS, Page

TITLE_WIDTH, TIMES_WIDTH, COST_WIDTH, BAR_WIDTH = 38, 8, 16, 11
"""The columns of the list of habits."""
SCALE_WIDTH, CHART_GAP = 5, 4


class ProgressScreen(Page):
    """The progress at one kind of game. While it is open, the coach judges any recent games."""

    CSS_PATH = WIDGETS_CSS
    TOPIC = PROGRESS_TOPIC
    AUTO_FOCUS = "PointerList"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._reading = sitting.saver.read(read_progress)
        self._by_kind: list[Progress] = []
        self._progress = Progress()
        """The progress at the kind of game on show."""
        self._habits: list[Habit] = []
        self._games_to_judge = 0
        self._list = PointerList(self._open_habit)
        self._advice = Static(markup=False, id="advice")

    def compose(self) -> ComposeResult:
        yield self.easel(self._draw_heading, "heading")
        yield self.easel(self._draw_tabs, "tabs")
        yield self.easel(self._draw_charts, "charts")
        yield self.easel(self._draw_columns, "columns")
        yield self._list
        yield self._advice
        yield self.easel(self.draw_footer, "footer")

    @property
    def commands(self) -> Sequence[Command]:
        commands = [POINT, SELECT.labelled(later("examples"))] if self._habits else []
        if len(self._by_kind) > 1:
            commands.append(OTHER_KIND)
        if self._by_kind:
            commands.append(STATISTICS)
        return *commands, RATED.labelled(later("rated")), BACK, UNLISTED_HELP

    async def on_mount(self) -> None:
        await wait_briefly(self._reading)
        if self._reading.done() and not self._reading.exception():  # in time for the first paint
            self._show(self._reading.result())
        self.start(self._judge_recent_games, "judging")

    async def _judge_recent_games(self) -> None:
        by_kind: list[Progress] = await answer_of(self._reading, self, otherwise=[])
        unjudged = [save_id for progress in by_kind for save_id in progress.unjudged]
        for done, save_id in enumerate(unjudged):
            self._games_to_judge = len(unjudged) - done
            self._show(by_kind)
            with suppress(Problem):  # a damaged game keeps no other from being judged
                await asyncio.wrap_future(self.sitting.debriefer.judge.report_on(save_id))
                by_kind = await asyncio.wrap_future(self.sitting.saver.read(read_progress))
        self._games_to_judge = 0
        self._show(by_kind)

    def _show(self, by_kind: list[Progress], kind: Kind | None = None) -> None:
        """Show `kind`, or keep to the kind on show. The pointer keeps to its principle."""
        kind = kind or (self._progress.kind if self._by_kind else None)
        self._by_kind, default = by_kind, by_kind[0] if by_kind else Progress()
        self._progress = next((each for each in by_kind if each.kind == kind), default)
        if (habits := self._progress.habits) != self._habits:
            place, principles = self._list.highlighted, [habit.principle for habit in habits]
            pointed = self._habits[place].principle if place else None
            self._habits = habits
            self._list.set_options(_line(habit, habits[0].cost) for habit in habits)
            self._list.highlighted = (
                principles.index(pointed) if pointed and pointed in principles else 0
            )
            self.on_option_list_option_highlighted()
        self.repaint()

    def on_option_list_option_highlighted(self) -> None:
        place = self._list.highlighted
        self._advice.update(
            "" if place is None else self._habits[place].principle.advice, layout=False
        )

    def _open_habit(self, index: int) -> None:
        habit = self._habits[index]

        async def open_examples() -> None:
            examples = await answer_of(self.sitting.saver.read(habit.examples), self, otherwise=[])
            self.go(ExamplesScreen(self.sitting, habit.principle, examples))

        self.start(open_examples, "examples")

    def do_point(self, by: int) -> None:
        self._list.point(by)

    def do_select(self) -> None:
        self._list.action_select()

    def do_other_kind(self, by: int) -> None:
        self.do_show_kind(cycled([each.kind for each in self._by_kind], self._progress.kind, by))

    def do_show_kind(self, kind: Kind) -> None:
        self._show(self._by_kind, kind)

    def do_statistics(self) -> None:
        self.go(StatisticsScreen(self.sitting, self._progress))

    def do_rated(self) -> None:
        self.open_first_screen(for_rating=True)

    def _draw_heading(self, canvas: Canvas) -> None:
        left = self._games_to_judge
        note = trn(
            "the coach has {n} game to go over…", "the coach has {n} games to go over…", left
        )
        draw_heading(canvas, tr("Progress"), note if left else "")

    def _draw_tabs(self, canvas: Canvas) -> None:
        """A tab for each kind of game that has been played, and the results at this one."""
        look, x, statistics = canvas.look, 0, self._progress.statistics
        for kind in (each.kind for each in self._by_kind):
            if kind == self._progress.kind:
                end = canvas.write(x, 0, f"▶ {kind.label} ", look.selected)
            else:
                end = canvas.write(x, 0, f"  {kind.label} ", look.faint)
                canvas.spot(Region(x, 0, end - x, 1), Action("show_kind", (kind,)))
            x = end + 1
        if statistics.games:
            results = f"{statistics.summary()[0]} {statistics.matches_won()}"
            for y, row in enumerate(wrap(results, canvas.width)[:2], 1):
                canvas.write(0, y, row, look.text)

    def _draw_charts(self, canvas: Canvas) -> None:
        """The rating on the left, and the accuracy on the right."""
        look, progress, width = canvas.look, self._progress, (canvas.width - CHART_GAP) // 2
        left, right = (Region(x, 0, width, canvas.height) for x in (0, canvas.width - width))
        ratings = (
            [each.value for each in progress.ratings] if progress.ratings[-1].games > 1 else []
        )
        _draw_chart(canvas, left, progress.rating_lines(), ratings, 50, look.accent)
        _draw_chart(
            canvas, right, progress.accuracy_lines(), progress.accuracy_curve, 10, look.good
        )

    def _draw_columns(self, canvas: Canvas) -> None:
        look = canvas.look
        if self._habits:
            canvas.write(0, 0, self._progress.habits_title(), look.text.bold)
            columns = tr("missed").rjust(TIMES_WIDTH) + tr("cost per game").rjust(COST_WIDTH)
            canvas.write(2 + TITLE_WIDTH, 0, columns, look.faint)
        elif self._progress.reports:
            canvas.write(0, 0, tr("The coach found no mistakes in your recent games."), look.good)
        else:
            canvas.write(0, 0, tr("The advice that you miss most will be listed here."), look.faint)


def _line(habit: Habit, worst: float) -> Content:
    title = set_cell_size(clip(tr(habit.principle.title), TITLE_WIDTH), TITLE_WIDTH)
    figures = f"{len(habit.times):>{TIMES_WIDTH}}{habit.cost:>{COST_WIDTH}.1%}"
    bar = "▆" * max(1, round(BAR_WIDTH * habit.cost / (worst or 1)))
    return Content.assemble(f"  {title}{figures}  ", (bar, "$bad-ink"))


def _draw_chart(
    canvas: Canvas,
    area: Region,
    lines: tuple[str, str],
    values: Sequence[float],
    unit: int,
    pen: Pen,
) -> None:
    """Draw two lines of text, and under them any curve, on a scale between multiples of `unit`."""
    look, (headline, basis) = canvas.look, lines
    canvas.write(area.x, area.y, clip(headline, area.width), pen.bold)
    canvas.write(area.x, area.y + 1, clip(basis, area.width), look.faint)
    if len(values) < 2:
        return
    plot = area.shrink((3 if area.height > 12 else 2, 0, 2, SCALE_WIDTH))
    canvas.write(plot.x, plot.bottom, "─" * plot.width, look.faint)
    high = unit * max(1, ceil(max(values) / unit))
    low = unit * max(0, floor(min(values) / unit - 0.5))
    low = min(low, high - unit)
    canvas.write(area.x, plot.y, f"{high:>4}", look.faint)
    canvas.write(area.x, plot.bottom, f"{low:>4}", look.faint)
    for x, value in enumerate(_stretched(values, plot.width), plot.x):
        draw_bar(canvas, Region(x, plot.y, 1, plot.height), (value - low) / (high - low), pen)


def _stretched(values: Sequence[float], count: int) -> list[float]:
    """`count` evenly spaced points on the line through the values."""
    points = []
    for point in range(count):
        place = point * (len(values) - 1) / (count - 1)
        before, after = values[floor(place)], values[ceil(place)]
        points.append(before + (after - before) * (place % 1))
    return points


class ExamplesScreen(MenuScreen):
    """The times that the player missed one principle. Each opens the review at that move."""

    def __init__(self, sitting: Sitting, principle: Principle, examples: Sequence[Moment]) -> None:
        super().__init__(sitting)
        self._principle = principle
        self._examples = examples

    def heading(self) -> str:
        return tr(self._principle.title)

    def draw_title(self, canvas: Canvas) -> None:
        super().draw_title(canvas)
        area = Region(0, 0, canvas.width, canvas.height)
        for row, line in enumerate(wrap(self._principle.advice, canvas.width), 2):
            canvas.centre(area, row, line, canvas.look.text)

    def rows(self) -> list[Row]:
        return [*map(self._row, self._examples), self.back_row()]

    def _row(self, example: Moment) -> Row:
        game, graded = example.game, example.graded
        opponent = opponent_title(opponent_of(game.series.bots))
        label = f"{game.when:%Y-%m-%d %H:%M}  {opponent}"
        value = tr("move {number}", number=graded.number).ljust(9) + f"{-graded.cost:>6.0%}"
        review = partial(self.open_review, game.series, example.step)
        return Row(label, example.comment(), value, run=review)


class StatisticsScreen(Page):
    """The results at one kind of game, by level and by table, and the recent form."""

    CSS_PATH = WIDGETS_CSS

    def __init__(self, sitting: Sitting, progress: Progress) -> None:
        super().__init__(sitting)
        self._title = tr("Results") + " · " + progress.kind.label
        self._statistics = progress.statistics

    @property
    def commands(self) -> Sequence[Command]:
        return BACK._replace(keys=f"escape enter {STATISTICS.keys}"), UNLISTED_HELP

    def compose(self) -> ComposeResult:
        yield self.easel(lambda canvas: draw_heading(canvas, self._title), "heading")
        yield VerticalScroll(Static(_figures(self._statistics)), id="figures")
        yield self.easel(self._draw_form, "form")
        yield self.easel(self.draw_footer, "footer")

    def _draw_form(self, canvas: Canvas) -> None:
        canvas.write(0, 0, tr("Recent form"), canvas.look.accent)
        draw_form(canvas, Region(0, 1, canvas.width, 3), self._statistics.form)


def _figures(statistics: Statistics) -> Content:
    tables = zip_longest(statistics.by_opponent(), statistics.by_table_size(), fillvalue=[""] * 4)
    heading, *rows = (f"{_cells(left, 13)}     {_cells(right, 8)}" for left, right in tables)
    summary = "\n".join(statistics.summary())
    return Content.assemble(f"{summary}\n\n", (heading, "$accent-ink"), "\n", "\n".join(rows))


def _cells(cells: Sequence[str], label_width: int) -> str:
    label, games, first, fool = cells
    return f"{set_cell_size(clip(label, label_width), label_width)}{games:>7}{first:>11}{fool:>7}"
