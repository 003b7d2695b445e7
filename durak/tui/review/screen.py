"""Step through a game on the table, with the coach's comments."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region

from durak.coach.advice import roughness
from durak.coach.grades import Grade
from durak.coach.judgement import Judgement
from durak.coach.review import Review
from durak.engine import AnyMove, Rules, View
from durak.play.coaching import Choice, Hint, hint_without_reason, review_of
from durak.play.commands import HELP, LEARN, MEMORY, SHARE, Action, Command, Refused, command_for
from durak.play.modes.find_move import mistakes_of, numbers_to_learn_from
from durak.play.modes.try_out import TryOut
from durak.play.sitting import Sitting
from durak.player.report import accuracy_words
from durak.player.series import Series
from durak.records.record import Record
from durak.text import later, tr, trn
from durak.text.names import Name
from durak.text.story import story, verdict
from durak.tui.background import think
from durak.tui.canvas.canvas import Canvas, Target, wrap
from durak.tui.canvas.charts import draw_chances
from durak.tui.canvas.chrome import Phrase, draw_heading, draw_talk, first_rows
from durak.tui.canvas.look import Look
from durak.tui.commands import HANDS, MOVE_LIST, REVIEW_TOPIC, SUMMARY, TRY_IT, UNLISTED_HELP
from durak.tui.menus.menu import MenuScreen, Row
from durak.tui.page import CanvasPage
from durak.tui.review.move_list import (
    ListRow,
    MoveListScreen,
    SummaryScreen,
    draw_move_list,
    list_rows,
    notable,
    pen_of,
    sign_of,
    signed_comment,
)
from durak.tui.review.study import ShowScreen, TryScreen
from durak.tui.table.felt import draw_felt
from durak.tui.table.hand import Emphasis, arranged, draw_hand
from durak.tui.table.layout import Panels, layout_for
from durak.tui.table.panels import (
    draw_frame,
    draw_hint,
    draw_large_memory,
    draw_memory,
    room_beside_memory,
)
from durak.tui.table.seats import Seating, draw_open_hands, draw_seats

_MORE = (
    (later("Learn from your mistakes"), LEARN),
    (later("Moves"), MOVE_LIST),
    (later("Summary"), SUMMARY),
    (later("Memory panel"), MEMORY),
    (later("All hands"), HANDS),
    (later("Share code"), SHARE),
    (later("Help"), HELP),
)


class ReviewScreen(CanvasPage):
    """A game's review. Step n shows the position after n moves, and comments on the next move."""

    TOPIC = REVIEW_TOPIC
    WHEEL = "left", "right"

    def __init__(
        self,
        sitting: Sitting,
        series: Series,
        step: int = 0,
        review: Review | None = None,
        written: Record | None = None,
    ) -> None:
        """`written` is the record as it was given, if the series has filled in its `?`."""
        super().__init__(sitting)
        self.series = series
        self.review = review or review_of(series)
        self.step = step
        self.shows_hands = False
        self._shows_memory = False
        self._written = written or series.record
        self._listed: tuple[object, list[ListRow]] = None, []

    @property
    def commands(self) -> Sequence[Command]:
        return *REVIEW_TOPIC.commands, UNLISTED_HELP

    @property
    def rules(self) -> Rules:
        return self.series.game.rules

    def on_mount(self) -> None:
        self.start(self._analyse, "review")

    async def _analyse(self) -> None:
        """Judge each of the player's choices in the background, the one on show first."""
        review = self.review
        while waiting := [n for n in review.decisions if n not in review.judgements]:
            number = self.step + 1 if self.step + 1 in waiting else waiting[0]
            judged = {number: await think(partial(review.judge, number))}
            review.judgements = dict(sorted((review.judgements | judged).items()))
            self.repaint()

    @property
    def names(self) -> list[Name]:
        return self.series.names_in_review

    @property
    def _is_judged(self) -> bool:
        return len(self.review.judgements) == len(self.review.decisions)

    @property
    def _title(self) -> str:
        review, parts = self.review, [tr("Review")]
        if not self._is_judged:
            done, total = len(review.judgements), len(review.decisions)
            parts.append(tr("checking {done} of {total}", done=done, total=total))
        elif (accuracy := review.accuracy) is not None:
            parts.append(accuracy_words(accuracy, self.series.hinted))
        if self._is_judged and roughness():
            parts.append(tr("rough, with no compiled kernel"))
        return " · ".join(parts)

    @property
    def status(self) -> str:
        done, total = len(self.review.judgements), len(self.review.decisions)
        if done < total:
            return tr(
                "The coach has looked at {done} of your {total} choices…", done=done, total=total
            )
        return self.review.summary()

    def do_go_to(self, step: int) -> None:
        self.step = max(0, min(step, len(self.review.moves)))

    def do_step(self, by: int) -> None:
        self.do_go_to(self.step + by)

    def do_next_mistake(self, by: int) -> None:
        steps = [judgement.number - 1 for judgement in notable(self.review)][::by]
        if not steps:
            raise Refused(tr("You made no mistakes.") if self._is_judged else self.status)
        onward = [step for step in steps if (step - self.step) * by > 0]
        self.do_go_to((onward or steps)[0])

    def _go_to_own_choice(self) -> tuple[Judgement, Choice]:
        """Go on to the player's next choice, unless this is one. Raises `Refused`."""
        decisions = self.review.decisions
        number = next((n for n in decisions if n > self.step), max(decisions, default=0))
        if number not in self.review.judgements:
            raise Refused(self.status)
        self.step, judgement = number - 1, self.review.judgements[number]
        return judgement, Choice(self.review.positions[self.step], self.names, judgement.advice)

    def do_try_it(self) -> None:
        judgement, choice = self._go_to_own_choice()
        series = self.series.played_on_from(self.review.positions[self.step])

        def play_on(move: AnyMove) -> TryOut:
            return TryOut(self.sitting, series.play(move))

        self.go(TryScreen(self.sitting, choice, judgement.played, play_on))

    def do_show_me(self) -> None:
        judgement, choice = self._go_to_own_choice()
        self.go(ShowScreen(self.sitting, choice, judgement.played))

    def do_learn(self) -> None:
        if not self._is_judged:
            raise Refused(self.status)
        grades = {number: each.grade for number, each in self.review.judgements.items()}
        numbers = numbers_to_learn_from(grades)
        self.play_when_ready(partial(mistakes_of, self.sitting, self.series, numbers))

    def do_more(self) -> None:
        def run(command: Command) -> None:
            self.attempt(partial(self.perform, Action(command.name)))

        self.go(ReviewMenu(self.sitting, run))

    def do_move_list(self) -> None:
        self.go(MoveListScreen(self.sitting, self._list_rows(), self.step, self.do_go_to))

    def _list_rows(self) -> list[ListRow]:
        """The move list. It is made again only when a judgement has come in."""
        if self._listed[0] is not self.review.judgements:
            self._listed = self.review.judgements, [*list_rows(self.review, self.names)]
        return self._listed[1]

    def do_summary(self) -> None:
        self.go(SummaryScreen(self.sitting, self.review, self.status))

    def do_memory(self) -> None:
        self._shows_memory = not self._shows_memory

    def do_hands(self) -> None:
        if not self.series.game.result:
            raise Refused(tr("The hands are shown only once the game is over."))
        self.shows_hands = not self.shows_hands

    def do_share(self) -> None:
        self.share(self._written)

    # Painting

    def draw(self, canvas: Canvas) -> None:
        review, game = self.review, self.review.positions[self.step]
        unnamed = self._written.unnamed(self.step)
        view, steps = game.view(self.series.seat), len(review.moves)
        layout = layout_for(canvas.size, view.rules.players, with_panels=True)
        aside = tr("move {number} of {total}", number=min(self.step + 1, steps), total=steps)
        draw_heading(canvas, self._title, aside, view.rules)
        draw_felt(canvas, layout, view, self.names)
        if self.shows_hands:
            draw_open_hands(canvas, layout, view, self.names, game.hands, unnamed)
        else:
            draw_seats(canvas, layout, view, Seating(self.names, [""] * len(self.names)))
        cards = arranged(view, self.sitting.settings.hand_order)
        named = tuple(card for card in cards if card not in unnamed)
        draw_hand(canvas, layout, view, named, self._emphasis())
        if len(named) < len(cards):
            more = trn("{n} unknown card", "{n} unknown cards", len(cards) - len(named))
            canvas.write(layout.hand.x, layout.hand.y, more, canvas.look.faint)

        talk = layout.talk.grow((0, 0, 1, 0))  # there is no row of buttons
        if self._shows_memory and not layout.panels:
            draw_memory(canvas, talk, view, self.names)
            beside = room_beside_memory(talk, view)
            draw_talk(canvas, beside, first_rows(self._comment(canvas.look, beside), beside))
        else:
            self._draw_chart_and_comment(canvas, talk)
        if layout.panels:
            self._draw_panels(canvas, layout.panels, view)
        self.draw_footer(canvas)

    def _draw_chart_and_comment(self, canvas: Canvas, talk: Region) -> None:
        """Draw the comment, and the chart of chances in the rows that it leaves."""
        review, comment = self.review, first_rows(self._comment(canvas.look, talk), talk)
        comment += [("", canvas.look.text)] * (2 - len(comment))
        chart, below = talk.split_horizontal(talk.height - len(comment))
        signs = {j.number - 1: (sign_of(j), pen_of(j, canvas.look)) for j in notable(review)}
        if chart.height:
            chances = chances_by_step(review)
            draw_chances(canvas, chart, chances, signs, self.step, len(review.moves))
        draw_talk(canvas, below, comment)

    def _draw_panels(self, canvas: Canvas, panels: Panels, view: View) -> None:
        area = draw_frame(canvas, panels.log, MOVE_LIST.button(tr("moves")))
        draw_move_list(canvas, area, self._list_rows(), self.step)
        area = draw_frame(canvas, panels.memory, MEMORY.button())
        draw_large_memory(canvas, area, view, self.names)
        area = draw_frame(canvas, panels.coach, TRY_IT.button())
        judgement = self.review.judgements.get(self.step + 1)
        draw_hint(
            canvas, area, hint_without_reason(judgement.advice) if judgement else Hint(self.status)
        )

    def _emphasis(self) -> Emphasis:
        """A pointer at each card that was played, and ticks on those of a better move."""
        moves = self.review.moves
        played = moves[self.step].move.revealed if self.step < len(moves) else ()
        judgement = self.review.judgements.get(self.step + 1)
        is_wrong = judgement and judgement.grade >= Grade.INACCURACY
        better = judgement.advice.best.move.revealed if judgement and is_wrong else ()
        return Emphasis(marked=better, played=played)

    def _comment(self, look: Look, area: Region) -> list[Phrase]:
        review, seat = self.review, self.series.seat
        judgement = review.judgements.get(self.step + 1)
        if self.refusal:
            return [(self.refusal, look.accent.bold)]
        if judgement and sign_of(judgement):
            return _verdict_over_reason(judgement, look, area)
        if self.step == 0:
            return [(self.status, look.accent)]
        if judgement:
            return [(judgement.comment(), look.good), (judgement.advice.ranking(), look.faint)]
        view = review.positions[self.step].view(seat)
        if self.step == len(review.moves):
            ending = verdict(view, self.names) if view.result else tr("The record ends here.")
            return [(f"{ending} {self.status}", look.accent)]
        following = review.positions[self.step + 1].view(seat)
        _, line = next(story(following, self.names, len(view.history)))
        return [(tr("Next: {event}", event=line), look.text)]


