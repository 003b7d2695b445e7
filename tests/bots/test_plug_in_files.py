import re

import pytest

from durak import create_bot
from durak.bots.failures import BotError
from durak.bots.registry import checked_move
from tests.helpers import ending, faulty

BOT = """
import random
import helpers
from parts.deep import WORD

class Bot:
    def __init__(self, rng):
        assert isinstance(rng, random.Random)

    def choose(self, view):
        import late
        import parts.deep
        return helpers.WORD, WORD, late.WORD, parts.deep.WORD
"""
VIEW = ending("6C", "7C").view(0)


def plug_in(folder, **files):
    for name, text in files.items():
        path = folder.joinpath(*name.split("__")).with_suffix(".py")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return f"{folder / 'bot.py'}:Bot"


def test_each_plug_in_gets_the_modules_beside_it(tmp_path):
    def make(word):
        again = "from helpers import WORD"
        files = {
            "helpers": f"WORD = {word!r}",
            "late": again,
            "parts__deep": again,
            "random": "1/0",
        }
        return create_bot(plug_in(tmp_path / word, bot=BOT, **files))

    first, second = make("first"), make("second")
    assert (second.choose(VIEW), first.choose(VIEW)) == (("second",) * 4, ("first",) * 4)


def test_a_pickle_finds_a_class_beside_the_plug_in(tmp_path):
    bot = """
import pickle
class Bot:
    def __init__(self, rng): self.choose = pickle.loads(b"cpickled_net\\nNet\\n.")
"""
    name = plug_in(tmp_path, bot=bot, pickled_net="class Net: size = 3")
    assert create_bot(name).choose.size == 3


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"bot": "\ndef broken(:"}, "bot.py, line 2"),
        ({"bot": "\n\nimport nowhere_at_all"}, "bot.py, line 3"),
        ({"bot": "import sums", "sums": "import json\njson.loads('')"}, "sums.py, line 2"),
    ],
)
def test_a_file_that_does_not_load_is_placed(tmp_path, files, place):
    with pytest.raises(BotError, match=re.escape(f"{place})")):
        create_bot(plug_in(tmp_path, **files))


@pytest.mark.parametrize("name", ["Delegates", "Spells", "Cheats", "Mumbles"])
def test_a_fault_is_placed_in_the_plug_ins_own_file(name):
    with pytest.raises(BotError, match=r"faulty\.py, line \d+\)$"):
        checked_move(name, create_bot(faulty(name)).choose, VIEW)
