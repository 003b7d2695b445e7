from array import array
from random import Random

import pytest
from hypothesis import given, settings

from durak import Played, Rules
from durak.search.encoding import encode
from durak.search.fitted.networks import (
    FOLDER,
    Networks,
    StaleWeightsError,
    networks_for,
    read_networks,
    write_networks,
)
from durak.search.kernel import (
    Actor,
    BitPosition,
    Critic,
    Lessons,
    Notebook,
    Pack,
    constants,
    layers,
)
from durak.search.kernel import features as plain_features
from durak.search.kernel import networks as plain_networks
from durak.search.kernel import pack as plain_pack
from durak.search.kernel import position as plain_position
from tests.helpers import any_games
from tests.search.test_kernel import kernel_start


def test_the_fitted_data_fills_the_layout_and_stays_under_two_megabytes():
    sizes = {len(weights) for players in (2, 3) for weights in networks_for(Rules(players))}
    assert sizes == {2 * constants.NETWORK_SIZE}
    assert sum(path.stat().st_size for path in FOLDER.glob("*.bin")) < 2_000_000


def test_networks_are_read_back_at_the_nearest_levels_and_another_layout_is_refused(tmp_path):
    def networks(actor, critic):
        return Networks(array("h", actor).tobytes(), array("h", critic).tobytes())

    write_networks(tmp_path / "new.bin", networks([2, 3, -300], [999, 0, -9999]))
    assert read_networks(tmp_path / "new.bin") == networks([0, 5, -304], [1000, 0, -1689])
    (tmp_path / "old.bin").write_bytes(b"0" + (tmp_path / "new.bin").read_bytes())
    with pytest.raises(StaleWeightsError, match="train it again"):
        read_networks(tmp_path / "old.bin")


def test_lanes_add_and_multiply_as_their_numbers_do():
    lanes = layers.Lanes("h", 3)
    first, second = lanes.pack(array("h", [-5, 0, 300])), lanes.pack(array("h", [2, -1, -400]))
    assert list(lanes.unpack(3 * first + second)) == [-13, -1, 500]


@settings(max_examples=12)
@given(any_games)
def test_both_builds_give_the_same_numbers_and_no_feature_leaves_its_table(states):
    start, weights = states[0], networks_for(states[0].rules)
    moves = [encode(event.move) for event in states[-1].history if isinstance(event, Played)]
    positions = (
        kernel_start(start),
        kernel_start(start, plain_pack.Pack, plain_position.BitPosition),
    )
    actors = Actor(weights.actor), plain_networks.Actor(weights.actor)
    critics = Critic(weights.critic), plain_networks.Critic(weights.critic)
    features = plain_features.Features()
    for move in moves[:150]:
        answers = []
        for position, actor, critic in zip(positions, actors, critics, strict=True):
            actor.look(position)
            critic.look(position)
            answers.append([actor.score(position, move), critic.chance(position, 1)])
        assert answers[0] == pytest.approx(answers[1], abs=1e-12)
        features.of_position(positions[1], True)
        assert all(0 <= n < constants.INPUTS for n in features.numbers[: features.length])
        features.of_move(positions[1], move)
        assert all(0 <= n < constants.QUESTIONS for n in features.numbers[: features.length])
        for position in positions:
            position.play(move)


def test_self_play_writes_a_lesson_for_each_network_at_every_choice():
    def answers(notebook):
        numbers = iter(array("i", notebook.memory)[: notebook.length])
        for length in numbers:
            assert len([next(numbers) for _ in range(length)]) % 4 == 0
            questions = range(next(numbers))
            yield [[next(numbers) for _ in range(next(numbers) + 1)][-1] / 2**16 for _ in questions]

    weights, cards = networks_for(Rules()), Random(0).sample(range(16, 52), 36)
    actors, critics = Notebook(bytearray(400_000)), Notebook(bytearray(400_000))
    lessons = Lessons(Actor(weights.actor), Critic(weights.critic), actors, critics, 0.01)
    lessons.play(BitPosition(Pack(Rules(), cards, cards[-1], 1), 1), 1)
    for_actor, for_critic = list(answers(actors)), list(answers(critics))
    assert len(for_actor) == len(for_critic) > 15
    assert all(len(moves) > 1 and 0 <= min(moves) <= max(moves) <= 1 for moves in for_actor)
    assert min(for_actor[-1]) - 1e-4 <= for_critic[-1][0] <= max(for_actor[-1]) + 1e-4
