"""What the coach states as fact is checked against the real cards, under random house rules."""

import re
from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from durak import Card, Cover, Game, Pass, Record, Show, Suit, Take, Transfer, create_bot
from durak.coach.contrast import Contrast
from durak.coach.narration import explain_proof, tell_bout
from durak.coach.options import Option
from durak.coach.plans import plan_from
from durak.coach.principles import PRINCIPLES
from durak.engine import Discarded
from durak.search.heuristics import sensible_moves
from durak.search.kernel import COMPILED
from durak.search.knowledge import is_open_ending
from durak.search.monte_carlo import Search
from tools.sample_games import random_rules

pytestmark = pytest.mark.skipif(not COMPILED, reason="too many lines for the plain kernel")

GAMES, CHOICES_A_GAME, DEALS = 50, 8, 3
NAMES = [f"P{seat}" for seat in range(6)]
CARD = r"\w+[♣♦♥♠]"
CARDS = rf"({CARD}(?: {CARD})*)"
SEAT = r"P(\d)"


class Said(NamedTuple):
    """A claim, with the whole game that it was made in. Facts are worked out on the engine."""

    text: str
    game: Game
    plan: tuple
    other: tuple

    @property
    def hand(self):
        return self.game.hands[self.game.to_move]

    @property
    def roles(self):
        return self.game.bout.roles

    @property
    def played(self):
        return [card for move in self.plan for card in move.played]

    @property
    def left(self):
        """The hand after the worse plan."""
        return [card for card in self.hand if not any(card in move.played for move in self.other)]

    @property
    def others_trumps(self):
        hands = (hand for seat, hand in enumerate(self.game.hands) if seat != self.game.to_move)
        return self.trumps_in(card for hand in hands for card in hand)

    def holds(self, seat, cards):
        return set(cards) <= set(self.game.hands[seat])

    def trumps_in(self, cards):
        return [card for card in cards if card.suit == self.game.trump_card.suit]

    def beaters(self, card, among):
        return [c for c in among if self.game.rules.beats(c, card, self.game.trump_card.suit)]

    def answers(self, card):
        return self.beaters(card, self.game.hands[self.roles.defender])

    def only_trumps_beat(self, card, but=()):
        answers = [each for each in self.answers(card) if each not in but]
        any_trump_would = self.beaters(card, self.trumps_in(self.game.rules.cards))
        return any_trump_would and answers == self.trumps_in(answers)

    def can_cover(self, attacks, hand):
        if not attacks:
            return True
        first, *rest = attacks
        return any(self.can_cover(rest, set(hand) - {card}) for card in self.beaters(first, hand))

    def replies(self):
        """What the defender can really do about the better plan."""
        game = self.game.play(self.plan[0])
        while game.bout.table and game.to_move != self.roles.defender:
            game = game.play(Pass())
        return game.legal_moves() if game.bout.table else ()

    def transfers(self):
        return [c for m in self.replies() if isinstance(m, Transfer | Show) for c in m.revealed]

    def is_thrown_in_on(self, plan, cards):
        """The rules let the cards be thrown in after these covers."""
        ranks = self.game.bout.ranks | {card.rank for move in plan for card in move.played}
        return self.game.bout.room and {card.rank for card in cards} <= ranks

    def roles_after_a_take(self):
        game = self.game.play(self.plan[0])
        while game.bout.table:
            game = game.play(Take() if game.to_move == game.bout.roles.defender else Pass())
        return game.bout.roles

    def left_in(self, suit):
        suit = self.game.trump_card.suit if suit.startswith("trump") else Suit.parse(suit)
        return [card for card in self.left if card.suit == suit]


def can_finish(game):
    covers = [move for move in game.legal_moves() if isinstance(move, Cover)]
    return any(len(game.bout.open_cards) == 1 or can_finish(game.play(move)) for move in covers)


