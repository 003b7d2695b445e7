import json

import pytest

from durak.search.fitted.weights import (
    LAYOUT,
    WEIGHTS_FILE,
    StaleWeightsError,
    fitted_weights,
    read_weights,
    write_weights,
)
from durak.search.kernel.constants import WEIGHT_COUNT


def test_each_kind_of_game_has_weights_that_fill_the_layout():
    assert [len(fitted_weights(kind)) for kind in read_weights(WEIGHTS_FILE)] == [WEIGHT_COUNT] * 6


def test_weights_are_read_as_they_were_written(tmp_path):
    write_weights(tmp_path / "weights.json", {"duel": [[1, -2], [3, 4]]})
    assert read_weights(tmp_path / "weights.json") == {"duel": [[1, -2], [3, 4]]}


@pytest.mark.parametrize("stored", [{"layout": "00000000", "weights": {}}, {"duel": [[1]]}])
def test_weights_of_another_layout_or_of_none_are_refused(stored, tmp_path):
    (tmp_path / "weights.json").write_text(json.dumps(stored))
    with pytest.raises(StaleWeightsError, match=LAYOUT):
        read_weights(tmp_path / "weights.json")
