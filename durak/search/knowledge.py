"""Who knows which cards, as far as one player can tell. It decides what a proof may assume."""

from durak.engine import Memory, View


def is_open_ending(view: View) -> bool:
    """Whether two sides are left, and the player knows where every card in play is.

    With more than two players in, all the others must know it too.
    """
    if view.talon_size > 1:
        return False
    if len(view.active) == 2:
        return Memory.of(view).knows_every_hand
    return view.rules.teams and is_known_to_all(view)


def is_known_to_all(view: View) -> bool:
    """Whether every player who is still in can work out every hand."""
    public = _onlookers_memory(view)
    return all(_can_tell(public, seat, other) for seat in view.active for other in view.active)


def informed_partners(view: View) -> list[int]:
    """The player's partners who know the player's hand, and so all that the player knows."""
    public = _onlookers_memory(view)
    side = [seat for seat in view.active if view.rules.same_side(seat, view.seat)]
    return [seat for seat in side if seat != view.seat and _can_tell(public, seat, view.seat)]


def _onlookers_memory(view: View) -> Memory:
    return Memory.of(view._replace(hand=()))


def _can_tell(public: Memory, seat: int, other: int) -> bool:
    """Whether the seat knows the other's hand: it was all seen, or can be nowhere else."""
    own, others = public.unseen_in_hand[seat], public.unseen_in_hand[other]
    return seat == other or not others or own + others == len(public.unseen)
