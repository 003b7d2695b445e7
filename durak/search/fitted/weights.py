"""The policy's weights, a set for each kind of game, as fitted by tools/fit_policy.py."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from zlib import crc32

from durak.engine import Rules
from durak.search.kernel.constants import ACTION_NAMES, FEATURE_SIZES, STAGE_ENDS

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
LAYOUT = f"{crc32(json.dumps([STAGE_ENDS, ACTION_NAMES, FEATURE_SIZES]).encode()):08x}"
"""The version of the weights' layout. It is worked out from the layout, so it changes with it."""

WeightSets = dict[str, list[list[int]]]
"""The rows of weights for each kind of game."""


class StaleWeightsError(RuntimeError):
    """The weights were fitted for another layout, in which their numbers meant other things."""


def kind_of_table(rules: Rules) -> str:
    return "teams" if rules.teams else "duel" if rules.players == 2 else "crowd"


def kind_of_game(rules: Rules) -> str:
    table = kind_of_table(rules)
    return f"{table}+transfer" if rules.transfer else table


@cache
def fitted_weights(kind: str) -> list[int]:
    return [weight for row in read_weights(WEIGHTS_FILE)[kind] for weight in row]


def read_weights(path: Path) -> WeightSets:
    stored = json.loads(path.read_bytes())
    if stored.get("layout") != LAYOUT:
        raise StaleWeightsError(
            f"{path.name} has layout {stored.get('layout')}, but the policy's is {LAYOUT}: "
            "fit it again with python -m tools.fit_policy"
        )
    sets: WeightSets = stored["weights"]
    return sets


def write_weights(path: Path, sets: WeightSets) -> None:
    text = json.dumps({"layout": LAYOUT, "weights": sets}, separators=(",", ":"))
    path.write_text(text.replace("],", "],\n") + "\n", encoding="utf-8", newline="\n")
