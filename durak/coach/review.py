"""Go over a game from one seat, and find where it was lost."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from durak.bots import master
from durak.coach.advice import SEED, Advice, advise
from durak.engine import AnyMove, View
from durak.records.record import Record
from durak.search.deadline import Expired, never
from durak.search.heuristics import is_open_ending
from durak.search.monte_carlo import Search
from durak.text import tr, trn
from durak.text.words import move_name, percent

SMALLEST_MISTAKE = 0.06
"""A move must lose this much of the score among equals to be worth a word."""
ERRORS_OF_DOUBT = 3
TURNING_POINTS = 3
SMALLEST_TURN = 0.15


@dataclass(frozen=True)
class Judgement:
    number: int
    """The move's place in the record, from 1."""
    played: AnyMove
    advice: Advice
    is_mistake: bool

    @property
    def cost(self) -> float:
        return self.advice.best.chance - self.advice.option(self.played).chance

    def comment(self) -> str:
        advice, view = self.advice, self.advice.view
        outlook, best = advice.outlook(self.played), advice.outlook(advice.best.move)
        played, better = move_name(self.played, view), move_name(advice.best.move, view)
        if self.is_mistake:
            return tr(
                "Mistake: {played} ({outlook}). Better: {better} ({best}), as {reason}.",
                played=played,
                outlook=outlook,
                better=better,
                best=best,
                reason=advice.reason(instead_of=self.played),
            )
        if advice.best.certain and not advice.option(self.played).certain:
            return tr(
                "Unclear: {played} ({outlook}). Certain: {better} ({best}).",
                played=played,
                outlook=outlook,
                better=better,
                best=best,
            )
        return tr("Sound: {played} ({outlook}).", played=played, outlook=outlook)


class Swing(NamedTuple):
    """A change in the player's chances that the cards and the other players made."""

    first: int
    last: int
    before: float
    after: float

    @property
    def size(self) -> float:
        return abs(self.after - self.before)

    def comment(self) -> str:
        before, after = f"{self.before:.0%}", f"{self.after:.0%}"
        return tr(
            "Moves {first}–{last}: from {before} to {after}.",
            first=self.first,
            last=self.last,
            before=before,
            after=after,
        )


class Review:
    """`judge` fills `judgements` one at a time, so they can be shown as they come."""

    def __init__(
        self,
        record: Record,
        seat: int,
        players: Sequence[str] = (),
        *,
        only: Container[int] | None = None,
    ) -> None:
        """`only` holds the numbers of the moves that may be judged, if not all may be."""
        self.seat = seat
        self.players = players
        self.moves = record.moves
        self.positions = list(record.positions())
        own = [number for number, played in enumerate(self.moves, 1) if played.seat == seat]
        allowed = [number for number in own if only is None or number in only]
        self.left_out = [number for number in own if number not in allowed]
        self.decisions = [n for n in allowed if len(self.positions[n - 1].legal_moves()) > 1]
        self.judgements: dict[int, Judgement] = {}

    def judge(self, number: int, expired: Expired = never) -> Judgement:
        view, played = self.positions[number - 1].view(self.seat), self.moves[number - 1].move
        advice = advise(view, self.players, expired, also=played, playouts=master.PLAYOUTS)
        return Judgement(number, played, advice, _is_mistake(view, advice, played, expired))

    def run(self) -> Iterator[Judgement]:
        for number in self.decisions:
            self.judgements[number] = self.judge(number)
            yield self.judgements[number]

    @property
    def mistakes(self) -> list[Judgement]:
        return [judgement for judgement in self.judgements.values() if judgement.is_mistake]

    @property
    def final_score(self) -> float | None:
        end = self.positions[-1]
        if end.result is None:
            return None
        return 0.5 if end.is_drawn_for(self.seat) else float(self.seat not in end.result.fools)

    def swings(self) -> list[Swing]:
        """How the chances moved from each of the player's choices to the next, or to the end.

        A swing is not the player's doing, so one across a move that was left out is not listed.
        """
        judgements = list(self.judgements.values())
        stops = [(judgement.number, judgement.advice.best.chance) for judgement in judgements[1:]]
        if self.final_score is not None and len(judgements) == len(self.decisions):
            stops.append((len(self.moves), self.final_score))
        return [
            Swing(start.number, last, start.advice.option(start.played).chance, after)
            for start, (last, after) in zip(judgements, stops, strict=False)
            if not any(start.number < number <= last for number in self.left_out)
        ]

    def turning_points(self) -> list[Swing]:
        """The few largest swings, in the order of the game."""
        largest = sorted(self.swings(), key=lambda swing: -swing.size)[:TURNING_POINTS]
        return sorted(swing for swing in largest if swing.size >= SMALLEST_TURN)

    def share_of_play(self) -> float:
        """How much of the rise and fall of the player's chances their own mistakes made."""
        play = sum(mistake.cost for mistake in self.mistakes)
        return play / (play + sum(swing.size for swing in self.swings())) if play > 0 else 0.0

    def summary(self) -> str:
        if not self.decisions and self.left_out:
            return tr("There is no choice to judge: the record does not name all of your cards.")
        if not self.decisions:
            return tr("You had no choice to make in this game.")
        count, play = len(self.mistakes), round(100 * self.share_of_play())
        return tr(
            "You began at {start} and made {mistakes}. The swings in your chances were {play}% "
            "your play, and {cards}% the cards and the other players.",
            start=percent(self.judgements[self.decisions[0]].advice.best.chance),
            mistakes=trn("{n} mistake", "{n} mistakes", count) if count else tr("no mistakes"),
            play=play,
            cards=100 - play,
        )


def _is_mistake(view: View, advice: Advice, played: AnyMove, expired: Expired) -> bool:
    """The best of many estimates is flattered by luck, so fresh deals must confirm the gap."""
    best, actual = advice.best, advice.option(played)
    if best.certain and is_open_ending(view):
        return actual.certain and actual.score < best.score
    if best.score - actual.score < SMALLEST_MISTAKE:
        return False
    first, second = Search(view, SEED + 1, expired).rate([best.move, played], master.PLAYOUTS)
    gap = first.score - second.score
    return first.move == best.move and gap >= max(SMALLEST_MISTAKE, ERRORS_OF_DOUBT * second.error)
