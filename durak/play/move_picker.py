"""The move that the player is putting together, and the one that the cursor starts on."""

from durak.engine import (
    HAND_SIZE,
    AnyMove,
    Attack,
    Card,
    Cards,
    Cover,
    Pass,
    Rank,
    Show,
    Take,
    Transfer,
    View,
)
from durak.play.commands import cycled
from durak.search.heuristics import (
    cheapest_first,
    keeps_full_defence,
    matching_cards,
    trump_to_show,
)

FEW_CARDS = 2 * HAND_SIZE
"""With no more than this in play the game is near its end, however many sat down."""


class MovePicker:
    """The cursor, the marked cards and the aim, which together make the player's next move.

    A cursor of None rests on "take" or "pass".
    """

    def __init__(self, view: View, starts_on_default: bool = True) -> None:
        self.view = view
        self.defending = view.seat == view.defender
        self.marked: list[Card] = []
        self.cursor: Card | None = None
        self.aim: Card | None = None
        self.is_showing = False
        """A hint chose to show the card at the cursor."""
        self.clicked: Card | None = None
        """A card that could do two things, so that one click did not play it."""
        self._marks_are_offered = False
        usable = [card for card in view.hand if self._can_play(card)]
        self.playable = {*usable, *(c for c in view.hand if self.is_legal(Transfer([c])))}
        if self.is_legal(self.show):
            self.playable.add(self.show.card)
        self._has_pointed = False
        if starts_on_default:
            self.select(default_move(view))
        self._marks_are_offered = True
        """The marks are the default move's, so they go as soon as the player points elsewhere."""

    @property
    def is_blank(self) -> bool:
        """Whether nothing has been chosen yet, not even to take or to pass."""
        return not (self._has_pointed or self.cursor)

    def is_legal(self, move: AnyMove) -> bool:
        return self.view.objection(move) is None

    def _can_play(self, card: Card) -> bool:
        return bool(self.targets(card)) if self.defending else self.is_legal(Attack([card]))

    def targets(self, card: Card) -> list[Card]:
        """The open cards that this one can cover, in their order on the table."""
        return [pair.attack for pair in self.view.table if self.is_legal(Cover(pair.attack, card))]

    @property
    def giving_up(self) -> AnyMove:
        return Take() if self.defending else Pass()

    @property
    def move(self) -> AnyMove:
        """What Enter would play. It may be illegal, and then the view says why."""
        if self.cursor is None:
            return self.giving_up
        if self.is_showing:
            return self.show
        if self.defending and self.marked:
            return Transfer(self.marked)
        return Cover(self.aim, self.cursor) if self.aim else Attack(self.marked or [self.cursor])

    @property
    def transfer(self) -> Transfer:
        """A transfer of the marked cards, or the one at the cursor, or the cheapest that fits."""
        hand = cheapest_first(self.view.hand, self.view.trumps)
        options = [self.cursor, *hand] if self.cursor else hand
        ranks = self.view.bout.ranks
        return Transfer(self.marked or [next((c for c in options if c.rank in ranks), options[0])])

    @property
    def show(self) -> Show:
        """A transfer by showing the trump of the led rank. It is illegal if that is not held."""
        hand, ranks = self.view.hand, self.view.bout.ranks
        return Show(max(hand, key=lambda card: (card.rank in ranks, card.suit == self.view.trumps)))

    def point_at(self, card: Card | None) -> None:
        """Move the cursor, and aim so that the rest of the attack can still be covered."""
        self.cursor, self.aim, self.is_showing, self.clicked = card, None, False, None
        self._has_pointed = True
        self.drop_offered_marks()
        if card and self.defending:
            if card.rank not in self.view.bout.ranks:
                self.marked = []
            targets = self.targets(card) or list(self.view.open_cards)
            self.aim = max(
                targets,
                key=lambda t: (keeps_full_defence(self.view, Cover(t, card)), t.suit == card.suit),
            )

    def drop_offered_marks(self) -> None:
        if self._marks_are_offered:
            self.marked, self._marks_are_offered = [], False

    def step(self, cards: Cards, by: int) -> None:
        stops: list[Card | None] = [*cards, None] if self.view.table else [*cards]
        self.point_at(cycled(stops, self.cursor, by))

    def jump_to(self, cards: Cards, rank: Rank) -> bool:
        """Go to the next card of the rank, a playable one first. False if there is none."""
        twins = sorted((c for c in cards if c.rank == rank), key=lambda c: c not in self.playable)
        if twins:
            place = twins.index(self.cursor) + 1 if self.cursor in twins else 0
            self.point_at(twins[place % len(twins)])
        return bool(twins)

    def next_aim(self, by: int) -> None:
        """Aim at the next open card that the cursor covers, or failing that, that any card does."""
        lying = [pair.attack for pair in self.view.table if pair.cover is None][::by]
        start = lying.index(self.aim) + 1 if self.aim else 0
        following = [card for card in lying[start:] + lying[:start] if card != self.aim]
        reachable = self.targets(self.cursor) if self.cursor else []
        for target in sorted(following, key=lambda card: card not in reachable):
            if self.aim_at(target):
                return

    def aim_at(self, target: Card) -> bool:
        """Aim at an open card, with the cursor on a card that covers it. False if none does."""
        covers = [card for card in self.view.hand if self.is_legal(Cover(target, card))]
        if covers:
            if self.cursor not in covers:
                self.cursor = cheapest_first(covers, self.view.trumps)[0]
            self.aim, self.marked, self.is_showing, self.clicked = target, [], False, None
        return bool(covers)

    def with_mark(self, card: Card) -> AnyMove:
        """The move that marking this card would make."""
        cards = {*self.marked, card}
        return Transfer(cards) if self.defending else Attack(cards)

    def select(self, move: AnyMove) -> None:
        """Set the cursor, the marks and the aim so that Enter plays this move."""
        self.point_at(move.revealed[0] if move.revealed else None)
        self.is_showing = isinstance(move, Show)
        several = len(move.played) > 1 or isinstance(move, Transfer)
        self.marked = list(move.played) if several else []
        if isinstance(move, Cover):
            self.aim = move.target


