"""The kinds of mistake that a player can work on."""

from __future__ import annotations

from enum import Enum

from durak.engine import AnyMove, Attack, Card, Cover, Memory, Show, Take, Transfer, View
from durak.text import later, tr


class MistakeKind(Enum):
    """The values are stored, so they never change."""

    ENDING = "ending"
    TRANSFER = "transfer"
    EARLY_TAKE = "early take"
    LATE_TAKE = "late take"
    EARLY_TRUMP = "early trump"
    FEEDING = "feeding"
    COVER = "cover"
    LEAD = "lead"
    HOLDING_BACK = "holding back"
    THROWING = "throwing"

    @property
    def title(self) -> str:
        return tr(_WORDS[self][0])

    @property
    def advice(self) -> str:
        return tr(_WORDS[self][1])


_WORDS = {
    MistakeKind.ENDING: (
        later("Endings"),
        later("With the talon gone you can know every card. Plan back from your last lead."),
    ),
    MistakeKind.TRANSFER: (
        later("Transfers"),
        later("A cheap transfer wins the lead, unless the attack can come back to you."),
    ),
    MistakeKind.EARLY_TAKE: (
        later("Taking too soon"),
        later("A take costs your lead too. Beat off an attack if plain cards will do it."),
    ),
    MistakeKind.LATE_TAKE: (
        later("Taking too late"),
        later("If the defence will fail or cost good trumps, take while the heap is small."),
    ),
    MistakeKind.EARLY_TRUMP: (
        later("Spending trumps early"),
        later("Trumps decide the ending. While the talon lasts, spend plain cards first."),
    ),
    MistakeKind.FEEDING: (
        later("Feeding ranks"),
        later("Cover with a rank that is on the table already, or that cannot be matched."),
    ),
    MistakeKind.COVER: (
        later("The wrong cover"),
        later("Look at the hand that a cover leaves: keep pairs, and a high card in each suit."),
    ),
    MistakeKind.LEAD: (
        later("The wrong lead"),
        later("Lead low cards and pairs, and suits that the defender could not beat."),
    ),
    MistakeKind.HOLDING_BACK: (
        later("Holding back"),
        later("Each weak card thrown in is one fewer for you and one more to beat."),
    ),
    MistakeKind.THROWING: (
        later("Throwing in good cards"),
        later("Keep high cards for your own defence, above all when the defender takes."),
    ),
}


def kind_of(view: View, played: AnyMove, better: AnyMove) -> MistakeKind:
    """What sets the played move apart from the better one."""
    if len(view.active) == 2 and view.talon_size <= 1:
        return MistakeKind.ENDING
    if isinstance(played, Transfer | Show) or isinstance(better, Transfer | Show):
        return MistakeKind.TRANSFER
    if isinstance(played, Take):
        return MistakeKind.EARLY_TAKE
    if isinstance(better, Take):
        return MistakeKind.LATE_TAKE
    if view.talon_size and _trumps(view, played) > _trumps(view, better):
        return MistakeKind.EARLY_TRUMP
    if isinstance(played, Cover) and isinstance(better, Cover):
        feeds = _lets_in(view, played.card) > _lets_in(view, better.card)
        return MistakeKind.FEEDING if feeds else MistakeKind.COVER
    if not view.table:
        return MistakeKind.LEAD
    held_back = isinstance(better, Attack) and len(better.played) > len(played.played)
    return MistakeKind.HOLDING_BACK if held_back else MistakeKind.THROWING


def _trumps(view: View, move: AnyMove) -> int:
    return sum(card.suit == view.trumps for card in move.played)


def _lets_in(view: View, cover: Card) -> tuple[int, int]:
    """How many cards the cover newly allows: those known to be held, then the unseen."""
    if cover.rank in view.bout.ranks or not view.bout.room:
        return 0, 0
    memory = Memory.of(view)
    known = sum(card.rank == cover.rank for seat in view.throwers for card in memory.held[seat])
    return known, sum(card.rank == cover.rank for card in memory.unseen)
