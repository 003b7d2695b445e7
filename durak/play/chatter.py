"""What the characters say of their own accord, now and then, when a bout ends."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple

from durak.engine import Discarded, Event, GotTrumpCard, PickedUp, Played, View, WentOut
from durak.text.characters import characters, lines_for

HEAP = 8
"""Picking up this many cards is worth a remark."""
LONG_DEFENCE = 12
"""So is beating off a bout of this many cards, covers included."""
QUIET_BOUTS = 3
"""After a remark, nobody speaks for this many bouts unless the game ends."""
GAMES_BEFORE_REPEATING = 12
_CHANCES = {"heap": 0.6, "out": 0.4, "fool": 0.5, "trump_card": 0.25}
"""The chance of a remark at each common moment. Any other moment always gets one."""


class Remark(NamedTuple):
    seat: int
    text: str
    place: int
    """How many events the game had when this was said."""


class Chatter:
    """Chooses the remarks. It reads only a view's history, so a remark gives no hand away."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._said_in_game: dict[str, int] = {}
        self._last = 0, 0
        """The game and the bout of the latest remark."""

    def remark(self, view: View, names: Sequence[str], game: int) -> Remark | None:
        """A remark on the bout that has just ended, if any. `names` are the stored ones."""
        last_game, last_bout = self._last
        if not view.result and game == last_game and view.bout.number <= last_bout + QUIET_BOUTS:
            return None
        for seat, moment in moments(view):
            speaks = seat != view.seat and names[seat] in characters()
            if speaks and (line := self._fresh_line(names[seat], moment, game)):
                self._said_in_game[line], self._last = game, (game, view.bout.number)
                return Remark(seat, line, len(view.history))
        return None

    def _fresh_line(self, name: str, moment: str, game: int) -> str:
        """A line that has not been said lately, or an empty string if the character is silent."""
        if self._rng.random() < _CHANCES.get(moment, 1):
            too_recent = {
                line
                for line, said in self._said_in_game.items()
                if game < said + GAMES_BEFORE_REPEATING
            }
            for lines in lines_for(name, moment):
                if fresh := [line for line in lines if line not in too_recent]:
                    return self._rng.choice(fresh)
        return ""


def moments(view: View) -> Iterator[tuple[int, str]]:
    """Each seat with something to remark on, and its key in characters/en.toml, best first."""
    for epaulette in view.epaulettes[:1]:
        yield epaulette.giver, "gave_epaulettes"
        yield epaulette.wearer, "wore_epaulettes"
    went_out = [event for event in view.history if isinstance(event, WentOut)]
    for event in _since_the_last_move(view):
        match event:
            case Discarded(seat, cards) if len(cards) >= LONG_DEFENCE:
                if seat == view.seat:
                    yield from _others(view, "praise")
                else:
                    yield seat, "held"
            case PickedUp(seat, cards) if len(cards) >= HEAP and not view.result:
                yield seat, "heap"
            case GotTrumpCard(seat, _):
                yield seat, "trump_card"
            case WentOut(seat) if event == went_out[0] and _is_safe(view, seat):
                yield seat, "out"
    if view.result and view.result.fools:
        yield from ((seat, "fool") for seat in view.result.fools)
    elif view.result:
        yield from _others(view, "draw")


def _since_the_last_move(view: View) -> list[Event]:
    events = list(takewhile(lambda event: not isinstance(event, Played), reversed(view.history)))
    return events[::-1] if len(events) < len(view.history) else []


def _is_safe(view: View, seat: int) -> bool:
    return view.result is None or (bool(view.result.fools) and seat not in view.result.fools)


def _others(view: View, moment: str) -> list[tuple[int, str]]:
    return [(seat, moment) for seat in view.active if seat != view.seat]
