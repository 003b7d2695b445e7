"""Reasons for whoever leads or throws in."""

from collections.abc import Iterator

from durak.coach.contrast import Claim, Contrast, Odds, commonest
from durak.coach.narration import FEW_CARDS, hard_to_beat, how_attack_ends
from durak.engine import HAND_SIZE, Card, Rank, Take
from durak.engine.seats import drawing_order
from durak.search.forecast import Line, PlayedBout
from durak.search.heuristics import cost, full_defence, matching_cards
from durak.text import later, tr


def throw_in(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if pair.is_attack and pair.cards and not pair.shed and _can_wait(pair):
        text = later("see the answer first, as you can still throw in {kept} afterwards")
        held = pair.odds(lambda bout: set(pair.kept) & set(bout.hand_of(view.seat)))
        is_a_choice = pair.is_lead and 0.2 < held.better < 0.9
        more = tr("whatever is led cannot be held back") if is_a_choice else ""
        yield Claim(3 if is_a_choice else 0.2, pair.say(text), more)
    if pair.is_attack and pair.kept and not (pair.shed or pair.is_lead or view.taken):
        yield from _is_thrown_in_later(pair)
    if pair.is_lead and not view.talon_size and len(pair.cards) == len(pair.kept) == 1:
        yield from _sheds_more_later(pair)
    if not pair.throws_more or pair.trumps_in(pair.shed):
        return
    order = drawing_order(view.active, view.bout.opener, view.defender)
    earlier = (view.hand_sizes[seat] for seat in order[: order.index(view.seat)])
    is_any_left = view.talon_size > sum(max(HAND_SIZE - size, 0) for size in earlier)
    draws = is_any_left and len(view.hand) - len(pair.cards) < HAND_SIZE
    held_back = pair.trumps_in(card for card in matching_cards(view) if card not in pair.cards)
    if held_back and not pair.trumps_in(pair.cards):
        text = later("a plain card can be spared, but a trump is worth more, so keep {held_back}")
    elif view.taken:
        text = later("{name} is taking anyway, so this is a free chance to shed what you can spare")
    elif draws and pair.shed[-1].rank <= Rank.TEN:
        text = later("low plain cards are little use to keep, and the talon may bring better")
    elif not view.talon_size:
        text = later(
            "with the talon gone, each card that you throw in brings you nearer to going out"
        )
    elif fact := hard_to_beat(pair, pair.shed[-1]):
        yield Claim(2.5, pair.say(later("{fact}, so it draws a good card or a take"), fact=fact))
        return
    else:
        text = later("each card thrown in is one fewer for you, and one more for {name} to beat")
    yield Claim(2.5, pair.say(text, held_back=held_back))


def _is_thrown_in_later(pair: Contrast) -> Iterator[Claim]:
    """The better plan holds cards back, and mostly gives them to a defender who has taken."""

    def is_given(bout: PlayedBout) -> bool:
        moves = [each.move for each in bout.moves]
        after_take = moves[moves.index(Take()) :] if Take() in moves else []
        return any(card in pair.kept for move in after_take for card in move.played)

    given = pair.odds(is_given)
    if given.better >= 0.4:
        text = later("wait with {kept}, and add what you can spare only if {name} takes")
        more = pair.say(later("thrown in now, it could be beaten and help {name} to shed cards"))
        yield Claim(2.3, pair.say(text), "" if pair.view.talon_size else more, given.example)


def _can_wait(pair: Contrast) -> bool:
    """The player is sure of another turn in this bout, before anyone else can fill the table."""
    view = pair.view
    is_first = pair.is_lead or view.throwers == (view.seat,)
    can_follow = view.rules.throw_in_after_take and not view.taken
    return is_first and can_follow and not pair.transfers_after(pair.cards)


def weak_spot(pair: Contrast) -> Iterator[Claim]:
    if pair.is_attack and not pair.view.taken:
        yield from _cannot_be_beaten(pair)
        yield from _costs_a_trump(pair)
        yield from _avoids_a_known_cover(pair)
        yield from is_taken_more_often(pair)
        yield from _draws_a_trump_more_often(pair)
        yield from _draws_a_dearer_cover(pair)


def _cannot_be_beaten(pair: Contrast) -> Iterator[Claim]:
    if pair.transfers_after(pair.cards) or not all(map(pair.answers_to, pair.other_cards)):
        return
    for card in pair.shed:
        if not pair.answers_to(card):
            fact, takes = hard_to_beat(pair, card), pair.odds(lambda bout: bout.is_taken)
            yield _makes_them_take(pair, 6.5, fact, takes) if takes.gain > 0 else Claim(2.9, fact)


def _makes_them_take(pair: Contrast, weight: float, fact: str, takes: Odds) -> Claim:
    text = tr("{fact}, so {end}", fact=fact, end=how_attack_ends(pair, pair.plan, is_taken=True))
    end = how_attack_ends(pair, pair.other, is_taken=False)
    more = later("if you {other}, {end}")
    easy = pair.plain_in(pair.answers_to(pair.kept[0])) if len(pair.kept) == 1 else []
    easy = [card for card in easy if not any(pair.view.beats(card, own) for own in pair.cards)]
    if pair.shed and 0 < len(easy) <= FEW_CARDS:
        more = later("{kept} can be beaten with {easy}, so if you {other}, {end}")
    return Claim(weight, text, pair.say(more, end=end, easy=easy), takes.example)


def _costs_a_trump(pair: Contrast) -> Iterator[Claim]:
    """That is no gain if the defender goes out with it, or if the other lead costs one too."""
    view = pair.view

    def needs_trump(card: Card) -> bool:
        return card.suit != view.trumps and not pair.plain_in(pair.answers_to(card))

    is_last = not view.talon_size and view.hand_sizes[view.defender] == 1
    if is_last or any(map(needs_trump, pair.other_cards)) or pair.trumps_in(pair.other_cards):
        return
    for card in pair.shed:
        if pair.answers_to(card) and needs_trump(card):
            fact = hard_to_beat(pair, card)
            if pair.transfers_after(pair.cards):
                yield Claim(3, fact)
            else:
                yield Claim(4, pair.say(later("{fact}; {name} must spend one or take"), fact=fact))


def _avoids_a_known_cover(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    known = pair.plain_in(sorted(pair.memory.held[view.defender]))
    easy = [cover.card for cover in full_defence(view, known, pair.kept) or ()]
    if easy and not any(pair.beaters(card, known) for card in pair.cards):
        text = later("{name} is known to hold {easy}, and would beat {kept} with ease")
        yield Claim(3.2 if pair.shed else 2, pair.say(text, easy=easy))


def is_taken_more_often(pair: Contrast) -> Iterator[Claim]:
    defender = pair.view.defender
    takes = pair.odds(lambda bout: bout.is_taken and bout.defender == defender)
    if takes.gain > 0 and (fact := why_it_is_harder(pair)):
        yield _makes_them_take(pair, takes.weight + 0.4, fact, takes)


def why_it_is_harder(pair: Contrast) -> str:
    """What the defender gives up on after the better plan, in deals where the other is beaten."""
    view = pair.view

    def answers(card: Card) -> tuple[int, int]:
        return len(pair.plain_in(pair.answers_to(card))), len(pair.answers_to(card))

    decided = [
        better.bouts[0]
        for better, worse in zip(*pair.lines, strict=True)
        if better.bouts[0].is_taken and not worse.bouts[0].is_taken
    ]
    card = commonest((min(bout.unbeaten, key=answers) for bout in decided), 0.4 * len(decided))
    if card and card not in pair.cards and (follow_up := _follow_up(pair, card, decided)):
        return follow_up
    hardest = min(pair.shed, key=answers, default=None)
    if hardest is None or not decided:
        return ""
    known = pair.plain_in(sorted(pair.memory.held[view.defender]))
    easy = [cover.card for cover in full_defence(view, known, pair.kept) or ()]
    is_harder = all(answers(hardest) < answers(each) for each in pair.plain_in(pair.kept))
    if is_harder and (fact := hard_to_beat(pair, hardest)):
        return fact
    if easy and not pair.beaters(hardest, known):
        text = later("{name} is known to hold {easy} for {kept}, but may have nothing for {hard}")
        return pair.say(text, easy=easy, hard=hardest)
    if pair.throws_more:
        return pair.say(later("{name} needs a cover for {shed} as well"))
    if len(pair.cards) > len(pair.other_cards):
        return pair.say(later("{name} needs a cover for each of {cards}"))
    if is_harder and pair.kept and not pair.trumps_in([hardest, *pair.kept]):
        return pair.say(later("{hard} is harder to beat than {kept}"), hard=hardest)
    return ""


def _follow_up(pair: Contrast, card: Card, bouts: list[PlayedBout]) -> str:
    """Who can throw that card in later, and on which cover, if the player knows who holds it."""
    view = pair.view
    holder = next((seat for seat in view.throwers if card in pair.memory.held[seat]), None)
    answers = (cover.card for bout in bouts for cover in bout.covers if cover.target in pair.cards)
    covers = (answer for answer in answers if answer.rank == card.rank)
    matches = card.rank in view.bout.ranks | {each.rank for each in pair.cards}
    cover = None if matches else commonest(covers, at_least=len(bouts) / 3)
    if holder is None or not (matches or cover):
        return ""
    if holder != view.seat and cover:
        text = later("a cover with {cover} would let {name} throw in the known {card}")
    elif holder != view.seat:
        text = later("{name} is known to hold {card} to throw in")
    elif cover:
        text = later("a cover with {cover} would let you throw in {card}")
    elif pair.trumps_in([card]):
        text = later("you can follow it with the trump {card}")
    else:
        text = later("you can follow it with {card}")
    return pair.say(text, holder, card=card, cover=cover)


def _draws_a_trump_more_often(pair: Contrast) -> Iterator[Claim]:
    if not pair.shed or pair.trumps_in(pair.shed):
        return
    defender, card = pair.view.defender, min(pair.shed, key=lambda c: len(pair.answers_to(c)))
    plain = pair.plain_in(pair.answers_to(card))
    is_harder = all(len(plain) < len(pair.plain_in(pair.answers_to(c))) for c in pair.kept)
    if not (is_harder and pair.memory.held[defender].isdisjoint(plain)):
        return
    trumps = pair.odds(lambda bout: not bout.is_taken and pair.trumps_in(bout.cards_of(defender)))
    if trumps.gain > 0 and (fact := hard_to_beat(pair, card)):
        text = later("{fact}, and it costs {name} a trump {this}")
        more = pair.say(later("if you {other}, {that}"), **trumps.words)
        text = pair.say(text, fact=fact, **trumps.words)
        yield Claim(trumps.weight - 0.6, text, more, trumps.example)


def _draws_a_dearer_cover(pair: Contrast) -> Iterator[Claim]:
    """Each attack is mostly beaten with one known card, and the better attack costs the dearer."""
    view = pair.view

    def usual_cover(lines: list[Line], targets: list[Card]) -> Card | None:
        covers = (c.card for line in lines for c in line.bouts[0].covers if c.target in targets)
        known = (card for card in covers if card in pair.memory.held[view.defender])
        return commonest(known, at_least=len(lines) / 2)

    dear, cheap = map(usual_cover, pair.lines, (pair.plain_in(pair.shed), pair.kept))
    if not (dear and cheap and len(pair.kept) == 1) or any(view.beats(cheap, c) for c in pair.shed):
        return
    spent = pair.odds(lambda bout: dear in bout.cards_of(view.defender))
    if spent.gain > 0 and cost(dear, view.trumps) > cost(cheap, view.trumps):
        text = later("it draws out {name}'s known {dear} {this}, while {cheap} would do for {kept}")
        text = pair.say(text, dear=dear, cheap=cheap, **spent.words)
        yield Claim(2.4, text, example=spent.example)


def _sheds_more_later(pair: Contrast) -> Iterator[Claim]:
    """With the talon gone, the better lead lets the player throw in its twins."""
    view = pair.view
    twins = [c for c in view.hand if c.rank == pair.cards[0].rank and c not in pair.cards]
    shed = pair.odds(lambda bout: len(bout.cards_of(view.seat)) > len(pair.other_cards))
    thrown = pair.odds(lambda bout: set(twins) & set(bout.cards_of(view.seat)))
    if shed.gain > 0 and thrown.better >= 0.6:
        text = later("you can follow it with {twins}, and so shed more than with {kept} alone")
        yield Claim(2.3, pair.say(text, twins=twins), example=thrown.example)
