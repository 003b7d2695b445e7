from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from durak import Cover, Game, Move, Record, Rules, Take, Transfer, create_bot
from durak.arena.match import score
from durak.coach import odds
from durak.coach.advice import Advice, Option, advise
from durak.coach.reasons import facts, reason_for
from durak.coach.review import Review
from durak.search.ending import Ending
from durak.search.heuristics import sensible_moves, surely_gets_out
from durak.search.kernel import COMPILED
from tests.helpers import (
    any_games,
    dealt,
    dealt_again,
    ending,
    exact_score,
    play,
    random_game,
    random_game_from_position,
)
from tests.search.endings import small_endings
from tools import ROOT
from tools.sample_games import finished_series, played_out, random_position

FEW_PLAYOUTS = 200 if COMPILED else 16
compiled_only = pytest.mark.skipif(not COMPILED, reason="the plain kernel is too rough to tell")


def truths(game, move):
    """Each kind of fact, checked with every card in sight."""
    view, trumps, roles = game.view(game.to_move), game.trump_card.suit, game.bout.roles
    rival = game.hands[roles.next_defender if isinstance(move, Transfer) else roles.defender]
    card = move.played[0] if move.played else None
    rest = [other for other in view.hand if other not in move.played]
    covers = [
        m.card
        for m in view.legal_moves
        if isinstance(m, Cover) == isinstance(move, Cover) is True and m.target == move.target
    ]

    def can_finish(game):
        covers = [
            m
            for m in game.legal_moves()
            if isinstance(m, Cover) and m.target == game.bout.open_cards[0]
        ]
        return any(len(game.bout.open_cards) == 1 or can_finish(game.play(m)) for m in covers)

    def price(card):
        return card.suit == trumps, card

    return {
        "last cards": lambda: not rest and not game.talon,
        "loads": lambda: view.taken,
        "transfers": lambda: game.play(move).bout.roles.defender != view.seat,
        "shows": lambda: (
            game.play(move).hands == game.hands and game.play(move).to_move != view.seat
        ),
        "unbeatable": lambda: not any(other.beats(card, trumps) for other in rival),
        "void": lambda: all(other.suit != card.suit for other in rival),
        "needs trump": lambda: not any(o.suit == card.suit and o > card for o in rival),
        "few beat it": lambda: sum(o.suit == card.suit and o > card for o in rival) <= 2,
        "presses": lambda: card in game.play(move).bout.open_cards,
        "sheds": lambda: len(move.played) > 1,
        "twin": lambda: any(other.rank == card.rank for other in rest),
        "cheapest": lambda: min(covers or view.hand, key=price) in move.played,
        "beaten": lambda: not game.play(move).bout.table,
        "old rank": lambda: any(other.rank == card.rank for other in game.bout.cards),
        "dead rank": lambda: all(
            o.rank != card.rank for s in roles.throwers for o in game.hands[s]
        ),
        "hopeless": lambda: not can_finish(game),
        "gains trumps": lambda: any(other.suit == trumps for other in game.bout.cards),
        "pairs": lambda: any(a.rank == b.rank for a in view.hand for b in game.bout.cards),
        "saves trumps": lambda: (
            0 < sum(c.suit == trumps for c in rest) == sum(c.suit == trumps for c in view.hand)
        ),
    }


def test_every_reason_is_true_and_every_kind_comes_up():
    met = set()
    games = [*map(random_game, range(20)), *map(random_game_from_position, range(40))]
    for game in (game for states in games for game in states[:-1]):
        view = game.view(game.to_move)
        for move in sensible_moves(view):
            checks = truths(game, move)
            for fact in facts(view, move):
                assert checks[fact.kind](), (fact, Record.from_game(game).to_json())
                met.add(fact.kind)
    assert met == set(checks)


def test_the_reason_is_what_sets_the_move_apart():
    view = play(dealt("6C", "6H 8C 9C 7D 8D 9D"), "attack 6C").view(1)
    cheap, dear, trump = (Move.parse(f"cover 6C {card}") for card in ("8C", "9C", "6H"))
    assert reason_for(view, cheap, trump) == "it keeps your last trump"
    assert reason_for(view, cheap, dear) == "it is your cheapest cover"
    assert reason_for(view, dear, cheap) == "it keeps 8♣ 8♦ together"
    view = play(dealt("6C", "6H 8C 9C 7D 9S 9D"), "attack 6C").view(1)
    assert reason_for(view, dear, cheap) == "fewer cards can be thrown in on it"


