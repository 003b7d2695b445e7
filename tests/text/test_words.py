import pytest

from durak import Card, Move, Rank, Suit
from durak.engine import parse_cards
from durak.text import set_language
from durak.text.russian import CASES
from durak.text.story import story
from durak.text.words import SUIT_SIGNS, card_name, card_names, move_name, pass_word
from tests.helpers import ending, play

SINGULAR = """
двойка двойки двойке двойку двойкой двойке
тройка тройки тройке тройку тройкой тройке
четвёрка четвёрки четвёрке четвёрку четвёркой четвёрке
пятёрка пятёрки пятёрке пятёрку пятёркой пятёрке
шестёрка шестёрки шестёрке шестёрку шестёркой шестёрке
семёрка семёрки семёрке семёрку семёркой семёрке
восьмёрка восьмёрки восьмёрке восьмёрку восьмёркой восьмёрке
девятка девятки девятке девятку девяткой девятке
десятка десятки десятке десятку десяткой десятке
валет валета валету валета валетом валете
дама дамы даме даму дамой даме
король короля королю короля королём короле
туз туза тузу туза тузом тузе
"""
PLURAL = """
двойки двоек двойкам двойки двойками двойках
тройки троек тройкам тройки тройками тройках
четвёрки четвёрок четвёркам четвёрки четвёрками четвёрках
пятёрки пятёрок пятёркам пятёрки пятёрками пятёрках
шестёрки шестёрок шестёркам шестёрки шестёрками шестёрках
семёрки семёрок семёркам семёрки семёрками семёрках
восьмёрки восьмёрок восьмёркам восьмёрки восьмёрками восьмёрках
девятки девяток девяткам девятки девятками девятках
десятки десяток десяткам десятки десятками десятках
валеты валетов валетам валетов валетами валетах
дамы дам дамам дам дамами дамах
короли королей королям королей королями королях
тузы тузов тузам тузов тузами тузах
"""


@pytest.mark.parametrize("rank", Rank, ids=str)
def test_each_case_of_each_card(rank):
    one, several = (table.split("\n")[rank - 1].split() for table in (SINGULAR, PLURAL))
    for suit in Suit:
        found = [format(card_name(Card(rank, suit)), case) for case in CASES]
        assert found == [f"{word} {SUIT_SIGNS[suit]}" for word in one]
    pair = card_names([Card(rank, Suit.CLUBS), Card(rank, Suit.HEARTS)])
    assert [format(pair, case) for case in CASES] == [f"{word} ♣ ♥" for word in several]


def test_cards_of_several_ranks_are_listed_as_in_speech():
    cards = card_names(parse_cards("7C 7D QH AS"))
    assert (f"{cards}", f"{cards:acc}") == ("7♣ 7♦ Q♥ A♠", "семёрки ♣ ♦, даму ♥ и туза ♠")


def test_moves_in_russian():
    set_language("ru")
    view = play(ending("7H 9C 9D", "AH 7S", transfer=True), "attack 7H").view(1)
    names = [move_name(Move.parse(move), view) for move in ("cover 7H AH", "transfer 7S")]
    assert names == ["побить семёрку ♥ тузом ♥", "перевести семёркой ♠"]


@pytest.mark.parametrize(
    ("moves", "word"),
    [
        ("cover 6C 7C", "Пас"),
        ("cover 6C 7C, pass", "Бито"),
        ("cover 6C 7C, attack 6D", "Пас"),
        ("take", "Пас"),
        ("take, pass", "Бери"),
    ],
)
def test_only_the_last_thrower_ends_the_bout(moves, word):
    set_language("ru")
    game = play(ending("6C 6D 9S", "7C 8D 9D", "10S"), "attack 6C", *moves.split(", "))
    assert pass_word(game.view(game.to_move)) == word


def test_the_log_tells_a_pass_from_done():
    game = play(ending("6C 9S", "7C 8D 9D", "10S"), "attack 6C", "cover 6C 7C", "pass", "pass")
    lines = [line for _, line in story(game.view(1), "ABC")]
    assert lines[-3:] == ["A passes.", 'C says "Done".', "You beat off the attack."]
