"""Rank the moves of the player to move, and say what to play and why."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from durak.background import Expired, never
from durak.bots import master
from durak.coach.contrast import Claim, Contrast
from durak.coach.grades import Grade, grade_of
from durak.coach.narration import tell_example
from durak.coach.options import SEED, Option, even_share, rate_options, shifted_to
from durak.coach.plans import (
    Plan,
    alternative_name,
    alternatives,
    before_last_cover,
    instruction,
    plan_from,
    plan_name,
)
from durak.coach.principles import PRINCIPLES, Principle
from durak.coach.reasons.lost_ending import explain_lost_ending
from durak.engine import AnyMove, Attack, Cover, Played, Take, View
from durak.search.ending import DRAW, LOSS, WIN, Ending, full_budget
from durak.search.forecast import Line
from durak.search.heuristics import MOST_MOVES, MOST_TO_SOLVE, other_throw_ins
from durak.search.kernel import COMPILED
from durak.search.knowledge import is_open_ending
from durak.search.monte_carlo import Search
from durak.search.natural import more_natural
from durak.text import later, tr
from durak.text.words import move_name, percent, sentence, short_move_name

PLAYOUTS = 4 * master.PLAYOUTS // 3
HEADLINE_WIDTH = 146
"""What is sure to fit two lines of 78 columns, wherever they break."""
HEAD_START = 1
"""Added to a rule of thumb's weight in a hint, and taken from it in a review."""
CONCRETE = 3.6
"""A claim as heavy as this counts the cards of the position, and is more than a rule of thumb."""
RULE_OF_THUMB = 3
"""The least weight for a claim with no example, when the advice goes against the natural move."""


class Explanation(NamedTuple):
    claim: Claim
    pair: Contrast
    """The plans that the claim compares."""
    principle: Principle | None = None


