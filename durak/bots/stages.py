"""How far a game has gone."""

from __future__ import annotations

from durak.engine import View


def cards_in_play(view: View) -> int:
    """The cards in the hands and the talon. An empty talon says less: six players never had one."""
    return view.talon_size + sum(view.hand_sizes)
