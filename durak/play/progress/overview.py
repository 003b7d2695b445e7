"""How the player is getting on. It reads a fixed number of rows, however many games there are."""

from collections.abc import Collection, Sequence
from statistics import fmean
from typing import NamedTuple

from durak.bots.levels import level_title
from durak.coach.principles import PRINCIPLES, Principle
from durak.play.progress.judging import Judge, Moment, is_current
from durak.player.rating import Rating
from durak.player.report import GradedMove, Report
from durak.player.series import Kind
from durak.player.statistics import Statistics
from durak.storage.games import GameStore, reports_on
from durak.storage.ratings import rating_curve
from durak.storage.saved_game import SavedGame
from durak.storage.saver import Saver
from durak.text import tr, trn

RECENT_GAMES = 50
"""Accuracy and mistakes are those of the latest games, as old habits may be gone."""
GAMES_AVERAGED = 10
"""One game's accuracy is noisy, so the chart and the headline are means of this many."""
CURVE_POINTS = 60
EXAMPLES = 10
HABITS_IN_WORDS = 3


class Habit(NamedTuple):
    """A principle that the player breaks, with each time that they did, the costliest first."""

    principle: Principle
    times: list[tuple[int, GradedMove]]
    """The game's order, and the move."""
    cost: float
    """The chance that it lost in an average game."""

    def examples(self, store: GameStore) -> list[Moment]:
        found = ((store.at(order), moment) for order, moment in self.times[:EXAMPLES])
        return [example for game, moment in found if game and (example := Moment.of(game, moment))]


class Progress(NamedTuple):
    """How the player is getting on at one kind of game."""

    kind: Kind = Kind.ONE_AGAINST_ONE
    ratings: Sequence[Rating] = (Rating(),)
    """The rating from before the first rated game until now."""
    statistics: Statistics = Statistics([], [], 0, 0, 0)
    reports: Sequence[tuple[int, Report]] = ()
    """The reports on the recent games, each with its game's order, oldest first."""
    hinted: Collection[int] = ()
    """The orders of the recent games that were played with hints."""
    unjudged: Sequence[int] = ()
    """The ids of the recent games that today's coach has yet to go over, newest first."""
    never_judged: Sequence[int] = ()
    """Those of `unjudged` that have no report from an earlier coach either."""

    @property
    def accuracies(self) -> list[float]:
        return [report.accuracy for _, report in self.reports if report.accuracy is not None]

    @property
    def accuracy_curve(self) -> list[float]:
        """After each game, the mean of the last few."""
        each = self.accuracies
        return [fmean(each[:end][-GAMES_AVERAGED:]) for end in range(1, len(each) + 1)]

    @property
    def habits(self) -> list[Habit]:
        """The principles that the recent mistakes broke, the costliest first."""
        mistakes = [(order, each) for order, report in self.reports for each in report.mistakes]
        mistakes.sort(key=lambda mistake: (mistake[1].cost, mistake[0]), reverse=True)
        habits = []
        for principle in PRINCIPLES:
            times = [(order, each) for order, each in mistakes if each.principle == principle.name]
            if times:
                cost = sum(moment.cost for _, moment in times) / len(self.reports)
                habits.append(Habit(principle, times, cost))
        return sorted(habits, key=lambda habit: -habit.cost)

    def rating_lines(self) -> tuple[str, str]:
        """The rating, and a line with its number of games and the levels that it may match."""
        rating = self.ratings[-1]
        if not rating.games:
            return tr("No rating yet"), tr("Rated games give you one.")
        games = trn("{n} rated game", "{n} rated games", rating.games)
        levels = "–".join(map(level_title, dict.fromkeys(rating.likely_levels(self.kind))))
        return rating.headline(self.kind), f"{games} · {levels}"

    def accuracy_lines(self) -> tuple[str, str]:
        """The accuracy, and a line that says which games it comes from."""
        curve = self.accuracy_curve
        if not curve:
            return tr("No accuracy yet"), tr("Each finished game gets one.")
        count = min(len(curve), GAMES_AVERAGED)
        basis = trn("over {n} game", "over the last {n} games", count)
        judged = [order for order, report in self.reports if report.accuracy is not None]
        if helped := sum(order in self.hinted for order in judged[-count:]):
            basis += ", " + tr("{n} with hints", n=helped)
        if len(curve) >= 2 * GAMES_AVERAGED:
            basis += " · " + tr("before: {mean:.0f}", mean=curve[-1 - GAMES_AVERAGED])
        return tr("Accuracy {accuracy:.0f}", accuracy=curve[-1]), basis

    def habits_title(self) -> str:
        return trn(
            "Advice that you missed in {n} game",
            "Advice that you missed in {n} games",
            len(self.reports),
        )

    def in_words(self) -> list[str]:
        """The rating, the accuracy, the matches and the costliest mistakes, a line for each."""
        rating, basis = self.rating_lines()
        lines = [f"{self.kind.label}. {rating}. {basis}"]
        if self.accuracies:
            lines.append(" · ".join(self.accuracy_lines()))
        lines.append(self.statistics.matches_won())
        for habit in self.habits[:HABITS_IN_WORDS]:
            cost = tr(
                'Missing "{advice}" lowers your chance by {cost:.1%} a game.',
                advice=tr(habit.principle.title),
                cost=habit.cost,
            )
            lines.append(f"{cost} {habit.principle.advice}")
        return [line for line in lines if line]


def read_progress(store: GameStore) -> list[Progress]:
    """The progress at each kind of game that has been played, the one last played first."""
    recent = {kind: store.finished_ids(RECENT_GAMES, kind) for kind in Kind}
    played = sorted(filter(recent.get, Kind), key=lambda kind: -max(recent[kind]))
    return [_progress_at(kind, recent[kind], store) for kind in played]


def _progress_at(kind: Kind, games: dict[int, int], store: GameStore) -> Progress:
    query = "SELECT hinted FROM games WHERE saved = ?"
    with store.reading() as db:
        reports, ratings = reports_on(db, games), rating_curve(db, CURVE_POINTS, kind)
        hinted = {order for order in games if db.execute(query, [order]).fetchone() == (1,)}
    unjudged = [games[order] for order in games if not is_current(reports.get(order))]
    never_judged = [games[order] for order in games if order not in reports]
    statistics = store.statistics(kind)
    return Progress(kind, ratings, statistics, [*reports.items()], hinted, unjudged, never_judged)


def progress_in_words(saver: Saver, judge: Judge) -> list[str]:
    """Every kind's progress, once the coach has gone over the games that it never saw."""

    def never_judged() -> list[int]:
        return [game for each in saver.read(read_progress).result() for game in each.never_judged]

    judge.judge_all(never_judged())
    lines = [line for each in saver.read(read_progress).result() for line in each.in_words()]
    if waiting := len(never_judged()):
        lines.append(
            trn(
                "{n} recent game waits for the coach. Ask again to have it judged.",
                "{n} recent games wait for the coach. Ask again to have more judged.",
                waiting,
            )
        )
    return lines


def accuracies(games: Sequence[SavedGame], store: GameStore) -> dict[int | None, float]:
    """Each game's accuracy, by its order. An earlier coach's is left out, as it would differ."""
    orders = [game.order for game in games if game.order is not None]
    with store.reading() as db:
        reports = reports_on(db, orders)
    return {
        order: report.accuracy
        for order, report in reports.items()
        if is_current(report) and report.accuracy is not None
    }
