"""The analysis board as a mode: one person moves for every seat, and nothing is saved."""

from collections.abc import Callable

from durak.background import Expired
from durak.engine import AnyMove, Card, Cards, Game, IllegalMove, Pass, Take
from durak.play.analysis.draft import seat_name
from durak.play.analysis.variation import Variation
from durak.play.commands import (
    HAND,
    HELP,
    LOG,
    MEMORY,
    SAME_DEAL,
    SHOW_ME,
    WHY_NOT,
    Command,
    Refused,
    Topic,
)
from durak.play.mode import Caption, Mode, Mood, Turn, can_only_pass
from durak.play.move_picker import default_move
from durak.play.opponents import Reply
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.records.record import MAX_MOVES, Record
from durak.text import later, tr, trn
from durak.text.names import PLAYER_NAME, Name, shown_names
from durak.text.story import for_onlooker, verdict
from durak.text.words import card_name, move_name

NAME_DRAW = Command(
    "name_draw",
    "i",
    later("Name the card at the cursor as one that this hand drew, or take that back."),
)
OTHER_LINE = Command(
    "other_line", "v", later("Point at the next of the moves that have been tried from here.")
)
_OWN_COMMANDS = (
    Command(
        "step",
        "u backspace home",
        later("Go back a move. Home goes to the start."),
        later("back"),
        values=(-1, -1, -MAX_MOVES),
        any_time=True,
    ),
    Command(
        "step",
        "f end",
        later("Go forward a move. End goes to the last."),
        later("forward"),
        values=(1, MAX_MOVES),
        any_time=True,
    ),
    OTHER_LINE,
    Command("hint", "h", later("Point at the best move."), any_time=True),
    MEMORY,
    NAME_DRAW,
    Command(
        "play_on",
        "o",
        later("Play on from here against bots, in the mover's seat."),
        later("play out"),
        during_play=True,
    ),
    SAME_DEAL._replace(
        explanation=later("Play this game from its start against bots, in the first player's seat.")
    ),
    Command("share", "c", later("Show and copy the share code of this position."), later("code")),
    HELP,
    Command(
        "back",
        "escape",
        later("Go back to setting up the position."),
        later("edit"),
        "esc",
        any_time=True,
    ),
)
_SHARED = (*HAND, WHY_NOT, SHOW_ME, LOG)


