"""A blunder from one of the player's own games, set again until a sound move is found."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from durak.coach.advice import Advice, advise
from durak.coach.grades import Grade
from durak.engine import AnyMove
from durak.play.mode import Caption, Feature, Mood, Reply, Turn
from durak.player.series import Series
from durak.search.deadline import Expired
from durak.storage.practice import Blunder
from durak.text import tr
from durak.text.words import move_name


class BlunderGame:
    """One move is all there is to make. Only a sound first try, with no hint, mends it."""

    features = frozenset({Feature.HINTS, Feature.MEMORY})

    def __init__(self, blunder: Blunder, advice: Advice, note: Callable[[bool], None]) -> None:
        """`note` hears, once, whether the blunder is mended."""
        self._blunder = blunder
        self._advice = advice
        self._note = note
        self._start = blunder.series()
        self._is_mended: bool | None = None

    def first_game(self) -> Series:
        return self._start

    def _answer(self, series: Series) -> AnyMove | None:
        return None if series.game == self._start.game else series.record.moves[-1].move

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
                move=move_name(move, self._start.view),
                outlook=self._advice.outlook(move),
                best=self._advice.outlook(self._advice.best.move),
            )
            back_to = replace(self._start, hinted=series.hinted)
            return Caption(text, button=tr("Try again"), mood=Mood.BAD, back_to=back_to)
        if self._is_mended:
            text = tr("That is sound. This one will not come back.")
        else:
            text = tr("That is sound. It will come back, for you to find at once.")
        return Caption(text, button=tr("Next puzzle"), mood=Mood.GOOD)

    def objection(self, series: Series, move: AnyMove) -> str:
        return ""

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        raise AssertionError("only the player moves")

    def keep(self, series: Series) -> None:
        move = self._answer(series)
        if move is not None and all(option.move != move for option in self._advice.options):
            self._advice = advise(self._start.view, also=move)  # one of very many throw-ins
        if move is not None and self._is_mended is None:
            self._is_mended = self._is_sound(move) and not series.hinted
            self._note(self._is_mended)

    def go_on(self, series: Series) -> Series | None:
        return self.caption(series).back_to
