"""The moves of a reviewed game with their marks: beside the table, or on a screen of their own."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region

from durak.coach.judgement import Judgement
from durak.coach.review import Review
from durak.engine import Cover, Pass
from durak.play.commands import Action, Command
from durak.play.sitting import Sitting
from durak.text import later, tr
from durak.text.words import card_name, short_move_name
from durak.tui.canvas.canvas import Canvas, clip
from durak.tui.canvas.chrome import draw_heading
from durak.tui.canvas.theme import css_colour
from durak.tui.commands import BACK, MOVE_LIST, POINT, SELECT, UNLISTED_HELP
from durak.tui.menus.menu import PointerList
from durak.tui.page import WIDGETS_CSS, Page
from durak.tui.review.grades import pen_of, sign_of

NAME_WIDTH, MARK_WIDTH = 9, 11


class ListedMove(NamedTuple):
    step: int
    words: str
    judgement: Judgement | None
    opens_bout: bool

    @property
    def mark(self) -> str:
        """The grade's sign and the chance after the move, if it was judged."""
        if self.judgement is None:
            return ""
        outlook = self.judgement.advice.outlook(self.judgement.played)
        return f"{sign_of(self.judgement):1} {outlook}"


def listed_moves(review: Review, names: Sequence[str]) -> Iterator[ListedMove]:
    """Every move but the passes that were not the player's own choice."""
    for step, played in enumerate(review.moves):
        seat, move = played.seat, played.move
        if move == Pass() and step + 1 not in review.decisions:
            continue
        view = review.positions[step].view(seat)
        cards = short_move_name(move, view)
        if isinstance(move, Cover):
            cards = f"{card_name(move.target)} / {cards}"
        words = f"{step + 1:>3} {set_cell_size(clip(names[seat], NAME_WIDTH), NAME_WIDTH)} {cards}"
        yield ListedMove(step, words, review.judgements.get(step + 1), not view.table)


def _place_of(moves: Sequence[ListedMove], step: int) -> int:
    return max((place for place, move in enumerate(moves) if move.step <= step), default=0)


def draw_move_list(canvas: Canvas, area: Region, moves: Sequence[ListedMove], step: int) -> None:
    """The list is turned a page at a time, so that a row does not slide from under the mouse."""
    look, current = canvas.look, _place_of(moves, step)
    first = max(0, min(current - current % area.height, len(moves) - area.height))
    for place, move in enumerate(moves[first : first + area.height], first):
        row = Region(area.x, area.y + place - first, area.width, 1)
        words = clip(move.words, row.width - MARK_WIDTH * bool(move.judgement))
        if place == current:
            canvas.write(row.x - 1, row.y, "▶", look.accent.bold)
            canvas.cursor = Offset(row.x - 1, row.y)
        canvas.prose(row.x, row.y, words, look.text if move.judgement else look.faint)
        if move.opens_bout:
            canvas.write(row.x, row.y, words[:3], look.accent)
        if move.judgement:
            canvas.write(row.right - MARK_WIDTH + 1, row.y, move.mark, pen_of(move.judgement, look))
        canvas.spot(row, Action("go_to", (move.step,)))


class MoveListScreen(Page):
    CSS_PATH = WIDGETS_CSS
    AUTO_FOCUS = "PointerList"

    def __init__(
        self, sitting: Sitting, moves: Sequence[ListedMove], step: int, go_to: Callable[[int], None]
    ) -> None:
        """`go_to` is given the step of the move that the player picks."""
        super().__init__(sitting)
        self._moves = moves
        self._step = step
        self._go_to = go_to
        self._list = PointerList(self._pick)

    @property
    def commands(self) -> Sequence[Command]:
        back = BACK._replace(keys=f"escape {MOVE_LIST.keys}")
        return POINT, SELECT.labelled(later("show")), back, UNLISTED_HELP

    def compose(self) -> ComposeResult:
        yield self.easel(lambda canvas: draw_heading(canvas, tr("Moves")), "heading")
        yield self._list
        yield self.easel(self.draw_footer, "footer")

    def on_mount(self) -> None:
        self._list.set_options(map(self._row, self._moves))
        self._list.highlighted = _place_of(self._moves, self._step)

    def _row(self, move: ListedMove) -> Content:
        if move.judgement is None:
            return Content.styled(f"  {move.words}", "$faint-ink")
        verdict = f"{move.mark:<{MARK_WIDTH + 2}}{move.judgement.grade.title}"
        colour = css_colour(pen_of(move.judgement, self.look).colour)
        return Content.assemble(f"  {set_cell_size(move.words, 46)}", (verdict, colour))

    def do_point(self, by: int) -> None:
        self._list.point(by)

    def do_select(self) -> None:
        self._list.action_select()

    def _pick(self, index: int) -> None:
        if self.is_active:
            self._go_to(self._moves[index].step)
            self.do_back()