def _verdict_over_reason(judgement: Judgement, look: Look, area: Region) -> list[Phrase]:
    """The verdict in its grade's colour, and under it the reason, if there is room to part them."""
    whole, pen = signed_comment(judgement), pen_of(judgement, look)
    verdict = whole.removesuffix(f" {judgement.reason}.")
    parted = [(verdict, pen), (whole.removeprefix(verdict).strip(), look.text)]
    rows = sum(len(wrap(text, area.width - 1)) for text, _ in parted)
    return parted if verdict != whole and rows <= area.height else [(whole, pen)]


def chances_by_step(review: Review) -> dict[int, float]:
    """The chart's figures by step: before each choice, after it, and at the end."""
    judgements = review.judgements.values()
    chances = {each.number: each.after for each in judgements}
    chances |= {each.number - 1: each.before for each in judgements}
    if len(judgements) == len(review.decisions) and review.final_score is not None:
        chances[len(review.moves)] = review.final_score
    return chances


class ReviewMenu(MenuScreen):
    """The review's commands that have no place in its footer."""

    def __init__(self, sitting: Sitting, run: Callable[[Command], None]) -> None:
        super().__init__(sitting)
        self._run = run

    def heading(self) -> str:
        return tr("Review")

    def dispatch(self, target: Target, when: float) -> bool:
        """The keys that the rows show work here too."""
        listed = [command for _, command in _MORE]
        if isinstance(target, str) and (command := command_for(listed, target)):
            self._choose(command)
            return True
        return super().dispatch(target, when)

    def rows(self) -> list[Row]:
        rows = [
            Row(tr(label), tr(each.explanation), each.button().shown, partial(self._choose, each))
            for label, each in _MORE
        ]
        return [*rows, self.back_row()]

    def _choose(self, command: Command) -> None:
        self.do_back()
        self._run(command)
