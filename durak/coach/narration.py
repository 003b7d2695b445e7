"""The clauses that reasons share: what is hard to beat, how a bout ends, how a line goes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from durak.coach.contrast import Contrast, Example, Proof, commonest, how_often, name_of
from durak.coach.plans import Plan
from durak.engine import Card, Cover, Rank
from durak.search.ending import DRAW, WIN
from durak.search.forecast import Line, PlayedBout
from durak.search.heuristics import full_defence
from durak.text import later, tr, trn
from durak.text.words import sentence, suit_name

FEW_CARDS = 3
"""A longer list of cards is not read."""
BOUTS_TOLD, PROOF_WIDTH = 4, 130
"""A line of best play is told for at most so many bouts, and if it can be, in so many letters."""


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
    if _is_settled(pair, plan):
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


def _is_settled(pair: Contrast, plan: Plan) -> bool:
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


def tell_bout(pair: Contrast, bout: PlayedBout, known: Plan = ()) -> str:
    """What a bout came to. Nothing, if no card was played but for the `known` moves."""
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
    elif is_mine and _had_to_take(pair, bout):
        seat, text = thrown[-1].seat, later("{name} makes you take {unbeaten}")
    elif is_mine:
        seat, text = thrown[-1].seat, later("{name} plays {unbeaten} and you take")
    elif not _had_to_take(pair, bout):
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


def _tell_proof(pair: Contrast, proof: Proof, most: int) -> str:
    """A lost line skips ahead, if it must, to the first bout in which the player has to take."""
    seat, bouts, known = pair.view.seat, proof.line.bouts, opening_plan(pair, proof.line)
    last = next((bout for bout in bouts if not bout.hand_of(seat)), bouts[-1])
    if proof.score == WIN:
        bouts = bouts[: bouts.index(last)]
    told = _told_in_turn(pair, bouts, known)
    clauses = [clause for _, clause in told[:most]]
    takes = [at for at, (bout, _) in enumerate(told) if bout.is_taken and bout.defender == seat]
    if proof.score < DRAW and takes and takes[0] >= most > 1:
        clauses[-1] = tr("later {event}", event=told[takes[0]][1])
    stuck = last.hand_of(seat)
    if proof.score == WIN:
        end = pair.say(later("you go out with {last}"), last=last.cards_of(seat))
    elif proof.score == DRAW and not (told or any(last.hand_masks)):
        end = tr("nobody has a card left, so it is a draw")
    elif proof.score == DRAW:
        end = tr("it is a draw")
    elif 0 < len(stuck) <= FEW_CARDS:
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


def tell_example(pair: Contrast, example: Example, remark: str) -> str:
    """Sentences for the end of a line that is shown: what it came to, and what the other would.

    The remark stands in if the example has no other line, or one that comes to the same.
    """
    view, (better, worse) = pair.view, example
    said = [_outcome(pair, better)]
    kept = pair.trumps_in(pair.kept) if pair.shed else pair.kept
    hand = better.bouts[-1].hand_of(view.seat)
    if worse and (held := [card for card in kept if card in hand]):
        said.append(pair.say(later("you still hold {held}"), held=held))
    if worse and not hand and (held := [*worse.bouts[-1].hand_of(view.seat)]):
        end = pair.say(later("you still hold {held}"), held=held)
        remark = pair.say(later("if you {other} instead, {end}"), end=end)
    elif worse and (end := _outcome(pair, worse)) != said[0]:
        end = tr("later {event}", event=end) if worse.bouts[1:] else end
        remark = pair.say(later("if you {other} instead, {end}"), end=end)
    said.append(remark)
    played = (each.move for bout in better.bouts for each in bout.moves)
    if not pair.memory.unseen.isdisjoint(card for move in played for card in move.revealed):
        said.append(tr("the cards that you had not seen are a guess"))
    return " ".join(sentence(text) for text in said if text)


def _outcome(pair: Contrast, line: Line) -> str:
    """What the last bout of the line came to, and what follows from it."""
    view, bout, is_this_bout = pair.view, line.bouts[-1], not line.bouts[1:]
    gone = [seat for seat in view.active if pair.is_rival(seat) and not bout.hand_of(seat)]
    if not bout.hand_of(view.seat):
        end = tr("you have no cards left")
    elif gone:
        end = pair.say(later("{name} is out"), gone[0])
    elif is_this_bout and view.talon_size and view.trump_card in bout.hand_of(view.seat):
        end = pair.say(later("you draw the trump {card}"), card=view.trump_card)
    else:
        end = who_leads(pair, bout.next_roles) if bout.next_roles and is_this_bout else ""
    clause = tell_bout(pair, bout) or (tr("you take") if bout.is_taken else tr("the bout ends"))
    return joined([clause, end])
