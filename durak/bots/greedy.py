"""`greedy`: always the cheapest card. Strength is measured against it, so its play is fixed."""

from collections.abc import Sequence
from random import Random

from durak.engine import AnyMove, Attack, Card, Cover, Pass, Suit, Take, View
from durak.search.heuristics import cheapest_first

_TAKE, _PASS = Take(), Pass()


class Greedy:
    def __init__(self, rng: Random) -> None:
        pass

    def choose(self, view: View) -> AnyMove:
        bout, hand, trumps = view.bout, view.hand, view.trump_card.suit
        if not bout.table:
            return Attack([_cheapest(hand, trumps)])
        if not bout.waiting:
            target = _cheapest(bout.open_cards, trumps)
            covers = [card for card in hand if view.rules.beats(card, target, trumps)]
            return Cover(target, _cheapest(covers, trumps)) if covers else _TAKE
        ranks, kept = bout.ranks, trumps if view.talon_size else None
        matching = [card for card in hand if card.rank in ranks and card.suit != kept]
        return Attack(cheapest_first(matching, trumps)[: bout.most_at_once]) if matching else _PASS


def _cheapest(rising: Sequence[Card], trumps: Suit) -> Card:
    for card in rising:
        if card.suit != trumps:
            return card
    return rising[0]
