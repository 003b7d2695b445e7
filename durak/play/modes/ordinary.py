"""The ordinary mode: against bots, game after game, with every move saved."""

from durak.play.mode import Mode
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.text import tr


class OrdinaryGame(Mode):
    is_saved = True
    has_tutor = True

    def __init__(self, sitting: Sitting, first_game: Series, save_id: int | None = None) -> None:
        """`save_id` names the stored game, if it is being resumed."""
        super().__init__(sitting, first_game)
        self.save_id = save_id
        if save_id is not None:
            sitting.debriefer.start_debrief(first_game, save_id)

    def title(self, series: Series) -> str:
        title = super().title(series)
        return title + " (" + tr("replayed") + ")" if series.replayed else title

    def on_change(self, series: Series) -> None:
        was_over_already = series.game is self.first_game.game and series.game.result
        is_only_watched = self.save_id is None and series.seat not in series.view.active
        if not (was_over_already or is_only_watched):
            self.save_id = self.sitting.debriefer.save(series, self.save_id)

    def go_on(self, series: Series) -> Series | None:
        self.save_id = None
        return series.next_game()
