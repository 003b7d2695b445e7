"""A reviewed game as a whole: its moves bout by bout with their signs, and its summary."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region
from textual.widgets.option_list import Option

from durak.coach.advice import roughness
from durak.coach.grades import Grade
from durak.coach.judgement import Judgement
from durak.coach.review import Review
from durak.engine import Pass
from durak.play.commands import BACK, Action, Command
from durak.play.sitting import Sitting
from durak.text import later, tr
from durak.text.story import story
from durak.tui.canvas.canvas import Canvas, clip
from durak.tui.canvas.chrome import draw_heading
from durak.tui.canvas.look import Look, Pen
from durak.tui.canvas.theme import css_colour
from durak.tui.commands import MOVE_LIST, POINT, SELECT, UNLISTED_HELP
from durak.tui.menus.menu import PointerList
from durak.tui.page import WIDGETS_CSS, Page
from durak.tui.reader import Paragraph, ReaderScreen, heading

SIGNS = {Grade.INACCURACY: "~", Grade.MISTAKE: "?", Grade.BLUNDER: "×"}
ONLY_MOVE = "!"
WORDS_WIDTH, OUTLOOK_WIDTH = 46, 11


def sign_of(judgement: Judgement) -> str:
    """The move's sign in the chart, the list and the comment. A merely sound move has none."""
    return ONLY_MOVE if judgement.is_only_move else SIGNS.get(judgement.grade, "")


def pen_of(judgement: Judgement, look: Look) -> Pen:
    if judgement.is_mistake:
        return look.bad.bold
    if judgement.grade is Grade.INACCURACY:
        return look.text.bold
    return look.good.bold if judgement.is_only_move else look.good


def signed_comment(judgement: Judgement) -> str:
    return f"{sign_of(judgement)} {judgement.comment()}".lstrip()


def notable(review: Review) -> list[Judgement]:
    """The moves that have a sign, in the order of the game."""
    return [judgement for judgement in review.judgements.values() if sign_of(judgement)]


class ListRow(NamedTuple):
    """A move, or the heading of a bout."""

    step: int
    words: str
    judgement: Judgement | None = None
    is_heading: bool = False

    @property
    def outlook(self) -> str:
        """The move's sign and the chance after it, if it was judged."""
        if self.judgement is None:
            return ""
        return f"{sign_of(self.judgement):1} {self.judgement.advice.outlook(self.judgement.played)}"


def list_rows(review: Review, names: Sequence[str]) -> Iterator[ListRow]:
    """Every move under its bout, but for the passes that were not the player's own choice."""
    bouts = 0
    for step, played in enumerate(review.moves):
        before, after = review.positions[step : step + 2]
        if step == 0 or not before.bout.table:
            bouts += 1
            yield ListRow(step, tr("Bout {number}", number=bouts), is_heading=True)
        if played.move != Pass() or step + 1 in review.decisions:
            _, words = next(story(after.view(review.seat), names, len(before.history)))
            yield ListRow(step, words.removesuffix("."), review.judgements.get(step + 1))


def _place_of(rows: Sequence[ListRow], step: int) -> int:
    return max((place for place, row in enumerate(rows) if row.step <= step), default=0)


def draw_move_list(canvas: Canvas, area: Region, rows: Sequence[ListRow], step: int) -> None:
    """Draw the page of the list that holds `step`. Paging keeps rows still under the mouse."""
    look, current = canvas.look, _place_of(rows, step)
    first = max(0, min(current - current % area.height, len(rows) - area.height))
    for place, row in enumerate(rows[first : first + area.height], first):
        y = area.y + place - first
        if place == current:
            canvas.write(area.x - 1, y, "▶", look.accent.bold)
            canvas.cursor = Offset(area.x - 1, y)
        if row.is_heading:
            canvas.write(area.x, y, row.words, look.accent)
        elif row.judgement:
            room = area.width - 2 - len(row.outlook)
            canvas.prose(area.x + 1, y, clip(row.words, room), look.text)
            canvas.write(area.right - len(row.outlook), y, row.outlook, pen_of(row.judgement, look))
        else:
            canvas.prose(area.x + 1, y, clip(row.words, area.width - 1), look.faint)
        canvas.spot(Region(area.x, y, area.width, 1), Action("go_to", (row.step,)))


class MoveListScreen(Page):
    """The move list on a screen of its own. Picking a move takes the review there."""

    CSS_PATH = WIDGETS_CSS
    AUTO_FOCUS = "PointerList"

    def __init__(
        self, sitting: Sitting, rows: Sequence[ListRow], step: int, go_to: Callable[[int], None]
    ) -> None:
        """`go_to` is given the step of the move that the player picks."""
        super().__init__(sitting)
        self._rows = rows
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
        self._list.set_options(map(self._option, self._rows))
        self._list.highlighted = _place_of(self._rows, self._step)

    def _option(self, row: ListRow) -> Option:
        if row.is_heading:
            return Option(Content.styled(row.words, "$accent-ink"), disabled=True)
        if row.judgement is None:
            return Option(Content.styled(f"  {row.words}", "$faint-ink"))
        verdict = f"{row.outlook:<{OUTLOOK_WIDTH + 2}}{row.judgement.grade.title}"
        colour = css_colour(pen_of(row.judgement, self.look).colour)
        words = set_cell_size(row.words, WORDS_WIDTH)
        return Option(Content.assemble(f"  {words}", (verdict, colour)))

    def do_point(self, by: int) -> None:
        self._list.point(by)

    def do_select(self) -> None:
        self._list.action_select()

    def _pick(self, index: int) -> None:
        if self.is_active:
            self._go_to(self._rows[index].step)
            self.do_back()


class SummaryScreen(ReaderScreen):
    """The review in words: the count of each grade, the signed moves and the turning points."""

    def __init__(self, sitting: Sitting, review: Review, status: str) -> None:
        paragraphs = [Paragraph(), Paragraph(f"{status} {roughness()}"), Paragraph()]
        paragraphs += _counts(review)
        for judgement in notable(review):
            paragraphs += heading(tr("Move {number}", number=judgement.number))
            paragraphs.append(Paragraph(signed_comment(judgement)))
        is_judged = len(review.judgements) == len(review.decisions)
        if is_judged and (turns := review.turning_points()):
            paragraphs += heading(tr("Where the cards or the others turned the game"))
            paragraphs += [Paragraph(turn.comment()) for turn in turns]
        super().__init__(sitting, tr("Summary"), paragraphs)


def _counts(review: Review) -> list[Paragraph]:
    """How many moves earned each grade. It is the key to the signs too."""
    judgements = review.judgements.values()
    counts = {f"{ONLY_MOVE} " + tr("Only move"): sum(each.is_only_move for each in judgements)}
    for grade in Grade:
        label = f"{SIGNS.get(grade, ' ')} {grade.title}"
        counts[label] = sum(each.grade is grade for each in judgements)
    return [Paragraph(str(count), label) for label, count in counts.items() if count]
