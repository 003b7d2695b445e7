"""Each kind of claim is checked on the engine: against the real cards, or by recounting lines."""

import re
from random import Random
from statistics import fmean

import pytest

from durak import Attack, Cover, Game, Move, Played, Record, Rules, Take, create_bot
from durak.coach.advice import advise
from durak.coach.reasons.contrast import how_often
from durak.coach.reasons.explain import claims, contrast, reason_from
from durak.engine import Memory
from durak.search import forecast
from durak.search.deadline import never
from durak.search.heuristics import sensible_moves
from durak.search.kernel import COMPILED
from durak.search.knowledge import is_open_ending
from durak.search.monte_carlo import Search
from durak.text import set_language
from tests.helpers import dealt, ending, exact_score, play

pytestmark = pytest.mark.skipif(not COMPILED, reason="too many lines for the plain kernel")


def choices(rules, games):
    bot = create_bot("tactician")
    for seed in range(games):
        game = Game.deal(rules, Random(seed))
        while game.result is None:
            view = game.view(game.to_move)
            if len(sensible_moves(view)) > 1 and not is_open_ending(view):
                yield game
            game = game.play(bot.choose(view))


def can_finish(game):
    covers = [move for move in game.legal_moves() if isinstance(move, Cover)]
    return any(len(game.bout.open_cards) == 1 or can_finish(game.play(move)) for move in covers)


def truths(game, pair, claim):
    view, seat, trumps = pair.view, game.to_move, game.trump_card.suit
    roles, better, worse = game.bout.roles, pair.better, pair.worse
    rival = roles.next_defender if seat == roles.defender else roles.defender
    left = [card for card in view.hand if card not in worse.played]
    card = claim.cards[0] if claim.cards else None
    numbers = [
        float(n)
        for n in re.findall(
            r"(?:beats|about|not|shed|only|average|,) (\d+(?:\.\d)?)\b(?![♣♦♥♠]| time)", claim.text
        )
    ]
    memory = Memory.of(view)
    opposed = [other for other in roles.active if not game.rules.same_side(seat, other)]
    still_out = memory.unseen.union(*(memory.held[other] for other in opposed))

    def cards(line, player):
        return [c for each in line.bout if each.seat == player for c in each.move.played]

    def takes(player):
        return lambda line: Played(player, Take()) in line.bout

    def says(*measures):
        """The text gives these counts, in this order. Each is of one move's lines."""
        words = [how_often(fmean(map(measure, lines))) for measure, lines in measures]
        return re.search(".*".join(words), claim.text)

    def better_first(measure):
        return says((measure, pair.better_lines), (measure, pair.worse_lines))

    def worse_first(measure):
        return says((measure, pair.worse_lines), (measure, pair.better_lines))

    def is_matched(move):
        return lambda line: any(
            isinstance(each.move, Attack) and move.card.rank in {c.rank for c in each.move.cards}
            for each in line.bout
        )

    def can_be_thrown():
        is_held = any(card in game.hands[thrower] for thrower in roles.throwers)
        return is_held and card.rank == worse.card.rank and game.bout.room > 0

    def spends_trump(line, player):
        return any(c.suit == trumps for c in cards(line, player)) and not takes(player)(line)

    def beaten_by(own):
        return sum(own.beats(other, trumps) for other in still_out)

    def averages(field):
        both = pair.worse_lines, pair.better_lines
        return [round(fmean(getattr(line.ending, field) for line in lines), 1) for lines in both]

    def is_one_rank():
        return len({c.rank for c in claim.cards}) == 1 < len(claim.cards)

    return {
        "hopeless": lambda: not can_finish(game.play(worse)),
        "known throw": can_be_thrown,
        "known throw, trump": lambda: (
            can_be_thrown() and {c.suit for c in left if c.beats(card, trumps)} == {trumps}
        ),
        "known throw, take": lambda: (
            can_be_thrown()
            and (len(view.open_cards) > 1 or not any(c.beats(card, trumps) for c in left))
        ),
        "old rank": lambda: (
            better.card.rank in game.bout.ranks and says((is_matched(worse), pair.worse_lines))
        ),
        "likely throw": lambda: says(
            (is_matched(worse), pair.worse_lines), (is_matched(better), pair.better_lines)
        ),
        "defence fails": lambda: worse_first(takes(seat)),
        "futile defence": lambda: (
            says((takes(seat), pair.worse_lines))
            and numbers[0] > numbers[1] >= len(game.bout.cards)
        ),
        "gains trumps": lambda: (
            set(claim.cards) == {c for c in game.bout.cards if c.suit == trumps}
        ),
        "gains a set": lambda: is_one_rank() and set(claim.cards) <= {*view.hand, *game.bout.cards},
        "needless take": lambda: says((takes(seat), pair.better_lines)),
        "unbeatable": lambda: not any(c.beats(card, trumps) for c in game.hands[rival]),
        "forces a take": lambda: says((takes(rival), pair.better_lines)),
        "draws a trump": lambda: better_first(
            lambda line: spends_trump(line, rival) and line.taker is None
        ),
        "all at once": lambda: set(claim.cards) == set(worse.played) - set(better.played),
        "stuck": lambda: set(claim.cards) == set(better.played) - set(worse.played),
        "sheds": lambda: (
            numbers
            == [
                float(f"{fmean(len(cards(line, seat)) for line in lines):.1f}")
                for lines in (pair.better_lines, pair.worse_lines)
            ]
        ),
        "gift": lambda: (
            set(claim.cards) <= set(worse.played)
            and (view.taken or says((takes(rival), pair.worse_lines)))
        ),
        "known cover": lambda: card in game.hands[rival] and card.beats(claim.cards[1], trumps),
        "goes out": lambda: better_first(lambda line: line.is_out) and view.talon_size <= 12,
        "trump card": lambda: game.talon and better_first(lambda line: line.draws_trump_card),
        "trump missed": lambda: (
            worse_first(lambda line: line.takes_next)
            and any(c.suit == trumps for c in worse.played)
        ),
        "last trump": lambda: all(c.suit != trumps for c in left),
        "spends a trump": lambda: any(c.suit == trumps for c in worse.played),
        "costs a trump": lambda: worse_first(lambda line: spends_trump(line, seat)),
        "next defence": lambda: worse_first(lambda line: line.takes_next),
        "leads the ending": lambda: better_first(lambda line: line.ending.leads),
        "trumps in the ending": lambda: numbers == averages("trumps"),
        "cards in the ending": lambda: numbers == averages("cards"),
        "gives up": lambda: card in worse.played and numbers == [beaten_by(card)],
        "weaker card": lambda: card in left and numbers == [*map(beaten_by, claim.cards)],
        "splits a set": lambda: (
            is_one_rank() and 0 < len(set(claim.cards) & set(left)) < len(claim.cards)
        ),
    }


