"""How far a game has gone. An empty talon says little: six players have none from the deal."""

from __future__ import annotations

from durak.engine import View


def cards_in_play(view: View) -> int:
    """The cards in the hands, in the talon and on the table."""
    return sum(view.hand_sizes) + view.talon_size + len(view.bout.cards)


def is_early(view: View) -> bool:
    """Whether less than a third of the deck has left the game."""
    return 3 * cards_in_play(view) > 2 * view.rules.deck
