"""Reasons for three players or more, and for teams."""

from collections.abc import Iterator

from durak.coach.contrast import Claim, Contrast
from durak.coach.narration import how_attack_ends
from durak.coach.reasons.attack import is_taken_more_often, why_it_is_harder
from durak.coach.reasons.ending import race_to_go_out
from durak.engine import HAND_SIZE, Rank
from durak.search.heuristics import matching_cards
from durak.text import later, tr


def not_last(pair: Contrast) -> Iterator[Claim]:
    if len(pair.view.active) > 2:
        yield from _sheds_more(pair)
        yield from race_to_go_out(pair)


def _sheds_more(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if view.talon_size:
        return
    if len(pair.cards) == len(view.hand) > len(pair.other_cards):
        yield Claim(9.5, tr("this empties your hand, and with no talon that is how you get out"))
    elif pair.is_attack and len(pair.other_cards) < len(pair.cards) >= len(matching_cards(view)):
        text = later("with the talon gone it is a race to get out, and every card shed counts")
        yield Claim(2.7, tr(text))


def next_attacker(pair: Contrast) -> Iterator[Claim]:
    view, target = pair.view, pair.view.bout.roles.next_defender
    if len(view.active) == 2 or not pair.is_attack or view.taken:
        return
    attacked = pair.odds(lambda bout: bout.next_roles and not pair.is_rival(bout.next_roles[1]))
    takes = pair.odds(lambda bout: bout.is_taken)
    if attacked.gain < 0 and takes.gain:
        end = how_attack_ends(pair, pair.other, is_taken=takes.gain < 0)
        text = pair.say(later("if you {other}, {end}"), end=end)
        more = tr("this way {end}", end=how_attack_ends(pair, pair.plan, is_taken=takes.gain > 0))
        yield Claim(attacked.weight - 0.3, text, more, attacked.example)
    stays_in = view.talon_size > HAND_SIZE or len(view.hand) > len(pair.cards)
    if pair.throws_more and not pair.is_rival(target) and takes.gain > 0 and stays_in:
        if target == view.seat:
            text = later("if this makes {name} take, you lead next instead of being attacked")
        else:
            text = later("if this makes {name} take, your partner leads instead of being attacked")
        yield Claim(4.2, pair.say(text), why_it_is_harder(pair), attacked.example)
        yield from (
            claim._replace(weight=claim.weight + 0.1) for claim in is_taken_more_often(pair)
        )
    strong = [card for card in pair.kept if card.suit == view.trumps or card.rank >= Rank.JACK]
    has_more = view.hand_sizes[view.defender] > len(view.open_cards) + len(pair.cards)
    defender_stays = has_more or view.talon_size > 2 * HAND_SIZE
    may_hold_out = defender_stays and all(map(pair.answers_to, [*view.open_cards, *pair.cards]))
    if target == view.seat and strong and may_hold_out and not (pair.shed or pair.is_lead):
        text = later("if {name} beats this off, you are attacked next, so keep {strong} for that")
        yield Claim(3.1, pair.say(text, strong=strong))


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
    if len(own) <= len(others) or len(pair.trumps_in(pair.other_cards)) > len(
        pair.trumps_in(pair.cards)
    ):
        return
    partners = [seat for seat in view.throwers if seat != view.seat]
    thrown = pair.odds(lambda bout: any(c in own for s in partners for c in bout.cards_of(s)))
    if thrown.gain > 0 and thrown.better >= 0.5:
        text = later("your partner is known to hold {own}, and can throw in on this lead")
        yield Claim(4.5, pair.say(text, own=own), example=thrown.example)