class Board(Mode):
    """The table is seen from the mover's seat, so it shows what the mover could know.

    In the view, a hand that has a `?` holds every card that the `?` might be.
    """

    commands = (*(command.labelled("") for command in _SHARED), *_OWN_COMMANDS)
    topic = Topic(
        later("Analysis board"),
        (
            later(
                "Set up a position, or paste a share code anywhere in the game. You move for "
                "every seat, and see each move's chance from what the mover could know."
            ),
            later("To point at a card, type its rank and then its suit, as in 7c."),
        ),
        _OWN_COMMANDS,
    )
    keeps_score = False
    shows_known_hands = True
    opens_on_top = True

    def __init__(self, sitting: Sitting, variation: Variation) -> None:
        self.variation = variation
        super().__init__(sitting, self.at_the_movers_seat())

    @property
    def _mover(self) -> int:
        return self.variation.game.bout.to_move

    @property
    def _names(self) -> tuple[str, ...]:
        """The record's names. The person plays every seat, so none of them is called "You"."""
        given = enumerate(self.variation.names)
        return tuple(name if name not in ("", PLAYER_NAME) else seat_name(s) for s, name in given)

    @property
    def shown_names(self) -> list[Name]:
        return shown_names(self._names)

    @property
    def unknown_cards(self) -> int:
        """How many cards of the hand on show have not been named."""
        return len(self.variation.unknown_in(self._seat))

    @property
    def known_cards(self) -> Cards:
        hand = self.variation.game.hands[self._seat]
        return tuple(card for card in hand if card not in self.variation.unnamed)

    @property
    def asks_for_draw(self) -> bool:
        """Whether the only unknown cards in the hand on show are ones that it drew."""
        return 0 < self.unknown_cards == len(self.variation.unnamed_draws(self._seat))

    def _as_seen_by(self, seat: int) -> Game:
        """The game, with this seat holding every card that one of its `?` might be."""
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
        """Turn the board to the seat that is to move, and return the game as it sees it."""
        self._seat = self._mover
        return self._series()

    @property
    def _must_pass(self) -> bool:
        return can_only_pass(self._as_seen_by(self._mover).view(self._mover))

    # What the person does

    def with_move(self, series: Series, move: AnyMove) -> Series:
        self.variation.play(move)
        return self._series()

    def do_step(self, series: Series, by: int) -> Series:
        """Go `by` moves forward, or back if it is negative, and skip any forced pass."""
        variation, onward = self.variation, 1 if by > 0 else -1
        variation.go_to(variation.place + by)
        while self._must_pass and 0 <= variation.place + onward <= variation.length:
            variation.go_to(variation.place + onward)
        return self.at_the_movers_seat()

    def name_draw(self, card: Card | None) -> Series:
        """Say that the mover drew this card, or take that back. Raises `Refused`."""
        variation, draws = self.variation, self.variation.unnamed_draws(self._seat)
        if card and variation.was_named_here(card):
            variation.forget_draw(card)
        elif not draws:
            raise Refused(tr("This hand has drawn no unknown card."))
        elif card not in variation.unnamed:
            raise Refused(tr("Point at the card that was drawn."))
        else:
            try:
                variation.name_draw(draws[0], card)
            except IllegalMove:
                denial = tr("The later moves put {card} elsewhere.", card=card_name(card))
                raise Refused(denial) from None
        return self._series()

    def against_bots(self) -> Series:
        """The game from here on, with the person in the mover's seat and each `?` filled in."""
        settings = self.sitting.settings
        return Series.from_record(self.variation.record, self._mover, settings.bots, settings.name)

    def whole_game(self) -> Series:
        """The record as it was given, with the person in seat 0."""
        settings, record = self.sitting.settings, self.variation.given
        return Series.from_record(record, 0, settings.bots, settings.name)

    # What the table asks of a mode

    def title(self, series: Series) -> str:
        variation = self.variation
        if variation.length:
            title = tr("Board {place}/{total}", place=variation.place, total=variation.length)
        else:
            title = tr("Board")
        if variation.has_branched:
            title += " (" + tr("side line") + ")"
        if not variation.game.result:
            title += " · " + tr("{name} to move", name=self.shown_names[series.seat])
        return title

    def turn(self, series: Series) -> Turn:
        if self._must_pass:
            return Turn.AUTOMATIC
        return Turn.PLAYER if series.seat == self.variation.game.to_move else Turn.READING

    def caption(self, series: Series) -> Caption | None:
        variation = self.variation
        if variation.game.result:
            words = verdict(for_onlooker(series.view), self.shown_names)
            if variation.game.rules.teams and variation.game.result.fools:
                fools = ", ".join(self.shown_names[s] for s in variation.game.result.fools)
                words = tr("The fools: {names}.", names=fools)
            return Caption(
                words,
                None,
                tr("To the start"),
                Mood.NEUTRAL,
                (SAME_DEAL.button(tr("Play this deal")),),
            )
        if self.turn(series) is not Turn.PLAYER:
            return None
        if self.unknown_cards:
            move = variation.next_move or self._move_from_known_cards(series)
            return Caption(self._question(), move, mood=Mood.NEUTRAL)
        words = ""
        if variation.next_recorded:
            name = move_name(variation.next_recorded, series.view)
            words = tr("Next in the record: {move}.", move=name)
        return Caption(words, variation.next_move, mood=Mood.NEUTRAL)

    def _question(self) -> str:
        if self.asks_for_draw:
            return tr("What did you draw? Type the card, like 9h, or click it.")
        return tr("To play an unknown card, type it, like 9h, or click it.")

    def _move_from_known_cards(self, series: Series) -> AnyMove:
        """The move for Enter to offer. It never uses a card that nobody has named."""
        if self.known_cards:
            return default_move(series.view._replace(hand=self.known_cards))
        return Take() if series.seat == series.view.defender else Pass()

    def objection(self, series: Series, move: AnyMove) -> str:
        n = len(self.variation.unknown_in(series.seat))
        if len(self.variation.unnamed.intersection(move.revealed)) <= n:
            return ""
        return trn(
            "This hand has only {n} unknown card.", "This hand has only {n} unknown cards.", n
        )

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        return lambda expired: Reply(Pass())

    def record_to_share(self, series: Series) -> Record:
        return self.variation.record

    def go_on(self, series: Series) -> Series | None:
        if self.variation.game.result:
            return self.do_step(series, -MAX_MOVES)
        return self.at_the_movers_seat()
