"""The tables at which the bots are measured, by name."""

from durak import Rules

TABLES = {
    **{str(players): Rules(players) for players in range(2, 7)},
    "teams-4": Rules(4, teams=True),
    "teams-6": Rules(6, teams=True),
    "transfer-2": Rules(2, transfer=True),
    "transfer-4": Rules(4, transfer=True),
    "transfer-6": Rules(6, transfer=True),
    "showing-2": Rules(2, transfer=True, transfer_by_showing=True),
    "showing-4": Rules(4, transfer=True, transfer_by_showing=True),
    "anyone-4": Rules(4, anyone_may_throw_in=True),
    "anyone-6": Rules(6, anyone_may_throw_in=True),
    "house-2": Rules(2, limit_by_hand=True, spades_by_spades=True, draws=False),
    "house-4": Rules(4, limit_by_hand=True, spades_by_spades=True, draws=False),
    "deck24-2": Rules(2, deck=24),
    "deck24-3": Rules(3, deck=24),
    "deck24-4": Rules(4, deck=24),
    "deck52-2": Rules(2, deck=52),
    "deck52-6": Rules(6, deck=52),
}
