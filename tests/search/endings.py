"""Open two-handed endings for the tests of the solver, the bots and the coach."""

from random import Random

from durak import Game, Suit
from tools.sample_games import played_out


def small_endings(rules, most_cards, seed=0):
    """Positions without end, some in the middle of a bout. Any other seats are out."""
    rng = Random(seed)
    while True:
        # A narrow band of ranks makes pairs, and so throw-ins and transfers, common.
        cards = rng.sample(rules.cards[-20:], rng.randint(most_cards - 1, most_cards))
        split = rng.randrange(2, len(cards) - 1)
        leader = rng.randrange(rules.players)
        hands = [[] for _ in range(rules.players)]
        hands[leader], hands[(leader + 1) % rules.players] = cards[:split], cards[split:]
        start = Game.from_position(rules, hands, leader=leader, trumps=rng.choice(list(Suit)))
        yield from list(played_out(start, rng))[:-1][:3]
