"""What every part of the text mode understands: questions about the game, and ways to start one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from durak.coach.principles import PRINCIPLES
from durak.engine import AnyMove, View
from durak.lines import facts
from durak.lines.console import Console
from durak.lines.typed_choices import exercise_named, table_named
from durak.lines.typed_moves import meanings, words_of
from durak.play.commands import Refused
from durak.play.mode import Mode
from durak.play.modes.lesson import Lesson
from durak.play.practice import Exercise, set_exercise
from durak.play.progress.overview import progress_in_words
from durak.play.sitting import Sitting
from durak.play.starting import new_game, new_match, rated_bots, rated_game, resumed
from durak.player.rating import level_advice, stakes, why_unrated
from durak.player.series import Kind
from durak.storage.practice import read_puzzle_log
from durak.text import later, tr
from durak.text.how_to_play import how_to_play
from durak.text.words import move_name

LONGEST_LINE = 200
WORDS = {
    "hand": "hand cards рука карты",
    "table": "table стол",
    "seats": "seats players игроки места",
    "talon": "talon trumps колода талон козырь",
    "memory": "memory память",
    "log": "log журнал лог история",
    "repeat": "repeat повтор повтори повторить",
    "last": "last кон последний",
    "moves": "moves ходы варианты",
    "rules": "rules правила",
    "principles": "principles принципы",
    "hint": "hint совет подсказка",
    "why": "why почему",
    "line": "line вариант",
    "skip": "skip пропустить",
    "undo": "undo вернуть отмена отменить",
    "review": "review разбор",
    "summary": "summary итог итоги",
    "learn": "learn mistakes ошибки",
    "moment": "moment момент",
    "harder": "harder сильнее",
    "again": "again заново",
    "master": "master мастер",
    "share": "share код",
    "resign": "resign сдаться сдаюсь",
    "replace": "replace заменить",
    "next": "next дальше",
    "back": "back назад",
    "play": "play доиграть",
    "new": "new новая",
    "resume": "resume продолжить",
    "rated": "rated рейтинг",
    "lesson": "lesson урок",
    "puzzle": "puzzle задача",
    "daily": "daily дневная",
    "progress": "progress успехи прогресс",
    "help": "help справка помощь",
    "quit": "quit exit выход выйти",
}
"""For each method `do_<name>`, the words that call it. Both languages always work."""
_NAME_OF = {word: name for name, words in WORDS.items() for word in words.split()}

QUESTIONS_HELP = later("To hear something: hand, table, seats, talon, memory, log, moves, rules.")
HELP = (
    later("An empty line, Enter, does what the last line said."),
    later("Type cards to play them: 7c, queen of spades. Or cover 7c 9c, transfer 7h, take, pass."),
    later("To pass for the rest of a bout: skip."),
    QUESTIONS_HELP,
    later("To hear it again: repeat, for what the last move brought; last, for the last bout."),
    later("For help: hint; why, and a move; line, for a solved ending; undo; principles."),
    later(
        "After a game: review; learn, from your mistakes; share; again, for the same deal; master."
    ),
    later("For another table: new, with players, a level, rules or match, as in new 4 hard."),
    later("To play something else: resume; rated; lesson; daily; puzzle, or puzzle and a theme."),
    later("To hear your ratings and your costliest mistakes: progress."),
    later("To give up a rated game: resign. To leave: quit. The game is saved."),
)


class _Offer(NamedTuple):
    """Numbered moves that the player is asked to choose between, until the position changes."""

    view: View
    asker: str
    moves: dict[str, AnyMove]


class Dialogue:
    """One place in the text mode: the menu, a table or a review. It acts on typed lines.

    A word of `WORDS` calls a `do_` method, which may return what comes next: another dialogue, or a
    mode to be played.
    """

    def __init__(self, sitting: Sitting, console: Console) -> None:
        self.sitting = sitting
        self.console = console
        self.say = console.say
        self.last_told: Sequence[str] = ()
        """What the last move brought, as it was said."""
        self._offer: _Offer | None = None

    @property
    def view(self) -> View:
        raise Refused(tr("No game has begun."))

    @property
    def names(self) -> Sequence[str]:
        return ()

    @property
    def home(self) -> Dialogue | None:
        """Where an exercise that is started from here leads back to."""
        return self

    def narrate(self) -> str:
        """Say what is new, and return the question, which says what an empty line will do."""
        raise NotImplementedError

    def do_enter(self) -> Next:
        raise NotImplementedError

    def do_move(self, move: AnyMove) -> Next:
        raise NotImplementedError

    def hear(self, line: str) -> Next:
        """Act on a line that was typed. Raises `Refused`, and then nothing has changed."""
        if len(line) > LONGEST_LINE:
            raise Refused(tr("That line is too long."))
        words, offer = words_of(line), self._offer
        if not line.strip():
            return self.do_enter()
        if offer and offer.view == self.view and (move := offer.moves.get(" ".join(words))):
            return self._call(offer.asker, move)
        name = _NAME_OF.get(words[0], "") if words else ""
        if name == "why":
            return self._call("why", self._one_move(words[1:], "why"))
        if name in ("new", "rated", "puzzle"):
            return self._call(name, words[1:])
        if name and len(words) == 1:
            return self._call(name)
        return self.hear_other(words)

    def hear_other(self, words: Sequence[str]) -> Next:
        """Act on words that are no command. By default they are read as a move."""
        return self.do_move(self._one_move(words, "move"))

    def _call(self, name: str, *arguments: object) -> Next:
        method = getattr(self, f"do_{name}", None)
        if method is None:
            raise Refused(tr("That cannot be done here."))
        following: Next = method(*arguments)
        return following

    def _one_move(self, words: Sequence[str], asker: str) -> AnyMove:
        """The move that the words name. If several fit, it refuses and lists them by number."""
        moves = meanings(words, self.view)
        if len(moves) == 1:
            return moves[0]
        self._offer = _Offer(self.view, asker, {str(n): move for n, move in enumerate(moves, 1)})
        choices = "; ".join(f"{n}, {move_name(move, self.view)}" for n, move in enumerate(moves, 1))
        raise Refused(tr("Which one? Type {choices}.", choices=choices))

    # Questions about the game

    def do_hand(self) -> None:
        self.say(facts.hand(self.view))

    def do_table(self) -> None:
        self.say(facts.table(self.view))

    def do_seats(self) -> None:
        self.say(facts.seats(self.view, self.names))

    def do_talon(self) -> None:
        self.say(facts.talon(self.view))

    def do_memory(self) -> None:
        self.say(*facts.memory(self.view, self.names))

    def do_log(self) -> None:
        self.say(*facts.news(self.view, self.names, in_full=True) or [tr("Nothing has happened.")])

    def do_repeat(self) -> None:
        self.say(*self.last_told or [tr("Nothing has happened.")])

    def do_last(self) -> None:
        self.say(*facts.last_bout(self.view, self.names) or [tr("Nothing has happened.")])

    def do_progress(self) -> None:
        sitting = self.sitting
        lines = progress_in_words(sitting.saver, sitting.debriefer.judge)
        if (log := sitting.read(read_puzzle_log)) and log.tried:
            lines.append(tr("Puzzle rating: {rating}.", rating=round(log.rating.value)))
        self.say(*lines or [tr("No finished games yet.")])

    def do_moves(self) -> None:
        self.say(facts.moves(self.view))

    def do_rules(self) -> None:
        rules = self.view.rules if self.names else self.sitting.settings.rules
        self.say(*(f"{part}. {text}" for part, text in how_to_play(rules)))

    def do_principles(self) -> None:
        self.say(*(f"{tr(each.title)}. {tr(each.paragraph)}" for each in PRINCIPLES))

    def do_help(self) -> None:
        self.say(*map(tr, HELP))

    def do_quit(self) -> None:
        raise EOFError

    # Other games

    def do_new(self, words: Sequence[str]) -> Mode:
        """Deal at the table that the words name, and keep that table in the settings."""
        table = table_named(words, self.sitting.settings)
        self.sitting.change_settings(rules=table.rules, bots=table.bots)
        return new_match(self.sitting, table.limit) if table.is_match else new_game(self.sitting)

    def do_resume(self) -> Mode:
        if saved := self.sitting.answer_of(self.sitting.saver.to_resume()):
            return resumed(self.sitting, saved)
        raise Refused(tr("There is no unfinished game."))

    def do_rated(self, words: Sequence[str]) -> Mode:
        """Resume the unfinished rated game, or deal one at the table that is named or set up."""
        rated_state = self.sitting.saver.rated_state().result()
        table, settings = table_named(words, self.sitting.settings), self.sitting.settings
        if table.is_match:
            raise Refused(tr("A match is not rated."))
        settings = replace(settings, rules=table.rules, bots=table.bots)
        if table.has_level and settings.rated == "nearest":
            settings = replace(settings, rated="yes")
        bots = rated_bots(settings, rated_state)
        if not (rated_state.open_game or why_unrated(table.rules, bots)):
            self.sitting.change_settings(rules=table.rules, bots=table.bots, rated=settings.rated)
        mode = rated_game(self.sitting, rated_state, table.rules, bots)
        if not rated_state.open_game:
            kind = Kind.of(settings.rules)
            rating = rated_state.ratings[kind]
            self.say(stakes(rating, settings.rules, bots[0]), level_advice(rating, kind))
        return mode

    def do_lesson(self) -> Mode:
        return Lesson(self.sitting)

    def do_puzzle(self, words: Sequence[str]) -> Mode:
        exercise, theme = exercise_named(words)
        mode = set_exercise(self.sitting, exercise, theme=theme)
        self.console.say_notices()  # such as that no failed puzzle is left
        return mode

    def do_daily(self) -> Mode:
        return set_exercise(self.sitting, Exercise.DAILY)


Next = Dialogue | Mode | None
