"""What an opponent could get wrong in an ending that is lost against best play."""

from collections.abc import Iterator, Sequence
from itertools import islice

from durak.coach.contrast import Claim, Contrast, Proof, name_of
from durak.coach.narration import FEW_CARDS, opening_plan, tell_proof
from durak.coach.options import SEED
from durak.engine import AnyMove, Attack, Cover, Game, Memory, Pass, Played, Take, View
from durak.search.budgets import BUDGETS
from durak.search.ending import LOSS, WIN, Ending
from durak.search.forecast import replayed
from durak.search.monte_carlo import Search
from durak.search.natural import natural_order
from durak.text import later, tr
from durak.text.words import card_name, card_names

MOST_CHOICES = 6
"""So many of the opponents' choices along the line are looked at."""


def explain_lost_ending(pair: Contrast, line: Sequence[Played]) -> Claim:
    """The first move of the line with which an opponent could throw the win away.

    If there is none, the opponent's best cards or the line itself say why the ending is hopeless.
    """
    view, names, expired = pair.view, pair.names, pair.search.expired
    if not line:
        return Claim(0, tr("every move loses to best play"))
    proof = Proof(replayed(pair.search, line), LOSS)
    example = proof.line
    for is_next, theirs in islice(_choices(view, line), MOST_CHOICES):
        search = Search(theirs, SEED, expired)
        scores = Ending(search, BUDGETS.counter_nodes).scores(search.sensible)
        error = min(natural_order(theirs, scores), key=scores.__getitem__, default=None)
        if error is None or scores[error] == WIN:
            continue
        words = _words(error, theirs, name_of(view, theirs.seat, names))
        words = words if is_next else tr("later {event}", event=words)
        if scores[error] == LOSS:
            text = later("lost against best play, but you can win if {error}")
        else:
            text = later("lost against best play, but you can draw if {error}")
        return Claim(0, tr(text, error=words), example=example)
    rival, *more_rivals = filter(pair.is_rival, view.active)
    if not (more_rivals or view.hand_sizes[rival] or view.talon_size):
        text = later("every move loses, as {name} has no cards left and you cannot shed all yours")
        return Claim(0, pair.say(text, rival), example=example)
    hand = [*pair.hand_without(pair.cards), *(view.bout.cards if pair.takes else ())]
    tops = sorted(card for card in pair.memory.held[rival] if not pair.beaters(card, hand))
    if 0 < len(tops) <= FEW_CARDS and not (more_rivals or view.talon_size):
        text = later("every move loses; {name} holds {tops}, and after this you cannot beat that")
        return Claim(0, pair.say(text, rival, tops=tops), example=example)
    if set(opening_plan(pair, proof.line)) != set(pair.plan):
        return Claim(0, tr("every move loses to best play"), example=example)
    text = tr("every move loses; after this one {end}", end=tell_proof(pair, proof, width=85))
    return Claim(0, text, example=example)


def _choices(view: View, line: Sequence[Played]) -> Iterator[tuple[bool, View]]:
    """The opponents' views where they have a choice, and whether it is their very next move."""
    game, is_next = _open_game(view), True
    for step in line:
        if not view.rules.same_side(step.seat, view.seat):
            # Nobody overlooks a last card that takes them out.
            if (theirs := game.view(step.seat)).has_choice and len(theirs.hand) > 1:
                yield is_next, theirs
            is_next = False
        game = game.play(step.move)


def _open_game(view: View) -> Game:
    """The game as the player has worked it out. It is set up at this bout's start, and replayed."""
    hands = [set(cards) for cards in Memory.of(view).held]
    moves: list[AnyMove] = []
    for event in reversed(view.history):
        if not isinstance(event, Played):
            break
        moves.insert(0, event.move)
        hands[event.seat].update(event.move.played)
    game = Game.from_position(
        view.rules,
        hands,
        leader=view.bout.opener,
        talon=[view.trump_card] * view.talon_size,
        trumps=view.trumps,
        known=[card for hand in hands for card in hand],
    )
    for move in moves:
        game = game.play(move)
    return game


def _words(move: AnyMove, view: View, name: str) -> str:
    match move:
        case Cover(target, card):
            fields = {"target": card_name(target), "card": card_name(card)}
            return tr("{name} covers {target} with {card}", name=name, **fields)
        case Attack():
            text = (
                later("{name} throws in {cards}") if view.table else later("{name} leads {cards}")
            )
        case Take():
            return tr("{name} takes {cards}", name=name, cards=card_names(view.open_cards))
        case Pass():
            text = later("{name} throws nothing in")
        case _:
            text = later("{name} transfers with {cards}")
    return tr(text, name=name, cards=card_names(move.revealed))
