import gettext
import re

import pytest

from durak import Card, Game, IllegalMove, Reason, Rules
from durak.text import set_language, trn
from durak.text.names import shown_names
from durak.text.story import story
from durak.text.words import card_name, explain
from tests.helpers import case, play
from tools import ROOT
from tools.catalogue import PO, messages_in_source


def test_every_message_has_a_russian_translation_with_the_same_fields():
    with PO.with_suffix(".mo").open("rb") as file:
        built = gettext.GNUTranslations(file)
    built.add_fallback(type("Missing", (), {"__getattr__": lambda *_: lambda *_: None})())
    messages = [message for message in messages_in_source() if message.id]
    assert len(messages) > 400
    for message in messages:
        if message.pluralizable:
            english, forms = message.id[1], [built.ngettext(*message.id, n) for n in (1, 2, 5)]
        elif message.context:
            english, forms = message.id, [built.pgettext(message.context, message.id)]
        else:
            english, forms = message.id, [built.gettext(message.id)]
        for form in forms:
            assert form, f"translate {english!r}: python -m tools.catalogue"
            assert set(re.findall(r"{(\w+)(?::(?:nom|gen|dat|acc|ins|prep))?}", form)) == set(
                re.findall(r"{(\w+)}", english)
            )


def test_no_message_hides_in_an_f_string_where_python_3_11_would_not_find_it():
    sources = [path.read_text(encoding="utf-8") for path in (ROOT / "durak").rglob("*.py")]
    assert [call for text in sources for call in re.findall(r"{tr[nc]?\([\"'].*", text)] == []


def test_russian_has_its_own_ranks_and_plurals():
    set_language("ru")
    assert [card_name(Card.parse(text)) for text in ("JC", "QD", "KH", "AS")] == [
        "В♣",
        "Д♦",
        "К♥",
        "Т♠",
    ]
    games = [trn("{n} game", "{n} games", n) for n in (1, 2, 5, 11, 21)]
    assert games == ["1 партия", "2 партии", "5 партий", "11 партий", "21 партия"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_refusal_has_words_of_its_own(language):
    set_language(language)
    nine, ten = Card.parse("9C"), Card.parse("10C")
    assert len({explain(IllegalMove(reason, nine, ten, 2)) for reason in Reason}) == len(Reason)


def test_a_bout_is_told_to_the_player():
    record = case("five-players")
    lines = [line for _, line in story(record.game().view(1), record.names)]
    assert lines[:5] == [
        "Anton shows the lowest trump, 7♥.",
        "Anton leads 6♠.",
        "You cover 6♠ with 7♠.",
        "Anton passes.",
        "Artem throws in 6♦.",
    ]


def test_a_position_opens_with_what_is_known_and_not_with_a_bout():
    def told(**more):
        game = Game.from_position(Rules(), ["7C 9S", "8C QS"], leader=0, trumps="H", **more)
        game = play(game, "attack 7C", "take", "pass")
        return [line for _, line in story(game.view(0), ["Ann", "Ben"])]

    bout = ["You lead 7♣.", "Ben takes.", "You add nothing.", "Ben picks up 7♣."]
    assert told(discarded="") == bout
    assert told(known="9S QS") == [
        "32 cards are known to be discarded.",
        "Everyone knows that you hold 9♠.",
        "Ben is known to hold Q♠.",
        *bout,
    ]


def test_names_are_made_short_harmless_and_distinct():
    names = ["greedy", "greedy", "\x1b[2J\u202e", "x" * 255, ""]
    assert shown_names(names) == ["greedy#0", "greedy#1", "?[2J?", "x" * 13 + "…", "#4"]
