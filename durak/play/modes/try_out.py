"""Playing on from a move in a review, to see how it turns out. Nothing is saved."""

from durak.play.commands import BACK, COACH, HAND, HELP, LOG, MEMORY, REPLACE_BOT, TAKE_BACK
from durak.play.mode import Caption, Mode, Mood, Turn
from durak.player.series import Series
from durak.text import tr
from durak.text.names import shown_names
from durak.text.story import verdict


class TryOut(Mode):
    commands = (*HAND, TAKE_BACK, *COACH, MEMORY, REPLACE_BOT, LOG, HELP, BACK)
    keeps_score = False
    shows_known_hands = True
    opens_on_top = True

    def title(self, series: Series) -> str:
        return tr("Playing on from move {number}", number=series.joined_at + 1)

    def turn(self, series: Series) -> Turn:
        return Turn.READING if series.game.result else super().turn(series)

    def caption(self, series: Series) -> Caption | None:
        if not series.game.result:
            return None
        words = verdict(series.view, shown_names(series.names))
        return Caption(words, None, tr("Back"), Mood.NEUTRAL)

    def go_on(self, series: Series) -> Series | None:
        return None
