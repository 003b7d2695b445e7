"""The way into a rated game. It offers the level nearest the player's own."""

from __future__ import annotations

from functools import partial

from textual import events, on
from textual.geometry import Region

from durak.bots import levels
from durak.play.cycling import cycled
from durak.play.sitting import Sitting
from durak.play.starting import new_rated_game, resumed
from durak.player.rating import Rating
from durak.storage.ratings import standing
from durak.storage.saved_game import SavedGame
from durak.text import tr, trn
from durak.tui.background import show_when_read
from durak.tui.canvas.canvas import Canvas
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen
from durak.tui.menus.pause import GiveUp, progress_row


class RatedScreen(MenuScreen):
    """While a rated game is unfinished no other is dealt, or a losing one could be left."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._rating: Rating | None = None
        self._unfinished: SavedGame | None = None
        self._level = levels.DEFAULT_BOT
        self._give_up = GiveUp(self._record_loss)

    @on(events.Mount)
    async def _look_for_rating(self) -> None:
        """What Enter does depends on it, so keys wait a moment."""
        await show_when_read(self.sitting.saver.read(standing), self, (Rating(), None), self._show)

    def _show(self, found: tuple[Rating, SavedGame | None]) -> None:
        self._rating, self._unfinished = found
        self._level = self._rating.nearest_level
        self.show_rows()

    def heading(self) -> str:
        return tr("Rated game")

    def draw_title(self, canvas: Canvas) -> None:
        super().draw_title(canvas)
        area, rating = Region(0, 0, canvas.width, canvas.height), self._rating
        if rating and rating.games:
            games = trn("{n} rated game", "{n} rated games", rating.games)
            line = tr("Your rating: {rating}", rating=rating) + " · " + games
            canvas.centre(area, 2, line, canvas.look.text.bold)
        elif rating:
            canvas.centre(area, 2, tr("Play a game to get a rating."), canvas.look.text.bold)

    def rows(self) -> list[Row]:
        if self._rating is None:
            return [self.back_row()]
        return [*self._ways_to_play(), progress_row(self), self.back_row()]

    def _ways_to_play(self) -> list[Row]:
        if saved := self._unfinished:
            note = tr("Finish this rated game, or give it up, before you start another.")
            resume = partial(self.play, partial(resumed, saved=saved))
            return [Row(tr("Resume the game"), note, run=resume), self._give_up.row(self)]
        terms = tr(
            "One against one, under the plain rules, with no hints, take-backs or tutor. "
            "Giving up is a loss. Quitting is not: the game waits for you."
        )
        opponent = f"{levels.level_title(self._level)} · {levels.rating(self._level)}"
        return [
            Row(tr("Play"), terms, run=self._deal),
            Row(tr("Opponent"), self._stakes(), opponent, change=self._step_level),
        ]

    def _stakes(self) -> str:
        assert self._rating
        opponent = levels.rating(self._level)
        win, loss = (self._rating.after(opponent, s).gain_since(self._rating) for s in (1, 0))
        stakes = tr("A win: {win:+}. A loss: {loss:+}.", win=win, loss=loss)
        if self._level == self._rating.nearest_level:
            stakes = tr("The level nearest your own.") + " " + stakes
        return f"{levels.level_note(self._level)}\n{stakes}"

    def _step_level(self, by: int) -> None:
        self._level = cycled(levels.LEVELS, self._level, by)

    def do_select(self) -> None:
        """On the opponent's row too, Enter deals."""
        (self.menu.row.run or self._deal)()

    def _deal(self) -> None:
        self.play(partial(new_rated_game, level=self._level))

    def _record_loss(self) -> None:
        saved, self._unfinished, self._rating = self._unfinished, None, None
        assert saved
        self.sitting.saver.save(saved.series.given_up(), saved.save_id)
        self.menu.highlighted = 0
        self.show_rows()
        self.call_next(self._look_for_rating)
