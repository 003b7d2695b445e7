from itertools import islice
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings

from durak import Game, Move, Record, Rules, Take, create_bot
from durak.arena.match import score
from durak.coach.advice import Advice, advise
from durak.coach.grades import Grade, grade_of, points
from durak.coach.options import Option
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
    long_bout,
    play,
)
from tests.search.endings import small_endings
from tools import ROOT
from tools.sample_games import finished_series, played_out, random_position

FEW_PLAYOUTS = 200 if COMPILED else 16
compiled_only = pytest.mark.skipif(not COMPILED, reason="the plain kernel is too rough to tell")


def fault(name):
    return Record.from_json((ROOT / "tests" / "faults" / f"{name}.json").read_text("utf-8"))


def last_view(name):
    game = fault(name).game()
    return game.view(game.to_move)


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


@compiled_only
@pytest.mark.parametrize("players", [2, 4])
def test_an_even_deal_reads_the_same_whoever_plays(players):
    """Who leads first has an edge, so every seat counts, at its first turn."""
    rng, bot, chances = Random(0), create_bot("tactician"), []
    for _ in range(120 // players):
        game, first_views = Game.deal(Rules(players), rng), {}
        while len(first_views) < players:
            first_views.setdefault(game.to_move, game.view(game.to_move))
            game = game.play(bot.choose(game.view(game.to_move)))
        chances += [advise(view, playouts=100).best.chance for view in first_views.values()]
    assert fmean(chances) == pytest.approx(1 - 1 / players, abs=0.06)


@compiled_only
def test_with_one_card_in_the_talon_every_verdict_is_exact():
    advice = advise(last_view("one-card-talon"))
    assert advice.is_solved and all(option.certain for option in advice.options)
    assert [str(card) for card in advice.best.move.played] == ["9S"] and advice.best.chance == 1


@compiled_only
def test_in_a_tie_the_coach_gives_the_ordinary_reason_for_the_natural_move():
    advice = advise(play(dealt("6C", "9H 10H JH QD KS AS"), "attack 6C").view(1))
    assert advice.too_close
    assert advice.headline() == (
        "Cover with 9♥: spend the lower trump, and keep 10♥ for a harder moment."
    )


def test_any_legal_move_can_be_asked_about_and_asking_changes_no_other_figure():
    view = play(dealt("6C 6D", "7C 7D 9H 8S 9S JS"), "attack 6C 6D").view(1)
    usual = advise(view, playouts=FEW_PLAYOUTS)
    advice = advise(view, every=True, playouts=FEW_PLAYOUTS)
    assert set(usual.options) < set(advice.options) and usual.best == advice.best
    assert {option.move for option in advice.options} == set(view.legal_moves)
    for move in view.legal_moves:
        assert f"{advice.outlook(move)})" in advice.why_not(move)
    assert advice.reason(Take()) in advice.why_not(Take())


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
            assert judgement.advice.is_solved
            flagged += judgement.is_mistake
    assert flagged > 5


@pytest.mark.parametrize(
    ("facts", "is_certain"),
    [
        ({}, True),
        ({"discarded": "", "known": "8C 10D QS 7C 9S KC"}, True),
        ({"discarded": "", "known": "8C 10D QS"}, False),
        ({"discarded": "", "known": "8C 10D"}, False),
        ({"discarded": ""}, False),
    ],
)
def test_an_ending_is_certainly_lost_only_if_each_player_knows_both_hands(facts, is_certain):
    game = Game.from_position(Rules(), ["7C 9S KC", "8C 10D QS"], leader=0, trumps="H", **facts)
    advice = advise(game.view(0), playouts=300)
    assert {option.certain for option in advice.options} == {advice.is_solved} == {is_certain}
    assert ("%" not in advice.ranking()) == bool(advice.line()) == is_certain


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


@settings(max_examples=10)
@given(any_games)
def test_verdict_figures_chart_and_split_agree(states):
    review = Review(Record.from_game(states[-1]), states[0].to_move)
    for number in review.decisions[:: len(review.decisions) // 3 + 1]:
        each = review.judgements[number] = review.judge(number)
        lost = points(each.before) - points(each.after)
        assert lost == points(each.cost) >= 0 and each.grade == grade_of(lost / 100)
        assert each.is_mistake == (lost >= Grade.MISTAKE)
        assert bool(each.reason) == (lost >= Grade.INACCURACY)
        assert each.principle == (each.advice.principle(each.played) if each.reason else None)
        assert each.is_only_move or each.comment().startswith(each.grade.title)
        assert (
            each.advice.option(each.played).certain or f"({points(each.after)}%)" in each.comment()
        )
    if review.judgements:
        split = review.split()
        assert split.errors == -sum(points(each.cost) for each in review.judgements.values())
        assert split.even + split.deal == points(review.judgements[review.decisions[0]].before)
        assert sum(split[:4]) == split.end == points(review.final_score)
        assert 0 <= review.accuracy <= 100


def test_one_who_follows_every_hint_is_given_the_credit():
    game, rival = ending("6C 7D 9S QH", "8C 10D JS 6H"), create_bot("greedy")
    while game.result is None:
        view = game.view(game.to_move)
        game = game.play(rival.choose(view) if view.seat else advise(view).best.move)
    review = Review(Record.from_game(game), 0)
    assert {judgement.grade for judgement in review.run()} == {Grade.BEST}
    assert review.accuracy == 100 and review.split().errors == 0
    assert review.summary().startswith(f"Accuracy 100: best move in {len(review.decisions)} of")


@compiled_only
def test_an_only_move_is_praised_and_a_won_ending_shows_no_drop():
    review = Review(fault("review-misjudged"), 0, only={35, 36, 38, 42})
    assert {(each.before, each.after) for each in review.run()} == {(1, 1)}
    assert review.key_moment.number == 42
    assert review.key_moment.comment().startswith("The only move, and you found it")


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
        advice = advise(view, playouts=50)
        assert (advice.best.move, advice.best.chance) == (move, 1)
        assert advice.outlook(move) == ("wins" if advice.is_solved else "safe")
        assert advice.is_solved or "ending" not in advice.reason()
        assert {create_bot(name, 1).choose(view) for name in ("counter", "master:50")} == {move}


def judge_a_transfer_that_starts_a_long_run():
    record = Record.from_json((ROOT / "tests" / "positions" / "endless-transfers.json").read_text())
    return Review(record, record.moves[-1].seat).judge(len(record.moves))


@compiled_only
def test_a_win_that_needs_many_idle_bouts_is_found():
    assert judge_a_transfer_that_starts_a_long_run().comment() == "Best: transfer with A♥ (wins)."


def test_a_move_that_was_not_solved_keeps_its_estimate(monkeypatch):
    monkeypatch.setattr(
        Ending, "scores", lambda self, moves: {m: 1.0 for m in moves if m == Take()}
    )
    judgement = judge_a_transfer_that_starts_a_long_run()
    assert not judgement.advice.option(judgement.played).certain
    assert "%). " in judgement.comment() and "take (wins)" in judgement.comment()


def test_a_proved_draw_does_not_solve_an_ending_in_which_another_move_may_win():
    view = ending("7C 9S", "8C QS").view(0)
    first, second = view.legal_moves
    draw = Option(first, 0.5, True)
    assert not Advice(view, (draw, Option(second, 0.4, False))).is_solved
    assert Advice(view, (draw, Option(second, 0, True))).is_solved


def test_an_ending_is_not_called_lost_while_thousands_of_moves_are_untried():
    view = long_bout(6).view(0)
    lost = tuple(Option(move, 0, True) for move in sensible_moves(view))
    assert not Advice(view, lost).is_solved


def test_the_stated_chance_is_the_calibrated_one(monkeypatch):
    monkeypatch.setattr("durak.coach.options.calibrated", lambda view, score: 0.123)
    assert advise(dealt("", "").view(0), playouts=FEW_PLAYOUTS).best.chance == 0.12


def test_a_verdict_on_an_ending_covers_every_way_to_throw_in():
    game = play(ending("6C 6D 6S 6H 7D 7S 7H AS", "7C 8D 9D 10D"), "attack 6C", "cover 6C 7C")
    view = game.view(0)
    assert len(sensible_moves(view)) < len(view.legal_moves)
    assert {option.move for option in advise(view).options} == set(view.legal_moves)


@compiled_only
def test_the_order_of_two_covers_costs_nothing():
    """A take is better here, and the plain cover must not pass for a slow way to take."""
    view = play(dealt("6C 6D", "6S AH 7D 7S 8S 9S", "", trump="9H"), "attack 6C 6D").view(1)
    advice = advise(view, every=True)
    plain_first, trump_first = (advice.loss(Move.parse(f"cover {m}")) for m in ("6D 7D", "6C AH"))
    assert plain_first == trump_first > 0
