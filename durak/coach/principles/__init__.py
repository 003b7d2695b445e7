"""The game's strategy as named principles. Hints, reviews, Progress and Help all use these."""

from durak.coach.principles import attack, defence, ending, hand, table
from durak.coach.principles.principle import Principle

PRINCIPLES = (
    hand.low_cards,
    hand.pairs,
    hand.keep_guards,
    attack.throw_in,
    attack.weak_spot,
    defence.no_new_rank,
    defence.scarce_ranks,
    defence.take_early,
    defence.keep_the_lead,
    hand.save_trumps,
    ending.last_draw,
    ending.plan_the_ending,
    table.not_last,
    table.next_attacker,
    table.partners_ranks,
)

__all__ = ["PRINCIPLES", "Principle"]
