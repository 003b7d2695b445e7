"""Why one plan is better than another: what each principle can claim for it."""

from durak.coach.reasons import attack, defence, ending, hand, table

CLAIMS = {
    "low-cards": hand.low_cards,
    "pairs": hand.pairs,
    "keep-guards": hand.keep_guards,
    "throw-in": attack.throw_in,
    "weak-spot": attack.weak_spot,
    "no-new-rank": defence.no_new_rank,
    "scarce-ranks": defence.scarce_ranks,
    "take-early": defence.take_early,
    "keep-the-lead": defence.keep_the_lead,
    "save-trumps": hand.save_trumps,
    "last-draw": ending.draws_the_trump,
    "plan-the-ending": ending.plan_the_ending,
    "not-last": table.not_last,
    "next-attacker": table.next_attacker,
    "partners-ranks": table.partners_ranks,
}
"""By a principle's name, the function that yields its claims about a `Contrast`."""
