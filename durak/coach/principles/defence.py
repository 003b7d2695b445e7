"""Principles for the defender."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from durak.coach.principles.principle import Claim, Setup, principle
from durak.engine import Cover, Show, Transfer
from durak.search.heuristics import full_defence
from durak.text import later

if TYPE_CHECKING:
    from durak.coach.contrast import Contrast


@principle(
    "no-new-rank",
    later("Add no new rank"),
    later(
        "Cover with a rank that is on the table already, or with cards of one rank. Only ranks on "
        "the table can be thrown in, so each new one invites more cards. It is often worth a "
        "higher card to add none."
    ),
    Setup(
        "6C 6D 7S 8S QS QD / JC JD 10D 9S AS 7H",
        talon=20,
        moves="attack 6C, cover 6C JC, attack 6D",
    ),
)
def no_new_rank(pair: Contrast) -> Iterator[Claim]:
    if not pair.both_cover:
        return
    new, other_new = (
        {card.rank for card in cards} - pair.view.bout.ranks
        for cards in (pair.cards, pair.other_cards)
    )
    invited = [card for card in pair.lets_in(pair.other_cards) if card.rank not in new]
    if not invited or len(new) >= len(other_new):
        return
    if not new:
        text = later("this adds no new rank, while {inviting} could bring in {invited}")
    else:
        text = later("this adds fewer new ranks, while {inviting} could bring in {invited}")
    inviting = next(card for card in pair.other_cards if card.rank == invited[0].rank)
    invited = [card for card in invited if card.rank == inviting.rank]
    yield Claim(3.4, pair.say(text, inviting=inviting, invited=invited))


@principle(
    "scarce-ranks",
    later("Cover with scarce ranks"),
    later(
        "Cover with a rank that the attackers are unlikely to hold. The safest is one whose other "
        "cards are discarded or in your own hand. The worst is one that you saw an attacker pick "
        "up."
    ),
    Setup(
        "8C 9D 9S 7S 8H JS / 9C 10C KD 7C QH 6D",
        talon=16,
        moves="attack 8C",
        known="9D 9S",
        trump_card="7H",
    ),
)
def scarce_ranks(pair: Contrast) -> Iterator[Claim]:
    if not pair.both_cover:
        return
    view, own, others = pair.view, pair.lets_in(pair.cards), pair.lets_in(pair.other_cards)
    invited, risked = [c for c in others if c not in own], [c for c in own if c not in others]
    for seat in view.throwers:
        known = [card for card in invited if card in pair.memory.held[seat]]
        if known and not any(card in pair.memory.held[s] for s in view.throwers for card in risked):
            hand = pair.hand_without(pair.other_cards)
            if full_defence(view, hand, known[: view.bout.room]) is None:
                text = later(
                    "{name} is known to hold {known}, and can make you take if you {other}"
                )
            else:
                text = later("{name} is known to hold {known} to throw in if you {other}")
            yield Claim(5, pair.say(text, seat, known=known))
    if len(invited) <= len(risked) or len(pair.shed) > 1 or len(pair.kept) > 1:
        return
    if risked:
        text = later("only {risked} can be thrown in on {shed}, but {invited} on {kept}")
        yield Claim(1.9, pair.say(text, risked=risked, invited=invited))
    elif pair.shed and pair.shed[0].rank not in view.bout.ranks | {card.rank for card in own}:
        text = later("no attacker can match {shed}, while {kept} could bring in {invited}")
        yield Claim(3.3, pair.say(text, invited=invited))


@principle(
    "take-early",
    later("Take early or not at all"),
    later(
        "If the defence is going to fail, take at once. Every cover shows a new rank and brings "
        "more cards, and in the end you pick up all of them. Before the first cover, ask what "
        "can still be thrown in."
    ),
    Setup("7C 7D QD QS 8S 8H / QC 6C 6D 9S KS JS", talon=16, moves="attack 7C 7D"),
)
def take_early(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if not isinstance(pair.other[0], Cover) or pair.other_takes:
        return
    if len(pair.other) < len(view.open_cards):
        if pair.takes and full_defence(view, view.hand, view.open_cards) is None:
            text = later("you cannot beat every card, and covering some only shows more ranks")
        else:
            text = later("if you {other}, you cannot beat the rest, and take it all back")
        yield Claim(8, pair.say(text))
        return
    if not pair.takes:
        return
    hand = pair.hand_without(pair.other_cards)
    ranks = view.bout.ranks | {card.rank for card in pair.other_cards}
    for seat in view.throwers:
        known = sorted(card for card in pair.memory.held[seat] if card.rank in ranks)
        if full_defence(view, hand, known[: view.bout.room]) is None:
            text = later(
                "{name} is known to hold {known}, and could make you take anyway if you {other}"
            )
            yield Claim(6, pair.say(text, seat, known=known[: view.bout.room]))
    fails = pair.shares(lambda line: line.taker == view.seat)
    if fails.worse >= 0.35 and pair.lets_in(pair.other_cards):
        text = later("if you {other}, more is thrown in, and {that} you take a bigger heap")
        # With trumps in hand the later take may be by choice, and the trumps are the real cost.
        weight = 2 if pair.trumps_in(pair.other_cards) else 1 + 4.5 * fails.worse
        yield Claim(weight, pair.say(text, **fails.words))


@principle(
    "keep-the-lead",
    later("Fight for the lead"),
    later(
        "Do not take what you can beat off or pass on at a fair price. A take fills your hand "
        "and costs you your turn to lead, which is your chance to shed low cards. That is often "
        "worth a small trump, above all when the talon is short."
    ),
    Setup("8C 7D 9S JS QD 7H / 10C 6D KS 7S KD AS", talon=12, moves="attack 8C"),
)
def keep_the_lead(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if isinstance(pair.plan[0], Transfer | Show) and not isinstance(pair.other[0], Transfer | Show):
        text = later("a transfer makes {name} defend in your place, and you pick up nothing now")
        yield Claim(3, pair.say(text, view.bout.roles.next_defender))
    if not (pair.other_takes and isinstance(pair.plan[-1], Cover)):
        return
    heap, trumps = len(view.bout.cards), pair.trumps_in(pair.cards)
    if not view.talon_size:
        text = later("with the talon gone, every card that you take is one more to get rid of")
    elif heap > 2 and trumps:
        text = later("it is worth a trump not to pick up the whole table and lose your lead")
    elif heap > 2:
        text = later("a take would cost you your lead, and add the whole table to your hand")
    elif trumps:
        text = later("it is worth a trump to keep your turn to lead, which a take would lose")
    elif len(view.active) == 2:
        text = later("beat it off and you lead next; take, and {name} attacks you again")
    else:
        text = later("beat it off and you lead next; take, and you miss your turn")
    yield Claim(2.5, pair.say(text, view.leader))
