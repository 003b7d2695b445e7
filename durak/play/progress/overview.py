"""How the player is getting on. It reads a fixed number of rows, however many games there are."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from durak.bots.levels import level_title
from durak.coach.principles import PRINCIPLES, Principle
from durak.play.progress.judging import Example, is_current
from durak.player.rating import Rating
from durak.player.report import GradedMove, Report
from durak.player.series import Kind
from durak.storage.games import GameStore
from durak.storage.ratings import rated_kinds, rating_curve
from durak.storage.reports import reports_on
from durak.storage.saved_game import SavedGame
from durak.text import tr, trn

RECENT_GAMES = 50
"""Accuracy and mistakes are those of the latest games, as old habits may be gone."""
GAMES_AVERAGED = 10
"""One game's accuracy is noisy, so the chart and the headline are means of this many."""
CURVE_POINTS = 60
EXAMPLES = 10


class Habit(NamedTuple):
    """One principle, with each time that it was broken, the costliest first."""

    kind: Principle
    times: list[tuple[int, GradedMove]]
    """The game's order, and the move."""
    cost: float
    """The chance that it lost in an average game."""

    def examples(self, store: GameStore) -> list[Example]:
        found = ((store.at(order), moment) for order, moment in self.times[:EXAMPLES])
        return [example for game, moment in found if game and (example := Example.of(game, moment))]


class Progress(NamedTuple):
    ratings: Mapping[Kind, Sequence[Rating]] = {}
    """For each kind that was played, the latest first: from before its first game until now."""
    reports: Sequence[tuple[int, Report]] = ()
    """On the recent games, each with its game's order, oldest first."""
    unjudged: Sequence[int] = ()
    """The ids of the recent games that today's coach has yet to go over, newest first."""
    hinted: Collection[int] = ()
    """The orders of the recent games that were played with hints."""
    never_judged: Sequence[int] = ()
    """Those of `unjudged` that have no report from an earlier coach either."""

    @classmethod
    def read(cls, store: GameStore) -> Progress:
        games = store.finished_ids(RECENT_GAMES)
        with store.reading() as db:
            reports = reports_on(db, min(games, default=0), max(games, default=0))
            ratings = {kind: rating_curve(db, CURVE_POINTS, kind) for kind in rated_kinds(db)}
            query = "SELECT saved FROM games WHERE hinted AND saved >= ?"
            hinted = {order for (order,) in db.execute(query, [min(games, default=0)])}
        unjudged = [games[order] for order in games if not is_current(reports.get(order))]
        never_judged = [games[order] for order in games if order not in reports]
        return cls(ratings, list(reports.items()), unjudged, hinted, never_judged)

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
        """The costliest first."""
        mistakes = [(order, each) for order, report in self.reports for each in report.mistakes]
        mistakes.sort(key=lambda mistake: (mistake[1].cost, mistake[0]), reverse=True)
        habits = []
        for kind in PRINCIPLES:
            if times := [(order, each) for order, each in mistakes if each.kind == kind.name]:
                cost = sum(moment.cost for _, moment in times) / len(self.reports)
                habits.append(Habit(kind, times, cost))
        return sorted(habits, key=lambda habit: -habit.cost)

    def rating_lines(self, kind: Kind | None) -> tuple[str, str]:
        """The figure, and a line with its number of games and the levels that it may match."""
        if kind is None:
            return tr("No rating yet"), tr("Rated games give you one.")
        rating = self.ratings[kind][-1]
        games = trn("{n} rated game", "{n} rated games", rating.games)
        levels = "–".join(map(level_title, dict.fromkeys(rating.likely_levels(kind))))
        return rating.headline(kind), f"{games} · {levels}"

    def accuracy_lines(self) -> tuple[str, str]:
        """The figure, and a line that says which games it comes from."""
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
            "Costliest mistakes in {n} game",
            "Costliest mistakes in your last {n} games",
            len(self.reports),
        )


def accuracies(games: Sequence[SavedGame], store: GameStore) -> dict[int | None, float]:
    """By each game's order. An earlier coach's figure is left out, as a review would differ."""
    orders = [game.order for game in games if game.order is not None]
    with store.reading() as db:
        reports = reports_on(db, min(orders, default=0), max(orders, default=0))
    return {
        order: report.accuracy
        for order, report in reports.items()
        if is_current(report) and report.accuracy is not None
    }
