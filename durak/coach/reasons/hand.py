"""Reasons about the hand that a move leaves, in attack and in defence alike."""

from collections.abc import Iterator

from durak.coach.contrast import Claim, Contrast, commonest
from durak.coach.narration import FEW_CARDS, is_settled, lack
from durak.engine import Card, Rank
from durak.search.forecast import PlayedBout
from durak.text import later, tr, trn


def low_cards(pair: Contrast) -> Iterator[Claim]:
    shed, kept = pair.shed, pair.kept
    if not (shed and kept) or pair.trumps_in(shed + kept):
        return
    is_lower = all(low.rank <= high.rank for low, high in zip(shed[::-1], kept[::-1], strict=False))
    if not (is_lower and shed[-1].rank < kept[-1].rank):
        return
    if pair.both_cover:
        text = later("cover as cheaply as you can, and keep {kept} for a stronger attack")
    elif not pair.is_attack:
        return
    elif shed[0].rank == min(card.rank for card in pair.plain_in(pair.view.hand)):
        text = later("your lowest plain cards are the least use in defence, so shed them first")
    else:
        text = later("hold {kept} back, as higher cards are more use in defence")
    more = ""
    if all(card.suit != kept[-1].suit for card in pair.hand_without(pair.other_cards)):
        more = pair.say(later("if you {other}, you keep {lack}"), lack=lack(pair, kept[-1]))
    yield Claim(2 + 0.1 * (kept[-1].rank - shed[-1].rank), pair.say(text), more)
    yield from _is_needed_later(pair, kept)


def pairs(pair: Contrast) -> Iterator[Claim]:
    view = pair.view

    def set_of(card: Card) -> list[Card]:
        """The plain cards of its rank in the hand. A trump is seldom there to be led."""
        return pair.plain_in(other for other in view.hand if other.rank == card.rank)

    def split_by(cards: list[Card]) -> list[list[Card]]:
        sets = (set_of(card) for card in cards if card in set_of(card))
        return [each for each in sets if not set(each) <= set(cards)]

    if pair.is_lead and len(pair.cards) > len(pair.other_cards):
        text = later("cards of one rank leave together, and {name} needs a cover for each")
        yield Claim(3, pair.say(text))
    elif pair.is_lead and len(set_of(pair.cards[0])) > max(len(set_of(pair.other_cards[0])), 1):
        rest = pair.plain_in(card for card in set_of(pair.cards[0]) if card not in pair.cards)
        if rest and view.limit > len(pair.cards) and not pair.transfers_after(pair.cards):
            text = later("you can throw in {rest} after it, so one lead sheds more than one card")
            yield Claim(2.5, pair.say(text, rest=rest))
    elif pair.kept and not split_by(pair.cards) and (split := split_by(pair.other_cards)):
        text = later("this keeps {alike} together, to be led in one go later")
        yield Claim(1.8, pair.say(text, alike=split[0]))
    if pair.takes and len(view.open_cards) == len(view.bout.cards):
        led = view.open_cards[0]
        if own := pair.plain_in(set_of(led)):
            text = later("{led} will join your {own}, and you can lead them together later")
            yield Claim(3.6 if own[1:] else 1.9, pair.say(text, led=led, own=own))


def keep_guards(pair: Contrast) -> Iterator[Claim]:
    view, kept = pair.view, pair.plain_in(pair.kept)
    high = [card for card in kept if card.rank >= Rank.JACK]
    if high and not pair.shed:
        invited = [card for card in pair.lets_in(high) if card.rank == high[0].rank]
        if pair.cards:
            text = later("hold {high} back, so that you have a high card left to defend with")
        elif view.taken:
            text = later("{name} is taking, so keep {high} for your defence and make no gift")
        elif pair.takes and invited:
            text = later("covering would use up {high}, and could bring in {invited} as well")
        elif pair.takes:
            text = later("covering would use up {high}, which you need for the next attack")
        else:
            text = later("keep {high}, as high cards are worth more in your own defence")
        yield Claim(3 if view.taken else 2.2, pair.say(text, high=high, invited=invited))
    suits_left = {card.suit for card in pair.hand_without(pair.other_cards)}
    suits_kept = {card.suit for card in pair.hand_without(pair.cards)}
    for card in kept:
        is_guard = card.suit not in suits_left and card.rank >= Rank.NINE
        if is_guard and suits_left < suits_kept and not pair.takes:
            text = later("keep {card}, or you have nothing left in that suit to defend with")
            yield Claim(1.7, pair.say(text, card=card))
    yield from _is_needed_later(pair, kept)


