from random import Random

import pytest

from durak import Rules
from durak.bots.levels import LEVELS
from durak.player.series import Series
from durak.text import set_language
from durak.text.calls import call_of, part_of
from durak.text.characters import _read, cast, characters
from durak.text.names import shown_names
from durak.text.story import story
from tests.helpers import ending, play


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_fills_a_table_with_its_own_women_and_men(level):
    table = cast([level] * 5)
    assert ({each.level for each in table}, len(set(table))) == ({level}, 5)
    assert {each.sex for each in table} == {"he", "she"}


def test_the_old_names_stay_and_a_plug_in_sits_under_its_own():
    assert {"Anton", "Nikolai", "Artem", "Sergei", "Leonid"} <= characters().keys()
    series = Series.begin(Rules(4), ["a.py:A", "tactician", "master:50"])
    assert series.names == ("You", "A", "Anton", "Zinaida")


def test_a_named_character_sits_as_themself_and_nobody_else_is_drawn_as_them():
    for rng in (None, *map(Random, range(20))):
        table = cast(["counter", "counter", "Vera", "counter", "counter"], rng)
        assert table[2].name == "Vera"
        assert ({each.level for each in table}, len(set(table))) == ({"counter"}, 5)


def test_a_draw_gives_every_character_every_seat_and_a_seed_repeats_it():
    tables = [cast(["expert"] * 3, Random(seed)) for seed in range(60)]
    assert [len(set(seat)) for seat in zip(*tables, strict=True)] == [5, 5, 5]
    assert tables[7] == cast(["expert"] * 3, Random(7))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_everyone_has_words_that_fit_and_are_their_own(language):
    voices = _read(language)
    assert voices.keys() == {"anyone", *characters()}
    lines = []
    for name, character in characters().items():
        own = dict(voices[name])
        assert len(own.pop("about")) + len(character.ru) <= 70
        assert own and own.keys() <= voices["anyone"].keys()
        assert len(character.face) == 3 and character.face.isascii()
        lines += [line for some in own.values() for line in some]
    assert len(set(lines)) == len(lines) and max(map(len, lines)) <= 45


def test_russian_verbs_agree_and_a_strangers_need_not():
    set_language("ru")
    view = play(ending("7C 9S", "8D 9D"), "attack 7C", "take").view(0)

    def last_line(name):
        return list(story(view, shown_names(["You", name])))[-1][1]

    assert [last_line(name) for name in ("Vera", "Gleb", "Sam")] == [
        "Вера взяла.",
        "Глеб взял.",
        "Sam берёт.",
    ]


@pytest.mark.parametrize(
    ("moves", "calls"),
    [
        ("cover 6C 7C, pass", ["Pass", "", ""]),
        ("cover 6C 7C, pass, attack 7S, cover 7S 8S", ["", "", ""]),
        ("take, pass", ["Pass", "I take", ""]),
        ("transfer 6D", ["", "Transfer!", ""]),
    ],
)
def test_what_is_called_out(moves, calls):
    game = ending("6C 9S", "6D 7C 8S", "7S 10S", transfer=True)
    view = play(game, "attack 6C", *moves.split(", ")).view(0)
    assert [call_of(view, seat, False) for seat in range(3)] == calls


def test_one_seat_leads_and_the_others_may_throw_in():
    game = play(ending("6C 9S", "7C 8S", "7S 10S"), "attack 6C", "cover 6C 7C", "pass", "attack 7S")
    assert [part_of(game.view(0), seat) for seat in range(3)] == [
        "leads",
        "defends",
        "may throw in",
    ]