@dataclass(frozen=True)
class Advice:
    """The rated moves of one view. Reasons, plans and lines search again, so use a thread."""

    view: View
    options: tuple[Option, ...]
    """Best first. Moves that are as good have the same chance, and the natural one leads."""
    names: Sequence[str] = field(default=(), compare=False)
    begun: Plan = ()
    """What is left of the coach's own plan, if the player has begun it."""
    _plans: dict[AnyMove, Plan] = field(default_factory=dict, init=False, compare=False)
    _explanations: dict[AnyMove | None, Explanation] = field(
        default_factory=dict, init=False, compare=False
    )

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def too_close(self) -> bool:
        """Another move is as good. To play more or fewer cards of one rank is no other move."""
        equal = (option.move for option in self.options[1:] if option.chance == self.best.chance)
        return not self.best.certain and not all(map(self._is_variant, equal))

    @cached_property
    def is_solved(self) -> bool:
        """The value of the position is proved: a move wins, or every move has its exact score."""
        if not (self.best.certain and is_open_ending(self.view)):
            return False
        all_are_listed = not self.view.has_more_moves_than(MOST_TO_SOLVE)
        return self.best.chance == WIN or (all_are_listed and all(o.certain for o in self.options))

    def option(self, move: AnyMove) -> Option:
        """The move's rating. A legal move that is not among the options is searched now."""
        for option in self.options:
            if option.move == move:
                return option
        return advise(self.view, also=move).option(move)

    def loss(self, move: AnyMove) -> float:
        """The best move's chance minus this one's."""
        return round(max(self.best.chance - self.option(move).chance, 0.0), 2)

    def grade(self, move: AnyMove) -> Grade:
        return grade_of(self.loss(move))

    def outlook(self, move: AnyMove) -> str:
        """The move's chance in per cent, or a word if it is proved."""
        option = self.option(move)
        if not option.certain:
            return percent(option.chance)
        if not is_open_ending(self.view):
            return tr("safe")
        return {WIN: tr("wins"), DRAW: tr("draws"), LOSS: tr("loses")}[option.chance]

    def line(self, move: AnyMove | None = None, expired: Expired = never) -> tuple[Played, ...]:
        """Best play to the end, after the move or the best one. Nothing, unless that is solved."""
        option = self.option(move or self.best.move)
        if not (option.certain and is_open_ending(self.view)):
            return ()
        return Ending(Search(self.view, SEED, expired), full_budget(self.view)).line(option.move)

    def plan(self, expired: Expired = never) -> Plan:
        """The best move, and if it is a cover, the rest of that defence."""
        return self.begun or self._plan_from(self.best, expired)

    def reason(self, instead_of: AnyMove | None = None, expired: Expired = never) -> str:
        """Why the best move is better than the one given, or than the most tempting other."""
        claim = self._explanation(instead_of, expired).claim
        return f"{claim.text}; {claim.more}" if claim.more else claim.text

    def principle(
        self, instead_of: AnyMove | None = None, expired: Expired = never
    ) -> Principle | None:
        """What that reason rests on. Once either has been asked for, the other is at hand."""
        return self._explanation(instead_of, expired).principle

    def example(self, instead_of: AnyMove | None, expired: Expired) -> tuple[Line, str]:
        """A line that ends where the reason's cause comes about, and what to say there."""
        claim, pair, principle = self._explanation(instead_of, expired)
        line = claim.example or pair.typical_example()
        remark = self.reason(instead_of, expired) if principle else ""
        is_proved = self.is_solved and not line.bouts[-1].next_roles
        if is_proved and claim.example:
            remark = claim.more  # the line has told the reason's first half
        outcome = sentence(tell_example(pair, line, is_proved))
        return line, " ".join(
            filter(None, (outcome, self._sure_result, remark and sentence(remark)))
        )

    def headline(self, expired: Expired = never) -> str:
        """The plan and its reason, then a certain result. The reason is cut short to fit."""
        order = instruction(self.plan(expired), self.view)
        claim = self._explanation(None, expired).claim
        reasons = self.reason(None, expired), claim.text, claim.brief or claim.text
        texts = (f"{order}: {reason}. {self._sure_result}".strip() for reason in reasons)
        fitting = (text for text in texts if len(text) <= HEADLINE_WIDTH)
        return next(fitting, f"{order}: {reasons[-1]}.")

    def why_not(self, move: AnyMove, expired: Expired = never) -> str:
        """The move's chance, and what goes wrong after it."""
        name, outlook = move_name(move, self.view), self.outlook(move)
        is_certain = self.option(move).certain
        if move in self.plan(expired) and not self.loss(move):
            reason = self.reason(None, expired)
            text = tr(
                "{move} ({outlook}) is best: {reason}", move=name, outlook=outlook, reason=reason
            )
        elif not self.loss(move):
            text = tr(
                "{move} ({outlook}) loses nothing, though the coach would {best}: {reason}",
                move=name,
                outlook=outlook,
                best=alternative_name(self.plan(expired), self.view),
                reason=self.reason(move, expired),
            )
        else:
            text = tr(
                "{grade} ({outlook}). Better: {better} ({best}): {reason}",
                grade=self.grade(move).title,
                outlook=outlook if is_certain else tr("leaves {chance}", chance=outlook),
                better=plan_name(self.plan(expired), self.view),
                best=self.outlook(self.best.move),
                reason=self.reason(move, expired),
            )
        return sentence(text)

    def ranking(self, most: int = 3) -> str:
        listed = " · ".join(
            f"{short_move_name(option.move, self.view)} ({self.outlook(option.move)})"
            for option in self.options[:most]
        )
        return f"{self.scale()}: {listed}"

    def scale(self) -> str:
        """What the outlooks mean. The even share is added to a chance that only looks good."""
        if self.is_solved:
            return tr("With best play")
        even = even_share(self.view)
        if self.best.certain or not 0.5 < self.best.chance < even:
            return tr("Chance not to lose")
        return tr("Chance not to lose (even is {even})", even=percent(even))

    @property
    def _sure_result(self) -> str:
        """The words "You cannot lose." if the best move is a proved win, or else nothing."""
        is_sure = self.best.certain and self.best.chance == WIN and self.view.has_choice
        return tr("You cannot lose.") if is_sure else ""

    def _is_variant(self, move: AnyMove) -> bool:
        """It attacks with the same rank as the best move does."""
        ranks = {card.rank for card in (*move.played, *self.best.move.played)}
        return isinstance(move, Attack) and isinstance(self.best.move, Attack) and len(ranks) == 1

    def _plan_from(self, option: Option, expired: Expired) -> Plan:
        if option.move not in self._plans:
            self._plans[option.move] = plan_from(option, Search(self.view, SEED, expired))
        return self._plans[option.move]

    def _explanation(self, instead_of: AnyMove | None, expired: Expired) -> Explanation:
        if instead_of == self.best.move:
            instead_of = None
        if instead_of not in self._explanations:
            self._explanations[instead_of] = self._explain(instead_of, expired)
        return self._explanations[instead_of]

    def _explain(self, instead_of: AnyMove | None, expired: Expired) -> Explanation:
        view, plan = self.view, self.plan(expired)
        search = Search(view, SEED, expired)
        is_safe = self.best.certain and self.best.chance == WIN
        pairs = [
            Contrast(search, plan, other, self.names, is_safe=is_safe)
            for other in self._others(instead_of, expired) or [plan]
        ]
        if not view.has_choice:
            return Explanation(Claim(0, tr("it is your only move")), pairs[0])
        if self.is_solved and self.best.chance == LOSS:
            return Explanation(explain_lost_ending(pairs[0], self.line(None, expired)), pairs[0])
        for pair in pairs:
            if found := self._heaviest_claim(pair, is_hint=instead_of is None):
                return found
            if self._is_surprising(pair):
                break  # what speaks against another move would dodge the question
        if self.best.certain:
            text = later("it holds against anything that the others can play")
        elif self._is_clearly_worse(pair.other):
            text = later("no single cause stands out, but you lose more often if you {other}")
        else:
            text = later("it is a close choice, and no simple rule decides it")
        return Explanation(Claim(0, pair.say(text)), pair)

    def _others(self, instead_of: AnyMove | None, expired: Expired) -> list[Plan]:
        """The plans to compare the best one with. A take must beat the best way to defend."""
        if instead_of:
            return [self._plan_from(self.option(instead_of), expired)]
        if self.best.move == Take() and self.options[1:]:
            return [self._plan_from(self.options[1], expired)]
        return alternatives(self.plan(expired), self.options, self.view)

    def _heaviest_claim(self, pair: Contrast, is_hint: bool) -> Explanation | None:
        found = [
            Explanation(claim, pair, each) for each in PRINCIPLES for claim in each.claims(pair)
        ]
        if self._is_surprising(pair):
            found = [e for e in found if e.claim.example or e.claim.weight >= RULE_OF_THUMB]
        is_natural = not more_natural(self.view, pair.plan[0], pair.other[:1])

        def weight(each: Explanation) -> float:
            """A hint for the natural move favours a rule of thumb, and a review a cause."""
            if each.claim.example:
                return each.claim.weight
            if is_hint:
                return each.claim.weight + (HEAD_START if is_natural else 0)
            return each.claim.weight - (HEAD_START if each.claim.weight < CONCRETE else 0)

        return max(found, key=weight, default=None)

    def _is_surprising(self, pair: Contrast) -> bool:
        """The other plan is the more natural, and yet clearly worse."""
        other_is_natural = bool(more_natural(self.view, pair.plan[0], pair.other[:1]))
        return other_is_natural and self._is_clearly_worse(pair.other)

    def _is_clearly_worse(self, plan: Plan) -> bool:
        rated = (option.move for option in self.options if option.move == plan[0])
        return any(self.grade(move) >= Grade.INACCURACY for move in rated)


