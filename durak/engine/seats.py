"""Who plays which part in a bout. Seats are numbered from 0, clockwise."""

from functools import cache
from typing import NamedTuple

from durak.engine.rules import Rules, same_side

Seats = tuple[int, ...]


class Roles(NamedTuple):
    """The parts in one attack. A transfer starts a new attack in the same bout."""

    active: Seats
    leader: int
    defender: int
    throwers: Seats
    next_defender: int
    """Who would receive a transfer."""


def clockwise(seats: Seats, start: int) -> Seats:
    """The seats in turn order, beginning at `start` or the first one after it."""
    return tuple(sorted(seats, key=lambda seat: (seat < start, seat)))


@cache
def _opponents(active: Seats, seat: int, teams: bool) -> Seats:
    return tuple(other for other in clockwise(active, seat) if not same_side(seat, other, teams))


def assign_roles(rules: Rules, active: Seats, leader: int) -> Roles:
    return _roles(active, leader, rules.teams, rules.anyone_may_throw_in)


@cache
def _roles(active: Seats, leader: int, teams: bool, anyone_may_throw_in: bool) -> Roles:
    """The leader's next opponent defends. The defender's neighbours throw in, or all opponents."""
    defender = _opponents(active, leader, teams)[0]
    opponents = _opponents(active, defender, teams)
    neighbours = (opponents[0], opponents[-1])
    allowed = opponents if anyone_may_throw_in or teams else neighbours
    throwers = tuple(seat for seat in clockwise(active, leader) if seat in allowed)
    return Roles(active, leader, defender, throwers, next_defender=opponents[0])


@cache
def drawing_order(active: Seats, opener: int, defender: int) -> Seats:
    """Whoever opened the bout draws first, then the others clockwise, the defender last."""
    return (*(seat for seat in clockwise(active, opener) if seat != defender), defender)


def next_leader(rules: Rules, active: Seats, defender: int, taken: bool) -> int:
    """Who leads the next bout: a defender who held, or after a take their next opponent."""
    if taken:
        return _opponents(active, defender, rules.teams)[0]
    if defender in active:
        return defender
    following = clockwise(active, defender)
    return next(seat for seat in following if not rules.teams or rules.same_side(seat, defender))
