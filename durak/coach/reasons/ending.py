"""Reasons for the last cards of the talon, and for the ending."""

from collections.abc import Callable, Iterator
from functools import partial

from durak.coach.contrast import Claim, Contrast, commonest, last_draw, next_bout
from durak.coach.narration import (
    explain_proof,
    how_attack_ends,
    opening_plan,
    tell_proof,
    who_leads,
)
from durak.coach.plans import alternative_name
from durak.coach.reasons.attack import why_it_is_harder
from durak.engine import HAND_SIZE, Card
from durak.search.ending import WIN
from durak.search.forecast import Line, PlayedBout
from durak.text import later, tr, trn

MOST_STEPS = 3
LINES_TOLD = 30
"""The commonest way out is chosen among so many lines, as putting one in words is slow."""


def draws_the_trump(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if not 0 < view.talon_size <= 2 * HAND_SIZE:
        return
    card, seat = view.trump_card, view.seat
    draws = pair.odds(lambda bout: card in bout.hand_of(seat))
    if draws.gain <= 0 or draws.better < 0.5:
        yield from _draws_it_later(pair)
        return
    if pair.is_attack and len(pair.cards) > len(pair.other_cards):
        text = later("you play {count} at once, and so draw the face-up trump {card} {this}")
    else:
        text = later("you draw the talon's last card, the trump {card}, {this}")
    count = trn("{n} card", "{n} cards", len(pair.cards))
    text = pair.say(text, card=card, count=count, **draws.words)
    more = pair.say(later("if you {other}, {that}"), **draws.words)
    # Two defences spend as many cards, so the draw is only a side effect of their difference.
    weight = 1 if pair.both_cover else draws.weight - 0.5
    yield Claim(weight, text, more, draws.example)


def _draws_it_later(pair: Contrast) -> Iterator[Claim]:
    card, seat = pair.view.trump_card, pair.view.seat
    draws = pair.odds(lambda bout: card in bout.hand_of(seat), partial(last_draw, pair.view))
    if (
        draws.gain > 0
        and pair.view.talon_size <= HAND_SIZE
        and len(pair.cards) < len(pair.other_cards)
    ):
        text = later("playing less makes the talon last, so you draw its trump {card} {this}")
        more = pair.say(later("if you {other}, {that}"), **draws.words)
        yield Claim(draws.weight - 1, pair.say(text, card=card, **draws.words), more, draws.example)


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
    example = better.line
    if better.score == WIN and len(pair.cards) == len(pair.view.hand) and not pair.view.talon_size:
        text = tr("this empties your hand, and with no talon that is how you get out")
        yield Claim(10, text, refutation, example)
    elif set(opening_plan(pair, better.line)) == set(pair.plan):
        brief = explain_proof(pair, better, most=2)
        yield Claim(10, explain_proof(pair, better), refutation, example, brief)
    elif refutation:
        yield Claim(10, refutation)


def race_to_go_out(pair: Contrast) -> Iterator[Claim]:
    """The player goes out sooner after the better plan, or a rival after the worse."""
    if pair.view.talon_size <= HAND_SIZE:
        yield from _gets_out(pair)
        yield from _keeps_the_defender_in(pair)
        yield from _keeps_the_next_defender_in(pair)
        yield from _is_left_with_a_low_card(pair)


def _after(bouts: int) -> Callable[[Line], PlayedBout]:
    """The moment when so many bouts have been played, or when a shorter line ends."""
    return lambda line: line.bouts[:bouts][-1]


def _last_bout(line: Line) -> PlayedBout:
    return line.bouts[-1]


def _gets_out(pair: Contrast) -> Iterator[Claim]:
    """The player plays their last card within a few bouts, and does not after the worse plan."""
    seat = pair.view.seat
    for bouts in range(1, 7):
        out = pair.odds(lambda bout: not bout.hand_of(seat), _after(bouts))
        if out.better >= 0.9 if pair.is_safe else out.gain > 0 and out.better >= 0.4:
            break
    else:
        return
    lines = pair.lines[0][:LINES_TOLD]
    ways = ["" if _after(bouts)(line).hand_of(seat) else _way_out(pair, line) for line in lines]
    way = commonest(filter(None, ways))
    if not way:
        return
    if not pair.is_safe:
        text, weight = later("{way}, and with luck be out"), out.weight - 0.3 * bouts
    elif len(set(ways)) == 1:
        text, weight = later("{way}, which empties your hand"), 9
    else:
        text, weight = later("you get out whatever happens; for instance, {way}"), 9
    more = _instead_of_going_out(pair, bouts) if out.gain > 0 else ""
    example = pair.example(ways.index(way), _after(bouts))
    brief = pair.say(text, way=_way_out(pair, example, most_steps=2))
    yield Claim(weight, pair.say(text, way=way), more, example, brief)


def _way_out(pair: Contrast, line: Line, most_steps: int = MOST_STEPS) -> str:
    """How the player sheds the cards that the plan leaves, in a line in which they go out."""
    view, steps, last, is_waiting = pair.view, [], [], False
    for bout in line.bouts:
        cards = sorted(card for card in bout.cards_of(view.seat) if card not in pair.cards)
        targets = [cover.target for card in cards for cover in bout.covers if cover.card == card]
        if not pair.memory.unseen.isdisjoint(cards):
            return ""
        if not (targets or pair.is_safe or _needs_no_hidden_card(pair, bout, cards)):
            return ""
        if targets and pair.memory.unseen.isdisjoint(targets):
            text = later("beat the known {targets} with {cards}")
        elif targets and bout is line.bouts[0]:
            text = later("use {cards} on what is thrown in")
        elif targets:
            text = later("defend with {cards}")
        elif bout.leader == view.seat and bout is not line.bouts[0]:
            is_one_rank = len({card.rank for card in cards}) == 1
            text = later("lead {cards}") if is_one_rank else later("attack with {cards}")
            if is_waiting:
                text = later("lead {cards} when your turn comes") if is_one_rank else text
        elif bout is line.bouts[0]:
            text = later("throw in {cards}")
        else:
            text = later("throw in {cards} when {name} defends")
        is_waiting = not cards and bout is not line.bouts[0]
        if cards:
            last = cards
            steps.append(pair.say(text, bout.defender, cards=cards, targets=targets))
    if not steps or (steps[MOST_STEPS:] and not pair.is_safe):
        return ""
    if steps[most_steps:]:
        is_held = set(last) <= set(view.hand)
        rest = later("play on, keeping {last} for last") if is_held else later("play out the rest")
        steps[most_steps - 1 :] = [pair.say(rest, last=last)]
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
    return pair.say(later("if {name} takes, {then}"), then=then)


def _needs_no_hidden_card(pair: Contrast, bout: PlayedBout, attacks: list[Card]) -> bool:
    """Whether each attack card is led, or matches a card of the bout that is no guess."""
    played = [card for each in bout.moves for card in each.move.played]
    others = [*played[:1], *(card for card in played if card not in attacks)]
    known = (card for card in others if card not in pair.memory.unseen)
    return {card.rank for card in attacks} <= {card.rank for card in known}


def _instead_of_going_out(pair: Contrast, bouts: int) -> str:
    """What holds the player up after the worse plan, for so many bouts."""
    view = pair.view
    if pair.is_attack and pair.odds(lambda bout: bout.is_taken).gain > 0:
        end = how_attack_ends(pair, pair.other, is_taken=False)
        return pair.say(later("if you {other}, {end}"), end=end)
    hands = [_after(bouts)(line).hand_of(view.seat) for line in pair.lines[1]]
    left = pair.hand_without(pair.other_cards)
    stuck = [card for card in left if 2 * sum(card in hand for hand in hands) > len(hands)]
    if not 0 < len(stuck) <= HAND_SIZE:
        return ""
    return pair.say(
        later("if you {other}, you most likely still hold {stuck} by then"), stuck=stuck
    )


def _goes_out_anyway(pair: Contrast, seat: int) -> bool:
    """Whether the seat is out after the next bout about as often after either plan."""
    return pair.odds(lambda bout: not bout.hand_of(seat), _after(2)).gain >= 0


def _keeps_the_defender_in(pair: Contrast) -> Iterator[Claim]:
    """The worse attack lets the defender shed cards, and go out now or ahead of the player."""
    view = pair.view
    if not pair.is_attack:
        return
    text = later("if you {other}, {name} covers with every last card and goes out {that}")
    seat = view.defender
    escapes = pair.odds(lambda bout: bout.defender == seat and not bout.hand_of(seat))
    sheds = [commonest(len(line.bouts[0].covers) for line in lines) or 0 for lines in pair.lines]
    is_beaten = pair.odds(lambda bout: not bout.is_taken).worse > 0.5
    if escapes.gain >= 0 and sheds[0] < sheds[1] and is_beaten and pair.kept and not pair.shed:
        first = pair.odds(
            lambda bout: bout.hand_of(view.seat) and not bout.hand_of(seat), _last_bout
        )
        if first.gain < 0 and not pair.trumps_in(pair.kept):
            text = later("if you {other}, you help {name} to shed cards and go out before you")
            yield Claim(first.weight + 0.4, pair.say(text), example=first.example)
    if escapes.gain >= 0 or _goes_out_anyway(pair, seat):
        return
    if len(pair.cards) < len(pair.other_cards):
        more = later("with fewer cards to beat, {this}")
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
    if not (escapes.gain < 0 and better and worse and better != worse):
        return
    if pair.is_rival(worse[1]) and not _goes_out_anyway(pair, worse[1]):
        text = later("if you {other}, {lead}, and {name} beats it off and goes out {that}")
        text = pair.say(text, worse[1], lead=who_leads(pair, worse), **escapes.words)
        more = tr("this way {end}", end=who_leads(pair, better))
        yield Claim(escapes.weight - 0.5, text, more, escapes.example)


def _is_left_with_a_low_card(pair: Contrast) -> Iterator[Claim]:
    """Where only the worse plan loses, a low card is often never played. This is the last resort.

    It gives no odds, as the actor's wins and losses are far rougher than the coach's chances.
    """
    view = pair.view
    side = [seat for seat in view.active if not pair.is_rival(seat)]

    def is_lost(bout: PlayedBout) -> bool:
        return bout.next_roles is None and any(map(bout.hand_of, side))

    losses = pair.odds(is_lost, _last_bout)
    if losses.gain >= 0:
        return
    decided = [
        lost
        for won, lost in zip(*pair.lines, strict=True)
        if is_lost(lost.bouts[-1]) and not is_lost(won.bouts[-1])
    ]
    low = [c for c in pair.plain_in(pair.shed) if all(c.rank < k.rank for k in pair.kept)]
    stuck = (card for lost in decided for card in low if _is_never_played(card, lost))
    if card := commonest(stuck, at_least=len(decided) / 2):
        text = later("shed {card} while you can; if you {other}, you risk being left with it")
        yield Claim(2.1, pair.say(text, card=card), example=losses.example)


def _is_never_played(card: Card, line: Line) -> bool:
    return all(card not in each.move.played for bout in line.bouts for each in bout.moves)