def counts_the_trumps(said, held, in_play):
    game = said.game
    gone = [card for event in game.history if isinstance(event, Discarded) for card in event.cards]
    after_taking = said.trumps_in([*said.hand, *game.bout.cards])
    return (held, in_play) == (len(after_taking), game.rules.deck // 4 - len(said.trumps_in(gone)))


SUIT = "(trump|clubs|diamonds|hearts|spades)s?"
FACTS = {
    # Who holds what
    rf"{SEAT} is known to hold {CARDS}": Said.holds,
    rf"{SEAT} (?:can throw in|throw in|attacks with) the known {CARDS}": Said.holds,
    rf"your partner is known to hold {CARDS}": lambda s, cards: (
        all(any(s.holds(seat, [c]) for seat in s.roles.throwers) for c in cards)
        and s.is_thrown_in_on(s.plan, cards)
    ),
    rf"keep the trump {CARDS} for the end": lambda s, top: max([*s.others_trumps, *top]) == top[0],
    r"the others still hold (\d+) trump": lambda s, count: count == len(s.others_trumps),
    r"hold (\d+) of the (\d+) trumps? left": counts_the_trumps,
    # What the defender can do
    rf"has nothing that beats {CARDS}": lambda s, card: not s.answers(*card),
    rf"can beat {CARDS} only with {CARDS}(?: or a (trump))?": lambda s, card, listed, trump: (
        s.beaters(*card, listed) == listed
        and (s.only_trumps_beat(*card, listed) if trump else set(s.answers(*card)) <= set(listed))
    ),
    rf"can beat {CARDS} only with a trump": lambda s, card: s.only_trumps_beat(*card),
    rf"only a trump beats {CARDS}": lambda s, card: s.only_trumps_beat(*card),
    rf"{CARDS} can be beaten with {CARDS}": lambda s, card, easy: s.beaters(*card, easy) == easy,
    rf"draws out {SEAT}'s known {CARDS}": Said.holds,
    rf"{CARDS} would do for {CARDS}": lambda s, cheap, card: cheap[0] in s.answers(*card),
    rf"hold {CARDS}, and would beat {CARDS}": lambda s, easy, led: s.can_cover(led, easy),
    "must spend one or take": lambda s: not s.transfers(),
    r"so P\d takes(?:,|$)": lambda s: (
        not s.transfers() and not s.can_cover(s.played, s.game.hands[s.roles.defender])
    ),
    rf"hold {CARDS}, and can transfer": lambda s, cards: set(cards) <= set(s.transfers()),
    "though a transfer is possible": lambda s: s.game.rules.transfer and not s.game.bout.table,
    rf"{SEAT} is taking": lambda s, seat: s.game.bout.taken and seat == s.roles.defender,
    # What can be thrown in on the player
    rf"hold {CARDS}, and (?:can|could) make you take": lambda s, cards: (
        s.is_thrown_in_on(s.other, cards) and not s.can_cover(cards[: s.game.bout.room], s.left)
    ),
    rf"(?:may throw in|can throw in the known|could bring in) {CARDS}": lambda s, cards: (
        s.is_thrown_in_on(s.other, cards) and set(cards).isdisjoint(s.hand)
    ),
    rf"{CARDS}, which you cannot beat": lambda s, cs: not any(s.beaters(c, s.left) for c in cs),
    rf"{CARDS}, more than you can beat": lambda s, cards: not s.can_cover(cards, s.left),
    rf"{CARDS}, which you can only trump": lambda s, cards: (
        s.can_cover(cards, s.left)
        and not s.can_cover(cards[:1], set(s.left) - set(s.trumps_in(s.left)))
    ),
    "adds no new rank": lambda s: {card.rank for card in s.played} <= s.game.bout.ranks,
    rf"no attacker can match {CARDS}": lambda s, card: (
        not any(
            each.rank == card[0].rank for seat in s.roles.throwers for each in s.game.hands[seat]
        )
    ),
    "cannot beat every card": lambda s: not can_finish(s.game),
    "cannot beat the rest": lambda s: not can_finish(s.game.play(s.other[0])),
    # The player's own hand
    rf"you (?:keep )?no {SUIT}(?: above {CARDS})?": lambda s, suit, top: (
        s.left_in(suit)[-1:] == (top or [])
    ),
    rf"you (?:keep )?only {CARDS} in {SUIT}": lambda s, cards, suit: s.left_in(suit) == cards,
    r"you (?:keep )?only (\d+) trumps": lambda s, count: len(s.left_in("trump")) == count,
    rf"keep {CARDS}, or you have nothing left": lambda s, card: not s.left_in(str(card[0].suit)),
    rf"{CARDS} is your only trump": lambda s, card: s.trumps_in(s.hand) == card,
    rf"the trumps? {CARDS}": lambda s, cards: s.trumps_in(cards) == cards,
    rf"you keep {CARDS} for that": lambda s, cards: set(cards) <= set(s.hand) - set(s.played),
    rf"still hold {CARDS} by then": lambda s, cards: set(cards) <= set(s.left),
    rf"keeps {CARDS} together": lambda s, cards: not s.trumps_in(cards),
    "your lowest plain": lambda s: all(
        card.rank >= min(s.played).rank or s.trumps_in([card]) for card in s.hand
    ),
    "(?:with|as) the talon (?:is )?gone|no talon": lambda s: not s.game.talon,
    # Who leads next
    "makes P\\d take, you lead next": lambda s: s.roles_after_a_take().leader == s.game.to_move,
    r"so P\d takes, and you lead next": lambda s: s.roles_after_a_take().leader == s.game.to_move,
    r"P\d takes?, (?:and )?your partner leads": lambda s: (
        s.game.rules.teams and s.roles_after_a_take().leader % 2 == s.game.to_move % 2
    ),
}
"""Each check gets the claim, and then what the groups of its pattern matched."""


def choices(rng):
    game, bot = Game.deal(random_rules(rng), rng), create_bot("tactician")
    while game.result is None:
        view = game.view(game.to_move)
        if view.has_choice and not is_open_ending(view):
            yield game
        game = game.play(bot.choose(view))


@cache
def claims():
    rng, found = Random(0), []
    games = [game for _ in range(GAMES) for game in rng.choices([*choices(rng)], k=CHOICES_A_GAME)]
    for game in games + 4 * [principle.example() for principle in PRINCIPLES]:
        search = Search(game.view(game.to_move), 0)
        moves = search.view.legal_moves if search.view.open_cards else sensible_moves(search.view)
        plans = [plan_from(Option(move, 0, False), search) for move in rng.sample(moves, 2)]
        for plan, other in (plans, plans[::-1]):
            pair = Contrast(search, plan, other, NAMES, DEALS)
            made = (claim for each in PRINCIPLES for claim in each.claims(pair))
            found += [Said(text, game, plan, other) for c in made for text in (c.text, c.more)]
    return found


def parsed(group):
    if group and re.fullmatch(CARDS, group):
        return [Card.parse(word) for word in group.split()]
    return int(group) if group and group.isdigit() else group


@pytest.mark.parametrize("pattern", FACTS, ids=lambda each: each.replace(CARDS, "CARDS"))
def test_what_is_stated_as_a_fact_is_one(pattern):
    stated = [(said, match) for said in claims() for match in re.finditer(pattern, said.text)]
    assert stated
    for said, match in stated:
        is_true = FACTS[pattern](said, *map(parsed, match.groups()))
        assert is_true, (said.text, Record.from_game(said.game).to_json())


def test_a_line_says_that_a_player_has_to_take_only_if_the_rules_leave_nothing_else():
    rng, forced = Random(1), 0
    for game in (rng.choice([*choices(rng)]) for _ in range(20)):
        pair = Contrast(Search(game.view(game.to_move), 0), *zip(game.legal_moves()[-2:]), NAMES, 2)
        for line in pair.lines[0]:
            now = game._replace(hands=line.hands, progress=game.progress._replace(talon=line.talon))
            for bout in line.bouts:
                is_forced = re.search("has to take|makes you take", tell_bout(pair, bout))
                for played in bout.moves:
                    if is_forced and played.move == Take():
                        forced += 1
                        assert not can_finish(now)
                        assert not any(isinstance(m, Transfer | Show) for m in now.legal_moves())
                    now = now.play(played.move)
    assert forced > 20


def open_endings(rng):
    game, bot = Game.deal(random_rules(rng), rng), create_bot("tactician")
    while game.result is None:
        view = game.view(game.to_move)
        if view.has_choice and is_open_ending(view) and sum(view.hand_sizes) <= 11:
            yield game
        game = game.play(bot.choose(view))


def test_the_ideas_of_a_proof_hold_when_its_line_is_played_on_the_engine():
    rng, checked = Random(2), Counter()
    for game in (game for _ in range(120) for game in open_endings(rng)):
        search, seat = Search(game.view(game.to_move), 0), game.to_move
        pair = Contrast(search, *zip(rng.sample(game.legal_moves(), 2)), NAMES)
        if (proof := pair.proofs[0]) is None:
            continue
        facts, turns, now = Said("", game, (), ()), [], game
        for played in (played for bout in proof.line.bouts for played in bout.moves):
            turns.append((now, played.move))
            now = now.play(played.move)

        def covers_of(card, turns=turns):
            """The hands that cover the card in the line."""
            return [
                g.hands[g.to_move] for g, m in turns if isinstance(m, Cover) and m.target == card
            ]

        text = explain_proof(pair, proof)
        for card in map(Card.parse, re.findall(rf"({CARD}) costs P\d a trump", text)):
            answers = [facts.beaters(card, hand) for hand in covers_of(card)]
            assert any(each == facts.trumps_in(each) for each in answers), text
            checked["trump"] += 1
        for card, last in re.findall(rf"({CARD}) draws out P\d's last trump, ({CARD})", text):
            assert [Card.parse(last)] in map(facts.trumps_in, covers_of(Card.parse(card))), text
            checked["last trump"] += 1
        for cards in map(parsed, re.findall(rf"no answer to {CARDS}", text)):
            takes = [g for g, m in turns if m == Take() and set(g.bout.open_cards) == set(cards)]
            assert any(not can_finish(each) for each in takes), text
            checked["no answer"] += 1
        for cards in map(parsed, re.findall(rf"can only trump {CARDS}", text)):
            hand = next(g.hands[g.to_move] for g, move in turns if move == Take())
            answers = [each for card in cards for each in facts.beaters(card, hand)]
            assert answers and answers == facts.trumps_in(answers), text
            checked["only trump"] += 1
        for cards in map(parsed, re.findall(rf"{CARDS}, kept for last", text)):
            own = [card for g, move in turns if g.to_move == seat for card in move.played]
            assert set(own[-len(cards) :]) == set(cards) and all(own.count(c) == 1 for c in cards)
            checked["kept"] += 1
    assert len(checked) == 5
