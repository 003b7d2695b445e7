"""What each seat is doing in the bout, and what it calls out."""

from typing import assert_never

from durak.engine import AnyMove, Attack, Cover, Pass, Played, Show, Take, Transfer, View, WentOut
from durak.text import later, tr, trc

_ORDINALS = later("1st"), later("2nd"), later("3rd"), later("4th"), later("5th"), later("6th")


def call_of(view: View, seat: int, bout_is_over: bool) -> str:
    """What the seat has just said aloud, or an empty string.

    `bout_is_over` is true during the pause before a finished bout's cards are cleared.
    """
    moves = _moves_of_this_bout(view)
    if bout_is_over and moves and not view.taken:
        last = moves[-1]
        closer = last.seat if last.move == Pass() else view.leader
        if seat == closer:
            return tr("Done")
    own = [played for played in moves if played.seat == seat]
    if not own:
        return ""
    if own[-1].move == Pass():
        if bout_is_over and own[-1] is moves[-1]:
            return trc("to one who takes", "Done")
        since = moves[max(place for place, played in enumerate(moves) if played is own[-1]) :]
        if any(played.seat == view.defender for played in since):
            return ""  # a pass holds for one round
    return _call(own[-1].move) if seat != view.defender or view.taken else ""


def _call(move: AnyMove) -> str:
    match move:
        case Take():
            return tr("I take")
        case Transfer():
            return tr("Transfer!")
        case Show():
            return tr("I show it")
        case Pass():
            return tr("Pass")
        case Attack() | Cover():
            return ""
        case _:
            assert_never(move)


def role_of(view: View, seat: int) -> str:
    """The word for a seat that leads or defends, or the place of one that is out. Else empty."""
    out = _order_out(view)
    if seat in out:
        return ordinal(out.index(seat) + 1)
    if view.result:
        return ""
    if seat == view.defender:
        return tr("defends")
    return tr("leads") if seat == view.leader else ""


def part_of(view: View, seat: int) -> str:
    """The seat's role, or "may throw in" if it has none and may do that."""
    if role := role_of(view, seat):
        return role
    may_throw_in = view.table and seat in view.throwers and view.hand_sizes[seat]
    return tr("may throw in") if may_throw_in and not view.result else ""


def ordinal(place: int) -> str:
    """A finishing place from 1 to 6, as "1st" or «1-е место»."""
    return tr(_ORDINALS[place - 1])


def _order_out(view: View) -> list[int]:
    """The seats that are out, earliest first. In a set position, some were out from the start."""
    went = [event.seat for event in view.history if isinstance(event, WentOut)]
    return [seat for seat in range(view.rules.players) if seat not in (*view.active, *went)] + went


def _moves_of_this_bout(view: View) -> list[Played]:
    moves = []
    for event in reversed(view.history):
        if not isinstance(event, Played):
            break
        moves.append(event)
    return moves[::-1]


def quoted(words: str) -> str:
    """The words in this language's quotation marks."""
    return tr('"{words}"', words=words)
