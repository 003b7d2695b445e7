"""The table as the player sees it, and the ways from it to the coach and the menus."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from durak.engine import AnyMove, Drew, Pass, Played, View
from durak.search.deadline import Expired
from durak.storage.series import Series
from durak.text import tr
from durak.text.story import story
from durak.tui import prompts
from durak.tui.background import think
from durak.tui.draw.canvas import Canvas
from durak.tui.draw.chrome import Button, Line, draw_buttons, draw_footer, draw_heading, draw_talk
from durak.tui.draw.felt import draw_felt
from durak.tui.draw.hand import Emphasis, draw_hand
from durak.tui.draw.layout import Layout, layout_for
from durak.tui.draw.memory import draw_memory
from durak.tui.draw.motion import draw_flights
from durak.tui.draw.result import draw_result, tally_line
from durak.tui.draw.seats import draw_seats
from durak.tui.keys import TABLE_KEYS, table_footer
from durak.tui.move_picker import MovePicker
from durak.tui.opponents import DEADLINE_SECONDS
from durak.tui.screens.turns import TurnsScreen

if TYPE_CHECKING:
    from durak.coach.advice import Advice


class TableScreen(TurnsScreen):
    KEYS = TABLE_KEYS

    def __init__(self, series: Series, game_id: int | None = None) -> None:
        super().__init__(series, game_id)
        self.hint: list[str] = []

    def commit(self, move: AnyMove) -> None:
        self.hint = []
        self.workers.cancel_group(self, "hint")
        super().commit(move)

    def action_hint(self) -> None:
        if self.choice:
            self.hint = [tr("The coach is thinking…")]
            self.start(partial(self._fetch_hint, self.choice), "hint")

    async def _fetch_hint(self, choice: MovePicker) -> None:
        def consult(expired: Expired) -> tuple[Advice, str]:
            from durak.coach.advice import advise, roughness

            return advise(choice.view, self.series.bots, expired), roughness()

        advice, warning = await think(consult, DEADLINE_SECONDS)
        self.select(advice.best.move)
        self.hint = [advice.headline(), advice.ranking(), *filter(None, [warning])]
        self.series = replace(self.series, hinted=True)
        self.save()
        self.become_ready()

    def action_memory(self) -> None:
        hidden_by_hint = bool(self.hint) and not self._has_room_for_both()
        self.hint = []
        self.durak.change(show_memory=hidden_by_hint or not self.durak.settings.show_memory)

    def _has_room_for_both(self) -> bool:
        """Whether a hint fits beside the memory panel."""
        return layout_for(*self.app.size, self.shown.rules.players).talk.height > 5

    def action_log(self) -> None:
        from durak.tui.screens.reader import log_screen

        self.app.push_screen(log_screen(self.shown, self.names))

    def action_menu(self) -> None:
        from durak.tui.screens.pause import PauseScreen

        self.app.push_screen(PauseScreen(self))

    def action_review(self) -> None:
        if self.shown.result:
            self.durak.open_review(self.series)

    # Painting

    def draw(self, canvas: Canvas) -> None:
        view, names, choice = self.shown, self.names, self.choice
        layout = layout_for(canvas.width, canvas.height, view.rules.players)
        memory = self.durak.settings.show_memory and not view.result
        moving = None if self.between_bouts else view.to_move
        draw_heading(canvas, *self.heading(), view.rules)
        emphasis = Emphasis(choice.cursor, choice.marked, choice.playable) if choice else Emphasis()
        draw_hand(canvas, layout, view, self.cards, emphasis)
        if view.result:
            draw_result(canvas, layout, self.series, names, self.progress)
        else:
            draw_felt(canvas, layout, view, choice.aim if choice else None)
            draw_seats(canvas, layout, view, names, moving, numbered=memory)
            self.draw_talk(canvas, layout, memory and (not self.hint or self._has_room_for_both()))
        draw_buttons(canvas, layout.talk.bottom, self.buttons())
        draw_footer(canvas, table_footer(view.result is not None))
        if self.beat:
            draw_flights(canvas, layout, self.beat, self.progress, self.durak.settings.hand_order)

    def heading(self) -> tuple[str, str]:
        series = self.series
        tally = series.tally if self.shown.result else series.earlier_fools
        title = tr("Durak · game {number}", number=series.number)
        return title + f" ({tr('replayed')})" * series.replayed, tally_line(
            self.shown, tally, self.names
        )

    def draw_talk(self, canvas: Canvas, layout: Layout, memory: bool) -> None:
        look = canvas.look
        remembered = self.beat.before if self.beat else self.shown
        talk = draw_memory(canvas, layout.talk, remembered, self.names) if memory else layout.talk
        if self.hint:
            lines: list[Line] = [(line, look.good) for line in self.hint]
        else:
            *earlier, latest = _recent(self.shown, self.names) or [""]
            lines = [*((line, look.faint) for line in earlier), (latest, look.text)]
            lines += [("", look.text)] * (talk.height > 4)
        draw_talk(canvas, talk, [*lines, *self.prompt(canvas, talk.width)])

    def prompt(self, canvas: Canvas, width: int) -> list[Line]:
        look = canvas.look
        if self.refusal:
            return [(self.refusal, look.bad.bold)]
        if self.choice:
            parts = prompts.prompt(self.choice, self.names)
            whole = " ".join(parts)
            return [
                (part, look.accent.bold) for part in ([whole] if len(whole) <= width else parts)
            ]
        if self.is_out:
            return [(tr("You are out. Enter skips to the result."), look.accent.bold)]
        if self.between_bouts and self.shown.table:
            return [(tr("Taken.") if self.shown.taken else tr("Beaten."), look.text.bold)]
        return [("", look.text)]

    def buttons(self) -> list[Button]:
        if self.choice:
            return prompts.buttons(self.choice)
        if self.shown.result:
            return [
                Button("enter", tr("Next game"), "play", lit=True),
                Button("v", tr("Review"), "review"),
                Button("esc", tr("Menu"), "menu"),
            ]
        return [Button("enter", tr("Skip to the result"), "play", lit=True)] * self.is_out


def _recent(view: View, names: list[str]) -> list[str]:
    """The last few events. Passes and draws are plain from the seats, and stay in the log."""
    return [
        line
        for event, line in story(view, names, max(0, len(view.history) - 24))
        if not isinstance(event, Drew) and not (isinstance(event, Played) and event.move == Pass())
    ]
