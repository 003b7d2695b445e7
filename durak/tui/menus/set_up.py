"""The first screen: go back to a game, or set up the next table."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events, on
from textual.geometry import Region

from durak.bots.levels import LEVELS, level_note, level_title, plug_ins, rating
from durak.engine import TABLE_SIZES, Rules
from durak.play.commands import HELP, QUIT, Command, Refused, cycled
from durak.play.modes.lesson import Lesson
from durak.play.sitting import Sitting
from durak.play.starting import new_game, new_match, rated_bots, rated_game, resumed
from durak.player.rating import (
    ONE_LEVEL,
    level_advice,
    stakes,
    why_unrated,
    why_unrated_without_kernel,
)
from durak.player.series import USUAL_MATCH, Guest, Kind, seating
from durak.player.statistics import describe, opponent_of, opponent_title
from durak.search.kernel.extension import why_plain
from durak.storage.games import GameStore, RatedState
from durak.storage.saved_game import SavedGame
from durak.text import later, tr, trn
from durak.text.house_rules import HOUSE_RULES
from durak.text.names import introduction, shown_names, with_habit
from durak.text.spoken import listed
from durak.text.words import sentence
from durak.tui.background import show_when_read
from durak.tui.canvas.canvas import Canvas, wrap
from durak.tui.canvas.cards import draw_word
from durak.tui.commands import LESSON, SELECT, SET_UP_TOPIC
from durak.tui.menus.at_the_table import GiveUp
from durak.tui.menus.menu import MenuScreen, Row
from durak.tui.menus.rules import HouseRulesScreen, RuleRows, RuleSetRow

NOTE_WIDTH = 78
PLAY_FOR = "fun", "match", "rating"


def _in_a_few_words(guest: Guest) -> str:
    return with_habit(guest.person) if guest.person else shown_names([guest.name])[0]


class NextTable:
    """The table that the settings describe, and whether its game is rated."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.rated_state = RatedState()
        self._has_chosen_bots = False

    @property
    def rules(self) -> Rules:
        return self._sitting.settings.rules

    @property
    def bots(self) -> list[str]:
        settings = self._sitting.settings
        bots = rated_bots(settings, self.rated_state)
        return settings.seated_bots if why_unrated(self.rules, bots) else bots

    @property
    def guests(self) -> list[Guest]:
        return seating(self.bots, self.rules.players - 1, self._sitting.cast_seed)

    def introduce_guests(self) -> str:
        """One opponent in a sentence, or several by their habits."""
        guests = [guest.person for guest in self.guests if guest.person]
        if len(self.guests) == 1 and guests:
            return tr("Against {who}", who=introduction(guests[0]))
        if any(character.style for character in guests):
            return sentence(", ".join(map(_in_a_few_words, self.guests)))
        names = listed(shown_names([guest.name for guest in self.guests]))
        return sentence(tr("Against {who}", who=names))

    @property
    def wants_rated(self) -> bool:
        return self._sitting.settings.rated != "no"

    @property
    def can_be_rated(self) -> bool:
        return not why_unrated(self.rules, self.bots)

    @property
    def is_rated(self) -> bool:
        return self.wants_rated and self.can_be_rated

    @property
    def open_game(self) -> SavedGame | None:
        """The unfinished rated game, if it stands in the way of the next deal."""
        return self.rated_state.open_game if self.wants_rated else None

    def switch_rated(self, on: bool) -> None:
        """Make the next game rated or not. The nearest level is seated, unless one was chosen."""
        if on and not (self.can_be_rated or self.rated_state.open_game):
            raise Refused(why_unrated(self.rules, self.bots))
        if on != self.wants_rated:
            level = "yes" if self._has_chosen_bots else "nearest"
            self._sitting.change_settings(rated=level if on else "no")

    def stakes(self) -> str:
        """What a rated game here would change, or why there can be none."""
        own = self.rated_state.ratings[Kind.of(self.rules)]
        return why_unrated(self.rules, self.bots) or stakes(own, self.rules, self._rated_level)

    @property
    def _rated_level(self) -> str:
        """The level that is seated, or that switching on would seat."""
        return self.bots[0] if self.wants_rated or self._has_chosen_bots else self._nearest_level

    @property
    def _nearest_level(self) -> str:
        kind = Kind.of(self.rules)
        return self.rated_state.ratings[kind].nearest_level(kind)

    def opponents_row(self) -> Row:
        bot, kind = opponent_of(guest.bot for guest in self.guests), Kind.of(self.rules)
        value = opponent_title(bot)
        if self.is_rated:
            value += f" · {rating(bot, kind)}"
            note = f"{level_advice(self.rated_state.ratings[kind], kind)}\n{self.stakes()}"
        elif bot:
            note = level_note(bot)
        else:
            note = ", ".join(map(level_title, self.bots))
        return Row(tr("Opponents"), note, value, change=self._step_all_bots)

    def _step_all_bots(self, by: int) -> None:
        bot = self._next_bot(self.guests[0].bot, by)
        self._has_chosen_bots = True
        self._sitting.change_settings(bots=(bot,))
        if self.wants_rated:
            self._sitting.change_settings(rated="yes")

    def step_bot(self, place: int, by: int) -> None:
        bots = self.bots
        bots[place] = self._next_bot(self.guests[place].bot, by)
        self._sitting.change_settings(bots=tuple(bots))

    def _next_bot(self, bot: str, by: int) -> str:
        seated = [guest.bot for guest in self.guests]
        return cycled([*dict.fromkeys([*LEVELS, *plug_ins(), *seated])], bot, by)


