"""`novice`: knows the rules, and has a beginner's faults.

It sees one card at a time, so it leads no pairs and starts defences that it cannot finish. It
clings to its good cards, and lets a defender who takes off lightly.
"""

from random import Random

from durak.engine import AnyMove, Attack, Card, Cover, Pass, Rank, Take, Transfer, View
from durak.search.heuristics import cards_in_play, cheapest_first, matching_cards, trump_to_show

CLINGS_UNTIL = 14
"""With this many cards left in play, it sees that the end has come."""


class Novice:
    def __init__(self, rng: Random) -> None:
        pass

    def choose(self, view: View) -> AnyMove:
        if not view.table:
            return Attack(cheapest_first(view.hand, view.trumps)[:1])
        return _defend(view) if view.seat == view.defender else _throw_in(view)


def _throw_in(view: View) -> AnyMove:
    """Throw in one small card. Court cards wait for the end, and trumps for the very last."""
    matching = matching_cards(view)
    if not view.talon_size and len(view.hand) == len(matching) <= view.bout.most_at_once:
        return Attack(matching)
    plain = [card for card in matching if card.suit != view.trumps]
    if _is_clinging(view):
        plain = [] if view.taken else [card for card in plain if card.rank < Rank.JACK]
    return Attack(plain[:1]) if plain else Pass()


def _defend(view: View) -> AnyMove:
    """Cover the cheapest card first. Look for a transfer only when no plain card will do."""
    target = cheapest_first(view.open_cards, view.trumps)[0]
    hand = cheapest_first(view.hand, view.trumps)
    cover = next((card for card in hand if view.beats(card, target)), None)
    if cover and cover.suit != view.trumps:
        return Cover(target, cover)
    spare = [card for card in hand if not _is_precious(view, card)]
    if len(hand) > 1 and (show := trump_to_show(view)):
        return show
    for card in spare:
        if view.objection(Transfer([card])) is None:
            return Transfer([card])
    return Cover(target, cover) if cover and cover in spare else Take()


def _is_precious(view: View, card: Card) -> bool:
    """It would rather take a small heap than part with a high trump."""
    is_high_trump = card.suit == view.trumps and card.rank >= Rank.QUEEN
    return is_high_trump and _is_clinging(view) and len(view.table) <= 2


def _is_clinging(view: View) -> bool:
    return view.talon_size > 0 or cards_in_play(view) > CLINGS_UNTIL