def _is_needed_later(pair: Contrast, kept: list[Card]) -> Iterator[Claim]:
    """One of the cards covers in the player's next defence, which goes worse without it."""
    view, held = pair.view, pair.memory.held
    if not kept:
        return
    defences = [pair.next_defence(line) for line in pair.lines[0]]
    uses = [(b, c) for b in defences if b for c in b.covers if c.card in kept and not b.is_taken]
    card = commonest((cover.card for _, cover in uses), at_least=len(defences) / 5)
    card = card or max(pair.trumps_in(kept), default=None)  # with it, a lower trump is to spare
    if card is None or (not pair.is_attack and pair.odds(lambda bout: bout.is_taken).worse > 0.5):
        return
    alike = [each for each in pair.hand_without(pair.other_cards) if each.suit == card.suit]
    if len(alike) >= FEW_CARDS if pair.trumps_in([card]) else pair.beaters(card, alike):
        return  # it would hardly be missed
    rivals = pair.may_hold(*filter(pair.is_rival, view.active)) | pair.memory.unseen
    if pair.trumps_in(pair.shed) or not pair.trumps_in([card]):
        suit = (each for each in rivals if each.suit == card.suit and view.beats(card, each))
        if all(pair.beaters(each, alike) for each in suit):
            return  # what is left beats all that it does

    def spends_a_trump(bout: PlayedBout) -> bool:
        return bout.is_taken or bool(pair.trumps_in(bout.cards_of(view.seat)))

    odds = pair.odds(lambda bout: bout.is_taken, pair.next_defence)
    harm = later("you then take {that}, but with {card} in hand {this}")
    if odds.gain >= 0 and not pair.trumps_in([card]):
        odds = pair.odds(spends_a_trump, pair.next_defence)
        harm = later("without {card}, that costs you a trump or a take {that}")
    if odds.gain >= 0:
        return
    faced = [bout for bout in map(pair.next_defence, pair.lines[1]) if bout]
    seat = commonest(bout.leader for bout in faced)
    assert seat is not None
    led = (sorted(held[seat].intersection(bout.cards_of(seat))) for bout in faced)
    threats = (
        tuple(cards)
        for cards in led
        if any(view.beats(card, each) for each in cards)
        and pair.trumps_to_beat(cards, pair.cards) < pair.trumps_to_beat(cards, pair.other_cards)
    )
    threat = commonest(threats, at_least=len(faced) / 3)
    if threat:
        text = later(
            "if you {other}, you keep {lack} for when {name} attacks with the known {threat}"
        )
    else:
        text = later("if you {other}, you keep {lack} for when {name} attacks")
    text = pair.say(text, seat, lack=lack(pair, card), threat=threat)
    yield Claim(odds.weight + 0.3, text, pair.say(harm, card=card, **odds.words), odds.example)


