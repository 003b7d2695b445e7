"""What each key and click does to the position that is being set up."""

from contextlib import suppress
from enum import Enum, auto

from durak.engine import TABLE_SIZES, Card, Problem, Rank, Suit
from durak.engine.sketch import parse_places
from durak.play.analysis.draft import Draft, Heap, Pile, seat_name
from durak.play.commands import RANK_KEYS, SUIT_KEYS, Refused, cycled
from durak.text import tr
from durak.text.words import card_name


class Switch(Enum):
    """A row that holds a choice, not cards."""

    PLAYERS = auto()
    RULES = auto()
    TRUMPS = auto()
    LEADER = auto()


Field = Pile | Switch
"""A row of the editor."""


def field_name(row: Field) -> str:
    if isinstance(row, int):
        return seat_name(row)
    return {
        Switch.PLAYERS: tr("Players"),
        Switch.RULES: tr("Rules…"),
        Switch.TRUMPS: tr("Trumps"),
        Switch.LEADER: tr("Leader"),
        Heap.TALON: tr("Talon"),
        Heap.KNOWN: tr("Seen by all"),
        Heap.DISCARDED: tr("Discarded"),
    }[row]


class Editor:
    """Edits a draft, one row at a time. Any `do_` method may raise `Refused` or a `Problem`."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.row: Field = 0
        self.rank: Rank | None = None
        """A rank that has been typed, and waits for its suit."""
        self.note = ""
        """A message about a side effect of the last action, such as a card leaving another row."""

    @property
    def rows(self) -> list[Field]:
        below = (Heap.TALON, Switch.TRUMPS, Switch.LEADER, Heap.KNOWN, Heap.DISCARDED)
        return [Switch.PLAYERS, Switch.RULES, *self.draft.seats, *below]

    @property
    def pile(self) -> Pile | None:
        return None if isinstance(self.row, Switch) else self.row

    @property
    def next_to_fill(self) -> Field | None:
        """Where Enter goes: the next empty hand, or the talon and trumps while neither is set."""
        draft, later = self.draft, self.rows[self.rows.index(self.row) + 1 :]
        wanted: list[Field] = [seat for seat in draft.seats if not draft.cards(seat)]
        if draft.trumps is None and not draft.cards(Heap.TALON):
            wanted += [Heap.TALON, Switch.TRUMPS]
        return next((row for row in wanted if row in later), None)

    def do_point_at(self, place: int) -> None:
        self.row, self.rank = self.rows[place % len(self.rows)], None

    def do_step(self, by: int) -> None:
        self.do_point_at(self.rows.index(self.row) + by)

    def do_type(self, key: str) -> None:
        """Take one typed character. A card is a rank and then a suit."""
        draft = self.draft
        if self.row is Switch.TRUMPS and key in SUIT_KEYS:
            self.do_choose(self.rows.index(self.row), SUIT_KEYS[key])
        elif self.row is Switch.PLAYERS and key.isdecimal():
            self.do_choose(self.rows.index(self.row), int(key))
        elif self.pile is None:
            if key in RANK_KEYS:
                raise Refused(tr("Choose a row for the card first."))
        elif self.rank and key in SUIT_KEYS:
            card, self.rank = Card(self.rank, SUIT_KEYS[key]), None
            self._add(card)
        elif key == "?":
            self.rank = None
            draft.add(self.pile, None)
        elif key in RANK_KEYS:
            self.rank = RANK_KEYS[key]
        elif key == "t":
            raise Refused(tr("Type 1 for a ten, or a for an ace."))
        elif key in SUIT_KEYS:
            raise Refused(tr("Type the rank first, and then the suit."))

    def paste(self, text: str) -> None:
        for card in parse_places(text):
            self._add(card)

    def _add(self, card: Card | None) -> None:
        if self.pile is None:
            raise Refused(tr("Choose a row for the card first."))
        before = self.draft.pile_of(card) if card else None
        self.draft.add(self.pile, card)
        if card and before is not None and self.pile not in (before, Heap.KNOWN):
            self.note = tr(
                "{card} has moved from: {row}.", card=card_name(card), row=field_name(before)
            )

    def do_click_card(self, card: Card) -> None:
        """Put the card in the row, or take it out again."""
        self.rank = None
        if self.row is Switch.TRUMPS:
            self.do_choose(self.rows.index(self.row), card.suit)
        elif self.pile is not None and card in self.draft.cards(self.pile):
            self.draft.remove(self.pile, card)
        else:
            self._add(card)

    def do_erase(self) -> None:
        if self.rank:
            self.rank = None
        elif self.pile is not None:
            self.draft.remove_last(self.pile)

    def do_clear_row(self) -> None:
        self.rank = None
        if self.pile is not None:
            self.draft.clear(self.pile)

    def do_choose(self, place: int, value: int) -> None:
        """Give the row at that place a value."""
        self.do_point_at(place)
        draft = self.draft
        if self.row is Switch.PLAYERS:
            draft.rules = draft.rules.changed("players", value)
        elif self.row is Switch.LEADER:
            draft.chosen_leader = value
        elif self.row is Switch.TRUMPS:
            draft.chosen_trumps = Suit(value)
            if draft.trumps != value:
                raise Refused(tr("The talon's last card sets trumps."))

    def do_change(self, by: int) -> None:
        """Handle ← or →: step the row's choice, or remove or add an unknown card."""
        draft, place = self.draft, self.rows.index(self.row)
        match self.row:
            case Switch.PLAYERS:
                for distance in range(1, len(TABLE_SIZES)):
                    with suppress(Problem):  # the rules allow no table of that size
                        self.do_choose(
                            place, cycled(TABLE_SIZES, draft.rules.players, by * distance)
                        )
                        break
            case Switch.TRUMPS:
                self.do_choose(
                    place, 0 if draft.trumps is None else (draft.trumps + by) % len(Suit)
                )
            case Switch.LEADER:
                self.do_choose(place, cycled(draft.seats, draft.leader, by))
            case Heap.DISCARDED:
                draft.saw_no_discards = not draft.saw_no_discards
            case int() | Heap.TALON:
                if by > 0:
                    draft.add(self.row, None)
                else:
                    draft.remove(self.row, None)