def test_every_claim_is_true_and_every_kind_comes_up(monkeypatch):
    monkeypatch.setattr(forecast, "DEALS", 12)
    monkeypatch.setattr(forecast, "WARM_UP_SWAPS", 20)
    rng, met = Random(0), set()
    hopeless = play(dealt("6C 6D", "7C 8C 9C 10C JC 7H"), "attack 6C 6D")
    pairs = [(hopeless, Move.parse("cover 6D 7H"), Move.parse("cover 6C 7H")), feeding_a_nine()]
    for game in (*choices(Rules(), 10), *choices(Rules(4, teams=True, transfer=True), 3)):
        one, other = rng.sample(sensible_moves(game.view(game.to_move)), 2)
        pairs += [(game, one, other), (game, other, one)]
    for game, better, worse in pairs:
        pair = contrast(game.view(game.to_move), better, worse, (), never)
        for claim in claims(pair):
            checks = truths(game, pair, claim)
            assert checks[claim.kind](), (claim, Record.from_game(game).to_json())
            met.add(claim.kind)
    assert met == set(checks)


def test_where_nothing_is_hidden_a_line_is_what_the_engine_makes_of_it(monkeypatch):
    monkeypatch.setattr(forecast, "DEALS", 1)
    hands = ["6C 6D 7S 9C JD AS", "7C 8D 10C QD KS 6H"]
    game = Game.from_position(Rules(), hands, leader=0, talon="AH")
    moves = game.legal_moves()
    for move, (line,) in zip(moves, forecast.forecast(Search(game.view(0), 0), moves), strict=True):
        after = game
        for each in line.bout:
            assert (each.seat, after.bout.number) == (after.to_move, game.bout.number)
            after = after.play(each.move)
        assert line.bout[0].move == move and not after.bout.table
        assert line.draws_trump_card == (game.trump_card in after.hands[0])
        trumps = sum(card.suit == game.trump_card.suit for card in after.hands[0])
        assert line.ending == (len(after.hands[0]), trumps, after.to_move == 0)
        assert line.is_out == (not after.hands[0])


def feeding_a_nine():
    hands = ["8C 9D 7S 8S JS QS", "9C 10C 6C 7C 7D 8D"]
    facts = {"talon": "KS KD KC QC QD JD JC AH", "known": "9D", "discarded": ""}
    game = Game.from_position(Rules(), hands, leader=0, **facts)
    return play(game, "attack 8C"), Move.parse("cover 8C 10C"), Move.parse("cover 8C 9C")


def test_a_reason_names_the_card_that_is_known_to_be_waiting():
    game, *moves = feeding_a_nine()
    fed_nine = contrast(game.view(1), *moves, ["Vera", "You"], never)
    assert reason_from(fed_nine) == (
        "if you cover 8♣ with 9♣, Vera can throw in the 9♦ that you know of, "
        "and you would have to take"
    )
    set_language("ru")
    assert reason_from(fed_nine) == (
        "если побить восьмёрку ♣ девяткой ♣, Vera может подкинуть девятку ♦, и вам придётся брать"
    )


def test_a_solved_ending_is_explained_by_its_refutation():
    game = ending("7C AS", "8C 9D")
    advice = advise(game.view(0), names=["You", "Vera"])
    assert exact_score(play(game, "attack 7C"), 0) == 0
    assert advice.headline() == (
        "Lead A♠: if you lead 7♣, Vera beats it with 8♣, and best play leaves you holding A♠."
    )
