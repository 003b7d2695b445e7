"""Reasons for the defender."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from durak.coach.contrast import Claim, Contrast, Odds
from durak.engine import Card, Cover, Show, Transfer
from durak.search.forecast import PlayedBout
from durak.search.heuristics import full_defence
from durak.text import later, tr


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
    text = pair.say(text, inviting=inviting, invited=invited)
    yield _with_its_cost(pair, Claim(3.4, text), invited)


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
            yield _with_its_cost(pair, Claim(5, pair.say(text, seat, known=known)), known)
    yield from _fails_more_often(pair)
    if len(invited) <= len(risked) or len(pair.shed) > 1 or len(pair.kept) > 1:
        return
    if risked:
        text = later("only {risked} can be thrown in on {shed}, but {invited} on {kept}")
        text = pair.say(text, risked=risked, invited=invited)
        yield _with_its_cost(pair, Claim(1.9, text), invited)
    elif pair.shed and pair.shed[0].rank not in view.bout.ranks | {card.rank for card in own}:
        text = later("no attacker can match {shed}, while {kept} could bring in {invited}")
        yield _with_its_cost(pair, Claim(3.3, pair.say(text, invited=invited)), invited)


def _with_its_cost(pair: Contrast, claim: Claim, invited: list[Card]) -> Claim:
    """Hold a claim that cards can be thrown in to the lines. It is a cause only if they are."""
    thrown = pair.odds(lambda bout: any(c in invited for a in bout.attacks for c in a.move.played))
    if thrown.gain >= 0:
        return claim._replace(weight=min(claim.weight, 2.9))
    takes, trumps = _takes(pair), _trumps_or_takes(pair)
    if takes.gain < 0:
        more = pair.say(
            later("you would then end up taking {that}, but this way {this}"), **takes.words
        )
        weight = max(claim.weight, takes.weight + 0.1)
        return Claim(weight, claim.text, more, takes.example)
    if trumps.gain < 0:
        more = pair.say(
            later("a throw-in then costs you a trump or a take {that}, but this way {this}"),
            **trumps.words,
        )
        return Claim(max(claim.weight, trumps.weight), claim.text, more, trumps.example)
    return claim._replace(example=thrown.example)


def _takes(pair: Contrast) -> Odds:
    """How often the player begins to cover, and then takes after all."""
    seat = pair.view.seat
    return pair.odds(lambda bout: bout.is_taken and bout.defender == seat and bout.covers)


def _trumps_or_takes(pair: Contrast) -> Odds:
    return pair.odds(lambda bout: bout.is_taken or _trumped_throw_ins(pair, bout))


def _trumped_throw_ins(pair: Contrast, bout: PlayedBout) -> list[Card]:
    covers = (cover for cover in bout.covers if cover.target not in pair.view.open_cards)
    return [cover.target for cover in covers if pair.trumps_in([cover.card])]


def _fails_more_often(pair: Contrast) -> Iterator[Claim]:
    """A throw-in makes the player take, or spend a trump, more often after the worse covers."""
    takes, trumps = _takes(pair), _trumps_or_takes(pair)
    if takes.gain < 0 and (thrown := _harmful_throw_in(pair, lambda bout: bout.unbeaten)):
        threat = _threat(pair, thrown)
        text = pair.say(later("{threat}, and you take {that}"), threat=threat, **takes.words)
        more = pair.say(later("this way, {this}"), **takes.words)
        defence = full_defence(pair.view, pair.hand_without(pair.cards), thrown) or ()
        if spared := [cover.card for cover in defence if cover.card in pair.kept]:
            more = pair.say(later("this way you keep {spared} for that"), spared=spared)
        yield Claim(takes.weight, text, more, takes.example)
    if trumps.gain < 0 and len(pair.trumps_in(pair.cards)) <= len(pair.trumps_in(pair.other_cards)):
        more = later("a throw-in then costs you a trump or a take {that}, but this way {this}")
        if thrown := _harmful_throw_in(pair, lambda bout: _trumped_throw_ins(pair, bout)):
            more = pair.say(more, **trumps.words)
            yield Claim(trumps.weight - 1, _threat(pair, thrown), more, trumps.example)


def _harmful_throw_in(pair: Contrast, harm: Callable[[PlayedBout], Iterable[Card]]) -> list[Card]:
    """The cards of the rank that most often harms the worse defence, and the better one less.

    If some of them are known to be in one hand, it is only those.
    """
    view = pair.view
    seen = [c for line in pair.lines[1] for c in harm(line.bouts[0]) if c not in view.open_cards]
    own, others = (
        view.bout.ranks | {card.rank for card in cards} for cards in (pair.cards, pair.other_cards)
    )

    for rank, _ in Counter(card.rank for card in seen if card.rank in others).most_common():
        alike = {card for card in seen if card.rank == rank}
        known = max((alike & pair.memory.held[seat] for seat in view.throwers), key=len)
        thrown = sorted(known or alike)
        if pair.takes or rank not in own:
            return thrown
        for some in (thrown, *([card] for card in thrown)):
            if pair.trumps_to_beat(some, pair.cards) < pair.trumps_to_beat(some, pair.other_cards):
                return some
    return []


def _threat(pair: Contrast, cards: list[Card]) -> str:
    """Who may throw those cards in on the worse defence, and what would beat them."""
    view, left = pair.view, pair.hand_without(pair.other_cards)
    seat = max(view.throwers, key=lambda seat: cards[0] in pair.memory.held[seat])
    if cards[0] in pair.memory.held[seat]:
        text = later("if you {other}, {name} can throw in the known {thrown}")
    elif len(view.throwers) == 1:
        text = later("if you {other}, {name} may throw in {thrown}")
    else:
        text = later("if you {other}, they may throw in {thrown}")
    threat = pair.say(text, seat, thrown=cards)
    answers = [answer for card in cards for answer in pair.beaters(card, left)]
    if not answers:
        return tr("{threat}, which you cannot beat", threat=threat)
    if full_defence(view, left, cards) is None:
        return tr("{threat}, more than you can beat", threat=threat)
    if not pair.plain_in(answers):
        return tr("{threat}, which you can only trump", threat=threat)
    return threat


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
    hand, fails = pair.hand_without(pair.other_cards), _takes(pair)
    ranks = view.bout.ranks | {card.rank for card in pair.other_cards}
    for seat in view.throwers:
        known = sorted(card for card in pair.memory.held[seat] if card.rank in ranks)
        if full_defence(view, hand, known[: view.bout.room]) is None:
            text = later(
                "{name} is known to hold {known}, and could make you take anyway if you {other}"
            )
            text = pair.say(text, seat, known=known[: view.bout.room])
            yield Claim(6.8, text, example=fails.example) if fails.worse > 0.5 else Claim(3.7, text)
    if fails.worse >= 0.35 and (thrown := _harmful_throw_in(pair, lambda bout: bout.unbeaten)):
        text = later("{threat}, and you end up taking a bigger heap {that}")
        text = pair.say(text, threat=_threat(pair, thrown), **fails.words)
        yield Claim(1.5 + 5 * fails.worse, text, example=fails.example)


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
        text = later(
            "it is worth trumping with {trumps} not to pick up the table and lose your lead"
        )
    elif heap > 2:
        text = later("a take would cost you your lead, and add the whole table to your hand")
    elif trumps:
        text = later(
            "it is worth trumping with {trumps} to keep your lead, which a take would lose"
        )
    elif len(view.active) == 2:
        text = later("beat it off and you lead next; take, and {name} attacks you again")
    else:
        text = later("beat it off and you lead next; take, and you miss your turn")
    yield Claim(2.5, pair.say(text, view.leader, trumps=trumps))