class SetUpScreen(MenuScreen):
    TOPIC = SET_UP_TOPIC
    closes_others = True

    def __init__(self, sitting: Sitting, for_rating: bool = False) -> None:
        """With `for_rating` it opens as if R had been pressed."""
        super().__init__(sitting)
        self._table = NextTable(sitting)
        self._rule_sets = RuleSetRow(sitting, lambda: self.go(HouseRulesScreen(sitting)))
        self._give_up = GiveUp(self._record_loss)
        self._last_game: SavedGame | None = None
        self._knows_rated_state = False
        self._for_rating = for_rating
        self._match_limit = sitting.settings.match or USUAL_MATCH
        self._offers_lesson = not sitting.settings.lesson_offered

    @on(events.ScreenResume)
    async def _look_for_games(self) -> None:
        """Read the saved games. What Enter does depends on them, so keys wait a moment."""
        saver, self._knows_rated_state = self.sitting.saver, False
        recent, rated_state = saver.recent(), saver.rated_state()

        def both(store: GameStore) -> tuple[list[SavedGame], RatedState]:
            return recent.result(), rated_state.result()  # reads are answered in order

        await show_when_read(saver.read(both), self, ([], RatedState()), self._show_games)
        if not self.sitting.settings.lesson_offered:
            self.sitting.change_settings(lesson_offered=True)

    def _show_games(self, found: tuple[list[SavedGame], RatedState]) -> None:
        recent, self._table.rated_state = found
        self._last_game = recent[0] if recent else None
        self._knows_rated_state = True
        self._give_up = GiveUp(self._record_loss)
        self.show_rows()
        if self._for_rating:
            self._for_rating = False
            self.do_rated()

    def rows(self) -> list[Row]:
        table, rules = self._table, self._table.rules
        rule_rows = RuleRows.of_next_table(self.sitting)
        each_opponent = Row(
            tr("Each opponent…"),
            tr(ONE_LEVEL) if table.wants_rated else tr("Who they are, and a level for each seat."),
            run=None if table.wants_rated else lambda: self.go(OpponentsScreen(self.sitting)),
        )
        return [
            *self._ways_to_play(),
            Row(
                tr("Players"),
                tr("You and the bots. The keys 2 to 6 set it too."),
                str(rules.players),
                change=partial(rule_rows.step, "players", TABLE_SIZES),
            ),
            *(rule_rows.row(rule) for rule in HOUSE_RULES if rule.prominent),
            table.opponents_row(),
            *([each_opponent] if rules.players > 2 else []),
            self._rule_sets.row(),
            self._play_for_row(),
            Row(
                tr("Puzzles"),
                tr("Endings to solve, the daily puzzle, and your own blunders."),
                run=self._open_puzzles,
            ),
            Row(
                tr("Progress"),
                tr("Your rating, your accuracy and your costliest mistakes."),
                run=self.do_progress,
            ),
            Row(
                tr("More…"),
                tr("History, settings, help, the lesson and the analysis board."),
                run=self._open_more,
            ),
        ]

    def _ways_to_play(self) -> list[Row]:
        """The top rows: resume the last game if it is unfinished, and deal a new one."""
        table = self._table
        if table.open_game:
            return [self._resume_row(table.open_game), self._give_up.row(self)]
        has_unfinished = self._last_game and self._last_game.series.can_go_on
        remark = tr("Your unfinished game stays in History.") if has_unfinished else ""
        remark = table.stakes() if table.wants_rated else remark
        note = "\n".join([*wrap(table.introduce_guests(), NOTE_WIDTH), remark][:2])
        if not (self._last_game and has_unfinished):
            return [Row(tr("Play"), note, run=self.do_deal)]
        new = Row(tr("New game"), note, run=self.do_deal)
        return [self._resume_row(self._last_game), new]

    def _play_for_row(self) -> Row:
        """The row that chooses between single games, a match and a rating."""
        table, limit = self._table, self.sitting.settings.match
        if table.open_game:
            value = tr("a rating")
            note = tr("Finish your rated game, or give it up, before you start another.")
        elif table.wants_rated:
            value = tr("a rating") if table.is_rated else tr("not at this table")
            note = table.stakes()
        elif limit:
            value = tr("a match to {limit}", limit=limit)
            note = trn(
                "It ends when someone has been the fool {n} time.",
                "It ends when someone has been the fool {n} times.",
                limit,
            )
        else:
            value = tr("fun")
            note = tr("Game after game. You can also play a match, or for a rating.")
        if table.open_game or table.is_rated:
            note += "\n" + tr("No hints or take-backs. Giving up is a loss, but quitting is not.")
        return Row(tr("Play for"), note, value, change=self._step_play_for)

    def _step_play_for(self, by: int) -> None:
        if self._table.wants_rated:
            now = "rating"
        else:
            now = "match" if self.sitting.settings.match else "fun"
        following = cycled(PLAY_FOR, now, by)
        try:
            self._play_for(following)
        except Refused:  # this table cannot be rated, so step past that, and say why
            self._play_for(cycled(PLAY_FOR, following, by))
            raise

    def _play_for(self, stake: str) -> None:
        def change() -> None:
            self._table.switch_rated(stake == "rating")
            self.sitting.change_settings(match=self._match_limit if stake == "match" else 0)

        self._change_table(change, tr("Play for"))

    def _change_table(self, change: Callable[[], object], label: str) -> None:
        """Make a change that may add or remove rows, and point at the row with this label."""
        try:
            change()
        finally:
            self.show_rows()
            if label in (labels := [row.label for row in self.menu.rows]):
                self.menu.highlighted = labels.index(label)

    def _record_loss(self) -> None:
        saved = self._table.open_game
        assert saved
        self.sitting.give_up(saved)
        self._knows_rated_state = False
        self.menu.highlighted = 0
        self.call_next(self._look_for_games)

    def _resume_row(self, saved: SavedGame) -> Row:
        series = saved.series
        players, opponent, *_ = describe(series)
        parts = [tr("Rated game"), players, opponent] if series.rated else [players, opponent]
        note = " · ".join([*parts, tr("game {number}", number=series.number)])
        if series.rated and (reason := why_unrated_without_kernel(series.opponents[0])):
            note += "\n" + reason
        label = tr("Resume the match") if series.match else tr("Resume the game")
        return Row(label, note, run=partial(self.play, partial(resumed, saved=saved)))

    def _open_puzzles(self) -> None:
        from durak.tui.menus.puzzles import PuzzlesScreen

        self.go(PuzzlesScreen(self.sitting))

    def _open_more(self) -> None:
        from durak.tui.menus.more import MoreScreen

        last = self._last_game
        has_ended = last and last.series.game.result and not last.series.can_go_on
        self.go(MoreScreen(self.sitting, last if has_ended else None))

    def do_select(self) -> None:
        """Run the row at the pointer. On a row that is only a value, deal."""
        (self.menu.row.run or self.do_deal)()

    def do_deal(self) -> None:
        table = self._table
        if not (table.is_rated or table.open_game):
            self.play(new_match if self.sitting.settings.match else new_game)
        elif self._knows_rated_state:
            self.play(
                lambda sitting: rated_game(sitting, table.rated_state, table.rules, table.bots)
            )
        else:
            self.show_note(tr("Your rating is still being read. Try again in a moment."))

    def do_players(self, players: int) -> None:
        change = partial(RuleRows.of_next_table(self.sitting).set, "players", players)
        self.attempt(partial(self._change_table, change, self.menu.row.label))

    def do_rated(self) -> None:
        self.attempt(partial(self._play_for, "rating"))

    def do_match(self) -> None:
        self.attempt(partial(self._play_for, "match"))

    def do_lesson(self) -> None:
        self.play(Lesson)

    def draw_title(self, canvas: Canvas) -> None:
        draw_word(canvas, tr("DURAK"))
        line = Region(0, 6, canvas.width, 1)
        if mend := why_plain():
            canvas.centre(line, 1, mend, canvas.look.bad.bold)
        if self._offers_lesson:
            offer = tr("New to durak? Press L for a five-minute lesson.")
            canvas.centre(line, 0, offer, canvas.look.accent.bold)
            canvas.spot(line, LESSON.keys)

    def last_commands(self) -> Sequence[Command]:
        plays = not (self.menu.row.run and self.menu.highlighted)
        select = SELECT.labelled(later("play")) if plays else SELECT
        return *SET_UP_TOPIC.commands, select, HELP, QUIT


class OpponentsScreen(MenuScreen):
    """Introduces each opponent, and sets a level for each seat."""

    def heading(self) -> str:
        return tr("Opponents")

    def rows(self) -> list[Row]:
        table, rows = NextTable(self.sitting), []
        for seat, guest in enumerate(table.guests, 1):
            [name], step = shown_names([guest.name]), partial(table.step_bot, seat - 1)
            partner = " (" + tr("partner") + ")" if table.rules.same_side(seat, 0) else ""
            about = introduction(guest.person) + "\n" if guest.person else ""
            label = f"{name.face} {name}{partner}".strip()
            rows.append(
                Row(label, about + level_note(guest.bot), level_title(guest.bot), change=step)
            )
        return [*rows, self.back_row()]
