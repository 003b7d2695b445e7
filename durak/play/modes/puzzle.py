"""A puzzle: win against the best defence, or see a wrong move refuted."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from durak.background import Expired
from durak.engine import AnyMove, Game
from durak.play.commands import (
    BACK,
    COACH,
    HAND,
    HELP,
    LOG,
    MEMORY,
    SHARE,
    TAKE_BACK,
    Refused,
    Topic,
)
from durak.play.mode import Caption, Mode, Mood, Turn, can_only_pass
from durak.play.opponents import Reply
from durak.play.puzzle_themes import THEMES
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.puzzles.proof import best_move, exact_scores, has_two_sides, is_decided
from durak.puzzles.puzzle import SEAT, Puzzle
from durak.records.record import Record
from durak.search.ending import DRAW, LOSS, WIN
from durak.storage.practice import PuzzleLog, PuzzleTry, note_day, note_try
from durak.text import later, tr, trn
from durak.text.names import shown_names
from durak.text.story import verdict
from durak.text.words import move_name

BEATS_A_MOVE = 1.5


class WrongMove(NamedTuple):
    """A move that let the win go."""

    before: Series
    move: AnyMove
    score: float | None
    """`DRAW` or `LOSS`. None if that depends on how two opponents treat each other."""

    def __str__(self) -> str:
        move = move_name(self.move, self.before.view)
        if self.score is None:
            return tr("If you {move}, you are no longer sure to get out.", move=move)
        if self.score == DRAW:
            return tr("If you {move}, it is only a draw.", move=move)
        return tr("If you {move}, you lose.", move=move)


def _score_against_two(game: Game) -> float | None:
    """The player's score if forced moves leave one opponent, and it is no win. Otherwise None.

    An opponent who can play their last cards is taken to do so.
    """
    while not (game.result or has_two_sides(game)):
        mover, moves = game.bout.to_move, game.legal_moves()
        exits = [m for m in moves if mover != SEAT and len(m.played) == len(game.hands[mover])]
        if len(moves) > 1 and not exits:
            return None
        game = game.play((exits or moves)[0])
    if is_decided(game):
        is_fool = game.result and SEAT in game.result.fools
        return LOSS if is_fool else DRAW if game.result and game.is_drawn_for(SEAT) else None
    best = max(exact_scores(game).values())
    score = best if game.bout.to_move == SEAT else WIN - best
    return None if score == WIN else score


class PuzzleGame(Mode):
    """One puzzle. The first wrong move or hint fails it, but it can still be played to its end."""

    commands = (
        *HAND, TAKE_BACK.labelled(""), *COACH, MEMORY, SHARE.labelled(later("code")), LOG, HELP,
        BACK,
    )  # fmt: skip
    topic = Topic(
        later("Puzzles"),
        (
            later(
                "Find the only move that wins, and play on to the end. A wrong move or a hint "
                "fails the puzzle and lowers your puzzle rating. After a wrong move, Enter shows "
                "why it is wrong, and u lets you try again."
            ),
            later(
                "With three players, find the only move that gets you out even if the other two "
                "gang up. In teams, your partner plays perfectly. A puzzle that you leave waits "
                "for you, and one that you fail can be tried again from the menu of puzzles."
            ),
        ),
    )
    keeps_score = False
    shows_known_hands = True
    asks_to_find = True
    opens_on_top = True

    def __init__(
        self,
        sitting: Sitting,
        puzzle: Puzzle,
        log: PuzzleLog,
        set_next: Callable[[Expired], Mode],
        day: date | None = None,
    ) -> None:
        """`set_next` prepares the exercise after this one. `day` is given for the daily puzzle."""
        self._series = Series.from_record(Record.from_game(puzzle.game), SEAT, ["master"])
        super().__init__(sitting, self._series)
        self.puzzle = puzzle
        self._log = log
        self._rating_before = log.rating
        self._set_next = set_next
        self._day = day
        self._try: PuzzleTry | None = None
        self._wrong: WrongMove | None = None
        self._is_paused = False
        """A refutation waits for the player after each of the other's moves."""
        self._has_warned = False
        self._ungraded: tuple[Series, AnyMove] | None = None
        """The player's last move and the game before it, until it has been graded."""
        self._grades: dict[tuple[Game, AnyMove], WrongMove | None] = {}
        """What the search found of each move. None is a move that still wins."""

    def title(self, series: Series) -> str:
        name = tr("Puzzle {number}", number=self.puzzle.number)
        if self._day:
            name = tr("Daily puzzle, {day}", day=self._day)
        return f"{name} · {self.puzzle.grade} ({self.puzzle.rating})"

    def turn(self, series: Series) -> Turn:
        if self._ungraded:
            return Turn.AUTOMATIC
        if is_decided(series.game) or self._is_paused:
            return Turn.READING
        if self._wrong or series.game.to_move != SEAT or can_only_pass(series.view):
            return Turn.AUTOMATIC
        return Turn.PLAYER

    def caption(self, series: Series) -> Caption:
        if self._ungraded:
            return Caption("", mood=Mood.NEUTRAL)
        if self._wrong:
            return self._refutation(series, self._wrong)
        if is_decided(series.game):
            return Caption(
                self._praise(), None, tr("Next puzzle"), Mood.GOOD, (BACK.button(tr("Back")),)
            )
        if len(series.record.moves) == series.joined_at:
            return Caption(self._task(), mood=Mood.NEUTRAL)
        if self.puzzle.players == 3:
            return Caption(tr("Right. Now play on until you are out."), mood=Mood.GOOD)
        return Caption(tr("Right. Now play on to the win."), mood=Mood.GOOD)

    def _task(self) -> str:
        if self.first_game.game.rules.teams:
            name = shown_names(self.first_game.names)[SEAT + 2]
            return tr("Only one move wins for you and your partner, {name}. Find it.", name=name)
        if self.puzzle.players == 3:
            return tr("Only one move gets you out whatever the others do. Find it.")
        return tr("Only one move wins. Find it.")

    def _refutation(self, series: Series, wrong: WrongMove) -> Caption:
        if is_decided(series.game):
            text = verdict(series.view, shown_names(series.names))
            if wrong.score is None:
                text += f" {wrong}"
            text = f"{text} {self._new_rating()}".strip()
            return Caption(text, None, tr("Try again"), Mood.BAD, (BACK.button(tr("Back")),))
        buttons = TAKE_BACK.button(tr("Try again")), BACK.button(tr("Back"))
        return Caption(
            f"{wrong} {self._new_rating()}".strip(), None, tr("See why"), Mood.BAD, buttons
        )

    def _praise(self) -> str:
        assert self._try is not None
        words = [tr("Solved!") if self._try.solved else tr("You got there in the end.")]
        words.append(self._new_rating())
        if self._day:
            days = self._log.streak(self._day)
            words.append(trn("Streak: {n} day.", "Streak: {n} days.", days))
        titles = (tr(THEMES[name].title) for name in self.puzzle.themes[:2])
        words.append(tr("Theme: {theme}.", theme="; ".join(titles)))
        return " ".join(filter(None, words))

    def _new_rating(self) -> str:
        """The puzzle rating and its change, if this puzzle has changed it."""
        change = self._log.rating.gain_since(self._rating_before)
        rating = round(self._log.rating.value)
        words = tr(
            "Puzzle rating: {rating} ({change:+} for this one).", rating=rating, change=change
        )
        return words if change else ""

    def before_help(self) -> None:
        is_rated = self.puzzle.setting not in self._log.first_tries
        if is_rated and not self._has_warned:
            self._has_warned = True
            raise Refused(tr("Help fails the puzzle and lowers your rating. Ask again to get it."))

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        """Best play for whoever moves. Nothing is hidden in a puzzle, so it does not peek."""
        if self._ungraded:
            return partial(self._grade, *self._ungraded)
        return lambda expired: Reply(best_move(series.game, expired), beats=BEATS_A_MOVE)

    def _grade(self, before: Series, move: AnyMove, expired: Expired) -> Reply:
        score: float | None = exact_scores(before.game)[move]
        if score != WIN and not has_two_sides(before.game):
            score = _score_against_two(before.game.play(move))
        self._grades[before.game, move] = None if score == WIN else WrongMove(before, move, score)
        return Reply(None, beats=0)

    def on_change(self, series: Series) -> None:
        """Have each move of the player's graded, follow a refutation, and store the outcome."""
        before, self._series = self._series, series
        moves = series.record.moves[len(before.record.moves) :]
        if self._wrong and series.game == self._wrong.before.game:
            self._wrong, self._is_paused = None, False
        elif moves and not self._wrong and moves[0].seat == SEAT:
            self._ungraded = before, moves[0].move
            return
        was_graded = self._ungraded is not None
        if self._ungraded:
            start, move = self._ungraded
            self._wrong, self._ungraded = self._grades[start.game, move], None
        if self._wrong and (moves or was_graded):
            self._is_paused = series.game.to_move == SEAT and not can_only_pass(series.view)

        if self._wrong or series.hinted:
            self._settle(solved=False)
        if is_decided(series.game) and not self._wrong:
            self._settle(solved=True)
            if self._day:
                self._log.days.add(self._day)
                self.sitting.saver.save_try(partial(note_day, self._day))

    def _settle(self, solved: bool) -> None:
        """Store whether the puzzle was solved. Only the first call counts."""
        if self._try is None:
            self._try = PuzzleTry(self.puzzle.setting, self.puzzle.rating, solved)
            self._log.add(self._try)
            self.sitting.saver.save_try(partial(note_try, self._try))

    def taken_back(self, series: Series) -> Series | None:
        return replace(self._wrong.before, hinted=series.hinted) if self._wrong else None

    def record_to_share(self, series: Series) -> Record:
        """The puzzle's position with none of the moves since, which would give the answer away."""
        return Record.from_game(self.puzzle.game)

    def go_on(self, series: Series) -> Series | None:
        if is_decided(series.game):
            return self.taken_back(series)
        self._is_paused = False
        return series

    def next_mode(self, expired: Expired) -> Mode:
        return self._set_next(expired)
