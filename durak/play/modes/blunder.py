"""A blunder from one of the player's own games, set again until a sound move is found."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import time

from durak.coach.advice import Advice, advise
from durak.coach.grades import Grade
from durak.engine import AnyMove
from durak.play.commands import ALWAYS, COACH, HAND, MEMORY, TAKE_BACK, menu_button
from durak.play.mode import Caption, Mode, Mood, Turn
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.search.deadline import Expired
from durak.storage.practice import Blunder, note_blunder
from durak.text import tr
from durak.text.words import move_name


class BlunderGame(Mode):
    """There is one move to make. Only a sound first try, with no hint, mends the blunder."""

    commands = (*HAND, TAKE_BACK.labelled(""), *COACH, MEMORY, *ALWAYS)
    keeps_score = False

    def __init__(
        self,
        sitting: Sitting,
        blunder: Blunder,
        advice: Advice,
        set_next: Callable[[Expired], Mode],
    ) -> None:
        """`advice` rates the moves. `set_next` prepares the exercise after this one."""
        super().__init__(sitting, blunder.series())
        self._blunder = blunder
        self._advice = advice
        self._set_next = set_next
        self._is_mended: bool | None = None

    def _answer(self, series: Series) -> AnyMove | None:
        return None if series.game == self.first_game.game else series.record.moves[-1].move

    def _is_sound(self, move: AnyMove) -> bool:
        return self._advice.grade(move) <= Grade.GOOD

    def title(self, series: Series) -> str:
        return tr("Your own blunder, {day}", day=self._blunder.saved.when.date())

    def turn(self, series: Series) -> Turn:
        return Turn.PLAYER if self._answer(series) is None else Turn.READING

    def caption(self, series: Series) -> Caption:
        move = self._answer(series)
        if move is None:
            played = move_name(self._blunder.move, series.view)
            text = tr("Here you chose to {move}. Find a better move.", move=played)
            return Caption(text, mood=Mood.NEUTRAL)
        if not self._is_sound(move):
            text = tr(
                "{grade}: {move} ({outlook}). The best move does better ({best}).",
                grade=self._advice.grade(move).title,
                move=move_name(move, self.first_game.view),
                outlook=self._advice.outlook(move),
                best=self._advice.outlook(self._advice.best.move),
            )
            return Caption(text, None, tr("Try again"), Mood.BAD, (menu_button(),))
        if self._is_mended:
            text = tr("That is sound. This one will not come back.")
        else:
            text = tr("That is sound. It will come back, for you to find at once.")
        return Caption(text, None, tr("Next puzzle"), Mood.GOOD, (menu_button(),))

    def on_change(self, series: Series) -> None:
        move = self._answer(series)
        if move is not None and all(option.move != move for option in self._advice.options):
            self._advice = advise(self.first_game.view, also=move)  # one of very many throw-ins
        if move is not None and self._is_mended is None:
            self._is_mended = self._is_sound(move) and not series.hinted
            self.sitting.saver.save_try(
                partial(note_blunder, self._blunder, self._is_mended, time())
            )

    def taken_back(self, series: Series) -> Series | None:
        move = self._answer(series)
        is_wrong = move is not None and not self._is_sound(move)
        return replace(self.first_game, hinted=series.hinted) if is_wrong else None

    def go_on(self, series: Series) -> Series | None:
        return self.taken_back(series)

    def following(self, expired: Expired) -> Mode:
        return self._set_next(expired)