def default_move(view: View) -> AnyMove:
    """The move that the cursor starts on: the cheap and obvious one, found with no search."""
    if not view.table:
        return Attack(cheapest_first(view.hand, view.trumps)[:1])
    return _defence(view) if view.seat == view.defender else _throw_in(view)


def _defence(view: View) -> AnyMove:
    """The cheapest cover that leaves a full defence, in its own suit if it can be."""
    for card in cheapest_first(view.hand, view.trumps):
        for target in sorted(view.open_cards, key=lambda target: target.suit != card.suit):
            if view.beats(card, target) and keeps_full_defence(view, Cover(target, card)):
                return Cover(target, card)
    return _way_out(view)


def _way_out(view: View) -> AnyMove:
    """With no full defence: hand the attack on if that costs no trump, and otherwise take."""
    plain = [card for card in matching_cards(view) if card.suit != view.trumps]
    transfers = [Transfer([card]) for card in plain if view.objection(Transfer([card])) is None]
    return next(iter(transfers), None) or trump_to_show(view) or Take()


def _throw_in(view: View) -> AnyMove:
    """Throw in one spare card, or all of them if this is the last chance, or else pass."""
    matching, room = matching_cards(view), view.bout.most_at_once
    if not view.talon_size and len(matching) == len(view.hand) <= room:
        return Attack(matching)
    spare = [card for card in matching if _can_be_spared(card, view)]
    return Attack(spare[: room if view.taken else 1]) if spare else Pass()


def _can_be_spared(card: Card, view: View) -> bool:
    """Whether to offer the card. Aces and trumps wait for the end, and never go to a taker."""
    if card.suit != view.trumps and card.rank != Rank.ACE:
        return True
    in_play = view.talon_size + sum(view.hand_sizes)
    return in_play <= FEW_CARDS and not view.talon_size and not view.taken
