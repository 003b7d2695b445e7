"""One kind of mistake in the player's own games. Each example opens the review at that move."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from durak.coach.principles import Principle
from durak.play.progress.examples import Example
from durak.play.sitting import Sitting
from durak.player.statistics import opponent_of, opponent_title
from durak.text import tr
from durak.tui.canvas.canvas import Canvas, wrap
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen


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
