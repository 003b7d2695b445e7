"""What the principles state as fact is checked against the real cards, on the engine."""

import re
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from durak import Cover, Game, Pass, Rank, Record, Rules, Take, create_bot
from durak.coach.contrast import Contrast
from durak.coach.options import Option
from durak.coach.plans import plan_from
from durak.coach.principles import PRINCIPLES
from durak.search.heuristics import sensible_moves
from durak.search.kernel import COMPILED
from durak.search.knowledge import is_open_ending
from durak.search.monte_carlo import Search
from durak.text.words import card_name

pytestmark = pytest.mark.skipif(not COMPILED, reason="too many lines for the plain kernel")

NAMES = [f"P{seat}" for seat in range(4)]
CARDS = {card_name(card): card for card in Rules().cards}
TABLES = Rules(), Rules(4, anyone_may_throw_in=True), Rules(4, teams=True, transfer=True)


class Said(NamedTuple):
    """A claim, with the whole game that it was made in."""

    text: str
    game: Game
    plan: tuple
    other: tuple

    @property
    def cards(self):
        return [CARDS[word] for word in re.findall(r"\w+[♣♦♥♠]", self.text)]

    @property
    def played(self):
        return [card for move in self.plan for card in move.played]

    @property
    def named(self):
        return int(re.search(r"P(\d)", self.text)[1])

    @property
    def seat(self):
        return self.game.to_move

    def held_by(self, seats):
        return [card for seat in seats for card in self.game.hands[seat]]

    def trumps_in(self, cards):
        return [card for card in cards if card.suit == self.game.trump_card.suit]

    @property
    def others_trumps(self):
        seats = set(self.game.bout.roles.active) - {self.seat}
        return self.trumps_in(self.held_by(seats))

    def answers(self):
        """What the player named could really cover the card in question with."""
        card, hand = (self.cards or self.played)[0], self.game.hands[self.named]
        return [answer for answer in hand if answer.beats(card, self.game.trump_card.suit)]

    def roles_after_a_take(self, plan):
        game = self.game.play(plan[0])
        while game.bout.table:
            game = game.play(Take() if game.to_move == game.bout.roles.defender else Pass())
        return game.bout.roles


def can_finish(game):
    covers = [move for move in game.legal_moves() if isinstance(move, Cover)]
    return any(len(game.bout.open_cards) == 1 or can_finish(game.play(move)) for move in covers)


def known_cards(said):
    return [CARDS[word] for word in re.search(r"to hold ((?:\w+[♣♦♥♠] ?)+)", said.text)[1].split()]


def cannot_answer_the_known_cards(said):
    game, known = said.game, known_cards(said)[: said.game.bout.room]
    spent = [card for move in said.other for card in move.played]
    hands = [known, [card for card in game.hands[said.seat] if card not in spent]]

    def covers(attacks, hand):
        beaters = [
            card for card in hand if attacks and card.beats(attacks[0], game.trump_card.suit)
        ]
        return not attacks or any(covers(attacks[1:], set(hand) - {card}) for card in beaters)

    return not covers(*hands)


FACTS = {
    r"P\d is known to hold": lambda s: set(known_cards(s)) <= set(s.game.hands[s.named]),
    "your partner is known": lambda s: (
        set(s.cards) <= set(s.game.hands[(s.seat + 2) % 4])
        and {card.rank for card in s.cards} == {s.played[0].rank}
    ),
    "make you take": cannot_answer_the_known_cards,
    "has nothing that beats": lambda s: not s.answers(),
    "no higher card in that suit": lambda s: s.answers() == s.trumps_in(s.answers()),
    "can beat it, so": lambda s: all(
        card in s.cards or not card.beats(s.played[0], s.game.trump_card.suit)
        for card in s.game.hands[s.game.bout.roles.defender]
    ),
    "only a trump beats an ace": lambda s: any(card.rank == Rank.ACE for card in s.played),
    "or a trump can beat": lambda s: all(
        card in s.cards
        or s.trumps_in([card])
        or card.suit != s.cards[-1].suit
        or card < s.cards[-1]
        for card in s.game.hands[s.named]
    ),
    "a trump is worth more": lambda s: (
        s.trumps_in(s.cards) == s.cards and not s.trumps_in(s.played)
    ),
    "adds no new rank": lambda s: {card.rank for card in s.played} <= s.game.bout.ranks,
    "no attacker can match": lambda s: (
        s.cards[0].rank not in {card.rank for card in s.held_by(s.game.bout.roles.throwers)}
    ),
    "cannot beat every card": lambda s: not can_finish(s.game),
    "cannot beat the rest": lambda s: not can_finish(s.game.play(s.other[0])),
    "your lowest plain": lambda s: all(
        card.rank >= min(s.played).rank or s.trumps_in([card]) for card in s.game.hands[s.seat]
    ),
    "your only trump": lambda s: s.trumps_in(s.game.hands[s.seat]) == s.cards,
    "the trump [0-9JQKA]": lambda s: s.trumps_in(s.cards) and s.cards[0] not in s.played,
    "nobody else has a higher": lambda s: all(card < s.cards[0] for card in s.others_trumps),
    "the others still hold": lambda s: f"hold {len(s.others_trumps)} trump" in s.text,
    "a lead in that suit": lambda s: all(
        card.suit != s.cards[0].suit or any(card in move.played for move in s.other)
        for card in s.game.hands[s.seat]
    ),
    "talon gone|no talon": lambda s: not s.game.talon,
    "is taking": lambda s: s.game.bout.taken and s.named == s.game.bout.roles.defender,
    "has the most cards": lambda s: len(s.game.hands[s.named]) == max(map(len, s.game.hands)),
    "take, you lead next": lambda s: s.roles_after_a_take(s.plan).leader == s.seat,
    "take, your partner leads": lambda s: s.roles_after_a_take(s.plan).leader == (s.seat + 2) % 4,
    "the next attack comes at you": lambda s: s.roles_after_a_take(s.other).defender == s.seat,
}


def choices(rules, seed):
    game, bot = Game.deal(rules, Random(seed)), create_bot("tactician")
    while game.result is None:
        view = game.view(game.to_move)
        if view.has_choice and not is_open_ending(view):
            yield game
        game = game.play(bot.choose(view))


@cache
def claims():
    rng, found = Random(0), []
    games = [game for rules in TABLES for seed in range(5) for game in choices(rules, seed)]
    for game in games + [principle.example() for principle in PRINCIPLES]:
        search = Search(game.view(game.to_move), 0)
        moves = search.view.legal_moves if search.view.open_cards else sensible_moves(search.view)
        plans = [plan_from(Option(move, 0, False), search) for move in rng.sample(moves, 2)]
        for plan, other in (plans, plans[::-1]):
            pair = Contrast(search, plan, other, NAMES, deals=2)
            texts = [claim.text for each in PRINCIPLES for claim in each.claims(pair)]
            found += [Said(text, game, plan, other) for text in texts]
    return found


@pytest.mark.parametrize("words", FACTS)
def test_what_is_stated_as_a_fact_is_one(words):
    stated = [said for said in claims() if re.search(words, said.text)]
    assert stated
    for said in stated:
        assert FACTS[words](said), (said.text, Record.from_game(said.game).to_json())
