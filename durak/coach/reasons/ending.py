"""Reasons for the last cards of the talon, and for the ending."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import groupby

from durak.coach.contrast import Claim, Contrast, Example, Odds, commonest, next_bout
from durak.coach.narration import how_attack_ends, opening_plan, tell_proof, who_leads
from durak.coach.plans import alternative_name
from durak.coach.reasons.attack import why_it_is_harder
from durak.engine import HAND_SIZE
from durak.search.forecast import Line, PlayedBout
from durak.text import later, tr


def last_draw(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if not 0 < view.talon_size <= 2 * HAND_SIZE:
        return
    draws = pair.odds(lambda bout: view.trump_card in bout.hand_of(view.seat))
    if draws.gain <= 0 or draws.better < 0.5:
        return
    if len(pair.cards) > len(pair.other_cards):
        text = later("playing more cards, you draw more, and get the face-up trump {card} {this}")
    else:
        text = later("you draw the talon's last card, the trump {card}, {this}")
    text = pair.say(text, card=view.trump_card, **draws.words)
    more = pair.say(later("if you {other}, {that}"), **draws.words)
    # Two defences spend as many cards, so the draw is only a side effect of their difference.
    weight = 1 if pair.both_cover else draws.weight - 0.5
    yield Claim(weight, text, more, draws.example)


def plan_the_ending(pair: Contrast) -> Iterator[Claim]:
    yield from _is_proved(pair)
    if len(pair.view.active) == 2:
        yield from race_to_go_out(pair)


def _is_proved(pair: Contrast) -> Iterator[Claim]:
    better, worse = pair.proofs
    refutation = ""
    if worse:
        other = alternative_name(opening_plan(pair, worse.line), pair.view)
        end = tell_proof(pair, worse)
        refutation = pair.say(later("if you {other}, {end}"), other=other, end=end)
    if better is None:
        return
    example = Example(better.line, None)
    if set(opening_plan(pair, better.line)) == set(pair.plan):
        yield Claim(10, tell_proof(pair, better), refutation, example)
    elif refutation:
        yield Claim(10, refutation)


def race_to_go_out(pair: Contrast) -> Iterator[Claim]:
    """The player goes out sooner after the better plan, or a rival after the worse."""
    if pair.view.talon_size <= HAND_SIZE:
        yield from _gets_out(pair)
        yield from _keeps_the_defender_in(pair)
        yield from _keeps_the_next_defender_in(pair)


def _after(bouts: int) -> Callable[[Line], PlayedBout]:
    """The moment when so many bouts have been played, or when a shorter line ends."""
    return lambda line: line.bouts[:bouts][-1]


def _gets_out(pair: Contrast) -> Iterator[Claim]:
    """The player plays their last card within a few bouts, and does not after the worse plan."""
    seat = pair.view.seat
    for bouts in range(1, 5):
        out = pair.odds(lambda bout: not bout.hand_of(seat), _after(bouts))
        if out.better >= 0.9 if pair.is_safe else out.gain > 0 and out.better >= 0.4:
            break
    else:
        return
    escapes = [line for line in pair.lines[0] if not _after(bouts)(line).hand_of(seat)]
    way = commonest(_way_out(pair, line) for line in escapes)
    if not way:
        return
    deal = next(
        at
        for at, line in enumerate(pair.lines[0])
        if line in escapes and _way_out(pair, line) == way
    )
    if pair.is_safe:
        text, weight = later("{way}, which empties your hand"), 9.0
    else:
        text, weight = later("{way}, and you go out {this}"), out.weight - 0.3 * bouts
    more = _instead_of_going_out(pair, out)
    text = pair.say(text, way=way, **out.words)
    yield Claim(weight, text, more if out.gain > 0 else "", pair.example(deal, _after(bouts)))


def _way_out(pair: Contrast, line: Line) -> str:
    """How the player sheds the cards that the plan leaves, in a line in which they go out."""
    view, plays = pair.view, []
    for bout in line.bouts:
        cards = [card for card in bout.cards_of(view.seat) if card not in pair.cards]
        if bout.defender == view.seat and bout is line.bouts[0]:
            text = later("cover throw-ins with {cards}")
        elif bout.defender == view.seat:
            text = later("cover with {cards}")
        elif bout.leader == view.seat and bout is not line.bouts[0]:
            is_one_rank = len({card.rank for card in cards}) == 1
            text = later("lead {cards}") if is_one_rank else later("attack with {cards}")
        else:
            text = later("throw in {cards}")
        plays += [(text, card) for card in cards]
    known = {*view.hand, *view.bout.cards, view.trump_card}
    if not plays or not known.issuperset(card for _, card in plays):
        return ""
    steps = [
        pair.say(text, cards=sorted(card for _, card in group))
        for text, group in groupby(plays, key=lambda play: play[0])
    ]
    then = tr("you can then {steps}", steps=tr(", then ").join(steps))
    if not (pair.is_attack and line.bouts[0].is_taken):
        return then
    if view.taken:
        return pair.say(later("{name} is taking, so {then}"), then=then)
    unbeatable = [card for card in pair.cards if not pair.answers_to(card)]
    if unbeatable and not pair.transfers_after(pair.cards):
        return pair.say(
            later("{name} cannot beat {card} and takes, so {then}"), card=unbeatable[-1], then=then
        )
    return pair.say(later("once {name} takes, {then}"), then=then)


def _instead_of_going_out(pair: Contrast, out: Odds) -> str:
    """What holds the player up after the worse plan."""
    if pair.is_attack and pair.odds(lambda bout: bout.is_taken).gain > 0:
        end = how_attack_ends(pair, pair.other, is_taken=False)
        return pair.say(later("if you {other}, {end}"), end=end)
    if pair.shed and not pair.kept and pair.view.taken:
        return pair.say(later("if you {other}, you still have {shed} to get rid of"))
    return pair.say(later("if you {other}, you are out as soon {that}"), **out.words)


def _keeps_the_defender_in(pair: Contrast) -> Iterator[Claim]:
    """The worse attack lets the defender shed cards, and go out in this bout or the next."""
    view = pair.view
    if not pair.is_attack:
        return
    text = later("if you {other}, {name} covers with every last card and goes out {that}")
    escapes = pair.odds(lambda bout: not bout.hand_of(view.defender))
    if escapes.gain >= 0 and len(pair.cards) < len(pair.other_cards):
        text = later("if you {other}, {name} sheds cards on it, and is out by the next bout {that}")
        escapes = pair.odds(lambda bout: not bout.hand_of(view.defender), _after(2))
    if escapes.gain >= 0:
        return
    if len(pair.cards) < len(pair.other_cards):
        more = later("give fewer cards to beat, and that happens {this}")
    else:
        more = later("this way, {this}")
    more = pair.say(more, **escapes.words)
    if len(pair.cards) >= len(pair.other_cards) and (fact := why_it_is_harder(pair)):
        more = tr("this way {end}", end=fact)
    weight = escapes.weight + 0.4
    yield Claim(weight, pair.say(text, **escapes.words), more, escapes.example)


def _keeps_the_next_defender_in(pair: Contrast) -> Iterator[Claim]:
    """After the worse plan a rival is attacked in the next bout, and goes out by beating it off."""

    def rival_escapes(bout: PlayedBout) -> bool:
        return pair.is_rival(bout.defender) and not bout.hand_of(bout.defender)

    escapes = pair.odds(rival_escapes, next_bout)
    better, worse = (commonest(line.bouts[0].next_roles for line in own) for own in pair.lines)
    if escapes.gain < 0 and better and worse and better != worse and pair.is_rival(worse[1]):
        text = later("if you {other}, {lead}, and {name} beats it off and goes out {that}")
        text = pair.say(text, worse[1], lead=who_leads(pair, worse), **escapes.words)
        more = tr("this way {end}", end=who_leads(pair, better))
        yield Claim(escapes.weight - 0.5, text, more, escapes.example)
