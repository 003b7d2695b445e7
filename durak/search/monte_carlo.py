"""Rate the moves of one view: by the actor's scores, and by playouts over sampled deals."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import sqrt
from random import Random

from durak.background import Expired, never
from durak.engine import AnyMove, Attack, Cover, Take, View
from durak.search.budgets import BUDGETS
from durak.search.encoding import decode, encode
from durak.search.fitted.networks import networks_for
from durak.search.heuristics import sensible_moves, surely_gets_out
from durak.search.kernel import Actor, BitPosition, Critic, Playouts, Sampler, Solver
from durak.search.knowledge import is_open_ending
from durak.search.natural import are_interchangeable, is_odd_beside, more_natural
from durak.search.race import Estimate, best_first, race
from durak.search.sampling import sampler_for

MOST_WARM_UP_SWAPS = 3_000
DEALS_FOR_A_CHANCE = 600
"""The fewest deals for the coach's estimate of a chance. To find the best move takes fewer."""
LATE_TALON = 6
"""With a talon this short, playouts go on until the solver can finish them."""
NODES_AN_ENDING = 3_000
LAPSE_IN_ENDINGS = 4
"""Where nothing is hidden, a rival in a playout makes the greedy move once in so many moves.
That shows which of two lost moves gives them more chances to go wrong."""
ACTOR_ERROR, ACTOR_ERROR_LATE = 0.012, 0.06
"""How far off the actor's scores are taken to be, with a long talon and with none."""
ACTOR_ERROR_LATE_IN_A_DUEL = 0.2
"""There one card often decides the ending, which playouts see far better than the actor."""
ERRORS_TO_PRUNE = 4.0
"""A bot does not search a move that is this many such errors behind."""
ERRORS_TO_LOOK_ODD = 1.0
"""A move with no visible reason must be this many standard errors ahead of the natural one."""
TIE = 0.002
"""Scores this close are the same, however many playouts tell them apart."""
TIE_WITH_A_TAKE = 0.006
"""To take what could be covered catches the eye, so it must gain a little more."""


