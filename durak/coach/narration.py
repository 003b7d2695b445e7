"""The clauses that reasons share: what is hard to beat, how a bout ends, how a line goes."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from durak.coach.contrast import Contrast, Proof, commonest, how_often, last_draw, name_of
from durak.coach.plans import Plan
from durak.engine import HAND_SIZE, Card, Cover, Rank
from durak.search.ending import DRAW, WIN
from durak.search.forecast import Line, PlayedBout
from durak.search.heuristics import full_defence
from durak.text import later, tr, trn
from durak.text.words import suit_name

FEW_CARDS = 3
"""A longer list of cards is not read."""
BOUTS_TOLD, PROOF_WIDTH = 4, 130
"""A line of best play is told for at most so many bouts, and if it can be, in so many letters."""
OPENING, GAINED, KEPT, LAST_TRUMP, DRAWN_OUT, FORCED = range(6)
"""The kinds of idea in an ending, the most telling first."""
Idea = tuple[int, str]
"""One of those kinds, and a clause that tells it."""


def hard_to_beat(pair: Contrast, card: Card) -> str:
    """What little the defender may hold that covers the card. Nothing, if there is plenty."""
    answers = pair.answers_to(card)
    plain = pair.plain_in(answers)
    if card == Card(Rank.ACE, pair.view.trumps):
        text = later("nothing beats the ace of trumps")
    elif not answers:
        text = later("{name} has nothing that beats {card}")
    elif len(answers) <= FEW_CARDS and (plain or pair.trumps_in([card])):
        text = later("{name} can beat {card} only with {answers}")
    elif pair.trumps_in([card]):
        text = later("only a higher trump beats {card}")
    elif len(plain) > FEW_CARDS:
        return ""
    elif plain:
        text = later("{name} can beat {card} only with {plain} or a trump")
    elif card.rank == Rank.ACE:
        text = later("only a trump beats {card}")
    else:
        text = later("{name} can beat {card} only with a trump")
    fact = pair.say(text, card=card, answers=answers, plain=plain)
    transfers = pair.transfers_after(pair.cards)
    if known := [each for each in transfers if each in pair.memory.held[pair.view.defender]]:
        text = later("{fact} (but {name} is known to hold {known}, and can transfer)")
        return pair.say(text, fact=fact, known=known)
    return tr("{fact} (though a transfer is possible)", fact=fact) if transfers else fact


def lack(pair: Contrast, card: Card) -> str:
    """What the worse plan leaves the player in the suit of a card that it spends."""
    view, left = pair.view, _left_in_suit(pair, card)
    if not view.talon_size or len(pair.hand_without(pair.other_cards)) >= HAND_SIZE:
        return left
    text = later("{left} (before the draw)")
    if pair.trumps_in([card]) and view.talon_size <= HAND_SIZE:
        text = later("{left} (before the draw, which may bring {card})")
    return pair.say(text, left=left, card=view.trump_card)


def _left_in_suit(pair: Contrast, card: Card) -> str:
    left = [each for each in pair.hand_without(pair.other_cards) if each.suit == card.suit]
    suit = suit_name(card.suit)
    if pair.trumps_in([card]):
        if not left:
            return tr("no trump")
        if len(left) >= FEW_CARDS:
            return trn("only {n} trump", "only {n} trumps", len(left))
        if left[-1] < card and left[1:]:
            return pair.say(later("no trump above {top}"), top=left[-1])
        return pair.say(later("only {left} in trumps"), left=left)
    if not left:
        return tr("no {suit}", suit=suit)
    if left[-1] < card:
        return pair.say(later("no {suit} above {top}"), suit=suit, top=left[-1])
    return pair.say(later("only {left} in {suit}"), suit=suit, left=left)


def who_leads(pair: Contrast, roles: tuple[int, int], named: int | None = None) -> str:
    """Who leads the next bout, and at whom. It does not repeat the name of the seat `named`."""
    view, (leader, defender) = pair.view, roles
    if leader == view.seat:
        return tr("you lead next")
    if not pair.is_rival(leader):
        return tr("your partner leads next")
    if defender == view.seat:
        attacks = tr("attacks you next")
    elif not pair.is_rival(defender):
        attacks = tr("attacks your partner next")
    else:
        attacks = tr("attacks {target} next", target=name_of(view, defender, pair.names))
    return attacks if leader == named else f"{name_of(view, leader, pair.names)} {attacks}"


def how_attack_ends(pair: Contrast, plan: Plan, is_taken: bool) -> str:
    """How often the defender takes after one of the two plans, or else beats the attack off.

    It adds who leads next, where that speaks for the better plan or against the worse.
    """
    view, is_better = pair.view, plan == pair.plan
    bouts = [line.bouts[0] for line in pair.lines[not is_better]]
    alike = [bout for bout in bouts if (bout.defender, bout.is_taken) == (view.defender, is_taken)]
    gone = [bout for bout in alike if not bout.hand_of(view.defender)]
    if 2 * len(gone) > len(alike):
        text = later("{name} beats it off and goes out {often}")
        return pair.say(text, often=how_often(len(gone) / len(bouts)))
    if is_settled(pair, plan):
        text = later("{name} takes") if is_taken else later("{name} has beaten off the attack")
    else:
        text = later("{name} takes {often}") if is_taken else later("{name} beats it off {often}")
    end = pair.say(text, often=how_often(len(alike) / len(bouts)))
    roles = commonest((bout.next_roles for bout in alike), at_least=0.9 * len(alike))
    if roles is None or not pair.is_rival(roles[1] if is_better else roles[0]):
        return end
    if is_better and is_taken and pair.is_rival(roles[0]):
        return end
    lead = who_leads(pair, roles, named=view.defender)
    if roles[0] == view.defender:
        return tr("{end} and {attacks}", end=end, attacks=lead)
    return joined([end, lead])


def is_settled(pair: Contrast, plan: Plan) -> bool:
    """The rules leave the defender no choice between taking and beating the attack off."""
    view, cards = pair.view, plan[0].played
    if not cards:
        return view.taken or not (view.open_cards or view.bout.waiting[1:])
    return not (all(map(pair.answers_to, cards)) or pair.transfers_after(cards))


def joined(clauses: Sequence[str]) -> str:
    """The clauses in order of time, with "and" before the last. Empty ones are left out."""
    *earlier, last = [clause for clause in clauses if clause] or [""]
    if not earlier:
        return last
    return tr("{earlier}, and {last}", earlier=tr(", then ").join(earlier), last=last)


def tell_bout(pair: Contrast, bout: PlayedBout, known: Plan = (), is_guess: bool = False) -> str:
    """What a bout came to. Nothing, if no card was played but for the `known` moves.

    In a line that is a guess, nobody is said to have no choice.
    """
    is_forced = bout.is_taken and not is_guess and _had_to_take(pair, bout)
    covers = [cover for cover in bout.covers if cover not in known]
    thrown = [each for each in bout.attacks if set(each.move.played) & set(bout.unbeaten)]
    seat, is_mine = bout.defender, bout.defender == pair.view.seat
    if not bout.is_taken and not covers:
        return ""
    if not bout.is_taken and is_mine:
        text = later("you beat {targets} with {covers}")
    elif not bout.is_taken:
        text = later("{name} beats {targets} with {covers}")
    elif is_mine and not thrown:
        return ""
    elif is_mine and len({each.seat for each in thrown}) > 1:
        text = later("you take {unbeaten}")
    elif is_mine and is_forced:
        seat, text = thrown[-1].seat, later("{name} makes you take {unbeaten}")
    elif is_mine:
        seat, text = thrown[-1].seat, later("{name} plays {unbeaten} and you take")
    elif not is_forced:
        text = later("{name} takes {attacks}")
    elif covers:
        text = later("{name} covers with {covers} but has to take {unbeaten}")
    else:
        text = later("{name} has to take {attacks}")
    return pair.say(
        text,
        seat,
        unbeaten=bout.unbeaten,
        attacks=sorted({*bout.unbeaten, *(c for each in bout.attacks for c in each.move.played)}),
        targets=[cover.target for cover in covers],
        covers=[cover.card for cover in covers],
    )


def _had_to_take(pair: Contrast, bout: PlayedBout) -> bool:
    hand, rank = bout.defenders_hand, bout.unbeaten[0].rank
    may_transfer = pair.view.rules.transfer and any(card.rank == rank for card in hand)
    return bool(hand) and not (may_transfer or full_defence(pair.view, hand, bout.unbeaten))


def opening_plan(pair: Contrast, line: Line) -> Plan:
    """The player's first move in the line, with the covers that come straight after it."""
    first, *rest = (each.move for each in line.bouts[0].moves)
    is_cover = isinstance(first, Cover)
    return first, *takewhile(lambda move: is_cover and isinstance(move, Cover), rest)


