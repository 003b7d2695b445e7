"""What the player can ask to hear about a position. Each answer is one line, or a few."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from durak.engine import Card, Discarded, Drew, Event, Memory, PickedUp, Played, View, WentOut
from durak.play.coaching import Demonstration
from durak.search.heuristics import sensible_moves
from durak.text import tr, trc, trn
from durak.text.calls import part_of
from durak.text.spoken import rank_name
from durak.text.story import is_pass, story
from durak.text.words import card_name, card_names, move_name, sentence, suit_title

MOST_MOVES = 20
LONG_LINE = 120
"""News goes on to another line where a bout ends, once a line has this many characters."""


def by_suit(cards: Collection[Card], view: View) -> str:
    """Such as "clubs: seven, nine; hearts, trumps: ace". Trumps come last."""
    groups = []
    for suit in sorted({card.suit for card in cards}, key=lambda suit: (suit == view.trumps, suit)):
        name = suit_title(suit)
        if suit == view.trumps:
            name += ", " + trc("after a suit", "trumps")
        ranks = ", ".join(rank_name(card.rank) for card in sorted(cards) if card.suit == suit)
        groups.append(f"{name}: {ranks}")
    return "; ".join(groups)


def hand(view: View) -> str:
    if not view.hand:
        return tr("You have no cards.")
    return tr("You hold {cards}.", cards=by_suit(view.hand, view))


def table(view: View) -> str:
    """The cards on the table. The open ones come first, since they matter most."""
    covered = [
        tr("{target} by {card}", target=card_name(attack), card=card_name(cover))
        for attack, cover in view.table
        if cover
    ]
    if not view.table:
        return tr("The table is empty.")
    parts = [open_cards(view)] if view.open_cards else []
    if covered:
        parts.append(tr("Covered: {pairs}.", pairs="; ".join(covered)))
    if view.bout.room:
        parts.append(tr("Room for {n} more.", n=view.bout.room))
    return " ".join(parts)


def open_cards(view: View) -> str:
    return tr("Open: {cards}.", cards=card_names(view.open_cards))


def seats(view: View, names: Sequence[str]) -> str:
    """Each other player's cards and part in the bout, clockwise from the player's left."""
    told = []
    for seat in view.others:
        size = view.hand_sizes[seat]
        parts = [names[seat], tr("partner") if view.rules.same_side(seat, view.seat) else ""]
        if seat in view.active:
            parts += [trn("{n} card", "{n} cards", size), part_of(view, seat)]
        else:
            parts.append(tr("has no cards"))
        told.append(", ".join(filter(None, parts)) + ".")
    return " ".join(told)


def talon(view: View) -> str:
    trumps = tr("Trumps are {suit}.", suit=suit_title(view.trumps))
    if not view.talon_size:
        return f"{trumps} {talon_size(view)}"
    under = tr("The last is {card}.", card=card_name(view.trump_card))
    return f"{trumps} {talon_size(view)} {under}"


def talon_size(view: View) -> str:
    if not view.talon_size:
        return tr("The talon is empty.")
    return trn("{n} card in the talon.", "{n} cards in the talon.", view.talon_size)


def known_hands(view: View, names: Sequence[str]) -> Iterator[str]:
    memory = Memory.of(view)
    for seat in view.others:
        if held := memory.held[seat]:
            yield tr("{name} holds {cards}.", name=names[seat], cards=by_suit(held, view))


def memory(view: View, names: Sequence[str]) -> Iterator[str]:
    """What others are known to hold, and then the shorter of the two lists that are left."""
    known = Memory.of(view)
    yield from known_hands(view, names)
    if not known.unseen:
        yield tr("No card is unseen.")
    elif len(known.unseen) <= len(known.discarded):
        yield tr("Unseen are {cards}.", cards=by_suit(known.unseen, view))
    elif known.discarded:
        yield tr("Discarded are {cards}.", cards=by_suit(known.discarded, view))
    else:
        yield tr("Nothing has been discarded.")


def moves(view: View) -> str:
    """Every legal move, or if there are very many, those worth a thought."""
    if view.to_move != view.seat:
        return tr("You have no move now.")
    is_cut = view.has_more_moves_than(MOST_MOVES)
    listed = islice(sensible_moves(view), MOST_MOVES) if is_cut else view.legal_moves
    names = [move_name(move, view) for move in listed]
    if is_cut:
        names.append(tr("and others"))
    return sentence("; ".join(names))


def news(view: View, names: Sequence[str], start: int = 0, in_full: bool = False) -> list[str]:
    """The events from `start` on, as lines. Passes are left out.

    Unless `in_full`, so are draws, what a taker picks up, and the play of others once the player is
    out.
    """
    lines, is_out = [""], any(_is_exit(event, view) for event in view.history[:start])
    for place, (event, words) in enumerate(story(view, names, start), start):
        is_minor = isinstance(event, Drew | PickedUp) or is_out
        if not is_pass(event) and (in_full or isinstance(event, WentOut) or not is_minor):
            lines[-1] += " " + words
        if _is_exit(event, view) and not in_full:
            is_out = True
            if any(isinstance(later, Played) for later in view.history[place:]):
                lines[-1] += " " + tr("The others play on.")
        if isinstance(event, Discarded | PickedUp) and len(lines[-1]) > LONG_LINE:
            lines.append("")
    return [line.strip() for line in lines if line]


def last_bout(view: View, names: Sequence[str]) -> list[str]:
    """The last bout that has ended, or in the first bout, the moves so far."""
    history = view.history
    is_move = [isinstance(event, Played) for event in history]
    starts = [n for n, move in enumerate(is_move) if move and not (n and is_move[n - 1])]
    if len(starts) > 1 and is_move[-1]:
        history = history[: starts.pop()]
    if not starts:
        return []
    return [" ".join(news(view._replace(history=history), names, starts[-1], in_full=True))]


def demonstration(line: Demonstration, names: Sequence[str]) -> list[str]:
    """The moves of a line, and then its point."""
    return [*news(line.views[-1], names, len(line.views[0].history)), line.point]


def _is_exit(event: Event, view: View) -> bool:
    return isinstance(event, WentOut) and event.seat == view.seat
