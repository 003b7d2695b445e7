"""Positions in card notation, and random games."""

import json
import subprocess
import sys
from dataclasses import replace
from functools import cache
from random import Random

from hypothesis import strategies

from durak import (
    Attack,
    Card,
    Cover,
    Game,
    IllegalMove,
    Move,
    Played,
    Record,
    Rules,
    ShowedLowestTrump,
    create_bot,
)
from durak.arena.match import score
from durak.engine import Deal, parse_cards, write_cards
from tools import ROOT
from tools.sample_games import played_out, positions, random_position, random_rules

CASES = ROOT / "tests" / "cases"


def case(name):
    return Record.from_json((CASES / f"{name}.json").read_text(encoding="utf-8"))


def case_data(name):
    return json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))


def dealt(*hands, trump="AH", top="", dealer=-1, first_game=False, **rules):
    """A game with these hands, filled up with the highest cards left. Seat 0 leads by default."""
    rules = Rules(len(hands), **rules)
    hands, top, trump = [list(parse_cards(h)) for h in hands], parse_cards(top), Card.parse(trump)
    rest = [c for c in rules.cards if c not in (*top, trump) and not any(c in h for h in hands)]
    for hand in hands:
        hand += [rest.pop() for _ in range(6 - len(hand))]
    talon = () if any(trump in hand for hand in hands) else (*top, *rest, trump)
    hands = tuple(map(tuple, hands))
    return Game.from_start(Deal(rules, dealer % len(hands), first_game, hands, talon, trump))


def ending(*hands, **rules):
    """A position with just these hands and no talon. Hearts are trumps and seat 0 leads.

    Everyone saw the other cards discarded.
    """
    return Game.from_position(Rules(len(hands), **rules), hands, leader=0, trumps="H")


def play(game, *moves):
    for move in moves:
        game = game.play(Move.parse(move))
    return game


def legal(game):
    return [str(move) for move in game.legal_moves()]


def hand(game, seat):
    return write_cards(game.hands[seat])


def random_game(seed):
    rng = Random(seed)
    return list(positions(random_rules(rng), rng))


def random_game_from_position(seed):
    rng = Random(seed)
    return list(played_out(random_position(random_rules(rng), rng), rng))


games = strategies.integers(0, 10**9).map(random_game)
"""All the positions of a game under a random mix of rules."""
games_from_positions = strategies.integers(0, 10**9).map(random_game_from_position)
"""The same, from a random position, where some cards may be out of play unseen."""
any_games = games | games_from_positions


def dealt_again(game, seat, rng):
    """The same moves, from a start that differs in cards that `seat` has never seen."""
    start, moves = game.start, [e.move for e in game.history if isinstance(e, Played)]
    seen = {
        *start.talon[-1:],
        *game.hands[seat],
        *(card for move in moves for card in move.revealed),
    }
    seen |= {start.trump_card} if isinstance(start, Deal) else {*start.known, *start.discarded}
    for event in game.history:
        if isinstance(event, ShowedLowestTrump):
            lowest = event.card or (99, 0)
            seen |= {c for c in game.rules.cards if c.suit == game.trump_card.suit and c <= lowest}
    unseen = [card for card in game.rules.cards if card not in seen]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    other = Game.from_start(
        replace(start, hands=tuple(map(swapped, start.hands)), talon=swapped(start.talon))
    )
    for move in moves:
        other = other.play(move)
    return other


def exact_score(game, seat):
    """Minimax over every legal move on the engine itself: slow, and free of shortcuts."""

    class Position:
        def __init__(self, game):
            self.game, bout = game, game.bout
            idle = game.progress.idle_bouts if game.rules.transfer else 0
            self.key = (game.hands, bout.roles, bout.limit, frozenset(bout.cards), bout[5:], idle)

        def __hash__(self):
            return hash(self.key)

        def __eq__(self, other):
            return self.key == other.key

    @cache
    def search(position):
        game, scores = position.game, []
        best, goal = (max, 1) if game.to_move == seat else (min, 0)
        for move in game.legal_moves():
            scores.append(value(game.play(move)))
            if scores[-1] == goal:
                break
        return best(scores)

    def value(game):
        return score(game, seat) if game.result else search(Position(game))

    return value(game)


def hoarding(players=2, deck=52, cards=51):
    """Seat 0 has taken everything, and is to move with at least this many cards."""
    greedy = create_bot("greedy")
    for seed in range(1000):
        game = Game.deal(Rules(players, deck=deck), Random(seed))
        while game.result is None:
            view = game.view(game.to_move)
            if view.seat == 0 and len(view.hand) >= cards:
                return game
            game = game.play(view.legal_moves[-1] if view.seat == 0 else greedy.choose(view))
    raise AssertionError("no such game")


def long_bout(pairs):
    """Seat 0 is to throw in, with a limit above six and as many matches as so many pairs allow.

    It began with 34 cards. After ten pairs all 24 that it has left match.
    """
    rules = Rules(deck=52, limit_by_hand=True)
    table = [(Card(rank, rank % 2), Card(rank + 1, rank % 2)) for rank in range(2, 12)]
    covers = [cover for _, cover in table]
    hand = [card for card in rules.cards[:44] if card not in covers]
    game = Game.from_position(rules, [hand, [*covers, *rules.cards[44:]]], leader=0, trumps="H")
    for attack, cover in table[:pairs]:
        game = game.play(Attack([attack])).play(Cover(attack, cover))
    return game


class Unshuffled(Random):
    def shuffle(self, cards):
        pass


def refusal(game, move):
    try:
        play(game, move)
    except IllegalMove as error:
        return error.reason
    return None


def faulty(name):
    return f"{ROOT / 'tests' / 'plug_ins' / 'faulty.py'}:{name}"


def command(*arguments, **options):
    """Run the program in a process of its own."""
    line = [sys.executable, "-m", "durak", *map(str, arguments)]
    options.setdefault("encoding", "utf-8")
    return subprocess.run(line, capture_output=True, cwd=ROOT, timeout=120, **options)
