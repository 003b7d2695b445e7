"""A bout with more attack cards than the plain rules allow."""

from durak import Attack, Card, Cover, Game, Rank, Rules, Suit

RULES = Rules(2, limit_by_hand=True, deck=52)


def crowded_felt(pairs):
    """The defender is to cover the last of so many cards, each with the next rank of its suit."""
    suits = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
    attacks = [Card(Rank(rank), suit) for rank in range(2, 14) for suit in suits[rank % 2 :: 2]]
    covers = [Card(Rank(card.rank + 1), card.suit) for card in attacks]
    game = Game.from_position(RULES, [attacks, covers], leader=0, trumps="H")
    for attack, cover in zip(attacks[:pairs], covers, strict=False):
        game = game.play(Attack([attack]))
        if attack != attacks[pairs - 1]:
            game = game.play(Cover(attack, cover))
    return game
