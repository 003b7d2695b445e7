"""Step through a game on the table, with the coach's marks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from durak.coach.advice import roughness
from durak.coach.grades import Grade
from durak.coach.judgement import Judgement
from durak.coach.review import Review
from durak.engine import Rules
from durak.play.coaching.choice import Choice
from durak.play.coaching.hints import Hint, figures_of
from durak.play.coaching.reviews import review_of
from durak.play.commands import (
    WHY_NOT,
    Command,
)
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.modes.trial import second_try
from durak.play.sitting import Sitting
from durak.player.report import accuracy_words
from durak.player.series import Series
from durak.records.record import Record
from durak.text import tr, trn
from durak.text.names import PLAYER_NAME, Name, shown_names
from durak.text.story import story, verdict
from durak.tui.background import think
from durak.tui.canvas.canvas import Canvas, wrap
from durak.tui.canvas.charts import draw_chances
from durak.tui.canvas.chrome import (
    Phrase,
    draw_buttons,
    draw_heading,
    draw_talk,
    heading_parts,
    width_of,
)
from durak.tui.commands import (
    BETTER_LINE,
    MOVE_LIST,
    NEXT_MARK,
    REVIEW_TOPIC,
    SECOND_TRY,
    UNLISTED_HELP,
)
from durak.tui.page import CanvasPage
from durak.tui.review.best_play import BestPlayScreen
from durak.tui.review.grades import (
    chances_by_step,
    notable,
    pen_of,
    sign_of,
    signed_comment,
)
from durak.tui.review.move_list import ListedMove, MoveListScreen, draw_move_list, listed_moves
from durak.tui.review.summary import SummaryScreen
from durak.tui.review.why_not import WhyNotScreen
from durak.tui.table.felt import draw_felt
from durak.tui.table.hand import Emphasis, arranged, draw_hand
from durak.tui.table.layout import Layout, Panels, layout_for
from durak.tui.table.panels import draw_frame, draw_hint
from durak.tui.table.seats import Seating, draw_open_hands, draw_seats


class ReviewScreen(CanvasPage):
    """Step n shows the position after n moves, and speaks of the move that came next."""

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
        self._written = written or series.record
        self._listed: tuple[object, list[ListedMove]] = None, []

    @property
    def commands(self) -> Sequence[Command]:
        has_marks = bool(notable(self.review))
        return [*(c for c in REVIEW_TOPIC.commands if has_marks or c != NEXT_MARK), UNLISTED_HELP]

    @property
    def rules(self) -> Rules:
        return self.series.game.rules

    def on_mount(self) -> None:
        self.start(self._analyse, "review")

    async def _analyse(self) -> None:
        """The move on show goes first. The judgements stay in the order of the game."""
        review = self.review
        while waiting := [n for n in review.decisions if n not in review.judgements]:
            number = self.step + 1 if self.step + 1 in waiting else waiting[0]
            judged = {number: await think(partial(review.judge, number))}
            review.judgements = dict(sorted((review.judgements | judged).items()))
            self.repaint()

    @property
    def names(self) -> list[Name]:
        return shown_names(self.series.named(PLAYER_NAME).names)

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

    def do_next_mark(self, by: int) -> None:
        steps = [judgement.number - 1 for judgement in notable(self.review)][::by]
        onward = [step for step in steps if (step - self.step) * by > 0]
        self.do_go_to((onward or steps or [self.step])[0])

    def do_hands(self) -> None:
        if self.series.game.result:
            self.shows_hands = not self.shows_hands
        else:
            self.notify(tr("The hands are shown only once the game is over."))

    def do_summary(self) -> None:
        self.go(SummaryScreen(self.sitting, self.review, self.status))

    def _choice(self, judgement: Judgement) -> Choice:
        return Choice(self.review.positions[self.step], self.names, judgement.advice)

    def do_why_not(self) -> None:
        if judgement := self.review.judgements.get(self.step + 1):
            self.go(WhyNotScreen(self.sitting, self._choice(judgement), judgement.played))

    def do_best_play(self) -> None:
        judgement = self.review.judgements.get(self.step + 1)
        if judgement and _has_line(judgement):
            advice = judgement.advice
            choice = self._choice(judgement)
            self.go(BestPlayScreen(self.sitting, choice, advice.best.move, advice.is_solved))

    def do_second_try(self) -> None:
        if judgement := self.review.judgements.get(self.step + 1):
            game = self.review.positions[self.step]
            self.open_table(second_try(self.sitting, self.series, game, judgement))

    def do_move_list(self) -> None:
        self.go(MoveListScreen(self.sitting, self._listed_moves(), self.step, self.do_go_to))

    def _listed_moves(self) -> list[ListedMove]:
        """They change only as judgements come in, and a key must not wait for them."""
        if self._listed[0] is not self.review.judgements:
            self._listed = self.review.judgements, [*listed_moves(self.review, self.names)]
        return self._listed[1]

    def do_play_on(self) -> None:
        game = self.review.positions[self.step]
        if not game.result:
            self.open_table(OrdinaryGame(self.sitting, self.series.played_on_from(game)))

    def do_board(self) -> None:
        from durak.tui.analysis.editor_screen import EditorScreen

        self.go(EditorScreen(self.sitting, self._written, self.step))

    def do_share(self) -> None:
        self.share(self._written)

    def draw(self, canvas: Canvas) -> None:
        review, game = self.review, self.review.positions[self.step]
        unnamed = self._written.unnamed(self.step)
        view, steps = game.view(self.series.seat), len(review.moves)
        layout = layout_for(canvas.size, view.rules.players, with_panels=True)
        aside = tr("move {number} of {total}", number=min(self.step + 1, steps), total=steps)
        title = self._title
        draw_heading(canvas, title, aside, view.rules)
        draw_felt(canvas, layout, view, self.names)
        rules_run_on = heading_parts(canvas.width, title, aside, view.rules)[1]
        self._draw_questions(canvas, layout, layout.felt.bottom - 1 if rules_run_on else 1)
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

        x, y, width, height = layout.talk
        marks = {j.number - 1: (sign_of(j), pen_of(j, canvas.look)) for j in notable(review)}
        comment = self._comment(canvas, width)
        rows = min(max(sum(len(wrap(text, width)) for text, _ in comment), 2), height)
        chart = Region(x, y, width, height + 1 - rows)
        draw_chances(canvas, chart, chances_by_step(review), marks, self.step, steps)
        draw_talk(canvas, Region(x, chart.bottom, width, rows), comment)
        if layout.panels:
            self._draw_panels(canvas, layout.panels)
        self.draw_footer(canvas)

    def _draw_questions(self, canvas: Canvas, layout: Layout, y: int) -> None:
        """What can be asked about this move. The footer has no room for it."""
        buttons = [] if layout.panels else [MOVE_LIST.button(tr("Moves"))]
        if judgement := self.review.judgements.get(self.step + 1):
            line = tr("Best line") if judgement.advice.is_solved else tr("Better line")
            buttons[:0] = [
                WHY_NOT.button(tr("Why not…")),
                *[BETTER_LINE.button(line)] * _has_line(judgement),
                SECOND_TRY.button(tr("Try again")),
            ]
        width = sum(width_of(button) + 3 for button in buttons) + 1
        draw_buttons(canvas, Region(layout.width - width, y, width, 1), buttons)

    def _draw_panels(self, canvas: Canvas, panels: Panels) -> None:
        area = draw_frame(canvas, panels.log.union(panels.memory), MOVE_LIST.button(tr("moves")))
        draw_move_list(canvas, area, self._listed_moves(), self.step)
        area = draw_frame(canvas, panels.coach, WHY_NOT.button(tr("coach")))
        judgement = self.review.judgements.get(self.step + 1)
        draw_hint(canvas, area, figures_of(judgement.advice) if judgement else Hint(self.status))

    def _emphasis(self) -> Emphasis:
        """The card that was played is pointed at, and those of a better move are ticked."""
        played = [
            card for entry in self.review.moves[self.step :][:1] for card in entry.move.revealed
        ]
        judgement = self.review.judgements.get(self.step + 1)
        is_slip = judgement and judgement.grade >= Grade.INACCURACY
        better = judgement.advice.best.move.revealed if judgement and is_slip else ()
        return Emphasis(played[0] if played else None, better)

    def _comment(self, canvas: Canvas, width: int) -> list[Phrase]:
        look, review, seat = canvas.look, self.review, self.series.seat
        judgement = review.judgements.get(self.step + 1)
        if judgement and sign_of(judgement):
            comment = signed_comment(judgement)
            return [
                (comment, pen_of(judgement, look)),
                *[("", look.text)] * (len(comment) <= width),
            ]
        if self.step == 0:
            return [(self.status, look.accent)]
        if judgement:
            return [(judgement.comment(), look.good), (judgement.advice.ranking(), look.faint)]
        view = review.positions[self.step].view(seat)
        if self.step == len(review.moves):
            ending = verdict(view, self.names) if view.result else tr("The record ends here.")
            return [(f"{ending} {self.status}", look.accent)]
        _, line = next(
            story(review.positions[self.step + 1].view(seat), self.names, len(view.history))
        )
        return [(tr("Next: {event}", event=line), look.text), ("", look.text)]


def _has_line(judgement: Judgement) -> bool:
    return judgement.advice.is_solved or judgement.grade >= Grade.INACCURACY
