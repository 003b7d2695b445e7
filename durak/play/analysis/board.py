"""The analysis board as a way to play: one person moves for every seat, and nothing is saved."""

from __future__ import annotations

from collections.abc import Callable

from durak.engine import AnyMove, Card, Game, IllegalMove, Pass
from durak.play.analysis.draft import seat_name
from durak.play.analysis.variation import Variation
from durak.play.mode import Caption, Feature, Mood, Reply, Turn
from durak.play.modes.ordinary import can_only_pass
from durak.play.table import Refused
from durak.player.series import Series
from durak.records.record import Record
from durak.search.deadline import Expired
from durak.text import tr, trn
from durak.text.names import PLAYER_NAME, shown_names
from durak.text.story import verdict
from durak.text.words import card_name, card_names, move_name

_ALWAYS = frozenset({Feature.SHARING})
_WITH_A_WHOLE_HAND = _ALWAYS | {Feature.HINTS, Feature.MEMORY, Feature.OPEN_HANDS}


class Board:
    """The table is seen from the mover's seat, so it shows what the mover could know.

    A hand that has a `?` is shown as all the cards that it might hold. The table cannot work out
    where a move from such a hand leads, so it must ask `play`.
    """

    def __init__(self, record: Record, place: int | None = None) -> None:
        """It opens after `place` moves, or else at the record's end."""
        self.variation = Variation(record)
        if place is not None:
            self.variation.go_to(place)
        self._given_names = record.names or ("",) * record.start.rules.players
        self._seat = self._mover

    @property
    def _mover(self) -> int:
        return self.variation.game.bout.to_move

    @property
    def _names(self) -> tuple[str, ...]:
        """Whoever moves is "you", so no seat keeps that for its name."""
        given = enumerate(self._given_names)
        return tuple(name if name not in ("", PLAYER_NAME) else seat_name(s) for s, name in given)

    @property
    def knows_the_hand(self) -> bool:
        return not self.variation.unknown_in(self._seat)

    def _as_seen_by(self, seat: int) -> Game:
        game = self.variation.game
        if not self.variation.unknown_in(seat):
            return game
        hands = list(game.hands)
        hands[seat] = tuple(sorted({*hands[seat], *self.variation.unnamed}))
        return game._replace(hands=tuple(hands))

    def _series(self) -> Series:
        names = self._names
        return Series(
            self._as_seen_by(self._seat), self._seat, names, ("",) * len(names), (0,) * len(names)
        )

    def at_the_movers_seat(self) -> Series:
        self._seat = self._mover
        return self._series()

    @property
    def _must_pass(self) -> bool:
        return can_only_pass(self._as_seen_by(self._mover).view(self._mover))

    # What the person does

    def play(self, series: Series, move: AnyMove) -> Series:
        self.variation.play(move)
        return self._series()

    def step(self, by: int) -> Series:
        """Go so many moves forward or back, and on past any pass that was the only move."""
        line, onward = self.variation, 1 if by > 0 else -1
        line.go_to(line.place + by)
        while self._must_pass and 0 <= line.place + onward <= line.length:
            line.go_to(line.place + onward)
        return self.at_the_movers_seat()

    def name_draw(self, card: Card | None) -> Series:
        """Say that the mover drew this card, or take that back. Raises `Refused`."""
        line, draws = self.variation, self.variation.unnamed_draws(self._seat)
        if card and line.was_named_here(card):
            line.forget_draw(card)
        elif not draws:
            raise Refused(tr("This hand has drawn no unknown card."))
        elif card not in line.unnamed:
            raise Refused(tr("Point at the card that was drawn."))
        else:
            try:
                line.name_draw(draws[0], card)
            except IllegalMove:
                denial = tr("The later moves put {card} elsewhere.", card=card_name(card))
                raise Refused(denial) from None
        return self._series()

    # The way to play

    @property
    def features(self) -> frozenset[Feature]:
        return _WITH_A_WHOLE_HAND if self.knows_the_hand else _ALWAYS

    def title(self, series: Series) -> str:
        line, name = self.variation, shown_names(self._names)[series.seat]
        if line.length:
            title = tr("Board {place}/{total}", place=line.place, total=line.length)
        else:
            title = tr("Board")
        title += " (" + tr("side line") + ")" if line.has_branched else ""
        return title + " · " + tr("you are {name}", name=name)

    def turn(self, series: Series) -> Turn:
        if self._must_pass:
            return Turn.AUTOMATIC
        return Turn.PLAYER if series.seat == self.variation.game.to_move else Turn.READING

    def caption(self, series: Series) -> Caption | None:
        line = self.variation
        if line.game.result:
            words = verdict(series.view._replace(seat=-1), shown_names(self._names))
            if line.game.rules.teams and line.game.result.fools:
                fools = ", ".join(shown_names(self._names)[s] for s in line.game.result.fools)
                words = tr("The fools: {names}.", names=fools)
            return Caption(words, button=tr("To the start"), mood=Mood.NEUTRAL)
        if self.turn(series) is not Turn.PLAYER:
            return None
        words = "" if self.knows_the_hand else self._unknown_hand()
        if line.next_recorded and not words:
            words = tr(
                "Next in the record: {move}.", move=move_name(line.next_recorded, series.view)
            )
        return Caption(words, line.next_move, mood=Mood.NEUTRAL)

    def _unknown_hand(self) -> str:
        unknown = self.variation.unknown_in(self._seat)
        held = " ".join(
            [card_names(c for c in self.variation.game.hands[self._seat] if c not in unknown)]
            + ["?"] * len(unknown)
        )
        words = tr("The hand is {cards}. Below is all that it may hold.", cards=held.strip())
        if self.variation.unnamed_draws(self._seat):
            return words + " " + tr("i names a card that was drawn.")
        return words + " " + tr("Chances need the whole hand.")

    def objection(self, series: Series, move: AnyMove) -> str:
        n = len(self.variation.unknown_in(series.seat))
        if len(self.variation.unnamed.intersection(move.revealed)) <= n:
            return ""
        return trn(
            "This hand has only {n} unknown card.", "This hand has only {n} unknown cards.", n
        )

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        return lambda expired: Reply(Pass())

    def keep(self, series: Series) -> None:
        """The board has heard of every change already."""

    def go_on(self, series: Series) -> Series | None:
        return (
            self.step(-self.variation.place)
            if self.variation.game.result
            else self.at_the_movers_seat()
        )