def save_trumps(pair: Contrast) -> Iterator[Claim]:
    view, spent, saved = pair.view, pair.trumps_in(pair.shed), pair.trumps_in(pair.kept)
    on_table = pair.trumps_in(view.bout.cards)
    yield from _is_needed_later(pair, saved)
    yield from _hands_over_trumps(pair)
    if pair.takes and saved:
        yield _trumps_kept_by_a_take(pair)
        return
    if pair.takes and on_table:
        one = later("the trump on the table, {trumps}, is worth picking up")
        many = later("the trumps on the table, {trumps}, are worth picking up")
        text = many if on_table[1:] else one
        more = pair.say(later("beat the attack off, and it all goes to the discard"))
        yield Claim(3.3, pair.say(text, trumps=on_table), more)
    if not saved or len(spent) > len(saved) or (spent and spent[-1] > saved[-1]):
        return
    others = pair.may_hold(*(seat for seat in view.active if seat != view.seat))
    theirs = pair.trumps_in(others)
    is_top = all(card < saved[-1] for card in theirs)
    weight = 3.5
    if len(spent) == len(saved):
        weight, text = 2.5, later("spend the lower trump, and keep {saved} for a harder moment")
        if pair.trumps_in(pair.hand_without(pair.cards))[0] < spent[-1]:
            text = later("{top} is too good a trump to spend here; keep it for a harder moment")
    elif view.taken:
        text = later("{name} is taking, so throwing in {top} would only give away a trump")
    elif pair.trumps_in(view.hand) == saved[-1:]:
        text = later("{top} is your only trump; keep it for an attack that nothing else beats")
    elif view.talon_size:
        text = later("save the trump {top} for when the talon is gone, as trumps decide the ending")
    elif is_top:
        text = later("keep the trump {top} for the end, as nobody else has a higher one")
    elif not pair.memory.unseen_out_of_play and pair.trumps_in(pair.hand_without(saved))[1:]:
        text = later("keep the trump {top}, as the talon is gone and the others still hold {count}")
    elif not pair.memory.unseen_out_of_play:
        text = later("if you {other}, you keep {lack}, while the others still hold {count}")
    else:
        text = later("keep the trump {top}, since there are no more to draw")
    count = trn("{n} trump", "{n} trumps", len(theirs))
    yield Claim(
        weight, pair.say(text, saved=saved, top=saved[-1], count=count, lack=lack(pair, saved[-1]))
    )


def _trumps_kept_by_a_take(pair: Contrast) -> Claim:
    view, saved = pair.view, pair.trumps_in(pair.kept)
    text = later("covering costs {saved} and leaves you {lack}")
    text = pair.say(text, saved=saved, lack=lack(pair, saved[-1]))
    gained = sorted(pair.trumps_in(view.bout.cards))
    held = len(pair.trumps_in(view.hand)) + len(gained)
    in_play = len(pair.trumps_in(set(view.rules.cards) - pair.memory.discarded))
    if gained:
        more = later("take, and with {gained} from the table you hold {held} of the {in_play} left")
    elif held > 1:
        more = later("take, and you still hold {held} of the {in_play} left")
    else:
        more = later("take the plain cards instead, and you still have it for a harder moment")
    trumps = trn("{n} trump", "{n} trumps", in_play)
    more = pair.say(more, gained=gained, held=held, in_play=trumps)
    return Claim(4.4 if gained else 3.6, text, more)


def _hands_over_trumps(pair: Contrast) -> Iterator[Claim]:
    """The worse attack makes the defender take a table that has trumps on it."""
    view = pair.view
    trumps = sorted(pair.trumps_in([*view.bout.cards, *pair.kept]))
    if not (pair.is_attack and trumps) or view.taken or pair.trumps_in(pair.shed):
        return
    takes = pair.odds(lambda bout: bout.is_taken and bout.defender == view.defender)
    if takes.gain < 0:
        text = later("if you {other}, {name} takes {that}, and so gets the trump {trumps}")
        if trumps[1:]:
            text = later("if you {other}, {name} takes {that}, and so gets the trumps {trumps}")
        text = pair.say(text, trumps=trumps, **takes.words)
        is_discarded = (
            is_settled(pair, pair.plan) and not pair.cards and pair.trumps_in(view.bout.cards)
        )
        more = tr("this way the table goes to the discard") if is_discarded else ""
        yield Claim(takes.weight - 0.5, text, more, takes.example)
    elif takes.better >= 0.4 and (given := pair.trumps_in(pair.kept)) and not pair.shed:
        text = later("{name} takes {this} anyway, and would then get your trump {top} for nothing")
        text = pair.say(text, top=given[-1], **takes.words)
        yield Claim(3.6 + takes.better, text, example=takes.example)
