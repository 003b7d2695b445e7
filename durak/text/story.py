"""A game told to one of its players."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from durak.engine import (
    AnyMove,
    Attack,
    Card,
    Cover,
    Discarded,
    Drew,
    Event,
    GotTrumpCard,
    Pass,
    PickedUp,
    Played,
    Show,
    ShowedLowestTrump,
    Take,
    Transfer,
    View,
    WentOut,
)
from durak.text import later, tr, trn
from durak.text.words import card_name, card_names


def story(view: View, names: Sequence[str], start: int = 0) -> Iterator[tuple[Event, str]]:
    """Each event from `start` on, with a sentence for it."""
    for place in range(start, len(view.history)):
        yield view.history[place], line_of(view, names, place)


def line_of(view: View, names: Sequence[str], place: int) -> str:
    """The sentence for the event at this place in the history."""
    event = view.history[place]
    mine, name = event.seat == view.seat, names[event.seat]
    if isinstance(event, Discarded | PickedUp) and place < first_move(view.history):
        return _tell_of_position(event, mine, name)
    return _tell(event, mine, name, _wording(view.history, place))


def for_onlooker(view: View) -> View:
    """A view only for telling the story from, in which nobody is "you"."""
    return view._replace(seat=-1)


def first_move(history: Sequence[Event]) -> int:
    """The first move's place in the history. The events before it tell how the game began."""
    moves = (place for place, event in enumerate(history) if isinstance(event, Played))
    return next(moves, len(history))


def is_pass(event: Event) -> bool:
    """Whether the event is a pass. Logs leave passes out, since the next move implies them."""
    return isinstance(event, Played) and event.move == Pass()


def _tell_of_position(fact: Discarded | PickedUp, mine: bool, name: str) -> str:
    """The sentence for an event before any move, which says what a position's players know."""
    if isinstance(fact, Discarded):
        return trn(
            "{n} card is known to be discarded.",
            "{n} cards are known to be discarded.",
            len(fact.cards),
        )
    if mine:
        return tr("Everyone knows that you hold {cards}.", cards=card_names(fact.cards))
    return tr("{name} is known to hold {cards}.", name=name, cards=card_names(fact.cards))


def _tell(event: Event, mine: bool, name: str, wording: tuple[str, str]) -> str:
    of_me, of_other = wording
    fields = {"name": name}
    match event:
        case Played(_, Cover(target, card)):
            fields |= {"target": card_name(target), "card": card_name(card)}
        case Played(_, Show(card)):
            fields["card"] = card_name(card)
        case Played(_, move):
            fields["cards"] = card_names(move.played)
        case PickedUp(_, cards):
            fields["cards"] = card_names(sorted(cards))
        case Drew(_, count):
            fields["count"] = trn("{n} card", "{n} cards", count)
        case GotTrumpCard(_, card) | ShowedLowestTrump(_, Card() as card):
            fields["card"] = card_name(card)
    return tr(of_me if mine else of_other, **fields)


def _wording(history: Sequence[Event], place: int) -> tuple[str, str]:
    """Two templates for the event: one if it is the player's, and one if it is anyone else's."""
    match event := history[place]:
        case Played():
            leading = place == 0 or not isinstance(history[place - 1], Played)
            following = history[place + 1] if place + 1 < len(history) else None
            return _wording_of_move(event.move, leading, following)
        case Discarded():
            return later("You beat off the attack."), later("{name} beats off the attack.")
        case PickedUp():
            return later("You pick up {cards}."), later("{name} picks up {cards}.")
        case Drew():
            return later("You draw {count}."), later("{name} draws {count}.")
        case GotTrumpCard():
            return later("You get the trump card, {card}."), later(
                "{name} gets the trump card, {card}."
            )
        case WentOut():
            return later("You are out."), later("{name} is out.")
        case ShowedLowestTrump() if event.card is None:
            return (
                later("Nobody holds a trump, so you lead."),
                later("Nobody holds a trump, so {name} leads."),
            )
        case ShowedLowestTrump():
            return (
                later("You hold the lowest trump, {card}."),
                later("{name} shows the lowest trump, {card}."),
            )
        case _:
            assert_never(event)


def _wording_of_move(move: AnyMove, leading: bool, following: Event | None) -> tuple[str, str]:
    match move:
        case Attack() if leading:
            return later("You lead {cards}."), later("{name} leads {cards}.")
        case Attack():
            return later("You throw in {cards}."), later("{name} throws in {cards}.")
        case Transfer():
            return later("You transfer with {cards}."), later("{name} transfers with {cards}.")
        case Show():
            return (
                later("You transfer by showing {card}."),
                later("{name} transfers by showing {card}."),
            )
        case Cover():
            return later("You cover {target} with {card}."), later(
                "{name} covers {target} with {card}."
            )
        case Take():
            return later("You take."), later("{name} takes.")
        case Pass() if isinstance(following, Discarded):
            return later('You say "Done".'), later('{name} says "Done".')
        case Pass() if isinstance(following, PickedUp):
            return later("You add nothing."), later("{name} adds nothing.")
        case Pass():
            return later("You pass."), later("{name} passes.")
        case _:
            assert_never(move)


def verdict(view: View, names: Sequence[str]) -> str:
    """How a finished game ended."""
    fools = view.result.fools if view.result else ()
    if not fools:
        return tr("A draw: nobody is the fool.")
    if view.rules.teams:
        return tr("Your team are the fools!") if view.seat in fools else tr("Your team wins!")
    if view.seat in fools:
        return tr("You are the fool!")
    return tr("{name} is the fool!", name=names[fools[0]])
