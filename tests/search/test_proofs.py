"""What the coach calls certain at any table, against exhaustive search on the engine."""

from collections import Counter
from random import Random

import pytest

from durak import Game, Move, Record, Rules, create_bot
from durak.arena.match import score
from durak.coach.advice import advise
from durak.search.ending import Ending
from durak.search.kernel import COMPILED
from durak.search.knowledge import informed_partners, is_known_to_all
from durak.search.monte_carlo import Search
from tests.helpers import ending, play
from tests.search.exhaustive import crowded_ending, deals_that_fit, is_sure
from tools import ROOT
from tools.sample_games import random_rules

pytestmark = pytest.mark.skipif(not COMPILED, reason="the plain kernel leaves more unproved")


def fault(name):
    text = (ROOT / "tests" / "faults" / f"{name}.json").read_text()
    return Record.from_json(text).game(Random(0))


def advice_on(game):
    return advise(game.view(game.to_move), playouts=20, every=True)


def certain(game):
    return {str(each.move): each.chance for each in advice_on(game).options if each.certain}


def known(*hands, trumps="H", **rules):
    """A position in which everyone knows every card. Seat 0 leads."""
    rules = Rules(len(hands), **rules)
    return Game.from_position(rules, hands, leader=0, trumps=trumps, known=" ".join(hands))


@pytest.mark.parametrize(("hidden", "aside"), [(0, 0), (3, 0), (3, 1)])
def test_exactly_the_moves_that_win_in_every_deal_are_certain_wins(hidden, aside):
    rng, tally = Random(hidden + aside), Counter()
    for _ in range(40):
        game = crowded_ending(random_rules(rng), rng, 6, hidden, aside)
        view, deals = game.view(game.to_move), deals_that_fit(game)
        helpers = {view.seat, *informed_partners(view)}
        wins = set()
        for option in advice_on(game).options:
            is_won = is_sure([deal.play(option.move) for deal in deals], view.seat, helpers)
            assert (option.certain and option.chance == 1) == is_won, Record.from_game(
                game
            ).to_json()
            wins |= {option.move} if is_won else set()
            tally[is_won] += 1
        assert not wins or create_bot("master:20", 0).choose(view) in wins
    assert min(tally[True], tally[False]) > 20


def test_between_two_teams_every_move_has_its_exact_score():
    rng, scores = Random(0), Counter()
    tables = [
        Rules(players, teams=True, draws=draws) for players in (4, 6) for draws in (True, False)
    ]
    games = [crowded_ending(rules, rng, 6) for rules in tables * 7]
    for game in (*games, known("7C 7D", "8C 8D 9S", "7S", "", teams=True)):
        seat, advice = game.to_move, advice_on(game)
        ours, theirs = (range(first % 2, 6, 2) for first in (seat, seat + 1))
        for option in advice.options:
            after = [game.play(option.move)]
            exact = 0.5 + (is_sure(after, seat, ours) - is_sure(after, theirs[0], theirs)) / 2
            assert (option.certain, option.chance) == (True, exact)
            scores[exact] += 1
        for step in advice.line():
            game = game.play(step.move)
        assert game.result and score(game, seat) == advice.best.chance
    assert len(scores) == 3


def test_two_covers_that_take_the_player_out_are_certain_whatever_is_hidden():
    game = fault("sure-exit")
    advice = advice_on(game)
    assert (advice.best.certain, advice.best.chance) == (True, 1)
    assert "take" not in certain(game)
    assert len(advice.plan()) == 2 and 0 in play(game, *map(str, advice.plan())).progress.out


def test_the_one_lead_that_wins_for_the_team_is_found():
    game = fault("team-ending")
    assert certain(game) == {"attack JH": 1, "attack 10C": 0, "attack 9D": 0}
    assert advice_on(game).headline().startswith("Lead J♥: J♥ draws out seat 1's last trump, A♦")
    assert {str(create_bot(name, 0).choose(game.view(0))) for name in ("expert", "master")} == {
        "attack JH"
    }


