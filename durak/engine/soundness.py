"""The checks that a deal and a position share."""

from collections import Counter
from collections.abc import Sequence, Sized

from durak.engine.cards import Card
from durak.engine.problems import Problem, excerpt
from durak.engine.rules import Rules


def check_seat(key: str, seat: object, rules: Rules) -> None:
    if type(seat) is not int or not 0 <= seat < rules.players:
        raise Problem(
            "{key} must be a seat from 0 to {last}, not {value}",
            key=key,
            last=rules.players - 1,
            value=excerpt(seat),
        )


def check_one_for_each_seat(key: str, entries: Sized, rules: Rules) -> None:
    if len(entries) != rules.players:
        raise Problem(
            "{key} needs one entry for each of the {players} players, not {n}",
            key=key,
            players=rules.players,
            n=len(entries),
        )


def check_cards(cards: Sequence[Card], rules: Rules) -> None:
    """Raise `Problem` unless every card is of this deck, and is in one place only."""
    distinct = set(cards)
    if strangers := distinct.difference(rules.cards):
        raise Problem("{card} is not in a deck of {n}", card=min(strangers), n=rules.deck)
    if len(cards) > len(distinct):
        raise Problem("{card} is there twice", card=Counter(cards).most_common(1)[0][0])