def tell_proof(pair: Contrast, proof: Proof, width: int = PROOF_WIDTH) -> str:
    """As many bouts of a line of best play as there is room for, and how it ends for the player."""
    tellings = [_tell_proof(pair, proof, most) for most in range(BOUTS_TOLD, 0, -1)]
    return next((text for text in tellings if len(text) <= width), tellings[-1])


def explain_proof(pair: Contrast, proof: Proof, most: int = 3) -> str:
    """The ideas of a line that wins or draws, in order of time. A short line speaks for itself."""
    bouts = _until_out(pair, proof.line)
    told = _told_in_turn(pair, bouts[:-1] if proof.score == WIN else bouts, pair.plan)
    ideas = [(at, *idea) for at in range(len(bouts)) for idea in _ideas(pair, bouts, at)]
    is_short = 0 < len(told) <= 2 and not pair.takes and len(bouts) <= BOUTS_TOLD
    if not ideas or (is_short and most >= len(told)):
        return tell_proof(pair, proof, PROOF_WIDTH * most // 3)
    best_of_kind = {kind: (at, text) for at, kind, text in reversed(ideas)}
    chosen = sorted(best_of_kind[kind] for kind in sorted(best_of_kind)[:most])
    clauses = [text for _, text in chosen]
    if chosen[0][0] and min(best_of_kind, key=best_of_kind.__getitem__) != KEPT:
        clauses[0] = tr("later {event}", event=clauses[0])
    last = bouts[-1].cards_of(pair.view.seat)
    is_kept = all(set(last).isdisjoint(bout.cards_of(pair.view.seat)) for bout in bouts[:-1])
    if proof.score == DRAW:
        end = tr("in the end {end}", end=tr("it is a draw"))
    elif is_kept and chosen[-1][0] < len(bouts) - 1 and set(last) <= set(pair.view.hand):
        end = pair.say(later("you go out with {last}, kept for last"), last=last)
    else:
        end = tr("you get out")
    return joined([*clauses, end])


def _until_out(pair: Contrast, line: Line) -> Sequence[PlayedBout]:
    """The bouts up to the one in which the player goes out."""
    held = sum(bool(bout.hand_of(pair.view.seat)) for bout in line.bouts)
    return line.bouts[: held + 1]


def _ideas(pair: Contrast, bouts: Sequence[PlayedBout], at: int) -> Iterator[Idea]:
    """What the bout with that number achieves for the player.

    A card that changes hands on the way is named only where it is picked up.
    """
    bout = bouts[at]
    if bout.defender == pair.view.seat:
        yield from _gains(pair, bouts, at) if bout.is_taken else _keeps(pair, bout, not at)
    elif pair.is_rival(bout.defender):
        yield from _makes_take(pair, bout, not at) if bout.is_taken else _draws_out(pair, bout)


def _gains(pair: Contrast, bouts: Sequence[PlayedBout], at: int) -> Iterator[Idea]:
    """The player takes, and later covers with a card that was picked up."""
    seat, hand = pair.view.seat, pair.view.hand
    before = bouts[at - 1].hand_of(seat) if at else hand
    gained = set(bouts[at].hand_of(seat)).difference(before, hand)
    uses = (c for each in bouts[at + 1 :] if each.defender == seat for c in each.covers)
    if use := next((cover for cover in uses if cover.card in gained), None):
        text = later("you pick up {card}, which will beat {target}")
        yield GAINED, pair.say(text, card=use.card, target=use.target)


def _keeps(pair: Contrast, bout: PlayedBout, is_first: bool) -> Iterator[Idea]:
    """The player covers with a card that the plan holds back."""
    hand = pair.view.hand
    for cover in bout.covers:
        is_held_back = cover.card in hand and cover.card not in pair.cards
        if is_held_back and (cover.card in pair.kept or (is_first and not pair.kept)):
            text = later("you keep {card} to beat {target}")
            if cover.target in hand:
                text = later("you keep {card} to beat {target} when it comes back")
            yield KEPT, pair.say(text, card=cover.card, target=cover.target)


def _makes_take(pair: Contrast, bout: PlayedBout, is_first: bool) -> Iterator[Idea]:
    """A rival takes the player's cards."""
    seat, unbeaten = bout.defender, bout.unbeaten
    if set(unbeaten) <= set(pair.view.hand) and _had_to_take(pair, bout):
        text = later("{name} has no answer to {unbeaten} and must take")
        if spent := sorted({c for u in unbeaten for c in pair.beaters(u, bout.cards_of(seat))}):
            text = later("{name} spends {spent} and is left with no answer to {unbeaten}")
        yield OPENING if is_first else FORCED, pair.say(text, seat, unbeaten=unbeaten, spent=spent)
    elif is_first and not bout.covers and _only_trumps_beat(pair, bout):
        text = later("{name} can only trump {unbeaten}, and takes")
        yield OPENING, pair.say(text, seat, unbeaten=unbeaten)
    elif not is_first and (kept := [card for card in pair.kept if card in unbeaten]):
        text = later("you make {name} take the {kept} that you kept")
        yield KEPT, pair.say(text, seat, kept=kept)


def _draws_out(pair: Contrast, bout: PlayedBout) -> Iterator[Idea]:
    """A rival beats the player's card with a trump, or with their last card of a suit."""
    seat, hand = bout.defender, pair.view.hand
    for cover in reversed([c for c in bout.covers if c.target in hand and c.card not in hand]):
        target, card = cover.target, cover.card
        rest = {*bout.hand_of(seat), *bout.cards_of(seat)} - {card}
        others, is_trump = pair.beaters(target, rest), bool(pair.trumps_in([card]))
        if not is_trump and all(each.suit != card.suit for each in rest):
            kind, text = DRAWN_OUT, later("{target} draws out {card}, leaving {name} no {suit}")
        elif is_trump and not (pair.trumps_in(rest) or others):
            kind, text = LAST_TRUMP, later("{target} draws out {name}'s last trump, {card}")
        elif is_trump and not pair.plain_in(others):
            kind, text = DRAWN_OUT, later("{target} costs {name} a trump")
        else:
            continue
        yield kind, pair.say(text, seat, target=target, card=card, suit=suit_name(card.suit))


def _only_trumps_beat(pair: Contrast, bout: PlayedBout) -> bool:
    """The defender who took could have covered, but each card only with a trump."""
    answers = [pair.beaters(card, bout.defenders_hand) for card in bout.unbeaten]
    return all(each and not pair.plain_in(each) for each in answers)


def _tell_proof(pair: Contrast, proof: Proof, most: int) -> str:
    """A lost line skips ahead, if it must, to the first bout in which the player has to take."""
    seat, bouts, known = pair.view.seat, proof.line.bouts, opening_plan(pair, proof.line)
    last = _until_out(pair, proof.line)[-1]
    if proof.score == WIN:
        bouts = bouts[: bouts.index(last)]
    told = _told_in_turn(pair, bouts, known)
    clauses = [clause for _, clause in told[:most]]
    takes = [at for at, (bout, _) in enumerate(told) if bout.is_taken and bout.defender == seat]
    if proof.score < DRAW and takes and takes[0] >= most > 1:
        clauses[-1] = tr("later {event}", event=told[takes[0]][1])
    stuck = last.hand_of(seat)
    # A card that is picked up in a bout that is left out would seem to come from nowhere.
    is_traced = not told[most:] or {*stuck, *last.cards_of(seat)} <= set(pair.view.hand)
    if proof.score == WIN:
        text = later("you go out with {last}") if is_traced else later("you get out")
        end = pair.say(text, last=last.cards_of(seat))
    elif proof.score == DRAW and not (told or any(last.hand_masks)):
        end = tr("nobody has a card left, so it is a draw")
    elif proof.score == DRAW:
        end = tr("it is a draw")
    elif 0 < len(stuck) <= FEW_CARDS and is_traced:
        end = pair.say(later("you are left with {stuck}"), stuck=stuck)
    elif stuck and len(pair.view.active) == 2:
        end = pair.say(
            later("{name} goes out first"), next(filter(pair.is_rival, pair.view.active))
        )
    else:
        end = tr("you lose")
    return joined([*clauses, tr("in the end {end}", end=end) if told[most:] else end])


def _told_in_turn(
    pair: Contrast, bouts: Sequence[PlayedBout], known: Plan
) -> list[tuple[PlayedBout, str]]:
    """A clause for each bout. Leads that one player has to take in a row share a clause."""

    def taker(bout: PlayedBout) -> int | None:
        is_forced = bout.is_taken and not bout.covers and _had_to_take(pair, bout)
        return bout.defender if is_forced and bout.defender != pair.view.seat else None

    told: list[tuple[PlayedBout, str]] = []
    for bout in bouts:
        clause = tell_bout(pair, bout, known)
        if told and taker(bout) is not None and taker(bout) == taker(told[-1][0]):
            text = later("{earlier}, then {unbeaten}")
            clause = pair.say(text, earlier=told.pop()[1], unbeaten=bout.unbeaten)
        elif clause and not told and bout is not bouts[0] and bout.leader == pair.view.seat:
            clause = tr("you lead next, {event}", event=clause)
        if clause:
            told.append((bout, clause))
    return told


def tell_example(pair: Contrast, line: Line, is_proved: bool) -> str:
    """What a line that is shown came to. Unless it is proved, it is only one way that it may go."""
    outcome = _outcome(pair, line, is_proved)
    if is_proved:
        return outcome
    if pair.memory.knows_every_hand:
        return tr("in this example {end}", end=outcome)
    return tr("in this example, where the hidden cards are a guess, {end}", end=outcome)


def _outcome(pair: Contrast, line: Line, is_proved: bool) -> str:
    """What the last bout of the line came to, and what follows from it."""
    view, bout, is_this_bout = pair.view, line.bouts[-1], not line.bouts[1:]
    gone = [seat for seat in view.active if pair.is_rival(seat) and not bout.hand_of(seat)]
    if not (hand := bout.hand_of(view.seat)):
        end = tr("you have no cards left")
    elif gone:
        end = pair.say(later("{name} is out"), gone[0])
    elif view.talon_size and bout is last_draw(view, line) and view.trump_card in hand:
        end = pair.say(later("you draw the trump {card}"), card=view.trump_card)
    else:
        end = who_leads(pair, bout.next_roles) if bout.next_roles and is_this_bout else ""
    clause = tell_bout(pair, bout, is_guess=not is_proved)
    return joined([clause or (tr("you take") if bout.is_taken else tr("the bout ends")), end])