def roughness() -> str:
    """A warning to show beside advice, or nothing."""
    return "" if COMPILED else tr("Rough advice: the compiled kernel is missing.")


def advise(
    view: View,
    expired: Expired = never,
    *,
    names: Sequence[str] = (),
    also: AnyMove | None = None,
    every: bool = False,
    playouts: int = PLAYOUTS,
) -> Advice:
    """Rate the sensible moves, and `also`. With `every`, rate all legal ones, within reason.

    `names` are the players', by seat, for the reasons to use.
    """
    others = [also] if also else []
    if is_open_ending(view):
        others += other_throw_ins(view, ())
    if every and not view.has_more_moves_than(MOST_MOVES):
        others += view.legal_moves
    advice = Advice(view, rate_options(view, others, playouts, expired), names)
    earlier = before_last_cover(view)
    if earlier is None or expired():
        return advice
    return _continue_plan(
        advice, advise(earlier.view, expired, playouts=playouts), earlier.cover, expired
    )


def _continue_plan(advice: Advice, earlier: Advice, cover: Cover, expired: Expired) -> Advice:
    """If the cover was part of the earlier plan, put the rest of it first, at the same chance.

    Nothing has been seen since, so only a new proof can know better than the first search did.
    """
    plan, options = earlier.plan(expired), advice.options
    rest = tuple(move for move in plan if move != cover)
    if cover not in plan or not rest:
        return advice
    if not any(option.certain for option in (earlier.best, *options)):
        options = shifted_to(earlier.best.chance, options)
    best = options[0]
    if earlier.best.certain and earlier.best.chance >= best.chance:
        best = earlier.best
    elif best.certain and replace(best, move=rest[0]) not in options:
        return advice
    # Covers of one defence are worth the same in any order.
    planned = [o.move for o in options if o.move in rest[1:] and isinstance(o.move, Cover)]
    first = [replace(best, move=move) for move in (rest[0], *planned)]
    others = [option for option in options if option.move not in (rest[0], *planned)]
    return replace(advice, options=(*first, *others), begun=rest)
