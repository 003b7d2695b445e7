"""Every search stops: at its budget, and soon after its time is up. No clock is read here."""

from itertools import count

import pytest

from durak import Game, Record, Rules, create_bot
from durak.bots import master
from durak.coach.advice import advise
from durak.coach.review import Review
from durak.search import ending, monte_carlo
from durak.search.budgets import BUDGETS
from durak.search.encoding import encode
from durak.search.kernel import COMPILED, Playouts, Solver
from durak.search.monte_carlo import Search
from durak.search.sampling import sampler_for
from tools import ROOT


def record(name):
    return Record.from_json((ROOT / "tests" / "positions" / f"{name}.json").read_text())


def view_at_end(name):
    game = record(name).game()
    return game.view(game.to_move)


def hoard():
    """Nearly the whole of the largest deck in one hand, and so nearly two hundred leads."""
    rules = Rules(deck=52, transfer=True)
    hands = [rules.cards[6:], rules.cards[:6]]
    return Game.from_position(rules, hands, leader=0, trumps="H").view(0)


def expiring_after(looks):
    calls = count(1)
    return lambda: next(calls) > looks


@pytest.fixture
def slices(monkeypatch):
    """The nodes that each question to the solver of an open ending has used."""
    used = []

    class CountingSolver:
        def __init__(self, *parts):
            self.solver = Solver(*parts)
            self.assume = self.solver.assume

        def ask(self, *question):
            self.solver.nodes = granted = self.nodes
            verdict = self.solver.ask(*question)
            self.nodes, self.gave_up = self.solver.nodes, self.solver.gave_up
            used.append(granted - max(self.nodes, 0))
            return verdict

    monkeypatch.setattr(ending, "Solver", CountingSolver)
    return used


def tangle():
    """An ending that is far beyond the solver."""
    hands = ["6C 6D 7C 7H 8D 8S 9C 10D JC JS QD KC AS", "6H 6S 7D 7S 8C 9D 9H 10C JD QC QS KD AC"]
    return Game.from_position(Rules(transfer=True), hands, leader=0, trumps="H").view(0)


def test_a_hint_keeps_to_its_nodes_and_what_it_did_not_prove_is_not_certain(slices):
    advice = advise(tangle())
    assert BUDGETS.nodes - len(slices) <= sum(slices) <= BUDGETS.nodes
    assert max(slices) <= BUDGETS.nodes_a_slice
    assert not advice.is_solved and not any(option.certain for option in advice.options)


@pytest.mark.skipif(not COMPILED, reason="the lines are deeper than the plain kernel follows")
def test_a_question_that_is_too_hard_does_not_starve_one_that_is_easy(slices):
    """To show that the mover cannot win takes very long here, but the rival's win is short."""
    search = Search(view_at_end("slow-ending"), 0)
    assert list(ending.Ending(search, 1_500_000).scores(search.candidates()).values()) == [0, 0]
    assert sum(slices) < 100_000


def test_a_review_keeps_to_its_nodes_and_still_finds_the_win(slices):
    judgement = Review(record("slow-review"), 0).judge(56)
    assert sum(slices) <= BUDGETS.small_nodes
    assert judgement.comment() == "Best: cover J♦ with Q♦ (wins)."


def test_the_solver_stops_when_its_time_is_up(slices):
    search = Search(tangle(), 0, expiring_after(3))
    assert ending.Ending(search, 10**12).scores(search.candidates()) == {}
    assert len(slices) == 3


def test_playouts_that_solve_endings_look_at_the_clock_after_each_slice():
    view = view_at_end("late-move")
    search, nodes = Search(view, 6), 10**12
    sampler = sampler_for(view, search.actor, search.rng)
    runner = Playouts(sampler, search.actor, search.critic, 6, 99, BUDGETS.nodes_a_slice)
    runner.solve_endings(Solver(search.actor), nodes, BUDGETS.nodes_a_slice, BUDGETS.solver_depth)
    assert runner.run([encode(search.sensible[0])], 10**6, expiring_after(2))
    assert 0 < nodes - runner.nodes <= 3 * 2 * BUDGETS.nodes_a_slice
    assert runner.played <= 3 * BUDGETS.nodes_a_slice


def test_the_sampler_stops_warming_up_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(monte_carlo, "MOST_WARM_UP_SWAPS", 10**12)
    view = view_at_end("late-move")
    bot = create_bot(f"master:{10**9}", 6)
    assert bot.choose_before(view, expiring_after(2)) in view.legal_moves


@pytest.mark.parametrize("looks", [0, 1, 5])
@pytest.mark.parametrize("view", [view_at_end("late-move"), view_at_end("slow-ending"), hoard()])
def test_a_search_that_is_cut_short_still_answers(view, looks):
    for name in ("counter", f"master:{10**9}"):
        assert create_bot(name, 6).choose_before(view, expiring_after(looks)) in view.legal_moves
    advice = advise(view, expired=expiring_after(looks), playouts=1000 * master.PLAYOUTS)
    assert all(0 <= option.chance <= 1 for option in advice.options)
    assert advice.headline() and advice.ranking()


def test_a_playout_goes_on_from_its_own_position_when_the_solver_gives_up():
    """The solver shares the actor's list of choices. A move left there makes a game endless."""
    view = view_at_end("unsolved-playout")
    assert advise(view).best.move in view.legal_moves
