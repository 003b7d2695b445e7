"""What an opponent could get wrong in an ending that is lost against best play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from durak.coach.options import SEED
from durak.coach.wording import name_of
from durak.engine import AnyMove, Attack, Cover, Game, Memory, Pass, Played, Take, View
from durak.search.budgets import BUDGETS
from durak.search.deadline import Expired
from durak.search.ending import LOSS, WIN, Ending
from durak.search.monte_carlo import Search
from durak.search.natural import natural_order
from durak.text import later, tr
from durak.text.words import card_name, card_names

MOST_CHOICES = 6
"""So many of the opponents' choices along the line are looked at."""


def hope(view: View, line: Sequence[Played], names: Sequence[str], expired: Expired) -> str:
    """Name the first move along the line with which an opponent would throw the win away.

    If there is none, say what makes the ending hopeless.
    """
    for is_next, theirs in islice(_choices(view, line), MOST_CHOICES):
        search = Search(theirs, SEED, expired)
        scores = Ending(search, BUDGETS.counter_nodes).scores(search.sensible)
        slip = min(natural_order(theirs, scores), key=scores.__getitem__, default=None)
        if slip is None or scores[slip] == WIN:
            continue
        words = _words(slip, theirs, name_of(view, theirs.seat, names))
        words = words if is_next else tr("later {slip}", slip=words)
        if scores[slip] == LOSS:
            return tr("lost against best play, but you can win if {slip}", slip=words)
        return tr("lost against best play, but you can draw if {slip}", slip=words)
    held = Memory.of(view).held
    rivals = (seat for seat in view.active if not view.rules.same_side(seat, view.seat))
    trumps = sorted(card for seat in rivals for card in held[seat] if card.suit == view.trumps)
    if trumps and not any(view.beats(card, trumps[-1]) for card in view.hand):
        text = later("every move loses to best play, with {trumps} in trumps still against you")
        return tr(text, trumps=card_names(trumps))
    return tr("every move loses to best play, as you cannot shed your cards in time")


def _choices(view: View, line: Sequence[Played]) -> Iterator[tuple[bool, View]]:
    """The opponents' views where they have a choice, and whether it is their very next move."""
    game, is_next = _open_game(view), True
    for step in line:
        if not view.rules.same_side(step.seat, view.seat):
            # Nobody overlooks a last card that takes them out.
            if (theirs := game.view(step.seat)).has_choice and len(theirs.hand) > 1:
                yield is_next, theirs
            is_next = False
        game = game.play(step.move)


def _open_game(view: View) -> Game:
    """The game as the player has worked it out. It is set up at this bout's start, and replayed."""
    hands = [set(cards) for cards in Memory.of(view).held]
    moves: list[AnyMove] = []
    for event in reversed(view.history):
        if not isinstance(event, Played):
            break
        moves.insert(0, event.move)
        hands[event.seat].update(event.move.played)
    game = Game.from_position(
        view.rules,
        hands,
        leader=view.bout.opener,
        talon=[view.trump_card] * view.talon_size,
        trumps=view.trumps,
        known=[card for hand in hands for card in hand],
    )
    for move in moves:
        game = game.play(move)
    return game


def _words(slip: AnyMove, view: View, name: str) -> str:
    match slip:
        case Cover(target, card):
            fields = {"target": card_name(target), "card": card_name(card)}
            return tr("{name} covers {target} with {card}", name=name, **fields)
        case Attack():
            text = (
                later("{name} throws in {cards}") if view.table else later("{name} leads {cards}")
            )
        case Take():
            return tr("{name} takes {cards}", name=name, cards=card_names(view.open_cards))
        case Pass():
            text = later("{name} throws nothing in")
        case _:
            text = later("{name} transfers with {cards}")
    return tr(text, name=name, cards=card_names(slip.revealed))
