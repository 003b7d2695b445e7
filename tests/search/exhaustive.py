"""What a proof claims, by plain exhaustive search on the engine, and positions to try it on."""

from contextlib import suppress
from dataclasses import replace
from itertools import permutations

from durak import Game, Played, Suit
from durak.arena.match import score
from durak.engine import Memory
from tools.sample_games import played_out


def is_sure(games, seat, helpers):
    """Whether one way of playing makes the seat score 1 in all these games, which look alike to it.

    The others may make any move that one of the games allows. That leaves the games that do.
    """
    known = {}

    def wins(games):
        game = games[0]
        if game.result:
            return score(game, seat) == 1
        if not game.rules.teams and seat in game.progress.out:
            return True
        bout = game.bout
        table = frozenset(bout.cards)
        hands = frozenset((each.hands, each.talon) for each in games)
        key = hands, bout.roles, bout.limit, table, bout[5:], game.progress.idle_bouts
        if key not in known:
            after = {}
            for each in games:
                for move in each.legal_moves():
                    after.setdefault(move, []).append(each)
            # A helper is held to the moves that every game allows. With none, any must do.
            sure = [move for move in after if len(after[move]) == len(games)]
            helps = game.to_move in helpers and sure
            known[key] = (any if helps else all)(
                wins([each.play(move) for each in after[move]]) for move in (helps or after)
            )
        return known[key]

    return wins(games)


def deals_that_fit(game):
    """Every game from a position with no talon that gives the mover the same view."""
    view = game.view(game.to_move)
    unseen, start = sorted(Memory.of(view).unseen), game.start
    held = [card for hand in game.hands for card in hand if card in unseen]
    starts = set()
    for cards in permutations(unseen, len(held)):
        swap = dict(zip(held, cards, strict=True))
        starts.add(replace(start, hands=[[swap.get(c, c) for c in hand] for hand in start.hands]))
    games = [Game.from_start(each) for each in starts]
    for event in game.history:
        if isinstance(event, Played):
            games = [each.play(event.move) for each in games]
    assert all(each.view(view.seat) == view for each in games)
    return games


def crowded_ending(rules, rng, cards, hidden=0, aside=0):
    """A few moves into a position with so many cards, of which some may be `hidden` in the hands.

    Another `aside` are out of play unseen.
    """
    while True:
        # A narrow band of ranks makes pairs, and so throw-ins and transfers, common.
        chosen = rng.sample(rules.cards[-20:], cards + aside)
        hands = [[] for _ in range(rules.players)]
        for card in chosen[:cards]:
            rng.choice(hands).append(card)
        with suppress(ValueError):  # the leader is out, or the game is over
            start = Game.from_position(
                rules,
                hands,
                leader=rng.randrange(rules.players),
                trumps=rng.choice(list(Suit)),
                known=chosen[hidden:cards],
                discarded=[card for card in rules.cards if card not in chosen],
            )
            games = played_out(start, rng)
            open_ones = [g for g in games if not g.result and g.view(g.to_move).has_choice]
            if open_ones:
                return rng.choice(open_ones[:3])