class Search:
    """Rates the moves of one view. The same view and seed always give the same answers."""

    def __init__(self, view: View, seed: int, expired: Expired = never) -> None:
        self.view = view
        self.expired = expired
        self.actor = Actor(networks_for(view.rules).actor)
        self.rng = Random(seed * 100_003 + len(view.history))
        self.is_open_ending = is_open_ending(view)
        self.position = sampler_for(view, self.actor, self.rng).position
        self.sensible = sensible_moves(view)
        self.sure_way_out = next(
            (move for move in self.sensible if surely_gets_out(view, move)), None
        )
        """A move that is sure to take the player's side out, if there is one."""

    @cached_property
    def critic(self) -> Critic:
        return Critic(networks_for(self.view.rules).critic)

    @property
    def actor_error(self) -> float:
        """The standard error of the actor's scores. It grows as the talon runs out."""
        late = ACTOR_ERROR_LATE_IN_A_DUEL if self.view.rules.players == 2 else ACTOR_ERROR_LATE
        lateness = 4 / (4 + self.view.talon_size)
        return ACTOR_ERROR + (late - ACTOR_ERROR) * lateness**2

    def candidates(self) -> list[AnyMove]:
        """The sensible moves, the actor's favourite first."""
        scores = self.actor_scores(self.sensible)
        return sorted(scores, key=lambda move: -scores[move])

    def actor_scores(self, moves: Sequence[AnyMove]) -> dict[AnyMove, float]:
        """The actor's score for each move, minus the best move's."""
        self.actor.choices.list_for(self.position)
        known = set(self.actor.choices.moves[: self.actor.choices.length])
        self.actor.look(self.position)

        def score(move: AnyMove) -> float:
            if isinstance(move, Attack) and encode(move) not in known and len(move.cards) > 1:
                return min(score(Attack([card])) for card in move.cards)
            return self.actor.score(self.position, encode(move))

        scores = {move: score(move) for move in moves}
        best = max(scores.values())
        return {move: score - best for move, score in scores.items()}

    def critic_chance(self, move: AnyMove) -> float:
        """The critic's chance after the move, on one deal. It is sound if nothing is hidden."""
        after = BitPosition(self.position.pack)
        after.copy(self.position)
        after.play(encode(move))
        self.actor.choices.settle(after)
        self.critic.look(after)
        return self.critic.chance(after, self.view.seat)

    def whole_defence(self, cover: Cover) -> list[Cover]:
        """The cover, then the actor's for the other open cards. Empty if it cannot cover them."""
        position, covers = BitPosition(self.position.pack), [cover]
        position.copy(self.position)
        position.play(encode(cover))
        while position.open:
            move = decode(self.actor.choose_cover(position))
            if not isinstance(move, Cover):
                return []
            position.play(encode(move))
            covers.append(move)
        return covers

    def best(self, moves: Sequence[AnyMove], playouts: int) -> AnyMove:
        """The move to play. Those that the actor thinks far worse are not searched."""
        if self.sure_way_out or len(moves) == 1:
            return self.sure_way_out or moves[0]
        scores = self.actor_scores(moves)
        likely = self._likely(scores)
        if len(likely) == 1 or not playouts:
            return self.pick_by(scores)
        return self.pick(self.rate(likely, playouts, expect_mistakes=True))

    def pick_by(self, scores: dict[AnyMove, float]) -> AnyMove:
        """The move with the best of these scores, or a more natural one that is as good."""
        return self.pick(self._ranked(Estimate(m, scores[m], TIE) for m in self._likely(scores)))

    def _likely(self, scores: dict[AnyMove, float]) -> list[AnyMove]:
        least = max(scores.values()) - ERRORS_TO_PRUNE * self.actor_error
        return [move for move, score in scores.items() if score >= least]

    def rate(
        self, moves: Sequence[AnyMove], playouts: int, *, expect_mistakes: bool = False
    ) -> list[Estimate]:
        """Each move's estimate by playouts, best first.

        The others play well, unless `expect_mistakes`: then as their play so far suggests.
        """
        swaps = BUDGETS.swaps_a_deal if expect_mistakes else BUDGETS.swaps_for_a_chance
        runner = self._runner(playouts, swaps)
        if expect_mistakes:
            runner.expect_mistakes(LAPSE_IN_ENDINGS if self.is_open_ending else 0)
        least_deals = 0 if expect_mistakes else DEALS_FOR_A_CHANCE
        return self._ranked(self._blended(race(runner, moves, playouts, self.expired, least_deals)))

    def sampler(self, swaps: int) -> Sampler:
        """A source of deals that explain the others' play, after so many swaps to warm it up."""
        sampler = sampler_for(self.view, self.actor, self.rng, BUDGETS.clues)
        while swaps > 0 and not self.expired():
            sampler.walk(min(swaps, BUDGETS.swaps_a_slice))
            swaps -= BUDGETS.swaps_a_slice
        return sampler

    def _runner(self, playouts: int, swaps: int) -> Playouts:
        sampler = self.sampler(min(playouts // 4, MOST_WARM_UP_SWAPS))
        is_late = self.view.talon_size <= LATE_TALON and len(self.view.active) == 2
        depth = BUDGETS.depth * (2 if is_late else 1)
        if len(self.view.active) > 2:
            depth = BUDGETS.multiplayer_depth
        runner = Playouts(sampler, self.actor, self.critic, swaps, depth, BUDGETS.nodes_a_slice)
        if BUDGETS.nodes_a_playout and is_late and not self.is_open_ending:
            solver, nodes = Solver(self.actor), playouts * BUDGETS.nodes_a_playout
            runner.solve_endings(solver, nodes, NODES_AN_ENDING, BUDGETS.solver_depth)
        return runner

    def _blended(self, estimates: list[Estimate]) -> Iterator[Estimate]:
        """Mix each estimate with the actor's score, which weighs more if the error is large."""
        scores, leader = self.actor_scores([estimate.move for estimate in estimates]), estimates[0]
        for estimate in estimates:
            if not {estimate.move, leader.move} <= set(self.sensible):
                yield estimate  # the actor has never learnt such a move
                continue
            trust = self.actor_error**2 / (self.actor_error**2 + estimate.error**2)
            actors = leader.score + scores[estimate.move] - scores[leader.move]
            score = trust * estimate.score + (1 - trust) * min(max(actors, 0.0), 1.0)
            yield replace(estimate, score=score, error=estimate.error * sqrt(trust))

    def _ranked(self, estimates: Iterable[Estimate]) -> list[Estimate]:
        """Best first. Interchangeable moves all get the estimate of the best of them."""
        ranked, shared = best_first(estimates), []
        for own in ranked:
            alike = (e for e in ranked if are_interchangeable(self.view, own.move, e.move))
            shared.append(replace(next(alike, own), move=own.move))
        return best_first(shared)

    def pick(self, estimates: Sequence[Estimate]) -> AnyMove:
        """The best move, given the estimates best first, or a more natural one that is as good."""
        rated, best = {estimate.move: estimate for estimate in estimates}, estimates[0]
        tie = TIE_WITH_A_TAKE if isinstance(best.move, Take) else TIE
        for move in more_natural(self.view, best.move, rated):
            gap, error = best.score - rated[move].score, max(best.error, rated[move].error)
            looks_odd = gap <= ERRORS_TO_LOOK_ODD * error and is_odd_beside(
                self.view, best.move, move
            )
            if gap <= tie or looks_odd:
                return move
        return best.move