def test_a_player_whom_the_others_could_sink_is_not_called_lost():
    game = known("6C 7D", "AC AD", "KC KD")
    assert not is_sure([game], 0, {0})
    assert certain(game) == {}


@pytest.mark.parametrize(
    ("shown", "aside", "informed", "is_open"),
    [
        ("7C 8C 9C 10C", False, [2], True),
        ("7C", False, [2], False),
        ("8C 9C 10C", False, [2], True),
        ("8C 9C 10C", True, [], False),
        ("8C 10C", False, [2], False),
        ("9C 10C", False, [], False),
    ],
    ids=[
        "all was seen",
        "the player's hand was seen",
        "it can be nowhere else",
        "it could be out of play",
        "only the partners can tell",
        "an opponent could hold it",
    ],
)
def test_who_knows_the_players_hand(shown, aside, informed, is_open):
    hands, gone = ["7C", "8C", "9C", "10C"], "" if aside else None
    game = Game.from_position(
        Rules(4, teams=True), hands, leader=0, trumps="H", known=shown, discarded=gone
    )
    assert (informed_partners(game.view(0)), is_known_to_all(game.view(0))) == (informed, is_open)


def test_a_defender_may_cover_one_card_only_to_let_another_player_out():
    """The ten of clubs lets seat 2 throw in its last card, rather than lead it at the player."""
    game = known("9C 9D JS QC", "10C KC KS", "10S")
    assert is_sure([play(game, "attack 9C 9D", "take")], 0, {0})
    assert not is_sure([play(game, "attack 9C 9D", "cover 9C 10C")], 0, {0})
    assert "attack 9C 9D" not in certain(game)


def test_the_last_card_is_not_safe_if_a_transfer_lets_everyone_run_out():
    assert certain(known("7C", "7D", "8C 8D")) == {"attack 7C": 1}
    assert certain(known("7C", "7D", "8C 8D", transfer=True)) == {}


def test_without_draws_the_last_cover_loses():
    assert certain(play(known("7C", "9C", draws=False), "attack 7C"))["cover 7C 9C"] == 0


def test_a_winning_attack_is_found_though_it_was_not_offered():
    view, loses = known("7C AS", "8C 9D").view(0), Move.parse("attack 7C")
    assert Ending(Search(view, 0), 0).best_moves([loses]) == [Move.parse("attack AS")]


def test_a_win_is_found_that_takes_a_long_run_of_idle_bouts():
    hands = "7C 9D JC JH JS KH", "6C", "KD", "8C 8H 9H QC"
    assert certain(known(*hands, trumps="D", anyone_may_throw_in=True))["attack 7C"] == 1


def test_a_win_that_depends_on_the_players_own_draw_is_not_certain():
    """In the real deal the ace of trumps is on top, but the player cannot know."""
    hands = ["6C 6D 6S 6H AC AD", "7C 7D 7S 8C 8D 8S"]
    facts = {"known": " ".join(hands), "discarded": ""}
    assert certain(Game.from_position(Rules(), hands, leader=0, talon="AH KH", **facts)) == {}


def test_a_defence_is_certain_when_the_others_will_draw_the_rest_of_the_talon():
    hands = ["6C 6D 6S 7D 7S 7H", "7C 9H 9D 9S 8H AH", "10C 10D 10S JC JD JS"]
    game = Game.from_position(Rules(3), hands, leader=0, talon="QC QD KH", discarded="")
    game = play(game, "attack 6C", "cover 6C 7C", "attack 6D 6S 7D 7S 7H")
    assert 1 in play(game, *map(str, advice_on(game).plan())).progress.out
    assert advice_on(game).best.certain


def test_a_plan_that_is_not_proved_still_covers_every_open_card():
    game = play(ending("6C 6D 7S 8S", "7C 8D 9S JS QS", "KS AS 10C 10D"), "attack 6C 6D")
    advice = advice_on(game)
    assert not advice.best.certain
    assert sorted(map(str, advice.plan())) == ["cover 6C 7C", "cover 6D 8D"]
