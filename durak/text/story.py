"""A game told to one of its players."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from durak.engine import (
    Attack,
    Cover,
    Discarded,
    Drew,
    Event,
    GotTrumpCard,
    PickedUp,
    Played,
    ShowedLowestTrump,
    Take,
    Transfer,
    View,
    WentOut,
)
from durak.text import later, tr, trn
from durak.text.words import card_name, card_names, printable

PLAYER_NAME = later("You")
BOT_NAMES = (later("Anton"), later("Nikolai"), later("Artem"), later("Sergei"), later("Leonid"))
LONGEST_NAME = 14


def default_names(players: int, seat: int, own_name: str = "") -> tuple[str, ...]:
    bots = BOT_NAMES[: players - 1]
    return (*bots[:seat], own_name or PLAYER_NAME, *bots[seat:])


def shown_names(names: Sequence[str]) -> list[str]:
    """Names fit for the screen: translated if they are ours, short, harmless and all different."""
    shown = [
        tr(name) if name in (PLAYER_NAME, *BOT_NAMES) else printable(name).strip() for name in names
    ]
    shown = [n if len(n) <= LONGEST_NAME else n[: LONGEST_NAME - 1] + "…" for n in shown]
    return [
        name if name and shown.count(name) == 1 else f"{name[: LONGEST_NAME - 2]}#{seat}"
        for seat, name in enumerate(shown)
    ]


def story(view: View, names: Sequence[str], start: int = 0) -> Iterator[tuple[Event, str]]:
    """Each event from `start` on, with a sentence for it."""
    for place in range(start, len(view.history)):
        event = view.history[place]
        leading = place == 0 or not isinstance(view.history[place - 1], Played)
        yield event, _tell(event, event.seat == view.seat, names[event.seat], leading)


def _tell(event: Event, mine: bool, name: str, leading: bool) -> str:
    def say(of_me: str, of_other: str, **fields: object) -> str:
        return tr(of_me if mine else of_other, name=name, **fields)

    match event:
        case Played(_, Attack(cards)) if leading:
            return say("You lead {cards}.", "{name} leads {cards}.", cards=card_names(cards))
        case Played(_, Attack(cards)):
            return say(
                "You throw in {cards}.", "{name} throws in {cards}.", cards=card_names(cards)
            )
        case Played(_, Transfer(cards)):
            return say(
                "You transfer with {cards}.",
                "{name} transfers with {cards}.",
                cards=card_names(cards),
            )
        case Played(_, Cover(target, card)):
            return say(
                "You cover {target} with {card}.",
                "{name} covers {target} with {card}.",
                target=card_name(target),
                card=card_name(card),
            )
        case Played(_, Take()):
            return say("You take.", "{name} takes.")
        case Played():
            return say("You pass.", "{name} passes.")
        case Discarded():
            return tr("Beaten.")
        case PickedUp(_, cards):
            return say("You pick up {cards}.", "{name} picks up {cards}.", cards=card_names(cards))
        case Drew(_, count):
            drawn = trn("{n} card", "{n} cards", count)
            return say("You draw {count}.", "{name} draws {count}.", count=drawn)
        case GotTrumpCard(_, card):
            return say(
                "You get the trump card, {card}.",
                "{name} gets the trump card, {card}.",
                card=card_name(card),
            )
        case WentOut():
            return say("You are out.", "{name} is out.")
        case ShowedLowestTrump(_, lowest) if lowest:
            return say(
                "You hold the lowest trump, {card}, and lead.",
                "{name} shows the lowest trump, {card}, and leads.",
                card=card_name(lowest),
            )
    return say("Nobody holds a trump, so you lead.", "Nobody holds a trump, so {name} leads.")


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
