"""Principles for three players or more, and for teams."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from durak.coach.principles.principle import Claim, Setup, principle
from durak.engine import Rank
from durak.engine.seats import assign_roles
from durak.search.heuristics import matching_cards
from durak.text import later, tr

if TYPE_CHECKING:
    from durak.coach.contrast import Contrast


@principle(
    "not-last",
    later("Get out, and don't be last"),
    later(
        "Once the talon is gone, shed all that you can and get out. At a full table you need "
        "only be out before one other player. So load whoever holds the most cards, and do not "
        "help a short hand to go out."
    ),
    Setup(
        "7C 7D 9S / 8C 8D 6S 6D 10S JD QS KS / JS QD AH",
        moves="attack 7C, take",
    ),
)
def not_last(pair: Contrast) -> Iterator[Claim]:
    if len(pair.view.active) == 2:
        return
    yield from _loads_the_longest_hand(pair)
    if not pair.view.talon_size:
        yield from _sheds_more(pair)
        yield from _goes_out_more_often(pair)
        yield from _keeps_the_defender_in(pair)


def _loads_the_longest_hand(pair: Contrast) -> Iterator[Claim]:
    view, sizes = pair.view, pair.view.hand_sizes
    is_longest = all(sizes[view.defender] > sizes[s] for s in view.active if s != view.defender)
    if pair.throws_more and is_longest and not (view.rules.teams or pair.trumps_in(pair.shed)):
        text = later("{name} has the most cards; load one player, as you need only not be last")
        yield Claim(3, pair.say(text))


def _sheds_more(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if len(pair.cards) == len(view.hand) > len(pair.other_cards):
        yield Claim(7, tr("this empties your hand, and with no talon that is how you get out"))
    elif pair.is_attack and len(pair.other_cards) < len(pair.cards) >= len(matching_cards(view)):
        text = later("with the talon gone it is a race to get out, and every card shed counts")
        yield Claim(2.7, tr(text))


def _goes_out_more_often(pair: Contrast) -> Iterator[Claim]:
    out = pair.shares(lambda line: pair.view.seat in line.out)
    can_follow = pair.is_lead and not pair.kept  # what the other lead holds back can be thrown in
    if out.gain > 0 and not can_follow:
        text = later("you go out in this bout {this}; if you {other}, {that}")
        if pair.kept:
            text = later(
                "keep {kept} for last, and you go out in this bout {this}; otherwise, {that}"
            )
        yield Claim(2 + 5 * out.gain, pair.say(text, **out.words))


def _keeps_the_defender_in(pair: Contrast) -> Iterator[Claim]:
    defender = pair.view.defender
    escapes = pair.shares(lambda line: defender in line.out)
    leads_last_card = not pair.cards and pair.view.hand_sizes[defender] == 1  # and goes out anyway
    if pair.is_attack and escapes.gain < 0 and not leads_last_card:
        text = later("do not help {name} out, who goes out {that} if you {other}")
        if pair.shed:
            text = later("{name} beats {kept} and goes out {that}; this way, {this}")
        yield Claim(2 - 4 * escapes.gain, pair.say(text, **escapes.words))


@principle(
    "next-attacker",
    later("Mind who attacks next"),
    later(
        "Look at who leads next before you end an attack. A defender who beats it off leads at "
        "the next player, and one who takes is skipped. If that next player is you or your "
        "partner, either make the defender take or keep enough to defend with. If you sit one "
        "further on, it is a take that brings the attack to you."
    ),
    Setup(
        "6C 7S 8S 9S JS QH / 10C 7D 8D 9C JC QC / 10S 7C KS KC AD KH",
        talon=10,
        moves="attack 6C, cover 6C 10C, pass",
        known="7D 8D 9C JC",
    ),
)
def next_attacker(pair: Contrast) -> Iterator[Claim]:
    view, target = pair.view, pair.view.bout.roles.next_defender
    if len(view.active) == 2 or not pair.is_attack or view.taken:
        return
    if not view.rules.same_side(target, view.seat):
        is_next_but_one = assign_roles(view.rules, view.active, target).defender == view.seat
        if is_next_but_one and pair.shares(lambda line: line.taker == view.defender).gain < 0:
            text = later("let {name} beat this off, as after a take the next attack comes at you")
            yield Claim(2.1, pair.say(text))
        return
    if pair.throws_more and pair.shares(lambda line: line.taker == view.defender).gain > 0:
        if target == view.seat:
            text = later("if this makes {name} take, you lead next instead of being attacked")
        else:
            text = later("if this makes {name} take, your partner leads instead of being attacked")
        yield Claim(4.2, pair.say(text))
    strong = [card for card in pair.kept if card.suit == view.trumps or card.rank >= Rank.JACK]
    stays_in = view.talon_size or view.hand_sizes[view.defender] > len(pair.cards)
    if target == view.seat and strong and stays_in and not pair.shed:
        text = later("if {name} beats this off, you are attacked next, so keep {strong} for that")
        yield Claim(3.1, pair.say(text, strong=strong))


@principle(
    "partners-ranks",
    later("Lead your partner's ranks"),
    later(
        "In teams, lead a rank that your partner is known to hold. They can then throw in, so "
        "one lead sheds cards from both hands, and the defender has more to beat. Remember what "
        "your partner picks up."
    ),
    Setup(
        "7C 8D QS KC AD QH / 6D 9S 10C JD KS 7H / 8C 8S 10D JS AC KH / 6S 9C 9D JC QD 8H",
        talon=8,
        known="8C 8S",
        teams=True,
    ),
)
def partners_ranks(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if not (view.rules.teams and pair.is_lead and view.limit > len(pair.cards)):
        return
    held = [card for s in view.throwers if s != view.seat for card in pair.memory.held[s]]
    spare = sorted(pair.plain_in(held) if view.talon_size else held)
    own, others = (
        [card for card in spare if card.rank == cards[0].rank]
        for cards in (pair.cards, pair.other_cards)
    )
    if len(own) > len(others):
        text = later("your partner is known to hold {own}, and can throw in on this lead")
        yield Claim(4.5, pair.say(text, own=own))
