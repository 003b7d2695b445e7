"""The characters' styles: a liking for some kinds of move, which a level adds to its own scores.

`text/characters/people.toml` gives each character a style. To add one, add a row to `STYLES`, and
set its weights by `python -m tools.benchmarks.styles`.
"""

from typing import NamedTuple

from durak.engine import AnyMove, Attack, Cards, Rank, Take, View


class Likings(NamedTuple):
    """What a move gains for each of these traits, or loses if the number is negative."""

    trump: float = 0
    """Each trump that it spends."""
    take: float = 0
    throw_in: float = 0
    """Each card that it throws in."""
    court_throw_in: float = 0
    """Each jack, queen, king or ace that it throws in."""
    set_lead: float = 0
    """Each card after the first, in a lead of plain cards."""
    primed_lead: float = 0
    """A lead of one plain card that leaves a twin in the hand, to be thrown in next."""
    parted_pair: float = 0
    """A cover or a throw-in that leaves a twin in the hand."""
    court_lead: float = 0
    """A lead of one plain jack, queen, king or ace."""


class Weight(NamedTuple):
    """What one unit of liking is worth, in the level's own scores."""

    duel: float
    table: float
    """With more than two players."""
    noise: float = 1
    """The share of the level's noise that is left. The style takes the place of the rest."""


class Style(NamedTuple):
    likings: Likings
    weight: Weight

    def bonus(self, view: View, move: AnyMove) -> float:
        """What to add to the move's score. Nothing in a two-handed ending, where habits end."""
        if view.is_two_handed_ending:
            return 0
        likes, cards = self.likings, move.played
        spent = [card.suit for card in cards].count(view.trumps)
        liking = likes.trump * spent + likes.take * isinstance(move, Take)
        if view.table:
            if likes.parted_pair:
                liking += likes.parted_pair * _leaves_a_twin(view, cards)
            if isinstance(move, Attack):
                liking += likes.throw_in * len(cards)
                liking += likes.court_throw_in * sum(card.rank >= Rank.JACK for card in cards)
        elif not spent:
            liking += likes.set_lead * (len(cards) - 1)
            if len(cards) == 1:
                liking += likes.court_lead * (cards[0].rank >= Rank.JACK)
                if likes.primed_lead:
                    liking += likes.primed_lead * _leaves_a_twin(view, cards)
        return liking * (self.weight.duel if view.rules.players == 2 else self.weight.table)


def _leaves_a_twin(view: View, played: Cards) -> bool:
    ranks = [card.rank for card in played]
    return any(card.rank in ranks and card not in played for card in view.hand)


PLAIN = Style(Likings(), Weight(0, 0))

STYLES: dict[str, tuple[Likings, dict[str, Weight]]] = {
    "hoards-trumps": (
        Likings(trump=-1),
        {
            "tactician": Weight(7, 5),
            "counter": Weight(0.08, 0.06, 0.7),
            "expert": Weight(0.034, 0.02),
        },
    ),
    "piles-on": (
        Likings(throw_in=1, primed_lead=0.2),
        {
            "tactician": Weight(10.5, 7.5),
            "counter": Weight(0.065, 0.06, 0.7),
            "expert": Weight(0.023, 0.02),
        },
    ),
    "hates-taking": (
        Likings(take=-1),
        {"counter": Weight(0.08, 0.1, 0.72), "expert": Weight(0.026, 0.025)},
    ),
    "keeps-court-cards": (Likings(court_throw_in=-1), {"tactician": Weight(2.5, 1.5)}),
    "collects-sets": (
        Likings(set_lead=1, parted_pair=-0.3),
        {
            "tactician": Weight(5, 3),
            "counter": Weight(0.05, 0.05, 0.8),
            "expert": Weight(0.013, 0.013),
        },
    ),
    "leads-high": (
        Likings(court_lead=1),
        {
            "tactician": Weight(3.5, 2.5),
            "counter": Weight(0.04, 0.048, 0.72),
            "expert": Weight(0.016, 0.015),
        },
    ),
}
"""By name: the likings, and their weight at each level that has the style. A name is for good.

`tactician`'s scores are in ranks, and the others' in chances of not being the fool.
"""


def style_of(name: str, level: str) -> Style:
    likings, weights = STYLES[name]
    return Style(likings, weights[level])