def test_a_count_of_higher_cards_names_the_suit_since_trumps_beat_it_too():
    view = dealt("JS QS 6C 7C 8C 9C", "").view(0)
    reason = reason_for(view, Move.parse("attack JS"))
    assert reason == "in its suit, no unseen card beats it but K♠ A♠"


@settings(max_examples=24)
@given(any_games)
def test_advice_is_legal_under_any_rules_and_blind_to_unseen_cards(states):
    for game in states[:-1:40]:
        seat = game.to_move
        advice = advise(game.view(seat), playouts=FEW_PLAYOUTS)
        assert {option.move for option in advice.options} <= set(game.legal_moves())
        assert advice.headline().endswith(".") and advice.ranking()
        assert (
            advise(dealt_again(game, seat, Random(1)).view(seat), playouts=FEW_PLAYOUTS) == advice
        )


def test_moves_within_the_noise_are_too_close_to_call():
    view = dealt("", "").view(0)
    first, second = view.legal_moves[:2]

    def ranking(error):
        options = Option(first, 0.6, 0, 0.6, False), Option(second, 0.56, error, 0.56, False)
        return Advice(view, options).ranking()

    assert ranking(0.03).startswith("Too close to call")
    assert ranking(0.01).startswith("Chance to get out")


def test_stronger_opponents_lower_the_stated_chance():
    view = dealt("", "").view(0)
    chances = [
        odds.chance(view, 0.5, odds.edge(view, ["", bot])) for bot in ("greedy", "Ann", "master:50")
    ]
    assert chances[0] > chances[1] == 0.5 > chances[2]


def test_a_lead_that_playouts_never_lose_is_not_stated_as_safe():
    view = dealt("", "").view(0)
    assert odds.chance(view, 1, odds.edge(view, ["", "master"])) == pytest.approx(0.62, abs=0.03)
    assert odds.chance(view, 1, 0) == pytest.approx(0.79, abs=0.03)


def test_exactly_the_moves_that_spoil_an_ending_are_flagged():
    small = (game for game in small_endings(Rules(), 7) if len(game.legal_moves()) > 1)
    flagged = 0
    for game in islice(small, 25):
        seat = game.to_move
        for move in game.legal_moves():
            review = Review(Record.from_game(game.play(move)), seat)
            judgement = review.judge(len(review.moves))
            assert judgement.is_mistake == (
                exact_score(game.play(move), seat) < exact_score(game, seat)
            )
            assert "ending is" in judgement.advice.reason()
            flagged += judgement.is_mistake
    assert flagged > 5


@pytest.mark.parametrize(
    ("facts", "is_certain"),
    [
        ({}, True),
        ({"discarded": "", "known": "8C 10D QS"}, True),
        ({"discarded": "", "known": "8C 10D"}, False),
        ({"discarded": ""}, False),
    ],
)
def test_an_ending_is_certain_only_if_the_rivals_hand_is(facts, is_certain):
    game = Game.from_position(Rules(), ["7C 9S KC", "8C 10D QS"], leader=0, trumps="H", **facts)
    advice = advise(game.view(0), playouts=300)
    assert {option.certain for option in advice.options} == {advice.is_solved} == {is_certain}
    assert ("%" not in advice.ranking()) == ("ending" in advice.reason()) == is_certain


def test_a_review_can_leave_moves_out():
    record = Record.from_game(play(dealt("6C 6D", "7C"), "attack 6C", "take", "attack 6D"))
    assert Review(record, 0).decisions == [1, 3]
    assert Review(record, 0, only={2, 3}).decisions == [3]
    assert "does not name all of your cards" in Review(record, 0, only=()).summary()


@compiled_only
def test_throwing_away_the_ace_of_trumps_is_a_mistake_and_a_toss_up_is_not():
    game = dealt("AH 6C 6D 9S 10C JD", "", trump="7H")

    def mistakes(move):
        review = Review(Record.from_game(play(game, move)), 0)
        return [judgement.number for judgement in review.run() if judgement.is_mistake]

    assert [mistakes(move) for move in ("attack AH", "attack 6C", "attack 6D")] == [[1], [], []]


