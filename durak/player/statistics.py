"""What the finished games add up to, and how to say it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from durak.bots.levels import BUILT_IN, level_title
from durak.player.series import Series
from durak.text import later, tr, trn

MIXED = ""
OUTCOMES = {
    "first": later("first out"),
    "safe": later("got out"),
    "draw": later("draw"),
    "fool": later("the fool"),
}


def outcome_of(series: Series) -> str | None:
    """How the game ended for the person: a key of `OUTCOMES`, or None if it is unfinished."""
    result = series.game.result
    if result is None:
        return "fool" if series.gave_up else None
    if series.seat in result.fools:
        return "fool"
    if series.game.is_drawn_for(series.seat):
        return "draw"
    return "first" if result.out[:1] == (series.seat,) else "safe"


def opponent_of(bots: Iterable[str]) -> str:
    """The bot that fills every seat but the person's, or `MIXED`."""
    opponents = {bot for bot in bots if bot}
    return opponents.pop() if len(opponents) == 1 else MIXED


def opponent_title(opponent: str) -> str:
    return tr("Mixed") if opponent == MIXED else level_title(opponent)


def describe(series: Series) -> list[str]:
    """A game's cells in a list: the table, the opponent, how it ended, and any help had."""
    outcome = outcome_of(series)
    marks = {
        tr("rated"): series.rated,
        tr("match"): series.match is not None,
        tr("given up"): series.gave_up,
        tr("hints"): series.hinted,
        tr("take-backs"): series.took_back,
        tr("replayed"): series.replayed,
    }
    return [
        trn("{n} player", "{n} players", len(series.bots)),
        opponent_title(opponent_of(series.bots)),
        tr(OUTCOMES[outcome]) if outcome else tr("unfinished"),
        ", ".join(mark for mark, applies in marks.items() if applies),
    ]


class Total(NamedTuple):
    """The number of finished games with one table size, opponent, outcome and use of help."""

    players: int
    opponent: str
    outcome: str
    hinted: bool
    replayed: bool
    games: int
    took_back: int
    """How many of those games had a take-back."""

    @property
    def is_sound(self) -> bool:
        """Whether each field has its type. A damaged row may hold anything."""
        counts = self.players, self.games, self.took_back
        named = isinstance(self.opponent, str) and self.outcome in OUTCOMES
        return named and all(isinstance(count, int) for count in counts)


class MatchResult(NamedTuple):
    """How one finished match went."""

    opponent: str
    is_won: bool
    had_help: bool


class Statistics(NamedTuple):
    """The totals, streaks and matches of the finished games."""

    totals: list[Total]
    form: list[str]
    """The latest outcomes, oldest first."""
    streak: int
    """Games in a row not the fool, or minus the games in a row as the fool."""
    best_streak: int
    worst_streak: int
    epaulettes: tuple[int, int] = (0, 0)
    """How many the player has given, and how many they have worn."""
    matches: Sequence[MatchResult] = ()

    @property
    def games(self) -> int:
        return sum(total.games for total in self.totals)

    def summary(self) -> list[str]:
        _, _, first, fool = _row("", self.totals)
        hinted = sum(total.games for total in self.totals if total.hinted)
        replayed = sum(total.games for total in self.totals if total.replayed)
        took_back = sum(total.took_back for total in self.totals)
        games = trn("{n} game", "{n} games", self.games)
        overall = tr(
            "{games}: first out in {first}, the fool in {fool}.",
            games=games,
            first=first,
            fool=fool,
        )
        streaks = tr(
            "Escapes in a row: {safe} (best {best}). The fool in a row: {fool} (worst {worst}).",
            safe=max(self.streak, 0),
            best=self.best_streak,
            fool=max(-self.streak, 0),
            worst=self.worst_streak,
        )
        helped = tr(
            "With hints: {hinted}. With take-backs: {took_back}. Replayed: {replayed}.",
            hinted=hinted,
            took_back=took_back,
            replayed=replayed,
        )
        lines = [overall, self.matches_won(), streaks] if self.matches else [overall, streaks]
        given, worn = self.epaulettes
        if given or worn:
            lines.append(tr("Epaulettes given: {given}, worn: {worn}.", given=given, worn=worn))
        if hinted or took_back or replayed:
            lines.append(helped)
        return lines

    def matches_won(self) -> str:
        """Such as "Matches won: Hard 2 of 3 (1 with help)." Nothing if none was played."""
        parts = []
        for opponent in _in_order({match.opponent for match in self.matches}):
            played = [match for match in self.matches if match.opponent == opponent]
            won = [match for match in played if match.is_won]
            score = tr("{n} of {limit}", n=len(won), limit=len(played))
            part = f"{opponent_title(opponent)} {score}"
            if helped := sum(match.had_help for match in won):
                part += " (" + tr("{n} with help", n=helped) + ")"
            parts.append(part)
        return tr("Matches won: {levels}.", levels=", ".join(parts)) if parts else ""

    def by_table_size(self) -> list[list[str]]:
        return [_heading(tr("Players"))] + [
            _row(str(players), (total for total in self.totals if total.players == players))
            for players in sorted({total.players for total in self.totals})
        ]

    def by_opponent(self) -> list[list[str]]:
        return [_heading(tr("Opponent"))] + [
            _row(opponent_title(bot), (total for total in self.totals if total.opponent == bot))
            for bot in _in_order({total.opponent for total in self.totals})
        ]


def _in_order(bots: set[str]) -> list[str]:
    """The built-in bots from the weakest, and then the others."""
    return [bot for bot in BUILT_IN if bot in bots] + sorted(bots.difference(BUILT_IN))


def _heading(first: str) -> list[str]:
    return [first, tr("Games"), tr("First out"), tr("Fool")]


def _row(label: str, totals: Iterable[Total]) -> list[str]:
    counts: Counter[str] = Counter()
    for total in totals:
        counts[total.outcome] += total.games
    games = counts.total()
    return [label, str(games), *(f"{counts[o] / max(games, 1):.0%}" for o in ("first", "fool"))]
