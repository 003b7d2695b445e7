"""The policy's weights, a set for each kind of game, as fitted by tools/fit_policy.py."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

from durak.engine import Rules

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


def kind_of_game(rules: Rules) -> str:
    table = "teams" if rules.teams else "duel" if rules.players == 2 else "crowd"
    return f"{table}+transfer" if rules.transfer else table


@cache
def fitted_weights(kind: str) -> list[int]:
    rows: list[list[int]] = json.loads(WEIGHTS_FILE.read_bytes())[kind]
    return [weight for row in rows for weight in row]