def test_the_summary_blames_the_play_only_where_there_are_mistakes():
    review = Review(finished_series(seed=4).record, 0)
    assert [judgement.number for judgement in review.run()] == review.decisions
    assert (0 < review.share_of_play() < 1) == bool(review.mistakes)
    review.judgements = {n: replace(j, is_mistake=False) for n, j in review.judgements.items()}
    assert "were 0% your play, and 100% the cards" in review.summary()


def test_the_turning_points_are_the_largest_swings_between_choices():
    review = Review(finished_series(seed=4).record, 0)
    list(review.run())
    swings, turns = review.swings(), review.turning_points()
    assert [swing.first for swing in swings] == review.decisions
    assert (swings[-1].last, swings[-1].after) == (len(review.moves), review.final_score)
    assert turns == sorted(turns) and 1 <= len(turns) <= 3
    rest = [swing.size for swing in swings if swing not in turns]
    assert min(turn.size for turn in turns) >= max(0.15, *rest)


def sure_escapes(rules, seeds):
    rng = Random(0)
    starts = [Game.deal(rules, rng) for _ in range(seeds)]
    starts += [random_position(rules, rng) for _ in range(seeds)]
    states = (game for start in starts for game in played_out(start, rng))
    for game in (game for game in states if not (game.result or game.talon)):
        view = game.view(game.to_move)
        yield from ((game, m) for m in sensible_moves(view) if surely_gets_out(view, m))


@pytest.mark.parametrize("rules", [Rules(2, transfer=True), Rules(3), Rules(4, teams=True)])
def test_a_sure_escape_gets_out_whatever_the_others_do(rules):
    def outcomes(game, seat):
        if game.result or not game.bout.table:
            return {seat in game.progress.out and (not game.result or score(game, seat) == 1)}
        return set().union(*(outcomes(game.play(move), seat) for move in game.legal_moves()))

    escapes = list(sure_escapes(rules, 40))
    assert len(escapes) > 10
    assert all(outcomes(game.play(move), game.to_move) == {True} for game, move in escapes)


@pytest.mark.parametrize("rules", [Rules(4), Rules(4, teams=True)])
def test_the_coach_and_the_bots_never_pass_up_a_sure_escape(rules):
    crowded = [(g, move) for g, move in sure_escapes(rules, 40) if len(g.bout.roles.active) > 2]
    assert len(crowded) > 3
    for game, move in crowded:
        view = game.view(game.to_move)
        advice = advise(view, ["", *["master"] * 3], playouts=50)
        assert (advice.best.move, advice.best.chance, advice.outlook(move)) == (move, 1, "safe")
        assert "ending" not in advice.reason()
        assert {create_bot(name, 1).choose(view) for name in ("counter", "master:50")} == {move}


def judge_a_transfer_that_starts_a_long_run():
    record = Record.from_json((ROOT / "tests" / "positions" / "endless-transfers.json").read_text())
    return Review(record, record.moves[-1].seat).judge(len(record.moves))


@compiled_only
def test_a_win_that_needs_many_idle_bouts_is_found():
    assert judge_a_transfer_that_starts_a_long_run().comment() == "Sound: transfer with A♥ (wins)."


def test_a_move_that_was_not_solved_is_unclear_and_no_mistake(monkeypatch):
    monkeypatch.setattr(Ending, "scores", lambda self, moves: {Take(): 1.0})
    judgement = judge_a_transfer_that_starts_a_long_run()
    assert not judgement.is_mistake
    assert judgement.comment().startswith("Unclear: transfer")
    assert judgement.comment().endswith("Certain: take (wins).")


def test_a_proved_draw_does_not_solve_an_ending_in_which_another_move_may_win():
    view = ending("7C 9S", "8C QS").view(0)
    first, second = view.legal_moves
    draw = Option(first, 0.5, 0, 0.5, True)
    assert not Advice(view, (draw, Option(second, 0.4, 0.1, 0.4, False))).is_solved
    assert Advice(view, (draw, Option(second, 0, 0, 0, True))).is_solved


def test_a_verdict_on_an_ending_covers_every_way_to_throw_in():
    game = play(ending("6C 6D 6S 6H 7D 7S 7H AS", "7C 8D 9D 10D"), "attack 6C", "cover 6C 7C")
    view = game.view(0)
    assert len(sensible_moves(view)) < len(view.legal_moves)
    assert {option.move for option in advise(view).options} == set(view.legal_moves)
